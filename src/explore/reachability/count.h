/* How many boards can be reached: the area's size, times the arrangements of each block. */
#ifndef SL_COUNT_H
#define SL_COUNT_H

#include "explore/reachability/problem.h"

#pragma GCC visibility push(hidden)

#define SL_LIMB_DIGITS 9

/* Enough limbs for any count on this area: each spot adds a factor of at most five digits. */
#define SL_COUNT_LIMBS(area_size) ((area_size)*5 / SL_LIMB_DIGITS + 3)

/* Writes the count in base 10^9, lowest limb first. Returns the limbs used, or 0 if `room` is too
 * little, which is soon found out. */
int sl_count_boards(const sl_problem *problem, uint32_t *limbs, int room);

#pragma GCC visibility pop

#endif
