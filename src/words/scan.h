/* Runs a matcher over its grid, in the eight directions. */
#ifndef SL_SCAN_H
#define SL_SCAN_H

#include "words/matcher.h"

#pragma GCC visibility push(hidden)

#define SL_HEADINGS 8
#define SL_ALL_HEADINGS 0xFF /* a set of headings has a bit for each */

typedef struct {
    char name[14];
    int down, across;
    int opposite;
} sl_heading;

extern const sl_heading sl_headings[SL_HEADINGS];

typedef struct {
    uint32_t word;     /* in the matcher */
    uint16_t start[2]; /* row and column, from 0 */
    uint16_t heading;
} sl_placement;

/* The words that count along one heading of a set. */
sl_word_filter sl_word_filter_along(unsigned headings, int heading);

/* Counts the placements along a set of headings, and writes them too unless `out` is NULL. */
uint64_t sl_scan(const sl_matcher *matcher, unsigned headings, sl_placement *out);

/* Sorts by start, in reading order, and otherwise keeps the order. `spare` has room for as many. */
void sl_sort_placements(sl_placement *placements, sl_placement *spare, size_t count);

#pragma GCC visibility pop

#endif
