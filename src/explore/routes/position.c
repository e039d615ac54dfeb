#include "explore/routes/position.h"

#include <string.h>

size_t sl_position_bytes(const sl_guide *guide) {
    size_t spots = (size_t)guide->size + (size_t)guide->slots, classes = (size_t)guide->size + 1;
    return (offsetof(sl_position, homes) + spots * sizeof(sl_spot) + classes + 15) / 16 * 16;
}

int sl_position_work(const sl_guide *guide) {
    return 22 + (guide->has_rivals ? 10 : 0) + guide->fetched +
           (int)(sl_position_bytes(guide) / 100);
}

/* The problem has homes for the tiles as they lie once the blank is at the root. */
void sl_place_tiles(const sl_guide *guide, sl_position *start) {
    const sl_problem *problem = guide->problem;
    memset(start, 0, sl_position_bytes(guide));
    for (int spot = SL_ROOT + 1; spot < guide->size; spot++)
        start->homes[spot] = problem->home[spot];
    sl_slide_down(&problem->area, start->homes, SL_ROOT, problem->blank);
    for (int spot = 0; spot < guide->size; spot++)
        sl_put_tile(guide, start, start->homes[spot], spot);
    sl_classes_of(guide, start)[guide->size] = SL_BLANK_CLASS;
    start->blank = problem->blank;
    start->moves = guide->spots[problem->blank].moves;
}

int sl_trade_homes(const sl_guide *guide, sl_position *start, int home) {
    int traded = 0;
    for (int rival = SL_ROOT + 1; rival < guide->size; rival++) {
        int spot = sl_spot_of(guide, start, home);
        if (guide->tiles[rival].colour == guide->tiles[home].colour &&
            sl_trade_gain(guide, start, home, spot, rival) > 0) {
            sl_put_tile(guide, start, home, sl_spot_of(guide, start, rival));
            sl_put_tile(guide, start, rival, spot);
            traded = 1;
        }
    }
    return traded;
}

void sl_finish_start(const sl_guide *guide, sl_position *start) {
    start->cost = sl_position_cost(guide, start);
    for (int spot = 0; spot < guide->size; spot++) {
        start->hash += guide->spots[spot].key * guide->tiles[start->homes[spot]].key;
        if (spot != start->blank && sl_is_wrong(guide, start->homes[spot], spot)) {
            start->far = (sl_spot)spot;
            start->wrong++;
        }
    }
}

int32_t sl_position_cost(const sl_guide *guide, const sl_position *position) {
    int32_t cost = 0;
    for (int spot = 0; spot < guide->size; spot++) {
        sl_standing own = sl_standing_of(guide, position->homes[spot], spot);
        cost += own.cost;
        for (int way = 0; way < SL_WAYS; way += 2) { /* each pair from one end */
            int near = guide->spots[spot].near[way];
            if (near < guide->size)
                cost += guide->pair_costs[own.class][way]
                                         [sl_standing_of(guide, position->homes[near], near).class];
        }
    }
    return cost;
}

static int32_t change_in_cost(const sl_guide *guide, const uint8_t *classes, int spot, int old_home,
                              int new_home) {
    return sl_cost_among(guide, classes, sl_standing_of(guide, new_home, spot), spot) -
           sl_cost_among(guide, classes, sl_standing_of(guide, old_home, spot), spot);
}

/* The parent's classes are those of the child for a moment. */
void sl_try_trade(const sl_guide *guide, sl_position *parent, int from, sl_child *child) {
    uint8_t *classes = sl_classes_of(guide, parent), old_class = classes[from];
    int to = parent->blank, home = parent->homes[from], rival = child->home;
    int rival_spot = sl_spot_of(guide, parent, rival);
    classes[from] = SL_BLANK_CLASS;
    child->cost += change_in_cost(guide, classes, to, home, rival);
    classes[to] = sl_standing_of(guide, rival, to).class;
    child->cost += change_in_cost(guide, classes, rival_spot, rival, home);
    classes[to] = SL_BLANK_CLASS;
    classes[from] = old_class;
    child->hash += (guide->tiles[rival].key - guide->tiles[home].key) *
                   (guide->spots[to].key - guide->spots[rival_spot].key);
}

int sl_next_far(const sl_guide *guide, const sl_position *parent) {
    for (int spot = parent->far - 1; spot > SL_ROOT; spot--)
        if (spot != parent->blank && sl_is_wrong(guide, parent->homes[spot], spot))
            return spot;
    return SL_ROOT;
}
