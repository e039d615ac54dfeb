/* Reachability without search. Everything outside the area must already match. Inside it, with the
 * blank slid to the root, each block must hold the tiles that the goal wants there, and:
 *  - in a ring, they must be a rotation of the goal's;
 *  - in any other block, an even permutation of them. Wilson (1974) shows that all of those can be
 *    reached in a bipartite graph; his one exceptional graph is not bipartite. */
#include "explore/reachability/analysis.h"

#include <string.h>

#include "explore/reachability/completion.h"

static sl_verdict verdict(sl_obstacle obstacle, int cell) {
    return (sl_verdict){obstacle, cell, cell};
}

static sl_verdict compare_tiles(uint16_t *stock, const sl_board *board, const sl_board *goal) {
    int cells = SL_CELL_COUNT(board);
    memset(stock, 0, (size_t)(sl_face_limit(cells) + 1) * sizeof *stock);
    for (int cell = 0; cell < cells; cell++)
        stock[SL_FACE(board->cells[cell])]++;
    for (int cell = 0; cell < cells; cell++)
        if (goal->cells[cell] != SL_ANY && stock[SL_FACE(goal->cells[cell])]-- == 0)
            return verdict(SL_OTHER_TILES, cell);
    memset(stock, 0, (size_t)(sl_face_limit(cells) + 1) * sizeof *stock);
    return verdict(SL_REACHABLE, 0);
}

static sl_verdict compare_outside(sl_area *area, const sl_board *board, const sl_board *goal,
                                  int root) {
    if (SL_IS_FIXED(board->cells[root]))
        return verdict(SL_OUT_OF_REACH, root);
    sl_map_area(area, board, root);
    if (area->spot[board->blank] == SL_NOWHERE)
        return verdict(SL_BLANK_CUT_OFF, root);
    for (int cell = 0; cell < SL_CELL_COUNT(board); cell++)
        if (area->spot[cell] == SL_NOWHERE && goal->cells[cell] != SL_ANY &&
            SL_FACE(board->cells[cell] ^ goal->cells[cell]) != 0)
            return verdict(SL_OUT_OF_REACH, cell);
    return verdict(SL_REACHABLE, 0);
}

static sl_colour colour_of(sl_problem *problem, sl_tile face) {
    if (face != SL_BLANK && !problem->by_face[face]) {
        problem->by_face[face] = (sl_colour)++problem->colours;
        problem->face[problem->colours] = face;
    }
    return problem->by_face[face];
}

/* The colours that the goal wants come first, in the order of their spots. Those that a pattern
 * does not name follow in the order of their faces, wherever the start has them. */
static void number_colours(sl_problem *problem, const sl_board *goal) {
    const sl_area *area = &problem->area;
    const sl_tile *tiles = problem->board->cells;
    int unnamed = 0;
    problem->colours = 0;
    problem->face[0] = SL_BLANK;
    for (int spot = 0; spot < area->size; spot++) {
        sl_tile face = (sl_tile)SL_FACE(goal->cells[area->cell[spot]]);
        problem->wanted[spot] = face == SL_ANY ? SL_ANY_COLOUR : colour_of(problem, face);
        problem->goal[spot] = spot == SL_ROOT ? SL_BLANK : problem->wanted[spot];
    }
    for (int spot = 0; spot < area->size; spot++)
        if (tiles[area->cell[spot]] != SL_BLANK && !problem->by_face[tiles[area->cell[spot]]]) {
            problem->by_face[tiles[area->cell[spot]]] = SL_ANY_COLOUR;
            unnamed++;
        }
    for (sl_tile face = 1; unnamed > 0; face++)
        if (problem->by_face[face] == SL_ANY_COLOUR) {
            problem->by_face[face] = 0;
            colour_of(problem, face);
            unnamed--;
        }
    for (int spot = 0; spot < area->size; spot++)
        problem->start[spot] = problem->by_face[tiles[area->cell[spot]]];
    for (int colour = 1; colour <= problem->colours; colour++)
        problem->by_face[problem->face[colour]] = 0;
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

static int homes_are_even(sl_problem *problem, const sl_block *block) {
    uint16_t *seen = problem->by_spot;
    int cycles = 0;
    for (int i = 0; i < block->size; i++)
        seen[block->members[i]] = 0;
    for (int i = 0; i < block->size; i++) {
        if (!seen[block->members[i]])
            cycles++;
        for (sl_spot spot = block->members[i]; !seen[spot]; spot = problem->home[spot])
            seen[spot] = 1;
    }
    return (block->size - cycles) % 2 == 0; /* a cycle of n tiles is n - 1 swaps */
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

static void find_rotations(sl_problem *problem, sl_block *ring) {
    uint16_t *border = problem->by_spot;
    int size = ring->size, matched = 0, *turns = &ring->turns;
    border[0] = 0;
    for (int i = 1; i < size; i++)
        border[i] =
            (uint16_t)extend_match(problem, ring, border[i - 1], problem->goal[ring->members[i]]);
    for (int i = 0; i < 2 * size - 1; i++) {
        int shift = i - size + 1;
        matched = extend_match(problem, ring, matched,
                               problem->settled[ring->members[i < size ? i : i - size]]);
        if (matched == size && ring->rotations++ == 0)
            *turns = shift;
        if (matched == size && size - shift < (*turns < 0 ? -*turns : *turns))
            *turns = shift - size;
    }
}

static int has_equal_tiles(sl_problem *problem, const sl_block *block) {
    int equal = 0;
    for (int i = 0; i < block->size; i++)
        if (++problem->by_face[problem->settled[block->members[i]]] > 1)
            equal = 1;
    for (int i = 0; i < block->size; i++)
        problem->by_face[problem->settled[block->members[i]]] = 0;
    return equal;
}

/* The last two members that the goal leaves open, or else the last two that it does not. Tells
 * whether there are two. */
static int find_pair(const sl_problem *problem, const sl_block *block, int open, sl_spot *pair) {
    int found = 0;
    for (int i = block->size - 1; i >= 0 && found < 2; i--)
        if ((problem->wanted[block->members[i]] == SL_ANY_COLOUR) == open)
            pair[found++] = block->members[i];
    return found == 2;
}

static sl_verdict compare_parity(sl_problem *problem, const sl_block *block) {
    sl_spot pair[2] = {block->members[0], block->members[0]};
    if (homes_are_even(problem, block) || trade_homes(problem, block))
        return verdict(SL_REACHABLE, 0);
    if (find_pair(problem, block, 1, pair)) { /* the pattern takes these two either way round */
        sl_colour held = problem->goal[pair[0]];
        problem->goal[pair[0]] = problem->goal[pair[1]];
        problem->goal[pair[1]] = held;
        assign_homes(problem, block);
        SL_ASSERT(problem->goal[pair[0]] != problem->goal[pair[1]]);
        return verdict(SL_REACHABLE, 0);
    }
    find_pair(problem, block, 0, pair);
    return (sl_verdict){SL_PARITY, problem->area.cell[pair[0]], problem->area.cell[pair[1]]};
}

static sl_verdict compare_block(sl_problem *problem, sl_block *block) {
    const uint16_t *cell = problem->area.cell;
    sl_spot unfilled = sl_complete_block(problem, block);
    if (unfilled == SL_NOWHERE)
        unfilled = assign_homes(problem, block);
    if (unfilled != SL_NOWHERE)
        return verdict(SL_STRANDED, cell[unfilled]);
    block->has_equal_tiles = has_equal_tiles(problem, block);
    if (!block->is_ring)
        return compare_parity(problem, block);
    find_rotations(problem, block);
    return verdict(block->rotations > 0 ? SL_REACHABLE : SL_RING_ORDER, cell[block->members[0]]);
}

sl_verdict sl_analyse(sl_problem *problem, const sl_board *board, const sl_board *goal, int root) {
    sl_verdict found = compare_tiles(problem->by_face, board, goal);
    SL_ASSERT(sl_same_shape(board, goal) && board->cells[board->blank] == SL_BLANK);
    if (found.obstacle == SL_REACHABLE)
        found = compare_outside(&problem->area, board, goal, root);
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
