#include "explore/reachability/completion.h"

static int is_open(const sl_problem *problem, sl_spot spot) {
    return problem->goal[spot] == SL_ANY_COLOUR;
}

/* Takes the shortest rotation that gives what is wanted, and tells whether there is one. */
static int complete_ring(sl_problem *problem, const sl_block *ring) {
    sl_spot *named = problem->by_spot; /* places in the ring */
    int size = ring->size, count = 0;
    for (int i = 0; i < size; i++)
        if (!is_open(problem, ring->members[i]))
            named[count++] = (sl_spot)i;
    for (int tried = 0; tried < size; tried++) {
        int shift = tried % 2 == 0 ? tried / 2 : size - 1 - tried / 2, matched = 0;
        while (matched < count &&
               problem->wanted[ring->members[named[matched]]] ==
                   problem->settled[ring->members[(named[matched] + shift) % size]])
            matched++;
        if (matched < count)
            continue;
        for (int i = 0; i < size; i++)
            problem->goal[ring->members[i]] = problem->settled[ring->members[(i + shift) % size]];
        return 1;
    }
    return 0;
}

static void take_tile(sl_problem *problem, sl_spot spot, sl_colour colour) {
    problem->goal[spot] = colour;
    problem->by_face[colour]--;
}

/* Spare tiles stay where they are if they can. The others fill the rest in order. */
static void place_spare_tiles(sl_problem *problem, const sl_block *block) {
    const uint16_t *spare = problem->by_face;
    for (int i = 0; i < block->size; i++)
        if (is_open(problem, block->members[i]) && spare[problem->settled[block->members[i]]] > 0)
            take_tile(problem, block->members[i], problem->settled[block->members[i]]);
    for (int i = 0, source = 0; i < block->size; i++) {
        if (!is_open(problem, block->members[i]))
            continue;
        while (spare[problem->settled[block->members[source]]] == 0)
            source++;
        take_tile(problem, block->members[i], problem->settled[block->members[source]]);
    }
}

sl_spot sl_complete_block(sl_problem *problem, const sl_block *block) {
    uint16_t *spare = problem->by_face;
    int open = 0;
    for (int i = 0; i < block->size; i++)
        open += is_open(problem, block->members[i]);
    if (open == 0 || (block->is_ring && complete_ring(problem, block)))
        return SL_NOWHERE;
    for (int i = 0; i < block->size; i++)
        spare[problem->settled[block->members[i]]]++;
    for (int i = 0; i < block->size; i++) {
        sl_spot spot = block->members[i];
        if (!is_open(problem, spot) && spare[problem->goal[spot]]-- == 0)
            return spot;
    }
    place_spare_tiles(problem, block);
    return SL_NOWHERE;
}

size_t sl_first_match(const sl_problem *problem, const char *moves, size_t count,
                      sl_colour *colours) {
    int blank = problem->blank, right = 0;
    size_t made = 0;
    for (int spot = 0; spot < problem->area.size; spot++) {
        colours[spot] = problem->start[spot];
        right += sl_is_wanted(problem, spot, colours[spot]);
    }
    for (; right < problem->area.size && made < count; made++) {
        int from = problem->area.next[blank][sl_move_of_letter(moves[made]) % SL_DIRECTIONS];
        if (from == SL_NOWHERE)
            return count + 1;
        right +=
            sl_is_wanted(problem, blank, colours[from]) + sl_is_wanted(problem, from, SL_BLANK) -
            sl_is_wanted(problem, from, colours[from]) - sl_is_wanted(problem, blank, SL_BLANK);
        colours[blank] = colours[from];
        blank = from;
    }
    return right == problem->area.size ? made : count + 1;
}
