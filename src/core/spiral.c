#include "core/spiral.h"

/* Red, green, yellow, white, orange and blue, four of each. */
static const char spiral[] = "RGGGG"
                             "RYWWO"
                             "RYWWO"
                             "RYYOO"
                             "BBBB ";

void sl_make_spiral(sl_board *board) {
    int cell;
    sl_shape(board, SL_LETTERS, SL_SPIRAL_SIDE, SL_SPIRAL_SIDE);
    for (cell = 0; cell < SL_SPIRAL_CELLS; cell++)
        board->cells[cell] = sl_tile_of_letter(spiral[cell]);
    board->blank = SL_SPIRAL_CELLS - 1;
}

int sl_has_spiral_shape(const sl_board *board) {
    return board->kind == SL_LETTERS && board->rows == SL_SPIRAL_SIDE &&
           board->cols == SL_SPIRAL_SIDE;
}

/* Only the colours count: a fixed tile in the right place is as good as any other. */
int sl_is_spiral(const sl_board *board) {
    int cell;
    if (!sl_has_spiral_shape(board))
        return 0;
    for (cell = 0; cell < SL_SPIRAL_CELLS; cell++)
        if (SL_FACE(board->cells[cell]) != sl_tile_of_letter(spiral[cell]))
            return 0;
    return 1;
}
