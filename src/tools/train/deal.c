#include "tools/train/deal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "explore/reachability/analysis.h"
#include "explore/reachability/scramble.h"

enum { LEAST_TARGETS = 3, MOST_TARGETS = 12 };

typedef struct {
    sl_board *goal, *start;
    sl_colour *colours;
    uint8_t *is_target;
} boards;

sl_arena allocate_arena(size_t bytes) {
    sl_arena arena = {malloc(bytes), bytes, 0};
    if (!arena.block) {
        fputs("train: not enough memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return arena;
}

static void lay_out(boards *made, sl_problem *problem, sl_arena *arena, int cells) {
    made->goal = sl_carve(arena, 1, sl_board_bytes(cells));
    made->start = sl_carve(arena, 1, sl_board_bytes(cells));
    SL_CARVE(arena, made->colours, cells);
    SL_CARVE(arena, made->is_target, cells);
    sl_lay_out_problem(problem, arena, cells);
}

/* Each cell takes the colour of the nearest of some random centres, so colours lie in patches. */
static void paint(sl_board *goal, int colours, sl_random *random) {
    int centres['Z' - 'A' + 1], cols = goal->cols;
    for (int colour = 0; colour < colours; colour++)
        centres[colour] = sl_random_below(random, SL_CELL_COUNT(goal));
    goal->kind = SL_LETTERS;
    for (int cell = 0; cell < goal->blank; cell++) {
        int least = SL_MAX_CELLS;
        for (int colour = 0; colour < colours; colour++) {
            int distance = abs(cell / cols - centres[colour] / cols) +
                           abs(cell % cols - centres[colour] % cols) + sl_random_below(random, 2);
            if (distance < least) {
                least = distance;
                goal->cells[cell] = (sl_tile)('A' + colour);
            }
        }
    }
}

static void make_goal(sl_board *goal, const board_kind *kind, sl_random *random) {
    int walls = kind->most_walls > 0 ? 1 + sl_random_below(random, kind->most_walls) : 0;
    sl_make_numbered(goal, kind->side, kind->side);
    if (kind->colours > 0)
        paint(goal, kind->colours, random);
    for (int i = 0; i < walls; i++)
        goal->cells[sl_random_below(random, goal->blank)] |= SL_FIXED;
}

static void open_margin(sl_board *goal) {
    for (int cell = 0; cell < SL_CELL_COUNT(goal); cell++) {
        int row = cell / goal->cols, col = cell % goal->cols;
        if (row == 0 || row == goal->rows - 1 || col == 0 || col == goal->cols - 1)
            goal->cells[cell] = SL_ANY;
    }
    goal->blank = -1;
}

/* A line is filled a part at a time, from its start. Half of these parts are its last. */
static void choose_part(int side, sl_random *random, int *first, int *end) {
    int length = LEAST_TARGETS + sl_random_below(random, MOST_TARGETS - LEAST_TARGETS + 1);
    *first = side - length;
    if (sl_random_below(random, 2) == 0)
        *first = sl_random_below(random, side - length - 1);
    *end = *first + length;
}

void deal(dealt_board *dealt, const board_kind *kind, sl_random *random) {
    sl_problem *problem = &dealt->problem;
    int cells = kind->side * kind->side, first = 0, end = 0;
    sl_arena arena = SL_MEASURING;
    boards made;
    lay_out(&made, problem, &arena, cells);
    arena = allocate_arena(arena.used);
    lay_out(&made, problem, &arena, cells);
    if (kind->goal == LINE)
        choose_part(kind->side, random, &first, &end);
    do { /* until the walls leave most of the board in play */
        make_goal(made.goal, kind, random);
        for (int cell = 0; cell < first; cell++)
            made.goal->cells[cell] |= SL_FIXED;
        sl_analyse(problem, made.goal, made.goal, cells - 1);
    } while (2 * problem->area.size < cells);
    sl_scramble(problem, random, made.colours);
    sl_paint_board(problem, made.colours, made.start);
    if (kind->goal == CARD)
        open_margin(made.goal);
    if (kind->goal == WHOLE_BOARD &&
        sl_random_below(random, 3) == 0) /* the blank may end anywhere */
        sl_analyse(problem, made.goal, made.start, made.start->blank);
    else
        sl_analyse(problem, made.start, made.goal, cells - 1);
    for (int spot = 0; spot < problem->area.size; spot++)
        made.is_target[spot] = problem->area.cell[spot] < end;
    dealt->is_target = kind->goal == LINE ? made.is_target : NULL;
    dealt->block = arena.block;
}
