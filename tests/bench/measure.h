/* Timing and percentiles for the benchmarks. */
#ifndef TESTS_BENCH_MEASURE_H
#define TESTS_BENCH_MEASURE_H

#include <stdlib.h>
#include <time.h>

static inline double clock_ms(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static inline double wall_ms(void)
{
    return clock_ms(CLOCK_MONOTONIC);
}

static inline double cpu_ms(void)
{
    return clock_ms(CLOCK_PROCESS_CPUTIME_ID);
}

static inline int compare_samples(const void *a, const void *b)
{
    const double left = *(const double *)a;
    const double right = *(const double *)b;
    return (left > right) - (left < right);
}

/* Sorts the samples. The 100th percentile is the largest. */
static inline double percentile(double *samples, int count, int percent)
{
    qsort(samples, (size_t)count, sizeof *samples, compare_samples);
    return samples[(count * percent + 99) / 100 - 1];
}

#endif
