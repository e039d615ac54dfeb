/* A board and its goal, analysed; and what can be told from that without search. */
#include "bind/bind.h"
#include "explore/reachability/analysis.h"
#include "explore/reachability/completion.h"
#include "explore/reachability/scramble.h"

/* analyse(board, goal [, root]) gives a problem; or nil, the obstacle, and its two cells. The goal
 * has the board's shape. If it has no blank, `root` is a cell for that, from 0. */
static int analyse(lua_State *L) {
    static const char *const obstacles[] = {
        NULL, "other tiles", "blank cut off", "out of reach", "stranded", "ring order", "parity"};
    const sl_board *board = sl_check_board(L, 1), *goal = sl_check_goal(L, 2);
    int root =
        goal->blank >= 0 ? goal->blank : (int)sl_check_range(L, 3, 0, SL_CELL_COUNT(goal) - 1);
    sl_arena arena = SL_MEASURING;
    sl_problem measured, *problem;
    sl_verdict verdict;
    luaL_argcheck(L, sl_same_shape(board, goal), 2, "another shape");
    luaL_argcheck(L, root == goal->blank || goal->cells[root] == SL_ANY, 3, "the cell matters");
    sl_lay_out_problem(&measured, &arena, SL_CELL_COUNT(board));
    problem = sl_push_workspace(L, sizeof *problem, &arena);
    sl_lay_out_problem(problem, &arena, SL_CELL_COUNT(board));
    verdict = sl_analyse(problem, board, goal, root);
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

/* problem:goal() gives a board that has what is wanted, and can be reached. */
static int problem_goal(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, 1, SL_PROBLEM_TYPE);
    sl_paint_board(problem, problem->goal, sl_push_copy(L, problem->board));
    return 1;
}

/* problem:first_match(moves) gives how many of the moves, capitals that all slide, are made when
 * the board first has what is wanted; or nothing. */
static int problem_first_match(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, 1, SL_PROBLEM_TYPE);
    size_t length, made;
    const char *moves = sl_check_string(L, 2, &length);
    sl_colour *colours = lua_newuserdatauv(L, (size_t)problem->area.size * sizeof *colours, 0);
    made = sl_first_match(problem, moves, length, colours);
    if (made > length)
        return 0;
    lua_pushinteger(L, (lua_Integer)made);
    return 1;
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
    sl_colour *colours = lua_newuserdatauv(L, (size_t)problem->area.size * sizeof *colours, 0);
    sl_board *board = sl_push_copy(L, problem->board);
    luaL_argcheck(L, problem->area.size > 1, 1, "nothing can slide");
    sl_scramble(problem, &random, colours);
    sl_paint_board(problem, colours, board);
    return 1;
}

/* The upvalue is the generator. */
static int pick(lua_State *L) {
    sl_random *random = lua_touserdata(L, lua_upvalueindex(1));
    lua_pushinteger(L, 1 + sl_random_below(random, (int)sl_check_range(L, 1, 1, INT32_MAX)));
    return 1;
}

/* picker(seed) gives a function from a count to a random number from 1 to that. */
static int new_picker(lua_State *L) {
    sl_random random = check_seed(L, 1);
    *(sl_random *)lua_newuserdatauv(L, sizeof random, 0) = random;
    lua_pushcclosure(L, pick, 1);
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
                                       {"goal", problem_goal},
                                       {"first_match", problem_first_match},
                                       {"scramble", problem_scramble},
                                       {"wander", problem_wander},
                                       {NULL, NULL}};
    static const luaL_Reg functions[] = {
        {"analyse", analyse}, {"picker", new_picker}, {NULL, NULL}};
    sl_define_type(L, SL_PROBLEM_TYPE, methods);
    sl_set_functions(L, functions);
}
