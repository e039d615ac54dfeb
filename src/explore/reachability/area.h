/* The cells that the blank can reach, as a graph. Its nodes are called spots, and are numbered
 * outwards from a root, which is spot 0. */
#ifndef SL_AREA_H
#define SL_AREA_H

#include <stdint.h>

#include "core/arena.h"
#include "core/moves.h"

#pragma GCC visibility push(hidden)

typedef uint16_t sl_spot;
#define SL_NOWHERE UINT16_MAX
#define SL_ROOT 0

typedef struct {
    int size;
    sl_spot (*next)[SL_DIRECTIONS]; /* where each move takes the blank, or SL_NOWHERE */
    sl_spot *parent;                /* one step nearer the root: these steps form "the tree" */
    uint16_t *depth;                /* the distance from the root */
    uint16_t *cell;
    sl_spot *spot; /* by cell; SL_NOWHERE outside the area */
} sl_area;

void sl_lay_out_area(sl_area *area, sl_arena *arena, int cells);

/* Maps the cells connected to `root`, which is not fixed. */
void sl_map_area(sl_area *area, const sl_board *board, int root);

/* The move that takes the blank to a neighbouring spot. */
sl_move sl_move_to(const sl_area *area, sl_spot from, sl_spot to);

/* Slides a blank down the tree, from `top` to a spot below it. `tiles` is indexed by spot. */
void sl_slide_down(const sl_area *area, uint16_t *tiles, sl_spot top, sl_spot spot);

#pragma GCC visibility pop

#endif
