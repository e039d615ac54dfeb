#include "explore/shortest/ida.h"

#include <limits.h>
#include <string.h>

enum { MEMO_SPOTS = 256 }; /* larger boards take too long to compare */

/* Returns the larger estimate. */
static int estimate_start(sl_estimate *estimates, const sl_problem *problem,
                          const sl_heuristic *heuristic) {
    sl_colour image[SL_PDB_SPOTS];
    sl_estimate_board(&estimates[0], heuristic, problem->start);
    if (!heuristic->has_mirror)
        return estimates[0].moves;
    for (int spot = 0; spot < problem->area.size; spot++)
        image[heuristic->mirror_spot[spot]] = heuristic->mirror_colour[problem->start[spot]];
    sl_estimate_board(&estimates[1], heuristic, image);
    return estimates[0].moves > estimates[1].moves ? estimates[0].moves : estimates[1].moves;
}

int sl_lower_bound(const sl_problem *problem, const sl_heuristic *heuristic, int proven) {
    sl_estimate estimates[2];
    int bound = estimate_start(estimates, problem, heuristic),
        walk = problem->area.depth[problem->blank];
    bound = bound > proven ? bound : proven;
    return bound > walk ? bound + (bound - walk) % 2 : walk;
}

void sl_lay_out_ida(sl_ida *ida, sl_arena *arena, const sl_problem *problem,
                    const sl_heuristic *heuristic, int bound, size_t memo_bytes) {
    size_t size = (size_t)problem->area.size;
    size_t slots =
        size > MEMO_SPOTS ? 0 : memo_bytes / (sizeof *ida->memo + size * sizeof(sl_colour));
    memset(ida, 0, sizeof *ida);
    ida->problem = problem;
    ida->heuristic = heuristic;
    ida->bound = bound;
    ida->least_excess = INT_MAX;
    ida->memo_slots = slots < INT32_MAX ? (uint32_t)slots : INT32_MAX;
    SL_CARVE(arena, ida->colours, size);
    SL_CARVE(arena, ida->path, bound + 1);
    SL_CARVE(arena, ida->legal_moves, size);
    SL_CARVE(arena, ida->memo, ida->memo_slots);
    SL_CARVE(arena, ida->memo_boards, ida->memo_slots * size);
}

void sl_start_ida(sl_ida *ida) {
    const sl_problem *problem = ida->problem;
    for (int spot = 0; spot < problem->area.size; spot++) {
        ida->colours[spot] = problem->start[spot];
        ida->legal_moves[spot] = 0;
        for (int move = 0; move < SL_DIRECTIONS; move++)
            ida->legal_moves[spot] |=
                (uint8_t)((problem->area.next[spot][move] != SL_NOWHERE) << move);
    }
    estimate_start(ida->estimates, problem, ida->heuristic);
    ida->path[0] =
        (sl_ply){problem->blank, ida->legal_moves[problem->blank], 0, {{0, 0}, {0, 0}}, 0};
}

/* Whether this board was met before in no more moves, so that all below it is searched already. */
static int was_searched(sl_ida *ida, uint64_t hash) {
    size_t size = (size_t)ida->problem->area.size, slot = sl_slot(hash, ida->memo_slots);
    sl_memo_slot *held = &ida->memo[slot], now = {(uint32_t)ida->depth + 1, (uint32_t)hash};
    sl_colour *board = ida->memo_boards + slot * size;
    if (held->check == now.check && held->depth != 0 && held->depth <= now.depth &&
        memcmp(board, ida->colours, size * sizeof *board) == 0)
        return 1;
    *held = now;
    memcpy(board, ida->colours, size * sizeof *board);
    return 0;
}

/* Slides the tile at `from` to `to`, and swaps each change for the one that undoes it. */
static inline void slide(sl_ida *ida, int from, int to, sl_change *changes) {
    const sl_heuristic *heuristic = ida->heuristic;
    sl_colour colour = ida->colours[from];
    ida->colours[to] = colour;
    ida->colours[from] = SL_BLANK;
    changes[0] = sl_commit(&ida->estimates[0], heuristic, colour, from, to, changes[0]);
    if (heuristic->has_mirror)
        changes[1] =
            sl_commit(&ida->estimates[1], heuristic, heuristic->mirror_colour[colour],
                      heuristic->mirror_spot[from], heuristic->mirror_spot[to], changes[1]);
}

/* Goes one deeper by this move, if the bound allows. */
static inline void try_move(sl_ida *ida, sl_ply *ply, int move) {
    const sl_heuristic *heuristic = ida->heuristic;
    int to = ply->blank, from = ida->problem->area.next[to][move];
    int colour = ida->colours[from], left = ida->bound - ida->depth - 1;
    sl_change own = sl_preview(&ida->estimates[0], heuristic, colour, from, to), image = own;
    int needed;
    if (own.moves <= left && heuristic->has_mirror)
        image = sl_preview(&ida->estimates[1], heuristic, heuristic->mirror_colour[colour],
                           heuristic->mirror_spot[from], heuristic->mirror_spot[to]);
    needed = own.moves > image.moves ? own.moves : image.moves;
    /* Among equal tiles the estimates are flat, but the blank still has to get home. */
    needed = needed > ida->problem->area.depth[from] ? needed : ida->problem->area.depth[from];
    if (needed > left) {
        int total = ida->depth + 1 + needed;
        ida->least_excess = total < ida->least_excess ? total : ida->least_excess;
        return;
    }
    ply[1] = (sl_ply){(sl_spot)from,
                      (uint8_t)(ida->legal_moves[from] & ~(1 << SL_REVERSE(move))),
                      (uint8_t)move,
                      {own, image},
                      ply->hash + sl_tile_hash((unsigned)colour, (unsigned)to) -
                          sl_tile_hash((unsigned)colour, (unsigned)from)};
    ida->depth++;
    slide(ida, from, to, ply[1].undo);
    /* With no moves to spare, there is too little below to repay a look in the memo. */
    if (needed + 2 <= left && ida->memo_slots > 0 && was_searched(ida, ply[1].hash))
        ply[1].untried = 0;
}

static void clear_memo(sl_ida *ida, int64_t *work) {
    while (*work > 0 && ida->memo_cleared < ida->memo_slots) {
        uint32_t left = ida->memo_slots - ida->memo_cleared, slots = left < 32 ? left : 32;
        memset(ida->memo + ida->memo_cleared, 0, slots * sizeof *ida->memo);
        ida->memo_cleared += slots;
        --*work;
    }
}

sl_outcome sl_step_ida(sl_ida *ida, int64_t *work) {
    clear_memo(ida, work);
    while (ida->estimates[0].moves > 0) {
        sl_ply *ply = &ida->path[ida->depth];
        int move;
        if (!ply->untried && ida->depth == 0)
            return SL_EXHAUSTED;
        if (!ply->untried) {
            slide(ida, ply[-1].blank, ply->blank, ply->undo);
            ida->depth--;
            continue;
        }
        if (*work <= 0)
            return SL_SEARCHING;
        --*work;
        move = sl_lowest(ply->untried);
        ply->untried &= (uint8_t)(ply->untried - 1);
        try_move(ida, ply, move);
    }
    return SL_FOUND;
}
