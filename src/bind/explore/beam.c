/* The beam search for a short route. */
#include "explore/routes/beam.h"

#include <string.h>

#include "bind/bind.h"

#define BEAM_TYPE "slider.beam"

enum { PROBLEM = 1, WIDTH, DEPTH, MEMORY, TARGETS };

/* Pushes a flag for each spot, from a list of cells that are counted from 1. */
static uint8_t *push_targets(lua_State *L, const sl_problem *problem) {
    uint8_t *is_target =
        memset(lua_newuserdatauv(L, (size_t)problem->area.size, 0), 0, (size_t)problem->area.size);
    for (int i = 1; lua_istable(L, TARGETS) && lua_rawgeti(L, TARGETS, i) != LUA_TNIL; i++) {
        sl_spot spot =
            problem->area.spot[sl_check_range(L, -1, 1, SL_CELL_COUNT(problem->board)) - 1];
        if (spot != SL_NOWHERE)
            is_target[spot] = 1;
        lua_pop(L, 1);
    }
    lua_settop(L, TARGETS + 1);
    return lua_istable(L, TARGETS) ? is_target : NULL;
}

/* beam(problem, width, most_depth, memory [, targets]) is narrower if the memory requires it. */
static int new_beam(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, PROBLEM, SL_PROBLEM_TYPE);
    uint32_t width = (uint32_t)sl_check_range(L, WIDTH, 1, 1 << 24);
    int most_depth = (int)sl_check_range(L, DEPTH, 0, 1 << 24);
    lua_Integer memory = sl_check_integer(L, MEMORY);
    uint8_t *is_target = (lua_settop(L, TARGETS), push_targets(L, problem));
    uint16_t *tiles_of = lua_newuserdatauv(L, (size_t)(problem->colours + 1) * sizeof *tiles_of, 0);
    sl_arena arena;
    sl_beam measured, *beam;
    for (;; width -= 1 + width / 16) {
        arena = SL_MEASURING;
        sl_lay_out_guide(&measured.guide, &arena, problem, is_target, tiles_of);
        sl_lay_out_beam(&measured, &arena, width, most_depth);
        if (width == 1 || arena.used <= (lua_Unsigned)memory)
            break;
    }
    beam = sl_push_workspace(L, sizeof *beam, &arena);
    sl_lay_out_guide(&beam->guide, &arena, problem, is_target, tiles_of);
    sl_lay_out_beam(beam, &arena, width, most_depth);
    sl_start_beam(beam);
    sl_anchor(L, 1, PROBLEM);
    sl_anchor(L, 2, TARGETS + 1);
    luaL_setmetatable(L, BEAM_TYPE);
    return 1;
}

static int beam_step(lua_State *L) {
    int64_t allowed = sl_check_work(L, 2), work = allowed;
    sl_status status = sl_step_beam(luaL_checkudata(L, 1, BEAM_TYPE), &work);
    return sl_push_step(L, allowed - work, status);
}

/* beam:moves() gives them, once it is done. */
static int beam_moves(lua_State *L) {
    const sl_beam *beam = luaL_checkudata(L, 1, BEAM_TYPE);
    luaL_Buffer moves;
    if (beam->status != SL_DONE)
        return 0;
    sl_write_beam_moves(beam, luaL_buffinitsize(L, &moves, (size_t)beam->depth));
    luaL_pushresultsize(&moves, (size_t)beam->depth);
    return 1;
}

void sl_open_beams(lua_State *L) {
    static const luaL_Reg methods[] = {{"step", beam_step}, {"moves", beam_moves}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"beam", new_beam}, {NULL, NULL}};
    sl_define_type(L, BEAM_TYPE, methods);
    sl_set_functions(L, functions);
}
