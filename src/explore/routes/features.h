/* What a beam's score is made of. Each tile has a home, and a board's score is a weighted sum,
 * which is lower the nearer the board is to its goal. Unlike a heuristic it is no bound. It has
 * three parts.
 *
 *  - Each tile counts by its distance from home, round the walls, and by where that home lies.
 *  - Each pair of spots that are near each other (beside, diagonal, or two apart in a line) counts
 *    by the two spots' classes. A tile's class is how many straight steps, up to two, bring it
 *    nearer home: so many down or up, and so many right or left. So this part knows which tiles are
 *    in each other's way. Pairs that a turn or a reflection makes alike share their weight.
 *  - The wrong spot that is farthest from the goal's blank counts by that depth, and by the blank's
 *    distance from it. So the board is finished from the outside in. When only a few tiles are
 *    needed, the blank's distance from the nearest one that is not home counts too.
 *
 * src/tools/train learns the weights. All are whole numbers, so routes are the same everywhere. */
#ifndef SL_FEATURES_H
#define SL_FEATURES_H

#include <stdint.h>

#include "core/moves.h"

#pragma GCC visibility push(hidden)

#define SL_FEATURE_ONE 16 /* features are in sixteenths */
#define SL_WEIGHT_ONE 256

/* A tile is at distance d from home. Its features are all zero once it is there. */
enum {
    SL_AWAY,       /* 1 */
    SL_DISTANCE,   /* d */
    SL_STEEP,      /* half of d to the power 1.5 */
    SL_IN_LINE,    /* 1 if it is in its home's row or column */
    SL_SLANT,      /* the smaller of its offsets in rows and in columns */
    SL_LONG_SLANT, /* a quarter of that times d */
    SL_OUTER,      /* d times its home's depth, from -1 at the goal's blank to 1 farthest from it */
    SL_HOME_WALLS, /* the walls and edges beside its home */
    SL_CORNER_HOME, /* 1 if there are two or more */
    SL_WALLED_HOME, /* half of d for each of them */
    SL_WALLED_SPOT, /* a quarter of d for each that is beside the tile */
    SL_BLANK_AWAY,  /* for the blank alone: d */
    SL_TILE_FEATURES,
    SL_FAR_DEPTH = SL_TILE_FEATURES,
    SL_FAR_WALK,
    SL_FETCH,
    SL_FEATURES
};

/* Those have one set of weights for a whole goal, and another for a part of one. The pairs' follow.
 */
enum { SL_WHOLE_WEIGHTS = 0, SL_PART_WEIGHTS = SL_FEATURES, SL_FIRST_PAIR = 2 * SL_FEATURES };
#define SL_WEIGHTS (SL_FIRST_PAIR + 678)

#define SL_MOST_STEPS 2

enum {
    SL_STEP_CLASSES = (2 * SL_MOST_STEPS + 1) * (2 * SL_MOST_STEPS + 1),
    SL_BLANK_CLASS = SL_STEP_CLASSES,
    SL_WALL_CLASS,  /* a fixed tile, or beyond the edge */
    SL_SPARE_CLASS, /* a tile that is not needed anywhere, or not yet */
    SL_CLASSES
};

typedef struct {
    int down, across;
} sl_offset;

/* The ways to a near spot. The first four are where each move takes the blank, and way ^ 1 is the
 * way back. */
#define SL_WAYS 12
extern const sl_offset sl_ways[SL_WAYS];

extern const int16_t sl_learned_weights[SL_WEIGHTS];

static inline int sl_class_of_steps(sl_offset steps) {
    return (steps.down + SL_MOST_STEPS) * (2 * SL_MOST_STEPS + 1) + steps.across + SL_MOST_STEPS;
}

/* Which weight a pair has: [the one spot's class][the way to the other][the other's class]. */
typedef uint16_t sl_pair_numbers[SL_CLASSES][SL_WAYS][SL_CLASSES];

void sl_number_pairs(sl_pair_numbers numbers);

#pragma GCC visibility pop

#endif
