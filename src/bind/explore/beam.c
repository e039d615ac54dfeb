/* The beam search for a short route. */
#include "explore/routes/beam.h"
#include "bind/explore/heuristic.h"

#define BEAM_TYPE "slider.beam"

/* beam(problem, tables, nodes) */
static int new_beam(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, 1, SL_PROBLEM_TYPE);
    const sl_heuristic *heuristic = sl_check_heuristic(L, 2, problem);
    uint32_t nodes = (uint32_t)sl_check_range(L, 3, 1, 1 << 24);
    sl_arena arena = {NULL, 0};
    sl_beam measured, *beam;
    luaL_argcheck(L, problem->area.size <= SL_PDB_SPOTS, 1, "the area is too large");
    sl_lay_out_beam(&measured, &arena, problem, heuristic, nodes);
    beam = sl_push_workspace(L, sizeof *beam, &arena);
    sl_lay_out_beam(beam, &arena, problem, heuristic, nodes);
    sl_start_beam(beam);
    sl_anchor(L, 1, 1);
    sl_anchor(L, 2, 2);
    luaL_setmetatable(L, BEAM_TYPE);
    return 1;
}

/* beam:step() goes one deeper, and gives the moves, or false for not yet, or nothing on giving up.
 */
static int beam_step(lua_State *L) {
    sl_beam *beam = luaL_checkudata(L, 1, BEAM_TYPE);
    int outcome = sl_advance_beam(beam);
    luaL_Buffer moves;
    if (outcome <= 0) {
        lua_pushboolean(L, 0);
        return outcome == 0;
    }
    sl_write_beam_moves(beam, luaL_buffinitsize(L, &moves, (size_t)beam->depth));
    luaL_pushresultsize(&moves, (size_t)beam->depth);
    return 1;
}

void sl_open_beams(lua_State *L) {
    static const luaL_Reg methods[] = {{"step", beam_step}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"beam", new_beam}, {NULL, NULL}};
    sl_define_type(L, BEAM_TYPE, methods);
    sl_set_functions(L, functions);
}
