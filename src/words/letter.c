#include "words/letter.h"

#include <stdlib.h>

typedef struct {
    uint32_t first, last, step;
    int32_t shift;
} case_run;

typedef struct {
    uint16_t base, mark, letter;
} composition;

#include "words/letter_tables.h"

#define LENGTH(array) (sizeof(array) / sizeof *(array))

enum { FIRST_MARK = 0x300, LAST_MARK = 0x36F, MARK_SHIFT = 21, CODE_MASK = (1 << MARK_SHIFT) - 1 };

static int compare_run(const void *key, const void *element) {
    uint32_t code = *(const uint32_t *)key;
    const case_run *run = element;
    return (code > run->last) - (code < run->first);
}

static uint32_t change_case(uint32_t code, const case_run *runs, size_t count) {
    /* ASCII is the first run of both tables. */
    const case_run *run =
        code < 0x80 ? runs : bsearch(&code, runs, count, sizeof *runs, compare_run);
    if (!run || compare_run(&code, run) != 0 || ((code - run->first) & (run->step - 1)) != 0)
        return code;
    return code + (uint32_t)run->shift;
}

static uint32_t lower(uint32_t code) {
    return change_case(code, to_lower, LENGTH(to_lower));
}

static uint32_t upper(uint32_t code) {
    return change_case(code, to_upper, LENGTH(to_upper));
}

static int compare_composition(const void *key, const void *element) {
    const composition *a = key, *b = element;
    return a->base != b->base ? a->base - b->base : a->mark - b->mark;
}

static sl_letter add_mark(sl_letter letter, uint32_t mark) {
    uint32_t code = letter & CODE_MASK, kept = letter - code;
    composition wanted = {(uint16_t)code, (uint16_t)mark, 0};
    const composition *found =
        bsearch(&wanted, compositions, LENGTH(compositions), sizeof wanted, compare_composition);
    if (found && code <= UINT16_MAX)
        return found->letter | kept;
    if (kept || letter == SL_NO_LETTER)
        return SL_NO_LETTER;
    return code | (mark - FIRST_MARK + 1) << MARK_SHIFT;
}

/* Gives 0 for a sequence that is cut short, too long for its value, or no character. */
static uint32_t read_code(const char **text, const char *end) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (unsigned char)*(*text)++, code;
    int more = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    if (more == 0 || lead > 0xF4)
        return lead < 0x80 ? lead : 0;
    code = lead & (0x3FU >> more);
    for (int i = 0; i < more; i++) {
        if (*text == end || (**text & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (*(*text)++ & 0x3F);
    }
    return code < least[more] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000) ? 0 : code;
}

static int is_mark(uint32_t code) {
    return code >= FIRST_MARK && code <= LAST_MARK;
}

/* Controls, and the characters that take no room or steer the text around them. */
static int is_invisible(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069) ||
           code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

sl_letter sl_read_letter(const char **text, const char *end) {
    uint32_t code = read_code(text, end);
    sl_letter letter = is_invisible(code) || is_mark(code) ? SL_NO_LETTER : lower(code);
    while (*text < end && (**text & 0xFE) == 0xCC) {
        const char *after = *text;
        code = read_code(&after, end);
        if (!is_mark(code))
            break;
        letter = add_mark(letter, code);
        *text = after;
    }
    return letter;
}

static char *write_code(char *out, uint32_t code) {
    static const unsigned char lead[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(lead[more] | code >> 6 * more);
    while (more-- > 0)
        *out++ = (char)(0x80 | (code >> 6 * more & 0x3F));
    return out;
}

char *sl_write_letter(char *out, sl_letter letter, int capital) {
    uint32_t code = letter & CODE_MASK, mark = letter >> MARK_SHIFT;
    out = write_code(out, capital ? upper(code) : code);
    return mark ? write_code(out, FIRST_MARK + mark - 1) : out;
}

sl_letter sl_letter_key(sl_letter letter) {
    uint32_t code = letter & CODE_MASK;
    return code < 0x80 ? letter : letter - code + lower(upper(code));
}

int sl_is_joiner(sl_letter letter) {
    switch (letter) {
    case ' ':
    case 0xA0: /* no-break space */
    case '-':
    case 0x2010: /* hyphens */
    case 0x2011:
    case '\'':
    case 0x2019: /* typeset apostrophes */
    case 0x02BC: return 1;
    default: return 0;
    }
}
