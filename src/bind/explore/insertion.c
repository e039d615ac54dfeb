/* Finishing a near miss with cycles of three tiles. */
#include "explore/routes/insertion.h"
#include "bind/bind.h"

#define INSERTION_TYPE "slider.insertion"

enum { PROBLEM = 1, SKELETON, LENGTH, MEMORY };

static bool all_slide(const sl_problem *problem, const char *moves, size_t count) {
    sl_spot blank = problem->blank;
    for (size_t i = 0; i < count && blank != SL_NOWHERE; i++) {
        sl_move move = sl_move_of_letter(moves[i]);
        blank = move == SL_NO_MOVE ? SL_NOWHERE : problem->area.next[blank][move];
    }
    return blank != SL_NOWHERE;
}

/* insertion(problem, skeleton, most_length, memory) gives nothing if the area has no table of
 * cycles that fits in the memory. */
static int new_insertion(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, PROBLEM, SL_PROBLEM_TYPE);
    size_t length;
    const char *skeleton = sl_check_string(L, SKELETON, &length);
    int most_length = (int)sl_check_range(L, LENGTH, (lua_Integer)length, INT32_MAX / 2);
    lua_Integer memory = sl_check_range(L, MEMORY, 0, LUA_MAXINTEGER);
    sl_arena arena = SL_MEASURING;
    sl_insertion measured, *job;
    luaL_argcheck(L, all_slide(problem, skeleton, length), SKELETON, "a move is blocked");
    if (problem->area.size < 4 || problem->area.size > SL_MOST_CYCLE_SPOTS)
        return 0;
    sl_lay_out_insertion(&measured, &arena, problem, most_length);
    if (arena.used > (lua_Unsigned)memory)
        return 0;
    job = sl_push_workspace(L, sizeof *job, &arena);
    sl_lay_out_insertion(job, &arena, problem, most_length);
    sl_start_insertion(job, skeleton, (int)length);
    sl_anchor(L, 1, PROBLEM);
    luaL_setmetatable(L, INSERTION_TYPE);
    return 1;
}

static int insertion_step(lua_State *L) {
    int64_t allowed = sl_check_work(L, 2), work = allowed;
    sl_status status = sl_step_insertion(luaL_checkudata(L, 1, INSERTION_TYPE), &work);
    return sl_push_step(L, allowed - work, status);
}

/* insertion:moves() gives the route, once it is done. */
static int insertion_moves(lua_State *L) {
    const sl_insertion *job = luaL_checkudata(L, 1, INSERTION_TYPE);
    luaL_Buffer moves;
    if (job->status != SL_DONE)
        return 0;
    luaL_buffinit(L, &moves);
    for (int i = 0; i < job->length; i++)
        luaL_addchar(&moves, SL_MOVE_LETTERS[job->moves[i]]);
    luaL_pushresult(&moves);
    return 1;
}

void sl_open_insertions(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"step", insertion_step}, {"moves", insertion_moves}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"insertion", new_insertion}, {NULL, NULL}};
    sl_define_type(L, INSERTION_TYPE, methods);
    sl_set_functions(L, functions);
}
