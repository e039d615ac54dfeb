/* A beam search: at each depth, only the boards with the best scores are kept. It finds a short
 * route quickly, or else stalls. Either way it notes a near miss, which insertions may finish. */
#ifndef SL_BEAM_H
#define SL_BEAM_H

#include "explore/routes/position.h"

#pragma GCC visibility push(hidden)

#define SL_RANKS 1024

typedef struct {
    const sl_problem *problem;
    const int16_t *weights;
    const uint8_t *is_target; /* as for a guide */
    uint32_t width;
    int most_depth; /* it fails rather than go deeper */
} sl_beam_task;

typedef enum {
    SL_BEAM_PREPARING,
    SL_BEAM_MATCHING,
    SL_BEAM_CLEARING,
    SL_BEAM_KEEPING
} sl_beam_phase;

/* The way to a board that the beam has held. */
typedef struct {
    int depth;
    sl_trail trail;
} sl_path;

/* The positions at one depth, and their children. A child's rank is its score, counted coarsely
 * from a base that lies well below the best of the depth before. */
typedef struct {
    char *positions;
    sl_child *children;
    uint16_t *ranks;
    uint32_t count, child_count;
    int32_t base;
    uint32_t by_rank[SL_RANKS];
} sl_generation;

typedef struct {
    sl_guide guide;
    uint32_t width;
    int most_depth, depth;
    sl_status status;
    sl_beam_phase phase;
    uint32_t cursor;
    int has_traded;

    size_t stride;                /* a position's bytes */
    sl_generation generations[2]; /* by depth % 2 */
    int least_rank, end_rank;     /* of the children that are being kept */

    uint32_t *seen, seen_mask; /* recent boards' hashes; a clash loses a board, and does no harm */
    sl_trail *history;         /* the positions' trails, each time that those are full */

    int32_t least_cost;
    int least_cost_depth;
    sl_path route, near_miss;
    int near_miss_length; /* the moves that it is likely to have once it is finished */
} sl_beam;

void sl_lay_out_beam(sl_beam *beam, sl_arena *arena, const sl_beam_task *task);
sl_status sl_step_beam(sl_beam *beam, int64_t *work);

/* The positions at the present depth. */
static inline sl_generation *sl_parents(sl_beam *beam) {
    return &beam->generations[beam->depth % 2];
}

static inline sl_position *sl_position_in(const sl_beam *beam, const sl_generation *generation,
                                          uint32_t number) {
    return (sl_position *)(generation->positions + number * beam->stride);
}

/* Writes the path's `depth` letters. */
void sl_write_path(const sl_beam *beam, sl_path path, char *moves);

#pragma GCC visibility pop

#endif
