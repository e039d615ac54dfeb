#include "explore/descent.h"

#include <limits.h>
#include <string.h>

enum { MEMO_SPOTS = 256 }; /* larger boards take too long to compare */

/* Returns the larger estimate. */
static int estimate_start(sl_estimate *estimates, const sl_problem *problem,
                          const sl_tables *tables) {
    sl_colour image[SL_PATTERN_SPOTS];
    sl_estimate_board(&estimates[0], tables, problem->start);
    if (!tables->has_mirror)
        return estimates[0].moves;
    for (int spot = 0; spot < problem->area.size; spot++)
        image[tables->mirror_spot[spot]] = tables->mirror_colour[problem->start[spot]];
    sl_estimate_board(&estimates[1], tables, image);
    return estimates[0].moves > estimates[1].moves ? estimates[0].moves : estimates[1].moves;
}

int sl_lower_bound(const sl_problem *problem, const sl_tables *tables, int proven) {
    sl_estimate estimates[2];
    int bound = estimate_start(estimates, problem, tables),
        walk = problem->area.depth[problem->blank];
    bound = bound > proven ? bound : proven;
    return bound > walk ? bound + (bound - walk) % 2 : walk;
}

void sl_lay_out_descent(sl_descent *descent, sl_arena *arena, const sl_problem *problem,
                        const sl_tables *tables, int bound, size_t memo_bytes) {
    size_t size = (size_t)problem->area.size;
    size_t slots =
        size > MEMO_SPOTS ? 0 : memo_bytes / (sizeof *descent->memo + size * sizeof(sl_colour));
    memset(descent, 0, sizeof *descent);
    descent->problem = problem;
    descent->tables = tables;
    descent->bound = bound;
    descent->least_excess = INT_MAX;
    descent->memo_slots = slots < INT32_MAX ? (uint32_t)slots : INT32_MAX;
    SL_CARVE(arena, descent->colours, size);
    SL_CARVE(arena, descent->frames, bound + 1);
    SL_CARVE(arena, descent->legal_moves, size);
    SL_CARVE(arena, descent->memo, descent->memo_slots);
    SL_CARVE(arena, descent->memo_boards, descent->memo_slots * size);
}

void sl_start_descent(sl_descent *descent) {
    const sl_problem *problem = descent->problem;
    for (int spot = 0; spot < problem->area.size; spot++) {
        descent->colours[spot] = problem->start[spot];
        descent->legal_moves[spot] = 0;
        for (int move = 0; move < SL_DIRECTIONS; move++)
            descent->legal_moves[spot] |=
                (uint8_t)((problem->area.next[spot][move] != SL_NOWHERE) << move);
    }
    estimate_start(descent->estimates, problem, descent->tables);
    descent->frames[0] =
        (sl_frame){problem->blank, descent->legal_moves[problem->blank], 0, {{0, 0}, {0, 0}}, 0};
}

/* Whether this board was met before in no more moves, so that all below it is searched already. */
static int was_searched(sl_descent *descent, uint64_t hash) {
    size_t size = (size_t)descent->problem->area.size, slot = sl_slot(hash, descent->memo_slots);
    sl_memo_slot *held = &descent->memo[slot], now = {(uint32_t)descent->depth + 1, (uint32_t)hash};
    sl_colour *board = descent->memo_boards + slot * size;
    if (held->check == now.check && held->depth != 0 && held->depth <= now.depth &&
        memcmp(board, descent->colours, size * sizeof *board) == 0)
        return 1;
    *held = now;
    memcpy(board, descent->colours, size * sizeof *board);
    return 0;
}

/* Slides the tile at `from` to `to`, and swaps each change for the one that undoes it. */
static inline void slide(sl_descent *descent, int from, int to, sl_change *changes) {
    const sl_tables *tables = descent->tables;
    sl_colour colour = descent->colours[from];
    descent->colours[to] = colour;
    descent->colours[from] = SL_BLANK;
    changes[0] = sl_commit(&descent->estimates[0], tables, colour, from, to, changes[0]);
    if (tables->has_mirror)
        changes[1] = sl_commit(&descent->estimates[1], tables, tables->mirror_colour[colour],
                               tables->mirror_spot[from], tables->mirror_spot[to], changes[1]);
}

/* Goes one deeper by this move, if the bound allows. */
static inline void try_move(sl_descent *descent, sl_frame *frame, int move) {
    const sl_tables *tables = descent->tables;
    int to = frame->blank, from = descent->problem->area.next[to][move];
    int colour = descent->colours[from], left = descent->bound - descent->depth - 1;
    sl_change own = sl_preview(&descent->estimates[0], tables, colour, from, to), image = own;
    int needed;
    if (own.moves <= left && tables->has_mirror)
        image = sl_preview(&descent->estimates[1], tables, tables->mirror_colour[colour],
                           tables->mirror_spot[from], tables->mirror_spot[to]);
    needed = own.moves > image.moves ? own.moves : image.moves;
    /* Among equal tiles the estimates are flat, but the blank still has to get home. */
    needed =
        needed > descent->problem->area.depth[from] ? needed : descent->problem->area.depth[from];
    if (needed > left) {
        int total = descent->depth + 1 + needed;
        descent->least_excess = total < descent->least_excess ? total : descent->least_excess;
        return;
    }
    frame[1] = (sl_frame){(sl_spot)from,
                          (uint8_t)(descent->legal_moves[from] & ~(1 << SL_REVERSE(move))),
                          (uint8_t)move,
                          {own, image},
                          frame->hash + sl_tile_hash((unsigned)colour, (unsigned)to) -
                              sl_tile_hash((unsigned)colour, (unsigned)from)};
    descent->depth++;
    slide(descent, from, to, frame[1].undo);
    /* With no moves to spare, there is too little below to repay a look in the memo. */
    if (needed + 2 <= left && descent->memo_slots > 0 && was_searched(descent, frame[1].hash))
        frame[1].untried = 0;
}

static void clear_memo(sl_descent *descent, int64_t *work) {
    while (*work > 0 && descent->memo_cleared < descent->memo_slots) {
        uint32_t left = descent->memo_slots - descent->memo_cleared, slots = left < 32 ? left : 32;
        memset(descent->memo + descent->memo_cleared, 0, slots * sizeof *descent->memo);
        descent->memo_cleared += slots;
        --*work;
    }
}

sl_outcome sl_descend(sl_descent *descent, int64_t *work) {
    clear_memo(descent, work);
    while (descent->estimates[0].moves > 0) {
        sl_frame *frame = &descent->frames[descent->depth];
        int move;
        if (!frame->untried && descent->depth == 0)
            return SL_EXHAUSTED;
        if (!frame->untried) {
            slide(descent, frame[-1].blank, frame->blank, frame->undo);
            descent->depth--;
            continue;
        }
        if (*work <= 0)
            return SL_SEARCHING;
        --*work;
        move = sl_lowest(frame->untried);
        frame->untried &= (uint8_t)(frame->untried - 1);
        try_move(descent, frame, move);
    }
    return SL_FOUND;
}
