/* An Aho-Corasick automaton for a list of words, over a grid's symbols. It reads each line of the
 * grid once, however many words there are and however they overlap. */
#ifndef SL_MATCHER_H
#define SL_MATCHER_H

#include "words/grid.h"

#pragma GCC visibility push(hidden)

/* So that a set of cells is one placement, palindromes count in only one of two opposite
 * directions, and single letters in only one of all eight. */
typedef enum { SL_ALL_WORDS, SL_NO_SINGLES, SL_NO_PALINDROMES, SL_WORD_FILTERS } sl_word_filter;

typedef struct {
    uint32_t start;     /* in the matcher's text */
    uint32_t index;     /* in the caller's list */
    uint32_t next;      /* the next word that passes through the same state, while building */
    uint16_t length;    /* in letters */
    uint16_t strictest; /* the last filter that it passes */
} sl_word;

/* States are the words' prefixes, shortest first; 0 is the empty one. Words count from 1. */
typedef struct {
    uint32_t children; /* the first; they end where those of the next state begin */
    uint32_t fallback; /* its longest proper suffix that is a state */
    uint32_t word;     /* the word that it is, or 0 */
    uint32_t shorter;  /* its longest proper suffix that is a word, or 0 */
} sl_state;

typedef struct {
    const sl_grid *grid;
    size_t word_room, text_room;
    uint32_t word_count, text_length, state_count;
    int longest; /* of the words, in letters */
    sl_word *words;
    sl_symbol *text;
    sl_state *states;
    sl_symbol *last_symbol;             /* by state */
    uint16_t *endings[SL_WORD_FILTERS]; /* by state: how many words end there */
    /* Nearly all of a scan is spent in short prefixes, so only those get a full row of next states.
     */
    uint32_t dense_states, width;
    uint32_t *dense;
    uint32_t *child_by_symbol; /* for building */
} sl_matcher;

/* Makes room for this many words, of this many bytes in all. */
void sl_lay_out_matcher(sl_matcher *matcher, sl_arena *arena, const sl_grid *grid, size_t words,
                        size_t bytes);

/* Adds a word of UTF-8, unless it cannot be in the grid, or there is no room. */
void sl_add_word(sl_matcher *matcher, uint32_t index, const char *word, size_t length);

/* Builds the automaton. Of words that a search cannot tell apart, the first stands for all. */
void sl_build_matcher(sl_matcher *matcher);

uint32_t sl_sparse_step(const sl_matcher *matcher, uint32_t state, sl_symbol symbol);

#pragma GCC visibility pop

#endif
