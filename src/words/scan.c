/* Parallel lines are read side by side, a cell of each in turn: one line's steps must wait for each
 * other, but those of different lines need not. */
#include "words/scan.h"

#include <string.h>

const sl_heading sl_headings[SL_HEADINGS] = {
    {"forward", 0, 1, 1},        {"backward", 0, -1, 0},    {"upward", -1, 0, 3},
    {"downward", 1, 0, 2},       {"forward-down", 1, 1, 7}, {"forward-up", -1, 1, 6},
    {"backward-down", 1, -1, 5}, {"backward-up", -1, -1, 4}};

/* A palindrome is placed from the end that comes first in reading order, if the set allows that. */
static int takes_palindromes(unsigned headings, int heading) {
    const sl_heading *way = &sl_headings[heading];
    int ascends = way->down > 0 || (way->down == 0 && way->across > 0);
    return (headings >> heading & 1) && (ascends || !(headings >> way->opposite & 1));
}

sl_word_filter sl_word_filter_along(unsigned headings, int heading) {
    if (!takes_palindromes(headings, heading))
        return SL_NO_PALINDROMES;
    for (int earlier = 0; earlier < heading; earlier++)
        if (takes_palindromes(headings, earlier))
            return SL_NO_SINGLES;
    return SL_ALL_WORDS;
}

enum { BAND = 8 }; /* rows that are read side by side */

typedef struct {
    const sl_matcher *matcher;
    int heading;
    sl_word_filter filter;
    sl_placement *out;
    uint64_t count;
} scanner;

/* Writes the placements that end in this state at this cell. */
static void record(scanner *scan, uint32_t state, int cell) {
    const sl_matcher *matcher = scan->matcher;
    const sl_heading *heading = &sl_headings[scan->heading];
    int row = cell / matcher->grid->cols, col = cell % matcher->grid->cols;
    for (; state; state = matcher->states[state].shorter) {
        uint32_t word = matcher->states[state].word;
        if (word && matcher->words[word].strictest >= scan->filter) {
            int back = matcher->words[word].length - 1;
            SL_ASSERT(row - back * heading->down >= 0 && col - back * heading->across >= 0);
            *scan->out++ = (sl_placement){
                word,
                {(uint16_t)(row - back * heading->down), (uint16_t)(col - back * heading->across)},
                (uint16_t)scan->heading};
        }
    }
}

/* Moves each of several lines on by one cell. Their cells lie `stride` apart. */
static void advance_lines(scanner *scan, uint32_t *states, int lines, int cell, int stride) {
    const sl_matcher *matcher = scan->matcher;
    const sl_symbol *symbols = matcher->grid->symbols + cell;
    const uint16_t *endings = matcher->endings[scan->filter];
    const uint32_t *dense = matcher->dense;
    uint32_t dense_states = matcher->dense_states, width = matcher->width, count = 0;
    for (int line = 0; line < lines; line++) {
        uint32_t state = states[line];
        sl_symbol symbol = symbols[line * stride];
        state = state < dense_states ? dense[state * width + symbol]
                                     : sl_sparse_step(matcher, state, symbol);
        states[line] = state;
        count += endings[state];
    }
    scan->count += count;
    for (int line = 0; scan->out && count > 0 && line < lines; line++)
        if (endings[states[line]])
            record(scan, states[line], cell + line * stride);
}

static void scan_rows(scanner *scan, int rows, int cols, int across) {
    for (int top = 0; top < rows; top += BAND) {
        uint32_t states[BAND] = {0};
        int lines = rows - top < BAND ? rows - top : BAND;
        for (int i = 0; i < cols; i++)
            advance_lines(scan, states, lines, top * cols + (across > 0 ? i : cols - 1 - i), cols);
    }
}

/* A row crosses every column, and a window of the diagonals that shifts by one with each row. */
static void scan_across_rows(scanner *scan, int rows, int cols, int down, int across) {
    uint32_t states[2 * SL_MAX_GRID_SIDE], *window = states + (across > 0 ? rows : 0);
    memset(states, 0, (size_t)(rows + cols) * sizeof *states);
    for (int i = 0; i < rows; i++, window -= across)
        advance_lines(scan, window, cols, (down > 0 ? i : rows - 1 - i) * cols, 1);
}

uint64_t sl_scan(const sl_matcher *matcher, unsigned headings, sl_placement *out) {
    scanner scan = {matcher, 0, SL_ALL_WORDS, out, 0};
    int rows = matcher->grid->rows, cols = matcher->grid->cols;
    for (; scan.heading < SL_HEADINGS; scan.heading++) {
        int down = sl_headings[scan.heading].down, across = sl_headings[scan.heading].across;
        if (!(headings >> scan.heading & 1))
            continue;
        scan.filter = sl_word_filter_along(headings, scan.heading);
        if (down == 0)
            scan_rows(&scan, rows, cols, across);
        else
            scan_across_rows(&scan, rows, cols, down, across);
    }
    return scan.count;
}

static void sort_by(int axis, const sl_placement *from, sl_placement *to, size_t count) {
    size_t next[SL_MAX_GRID_SIDE + 1] = {0};
    for (size_t i = 0; i < count; i++)
        next[from[i].start[axis] + 1]++;
    for (int value = 1; value < SL_MAX_GRID_SIDE; value++)
        next[value] += next[value - 1];
    for (size_t i = 0; i < count; i++)
        to[next[from[i].start[axis]]++] = from[i];
}

void sl_sort_placements(sl_placement *placements, sl_placement *spare, size_t count) {
    if (count < 2)
        return;
    sort_by(1, placements, spare, count);
    sort_by(0, spare, placements, count);
}
