/* slider.sys: what the command line needs from a POSIX system, and Lua does not offer.
 *
 * While the terminal is raw, the signals that would stop the process are held back; the program
 * notices one, restores the terminal, and lets it through. The only signal handler is the one that
 * turns Ctrl-C into a script's error. */
#define _POSIX_C_SOURCE 200809L
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "bind/bind.h"

#define RAW_MODE_TYPE "slider.raw_mode"

static const int held_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
#define HELD_SIGNAL_COUNT (sizeof held_signals / sizeof *held_signals)

typedef struct {
    int active;
    struct termios saved_terminal;
    sigset_t saved_mask;
} raw_mode;

static FILE *check_file(lua_State *L, int index) {
    const luaL_Stream *stream = luaL_checkudata(L, index, LUA_FILEHANDLE);
    luaL_argcheck(L, stream->closef != NULL, index, "the file is closed");
    return stream->f;
}

static int is_terminal(lua_State *L) {
    lua_pushboolean(L, isatty(fileno(check_file(L, 1))));
    return 1;
}

/* Whether a write to the file has failed, even one whose result nobody looked at. */
static int has_failed(lua_State *L) {
    lua_pushboolean(L, ferror(check_file(L, 1)));
    return 1;
}

/* file_type(path) gives "file" for a regular file, "other" for anything else, or nothing. */
static int file_type(lua_State *L) {
    struct stat status;
    if (stat(luaL_checkstring(L, 1), &status) != 0)
        return 0;
    lua_pushstring(L, S_ISREG(status.st_mode) ? "file" : "other");
    return 1;
}

/* resolve(path) gives the path of the file itself, behind any symbolic links, if it exists. */
static int resolve(lua_State *L) {
    char resolved[PATH_MAX];
    lua_pushstring(L, realpath(luaL_checkstring(L, 1), resolved));
    return 1;
}

/* identity(path or file) gives two strings for a regular file: one that all of its names share, and
 * one that changes when it is written. */
static int identity(lua_State *L) {
    struct stat status;
    int failed = lua_type(L, 1) == LUA_TSTRING ? stat(lua_tostring(L, 1), &status)
                                               : fstat(fileno(check_file(L, 1)), &status);
    if (failed || !S_ISREG(status.st_mode))
        return 0;
    lua_pushfstring(L, "%I:%I", (lua_Integer)status.st_dev, (lua_Integer)status.st_ino);
    lua_pushfstring(L, "%I:%I", (lua_Integer)status.st_size, (lua_Integer)status.st_mtime);
    return 2;
}

/* commit(file, path) puts the file's text on the disk, with the permissions that `path` has. */
static int commit(lua_State *L) {
    FILE *file = check_file(L, 1);
    struct stat old;
    if (stat(luaL_checkstring(L, 2), &old) == 0)
        (void)fchmod(fileno(file), old.st_mode & 0777); /* some file systems have no modes */
    return luaL_fileresult(L, fflush(file) == 0 && fsync(fileno(file)) == 0, NULL);
}

static int process_id(lua_State *L) {
    lua_pushinteger(L, getpid());
    return 1;
}

/* Seconds on a clock that never jumps. */
static int now(lua_State *L) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    lua_pushnumber(L, (lua_Number)time.tv_sec + (lua_Number)time.tv_nsec / 1e9);
    return 1;
}

/* window_size(file) gives the rows and columns of the file's terminal. */
static int window_size(lua_State *L) {
    struct winsize size;
    int known = ioctl(fileno(check_file(L, 1)), TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    lua_pushinteger(L, known ? size.ws_row : 24);
    lua_pushinteger(L, known ? size.ws_col : 80);
    return 2;
}

/* read_keys(milliseconds) gives what was typed, "" if nothing was in time, or nil at the end. */
static int read_keys(lua_State *L) {
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    char keys[256];
    ssize_t count = 0;
    if (poll(&input, 1, (int)luaL_checkinteger(L, 1)) > 0) {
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

/* A signal handler is given no context, so this has to be static. */
static lua_State *volatile running_script;

static void raise_interruption(lua_State *L, lua_Debug *place) {
    (void)place;
    lua_sethook(L, NULL, 0, 0);
    fflush(NULL); /* the script may catch the error, and then be killed by a second Ctrl-C */
    lua_pushliteral(L, "interrupted!");
    lua_error(L);
}

/* Setting a hook is all that Lua allows a signal handler to do. */
static void on_interrupt(int number) {
    (void)number;
    lua_sethook(running_script, raise_interruption,
                LUA_MASKCALL | LUA_MASKRET | LUA_MASKLINE | LUA_MASKCOUNT, 1);
}

/* interruptible(handler, f, ...) is as xpcall, but Ctrl-C raises an error in f, and a second one
 * kills. It gives whether f succeeded, any error, and whether Ctrl-C came. */
static int interruptible(lua_State *L) {
    struct sigaction before, during, after;
    int status, catches;
    luaL_checktype(L, 1, LUA_TFUNCTION);
    luaL_checktype(L, 2, LUA_TFUNCTION);
    sigaction(SIGINT, NULL, &before);
    catches = before.sa_handler != SIG_IGN; /* as it is for a job in the background */
    during = before;
    during.sa_handler = catches ? on_interrupt : SIG_IGN;
    during.sa_flags = (int)SA_RESETHAND; /* and no SA_RESTART, so that a wait for input ends */
    running_script = L;
    sigaction(SIGINT, &during, NULL);
    status = lua_pcall(L, lua_gettop(L) - 2, 1, 1);
    sigaction(SIGINT, &before, &after);
    if (lua_gethook(L) == raise_interruption)
        lua_sethook(L, NULL, 0, 0);
    lua_pushboolean(L, status == LUA_OK);
    lua_insert(L, -2);
    lua_pushboolean(L, catches && after.sa_handler != on_interrupt);
    return 3;
}

int luaopen_slider_sys(lua_State *L) {
    static const luaL_Reg raw_mode_metamethods[] = {
        {"__close", leave_raw_mode}, {"__gc", leave_raw_mode}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"is_terminal", is_terminal},
                                         {"has_failed", has_failed},
                                         {"file_type", file_type},
                                         {"resolve", resolve},
                                         {"identity", identity},
                                         {"interruptible", interruptible},
                                         {"commit", commit},
                                         {"process_id", process_id},
                                         {"now", now},
                                         {"window_size", window_size},
                                         {"read_keys", read_keys},
                                         {"signal_waiting", signal_waiting},
                                         {"enter_raw_mode", enter_raw_mode},
                                         {NULL, NULL}};
    luaL_newmetatable(L, RAW_MODE_TYPE);
    luaL_setfuncs(L, raw_mode_metamethods, 0);
    luaL_newlib(L, functions);
    lua_pushinteger(L, EPIPE);
    lua_setfield(L, -2, "EPIPE");
    return 1;
}
