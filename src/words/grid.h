/* A word-search grid. Its distinct letters are numbered from 1 as symbols, so that a matcher can
 * index tables by them. */
#ifndef SL_GRID_H
#define SL_GRID_H

#include "core/arena.h"
#include "words/letter.h"

#pragma GCC visibility push(hidden)

#define SL_MAX_GRID_SIDE 2048
#define SL_MAX_SYMBOLS UINT16_MAX

/* In the text that fills a grid, a cell with no letter. Its symbol is 0, which no word has. */
#define SL_HOLE '\n'

typedef uint16_t sl_symbol;

typedef enum { SL_UNMARKED, SL_MARKED, SL_NEWEST } sl_mark;

typedef struct {
    sl_letter key;
    sl_symbol symbol;
} sl_alphabet_slot;

typedef struct {
    int rows, cols;
    sl_letter *letters; /* by cell, in reading order, like the next two */
    sl_symbol *symbols;
    unsigned char *marked; /* each an sl_mark */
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

/* Fills the grid from a text; cells past its end are holes. Fails if it has too many letters, or
 * more than SL_MAX_SYMBOLS kinds. */
int sl_fill_grid(sl_grid *grid, const char *text, size_t length, const char *separators);

/* The letter's symbol, or 0 if it is not in the grid. */
sl_symbol sl_symbol_of(const sl_grid *grid, sl_letter letter);

/* Gives each cell the letter of its symbol. `spare` has room for a letter a symbol, and one more.
 */
void sl_letters_from_symbols(const sl_grid *grid, sl_letter *spare);

void sl_unmark_grid(sl_grid *grid);

/* Writes the row with a space between letters, in at most SL_LETTER_BYTES + 1 bytes for each. */
char *sl_write_grid_row(char *out, const sl_grid *grid, int row);

#pragma GCC visibility pop

#endif
