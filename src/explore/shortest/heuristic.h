/* Lower bounds on the moves that a board still needs.
 *
 * Colours are dealt into patterns. A pattern's table holds, for every placement of its tiles, the
 * fewest moves of those tiles that bring them home when all other tiles move for free. No move is
 * counted twice, so the tables add up. A colour in no pattern is "loose", and adds the distance
 * from each of its tiles to the nearest of its homes. */
#ifndef SL_HEURISTIC_H
#define SL_HEURISTIC_H

#include "explore/bits.h"
#include "explore/reachability/problem.h"

#pragma GCC visibility push(hidden)

#define SL_PDB_SPOTS 64 /* in a larger area, every colour is loose */

/* A placement's index is the sum, over its colours, of stride * the rank of that colour's spots. */
typedef struct {
    uint8_t *costs; /* its pattern's table, or NULL if it is loose */
    uint32_t stride;
    int pdb, tiles;
} sl_membership;

typedef struct {
    uint8_t *costs;
    uint32_t entries;
    int first, colours; /* its part of `dealt` */
} sl_pdb;

typedef struct {
    const sl_problem *problem;
    int pdb_count;
    int64_t build_work; /* an estimate */
    sl_pdb pdbs[SL_PDB_SPOTS];
    sl_membership memberships[SL_PDB_SPOTS];
    sl_colour grouped[SL_PDB_SPOTS];
    /* [k][n] is n choose k, or UINT32_MAX if that is more. */
    uint32_t (*choose)[SL_PDB_SPOTS + 1];
    /* By colour * size + spot. NULL if it would be too large, and then rows plus columns serve. */
    uint16_t *distance;
    sl_spot *queue;
    /* A symmetry of the goal: a board's mirror image needs as many moves, and gives a second bound.
     */
    int has_mirror;
    uint8_t mirror_spot[SL_PDB_SPOTS], mirror_colour[SL_PDB_SPOTS];
} sl_heuristic;

/* Deals the colours into patterns of at most this many entries. */
void sl_lay_out_heuristic(sl_heuristic *heuristic, sl_arena *arena, const sl_problem *problem,
                          uint32_t most_entries);

/* Fills in everything but the patterns' tables. */
void sl_prepare_heuristic(sl_heuristic *heuristic);

/* Whether tables made for another problem serve this one too. */
int sl_heuristic_fit(const sl_heuristic *heuristic, const sl_problem *problem);

void sl_find_mirror(sl_heuristic *heuristic);

/* A set's place among all sets of its size. */
static inline uint32_t sl_rank(const sl_heuristic *heuristic, sl_set spots) {
    uint32_t rank = 0;
    for (int k = 1; spots; spots &= spots - 1, k++)
        rank += heuristic->choose[k][sl_lowest(spots)];
    return rank;
}

/* The index after one of a colour's tiles, which lie in `spots`, has moved. */
static inline uint32_t sl_moved_index(const sl_heuristic *heuristic, const sl_membership *member,
                                      uint32_t index, sl_set spots, int from, int to) {
    if (member->tiles == 1)
        return index + member->stride * (uint32_t)(to - from);
    return index + member->stride * (sl_rank(heuristic, spots ^ SL_BIT(from) ^ SL_BIT(to)) -
                                     sl_rank(heuristic, spots));
}

#pragma GCC visibility pop

#endif
