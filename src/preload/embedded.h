/* Lua modules that are compiled into a program. */
#ifndef SL_EMBEDDED_H
#define SL_EMBEDDED_H

#include "compat.h"

#pragma GCC visibility push(hidden)

typedef struct {
    const unsigned char *bytes;
    size_t length;
} sl_chunk;

/* Bytecode is the building Lua's. A Lua that refuses it gets the source instead. */
typedef struct {
    const char *name; /* NULL ends a list */
    sl_chunk source, bytecode;
} sl_module;

/* The list that src/tools/embed.lua writes: the library's, or in the program all of them. */
extern const sl_module sl_modules[];

void sl_preload_native(lua_State *L, const char *name, lua_CFunction open);

#pragma GCC visibility pop

#endif
