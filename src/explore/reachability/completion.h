/* Chooses tiles for the spots that a pattern leaves open, which makes it a whole goal. */
#ifndef SL_COMPLETION_H
#define SL_COMPLETION_H

#include "explore/reachability/problem.h"

#pragma GCC visibility push(hidden)

/* Fills in the problem's `goal` for a block, with the block's own tiles; in a ring, by a rotation
 * if one will do. Returns a spot for which no tile is left, or SL_NOWHERE. */
sl_spot sl_complete_block(sl_problem *problem, const sl_block *block);

#pragma GCC visibility pop

#endif
