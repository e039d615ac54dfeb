/* A transposition table: boards that a depth-first search has met, and at what depth. A new board
 * takes its slot from the old. Boards are stored whole, so a clash of hashes cannot lose a route.
 */
#ifndef SL_TRANSPOSITIONS_H
#define SL_TRANSPOSITIONS_H

#include "explore/bits.h"
#include "explore/reachability/problem.h"

#pragma GCC visibility push(hidden)

typedef struct {
    int size, bits, per_word; /* of a board, of a colour, and the colours in a word */
    uint32_t slots;
    size_t slot_words;
    uint64_t *words; /* a slot is the depth plus one, then the board; all zero at first */
} sl_transpositions;

void sl_lay_out_transpositions(sl_transpositions *table, sl_arena *arena, const sl_problem *problem,
                               size_t bytes);

static inline uint64_t *sl_transposition_slot(const sl_transpositions *table, uint64_t hash) {
    return table->words + sl_slot(hash, table->slots) * table->slot_words;
}

/* Notes the board, and tells whether it was met before in no more moves. */
int sl_was_met(const sl_transpositions *table, uint64_t hash, const sl_colour *colours, int depth);

#pragma GCC visibility pop

#endif
