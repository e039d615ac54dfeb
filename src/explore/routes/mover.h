/* Moves the blank, and single tiles, about the open part of an area, and writes the moves down. */
#ifndef SL_MOVER_H
#define SL_MOVER_H

#include "explore/reachability/problem.h"

#pragma GCC visibility push(hidden)

/* A breadth-first search. Its marks are those of the present round, so it is never cleared. */
typedef struct {
    uint64_t round, *marks;
    int queued;
    uint16_t *distance;
    sl_spot *towards; /* one step nearer a source */
    sl_spot *queue;
} sl_bfs;

/* A tile is known by its home: the spot that it has in the goal. */
typedef struct {
    const sl_area *area;
    sl_spot blank;
    sl_spot *tile_at, *spot_of;
    uint8_t *is_open;
    sl_bfs for_tile, for_blank;
    sl_spot carried, carried_to;
    int64_t work;   /* counts down */
    size_t pending; /* the moves that have not been taken away */
    char *moves;
} sl_mover;

/* No function here makes more moves than a few times the area's size. There is room for one of
 * them while `pending` is at most this. */
#define SL_MOST_PENDING 65536

void sl_lay_out_mover(sl_mover *mover, sl_arena *arena, const sl_area *area);

/* Puts the blank at the root, with the moves that take it there. */
void sl_start_mover(sl_mover *mover, const sl_problem *problem);

void sl_begin_bfs(sl_bfs *bfs);

static inline void sl_reach(sl_bfs *bfs, sl_spot spot, sl_spot towards) {
    SL_ASSERT(bfs->marks[spot] != bfs->round);
    bfs->marks[spot] = bfs->round;
    bfs->towards[spot] = towards;
    bfs->distance[spot] = (uint16_t)(towards == SL_NOWHERE ? 0 : bfs->distance[towards] + 1);
    bfs->queue[bfs->queued++] = spot;
}

static inline int sl_is_reached(const sl_bfs *bfs, sl_spot spot) {
    return bfs->marks[spot] == bfs->round;
}

/* Moves the blank to a neighbouring spot. */
void sl_move_blank(sl_mover *mover, sl_spot to);

/* Moves the blank along the tree, so that going back along it undoes all that this disturbs. */
void sl_walk_tree(sl_mover *mover, sl_spot to);

/* Takes the blank once round a cycle, back to where it is: through the members in order, or in
 * reverse if `sense` is negative. A forward turn moves each tile one member back. */
void sl_turn_ring(sl_mover *mover, const sl_spot *members, int size, int sense);

/* These keep to the open spots, which are biconnected, so there is always a way round one spot.
 */
void sl_walk(sl_mover *mover, sl_spot to, sl_spot avoid);
void sl_begin_carrying(sl_mover *mover, sl_spot tile, sl_spot to);

/* Moves that tile one spot on, unless it has arrived, which it tells. */
int sl_carry_on(sl_mover *mover);

#pragma GCC visibility pop

#endif
