#ifndef SL_BIND_HEURISTIC_H
#define SL_BIND_HEURISTIC_H

#include "bind/bind.h"
#include "explore/shortest/heuristic.h"

#pragma GCC visibility push(hidden)

/* The tables at this index, which must be whole and must fit the problem. */
const sl_heuristic *sl_check_heuristic(lua_State *L, int index, const sl_problem *problem);

#pragma GCC visibility pop

#endif
