#ifndef SL_BIND_HEURISTIC_H
#define SL_BIND_HEURISTIC_H

#include "bind/bind.h"
#include "explore/shortest/heuristic.h"

#pragma GCC visibility push(hidden)

/* The heuristic at this index, which must be finished and must fit the problem. */
const sl_heuristic *sl_check_heuristic(lua_State *L, int index, const sl_problem *problem);

/* The same for a reverse heuristic, which must be made from this problem and `forward`. */
const sl_heuristic *sl_check_reverse(lua_State *L, int index, const sl_problem *problem,
                                     const sl_heuristic *forward);

#pragma GCC visibility pop

#endif
