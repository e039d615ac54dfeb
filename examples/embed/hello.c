#include <lauxlib.h>
#include <lualib.h>
#include <slider.h>
#include <stdio.h>

int main(void) {
    lua_State *L = luaL_newstate();
    int failed;
    luaL_openlibs(L);
    slider_preload(L); /* now require finds every Slider module, with no files */
    failed = luaL_dostring(L, "print(require('slider').numbered(2))");
    if (failed)
        fprintf(stderr, "%s\n", lua_tostring(L, -1));
    lua_close(L);
    return failed;
}
