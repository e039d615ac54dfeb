/* The cycle and the ear are three arms between two junctions. With the blank at the ear's entry,
 * let A take it along the ring to the exit and back through the ear, and B the same the other way
 * round the ring. Write e1, e2, ... for the ear's spots, r0 for the ring's first, x for the exit
 * and y for the spot after it. Then the commutator
 *
 *     D = A B' A' B    swaps (e1 r0) and (x y),
 *
 * and leaves all else alone. Let T be A, then turns of the ring that bring y's tile to r0, then A.
 * It takes those four tiles to e3, e2, one place w in the ring, and e1. So the exchange
 *
 *     W = T' D T       swaps (e2 e3) and (e1 w).
 *
 * The ring turns freely, so W trades e1's tile for any of the ring's, which is enough to sort them.
 * The permutation is even, so the exchanges are too, and e2 and e3 end as they began.
 *
 * If the junctions are neighbours there is no y. Then D is the cycle x -> e1 -> r0, T is just A,
 * and W is the cycle w -> e2 -> e1. Using W and W' by turns sorts in the same way, with the tile in
 * hand at e1 and e2 by turns.
 *
 * The ear needs three spots. It has them: a ring of three tiles is in order by parity, and a longer
 * shortest cycle in a grid has at least eight spots, and no ear is shorter than half of it. */
#include "explore/routes/theta.h"

#include <string.h>

void sl_lay_out_theta(sl_theta *theta, sl_arena *arena, int size) {
    SL_CARVE(arena, theta->ring, size);
    SL_CARVE(arena, theta->place, size);
    SL_CARVE(arena, theta->votes, size);
}

static int wrap(const sl_theta *theta, int place) {
    return (place % theta->size + theta->size) % theta->size;
}

static int junctions_touch(const sl_theta *theta) {
    return theta->exit == theta->size - 1;
}

static void orient(sl_theta *theta, const sl_ears *ears) {
    int length = ears->cycle_length, entry = 0, step;
    while (ears->spots[entry] != theta->ear->entry)
        entry++;
    step = ears->spots[(entry + 1) % length] == theta->ear->exit ? length - 1 : 1;
    for (int i = 0; i < theta->size; i++) {
        theta->ring[i] = ears->spots[(entry + (i + 1) * step) % length];
        if (theta->ring[i] == theta->ear->exit)
            theta->exit = i;
    }
    theta->window = theta->size - 2 - (theta->exit == theta->size - 2);
}

/* Any number of turns is an even permutation, so the ring may be sorted at whichever has the most
 * tiles in order already. */
static void choose_shift(sl_theta *theta, const sl_mover *mover) {
    memset(theta->votes, 0, (size_t)theta->size * sizeof *theta->votes);
    theta->shift = 0;
    for (int i = 0; i < theta->size; i++) {
        int shift = wrap(theta, i - theta->place[mover->tile_at[theta->ring[i]]]);
        if (++theta->votes[shift] > theta->votes[theta->shift])
            theta->shift = shift;
    }
}

void sl_start_theta(sl_theta *theta, sl_mover *mover, const sl_ears *ears, const sl_spot *wanted) {
    theta->ear = &ears->list[0];
    theta->size = ears->cycle_length - 1;
    theta->exchanges = theta->is_sorted = theta->planned = theta->made = 0;
    SL_ASSERT(theta->size % 2 == 1 && (theta->size == 3 || theta->ear->length >= 3));
    orient(theta, ears);
    for (int i = 0; i < theta->size; i++)
        theta->place[wanted[theta->ring[i]]] = (uint16_t)i;
    for (int i = 0; i < theta->ear->length; i++)
        theta->place[wanted[theta->ear->spots[i]]] = SL_NOWHERE;
    sl_walk(mover, theta->ear->entry, SL_NOWHERE);
    choose_shift(theta, mover);
}

static void plan(sl_theta *theta, sl_circuit_kind kind, int times) {
    if (kind == SL_TURN) {
        times = wrap(theta, times);
        if (2 * times > theta->size) /* the other way round is shorter */
            times -= theta->size;
    }
    SL_ASSERT(theta->planned < (int)(sizeof theta->plan / sizeof *theta->plan));
    if (times != 0)
        theta->plan[theta->planned++] = (sl_circuit){kind, times};
}

/* One of the two loops, or with a negative `sense` its inverse. */
static void loop(const sl_theta *theta, sl_mover *mover, sl_circuit_kind name, int sense) {
    int first = name == SL_LOOP_A ? 0 : theta->size - 1;
    if (sense > 0) {
        for (int i = first; i != theta->exit + name; i += name)
            sl_move_blank(mover, theta->ring[i]);
        sl_run_through(mover, theta->ear);
        return;
    }
    sl_run_through(mover, theta->ear);
    for (int i = theta->exit - name; i != first - name; i -= name)
        sl_move_blank(mover, theta->ring[i]);
    sl_move_blank(mover, theta->ear->entry);
}

/* T, or its inverse. */
static void plan_set_up(sl_theta *theta, int sense) {
    plan(theta, SL_LOOP_A, sense);
    if (junctions_touch(theta))
        return;
    plan(theta, SL_TURN, sense * (theta->exit + 1));
    plan(theta, SL_LOOP_A, sense);
}

/* W and W' by turns. D' is B' A B A'. */
static void plan_exchange(sl_theta *theta) {
    int sense = theta->exchanges++ % 2 == 0 ? 1 : -1;
    sl_circuit_kind first = sense > 0 ? SL_LOOP_A : SL_LOOP_B,
                    second = sense > 0 ? SL_LOOP_B : SL_LOOP_A;
    plan_set_up(theta, -1);
    plan(theta, first, sense);
    plan(theta, second, -sense);
    plan(theta, first, -sense);
    plan(theta, second, sense);
    plan_set_up(theta, 1);
}

/* Where the tile in hand belongs; or, if it is the ear's own, a place that is wrong; or -1. */
static int next_place(const sl_theta *theta, const sl_mover *mover) {
    sl_spot hand = theta->ear->spots[junctions_touch(theta) && theta->exchanges % 2 == 1];
    int place = theta->place[mover->tile_at[hand]];
    if (place != SL_NOWHERE)
        return wrap(theta, place + theta->shift);
    for (int i = 0; i < theta->size; i++) {
        place = wrap(theta, theta->window + i);
        if (theta->place[mover->tile_at[theta->ring[place]]] != wrap(theta, place - theta->shift))
            return place;
    }
    return -1;
}

/* Plans to put one more tile in order, or else the last turns. */
static void plan_next(sl_theta *theta, const sl_mover *mover) {
    int place = next_place(theta, mover);
    theta->planned = theta->made = 0;
    theta->is_sorted = place < 0;
    plan(theta, SL_TURN, theta->is_sorted ? theta->shift : place - theta->window);
    if (theta->is_sorted)
        return;
    theta->shift = wrap(theta, theta->shift - (place - theta->window));
    plan_exchange(theta);
}

int sl_advance_theta(sl_theta *theta, sl_mover *mover) {
    sl_circuit *next = &theta->plan[theta->made];
    int sense;
    if (theta->made == theta->planned) {
        if (theta->is_sorted)
            return 1;
        plan_next(theta, mover);
        return 0;
    }
    sense = next->times > 0 ? 1 : -1;
    if (next->kind == SL_TURN)
        sl_turn_ring(mover, theta->ring, theta->size, sense);
    else
        loop(theta, mover, next->kind, sense);
    next->times -= sense;
    if (next->times == 0)
        theta->made++;
    return 0;
}
