/* A board and a goal, analysed: what every search starts from. */
#ifndef SL_PROBLEM_H
#define SL_PROBLEM_H

#include "explore/reachability/blocks.h"

#pragma GCC visibility push(hidden)

/* The area's distinct faces are numbered from 1 as colours; a number is a colour of one tile. */
typedef uint16_t sl_colour;

/* The area is rooted at the goal's blank. Spots and colours depend only on the goal and the fixed
 * cells, so tables made for one problem serve all that share those. */
typedef struct {
    sl_board *board; /* a copy of the start */
    sl_area area;
    sl_blocks blocks;
    int colours;
    sl_tile *face; /* by colour */
    sl_spot blank;
    sl_colour *start, *goal; /* by spot */
    sl_colour *settled;      /* the start, with its blank slid up the tree to the root */
    sl_spot *home; /* outside rings, a goal spot for each settled tile that it can reach */
    uint16_t *by_face, *by_spot; /* scratch; the first is all zero between uses */
} sl_problem;

typedef enum {
    SL_REACHABLE,
    SL_OTHER_TILES, /* the board has fewer of the face that the goal wants at the cell */
    SL_BLANK_CUT_OFF,
    SL_OUT_OF_REACH, /* the tile at the cell is wrong, and is fixed or walled in */
    SL_STRANDED,     /* no tile that the goal wants at the cell can get there */
    SL_RING_ORDER,
    SL_PARITY /* swapping the tiles that the goal wants at the two cells would mend it */
} sl_obstacle;

typedef struct {
    sl_obstacle obstacle;
    int cell, other_cell;
} sl_verdict;

void sl_lay_out_problem(sl_problem *problem, sl_arena *arena, int cells);

/* The boards have the same shape. Only a problem that is found SL_REACHABLE may be used. */
sl_verdict sl_analyse(sl_problem *problem, const sl_board *board, const sl_board *goal);

/* How many rotations of a ring take its settled tiles to the goal. The shortest goes to *turns: the
 * times that the blank must go round in the members' order, or against it if negative. */
int sl_ring_rotations(const sl_problem *problem, const sl_block *ring, int *turns);

int sl_has_equal_tiles(const sl_problem *problem, const sl_block *block);

/* Makes `board`, which has room for it, the start board with these colours in its area. */
void sl_paint_board(const sl_problem *problem, const sl_colour *colours, sl_board *board);

#pragma GCC visibility pop

#endif
