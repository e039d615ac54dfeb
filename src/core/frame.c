#include "core/frame.h"

#include <string.h>

typedef char *cell_writer(char *out, sl_tile tile, int width);

static char *write_run(char *out, int character, int count) {
    memset(out, character, (size_t)count);
    return out + count;
}

/* A fixed tile is written in lower case, and the blank as a space. */
static int letter_of(sl_tile tile) {
    if (tile == SL_BLANK)
        return ' ';
    if (tile == SL_ANY)
        return '?';
    if (SL_IS_FIXED(tile))
        return SL_FACE(tile) - 'A' + 'a';
    return tile;
}

static char *write_letter(char *out, sl_tile tile, int width) {
    return write_run(out, letter_of(tile), width);
}

/* The line between two rows: +-+-+-+ */
static char *write_rule(char *out, int cols, int width) {
    for (int col = 0; col < cols; col++) {
        *out++ = '+';
        out = write_run(out, '-', width);
    }
    *out++ = '+';
    return out;
}

static char *write_cells(char *out, const sl_board *board, cell_writer *write_cell, int width) {
    for (int row = 0; row < board->rows; row++) {
        out = write_rule(out, board->cols, width);
        *out++ = '\n';
        for (int col = 0; col < board->cols; col++) {
            *out++ = '|';
            out = write_cell(out, board->cells[row * board->cols + col], width);
        }
        *out++ = '|';
        *out++ = '\n';
    }
    return write_rule(out, board->cols, width);
}

static int digit_count(int number) {
    int digits = 1;
    while ((number /= 10) > 0)
        digits++;
    return digits;
}

/* A number, in brackets when it is fixed. */
static char *write_label(char *out, sl_tile tile) {
    int number = SL_FACE(tile), digits = digit_count(number);
    if (tile == SL_ANY)
        return write_run(out, '?', 1);
    if (SL_IS_FIXED(tile))
        *out++ = '[';
    for (int place = digits - 1; place >= 0; place--) {
        out[place] = (char)('0' + number % 10);
        number /= 10;
    }
    out += digits;
    if (SL_IS_FIXED(tile))
        *out++ = ']';
    return out;
}

static char *write_number(char *out, sl_tile tile, int width) {
    int length = tile == SL_ANY ? 1 : digit_count(SL_FACE(tile)) + 2 * SL_IS_FIXED(tile);
    if (tile == SL_BLANK)
        return write_run(out, ' ', width);
    return write_label(write_run(out, ' ', width - length), tile);
}

/* Leaves room for a bracket, so that the digits of fixed and sliding tiles line up. */
static char *write_padded_number(char *out, sl_tile tile, int width) {
    if (SL_IS_FIXED(tile))
        return write_number(out, tile, width);
    out = write_number(out, tile, width - 1);
    *out++ = ' ';
    return out;
}

static int has_fixed_tile(const sl_board *board) {
    for (int cell = 0; cell < SL_CELL_COUNT(board); cell++)
        if (SL_IS_FIXED(board->cells[cell]))
            return 1;
    return 0;
}

char *sl_write_frame(char *out, const sl_board *board) {
    int digits = digit_count(SL_CELL_COUNT(board) - 1);
    if (board->kind == SL_LETTERS)
        return write_cells(out, board, write_letter, 1);
    if (has_fixed_tile(board))
        return write_cells(out, board, write_padded_number, digits + 2);
    return write_cells(out, board, write_number, digits);
}

char *sl_write_row(char *out, const sl_board *board, int row) {
    for (int col = 0; col < board->cols; col++) {
        sl_tile tile = board->cells[row * board->cols + col];
        if (board->kind == SL_LETTERS) {
            *out++ = (char)(tile == SL_BLANK ? '_' : letter_of(tile));
        } else {
            if (col > 0)
                *out++ = ' ';
            out = write_label(out, tile);
        }
    }
    return out;
}
