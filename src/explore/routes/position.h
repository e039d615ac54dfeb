/* A board as a beam holds it, and what a move does to its score. This is the beam's inner loop. */
#ifndef SL_POSITION_H
#define SL_POSITION_H

#include "explore/bits.h"
#include "explore/routes/guide.h"

#pragma GCC visibility push(hidden)

/* The way to a position: its latest moves, two bits each, and where the earlier ones are kept. */
typedef struct {
    uint32_t moves, earlier;
} sl_trail;

/* The homes are followed by the spot of each tile that has a slot, and then by each spot's class.
 */
typedef struct {
    sl_trail trail;
    uint32_t hash;
    int32_t cost; /* the first two parts of its score */
    sl_spot blank;
    sl_spot far;     /* the last spot with a wrong tile, or else the root */
    uint16_t wrong;  /* how many tiles are */
    uint8_t moves;   /* as bits: those that slide a tile, and do not lead straight back */
    sl_spot homes[]; /* by spot */
} sl_position;

/* What a move would make of a position. */
typedef struct {
    uint32_t origin; /* its parent's number in the beam * 4 + its move */
    uint32_t hash;
    int32_t cost;
    sl_spot far;
    sl_spot home; /* of the tile that slid, which may have traded it */
} sl_child;

size_t sl_position_bytes(const sl_guide *guide);

/* The work of making one and its children, in sixteenths of a unit. */
int sl_position_work(const sl_guide *guide);

/* These three make the problem's start. The second lets a needed tile trade homes with any equal
 * one, and tells whether it did; it is repeated until none does. */
void sl_place_tiles(const sl_guide *guide, sl_position *start);
int sl_trade_homes(const sl_guide *guide, sl_position *start, int home);
void sl_finish_start(const sl_guide *guide, sl_position *start);

/* Its cost, added up afresh from its homes. */
int32_t sl_position_cost(const sl_guide *guide, const sl_position *position);

static inline sl_spot *sl_slots_of(const sl_guide *guide, const sl_position *position) {
    return (sl_spot *)position->homes + guide->size;
}

/* One more class follows the spots', for a wall. It is the blank's, whose pairs cost nothing. */
static inline uint8_t *sl_classes_of(const sl_guide *guide, const sl_position *position) {
    return (uint8_t *)(sl_slots_of(guide, position) + guide->slots);
}

static inline int sl_spot_of(const sl_guide *guide, const sl_position *position, int home) {
    return sl_slots_of(guide, position)[guide->tiles[home].slot];
}

static inline int sl_steepness(const sl_guide *guide, int home, int spot) {
    int32_t standings = guide->tiles[home].standings;
    return standings == SL_SPARE ? 0 : guide->standings[standings + spot].steepness;
}

/* How much is saved if the tile in a spot trades its home for a rival's. */
static inline int sl_trade_gain(const sl_guide *guide, const sl_position *position, int home,
                                int spot, int rival) {
    int rival_spot = sl_spot_of(guide, position, rival);
    return sl_steepness(guide, home, spot) + sl_steepness(guide, rival, rival_spot) -
           sl_steepness(guide, rival, spot) - sl_steepness(guide, home, rival_spot);
}

/* The best home for a tile that has come to this spot: its own, or a rival's. */
static inline int sl_best_home(const sl_guide *guide, const sl_position *position, int home,
                               int spot) {
    const sl_guide_tile *tile = &guide->tiles[home];
    int best = home, most = 0;
    for (int i = 0; i < tile->rival_count; i++) {
        int gain = sl_trade_gain(guide, position, home, spot, tile->rivals[i]);
        best = gain > most ? tile->rivals[i] : best;
        most = gain > most ? gain : most;
    }
    return best;
}

/* What a tile would cost in a spot, with its neighbours. */
static SL_ALWAYS_INLINE int32_t sl_cost_among(const sl_guide *guide, const uint8_t *classes,
                                              sl_standing standing, int spot) {
    const sl_spot *near = guide->spots[spot].near;
    int16_t(*pairs)[SL_CLASS_ROOM] = guide->pair_costs[standing.class];
    /* Written out, because a compiler leaves the loop rolled. */
    return standing.cost + pairs[0][classes[near[0]]] + pairs[1][classes[near[1]]] +
           pairs[2][classes[near[2]]] + pairs[3][classes[near[3]]] + pairs[4][classes[near[4]]] +
           pairs[5][classes[near[5]]] + pairs[6][classes[near[6]]] + pairs[7][classes[near[7]]] +
           pairs[8][classes[near[8]]] + pairs[9][classes[near[9]]] + pairs[10][classes[near[10]]] +
           pairs[11][classes[near[11]]];
}

/* The change in a child when the tile that slid takes a rival's home, and gives that its own. */
void sl_try_trade(const sl_guide *guide, sl_position *parent, int from, sl_child *child);

/* The last wrong spot, once the tile that was in it has slid away. */
int sl_next_far(const sl_guide *guide, const sl_position *parent);

/* Fills in all but the child's origin. */
static inline void sl_try_move(const sl_guide *guide, sl_position *parent, int move,
                               sl_child *child) {
    const uint8_t *classes = sl_classes_of(guide, parent);
    const sl_guide_tile *blank = &guide->tiles[SL_ROOT];
    const sl_standing *blank_standings = guide->standings; /* they come first */
    int to = parent->blank, from = guide->spots[to].near[move], home = parent->homes[from];
    sl_standing before = sl_standing_of(guide, home, from), after = sl_standing_of(guide, home, to);
    int with_itself = guide->pair_costs[after.class][move][before.class];
    int far = from == parent->far ? sl_next_far(guide, parent) : parent->far;
    child->cost = parent->cost + sl_cost_among(guide, classes, after, to) - with_itself -
                  sl_cost_among(guide, classes, before, from) + blank_standings[from].cost -
                  blank_standings[to].cost;
    child->hash = parent->hash + (guide->tiles[home].key - blank->key) *
                                     (guide->spots[to].key - guide->spots[from].key);
    child->far = (sl_spot)((to > far) & sl_is_wrong(guide, home, to) ? to : far);
    child->home = (sl_spot)sl_best_home(guide, parent, home, to);
    if (child->home != home)
        sl_try_trade(guide, parent, from, child);
}

/* The steps to the nearest needed tile that is not home, once the blank has gone on to this spot.
 */
static inline int sl_fetch_steps(const sl_guide *guide, const sl_position *position, int blank) {
    const sl_spot *spots = sl_slots_of(guide, position);
    int nearest = INT16_MAX;
    for (int slot = 1; slot <= guide->fetched; slot++) {
        int spot = spots[slot] == blank ? position->blank : spots[slot];
        int steps =
            spot == guide->needed_homes[slot] ? INT16_MAX : sl_grid_steps(guide, blank, spot);
        nearest = steps < nearest ? steps : nearest;
    }
    return nearest < INT16_MAX ? nearest : 0;
}

/* The third part of the score, of a position or of its child, whose blank and far spot these are.
 */
static inline int32_t sl_far_cost(const sl_guide *guide, const sl_position *position, int blank,
                                  int far) {
    const int16_t *weights = guide->weights + guide->first_weight;
    return weights[SL_FAR_DEPTH] * guide->spots[far].depth +
           weights[SL_FAR_WALK] * guide->standings[guide->tiles[far].standings + blank].distance +
           weights[SL_FETCH] * sl_fetch_steps(guide, position, blank);
}

static inline int32_t sl_score(const sl_guide *guide, const sl_position *position) {
    return position->cost + sl_far_cost(guide, position, position->blank, position->far);
}

static inline void sl_put_tile(const sl_guide *guide, sl_position *position, int home, int spot) {
    position->homes[spot] = (sl_spot)home;
    sl_slots_of(guide, position)[guide->tiles[home].slot] = (sl_spot)spot;
    sl_classes_of(guide, position)[spot] = sl_standing_of(guide, home, spot).class;
}

/* Turns a copy of the parent into the child. */
static inline void sl_make_move(const sl_guide *guide, const sl_position *parent,
                                const sl_child *child, sl_position *copy) {
    uint32_t move = child->origin % SL_DIRECTIONS;
    int to = parent->blank, from = guide->spots[to].near[move], home = parent->homes[from];
    if (child->home != home)
        sl_put_tile(guide, copy, home, sl_spot_of(guide, parent, child->home));
    sl_put_tile(guide, copy, child->home, to);
    copy->homes[from] = SL_ROOT;
    sl_classes_of(guide, copy)[from] = SL_BLANK_CLASS;
    copy->trail.moves = parent->trail.moves * SL_DIRECTIONS + move;
    copy->hash = child->hash;
    copy->cost = child->cost;
    copy->blank = (sl_spot)from;
    copy->moves = (uint8_t)(guide->spots[from].moves & ~(1 << SL_REVERSE(move)));
    copy->far = child->far;
    copy->wrong =
        (uint16_t)(parent->wrong + sl_is_wrong(guide, home, to) - sl_is_wrong(guide, home, from));
}

#pragma GCC visibility pop

#endif
