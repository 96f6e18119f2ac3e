#include "bench/bench.h"

#include <stdio.h>
#include <string.h>

static Row *find_row(Bench *bench, const char *name) {
    EACH (Row, row, bench->rows)
        if (strcmp(row->name, name) == 0)
            return row;
    VEC_PUSH(bench->rows, (Row){name});
    return &bench->rows.items[bench->rows.count - 1];
}

void bench_note(Bench *bench, const char *row, int series, double ms) {
    Times *times = &find_row(bench, row)->times[bench->side][series];
    VEC_PUSH(*times, ms);
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// 0 if nothing was noted.
static double percentile_of(Times *times, int percentile) {
    if (!times->count)
        return 0;
    qsort(times->items, (size_t)times->count, sizeof *times->items, ascending);
    return times->items[times->count * percentile / 100 - (percentile == SLOWEST)];
}

static void print_time(double ms, bool as_rate) {
    double shown = ms < 0.1 ? 1e3 * ms : ms;
    if (ms == 0)
        printf(" |");
    else if (as_rate)
        printf(" %.0f |", 1e3 / ms);
    else
        printf(" %.*f %s |", (shown < 1) + (shown < 10), shown, ms < 0.1 ? "µs" : "ms");
}

static void print_row(Row *row, const Section *section, int measures) {
    printf("| %s |", row->name);
    for (const Measure *measure = section->measures; measure < section->measures + measures; measure++) {
        double first = percentile_of(&row->times[0][measure->series], measure->percentile);
        double second = percentile_of(&row->times[1][measure->series], measure->percentile);
        print_time(first, measure->as_rate);
        if (!section->second_side)
            continue;
        print_time(second, measure->as_rate);
        if (first > 0 && second > 0)
            printf(" %.*f", 1 + (second < first / 2), second / first);
        printf(" |");
    }
    printf("\n");
}

static void print_table(Bench *bench, const Section *section) {
    int measures = 0;
    printf("\n## %s\n\n%s\n\n| |", section->name, section->caption);
    for (; measures < MOST_SERIES && section->measures[measures].heading; measures++) {
        printf(" %s |", section->measures[measures].heading);
        if (section->second_side)
            printf(" %s | Ratio |", section->second_side);
    }
    printf("\n|---|");
    for (int i = 0; i < measures * (section->second_side ? 3 : 1); i++)
        printf("---|");
    printf("\n");
    EACH (Row, row, bench->rows)
        print_row(row, section, measures);
    fflush(stdout);
}

void bench_report(const Section *section, uint64_t seed, const char *language) {
    Bench bench = {seed, .language = language};
    for (; bench.side < (section->second_side ? SIDES : 1); bench.side++) {
        bench.scale = bench.side ? 10 : 1;
        section->run(&bench);
    }
    print_table(&bench, section);
    EACH (Row, row, bench.rows)
        for (int i = 0; i < SIDES * MOST_SERIES; i++)
            VEC_FREE(row->times[i / MOST_SERIES][i % MOST_SERIES]);
    VEC_FREE(bench.rows);
    arena_free(&bench.arena);
}
