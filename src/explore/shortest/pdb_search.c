#include "explore/shortest/pdb_search.h"

#include <string.h>

static size_t frontier_words(uint32_t entries) {
    return ((size_t)entries + 63) / 64;
}

void sl_lay_out_pdb_search(sl_pdb_search *search, sl_arena *arena, const sl_heuristic *heuristic) {
    int size = heuristic->problem->area.size;
    uint32_t most = 0;
    for (int i = 0; i < heuristic->pdb_count; i++)
        most = heuristic->pdbs[i].entries > most ? heuristic->pdbs[i].entries : most;
    memset(search, 0, sizeof *search);
    search->heuristic = heuristic;
    search->depth = -1;
    search->set_bytes = size <= 16 ? 2 : size <= 32 ? 4 : 8;
    search->reached = sl_carve(arena, 64 * frontier_words(most), (size_t)search->set_bytes);
    SL_CARVE(arena, search->frontier, frontier_words(most));
    SL_CARVE(arena, search->next_frontier, frontier_words(most));
    SL_CARVE(arena, search->neighbours, most > 0 ? search->set_bytes : 0);
}

void sl_start_pdb_search(sl_pdb_search *search) {
    const sl_area *area = &search->heuristic->problem->area;
    for (int byte = 0; search->heuristic->pdb_count > 0 && byte < search->set_bytes; byte++) {
        sl_set *of_bits = search->neighbours[byte];
        of_bits[0] = 0;
        for (unsigned bits = 1; bits < 256; bits++) {
            int spot = 8 * byte + sl_lowest(bits);
            of_bits[bits] = of_bits[bits & (bits - 1)];
            for (int move = 0; spot < area->size && move < SL_DIRECTIONS; move++)
                of_bits[bits] |=
                    area->next[spot][move] == SL_NOWHERE ? 0 : SL_BIT(area->next[spot][move]);
        }
    }
}

static inline sl_set get_reached(const sl_pdb_search *search, uint32_t index) {
    if (search->set_bytes == 2)
        return ((const uint16_t *)search->reached)[index];
    if (search->set_bytes == 4)
        return ((const uint32_t *)search->reached)[index];
    return ((const uint64_t *)search->reached)[index];
}

static inline void set_reached(const sl_pdb_search *search, uint32_t index, sl_set spots) {
    if (search->set_bytes == 2)
        ((uint16_t *)search->reached)[index] = (uint16_t)spots;
    else if (search->set_bytes == 4)
        ((uint32_t *)search->reached)[index] = (uint32_t)spots;
    else
        ((uint64_t *)search->reached)[index] = spots;
}

static inline sl_set region_around(const sl_pdb_search *search, int spot, sl_set occupied) {
    sl_set region = SL_BIT(spot), before;
    do {
        before = region;
        for (int byte = 0; byte < search->set_bytes; byte += 2)
            region |= search->neighbours[byte][before >> 8 * byte & 0xFF] |
                      search->neighbours[byte + 1][before >> (8 * byte + 8) & 0xFF];
        region &= ~occupied;
    } while (region != before);
    return region;
}

/* Notes a state one deeper than the frontier, unless it is known. A cost too large for the table is
 * kept as a smaller one, which is still a lower bound. */
static inline void arrive(sl_pdb_search *search, uint32_t index, int blank, sl_set occupied) {
    sl_set reached = get_reached(search, index);
    if (reached & SL_BIT(blank))
        return;
    if (!reached)
        search->heuristic->pdbs[search->pdb].costs[index] =
            (uint8_t)(search->depth < UINT8_MAX ? search->depth + 1 : UINT8_MAX);
    set_reached(search, index, reached | region_around(search, blank, occupied));
    search->next_frontier[index / 64] |= SL_BIT(index % 64);
    search->found_more = 1;
}

static sl_set unrank(const sl_heuristic *heuristic, uint32_t rank, int tiles) {
    sl_set spots = 0;
    for (int spot = heuristic->problem->area.size - 1; tiles > 1; spot--)
        if (heuristic->choose[tiles][spot] <= rank) {
            rank -= heuristic->choose[tiles--][spot];
            spots |= SL_BIT(spot);
        }
    return spots | SL_BIT(rank);
}

/* Gives the spots of each of the pattern's colours, and returns their union. */
static sl_set decode(const sl_heuristic *heuristic, const sl_pdb *pdb, uint32_t index,
                     sl_set *spots) {
    sl_set occupied = 0;
    for (int i = pdb->colours - 1; i >= 0; i--) {
        const sl_membership *member = &heuristic->memberships[heuristic->grouped[pdb->first + i]];
        spots[i] = unrank(heuristic, index / member->stride, member->tiles);
        occupied |= spots[i];
        index %= member->stride;
    }
    return occupied;
}

/* Moves each tile into every region reached so far. The older regions give nothing new; and none is
 * too new, because a move changes the parity of a placement, so it is not in two frontiers running.
 */
static int expand(sl_pdb_search *search, uint32_t index) {
    const sl_heuristic *heuristic = search->heuristic;
    const sl_pdb *pdb = &heuristic->pdbs[search->pdb];
    sl_set spots[SL_PDB_SPOTS], blanks = get_reached(search, index);
    sl_set occupied = decode(heuristic, pdb, index, spots);
    int work = 0;
    for (int i = 0; i < pdb->colours; i++) {
        const sl_membership *member = &heuristic->memberships[heuristic->grouped[pdb->first + i]];
        for (sl_set tiles = spots[i]; tiles; tiles &= tiles - 1) {
            int from = sl_lowest(tiles);
            for (sl_set open = search->neighbours[from / 8][1 << from % 8] & blanks; open;
                 open &= open - 1, work += 1 + member->tiles / 4) {
                int to = sl_lowest(open);
                arrive(search, sl_moved_index(heuristic, member, index, spots[i], from, to), from,
                       occupied ^ SL_BIT(from) ^ SL_BIT(to));
            }
        }
    }
    return work;
}

static void seed_goal(sl_pdb_search *search) {
    const sl_heuristic *heuristic = search->heuristic;
    const sl_pdb *pdb = &heuristic->pdbs[search->pdb];
    sl_set occupied = 0;
    uint32_t index = 0;
    for (int i = pdb->first; i < pdb->first + pdb->colours; i++) {
        sl_set homes = 0;
        for (int spot = 0; spot < heuristic->problem->area.size; spot++)
            homes |= heuristic->problem->goal[spot] == heuristic->grouped[i] ? SL_BIT(spot) : 0;
        index += heuristic->memberships[heuristic->grouped[i]].stride * sl_rank(heuristic, homes);
        occupied |= homes;
    }
    arrive(search, index, SL_ROOT, occupied);
}

/* Deals with the 64 placements at the cursor, and returns the work that was. */
static int advance(sl_pdb_search *search) {
    size_t word = search->cursor++, bytes = 64 * (size_t)search->set_bytes;
    int work = 1;
    if (search->depth < 0) {
        memset((char *)search->reached + word * bytes, 0, bytes);
        search->next_frontier[word] = 0;
        work += search->set_bytes;
    } else {
        for (uint64_t bits = search->frontier[word]; bits; bits &= bits - 1)
            work += expand(search, (uint32_t)(64 * word) + (uint32_t)sl_lowest(bits));
    }
    search->frontier[word] = 0;
    return work;
}

static void end_depth(sl_pdb_search *search) {
    uint64_t *emptied = search->frontier;
    if (search->depth < 0)
        seed_goal(search);
    search->frontier = search->next_frontier;
    search->next_frontier = emptied;
    search->depth = search->found_more ? search->depth + 1 : -1;
    search->pdb += !search->found_more;
    search->found_more = 0;
    search->cursor = 0;
}

int sl_step_pdb_search(sl_pdb_search *search, int64_t *work) {
    while (*work > 0 && search->pdb < search->heuristic->pdb_count) {
        *work -= advance(search);
        if (search->cursor == frontier_words(search->heuristic->pdbs[search->pdb].entries))
            end_depth(search);
    }
    return search->pdb == search->heuristic->pdb_count;
}
