// Every floor of the game over many seeds. `test_floor_sweep 2000` tries that many.
#include "dungeon/promised_floor.h"
#include "support/built.h"

enum { USUAL_SEEDS = 24 };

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

// Goes through the theme's uniques and twists, and through the rewards and wagers.
static Promise promise_for(const Content *content, const FloorDef *floor, int turn) {
    const ThemeDef *theme = content_theme(content, floor->theme);
    Promise promise = {.is_drawn = true};
    if (promised_floor_usual_unique(content, floor))
        promise.unique = theme->uniques.items[turn % theme->uniques.count].monster;
    if (floor->offers < 2)
        return promise;
    promise.twist = theme->twists.count ? theme->twists.items[turn / 2 % theme->twists.count].ref : 0;
    promise.reward = turn % (content_count(content, KIND_REWARD) + 1);
    promise.wager = turn / 3 % (content_count(content, KIND_WAGER) + 1);
    return promise;
}

static void check_promise_is_kept(const Built *built, Promise promise) {
    MonsterRef stake = content_wager(built->content, promise.wager)->stake;
    EXPECT(built, !stake || built_count(built, KIND_MONSTER, stake) == 1);
    EXPECT(built, built->def->offers < 2 || built->plan.twist == promise.twist);
    EACH (const PooledUnique, pooled, content_theme(built->content, built->def->theme)->uniques)
        EXPECT(built,
               built_count(built, KIND_MONSTER, pooled->monster) ==
                   (pooled->monster == promise.unique || REFS_INCLUDE(built->def->uniques, pooled->monster)));
}

// One seed in three has the floor as its record stands, as an older save would.
static void every_floor_is_sound(void **state) {
    const Content *content = *state;
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++) {
        const FloorDef *floor = content_floor(content, ref);
        for (int seed = 0, turn = 0; seed < seeds; seed++) {
            Promise promise = floor->offers && seed % 3 ? promise_for(content, floor, turn++) : (Promise){0};
            Built built = built_make_promised(content, floor->head.id, (uint64_t)seed, promise);
            check_game_floor(&built);
            if (promise.is_drawn)
                check_promise_is_kept(&built, promise);
            built_free(&built);
        }
    }
}

int main(int count, char **arguments) {
    if (count > 1)
        seeds = int_max(1, (int)strtol(arguments[1], NULL, 10));
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_floor_is_sound)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
