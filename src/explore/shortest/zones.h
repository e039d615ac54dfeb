/* Where some number of tiles and the blank can lie, whatever the tiles' colours.
 *
 * A placement is a set of places for the tiles. They cut the other places into regions, and the
 * blank crosses a region without moving any of them. A zone is a placement with one of its regions:
 * Clausecker and Reinefeld's zero-aware pattern databases (2019) have an entry for each. */
#ifndef SL_ZONES_H
#define SL_ZONES_H

#include <string.h>

#include "explore/bits.h"
#include "explore/reachability/area.h"

#pragma GCC visibility push(hidden)

#define SL_MOST_PLACES 64 /* the bits of a set; a larger area gets no pattern databases */

/* A place is a spot's number in reading order, so that a sideways move passes no other tile. */
typedef struct {
    int size;
    uint8_t of_spot[SL_MOST_PLACES], spot[SL_MOST_PLACES];
    sl_set neighbours[SL_MOST_PLACES];
} sl_spot_numbering;

typedef struct {
    int tiles, size;
    uint32_t placements;
    uint32_t most_zones; /* a multiple of four */
    /* A record for each placement, and one to end them: the number of its first zone, then a label
     * for each place. That counts the tiles before a tile, and numbers a free place's region. */
    uint8_t *records;
    size_t record_bytes;
    /* A placement's rank is the sum of one term for each half of its bits. Where those tables
     * would be too long, `half` is 0 and each tile gives a term: [n - 1][place] for the nth. */
    unsigned half;
    uint32_t *low, *high, (*terms)[SL_MOST_PLACES];
} sl_zones;

void sl_number_places(sl_spot_numbering *places, const sl_area *area);

/* n choose k, or UINT32_MAX if that is more. */
uint32_t sl_binomial(int n, int k);

void sl_lay_out_zones(sl_zones *zones, sl_arena *arena, const sl_spot_numbering *places, int tiles);

/* Fills in one placement's record. They must come in the order of their ranks. */
void sl_label_placement(const sl_zones *zones, const sl_spot_numbering *places, sl_set placement,
                        uint32_t rank);

static inline sl_set sl_first_placement(int tiles) {
    return SL_BIT(tiles) - 1;
}

/* The next larger set of the same size (Gosper), which has the next rank. */
static inline sl_set sl_next_placement(sl_set placement) {
    sl_set carried = placement + SL_BIT(sl_lowest(placement));
    return carried | (carried ^ placement) >> 2 >> sl_lowest(placement);
}

static inline uint32_t sl_rank(const sl_zones *zones, sl_set placement) {
    uint32_t rank = 0;
    if (zones->half > 0)
        return zones->low[placement & (SL_BIT(zones->half) - 1)] +
               zones->high[placement >> zones->half];
    for (int n = 0; placement; placement &= placement - 1, n++)
        rank += zones->terms[n][sl_lowest(placement)];
    return rank;
}

static inline uint8_t *sl_labels(const sl_zones *zones, uint32_t rank) {
    SL_ASSERT(rank <= zones->placements);
    return zones->records + rank * zones->record_bytes + sizeof(uint32_t);
}

static inline uint32_t sl_first_zone(const uint8_t *labels) {
    uint32_t zone;
    memcpy(&zone, labels - sizeof zone, sizeof zone);
    return zone;
}

#pragma GCC visibility pop

#endif
