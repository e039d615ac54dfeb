/* Lower bounds on the moves that a board still needs.
 *
 * Colours are dealt into patterns. A pattern's table holds, for every placement of its tiles, the
 * fewest moves of those tiles that bring them home when all other tiles move for free. No move is
 * counted twice, so the tables add up. A colour in no pattern is "loose", and adds the distance
 * from each of its tiles to the nearest of its homes. */
#ifndef SL_TABLES_H
#define SL_TABLES_H

#include "explore/bits.h"
#include "explore/problem.h"

#pragma GCC visibility push(hidden)

#define SL_PATTERN_SPOTS 64 /* in a larger area, every colour is loose */

/* A placement's index is the sum, over its colours, of stride * the rank of that colour's spots. */
typedef struct {
    uint8_t *costs; /* its pattern's table, or NULL if it is loose */
    uint32_t stride;
    int pattern, tiles;
} sl_role;

typedef struct {
    uint8_t *costs;
    uint32_t entries;
    int first, colours; /* its part of `dealt` */
} sl_pattern;

typedef struct {
    const sl_problem *problem;
    int pattern_count;
    int64_t build_work; /* an estimate */
    sl_pattern patterns[SL_PATTERN_SPOTS];
    sl_role roles[SL_PATTERN_SPOTS];
    sl_colour dealt[SL_PATTERN_SPOTS];
    /* [k][n] is n choose k, or UINT32_MAX if that is more. */
    uint32_t (*choose)[SL_PATTERN_SPOTS + 1];
    /* By colour * size + spot. NULL if it would be too large, and then rows plus columns serve. */
    uint16_t *distance;
    sl_spot *queue;
    /* A symmetry of the goal: a board's mirror image needs as many moves, and gives a second bound.
     */
    int has_mirror;
    uint8_t mirror_spot[SL_PATTERN_SPOTS], mirror_colour[SL_PATTERN_SPOTS];
} sl_tables;

/* Deals the colours into patterns of at most this many entries. */
void sl_lay_out_tables(sl_tables *tables, sl_arena *arena, const sl_problem *problem,
                       uint32_t most_entries);

/* Fills in everything but the patterns' tables. */
void sl_prepare_tables(sl_tables *tables);

/* Whether tables made for another problem serve this one too. */
int sl_tables_fit(const sl_tables *tables, const sl_problem *problem);

void sl_find_mirror(sl_tables *tables);

/* A set's place among all sets of its size. */
static inline uint32_t sl_rank(const sl_tables *tables, sl_set spots) {
    uint32_t rank = 0;
    for (int k = 1; spots; spots &= spots - 1, k++)
        rank += tables->choose[k][sl_lowest(spots)];
    return rank;
}

/* The index after one of a colour's tiles, which lie in `spots`, has moved. */
static inline uint32_t sl_moved_index(const sl_tables *tables, const sl_role *role, uint32_t index,
                                      sl_set spots, int from, int to) {
    if (role->tiles == 1)
        return index + role->stride * (uint32_t)(to - from);
    return index + role->stride * (sl_rank(tables, spots ^ SL_BIT(from) ^ SL_BIT(to)) -
                                   sl_rank(tables, spots));
}

#pragma GCC visibility pop

#endif
