/* One round of IDA*: a depth-first search of every path that the heuristic allows to reach the goal
 * within a bound. If none does, the shortest route is longer.
 *
 * A round can also work from both ends. Call a board's priority, seen from one end,
 *
 *     2 * (moves from that end) + (estimate to the other end) - (estimate back to that end),
 *
 * as BAE* does (Sadhukhan, 2013). Both estimates are consistent, so it never falls along a path. A
 * first pass goes back from the goal, and so can mark every board whose priority is within some
 * `reach`. The second is IDA* from the start, which knows the most moves that a board may be from
 * the goal. If even that many would put the board within reach and it has no mark, it is on no
 * route. A false mark costs only a little search, so the marks need only a few bits each. */
#ifndef SL_IDA_H
#define SL_IDA_H

#include "core/job.h"
#include "explore/shortest/estimate.h"
#include "explore/shortest/filter.h"
#include "explore/shortest/transpositions.h"

#pragma GCC visibility push(hidden)

typedef struct {
    const sl_heuristic *heuristic;
    int bound;
    size_t transposition_bytes;
    const sl_heuristic *reverse; /* NULL, unless the round works from both ends */
    int reach;
    size_t filter_bytes;
} sl_round;

/* A board on the path, or one that waits its turn. Of each pair, the first is for the board and the
 * second for its mirror image; but from both ends, the second estimate is the one back. */
typedef struct {
    sl_entry entries[2]; /* those that its move changes; once it is on the path, the old ones */
    int estimates[2];
    uint64_t hash;
    sl_spot blank, old_blank;
    uint8_t pdbs[2];
    uint8_t move, state;
} sl_node;

typedef struct {
    const sl_problem *problem;
    sl_round round;
    sl_status status;
    int is_marking;                     /* in the pass back from the goal */
    const sl_heuristic *ahead, *behind; /* as this pass sees them */
    int depth;
    int next_bound;       /* the least that a route can need, if this round fails */
    int64_t pass_work[2]; /* by is_marking */
    sl_node *stack, *top;
    sl_colour *colours;
    sl_entry entries[2][SL_LOOSE + 1];
    uint8_t *legal_moves; /* by spot, as bits */
    uint16_t *walk;       /* by spot: the moves that the blank still needs */
    uint64_t *weights;    /* by spot: a board's hash is the sum of colour * weight */
    sl_transpositions transpositions;
    sl_filter filter;
    size_t dirty_slot_words, dirty_filter_words; /* still to be cleared */
} sl_ida;

void sl_lay_out_ida(sl_ida *ida, sl_arena *arena, const sl_problem *problem, const sl_round *round);
void sl_start_ida(sl_ida *ida);

/* It is done when it has a route, of `depth` moves, and fails when none is within the bound. */
sl_status sl_step_ida(sl_ida *ida, int64_t *work);
void sl_write_ida_moves(const sl_ida *ida, char *letters);

#pragma GCC visibility pop

#endif
