/* Rewriting moves. A function that writes at `out` returns the end of what it wrote. */
#ifndef SL_NOTATION_H
#define SL_NOTATION_H

#include <stdint.h>

#include "core/scanner.h"

#pragma GCC visibility push(hidden)

typedef struct {
    int64_t moves, runs;   /* a run is all the moves in a row that have one direction */
    const char *too_large; /* the first count that is past the limit, or NULL */
} sl_move_count;

sl_move_count sl_measure_moves(sl_scanner scanner);

/* Writes an SL_PLAIN or SL_RUN token's moves as capitals. It may write one byte past them. */
char *sl_write_moves(char *out, const sl_token *token, bool reversed);

/* Writes a string's moves as capitals, each with the digits that it had. With `compact`, a letter
 * that repeats becomes a count. It writes no more than the string's length. */
char *sl_respell(char *out, sl_scanner *scanner, bool reversed, bool compact);

/* These two edit capitals in place, and return how many are left. */
size_t sl_invert(char *moves, size_t count);
size_t sl_simplify(char *moves, size_t count);

#pragma GCC visibility pop

#endif
