/* One round of iterative deepening: a depth-first search of every path that the tables allow to
 * reach the goal within a bound. If none does, the shortest route is longer. */
#ifndef SL_IDA_H
#define SL_IDA_H

#include "explore/shortest/estimate.h"

#pragma GCC visibility push(hidden)

typedef struct {
    sl_spot blank;
    uint8_t untried; /* a bit for each move */
    uint8_t move;    /* the one that led here */
    sl_change undo[2];
    uint64_t hash;
} sl_ply;

typedef struct {
    uint32_t depth; /* plus one; 0 is an empty slot */
    uint32_t check; /* more of the hash */
} sl_memo_slot;

typedef struct {
    const sl_problem *problem;
    const sl_heuristic *heuristic;
    int bound, depth;
    int least_excess;         /* the smallest total seen above the bound */
    sl_estimate estimates[2]; /* of the board, and of its mirror image */
    sl_colour *colours;
    sl_ply *path;
    uint8_t *legal_moves; /* by spot, as bits */
    /* Boards already searched, stored whole so that a clash of hashes cannot lose a route. */
    uint32_t memo_slots, memo_cleared;
    sl_memo_slot *memo;
    sl_colour *memo_boards;
} sl_ida;

typedef enum { SL_SEARCHING, SL_FOUND, SL_EXHAUSTED } sl_outcome;

/* The tables' bound for the start, or `proven` if that is more, raised to a route's parity. */
int sl_lower_bound(const sl_problem *problem, const sl_heuristic *heuristic, int proven);

void sl_lay_out_ida(sl_ida *ida, sl_arena *arena, const sl_problem *problem,
                    const sl_heuristic *heuristic, int bound, size_t memo_bytes);
void sl_start_ida(sl_ida *ida);

/* Looks at about *work more boards, and subtracts those. When it has found the goal, the moves are
 * in path 1 to `depth`. */
sl_outcome sl_step_ida(sl_ida *ida, int64_t *work);

#pragma GCC visibility pop

#endif
