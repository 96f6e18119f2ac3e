// The generator's features, each over some seeds. test_floor_sweep.c checks what every floor must keep to.
#include "base/sight.h"
#include "content/load/load.h"
#include "rules/effects/effect_types.h"
#include "support/built.h"

#include <stdio.h>
#include <string.h>

enum { SEEDS = 100 };

static void check_camp(const Built *built) {
    Point barkeep = built_find(built, "barkeep");
    EXPECT(built, built_steps(built, built->plan.exit) <= 8 && built_steps(built, barkeep) <= 3);
    EXPECT(built, sight_clear(&built->grid, built->plan.entry, built->plan.exit));
    EXPECT(built, sight_clear(&built->grid, built->plan.entry, barkeep));
}

static void check_first_fight(const Built *built) {
    Point cultist = built_find(built, "cultist");
    int sigils = 0;
    EACH_POINT (at, built_bounds(built))
        sigils += built_prop(built, at)->charges > 0 && point_steps(at, cultist) <= 2;
    EXPECT(built, sigils == 1 && built_steps(built, cultist) <= 25);
    int xp = 0;
    EACH (const Placement, thing, built->plan.placements)
        xp += thing->kind == KIND_MONSTER ? content_monster(built->content, thing->ref)->xp : 0;
    EXPECT(built, xp >= 2 * content_rules(built->content)->level_xp.items[0]);
}

static void the_opening_shows_the_game(void **state) {
    built_sweep(*state, "camp", 3, check_camp);
    built_sweep(*state, "crypt_1", SEEDS, check_first_fight);
}

// Rooms may draw more sigils than a floor has groups. As many as the floor asks for have guards.
static void check_guards(const Built *built) {
    int sigils = 0;
    EACH_POINT (at, built_bounds(built)) {
        if (built_prop(built, at)->charges == 0)
            continue;
        int guards = 0;
        EACH (const Placement, thing, built->plan.placements)
            guards += thing->kind == KIND_MONSTER && point_steps(thing->at, at) <= 3;
        sigils += guards > 0;
    }
    EXPECT(built, sigils > 0 && sigils >= built->def->sigils);
}

static void sigils_are_guarded(void **state) {
    built_sweep(*state, "crypt_1", SEEDS, check_guards);
    built_sweep(*state, "crypt_2", SEEDS, check_guards);
}

static void check_bandit_alone(const Built *built) {
    Point bandit = built_find(built, "bandit");
    DistanceMap near = {0};
    path_flood(&near, &built->grid, (Flood){&bandit, 1, CELL_SOLID, 2});
    EACH (const Placement, thing, built->plan.placements)
        EXPECT(built, thing->kind != KIND_MONSTER || point_equal(thing->at, bandit) ||
                          path_distance(&near, thing->at) == PATH_UNREACHED);
    path_free(&near);
    EXPECT(built, built_steps(built, bandit) < built_steps(built, built->plan.exit));
}

static void a_resident_waits_alone_before_the_stairs(void **state) {
    built_sweep(*state, "crypt_1", SEEDS, check_bandit_alone);
}

static uint64_t fingerprint(const Content *content, const char *floor, uint64_t seed) {
    Built built = built_make(content, floor, seed);
    uint64_t hash = built_hash(&built);
    built_free(&built);
    return hash;
}

static void a_floor_depends_only_on_its_seed_and_itself(void **state) {
    Content *longer = fixture_content("[floor]\nid=cellar\nafter=camp\n[floor]\nid=crypt_1\ngroups=1\n");
    for (uint64_t seed = UINT64_MAX - 20; seed != 0; seed++) {
        assert_true(fingerprint(*state, "crypt_2", seed) == fingerprint(longer, "crypt_2", seed));
        assert_true(fingerprint(*state, "crypt_2", seed) != fingerprint(*state, "crypt_2", seed - 1));
    }
    content_free(longer);
}

static void a_bare_floor_works_at_any_size_in_any_theme(void **state) {
    (void)state;
    static const char *const THEMES[] = {"crypt",  "camp",  "bare",    "cistern", "grove",
                                         "frozen", "forge", "archive", "hollow"};
    static const Size SIZES[] = {
        {MIN_FLOOR_SIDE, MIN_FLOOR_SIDE}, {MIN_FLOOR_SIDE, 90}, {90, MIN_FLOOR_SIDE}, {25, 21}, {44, 32},
        {MAX_FLOOR_SIDE, MAX_FLOOR_SIDE}};
    enum { PAIRS = COUNT_OF(THEMES) * COUNT_OF(SIZES), PAIR_BYTES = 160 };
    char records[PAIRS * PAIR_BYTES] = "[theme]\nid=bare\n[monster]\nid=test_boss\n";
    for (int i = 0; i < PAIRS; i++)
        snprintf(records + strlen(records), PAIR_BYTES,
                 "[floor]\nid=new_%d\nafter=crypt_1\ntheme=%s\nsize=%d,%d\n"
                 "[floor]\nid=lair_%d\nbase=new_%d\nboss=test_boss\ngroups=0\n",
                 i, THEMES[i / COUNT_OF(SIZES)], SIZES[i % COUNT_OF(SIZES)].width,
                 SIZES[i % COUNT_OF(SIZES)].height, i, i);
    Content *content = fixture_content(records);
    for (int i = 0; i < 2 * PAIRS; i++) {
        char id[16];
        snprintf(id, sizeof id, "%s_%d", i % 2 ? "lair" : "new", i / 2);
        built_sweep(content, id, SIZES[i / 2 % COUNT_OF(SIZES)].width == MAX_FLOOR_SIDE ? 1 : 8, built_check);
    }
    content_free(content);
}

static void check_has_wraith(const Built *built) {
    built_check(built);
    EXPECT(built,
           built_count(built, KIND_MONSTER, fixture_find(built->content, KIND_MONSTER, "wraith")) == 1);
}

static void a_vault_is_joined_however_its_edge_is_drawn(void **state) {
    (void)state;
    static const char *const OUTLINES[] = {"row=\"####\"\nrow=\"#.w#\"\nrow=\"#..#\"\nrow=\"####\"\n",
                                           "row=\"#####\"\nrow=\"#.w.#\"\nrow=\"##.##\"\n",
                                           "row=\"...\"\nrow=\".w.\"\nrow=\"...\"\n"};
    for (int i = 0; i < COUNT_OF(OUTLINES); i++) {
        char records[256];
        snprintf(records, sizeof records, "[vault]\nid=den\nlegend=w,monster,wraith\n%s%s", OUTLINES[i],
                 "[floor]\nid=crypt_1\nvault=den\n");
        Content *content = fixture_content(records);
        built_sweep(content, "crypt_1", 30, check_has_wraith);
        content_free(content);
    }
}

static void a_boss_floor_keeps_its_gates_in_any_layout(void **state) {
    (void)state;
    static const char *const LAYOUTS[] = {"channels", "caverns",   "halls",
                                          "islands",  "galleries", "platforms"};
    for (int i = 0; i < COUNT_OF(LAYOUTS); i++) {
        char records[128];
        snprintf(records, sizeof records, "[theme]\nid=crypt\npool=chasm\nlayout=%s\n", LAYOUTS[i]);
        Content *content = fixture_content(records);
        built_sweep(content, "crypt_3", 10, built_check);
        content_free(content);
    }
}

// Three people stand on three corners of a rectangle, so each turn moves them differently.
static int count_turns(const char *keys) {
    char records[512];
    snprintf(records, sizeof records,
             "[floor]\nid=new\nafter=camp\ntheme=crypt\nvault=turned\n[vault]\nid=turned\n%s"
             "legend=a,monster,barkeep\nlegend=b,monster,smith\nlegend=c,monster,trader\nlegend=B,terrain,"
             "test_plaque\n"
             "row=\"###B###\"\nrow=\"#.....#\"\nrow=\"#.a.b.#\"\nrow=\"#.c...#\"\n"
             "row=\"#.....#\"\nrow=\"#######\"\n[terrain]\nid=test_plaque\nbase=wall_banner\n"
             "[terrain]\nid=test_rug\nturn=mirror\n",
             keys);
    Content *content = fixture_content(records);
    bool seen[81] = {false};
    int turns = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Built built = built_make(content, "new", seed);
        Point along = point_toward(built_find(&built, "barkeep"), built_find(&built, "smith"));
        Point across = point_toward(built_find(&built, "barkeep"), built_find(&built, "trader"));
        int turn = 27 * along.x + 9 * along.y + 3 * across.x + across.y + 40;
        turns += !seen[turn];
        seen[turn] = true;
        int plaques = 0;
        EACH_POINT (at, built_bounds(&built))
            if (strcmp(built_ground(&built, at)->head.id, "test_plaque") == 0)
                plaques += built_ground(&built, (Point){at.x, at.y + 1})->look == LOOK_WALL ? -9 : 1;
        EXPECT(&built, plaques > 0 || along.y);
        EXPECT(&built, plaques >= 0);
        built_free(&built);
    }
    content_free(content);
    return turns;
}

static void vaults_turn_as_far_as_they_may(void **state) {
    (void)state;
    assert_int_equal(count_turns(""), 8);
    assert_int_equal(count_turns("turn=mirror\n"), 2);
    assert_int_equal(count_turns("turn=never\n"), 1);
    assert_int_equal(count_turns("legend=.,terrain,test_rug\n"), 2);
}

static void check_gifts_differ(const Built *built) {
    int gifts = 0;
    EACH (const Placement, gift, built->plan.placements) {
        if (gift->kind != KIND_ITEM || !built_prop(built, gift->at)->choice)
            continue;
        gifts++;
        EXPECT(built, built_count(built, KIND_ITEM, gift->ref) == 1);
        EXPECT(built, built_steps(built, gift->at) >= PATH_UNREACHED);
    }
    EXPECT(built, gifts == 3);
    built_check(built);
}

static void a_hoard_is_shut_away_and_offers_three_things(void **state) {
    (void)state;
    static const char *const THEMES[] = {"crypt", "grove", "hollow"};
    static const char *const ENTRANCES[] = {"locked_door", "secret_door"};
    for (int i = 0; i < COUNT_OF(THEMES) * COUNT_OF(ENTRANCES); i++) {
        char records[640];
        snprintf(records, sizeof records,
                 "[theme]\nid=lone\nbase=%s\nroom=\n[floor]\nid=new\nafter=camp\ntheme=lone\nvault=hoard\n"
                 "[item]\nid=gift_a\n[item]\nid=gift_b\n[item]\nid=gift_c\n[item]\nid=gift_d\n"
                 "[loot]\nid=gifts\nitem=gift_a\nitem=gift_b\nitem=gift_c\nitem=gift_d\n"
                 "[vault]\nid=hoard\nentrance=%s\nlegend=g,terrain,pedestal\nlegend=g,loot,gifts\n"
                 "row=\"#######\"\nrow=\"#g.g.g#\"\nrow=\"#.....#\"\nrow=\"#.....#\"\nrow=\"#######\"\n",
                 THEMES[i / 2], ENTRANCES[i % 2]);
        Content *content = fixture_content(records);
        built_sweep(content, "new", 20, check_gifts_differ);
        content_free(content);
    }
}

static void check_finds_what_only_some_seeds_would(void **state) {
    (void)state;
    Content *content =
        fixture_content("[floor]\nid=bad\nafter=crypt_1\nsize=16,16\nvault=crypt_throne_room,1\n");
    Built built = built_make(content, "bad", 1);
    Diagnostics diagnostics = {0};
    dungeon_check(content, 1, &diagnostics);
    assert_int_equal(diagnostics.error_count, 1);
    assert_non_null(strstr(diagnostics.problems.items[0].message, "'crypt_throne_room' does not fit"));
    diagnostics_free(&diagnostics);
    built_free(&built);
    content_free(content);
}

static void expect_refused(const char *records, const char *cause) {
    Content *content = fixture_content(records);
    Diagnostics diagnostics = {0};
    Blueprint plan;
    assert_false(dungeon_generate(content, fixture_find(content, KIND_FLOOR, "bad"), 1, &plan, &diagnostics));
    assert_int_equal(diagnostics.error_count, 1);
    assert_non_null(strstr(diagnostics.problems.items[0].message, "'bad'"));
    if (!strstr(diagnostics.problems.items[0].message, cause))
        fail_msg("%s", diagnostics.problems.items[0].message);
    assert_null(plan.ground);
    diagnostics_free(&diagnostics);
    content_free(content);
}

static void impossible_floors_are_refused_by_name(void **state) {
    (void)state;
    expect_refused("[floor]\nid=bad\nafter=crypt_1\nsize=16,16\nvault=crypt_throne_room\n", "does not fit");
    expect_refused("[floor]\nid=bad\nafter=crypt_1\nrow=\"#######\"\nrow=\"#<.#.>#\"\nrow=\"#######\"\n",
                   "stairs down");
    expect_refused("[floor]\nid=bad\nafter=crypt_1\nvault=split\n[vault]\nid=split\n"
                   "row=\"#####\"\nrow=\"#.###\"\nrow=\"###..\"\nrow=\"#####\"\n",
                   "cut off");
    expect_refused("[floor]\nid=bad\nafter=crypt_1\nlegend=L,terrain,locked_door\nrow=\"#######\"\nrow=\"#<."
                   "L.>#\"\nrow=\"#######\"\n",
                   "stairs down");
    expect_refused("[floor]\nid=bad\nafter=crypt_1\nlegend=s,terrain,secret_door\nrow=\"#######\"\nrow=\"#<."
                   "s.>#\"\nrow=\"#######\"\n",
                   "stairs down");
    expect_refused("[floor]\nid=bad\nafter=crypt_1\nunique=fish\n[monster]\nid=fish\nbase=rat\nconfined="
                   "true\nnative=waystone\n",
                   "'fish'");
}

static void a_choice_must_be_in_a_legend(void **state) {
    (void)state;
    ScratchPath folder = scratch_make();
    ScratchPath file =
        scratch_write(&folder, "room.txt", "[vault]\nid=odd\nrow=\"a\"\nlegend=a,mix,\".Q\"\n");
    Diagnostics diagnostics = {0};
    assert_null(content_load(&(ContentSources){SOURCE_DIR, .extra_file = file.text, .effects = &EFFECT_TYPES},
                             &diagnostics));
    assert_int_equal(diagnostics.error_count, 1);
    EACH (const Problem, problem, diagnostics.problems)
        assert_true(problem->severity != SEVERITY_ERROR || problem->place.line == 4);
    diagnostics_free(&diagnostics);
    scratch_remove(&folder);
}

static void a_scenario_keeps_its_drawing(void **state) {
    (void)state;
    Content *content = fixture_content("[scenario]\nrow=\"######\"\nrow=\"#a~*@#\"\nrow=\"###.##\"\n"
                                       "spawn=a,rat,asleep\n");
    Blueprint plan;
    dungeon_from_scenario(content, content_scenario(content, 1), &plan);
    assert_true(point_equal(plan.entry, (Point){4, 1}));
    assert_int_equal(plan.ground[6 + 2], fixture_find(content, KIND_TERRAIN, "water"));
    assert_int_equal(plan.props[6 + 3], fixture_find(content, KIND_TERRAIN, "sigil"));
    assert_int_equal(plan.props[6 + 4], 0);
    assert_int_equal(plan.ground[12 + 3], fixture_find(content, KIND_TERRAIN, "wall"));
    assert_int_equal(plan.placements.count, 1);
    assert_int_equal(plan.placements.items[0].awareness, AWARE_ASLEEP);
    blueprint_free(&plan);
    content_free(content);
}

static int load(void **state) {
    *state = fixture_content(NULL);
    return 0;
}

static int unload(void **state) {
    content_free(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_opening_shows_the_game),
        cmocka_unit_test(sigils_are_guarded),
        cmocka_unit_test(a_resident_waits_alone_before_the_stairs),
        cmocka_unit_test(a_floor_depends_only_on_its_seed_and_itself),
        cmocka_unit_test(a_bare_floor_works_at_any_size_in_any_theme),
        cmocka_unit_test(a_vault_is_joined_however_its_edge_is_drawn),
        cmocka_unit_test(a_boss_floor_keeps_its_gates_in_any_layout),
        cmocka_unit_test(vaults_turn_as_far_as_they_may),
        cmocka_unit_test(a_hoard_is_shut_away_and_offers_three_things),
        cmocka_unit_test(check_finds_what_only_some_seeds_would),
        cmocka_unit_test(impossible_floors_are_refused_by_name),
        cmocka_unit_test(a_choice_must_be_in_a_legend),
        cmocka_unit_test(a_scenario_keeps_its_drawing),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
