/* The orders in which a group's colours can fill a placement, ranked as words are in a dictionary.
 * Colours are counted from 0 within the group. */
#ifndef SL_ORDERS_H
#define SL_ORDERS_H

#include "explore/shortest/zones.h"

#pragma GCC visibility push(hidden)

#define SL_MOST_ORDERS UINT16_MAX
#define SL_GROUP_COLOURS 8 /* nine have more orders than that */

/* A stock is some of the group's tiles: a number with a digit for each colour. */
typedef struct {
    int tiles, colours;
    uint32_t count;
    int tiles_of[SL_GROUP_COLOURS];
    int unit[SL_GROUP_COLOURS + 1]; /* of each digit; the last is the number of stocks */
    /* [stock][colour]: how many of the stock's orders begin with a lower colour. */
    uint16_t (*before)[SL_GROUP_COLOURS + 1];
    uint16_t *shifted; /* see sl_shifts */
} sl_orders;

/* Starts a group with no tiles. */
void sl_clear_orders(sl_orders *orders);

/* How many orders there would be with another colour. */
uint64_t sl_orders_with(const sl_orders *orders, int tiles);
void sl_add_colour(sl_orders *orders, int tiles);

void sl_lay_out_orders(sl_orders *orders, sl_arena *arena);

/* Fills in one order's shifts. The first order must come first. */
void sl_tabulate_order(const sl_orders *orders, uint32_t order);

/* Gives the colour of each tile. */
void sl_spell_order(const sl_orders *orders, uint32_t order, uint8_t *colours);

static inline int sl_whole_stock(const sl_orders *orders) {
    return orders->unit[orders->colours] - 1;
}

/* By order: what it becomes when the tile with `from` others before it comes to have `to`. */
static inline uint16_t *sl_shifts(const sl_orders *orders, int from, int to) {
    SL_ASSERT(from < orders->tiles && to < orders->tiles);
    return orders->shifted + (size_t)(from * orders->tiles + to) * orders->count;
}

#pragma GCC visibility pop

#endif
