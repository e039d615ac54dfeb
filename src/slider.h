/* Slider's C interface: the sliding-puzzle modules for a program that embeds Lua 5.3 or later. */
#ifndef SLIDER_H
#define SLIDER_H

#define SLIDER_VERSION "1.1.0"

#ifdef __cplusplus
extern "C" {
#endif

#include <lua.h>

/* Puts every Slider module into package.preload, so that `require "slider"` needs no file. The
 * state must have the base, package, string, table, math and utf8 libraries. Like luaL_openlibs,
 * it raises a Lua error when memory runs out. */
void slider_preload(lua_State *L);

#ifdef __cplusplus
}
#endif

#endif
