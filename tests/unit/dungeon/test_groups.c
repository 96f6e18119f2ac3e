// Composed groups and their stakes: where they stand, what they are made of, and what mods do to them.
#include "support/built.h"

enum { SEEDS = 40, GAME_SEEDS = 12, MOST_BANDS = 32 };

static const char RECORDS[] =
    "[monster]\nid=t_chief\nxp=30\n[monster]\nid=t_pike\nxp=10\n[monster]\nid=t_sling\nxp=10\nai=ranged\n"
    "[monster]\nid=t_bow\nbase=t_sling\n[monster]\nid=t_stray\nxp=10\n"
    "[monster]\nid=t_goat\nstake=protect\nside=ally\nai=still\n"
    "[theme]\nid=t_fort\nmonster=t_chief\nmonster=t_pike\nmonster=t_sling\nmonster=t_bow\nstake=t_goat\n"
    "[pack]\nid=t_line\nfloor=t_fort\nfloor=t_yard\nmember=t_chief\nmember=t_pike,1,front\n"
    "member=t_sling,1,back\nground=oil,4,middle\n"
    "[pack]\nid=t_unused\nfloor=t_fort\nweight=0\nmember=t_bow\n"
    "[floor]\nid=t_fort\nafter=camp\ntheme=t_fort\nsize=60,50\ngroups=4\nstake_chance=100\n"
    "[floor]\nid=t_annexe\nbase=t_fort\nafter=t_fort\n"
    "[floor]\nid=t_borrower\nbase=t_fort\nafter=t_annexe\npacks_of=t_fort\nmonster=t_chief\nmonster=t_pike\n"
    "monster=t_bow\n"
    "[floor]\nid=t_yard\nafter=t_borrower\ngroups=1\nrow=\"#######################\"\n"
    "row=\"#<#...................#\"\nrow=\"#.#...................#\"\nrow=\"#.#..............L....#\"\n"
    "row=\"#.#...................#\"\nrow=\"#...................>.#\"\nrow=\"#######################\"\n"
    "legend=<,entry\nlegend=>,exit\nlegend=L,lair,t_pike\nmonster=t_chief\nmonster=t_pike\nmonster=t_sling\n"
    "[floor]\nid=t_old_yard\nbase=t_yard\nafter=t_yard\ngroups=0\n"
    "[theme]\nid=cistern\nmonster+=t_stray,10\n"
    "[floor]\nid=grove_1\nmonster=t_stray\n";

static int count(const Built *built, const char *monster) {
    return built_count(built, KIND_MONSTER, fixture_find(built->content, KIND_MONSTER, monster));
}

static int count_ground(const Built *built, const char *id) {
    const TerrainDef *terrain =
        content_terrain(built->content, fixture_find(built->content, KIND_TERRAIN, id));
    int cells = 0;
    EACH_POINT (at, built_bounds(built))
        cells += built_ground(built, at) == terrain || built_prop(built, at) == terrain;
    return cells;
}

static Stake stake_of(const Built *built, const Placement *thing) {
    return thing->kind == KIND_MONSTER ? content_monster(built->content, thing->ref)->stake : STAKE_NONE;
}

typedef struct {
    int groups; // bands of two or more foes
    int stakes;
} Census;

static Census take_census(const Built *built) {
    int foes[MOST_BANDS] = {0};
    Census census = {0};
    EACH (const Placement, thing, built->plan.placements) {
        EXPECT(built, thing->band < MOST_BANDS);
        if (thing->band && !stake_of(built, thing))
            census.groups += ++foes[thing->band] == 2;
    }
    EACH (const Placement, thing, built->plan.placements)
        if (stake_of(built, thing)) {
            EXPECT(built, thing->band && foes[thing->band] >= 2);
            census.stakes++;
        }
    return census;
}

static void check_fort(const Built *built) {
    built_check(built);
    Census census = take_census(built);
    EXPECT(built, census.groups == 4 && census.stakes == 1 && count_ground(built, "oil") == 16);
    EXPECT(built,
           count(built, "t_chief") == 4 && count(built, "t_pike") == 4 && count(built, "t_sling") == 4);
    DistanceMap walk = {0};
    EACH (const Placement, one, built->plan.placements) {
        if (!one->band)
            continue;
        path_flood(&walk, &built->grid, (Flood){&one->at, 1, CELL_BARRIER});
        EXPECT(built, built_steps(built, one->at) >= 7);
        EACH (const Placement, other, built->plan.placements) {
            bool are_foes = !stake_of(built, one) && !stake_of(built, other);
            if (other->band == one->band)
                EXPECT(built, point_steps(one->at, other->at) <= 6 &&
                                  (!are_foes || one->awareness == other->awareness));
            else if (other->band)
                EXPECT(built, path_distance(&walk, other->at) >= 6);
        }
    }
    path_free(&walk);
}

static void groups_stand_whole_and_apart(void **state) {
    built_sweep(*state, "t_fort", SEEDS, check_fort);
}

static void check_yard(const Built *built) {
    Point chief = built_find(built, "t_chief");
    EXPECT(built, count(built, "t_pike") == 1 && point_steps(chief, (Point){17, 3}) <= 3);
    EXPECT(built, built_find(built, "t_pike").x < chief.x && built_find(built, "t_sling").x > chief.x);
}

static void a_group_takes_a_lair_and_faces_the_entry(void **state) {
    built_sweep(*state, "t_yard", SEEDS, check_yard);
}

static void check_plain(const Built *built) {
    Census census = take_census(built);
    EXPECT(built, census.groups == 0 && census.stakes == 0 && count_ground(built, "oil") == 0);
    EXPECT(built, count(built, "t_chief") + count(built, "t_pike") + count(built, "t_sling") +
                          count(built, "t_bow") ==
                      int_max(1, built->def->groups));
}

static void a_floor_that_no_pack_names_has_plain_groups_and_dwellers(void **state) {
    built_sweep(*state, "t_annexe", SEEDS / 4, check_plain);
    built_sweep(*state, "t_old_yard", 1, check_plain);
}

static void check_stand_in(const Built *built) {
    EXPECT(built, count(built, "t_sling") == 0 && count(built, "t_chief") == 4);
    EXPECT(built, count(built, "t_bow") == 4);
}

static void a_missing_member_is_replaced_by_one_that_fights_alike(void **state) {
    built_sweep(*state, "t_borrower", SEEDS / 4, check_stand_in);
}

static void a_mods_monsters_still_come_to_the_games_floors(void **state) {
    int strays = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Built added = built_make(*state, "cistern_1", seed);
        strays += count(&added, "t_stray");
        built_free(&added);
    }
    assert_true(strays >= SEEDS / 8);
    Built replaced = built_make(*state, "grove_1", 1);
    assert_true(count(&replaced, "t_stray") >= replaced.def->groups);
    built_free(&replaced);
}

typedef struct {
    int floors, groups, stakes;
} Tally;

static void tally_floor(const Content *content, const FloorDef *floor, Tally *tally) {
    for (uint64_t seed = 0; seed < GAME_SEEDS; seed++) {
        Built built = built_make(content, floor->head.id, seed);
        Census census = take_census(&built);
        EXPECT(&built, census.groups >= 2 && census.stakes <= 1);
        tally->floors++;
        tally->groups += census.groups;
        tally->stakes += census.stakes;
        built_free(&built);
    }
}

static void the_games_ordinary_floors_have_groups_and_mostly_a_stake(void **state) {
    (void)state;
    Content *content = fixture_content("");
    Tally tally = {0};
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++) {
        const FloorDef *floor = content_floor(content, ref);
        if (floor->depth && !floor->bosses.count && floor->groups) // a side way is drawn whole
            tally_floor(content, floor, &tally);
    }
    assert_true(tally.floors > 0);
    assert_in_range(tally.groups, 4 * tally.floors, 6 * tally.floors);
    assert_in_range(tally.stakes, 3 * tally.floors / 4, tally.floors);
    content_free(content);
}

static int load(void **state) {
    *state = fixture_content(RECORDS);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(groups_stand_whole_and_apart),
        cmocka_unit_test(a_group_takes_a_lair_and_faces_the_entry),
        cmocka_unit_test(a_floor_that_no_pack_names_has_plain_groups_and_dwellers),
        cmocka_unit_test(a_missing_member_is_replaced_by_one_that_fights_alike),
        cmocka_unit_test(a_mods_monsters_still_come_to_the_games_floors),
        cmocka_unit_test(the_games_ordinary_floors_have_groups_and_mostly_a_stake),
    };
    return cmocka_run_group_tests(tests, load, fixture_teardown);
}
