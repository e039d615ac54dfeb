/* Counting the reachable boards. */
#include <stdio.h>

#include "bind/bind.h"
#include "explore/reachability/count.h"

#define COUNT_TYPE "slider.count"

/* count(problem, only_if_small) */
static int new_count(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, 1, SL_PROBLEM_TYPE);
    int only_if_small = lua_toboolean(L, 2);
    sl_arena arena = SL_MEASURING;
    sl_count measured, *count;
    sl_lay_out_count(&measured, &arena, problem, only_if_small);
    count = sl_push_workspace(L, sizeof *count, &arena);
    sl_lay_out_count(count, &arena, problem, only_if_small);
    sl_start_count(count);
    sl_anchor(L, 1, 1);
    luaL_setmetatable(L, COUNT_TYPE);
    return 1;
}

static int count_step(lua_State *L) {
    int64_t allowed = sl_check_work(L, 2), work = allowed;
    sl_status status = sl_step_count(luaL_checkudata(L, 1, COUNT_TYPE), &work);
    return sl_push_step(L, allowed - work, status);
}

static int count_decimal(lua_State *L) {
    const sl_count *count = luaL_checkudata(L, 1, COUNT_TYPE);
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    for (int i = count->used - 1; i >= 0; i--) {
        char digits[16];
        snprintf(digits, sizeof digits, i == count->used - 1 ? "%lu" : "%09lu",
                 (unsigned long)count->limbs[i]);
        luaL_addstring(&text, digits);
    }
    luaL_pushresult(&text);
    return 1;
}

void sl_open_counts(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"step", count_step}, {"decimal", count_decimal}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"count", new_count}, {NULL, NULL}};
    sl_define_type(L, COUNT_TYPE, methods);
    sl_set_functions(L, functions);
}
