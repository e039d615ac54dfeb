#ifndef SL_PROCESS_H
#define SL_PROCESS_H

#include "compat.h"

int luaopen_slider_process(lua_State *L);

#endif
