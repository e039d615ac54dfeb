/* Moves the blank, and single tiles, about the open part of an area, and writes the moves down. */
#ifndef SL_MOVER_H
#define SL_MOVER_H

#include "explore/reachability/problem.h"

#pragma GCC visibility push(hidden)

/* Where the letters go. It may leave by a long jump, after which the mover is of no more use. */
typedef struct {
    void (*write)(void *context, const char *moves, size_t count);
    void *context;
} sl_sink;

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
    int64_t work; /* counts down */
    int64_t room; /* the moves that may still be written; negative once too many were */
    sl_sink sink;
    size_t pending; /* the latest moves wait here, in case the next ones cancel them */
    char buffer[4096];
} sl_mover;

void sl_lay_out_mover(sl_mover *mover, sl_arena *arena, const sl_area *area);

/* Puts the blank at the root, with the moves that take it there. */
void sl_start_mover(sl_mover *mover, const sl_problem *problem);
void sl_flush_moves(sl_mover *mover);

void sl_begin_bfs(sl_bfs *bfs);
void sl_reach(sl_bfs *bfs, sl_spot spot, sl_spot towards);

static inline int sl_is_reached(const sl_bfs *bfs, sl_spot spot) {
    return bfs->marks[spot] == bfs->round;
}

/* Moves the blank to a neighbouring spot. */
void sl_move_blank(sl_mover *mover, sl_spot to);

/* Moves the blank along the tree, so that going back along it undoes all that this disturbs. */
void sl_walk_tree(sl_mover *mover, sl_spot to);

/* Takes the blank round a cycle this many times: through the members in order, or in reverse if the
 * number is negative, and back to where it is. A forward turn moves each tile one member back. */
void sl_turn_ring(sl_mover *mover, const sl_spot *members, int size, int turns);

/* These two keep to the open spots, which are biconnected, so there is always a way round one spot.
 */
void sl_walk(sl_mover *mover, sl_spot to, sl_spot avoid);
void sl_carry(sl_mover *mover, sl_spot tile, sl_spot to);

#pragma GCC visibility pop

#endif
