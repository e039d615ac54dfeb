/* The tables' bound for one board, kept up to date as its tiles move. */
#ifndef SL_ESTIMATE_H
#define SL_ESTIMATE_H

#include "explore/tables.h"

#pragma GCC visibility push(hidden)

typedef struct {
    int moves;                        /* zero only at the goal */
    uint32_t index[SL_PATTERN_SPOTS]; /* by pattern */
    sl_set spots[SL_PATTERN_SPOTS];   /* by colour, for those in patterns */
} sl_estimate;

/* What one move changes. */
typedef struct {
    int moves;
    uint32_t index;
} sl_change;

void sl_estimate_board(sl_estimate *estimate, const sl_tables *tables, const sl_colour *colours);
int sl_grid_distance(const sl_tables *tables, int colour, int spot);

static inline int sl_loose_distance(const sl_tables *tables, int colour, int spot) {
    if (tables->distance)
        return tables->distance[colour * tables->problem->area.size + spot];
    return sl_grid_distance(tables, colour, spot);
}

static inline int sl_is_loose(const sl_tables *tables, int colour) {
    return tables->pattern_count == 0 || !tables->roles[colour].costs;
}

/* The estimate as it would be if this tile moved. */
static inline sl_change sl_preview(const sl_estimate *estimate, const sl_tables *tables, int colour,
                                   int from, int to) {
    const sl_role *role;
    uint32_t before, after;
    if (sl_is_loose(tables, colour))
        return (sl_change){estimate->moves + sl_loose_distance(tables, colour, to) -
                               sl_loose_distance(tables, colour, from),
                           0};
    role = &tables->roles[colour];
    before = estimate->index[role->pattern];
    after = sl_moved_index(tables, role, before, estimate->spots[colour], from, to);
    return (sl_change){estimate->moves + role->costs[after] - role->costs[before], after};
}

/* Makes the change, and returns the one that undoes it. */
static inline sl_change sl_commit(sl_estimate *estimate, const sl_tables *tables, int colour,
                                  int from, int to, sl_change change) {
    sl_change undo = {estimate->moves, 0};
    estimate->moves = change.moves;
    if (!sl_is_loose(tables, colour)) {
        undo.index = estimate->index[tables->roles[colour].pattern];
        estimate->index[tables->roles[colour].pattern] = change.index;
        estimate->spots[colour] ^= SL_BIT(from) ^ SL_BIT(to);
    }
    return undo;
}

#pragma GCC visibility pop

#endif
