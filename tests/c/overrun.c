/* Misuses an arena, to show that the checks notice. Usage: overrun LAST EXTRA
 *
 * It carves two arrays of five, and writes to the first as far as the index LAST. The second array
 * takes EXTRA elements more than were measured for it. */
#include <stdio.h>
#include <stdlib.h>

#include "core/arena.h"

enum { LENGTH = 5 };

typedef struct {
    short *first, *second;
} workspace;

static void lay_out(workspace *arrays, sl_arena *arena, long extra) {
    SL_CARVE(arena, arrays->first, LENGTH);
    SL_CARVE(arena, arrays->second, LENGTH + extra);
}

int main(int argc, char **argv) {
    sl_arena arena = SL_MEASURING;
    workspace arrays;
    if (argc != 3)
        return 2;
    lay_out(&arrays, &arena, 0);
    arena = (sl_arena){malloc(arena.used), arena.used, 0};
    lay_out(&arrays, &arena, strtol(argv[2], NULL, 10));
    for (long i = 0, last = strtol(argv[1], NULL, 10); i <= last; i++)
        arrays.first[i] = 1;
    puts("unnoticed");
    free(arena.block);
    return 0;
}
