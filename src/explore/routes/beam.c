#include "explore/routes/beam.h"

#include <string.h>

enum { RANKS = 64 }; /* estimates further than this above the best count as equal */

void sl_lay_out_beam(sl_beam *beam, sl_arena *arena, const sl_problem *problem,
                     const sl_heuristic *heuristic, uint32_t nodes) {
    sl_estimate start;
    sl_estimate_board(&start, heuristic, problem->start);
    memset(beam, 0, sizeof *beam);
    beam->problem = problem;
    beam->heuristic = heuristic;
    beam->node_room = nodes;
    beam->width = 1 + nodes / (uint32_t)(3 * start.moves + 40);
    SL_CARVE(arena, beam->boards, beam->width);
    SL_CARVE(arena, beam->next_boards, beam->width);
    SL_CARVE(arena, beam->children, SL_DIRECTIONS * beam->width);
    SL_CARVE(arena, beam->ranked, SL_DIRECTIONS * beam->width);
    SL_CARVE(arena, beam->history, nodes);
    SL_CARVE(arena, beam->seen, 2 * nodes);
}

/* Notes the hash, and tells whether it is new. */
static int is_new(sl_beam *beam, uint64_t hash) {
    uint32_t slots = 2 * beam->node_room, slot = sl_slot(hash, slots), mark = (uint32_t)hash | 1;
    while (beam->seen[slot] && beam->seen[slot] != mark)
        slot = slot + 1 == slots ? 0 : slot + 1;
    if (beam->seen[slot])
        return 0;
    beam->seen[slot] = mark;
    return 1;
}

void sl_start_beam(sl_beam *beam) {
    const sl_problem *problem = beam->problem;
    memset(beam->seen, 0, 2 * beam->node_room * sizeof *beam->seen);
    beam->boards[0] = (sl_beam_board){0, 0, problem->blank, {0}};
    memcpy(beam->boards[0].colours, problem->start,
           (size_t)problem->area.size * sizeof *problem->start);
    beam->history[0] = 0;
    beam->count = beam->node_count = 1;
    is_new(beam, 0);
}

static uint32_t list_children(sl_beam *beam) {
    uint32_t count = 0;
    for (uint32_t parent = 0; parent < beam->count; parent++) {
        const sl_beam_board *board = &beam->boards[parent];
        sl_move back =
            beam->depth > 0 ? SL_REVERSE(beam->history[board->node] % SL_DIRECTIONS) : SL_NO_MOVE;
        sl_estimate estimate;
        sl_estimate_board(&estimate, beam->heuristic, board->colours);
        for (uint16_t move = 0; move < SL_DIRECTIONS; move++) {
            sl_spot from = beam->problem->area.next[board->blank][move];
            sl_colour colour;
            if (from == SL_NOWHERE || move == back)
                continue;
            colour = board->colours[from];
            beam->children[count++] = (sl_beam_child){
                board->hash + sl_tile_hash(colour, board->blank) - sl_tile_hash(colour, from),
                parent,
                (uint16_t)sl_preview(&estimate, beam->heuristic, colour, from, board->blank).moves,
                move};
        }
    }
    return count;
}

static int rank_of(const sl_beam_child *child, int best) {
    return child->estimate - best < RANKS ? child->estimate - best : RANKS - 1;
}

static void rank_children(sl_beam *beam, uint32_t count) {
    uint32_t next[RANKS + 1] = {0};
    int best = UINT16_MAX;
    for (uint32_t i = 0; i < count; i++)
        best = beam->children[i].estimate < best ? beam->children[i].estimate : best;
    for (uint32_t i = 0; i < count; i++)
        next[rank_of(&beam->children[i], best) + 1]++;
    for (int rank = 1; rank < RANKS; rank++)
        next[rank] += next[rank - 1];
    for (uint32_t i = 0; i < count; i++)
        beam->ranked[next[rank_of(&beam->children[i], best)]++] = beam->children[i];
}

static void keep(sl_beam *beam, const sl_beam_child *child, sl_beam_board *kept) {
    const sl_beam_board *parent = &beam->boards[child->parent];
    *kept = *parent;
    kept->hash = child->hash;
    kept->node = beam->node_count++;
    kept->blank = beam->problem->area.next[parent->blank][child->move];
    kept->colours[parent->blank] = parent->colours[kept->blank];
    kept->colours[kept->blank] = SL_BLANK;
    beam->history[kept->node] = parent->node * SL_DIRECTIONS + child->move;
}

int sl_advance_beam(sl_beam *beam) {
    uint32_t children = list_children(beam), count = 0;
    sl_beam_board *boards = beam->next_boards;
    int at_goal = 0;
    rank_children(beam, children);
    for (uint32_t i = 0;
         i < children && count < beam->width && beam->node_count < beam->node_room && !at_goal;
         i++) {
        at_goal = beam->ranked[i].estimate == 0;
        if (at_goal || is_new(beam, beam->ranked[i].hash))
            keep(beam, &beam->ranked[i], &boards[count++]);
    }
    beam->next_boards = beam->boards;
    beam->boards = boards;
    beam->count = count;
    beam->depth++;
    return at_goal ? 1 : count > 0 ? 0 : -1;
}

void sl_write_beam_moves(const sl_beam *beam, char *moves) {
    uint32_t node = beam->boards[0].node;
    for (int i = beam->depth - 1; i >= 0; i--, node = beam->history[node] / SL_DIRECTIONS)
        moves[i] = SL_MOVE_LETTERS[beam->history[node] % SL_DIRECTIONS];
}
