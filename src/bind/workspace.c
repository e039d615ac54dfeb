/* Defining types, and the userdata that hold the state of a grid, a matcher or a search. */
#include <limits.h>

#include "bind/bind.h"

/* Dead workspaces count against the process until they are collected. */
#define COLLECT_FIRST_ABOVE ((size_t)32 << 20)

void sl_set_functions(lua_State *L, const luaL_Reg *functions) {
    luaL_getmetatable(L, SL_BOARD_TYPE);
    luaL_setfuncs(L, functions, 1);
}

void sl_set_integer(lua_State *L, const char *name, lua_Integer value) {
    lua_pushinteger(L, value);
    lua_setfield(L, -2, name);
}

void sl_define_type(lua_State *L, const char *type, const luaL_Reg *methods) {
    luaL_newmetatable(L, type);
    lua_newtable(L);
    sl_set_functions(L, methods);
    lua_setfield(L, -2, "__index");
    lua_pop(L, 1);
}

void *sl_push_workspace(lua_State *L, size_t header, sl_arena *arena) {
    size_t bytes = arena->used;
    if (bytes > (size_t)-1 / 2)
        luaL_error(L, "not enough memory");
    if (bytes > COLLECT_FIRST_ABOVE && lua_gc(L, LUA_GCISRUNNING, 0) > 0)
        lua_gc(L, LUA_GCCOLLECT, 0);
    *arena = SL_MEASURING;
    sl_carve(arena, 1, header);
    bytes += arena->used;
    *arena = (sl_arena){lua_newuserdatauv(L, bytes, SL_ANCHORS), bytes, 0};
    return sl_carve(arena, 1, header);
}

void sl_anchor(lua_State *L, int slot, int index) {
    SL_ASSERT(slot >= 1 && slot <= SL_ANCHORS);
    lua_pushvalue(L, index);
    lua_setiuservalue(L, -2, slot);
}

void sl_release(lua_State *L, int slot) {
    lua_pushnil(L);
    lua_setiuservalue(L, 1, slot);
}

lua_Integer sl_check_work(lua_State *L, int index) {
    return sl_check_range(L, index, 0, INT_MAX);
}

int sl_push_step(lua_State *L, int64_t spent, sl_status status) {
    static const char *const names[] = {"working", "done", "failed"};
    lua_pushinteger(L, spent);
    lua_pushstring(L, names[status]);
    return 2;
}
