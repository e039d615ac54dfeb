/* The route that always exists. */
#include "explore/routes/construction.h"
#include "bind/bind.h"

#define CONSTRUCTION_TYPE "slider.construction"

/* construction(problem) */
static int new_construction(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, 1, SL_PROBLEM_TYPE);
    sl_arena arena = SL_MEASURING;
    sl_construction measured, *route;
    sl_lay_out_construction(&measured, &arena, problem);
    route = sl_push_workspace(L, sizeof *route, &arena);
    sl_lay_out_construction(route, &arena, problem);
    sl_anchor(L, 1, 1);
    luaL_setmetatable(L, CONSTRUCTION_TYPE);
    return 1;
}

static int construction_step(lua_State *L) {
    int64_t allowed = sl_check_work(L, 2), work = allowed;
    sl_status status = sl_step_construction(luaL_checkudata(L, 1, CONSTRUCTION_TYPE), &work);
    return sl_push_step(L, allowed - work, status);
}

/* construction:take() gives the moves since it was last called, as it must be after each step. */
static int construction_take(lua_State *L) {
    sl_construction *route = luaL_checkudata(L, 1, CONSTRUCTION_TYPE);
    lua_pushlstring(L, route->mover.moves, sl_settled_moves(route));
    sl_drop_settled_moves(route);
    return 1;
}

void sl_open_constructions(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"step", construction_step}, {"take", construction_take}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"construction", new_construction}, {NULL, NULL}};
    sl_define_type(L, CONSTRUCTION_TYPE, methods);
    sl_set_functions(L, functions);
}
