/* The fields of a packed board, for layer.c and growth.c. A field may lie across two words. */
#ifndef SL_PACKING_H
#define SL_PACKING_H

#include <stdint.h>

#include "core/assert.h"

typedef struct {
    int word, shift, spills;
    uint64_t mask;
} sl_field;

static inline sl_field sl_field_of(int bits, int spot) {
    int shift = spot * bits % 64;
    return (sl_field){spot * bits / 64, shift, shift + bits > 64, ((uint64_t)1 << bits) - 1};
}

static inline unsigned sl_get_field(const uint64_t *board, sl_field field) {
    uint64_t high = field.spills ? board[field.word + 1] << (64 - field.shift) : 0;
    return (unsigned)((board[field.word] >> field.shift | high) & field.mask);
}

static inline void sl_flip_field(uint64_t *board, sl_field field, uint64_t bits) {
    SL_ASSERT(bits <= field.mask);
    board[field.word] ^= bits << field.shift;
    if (field.spills)
        board[field.word + 1] ^= bits >> (64 - field.shift);
}

#endif
