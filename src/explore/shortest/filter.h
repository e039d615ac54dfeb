/* A Bloom filter of boards, by their hashes. It may seem to hold a board that it was never given,
 * but it never loses one. A board's three bits lie in one word, and so cost one miss of the cache.
 */
#ifndef SL_FILTER_H
#define SL_FILTER_H

#include "explore/bits.h"

#define SL_FILTER_DELAY 8 /* additions wait for so many others, while their words are fetched */

typedef struct {
    uint64_t *words; /* all zero at first */
    uint32_t count;
    uint64_t added;
    uint64_t waiting[SL_FILTER_DELAY];
} sl_filter;

static inline uint64_t *sl_filter_word(const sl_filter *filter, uint64_t hash) {
    return filter->words + sl_slot(hash, filter->count);
}

static inline uint64_t sl_filter_bits(uint64_t hash) {
    return SL_BIT(hash >> 14 & 63) | SL_BIT(hash >> 20 & 63) | SL_BIT(hash >> 26 & 63);
}

static inline void sl_filter_add(sl_filter *filter, uint64_t hash) {
    uint64_t *oldest = &filter->waiting[filter->added++ % SL_FILTER_DELAY];
    *sl_filter_word(filter, *oldest) |= sl_filter_bits(*oldest);
    *oldest = hash;
    SL_PREFETCH(sl_filter_word(filter, hash));
}

/* This must come between the last addition and the first question. */
static inline void sl_flush_filter(sl_filter *filter) {
    for (int i = 0; i < SL_FILTER_DELAY; i++)
        *sl_filter_word(filter, filter->waiting[i]) |= sl_filter_bits(filter->waiting[i]);
}

static inline int sl_filter_may_hold(const sl_filter *filter, uint64_t hash) {
    return (~*sl_filter_word(filter, hash) & sl_filter_bits(hash)) == 0;
}

#endif
