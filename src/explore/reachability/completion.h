/* Patterns: choosing tiles for the spots that one leaves open, and finding where moves meet it. */
#ifndef SL_COMPLETION_H
#define SL_COMPLETION_H

#include "explore/reachability/problem.h"

#pragma GCC visibility push(hidden)

/* Fills in the problem's `goal` for a block, with the block's own tiles; in a ring, by a rotation
 * if one will do. Returns a spot for which no tile is left, or SL_NOWHERE. */
sl_spot sl_complete_block(sl_problem *problem, const sl_block *block);

/* How many of the moves are made when the board first has what is wanted, or more than there are.
 * `colours` is scratch, by spot. */
size_t sl_first_match(const sl_problem *problem, const char *moves, size_t count,
                      sl_colour *colours);

#pragma GCC visibility pop

#endif
