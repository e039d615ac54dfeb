/* A libFuzzer target that hands each input to the function which the Lua file SCRIPT returns. The
 * readers are mostly Lua, so a hook tells the fuzzer which of their lines follow which. */
#include <stdint.h>

#include "../c/bare.h"

#ifndef SCRIPT
#define SCRIPT "tests/fuzz/puzzle.lua"
#endif

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

__attribute__((section("__libfuzzer_extra_counters"))) static uint8_t line_pairs[1 << 14];

static void count_line(lua_State *L, lua_Debug *event) {
    static unsigned previous;
    unsigned line = (unsigned)event->currentline * 2654435761U >> 18;
    (void)L;
    line_pairs[line ^ previous >> 1]++;
    previous = line;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static lua_State *L;
    if (!L) {
        L = luaL_newstate();
        open_bare(L);
        expect(luaL_dofile(L, SCRIPT) == LUA_OK, L, SCRIPT);
        lua_sethook(L, count_line, LUA_MASKLINE, 0);
    }
    lua_pushvalue(L, -1);
    lua_pushlstring(L, (const char *)data, size);
    expect(lua_pcall(L, 1, 0, 0) == LUA_OK, L, SCRIPT);
    return 0;
}
