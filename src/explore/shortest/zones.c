#include "explore/shortest/zones.h"

enum {
    MOST_HALF = 16,     /* bits, for tables of 256 KiB */
    SAMPLES = 128,      /* tell the mean number of regions to within a twentieth or so */
    MOST_ZONES_EACH = 4 /* so that the largest database can be indexed in 32 bits */
};

void sl_number_places(sl_spot_numbering *places, const sl_area *area) {
    SL_ASSERT(area->size <= SL_MOST_PLACES);
    places->size = area->size;
    for (int spot = 0; spot < area->size; spot++) {
        int place = 0;
        for (int other = 0; other < area->size; other++)
            place += area->cell[other] < area->cell[spot];
        places->of_spot[spot] = (uint8_t)place;
        places->spot[place] = (uint8_t)spot;
    }
    for (int place = 0; place < area->size; place++) {
        const sl_spot *next = area->next[places->spot[place]];
        places->neighbours[place] = 0;
        for (int move = 0; move < SL_DIRECTIONS; move++)
            if (next[move] != SL_NOWHERE)
                places->neighbours[place] |= SL_BIT(places->of_spot[next[move]]);
    }
}

uint32_t sl_binomial(int n, int k) {
    uint64_t value = 1;
    if (k < 0 || k > n)
        return 0;
    if (k > n - k)
        k = n - k;
    for (int i = 1; i <= k && value < UINT32_MAX; i++)
        value = value * (uint64_t)(n - k + i) / (uint64_t)i;
    return value < UINT32_MAX ? (uint32_t)value : UINT32_MAX;
}

/* Labels the free places, and returns the number of regions. Those past `most` join the last. */
static uint32_t label_regions(const sl_spot_numbering *places, sl_set placement, uint32_t most,
                              uint8_t *labels) {
    sl_set unlabelled = ~placement & (SL_BIT(places->size - 1) * 2 - 1);
    uint32_t regions = 0;
    while (unlabelled) {
        sl_set edge = SL_BIT(sl_lowest(unlabelled));
        if (regions < most)
            regions++;
        while (edge) {
            int place = sl_lowest(edge);
            labels[place] = (uint8_t)(regions - 1);
            unlabelled &= ~SL_BIT(place);
            edge = (edge | places->neighbours[place]) & unlabelled;
        }
    }
    return regions;
}

static sl_set sample_placement(int size, int tiles, unsigned sample) {
    sl_set placement = 0;
    for (int last = size - tiles; last < size; last++) { /* Floyd's way to draw a set */
        uint32_t place = sl_slot(sl_tile_hash(sample + 1, (unsigned)last), (uint32_t)last + 1);
        placement |= placement & SL_BIT(place) ? SL_BIT(last) : SL_BIT(place);
    }
    return placement;
}

/* To count the zones is long work, and their room must be known before that. So a sample sets it,
 * with an eighth to spare. Should it run out, regions are merged, which can only lower a bound. */
static uint32_t room_for_zones(const sl_spot_numbering *places, int tiles, uint32_t placements) {
    uint8_t labels[SL_MOST_PLACES];
    uint64_t regions = 0;
    for (unsigned sample = 0; sample < SAMPLES; sample++)
        regions += label_regions(places, sample_placement(places->size, tiles, sample),
                                 SL_MOST_PLACES, labels);
    regions += regions / 8;
    if (regions > MOST_ZONES_EACH * (uint64_t)SAMPLES)
        regions = MOST_ZONES_EACH * (uint64_t)SAMPLES;
    return (uint32_t)(regions * placements / SAMPLES + 3) / 4 * 4;
}

void sl_lay_out_zones(sl_zones *zones, sl_arena *arena, const sl_spot_numbering *places,
                      int tiles) {
    unsigned half = (unsigned)(places->size + 1) / 2;
    zones->tiles = tiles;
    zones->size = places->size;
    zones->placements = sl_binomial(places->size, tiles);
    zones->most_zones = room_for_zones(places, tiles, zones->placements);
    zones->record_bytes = sizeof(uint32_t) + (size_t)places->size;
    zones->records = sl_carve(arena, (size_t)zones->placements + 1, zones->record_bytes);
    zones->half = half <= MOST_HALF ? half : 0;
    SL_CARVE(arena, zones->low, SL_BIT(zones->half));
    SL_CARVE(arena, zones->high, SL_BIT(zones->half));
    SL_CARVE(arena, zones->terms, zones->half > 0 ? 0 : tiles);
}

static void set_first_zone(const sl_zones *zones, uint32_t rank, uint32_t zone) {
    memcpy(sl_labels(zones, rank) - sizeof zone, &zone, sizeof zone);
}

static void start_zones(const sl_zones *zones) {
    set_first_zone(zones, 0, 0);
    for (int n = 0; zones->half == 0 && n < zones->tiles; n++)
        for (int place = 0; place < zones->size; place++)
            zones->terms[n][place] = sl_binomial(place, n + 1);
}

/* Placements with one high half have consecutive ranks, and the first has its low bits together. */
static void note_rank(const sl_zones *zones, sl_set placement, uint32_t rank) {
    sl_set low = placement & (SL_BIT(zones->half) - 1), high = placement >> zones->half;
    if ((low & (low + 1)) == 0)
        zones->high[high] = rank;
    zones->low[low] = rank - zones->high[high];
}

void sl_label_placement(const sl_zones *zones, const sl_spot_numbering *places, sl_set placement,
                        uint32_t rank) {
    uint8_t *labels = sl_labels(zones, rank), before = 0;
    uint32_t first, room;
    if (rank == 0)
        start_zones(zones);
    if (zones->half > 0)
        note_rank(zones, placement, rank);
    for (sl_set tiles = placement; tiles; tiles &= tiles - 1)
        labels[sl_lowest(tiles)] = before++;
    first = sl_first_zone(labels);
    SL_ASSERT(first + (zones->placements - rank) <= zones->most_zones);
    room = zones->most_zones - first - (zones->placements - rank - 1);
    set_first_zone(zones, rank + 1, first + label_regions(places, placement, room, labels));
}
