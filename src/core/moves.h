/* The rule of the game: which tile a move slides. */
#ifndef SL_MOVES_H
#define SL_MOVES_H

#include "core/board.h"

/* A move names the direction in which a tile slides into the blank. */
typedef enum { SL_UP, SL_DOWN, SL_LEFT, SL_RIGHT, SL_NO_MOVE } sl_move;

#define SL_DIRECTIONS 4
#define SL_MOVE_LETTERS "UDLR"
#define SL_REVERSE(move) ((sl_move)((move) ^ 1))

SL_FUNC sl_move sl_move_of_letter(int letter);
SL_FUNC int sl_source(const sl_board *board, int blank, sl_move move);
SL_FUNC int sl_slide(sl_board *board, sl_move move);
SL_FUNC int sl_can_slide(const sl_board *board, sl_move move);

/* The move that slides the tile in this cell, or SL_NO_MOVE if it cannot slide. */
SL_FUNC sl_move sl_move_of_cell(const sl_board *board, int cell);

#endif
