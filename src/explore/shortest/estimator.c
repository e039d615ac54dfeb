#include "explore/shortest/estimator.h"

#include "explore/shortest/estimate.h"

void sl_lay_out_estimator(sl_estimator *estimator, sl_arena *arena, const sl_problem *problem,
                          const sl_heuristic *heuristic) {
    *estimator = (sl_estimator){.problem = problem, .heuristic = heuristic};
    for (int colour = 0; colour <= problem->colours; colour++)
        if (problem->face[colour] >= estimator->faces)
            estimator->faces = problem->face[colour] + 1;
    SL_CARVE(arena, estimator->colour_of, estimator->faces + 1);
    SL_CARVE(arena, estimator->tiles, problem->colours + 2);
    SL_CARVE(arena, estimator->stock, problem->colours + 2);
    SL_CARVE(arena, estimator->colours, problem->area.size);
    SL_CARVE(arena, estimator->outside, SL_CELL_COUNT(problem->board) - problem->area.size);
}

void sl_start_estimator(sl_estimator *estimator) {
    const sl_problem *problem = estimator->problem;
    memset(estimator->tiles, 0, (size_t)(problem->colours + 2) * sizeof *estimator->tiles);
    for (int face = 0; face <= estimator->faces; face++)
        estimator->colour_of[face] = (sl_colour)(problem->colours + 1);
    for (int colour = 0; colour <= problem->colours; colour++)
        estimator->colour_of[problem->face[colour]] = (sl_colour)colour;
    for (int spot = 0; spot < problem->area.size; spot++)
        estimator->tiles[problem->start[spot]]++;
    for (int cell = 0; cell < SL_CELL_COUNT(problem->board); cell++)
        if (problem->area.spot[cell] == SL_NOWHERE)
            estimator->outside[estimator->outside_count++] = (uint16_t)cell;
}

/* Reads the area's colours, and tells whether the board has the problem's tiles, in and out. */
static int read_colours(sl_estimator *estimator, const sl_board *board) {
    const sl_problem *problem = estimator->problem;
    int faces = estimator->faces, signs = 0, differences = 0;
    memcpy(estimator->stock, estimator->tiles,
           (size_t)(problem->colours + 2) * sizeof *estimator->stock);
    for (int spot = 0; spot < problem->area.size; spot++) {
        int tile = board->cells[problem->area.cell[spot]];
        sl_colour colour = estimator->colour_of[tile < faces ? tile : faces];
        estimator->colours[spot] = colour;
        signs |= --estimator->stock[colour];
    }
    for (int i = 0; i < estimator->outside_count; i++)
        differences |=
            board->cells[estimator->outside[i]] ^ problem->board->cells[estimator->outside[i]];
    return signs >= 0 && differences == 0;
}

int sl_estimate_board(sl_estimator *estimator, const sl_board *board) {
    const sl_problem *problem = estimator->problem;
    if (!sl_same_shape(board, problem->board))
        return SL_UNLIKE_SHAPE;
    if (read_colours(estimator, board))
        return sl_moves_needed(estimator->heuristic, estimator->colours,
                               problem->area.spot[board->blank]);
    for (int cell = 0; cell < SL_CELL_COUNT(board); cell++)
        if (SL_IS_FIXED(board->cells[cell]) != SL_IS_FIXED(problem->board->cells[cell]))
            return SL_UNLIKE_FIXED_CELLS;
    return SL_UNLIKE_TILES;
}
