/* Hopcroft and Tarjan's depth-first search, with parent links in place of recursion. */
#include "explore/reachability/blocks.h"

#include <string.h>

typedef struct {
    sl_blocks *blocks;
    uint16_t entered;
    int stacked, placed;
} search;

void sl_lay_out_blocks(sl_blocks *blocks, sl_arena *arena, int cells) {
    SL_CARVE(arena, blocks->list, cells);
    SL_CARVE(arena, blocks->block_of, cells);
    SL_CARVE(arena, blocks->members, cells);
    SL_CARVE(arena, blocks->stack, cells);
    SL_CARVE(arena, blocks->visits, cells);
}

static void enter(search *s, sl_spot spot, sl_spot parent) {
    s->entered++;
    s->blocks->visits[spot] = (sl_visit){s->entered, s->entered, parent, 0, 0};
    s->blocks->stack[s->stacked++] = spot;
}

/* The spots stacked since `first` are a block's members. Each edge of the block leads from one of
 * them to an earlier spot. */
static void close_block(search *s, sl_spot first) {
    sl_blocks *blocks = s->blocks;
    sl_spot *members = blocks->members + s->placed;
    int size = 0, edges = 0;
    do {
        sl_spot member = blocks->stack[--s->stacked];
        blocks->block_of[member] = (uint16_t)blocks->count;
        edges += blocks->visits[member].earlier_neighbours;
        members[size++] = member;
    } while (members[size - 1] != first);
    s->placed += size;
    blocks->list[blocks->count++] = (sl_block){
        members, (uint16_t)size, blocks->visits[first].parent, edges <= size + 1, 0, 0, 0};
}

/* Returns the spot to go on from. */
static sl_spot try_neighbour(search *s, sl_spot spot, sl_spot neighbour) {
    sl_visit *visits = s->blocks->visits;
    if (neighbour == SL_NOWHERE)
        return spot;
    if (visits[neighbour].order == 0) {
        enter(s, neighbour, spot);
        return neighbour;
    }
    if (visits[neighbour].order < visits[spot].order)
        visits[spot].earlier_neighbours++;
    if (visits[neighbour].order < visits[spot].low)
        visits[spot].low = visits[neighbour].order;
    return spot;
}

static sl_spot leave(search *s, sl_spot spot) {
    const sl_visit *visit = &s->blocks->visits[spot];
    sl_visit *parent = &s->blocks->visits[visit->parent];
    if (visit->low >= parent->order)
        close_block(s, spot);
    else if (visit->low < parent->low)
        parent->low = visit->low;
    return visit->parent;
}

void sl_find_blocks(sl_blocks *blocks, const sl_area *area) {
    search s = {blocks, 0, 0, 0};
    sl_spot spot = SL_ROOT;
    memset(blocks->visits, 0, (size_t)area->size * sizeof *blocks->visits);
    blocks->count = 0;
    blocks->block_of[SL_ROOT] = SL_NOWHERE;
    enter(&s, SL_ROOT, SL_NOWHERE);
    while (spot != SL_ROOT || blocks->visits[spot].moves_tried < SL_DIRECTIONS) {
        if (blocks->visits[spot].moves_tried < SL_DIRECTIONS)
            spot = try_neighbour(&s, spot, area->next[spot][blocks->visits[spot].moves_tried++]);
        else
            spot = leave(&s, spot);
    }
    SL_ASSERT(s.placed == area->size - 1); /* each spot but the root is in one block */
}
