/* Letters as a reader sees them: whatever their case, and however their accents were typed. The
 * locale plays no part. */
#ifndef SL_LETTER_H
#define SL_LETTER_H

#include <stdint.h>

#pragma GCC visibility push(hidden)

/* A character in lower case, with its accents composed. One accent for which Unicode has no
 * composed form is kept in the bits above the code point. */
typedef uint32_t sl_letter;

/* Bad UTF-8, a control character, an accent with no letter, or more accents than fit. */
#define SL_NO_LETTER 0

#define SL_LETTER_BYTES 6 /* the most UTF-8 that a letter takes */

/* Whether the text, which is not empty, starts with an ASCII character that has no accent. */
static inline int sl_starts_plain(const char *text, const char *end) {
    return !(text[0] & 0x80) && (text + 1 == end || (text[1] & 0xFE) != 0xCC);
}

/* Reads one letter of UTF-8 from a text that is not empty, and moves past it. */
sl_letter sl_read_letter(const char **text, const char *end);

/* Writes UTF-8, and returns its end. A letter with no capital stays as it is. */
char *sl_write_letter(char *out, sl_letter letter, int capital);

/* What a search compares: letters with the same capital, like the two sigmas, are one. */
sl_letter sl_letter_key(sl_letter letter);

/* Spaces, hyphens and apostrophes, which a search passes over in a word. */
int sl_is_joiner(sl_letter letter);

#pragma GCC visibility pop

#endif
