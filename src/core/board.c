#include "core/board.h"

#include <string.h>

size_t sl_board_bytes(int cells) {
    return sizeof(sl_board) + (size_t)cells * sizeof(sl_tile);
}

sl_tile sl_tile_of_letter(int letter) {
    if (letter >= 'A' && letter <= 'Z')
        return (sl_tile)letter;
    if (letter >= 'a' && letter <= 'z')
        return (sl_tile)((letter - 'a' + 'A') | SL_FIXED);
    return SL_BLANK;
}

void sl_shape(sl_board *board, sl_kind kind, int rows, int cols) {
    SL_ASSERT(rows >= 1 && rows <= SL_MAX_SIDE && cols >= 1 && cols <= SL_MAX_SIDE);
    board->kind = kind;
    board->rows = rows;
    board->cols = cols;
    board->per_row = ((1U << 24) + (unsigned)cols - 1) / (unsigned)cols;
    board->blank = -1; /* not found yet */
}

void sl_make_numbered(sl_board *board, int rows, int cols) {
    sl_shape(board, SL_NUMBERS, rows, cols);
    board->blank = rows * cols - 1;
    for (int cell = 0; cell < board->blank; cell++)
        board->cells[cell] = (sl_tile)(cell + 1);
    board->cells[board->blank] = SL_BLANK;
}

/* The tile in each cell of `from` goes to the cell that lies `down` further for each of its rows,
 * and `across` further for each of its columns, than `first`. */
static void scatter(sl_board *to, const sl_board *from, int first, int down, int across) {
    for (int cell = 0; cell < SL_CELL_COUNT(from); cell++) {
        int place = first + cell / from->cols * down + cell % from->cols * across;
        to->cells[place] = from->cells[cell];
        if (cell == from->blank)
            to->blank = place;
    }
}

void sl_rotate(sl_board *to, const sl_board *from, int turns) {
    int rows = from->rows, cols = from->cols;
    SL_ASSERT(turns >= 0 && turns < 4);
    if (turns % 2 == 0)
        sl_shape(to, from->kind, rows, cols);
    else
        sl_shape(to, from->kind, cols, rows);
    switch (turns) {
    case 0: scatter(to, from, 0, cols, 1); break;
    case 1: scatter(to, from, rows - 1, -1, rows); break;
    case 2: scatter(to, from, rows * cols - 1, -cols, -1); break;
    default: scatter(to, from, rows * (cols - 1), 1, -rows); break;
    }
}

void sl_mirror(sl_board *to, const sl_board *from) {
    sl_shape(to, from->kind, from->rows, from->cols);
    scatter(to, from, from->cols - 1, from->cols, -1);
}

int sl_is_ascending(const sl_board *board) {
    for (int cell = 0; cell < SL_CELL_COUNT(board) - 1; cell++)
        if (SL_FACE(board->cells[cell]) != cell + 1)
            return 0;
    return 1;
}

int sl_same_shape(const sl_board *a, const sl_board *b) {
    return a->kind == b->kind && a->rows == b->rows && a->cols == b->cols;
}

int sl_equal(const sl_board *a, const sl_board *b) {
    return sl_same_shape(a, b) &&
           memcmp(a->cells, b->cells, (size_t)SL_CELL_COUNT(a) * sizeof(sl_tile)) == 0;
}

/* A pattern that names no tile is of either kind. */
static int names_a_tile(const sl_board *goal) {
    for (int cell = 0; cell < SL_CELL_COUNT(goal); cell++)
        if (goal->cells[cell] != SL_BLANK && goal->cells[cell] != SL_ANY)
            return 1;
    return 0;
}

int sl_fits(const sl_board *board, const sl_board *goal) {
    int rows = board->rows - goal->rows, cols = board->cols - goal->cols;
    if (board->kind != goal->kind && names_a_tile(goal))
        return 0;
    if (goal->kind == SL_LETTERS && goal->blank < 0)
        return rows >= 0 && cols >= 0 && rows % 2 == 0 && cols % 2 == 0;
    return rows == 0 && cols == 0;
}

sl_tile sl_wanted_face(const sl_board *board, const sl_board *goal, int cell) {
    if (SL_CELL_COUNT(board) > SL_CELL_COUNT(goal)) {
        int row = cell / board->cols - (board->rows - goal->rows) / 2;
        int col = cell % board->cols - (board->cols - goal->cols) / 2;
        if (row < 0 || row >= goal->rows || col < 0 || col >= goal->cols)
            return SL_ANY;
        cell = row * goal->cols + col;
    }
    return (sl_tile)SL_FACE(goal->cells[cell]);
}

int sl_matches(const sl_board *board, const sl_board *goal) {
    if (!sl_fits(board, goal))
        return 0;
    for (int cell = 0; cell < SL_CELL_COUNT(board); cell++) {
        sl_tile wanted = sl_wanted_face(board, goal, cell);
        if (wanted != SL_ANY && wanted != SL_FACE(board->cells[cell]))
            return 0;
    }
    return 1;
}

void sl_swap(sl_board *board, int a, int b) {
    sl_tile held = board->cells[a];
    SL_ASSERT(a >= 0 && a < SL_CELL_COUNT(board) && b >= 0 && b < SL_CELL_COUNT(board));
    board->cells[a] = board->cells[b];
    board->cells[b] = held;
    if (board->blank == a)
        board->blank = b;
    else if (board->blank == b)
        board->blank = a;
}
