#include "explore/reachability/problem.h"

#include <string.h>

void sl_lay_out_problem(sl_problem *problem, sl_arena *arena, int cells) {
    problem->board = sl_carve(arena, 1, sl_board_bytes(cells));
    sl_lay_out_area(&problem->area, arena, cells);
    sl_lay_out_blocks(&problem->blocks, arena, cells);
    SL_CARVE(arena, problem->face, cells + 1);
    SL_CARVE(arena, problem->start, cells);
    SL_CARVE(arena, problem->goal, cells);
    SL_CARVE(arena, problem->wanted, cells);
    SL_CARVE(arena, problem->settled, cells);
    SL_CARVE(arena, problem->home, cells);
    SL_CARVE(arena, problem->by_face, sl_face_limit(cells) + 1);
    SL_CARVE(arena, problem->by_spot, cells);
}

void sl_paint_board(const sl_problem *problem, const sl_colour *colours, sl_board *board) {
    memcpy(board, problem->board, sl_board_bytes(SL_CELL_COUNT(problem->board)));
    for (int spot = 0; spot < problem->area.size; spot++) {
        board->cells[problem->area.cell[spot]] = problem->face[colours[spot]];
        if (colours[spot] == SL_BLANK)
            board->blank = problem->area.cell[spot];
    }
}
