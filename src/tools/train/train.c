/* Learns the weights of a beam's score, and prints them as C. `make weights` runs it.
 * Usage: train [BOARDS]
 *
 * It deals a random board, solves that with the weights so far, takes one step down the gradient
 * that lesson.h describes, and repeats. The steps are Adam's (Kingma and Ba, 2015). */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "tools/train/deal.h"
#include "tools/train/lesson.h"

#define SEED 20261225
#define BOARDS 5000

#define FIRST_RATE 0.005
#define MOMENTUM 0.9
#define MEMORY 0.995 /* of the gradient's square */
#define DAMPING 0.3  /* so that the weight of a rare pair does not leap */

/* It deals these in turn. */
static const board_kind KINDS[] = {
    /* goal, side, colours, most walls, width */
    {WHOLE_BOARD, 5, 0, 0, 1000}, {WHOLE_BOARD, 6, 0, 0, 1000}, {WHOLE_BOARD, 7, 0, 0, 1000},
    {WHOLE_BOARD, 5, 6, 0, 1000}, {WHOLE_BOARD, 5, 6, 4, 1000}, {LINE, 14, 0, 0, 100},
    {WHOLE_BOARD, 6, 0, 0, 1000}, {WHOLE_BOARD, 7, 0, 0, 1000}, {WHOLE_BOARD, 6, 0, 4, 1000},
    {WHOLE_BOARD, 9, 0, 0, 500},  {WHOLE_BOARD, 5, 0, 3, 1000}, {LINE, 20, 0, 0, 50},
    {CARD, 5, 6, 0, 500},         {LINE, 14, 0, 10, 200}};
#define KIND_COUNT (sizeof KINDS / sizeof *KINDS)

typedef struct {
    double weights[SL_WEIGHTS];
    double mean[SL_WEIGHTS], mean_square[SL_WEIGHTS]; /* of the recent gradients */
    double unfilled; /* the part of mean_square that is still the zero that it began as */
} learner;

static void round_weights(const learner *l, int16_t *rounded) {
    for (int i = 0; i < SL_WEIGHTS; i++)
        rounded[i] = (int16_t)lround(l->weights[i] * SL_WEIGHT_ONE);
}

static void descend(learner *l, const double *gradient, double rate) {
    l->unfilled *= MEMORY;
    for (int i = 0; i < SL_WEIGHTS; i++) {
        l->mean[i] = MOMENTUM * l->mean[i] + (1 - MOMENTUM) * gradient[i];
        l->mean_square[i] = MEMORY * l->mean_square[i] + (1 - MEMORY) * gradient[i] * gradient[i];
        l->weights[i] -=
            rate * l->mean[i] / (sqrt(l->mean_square[i] / (1 - l->unfilled)) + DAMPING);
    }
}

/* Tells whether the board was solved. */
static int learn_from(learner *l, const board_kind *kind, sl_random *random, double rate) {
    double gradient[SL_WEIGHTS] = {0};
    int16_t weights[SL_WEIGHTS];
    dealt_board dealt;
    sl_beam_task task = {&dealt.problem, weights, NULL, kind->width, 0};
    int is_solved;
    round_weights(l, weights);
    deal(&dealt, kind, random);
    task.is_target = dealt.is_target;
    task.most_depth =
        kind->goal == WHOLE_BOARD ? 2 * kind->side * kind->side * kind->side : 100 * kind->side;
    is_solved = take_lesson(&task, random, gradient);
    descend(l, gradient, rate);
    free(dealt.block);
    return is_solved;
}

static void print_weights(const learner *l) {
    int16_t weights[SL_WEIGHTS];
    round_weights(l, weights);
    puts("/* Made by `make weights`; src/tools/train learns them. Do not edit. */");
    puts("#include \"explore/routes/features.h\"\n");
    puts("/* clang-format off */");
    printf("const int16_t sl_learned_weights[SL_WEIGHTS] = {");
    for (int i = 0; i < SL_WEIGHTS; i++)
        printf("%s%5d,", i % 15 == 0 ? "\n   " : "", weights[i]);
    puts("\n};");
}

int main(int argc, char **argv) {
    long boards = argc > 1 ? strtol(argv[1], NULL, 10) : BOARDS, solved = 0;
    learner l = {.unfilled = 1};
    sl_random random;
    sl_seed(&random, 0, SEED);
    /* A first guess, with which the beams solve enough boards to learn from. */
    l.weights[SL_WHOLE_WEIGHTS + SL_STEEP] = l.weights[SL_PART_WEIGHTS + SL_STEEP] = 1;
    l.weights[SL_WHOLE_WEIGHTS + SL_FAR_DEPTH] = 0.3;
    l.weights[SL_PART_WEIGHTS + SL_DISTANCE] = 1;
    l.weights[SL_PART_WEIGHTS + SL_FETCH] = 0.5;
    for (long board = 0; board < boards; board++) {
        double rate = FIRST_RATE * (double)(boards - board) / (double)boards;
        solved += learn_from(&l, &KINDS[(size_t)board % KIND_COUNT], &random, rate);
    }
    fprintf(stderr, "train: the beams solved %ld of %ld boards\n", solved, boards);
    print_weights(&l);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
