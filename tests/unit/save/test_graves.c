// The player's dead: kept in the history, drawn for a run, raised on their floor and laid to rest.
#include "game/floor_build.h"
#include "game/floors.h"
#include "game/turn.h"
#include "rules/builds/glyphs.h"
#include "rules/combat/combat.h"
#include "rules/combat/movement.h"
#include "rules/combat/population.h"
#include "rules/combat/progress.h"
#include "rules/combat/stats.h"
#include "rules/powers/power_now.h"
#include "save/graves.h"
#include "save/snapshot.h"
#include "support/english.h"
#include "support/fixtures.h"

#include <string.h>

#define ALWAYS "[rules]\nrevenant_chance=100\n"

static Game *begin(const Content *content, RunSetup setup) {
    Diagnostics problems = {0};
    Game *game = game_new(content, &setup, &problems);
    fixture_expect_no_errors(&problems);
    return game;
}

static void go_to(Game *game, FloorRef floor) {
    Blueprint blueprint = {0};
    Diagnostics problems = {0};
    assert_true(dungeon_generate(game_content(game), floor, game->world.seed, &blueprint, &problems));
    fixture_expect_no_errors(&problems);
    game->world.avatar.prompt = (Prompt){0};
    floors_jump(game, floor, &blueprint);
    blueprint_free(&blueprint);
    turn_finish(game, 0);
    game_end_command(game);
}

static void slay(Game *game, StatBlock *victim) {
    Caster nobody = caster_wild(game_content(game));
    world_forget_events(&game->world);
    combat_kill(&game->world, victim, (Cause){&nobody});
    turn_finish(game, 0);
    game_end_command(game);
}

static StatBlock *find_revenant(const Game *game) {
    EACH_CREATURE (block, &game->world.level)
        if (game_revenant_name(game, block->monster))
            return block;
    return NULL;
}

// Gives the hero some of their class's tree, and glyphs for it, which differ by `turn`.
static void grow(Game *game, int turn) {
    World *world = &game->world;
    StatBlock *hero = world_hero(world);
    for (PowerRef ref = 1; ref <= content_count(world->content, KIND_POWER); ref++)
        if (game_power(game, ref).in_tree && (ref + turn) % 3 == 0)
            progress_grant(world, hero, ref);
    PowerList powers;
    known_powers_list(world, hero, &powers);
    int glyphs = content_count(world->content, KIND_GLYPH);
    for (int i = 0; i < glyphs && hero->glyphs.count < 8; i++)
        for (int j = 0; j < powers.count; j++) {
            GlyphRef glyph = (turn * 7 + i) % glyphs + 1;
            PowerRef power = powers.items[(i + j) % powers.count];
            if (!glyphs_find(world, glyph) && !glyphs_can_bind(world, power, glyph))
                glyphs_gain(world, glyph, power);
        }
}

// Run `number` of the folder, whose hero dies at that depth.
static void bury(const Content *content, const char *folder, int number, KitRef kit, int depth) {
    Game *game = begin(content, (RunSetup){(uint64_t)number, content_kit(content, kit)->hero_class,
                                           .terms = {.name = "Ada", .kit = kit}});
    grow(game, number);
    go_to(game, content_floor_at(content, depth));
    slay(game, world_hero(&game->world));
    SaveNotice notice = {0};
    history_record(folder, number, game, NULL, 0, &notice);
    assert_string_equal(save_notice_english(&notice), "");
    game_free(game);
}

static Grave draw(const Content *content, const char *folder, uint64_t seed) {
    History history = {0};
    SaveNotice notice = {0};
    history_load(&history, folder, &notice);
    assert_string_equal(save_notice_english(&notice), "");
    Grave grave = graves_draw(&history, content, seed);
    history_free(&history);
    return grave;
}

static Game *reload(Game *game) {
    char error[200];
    char *text = snapshot_write(game);
    Game *loaded = snapshot_read(game_content(game), text, error, sizeof error);
    assert_string_equal(error, "");
    assert_true(game_hash(loaded) == game_hash(game) && scene_equal(game_scene(loaded), game_scene(game)));
    free(text);
    game_free(game);
    return loaded;
}

// A hero who outlasts anything, alone with the revenant and in its sight.
static Game *face(const Content *content, Grave grave) {
    Game *game = reload(begin(content, (RunSetup){99, 1, .grave = grave}));
    World *world = &game->world;
    stat_block_gift(world_hero(world), STAT_MAX_HP, 100000);
    stats_refresh(world, world_hero(world));
    world_hero(world)->pools[POOL_HEALTH] = 100000;
    go_to(game, grave.floor);
    const StatBlock *revenant = find_revenant(game);
    assert_non_null(revenant);
    EACH_CREATURE (block, &world->level)
        if (block->monster && block != revenant)
            population_remove(world, block->self);
    movement_place(world, world_hero(world), floor_build_room_near(world, revenant->at), MOVE_BLINK);
    turn_finish(game, 0);
    game_end_command(game);
    return game;
}

static void expect_telegraphs(const Game *game, const StatBlock *revenant) {
    EACH (const PowerRef, ref, revenant->learned) {
        const PowerDef *power = power_now(&game->world, revenant, *ref);
        bool hurts = false;
        EACH (const Effect, effect, content_power(game_content(game), *ref)->effects)
            hurts |= effect_is_blow(effect) && power->affects & WHO_HOSTILE;
        if (hurts && (power->conjure.base < STEP_DELAY || power->target == TARGET_ENTITY || power->homing))
            fail_msg("%s cannot be dodged", power->head.id);
    }
}

static void a_grave_of_every_kit_rises_and_fights_with_its_own_powers(void **state) {
    (void)state;
    Content *content = fixture_content(ALWAYS);
    for (KitRef kit = 1; kit <= content_count(content, KIND_KIT); kit++) {
        ScratchPath folder = scratch_make();
        bury(content, folder.text, kit, kit, 2 + kit % 19);
        Grave grave = draw(content, folder.text, 1);
        assert_true(grave.glyphs.count >= 3 && grave.heirloom.def);
        Game *game = face(content, grave);
        assert_string_equal(game_revenant_name(game, find_revenant(game)->monster), "Ada");
        assert_int_equal(find_revenant(game)->glyphs.count, grave.glyphs.count);
        expect_telegraphs(game, find_revenant(game));
        VEC(PowerRef) used = {0};
        for (int turn = 0; turn < 40; turn++) {
            StatBlock *revenant = find_revenant(game); // kept alive, since some set their own gas alight
            revenant->pools[POOL_HEALTH] = stat_block_max(revenant, POOL_HEALTH);
            assert_int_equal(game_submit(game, (Command){COMMAND_WAIT}), REFUSAL_NONE);
            PowerRef power = find_revenant(game)->last_power;
            if (REFS_INCLUDE(grave.powers, power) && !REFS_INCLUDE(used, power))
                VEC_PUSH(used, power);
            game = turn % 10 == 9 ? reload(game) : game;
        }
        if (used.count < 2 || world_hero(&game->world)->pools[POOL_HEALTH] >= 100000)
            fail_msg("a dead %s hardly fights", content_kit(content, kit)->head.id);
        assert_int_equal(scene_actor_sprite(game_scene(game), content,
                                            &(ActorView){.monster = find_revenant(game)->monster,
                                                         .sprite = stat_block_borrowed_sprite(
                                                             content, find_revenant(game))}),
                         content_class(content, grave.hero_class)->sprite);
        VEC_FREE(used);
        game_free(game);
        scratch_remove(&folder);
    }
    content_free(content);
}

static void every_floor_has_room_for_them_outside_its_arena(void **state) {
    const Content *content = *state;
    for (FloorRef floor = 1; floor <= content_count(content, KIND_FLOOR); floor++) {
        if (content_floor(content, floor)->stated_depth < content_rules(content)->revenant_depth)
            continue;
        Game *game = begin(content, (RunSetup){5, 1, .grave = {.hero_class = 2, .floor = floor}});
        go_to(game, floor);
        const StatBlock *revenant = find_revenant(game);
        if (!revenant || rect_contains(game->world.level.arena, revenant->at) ||
            point_steps(revenant->at, world_hero(&game->world)->at) <=
                world_rules(&game->world)->sleeper_sight)
            fail_msg("no place for a revenant on %s", content_floor(content, floor)->head.id);
        go_to(game, floor % content_count(content, KIND_FLOOR) + 1);
        assert_null(find_revenant(game));
        game_free(game);
    }
}

static void one_who_is_slain_pays_and_stays_at_rest(void **state) {
    (void)state;
    Content *content = fixture_content(ALWAYS);
    ScratchPath folder = scratch_make();
    bury(content, folder.text, 1, 1, 4);
    Grave grave = draw(content, folder.text, 1);
    Game *game = face(content, grave);
    assert_null(game_grave_at_rest(game));
    int boons = game->world.avatar.boons_won;
    Point at = find_revenant(game)->at;
    slay(game, find_revenant(game));
    game = reload(game);
    assert_int_equal(game->world.avatar.boons_won, boons + 1);
    assert_int_equal(scene_cell(game_scene(game), at)->loot, grave.heirloom.def);

    // Another copy of the game ends a run on either side of the change.
    bury(content, folder.text, 2, 2, 1);
    history_lay_to_rest(folder.text, game_grave_at_rest(game), &(SaveNotice){0});
    assert_int_equal(draw(content, folder.text, 1).hero_class, 0); // depth 1 is too shallow
    bury(content, folder.text, 3, 3, 5);
    for (uint64_t seed = 1; seed <= 20; seed++)
        assert_int_equal(draw(content, folder.text, seed).number, 3);
    game_free(game);
    scratch_remove(&folder);
    content_free(content);
}

static void one_who_needs_a_missing_mod_waits_for_it(void **state) {
    (void)state;
    Content *plain = fixture_content(ALWAYS);
    Content *modded = fixture_content(
        ALWAYS "[power]\nkey=t_zap\neffect=damage,fire,1\n[kit]\nid=vanguard\npower+=t_zap\n");
    ScratchPath folder = scratch_make();
    bury(modded, folder.text, 1, fixture_find(modded, KIND_KIT, "vanguard"), 4);
    bury(plain, folder.text, 2, 1, 1); // which writes the history again
    assert_int_equal(draw(plain, folder.text, 1).hero_class, 0);
    Grave grave = draw(modded, folder.text, 1);
    assert_true(REFS_INCLUDE(grave.powers, fixture_find(modded, KIND_POWER, "t_zap")));
    scratch_remove(&folder);
    content_free(plain);
    content_free(modded);
}

static void how_often_they_return_is_data(void **state) {
    (void)state;
    Content *content = fixture_content("[rules]\nrevenant_chance=25\n");
    ScratchPath folder = scratch_make();
    bury(content, folder.text, 1, 1, 4);
    int risen = 0;
    for (uint64_t seed = 1; seed <= 400; seed++)
        risen += draw(content, folder.text, seed).hero_class != 0;
    assert_in_range(risen, 75, 125);
    scratch_remove(&folder);
    content_free(content);
}

static void graves_of_format_2_still_rise(void **state) {
    (void)state;
    Content *content = fixture_content(ALWAYS);
    unsigned numbers = 0;
    for (uint64_t seed = 1; seed <= 30; seed++) {
        Grave grave = draw(content, SOURCE_DIR "/tests/saves/format-2-graves", seed);
        numbers |= 1U << grave.number;
        if (grave.number != 5)
            continue;
        assert_string_equal(grave.name, "Brannoch");
        assert_int_equal(grave.floor, fixture_find(content, KIND_FLOOR, "cistern_2"));
        assert_true(grave.powers.count == 9 && grave.glyphs.count == 4 && grave.heirloom.make.upgrade == 1);
    }
    assert_int_equal(numbers, 1U << 1 | 1U << 5 | 1U << 7);
    content_free(content);
}

static void one_who_kills_the_hero_is_named(void **state) {
    const Content *content = *state;
    Game *game = face(content, (Grave){.seed = 1,
                                       .name = "Ada",
                                       .hero_class = 1,
                                       .level = 3,
                                       .floor = content_floor_at(content, 2),
                                       .attack = content_class(content, 1)->attack});
    Caster revenant = {.monster = find_revenant(game)->monster};
    combat_kill(&game->world, world_hero(&game->world), (Cause){&revenant});
    turn_finish(game, 0);
    game_end_command(game);
    Arena arena = {0};
    assert_string_equal(english(history_killer(game, &arena)), "the late Ada");
    arena_free(&arena);
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grave_of_every_kit_rises_and_fights_with_its_own_powers),
        cmocka_unit_test(every_floor_has_room_for_them_outside_its_arena),
        cmocka_unit_test(one_who_is_slain_pays_and_stays_at_rest),
        cmocka_unit_test(one_who_needs_a_missing_mod_waits_for_it),
        cmocka_unit_test(one_who_kills_the_hero_is_named),
        cmocka_unit_test(how_often_they_return_is_data),
        cmocka_unit_test(graves_of_format_2_still_rise),
    };
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
