#include "tools/train/lesson.h"

#include <stdlib.h>
#include <string.h>

#include "tools/train/deal.h"

enum { SAMPLES = 24 }; /* at each depth; the winner is the first */

typedef struct {
    sl_beam beam;
    char *samples;   /* positions, by depth * SAMPLES + number */
    uint32_t *sizes; /* by depth: how many positions the beam held */
    char *moves;
} lesson;

static void lay_out(lesson *l, sl_arena *arena, const sl_beam_task *task) {
    int depths = task->most_depth + 1;
    sl_lay_out_beam(&l->beam, arena, task);
    l->samples = sl_carve(arena, (size_t)depths * SAMPLES, l->beam.stride);
    SL_CARVE(arena, l->sizes, depths);
    SL_CARVE(arena, l->moves, depths);
}

static sl_position *sample(const lesson *l, int depth, int number) {
    return (sl_position *)(l->samples + (size_t)(depth * SAMPLES + number) * l->beam.stride);
}

static void run_and_sample(lesson *l, sl_random *random) {
    sl_beam *beam = &l->beam;
    int sampled = 0; /* depths */
    while (beam->status == SL_WORKING) {
        int64_t work = 1;
        const sl_generation *held;
        sl_step_beam(beam, &work);
        held = sl_parents(beam);
        if (held->count == 0 || beam->depth < sampled)
            continue;
        for (int i = 0; i < SAMPLES; i++) {
            int drawn = sl_random_below(random, (int)held->count);
            memcpy(sample(l, sampled, i), sl_position_in(beam, held, (uint32_t)drawn),
                   beam->stride);
        }
        l->sizes[sampled++] = held->count;
    }
}

static void replay_winner(const lesson *l, int depth) {
    sl_position *parent = sample(l, depth - 1, 0), *winner = sample(l, depth, 0);
    sl_child child = {.origin = sl_move_of_letter(l->moves[depth - 1])};
    sl_try_move(&l->beam.guide, parent, (int)child.origin, &child);
    memcpy(winner, parent, l->beam.stride);
    sl_make_move(&l->beam.guide, parent, &child, winner);
}

static void add_pairs(const sl_guide *guide, const uint8_t *classes, int spot, double times,
                      double *gradient) {
    for (int way = 0; way < SL_WAYS; way++) {
        const uint16_t *numbers = (*guide->pair_numbers)[classes[spot]][way];
        int near = guide->spots[spot].near[way];
        if (near == guide->size)
            gradient[numbers[SL_WALL_CLASS]] += times;
        else if (way % 2 == 0) /* each pair from one end */
            gradient[numbers[classes[near]]] += times;
    }
}

/* The score is linear in the weights, so its gradient is the board's features. */
static void add_features(const sl_guide *guide, const sl_position *position, double times,
                         double *gradient) {
    double *own = gradient + guide->first_weight;
    for (int spot = 0; spot < guide->size; spot++) {
        int features[SL_TILE_FEATURES];
        sl_measure_tile(guide, position->homes[spot], spot, features);
        for (int i = 0; i < SL_TILE_FEATURES; i++)
            own[i] += times * features[i] / SL_FEATURE_ONE;
        add_pairs(guide, sl_classes_of(guide, position), spot, times, gradient);
    }
    own[SL_FAR_DEPTH] += times * guide->spots[position->far].depth;
    own[SL_FAR_WALK] += times * sl_standing_of(guide, position->far, position->blank).distance;
    own[SL_FETCH] += times * sl_fetch_steps(guide, position, position->blank);
}

/* Close to exp(-x), by arithmetic that rounds alike on every machine, as a library's exp need not.
 */
static double exp_minus(double x) {
    double power = 1 / (1 + x / 1024);
    for (int i = 0; i < 10; i++)
        power *= power;
    return power;
}

static void compare_samples(const lesson *l, int depth, double *gradient) {
    const sl_guide *guide = &l->beam.guide;
    int32_t scores[SAMPLES], least = INT32_MAX;
    double likelihoods[SAMPLES], sum = 0;
    for (int i = 0; i < SAMPLES; i++) {
        scores[i] = sl_score(guide, sample(l, depth, i));
        if (scores[i] < least)
            least = scores[i];
    }
    for (int i = 0; i < SAMPLES; i++) {
        likelihoods[i] = exp_minus((double)(scores[i] - least) / SL_WEIGHT_ONE);
        sum += likelihoods[i];
    }
    for (int i = 0; i < SAMPLES; i++)
        add_features(guide, sample(l, depth, i), (i == 0) - likelihoods[i] / sum, gradient);
}

/* Neighbouring depths teach much the same, so half of them are passed over. */
int take_lesson(const sl_beam_task *task, sl_random *random, double gradient[SL_WEIGHTS]) {
    sl_arena arena = SL_MEASURING;
    sl_path path;
    lesson l;
    lay_out(&l, &arena, task);
    arena = allocate_arena(arena.used);
    lay_out(&l, &arena, task);
    run_and_sample(&l, random);
    path = l.beam.status == SL_DONE ? l.beam.route : l.beam.near_miss;
    sl_write_path(&l.beam, path, l.moves);
    for (int depth = 1; depth < path.depth; depth++) {
        replay_winner(&l, depth);
        if (l.sizes[depth] >= SAMPLES && sl_random_below(random, 2) == 0)
            compare_samples(&l, depth, gradient);
    }
    free(arena.block);
    return l.beam.status == SL_DONE;
}
