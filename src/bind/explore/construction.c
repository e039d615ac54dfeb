/* The route that always exists. */
#include "explore/routes/construction.h"
#include "bind/bind.h"

#define CONSTRUCTION_TYPE "slider.construction"

/* route(problem, most_moves) */
static int new_route(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, 1, SL_PROBLEM_TYPE);
    int64_t most_moves = sl_check_range(L, 2, 0, LUA_MAXINTEGER);
    sl_arena arena = {NULL, 0};
    sl_construction measured, *route;
    sl_lay_out_construction(&measured, &arena, problem, most_moves);
    route = sl_push_workspace(L, sizeof *route, &arena);
    sl_lay_out_construction(route, &arena, problem, most_moves);
    sl_anchor(L, 1, 1);
    luaL_setmetatable(L, CONSTRUCTION_TYPE);
    return 1;
}

static void add_moves(void *buffer, const char *moves, size_t count) {
    luaL_addlstring(buffer, moves, count);
}

/* route:step(work) gives some more moves and whether they are the last; or nothing, past the most.
 */
static int route_step(lua_State *L) {
    sl_construction *route = luaL_checkudata(L, 1, CONSTRUCTION_TYPE);
    int64_t work = sl_check_work(L, 2);
    luaL_Buffer moves;
    int outcome;
    luaL_buffinit(L, &moves);
    outcome = sl_step_construction(route, work, (sl_sink){add_moves, &moves});
    luaL_pushresult(&moves);
    lua_pushboolean(L, outcome > 0);
    return outcome < 0 ? 0 : 2;
}

void sl_open_constructions(lua_State *L) {
    static const luaL_Reg methods[] = {{"step", route_step}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"construction", new_route}, {NULL, NULL}};
    sl_define_type(L, CONSTRUCTION_TYPE, methods);
    sl_set_functions(L, functions);
}
