/* A route that always exists. Blocks are solved one by one, with the blank going between them along
 * the tree. A ring is turned; any other block has its ears filled, and then its last cycle sorted.
 */
#ifndef SL_CONSTRUCTION_H
#define SL_CONSTRUCTION_H

#include "explore/routes/theta.h"

#pragma GCC visibility push(hidden)

typedef enum {
    SL_AT_START,
    SL_NEXT_BLOCK,
    SL_FILLING,
    SL_SORTING,
    SL_ROUTED
} sl_construction_phase;

typedef struct {
    const sl_problem *problem;
    sl_construction_phase phase;
    int block, pushed; /* the block in hand; the tiles pushed into its last open ear */
    sl_spot *wanted;   /* the tile for each of that block's spots */
    sl_mover mover;
    sl_ears ears;
    sl_theta theta;
} sl_construction;

void sl_lay_out_construction(sl_construction *route, sl_arena *arena, const sl_problem *problem,
                             int64_t most_moves);

/* Does about this much more work, in whole tiles. Returns 1 when every move is written, -1 if they
 * are too many, and otherwise 0. */
int sl_step_construction(sl_construction *route, int64_t work, sl_sink sink);

#pragma GCC visibility pop

#endif
