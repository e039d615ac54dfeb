/* What the C tests share: a state with only the libraries that Slider needs. */
#ifndef TEST_BARE_H
#define TEST_BARE_H

#include <lauxlib.h>
#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>

#include "slider.h"

static int open_bare(lua_State *L) {
    static const luaL_Reg libraries[] = {{"_G", luaopen_base},       {"package", luaopen_package},
                                         {"string", luaopen_string}, {"table", luaopen_table},
                                         {"math", luaopen_math},     {"utf8", luaopen_utf8}};
    for (size_t i = 0; i < sizeof libraries / sizeof *libraries; i++) {
        luaL_requiref(L, libraries[i].name, libraries[i].func, 1);
        lua_pop(L, 1);
    }
    slider_preload(L);
    return 0;
}

static void expect(int holds, lua_State *L, const char *what) {
    if (holds)
        return;
    fprintf(stderr, "%s: %s\n", what, L && lua_isstring(L, -1) ? lua_tostring(L, -1) : "failed");
    exit(EXIT_FAILURE);
}

#endif
