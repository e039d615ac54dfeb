#include "core/notation.h"

#include <string.h>

static char capital(sl_move move, bool reversed) {
    return SL_MOVE_LETTERS[(move ^ reversed) % SL_DIRECTIONS];
}

sl_move_count sl_measure_moves(sl_scanner scanner) {
    sl_move_count found = {0, 0, NULL};
    sl_move last = SL_NO_MOVE;
    for (sl_token token; (token = sl_next_token(&scanner)).kind != SL_END;) {
        const char *end = token.kind == SL_RUN ? token.start + 1 : token.end;
        if (token.count < 0) {
            found.too_large = token.digits;
            break;
        }
        if (token.count == 0)
            continue;
        for (const char *at = token.start; at < end; at++) {
            sl_move move = sl_move_of_letter(*at);
            if (move == SL_NO_MOVE)
                continue;
            found.moves += token.count;
            found.runs += move != last;
            last = move;
        }
    }
    return found;
}

char *sl_write_moves(char *out, const sl_token *token, bool reversed) {
    if (token->kind == SL_RUN) {
        memset(out, capital(token->move, reversed), (size_t)token->count);
        return out + token->count;
    }
    /* Every byte is written and only a move is kept, because a branch would be mispredicted. */
    for (const char *at = token->start; at < token->end; at++) {
        *out = capital(sl_move_of_letter(*at), reversed);
        out += sl_move_of_letter(*at) != SL_NO_MOVE;
    }
    return out;
}

static char *write_count(char *out, size_t count) {
    char digits[24], *first = digits + sizeof digits;
    do
        *--first = (char)('0' + count % 10);
    while ((count /= 10) > 0);
    while (first < digits + sizeof digits)
        *out++ = *first++;
    return out;
}

/* Compacts capitals in place, and returns their new end. Those at the end that equal `kept` stay
 * as they are, because that letter comes next with a count of its own. */
static char *compact_letters(char *out, const char *end, char kept) {
    for (const char *at = out; at < end;) {
        const char *first = at;
        char letter = *first;
        while (at < end && *at == letter)
            at++;
        if (at == end && letter == kept) {
            memset(out, letter, (size_t)(at - first));
            return out + (at - first);
        }
        *out++ = letter;
        if (at - first > 1)
            out = write_count(out, (size_t)(at - first));
    }
    return out;
}

char *sl_respell(char *out, sl_scanner *scanner, bool reversed, bool compact) {
    char *letters = out; /* those since the last count */
    for (sl_token token; (token = sl_next_token(scanner)).kind != SL_END;) {
        if (token.kind == SL_PLAIN) {
            out = sl_write_moves(out, &token, reversed);
            continue;
        }
        if (compact)
            out = compact_letters(letters, out, capital(token.move, reversed));
        *out++ = capital(token.move, reversed);
        for (const char *digit = token.digits; digit < token.end; digit++)
            *out++ = *digit;
        letters = out;
    }
    return compact ? compact_letters(letters, out, '\0') : out;
}

size_t sl_invert(char *moves, size_t count) {
    for (size_t i = 0; i < (count + 1) / 2; i++) {
        char first = moves[i];
        moves[i] = capital(sl_move_of_letter(moves[count - 1 - i]), true);
        moves[count - 1 - i] = capital(sl_move_of_letter(first), true);
    }
    return count;
}

size_t sl_simplify(char *moves, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        char move = moves[i];
        bool cancels = kept > 0 && moves[kept - 1] == capital(sl_move_of_letter(move), true);
        moves[kept] = move;
        kept = cancels ? kept - 1 : kept + 1;
    }
    return kept;
}
