/* A board and its goal, analysed; and what can be told from that without search. */
#include <stdio.h>

#include "bind/bind.h"
#include "explore/reachability/count.h"
#include "explore/reachability/scramble.h"

/* analyse(board, goal) gives a problem; or nil, the obstacle, and its two cells. */
static int analyse(lua_State *L) {
    static const char *const obstacles[] = {
        NULL, "other tiles", "blank cut off", "out of reach", "stranded", "ring order", "parity"};
    const sl_board *board = sl_check_board(L, 1), *goal = sl_check_board(L, 2);
    sl_arena arena = {NULL, 0};
    sl_problem measured, *problem;
    sl_verdict verdict;
    if (!sl_same_shape(board, goal)) {
        lua_pushnil(L);
        lua_pushliteral(L, "other shape");
        return 2;
    }
    sl_lay_out_problem(&measured, &arena, SL_CELL_COUNT(board));
    problem = sl_push_workspace(L, sizeof *problem, &arena);
    sl_lay_out_problem(problem, &arena, SL_CELL_COUNT(board));
    verdict = sl_analyse(problem, board, goal);
    if (verdict.obstacle == SL_REACHABLE) {
        luaL_setmetatable(L, SL_PROBLEM_TYPE);
        return 1;
    }
    lua_pushnil(L);
    lua_pushstring(L, obstacles[verdict.obstacle]);
    return 2 + sl_push_pair(L, verdict.cell, verdict.other_cell);
}

static int problem_spots(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, 1, SL_PROBLEM_TYPE);
    lua_pushinteger(L, problem->area.size);
    return 1;
}

/* problem:count(only_if_small) gives the reachable boards in decimal; or nothing, if they are not
 * few. */
static int problem_count(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, 1, SL_PROBLEM_TYPE);
    int room = lua_toboolean(L, 2) ? 3 : SL_COUNT_LIMBS(problem->area.size);
    uint32_t *limbs = lua_newuserdatauv(L, (size_t)room * sizeof *limbs, 0);
    int used = sl_count_boards(problem, limbs, room);
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    for (int i = used - 1; i >= 0; i--) {
        char digits[16];
        snprintf(digits, sizeof digits, i == used - 1 ? "%lu" : "%09lu", (unsigned long)limbs[i]);
        luaL_addstring(&text, digits);
    }
    luaL_pushresult(&text);
    return used > 0;
}

static sl_random check_seed(lua_State *L, int index) {
    uint64_t seed = (uint64_t)sl_check_integer(L, index);
    sl_random random;
    sl_seed(&random, (unsigned long)(seed >> 32), (unsigned long)(seed & UINT32_MAX));
    return random;
}

/* problem:scramble(seed) gives a board. */
static int problem_scramble(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, 1, SL_PROBLEM_TYPE);
    sl_random random = check_seed(L, 2);
    sl_board *board = sl_push_copy(L, problem->board);
    luaL_argcheck(L, problem->area.size > 1, 1, "nothing can slide");
    sl_scramble(problem, &random, problem->by_spot);
    sl_paint_board(problem, problem->by_spot, board);
    return 1;
}

/* The upvalues are the wanderer and its board. */
static int wander_on(lua_State *L) {
    size_t count = (size_t)sl_check_work(L, 1);
    luaL_Buffer moves;
    char *letters = luaL_buffinitsize(L, &moves, count);
    sl_board *board = lua_touserdata(L, lua_upvalueindex(2));
    sl_wander(lua_touserdata(L, lua_upvalueindex(1)), board, letters, count);
    luaL_pushresultsize(&moves, count);
    return 1;
}

/* problem:wander(seed) gives a board, and a function that makes so many random slides on it and
 * gives their letters. */
static int problem_wander(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, 1, SL_PROBLEM_TYPE);
    sl_wanderer start = {check_seed(L, 2), SL_NO_MOVE};
    luaL_argcheck(L, problem->area.size > 1, 1, "nothing can slide");
    sl_push_copy(L, problem->board);
    *(sl_wanderer *)lua_newuserdatauv(L, sizeof start, 0) = start;
    lua_pushvalue(L, -2);
    lua_pushcclosure(L, wander_on, 2);
    return 2;
}

void sl_open_problems(lua_State *L) {
    static const luaL_Reg methods[] = {{"spots", problem_spots},
                                       {"count", problem_count},
                                       {"scramble", problem_scramble},
                                       {"wander", problem_wander},
                                       {NULL, NULL}};
    static const luaL_Reg functions[] = {{"analyse", analyse}, {NULL, NULL}};
    sl_define_type(L, SL_PROBLEM_TYPE, methods);
    sl_set_functions(L, functions);
}
