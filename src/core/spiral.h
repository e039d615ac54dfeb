/* The Spiral of Colors. */
#ifndef SL_SPIRAL_H
#define SL_SPIRAL_H

#include "core/board.h"

#define SL_SPIRAL_SIDE 5
#define SL_SPIRAL_CELLS (SL_SPIRAL_SIDE * SL_SPIRAL_SIDE)

SL_FUNC void sl_make_spiral(sl_board *board);
SL_FUNC int sl_has_spiral_shape(const sl_board *board);
SL_FUNC int sl_is_spiral(const sl_board *board);

#endif
