#include "explore/routes/construction.h"

#include <string.h>

enum { WAITING_MOVES = 2048 };

void sl_lay_out_construction(sl_construction *route, sl_arena *arena, const sl_problem *problem) {
    route->problem = problem;
    route->phase = SL_AT_START;
    route->block = 0;
    SL_CARVE(arena, route->wanted, problem->area.size);
    sl_lay_out_mover(&route->mover, arena, &problem->area);
    sl_lay_out_ears(&route->ears, arena, problem->area.size);
    sl_lay_out_theta(&route->theta, arena, problem->area.size);
}

static int is_solved(const sl_problem *problem, const sl_block *block) {
    for (int i = 0; i < block->size; i++)
        if (problem->settled[block->members[i]] != problem->goal[block->members[i]])
            return 0;
    return 1;
}

/* The last cycle is sorted with the blank at the first ear's entry, so the tiles are placed as the
 * goal would have them with its blank slid there. The walk back along the tree undoes that. */
static void begin_filling(sl_construction *route, const sl_block *block) {
    sl_find_ears(&route->ears, &route->mover, &route->problem->blocks, route->block);
    route->wanted[block->top] = SL_ROOT;
    for (int i = 0; i < block->size; i++)
        route->wanted[block->members[i]] = block->members[i];
    sl_slide_down(&route->problem->area, route->wanted, block->top, route->ears.list[0].entry);
    route->push.pushed = 0;
    route->phase = SL_NEXT_TILE;
}

static void begin_block(sl_construction *route) {
    const sl_problem *problem = route->problem;
    const sl_block *block = &problem->blocks.list[route->block];
    if (is_solved(problem, block)) {
        route->block++;
        return;
    }
    sl_walk_tree(&route->mover, block->top);
    if (!block->is_ring) {
        begin_filling(route, block);
        return;
    }
    route->turns = block->turns;
    route->phase = SL_TURNING;
}

static void end_block(sl_construction *route) {
    route->block++;
    route->phase = SL_NEXT_BLOCK;
}

static void turn_ring(sl_construction *route) {
    const sl_block *ring = &route->problem->blocks.list[route->block];
    int sense = route->turns > 0 ? 1 : -1;
    sl_turn_ring(&route->mover, ring->members, ring->size, sense);
    route->turns -= sense;
    if (route->turns == 0)
        end_block(route);
}

static int is_filled(const sl_construction *route, const sl_ear *ear) {
    for (int i = 0; i < ear->length; i++)
        if (route->mover.tile_at[ear->spots[i]] != route->wanted[ear->spots[i]])
            return 0;
    return 1;
}

/* Picks the next tile for the last open ear. The one for its far end goes first. */
static void begin_tile(sl_construction *route) {
    const sl_ear *ear = &route->ears.list[route->ears.count - 1];
    int pushed = route->push.pushed;
    if (pushed == 0)
        sl_close_ear(&route->mover, ear);
    route->mover.work -= 1 + ear->length / 8;
    if (!is_filled(route, ear)) {
        route->push = (sl_ear_push){.tile = route->wanted[ear->spots[ear->length - 1 - pushed]],
                                    .pushed = pushed};
        route->phase = SL_PUSHING;
        return;
    }
    route->push.pushed = 0;
    if (--route->ears.count == 0) {
        sl_start_theta(&route->theta, &route->mover, &route->ears, route->wanted);
        route->phase = SL_SORTING;
    }
}

static void push_tile(sl_construction *route) {
    if (!sl_advance_push(&route->push, &route->mover, &route->ears.list[route->ears.count - 1]))
        return;
    route->push.pushed++;
    route->phase = SL_NEXT_TILE;
}

static void sort_cycle(sl_construction *route) {
    if (!sl_advance_theta(&route->theta, &route->mover))
        return;
    for (int i = 0; i < route->ears.cycle_length; i++)
        route->mover.is_open[route->ears.spots[i]] = 0;
    end_block(route);
}

static void advance(sl_construction *route) {
    if (route->phase == SL_PUSHING) {
        push_tile(route);
    } else if (route->phase == SL_NEXT_TILE) {
        begin_tile(route);
    } else if (route->phase == SL_TURNING) {
        turn_ring(route);
    } else if (route->phase == SL_SORTING) {
        sort_cycle(route);
    } else if (route->phase == SL_AT_START) {
        sl_start_mover(&route->mover, route->problem);
        route->phase = SL_NEXT_BLOCK;
    } else if (route->block < route->problem->blocks.count) {
        begin_block(route);
    } else {
        sl_walk_tree(&route->mover, SL_ROOT);
        route->phase = SL_ROUTED;
    }
}

/* A move, or a spot that a search visits, takes about a quarter of a unit. */
sl_status sl_step_construction(sl_construction *route, int64_t *work) {
    route->mover.work = 4 * *work;
    while (route->phase != SL_ROUTED && route->mover.work > 0 &&
           route->mover.pending <= SL_MOST_PENDING)
        advance(route);
    *work = route->mover.work / 4;
    return route->phase == SL_ROUTED ? SL_DONE : SL_WORKING;
}

size_t sl_settled_moves(const sl_construction *route) {
    size_t pending = route->mover.pending;
    if (route->phase == SL_ROUTED)
        return pending;
    return pending > WAITING_MOVES ? pending - WAITING_MOVES : 0;
}

void sl_drop_settled_moves(sl_construction *route) {
    size_t settled = sl_settled_moves(route);
    route->mover.pending -= settled;
    memmove(route->mover.moves, route->mover.moves + settled, route->mover.pending);
}
