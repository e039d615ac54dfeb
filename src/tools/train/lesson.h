/* What one beam teaches. At each depth, the board on the path that won should have scored better
 * than the others that the beam held there. So the loss is minus the logarithm of the winner's
 * share of exp(-score), among itself and a sample of those. */
#ifndef TRAIN_LESSON_H
#define TRAIN_LESSON_H

#include "core/random.h"
#include "explore/routes/beam.h"

/* Runs a beam, adds the loss's gradient for each weight, and tells whether the beam got there. */
int take_lesson(const sl_beam_task *task, sl_random *random, double gradient[SL_WEIGHTS]);

#endif
