#include "explore/tables.h"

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
    int row, col, is_dealt;
    int distance; /* summed over the colours of the pattern in hand */
    uint32_t placements;
} candidate;

static void survey(sl_tables *tables, candidate *candidates) {
    const sl_problem *problem = tables->problem;
    for (int spot = 1; spot < problem->area.size; spot++) {
        sl_colour colour = problem->goal[spot];
        tables->roles[colour].tiles++;
        candidates[colour].row += 16 * (problem->area.cell[spot] / problem->board->cols);
        candidates[colour].col += 16 * (problem->area.cell[spot] % problem->board->cols);
    }
    for (int colour = 1; colour <= problem->colours; colour++) {
        int tiles = tables->roles[colour].tiles > 0 ? tables->roles[colour].tiles : 1;
        candidates[colour].row /= tiles;
        candidates[colour].col /= tiles;
        candidates[colour].placements = binomial(problem->area.size, tiles);
    }
}

/* The colour nearest the pattern, of those that fit; on a tie, the one farthest from the blank. */
static int best_candidate(const candidate *candidates, int colours, uint32_t room) {
    int best = 0;
    for (int colour = colours; colour >= 1; colour--)
        if (!candidates[colour].is_dealt && candidates[colour].placements <= room &&
            (!best || candidates[colour].distance < candidates[best].distance))
            best = colour;
    return best;
}

/* Neighbouring tiles hinder each other most, so compact patterns give the best bounds. Returns how
 * many colours it dealt. */
static int deal_pattern(sl_tables *tables, candidate *candidates, int first,
                        uint32_t most_entries) {
    int colours = tables->problem->colours, free_spots = tables->problem->area.size, colour;
    sl_pattern pattern = {NULL, 1, first, 0};
    int64_t placements = 1;
    for (int other = 1; other <= colours; other++)
        candidates[other].distance = 0;
    while ((colour = best_candidate(candidates, colours, most_entries / pattern.entries)) != 0) {
        sl_role *role = &tables->roles[colour];
        role->pattern = tables->pattern_count;
        role->stride = pattern.entries;
        pattern.entries *= candidates[colour].placements;
        tables->dealt[first + pattern.colours++] = (sl_colour)colour;
        candidates[colour].is_dealt = 1;
        placements *= binomial(free_spots, role->tiles);
        free_spots -= role->tiles;
        for (int other = 1; other <= colours; other++)
            candidates[other].distance += abs(candidates[other].row - candidates[colour].row) +
                                          abs(candidates[other].col - candidates[colour].col);
    }
    if (pattern.colours > 0)
        tables->patterns[tables->pattern_count++] = pattern;
    tables->build_work +=
        2 * placements * (tables->problem->area.size - free_spots) + pattern.entries / 4;
    return pattern.colours;
}

static void deal(sl_tables *tables, uint32_t most_entries) {
    candidate candidates[SL_PATTERN_SPOTS] = {{0}};
    int dealt = 0, more;
    survey(tables, candidates);
    while ((more = deal_pattern(tables, candidates, dealt, most_entries)) > 0)
        dealt += more;
}

void sl_lay_out_tables(sl_tables *tables, sl_arena *arena, const sl_problem *problem,
                       uint32_t most_entries) {
    int size = problem->area.size, distances = (problem->colours + 1) * size;
    memset(tables, 0, sizeof *tables);
    tables->problem = problem;
    if (size <= SL_PATTERN_SPOTS && most_entries > 0)
        deal(tables, most_entries);
    for (int i = 0; i < tables->pattern_count; i++)
        SL_CARVE(arena, tables->patterns[i].costs, tables->patterns[i].entries);
    SL_CARVE(arena, tables->choose, tables->pattern_count > 0 ? size : 0);
    SL_CARVE(arena, tables->queue, size);
    if (distances <= MOST_DISTANCES)
        SL_CARVE(arena, tables->distance, distances);
}

static void measure_distances(const sl_tables *tables, int colour) {
    const sl_area *area = &tables->problem->area;
    uint16_t *distance = tables->distance + colour * area->size;
    int queued = 0;
    for (int spot = 0; spot < area->size; spot++) {
        distance[spot] = tables->problem->goal[spot] == colour ? 0 : UINT16_MAX;
        if (distance[spot] == 0)
            tables->queue[queued++] = (sl_spot)spot;
    }
    for (int i = 0; i < queued; i++)
        for (int move = 0; move < SL_DIRECTIONS; move++) {
            sl_spot next = area->next[tables->queue[i]][move];
            if (next != SL_NOWHERE && distance[next] == UINT16_MAX) {
                distance[next] = (uint16_t)(distance[tables->queue[i]] + 1);
                tables->queue[queued++] = next;
            }
        }
}

void sl_prepare_tables(sl_tables *tables) {
    int size = tables->problem->area.size;
    for (int colour = 1; tables->distance && colour <= tables->problem->colours; colour++)
        measure_distances(tables, colour);
    if (tables->pattern_count == 0)
        return;
    for (int k = 0; k < size; k++)
        for (int n = 0; n <= size; n++)
            tables->choose[k][n] = binomial(n, k);
    for (const sl_pattern *pattern = tables->patterns;
         pattern < tables->patterns + tables->pattern_count; pattern++)
        for (int i = pattern->first; i < pattern->first + pattern->colours; i++)
            tables->roles[tables->dealt[i]].costs = pattern->costs;
    sl_find_mirror(tables);
}

int sl_tables_fit(const sl_tables *tables, const sl_problem *problem) {
    const sl_problem *own = tables->problem;
    size_t size = (size_t)own->area.size;
    return own->area.size == problem->area.size &&
           memcmp(own->area.next, problem->area.next, size * sizeof *own->area.next) == 0 &&
           memcmp(own->goal, problem->goal, size * sizeof *own->goal) == 0;
}
