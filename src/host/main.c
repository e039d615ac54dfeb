/* The slider program: starts Lua, preloads the modules, and hands over to slider.cli. */
#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>

#include "preload/embedded.h"
#include "slider.h"
#include "system/process.h"
#include "system/system.h"

#ifdef _WIN32
int _dowildcard = -1; /* the shells of Windows leave it to MinGW's start-up code to expand *.txt */
#endif

/* What slider.cli.main gives, by its place on the stack. */
enum { STATUS = 1, RAN_SCRIPT, WAS_INTERRUPTED, RESULTS = WAS_INTERRUPTED };

static int protected_main(lua_State *L) {
    int argc = (int)lua_tointeger(L, 1);
    char **argv = lua_touserdata(L, 2);

    /* Little that is made while starting is garbage. slider.cli restarts the collector. */
    lua_gc(L, LUA_GCSTOP, 0);
    luaL_openlibs(L);
    slider_preload(L);
    sl_preload_native(L, "slider.sys", luaopen_slider_sys);
#ifndef _WIN32
    sl_preload_native(L, "slider.process", luaopen_slider_process);
#endif
    lua_getglobal(L, "require");
    lua_pushliteral(L, "slider.cli");
    lua_call(L, 1, 1);

    lua_getfield(L, -1, "main");
    lua_createtable(L, argc, 0);
    for (int i = 1; i < argc; i++) {
        lua_pushstring(L, argv[i]);
        lua_rawseti(L, -2, i);
    }
    lua_call(L, 1, RESULTS);
    return RESULTS;
}

static int fail(const char *message) {
    fprintf(stderr, "slider: %s\n", message ? message : "an unknown error");
    return EXIT_FAILURE;
}

int main(int argc, char **argv) {
    lua_State *volatile L = luaL_newstate();
    int status, was_interrupted;
    if (!L)
        return fail("not enough memory");
    lua_pushcfunction(L, protected_main);
    lua_pushinteger(L, argc);
    lua_pushlightuserdata(L, argv);
    if (lua_pcall(L, 2, RESULTS, 0) != LUA_OK)
        exit(fail(lua_tostring(L, -1)));
    status = (int)lua_tointeger(L, STATUS);
    was_interrupted = lua_toboolean(L, WAS_INTERRUPTED);
    if (lua_toboolean(L, RAN_SCRIPT)) /* only a script has finalizers to run; closing takes time */
        lua_close(L);
    if (was_interrupted)
        sl_pass_on_interrupt();
    exit(status);
}
