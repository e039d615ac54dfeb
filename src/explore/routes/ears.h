/* A block, as a shortest cycle with ears added one by one. An ear is a path whose two ends, and
 * only those, lie in what was there before. Every stage is biconnected, so ears can be filled with
 * their tiles and closed from last to first, and the rest is still free to move. */
#ifndef SL_EARS_H
#define SL_EARS_H

#include "explore/routes/mover.h"

#pragma GCC visibility push(hidden)

typedef struct {
    sl_spot entry, exit; /* tiles are pushed in at the one, and drop out at the other */
    int length;
    const sl_spot *spots; /* those between, from the entry on */
} sl_ear;

typedef struct {
    int cycle_length, count;
    sl_spot *spots; /* the cycle's in order, then each ear's */
    sl_ear *list;
} sl_ears;

void sl_lay_out_ears(sl_ears *ears, sl_arena *arena, int size);

/* Takes apart a block that is no ring, and leaves all its spots open. */
void sl_find_ears(sl_ears *ears, sl_mover *mover, const sl_blocks *blocks, int block);

/* Closes an ear's spots, with the blank outside them. */
void sl_close_ear(sl_mover *mover, const sl_ear *ear);

typedef enum { SL_PUSHING_OUT, SL_SETTING_ASIDE, SL_PULLING_BACK, SL_BRINGING } sl_ear_push_phase;

/* The work of pushing one tile into a closed ear, behind the `pushed` tiles that went in before. */
typedef struct {
    sl_spot tile;
    int pushed;
    sl_ear_push_phase phase; /* this and the rest start at zero */
    int overrun;             /* how far the ear has been pushed on to get the tile out of it */
    sl_spot aside;
} sl_ear_push;

/* Does a little more of it, and tells whether the tile is in. */
int sl_advance_push(sl_ear_push *push, sl_mover *mover, const sl_ear *ear);

/* Takes the blank through the ear: from the exit, which pushes its tiles one on, or from the entry.
 */
void sl_run_through(sl_mover *mover, const sl_ear *ear);

#pragma GCC visibility pop

#endif
