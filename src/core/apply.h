/* Making the moves of a token, quickly. */
#ifndef SL_APPLY_H
#define SL_APPLY_H

#include <stdint.h>

#include "core/scanner.h"

#pragma GCC visibility push(hidden)

typedef struct {
    int64_t applied, blocked, skipped;
    const char *first_skipped; /* NULL when none was */
} sl_tally;

/* Makes the moves of an SL_PLAIN or SL_RUN token, and adds to the tally. With `reversed`, letters
 * name the blank's direction instead of the tile's. Skipped characters are counted as UTF-8. */
void sl_apply(sl_board *board, const sl_token *token, bool reversed, sl_tally *tally);

/* Writes, as the tiles' directions, those of the token's moves that would slide, and returns their
 * end. They take at most the token's length, or SL_MAX_SIDE for a run. */
char *sl_write_slid(char *out, const sl_board *board, const sl_token *token, bool reversed);

#pragma GCC visibility pop

#endif
