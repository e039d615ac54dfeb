#include "explore/reachability/scramble.h"

#include <string.h>

static void swap(sl_colour *colours, sl_spot a, sl_spot b) {
    sl_colour held = colours[a];
    colours[a] = colours[b];
    colours[b] = held;
}

static void rotate_ring(const sl_problem *problem, const sl_block *ring, sl_random *random,
                        sl_colour *colours) {
    int turns = sl_random_below(random, ring->size);
    for (int i = 0; i < ring->size; i++)
        colours[ring->members[i]] = problem->goal[ring->members[(i + turns) % ring->size]];
}

/* One more swap pairs each odd shuffle with an even one, so the even ones stay equally likely. */
static void shuffle_block(const sl_block *block, sl_random *random, sl_colour *colours) {
    int odd = 0;
    for (int i = block->size - 1; i > 0; i--) {
        int other = sl_random_below(random, i + 1);
        swap(colours, block->members[i], block->members[other]);
        odd ^= other != i;
    }
    if (odd && !block->has_equal_tiles)
        swap(colours, block->members[0], block->members[1]);
}

/* A reachable board is one arrangement of each block, and a spot for the blank. */
void sl_scramble(const sl_problem *problem, sl_random *random, sl_colour *colours) {
    size_t bytes = (size_t)problem->area.size * sizeof *colours;
    SL_ASSERT(problem->area.size >= 2);
    do {
        memcpy(colours, problem->goal, bytes);
        for (int i = 0; i < problem->blocks.count; i++) {
            const sl_block *block = &problem->blocks.list[i];
            if (block->is_ring)
                rotate_ring(problem, block, random, colours);
            else
                shuffle_block(block, random, colours);
        }
        sl_slide_down(&problem->area, colours, SL_ROOT,
                      (sl_spot)sl_random_below(random, problem->area.size));
    } while (memcmp(colours, problem->goal, bytes) == 0);
}

void sl_wander(sl_wanderer *wanderer, sl_board *board, char *moves, size_t count) {
    for (size_t i = 0; i < count; i++) {
        sl_move choices[SL_DIRECTIONS], chosen, back = wanderer->back;
        int choice_count = 0;
        for (int move = 0; move < SL_DIRECTIONS; move++)
            if ((sl_move)move != back && sl_can_slide(board, (sl_move)move))
                choices[choice_count++] = (sl_move)move;
        chosen =
            choice_count > 0 ? choices[sl_random_below(&wanderer->random, choice_count)] : back;
        sl_slide(board, chosen);
        moves[i] = SL_MOVE_LETTERS[chosen];
        wanderer->back = SL_REVERSE(chosen);
    }
}
