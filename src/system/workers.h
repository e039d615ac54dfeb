/* The copies of itself in which `slider grade` marks submissions, several at once. */
#ifndef SL_WORKERS_H
#define SL_WORKERS_H

#include <sys/types.h>

#include "compat.h"

#pragma GCC visibility push(hidden)

/* Tells whether a signal that would end this process is being held back. */
int sl_is_interrupted(void);

/* Waits for a child to end. Tells whether that worked, and sets errno if not. */
int sl_reap(pid_t pid, int *status);

/* Adds the functions to slider.process, which is on top of the stack. */
void sl_add_worker_functions(lua_State *L);

#pragma GCC visibility pop

#endif
