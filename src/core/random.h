/* Random numbers that are the same on every platform. Users store seeds, so neither the generator
 * nor the way that a scramble draws from it may ever change. */
#ifndef SL_RANDOM_H
#define SL_RANDOM_H

#pragma GCC visibility push(hidden)

typedef struct {
    unsigned long state[4]; /* 32 bits each */
} sl_random;

/* Seeds from the two 32-bit halves of a number. */
void sl_seed(sl_random *random, unsigned long high, unsigned long low);

/* Each of 0 to bound - 1, with equal chance. */
int sl_random_below(sl_random *random, int bound);

#pragma GCC visibility pop

#endif
