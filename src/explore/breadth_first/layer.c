#include "explore/breadth_first/layer.h"

#include <string.h>

#include "explore/breadth_first/packing.h"

void sl_lay_out_first_layer(sl_layer *layer, sl_arena *arena, const sl_problem *problem, int trails,
                            int is_multi) {
    int bits = SL_DIRECTIONS, words;
    while (problem->colours >> bits)
        bits++;
    words = (problem->area.size * bits + 63) / 64;
    *layer = (sl_layer){.problem = problem,
                        .reach = is_multi ? SL_MAX_SIDE : 1,
                        .bits = bits,
                        .words = words,
                        .stride = words + (trails != 0),
                        .count = 1,
                        .group_count = 1};
    SL_CARVE(arena, layer->boards, layer->stride);
    SL_CARVE(arena, layer->groups, 1);
}

void sl_fill_first_layer(sl_layer *layer) {
    const sl_problem *problem = layer->problem;
    memset(layer->boards, 0, (size_t)layer->stride * sizeof *layer->boards);
    for (int spot = 0; spot < problem->area.size; spot++)
        sl_flip_field(layer->boards, sl_field_of(layer->bits, spot), problem->start[spot]);
    layer->groups[0] = (sl_group){problem->blank, 0, 1, {1, 1, 1, 1}};
}

const sl_group *sl_group_at(const sl_layer *layer, sl_spot blank) {
    int low = 0, high = layer->group_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (layer->groups[middle].blank == blank)
            return &layer->groups[middle];
        if (layer->groups[middle].blank < blank)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

size_t sl_arrivals(const sl_layer *layer, int blank) {
    const sl_area *area = &layer->problem->area;
    size_t arrivals = 0;
    for (int move = 0; move < SL_DIRECTIONS; move++) {
        sl_spot spot = area->next[blank][move];
        for (int run = 1; run <= layer->reach && spot != SL_NOWHERE; run++) {
            const sl_group *source = sl_group_at(layer, spot);
            arrivals += source ? source->onward[SL_REVERSE(move)] : 0;
            spot = area->next[spot][move];
        }
    }
    return arrivals;
}

void sl_lay_out_next_layer(sl_layer *layer, sl_arena *arena, const sl_layer *previous, int stored) {
    const sl_area *area = &previous->problem->area;
    size_t boards = 0;
    int groups = 0;
    for (int i = 0; i < previous->group_count; i++)
        for (int move = 0; move < SL_DIRECTIONS; move++) {
            sl_spot spot = area->next[previous->groups[i].blank][move];
            for (int run = 1; run <= previous->reach && spot != SL_NOWHERE; run++) {
                boards += previous->groups[i].onward[move];
                if (groups < area->size)
                    groups++;
                spot = area->next[spot][move];
            }
        }
    *layer = *previous;
    layer->previous = previous;
    layer->count = 0;
    layer->group_count = 0;
    layer->boards =
        stored ? sl_carve(arena, boards, (size_t)layer->stride * sizeof *layer->boards) : NULL;
    SL_CARVE(arena, layer->groups, groups);
}

static const sl_group *group_of_index(const sl_layer *layer, size_t index) {
    int low = 0, high = layer->group_count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (layer->groups[middle].first <= index)
            low = middle;
        else
            high = middle - 1;
    }
    return &layer->groups[low];
}

void sl_unpack_board(const sl_layer *layer, size_t index, sl_board *board) {
    const sl_problem *problem = layer->problem;
    memcpy(board, problem->board, sl_board_bytes(SL_CELL_COUNT(problem->board)));
    board->blank = problem->area.cell[group_of_index(layer, index)->blank];
    for (int spot = 0; spot < problem->area.size; spot++) {
        unsigned colour =
            sl_get_field(sl_packed_board(layer, index), sl_field_of(layer->bits, spot));
        int cell = problem->area.cell[spot];
        board->cells[cell] = cell == board->blank ? SL_BLANK : problem->face[colour];
    }
}

static int is_goal(const sl_layer *layer, size_t index, int blank) {
    const uint64_t *board = sl_packed_board(layer, index);
    for (int spot = 0; spot < layer->problem->area.size; spot++)
        if (spot != blank &&
            !sl_is_wanted(layer->problem, spot,
                          (int)sl_get_field(board, sl_field_of(layer->bits, spot))))
            return 0;
    return 1;
}

size_t sl_find_goal(const sl_layer *layer) {
    for (const sl_group *group = layer->groups; group < layer->groups + layer->group_count;
         group++) {
        if (!sl_is_wanted(layer->problem, group->blank, SL_BLANK))
            continue;
        for (size_t index = group->first; index < group->first + group->count; index++)
            if (is_goal(layer, index, group->blank))
                return index;
    }
    return layer->count;
}

/* How many tiles slid in the move from a board's parent. */
static size_t run_length(const sl_layer *layer, size_t index, size_t parent, size_t move) {
    size_t length = 0;
    sl_spot spot, blank;
    if (layer->reach == 1)
        return 1;
    spot = group_of_index(layer->previous, parent)->blank;
    for (blank = group_of_index(layer, index)->blank; spot != blank; length++)
        spot = layer->problem->area.next[spot][move];
    return length;
}

size_t sl_write_trail(const sl_layer *layer, size_t index, char *end) {
    size_t length = 0;
    SL_ASSERT(layer->stride > layer->words);
    for (; layer->previous; layer = layer->previous) {
        uint64_t trail = sl_packed_board(layer, index)[layer->words];
        size_t parent = (size_t)(trail / SL_DIRECTIONS), move = trail % SL_DIRECTIONS;
        for (size_t left = run_length(layer, index, parent, move); left > 0; left--) {
            length++;
            if (end)
                *--end = SL_MOVE_LETTERS[move];
        }
        index = parent;
    }
    return length;
}
