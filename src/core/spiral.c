#include "core/spiral.h"

/* Red, green, yellow, white, orange and blue, four of each. */
static const char spiral[] = "RGGGG"
                             "RYWWO"
                             "RYWWO"
                             "RYYOO"
                             "BBBB ";

void sl_make_spiral(sl_board *board) {
    sl_shape(board, SL_LETTERS, SL_SPIRAL_SIDE, SL_SPIRAL_SIDE);
    for (int cell = 0; cell < SL_SPIRAL_CELLS; cell++)
        board->cells[cell] = sl_tile_of_letter(spiral[cell]);
    board->blank = SL_SPIRAL_CELLS - 1;
}

int sl_has_spiral_shape(const sl_board *board) {
    return board->kind == SL_LETTERS && board->rows == SL_SPIRAL_SIDE &&
           board->cols == SL_SPIRAL_SIDE;
}

int sl_is_spiral(const sl_board *board) {
    if (!sl_has_spiral_shape(board))
        return 0;
    for (int cell = 0; cell < SL_SPIRAL_CELLS; cell++)
        if (SL_FACE(board->cells[cell]) != sl_tile_of_letter(spiral[cell]))
            return 0;
    return 1;
}
