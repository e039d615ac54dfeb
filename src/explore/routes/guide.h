/* What steers a beam: a score for each board, lower when it is nearer the goal. Unlike a heuristic
 * it is no bound, so it can count a far tile for more than its distance.
 *
 * A guide to the whole goal adds up each tile's distance to the power 1.5, and a cost for each
 * linear conflict: two tiles that lie in their home line in the wrong order. Equal tiles take their
 * cheapest matching to their homes, from a table for their colour, where that is small enough.
 *
 * A guide to a few target spots counts the distance of their tiles four times, to the power 1.25;
 * each step of another tile once; and each step from the blank to the nearest of their tiles that
 * is not home once. Boards count as the same when those tiles and the blank agree, or a beam would
 * never leave a plateau. */
#ifndef SL_GUIDE_H
#define SL_GUIDE_H

#include "explore/bits.h"
#include "explore/reachability/problem.h"

#pragma GCC visibility push(hidden)

#define SL_MATCHED_SPOTS 32 /* in a larger area, equal tiles are each given one home */
#define SL_MOST_MATCHED 8   /* the equal tiles in one table */

/* A piece is a tile with a home of its own, or all the tiles of a colour that has a table. Piece 0
 * is the blank. The targets' pieces come next. */
typedef struct {
    uint16_t *costs; /* by spot, or by the rank of a set of spots; NULL to go by rows and columns */
    uint32_t key;    /* for a board's hash; 0 if it does not count */
    sl_colour colour;
    sl_spot home; /* SL_NOWHERE if it has a table, or no home */
    int16_t set;  /* which of a board's sets is its own, or -1 */
} sl_piece;

typedef struct {
    uint8_t row, col;
    sl_colour needed; /* for the beam to end; or SL_ANY_COLOUR */
    uint32_t key;
} sl_guide_spot;

typedef struct {
    const sl_problem *problem;
    const uint8_t *is_target; /* by spot; NULL for the whole goal */
    int targets, sets, piece_count;
    sl_piece *pieces;
    sl_guide_spot *places; /* by spot */
    uint16_t *start;       /* by spot: the piece there */
    uint16_t *tables, *tiles_of, *distance, *smaller[2];
    sl_spot *queue;
    size_t table_entries;
    uint32_t choose[SL_MOST_MATCHED + 1][SL_MATCHED_SPOTS + 1];
} sl_guide;

/* `tiles_of` counts the start's tiles by colour, and is needed only until the guide is prepared. */
void sl_lay_out_guide(sl_guide *guide, sl_arena *arena, const sl_problem *problem,
                      const uint8_t *is_target, uint16_t *tiles_of);
void sl_prepare_guide(sl_guide *guide);

static inline int sl_grid_steps(const sl_guide *guide, int from, int to) {
    int down = guide->places[from].row - guide->places[to].row;
    int across = guide->places[from].col - guide->places[to].col;
    return (down < 0 ? -down : down) + (across < 0 ? -across : across);
}

/* The weights were chosen on random boards. A tile one step from home costs 16 in a guide to the
 * whole goal, and 32 as a target's. */
#define SL_STEP_COST 8 /* of one step of a tile that is no target's, and of the blank */
#define SL_CONFLICT_COST 52

/* What a piece that has no table costs in a spot. */
static inline int sl_piece_cost(const sl_guide *guide, const sl_piece *piece, int spot) {
    if (piece->costs)
        return piece->costs[spot];
    return piece->home == SL_NOWHERE ? 0 : SL_STEP_COST * sl_grid_steps(guide, spot, piece->home);
}

/* A set's place among all sets of its size. */
static inline uint32_t sl_set_rank(const sl_guide *guide, uint32_t spots) {
    uint32_t rank = 0;
    for (int k = 1; spots; spots &= spots - 1, k++)
        rank += guide->choose[k][sl_lowest(spots)];
    return rank;
}

#pragma GCC visibility pop

#endif
