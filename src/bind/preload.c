#include "bind/embedded.h"
#include "slider.h"

static int load_module(lua_State *L) {
    const sl_module *module = lua_touserdata(L, lua_upvalueindex(1));
    const char *chunk_name = lua_pushfstring(L, "=%s", module->name);
    if (luaL_loadbufferx(L, (const char *)module->source, module->length, chunk_name, "t") !=
        LUA_OK)
        return lua_error(L);
    lua_call(L, 0, 1);
    return 1;
}

void sl_preload_sources(lua_State *L, const sl_module *modules) {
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

void slider_preload(lua_State *L) {
    sl_preload_native(L, "slider.native", luaopen_slider_native);
    sl_preload_sources(L, sl_library_modules);
}
