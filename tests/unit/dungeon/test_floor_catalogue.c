// A seed gives the same floor on every machine and compiler, and from one version to the next unless the
// generator is changed on purpose. After such a change: build/test_floor_catalogue --write
#include "support/built.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 160 };

static const char CATALOGUE[] = SOURCE_DIR "/tests/fixtures/floors/catalogue.txt";
static const char *const FLOORS[] = {"cat_rooms",   "cat_channels",  "cat_caverns",   "cat_halls",
                                     "cat_islands", "cat_galleries", "cat_platforms", "cat_boss"};
static const uint64_t SEEDS[] = {1, 2, 3, 4, UINT64_MAX};
static bool rewriting;

static void describe(const Built *built, char *line) {
    snprintf(line, LINE_SIZE,
             "%s seed=%" PRIu64 " entry=%d,%d exit=%d,%d things=%d twist=%s boss=%s hash=%016" PRIx64 "\n",
             built->def->head.id, built->seed, built->plan.entry.x, built->plan.entry.y, built->plan.exit.x,
             built->plan.exit.y, built->plan.placements.count,
             content_twist(built->content, built->plan.twist)->head.id,
             content_monster(built->content, built->plan.boss)->head.id, built_hash(built));
}

static void every_seed_gives_its_listed_floor(void **state) {
    (void)state;
    Content *content = fixture_content_with_file(SOURCE_DIR "/tests/fixtures/floors/catalogue_data.txt");
    FILE *file = fopen(CATALOGUE, rewriting ? "w" : "r");
    assert_non_null(file);
    for (int i = 0; i < COUNT_OF(FLOORS) * COUNT_OF(SEEDS); i++) {
        Built built = built_make(content, FLOORS[i / COUNT_OF(SEEDS)], SEEDS[i % COUNT_OF(SEEDS)]);
        built_check(&built);
        char made[LINE_SIZE];
        char listed[LINE_SIZE];
        describe(&built, made);
        if (rewriting) {
            assert_true(fputs(made, file) >= 0);
        } else {
            assert_non_null(fgets(listed, sizeof listed, file));
            assert_string_equal(made, listed);
        }
        built_free(&built);
    }
    assert_int_equal(fclose(file), 0);
    content_free(content);
}

int main(int count, char **arguments) {
    rewriting = count > 1 && strcmp(arguments[1], "--write") == 0;
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_seed_gives_its_listed_floor)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
