/* Looks for a reflection that keeps the goal's blank in place, takes the area onto itself, and
 * takes each colour's homes to those of one colour. */
#include <string.h>

#include "explore/shortest/heuristic.h"

/* The image of a spot under a matrix, about the root; or SL_NOWHERE. */
static sl_spot reflect(const sl_problem *problem, const int *matrix, int spot) {
    int rows = problem->board->rows, cols = problem->board->cols;
    int root = problem->area.cell[SL_ROOT], cell = problem->area.cell[spot];
    int down = cell / cols - root / cols, across = cell % cols - root % cols;
    int row = root / cols + matrix[0] * down + matrix[1] * across;
    int col = root % cols + matrix[2] * down + matrix[3] * across;
    if (row < 0 || row >= rows || col < 0 || col >= cols)
        return SL_NOWHERE;
    return problem->area.spot[row * cols + col];
}

/* A reflection is its own inverse, so a map of colours that is consistent is also one to one. */
static int try_reflection(sl_heuristic *heuristic, const int *matrix) {
    const sl_problem *problem = heuristic->problem;
    memset(heuristic->mirror_colour, 0, sizeof heuristic->mirror_colour);
    for (int spot = 0; spot < problem->area.size; spot++) {
        sl_spot image = reflect(problem, matrix, spot);
        uint8_t *colour = &heuristic->mirror_colour[problem->goal[spot]];
        if (image == SL_NOWHERE || (*colour && *colour != problem->goal[image]))
            return 0;
        heuristic->mirror_spot[spot] = (uint8_t)image;
        *colour = (uint8_t)problem->goal[image];
    }
    return 1;
}

void sl_find_mirror(sl_heuristic *heuristic) {
    static const int reflections[][4] = {
        {0, 1, 1, 0}, {0, -1, -1, 0}, {-1, 0, 0, 1}, {1, 0, 0, -1}};
    for (int i = 0; i < 4 && !heuristic->has_mirror; i++)
        heuristic->has_mirror = try_reflection(heuristic, reflections[i]);
}
