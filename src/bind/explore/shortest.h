/* The parts of the search for a shortest route. */
#ifndef SL_BIND_SHORTEST_H
#define SL_BIND_SHORTEST_H

#include "bind/bind.h"

#pragma GCC visibility push(hidden)

/* Each adds its part of the module to the table on top of the stack. */
void sl_open_heuristic(lua_State *L);
void sl_open_ida(lua_State *L);
void sl_open_estimator(lua_State *L);

#pragma GCC visibility pop

#endif
