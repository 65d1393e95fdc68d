/* Runs a program to its end, to see what it costs. */
#ifndef TESTS_BENCH_CHILD_H
#define TESTS_BENCH_CHILD_H

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

struct cost {
    int status; /* -1 if it did not exit */
    double cpu_ms;
    double peak_mb; /* of the largest child so far, which need not be this one */
};

static inline struct cost cost_of_children(void)
{
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (struct cost){.cpu_ms = (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e3 +
                                   (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3,
                         .peak_mb = (double)used.ru_maxrss / 1024};
}

/* It gets no input, and its output is thrown away. */
static inline struct cost child_run(char *const words[])
{
    const double before_ms = cost_of_children().cpu_ms;
    const pid_t child = fork();
    if (child == 0) {
        const int nothing = open("/dev/null", O_RDWR);
        for (int stream = STDIN_FILENO; nothing >= 0 && stream <= STDERR_FILENO; stream++)
            dup2(nothing, stream);
        execv(words[0], words);
        _exit(127);
    }
    int status = 0;
    const int exited = child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status);
    struct cost cost = cost_of_children();
    cost.status = exited ? WEXITSTATUS(status) : -1;
    cost.cpu_ms -= before_ms;
    return cost;
}

#endif
