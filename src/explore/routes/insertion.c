#include "explore/routes/insertion.h"

enum {
    MOST_MENDS = 2048,
    FIRST_DEPTH = 8,
    DEEPER = 4,
    TRIES_PER_UNIT = 12,
};

void sl_lay_out_insertion(sl_insertion *job, sl_arena *arena, const sl_problem *problem,
                          int most_length) {
    int room = most_length + problem->area.size + SL_LONGEST_CYCLE;
    *job =
        (sl_insertion){.problem = problem, .most_length = most_length, .wanted_depth = FIRST_DEPTH};
    SL_CARVE(arena, job->moves, room);
    SL_CARVE(arena, job->spare_moves, room);
    SL_CARVE(arena, job->mends, MOST_MENDS);
    sl_lay_out_cycles(&job->cycles, arena, &problem->area);
}

static void go_to_start(sl_insertion *job) {
    job->point = 0;
    job->blank = job->problem->blank;
    for (int spot = 0; spot < job->problem->area.size; spot++)
        job->tile_at[spot] = job->spot_of[spot] = (uint8_t)spot;
}

static void go_on(sl_insertion *job) {
    int from = job->problem->area.next[job->blank][job->moves[job->point++]];
    SL_ASSERT(from != SL_NOWHERE);
    job->tile_at[job->blank] = job->tile_at[from];
    job->spot_of[job->tile_at[from]] = (uint8_t)job->blank;
    job->blank = from;
}

static void go_to_end(sl_insertion *job) {
    go_to_start(job);
    while (job->point < job->length)
        go_on(job);
}

/* A move that reverses the last one cancels it. */
static void append(sl_insertion *job, const uint8_t *moves, int count) {
    for (int i = 0; i < count; i++) {
        if (job->length > 0 && job->moves[job->length - 1] == SL_REVERSE(moves[i]))
            job->length--;
        else
            job->moves[job->length++] = moves[i];
    }
}

/* A cycle leaves the blank where it was, so the skeleton must take that to where it is wanted. */
void sl_start_insertion(sl_insertion *job, const char *skeleton, int length) {
    const sl_area *area = &job->problem->area;
    SL_ASSERT(length <= job->most_length);
    for (; job->length < length; job->length++)
        job->moves[job->length] = (uint8_t)sl_move_of_letter(skeleton[job->length]);
    go_to_end(job);
    for (int spot = job->blank; !sl_is_wanted(job->problem, spot, SL_BLANK);
         spot = area->parent[spot]) {
        uint8_t move = (uint8_t)sl_move_to(area, (sl_spot)spot, area->parent[spot]);
        append(job, &move, 1);
    }
}

static sl_colour colour_at(const sl_insertion *job, int spot) {
    return job->problem->start[job->tile_at[spot]];
}

/* Whether the tile that is now at `from` would be right in a spot. */
static int suits(const sl_insertion *job, int from, int spot) {
    return sl_is_wanted(job->problem, spot, colour_at(job, from));
}

static int is_wrong(const sl_insertion *job, int spot) {
    return spot != job->blank && !suits(job, spot, spot);
}

static int has_twin(const sl_insertion *job, int spot) {
    for (int other = 0; other < job->problem->area.size; other++)
        if (other != spot && other != job->blank && colour_at(job, other) == colour_at(job, spot))
            return 1;
    return 0;
}

/* Lists the cycles that take the tile at `source` to a wrong spot, and mend so many tiles in all.
 * Two swapped tiles need one that mends none: it passes the swap on to a tile that has a twin. */
static void list_through(sl_insertion *job, int source, int wrong, int mended) {
    for (int third = 0; third < job->problem->area.size && job->mend_count < MOST_MENDS; third++) {
        int before, after;
        if (third == source || third == wrong || third == job->blank)
            continue;
        before = suits(job, source, source) + suits(job, third, third);
        after = 1 + suits(job, wrong, third) + suits(job, third, source);
        if (after - before == mended && (mended > 0 || has_twin(job, third)))
            job->mends[job->mend_count++] = (sl_mend){
                {job->tile_at[source], job->tile_at[wrong], job->tile_at[third]}, (uint8_t)mended};
    }
}

static void list_mends(sl_insertion *job, int mended, int64_t *work) {
    int size = job->problem->area.size;
    for (int wrong = 0; wrong < size; wrong++) {
        if (!is_wrong(job, wrong))
            continue;
        for (int source = 0; source < size; source++)
            if (source != job->blank && suits(job, source, wrong)) {
                list_through(job, source, wrong, mended);
                *work -= 1 + size / TRIES_PER_UNIT;
            }
    }
}

static void begin_round(sl_insertion *job, int64_t *work) {
    int size = job->problem->area.size, wrong = 0;
    go_to_end(job);
    *work -= 1 + job->length / TRIES_PER_UNIT;
    for (int spot = 0; spot < size; spot++)
        wrong += is_wrong(job, spot);
    job->mend_count = 0;
    for (int mended = 3; mended > 0; mended--)
        list_mends(job, mended, work);
    if (job->mend_count == 0)
        list_mends(job, 0, work);
    job->phase = SL_INSERTION_DEEPENING;
    if (wrong == 0 && job->length <= job->most_length)
        job->status = SL_DONE;
    else if (job->mend_count == 0 || job->length > job->most_length || job->rounds++ > size)
        job->status = SL_FAILED;
}

static void deepen(sl_insertion *job, int64_t *work) {
    if (sl_deepen_cycles(&job->cycles, job->wanted_depth, work) == SL_DONE) {
        go_to_start(job);
        job->best.length = 0;
        job->phase = SL_INSERTION_TRYING;
    }
}

/* Whether a cycle costs less for each tile than the best so far. Among those that mend none, the
 * shortest is best. */
static int is_better(const sl_insertion *job, int length, int mended) {
    if (job->best.length == 0)
        return 1;
    if (mended == 0)
        return length < job->best.length;
    return length * job->best.mended < job->best.length * mended;
}

static void try_point(sl_insertion *job) {
    for (const sl_mend *mend = job->mends; mend < job->mends + job->mend_count; mend++) {
        const uint8_t *tiles = mend->tiles;
        sl_trio trio = {{job->spot_of[tiles[0]], job->spot_of[tiles[1]], job->spot_of[tiles[2]]}};
        int gathering = *sl_gathering(&job->cycles, job->blank, trio);
        if (gathering != SL_UNGATHERED &&
            is_better(job, sl_cycle_length(gathering), mend->mended)) {
            job->best.point = job->point;
            job->best.blank = job->blank;
            job->best.mended = mend->mended;
            job->best.length = sl_cycle_length(gathering);
            job->best.trio = trio;
        }
    }
}

static void insert_best(sl_insertion *job) {
    uint8_t cycle[SL_LONGEST_CYCLE], *old = job->moves;
    int old_length = job->length, point = job->best.point;
    int cycle_length = sl_write_cycle(&job->cycles, job->best.blank, job->best.trio, cycle);
    job->moves = job->spare_moves;
    job->spare_moves = old;
    job->length = 0;
    append(job, old, point);
    append(job, cycle, cycle_length);
    append(job, old + point, old_length - point);
}

/* The table is deepened for as long as a cycle that it does not yet know could be better. */
static void end_round(sl_insertion *job) {
    int shortest_unknown = sl_cycle_length(job->cycles.depth + 1);
    int has_room = job->length + shortest_unknown <= job->most_length;
    if (!job->cycles.is_complete && has_room &&
        is_better(job, shortest_unknown, job->mends[0].mended)) {
        job->wanted_depth += DEEPER;
        job->phase = SL_INSERTION_DEEPENING;
    } else if (job->best.length == 0) {
        job->status = SL_FAILED;
    } else {
        insert_best(job);
        job->phase = SL_INSERTION_LISTING;
    }
}

static void try_next_point(sl_insertion *job, int64_t *work) {
    try_point(job);
    *work -= 1 + job->mend_count / TRIES_PER_UNIT;
    if (job->point < job->length)
        go_on(job);
    else
        end_round(job);
}

sl_status sl_step_insertion(sl_insertion *job, int64_t *work) {
    while (*work > 0 && job->status == SL_WORKING)
        switch (job->phase) {
        case SL_INSERTION_LISTING: begin_round(job, work); break;
        case SL_INSERTION_DEEPENING: deepen(job, work); break;
        case SL_INSERTION_TRYING: try_next_point(job, work); break;
        }
    return job->status;
}
