#include "explore/shortest/pdb_search.h"

enum {
    FAR = UINT8_MAX,    /* stands for any greater cost, and so is still a lower bound */
    BITS_PER_UNIT = 12, /* of work: so many bits or words are moved in the time of one board */
    /* Measured on boards from 3x3 to 5x5. */
    WORK_PER_ZONE = 12,
    ENTRIES_PER_UNIT = 2
};

static size_t row_words(const sl_pdb *pdb) {
    return (pdb->orders.count + 63) / 64;
}

int64_t sl_pdb_work(const sl_pdb *pdbs, int count) {
    int64_t work = 0;
    for (const sl_pdb *pdb = pdbs; pdb < pdbs + count; pdb++) {
        int64_t orders = pdb->orders.count, tiles = pdb->orders.tiles;
        work += pdb->zones.most_zones * (WORK_PER_ZONE + orders / ENTRIES_PER_UNIT) +
                orders * tiles * tiles / 2;
    }
    return work;
}

void sl_lay_out_pdb_search(sl_pdb_search *search, sl_arena *arena, const sl_pdb *pdbs, int count) {
    size_t words = 0, orders = 0;
    for (const sl_pdb *pdb = pdbs; pdb < pdbs + count; pdb++) {
        size_t own = pdb->zones.most_zones * row_words(pdb);
        words = own > words ? own : words;
        orders = pdb->orders.count > orders ? pdb->orders.count : orders;
    }
    SL_CARVE(arena, search->frontier, words);
    SL_CARVE(arena, search->next_frontier, words);
    SL_CARVE(arena, search->seen, words);
    SL_CARVE(arena, search->listed, orders);
}

static int is_finished(const sl_pdb_search *search) {
    return search->pdb == search->heuristic->pdbs + search->heuristic->pdb_count;
}

static void begin_pass(sl_pdb_search *search, sl_pdb_pass pass) {
    search->pass = pass;
    search->cursor = 0;
    search->placement = sl_first_placement(search->pdb->orders.tiles);
    search->found_more = 0;
}

static void begin_pdb(sl_pdb_search *search, const sl_pdb *pdb) {
    search->pdb = pdb;
    if (is_finished(search))
        return;
    search->depth = 0;
    search->words = row_words(pdb);
    if (sl_is_reverse(search->heuristic)) /* it borrows its zones and its orders */
        begin_pass(search, SL_PDB_SEEDING);
    else if (pdb->owns_zones)
        begin_pass(search, SL_PDB_LABELLING);
    else
        begin_pass(search, SL_PDB_TABULATING);
}

void sl_start_pdb_search(sl_pdb_search *search, const sl_heuristic *heuristic) {
    search->heuristic = heuristic;
    begin_pdb(search, heuristic->pdbs);
}

/* The regions, as bits, in which the blank may end. There are none unless the placement covers all
 * the group's homes and no other colour's. */
static sl_set target_regions(const sl_pdb_search *search, const uint8_t *labels) {
    const sl_heuristic *heuristic = search->heuristic;
    int is_free = !sl_is_reverse(heuristic) && sl_blank_is_free(heuristic->problem);
    sl_set regions = 0;
    for (int place = 0; place < heuristic->places.size; place++) {
        int wanted = heuristic->target[heuristic->places.spot[place]];
        int is_covered = (int)(search->placement >> place & 1);
        if (wanted != SL_ANY_COLOUR &&
            is_covered != (heuristic->pdb_of[wanted] == search->pdb - heuristic->pdbs))
            return 0;
        if (!is_covered && wanted == (is_free ? SL_ANY_COLOUR : SL_BLANK))
            regions |= SL_BIT(labels[place]);
    }
    return regions;
}

static int is_target_order(const sl_pdb_search *search, uint32_t order) {
    const sl_heuristic *heuristic = search->heuristic;
    uint8_t members[SL_MOST_PLACES] = {0}, *member = members;
    sl_spell_order(&search->pdb->orders, order, members);
    for (sl_set tiles = search->placement; tiles; tiles &= tiles - 1, member++) {
        int wanted = heuristic->target[heuristic->places.spot[sl_lowest(tiles)]];
        if (wanted != SL_ANY_COLOUR && wanted != search->pdb->colours[*member])
            return 0;
    }
    return 1;
}

/* Clears the placement's zones, and puts in the frontier whatever matches the target. */
static int seed(const sl_pdb_search *search) {
    const sl_pdb *pdb = search->pdb;
    const uint8_t *labels = sl_labels(&pdb->zones, search->cursor);
    size_t first = sl_first_zone(labels), orders = pdb->orders.count, words = search->words;
    size_t zones = sl_first_zone(labels + pdb->zones.record_bytes) - first;
    sl_set regions = target_regions(search, labels);
    memset(pdb->costs + first * orders, FAR, zones * orders);
    memset(search->frontier + first * words, 0, zones * words * sizeof(uint64_t));
    memset(search->next_frontier + first * words, 0, zones * words * sizeof(uint64_t));
    memset(search->seen + first * words, 0, zones * words * sizeof(uint64_t));
    for (uint32_t order = 0; regions && order < orders; order++) {
        if (!is_target_order(search, order))
            continue;
        for (sl_set left = regions; left; left &= left - 1)
            search->frontier[(first + (size_t)sl_lowest(left)) * words + order / 64] |=
                SL_BIT(order % 64);
    }
    return (int)(1 + 2 * zones * words + (regions ? orders : 0));
}

/* Keeps in a zone's row of the frontier only the new orders, records their cost, and lists them. */
static int settle(const sl_pdb_search *search, size_t zone) {
    uint64_t *row = search->frontier + zone * search->words;
    uint64_t *seen = search->seen + zone * search->words;
    uint8_t *costs = search->pdb->costs + zone * search->pdb->orders.count;
    uint8_t depth = (uint8_t)search->depth;
    uint16_t *listed = search->listed;
    for (size_t word = 0; word < search->words; word++) {
        uint64_t bits = row[word] &= ~seen[word];
        seen[word] |= bits;
        for (; bits; bits &= bits - 1) {
            size_t order = 64 * word + (size_t)sl_lowest(bits);
            costs[order] = depth;
            *listed++ = (uint16_t)order;
        }
    }
    return (int)(listed - search->listed);
}

/* Moves one tile in all the listed orders, which are those of `row`. Returns the bits or words. */
static int move_row(const sl_pdb_search *search, const uint64_t *row, int count, int from, int to) {
    const sl_pdb *pdb = search->pdb;
    const uint8_t *before = sl_labels(&pdb->zones, search->cursor);
    const uint8_t *after =
        sl_labels(&pdb->zones, sl_rank(&pdb->zones, search->placement ^ SL_BIT(from) ^ SL_BIT(to)));
    const uint16_t *shifts = sl_shifts(&pdb->orders, before[from], after[to]);
    size_t words = search->words;
    uint64_t *next = search->next_frontier + (sl_first_zone(after) + after[from]) * words;
    if (before[from] == after[to] || pdb->orders.count == 1) {
        for (size_t word = 0; word < words; word++)
            next[word] |= row[word];
        return (int)words;
    }
    for (int i = 0; i < count; i++) {
        unsigned order = shifts[search->listed[i]];
        next[order / 64] |= SL_BIT(order % 64);
    }
    return count;
}

static int expand_zone(sl_pdb_search *search, const uint8_t *labels, uint32_t region) {
    const sl_set *neighbours = search->heuristic->places.neighbours;
    size_t zone = sl_first_zone(labels) + region;
    uint64_t *row = search->frontier + zone * search->words;
    int count = settle(search, zone), moved = count + (int)search->words;
    if (count == 0)
        return moved;
    for (sl_set tiles = search->placement; tiles; tiles &= tiles - 1) {
        int from = sl_lowest(tiles);
        for (sl_set open = neighbours[from] & ~search->placement; open; open &= open - 1)
            if (labels[sl_lowest(open)] == region)
                moved += BITS_PER_UNIT / 2 + move_row(search, row, count, from, sl_lowest(open));
    }
    memset(row, 0, search->words * sizeof *row);
    search->found_more = 1;
    return moved;
}

/* Most placements have nothing new at a given depth, so it takes them until it has done a unit. */
static int expand(sl_pdb_search *search) {
    const sl_zones *zones = &search->pdb->zones;
    for (int moved = 0;; search->cursor++) {
        const uint8_t *labels = sl_labels(zones, search->cursor);
        uint32_t regions = sl_first_zone(labels + zones->record_bytes) - sl_first_zone(labels);
        for (uint32_t region = 0; region < regions; region++)
            moved += 2 + expand_zone(search, labels, region);
        if (moved >= BITS_PER_UNIT || search->cursor + 1 == zones->placements)
            return moved / BITS_PER_UNIT;
        search->placement = sl_next_placement(search->placement);
    }
}

/* Packs the residues of each four zones that end among the placement's. The last placement takes
 * the odd ones too, with copies of its last zone to make them four. */
static int pack(const sl_pdb_search *search) {
    const sl_pdb *pdb = search->pdb;
    const uint8_t *labels = sl_labels(&pdb->zones, search->cursor);
    size_t orders = pdb->orders.count, stride = pdb->zones.most_zones / 4;
    size_t end = sl_first_zone(labels + pdb->zones.record_bytes), moved = 0;
    size_t padding = search->cursor + 1 == pdb->zones.placements ? (4 - end % 4) % 4 : 0;
    for (size_t zone = end; zone < end + padding; zone++)
        memcpy(pdb->costs + zone * orders, pdb->costs + (end - 1) * orders, orders);
    for (size_t four = sl_first_zone(labels) / 4; four < (end + padding) / 4; four++) {
        const uint8_t *cost = pdb->costs + 4 * four * orders;
        uint8_t *residues = pdb->residues + four;
        for (size_t order = 0; order < orders; order++, cost++)
            residues[order * stride] =
                (uint8_t)(cost[0] % 4 | cost[orders] % 4 << 2 | cost[2 * orders] % 4 << 4 |
                          cost[3 * orders] % 4 << 6);
        moved += 2 * orders;
    }
    return (int)(1 + moved / BITS_PER_UNIT);
}

/* Deals with what is at the cursor, and returns the work that was. */
static int advance(sl_pdb_search *search) {
    const sl_pdb *pdb = search->pdb;
    switch (search->pass) {
    case SL_PDB_LABELLING:
        sl_label_placement(&pdb->zones, &search->heuristic->places, search->placement,
                           search->cursor);
        return 1 + pdb->zones.size / 4;
    case SL_PDB_TABULATING:
        sl_tabulate_order(&pdb->orders, search->cursor);
        return 1 + pdb->orders.tiles * pdb->orders.tiles / 2;
    case SL_PDB_SEEDING: return seed(search);
    case SL_PDB_EXPANDING: return expand(search);
    default: return pack(search);
    }
}

static void end_pass(sl_pdb_search *search) {
    uint64_t *emptied = search->frontier;
    if (search->pass == SL_PDB_EXPANDING && search->found_more && ++search->depth < FAR) {
        search->frontier = search->next_frontier;
        search->next_frontier = emptied;
        begin_pass(search, SL_PDB_EXPANDING);
    } else if (search->pass == SL_PDB_PACKING) {
        begin_pdb(search, search->pdb + 1);
    } else {
        begin_pass(search, (sl_pdb_pass)(search->pass + 1));
    }
}

sl_status sl_step_pdb_search(sl_pdb_search *search, int64_t *work) {
    while (*work > 0 && !is_finished(search)) {
        const sl_pdb *pdb = search->pdb;
        int is_by_order = search->pass == SL_PDB_TABULATING;
        *work -= advance(search);
        if (++search->cursor == (is_by_order ? pdb->orders.count : pdb->zones.placements))
            end_pass(search);
        else if (!is_by_order)
            search->placement = sl_next_placement(search->placement);
    }
    return is_finished(search) ? SL_DONE : SL_WORKING;
}
