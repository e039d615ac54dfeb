/* The system calls of Linux, macOS and other POSIX systems.
 *
 * While the terminal is raw, the signals that would stop the process are held back; the program
 * notices one, restores the terminal, and lets it through. */
#define _POSIX_C_SOURCE 200809L
#define _DEFAULT_SOURCE
#define _FILE_OFFSET_BITS 64 /* or a 32-bit build cannot see a file over 2 GB */
#define _DARWIN_C_SOURCE

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "system/system.h"

#define RAW_MODE_TYPE "slider.raw_mode"

static const int held_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
#define HELD_SIGNAL_COUNT (sizeof held_signals / sizeof *held_signals)

typedef struct {
    int active;
    struct termios saved_terminal;
    sigset_t saved_mask;
} raw_mode;

static int describe(const struct stat *found, sl_file_status *status) {
    status->is_regular = S_ISREG(found->st_mode);
    status->device = (lua_Integer)found->st_dev;
    status->number = (lua_Integer)found->st_ino;
    status->size = (lua_Integer)found->st_size;
    status->written = (lua_Integer)found->st_mtime;
    return 1;
}

int sl_path_status(const char *path, sl_file_status *status) {
    struct stat found;
    return stat(path, &found) == 0 && describe(&found, status);
}

int sl_stream_status(FILE *file, sl_file_status *status) {
    struct stat found;
    return fstat(fileno(file), &found) == 0 && describe(&found, status);
}

int sl_window_size(FILE *file, int *rows, int *cols) {
    struct winsize size;
    if (ioctl(fileno(file), TIOCGWINSZ, &size) != 0 || size.ws_col == 0)
        return 0;
    *rows = size.ws_row;
    *cols = size.ws_col;
    return 1;
}

int sl_commit(FILE *file, const char *original) {
    struct stat old;
    if (stat(original, &old) == 0)
        (void)fchmod(fileno(file), old.st_mode & 0777); /* some file systems have no modes */
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

int sl_replace(const char *draft, const char *path) {
    return rename(draft, path) == 0;
}

void sl_push_resolved(lua_State *L, const char *path) {
    char resolved[PATH_MAX];
    lua_pushstring(L, realpath(path, resolved));
}

int sl_is_terminal(FILE *file) {
    return isatty(fileno(file));
}

int sl_is_broken_pipe(int error) {
    return error == EPIPE;
}

lua_Integer sl_process_id(void) {
    return getpid();
}

lua_Number sl_now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (lua_Number)time.tv_sec + (lua_Number)time.tv_nsec / 1e9;
}

int sl_call_interruptibly(lua_State *L, int arguments, void (*handler)(int), int *interrupted) {
    struct sigaction before, during, after;
    int status, catches;
    sigaction(SIGINT, NULL, &before);
    catches = before.sa_handler != SIG_IGN; /* as it is for a job in the background */
    during = before;
    during.sa_handler = catches ? handler : SIG_IGN;
    during.sa_flags = (int)SA_RESETHAND; /* and no SA_RESTART, so that a wait for input ends */
    sigaction(SIGINT, &during, NULL);
    status = lua_pcall(L, arguments, 1, 1);
    sigaction(SIGINT, &before, &after);
    *interrupted = catches && after.sa_handler != handler;
    return status;
}

/* A shell stops its own loop only if the signal ended us. */
void sl_pass_on_interrupt(void) {
    fflush(NULL);
    raise(SIGINT);
}

/* This is select and not poll, which does not work on the terminal device of macOS. */
static int wait_for_input(lua_Integer milliseconds) {
    struct timeval wait = {(time_t)(milliseconds / 1000),
                           (suseconds_t)(milliseconds % 1000 * 1000)};
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    return select(STDIN_FILENO + 1, &input, NULL, NULL, &wait) > 0;
}

/* read_keys(milliseconds) gives what was typed, "" if nothing was in time, or nil at the end. */
static int read_keys(lua_State *L) {
    char keys[256];
    ssize_t count = 0;
    if (wait_for_input(luaL_checkinteger(L, 1))) {
        count = read(STDIN_FILENO, keys, sizeof keys);
        if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
            return 0;
    }
    lua_pushlstring(L, keys, count > 0 ? (size_t)count : 0);
    return 1;
}

static int signal_waiting(lua_State *L) {
    sigset_t waiting;
    int any = 0;
    sigpending(&waiting);
    for (size_t i = 0; i < HELD_SIGNAL_COUNT; i++)
        any |= sigismember(&waiting, held_signals[i]);
    lua_pushboolean(L, any);
    return 1;
}

/* Restores the terminal, and only then lets any waiting signal through. */
static int leave_raw_mode(lua_State *L) {
    raw_mode *mode = luaL_checkudata(L, 1, RAW_MODE_TYPE);
    if (mode->active) {
        mode->active = 0;
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &mode->saved_terminal);
        sigprocmask(SIG_SETMASK, &mode->saved_mask, NULL);
    }
    return 0;
}

/* enter_raw_mode() reads keys as they are typed, unechoed, until its result is closed. */
static int enter_raw_mode(lua_State *L) {
    raw_mode *mode = lua_newuserdatauv(L, sizeof *mode, 0);
    struct termios raw;
    sigset_t held;
    mode->active = 0;
    luaL_setmetatable(L, RAW_MODE_TYPE);
    /* In the background, tcdrain stops the process until the terminal is its own again. */
    if (tcdrain(STDIN_FILENO) != 0 || tcgetattr(STDIN_FILENO, &mode->saved_terminal) != 0)
        return luaL_fileresult(L, 0, NULL);
    sigemptyset(&held);
    for (size_t i = 0; i < HELD_SIGNAL_COUNT; i++)
        sigaddset(&held, held_signals[i]);
    sigprocmask(SIG_BLOCK, &held, &mode->saved_mask);
    mode->active = 1;
    raw = mode->saved_terminal;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_iflag &= ~(tcflag_t)IXON;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    return tcsetattr(STDIN_FILENO, TCSANOW, &raw) == 0 ? 1 : luaL_fileresult(L, 0, NULL);
}

void sl_open_system(lua_State *L) {
    static const luaL_Reg raw_mode_metamethods[] = {
        {"__close", leave_raw_mode}, {"__gc", leave_raw_mode}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"read_keys", read_keys},
                                         {"signal_waiting", signal_waiting},
                                         {"enter_raw_mode", enter_raw_mode},
                                         {NULL, NULL}};
    luaL_newmetatable(L, RAW_MODE_TYPE);
    luaL_setfuncs(L, raw_mode_metamethods, 0);
    lua_pop(L, 1);
    luaL_setfuncs(L, functions, 0);
    lua_pushboolean(L, 1);
    lua_setfield(L, -2, "POSIX");
}
