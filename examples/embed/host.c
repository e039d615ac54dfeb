/* A host that gives a script Slider, a cap on its memory, and neither io nor os.
 *
 *     cc host.c $(pkg-config --cflags --libs slider) -o host
 *     ./host frames.lua
 */
#include <lauxlib.h>
#include <lualib.h>
#include <slider.h>
#include <stdio.h>
#include <stdlib.h>

#define MEMORY_CAP ((size_t)4 << 20)

/* Slider takes all its memory from the Lua state, so this sees every byte. */
static void *capped_allocate(void *context, void *block, size_t old_size, size_t new_size) {
    size_t *held = context, others = *held - (block ? old_size : 0);
    void *moved = NULL;
    if (new_size == 0)
        free(block);
    else if (new_size > MEMORY_CAP - others || !(moved = realloc(block, new_size)))
        return NULL;
    *held = others + new_size;
    return moved;
}

static int run_script(lua_State *L) {
    static const luaL_Reg libraries[] = {{"_G", luaopen_base},
                                         {"package", luaopen_package},
                                         {"string", luaopen_string},
                                         {"table", luaopen_table},
                                         {"math", luaopen_math},
                                         {"utf8", luaopen_utf8},
                                         {NULL, NULL}};
    const char *path = lua_touserdata(L, 1);
    for (const luaL_Reg *library = libraries; library->name; library++)
        luaL_requiref(L, library->name, library->func, 1);
    slider_preload(L);
    if (luaL_loadfilex(L, path, "t") != LUA_OK)
        return lua_error(L);
    lua_call(L, 0, 0);
    return 0;
}

int main(int argc, char **argv) {
    size_t held = 0;
    int status;
#if LUA_VERSION_NUM > 504
    lua_State *L = argc == 2 ? lua_newstate(capped_allocate, &held, luaL_makeseed(NULL)) : NULL;
#else
    lua_State *L = argc == 2 ? lua_newstate(capped_allocate, &held) : NULL;
#endif
    if (!L) {
        fputs("usage: host SCRIPT\n", stderr);
        return EXIT_FAILURE;
    }
    lua_pushcfunction(L, run_script);
    lua_pushlightuserdata(L, argv[1]);
    status = lua_pcall(L, 1, 0, 0);
    if (status != LUA_OK)
        fprintf(stderr, "host: %s\n", lua_isstring(L, -1) ? lua_tostring(L, -1) : "an error");
    lua_close(L);
    return status == LUA_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
