/* Random boards. What a seed gives is pinned by golden values, and depends on the order of spots
 * and of blocks too. */
#ifndef SL_SCRAMBLE_H
#define SL_SCRAMBLE_H

#include "core/random.h"
#include "explore/reachability/problem.h"

#pragma GCC visibility push(hidden)

/* Writes the colours of a reachable board other than the goal, each with equal chance. The area has
 * at least two spots. */
void sl_scramble(const sl_problem *problem, sl_random *random, sl_colour *colours);

/* A random walk, which turns back only at a dead end. */
typedef struct {
    sl_random random;
    sl_move back; /* SL_NO_MOVE at its start */
} sl_wanderer;

/* Makes this many more slides, and writes their letters. Some tile can slide. */
void sl_wander(sl_wanderer *wanderer, sl_board *board, char *moves, size_t count);

#pragma GCC visibility pop

#endif
