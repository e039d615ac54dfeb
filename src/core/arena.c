#include "core/arena.h"

/* gcc says so in one way, and clang in another. */
#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ 1
#endif
#endif

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#define GAP 64 /* bytes: a cache line, and more than most elements take */
#define POISON(start, bytes) ASAN_POISON_MEMORY_REGION(start, bytes)
#else
#define GAP 0
#define POISON(start, bytes) ((void)0)
#endif

#define ALIGNMENT 8
#define TOO_MUCH ((size_t)-1)

void *sl_carve(sl_arena *arena, size_t count, size_t size) {
    size_t start = arena->used, bytes, room;
    if (start > TOO_MUCH / 2 || count > TOO_MUCH / 4 / size) {
        SL_ASSERT(!arena->block);
        arena->used = TOO_MUCH;
        return NULL;
    }
    bytes = count * size;
    room = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT + GAP;
    arena->used += room;
    if (!arena->block)
        return NULL;
    SL_ASSERT(arena->used <= arena->capacity);
    POISON(arena->block + start + bytes, room - bytes);
    return arena->block + start;
}
