/* Sorts the tiles of a block's last cycle, once every ear is filled, with the help of the first. */
#ifndef SL_THETA_H
#define SL_THETA_H

#include "explore/routes/ears.h"

#pragma GCC visibility push(hidden)

typedef enum { SL_LOOP_B = -1, SL_TURN, SL_LOOP_A } sl_circuit_kind;

/* A way round for the blank, so many times; a negative number is the other way. */
typedef struct {
    sl_circuit_kind kind;
    int times;
} sl_circuit;

typedef struct {
    const sl_ear *ear;
    int size;      /* the cycle's tiles: one fewer than its spots, and odd */
    sl_spot *ring; /* their spots, with the blank at the ear's entry */
    int exit;      /* the ear's exit, as a place in the ring; never 0 */
    int window;    /* the place that an exchange acts on */
    int shift;     /* the turns that the ring needs once it is in order */
    int exchanges, is_sorted;
    sl_circuit plan[12]; /* a turn and an exchange */
    int planned, made;
    uint16_t *place; /* by tile: where in the ring it belongs, or SL_NOWHERE for the ear's */
    uint16_t *votes;
} sl_theta;

void sl_lay_out_theta(sl_theta *theta, sl_arena *arena, int size);

/* `wanted` holds the tile that each spot must get, with the blank at the first ear's entry. */
void sl_start_theta(sl_theta *theta, sl_mover *mover, const sl_ears *ears, const sl_spot *wanted);

/* Takes the blank round once more, and tells whether it has finished. */
int sl_advance_theta(sl_theta *theta, sl_mover *mover);

#pragma GCC visibility pop

#endif
