/* slider.process: runs a program within limits, for `slider grade`. POSIX only, and no sandbox.
 *
 * Programs are run only in a worker (workers.c), so every child of this process is ours to end. */
#define _XOPEN_SOURCE 700
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "system/folder.h"
#include "system/process.h"
#include "system/workers.h"

enum { MOST_WORDS = 256, KEPT = 1 << 16, TICK_MS = 5, GRACE_SECONDS = 20 };
enum { OUT, ERR, START, PIPES }; /* the last carries errno if the program cannot be started */

typedef struct {
    const char *words[MOST_WORDS + 1], *folder;
    double seconds;
    lua_Integer memory, output, total; /* in bytes; the last is what it has written */
    pid_t pid;
    int status, closed_pipes;
    struct pollfd pipes[PIPES];
    size_t lengths[PIPES];
    char kept[PIPES][KEPT]; /* the end of standard output, and the start of the others */
} child;

static double seconds_of(struct timespec time) {
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return seconds_of(time);
}

/* A limit that rlim_t cannot hold, as 4 GiB on a 32-bit system, is more than can be used. */
static void limit(int resource, lua_Integer most) {
    struct rlimit both = {(rlim_t)most, (rlim_t)most};
    if ((uintmax_t)most < (uintmax_t)RLIM_INFINITY)
        setrlimit(resource, &both); /* it fails only where the limit is lower already, or unknown */
}

/* In the new process. Its own session keeps it from the terminal, and lets all of it be killed. */
static void become(const child *c, int ends[PIPES][2]) {
    sigset_t none;
    int nothing = open("/dev/null", O_RDONLY), cause;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setsid();
    limit(RLIMIT_AS, c->memory);
    limit(RLIMIT_FSIZE, c->output);
    limit(RLIMIT_CPU, (lua_Integer)c->seconds + 2); /* in case the grader itself is killed */
    limit(RLIMIT_CORE, 0);
    if (dup2(nothing, STDIN_FILENO) >= 0 && dup2(ends[OUT][1], STDOUT_FILENO) >= 0 &&
        dup2(ends[ERR][1], STDERR_FILENO) >= 0 && chdir(c->folder) == 0)
        execvp(c->words[0], (char *const *)c->words);
    cause = errno;
    _exit(write(ends[START][1], &cause, sizeof cause) < 0 ? 126 : 127);
}

static int start(child *c) {
    int ends[PIPES][2], made = 0;
    for (; made < PIPES && pipe(ends[made]) == 0; made++) {
        fcntl(ends[made][0], F_SETFD, FD_CLOEXEC);
        fcntl(ends[made][1], F_SETFD, FD_CLOEXEC);
    }
    c->pid = made == PIPES ? fork() : -1;
    if (c->pid == 0)
        become(c, ends);
    for (int i = 0; i < made; i++) {
        close(ends[i][1]);
        c->pipes[i] = (struct pollfd){ends[i][0], POLLIN, 0};
        if (c->pid < 0)
            close(ends[i][0]);
    }
    return c->pid > 0;
}

static void read_pipe(child *c, int which) {
    char *kept = c->kept[which];
    size_t *length = &c->lengths[which];
    ssize_t count;
    if (*length > KEPT / 2) {
        if (which == OUT)
            memmove(kept, kept + *length - KEPT / 2, KEPT / 2);
        *length = KEPT / 2;
    }
    count = read(c->pipes[which].fd, kept + *length, KEPT - *length);
    if (count <= 0) {
        close(c->pipes[which].fd);
        c->pipes[which].fd = -1;
        c->closed_pipes++;
        return;
    }
    *length += (size_t)count;
    c->total += count;
}

/* Tells whether there was anything to read. With the pipes closed, the exit is a moment away. */
static int read_pipes(child *c, int milliseconds) {
    static const struct timespec moment = {0, 20000};
    if (c->closed_pipes == PIPES) {
        nanosleep(&moment, NULL);
        return 0;
    }
    if (poll(c->pipes, PIPES, milliseconds) <= 0)
        return 0;
    for (int i = 0; i < PIPES; i++)
        if (c->pipes[i].revents)
            read_pipe(c, i);
    return 1;
}

/* Tells whether a busy machine has kept the program from having its time: it is not asleep, and has
 * had less of a processor than that. Only Linux says. */
static int is_held_up(const child *c) {
#ifdef __linux__
    char path[64], line[128] = "", state;
    const char *name_end;
    struct timespec used;
    clockid_t clock;
    FILE *file;
    snprintf(path, sizeof path, "/proc/%ld/stat", (long)c->pid);
    file = fopen(path, "r");
    if (!file)
        return 0;
    name_end = fgets(line, sizeof line, file) ? strrchr(line, ')') : NULL;
    fclose(file);
    if (!name_end || name_end[1] != ' ')
        return 0;
    state = name_end[2]; /* running, waiting for a disk, or just ended */
    if (state != 'R' && state != 'D' && state != 'Z')
        return 0;
    return clock_getcpuclockid(c->pid, &clock) == 0 && clock_gettime(clock, &used) == 0 &&
           seconds_of(used) < c->seconds;
#else
    (void)c;
    return 0;
#endif
}

/* Returns the limit that it passed, or NULL when it has ended. It is left to be reaped. */
static const char *watch(child *c) {
    double deadline = now() + c->seconds;
    for (;;) {
        siginfo_t info;
        info.si_pid = 0;
        read_pipes(c, TICK_MS);
        if (waitid(P_PID, (id_t)c->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid)
            return NULL;
        if (sl_is_interrupted())
            return "interrupt";
        if (c->total > c->output)
            return "output";
        if (now() > deadline + GRACE_SECONDS || (now() > deadline && !is_held_up(c)))
            return "time";
    }
}

/* On Linux, a process that left the program's group has become the worker's child. Tells whether
 * there was one. */
static int end_strays(void) {
    char path[64], word[24];
    int found = 0;
    FILE *children;
    snprintf(path, sizeof path, "/proc/self/task/%ld/children", (long)getpid());
    children = fopen(path, "r");
    while (children && fscanf(children, "%23s", word) == 1) {
        pid_t pid = (pid_t)strtol(word, NULL, 10);
        if (pid > 0 && kill(pid, SIGKILL) == 0)
            found |= sl_reap(pid, NULL);
    }
    if (children)
        fclose(children);
    return found;
}

/* Tells whether the program's status could be had, and sets errno if not. */
static int finish(child *c) {
    int is_reaped, cause;
    kill(-c->pid, SIGKILL);
    kill(c->pid, SIGKILL); /* it may not have made its session yet */
    is_reaped = sl_reap(c->pid, &c->status);
    cause = errno;
    for (int round = 0; round < 1000 && end_strays(); round++)
        continue;
    while (c->total <= c->output && read_pipes(c, 0))
        continue;
    for (int i = 0; i < PIPES; i++)
        if (c->pipes[i].fd >= 0)
            close(c->pipes[i].fd);
    errno = cause;
    return is_reaped;
}

static int push_ending(lua_State *L, const child *c, const char *passed) {
    int cause;
    if (c->lengths[START] == sizeof cause) {
        memcpy(&cause, c->kept[START], sizeof cause);
        lua_pushliteral(L, "start");
        lua_pushstring(L, strerror(cause));
    } else if (passed) {
        lua_pushstring(L, passed);
        lua_pushinteger(L, 0);
    } else if (WIFEXITED(c->status)) {
        lua_pushliteral(L, "exit");
        lua_pushinteger(L, WEXITSTATUS(c->status));
    } else {
        lua_pushliteral(L, "signal");
        lua_pushstring(L, strsignal(WTERMSIG(c->status)));
    }
    lua_pushlstring(L, c->kept[OUT], c->lengths[OUT]);
    lua_pushlstring(L, c->kept[ERR], c->lengths[ERR]);
    return 4;
}

/* run(folder, seconds, memory, output, word...) gives how the program ended, a status or a cause,
 * and what it wrote to each stream; or nil and a message, if it could not be made or waited for. */
static int run(lua_State *L) {
    int count = lua_gettop(L) - 4;
    child *c = memset(lua_newuserdatauv(L, sizeof *c, 0), 0, offsetof(child, kept));
    const char *passed;
    luaL_argcheck(L, count >= 1 && count <= MOST_WORDS, 5, "too few or too many words");
    c->folder = luaL_checkstring(L, 1);
    c->seconds = luaL_checknumber(L, 2);
    c->memory = luaL_checkinteger(L, 3);
    c->output = luaL_checkinteger(L, 4);
    for (int i = 0; i < count; i++)
        c->words[i] = luaL_checkstring(L, 5 + i);
    if (!start(c))
        return luaL_fileresult(L, 0, NULL);
    passed = watch(c);
    if (!finish(c))
        return luaL_fileresult(L, 0, NULL);
    return push_ending(L, c, passed);
}

/* set_variable(name, value) is for the programs that are run afterwards. */
static int set_variable(lua_State *L) {
    const char *name = luaL_checkstring(L, 1), *value = luaL_checkstring(L, 2);
    return luaL_fileresult(L, setenv(name, value, 1) == 0, name);
}

int luaopen_slider_process(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"run", run}, {"set_variable", set_variable}, {NULL, NULL}};
    luaL_newlib(L, functions);
    sl_add_folder_functions(L);
    sl_add_worker_functions(L);
    return 1;
}
