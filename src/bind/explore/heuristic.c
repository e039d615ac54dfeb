/* The tables of lower bounds. Once whole they never change, so searches can share them. */
#include "bind/explore/heuristic.h"
#include "bind/explore/shortest.h"

#include "explore/shortest/ida.h"
#include "explore/shortest/pdb_search.h"

#define HEURISTIC_TYPE "slider.heuristic"

enum { PROBLEM_ANCHOR = 1, SEARCH_ANCHOR };

typedef struct {
    sl_heuristic heuristic;
    sl_pdb_search *search; /* NULL once they are whole */
} bound_heuristic;

const sl_heuristic *sl_check_heuristic(lua_State *L, int index, const sl_problem *problem) {
    const bound_heuristic *bound = luaL_checkudata(L, index, HEURISTIC_TYPE);
    luaL_argcheck(L, !bound->search && sl_heuristic_fit(&bound->heuristic, problem), index,
                  "the tables are unfinished, or for another goal");
    return &bound->heuristic;
}

/* Measures the tables that the arguments (problem, most_entries) ask for, and their search. */
static uint32_t measure(lua_State *L, sl_heuristic *heuristic, sl_arena *arena, sl_arena *scratch) {
    const sl_problem *problem = luaL_checkudata(L, 1, SL_PROBLEM_TYPE);
    uint32_t most_entries = (uint32_t)sl_check_range(L, 2, 0, INT32_MAX);
    sl_pdb_search search;
    sl_lay_out_heuristic(heuristic, arena, problem, most_entries);
    sl_lay_out_pdb_search(&search, scratch, heuristic);
    return most_entries;
}

/* plan_tables(problem, most_entries) gives their bytes, the search's, and the work to expect. */
static int plan_tables(lua_State *L) {
    sl_arena arena = {NULL, 0}, scratch = {NULL, 0};
    sl_heuristic heuristic;
    measure(L, &heuristic, &arena, &scratch);
    lua_pushnumber(L, (lua_Number)arena.used);
    lua_pushnumber(L, (lua_Number)scratch.used);
    lua_pushinteger(L, heuristic.build_work);
    return 3;
}

/* tables(problem, most_entries) gives tables that are still to be built. */
static int new_tables(lua_State *L) {
    sl_arena arena = {NULL, 0}, scratch = {NULL, 0};
    sl_heuristic measured;
    uint32_t most_entries = measure(L, &measured, &arena, &scratch);
    sl_pdb_search *search = sl_push_workspace(L, sizeof *search, &scratch);
    bound_heuristic *bound = sl_push_workspace(L, sizeof *bound, &arena);
    bound->search = search;
    sl_lay_out_heuristic(&bound->heuristic, &arena, measured.problem, most_entries);
    sl_prepare_heuristic(&bound->heuristic);
    sl_lay_out_pdb_search(search, &scratch, &bound->heuristic);
    sl_start_pdb_search(search);
    sl_anchor(L, PROBLEM_ANCHOR, 1);
    sl_anchor(L, SEARCH_ANCHOR, -2);
    luaL_setmetatable(L, HEURISTIC_TYPE);
    return 1;
}

/* tables:build(work) gives the work done, and whether they are whole. */
static int tables_build(lua_State *L) {
    bound_heuristic *bound = luaL_checkudata(L, 1, HEURISTIC_TYPE);
    int64_t allowed = sl_check_work(L, 2), work = allowed;
    if (bound->search && sl_step_pdb_search(bound->search, &work)) {
        bound->search = NULL;
        sl_release(L, SEARCH_ANCHOR);
    }
    lua_pushinteger(L, allowed - work);
    lua_pushboolean(L, !bound->search);
    return 2;
}

/* tables:bound(problem, proven) gives a lower bound that is at least `proven`. */
static int tables_bound(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, 2, SL_PROBLEM_TYPE);
    const sl_heuristic *heuristic = sl_check_heuristic(L, 1, problem);
    lua_pushinteger(
        L, sl_lower_bound(problem, heuristic, (int)sl_check_range(L, 3, 0, INT32_MAX / 2)));
    return 1;
}

void sl_open_heuristic(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"build", tables_build}, {"bound", tables_bound}, {NULL, NULL}};
    static const luaL_Reg functions[] = {
        {"plan_tables", plan_tables}, {"tables", new_tables}, {NULL, NULL}};
    sl_define_type(L, HEURISTIC_TYPE, methods);
    sl_set_functions(L, functions);
}
