/* A stray is a letter that is no move. Text without strays needs no judging, so the scanner looks
 * ahead for the next one, hands out all before its word as one token, and then judges that word. */
#include "core/scanner.h"

#include <string.h>

enum { LONGEST_LABEL = 120, LONG_LINE = 1024, LONGEST_RUN = 24 };

static inline bool is_letter(char byte) {
    return (unsigned char)((byte | 0x20) - 'a') < 26;
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static bool is_line_break(char byte) {
    return byte == '\n' || byte == '\r';
}

/* A stray, a comment's sign, or a byte beyond ASCII. It is all sums of bytes, which vectorize. */
static inline unsigned char needs_judging(char byte) {
    unsigned char lower = (unsigned char)(byte | 0x20);
    int moves = (lower == 'u') + (lower == 'd') + (lower == 'l') + (lower == 'r');
    return (unsigned char)(is_letter(byte) - moves + (byte == '#') + ((signed char)byte < 0));
}

static const char *find_doubt(const char *at, const char *end) {
    enum { BLOCK = 128 };
    for (; end - at >= BLOCK; at += BLOCK) {
        unsigned char found = 0;
        for (int i = 0; i < BLOCK; i++)
            found = (unsigned char)(found + needs_judging(at[i]));
        if (found)
            break;
    }
    while (at < end && !needs_judging(*at))
        at++;
    return at;
}

static bool spells(const char *text, size_t length, const char *word) {
    size_t same = 0;
    while (same < length && word[same] && (text[same] | 0x20) == word[same])
        same++;
    return same == length && !word[same];
}

sl_move sl_move_of_word(const char *word, size_t length) {
    static const char *const words[] = {"up", "down", "left", "right"};
    sl_move move = length > 1 ? sl_move_of_letter(*word) : SL_NO_MOVE;
    return move != SL_NO_MOVE && spells(word, length, words[move]) ? move : SL_NO_MOVE;
}

static const char *letters_end(const char *at, const char *end) {
    while (at < end && is_letter(*at))
        at++;
    return at;
}

/* The first byte of a UTF-8 character in the scripts' ranges, and not among signs or emoji. */
static bool begins_foreign_letter(char byte) {
    unsigned char code = (unsigned char)byte;
    return code >= 0xC3 && code <= 0xED && code != 0xE2;
}

typedef struct {
    const char *end;
    size_t moves, strays; /* a direction's name is one move */
} word;

/* A word runs to the next whitespace or comment. */
static word measure_word(const char *at, const char *end) {
    word found = {at, 0, 0};
    while (at < end && !sl_is_space(*at) && *at != '#') {
        const char *stop = letters_end(at, end);
        if (stop == at) {
            found.strays += begins_foreign_letter(*at++);
        } else if (sl_move_of_word(at, (size_t)(stop - at)) != SL_NO_MOVE) {
            found.moves++;
            at = stop;
        }
        for (; at < stop; at++) {
            if (sl_move_of_letter(*at) == SL_NO_MOVE)
                found.strays++;
            else
                found.moves++;
        }
    }
    found.end = at;
    return found;
}

/* No word of a label is all moves, or "RD then: L" would lose two of them in silence. */
size_t sl_label_length(const char *text, size_t length) {
    const char *colon = memchr(text, ':', length < LONGEST_LABEL ? length : LONGEST_LABEL);
    size_t strays = 0;
    for (const char *at = text; colon && at < colon; at++) {
        word next = measure_word(at, colon);
        at = next.end;
        strays += next.strays;
        if ((next.moves > 0 && next.strays == 0) || is_line_break(*at) || *at == '#')
            return 0;
    }
    return strays > 0 ? (size_t)(colon - text) + 1 : 0;
}

bool sl_is_goal_label(const char *label, size_t length) {
    static const char *const words[] = {"goal", "target", "final"};
    for (size_t at = 0; at < length; at++)
        for (size_t i = 0; i < sizeof words / sizeof *words; i++)
            if (strlen(words[i]) <= length - at && spells(label + at, strlen(words[i]), words[i]))
                return true;
    return false;
}

static sl_token take(sl_scanner *s, sl_token_kind kind, const char *end) {
    sl_token token = {kind, s->at, end, SL_NO_MOVE, end, 1};
    SL_ASSERT(s->at <= end && end <= s->end);
    s->at = end;
    return token;
}

static sl_token take_comment(sl_scanner *s) {
    const char *stop = s->at;
    while (stop < s->end && !is_line_break(*stop))
        stop++;
    s->in_comment = stop == s->end;
    return take(s, SL_REMARK, stop);
}

static bool begins_line(const sl_scanner *s, const char *at) {
    while (at > s->start && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    return at == s->start ? !s->mid_line : is_line_break(at[-1]);
}

/* The assignment plays every move letter, so it passes over only a label that has none. */
static sl_token_kind judge_label(const sl_scanner *s, size_t length) {
    if (sl_is_goal_label(s->at, length) && !(s->goal_declined && s->at == s->start))
        return SL_GOAL_LABEL;
    for (size_t i = 0; s->reading == SL_AS_ASSIGNMENT && i < length; i++)
        if (sl_move_of_letter(s->at[i]) != SL_NO_MOVE)
            return SL_PLAIN;
    return SL_REMARK;
}

/* Takes the comment, label or prose that comes next; or marks the word as playable, and gives
 * SL_END. */
static sl_token judge_word(sl_scanner *s) {
    size_t label = begins_line(s, s->at) ? sl_label_length(s->at, (size_t)(s->end - s->at)) : 0;
    sl_token_kind kind = label > 0 ? judge_label(s, label) : SL_PLAIN;
    word next = measure_word(s->at, s->end);
    if (kind != SL_PLAIN)
        return take(s, kind, s->at + label);
    if (s->reading == SL_BY_WORDS && *s->at == '#')
        return take_comment(s);
    if (s->reading == SL_BY_WORDS && next.strays > 0 && next.strays >= next.moves)
        return take(s, SL_PROSE, next.end);
    if (!s->mixed && next.strays > 0 && next.moves > 0)
        s->mixed = s->at;
    s->playable = next.end + (*s->at == '#');
    s->in_word = s->reading == SL_BY_WORDS;
    return take(s, SL_END, s->at);
}

/* Marks all before the next doubtful word as playable. */
static void look_ahead(sl_scanner *s) {
    const char *stop = s->reading == SL_AS_STRING ? s->end : find_doubt(s->at, s->end);
    while (stop < s->end && stop > s->at && !sl_is_space(stop[-1]))
        stop--;
    s->playable = stop;
    s->in_word = false;
}

/* If a run begins here, the length of its direction: a name, or a letter before a count. */
static size_t run_at(const sl_scanner *s, const char *at) {
    if (s->in_word && (at == s->start || !is_letter(at[-1]))) {
        size_t length = (size_t)(letters_end(at, s->playable) - at);
        if (sl_move_of_word(at, length) != SL_NO_MOVE)
            return length;
    }
    if (s->repeats && at + 1 < s->playable && is_digit(at[1]) &&
        sl_move_of_letter(*at) != SL_NO_MOVE)
        return 1;
    return 0;
}

static sl_token take_run(sl_scanner *s, size_t direction) {
    sl_token run = take(s, SL_RUN, s->at + direction);
    long long count = 0;
    for (; s->repeats && s->at < s->playable && is_digit(*s->at); s->at++)
        count = s->at - run.digits < 10 ? count * 10 + (*s->at - '0') : SL_MAX_REPEAT + 1;
    run.move = sl_move_of_letter(*run.start);
    if (s->at > run.digits)
        run.count = count > SL_MAX_REPEAT ? -1 : (long)count;
    run.end = s->at;
    return run;
}

static sl_token take_playable(sl_scanner *s) {
    size_t direction = run_at(s, s->at);
    const char *stop = s->repeats || s->in_word ? s->at + 1 : s->playable;
    if (direction > 0)
        return take_run(s, direction);
    while (stop < s->playable && !run_at(s, stop))
        stop++;
    return take(s, SL_PLAIN, stop);
}

void sl_start_scanner(sl_scanner *scanner, const char *text, size_t length) {
    scanner->start = scanner->at = scanner->playable = text;
    scanner->end = text + length;
    scanner->mixed = NULL;
}

sl_token sl_next_token(sl_scanner *scanner) {
    if (scanner->at == scanner->end)
        return take(scanner, SL_END, scanner->end);
    if (scanner->in_comment)
        return take_comment(scanner);
    if (scanner->at >= scanner->playable)
        look_ahead(scanner);
    if (scanner->at == scanner->playable) {
        sl_token unplayed = judge_word(scanner);
        if (unplayed.kind != SL_END)
            return unplayed;
    }
    return take_playable(scanner);
}

static bool is_space(char byte) {
    return sl_is_space(byte);
}

/* Whether a cut before this byte leaves every count, direction and character whole. */
static bool begins_move(char byte) {
    return !is_digit(byte) && (!needs_judging(byte) || (unsigned char)byte >= 0xC0);
}

/* The last index within reach of `from` whose byte passes the test, or 0. */
static size_t find_back(const char *text, size_t from, size_t reach, bool (*test)(char)) {
    for (size_t at = from; at + reach > from; at--)
        if (test(text[at]))
            return at;
    return 0;
}

size_t sl_whole_part(const char *text, size_t length) {
    size_t from = length - LONG_LINE, cut;
    if (length <= 2 * LONG_LINE)
        return 0;
    cut = find_back(text, from, LONG_LINE, is_line_break);
    if (cut > 0)
        return cut + 1 + (text[cut] == '\r' && text[cut + 1] == '\n');
    cut = find_back(text, from, LONG_LINE, is_space);
    if (cut > 0)
        return cut;
    cut = find_back(text, from, LONGEST_RUN, begins_move);
    return cut > 0 ? cut : from;
}
