#include "explore/routes/mover.h"

#include <string.h>

static void lay_out_bfs(sl_bfs *bfs, sl_arena *arena, int size) {
    bfs->round = 0;
    SL_CARVE(arena, bfs->marks, size);
    SL_CARVE(arena, bfs->distance, size);
    SL_CARVE(arena, bfs->towards, size);
    SL_CARVE(arena, bfs->queue, size);
}

void sl_lay_out_mover(sl_mover *mover, sl_arena *arena, const sl_area *area) {
    mover->area = area;
    mover->pending = 0;
    SL_CARVE(arena, mover->moves, SL_MOST_PENDING + 8 * area->size);
    SL_CARVE(arena, mover->tile_at, area->size);
    SL_CARVE(arena, mover->spot_of, area->size);
    SL_CARVE(arena, mover->is_open, area->size);
    lay_out_bfs(&mover->for_tile, arena, area->size);
    lay_out_bfs(&mover->for_blank, arena, area->size);
}

/* A move that reverses the last one cancels it. */
static void write_step(sl_mover *mover, sl_spot from, sl_spot to) {
    sl_move move = sl_move_to(mover->area, from, to);
    SL_ASSERT(mover->pending < SL_MOST_PENDING + 8 * (size_t)mover->area->size);
    mover->work--;
    if (mover->pending > 0 && mover->moves[mover->pending - 1] == SL_MOVE_LETTERS[SL_REVERSE(move)])
        mover->pending--;
    else
        mover->moves[mover->pending++] = SL_MOVE_LETTERS[move];
}

void sl_start_mover(sl_mover *mover, const sl_problem *problem) {
    size_t size = (size_t)mover->area->size;
    memset(mover->is_open, 0, size);
    memset(mover->for_tile.marks, 0, size * sizeof *mover->for_tile.marks);
    memset(mover->for_blank.marks, 0, size * sizeof *mover->for_blank.marks);
    for (size_t spot = 0; spot < size; spot++) {
        mover->tile_at[spot] = spot == SL_ROOT ? SL_ROOT : problem->home[spot];
        mover->spot_of[mover->tile_at[spot]] = (sl_spot)spot;
    }
    for (sl_spot spot = problem->blank; spot != SL_ROOT; spot = mover->area->parent[spot])
        write_step(mover, spot, mover->area->parent[spot]);
    mover->blank = SL_ROOT;
}

void sl_move_blank(sl_mover *mover, sl_spot to) {
    sl_spot tile = mover->tile_at[to];
    write_step(mover, mover->blank, to);
    mover->tile_at[mover->blank] = tile;
    mover->spot_of[tile] = mover->blank;
    mover->tile_at[to] = SL_ROOT;
    mover->blank = to;
}

void sl_walk_tree(sl_mover *mover, sl_spot to) {
    const sl_area *area = mover->area;
    sl_spot *way_down = mover->for_blank.queue;
    int steps = 0;
    while (mover->blank != to) {
        if (area->depth[mover->blank] >= area->depth[to]) {
            sl_move_blank(mover, area->parent[mover->blank]);
        } else {
            way_down[steps++] = to;
            to = area->parent[to];
        }
    }
    while (steps > 0)
        sl_move_blank(mover, way_down[--steps]);
}

void sl_turn_ring(sl_mover *mover, const sl_spot *members, int size, int sense) {
    sl_spot start = mover->blank;
    for (int i = 0; i < size; i++)
        sl_move_blank(mover, members[sense > 0 ? i : size - 1 - i]);
    sl_move_blank(mover, start);
}

void sl_begin_bfs(sl_bfs *bfs) {
    bfs->round++;
    bfs->queued = 0;
}

/* Searches from the sources over the open spots, until it has reached one of them. */
static void search_until(sl_mover *mover, sl_bfs *bfs, sl_spot until, sl_spot avoid) {
    sl_bfs own = *bfs; /* a copy that no store can change, so that it stays in registers */
    sl_spot(*neighbours)[SL_DIRECTIONS] = mover->area->next;
    const uint8_t *is_open = mover->is_open;
    for (int i = 0; i < own.queued && !sl_is_reached(&own, until); i++)
        for (int move = 0; move < SL_DIRECTIONS; move++) {
            sl_spot next = neighbours[own.queue[i]][move];
            if (next != SL_NOWHERE && !sl_is_reached(&own, next) && is_open[next] && next != avoid)
                sl_reach(&own, next, own.queue[i]);
        }
    bfs->queued = own.queued;
    mover->work -= own.queued;
}

static void walk_to_nearest_source(sl_mover *mover, sl_spot avoid) {
    search_until(mover, &mover->for_blank, mover->blank, avoid);
    SL_ASSERT(sl_is_reached(&mover->for_blank, mover->blank));
    while (mover->for_blank.towards[mover->blank] != SL_NOWHERE)
        sl_move_blank(mover, mover->for_blank.towards[mover->blank]);
}

void sl_walk(sl_mover *mover, sl_spot to, sl_spot avoid) {
    sl_begin_bfs(&mover->for_blank);
    sl_reach(&mover->for_blank, to, SL_NOWHERE);
    walk_to_nearest_source(mover, avoid);
}

void sl_begin_carrying(sl_mover *mover, sl_spot tile, sl_spot to) {
    mover->carried = tile;
    mover->carried_to = to;
    sl_begin_bfs(&mover->for_tile);
    sl_reach(&mover->for_tile, to, SL_NOWHERE);
    search_until(mover, &mover->for_tile, mover->spot_of[tile], SL_NOWHERE);
    SL_ASSERT(sl_is_reached(&mover->for_tile, mover->spot_of[tile]));
}

/* The blank goes to whichever of the tile's next spots is nearest. On an open board that makes the
 * tile zigzag, at three moves a step in place of five. */
int sl_carry_on(sl_mover *mover) {
    const sl_bfs *way = &mover->for_tile;
    sl_spot at = mover->spot_of[mover->carried];
    if (at == mover->carried_to)
        return 1;
    sl_begin_bfs(&mover->for_blank);
    for (int move = 0; move < SL_DIRECTIONS; move++) {
        sl_spot next = mover->area->next[at][move];
        if (next != SL_NOWHERE && sl_is_reached(way, next) &&
            way->distance[next] < way->distance[at])
            sl_reach(&mover->for_blank, next, SL_NOWHERE);
    }
    walk_to_nearest_source(mover, at);
    sl_move_blank(mover, at);
    return 0;
}
