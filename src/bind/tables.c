/* The tables of lower bounds. Once whole they never change, so searches can share them. */
#include "bind/tables.h"

#include "explore/builder.h"
#include "explore/descent.h"

#define TABLES_TYPE "slider.tables"

enum { PROBLEM_ANCHOR = 1, BUILDER_ANCHOR };

typedef struct {
    sl_tables tables;
    sl_builder *builder; /* NULL once they are whole */
} bound_tables;

const sl_tables *sl_check_tables(lua_State *L, int index, const sl_problem *problem) {
    const bound_tables *bound = luaL_checkudata(L, index, TABLES_TYPE);
    luaL_argcheck(L, !bound->builder && sl_tables_fit(&bound->tables, problem), index,
                  "the tables are unfinished, or for another goal");
    return &bound->tables;
}

/* Measures the tables that the arguments (problem, most_entries) ask for, and their builder. */
static uint32_t measure(lua_State *L, sl_tables *tables, sl_arena *arena, sl_arena *scratch) {
    const sl_problem *problem = luaL_checkudata(L, 1, SL_PROBLEM_TYPE);
    uint32_t most_entries = (uint32_t)sl_check_range(L, 2, 0, INT32_MAX);
    sl_builder builder;
    sl_lay_out_tables(tables, arena, problem, most_entries);
    sl_lay_out_builder(&builder, scratch, tables);
    return most_entries;
}

/* plan_tables(problem, most_entries) gives their bytes, the builder's, and the work to expect. */
static int plan_tables(lua_State *L) {
    sl_arena arena = {NULL, 0}, scratch = {NULL, 0};
    sl_tables tables;
    measure(L, &tables, &arena, &scratch);
    lua_pushnumber(L, (lua_Number)arena.used);
    lua_pushnumber(L, (lua_Number)scratch.used);
    lua_pushinteger(L, tables.build_work);
    return 3;
}

/* tables(problem, most_entries) gives tables that are still to be built. */
static int new_tables(lua_State *L) {
    sl_arena arena = {NULL, 0}, scratch = {NULL, 0};
    sl_tables measured;
    uint32_t most_entries = measure(L, &measured, &arena, &scratch);
    sl_builder *builder = sl_push_workspace(L, sizeof *builder, &scratch);
    bound_tables *bound = sl_push_workspace(L, sizeof *bound, &arena);
    bound->builder = builder;
    sl_lay_out_tables(&bound->tables, &arena, measured.problem, most_entries);
    sl_prepare_tables(&bound->tables);
    sl_lay_out_builder(builder, &scratch, &bound->tables);
    sl_start_builder(builder);
    sl_anchor(L, PROBLEM_ANCHOR, 1);
    sl_anchor(L, BUILDER_ANCHOR, -2);
    luaL_setmetatable(L, TABLES_TYPE);
    return 1;
}

/* tables:build(work) gives the work done, and whether they are whole. */
static int tables_build(lua_State *L) {
    bound_tables *bound = luaL_checkudata(L, 1, TABLES_TYPE);
    int64_t allowed = sl_check_work(L, 2), work = allowed;
    if (bound->builder && sl_build(bound->builder, &work)) {
        bound->builder = NULL;
        sl_release(L, BUILDER_ANCHOR);
    }
    lua_pushinteger(L, allowed - work);
    lua_pushboolean(L, !bound->builder);
    return 2;
}

/* tables:bound(problem, proven) gives a lower bound that is at least `proven`. */
static int tables_bound(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, 2, SL_PROBLEM_TYPE);
    const sl_tables *tables = sl_check_tables(L, 1, problem);
    lua_pushinteger(L,
                    sl_lower_bound(problem, tables, (int)sl_check_range(L, 3, 0, INT32_MAX / 2)));
    return 1;
}

void sl_open_tables(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"build", tables_build}, {"bound", tables_bound}, {NULL, NULL}};
    static const luaL_Reg functions[] = {
        {"plan_tables", plan_tables}, {"tables", new_tables}, {NULL, NULL}};
    sl_define_type(L, TABLES_TYPE, methods);
    sl_set_functions(L, functions);
}
