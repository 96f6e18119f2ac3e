// Times the generation of every floor of the base game.
#include "bench/bench.h"
#include "dungeon/dungeon.h"
#include "support/fixtures.h"

enum { SEEDS = 300 };

static void run(Bench *bench) {
    Content *content = fixture_content(NULL);
    Diagnostics diagnostics = {0};
    for (FloorRef floor = 1; floor <= content_count(content, KIND_FLOOR); floor++) {
        const char *row = text_format(&bench->arena, "`%s`", content_floor(content, floor)->head.id);
        for (int i = 0; i < fixture_repeats(SEEDS); i++) {
            Blueprint blueprint;
            double start = cpu_ms();
            if (!dungeon_generate(content, floor, bench->seed + (uint64_t)i, &blueprint, &diagnostics))
                break;
            bench_note(bench, row, 0, cpu_ms() - start);
            blueprint_free(&blueprint);
        }
    }
    fixture_expect_no_errors(&diagnostics);
    content_free(content);
}

const Section BENCH_FLOORS = {
    "floors", "Generating each floor, over 300 seeds.", run, {{"Median", MEDIAN}, {"99%", SLOW}}};
