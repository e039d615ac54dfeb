#include "explore/builder.h"

#include <string.h>

static size_t frontier_words(uint32_t entries) {
    return ((size_t)entries + 63) / 64;
}

void sl_lay_out_builder(sl_builder *builder, sl_arena *arena, const sl_tables *tables) {
    int size = tables->problem->area.size;
    uint32_t most = 0;
    for (int i = 0; i < tables->pattern_count; i++)
        most = tables->patterns[i].entries > most ? tables->patterns[i].entries : most;
    memset(builder, 0, sizeof *builder);
    builder->tables = tables;
    builder->depth = -1;
    builder->set_bytes = size <= 16 ? 2 : size <= 32 ? 4 : 8;
    builder->reached = sl_carve(arena, 64 * frontier_words(most), (size_t)builder->set_bytes);
    SL_CARVE(arena, builder->frontier, frontier_words(most));
    SL_CARVE(arena, builder->next_frontier, frontier_words(most));
    SL_CARVE(arena, builder->neighbours, most > 0 ? builder->set_bytes : 0);
}

void sl_start_builder(sl_builder *builder) {
    const sl_area *area = &builder->tables->problem->area;
    for (int byte = 0; builder->tables->pattern_count > 0 && byte < builder->set_bytes; byte++) {
        sl_set *of_bits = builder->neighbours[byte];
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

static inline sl_set get_reached(const sl_builder *builder, uint32_t index) {
    if (builder->set_bytes == 2)
        return ((const uint16_t *)builder->reached)[index];
    if (builder->set_bytes == 4)
        return ((const uint32_t *)builder->reached)[index];
    return ((const uint64_t *)builder->reached)[index];
}

static inline void set_reached(const sl_builder *builder, uint32_t index, sl_set spots) {
    if (builder->set_bytes == 2)
        ((uint16_t *)builder->reached)[index] = (uint16_t)spots;
    else if (builder->set_bytes == 4)
        ((uint32_t *)builder->reached)[index] = (uint32_t)spots;
    else
        ((uint64_t *)builder->reached)[index] = spots;
}

static inline sl_set region_around(const sl_builder *builder, int spot, sl_set occupied) {
    sl_set region = SL_BIT(spot), before;
    do {
        before = region;
        for (int byte = 0; byte < builder->set_bytes; byte += 2)
            region |= builder->neighbours[byte][before >> 8 * byte & 0xFF] |
                      builder->neighbours[byte + 1][before >> (8 * byte + 8) & 0xFF];
        region &= ~occupied;
    } while (region != before);
    return region;
}

/* Notes a state one deeper than the frontier, unless it is known. A cost too large for the table is
 * kept as a smaller one, which is still a lower bound. */
static inline void arrive(sl_builder *builder, uint32_t index, int blank, sl_set occupied) {
    sl_set reached = get_reached(builder, index);
    if (reached & SL_BIT(blank))
        return;
    if (!reached)
        builder->tables->patterns[builder->pattern].costs[index] =
            (uint8_t)(builder->depth < UINT8_MAX ? builder->depth + 1 : UINT8_MAX);
    set_reached(builder, index, reached | region_around(builder, blank, occupied));
    builder->next_frontier[index / 64] |= SL_BIT(index % 64);
    builder->found_more = 1;
}

static sl_set unrank(const sl_tables *tables, uint32_t rank, int tiles) {
    sl_set spots = 0;
    for (int spot = tables->problem->area.size - 1; tiles > 1; spot--)
        if (tables->choose[tiles][spot] <= rank) {
            rank -= tables->choose[tiles--][spot];
            spots |= SL_BIT(spot);
        }
    return spots | SL_BIT(rank);
}

/* Gives the spots of each of the pattern's colours, and returns their union. */
static sl_set decode(const sl_tables *tables, const sl_pattern *pattern, uint32_t index,
                     sl_set *spots) {
    sl_set occupied = 0;
    for (int i = pattern->colours - 1; i >= 0; i--) {
        const sl_role *role = &tables->roles[tables->dealt[pattern->first + i]];
        spots[i] = unrank(tables, index / role->stride, role->tiles);
        occupied |= spots[i];
        index %= role->stride;
    }
    return occupied;
}

/* Moves each tile into every region reached so far. The older regions give nothing new; and none is
 * too new, because a move changes the parity of a placement, so it is not in two frontiers running.
 */
static int expand(sl_builder *builder, uint32_t index) {
    const sl_tables *tables = builder->tables;
    const sl_pattern *pattern = &tables->patterns[builder->pattern];
    sl_set spots[SL_PATTERN_SPOTS], blanks = get_reached(builder, index);
    sl_set occupied = decode(tables, pattern, index, spots);
    int work = 0;
    for (int i = 0; i < pattern->colours; i++) {
        const sl_role *role = &tables->roles[tables->dealt[pattern->first + i]];
        for (sl_set tiles = spots[i]; tiles; tiles &= tiles - 1) {
            int from = sl_lowest(tiles);
            for (sl_set open = builder->neighbours[from / 8][1 << from % 8] & blanks; open;
                 open &= open - 1, work += 1 + role->tiles / 4) {
                int to = sl_lowest(open);
                arrive(builder, sl_moved_index(tables, role, index, spots[i], from, to), from,
                       occupied ^ SL_BIT(from) ^ SL_BIT(to));
            }
        }
    }
    return work;
}

static void seed_goal(sl_builder *builder) {
    const sl_tables *tables = builder->tables;
    const sl_pattern *pattern = &tables->patterns[builder->pattern];
    sl_set occupied = 0;
    uint32_t index = 0;
    for (int i = pattern->first; i < pattern->first + pattern->colours; i++) {
        sl_set homes = 0;
        for (int spot = 0; spot < tables->problem->area.size; spot++)
            homes |= tables->problem->goal[spot] == tables->dealt[i] ? SL_BIT(spot) : 0;
        index += tables->roles[tables->dealt[i]].stride * sl_rank(tables, homes);
        occupied |= homes;
    }
    arrive(builder, index, SL_ROOT, occupied);
}

/* Deals with the 64 placements at the cursor, and returns the work that was. */
static int advance(sl_builder *builder) {
    size_t word = builder->cursor++, bytes = 64 * (size_t)builder->set_bytes;
    int work = 1;
    if (builder->depth < 0) {
        memset((char *)builder->reached + word * bytes, 0, bytes);
        builder->next_frontier[word] = 0;
        work += builder->set_bytes;
    } else {
        for (uint64_t bits = builder->frontier[word]; bits; bits &= bits - 1)
            work += expand(builder, (uint32_t)(64 * word) + (uint32_t)sl_lowest(bits));
    }
    builder->frontier[word] = 0;
    return work;
}

static void end_depth(sl_builder *builder) {
    uint64_t *emptied = builder->frontier;
    if (builder->depth < 0)
        seed_goal(builder);
    builder->frontier = builder->next_frontier;
    builder->next_frontier = emptied;
    builder->depth = builder->found_more ? builder->depth + 1 : -1;
    builder->pattern += !builder->found_more;
    builder->found_more = 0;
    builder->cursor = 0;
}

int sl_build(sl_builder *builder, int64_t *work) {
    while (*work > 0 && builder->pattern < builder->tables->pattern_count) {
        *work -= advance(builder);
        if (builder->cursor == frontier_words(builder->tables->patterns[builder->pattern].entries))
            end_depth(builder);
    }
    return builder->pattern == builder->tables->pattern_count;
}
