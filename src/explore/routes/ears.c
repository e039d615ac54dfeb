#include "explore/routes/ears.h"

typedef struct {
    sl_ears *ears;
    sl_mover *mover;
    const sl_blocks *blocks;
    int block, spot_count;
} finder;

void sl_lay_out_ears(sl_ears *ears, sl_arena *arena, int size) {
    SL_CARVE(arena, ears->spots, size);
    SL_CARVE(arena, ears->list, size);
}

/* The neighbour that a move leads to, if that is in the block. */
static sl_spot neighbour(const finder *f, sl_spot spot, int move) {
    sl_spot next = f->mover->area->next[spot][move];
    int inside = next != SL_NOWHERE &&
                 (f->blocks->block_of[next] == f->block || next == f->blocks->list[f->block].top);
    return inside ? next : SL_NOWHERE;
}

/* Two ways from the source meet at `far`: the search's own, and one through `other`. */
static void record_cycle(sl_ears *ears, const sl_bfs *bfs, sl_spot far, sl_spot other) {
    int half = bfs->distance[far];
    ears->cycle_length = 2 * half;
    for (int i = half; i >= 0; i--, far = bfs->towards[far])
        ears->spots[i] = far;
    for (int i = half + 1; i < 2 * half; i++, other = bfs->towards[other])
        ears->spots[i] = other;
}

/* Records a shorter closed way through the source, if there is one. It may not be a simple cycle,
 * but then a shorter one still will be found from another source. */
static void find_cycle_from(const finder *f, sl_spot source) {
    sl_bfs *bfs = &f->mover->for_tile;
    sl_begin_bfs(bfs);
    sl_reach(bfs, source, SL_NOWHERE);
    for (int i = 0; i < bfs->queued; i++) {
        sl_spot spot = bfs->queue[i];
        if (2 * (bfs->distance[spot] + 1) >= f->ears->cycle_length)
            return;
        for (int move = 0; move < SL_DIRECTIONS; move++) {
            sl_spot next = neighbour(f, spot, move);
            if (next != SL_NOWHERE && !sl_is_reached(bfs, next)) {
                sl_reach(bfs, next, spot);
            } else if (next != SL_NOWHERE && bfs->distance[next] > bfs->distance[spot]) {
                record_cycle(f->ears, bfs, next, spot);
                return;
            }
        }
    }
}

static int is_junction(const finder *f, sl_spot spot) {
    int ways = 0;
    for (int move = 0; move < SL_DIRECTIONS; move++)
        ways += neighbour(f, spot, move) != SL_NOWHERE;
    return ways > 2;
}

/* Every cycle has a junction. The top is tried first, because the blank starts and ends there. */
static void find_shortest_cycle(finder *f) {
    const sl_block *block = &f->blocks->list[f->block];
    f->ears->cycle_length = block->size + 2;
    find_cycle_from(f, block->top);
    for (int i = block->size - 1; i >= 0 && f->ears->cycle_length > 4; i--)
        if (is_junction(f, block->members[i]))
            find_cycle_from(f, block->members[i]);
    for (; f->spot_count < f->ears->cycle_length; f->spot_count++)
        f->mover->is_open[f->ears->spots[f->spot_count]] = 1;
}

static void record_ear(finder *f, sl_spot entry, sl_spot last, sl_spot exit) {
    const sl_bfs *bfs = &f->mover->for_tile;
    sl_spot *spots = f->ears->spots + f->spot_count;
    int length = bfs->distance[last] + 1;
    for (int i = length - 1; i >= 0; i--, last = bfs->towards[last]) {
        spots[i] = last;
        f->mover->is_open[last] = 1;
    }
    f->spot_count += length;
    f->ears->list[f->ears->count++] = (sl_ear){entry, exit, length, spots};
}

/* Adds the shortest ear that leaves `entry` through `first`. */
static void find_ear(finder *f, sl_spot entry, sl_spot first) {
    sl_bfs *bfs = &f->mover->for_tile;
    sl_begin_bfs(bfs);
    sl_reach(bfs, first, SL_NOWHERE);
    for (int i = 0; i < bfs->queued; i++)
        for (int move = 0; move < SL_DIRECTIONS; move++) {
            sl_spot next = neighbour(f, bfs->queue[i], move);
            if (next == SL_NOWHERE || next == entry || sl_is_reached(bfs, next))
                continue;
            if (f->mover->is_open[next]) {
                record_ear(f, entry, bfs->queue[i], next);
                return;
            }
            sl_reach(bfs, next, bfs->queue[i]);
        }
}

/* Ears grow from the oldest spots first, so that what is open stays compact. */
void sl_find_ears(sl_ears *ears, sl_mover *mover, const sl_blocks *blocks, int block) {
    finder f = {ears, mover, blocks, block, 0};
    ears->count = 0;
    find_shortest_cycle(&f);
    for (int i = 0; i < f.spot_count; i++)
        for (int move = 0; move < SL_DIRECTIONS; move++) {
            sl_spot next = neighbour(&f, ears->spots[i], move);
            if (next != SL_NOWHERE && !mover->is_open[next])
                find_ear(&f, ears->spots[i], next);
        }
    SL_ASSERT(f.spot_count == blocks->list[block].size + 1 && ears->count > 0);
}

void sl_close_ear(sl_mover *mover, const sl_ear *ear) {
    for (int i = ear->length - 1; i >= 0; i--) {
        mover->is_open[ear->spots[i]] = 0;
        if (mover->blank == ear->spots[i])
            sl_move_blank(mover, i > 0 ? ear->spots[i - 1] : ear->entry);
    }
}

void sl_run_through(sl_mover *mover, const sl_ear *ear) {
    int from_entry = mover->blank == ear->entry;
    SL_ASSERT(from_entry || mover->blank == ear->exit);
    for (int i = 0; i < ear->length; i++)
        sl_move_blank(mover, ear->spots[from_entry ? i : ear->length - 1 - i]);
    sl_move_blank(mover, from_entry ? ear->exit : ear->entry);
}

static void begin_bringing(sl_ear_push *push, sl_mover *mover, const sl_ear *ear) {
    sl_begin_carrying(mover, push->tile, ear->entry);
    push->phase = SL_BRINGING;
}

/* The tile may lie in the ear itself, ahead of those pushed in. The ear is then pushed on until it
 * drops out; and with the tile set aside, pulled back as far. */
static void push_out(sl_ear_push *push, sl_mover *mover, const sl_ear *ear) {
    if (!mover->is_open[mover->spot_of[push->tile]]) {
        sl_walk(mover, ear->exit, SL_NOWHERE);
        sl_run_through(mover, ear);
        push->overrun++;
    } else if (push->pushed == 0 || push->overrun == 0) {
        begin_bringing(push, mover, ear);
    } else {
        for (int move = 0; move < SL_DIRECTIONS; move++) {
            sl_spot next = mover->area->next[ear->exit][move];
            if (next != SL_NOWHERE && next != ear->entry && mover->is_open[next])
                push->aside = next;
        }
        sl_begin_carrying(mover, push->tile, push->aside);
        push->phase = SL_SETTING_ASIDE;
    }
}

int sl_advance_push(sl_ear_push *push, sl_mover *mover, const sl_ear *ear) {
    if (push->phase == SL_PUSHING_OUT) {
        push_out(push, mover, ear);
    } else if (push->phase == SL_SETTING_ASIDE) {
        if (sl_carry_on(mover))
            push->phase = SL_PULLING_BACK;
    } else if (push->phase == SL_PULLING_BACK) {
        sl_walk(mover, ear->entry, push->aside);
        sl_run_through(mover, ear);
        if (--push->overrun == 0)
            begin_bringing(push, mover, ear);
    } else if (sl_carry_on(mover)) {
        sl_walk(mover, ear->exit, ear->entry);
        sl_run_through(mover, ear);
        return 1;
    }
    return 0;
}
