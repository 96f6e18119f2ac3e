// What the benchmarks share.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// The thread's own time, so that other work on the machine is not counted.
static inline double cpu_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static inline int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Sorts `costs`.
static inline void report_frames(int width, int height, double *costs, int count) {
    double first = costs[0];
    qsort(costs, (size_t)count, sizeof *costs, ascending);
    printf("%4dx%-4d  first %5.2f ms  median %5.2f ms  99%% %5.2f ms\n", width, height, first,
           costs[count / 2], costs[count * 99 / 100]);
}
