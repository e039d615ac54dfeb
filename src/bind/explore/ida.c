/* One round of the search for a shortest route. */
#include "explore/shortest/ida.h"
#include "bind/explore/heuristic.h"
#include "bind/explore/shortest.h"

#define IDA_TYPE "slider.ida"

/* ida(problem, tables, bound, memo_bytes) */
static int new_ida(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, 1, SL_PROBLEM_TYPE);
    const sl_heuristic *heuristic = sl_check_heuristic(L, 2, problem);
    int bound = (int)sl_check_range(L, 3, 0, INT32_MAX / 2);
    size_t memo_bytes = (size_t)sl_check_range(L, 4, 0, INT32_MAX);
    sl_arena arena = {NULL, 0};
    sl_ida measured, *ida;
    sl_lay_out_ida(&measured, &arena, problem, heuristic, bound, memo_bytes);
    ida = sl_push_workspace(L, sizeof *ida, &arena);
    sl_lay_out_ida(ida, &arena, problem, heuristic, bound, memo_bytes);
    sl_start_ida(ida);
    sl_anchor(L, 1, 1);
    sl_anchor(L, 2, 2);
    luaL_setmetatable(L, IDA_TYPE);
    return 1;
}

/* ida:step(work) gives the work done; then the moves, or the next bound, or nothing yet. */
static int ida_step(lua_State *L) {
    sl_ida *ida = luaL_checkudata(L, 1, IDA_TYPE);
    int64_t allowed = sl_check_work(L, 2), work = allowed;
    sl_outcome outcome = sl_step_ida(ida, &work);
    luaL_Buffer moves;
    lua_pushinteger(L, allowed - work);
    if (outcome == SL_SEARCHING)
        return 1;
    if (outcome == SL_EXHAUSTED) {
        lua_pushinteger(L, ida->least_excess);
        return 2;
    }
    luaL_buffinit(L, &moves);
    for (int depth = 1; depth <= ida->depth; depth++)
        luaL_addchar(&moves, SL_MOVE_LETTERS[ida->path[depth].move]);
    luaL_pushresult(&moves);
    return 2;
}

void sl_open_ida(lua_State *L) {
    static const luaL_Reg methods[] = {{"step", ida_step}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"ida", new_ida}, {NULL, NULL}};
    sl_define_type(L, IDA_TYPE, methods);
    sl_set_functions(L, functions);
}
