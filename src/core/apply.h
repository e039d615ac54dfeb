/* Making the moves in a text, quickly. */
#ifndef SL_APPLY_H
#define SL_APPLY_H

#include "core/moves.h"

#pragma GCC visibility push(hidden)

typedef struct {
    size_t applied, blocked, skipped;
    const char *first_skipped; /* NULL when none was */
} sl_tally;

/* Makes every move in the text. With `reversed`, letters name the blank's direction instead of
 * the tile's. Skipped characters are counted as UTF-8. */
sl_tally sl_apply(sl_board *board, const char *text, size_t length, int reversed);

#pragma GCC visibility pop

#endif
