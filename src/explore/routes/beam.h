/* A beam search: at each depth, only the boards that the tables like best are kept. It finds a
 * short route quickly on a small board, or gives up. */
#ifndef SL_BEAM_H
#define SL_BEAM_H

#include "explore/shortest/estimate.h"

#pragma GCC visibility push(hidden)

typedef struct {
    uint64_t hash;
    uint32_t node; /* its place in the history */
    sl_spot blank;
    sl_colour colours[SL_PDB_SPOTS];
} sl_beam_board;

typedef struct {
    uint64_t hash;
    uint32_t parent; /* in the beam */
    uint16_t estimate, move;
} sl_beam_child;

typedef struct {
    const sl_problem *problem;
    const sl_heuristic *heuristic;
    uint32_t width, count, node_room, node_count;
    int depth;
    sl_beam_board *boards, *next_boards;
    sl_beam_child *children, *ranked;
    uint32_t *history; /* by node: its parent node * 4 + its move */
    uint32_t *seen;    /* part of each node's hash; a clash loses a board, which does no harm */
} sl_beam;

/* The beam keeps this many boards in all, spread over the depth that it expects to need. The area
 * has at most SL_PDB_SPOTS spots. */
void sl_lay_out_beam(sl_beam *beam, sl_arena *arena, const sl_problem *problem,
                     const sl_heuristic *heuristic, uint32_t nodes);
void sl_start_beam(sl_beam *beam);

/* Goes one deeper. Returns 1 at the goal, -1 on giving up, and otherwise 0. */
int sl_advance_beam(sl_beam *beam);

/* At the goal: writes `depth` letters. */
void sl_write_beam_moves(const sl_beam *beam, char *moves);

#pragma GCC visibility pop

#endif
