/* Lua's headers, and all that the C code needs to know of Lua's versions. The code is written for
 * 5.4, and this supplies what 5.3 lacks. */
#ifndef SL_COMPAT_H
#define SL_COMPAT_H

#include <lauxlib.h>
#include <lua.h>

#if LUA_VERSION_NUM < 503
#error "Slider needs Lua 5.3 or later, and does not support LuaJIT"
#elif LUA_MAXINTEGER < 0x7FFFFFFFFFFFFFFF
#error "This Lua has 32-bit integers; Slider's seeds, counts and budgets need 64-bit ones"
#endif

/* Windows ignores the pragmas that hide our names, and exports every name of a DLL unless some are
 * marked. */
#ifdef _WIN32
#define SL_EXPORT __declspec(dllexport)
#else
#define SL_EXPORT
#endif

#if LUA_VERSION_NUM == 503

#define lua_version(L) (*(lua_version)(L))
#define luaL_buffaddr(buffer) ((buffer)->b)
#define luaL_bufflen(buffer) ((buffer)->n)
#define luaL_buffsub(buffer, count) ((buffer)->n -= (count))
#define luaL_argexpected(L, holds, index, type) ((void)((holds) || luaL_typeerror(L, index, type)))

static inline int luaL_typeerror(lua_State *L, int index, const char *expected) {
    const char *given = luaL_typename(L, index);
    if (luaL_getmetafield(L, index, "__name") == LUA_TSTRING)
        given = lua_tostring(L, -1);
    return luaL_argerror(L, index, lua_pushfstring(L, "%s expected, got %s", expected, given));
}

/* A userdata has one user value, so that is a table of them. It is made at its full size, because
 * setting a user value must not allocate. */
static inline void *lua_newuserdatauv(lua_State *L, size_t bytes, int values) {
    void *block = lua_newuserdata(L, bytes);
    if (values > 0) {
        lua_createtable(L, values, 0);
        lua_setuservalue(L, -2);
    }
    return block;
}

static inline void lua_getiuservalue(lua_State *L, int index, int slot) {
    lua_getuservalue(L, index);
    lua_rawgeti(L, -1, slot);
    lua_remove(L, -2);
}

static inline void lua_setiuservalue(lua_State *L, int index, int slot) {
    lua_getuservalue(L, index);
    lua_insert(L, -2);
    lua_rawseti(L, -2, slot);
    lua_pop(L, 1);
}

#endif

#endif
