/* Counting a problem's tiles. */
#ifndef SL_TILES_H
#define SL_TILES_H

#include "explore/reachability/problem.h"

static inline int sl_count_colour(const sl_problem *problem, const sl_colour *by_spot, int colour) {
    int count = 0;
    for (int spot = 0; spot < problem->area.size; spot++)
        count += by_spot[spot] == colour;
    return count;
}

/* Only letters repeat, and they are few, so to ask this of every colour takes linear time. */
static inline int sl_count_tiles(const sl_problem *problem, int colour) {
    return problem->colours + 1 == problem->area.size
               ? 1
               : sl_count_colour(problem, problem->start, colour);
}

/* Whether just one board has what is wanted. */
static inline int sl_has_one_goal(const sl_problem *problem) {
    return sl_count_colour(problem, problem->wanted, SL_ANY_COLOUR) == 0;
}

#endif
