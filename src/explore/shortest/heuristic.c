#include "explore/shortest/heuristic.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DISTANCES = 1 << 19 }; /* more than any letter board needs */

static uint32_t binomial(int n, int k) {
    uint64_t value = 1;
    k = k > n - k ? n - k : k;
    for (int i = 1; i <= k && value < UINT32_MAX; i++)
        value = value * (uint64_t)(n - k + i) / (uint64_t)i;
    return k < 0 ? 0 : value < UINT32_MAX ? (uint32_t)value : UINT32_MAX;
}

/* What dealing needs to know of a colour. Its centre is in sixteenths of a cell. */
typedef struct {
    int row, col, is_grouped;
    int distance; /* summed over the colours of the pattern in hand */
    uint32_t placements;
} candidate;

static void survey(sl_heuristic *heuristic, candidate *candidates) {
    const sl_problem *problem = heuristic->problem;
    for (int spot = 1; spot < problem->area.size; spot++) {
        sl_colour colour = problem->goal[spot];
        heuristic->memberships[colour].tiles++;
        candidates[colour].row += 16 * (problem->area.cell[spot] / problem->board->cols);
        candidates[colour].col += 16 * (problem->area.cell[spot] % problem->board->cols);
    }
    for (int colour = 1; colour <= problem->colours; colour++) {
        int tiles =
            heuristic->memberships[colour].tiles > 0 ? heuristic->memberships[colour].tiles : 1;
        candidates[colour].row /= tiles;
        candidates[colour].col /= tiles;
        candidates[colour].placements = binomial(problem->area.size, tiles);
    }
}

/* The colour nearest the pattern, of those that fit; on a tie, the one farthest from the blank. */
static int best_candidate(const candidate *candidates, int colours, uint32_t room) {
    int best = 0;
    for (int colour = colours; colour >= 1; colour--)
        if (!candidates[colour].is_grouped && candidates[colour].placements <= room &&
            (!best || candidates[colour].distance < candidates[best].distance))
            best = colour;
    return best;
}

/* Neighbouring tiles hinder each other most, so compact patterns give the best bounds. Returns how
 * many colours it dealt. */
static int take_group(sl_heuristic *heuristic, candidate *candidates, int first,
                      uint32_t most_entries) {
    int colours = heuristic->problem->colours, free_spots = heuristic->problem->area.size, colour;
    sl_pdb pdb = {NULL, 1, first, 0};
    int64_t placements = 1;
    for (int other = 1; other <= colours; other++)
        candidates[other].distance = 0;
    while ((colour = best_candidate(candidates, colours, most_entries / pdb.entries)) != 0) {
        sl_membership *member = &heuristic->memberships[colour];
        member->pdb = heuristic->pdb_count;
        member->stride = pdb.entries;
        pdb.entries *= candidates[colour].placements;
        heuristic->grouped[first + pdb.colours++] = (sl_colour)colour;
        candidates[colour].is_grouped = 1;
        placements *= binomial(free_spots, member->tiles);
        free_spots -= member->tiles;
        for (int other = 1; other <= colours; other++)
            candidates[other].distance += abs(candidates[other].row - candidates[colour].row) +
                                          abs(candidates[other].col - candidates[colour].col);
    }
    if (pdb.colours > 0)
        heuristic->pdbs[heuristic->pdb_count++] = pdb;
    heuristic->build_work +=
        2 * placements * (heuristic->problem->area.size - free_spots) + pdb.entries / 4;
    return pdb.colours;
}

static void partition(sl_heuristic *heuristic, uint32_t most_entries) {
    candidate candidates[SL_PDB_SPOTS] = {{0}};
    int grouped = 0, more;
    survey(heuristic, candidates);
    while ((more = take_group(heuristic, candidates, grouped, most_entries)) > 0)
        grouped += more;
}

void sl_lay_out_heuristic(sl_heuristic *heuristic, sl_arena *arena, const sl_problem *problem,
                          uint32_t most_entries) {
    int size = problem->area.size, distances = (problem->colours + 1) * size;
    memset(heuristic, 0, sizeof *heuristic);
    heuristic->problem = problem;
    if (size <= SL_PDB_SPOTS && most_entries > 0)
        partition(heuristic, most_entries);
    for (int i = 0; i < heuristic->pdb_count; i++)
        SL_CARVE(arena, heuristic->pdbs[i].costs, heuristic->pdbs[i].entries);
    SL_CARVE(arena, heuristic->choose, heuristic->pdb_count > 0 ? size : 0);
    SL_CARVE(arena, heuristic->queue, size);
    if (distances <= MOST_DISTANCES)
        SL_CARVE(arena, heuristic->distance, distances);
}

static void measure_distances(const sl_heuristic *heuristic, int colour) {
    const sl_area *area = &heuristic->problem->area;
    uint16_t *distance = heuristic->distance + colour * area->size;
    int queued = 0;
    for (int spot = 0; spot < area->size; spot++) {
        distance[spot] = heuristic->problem->goal[spot] == colour ? 0 : UINT16_MAX;
        if (distance[spot] == 0)
            heuristic->queue[queued++] = (sl_spot)spot;
    }
    for (int i = 0; i < queued; i++)
        for (int move = 0; move < SL_DIRECTIONS; move++) {
            sl_spot next = area->next[heuristic->queue[i]][move];
            if (next != SL_NOWHERE && distance[next] == UINT16_MAX) {
                distance[next] = (uint16_t)(distance[heuristic->queue[i]] + 1);
                heuristic->queue[queued++] = next;
            }
        }
}

void sl_prepare_heuristic(sl_heuristic *heuristic) {
    int size = heuristic->problem->area.size;
    for (int colour = 1; heuristic->distance && colour <= heuristic->problem->colours; colour++)
        measure_distances(heuristic, colour);
    if (heuristic->pdb_count == 0)
        return;
    for (int k = 0; k < size; k++)
        for (int n = 0; n <= size; n++)
            heuristic->choose[k][n] = binomial(n, k);
    for (const sl_pdb *pdb = heuristic->pdbs; pdb < heuristic->pdbs + heuristic->pdb_count; pdb++)
        for (int i = pdb->first; i < pdb->first + pdb->colours; i++)
            heuristic->memberships[heuristic->grouped[i]].costs = pdb->costs;
    sl_find_mirror(heuristic);
}

int sl_heuristic_fit(const sl_heuristic *heuristic, const sl_problem *problem) {
    const sl_problem *own = heuristic->problem;
    size_t size = (size_t)own->area.size;
    return own->area.size == problem->area.size &&
           memcmp(own->area.next, problem->area.next, size * sizeof *own->area.next) == 0 &&
           memcmp(own->goal, problem->goal, size * sizeof *own->goal) == 0;
}
