/* The numbered goals that have names. */
#ifndef SL_GOALS_H
#define SL_GOALS_H

#include "core/board.h"

#pragma GCC visibility push(hidden)

typedef enum { SL_SNAIL, SL_BLANK_FIRST } sl_goal_name;

/* By sl_goal_name, and then NULL. */
extern const char *const sl_goal_names[];

void sl_make_named_goal(sl_board *board, sl_goal_name name, int rows, int cols);

#pragma GCC visibility pop

#endif
