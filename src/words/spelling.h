/* The cells that a word, as people write it, takes in a grid. */
#ifndef SL_SPELLING_H
#define SL_SPELLING_H

#include "words/grid.h"

#pragma GCC visibility push(hidden)

#define SL_LETTERS_PER_CHARACTER 3 /* for one character, and never more than it has bytes */

/* Reads one character from a word that is not empty, and gives the number of letters written. Some
 * punctuation has none and a ligature has several, unless the grid, which may be NULL, has it as a
 * cell. */
int sl_spell_next(const sl_grid *grid, const char **word, const char *end, sl_letter *out);

#pragma GCC visibility pop

#endif
