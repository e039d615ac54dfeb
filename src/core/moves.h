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
extern const unsigned char sl_move_codes[256];

static inline sl_move sl_move_of_letter(int letter) {
    return (sl_move)(SL_NO_MOVE - sl_move_codes[(unsigned char)letter]);
}

/* ASCII whitespace, in any locale. */
static inline int sl_is_space(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* The cell whose tile the move slides into the blank: the one below it for "up", and so on. When
 * the edge or a fixed tile blocks the move, it is the blank's own cell. */
static inline int sl_source(const sl_board *board, int blank, sl_move move) {
    static const signed char downs[] = {1, -1, 0, 0, 0}, acrosses[] = {0, 0, 1, -1, 0};
    int row = (int)((unsigned long long)blank * board->per_row >> 24),
        col = blank - row * board->cols;
    /* Arithmetic, because a processor cannot predict which moves are blocked. */
    int on_board = ((unsigned)(row + downs[move]) < (unsigned)board->rows) &
                   ((unsigned)(col + acrosses[move]) < (unsigned)board->cols);
    int cell = blank + on_board * (downs[move] * board->cols + acrosses[move]);
    SL_ASSERT(row == blank / board->cols && row < board->rows);
    return SL_IS_FIXED(board->cells[cell]) ? blank : cell;
}

/* Makes one move, and tells whether a tile slid. A blocked move changes nothing. */
static inline int sl_slide(sl_board *board, sl_move move) {
    int target = board->blank, source = sl_source(board, target, move);
    SL_ASSERT(board->cells[target] == SL_BLANK);
    board->cells[target] = board->cells[source];
    board->cells[source] = SL_BLANK;
    board->blank = source;
    return source != target;
}

int sl_can_slide(const sl_board *board, sl_move move);

/* The move that slides the tile in this cell, or SL_NO_MOVE if it cannot slide. */
sl_move sl_move_of_cell(const sl_board *board, int cell);

/* How many moves slide the whole run of tiles from this cell to the blank, and which; or 0. */
int sl_run_from(const sl_board *board, int cell, sl_move *move);

#pragma GCC visibility pop

#endif
