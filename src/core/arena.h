/* Carves arrays out of one block of the caller's memory.
 *
 * A workspace has one function that lays it out. Run on an arena with no block, it only measures;
 * the caller then finds that much memory, and runs it again.
 *
 * AddressSanitizer sees a block as one object. So under it each array is followed by a poisoned
 * gap, which lasts until the block is freed. */
#ifndef SL_ARENA_H
#define SL_ARENA_H

#include <stddef.h>

#include "core/assert.h"

#pragma GCC visibility push(hidden)

typedef struct {
    char *block;     /* NULL while measuring */
    size_t capacity; /* the block's bytes */
    size_t used;     /* the largest size_t if the sum would not fit */
} sl_arena;

#define SL_MEASURING ((sl_arena){NULL, 0, 0})

/* An array that is not cleared, or NULL while measuring. */
void *sl_carve(sl_arena *arena, size_t count, size_t size);

#define SL_CARVE(arena, array, count) ((array) = sl_carve(arena, (size_t)(count), sizeof *(array)))

#pragma GCC visibility pop

#endif
