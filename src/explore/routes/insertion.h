/* Finishes a skeleton: moves that leave a few tiles wrong. Solvers of Rubik's Cube for fewest moves
 * do the same.
 *
 * A cycle of three tiles can be inserted at any point of the skeleton. The later moves then carry
 * those tiles to each other's places, and all the rest as before. Each round tries every useful
 * cycle at every point, and inserts the one that costs least for each tile that it mends. */
#ifndef SL_INSERTION_H
#define SL_INSERTION_H

#include "explore/reachability/problem.h"
#include "explore/routes/cycles.h"

#pragma GCC visibility push(hidden)

/* A tile is known by the spot where it starts. */
typedef struct {
    uint8_t tiles[3]; /* each is to end where the next does now */
    uint8_t mended;
} sl_mend;

typedef enum {
    SL_INSERTION_LISTING,
    SL_INSERTION_DEEPENING,
    SL_INSERTION_TRYING
} sl_insertion_phase;

typedef struct {
    const sl_problem *problem;
    sl_status status;
    sl_insertion_phase phase;
    int rounds, most_length;
    uint8_t *moves, *spare_moves; /* as sl_moves */
    int length;

    /* The board at one point of the moves. */
    int point, blank;
    uint8_t tile_at[SL_MOST_CYCLE_SPOTS], spot_of[SL_MOST_CYCLE_SPOTS];

    sl_mend *mends; /* those that mend most come first */
    int mend_count;
    struct {
        int point, blank, mended, length;
        sl_trio trio;
    } best;

    sl_cycles cycles;
    int wanted_depth;
} sl_insertion;

/* It fails if the route would be longer than `most_length`, or if no cycle is of use. */
void sl_lay_out_insertion(sl_insertion *job, sl_arena *arena, const sl_problem *problem,
                          int most_length);

/* The skeleton is capitals that all slide, and at most `most_length` of them. */
void sl_start_insertion(sl_insertion *job, const char *skeleton, int length);
sl_status sl_step_insertion(sl_insertion *job, int64_t *work);

#pragma GCC visibility pop

#endif
