/* Runs a command several times with its output discarded, and prints the median seconds and the
 * peak kilobytes of one run. Usage: measure RUNS COMMAND [ARG...] */
#define _POSIX_C_SOURCE 200809L
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static int by_value(const void *a, const void *b) {
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

int main(int argc, char **argv) {
    static double seconds[1000];
    long runs = argc > 2 ? strtol(argv[1], NULL, 10) : 0;
    posix_spawn_file_actions_t actions;
    struct rusage usage;
    if (runs < 1 || runs > 1000)
        return 2;
    /* A pipe or a file would cost time, but grep stops at its first match on /dev/null. */
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 1, "/dev/zero", O_WRONLY, 0);
    for (long run = 0; run < runs; run++) {
        double start = now();
        pid_t child;
        int status;
        if (posix_spawnp(&child, argv[2], &actions, NULL, argv + 2, environ) != 0 ||
            waitpid(child, &status, 0) < 0 || status != 0)
            return 1;
        seconds[run] = now() - start;
    }
    qsort(seconds, (size_t)runs, sizeof *seconds, by_value);
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("%.6f %ld\n", seconds[runs / 2], usage.ru_maxrss);
    return 0;
}
