#include "core/moves.h"

const unsigned char sl_letter_codes[256] = {
    ['U'] = SL_NO_MOVE - SL_UP,    ['u'] = SL_NO_MOVE - SL_UP,   ['D'] = SL_NO_MOVE - SL_DOWN,
    ['d'] = SL_NO_MOVE - SL_DOWN,  ['L'] = SL_NO_MOVE - SL_LEFT, ['l'] = SL_NO_MOVE - SL_LEFT,
    ['R'] = SL_NO_MOVE - SL_RIGHT, ['r'] = SL_NO_MOVE - SL_RIGHT};

int sl_source(const sl_board *board, int blank, sl_move move) {
    int down = (move == SL_UP) - (move == SL_DOWN);
    int across = (move == SL_LEFT) - (move == SL_RIGHT);
    int row = blank / board->cols + down, col = blank % board->cols + across;
    /* Arithmetic, because a processor cannot predict which moves are blocked. */
    int on_board = (row >= 0) & (row < board->rows) & (col >= 0) & (col < board->cols);
    int cell = blank + on_board * (down * board->cols + across);
    return SL_IS_FIXED(board->cells[cell]) ? blank : cell;
}

int sl_slide(sl_board *board, sl_move move) {
    int target = board->blank;
    int source = sl_source(board, target, move);
    board->cells[target] = board->cells[source];
    board->cells[source] = SL_BLANK;
    board->blank = source;
    return source != target;
}

int sl_can_slide(const sl_board *board, sl_move move) {
    return sl_source(board, board->blank, move) != board->blank;
}

sl_move sl_move_of_cell(const sl_board *board, int cell) {
    for (int move = 0; move < SL_DIRECTIONS && cell != board->blank; move++)
        if (sl_source(board, board->blank, (sl_move)move) == cell)
            return (sl_move)move;
    return SL_NO_MOVE;
}
