#include "core/goals.h"

const char *const sl_goal_names[] = {"snail", "blank-first", NULL};

static int is_free(const sl_board *board, int row, int col) {
    return row >= 0 && row < board->rows && col >= 0 && col < board->cols &&
           board->cells[row * board->cols + col] == SL_BLANK;
}

/* Clockwise from the top left, with the blank in the last cell that the path reaches. */
static void make_snail(sl_board *board) {
    int row = 0, col = 0, down = 0, across = 1;
    for (int cell = 0; cell < SL_CELL_COUNT(board); cell++)
        board->cells[cell] = SL_BLANK;
    for (int tile = 1; tile < SL_CELL_COUNT(board); tile++) {
        board->cells[row * board->cols + col] = (sl_tile)tile;
        if (!is_free(board, row + down, col + across)) {
            int was_down = down;
            down = across;
            across = -was_down;
        }
        row += down;
        col += across;
    }
    board->blank = row * board->cols + col;
}

static void make_blank_first(sl_board *board) {
    for (int cell = 0; cell < SL_CELL_COUNT(board); cell++)
        board->cells[cell] = (sl_tile)cell;
    board->blank = 0;
}

void sl_make_named_goal(sl_board *board, sl_goal_name name, int rows, int cols) {
    sl_shape(board, SL_NUMBERS, rows, cols);
    if (name == SL_SNAIL)
        make_snail(board);
    else
        make_blank_first(board);
}
