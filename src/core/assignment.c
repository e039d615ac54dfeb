#include "core/assignment.h"

void sl_start_reading(sl_reader *reader, const char *text, size_t length) {
    reader->next = text;
    reader->end = text + length;
    reader->line = reader->column = 1;
    reader->trimmed_line = 0;
}

/* Steps over the next character if it is the expected one. */
static int take(sl_reader *reader, char expected) {
    if (reader->next == reader->end || *reader->next != expected)
        return 0;
    reader->next++;
    return 1;
}

static int at_line_end(const sl_reader *reader) {
    return reader->next == reader->end || *reader->next == '\n' || *reader->next == '\r';
}

/* Each of the readers below returns NULL, or what is wrong at the reader's place. */
static const char *read_cell(sl_reader *reader, sl_board *board, int cell) {
    if (at_line_end(reader)) {
        /* Editors trim trailing spaces, so a row of four letters ends in the blank. */
        if (reader->column < SL_SPIRAL_SIDE || board->blank >= 0)
            return "the row is too short: it needs five characters";
        reader->trimmed_line = reader->line;
    } else if (!take(reader, ' ')) {
        board->cells[cell] = sl_tile_of_letter(*reader->next++);
        return board->cells[cell] == SL_BLANK ? "a cell must be a letter or a space" : NULL;
    }
    if (board->blank >= 0)
        return "a second blank: a board has exactly one space";
    board->cells[cell] = SL_BLANK;
    board->blank = cell;
    return NULL;
}

static const char *read_row(sl_reader *reader, sl_board *board, int row) {
    reader->line = row + 1;
    reader->column = 1;
    if (reader->next == reader->end)
        return "the file ends too soon: a board has five rows";
    for (; reader->column <= SL_SPIRAL_SIDE; reader->column++) {
        const char *fault = read_cell(reader, board, row * SL_SPIRAL_SIDE + reader->column - 1);
        if (fault)
            return fault;
    }
    if (!at_line_end(reader))
        return "the row is too long: it needs five characters";
    take(reader, '\r');
    if (!take(reader, '\n') && reader->next != reader->end)
        return "a line must end in LF or CRLF";
    return NULL;
}

/* Reads the board, and leaves the reader where the moves begin. */
const char *sl_read_five_lines(sl_reader *reader, sl_board *board) {
    int row;
    sl_shape(board, SL_LETTERS, SL_SPIRAL_SIDE, SL_SPIRAL_SIDE);
    for (row = 0; row < SL_SPIRAL_SIDE; row++) {
        const char *fault = read_row(reader, board, row);
        if (fault)
            return fault;
    }
    return board->blank < 0 ? "the board has no blank: one cell must be a space" : NULL;
}
