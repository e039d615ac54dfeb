#include "explore/routes/beam.h"

#include <string.h>

/* A narrow beam needs a long memory to leave a plateau; a wide one, only a few depths. */
enum { LEAST_SEEN = 1 << 15, SEEN_DEPTHS = 4 };
enum { BATCH = 256, AHEAD = 12 /* children between a prefetch and its use */ };

void sl_lay_out_beam(sl_beam *beam, sl_arena *arena, uint32_t width, int most_depth) {
    const sl_guide *guide = &beam->guide;
    size_t size = (size_t)guide->problem->area.size, slots = LEAST_SEEN;
    while (slots < SEEN_DEPTHS * (size_t)width)
        slots *= 2;
    beam->width = width;
    beam->most_depth = most_depth;
    beam->seen_mask = (uint32_t)slots - 1;
    beam->is_wide = size > UINT8_MAX;
    beam->pieces_at = sizeof(sl_beam_board) + 4 * (size_t)guide->sets + 2 * (size_t)guide->targets;
    beam->stride = (beam->pieces_at + (size << beam->is_wide) + 15) / 16 * 16;
    beam->boards = sl_carve(arena, width, beam->stride);
    beam->next_boards = sl_carve(arena, width, beam->stride);
    SL_CARVE(arena, beam->children, 3 * (size_t)width + 1);
    SL_CARVE(arena, beam->ranked, 3 * (size_t)width + 1);
    SL_CARVE(arena, beam->seen, slots);
    beam->history = sl_carve(arena, width, ((size_t)most_depth + 1) * sizeof *beam->history);
}

static inline sl_beam_board *board_at(const sl_beam *beam, char *boards, uint32_t place) {
    return (sl_beam_board *)(boards + place * beam->stride);
}

static inline uint32_t *sets_of(sl_beam_board *board) {
    return (uint32_t *)(board + 1);
}

/* By piece, from 1. */
static inline sl_spot *spots_of(const sl_beam *beam, sl_beam_board *board) {
    return (sl_spot *)(sets_of(board) + beam->guide.sets) - 1;
}

static inline int piece_at(const sl_beam *beam, const sl_beam_board *board, int spot) {
    const uint8_t *pieces = (const uint8_t *)board + beam->pieces_at;
    return beam->is_wide ? ((const uint16_t *)pieces)[spot] : pieces[spot];
}

static inline int is_wrong(const sl_guide *guide, int spot, int colour) {
    return guide->places[spot].needed != colour && guide->places[spot].needed != SL_ANY_COLOUR;
}

static inline void put_piece(const sl_beam *beam, sl_beam_board *board, int piece, int spot) {
    uint8_t *pieces = (uint8_t *)board + beam->pieces_at;
    if (beam->is_wide)
        ((uint16_t *)pieces)[spot] = (uint16_t)piece;
    else
        pieces[spot] = (uint8_t)piece;
    if (piece > 0 && piece <= beam->guide.targets)
        spots_of(beam, board)[piece] = (sl_spot)spot;
}

/* Scores and hashes matter only beside each other, so the start has zero for both. */
void sl_start_beam(sl_beam *beam) {
    const sl_guide *guide = &beam->guide;
    sl_beam_board *board = memset(beam->boards, 0, beam->stride);
    sl_prepare_guide(&beam->guide);
    board->blank = guide->problem->blank;
    board->came_from = SL_NOWHERE;
    for (int spot = 0; spot < guide->problem->area.size; spot++) {
        const sl_piece *piece = &guide->pieces[guide->start[spot]];
        put_piece(beam, board, guide->start[spot], spot);
        board->wrong = (uint16_t)(board->wrong + is_wrong(guide, spot, piece->colour));
        if (piece->set >= 0)
            sets_of(board)[piece->set] |= 1U << spot;
    }
    memset(beam->by_rank, 0, sizeof beam->by_rank);
    beam->status = board->wrong == 0 ? SL_DONE : SL_WORKING;
    beam->phase = SL_BEAM_CLEARING;
    beam->count = 1;
    beam->cursor = beam->kept = 0;
    beam->depth = beam->lowest = 0;
    beam->base = 0;
}

static void begin_depth(sl_beam *beam) {
    beam->status = beam->count == 0 || beam->depth == beam->most_depth ? SL_FAILED : SL_WORKING;
    beam->phase = SL_BEAM_EXPANDING;
    beam->base += beam->lowest - SL_RANKS / 4;
    beam->cursor = beam->child_count = beam->kept = 0;
    beam->lowest = SL_RANKS;
    beam->highest = 0;
}

static int clear_seen(sl_beam *beam) {
    memset(beam->seen + beam->cursor, 0, LEAST_SEEN * sizeof *beam->seen);
    beam->cursor += LEAST_SEEN;
    if (beam->cursor > beam->seen_mask)
        begin_depth(beam);
    return BATCH;
}

/* How many pieces share this one's home row (or column), lie in it, and are in the wrong order with
 * it, were it in this spot of that line. One of each such pair must leave the line. */
static inline int count_conflicts(const sl_beam *beam, const sl_beam_board *board,
                                  const sl_guide_spot *home, int spot, int in_row) {
    const sl_guide *guide = &beam->guide;
    sl_spot(*next)[SL_DIRECTIONS] = guide->problem->area.next;
    int count = 0;
    for (int before = 0; before < 2; before++) {
        int move = (in_row ? SL_LEFT : SL_UP) + before;
        for (int at = next[spot][move]; at != SL_NOWHERE; at = next[at][move]) {
            const sl_piece *other = &guide->pieces[piece_at(beam, board, at)];
            const sl_guide_spot *its =
                other->costs && other->set < 0 ? &guide->places[other->home] : NULL;
            if (its && in_row)
                count += (its->row == home->row) & ((its->col < home->col) != before);
            else if (its)
                count += (its->col == home->col) & ((its->row < home->row) != before);
        }
    }
    return count;
}

/* A move up or down can leave or enter the piece's home row, and a move sideways its column. */
static inline int change_in_conflicts(const sl_beam *beam, const sl_beam_board *board,
                                      const sl_piece *piece, int from) {
    const sl_guide_spot *places = beam->guide.places, *home = &places[piece->home];
    const sl_guide_spot *old = &places[from], *now = &places[board->blank];
    int in_row = old->row != now->row;
    if (in_row ? old->row == home->row : old->col == home->col)
        return -count_conflicts(beam, board, home, from, in_row);
    if (in_row ? now->row == home->row : now->col == home->col)
        return count_conflicts(beam, board, home, board->blank, in_row);
    return 0;
}

static inline int cost_of_move(const sl_beam *beam, sl_beam_board *board, const sl_piece *piece,
                               int from) {
    const sl_guide *guide = &beam->guide;
    uint32_t set;
    if (piece->set < 0)
        return sl_piece_cost(guide, piece, board->blank) - sl_piece_cost(guide, piece, from) +
               (piece->costs && !guide->is_target
                    ? SL_CONFLICT_COST * change_in_conflicts(beam, board, piece, from)
                    : 0);
    set = sets_of(board)[piece->set];
    return piece->costs[sl_set_rank(guide, set ^ 1U << from ^ 1U << board->blank)] -
           piece->costs[sl_set_rank(guide, set)];
}

/* Once the piece at `from` has slid: the steps from the blank to the nearest target's piece that is
 * not home, or else to its own home, if that is needed. */
static int way_of_blank(const sl_beam *beam, sl_beam_board *board, int from) {
    const sl_guide *guide = &beam->guide;
    const sl_spot *spots = spots_of(beam, board);
    int nearest = INT16_MAX;
    for (int piece = 1; piece <= guide->targets; piece++) {
        int spot = spots[piece] == from ? board->blank : spots[piece];
        int steps =
            spot == guide->pieces[piece].home ? INT16_MAX : sl_grid_steps(guide, from, spot);
        nearest = steps < nearest ? steps : nearest;
    }
    if (nearest < INT16_MAX)
        return nearest;
    return guide->places[SL_ROOT].needed == SL_BLANK ? guide->problem->area.depth[from] : 0;
}

static inline void add_child(sl_beam *beam, sl_beam_board *board, uint32_t origin, int from) {
    const sl_guide *guide = &beam->guide;
    const sl_piece *piece = &guide->pieces[piece_at(beam, board, from)];
    int change = cost_of_move(beam, board, piece, from);
    int rank = board->cost + change - beam->base;
    uint32_t moved = guide->places[board->blank].key - guide->places[from].key;
    if (guide->is_target)
        rank += SL_STEP_COST * way_of_blank(beam, board, from);
    rank = rank < 0 ? 0 : rank >= SL_RANKS ? SL_RANKS - 1 : rank;
    beam->by_rank[rank]++;
    beam->lowest = rank < beam->lowest ? rank : beam->lowest;
    beam->highest = rank > beam->highest ? rank : beam->highest;
    beam->children[beam->child_count++] =
        (sl_child){board->hash + moved * (piece->key - guide->pieces[0].key), origin,
                   (int16_t)change, (uint16_t)rank};
}

static uint32_t batch_end(const sl_beam *beam, uint32_t count) {
    return count - beam->cursor < BATCH ? count : beam->cursor + BATCH;
}

static void begin_ranking(sl_beam *beam) {
    uint32_t before = 0;
    for (int rank = beam->lowest; rank <= beam->highest; rank++) {
        uint32_t count = beam->by_rank[rank];
        beam->by_rank[rank] = before;
        before += count;
    }
    beam->cursor = 0;
    beam->phase = SL_BEAM_RANKING;
}

static int expand(sl_beam *beam) {
    uint32_t first = beam->cursor, end = batch_end(beam, beam->count);
    for (uint32_t place = first; place < end; place++) {
        sl_beam_board *board = board_at(beam, beam->boards, place);
        const sl_spot *next = beam->guide.problem->area.next[board->blank];
        for (uint32_t move = 0; move < SL_DIRECTIONS; move++)
            if (next[move] != SL_NOWHERE && next[move] != board->came_from)
                add_child(beam, board, place * SL_DIRECTIONS + move, next[move]);
    }
    beam->cursor = end;
    if (end == beam->count)
        begin_ranking(beam);
    return (int)(end - first) * (4 + beam->guide.targets) / 4;
}

/* A counting sort. */
static int rank_children(sl_beam *beam) {
    uint32_t first = beam->cursor, end = batch_end(beam, beam->child_count);
    for (uint32_t i = first; i < end; i++)
        beam->ranked[beam->by_rank[beam->children[i].rank]++] = beam->children[i];
    beam->cursor = end;
    if (end == beam->child_count) {
        for (int rank = beam->lowest; rank <= beam->highest; rank++)
            beam->by_rank[rank] = 0;
        beam->cursor = 0;
        beam->phase = SL_BEAM_KEEPING;
    }
    return 1 + (int)(end - first) / 16;
}

static inline uint32_t *seen_slot(const sl_beam *beam, uint32_t hash) {
    return &beam->seen[(hash ^ hash >> 15) & beam->seen_mask];
}

/* Tells whether it is at the goal. */
static inline int keep(sl_beam *beam, const sl_child *child) {
    const sl_guide *guide = &beam->guide;
    const char *parent = beam->boards + child->origin / SL_DIRECTIONS * beam->stride;
    sl_beam_board *board = board_at(beam, beam->next_boards, beam->kept);
    int to = ((const sl_beam_board *)parent)->blank,
        from = guide->problem->area.next[to][child->origin % SL_DIRECTIONS];
    int moved = piece_at(beam, (const sl_beam_board *)parent, from);
    const sl_piece *piece = &guide->pieces[moved];
    for (size_t at = 0; at < beam->stride; at += 16)
        memcpy((char *)board + at, parent + at, 16);
    put_piece(beam, board, moved, to);
    if (piece->set >= 0)
        sets_of(board)[piece->set] ^= 1U << from ^ 1U << to;
    board->hash = child->hash;
    board->cost += child->change;
    board->wrong = (uint16_t)(board->wrong + is_wrong(guide, to, piece->colour) +
                              is_wrong(guide, from, SL_BLANK) -
                              is_wrong(guide, from, piece->colour) - is_wrong(guide, to, SL_BLANK));
    board->blank = (sl_spot)from;
    board->came_from = (sl_spot)to;
    beam->history[(size_t)beam->depth * beam->width + beam->kept++] = child->origin;
    return board->wrong == 0;
}

static void end_depth(sl_beam *beam) {
    char *spent = beam->boards;
    beam->boards = beam->next_boards;
    beam->next_boards = spent;
    beam->count = beam->kept;
    beam->depth++;
}

static int keep_best(sl_beam *beam) {
    uint32_t i = beam->cursor, end = batch_end(beam, beam->child_count), before = beam->kept;
    int at_goal = 0, work;
    for (; i < end && beam->kept < beam->width && !at_goal; i++) {
        const sl_child *child = &beam->ranked[i];
        uint32_t *seen = seen_slot(beam, child->hash);
        if (i + AHEAD < beam->child_count) {
            SL_PREFETCH(seen_slot(beam, child[AHEAD].hash));
            SL_PREFETCH(board_at(beam, beam->boards, child[AHEAD].origin / SL_DIRECTIONS));
        }
        if (*seen != child->hash || child->hash == 0) {
            *seen = child->hash;
            at_goal = keep(beam, child);
        }
    }
    beam->cursor = i;
    work = 1 + (int)((beam->kept - before) * beam->stride / 512);
    if (at_goal) {
        end_depth(beam);
        beam->status = SL_DONE;
    } else if (i == beam->child_count || beam->kept == beam->width) {
        end_depth(beam);
        begin_depth(beam);
    }
    return work;
}

sl_status sl_step_beam(sl_beam *beam, int64_t *work) {
    while (*work > 0 && beam->status == SL_WORKING)
        switch (beam->phase) {
        case SL_BEAM_CLEARING: *work -= clear_seen(beam); break;
        case SL_BEAM_EXPANDING: *work -= expand(beam); break;
        case SL_BEAM_RANKING: *work -= rank_children(beam); break;
        case SL_BEAM_KEEPING: *work -= keep_best(beam); break;
        }
    return beam->status;
}

void sl_write_beam_moves(const sl_beam *beam, char *moves) {
    uint32_t place = beam->count - 1;
    for (int depth = beam->depth - 1; depth >= 0; depth--) {
        uint32_t origin = beam->history[(size_t)depth * beam->width + place];
        moves[depth] = SL_MOVE_LETTERS[origin % SL_DIRECTIONS];
        place = origin / SL_DIRECTIONS;
    }
}
