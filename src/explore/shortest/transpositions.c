#include "explore/shortest/transpositions.h"

enum { MOST_SPOTS = 256 }; /* larger boards take too long to compare */

void sl_lay_out_transpositions(sl_transpositions *table, sl_arena *arena, const sl_problem *problem,
                               size_t bytes) {
    table->size = problem->area.size;
    table->bits = 1;
    while (problem->colours >> table->bits)
        table->bits++;
    table->per_word = 64 / table->bits;
    table->slot_words = 1 + (size_t)((table->size + table->per_word - 1) / table->per_word);
    table->slots =
        table->size > MOST_SPOTS ? 0 : (uint32_t)(bytes / sizeof(uint64_t) / table->slot_words);
    SL_CARVE(arena, table->words, table->slots * table->slot_words);
}

int sl_was_met(const sl_transpositions *table, uint64_t hash, const sl_colour *colours, int depth) {
    uint64_t *slot = sl_transposition_slot(table, hash), *word = slot + 1, changed = 0;
    SL_ASSERT(table->slots > 0);
    for (int spot = 0; spot < table->size; word++) {
        int end = spot + table->per_word < table->size ? spot + table->per_word : table->size;
        uint64_t packed = 0;
        for (; spot < end; spot++)
            packed = packed << table->bits | colours[spot];
        changed |= *word ^ packed;
        *word = packed;
    }
    if (!changed && slot[0] != 0 && slot[0] <= (uint64_t)depth + 1)
        return 1;
    slot[0] = (uint64_t)depth + 1;
    return 0;
}
