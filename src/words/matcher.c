#include "words/matcher.h"

#include <string.h>

#include "words/spelling.h"

enum { DENSE_ENTRIES = 1 << 21 };

void sl_lay_out_matcher(sl_matcher *matcher, sl_arena *arena, const sl_grid *grid, size_t words,
                        size_t bytes) {
    size_t states = bytes + 2; /* the empty prefix, and one to end the last state's children */
    memset(matcher, 0, sizeof *matcher);
    matcher->grid = grid;
    matcher->word_room = words;
    matcher->text_room = bytes;
    matcher->width = grid->symbol_count + 1;
    matcher->dense_states = DENSE_ENTRIES / matcher->width;
    if (matcher->dense_states > states)
        matcher->dense_states = (uint32_t)states;
    SL_CARVE(arena, matcher->words, words + 1);
    SL_CARVE(arena, matcher->text, bytes);
    SL_CARVE(arena, matcher->states, states);
    SL_CARVE(arena, matcher->last_symbol, states);
    for (int filter = 0; filter < SL_WORD_FILTERS; filter++)
        SL_CARVE(arena, matcher->endings[filter], states);
    SL_CARVE(arena, matcher->dense, matcher->dense_states * matcher->width);
    SL_CARVE(arena, matcher->child_by_symbol, matcher->width);
}

/* Returns how many symbols the word has, or 0 if a letter is not in the grid. */
static size_t spell(const sl_grid *grid, const char *word, const char *end, sl_symbol *out) {
    size_t length = 0;
    while (word < end) {
        sl_letter letters[SL_LETTERS_PER_CHARACTER];
        if (sl_starts_plain(word, end) && *word >= 'A' && grid->ascii[(unsigned char)*word]) {
            out[length++] = grid->ascii[(unsigned char)*word++];
            continue;
        }
        for (int i = 0, count = sl_spell_next(grid, &word, end, letters); i < count; i++) {
            sl_symbol symbol = sl_symbol_of(grid, letters[i]);
            if (!symbol)
                return 0;
            out[length++] = symbol;
        }
    }
    return length;
}

static sl_word_filter strictest_filter(const sl_symbol *symbols, size_t length) {
    for (size_t i = 0; i < length / 2; i++)
        if (symbols[i] != symbols[length - 1 - i])
            return SL_NO_PALINDROMES;
    return length > 1 ? SL_NO_SINGLES : SL_ALL_WORDS;
}

void sl_add_word(sl_matcher *matcher, uint32_t index, const char *word, size_t length) {
    const sl_grid *grid = matcher->grid;
    sl_symbol *symbols = matcher->text + matcher->text_length;
    sl_word *added;
    if (matcher->word_count == matcher->word_room ||
        length > matcher->text_room - matcher->text_length)
        return;
    length = spell(grid, word, word + length, symbols);
    if (length == 0 || (length > (size_t)grid->rows && length > (size_t)grid->cols))
        return;
    added = &matcher->words[++matcher->word_count];
    added->start = matcher->text_length;
    added->index = index;
    added->length = (uint16_t)length;
    added->strictest = (uint16_t)strictest_filter(symbols, length);
    matcher->text_length += (uint32_t)length;
    if (added->length > matcher->longest)
        matcher->longest = added->length;
}

uint32_t sl_sparse_step(const sl_matcher *matcher, uint32_t state, sl_symbol symbol) {
    SL_ASSERT(state < matcher->state_count && symbol < matcher->width);
    for (; state >= matcher->dense_states; state = matcher->states[state].fallback) {
        uint32_t end = matcher->states[state + 1].children;
        for (uint32_t child = matcher->states[state].children; child < end; child++)
            if (matcher->last_symbol[child] == symbol)
                return child;
    }
    return matcher->dense[state * matcher->width + symbol];
}

/* Until a state has been split, its `word` heads the list of words that pass through it. This
 * hands them on to its children, which are made here, and keeps the one that ends. */
static void split_state(sl_matcher *matcher, uint32_t state, uint32_t depth) {
    sl_state *states = matcher->states;
    uint32_t word = states[state].word, first_child = matcher->state_count, next;
    states[state].word = 0;
    for (; word; word = next) {
        sl_word *passing = &matcher->words[word];
        uint32_t *child;
        next = passing->next;
        if (passing->length == depth) {
            if (!states[state].word || word < states[state].word)
                states[state].word = word;
            continue;
        }
        child = &matcher->child_by_symbol[matcher->text[passing->start + depth]];
        if (*child < first_child) {
            *child = matcher->state_count++;
            matcher->last_symbol[*child] = matcher->text[passing->start + depth];
            states[*child].word = 0;
        }
        passing->next = states[*child].word;
        states[*child].word = word;
    }
    states[state + 1].children = matcher->state_count;
}

static void build_trie(sl_matcher *matcher) {
    uint32_t depth = 0, depth_end = 1;
    memset(matcher->child_by_symbol, 0, matcher->width * sizeof *matcher->child_by_symbol);
    for (uint32_t word = 1; word <= matcher->word_count; word++)
        matcher->words[word].next = word - 1;
    matcher->states[0] = (sl_state){1, 0, matcher->word_count, 0};
    matcher->state_count = 1;
    for (uint32_t state = 0; state < matcher->state_count; state++) {
        if (state == depth_end) {
            depth++;
            depth_end = matcher->state_count;
        }
        split_state(matcher, state, depth);
    }
}

static void link_state(sl_matcher *matcher, uint32_t state, uint32_t fallback) {
    sl_state *linked = &matcher->states[state];
    SL_ASSERT(fallback < state);
    linked->fallback = fallback;
    linked->shorter = matcher->states[fallback].word ? fallback : matcher->states[fallback].shorter;
    for (int filter = 0; filter < SL_WORD_FILTERS; filter++) {
        int own = linked->word && matcher->words[linked->word].strictest >= filter;
        matcher->endings[filter][state] = (uint16_t)(matcher->endings[filter][fallback] + own);
    }
}

/* A row starts as a copy of its fallback's; the state's own children then take their places. */
static void link_children(sl_matcher *matcher, uint32_t state) {
    uint32_t fallback = matcher->states[state].fallback, width = matcher->width;
    uint32_t *row = state < matcher->dense_states ? matcher->dense + state * width : NULL;
    if (row && state > 0)
        memcpy(row, matcher->dense + fallback * width, width * sizeof *row);
    for (uint32_t child = matcher->states[state].children;
         child < matcher->states[state + 1].children; child++) {
        sl_symbol symbol = matcher->last_symbol[child];
        link_state(matcher, child, state > 0 ? sl_sparse_step(matcher, fallback, symbol) : 0);
        if (row)
            row[symbol] = child;
    }
}

void sl_build_matcher(sl_matcher *matcher) {
    build_trie(matcher);
    SL_ASSERT(matcher->state_count <= matcher->text_length + 1);
    memset(matcher->dense, 0, matcher->width * sizeof *matcher->dense);
    for (int filter = 0; filter < SL_WORD_FILTERS; filter++)
        matcher->endings[filter][0] = 0;
    for (uint32_t state = 0; state < matcher->state_count; state++)
        link_children(matcher, state);
}
