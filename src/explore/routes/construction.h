/* A route that always exists. Blocks are solved one by one, with the blank going between them along
 * the tree. A ring is turned; any other block has its ears filled, and then its last cycle sorted.
 */
#ifndef SL_CONSTRUCTION_H
#define SL_CONSTRUCTION_H

#include "core/job.h"
#include "explore/routes/theta.h"

#pragma GCC visibility push(hidden)

typedef enum {
    SL_AT_START,
    SL_NEXT_BLOCK,
    SL_TURNING,
    SL_NEXT_TILE,
    SL_PUSHING,
    SL_SORTING,
    SL_ROUTED
} sl_construction_phase;

typedef struct {
    const sl_problem *problem;
    sl_construction_phase phase;
    int block, turns; /* the block in hand; and if that is a ring, its turns to come */
    sl_spot *wanted;  /* the tile for each of that block's spots */
    sl_ear_push push; /* into its last open ear */
    sl_mover mover;
    sl_ears ears;
    sl_theta theta;
} sl_construction;

void sl_lay_out_construction(sl_construction *route, sl_arena *arena, const sl_problem *problem);

/* A step also ends when the mover's moves must be taken away. */
sl_status sl_step_construction(sl_construction *route, int64_t *work);

/* How many of the mover's moves may be taken. The latest wait, in case the next ones cancel them.
 */
size_t sl_settled_moves(const sl_construction *route);
void sl_drop_settled_moves(sl_construction *route);

#pragma GCC visibility pop

#endif
