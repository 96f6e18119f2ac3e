// Every floor of the game over many seeds. `test_floor_sweep 2000` tries that many.
#include "support/built.h"

enum { USUAL_SEEDS = 30 };

static int seeds = USUAL_SEEDS;

static void check_stock(const Built *built) {
    int sigils = 0;
    int waystones = 0;
    int elites = 0;
    EACH_POINT (at, built_bounds(built)) {
        sigils += built_prop(built, at)->charges > 0;
        waystones += built_prop(built, at)->stairs == STAIRS_WAYSTONE;
    }
    EACH (const Placement, thing, built->plan.placements)
        elites += thing->elite != 0;
    EXPECT(built, sigils >= built->def->sigils && elites <= built->def->elites);
    EXPECT(built, !built->plan.has_exit || waystones == (built->plan.boss || built->def->depth == 0));
}

static void check_game_floor(const Built *built) {
    built_check(built);
    check_stock(built);
    EXPECT(built, !built->plan.plain);
}

static void every_floor_is_sound(void **state) {
    const Content *content = *state;
    for (int depth = 0; content_floor_at(content, depth); depth++)
        built_sweep(content, content_floor(content, content_floor_at(content, depth))->head.id, seeds,
                    check_game_floor);
}

int main(int count, char **arguments) {
    if (count > 1)
        seeds = int_max(1, (int)strtol(arguments[1], NULL, 10));
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_floor_is_sound)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
