#include "explore/shortest/orders.h"

void sl_clear_orders(sl_orders *orders) {
    *orders = (sl_orders){.count = 1, .unit = {1}};
}

uint64_t sl_orders_with(const sl_orders *orders, int tiles) {
    return (uint64_t)orders->count * sl_binomial(orders->tiles + tiles, tiles);
}

void sl_add_colour(sl_orders *orders, int tiles) {
    int colour = orders->colours++;
    SL_ASSERT(colour < SL_GROUP_COLOURS && sl_orders_with(orders, tiles) <= SL_MOST_ORDERS);
    orders->count = (uint32_t)sl_orders_with(orders, tiles);
    orders->tiles += tiles;
    orders->tiles_of[colour] = tiles;
    orders->unit[colour + 1] = orders->unit[colour] * (tiles + 1);
}

void sl_lay_out_orders(sl_orders *orders, sl_arena *arena) {
    SL_CARVE(arena, orders->before, orders->unit[orders->colours]);
    SL_CARVE(arena, orders->shifted, (uint32_t)(orders->tiles * orders->tiles) * orders->count);
}

/* The entry after a stock's last colour counts all its orders. */
static void count_orders(const sl_orders *orders) {
    for (int stock = 0; stock <= sl_whole_stock(orders); stock++) {
        uint16_t *before = orders->before[stock];
        before[0] = stock == 0;
        for (int colour = 0; colour < orders->colours; colour++) {
            before[colour + 1] = before[colour];
            if (stock % orders->unit[colour + 1] >= orders->unit[colour])
                before[colour + 1] += orders->before[stock - orders->unit[colour]][orders->colours];
        }
    }
}

void sl_spell_order(const sl_orders *orders, uint32_t order, uint8_t *colours) {
    int stock = sl_whole_stock(orders);
    for (int tile = 0; tile < orders->tiles; tile++) {
        uint8_t colour = 0;
        while (orders->before[stock][colour + 1] <= order)
            colour++;
        colours[tile] = colour;
        order -= orders->before[stock][colour];
        stock -= orders->unit[colour];
    }
}

static uint16_t rank_shifted(const sl_orders *orders, const uint8_t *colours, int from, int to) {
    int stock = sl_whole_stock(orders), order = 0, next = 0;
    for (int tile = 0; tile < orders->tiles; tile++) {
        int colour;
        if (next == from)
            next++;
        if (tile == to)
            colour = colours[from];
        else
            colour = colours[next++];
        order += orders->before[stock][colour];
        stock -= orders->unit[colour];
    }
    return (uint16_t)order;
}

void sl_tabulate_order(const sl_orders *orders, uint32_t order) {
    uint8_t colours[SL_MOST_PLACES] = {0};
    if (order == 0)
        count_orders(orders);
    sl_spell_order(orders, order, colours);
    for (int from = 0; from < orders->tiles; from++)
        for (int to = from; to < orders->tiles; to++) {
            uint16_t shifted = rank_shifted(orders, colours, from, to);
            sl_shifts(orders, from, to)[order] = shifted;
            sl_shifts(orders, to, from)[shifted] = (uint16_t)order;
        }
}
