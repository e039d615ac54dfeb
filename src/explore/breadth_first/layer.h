/* Breadth-first search, a layer at a time: the boards at one distance from the start.
 *
 * Every move changes the colour of the blank's square on a chessboard, so a board's neighbours lie
 * in the layer before or the layer after. Each board records which of its moves lead back. Thus a
 * new layer is made from the last alone, and has only its own repeats to remove. Repeats have the
 * blank in the same spot, so boards are grouped by that, and one group at a time is in a hash
 * table.
 *
 * In the multi-tile metric a move takes the blank any distance along a line. The boards of one line
 * are all neighbours, so a board that was reached along a line has no onward move along it, in
 * either direction. Its other neighbours may lie in its own layer, so a new layer also has the
 * boards of the last to remove. */
#ifndef SL_LAYER_H
#define SL_LAYER_H

#include "explore/reachability/problem.h"

#pragma GCC visibility push(hidden)

typedef struct {
    sl_spot blank;
    size_t first, count;
    size_t onward[SL_DIRECTIONS]; /* how many of its boards have this move leading onwards */
} sl_group;

/* A board is packed into `words`, with `bits` for each spot's colour; the blank's bits are its
 * moves that lead back. With trails, one more word holds its parent's index and the move from
 * there. */
typedef struct sl_layer {
    const sl_problem *problem;
    const struct sl_layer *previous; /* needed while growing, and afterwards for trails */
    int reach;                       /* the most tiles that one move slides */
    int bits, words, stride;
    size_t count;
    uint64_t *boards; /* NULL in a layer that is only counted */
    sl_group *groups; /* by ascending blank */
    int group_count;
} sl_layer;

void sl_lay_out_first_layer(sl_layer *layer, sl_arena *arena, const sl_problem *problem, int trails,
                            int is_multi);
void sl_fill_first_layer(sl_layer *layer);

/* The next layer is empty until a growth has filled it. */
void sl_lay_out_next_layer(sl_layer *layer, sl_arena *arena, const sl_layer *previous, int stored);

static inline const uint64_t *sl_packed_board(const sl_layer *layer, size_t index) {
    SL_ASSERT(layer->boards && index < layer->count);
    return layer->boards + index * (size_t)layer->stride;
}

/* The group with the blank in this spot, or NULL. */
const sl_group *sl_group_at(const sl_layer *layer, sl_spot blank);

/* How many boards, repeats included, the layer's moves make with the blank in this spot. */
size_t sl_arrivals(const sl_layer *layer, int blank);

void sl_unpack_board(const sl_layer *layer, size_t index, sl_board *board);

/* The index of a board that has what is wanted, or the layer's count if it is not there. */
size_t sl_find_goal(const sl_layer *layer);

/* With trails: gives how many letters lead to a board, and writes them backwards from `end`, unless
 * that is NULL. */
size_t sl_write_trail(const sl_layer *layer, size_t index, char *end);

#pragma GCC visibility pop

#endif
