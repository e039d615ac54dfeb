/* Lua modules that are compiled into a program as source text. */
#ifndef SL_EMBEDDED_H
#define SL_EMBEDDED_H

#include "bind/bind.h"

#pragma GCC visibility push(hidden)

typedef struct {
    const char *name; /* NULL ends a list */
    const unsigned char *source;
    size_t length;
} sl_module;

/* The lists that src/tools/embed.lua writes. */
extern const sl_module sl_library_modules[];
extern const sl_module sl_cli_modules[];

/* Puts a loader for each module into package.preload. A module is compiled when it is required. */
void sl_preload_sources(lua_State *L, const sl_module *modules);
void sl_preload_native(lua_State *L, const char *name, lua_CFunction open);

#pragma GCC visibility pop

#endif
