/* The generator is Blackman and Vigna's xoshiro128**. */
#include "core/random.h"

#include "core/assert.h"

#define ALL_BITS 0xFFFFFFFFUL

static unsigned long rotate(unsigned long word, int places) {
    word &= ALL_BITS;
    return (word << places | word >> (32 - places)) & ALL_BITS;
}

static unsigned long next_word(sl_random *random) {
    unsigned long *s = random->state;
    unsigned long result = rotate(s[1] * 5, 7) * 9 & ALL_BITS, shifted = s[1] << 9 & ALL_BITS;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = rotate(s[3], 11);
    return result;
}

/* One to one, and spreads each bit over the word, so that neighbouring seeds are unrelated. */
static unsigned long stir(unsigned long word) {
    word = (word + 0x9E3779B9UL) & ALL_BITS;
    word = (word ^ word >> 16) * 0x85EBCA6BUL & ALL_BITS;
    word = (word ^ word >> 13) * 0xC2B2AE35UL & ALL_BITS;
    return word ^ word >> 16;
}

void sl_seed(sl_random *random, unsigned long high, unsigned long low) {
    unsigned long *s = random->state;
    s[0] = stir(low);
    s[1] = stir(high ^ s[0]);
    s[2] = stir(s[1]);
    s[3] = stir(s[2] ^ s[0]) | 1; /* never all zero */
}

int sl_random_below(sl_random *random, int bound) {
    unsigned long share, drawn;
    SL_ASSERT(bound > 0);
    share = ALL_BITS / (unsigned long)bound;
    do
        drawn = next_word(random) / share;
    while (drawn >= (unsigned long)bound);
    return (int)drawn;
}
