/* The board: a rectangle of tiles with exactly one blank. */
#ifndef SL_BOARD_H
#define SL_BOARD_H

#include <stddef.h>

#include "core/assert.h"

#pragma GCC visibility push(hidden)

#define SL_MAX_SIDE 128
#define SL_MAX_CELLS (SL_MAX_SIDE * SL_MAX_SIDE)

/* A cell holds the blank, or a tile: its face (a capital letter or a number), plus SL_FIXED when
 * it is impassable. */
typedef unsigned short sl_tile;
#define SL_BLANK 0
#define SL_ANY 0x7FFF /* in a pattern, a cell that does not matter */
#define SL_FIXED 0x8000
#define SL_FACE(tile) ((tile) & ~SL_FIXED)
#define SL_IS_FIXED(tile) ((tile) >= SL_FIXED)

typedef enum { SL_LETTERS, SL_NUMBERS } sl_kind;

/* Cells are counted from 0 in reading order. A pattern is a goal of this type too; its `blank` is
 * -1 when the blank may lie in any cell that does not matter. */
typedef struct {
    sl_kind kind;
    int rows, cols;
    int blank;        /* the cell that holds the blank */
    unsigned per_row; /* 2^24 / cols, rounded up: a cell's row without a division */
    sl_tile cells[];
} sl_board;

#define SL_CELL_COUNT(board) ((board)->rows * (board)->cols)

/* The storage that a board of this many cells needs. */
size_t sl_board_bytes(int cells);

/* Upper case slides and lower case is fixed. Anything else gives SL_BLANK. */
sl_tile sl_tile_of_letter(int letter);

/* Gives the board its shape, and leaves the cells to the caller. */
void sl_shape(sl_board *board, sl_kind kind, int rows, int cols);

/* Makes the solved numbered board: ascending, with the blank last. */
void sl_make_numbered(sl_board *board, int rows, int cols);
int sl_is_ascending(const sl_board *board);

/* Each fills another board of as many cells. A turn is a quarter, clockwise; there are 0 to 3. */
void sl_rotate(sl_board *to, const sl_board *from, int turns);
void sl_mirror(sl_board *to, const sl_board *from); /* left to right */

int sl_same_shape(const sl_board *a, const sl_board *b);

/* Equality, fixed marks included. */
int sl_equal(const sl_board *a, const sl_board *b);

/* Whether a goal is for a board like this one. A letter pattern with no blank may be smaller by an
 * even margin, and then lies in the middle. */
int sl_fits(const sl_board *board, const sl_board *goal);

/* The face that a goal which fits wants in one of the board's cells, or SL_ANY. */
sl_tile sl_wanted_face(const sl_board *board, const sl_board *goal, int cell);

/* Whether the board has every face that the goal wants, whichever tiles are fixed. */
int sl_matches(const sl_board *board, const sl_board *goal);

/* Exchanges two cells, outside the rules. */
void sl_swap(sl_board *board, int a, int b);

#pragma GCC visibility pop

#endif
