#include "explore/routes/cycles.h"

#include <string.h>

enum { BYTES_PER_UNIT = 256, SWEEP = 1 << 14 };

void sl_lay_out_cycles(sl_cycles *cycles, sl_arena *arena, const sl_area *area) {
    uint32_t size = (uint32_t)area->size;
    SL_ASSERT(size >= 4 && size <= SL_MOST_CYCLE_SPOTS);
    *cycles = (sl_cycles){.area = area, .trio_count = size * (size - 1) * (size - 2) / 6};
    SL_CARVE(arena, cycles->trios, cycles->trio_count);
    SL_CARVE(arena, cycles->moves, size * cycles->trio_count);
}

/* A trio's rank is the number of those that come before it, by their greatest spots first. */
static void rank_trios(sl_cycles *cycles) {
    uint32_t rank = 0;
    for (int most = 0; most < cycles->area->size; most++) {
        cycles->trios_below[most] = rank;
        cycles->pairs_below[most] = (uint32_t)(most * (most - 1) / 2);
        for (int middle = 0; middle < most; middle++)
            for (int least = 0; least < middle; least++)
                cycles->trios[rank++] = (sl_trio){{(uint8_t)least, (uint8_t)middle, (uint8_t)most}};
    }
}

/* Marks each square that has the blank in this corner. */
static void mark_squares(sl_cycles *cycles, int blank) {
    sl_spot(*next)[SL_DIRECTIONS] = cycles->area->next;
    for (int along = SL_UP; along <= SL_DOWN; along++)
        for (int across = SL_LEFT; across <= SL_RIGHT; across++) {
            sl_spot one = next[blank][along], other = next[blank][across];
            if (one != SL_NOWHERE && other != SL_NOWHERE && next[one][across] != SL_NOWHERE) {
                sl_trio square = {{(uint8_t)one, (uint8_t)other, (uint8_t)next[one][across]}};
                *sl_gathering(cycles, blank, square) = 0;
            }
        }
}

static void clear_next(sl_cycles *cycles, int64_t *work) {
    int blank = cycles->cleared++;
    if (blank == 0)
        rank_trios(cycles);
    memset(cycles->moves + (size_t)blank * cycles->trio_count, SL_UNGATHERED, cycles->trio_count);
    mark_squares(cycles, blank);
    *work -= 1 + cycles->trio_count / BYTES_PER_UNIT;
}

static sl_trio after_slide(sl_trio trio, int from, int to) {
    for (int i = 0; i < 3; i++)
        trio.spots[i] = (uint8_t)(trio.spots[i] == from ? to : trio.spots[i]);
    return trio;
}

static void reach_neighbours(sl_cycles *cycles, uint32_t index) {
    int blank = (int)(index / cycles->trio_count);
    sl_trio trio = cycles->trios[index % cycles->trio_count];
    for (int move = 0; move < SL_DIRECTIONS; move++) {
        sl_spot next = cycles->area->next[blank][move];
        uint8_t *moves;
        if (next == SL_NOWHERE)
            continue;
        moves = sl_gathering(cycles, next, after_slide(trio, next, blank));
        if (*moves == SL_UNGATHERED) {
            *moves = (uint8_t)(cycles->depth + 1);
            cycles->has_grown = 1;
        }
    }
}

/* The table is its own queue: memchr finds the entries of one depth faster than a queue would be
 * filled, and a queue would take four times the memory. */
static void sweep(sl_cycles *cycles, int64_t *work) {
    size_t entries = (size_t)cycles->area->size * cycles->trio_count;
    size_t span = entries - cycles->cursor < SWEEP ? entries - cycles->cursor : SWEEP;
    const uint8_t *at = cycles->moves + cycles->cursor, *end = at + span;
    while ((at = memchr(at, cycles->depth, (size_t)(end - at))) != NULL) {
        reach_neighbours(cycles, (uint32_t)(at - cycles->moves));
        at++;
        --*work;
    }
    *work -= 1 + (int64_t)span / BYTES_PER_UNIT / 4;
    cycles->cursor += span;
    if (cycles->cursor < entries)
        return;
    cycles->depth++;
    cycles->is_complete = !cycles->has_grown || cycles->depth == SL_UNGATHERED - 1;
    cycles->has_grown = 0;
    cycles->cursor = 0;
}

sl_status sl_deepen_cycles(sl_cycles *cycles, int depth, int64_t *work) {
    while (cycles->depth < depth && !cycles->is_complete) {
        if (*work <= 0)
            return SL_WORKING;
        if (cycles->cleared < cycles->area->size)
            clear_next(cycles, work);
        else
            sweep(cycles, work);
    }
    return SL_DONE;
}

/* A move that brings the trio one nearer a square. */
static int gathering_move(const sl_cycles *cycles, int blank, sl_trio trio) {
    int moves = *sl_gathering(cycles, blank, trio), move = 0;
    for (; move < SL_DIRECTIONS; move++) {
        sl_spot next = cycles->area->next[blank][move];
        if (next != SL_NOWHERE &&
            *sl_gathering(cycles, next, after_slide(trio, next, blank)) < moves)
            break;
    }
    SL_ASSERT(move < SL_DIRECTIONS);
    return move;
}

static int is_beside(const sl_area *area, int one, int other) {
    const sl_spot *next = area->next[one];
    return next[SL_UP] == other || next[SL_DOWN] == other || next[SL_LEFT] == other ||
           next[SL_RIGHT] == other;
}

/* The tile across from the blank takes the spot that the blank goes to first. */
static void write_turn(const sl_area *area, int blank, sl_trio square, uint8_t moves[4]) {
    int across = 0;
    sl_spot first;
    while (across < 2 && is_beside(area, blank, square.spots[across]))
        across++;
    first = square.spots[(across + 1) % 3];
    moves[0] = (uint8_t)sl_move_to(area, (sl_spot)blank, first);
    moves[1] = (uint8_t)sl_move_to(area, first, square.spots[across]);
    moves[2] = (uint8_t)SL_REVERSE(moves[0]);
    moves[3] = (uint8_t)SL_REVERSE(moves[1]);
}

int sl_write_cycle(const sl_cycles *cycles, int blank, sl_trio trio, uint8_t *moves) {
    int gathering = *sl_gathering(cycles, blank, trio), length = sl_cycle_length(gathering);
    SL_ASSERT(gathering != SL_UNGATHERED);
    for (int i = 0; i < gathering; i++) {
        int move = gathering_move(cycles, blank, trio), next = cycles->area->next[blank][move];
        moves[i] = (uint8_t)move;
        moves[length - 1 - i] = (uint8_t)SL_REVERSE(move);
        trio = after_slide(trio, next, blank);
        blank = next;
    }
    write_turn(cycles->area, blank, trio, moves + gathering);
    return length;
}
