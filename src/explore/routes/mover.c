#include "explore/routes/mover.h"

#include <stdlib.h>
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
    SL_CARVE(arena, mover->tile_at, area->size);
    SL_CARVE(arena, mover->spot_of, area->size);
    SL_CARVE(arena, mover->is_open, area->size);
    lay_out_bfs(&mover->for_tile, arena, area->size);
    lay_out_bfs(&mover->for_blank, arena, area->size);
}

static void flush_oldest(sl_mover *mover, size_t count) {
    mover->room -= mover->room < 0 ? 0 : (int64_t)count;
    if (mover->room >= 0)
        mover->sink.write(mover->sink.context, mover->buffer, count);
    mover->pending -= count;
    memmove(mover->buffer, mover->buffer + count, mover->pending);
}

void sl_flush_moves(sl_mover *mover) {
    flush_oldest(mover, mover->pending);
}

static void write_step(sl_mover *mover, sl_spot from, sl_spot to) {
    sl_move move = sl_move_to(mover->area, from, to);
    mover->work--;
    if (mover->pending > 0 &&
        mover->buffer[mover->pending - 1] == SL_MOVE_LETTERS[SL_REVERSE(move)]) {
        mover->pending--;
        return;
    }
    if (mover->pending == sizeof mover->buffer)
        flush_oldest(mover, sizeof mover->buffer / 2);
    mover->buffer[mover->pending++] = SL_MOVE_LETTERS[move];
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

void sl_turn_ring(sl_mover *mover, const sl_spot *members, int size, int turns) {
    sl_spot start = mover->blank;
    for (int turn = 0; turn < abs(turns) && mover->room >= 0; turn++) {
        for (int i = 0; i < size; i++)
            sl_move_blank(mover, members[turns > 0 ? i : size - 1 - i]);
        sl_move_blank(mover, start);
    }
}

void sl_begin_bfs(sl_bfs *bfs) {
    bfs->round++;
    bfs->queued = 0;
}

void sl_reach(sl_bfs *bfs, sl_spot spot, sl_spot towards) {
    bfs->marks[spot] = bfs->round;
    bfs->towards[spot] = towards;
    bfs->distance[spot] = (uint16_t)(towards == SL_NOWHERE ? 0 : bfs->distance[towards] + 1);
    bfs->queue[bfs->queued++] = spot;
}

/* Searches from the sources over the open spots, until it has reached one of them. */
static void search_until(sl_mover *mover, sl_bfs *bfs, sl_spot until, sl_spot avoid) {
    for (int i = 0; i < bfs->queued && !sl_is_reached(bfs, until); i++)
        for (int move = 0; move < SL_DIRECTIONS; move++) {
            sl_spot next = mover->area->next[bfs->queue[i]][move];
            if (next != SL_NOWHERE && !sl_is_reached(bfs, next) && mover->is_open[next] &&
                next != avoid)
                sl_reach(bfs, next, bfs->queue[i]);
        }
    mover->work -= bfs->queued;
}

static void walk_to_nearest_source(sl_mover *mover, sl_spot avoid) {
    search_until(mover, &mover->for_blank, mover->blank, avoid);
    while (mover->for_blank.towards[mover->blank] != SL_NOWHERE)
        sl_move_blank(mover, mover->for_blank.towards[mover->blank]);
}

void sl_walk(sl_mover *mover, sl_spot to, sl_spot avoid) {
    sl_begin_bfs(&mover->for_blank);
    sl_reach(&mover->for_blank, to, SL_NOWHERE);
    walk_to_nearest_source(mover, avoid);
}

/* The blank goes to whichever of the tile's next spots is nearest. On an open board that makes the
 * tile zigzag, at three moves a step in place of five. */
void sl_carry(sl_mover *mover, sl_spot tile, sl_spot to) {
    sl_bfs *way = &mover->for_tile;
    sl_begin_bfs(way);
    sl_reach(way, to, SL_NOWHERE);
    search_until(mover, way, mover->spot_of[tile], SL_NOWHERE);
    while (mover->spot_of[tile] != to) {
        sl_spot at = mover->spot_of[tile];
        sl_begin_bfs(&mover->for_blank);
        for (int move = 0; move < SL_DIRECTIONS; move++) {
            sl_spot next = mover->area->next[at][move];
            if (next != SL_NOWHERE && sl_is_reached(way, next) &&
                way->distance[next] < way->distance[at])
                sl_reach(&mover->for_blank, next, SL_NOWHERE);
        }
        walk_to_nearest_source(mover, at);
        sl_move_blank(mover, at);
    }
}
