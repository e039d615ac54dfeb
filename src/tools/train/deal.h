/* Random tasks for the trainer's beams. */
#ifndef TRAIN_DEAL_H
#define TRAIN_DEAL_H

#include "core/random.h"
#include "explore/reachability/problem.h"

typedef enum {
    WHOLE_BOARD,
    CARD, /* a pattern that leaves the outermost cells open, as in Rubik's Race */
    LINE  /* some cells of the top row, as when a large board is peeled */
} goal_kind;

typedef struct {
    goal_kind goal;
    int side;
    int colours;    /* 0 for numbers */
    int most_walls; /* it has from one to so many, or none */
    uint32_t width; /* of the beam that is to solve it */
} board_kind;

typedef struct {
    sl_problem problem;
    uint8_t *is_target; /* by spot; NULL but for a line */
    void *block;        /* the caller frees it */
} dealt_board;

/* It ends the program if there is no memory. */
sl_arena allocate_arena(size_t bytes);

void deal(dealt_board *dealt, const board_kind *kind, sl_random *random);

#endif
