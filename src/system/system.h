/* What slider.sys needs from the operating system. posix.c and windows.c each give all of it
 * for one system, and a build takes one of them. */
#ifndef SL_SYSTEM_H
#define SL_SYSTEM_H

#include <stdio.h>

#include "compat.h"

#pragma GCC visibility push(hidden)

typedef struct {
    int is_regular;
    lua_Integer device, number; /* together, the same for all names of one file */
    lua_Integer size, written;
} sl_file_status;

/* These give whether they succeeded. The last two set errno if not. */
int sl_path_status(const char *path, sl_file_status *status);
int sl_stream_status(FILE *file, sl_file_status *status);
int sl_window_size(FILE *file, int *rows, int *cols);
int sl_commit(FILE *file, const char *original);
int sl_replace(const char *draft, const char *path);

/* Pushes the path of the file itself, behind any symbolic links; or nil, if there is no file. */
void sl_push_resolved(lua_State *L, const char *path);

int sl_is_terminal(FILE *file);
int sl_is_broken_pipe(int error);
lua_Integer sl_process_id(void);
lua_Number sl_now(void);

/* Calls lua_pcall(L, arguments, 1, 1) and gives its status. Meanwhile the first Ctrl-C calls the
 * handler and sets *interrupted, and a second one kills. */
int sl_call_interruptibly(lua_State *L, int arguments, void (*handler)(int), int *interrupted);

/* Ends the process as Ctrl-C would have, if whoever started it can tell the difference. */
void sl_pass_on_interrupt(void);

/* Readies the standard streams, and adds this system's own fields to the table on top. */
void sl_open_system(lua_State *L);

#pragma GCC visibility pop

SL_EXPORT int luaopen_slider_sys(lua_State *L);

#endif
