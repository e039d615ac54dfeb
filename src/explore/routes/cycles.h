/* What it takes to cycle any three tiles and disturb no other: bring them and the blank into a 2x2
 * square, go round it once, and undo the way there.
 *
 * Only the blank's spot and the set of the three tiles' spots matter. A breadth-first search back
 * from all the squares gives the moves that gather each such trio. Short ways are the useful ones,
 * so the search goes only as deep as it is asked to. */
#ifndef SL_CYCLES_H
#define SL_CYCLES_H

#include "core/job.h"
#include "explore/reachability/area.h"

#pragma GCC visibility push(hidden)

#define SL_MOST_CYCLE_SPOTS 112 /* for a table of 26 MB, which can take half a second */
#define SL_UNGATHERED UINT8_MAX
#define SL_LONGEST_CYCLE (2 * SL_UNGATHERED + 4)

typedef struct {
    uint8_t spots[3];
} sl_trio;

typedef struct {
    const sl_area *area;
    uint32_t trio_count;
    uint32_t pairs_below[SL_MOST_CYCLE_SPOTS], trios_below[SL_MOST_CYCLE_SPOTS];
    sl_trio *trios; /* by rank */
    uint8_t *moves; /* by blank * trio_count + rank; SL_UNGATHERED until the search gets there */
    int cleared;    /* the blank's spots whose entries are ready for the search */
    int depth;      /* every way of at most so many moves is known */
    int has_grown, is_complete;
    size_t cursor;
} sl_cycles;

/* The area has from 4 to SL_MOST_CYCLE_SPOTS spots. */
void sl_lay_out_cycles(sl_cycles *cycles, sl_arena *arena, const sl_area *area);

/* It is done when it is this deep, or complete. */
sl_status sl_deepen_cycles(sl_cycles *cycles, int depth, int64_t *work);

/* Writes the moves, as sl_moves, that take each tile of a gathered trio to the next one's spot, and
 * the last to the first's. Returns their number. */
int sl_write_cycle(const sl_cycles *cycles, int blank, sl_trio trio, uint8_t *moves);

static inline int sl_cycle_length(int gathering_moves) {
    return 2 * gathering_moves + 4;
}

static inline uint8_t *sl_gathering(const sl_cycles *cycles, int blank, sl_trio trio) {
    int a = trio.spots[0], b = trio.spots[1], c = trio.spots[2];
    int low = a < b ? a : b, high = a < b ? b : a;
    int least = low < c ? low : c, most = high > c ? high : c, middle = a + b + c - least - most;
    uint32_t rank = cycles->trios_below[most] + cycles->pairs_below[middle] + (uint32_t)least;
    SL_ASSERT(least < middle && middle < most);
    return cycles->moves + (size_t)blank * cycles->trio_count + rank;
}

#pragma GCC visibility pop

#endif
