/* The assignment's board: five lines of five characters, 24 letters and one space. */
#ifndef SL_ASSIGNMENT_H
#define SL_ASSIGNMENT_H

#include "core/spiral.h"

#pragma GCC visibility push(hidden)

/* The longest that the five lines can be, with CRLF after each. */
#define SL_FIVE_LINES_BYTES (SL_SPIRAL_SIDE * (SL_SPIRAL_SIDE + 2))

/* A place in the text that is being read. */
typedef struct {
    const char *next, *end;
    int line, column;
    int trimmed_line; /* the row of four letters that was given the blank, or 0 */
} sl_reader;

void sl_start_reading(sl_reader *reader, const char *text, size_t length);
const char *sl_read_five_lines(sl_reader *reader, sl_board *board);

#pragma GCC visibility pop

#endif
