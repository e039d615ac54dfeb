/* A wide beam waits for memory more than it computes. So children are chosen by a threshold and not
 * sorted, which keeps their parents in order, and each is expanded while it is still in the cache.
 */
#include "explore/routes/beam.h"

#include <limits.h>
#include <string.h>

enum {
    TRAIL_MOVES = 16,
    RANK_STEP = SL_WEIGHT_ONE / 16,
    BATCH = 256, /* children */
    CACHE_LINE = 64,
    AHEAD = 6, /* positions, between a prefetch and its use */
    /* A narrow beam needs a long memory to leave a plateau; a wide one, only a few depths. */
    LEAST_SEEN = 1 << 15,
    SEEN_DEPTHS = 4,
    PATIENCE = 50,            /* depths with no gain, beyond a walk across the board */
    MOVES_PER_WRONG_TILE = 25 /* about what insertions take */
};

static void lay_out_generation(sl_generation *generation, sl_arena *arena, size_t width,
                               size_t stride) {
    generation->positions = sl_carve(arena, width, stride);
    SL_CARVE(arena, generation->children, 3 * width + 1); /* only the start has four moves */
    SL_CARVE(arena, generation->ranks, 3 * width + 1);
}

void sl_lay_out_beam(sl_beam *beam, sl_arena *arena, const sl_beam_task *task) {
    size_t slots = LEAST_SEEN, width = task->width;
    size_t trails = (size_t)task->most_depth / TRAIL_MOVES + 1;
    while (slots < SEEN_DEPTHS * width)
        slots *= 2;
    memset(beam, 0, sizeof *beam);
    sl_lay_out_guide(&beam->guide, arena, task->problem, task->weights, task->is_target);
    beam->width = task->width;
    beam->most_depth = task->most_depth;
    beam->seen_mask = (uint32_t)slots - 1;
    beam->stride = sl_position_bytes(&beam->guide);
    lay_out_generation(&beam->generations[0], arena, width, beam->stride);
    lay_out_generation(&beam->generations[1], arena, width, beam->stride);
    SL_CARVE(arena, beam->seen, slots);
    beam->history = sl_carve(arena, width, trails * sizeof *beam->history);
}

static sl_generation *offspring(sl_beam *beam) {
    return &beam->generations[(beam->depth + 1) % 2];
}

static sl_position *start_of(const sl_beam *beam) {
    return sl_position_in(beam, &beam->generations[0], 0);
}

static void enter_phase(sl_beam *beam, sl_beam_phase phase) {
    beam->phase = phase;
    beam->cursor = 0;
}

/* Notes what is best so far of a position that is kept at this depth. */
static inline void judge(sl_beam *beam, const sl_position *position, int depth) {
    const sl_guide_spot *blank = &beam->guide.spots[position->blank];
    int is_blank_right = blank->needed == SL_BLANK || blank->needed == SL_ANY_COLOUR;
    /* On its way home the blank may spoil a tile with each step. */
    int wrong = position->wrong + (is_blank_right ? 0 : blank->depth);
    int length = depth + MOVES_PER_WRONG_TILE * wrong;
    if (position->cost < beam->least_cost) {
        beam->least_cost = position->cost;
        beam->least_cost_depth = depth;
    }
    if (wrong == 0) {
        beam->route = (sl_path){depth, position->trail};
        beam->status = SL_DONE;
    } else if (length < beam->near_miss_length) {
        beam->near_miss = (sl_path){depth, position->trail};
        beam->near_miss_length = length;
    }
}

static inline uint16_t rank_of(int32_t score, int32_t base) {
    int32_t rank = (score > base ? score - base : 0) / RANK_STEP;
    return (uint16_t)(rank < SL_RANKS ? rank : SL_RANKS - 1);
}

/* Makes the children of a generation's positions, from this one on. */
static void expand(const sl_beam *beam, sl_generation *generation, uint32_t first) {
    const sl_guide guide = beam->guide; /* a copy that no store can change */
    uint32_t count = generation->child_count;
    for (uint32_t number = first; number < generation->count; number++) {
        sl_position *parent = sl_position_in(beam, generation, number);
        const sl_spot *near = guide.spots[parent->blank].near;
        for (unsigned moves = parent->moves; moves; moves &= moves - 1, count++) {
            int move = sl_lowest(moves);
            sl_child *child = &generation->children[count];
            uint16_t rank;
            sl_try_move(&guide, parent, move, child);
            child->origin = number * SL_DIRECTIONS + (uint32_t)move;
            rank = rank_of(child->cost + sl_far_cost(&guide, parent, near[move], child->far),
                           generation->base);
            generation->ranks[count] = rank;
            generation->by_rank[rank]++;
        }
    }
    generation->child_count = count;
}

static void prepare(sl_beam *beam, int64_t *work) {
    if (sl_step_guide(&beam->guide, work) == SL_DONE) {
        sl_place_tiles(&beam->guide, start_of(beam));
        enter_phase(beam, SL_BEAM_MATCHING);
    }
}

/* Goes round the needed tiles until none gains by trading homes. */
static void match_homes(sl_beam *beam, int64_t *work) {
    const sl_guide *guide = &beam->guide;
    if (guide->has_rivals && beam->cursor < (uint32_t)guide->needed_count) {
        int home = guide->needed_homes[++beam->cursor];
        beam->has_traded |= sl_trade_homes(guide, start_of(beam), home);
        *work -= 1 + guide->size / 16;
    } else {
        enter_phase(beam, beam->has_traded ? SL_BEAM_MATCHING : SL_BEAM_CLEARING);
        beam->has_traded = 0;
    }
}

/* Takes the next ranks whose children would all find room, and at least one. */
static void choose_ranks(sl_beam *beam) {
    const uint32_t *by_rank = sl_parents(beam)->by_rank;
    uint32_t room = beam->width - offspring(beam)->count, children;
    int rank = beam->end_rank;
    while (rank < SL_RANKS - 1 && by_rank[rank] == 0)
        rank++;
    beam->least_rank = rank;
    children = by_rank[rank++];
    while (rank < SL_RANKS && children + by_rank[rank] <= room)
        children += by_rank[rank++];
    beam->end_rank = rank;
    enter_phase(beam, SL_BEAM_KEEPING);
}

static void begin_depth(sl_beam *beam) {
    sl_generation *parents = sl_parents(beam), *next = offspring(beam);
    int longest_walk = beam->guide.spots[beam->guide.size - 1].depth;
    int has_stalled = beam->depth > beam->least_cost_depth + longest_walk + PATIENCE;
    SL_ASSERT(parents->count == 0 ||
              sl_position_in(beam, parents, 0)->cost ==
                  sl_position_cost(&beam->guide, sl_position_in(beam, parents, 0)));
    if (parents->child_count == 0 || beam->depth == beam->most_depth || has_stalled) {
        beam->status = SL_FAILED;
        return;
    }
    memset(next->by_rank, 0, sizeof next->by_rank);
    next->count = next->child_count = 0;
    beam->end_rank = 0;
    choose_ranks(beam);
    next->base = parents->base + (beam->least_rank - SL_RANKS / 2) * RANK_STEP;
}

static void begin_at_start(sl_beam *beam) {
    sl_generation *first = &beam->generations[0];
    sl_finish_start(&beam->guide, start_of(beam));
    beam->least_cost = INT32_MAX;
    beam->near_miss_length = INT_MAX;
    judge(beam, start_of(beam), 0);
    first->count = 1;
    first->base = sl_score(&beam->guide, start_of(beam)) - SL_RANKS / 2 * RANK_STEP;
    expand(beam, first, 0);
    if (beam->status != SL_DONE)
        begin_depth(beam);
}

static void clear_seen(sl_beam *beam, int64_t *work) {
    memset(beam->seen + beam->cursor, 0, LEAST_SEEN * sizeof *beam->seen);
    beam->cursor += LEAST_SEEN;
    *work -= LEAST_SEEN / 256;
    if (beam->cursor > beam->seen_mask)
        begin_at_start(beam);
}

static inline uint32_t *seen_slot(const sl_beam *beam, uint32_t hash) {
    return &beam->seen[(hash ^ hash >> 15) & beam->seen_mask];
}

/* Lists the children from the cursor to `end` that have a chosen rank and have not been seen, and
 * gives their number. No branch depends on a child, since a processor could not predict it. */
static int choose_children(sl_beam *beam, uint32_t end, uint32_t chosen[BATCH]) {
    const sl_generation *parents = sl_parents(beam);
    unsigned least = (unsigned)beam->least_rank, span = (unsigned)beam->end_rank - least;
    int ranked = 0, fresh = 0;
    for (uint32_t i = beam->cursor; i < end; i++) {
        chosen[ranked] = i;
        ranked += parents->ranks[i] - least < span;
    }
    for (int i = 0; i < ranked; i++)
        SL_PREFETCH(seen_slot(beam, parents->children[chosen[i]].hash));
    for (int i = 0; i < ranked; i++) {
        uint32_t hash = parents->children[chosen[i]].hash, *seen = seen_slot(beam, hash);
        chosen[fresh] = chosen[i];
        fresh += *seen != hash;
        *seen = hash;
    }
    return fresh;
}

static inline void keep(sl_beam *beam, const sl_position *parent, const sl_child *child,
                        sl_position *position) {
    memcpy(position, parent, beam->stride);
    sl_make_move(&beam->guide, parent, child, position);
    if (beam->depth % TRAIL_MOVES == 0) {
        uint32_t number = child->origin / SL_DIRECTIONS;
        beam->history[(size_t)(beam->depth / TRAIL_MOVES) * beam->width + number] = parent->trail;
        position->trail.earlier = number;
    }
    judge(beam, position, beam->depth + 1);
}

static inline const sl_position *parent_of(sl_beam *beam, uint32_t child) {
    const sl_generation *parents = sl_parents(beam);
    return sl_position_in(beam, parents, parents->children[child].origin / SL_DIRECTIONS);
}

static void keep_batch(sl_beam *beam, const uint32_t *chosen, int count) {
    const sl_child *children = sl_parents(beam)->children;
    sl_generation *next = offspring(beam);
    for (int i = 0; i < count && next->count < beam->width; i++) {
        const char *soon = (const char *)parent_of(beam, chosen[i + AHEAD < count ? i + AHEAD : i]);
        for (size_t at = 0; at < beam->stride && at < 4 * CACHE_LINE; at += CACHE_LINE)
            SL_PREFETCH(soon + at);
        keep(beam, parent_of(beam, chosen[i]), &children[chosen[i]],
             sl_position_in(beam, next, next->count++));
    }
}

/* Children that were seen leave room, which further ranks then fill, unless it is little. */
static void keep_chosen(sl_beam *beam, int64_t *work) {
    uint32_t chosen[BATCH] = {0};
    sl_generation *next = offspring(beam);
    uint32_t children = sl_parents(beam)->child_count, first = next->count;
    uint32_t end = children - beam->cursor < BATCH ? children : beam->cursor + BATCH;
    keep_batch(beam, chosen, choose_children(beam, end, chosen));
    expand(beam, next, first);
    *work -= 1 + (int64_t)(next->count - first) * sl_position_work(&beam->guide) / 16;
    beam->cursor = end;
    if (end < children || beam->status == SL_DONE)
        return;
    if (beam->end_rank < SL_RANKS && next->count < beam->width - beam->width / 8) {
        choose_ranks(beam);
    } else {
        beam->depth++;
        begin_depth(beam);
    }
}

sl_status sl_step_beam(sl_beam *beam, int64_t *work) {
    while (*work > 0 && beam->status == SL_WORKING)
        switch (beam->phase) {
        case SL_BEAM_PREPARING: prepare(beam, work); break;
        case SL_BEAM_MATCHING: match_homes(beam, work); break;
        case SL_BEAM_CLEARING: clear_seen(beam, work); break;
        case SL_BEAM_KEEPING: keep_chosen(beam, work); break;
        }
    return beam->status;
}

void sl_write_path(const sl_beam *beam, sl_path path, char *moves) {
    sl_trail trail = path.trail;
    for (int depth = path.depth - 1; depth >= 0; depth--) {
        moves[depth] = SL_MOVE_LETTERS[trail.moves % SL_DIRECTIONS];
        trail.moves /= SL_DIRECTIONS;
        if (depth % TRAIL_MOVES == 0)
            trail = beam->history[(size_t)(depth / TRAIL_MOVES) * beam->width + trail.earlier];
    }
}
