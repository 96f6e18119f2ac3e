// What differs from seed to seed, and what must agree between the floors of one.
#include "dungeon/seed_choices.h"
#include "support/built.h"

#include <string.h>

enum { SEEDS = 60 };

// Its rooms are plain, so every monster on its floors comes from the draw.
static const char RECORDS[] =
    "[theme]\nid=den\ndraw=67\nmonster=rat\nmonster=bat\nmonster=skeleton\nmonster=slime\nmonster="
    "ghoul\nmonster=wraith\n"
    "twist=flooded\ntwist=at_war\n"
    "[floor]\nid=den_1\nafter=camp\ntheme=den\ngroups=20\nelites=2\nmay_twist=true\nresident=smith,50\n"
    "[floor]\nid=den_2\nbase=den_1\nafter=den_1\n"
    "[floor]\nid=den_3\nafter=den_2\nboss=cultist\nboss=spider\ngroups=0\n"
    "[pack]\nid=escort\nmember=cultist\nmember=spider,2\n"
    "[floor]\nid=packed\nafter=den_3\nmonster=rat,0\npack=escort\ngroups=1\n"
    "[monster]\nid=fish\nbase=rat\nconfined=true\nnative=lava\n"
    "[theme]\nid=lake\nlayout=islands\npool=lava\nmonster=fish\n[floor]\nid=lake\nafter=packed\ntheme=lake\n"
    "[vault]\nid=nest\nrow=\"#####\"\nrow=\"#.g.#\"\nrow=\"#.w.#\"\nrow=\"#####\"\n"
    "legend=g,dweller,ghoul\nlegend=w,monster,wraith\n"
    "[floor]\nid=nested\nafter=lake\ntheme=den\ngroups=0\nvault=nest\n";

static int count(const Built *built, const char *monster) {
    return built_count(built, KIND_MONSTER, fixture_find(built->content, KIND_MONSTER, monster));
}

static void each_seed_keeps_two_thirds_on_all_its_floors(void **state) {
    const Content *content = *state;
    const ThemeDef *theme = content_theme(content, fixture_find(content, KIND_THEME, "den"));
    unsigned ever_met = 0;
    unsigned ever_dropped = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Built floors[] = {built_make(content, "den_1", seed), built_make(content, "den_2", seed)};
        int kept = 0;
        for (int i = 0; i < theme->monsters.count; i++) {
            MonsterRef monster = theme->monsters.items[i].ref;
            bool keeps = seed_keeps_monster(content, theme, monster, seed);
            bool met = built_count(&floors[0], KIND_MONSTER, monster) +
                       built_count(&floors[1], KIND_MONSTER, monster);
            assert_true(keeps || !met);
            kept += keeps;
            ever_met |= met ? 1U << i : 0U;
            ever_dropped |= keeps ? 0U : 1U << i;
        }
        assert_int_equal(kept, 4);
        built_free(&floors[0]);
        built_free(&floors[1]);
    }
    assert_int_equal(ever_met & ever_dropped, 0x3f);
}

static void a_dweller_gives_way_to_a_monster_that_was_kept(void **state) {
    const Content *content = *state;
    const ThemeDef *theme = content_theme(content, fixture_find(content, KIND_THEME, "den"));
    int stand_ins = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Built built = built_make(content, "nested", seed);
        bool keeps = seed_keeps_monster(content, theme, fixture_find(content, KIND_MONSTER, "ghoul"), seed);
        int monsters = 0;
        int strays = 0;
        EACH (const Placement, thing, built.plan.placements) {
            monsters += thing->kind == KIND_MONSTER;
            strays += thing->kind == KIND_MONSTER && !seed_keeps_monster(content, theme, thing->ref, seed);
        }
        assert_int_equal(monsters, 2);
        assert_int_equal(count(&built, "ghoul"), keeps);
        assert_int_equal(
            strays, !seed_keeps_monster(content, theme, fixture_find(content, KIND_MONSTER, "wraith"), seed));
        stand_ins += !keeps;
        built_free(&built);
    }
    assert_true(stand_ins > 0);
}

// The rooms that open depth 1 always teach with the same cast.
static void the_base_game_shows_only_what_the_seed_kept(void **state) {
    const Content *content = *state;
    for (FloorRef floor = 1; floor <= content_count(content, KIND_FLOOR); floor++) {
        const char *id = content_floor(content, floor)->head.id;
        for (uint64_t seed = 0; seed < 4 && strcmp(id, "crypt_1") != 0 && strcmp(id, "nested") != 0; seed++) {
            Built built = built_make(content, id, seed);
            const ThemeDef *theme = content_theme(content, built.def->theme);
            EACH (const Placement, thing, built.plan.placements)
                EXPECT(&built, thing->kind != KIND_MONSTER || thing->ref == built.plan.boss ||
                                   seed_keeps_monster(content, theme, thing->ref, seed));
            built_free(&built);
        }
    }
}

static void inserted_floors_leave_the_loot_of_those_below(void **state) {
    Content *plain = fixture_content("");
    for (int depth = 1; content_floor_at(plain, depth + 1); depth++) {
        const char *id = content_floor(plain, content_floor_at(plain, depth))->head.id;
        Built floors[] = {built_make(plain, id, 5), built_make(*state, id, 5)};
        assert_true(floors[1].def->depth > depth);
        assert_int_equal(built_hash(&floors[0]), built_hash(&floors[1]));
        built_free(&floors[0]);
        built_free(&floors[1]);
    }
    assert_int_equal(content_floor(*state, fixture_find(*state, KIND_FLOOR, "den_3"))->loot_depth, 3);
    content_free(plain);
}

static void check_twist_shows(const Built *built) {
    int water = 0;
    int rivals = 0;
    int elites = 0;
    EACH_POINT (at, built_bounds(built))
        water += built_ground(built, at) ==
                 content_terrain(built->content, fixture_find(built->content, KIND_TERRAIN, "water"));
    EACH (const Placement, thing, built->plan.placements) {
        rivals += thing->defects_to == SIDE_RIVAL;
        elites += thing->elite != 0;
    }
    EXPECT(built, built->plan.twist == fixture_find(built->content, KIND_TWIST, "flooded") ? water > 60
                                                                                           : water == 0);
    EXPECT(built, (rivals > 0) == (built->plan.twist == fixture_find(built->content, KIND_TWIST, "at_war")));
    EXPECT(built, elites == 2);
}

static void one_floor_is_twisted_and_residents_come_and_go(void **state) {
    int first_twisted = 0;
    int with_smith = 0;
    int with_spider = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Built floors[] = {built_make(*state, "den_1", seed), built_make(*state, "den_2", seed),
                          built_make(*state, "den_3", seed)};
        assert_true(!floors[0].plan.twist != !floors[1].plan.twist && !floors[2].plan.twist);
        assert_int_equal(count(&floors[0], "smith"), count(&floors[1], "smith"));
        assert_int_equal(count(&floors[2], "cultist") + count(&floors[2], "spider"), 1);
        check_twist_shows(&floors[0]);
        first_twisted += floors[0].plan.twist != 0;
        with_smith += count(&floors[0], "smith");
        with_spider += count(&floors[2], "spider");
        for (int i = 0; i < COUNT_OF(floors); i++)
            built_free(&floors[i]);
    }
    assert_in_range(first_twisted, SEEDS / 4, SEEDS * 3 / 4);
    assert_in_range(with_smith, SEEDS / 4, SEEDS * 3 / 4);
    assert_in_range(with_spider, SEEDS / 4, SEEDS * 3 / 4);
}

static void check_escort(const Built *built) {
    EXPECT(built, count(built, "cultist") == 1 && count(built, "spider") == 2);
    EXPECT(built, point_steps(built_find(built, "cultist"), built_find(built, "spider")) <= 3);
}

static void a_pack_stands_together(void **state) {
    built_sweep(*state, "packed", SEEDS, check_escort);
}

static void check_fish(const Built *built) {
    built_check(built);
    EXPECT(built, count(built, "fish") >= built->def->groups);
}

static void the_confined_start_on_their_own_terrain(void **state) {
    built_sweep(*state, "lake", SEEDS / 3, check_fish);
}

static int load(void **state) {
    *state = fixture_content(RECORDS);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_seed_keeps_two_thirds_on_all_its_floors),
        cmocka_unit_test(a_dweller_gives_way_to_a_monster_that_was_kept),
        cmocka_unit_test(the_base_game_shows_only_what_the_seed_kept),
        cmocka_unit_test(inserted_floors_leave_the_loot_of_those_below),
        cmocka_unit_test(one_floor_is_twisted_and_residents_come_and_go),
        cmocka_unit_test(a_pack_stands_together),
        cmocka_unit_test(the_confined_start_on_their_own_terrain),
    };
    return cmocka_run_group_tests(tests, load, fixture_teardown);
}
