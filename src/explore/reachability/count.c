#include "explore/reachability/count.h"

#include <string.h>

#define LIMB 1000000000U

void sl_lay_out_count(sl_count *count, sl_arena *arena, const sl_problem *problem,
                      int only_if_small) {
    int size = problem->area.size;
    int room = only_if_small ? 3 : size * 5 / 9 + 3; /* each spot adds at most five digits */
    *count = (sl_count){problem, 0, 0, NULL, NULL, 1, room, (uint64_t)size, 1};
    SL_CARVE(arena, count->seen, problem->colours + 1);
    SL_CARVE(arena, count->limbs, room);
}

void sl_start_count(sl_count *count) {
    memset(count->seen, 0, (size_t)(count->problem->colours + 1) * sizeof *count->seen);
    count->limbs[0] = 1;
}

/* Tells whether the limbs had room for the product. */
static int multiply(sl_count *count) {
    uint64_t carry = 0;
    for (int i = 0; i < count->used; i++) {
        carry += count->limbs[i] * count->times;
        count->limbs[i] = (uint32_t)(carry % LIMB);
        carry /= LIMB;
    }
    for (; carry > 0; carry /= LIMB) {
        if (count->used == count->room)
            return 0;
        count->limbs[count->used++] = (uint32_t)(carry % LIMB);
    }
    return 1;
}

static void divide(sl_count *count) {
    uint64_t remainder = 0;
    for (int i = count->used - 1; i >= 0; i--) {
        remainder = remainder * LIMB + count->limbs[i];
        count->limbs[i] = (uint32_t)(remainder / count->over);
        remainder %= count->over;
    }
    SL_ASSERT(remainder == 0);
    while (count->used > 1 && count->limbs[count->used - 1] == 0)
        count->used--;
}

/* Leaves no limb used if they run out of room. */
static void multiply_out(sl_count *count) {
    if (!multiply(count))
        count->used = 0;
    else if (count->over > 1)
        divide(count);
    count->times = count->over = 1;
}

static void scale(sl_count *count, int times, int over, int64_t *work) {
    SL_ASSERT(over >= 1 && over <= times);
    if (count->times * (uint64_t)times > UINT32_MAX) {
        multiply_out(count);
        *work -= count->used / 8;
    }
    count->times *= (uint64_t)times;
    count->over *= (uint64_t)over;
    --*work;
}

/* A ring has its distinct rotations. Any other block has the multinomial, a tile at a time; or half
 * the factorial, when no two tiles are equal. */
static void take_factor(sl_count *count, int64_t *work) {
    const sl_block *block = &count->problem->blocks.list[count->block];
    const sl_colour *goal = count->problem->goal;
    int member = count->member++;
    if (block->is_ring && member == 0)
        scale(count, block->size / block->rotations, 1, work);
    else if (!block->is_ring && (block->has_equal_tiles || member >= 2))
        scale(count, member + 1, ++count->seen[goal[block->members[member]]], work);
    if (count->member < block->size)
        return;
    for (int i = 0; i < block->size; i++)
        count->seen[goal[block->members[i]]] = 0;
    count->block++;
    count->member = 0;
}

sl_status sl_step_count(sl_count *count, int64_t *work) {
    while (count->used > 0 && count->block < count->problem->blocks.count) {
        if (*work <= 0)
            return SL_WORKING;
        take_factor(count, work);
    }
    multiply_out(count);
    return count->used > 0 ? SL_DONE : SL_FAILED;
}
