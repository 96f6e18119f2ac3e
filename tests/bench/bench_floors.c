// Times the generation of every floor of the base game, in processor time.
#include "bench/timing.h"
#include "dungeon/dungeon.h"

enum { SEEDS = 2000 };

static bool time_floor(const Content *content, FloorRef floor, Diagnostics *diagnostics) {
    double microseconds[SEEDS];
    int attempts = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Blueprint blueprint;
        double start = cpu_ms();
        if (!dungeon_generate(content, floor, (uint64_t)seed, &blueprint, diagnostics))
            return false;
        microseconds[seed] = 1000 * (cpu_ms() - start);
        attempts += blueprint.attempts;
        blueprint_free(&blueprint);
    }
    qsort(microseconds, SEEDS, sizeof microseconds[0], ascending);
    printf("%-12s median %5.0f us   99%% %5.0f us   worst %5.0f us   attempts %.2f\n",
           content_floor(content, floor)->head.id, microseconds[SEEDS / 2], microseconds[SEEDS * 99 / 100],
           microseconds[SEEDS - 1], (double)attempts / SEEDS);
    return true;
}

int main(void) {
    Diagnostics diagnostics = {0};
    Content *content = content_load(&(ContentSources){SOURCE_DIR}, &diagnostics);
    bool fine = content != NULL;
    for (FloorRef floor = 1; fine && floor <= content_count(content, KIND_FLOOR); floor++)
        fine = time_floor(content, floor, &diagnostics);
    EACH (const Problem, problem, diagnostics.problems)
        fprintf(stderr, "%s\n", problem->message);
    diagnostics_free(&diagnostics);
    if (content)
        content_free(content);
    return !fine;
}
