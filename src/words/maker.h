/* Makes a puzzle: lays a matcher's words in its grid, and fills the rest with their letters.
 *
 * No cell is ever set so as to complete a word anywhere but in its own place, so each lies exactly
 * once. An attempt that gets stuck is begun again, with the word that had no place moved forward.
 * Users store seeds, so neither the choices nor the count of work that ends them may ever change.
 */
#ifndef SL_MAKER_H
#define SL_MAKER_H

#include "core/job.h"
#include "core/random.h"
#include "words/scan.h"

#pragma GCC visibility push(hidden)

typedef struct {
    unsigned directions; /* the set of headings that words are laid along */
    unsigned watched;    /* the set along which none may lie twice; it holds the first */
    int64_t effort;      /* the work after which no attempt is begun */
    sl_random random;
} sl_making;

typedef struct {
    const sl_matcher *matcher;
    sl_making wanted;
    sl_status status;
    int64_t work; /* all that it has done */
    int longest, attempts, repairs;
    sl_word_filter filters[SL_HEADINGS];
    uint32_t *order;     /* the words, as they are to be laid */
    uint32_t laid;       /* how many of them are */
    uint32_t most_laid;  /* in any attempt */
    uint32_t stuck;      /* the word that ended that attempt, or 0 for the filler */
    int *covered;        /* the cells of the laid words */
    int covered_count;   /* of those */
    unsigned char *axes; /* by cell: the set of axes along which words cover it */
    int next_cell;       /* for the filler */
    sl_letter *letters;  /* by symbol, once the grid is full */
} sl_maker;

void sl_lay_out_maker(sl_maker *maker, sl_arena *arena, const sl_matcher *matcher);

/* The matcher has at least one word, and no word lies inside another. They are laid in its order.
 */
void sl_start_maker(sl_maker *maker, const sl_making *wanted);
sl_status sl_step_maker(sl_maker *maker, int64_t *work);

#pragma GCC visibility pop

#endif
