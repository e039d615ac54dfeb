/* The fields of a packed board, for layer.c and growth.c. A field may lie across two words. */
#ifndef SL_PACKING_H
#define SL_PACKING_H

#include "explore/breadth_first/layer.h"

#pragma GCC visibility push(hidden)

typedef struct {
    int word, shift, spills;
    uint64_t mask;
} sl_field;

static inline sl_field sl_field_of(const sl_layer *layer, int spot) {
    int shift = spot * layer->bits % 64;
    return (sl_field){spot * layer->bits / 64, shift, shift + layer->bits > 64,
                      ((uint64_t)1 << layer->bits) - 1};
}

static inline unsigned sl_get_field(const uint64_t *board, sl_field field) {
    uint64_t high = field.spills ? board[field.word + 1] << (64 - field.shift) : 0;
    return (unsigned)((board[field.word] >> field.shift | high) & field.mask);
}

static inline void sl_flip_field(uint64_t *board, sl_field field, uint64_t bits) {
    board[field.word] ^= bits << field.shift;
    if (field.spills)
        board[field.word + 1] ^= bits >> (64 - field.shift);
}

static inline const uint64_t *sl_packed_board(const sl_layer *layer, size_t index) {
    return layer->boards + index * (size_t)layer->stride;
}

/* The group with the blank in this spot, or NULL. */
const sl_group *sl_group_at(const sl_layer *layer, sl_spot blank);

/* How many boards, repeats included, the layer's moves make with the blank in this spot. */
size_t sl_arrivals(const sl_layer *layer, int blank);

#pragma GCC visibility pop

#endif
