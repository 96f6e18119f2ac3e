// Sides and forms that statuses give, where scenarios cannot look: the bar, arenas, stairs, deaths and the
// bot.
#include "content/load/load.h"
#include "game/floors.h"
#include "game/turn.h"
#include "rules/ai/companions.h"
#include "rules/combat/combat.h"
#include "rules/combat/guise.h"
#include "rules/combat/population.h"
#include "rules/combat/status.h"
#include "rules/effects/effect_types.h"
#include "rules/preview/viewer.h"
#include "rules/timeline.h"
#include "support/invariants.h"
#include "support/walker.h"
#include "tools/bot/bot.h"
#include "tools/scenario/scenario.h"

#include <stdio.h>
#include <string.h>

enum { LONG_ROUNDS = 400 };

#define GUISES                                                                                               \
    "[status]\nid=t_charm\nside=ally\n[status]\nid=t_treason\nside=hostile\nai=still\n"                      \
    "[status]\nid=t_bear\nform=t_bear\n[power]\nkey=t_maul\neffect=damage,spirit,5\n"                        \
    "[monster]\nid=t_bear\nmax_hp=300\npower=t_maul\n[monster]\nid=t_friend\nside=party\n"

static void lay(Game *game, StatBlock *block, const char *status) {
    World *world = &game->world;
    status_apply(world, block, fixture_find(world->content, KIND_STATUS, status), LONG_ROUNDS,
                 world_hero(world)->self);
    turn_finish(game, world_hero(world)->acted_order);
    game_end_command(game);
    invariants_check(game);
}

static bool is_on_bar(const Game *game, PowerRef power) {
    for (int slot = 0; slot < BAR_SLOTS; slot++)
        if (game_bar_slot(game, slot).power == power)
            return true;
    return false;
}

static void the_bar_is_as_it_was_after_a_form_however_it_ends(void **state) {
    (void)state;
    for (int dies = 0; dies < 2; dies++) {
        Walker walker = walker_start("mage", 1, GUISES);
        PowerRef maul = fixture_find(walker.content, KIND_POWER, "t_maul");
        PowerRef own = game_bar_slot(walker.game, 0).power;
        walker.game->world.avatar.bar[1].power = 0; // a form's powers take only empty slots
        Avatar before = walker.game->world.avatar;
        lay(walker.game, world_hero(&walker.game->world), "t_bear");
        walker_reload(&walker);
        World *world = &walker.game->world;
        assert_true(is_on_bar(walker.game, maul) && is_on_bar(walker.game, own));
        assert_int_equal(game_power(walker.game, own).refusal, REFUSAL_WRONG_FORM);
        Caster nobody = caster_wild(world->content);
        world->record.terms.returns = true;
        if (dies)
            combat_kill(world, world_hero(world), (Cause){&nobody});
        else
            status_cure_all(world, world_hero(world), true);
        turn_finish(walker.game, 0);
        game_end_command(walker.game);
        invariants_check(walker.game);
        for (int slot = 0; slot < BAR_SLOTS; slot++)
            assert_int_equal(game_bar_slot(walker.game, slot).power, before.bar[slot].power);
        assert_int_equal(game_power(walker.game, own).refusal, REFUSAL_NONE);
        walker_free(&walker);
    }
}

static void a_charmed_boss_keeps_its_arena_shut_and_still_counts(void **state) {
    (void)state;
    Walker walker = walker_start("warden", 1, GUISES);
    for (int depth = 1; !walker.game->world.level.boss.generation; depth++)
        walker_go(&walker, content_floor(walker.content, content_floor_at(walker.content, depth))->head.id);
    walker_meet_boss(&walker);
    World *world = &walker.game->world;
    world->avatar.prompt = (Prompt){0};
    StatBlock *boss = level_living(&world->level, world->level.boss);
    world_hero(world)->acts_at = world->clock;
    lay(walker.game, boss, "t_charm");
    boss = level_living(&world->level, world->level.boss);
    assert_int_equal(boss->side, SIDE_ALLY);
    assert_true(world->level.seals.count > 0);
    int charm = stat_block_find_status(boss, fixture_find(world->content, KIND_STATUS, "t_charm"));
    assert_in_range(rounds_until(boss->statuses.items[charm].ends_at, world->clock), 1, LONGEST_BOSS_TURNING);
    Caster nobody = caster_wild(world->content);
    combat_kill(world, boss, (Cause){&nobody});
    turn_finish(walker.game, 0);
    assert_int_equal(world->record.bosses_slain, 1);
    assert_int_equal(world->level.seals.count, 0);
    EACH_POINT (at, level_bounds(&world->level))
        if (level_doorway(&world->level, world->content, at))
            assert_false(grid_has(&world->level.known, at, CELL_SOLID));
    walker_free(&walker);
}

static void a_turned_companion_keeps_its_place_and_follows_by_the_stairs(void **state) {
    (void)state;
    Walker walker = walker_start("warden", 1, GUISES);
    World *world = &walker.game->world;
    MonsterRef friend = fixture_find(walker.content, KIND_MONSTER, "t_friend");
    Viewer viewer = viewer_of(world, VIEW_ALL);
    Point at = world_hero(world)->at;
    assert_true(viewer_find_room(&viewer, at, at, &at));
    StatBlock *block = population_add(world, friend, 0, at, AWARE_HUNTING);
    timeline_add_creature(world, block);
    int room = companions_room(world);
    lay(walker.game, block, "t_treason");
    assert_int_equal(block->side, SIDE_HOSTILE);
    assert_int_equal(companions_room(world), room);
    EACH_POINT (cell, level_bounds(&world->level))
        if (world_stairs_at(world, cell) == STAIRS_DOWN)
            at = cell;
    level_move_creature(&world->level, world_hero(world), at);
    floors_take_stairs(walker.game);
    assert_int_equal(world_floor(world)->depth, 1);
    assert_true(companions_include(world, friend));
    assert_int_equal(companions_of(world).count, 0);
    walker_free(&walker);
}

static void the_bot_uses_each_when_it_is_worth_it(void **state) {
    (void)state;
    static const char *const EFFECTS[] = {"effect=status,t_charm,6", "effect=status,t_snail,6",
                                          "target=self\neffect=spawn,t_image,1",
                                          "effect=move_status,buffs,to=self"};
    for (int i = 0; i < COUNT_OF(EFFECTS); i++) {
        char records[2048];
        snprintf(records, sizeof records,
                 GUISES "[status]\nid=t_snail\nform=t_snail\n[monster]\nid=t_snail\np=0\nai=still\n"
                        "[status]\nid=t_might\nharmful=false\nmodify=damage_dealt,100\n"
                        "[monster]\nid=t_image\ncopies=true\n[class]\nid=t_hero\nmax_hp=300\nhit=100\np=8\n"
                        "[monster]\nid=t_brute\nmax_hp=90\np=12\non_spawn=status,t_might,50\n"
                        "[power]\nkey=t_trick\ncooldown=20\n%s\n[scenario]\nclass=t_hero\nknow=t_trick\n"
                        "row=\"#####\"\nrow=\"#.@a#\"\nrow=\"#..b#\"\nrow=\"#####\"\n"
                        "spawn=a,t_brute\nspawn=b,t_brute\n",
                 EFFECTS[i]);
        Content *content = fixture_content(records);
        ScenarioRun *run = scenario_start(content, 1);
        Game *game = scenario_game(run);
        Bot *bot = bot_new(BOT_SKILLED);
        PowerRef trick = fixture_find(content, KIND_POWER, "t_trick");
        Refusal refusal = REFUSAL_NONE;
        for (int turn = 0; turn < 4; turn++)
            refusal = game_submit(game, bot_decide(bot, game, refusal));
        if (!game_power(game, trick).cooldown)
            fail_msg("the bot did not use %s", EFFECTS[i]);
        bot_free(bot);
        scenario_free(run);
        content_free(content);
    }
}

static void a_status_cannot_make_a_companion(void **state) {
    (void)state;
    ScratchPath folder = scratch_make();
    ScratchPath file = scratch_write(&folder, "party.txt", "[status]\nid=t_hired\nside=party\n");
    Diagnostics problems = {0};
    Content *content = content_load(
        &(ContentSources){SOURCE_DIR, .extra_file = file.text, .effects = &EFFECT_TYPES}, &problems);
    assert_null(content);
    char text[1024];
    diagnostics_format(&problems.problems.items[0], text, sizeof text);
    assert_non_null(strstr(text, "party.txt:3"));
    assert_non_null(strstr(text, "use 'ally'"));
    diagnostics_free(&problems);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bar_is_as_it_was_after_a_form_however_it_ends),
        cmocka_unit_test(a_charmed_boss_keeps_its_arena_shut_and_still_counts),
        cmocka_unit_test(a_turned_companion_keeps_its_place_and_follows_by_the_stairs),
        cmocka_unit_test(the_bot_uses_each_when_it_is_worth_it),
        cmocka_unit_test(a_status_cannot_make_a_companion)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
