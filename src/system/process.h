/* What the files of the slider.process module share. */
#ifndef SL_PROCESS_H
#define SL_PROCESS_H

#include "bind/bind.h"

#pragma GCC visibility push(hidden)

void sl_add_folder_functions(lua_State *L);

#pragma GCC visibility pop

int luaopen_slider_process(lua_State *L);

#endif
