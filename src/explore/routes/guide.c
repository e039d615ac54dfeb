#include "explore/routes/guide.h"

#include <stdlib.h>
#include <string.h>

#include "explore/bits.h"

/* What each step counts for a tile whose turn is still to come. A beam cannot learn this, since the
 * gain falls to a later one. It was chosen on random boards of 15x15 to 30x30. */
#define LATER_STEP_COST 200

enum { PAIRS_WORK = 1000, WORK_PER_SPOT = 1, STANDINGS_PER_UNIT = 2 };

static sl_colour needed_in(const sl_guide *guide, int spot) {
    if (guide->is_target && !guide->is_target[spot])
        return SL_ANY_COLOUR;
    return guide->problem->wanted[spot];
}

void sl_lay_out_guide(sl_guide *guide, sl_arena *arena, const sl_problem *problem,
                      const int16_t *weights, const uint8_t *is_target) {
    int size = problem->area.size;
    *guide =
        (sl_guide){.problem = problem, .weights = weights, .is_target = is_target, .size = size};
    for (int home = SL_ROOT + 1; home < size; home++)
        if (needed_in(guide, home) != SL_ANY_COLOUR)
            guide->needed_count++;
    if (guide->needed_count < size - 1) {
        guide->first_weight = SL_PART_WEIGHTS;
        guide->fetched = guide->needed_count <= SL_MOST_FETCHED ? guide->needed_count : 0;
    }
    guide->has_rivals = problem->colours < size - 1;
    guide->slots = guide->has_rivals ? size : 1 + guide->fetched;
    SL_CARVE(arena, guide->spots, size);
    SL_CARVE(arena, guide->tiles, size);
    SL_CARVE(arena, guide->needed_homes, 1 + guide->needed_count);
    SL_CARVE(arena, guide->standings, (1 + guide->needed_count) * size);
    SL_CARVE(arena, guide->pair_costs, SL_CLASSES);
    SL_CARVE(arena, guide->pair_numbers, 1);
    SL_CARVE(arena, guide->class_costs, size);
    SL_CARVE(arena, guide->distances, size + 1);
    SL_CARVE(arena, guide->queue, size);
}

static int pair_weight(const sl_guide *guide, int one, int way, int other) {
    return guide->weights[(*guide->pair_numbers)[one][way][other]];
}

/* Each tile is first charged as if every neighbour that is no wall were the blank, which depends on
 * its class and spot alone. A pair then costs only the difference, and that is nothing where one of
 * the two is the blank. So a move looks up half as many pairs. */
static void fill_pair_costs(sl_guide *guide) {
    for (int one = 0; one < SL_CLASSES; one++)
        for (int way = 0; way < SL_WAYS; way++)
            for (int other = 0; other < SL_CLASSES; other++)
                guide->pair_costs[one][way][other] =
                    (int16_t)(pair_weight(guide, one, way, other) -
                              pair_weight(guide, one, way, SL_BLANK_CLASS) -
                              pair_weight(guide, SL_BLANK_CLASS, way, other) +
                              pair_weight(guide, SL_BLANK_CLASS, way, SL_BLANK_CLASS));
}

static void fill_class_costs(sl_guide *guide, int spot, const int32_t *open_costs) {
    int32_t *costs = memcpy(guide->class_costs[spot], open_costs, SL_CLASSES * sizeof *costs);
    for (int way = 0; way < SL_WAYS; way++) {
        if (guide->spots[spot].near[way] != guide->size)
            continue;
        for (int one = 0; one < SL_CLASSES; one++)
            costs[one] += pair_weight(guide, one, way, SL_WALL_CLASS) -
                          pair_weight(guide, one, way, SL_BLANK_CLASS);
    }
    guide->spots[spot].spare_cost = costs[SL_SPARE_CLASS];
}

static sl_spot spot_at(const sl_guide *guide, int row, int col) {
    const sl_problem *problem = guide->problem;
    int rows = problem->board->rows, cols = problem->board->cols;
    if (row < 0 || row >= rows || col < 0 || col >= cols ||
        problem->area.spot[row * cols + col] == SL_NOWHERE)
        return (sl_spot)guide->size;
    return problem->area.spot[row * cols + col];
}

static void describe_spot(sl_guide *guide, int number) {
    const sl_area *area = &guide->problem->area;
    int cols = guide->problem->board->cols;
    sl_guide_spot *spot = &guide->spots[number];
    *spot = (sl_guide_spot){.key = (uint32_t)sl_mix((uint64_t)number + 1),
                            .needed = needed_in(guide, number),
                            .depth = area->depth[number],
                            .row = (uint8_t)(area->cell[number] / cols),
                            .col = (uint8_t)(area->cell[number] % cols)};
    for (int way = 0; way < SL_WAYS; way++)
        spot->near[way] =
            spot_at(guide, spot->row + sl_ways[way].down, spot->col + sl_ways[way].across);
    for (int move = 0; move < SL_DIRECTIONS; move++) {
        if (area->next[number][move] == SL_NOWHERE)
            spot->walls++;
        else
            spot->moves |= (uint8_t)(1 << move);
    }
}

static uint32_t key_of(sl_colour colour) {
    return (uint32_t)sl_mix((uint64_t)(colour + 1) << 16) | 1;
}

static void add_rival(const sl_guide *guide, int home, sl_spot other) {
    sl_guide_tile *tile = &guide->tiles[home];
    if (other != home && guide->problem->goal[other] == tile->colour &&
        tile->rival_count < SL_MOST_RIVALS)
        tile->rivals[tile->rival_count++] = other;
}

/* Where a spare tile lies matters if it may be needed yet. But a beam to a few targets would never
 * leave a plateau, if each way to shuffle the other tiles made a new board. */
static void describe_spare_tile(sl_guide *guide, int home, int *slots) {
    sl_guide_tile *tile = &guide->tiles[home];
    *tile = (sl_guide_tile){.standings = SL_SPARE, .colour = guide->problem->goal[home]};
    if (guide->problem->wanted[home] != SL_ANY_COLOUR)
        tile->step_cost = LATER_STEP_COST;
    if (!guide->has_rivals)
        return;
    tile->slot = (uint16_t)(*slots)++;
    for (int i = 1; i <= guide->needed_count; i++)
        add_rival(guide, home, guide->needed_homes[i]);
    if (tile->rival_count > 0 && !guide->is_target)
        tile->key = key_of(tile->colour);
}

static void describe_tiles(sl_guide *guide) {
    int count = 0;
    for (int home = 0; home < guide->size; home++) {
        sl_colour colour = guide->problem->goal[home];
        if (home != SL_ROOT && guide->spots[home].needed == SL_ANY_COLOUR)
            continue;
        guide->tiles[home] = (sl_guide_tile){.standings = count * guide->size,
                                             .key = key_of(colour),
                                             .colour = colour,
                                             .slot = (uint16_t)(count < guide->slots ? count : 0)};
        guide->needed_homes[count++] = (sl_spot)home;
    }
    for (int home = SL_ROOT + 1; home < guide->size; home++)
        if (guide->spots[home].needed == SL_ANY_COLOUR)
            describe_spare_tile(guide, home, &count);
}

/* Leaves the spots in the queue, nearest first. A wall stays farther than any of them. */
static void measure_distances(sl_guide *guide, int home) {
    const sl_area *area = &guide->problem->area;
    uint16_t *distances = guide->distances;
    int queued = 1;
    memset(distances, 0xFF, (size_t)(guide->size + 1) * sizeof *distances);
    distances[home] = 0;
    guide->queue[0] = (sl_spot)home;
    for (int i = 0; i < queued; i++)
        for (int move = 0; move < SL_DIRECTIONS; move++) {
            sl_spot next = area->next[guide->queue[i]][move];
            if (next != SL_NOWHERE && distances[next] == UINT16_MAX) {
                distances[next] = (uint16_t)(distances[guide->queue[i]] + 1);
                guide->queue[queued++] = next;
            }
        }
}

static int steps_nearer(const sl_guide *guide, int spot, int way) {
    int steps = 0;
    while (steps < SL_MOST_STEPS &&
           guide->distances[guide->spots[spot].near[way]] < guide->distances[spot]) {
        spot = guide->spots[spot].near[way];
        steps++;
    }
    return steps;
}

/* Both ways along a line can lead home, round the two sides of a wall. */
static int steps_along(const sl_guide *guide, int spot, int way) {
    int forward = steps_nearer(guide, spot, way), back = steps_nearer(guide, spot, way ^ 1);
    return forward >= back ? forward : -back;
}

static int square_root(int number) {
    int root = 0;
    for (int bit = 1 << 10; bit > 0; bit /= 2)
        root += (root + bit) * (root + bit) <= number ? bit : 0;
    return root;
}

void sl_measure_tile(const sl_guide *guide, int home, int spot, int features[SL_TILE_FEATURES]) {
    const sl_guide_spot *own = &guide->spots[home], *here = &guide->spots[spot];
    int down = abs(own->row - here->row), across = abs(own->col - here->col);
    int deepest = guide->spots[guide->size - 1].depth;
    int distance = sl_standing_of(guide, home, spot).distance, d = SL_FEATURE_ONE * distance;
    int slant = down < across ? down : across;
    memset(features, 0, SL_TILE_FEATURES * sizeof *features);
    if (distance == 0 || own->needed == SL_ANY_COLOUR)
        return;
    if (home == SL_ROOT) {
        features[SL_BLANK_AWAY] = d;
        return;
    }
    features[SL_AWAY] = SL_FEATURE_ONE;
    features[SL_DISTANCE] = d;
    features[SL_STEEP] = d * square_root(distance * 128 * 128) / 256;
    features[SL_IN_LINE] = slant == 0 ? SL_FEATURE_ONE : 0;
    features[SL_SLANT] = SL_FEATURE_ONE * slant;
    features[SL_LONG_SLANT] = d * slant / 4;
    features[SL_OUTER] = d * (2 * own->depth - deepest) / deepest;
    features[SL_HOME_WALLS] = SL_FEATURE_ONE * own->walls;
    features[SL_CORNER_HOME] = own->walls >= 2 ? SL_FEATURE_ONE : 0;
    features[SL_WALLED_HOME] = d * own->walls / 2;
    features[SL_WALLED_SPOT] = d * here->walls / 4;
}

static void fill_standing(sl_guide *guide, int home, int spot) {
    sl_standing *standing = &guide->standings[guide->tiles[home].standings + spot];
    sl_offset steps = {steps_along(guide, spot, SL_UP), steps_along(guide, spot, SL_LEFT)};
    int features[SL_TILE_FEATURES];
    int32_t sum = 0;
    standing->distance =
        guide->distances[spot] < UINT8_MAX ? (uint8_t)guide->distances[spot] : UINT8_MAX;
    standing->class = (uint8_t)(home == SL_ROOT ? SL_BLANK_CLASS : sl_class_of_steps(steps));
    sl_measure_tile(guide, home, spot, features);
    for (int i = 0; i < SL_TILE_FEATURES; i++)
        sum += guide->weights[guide->first_weight + i] * features[i];
    standing->steepness = (uint16_t)features[SL_STEEP];
    standing->cost = sum / SL_FEATURE_ONE + guide->class_costs[spot][standing->class];
}

static void describe_problem(sl_guide *guide) {
    int32_t open_costs[SL_CLASSES] = {0}; /* of each class, far from any wall */
    sl_number_pairs(*guide->pair_numbers);
    fill_pair_costs(guide);
    for (int one = 0; one < SL_CLASSES; one++)
        for (int way = 0; way < SL_WAYS; way++)
            open_costs[one] += pair_weight(guide, one, way, SL_BLANK_CLASS);
    for (int spot = 0; spot < guide->size; spot++) {
        describe_spot(guide, spot);
        fill_class_costs(guide, spot, open_costs);
    }
    describe_tiles(guide);
}

sl_status sl_step_guide(sl_guide *guide, int64_t *work) {
    if (guide->prepared == 0) {
        describe_problem(guide);
        *work -= PAIRS_WORK + WORK_PER_SPOT * guide->size;
    }
    do {
        int home = guide->needed_homes[guide->prepared++];
        measure_distances(guide, home);
        for (int i = 0; i < guide->size; i++) {
            fill_standing(guide, home, guide->queue[i]);
            add_rival(guide, home, guide->queue[i]);
        }
        *work -= 1 + guide->size / STANDINGS_PER_UNIT;
    } while (guide->prepared <= guide->needed_count && *work > 0);
    return guide->prepared > guide->needed_count ? SL_DONE : SL_WORKING;
}
