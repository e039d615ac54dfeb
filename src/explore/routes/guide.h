/* The score of features.h, as tables for one problem.
 *
 * A tile is known by its home, which is a spot that has its colour in the problem's goal; the blank
 * is known as the root. Equal tiles trade homes as they move. A tile is spare if its home need not
 * be filled: a pattern leaves that open, or the beam has other targets. */
#ifndef SL_GUIDE_H
#define SL_GUIDE_H

#include "core/job.h"
#include "explore/reachability/problem.h"
#include "explore/routes/features.h"

#pragma GCC visibility push(hidden)

#define SL_MOST_RIVALS 7
#define SL_MOST_FETCHED 32 /* with more tiles needed, one is always near the blank */
#define SL_CLASS_ROOM 32   /* SL_CLASSES, rounded up for quick indexing */

/* What one tile is in one spot. */
typedef struct {
    int32_t cost;
    uint16_t steepness; /* SL_STEEP alone, by which equal tiles choose their homes */
    uint8_t distance, class;
} sl_standing;

/* What a tile of one class adds with a neighbour: [the way to that][its class]. */
typedef int16_t sl_pair_costs[SL_WAYS][SL_CLASS_ROOM];

typedef struct {
    sl_spot near[SL_WAYS]; /* the area's size stands for a wall */
    uint32_t key;          /* a board's hash is the sum over its spots of key * the tile's key */
    int32_t spare_cost;    /* of the walls round it, to a spare tile */
    sl_colour needed;      /* for the beam to end; or SL_ANY_COLOUR */
    uint16_t depth;
    uint8_t row, col;
    uint8_t moves; /* those that the blank can make here, as bits */
    uint8_t walls; /* how many it cannot */
} sl_guide_spot;

enum { SL_SPARE = -1 };

/* It holds no pointer, so that the same memory allows the same beam on every machine. */
typedef struct {
    int32_t standings; /* where the guide has its own, by spot; SL_SPARE for a spare tile */
    uint32_t key;      /* 0 if boards that differ only in its place count as the same */
    int16_t step_cost; /* of a spare tile, for each step that it is from home */
    sl_colour colour;
    uint16_t slot; /* where a position notes its spot; 0 if nothing asks */
    uint16_t rival_count;
    sl_spot rivals[SL_MOST_RIVALS]; /* homes of its colour that it may take instead */
} sl_guide_tile;

typedef struct {
    const sl_problem *problem;
    const int16_t *weights;
    const uint8_t *is_target; /* by spot; NULL if all that the problem wants is needed */
    int size, needed_count, has_rivals;
    int first_weight; /* SL_WHOLE_WEIGHTS or SL_PART_WEIGHTS */
    int fetched;      /* the needed tiles, if they are few; they have the first slots */
    int slots;
    int prepared; /* the tiles whose standings are filled, the blank first */
    sl_guide_spot *spots;
    sl_guide_tile *tiles;
    sl_spot *needed_homes; /* the root, and then the homes of the needed tiles */
    sl_standing *standings;
    sl_pair_costs *pair_costs; /* by class */
    sl_pair_numbers *pair_numbers;
    int32_t (*class_costs)[SL_CLASSES]; /* by spot: what a tile adds with the walls round it */
    uint16_t *distances;                /* scratch, like the next */
    sl_spot *queue;
} sl_guide;

void sl_lay_out_guide(sl_guide *guide, sl_arena *arena, const sl_problem *problem,
                      const int16_t *weights, const uint8_t *is_target);
sl_status sl_step_guide(sl_guide *guide, int64_t *work);

/* The rest is for a guide that is done. */

void sl_measure_tile(const sl_guide *guide, int home, int spot, int features[SL_TILE_FEATURES]);

static inline int sl_grid_steps(const sl_guide *guide, int from, int to) {
    int down = guide->spots[from].row - guide->spots[to].row;
    int across = guide->spots[from].col - guide->spots[to].col;
    return (down < 0 ? -down : down) + (across < 0 ? -across : across);
}

static inline sl_standing sl_standing_of(const sl_guide *guide, int home, int spot) {
    const sl_guide_tile *tile = &guide->tiles[home];
    int32_t way_home;
    if (tile->standings != SL_SPARE)
        return guide->standings[tile->standings + spot];
    way_home = tile->step_cost * sl_grid_steps(guide, spot, home);
    return (sl_standing){guide->spots[spot].spare_cost + way_home, 0, 0, SL_SPARE_CLASS};
}

/* Whether a tile, which is not the blank, is wrong in a spot. */
static inline int sl_is_wrong(const sl_guide *guide, int home, int spot) {
    sl_colour needed = guide->spots[spot].needed;
    return (needed != guide->tiles[home].colour) & (needed != SL_ANY_COLOUR);
}

#pragma GCC visibility pop

#endif
