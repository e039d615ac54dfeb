#ifndef SL_BIND_TABLES_H
#define SL_BIND_TABLES_H

#include "bind/bind.h"
#include "explore/tables.h"

#pragma GCC visibility push(hidden)

/* The tables at this index, which must be whole and must fit the problem. */
const sl_tables *sl_check_tables(lua_State *L, int index, const sl_problem *problem);

#pragma GCC visibility pop

#endif
