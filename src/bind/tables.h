#ifndef SL_BIND_TABLES_H
#define SL_BIND_TABLES_H

#include "bind/bind.h"
#include "explore/tables.h"

/* The tables at this index, which must be whole and must fit the problem. */
SL_FUNC const sl_tables *sl_check_tables(lua_State *L, int index, const sl_problem *problem);

#endif
