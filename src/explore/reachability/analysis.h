/* Fills in a problem, and tells whether its goal can be reached. */
#ifndef SL_ANALYSIS_H
#define SL_ANALYSIS_H

#include "explore/reachability/problem.h"

#pragma GCC visibility push(hidden)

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

/* The goal has the board's shape, and `root` is a cell where it allows the blank. Only a problem
 * that is found SL_REACHABLE may be used. */
sl_verdict sl_analyse(sl_problem *problem, const sl_board *board, const sl_board *goal, int root);

#pragma GCC visibility pop

#endif
