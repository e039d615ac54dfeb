#include "explore/routes/guide.h"

#include <string.h>

enum { LARGEST_TABLE = 60000 }; /* five equal tiles on a 5x5, filled in a few milliseconds */
enum { FARTHEST = 250 };        /* the steps that are told apart, so that a cost fits 16 bits */

static int is_target(const sl_guide *guide, int spot) {
    return guide->problem->wanted[spot] != SL_ANY_COLOUR &&
           (!guide->is_target || guide->is_target[spot]);
}

/* The entries of the colour's table, or 0 if it has none. */
static uint32_t table_size(const sl_guide *guide, int colour) {
    int size = guide->problem->area.size, tiles = guide->tiles_of[colour];
    if (guide->is_target || size > SL_MATCHED_SPOTS || tiles < 2 || tiles > SL_MOST_MATCHED ||
        2 * tiles > size)
        return 0;
    return guide->choose[tiles][size] <= LARGEST_TABLE ? guide->choose[tiles][size] : 0;
}

static void fill_choose(sl_guide *guide) {
    for (int n = 0; n <= SL_MATCHED_SPOTS; n++)
        for (int k = 0; k <= SL_MOST_MATCHED; k++)
            guide->choose[k][n] = k == 0   ? 1
                                  : n == 0 ? 0
                                           : guide->choose[k][n - 1] + guide->choose[k - 1][n - 1];
}

void sl_lay_out_guide(sl_guide *guide, sl_arena *arena, const sl_problem *problem,
                      const uint8_t *is_target_spot, uint16_t *tiles_of) {
    int size = problem->area.size;
    size_t largest = 0;
    *guide = (sl_guide){.problem = problem, .is_target = is_target_spot, .tiles_of = tiles_of};
    fill_choose(guide);
    memset(tiles_of, 0, (size_t)(problem->colours + 1) * sizeof *tiles_of);
    for (int spot = 0; spot < size; spot++) {
        int has_tile = is_target(guide, spot) && problem->wanted[spot] != SL_BLANK;
        tiles_of[problem->start[spot]]++;
        guide->table_entries += has_tile ? (size_t)size : 0;
        guide->targets += has_tile && is_target_spot;
    }
    for (int colour = 1; colour <= problem->colours; colour++) {
        largest = table_size(guide, colour) > largest ? table_size(guide, colour) : largest;
        guide->table_entries += table_size(guide, colour);
        guide->sets += table_size(guide, colour) > 0;
    }
    SL_CARVE(arena, guide->pieces, size);
    SL_CARVE(arena, guide->places, size);
    SL_CARVE(arena, guide->start, size);
    SL_CARVE(arena, guide->queue, size);
    SL_CARVE(arena, guide->distance, size);
    SL_CARVE(arena, guide->tables, guide->table_entries);
    SL_CARVE(arena, guide->smaller[0], largest);
    SL_CARVE(arena, guide->smaller[1], largest);
}

static void measure_distances(sl_guide *guide, int home) {
    const sl_area *area = &guide->problem->area;
    int queued = 1;
    memset(guide->distance, 0xFF, (size_t)area->size * sizeof *guide->distance);
    guide->distance[home] = 0;
    guide->queue[0] = (sl_spot)home;
    for (int i = 0; i < queued; i++)
        for (int move = 0; move < SL_DIRECTIONS; move++) {
            sl_spot next = area->next[guide->queue[i]][move];
            if (next != SL_NOWHERE && guide->distance[next] == UINT16_MAX) {
                guide->distance[next] = (uint16_t)(guide->distance[guide->queue[i]] + 1);
                guide->queue[queued++] = next;
            }
        }
}

/* Sixteen times the square root, rounded down. Whole numbers keep routes the same everywhere. */
static int root(int number) {
    int found = 0;
    for (int bit = 1 << 11; bit > 0; bit /= 2)
        found += (found + bit) * (found + bit) <= 256 * number ? bit : 0;
    return found;
}

/* Fills a row with what a tile costs in each spot, on its way to this home. */
static uint16_t *measure_costs(sl_guide *guide, int home) {
    int size = guide->problem->area.size, steps = -1, cost = 0;
    uint16_t *costs = guide->tables;
    guide->tables += size;
    measure_distances(guide, home);
    for (int i = 0; i < size; i++) { /* in order of distance */
        sl_spot spot = guide->queue[i];
        if (guide->distance[spot] > steps && steps < FARTHEST) {
            steps++;
            cost = guide->is_target ? steps * root(root(steps)) / 2 : steps * root(steps);
        }
        costs[spot] = (uint16_t)cost;
    }
    return costs;
}

/* The next larger number with as many bits set (Gosper), which is the set with the next rank. */
static uint32_t next_set(uint32_t set) {
    uint32_t carried = set + (set & (0U - set));
    return carried | ((set ^ carried) >> 2 >> sl_lowest(set));
}

/* From the cheapest matchings of one tile fewer, makes those that have one more home. With no
 * `costs`, that is a place for a spare tile, which may stay anywhere. */
static void add_home(const sl_guide *guide, int tiles, const uint16_t *costs, const uint16_t *fewer,
                     uint16_t *table) {
    uint32_t set = (1U << tiles) - 1;
    for (uint32_t rank = 0; rank < guide->choose[tiles][guide->problem->area.size];
         rank++, set = next_set(set)) {
        int least = UINT16_MAX;
        for (uint32_t left = set; left; left &= left - 1) {
            int spot = sl_lowest(left);
            int cost = (costs ? costs[spot] : 0) + fewer[sl_set_rank(guide, set ^ 1U << spot)];
            least = cost < least ? cost : least;
        }
        table[rank] = (uint16_t)least;
    }
}

static void add_matched_piece(sl_guide *guide, sl_colour colour, int set) {
    const sl_problem *problem = guide->problem;
    uint16_t *table = guide->tables;
    int tiles = guide->tiles_of[colour], home = 0, piece = guide->piece_count++;
    guide->tables += table_size(guide, colour);
    guide->smaller[0][0] = 0;
    for (int k = 1; k <= tiles; k++, home++) {
        while (home < problem->area.size && problem->wanted[home] != colour)
            home++;
        add_home(guide, k, home < problem->area.size ? measure_costs(guide, home) : NULL,
                 guide->smaller[(k - 1) % 2], k == tiles ? table : guide->smaller[k % 2]);
    }
    guide->pieces[piece] =
        (sl_piece){table, (uint32_t)sl_mix(colour) | 1, colour, SL_NOWHERE, (int16_t)set};
    for (int spot = 0; spot < problem->area.size; spot++)
        guide->start[spot] = problem->start[spot] == colour ? (uint16_t)piece : guide->start[spot];
}

/* The nearest tile of the home's colour that is not yet a piece. */
static int nearest_tile(const sl_guide *guide, int home) {
    const sl_problem *problem = guide->problem;
    int nearest = -1;
    for (int spot = 0; spot < problem->area.size; spot++)
        if (problem->start[spot] == problem->wanted[home] && !guide->start[spot] &&
            (nearest < 0 || sl_grid_steps(guide, spot, home) < sl_grid_steps(guide, nearest, home)))
            nearest = spot;
    return nearest;
}

static void add_piece(sl_guide *guide, int spot, int home) {
    sl_colour colour = guide->problem->start[spot];
    sl_piece piece = {NULL, 0, colour, (sl_spot)home, -1};
    if (home != SL_NOWHERE && is_target(guide, home)) {
        piece.costs = measure_costs(guide, home);
        piece.key = (uint32_t)sl_mix((uint64_t)guide->piece_count << 16) | 1;
    }
    guide->start[spot] = (uint16_t)guide->piece_count;
    guide->pieces[guide->piece_count++] = piece;
}

/* The homes farthest from the root choose first, as they are filled first. */
static void give_homes(sl_guide *guide, int to_targets) {
    const sl_problem *problem = guide->problem;
    for (int home = problem->area.size - 1; home >= 0; home--) {
        sl_colour colour = problem->wanted[home];
        if (colour != SL_ANY_COLOUR && colour != SL_BLANK && is_target(guide, home) == to_targets &&
            table_size(guide, colour) == 0)
            add_piece(guide, nearest_tile(guide, home), home);
    }
}

void sl_prepare_guide(sl_guide *guide) {
    const sl_problem *problem = guide->problem;
    int cols = problem->board->cols, set = 0;
    for (int spot = 0; spot < problem->area.size; spot++) {
        int cell = problem->area.cell[spot];
        sl_colour needed = is_target(guide, spot) ? problem->wanted[spot] : SL_ANY_COLOUR;
        guide->places[spot] = (sl_guide_spot){(uint8_t)(cell / cols), (uint8_t)(cell % cols),
                                              needed, (uint32_t)sl_mix((uint64_t)spot + 1)};
        guide->start[spot] = 0;
    }
    guide->pieces[guide->piece_count++] = (sl_piece){NULL, 0x9E3779B9U, SL_BLANK, SL_NOWHERE, -1};
    give_homes(guide, 1);
    give_homes(guide, 0);
    for (int colour = 1; colour <= problem->colours; colour++)
        if (table_size(guide, colour) > 0)
            add_matched_piece(guide, (sl_colour)colour, set++);
    for (int spot = 0; spot < problem->area.size; spot++)
        if (!guide->start[spot] && spot != problem->blank)
            add_piece(guide, spot, SL_NOWHERE);
}
