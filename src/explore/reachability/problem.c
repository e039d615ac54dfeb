/* Reachability without search. Everything outside the area must already match. Inside it, with the
 * blank slid to the root, each block must hold the tiles that the goal wants there, and:
 *  - in a ring, they must be a rotation of the goal's;
 *  - in any other block, an even permutation of them. Wilson (1974) shows that all of those can be
 *    reached in a bipartite graph; his one exceptional graph is not bipartite. */
#include "explore/reachability/problem.h"

#include <string.h>

static int face_limit(int cells) {
    return cells > 'Z' ? cells : 'Z' + 1;
}

void sl_lay_out_problem(sl_problem *problem, sl_arena *arena, int cells) {
    problem->board = sl_carve(arena, 1, sl_board_bytes(cells));
    sl_lay_out_area(&problem->area, arena, cells);
    sl_lay_out_blocks(&problem->blocks, arena, cells);
    SL_CARVE(arena, problem->face, cells);
    SL_CARVE(arena, problem->start, cells);
    SL_CARVE(arena, problem->goal, cells);
    SL_CARVE(arena, problem->settled, cells);
    SL_CARVE(arena, problem->home, cells);
    SL_CARVE(arena, problem->by_face, face_limit(cells));
    SL_CARVE(arena, problem->by_spot, cells);
}

static sl_verdict verdict(sl_obstacle obstacle, int cell) {
    return (sl_verdict){obstacle, cell, cell};
}

static sl_verdict compare_tiles(uint16_t *stock, const sl_board *board, const sl_board *goal) {
    int cells = SL_CELL_COUNT(board);
    memset(stock, 0, (size_t)face_limit(cells) * sizeof *stock);
    for (int cell = 0; cell < cells; cell++)
        stock[SL_FACE(board->cells[cell])]++;
    for (int cell = 0; cell < cells; cell++)
        if (stock[SL_FACE(goal->cells[cell])]-- == 0)
            return verdict(SL_OTHER_TILES, cell);
    return verdict(SL_REACHABLE, 0);
}

static sl_verdict compare_outside(sl_area *area, const sl_board *board, const sl_board *goal) {
    if (SL_IS_FIXED(board->cells[goal->blank]))
        return verdict(SL_OUT_OF_REACH, goal->blank);
    sl_map_area(area, board, goal->blank);
    if (area->spot[board->blank] == SL_NOWHERE)
        return verdict(SL_BLANK_CUT_OFF, goal->blank);
    for (int cell = 0; cell < SL_CELL_COUNT(board); cell++)
        if (area->spot[cell] == SL_NOWHERE && SL_FACE(board->cells[cell] ^ goal->cells[cell]) != 0)
            return verdict(SL_OUT_OF_REACH, cell);
    return verdict(SL_REACHABLE, 0);
}

static void number_colours(sl_problem *problem, const sl_board *goal) {
    const sl_area *area = &problem->area;
    sl_colour *colour_of = problem->by_face;
    problem->colours = 0;
    problem->face[0] = SL_BLANK;
    for (int spot = 0; spot < area->size; spot++) {
        sl_tile face = (sl_tile)SL_FACE(goal->cells[area->cell[spot]]);
        if (face != SL_BLANK && !colour_of[face]) {
            colour_of[face] = (sl_colour)++problem->colours;
            problem->face[problem->colours] = face;
        }
        problem->goal[spot] = colour_of[face];
    }
    for (int spot = 0; spot < area->size; spot++)
        problem->start[spot] = colour_of[problem->board->cells[area->cell[spot]]];
    for (int colour = 1; colour <= problem->colours; colour++)
        colour_of[problem->face[colour]] = 0;
}

static void settle(sl_problem *problem) {
    const sl_area *area = &problem->area;
    problem->blank = area->spot[problem->board->blank];
    memcpy(problem->settled, problem->start, (size_t)area->size * sizeof *problem->start);
    for (sl_spot spot = problem->blank; spot != SL_ROOT; spot = area->parent[spot])
        problem->settled[spot] = problem->start[area->parent[spot]];
    problem->settled[SL_ROOT] = SL_BLANK;
}

/* Gives each tile of the block a home of its colour, and leaves it where it is if it can. Returns a
 * spot for which no tile is left, or SL_NOWHERE. */
static sl_spot assign_homes(sl_problem *problem, const sl_block *block) {
    sl_spot *first_free = problem->by_face, *next_free = problem->by_spot, unfilled = SL_NOWHERE;
    for (int i = block->size - 1; i >= 0; i--) { /* lists by colour, which end in SL_ROOT */
        sl_spot spot = block->members[i];
        if (problem->settled[spot] != problem->goal[spot]) {
            next_free[spot] = first_free[problem->goal[spot]];
            first_free[problem->goal[spot]] = spot;
        }
    }
    for (int i = 0; i < block->size; i++) {
        sl_spot spot = block->members[i], *free_home = &first_free[problem->settled[spot]];
        problem->home[spot] = spot;
        if (problem->settled[spot] != problem->goal[spot] && *free_home != SL_ROOT) {
            problem->home[spot] = *free_home;
            *free_home = next_free[*free_home];
        }
    }
    for (int i = 0; i < block->size; i++)
        if (first_free[problem->goal[block->members[i]]] != SL_ROOT)
            unfilled = first_free[problem->goal[block->members[i]]];
    return unfilled;
}

static int homes_are_even(const sl_problem *problem, const sl_block *block) {
    uint16_t *seen = problem->by_spot;
    int swaps = 0;
    for (int i = 0; i < block->size; i++)
        seen[block->members[i]] = 0;
    for (int i = 0; i < block->size; i++) {
        swaps -= !seen[block->members[i]]; /* a cycle of n tiles is n - 1 swaps */
        for (sl_spot spot = block->members[i]; !seen[spot]; spot = problem->home[spot], swaps++)
            seen[spot] = 1;
    }
    return swaps % 2 == 0;
}

/* Two equal tiles can trade homes, which changes the parity and nothing else. */
static int trade_homes(sl_problem *problem, const sl_block *block) {
    sl_spot *twin_of = problem->by_face;
    int traded = 0;
    for (int i = 0; i < block->size && !traded; i++) {
        sl_spot spot = block->members[i], twin = twin_of[problem->settled[spot]];
        twin_of[problem->settled[spot]] = spot;
        if (twin != SL_ROOT) {
            sl_spot home = problem->home[spot];
            problem->home[spot] = problem->home[twin];
            problem->home[twin] = home;
            traded = 1;
        }
    }
    for (int i = 0; i < block->size; i++)
        twin_of[problem->settled[block->members[i]]] = SL_ROOT;
    return traded;
}

/* Knuth, Morris and Pratt's search: `matched` goal tiles were matched, and this colour is next. */
static int extend_match(const sl_problem *problem, const sl_block *ring, int matched,
                        sl_colour next) {
    const uint16_t *border = problem->by_spot;
    while (matched > 0 && (matched == ring->size || problem->goal[ring->members[matched]] != next))
        matched = border[matched - 1];
    return matched + (problem->goal[ring->members[matched]] == next);
}

int sl_ring_rotations(const sl_problem *problem, const sl_block *ring, int *turns) {
    uint16_t *border = problem->by_spot;
    int size = ring->size, rotations = 0, matched = 0;
    border[0] = 0;
    for (int i = 1; i < size; i++)
        border[i] =
            (uint16_t)extend_match(problem, ring, border[i - 1], problem->goal[ring->members[i]]);
    for (int i = 0; i < 2 * size - 1; i++) {
        int shift = i - size + 1;
        matched = extend_match(problem, ring, matched,
                               problem->settled[ring->members[i < size ? i : i - size]]);
        if (matched == size && rotations++ == 0)
            *turns = shift;
        if (matched == size && size - shift < (*turns < 0 ? -*turns : *turns))
            *turns = shift - size;
    }
    return rotations;
}

static sl_verdict compare_block(sl_problem *problem, const sl_block *block) {
    const uint16_t *cell = problem->area.cell;
    sl_spot unfilled = assign_homes(problem, block);
    int turns = 0;
    if (unfilled != SL_NOWHERE)
        return verdict(SL_STRANDED, cell[unfilled]);
    if (block->is_ring && sl_ring_rotations(problem, block, &turns) == 0)
        return verdict(SL_RING_ORDER, cell[block->members[0]]);
    if (!block->is_ring && !homes_are_even(problem, block) && !trade_homes(problem, block))
        return (sl_verdict){SL_PARITY, cell[block->members[block->size - 1]],
                            cell[block->members[block->size - 2]]};
    return verdict(SL_REACHABLE, 0);
}

sl_verdict sl_analyse(sl_problem *problem, const sl_board *board, const sl_board *goal) {
    sl_verdict found = compare_tiles(problem->by_face, board, goal);
    if (found.obstacle == SL_REACHABLE)
        found = compare_outside(&problem->area, board, goal);
    if (found.obstacle != SL_REACHABLE)
        return found;
    memcpy(problem->board, board, sl_board_bytes(SL_CELL_COUNT(board)));
    number_colours(problem, goal);
    settle(problem);
    sl_find_blocks(&problem->blocks, &problem->area);
    for (int i = 0; i < problem->blocks.count && found.obstacle == SL_REACHABLE; i++)
        found = compare_block(problem, &problem->blocks.list[i]);
    return found;
}

int sl_has_equal_tiles(const sl_problem *problem, const sl_block *block) {
    int equal = 0;
    for (int i = 0; i < block->size; i++)
        equal |= problem->by_face[problem->goal[block->members[i]]]++ > 0;
    for (int i = 0; i < block->size; i++)
        problem->by_face[problem->goal[block->members[i]]] = 0;
    return equal;
}

void sl_paint_board(const sl_problem *problem, const sl_colour *colours, sl_board *board) {
    memcpy(board, problem->board, sl_board_bytes(SL_CELL_COUNT(problem->board)));
    for (int spot = 0; spot < problem->area.size; spot++) {
        board->cells[problem->area.cell[spot]] = problem->face[colours[spot]];
        if (colours[spot] == SL_BLANK)
            board->blank = problem->area.cell[spot];
    }
}
