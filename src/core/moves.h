/* The rule of the game: which tile a move slides. */
#ifndef SL_MOVES_H
#define SL_MOVES_H

#include "core/board.h"

#pragma GCC visibility push(hidden)

/* A move names the direction in which a tile slides into the blank. */
typedef enum { SL_UP, SL_DOWN, SL_LEFT, SL_RIGHT, SL_NO_MOVE } sl_move;

#define SL_DIRECTIONS 4
#define SL_MOVE_LETTERS "UDLR"
#define SL_REVERSE(move) ((sl_move)((move) ^ 1))

/* A table, because a processor cannot predict a text of moves. Zero stands for SL_NO_MOVE. */
extern const unsigned char sl_letter_codes[256];

static inline sl_move sl_move_of_letter(int letter) {
    return (sl_move)(SL_NO_MOVE - sl_letter_codes[(unsigned char)letter]);
}

/* ASCII whitespace, in any locale. */
static inline int sl_is_space(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* The cell whose tile the move slides into the blank: the one below it for "up", and so on. When
 * the edge or a fixed tile blocks the move, it is the blank's own cell. */
int sl_source(const sl_board *board, int blank, sl_move move);

/* Makes one move, and tells whether a tile slid. A blocked move changes nothing. */
int sl_slide(sl_board *board, sl_move move);
int sl_can_slide(const sl_board *board, sl_move move);

/* The move that slides the tile in this cell, or SL_NO_MOVE if it cannot slide. */
sl_move sl_move_of_cell(const sl_board *board, int cell);

#pragma GCC visibility pop

#endif
