#include "core/arena.h"

#define ALIGNMENT 8
#define TOO_MUCH ((size_t)-1)

void *sl_carve(sl_arena *arena, size_t count, size_t size) {
    char *array = arena->block ? arena->block + arena->used : NULL;
    if (arena->used > TOO_MUCH / 2 || count > TOO_MUCH / 4 / size)
        arena->used = TOO_MUCH;
    else
        arena->used += (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return array;
}
