/* One round of the search for a shortest route. */
#include "explore/descent.h"
#include "bind/tables.h"

#define DESCENT_TYPE "slider.descent"

/* descent(problem, tables, bound, memo_bytes) */
static int new_descent(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, 1, SL_PROBLEM_TYPE);
    const sl_tables *tables = sl_check_tables(L, 2, problem);
    int bound = (int)sl_check_range(L, 3, 0, INT32_MAX / 2);
    size_t memo_bytes = (size_t)sl_check_range(L, 4, 0, INT32_MAX);
    sl_arena arena = {NULL, 0};
    sl_descent measured, *descent;
    sl_lay_out_descent(&measured, &arena, problem, tables, bound, memo_bytes);
    descent = sl_push_workspace(L, sizeof *descent, &arena);
    sl_lay_out_descent(descent, &arena, problem, tables, bound, memo_bytes);
    sl_start_descent(descent);
    sl_anchor(L, 1, 1);
    sl_anchor(L, 2, 2);
    luaL_setmetatable(L, DESCENT_TYPE);
    return 1;
}

/* descent:step(work) gives the work done; then the moves, or the next bound, or nothing yet. */
static int descent_step(lua_State *L) {
    sl_descent *descent = luaL_checkudata(L, 1, DESCENT_TYPE);
    int64_t allowed = sl_check_work(L, 2), work = allowed;
    sl_outcome outcome = sl_descend(descent, &work);
    luaL_Buffer moves;
    lua_pushinteger(L, allowed - work);
    if (outcome == SL_SEARCHING)
        return 1;
    if (outcome == SL_EXHAUSTED) {
        lua_pushinteger(L, descent->least_excess);
        return 2;
    }
    luaL_buffinit(L, &moves);
    for (int depth = 1; depth <= descent->depth; depth++)
        luaL_addchar(&moves, SL_MOVE_LETTERS[descent->frames[depth].move]);
    luaL_pushresult(&moves);
    return 2;
}

void sl_open_descents(lua_State *L) {
    static const luaL_Reg methods[] = {{"step", descent_step}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"descent", new_descent}, {NULL, NULL}};
    sl_define_type(L, DESCENT_TYPE, methods);
    sl_set_functions(L, functions);
}
