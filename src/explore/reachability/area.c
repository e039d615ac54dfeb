#include "explore/reachability/area.h"

#include <string.h>

void sl_lay_out_area(sl_area *area, sl_arena *arena, int cells) {
    SL_CARVE(arena, area->next, cells);
    SL_CARVE(arena, area->parent, cells);
    SL_CARVE(arena, area->depth, cells);
    SL_CARVE(arena, area->cell, cells);
    SL_CARVE(arena, area->spot, cells);
}

static void add_spot(sl_area *area, int cell, sl_spot parent) {
    sl_spot spot = (sl_spot)area->size++;
    area->spot[cell] = spot;
    area->cell[spot] = (uint16_t)cell;
    area->parent[spot] = parent;
    area->depth[spot] = (uint16_t)(spot == SL_ROOT ? 0 : area->depth[parent] + 1);
}

void sl_map_area(sl_area *area, const sl_board *board, int root) {
    SL_ASSERT(!SL_IS_FIXED(board->cells[root]));
    memset(area->spot, 0xFF, (size_t)SL_CELL_COUNT(board) * sizeof *area->spot);
    area->size = 0;
    add_spot(area, root, SL_NOWHERE);
    for (int spot = 0; spot < area->size; spot++)
        for (int move = 0; move < SL_DIRECTIONS; move++) {
            int source = sl_source(board, area->cell[spot], (sl_move)move);
            if (area->spot[source] == SL_NOWHERE)
                add_spot(area, source, (sl_spot)spot);
            area->next[spot][move] = source == area->cell[spot] ? SL_NOWHERE : area->spot[source];
        }
}

sl_move sl_move_to(const sl_area *area, sl_spot from, sl_spot to) {
    int move = SL_UP;
    while (move < SL_RIGHT && area->next[from][move] != to)
        move++;
    SL_ASSERT(area->next[from][move] == to);
    return (sl_move)move;
}

void sl_slide_down(const sl_area *area, uint16_t *tiles, sl_spot top, sl_spot spot) {
    uint16_t carried = tiles[top];
    for (; spot != top; spot = area->parent[spot]) {
        uint16_t displaced = tiles[spot];
        SL_ASSERT(area->depth[spot] > area->depth[top]);
        tiles[spot] = carried;
        carried = displaced;
    }
    tiles[top] = carried;
}
