/* Runs a script that can make its own allocations fail. Usage: retry SCRIPT
 *
 * The script is given a function, allow(count). After so many more allocations all fail, until it
 * is called with -1. It gives the count that was left. The script's result is printed. */
#include "bare.h"

static void *allocate(void *context, void *block, size_t old_size, size_t new_size) {
    lua_Integer *allowed = context;
    int grows = new_size > (block ? old_size : 0);
    if (grows && *allowed == 0)
        return NULL;
    if (grows && *allowed > 0)
        --*allowed;
    if (new_size > 0)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

static int allow(lua_State *L) {
    void *context;
    lua_Integer *allowed, count = luaL_checkinteger(L, 1);
    lua_getallocf(L, &context);
    allowed = context;
    lua_pushinteger(L, *allowed);
    *allowed = count;
    return 1;
}

int main(int argc, char **argv) {
    lua_Integer allowed = -1;
    lua_State *L = luaL_newstate();
    expect(argc == 2, NULL, "usage: retry SCRIPT");
    lua_setallocf(L, allocate, &allowed);
    open_bare(L);
    expect(luaL_loadfile(L, argv[1]) == LUA_OK, L, "loading the script");
    lua_pushcfunction(L, allow);
    expect(lua_pcall(L, 1, 1, 0) == LUA_OK, L, "running the script");
    puts(luaL_tolstring(L, -1, NULL));
    lua_close(L);
    return 0;
}
