/* An area's biconnected blocks.
 *
 * A block's top is its spot nearest the root, and its members are the others; so each spot but the
 * root is a member of one block. Whenever the blank is at the root, every tile is among the same
 * members as the last time: tiles never pass from one block to another. */
#ifndef SL_BLOCKS_H
#define SL_BLOCKS_H

#include "explore/reachability/area.h"

#pragma GCC visibility push(hidden)

typedef struct {
    const sl_spot *members; /* those of a ring are in order round it */
    uint16_t size;
    sl_spot top;
    int is_ring; /* a simple cycle, or a bridge, which is a ring of one member */
    /* The problem fills in the rest. */
    int has_equal_tiles;
    int rotations; /* those of a ring that take its tiles to the goal */
    int turns;     /* the fewest: the times that the blank goes round, in the members' order or, if
                      negative, against it */
} sl_block;

typedef struct {
    uint16_t order, low; /* when it was entered; the earliest spot that its subtree touches */
    sl_spot parent;
    uint8_t moves_tried, earlier_neighbours;
} sl_visit;

typedef struct {
    int count;
    sl_block *list; /* a block comes before the one that holds its top */
    uint16_t *block_of;
    sl_spot *members, *stack;
    sl_visit *visits;
} sl_blocks;

void sl_lay_out_blocks(sl_blocks *blocks, sl_arena *arena, int cells);
void sl_find_blocks(sl_blocks *blocks, const sl_area *area);

#pragma GCC visibility pop

#endif
