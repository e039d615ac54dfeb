/* The tables' bound for one board, kept up to date as its tiles move. */
#ifndef SL_ESTIMATE_H
#define SL_ESTIMATE_H

#include "explore/shortest/heuristic.h"

#pragma GCC visibility push(hidden)

typedef struct {
    int moves;                    /* zero only at the goal */
    uint32_t index[SL_PDB_SPOTS]; /* by pattern */
    sl_set spots[SL_PDB_SPOTS];   /* by colour, for those in patterns */
} sl_estimate;

/* What one move changes. */
typedef struct {
    int moves;
    uint32_t index;
} sl_change;

void sl_estimate_board(sl_estimate *estimate, const sl_heuristic *heuristic,
                       const sl_colour *colours);
int sl_grid_distance(const sl_heuristic *heuristic, int colour, int spot);

static inline int sl_loose_distance(const sl_heuristic *heuristic, int colour, int spot) {
    if (heuristic->distance)
        return heuristic->distance[colour * heuristic->problem->area.size + spot];
    return sl_grid_distance(heuristic, colour, spot);
}

static inline int sl_is_loose(const sl_heuristic *heuristic, int colour) {
    return heuristic->pdb_count == 0 || !heuristic->memberships[colour].costs;
}

/* The estimate as it would be if this tile moved. */
static inline sl_change sl_preview(const sl_estimate *estimate, const sl_heuristic *heuristic,
                                   int colour, int from, int to) {
    const sl_membership *member;
    uint32_t before, after;
    if (sl_is_loose(heuristic, colour))
        return (sl_change){estimate->moves + sl_loose_distance(heuristic, colour, to) -
                               sl_loose_distance(heuristic, colour, from),
                           0};
    member = &heuristic->memberships[colour];
    before = estimate->index[member->pdb];
    after = sl_moved_index(heuristic, member, before, estimate->spots[colour], from, to);
    return (sl_change){estimate->moves + member->costs[after] - member->costs[before], after};
}

/* Makes the change, and returns the one that undoes it. */
static inline sl_change sl_commit(sl_estimate *estimate, const sl_heuristic *heuristic, int colour,
                                  int from, int to, sl_change change) {
    sl_change undo = {estimate->moves, 0};
    estimate->moves = change.moves;
    if (!sl_is_loose(heuristic, colour)) {
        undo.index = estimate->index[heuristic->memberships[colour].pdb];
        estimate->index[heuristic->memberships[colour].pdb] = change.index;
        estimate->spots[colour] ^= SL_BIT(from) ^ SL_BIT(to);
    }
    return undo;
}

#pragma GCC visibility pop

#endif
