#include "explore/reachability/count.h"

#define LIMB 1000000000U

/* The value is limbs * times / over, a whole number. Small factors are gathered in the last two, so
 * that the limbs are gone over less often. */
typedef struct {
    uint32_t *limbs;
    int used, room;
    uint64_t times, over;
} product;

static void settle(product *p) {
    uint64_t carry = 0;
    for (int i = 0; p->used > 0 && (i < p->used || carry > 0); i++) {
        if (i == p->room) {
            p->used = 0;
            break;
        }
        carry += i < p->used ? p->limbs[i] * p->times : 0;
        p->limbs[i] = (uint32_t)(carry % LIMB);
        carry /= LIMB;
        p->used += i == p->used;
    }
    for (int i = p->used - 1; i >= 0 && p->over > 1; i--) {
        carry = carry * LIMB + p->limbs[i];
        p->limbs[i] = (uint32_t)(carry / p->over);
        carry %= p->over;
    }
    while (p->used > 1 && p->limbs[p->used - 1] == 0)
        p->used--;
    p->times = p->over = 1;
}

/* `over` is at most `times`. */
static void scale(product *p, int times, int over) {
    if (p->times * (uint64_t)times > UINT32_MAX)
        settle(p);
    p->times *= (uint64_t)times;
    p->over *= (uint64_t)over;
}

/* The multinomial, a tile at a time; or half the factorial, when no two tiles are equal. */
static void scale_by_arrangements(product *p, const sl_problem *problem, const sl_block *block) {
    uint16_t *seen = problem->by_face;
    for (int i = sl_has_equal_tiles(problem, block) ? 0 : 2; i < block->size; i++)
        scale(p, i + 1, ++seen[problem->goal[block->members[i]]]);
    for (int i = 0; i < block->size; i++)
        seen[problem->goal[block->members[i]]] = 0;
}

int sl_count_boards(const sl_problem *problem, uint32_t *limbs, int room) {
    product count = {limbs, 1, room, (uint64_t)problem->area.size, 1};
    limbs[0] = 1;
    for (int i = 0; i < problem->blocks.count; i++) {
        const sl_block *block = &problem->blocks.list[i];
        int turns = 0;
        if (block->is_ring)
            scale(&count, block->size / sl_ring_rotations(problem, block, &turns), 1);
        else
            scale_by_arrangements(&count, problem, block);
    }
    settle(&count);
    return count.used;
}
