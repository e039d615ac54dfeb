#include "explore/shortest/estimate.h"

#include <stdlib.h>
#include <string.h>

/* Only numbered boards go without distances; colours are in the order of their homes, after the
 * root. */
int sl_grid_distance(const sl_heuristic *heuristic, int colour, int spot) {
    const uint16_t *cell = heuristic->problem->area.cell;
    int cols = heuristic->problem->board->cols;
    return abs(cell[spot] / cols - cell[colour] / cols) +
           abs(cell[spot] % cols - cell[colour] % cols);
}

void sl_estimate_board(sl_estimate *estimate, const sl_heuristic *heuristic,
                       const sl_colour *colours) {
    estimate->moves = 0;
    if (heuristic->pdb_count > 0)
        memset(estimate->spots, 0,
               (size_t)(heuristic->problem->colours + 1) * sizeof *estimate->spots);
    for (int spot = 0; spot < heuristic->problem->area.size; spot++) {
        if (!sl_is_loose(heuristic, colours[spot]))
            estimate->spots[colours[spot]] |= SL_BIT(spot);
        else if (colours[spot] != SL_BLANK)
            estimate->moves += sl_loose_distance(heuristic, colours[spot], spot);
    }
    for (int number = 0; number < heuristic->pdb_count; number++) {
        const sl_pdb *pdb = &heuristic->pdbs[number];
        uint32_t index = 0;
        for (int i = pdb->first; i < pdb->first + pdb->colours; i++)
            index += heuristic->memberships[heuristic->grouped[i]].stride *
                     sl_rank(heuristic, estimate->spots[heuristic->grouped[i]]);
        estimate->index[number] = index;
        estimate->moves += pdb->costs[index];
    }
}
