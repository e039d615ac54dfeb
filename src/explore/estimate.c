#include "explore/estimate.h"

#include <stdlib.h>
#include <string.h>

/* Only numbered boards go without distances; colours are in the order of their homes, after the
 * root. */
int sl_grid_distance(const sl_tables *tables, int colour, int spot) {
    const uint16_t *cell = tables->problem->area.cell;
    int cols = tables->problem->board->cols;
    return abs(cell[spot] / cols - cell[colour] / cols) +
           abs(cell[spot] % cols - cell[colour] % cols);
}

void sl_estimate_board(sl_estimate *estimate, const sl_tables *tables, const sl_colour *colours) {
    estimate->moves = 0;
    if (tables->pattern_count > 0)
        memset(estimate->spots, 0,
               (size_t)(tables->problem->colours + 1) * sizeof *estimate->spots);
    for (int spot = 0; spot < tables->problem->area.size; spot++) {
        if (!sl_is_loose(tables, colours[spot]))
            estimate->spots[colours[spot]] |= SL_BIT(spot);
        else if (colours[spot] != SL_BLANK)
            estimate->moves += sl_loose_distance(tables, colours[spot], spot);
    }
    for (int number = 0; number < tables->pattern_count; number++) {
        const sl_pattern *pattern = &tables->patterns[number];
        uint32_t index = 0;
        for (int i = pattern->first; i < pattern->first + pattern->colours; i++)
            index += tables->roles[tables->dealt[i]].stride *
                     sl_rank(tables, estimate->spots[tables->dealt[i]]);
        estimate->index[number] = index;
        estimate->moves += pattern->costs[index];
    }
}
