/* Makes a layer from the one before, group by group, in steps of bounded work. */
#ifndef SL_GROWTH_H
#define SL_GROWTH_H

#include "core/job.h"
#include "explore/breadth_first/layer.h"

#pragma GCC visibility push(hidden)

typedef enum {
    SL_NEXT_GROUP,
    SL_CLEARING,
    SL_INSERTING,
    SL_REMOVING,
    SL_HARVESTING
} sl_growth_phase;

/* The work of making one layer. */
typedef struct {
    sl_layer *layer;
    sl_growth_phase phase;
    int blank;     /* the group in hand */
    int from, run; /* the group that is being read lies so many steps away in this direction */
    size_t cursor;
    uint32_t slots;
    uint64_t *table, *batch;
} sl_growth;

/* Its scratch has an arena of its own, so that it can be let go before the layer. */
void sl_lay_out_growth(sl_growth *growth, sl_arena *arena, sl_layer *layer);

sl_status sl_step_growth(sl_growth *growth, int64_t *work);

#pragma GCC visibility pop

#endif
