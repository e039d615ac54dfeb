/* Splits the colours into groups. Tiles with neighbouring homes hinder each other most, so compact
 * groups give the best bounds. */
#include <stdlib.h>

#include "explore/shortest/heuristic.h"
#include "explore/shortest/tiles.h"

enum {
    SUBDIVISIONS = 16, /* of a cell, for the centre of several homes */
    BLANK_PULL = 2     /* in tiles: enough to draw all its neighbours before any of theirs */
};

typedef struct {
    int tiles;
    int row, col; /* the centre of its homes */
    int is_open;  /* it has homes, and no group yet */
    int distance; /* summed over the colours of the group in hand */
} candidate;

static candidate survey(const sl_problem *problem, int colour) {
    candidate found = {sl_count_tiles(problem, colour), 0, 0, 0, 0};
    int homes = 0, cols = problem->board->cols;
    for (int spot = 0; spot < problem->area.size; spot++)
        if (problem->wanted[spot] == colour) {
            found.row += SUBDIVISIONS * (problem->area.cell[spot] / cols);
            found.col += SUBDIVISIONS * (problem->area.cell[spot] % cols);
            homes++;
        }
    if (homes > 0) {
        found.is_open = 1;
        found.row /= homes;
        found.col /= homes;
    }
    return found;
}

static int has_room(const sl_orders *orders, int tiles, int size, uint32_t group_bytes) {
    uint64_t count = sl_orders_with(orders, tiles), all = (uint64_t)orders->tiles + (uint64_t)tiles;
    return count <= SL_MOST_ORDERS &&
           sl_binomial(size, (int)all) * (count + (uint64_t)size) + count * all * all <=
               group_bytes;
}

static int distance_between(const candidate *a, const candidate *b) {
    return abs(a->row - b->row) + abs(a->col - b->col);
}

/* The colour nearest the group, of those that fit; on a tie, the one farthest from the root. */
static int best_candidate(const sl_problem *problem, const candidate *candidates,
                          const sl_orders *orders, uint32_t group_bytes) {
    int best = 0;
    for (int colour = problem->colours; colour >= 1; colour--)
        if (candidates[colour].is_open &&
            (!best || candidates[colour].distance < candidates[best].distance) &&
            has_room(orders, candidates[colour].tiles, problem->area.size, group_bytes))
            best = colour;
    return best;
}

static void draw_towards(candidate *candidates, int colours, int member) {
    for (int other = 1; other <= colours; other++)
        candidates[other].distance += distance_between(&candidates[other], &candidates[member]);
}

/* Tells whether it found any colour. If `by_blank` is not 0, the group has at most so many, and
 * grows round the blank's home. */
static int take_group(sl_pdb *pdb, const sl_problem *problem, candidate *candidates,
                      uint32_t group_bytes, int by_blank) {
    int colour;
    sl_clear_orders(&pdb->orders);
    for (int other = 1; other <= problem->colours; other++)
        candidates[other].distance = 0;
    for (int pull = 0; by_blank > 0 && pull < BLANK_PULL; pull++)
        draw_towards(candidates, problem->colours, SL_BLANK);
    while ((by_blank == 0 || pdb->orders.colours < by_blank) &&
           (colour = best_candidate(problem, candidates, &pdb->orders, group_bytes)) != 0) {
        pdb->colours[pdb->orders.colours] = (sl_colour)colour;
        sl_add_colour(&pdb->orders, candidates[colour].tiles);
        candidates[colour].is_open = 0;
        draw_towards(candidates, problem->colours, colour);
    }
    return pdb->orders.colours > 0;
}

static void take_groups(sl_partition *partition, const sl_problem *problem, candidate *candidates,
                        uint32_t group_bytes, int by_blank) {
    for (int colour = 0; colour <= problem->colours; colour++)
        candidates[colour] = survey(problem, colour);
    partition->count = 0;
    while (take_group(&partition->pdbs[partition->count], problem, candidates, group_bytes,
                      partition->count == 0 ? by_blank : 0))
        partition->count++;
}

/* How much farther from the rest of a group another colour would be than this member is. */
static int loss(const candidate *candidates, const sl_pdb *pdb, int member, int colour) {
    int sum = 0;
    for (int i = 0; i < pdb->orders.colours; i++) {
        const candidate *other = &candidates[pdb->colours[i]];
        if (i != member)
            sum += distance_between(other, &candidates[colour]) -
                   distance_between(other, &candidates[pdb->colours[member]]);
    }
    return sum;
}

/* Trades colours between two groups wherever that draws them together, and tells whether it did. */
static int trade(const candidate *candidates, sl_pdb *a, sl_pdb *b) {
    int traded = 0;
    for (int i = 0; i < a->orders.colours; i++)
        for (int j = 0; j < b->orders.colours; j++) {
            sl_colour given = a->colours[i], taken = b->colours[j];
            if (candidates[given].tiles == candidates[taken].tiles &&
                loss(candidates, a, i, taken) + loss(candidates, b, j, given) < 0) {
                a->colours[i] = taken;
                b->colours[j] = given;
                traded = 1;
            }
        }
    return traded;
}

/* The later groups were made of what the earlier ones left, and so can straggle. */
static void tighten(sl_partition *partition, const candidate *candidates, int first) {
    for (int traded = 1; traded;) {
        traded = 0;
        for (int a = first; a < partition->count; a++)
            for (int b = first; b < a; b++)
                traded |= trade(candidates, &partition->pdbs[a], &partition->pdbs[b]);
    }
}

/* A group that surrounds the blank's home knows that one of its own tiles must move last, which is
 * worth a third of a 4x4's search. A first try tells how many colours the full groups leave for it.
 */
void sl_partition_colours(sl_partition *partition, const sl_problem *problem,
                          uint32_t group_bytes) {
    candidate candidates[SL_MOST_PLACES] = {{0}};
    int by_blank = 0;
    partition->count = 0;
    memset(&partition->places, 0, sizeof partition->places);
    if (problem->area.size > SL_MOST_PLACES || group_bytes == 0)
        return;
    sl_number_places(&partition->places, &problem->area);
    take_groups(partition, problem, candidates, group_bytes, 0);
    if (partition->count > 1 && !sl_blank_is_free(problem)) {
        by_blank = partition->pdbs[partition->count - 1].orders.colours;
        take_groups(partition, problem, candidates, group_bytes, by_blank);
    }
    tighten(partition, candidates, by_blank > 0);
}
