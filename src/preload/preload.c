#include "bind/bind.h"
#include "preload/embedded.h"
#include "slider.h"

static int load_chunk(lua_State *L, sl_chunk chunk, const char *name, const char *mode) {
    return luaL_loadbufferx(L, (const char *)chunk.bytes, chunk.length, name, mode) == LUA_OK;
}

/* A table as the second argument is the module's globals; see lua/slider/internal/later.lua. */
static int load_module(lua_State *L) {
    int has_globals = lua_istable(L, 2);
    const sl_module *module = lua_touserdata(L, lua_upvalueindex(1));
    const char *name = lua_pushfstring(L, "=%s", module->name);
    if (!(module->bytecode.bytes && load_chunk(L, module->bytecode, name, "b")) &&
        !load_chunk(L, module->source, name, "t"))
        return lua_error(L);
    if (has_globals) {
        lua_pushvalue(L, 2);
        lua_setupvalue(L, -2, 1);
    }
    lua_call(L, 0, 1);
    return 1;
}

/* A module is loaded when it is required. */
static void preload_modules(lua_State *L, const sl_module *modules) {
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
    for (; modules->name; modules++) {
        lua_pushlightuserdata(L, (void *)modules);
        lua_pushcclosure(L, load_module, 1);
        lua_setfield(L, -2, modules->name);
    }
    lua_pop(L, 1);
}

void sl_preload_native(lua_State *L, const char *name, lua_CFunction open) {
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
    lua_pushcfunction(L, open);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
}

/* The host may have no pcall round slider_preload, so the error waits for its `require`. */
static void preload_refusals(lua_State *L, const sl_module *modules) {
    int top = lua_gettop(L);
    if (lua_getglobal(L, "package") == LUA_TTABLE && lua_getfield(L, -1, "preload") == LUA_TTABLE) {
        for (; modules->name; modules++) {
            lua_pushcfunction(L, sl_refuse_lua);
            lua_setfield(L, -2, modules->name);
        }
    }
    lua_settop(L, top);
}

void slider_preload(lua_State *L) {
    if (!sl_is_own_lua(L)) {
        preload_refusals(L, sl_modules);
        return;
    }
    sl_preload_native(L, "slider.native", luaopen_slider_native);
    preload_modules(L, sl_modules);
}
