/* A board as text. Each function writes at `out`, and returns the end of what it wrote. */
#ifndef SL_FRAME_H
#define SL_FRAME_H

#include "core/board.h"

#pragma GCC visibility push(hidden)

/* Room for a frame whose cells are `width` characters wide. */
#define SL_FRAME_BYTES(rows, cols, width) ((2 * (rows) + 1) * ((cols) * ((width) + 1) + 2))

/* The widest cell: a fixed number of five digits. */
#define SL_MAX_CELL_WIDTH 7

/* The framed board, with no final newline. */
char *sl_write_frame(char *out, const sl_board *board);

/* One row without a frame, as "RYw_O" or "7 [8] 0". */
char *sl_write_row(char *out, const sl_board *board, int row);

#pragma GCC visibility pop

#endif
