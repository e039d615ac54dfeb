#include "words/spelling.h"

#include <string.h>

/* Zero-width spaces, joiners and direction marks, and the byte-order mark: each has three bytes. */
static int starts_invisible(const char *text, const char *end) {
    unsigned char last;
    if (end - text < 3)
        return 0;
    last = (unsigned char)text[2];
    return (!memcmp(text, "\xE2\x80", 2) && last >= 0x8B && last <= 0x8F) ||
           !memcmp(text, "\xE2\x81\xA0", 3) || !memcmp(text, "\xEF\xBB\xBF", 3);
}

/* What is written for a character in a grid that lacks it, or NULL. */
static const char *stand_in(sl_letter letter) {
    switch (letter) {
    case '.':
    case ',':
    case '!':
    case '/':
    case '(':
    case ')':
    case '"':
    case 0xAD:   /* soft hyphen */
    case 0x2013: /* dashes */
    case 0x2014:
    case 0x2018: /* typeset quotation marks */
    case 0x201C:
    case 0x201D: return "";
    case 0xDF: return "ss";
    case 0x133: return "ij";
    case 0x153: return "oe";
    case 0xFB00: return "ff";
    case 0xFB01: return "fi";
    case 0xFB02: return "fl";
    case 0xFB03: return "ffi";
    case 0xFB04: return "ffl";
    default: return NULL;
    }
}

int sl_spell_next(const sl_grid *grid, const char **word, const char *end, sl_letter *out) {
    const char *letters;
    int count = 0;
    if (starts_invisible(*word, end)) {
        *word += 3;
        return 0;
    }
    *out = sl_read_letter(word, end);
    /* The stop of an abbreviation goes with its space, even where dots pad the grid. */
    if (sl_is_joiner(*out) || (*out == '.' && *word < end && **word == ' '))
        return 0;
    letters = stand_in(*out);
    if (!letters || (grid && sl_symbol_of(grid, *out)))
        return 1;
    for (; letters[count]; count++)
        out[count] = (sl_letter)letters[count];
    SL_ASSERT(count <= SL_LETTERS_PER_CHARACTER);
    return count;
}
