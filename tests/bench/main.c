// benchmark [SECTION...] [--seed N] [--language CODE] times every feature, and prints the tables of
// docs/contributing/performance.md.
#include "bench/bench.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const Section *const SECTIONS[] = {
    &BENCH_LAUNCH,   &BENCH_MENUS, &BENCH_ACTIONS, &BENCH_COMMANDS, &BENCH_FRAMES, &BENCH_TURNS,
    &BENCH_PREVIEWS, &BENCH_RUNS,  &BENCH_FILMS,   &BENCH_FLOORS,   &BENCH_LSP,    &BENCH_PAINTER,
#ifdef HAS_LIBTCOD
    &BENCH_GRID,
#endif
};

static int explain(FILE *out) {
    fprintf(out, "Usage: benchmark [SECTION...] [--seed N] [--language CODE]\nSections, all by default:");
    for (int i = 0; i < COUNT_OF(SECTIONS); i++)
        fprintf(out, " %s", SECTIONS[i]->name);
    fprintf(out,
            "\nThe seed is a fresh one by default. The grid section is built if libtcod is installed.\n");
    return out == stdout ? EXIT_SUCCESS : 2;
}

// 0 if there is no such section.
static unsigned section_bit(const char *name) {
    for (int i = 0; i < COUNT_OF(SECTIONS); i++)
        if (strcmp(SECTIONS[i]->name, name) == 0)
            return 1U << i;
    return 0;
}

int main(int count, char **words) {
    uint64_t seed = (uint64_t)time(NULL) % 1000000;
    const char *language = NULL;
    unsigned chosen = 0;
    for (int i = 1; i < count; i++) {
        if (strcmp(words[i], "--help") == 0)
            return explain(stdout);
        if (section_bit(words[i])) {
            chosen |= section_bit(words[i]);
        } else if (strcmp(words[i], "--language") == 0 && i + 1 < count) {
            language = words[++i];
        } else if (strcmp(words[i], "--seed") != 0 || ++i == count ||
                   !span_to_unsigned(span_of(words[i]), 10, &seed)) {
            fprintf(stderr, "benchmark: expected a section or an option at '%s'\n", words[i - (i == count)]);
            return explain(stderr);
        }
    }
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("CMOCKA_TEST_ABORT", "1", 1); // outside a test, cmocka would otherwise fail in silence
    printf("Seed %" PRIu64 ". Times are processor time unless a column says otherwise.\n", seed);
    for (int i = 0; i < COUNT_OF(SECTIONS); i++)
        if (!chosen || chosen >> i & 1)
            bench_report(SECTIONS[i], seed, language);
    return EXIT_SUCCESS;
}
