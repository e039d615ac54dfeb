#include "core/moves.h"

const unsigned char sl_move_codes[256] = {
    ['U'] = SL_NO_MOVE - SL_UP,    ['u'] = SL_NO_MOVE - SL_UP,   ['D'] = SL_NO_MOVE - SL_DOWN,
    ['d'] = SL_NO_MOVE - SL_DOWN,  ['L'] = SL_NO_MOVE - SL_LEFT, ['l'] = SL_NO_MOVE - SL_LEFT,
    ['R'] = SL_NO_MOVE - SL_RIGHT, ['r'] = SL_NO_MOVE - SL_RIGHT};

int sl_can_slide(const sl_board *board, sl_move move) {
    return sl_source(board, board->blank, move) != board->blank;
}

int sl_run_from(const sl_board *board, int cell, sl_move *move) {
    for (*move = SL_UP; *move < SL_NO_MOVE; ++*move) {
        int blank = board->blank, source = sl_source(board, blank, *move);
        for (int count = 1; source != blank; count++) {
            if (source == cell)
                return count;
            blank = source;
            source = sl_source(board, blank, *move);
        }
    }
    return 0;
}

sl_move sl_move_of_cell(const sl_board *board, int cell) {
    for (int move = 0; move < SL_DIRECTIONS && cell != board->blank; move++)
        if (sl_source(board, board->blank, (sl_move)move) == cell)
            return (sl_move)move;
    return SL_NO_MOVE;
}
