/* The layers of a breadth-first search. */
#include "bind/bind.h"
#include "explore/breadth_first/growth.h"

#define LAYER_TYPE "slider.layer"

#define USERDATA_OVERHEAD 128 /* it adds up in a ring, which has thousands of tiny layers */

enum { PROBLEM_ANCHOR = 1, PREVIOUS_ANCHOR, GROWTH_ANCHOR };

typedef struct {
    sl_layer layer;
    sl_growth *growth; /* NULL once the layer is whole */
    double bytes;      /* its own, and with trails those of the layers before */
} bound_layer;

static int has_trails(const bound_layer *bound) {
    return bound->layer.stride > bound->layer.words;
}

static bound_layer *check_stored(lua_State *L) {
    bound_layer *bound = luaL_checkudata(L, 1, LAYER_TYPE);
    luaL_argcheck(L, !bound->growth && bound->layer.boards, 1, "the layer's boards are not there");
    return bound;
}

/* first_layer(problem, trails, is_multi) */
static int first_layer(lua_State *L) {
    const sl_problem *problem = luaL_checkudata(L, 1, SL_PROBLEM_TYPE);
    int trails = lua_toboolean(L, 2), is_multi = lua_toboolean(L, 3);
    sl_arena arena = SL_MEASURING;
    bound_layer first = {.growth = NULL}, *bound;
    sl_lay_out_first_layer(&first.layer, &arena, problem, trails, is_multi);
    first.bytes = (double)arena.used;
    bound = sl_push_workspace(L, sizeof *bound, &arena);
    *bound = first;
    sl_lay_out_first_layer(&bound->layer, &arena, problem, trails, is_multi);
    sl_fill_first_layer(&bound->layer);
    sl_anchor(L, PROBLEM_ANCHOR, 1);
    luaL_setmetatable(L, LAYER_TYPE);
    return 1;
}

/* layer:next(memory, stored) gives the next layer, still to be grown; or nil and the bytes needed.
 */
static int layer_next(lua_State *L) {
    const bound_layer *previous = check_stored(L);
    double memory = (double)sl_check_integer(L, 2), needed;
    int stored = lua_toboolean(L, 3);
    sl_arena arena = SL_MEASURING, scratch = SL_MEASURING;
    bound_layer next = {.growth = NULL}, *bound;
    sl_growth measured;
    sl_lay_out_next_layer(&next.layer, &arena, &previous->layer, stored);
    sl_lay_out_growth(&measured, &scratch, &next.layer);
    next.bytes = (double)arena.used + sizeof next + USERDATA_OVERHEAD;
    needed = previous->bytes + next.bytes + (double)scratch.used;
    if (needed > memory) {
        lua_pushnil(L);
        lua_pushnumber(L, needed);
        return 2;
    }
    if (has_trails(previous))
        next.bytes += previous->bytes;
    lua_settop(L, 1);
    lua_getiuservalue(L, 1, PROBLEM_ANCHOR);
    next.growth = sl_push_workspace(L, sizeof *next.growth, &scratch);
    bound = sl_push_workspace(L, sizeof *bound, &arena);
    *bound = next;
    sl_lay_out_next_layer(&bound->layer, &arena, &previous->layer, stored);
    sl_lay_out_growth(bound->growth, &scratch, &bound->layer);
    sl_anchor(L, PREVIOUS_ANCHOR, 1);
    sl_anchor(L, PROBLEM_ANCHOR, 2);
    sl_anchor(L, GROWTH_ANCHOR, 3);
    luaL_setmetatable(L, LAYER_TYPE);
    return 1;
}

static int layer_step(lua_State *L) {
    bound_layer *bound = luaL_checkudata(L, 1, LAYER_TYPE);
    int64_t allowed = sl_check_work(L, 2), work = allowed;
    if (bound->growth && sl_step_growth(bound->growth, &work) == SL_DONE) {
        bound->growth = NULL;
        sl_release(L, GROWTH_ANCHOR);
        if (!has_trails(bound))
            sl_release(L, PREVIOUS_ANCHOR);
    }
    return sl_push_step(L, allowed - work, bound->growth ? SL_WORKING : SL_DONE);
}

static int layer_count(lua_State *L) {
    const bound_layer *bound = luaL_checkudata(L, 1, LAYER_TYPE);
    lua_pushinteger(L, (lua_Integer)bound->layer.count);
    return 1;
}

static int push_trail(lua_State *L, const bound_layer *bound, size_t index) {
    luaL_Buffer moves;
    size_t length;
    if (!has_trails(bound))
        return 0;
    length = sl_write_trail(&bound->layer, index, NULL);
    sl_write_trail(&bound->layer, index, luaL_buffinitsize(L, &moves, length) + length);
    luaL_pushresultsize(&moves, length);
    return 1;
}

/* layer:board(index) gives a new board, and with trails the moves that lead to it. */
static int layer_board(lua_State *L) {
    const bound_layer *bound = check_stored(L);
    const sl_problem *problem = bound->layer.problem;
    size_t index = (size_t)sl_check_range(L, 2, 1, (lua_Integer)bound->layer.count) - 1;
    sl_board *board = sl_push_board(L, SL_CELL_COUNT(problem->board));
    sl_unpack_board(&bound->layer, index, board);
    return 1 + push_trail(L, bound, index);
}

/* layer:moves() gives the moves to the goal, if the layer holds it and has trails. */
static int layer_moves(lua_State *L) {
    const bound_layer *bound = check_stored(L);
    size_t index = sl_find_goal(&bound->layer);
    return index < bound->layer.count ? push_trail(L, bound, index) : 0;
}

void sl_open_layers(lua_State *L) {
    static const luaL_Reg methods[] = {{"next", layer_next},   {"step", layer_step},
                                       {"count", layer_count}, {"board", layer_board},
                                       {"moves", layer_moves}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"first_layer", first_layer}, {NULL, NULL}};
    sl_define_type(L, LAYER_TYPE, methods);
    sl_set_functions(L, functions);
}
