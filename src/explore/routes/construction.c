#include "explore/routes/construction.h"

void sl_lay_out_construction(sl_construction *route, sl_arena *arena, const sl_problem *problem,
                             int64_t most_moves) {
    route->problem = problem;
    route->phase = SL_AT_START;
    route->block = 0;
    route->mover.room = most_moves;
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
    route->pushed = 0;
    route->phase = SL_FILLING;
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
    sl_turn_ring(&route->mover, block->members, block->size, block->turns);
    route->block++;
}

static int is_filled(const sl_construction *route, const sl_ear *ear) {
    for (int i = 0; i < ear->length; i++)
        if (route->mover.tile_at[ear->spots[i]] != route->wanted[ear->spots[i]])
            return 0;
    return 1;
}

/* Pushes one tile into the last open ear. The one for its far end goes first. */
static void fill_ear(sl_construction *route) {
    const sl_ear *ear = &route->ears.list[route->ears.count - 1];
    if (route->pushed == 0)
        sl_close_ear(&route->mover, ear);
    if (!is_filled(route, ear)) {
        sl_push_tile(&route->mover, ear, route->wanted[ear->spots[ear->length - 1 - route->pushed]],
                     route->pushed);
        route->pushed++;
        return;
    }
    route->pushed = 0;
    if (--route->ears.count == 0) {
        sl_start_theta(&route->theta, &route->mover, &route->ears, route->wanted);
        route->phase = SL_SORTING;
    }
}

static void sort_cycle(sl_construction *route) {
    if (!sl_advance_theta(&route->theta, &route->mover))
        return;
    for (int i = 0; i < route->ears.cycle_length; i++)
        route->mover.is_open[route->ears.spots[i]] = 0;
    route->block++;
    route->phase = SL_NEXT_BLOCK;
}

static void advance(sl_construction *route) {
    if (route->phase == SL_AT_START) {
        sl_start_mover(&route->mover, route->problem);
        route->phase = SL_NEXT_BLOCK;
    } else if (route->phase == SL_FILLING) {
        fill_ear(route);
    } else if (route->phase == SL_SORTING) {
        sort_cycle(route);
    } else if (route->block < route->problem->blocks.count) {
        begin_block(route);
    } else {
        sl_walk_tree(&route->mover, SL_ROOT);
        sl_flush_moves(&route->mover);
        route->phase = SL_ROUTED;
    }
}

int sl_step_construction(sl_construction *route, int64_t work, sl_sink sink) {
    route->mover.sink = sink;
    route->mover.work = work;
    while (route->phase != SL_ROUTED && route->mover.work > 0 && route->mover.room >= 0)
        advance(route);
    return route->mover.room < 0 ? -1 : route->phase == SL_ROUTED;
}
