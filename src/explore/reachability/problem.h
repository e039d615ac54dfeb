/* A board and a goal, analysed: what every search starts from. */
#ifndef SL_PROBLEM_H
#define SL_PROBLEM_H

#include "explore/reachability/blocks.h"

#pragma GCC visibility push(hidden)

/* The area's distinct faces are numbered from 1 as colours; a number is a colour of one tile. */
typedef uint16_t sl_colour;

#define SL_ANY_COLOUR UINT16_MAX

/* The area is rooted where the goal has its blank. Spots and colours depend only on the goal, that
 * root, the fixed cells and the tiles in play, so a heuristic serves all problems that share those.
 *
 * A pattern leaves some spots open. A search ends at any board that has what is `wanted`. `goal` is
 * one such board that can be reached, for the jobs that need to know every tile's place. */
typedef struct {
    sl_board *board; /* a copy of the start */
    sl_area area;
    sl_blocks blocks;
    int colours;
    sl_tile *face; /* by colour */
    sl_spot blank;
    sl_colour *start, *goal; /* by spot */
    sl_colour *wanted;       /* by spot: the goal's colour, or SL_ANY_COLOUR */
    sl_colour *settled;      /* the start, with its blank slid up the tree to the root */
    sl_spot *home; /* outside rings, a goal spot for each settled tile that it can reach */
    uint16_t *by_face, *by_spot; /* scratch for sl_analyse alone; the first is zero between uses */
} sl_problem;

/* Whether the blank may end elsewhere than at the root. Routes then have either parity. */
static inline int sl_blank_is_free(const sl_problem *problem) {
    return problem->wanted[SL_ROOT] == SL_ANY_COLOUR;
}

static inline int sl_is_wanted(const sl_problem *problem, int spot, int colour) {
    return problem->wanted[spot] == colour || problem->wanted[spot] == SL_ANY_COLOUR;
}

/* More than any face on a board of this many cells. */
static inline int sl_face_limit(int cells) {
    return cells > 'Z' ? cells : 'Z' + 1;
}

void sl_lay_out_problem(sl_problem *problem, sl_arena *arena, int cells);

/* Makes `board`, which has room for it, the start board with these colours in its area. */
void sl_paint_board(const sl_problem *problem, const sl_colour *colours, sl_board *board);

#pragma GCC visibility pop

#endif
