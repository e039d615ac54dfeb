/* A word-search grid. Its distinct letters are numbered from 1 as symbols, so that a matcher can
 * index tables by them. */
#ifndef SL_GRID_H
#define SL_GRID_H

#include "core/arena.h"
#include "words/letter.h"

#pragma GCC visibility push(hidden)

#define SL_MAX_GRID_SIDE 2048
#define SL_MAX_SYMBOLS UINT16_MAX

typedef uint16_t sl_symbol;

typedef struct {
    sl_letter key;
    sl_symbol symbol;
} sl_alphabet_slot;

typedef struct {
    int rows, cols;
    sl_letter *letters; /* by cell, in reading order, like the next two */
    sl_symbol *symbols;
    unsigned char *marked;
    unsigned symbol_count;
    sl_symbol ascii[128];    /* a plain character's symbol, in either case, or 0 */
    sl_alphabet_slot *slots; /* a hash table of all the symbols */
    unsigned slot_mask;
} sl_grid;

/* Letters in a text, between separators, which are ASCII. */
typedef struct {
    size_t letters;
    size_t runs;      /* groups of letters with no separator inside */
    const char *bad;  /* the first thing that is neither, or NULL */
    const char *sign; /* the first letter that is really an ASCII digit or sign, or NULL */
} sl_row_shape;

sl_row_shape sl_measure_row(const char *text, size_t length, const char *separators);

void sl_lay_out_grid(sl_grid *grid, sl_arena *arena, int rows, int cols);

/* Fills the grid from a text. Fails unless that has a letter for each cell, of at most
 * SL_MAX_SYMBOLS kinds. */
int sl_fill_grid(sl_grid *grid, const char *text, size_t length, const char *separators);

/* The letter's symbol, or 0 if it is not in the grid. */
sl_symbol sl_symbol_of(const sl_grid *grid, sl_letter letter);

void sl_unmark_grid(sl_grid *grid);

/* Writes the row with a space between letters, in at most SL_LETTER_BYTES + 1 bytes for each. */
char *sl_write_grid_row(char *out, const sl_grid *grid, int row);

#pragma GCC visibility pop

#endif
