/* How many boards can be reached: the area's size, times the arrangements of each block. */
#ifndef SL_COUNT_H
#define SL_COUNT_H

#include "core/job.h"
#include "explore/reachability/problem.h"

#pragma GCC visibility push(hidden)

/* The product so far is limbs * times / over, a whole number. Small factors are gathered in the
 * last two, so that the limbs are gone over less often. */
typedef struct {
    const sl_problem *problem;
    int block, member; /* where the next factor comes from */
    uint16_t *seen;    /* by colour: its tiles so far in that block */
    uint32_t *limbs;   /* in base 10^9, the lowest first */
    int used, room;
    uint64_t times, over;
} sl_count;

/* With `only_if_small`, the job fails as soon as the count passes 10^27. */
void sl_lay_out_count(sl_count *count, sl_arena *arena, const sl_problem *problem,
                      int only_if_small);
void sl_start_count(sl_count *count);
sl_status sl_step_count(sl_count *count, int64_t *work);

#pragma GCC visibility pop

#endif
