/* The one reader of move text. It cuts a text into tokens, and knows nothing of boards. */
#ifndef SL_SCANNER_H
#define SL_SCANNER_H

#include <stdbool.h>

#include "core/moves.h"

#pragma GCC visibility push(hidden)

#define SL_MAX_REPEAT 1000000000L
#define SL_COUNT_TOO_LARGE "a repeat count may be at most 10^9, in at most ten digits"

typedef enum {
    SL_AS_STRING,     /* every move letter is a move, and nothing else has a meaning */
    SL_AS_ASSIGNMENT, /* so too, but labels are known: the text below a 5x5 letter board */
    SL_BY_WORDS       /* comments, labels and prose are not played; "up" is one move */
} sl_reading;

typedef enum {
    SL_END,
    SL_PLAIN, /* each move letter in it is one move, and the rest is whitespace or skipped */
    SL_RUN,   /* one move, `count` times: "R3", or "right" */
    SL_PROSE,
    SL_REMARK,    /* a comment or a label */
    SL_GOAL_LABEL /* a label that may bring the file's goal */
} sl_token_kind;

typedef struct {
    sl_token_kind kind;
    const char *start, *end;
    sl_move move;       /* the rest is a run's */
    const char *digits; /* they reach to the end */
    long count;         /* -1 if it is past SL_MAX_REPEAT */
} sl_token;

typedef struct {
    sl_reading reading;
    bool repeats;
    /* These three carry over from one piece of a text to the next. */
    bool in_comment, mid_line;
    bool goal_declined; /* the goal label at the start brought no board, and is like any other */

    const char *start, *at, *end;
    const char *playable; /* the text up to here has been found to be moves */
    bool in_word;         /* and is one word, with stray letters in it */
    const char *mixed;    /* the first such word that had letters played, or NULL */
} sl_scanner;

/* The caller has set the first five fields. */
void sl_start_scanner(sl_scanner *scanner, const char *text, size_t length);
sl_token sl_next_token(sl_scanner *scanner);

/* How much of a text can be scanned before the rest has come. The cut splits no line, unless that
 * is long, and no word, unless that is long too: such a word is judged in parts. */
size_t sl_whole_part(const char *text, size_t length);

/* The length of the label, words and a colon, with which a text begins; or 0. */
size_t sl_label_length(const char *text, size_t length);
bool sl_is_goal_label(const char *label, size_t length);

/* The direction that a word spells out in any case, or SL_NO_MOVE. */
sl_move sl_move_of_word(const char *word, size_t length);

#pragma GCC visibility pop

#endif
