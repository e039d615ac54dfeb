/* The Spiral of Colors. */
#ifndef SL_SPIRAL_H
#define SL_SPIRAL_H

#include "core/board.h"

#pragma GCC visibility push(hidden)

#define SL_SPIRAL_SIDE 5
#define SL_SPIRAL_CELLS (SL_SPIRAL_SIDE * SL_SPIRAL_SIDE)

void sl_make_spiral(sl_board *board);
int sl_has_spiral_shape(const sl_board *board);

/* Only the colours count: a fixed tile in the right place is as good as any other. */
int sl_is_spiral(const sl_board *board);

#pragma GCC visibility pop

#endif
