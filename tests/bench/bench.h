// What the benchmark's sections share. A section notes times against named rows, and they become one table.
#pragma once

#include "base/text.h"

#include <time.h>

enum { MOST_SERIES = 3, SIDES = 2 };
// Which of a series' times a column shows, as a percentile.
enum { FASTEST = 0, MEDIAN = 50, SLOW = 99, SLOWEST = 100 };

typedef VEC(double) Times;

typedef struct {
    const char *name;
    Times times[SIDES][MOST_SERIES];
} Row;

typedef struct {
    uint64_t seed;
    const char *language; // of the timed player; NULL is English
    int side;             // of the table, from 0
    int scale;            // 1 on the first side and 10 on the second
    VEC(Row) rows;
    Arena arena; // lasts until the table is printed
} Bench;

typedef struct {
    const char *heading;
    int percentile;
    int series;
    bool as_rate; // shown as how many there are to a second
} Measure;

typedef struct {
    const char *name, *caption;
    void (*run)(Bench *bench);
    Measure measures[MOST_SERIES];
    const char *second_side; // its heading. With one, the section is run again and each measure gets a ratio
} Section;

extern const Section BENCH_LAUNCH, BENCH_MENUS, BENCH_ACTIONS, BENCH_COMMANDS, BENCH_FRAMES, BENCH_TURNS,
    BENCH_PREVIEWS, BENCH_RUNS, BENCH_FILMS, BENCH_FLOORS, BENCH_GRID, BENCH_LSP, BENCH_PAINTER;

static inline double clock_ms(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

// The processor time of all threads, so that other work on the machine is not counted.
static inline double cpu_ms(void) {
    return clock_ms(CLOCK_PROCESS_CPUTIME_ID);
}

// Without the thread that writes snapshots, which nothing waits for.
static inline double thread_ms(void) {
    return clock_ms(CLOCK_THREAD_CPUTIME_ID);
}

// `row` must last until the table is printed.
void bench_note(Bench *bench, const char *row, int series, double ms);
// Runs a section and prints its table as Markdown.
void bench_report(const Section *section, uint64_t seed, const char *language);
