/* The folders that `slider grade` reads, makes and removes. */
#ifndef SL_FOLDER_H
#define SL_FOLDER_H

#include "compat.h"

#pragma GCC visibility push(hidden)

/* Adds the functions to slider.process, which is on top of the stack. */
void sl_add_folder_functions(lua_State *L);

#pragma GCC visibility pop

#endif
