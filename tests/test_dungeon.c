#include "base/path.h"
#include "base/sight.h"
#include "dungeon/dungeon.h"
#include "support/fixtures.h"

#include <stdio.h>
#include <string.h>

enum { SEEDS = 300, UNSAFE = CELL_BARRIER | CELL_HARMFUL | CELL_STAIRS };

// A generated floor, and the walk from its entry that treads on no trap.
typedef struct {
    const Content *content;
    const FloorDef *def;
    uint64_t seed;
    Blueprint plan;
    Grid grid;
    DistanceMap walk;
} Built;

#define EXPECT(built, condition) expect(built, condition, #condition)

static void expect(const Built *built, bool condition, const char *text) {
    if (!condition)
        fail_msg("%s, seed %d: %s", built->def->head.id, (int)built->seed, text);
}

static const TerrainDef *prop_at(const Built *built, Point at) {
    return content_terrain(built->content, built->plan.props[grid_index(&built->grid, at)]);
}

static Rect bounds_of(const Built *built) {
    return (Rect){0, 0, built->plan.width, built->plan.height};
}

static Built build(const Content *content, FloorRef floor, uint64_t seed) {
    Built built = {content, content_floor(content, floor), seed};
    Diagnostics diagnostics = {0};
    bool generated = dungeon_generate(content, floor, seed, &built.plan, &diagnostics);
    fixture_expect_no_errors(&diagnostics);
    assert_true(generated);
    int count = built.plan.width * built.plan.height;
    built.grid = (Grid){built.plan.width, built.plan.height, memory_alloc(count, 1)};
    for (int i = 0; i < count; i++)
        built.grid.cells[i] = (uint8_t)(content_terrain_flags(content, built.plan.ground[i]) |
                                        content_terrain_flags(content, built.plan.props[i]));
    EACH (const Placement, thing, built.plan.placements)
        if (thing->kind == KIND_HAZARD && content_hazard(content, thing->ref)->hidden)
            built.grid.cells[grid_index(&built.grid, thing->at)] |= CELL_HARMFUL;
    path_flood(&built.walk, &built.grid, (Flood){&built.plan.entry, 1, UNSAFE});
    return built;
}

static void release(Built *built) {
    blueprint_free(&built->plan);
    free(built->grid.cells);
    path_free(&built->walk);
}

static int steps_to(const Built *built, Point at) {
    return path_distance(&built->walk, path_step(&built->walk, at)) + 1;
}

static int count_placed(const Built *built, DefKind kind, DefRef ref) {
    int count = 0;
    EACH (const Placement, thing, built->plan.placements)
        count += thing->kind == kind && thing->ref == ref ? thing->count : 0;
    return count;
}

static Point find_monster(const Built *built, const char *id) {
    MonsterRef monster = fixture_find(built->content, KIND_MONSTER, id);
    EACH (const Placement, thing, built->plan.placements)
        if (thing->kind == KIND_MONSTER && thing->ref == monster)
            return thing->at;
    fail_msg("seed %d has no %s", (int)built->seed, id);
    return built->plan.entry;
}

static void check_cells(const Built *built) {
    Rect inside = {1, 1, built->plan.width - 2, built->plan.height - 2};
    int stairs = 0;
    EACH_POINT (at, bounds_of(built)) {
        EXPECT(built, rect_contains(inside, at) || grid_has(&built->grid, at, CELL_BARRIER));
        EXPECT(built, grid_has(&built->grid, at, UNSAFE) || path_distance(&built->walk, at) < PATH_UNREACHED);
        EXPECT(built, !prop_at(built, at)->opens_to || steps_to(built, at) < PATH_UNREACHED);
        stairs += grid_has(&built->grid, at, CELL_STAIRS);
    }
    bool first = built->def->depth == 0;
    bool last = !content_floor_at(built->content, built->def->depth + 1);
    EXPECT(built, stairs == !first + !last && built->plan.has_exit == !last);
    EXPECT(built, first || prop_at(built, built->plan.entry)->stairs == STAIRS_UP);
    EXPECT(built, last || prop_at(built, built->plan.exit)->stairs == STAIRS_DOWN);
    EXPECT(built, last || steps_to(built, built->plan.exit) < PATH_UNREACHED);
}

static void check_monster(const Built *built, const Placement *monster) {
    EXPECT(built, !grid_has(&built->grid, monster->at, CELL_SOLID | UNSAFE));
    EXPECT(built, !point_equal(monster->at, built->plan.entry));
    EXPECT(built, rect_contains(built->plan.arena, monster->at) == (monster->ref == built->plan.boss));
    if (content_monster(built->content, monster->ref)->side == SIDE_HOSTILE)
        EXPECT(built, !sight_clear(&built->grid, built->plan.entry, monster->at));
    EACH (const Placement, other, built->plan.placements)
        EXPECT(built,
               other == monster || other->kind != KIND_MONSTER || !point_equal(other->at, monster->at));
}

static void check_floor(const Built *built) {
    check_cells(built);
    EACH (const Placement, thing, built->plan.placements) {
        EXPECT(built, steps_to(built, thing->at) < PATH_UNREACHED);
        if (thing->kind == KIND_MONSTER)
            check_monster(built, thing);
    }
    EXPECT(built, !built->plan.boss || count_placed(built, KIND_MONSTER, built->plan.boss) == 1);
    EACH (const RefAmount, resident, built->def->residents)
        EXPECT(built, count_placed(built, KIND_MONSTER, resident->ref) == 1);
    EACH (const RefAmount, stack, built->def->items)
        EXPECT(built, count_placed(built, KIND_ITEM, stack->ref) >= stack->amount);
}

static void sweep(const Content *content, const char *floor, int seeds, void (*check)(const Built *)) {
    for (int seed = 0; seed < seeds; seed++) {
        Built built = build(content, fixture_find(content, KIND_FLOOR, floor), (uint64_t)seed);
        check(&built);
        release(&built);
    }
}

static void every_floor_is_sound(void **state) {
    const Content *content = *state;
    for (FloorRef floor = 1; floor <= content_count(content, KIND_FLOOR); floor++)
        sweep(content, content_floor(content, floor)->head.id, SEEDS, check_floor);
}

static void check_camp(const Built *built) {
    Point barkeep = find_monster(built, "barkeep");
    EXPECT(built, steps_to(built, built->plan.exit) <= 8 && steps_to(built, barkeep) <= 3);
    EXPECT(built, sight_clear(&built->grid, built->plan.entry, built->plan.exit));
    EXPECT(built, sight_clear(&built->grid, built->plan.entry, barkeep));
}

static void check_first_fight(const Built *built) {
    Point cultist = find_monster(built, "cultist");
    int sigils = 0;
    EACH_POINT (at, bounds_of(built))
        sigils += prop_at(built, at)->charges > 0 && point_steps(at, cultist) <= 2;
    EXPECT(built, sigils == 1 && steps_to(built, cultist) <= 25);
}

static void the_opening_shows_the_game(void **state) {
    sweep(*state, "camp", 3, check_camp);
    sweep(*state, "crypt_1", SEEDS, check_first_fight);
}

static void check_sealing(const Built *built) {
    EACH_POINT (at, bounds_of(built))
        if (prop_at(built, at)->seals_to)
            built->grid.cells[grid_index(&built->grid, at)] = CELL_BARRIER;
    DistanceMap shut_in = {0};
    Point boss = find_monster(built, content_monster(built->content, built->plan.boss)->head.id);
    path_flood(&shut_in, &built->grid, (Flood){&boss, 1, UNSAFE});
    EACH_POINT (at, bounds_of(built))
        EXPECT(built,
               grid_has(&built->grid, at, UNSAFE) ||
                   rect_contains(built->plan.arena, at) == (path_distance(&shut_in, at) < PATH_UNREACHED));
    path_free(&shut_in);
}

static void the_gates_shut_in_exactly_the_arena(void **state) {
    sweep(*state, "crypt_3", SEEDS, check_sealing);
}

static void check_guards(const Built *built) {
    int sigils = 0;
    EACH_POINT (at, bounds_of(built)) {
        if (prop_at(built, at)->charges == 0)
            continue;
        int guards = 0;
        EACH (const Placement, thing, built->plan.placements)
            guards += thing->kind == KIND_MONSTER && point_steps(thing->at, at) <= 3;
        EXPECT(built, guards > 0);
        sigils++;
    }
    EXPECT(built, sigils > 0);
}

static void sigils_are_guarded(void **state) {
    sweep(*state, "crypt_1", SEEDS, check_guards);
    sweep(*state, "crypt_2", SEEDS, check_guards);
}

static void check_bandit_alone(const Built *built) {
    Point bandit = find_monster(built, "bandit");
    DistanceMap near = {0};
    path_flood(&near, &built->grid, (Flood){&bandit, 1, CELL_SOLID, 2});
    EACH (const Placement, thing, built->plan.placements)
        EXPECT(built, thing->kind != KIND_MONSTER || point_equal(thing->at, bandit) ||
                          path_distance(&near, thing->at) == PATH_UNREACHED);
    path_free(&near);
    EXPECT(built, steps_to(built, bandit) < steps_to(built, built->plan.exit));
}

static void a_resident_waits_alone_before_the_stairs(void **state) {
    sweep(*state, "crypt_1", SEEDS, check_bandit_alone);
}

static uint64_t fingerprint(const Content *content, const char *floor, uint64_t seed) {
    Built built = build(content, fixture_find(content, KIND_FLOOR, floor), seed);
    size_t bytes = (size_t)built.plan.width * (size_t)built.plan.height * sizeof(TerrainRef);
    uint64_t hash = hash_bytes(hash_bytes(HASH_START, built.plan.ground, bytes), built.plan.props, bytes);
    hash = hash_bytes(hash, built.plan.placements.items,
                      (size_t)built.plan.placements.count * sizeof(Placement));
    release(&built);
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
    static const char *const THEMES[] = {"crypt", "camp", "bare"};
    static const Size SIZES[] = {
        {MIN_FLOOR_SIDE, MIN_FLOOR_SIDE}, {MIN_FLOOR_SIDE, 90}, {90, MIN_FLOOR_SIDE}, {25, 21}, {44, 32},
        {MAX_FLOOR_SIDE, MAX_FLOOR_SIDE}};
    for (int i = 0; i < COUNT_OF(THEMES) * COUNT_OF(SIZES); i++) {
        Size size = SIZES[i % COUNT_OF(SIZES)];
        char records[256];
        snprintf(records, sizeof records,
                 "[theme]\nid=bare\n[floor]\nid=new\nafter=crypt_1\ntheme=%s\nsize=%d,%d\n"
                 "[floor]\nid=lair\nbase=new\nafter=new\nboss=ghoul\ngroups=0\n",
                 THEMES[i / COUNT_OF(SIZES)], size.width, size.height);
        Content *content = fixture_content(records);
        int seeds = size.width == MAX_FLOOR_SIDE ? 1 : 20;
        sweep(content, "new", seeds, check_floor);
        sweep(content, "lair", seeds, check_cells);
        content_free(content);
    }
}

static void check_has_wraith(const Built *built) {
    check_floor(built);
    EXPECT(built,
           count_placed(built, KIND_MONSTER, fixture_find(built->content, KIND_MONSTER, "wraith")) == 1);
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
        sweep(content, "crypt_1", 30, check_has_wraith);
        content_free(content);
    }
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
}

static void a_choice_must_be_in_a_legend(void **state) {
    (void)state;
    ScratchPath folder = scratch_make();
    ScratchPath file =
        scratch_write(&folder, "room.txt", "[vault]\nid=odd\nrow=\"a\"\nlegend=a,mix,\".Q\"\n");
    Diagnostics diagnostics = {0};
    assert_null(content_load(&(ContentSources){SOURCE_DIR, .extra_file = file.text}, &diagnostics));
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
        cmocka_unit_test(every_floor_is_sound),
        cmocka_unit_test(the_opening_shows_the_game),
        cmocka_unit_test(the_gates_shut_in_exactly_the_arena),
        cmocka_unit_test(sigils_are_guarded),
        cmocka_unit_test(a_resident_waits_alone_before_the_stairs),
        cmocka_unit_test(a_floor_depends_only_on_its_seed_and_itself),
        cmocka_unit_test(a_bare_floor_works_at_any_size_in_any_theme),
        cmocka_unit_test(a_vault_is_joined_however_its_edge_is_drawn),
        cmocka_unit_test(impossible_floors_are_refused_by_name),
        cmocka_unit_test(a_choice_must_be_in_a_legend),
        cmocka_unit_test(a_scenario_keeps_its_drawing),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
