// Throws random pairs of shipped powers, items and monsters at each other, and checks what should always
// hold.
#include "rules/combat/combat.h"
#include "rules/combat/population.h"
#include "rules/combat/stats.h"
#include "rules/combat/status.h"
#include "rules/items/identification.h"
#include "rules/moments.h"
#include "support/invariants.h"
#include "support/skirmish.h"

#include <stdio.h>
#include <string.h>

enum { BOUTS = 1500, COMMANDS = 16, PLENTY = 3000, WIDTH = SKIRMISH_WIDTH + 4, LONGEST_STATUS = 200 };

static const char RECORDS[] =
    "[monster]\nid=lurker\nai=still\ninvisible=1\n"
    "[monster]\nid=bystander\nai=still\n"
    "[terrain]\nid=bedrock\nbase=wall\nbreakable=false\n"
    "[power]\nkey=repeat\nuse=instant\nrange=12\neffect=echo\n"
    "[power]\nkey=sweep\nuse=instant\ntarget=none\nradius=9\naffects=friendly,hostile\n"
    "effect=damage,spirit,900\n"
    "[status]\nid=t_charm\nside=ally\n[status]\nid=t_frenzy\nside=rival\nai=erratic\n"
    "[status]\nid=t_calm\nside=neutral\nai=still\n"
    "[status]\nid=t_small\nform=t_mouse\n[status]\nid=t_big\nform=yeti\nharmful=false\n"
    "[monster]\nid=t_mouse\nmax_hp=30\nxp=99\n[monster]\nid=t_image\ncopies=true\nxp=99\n"
    "[power]\nkey=t_charm\nrange=6\ncooldown=4\neffect=status,t_charm,3\n"
    "[power]\nkey=t_stir\nrange=6\ncooldown=4\neffect=status,t_frenzy,4\neffect=status,t_calm,2,chance=50\n"
    "[power]\nkey=t_small\nrange=6\ncooldown=4\neffect=status,t_small,3\n"
    "[power]\nkey=t_big\ntarget=self\ncooldown=6\neffect=status,t_big,4\n"
    "[power]\nkey=t_image\ntarget=self\ncooldown=6\neffect=spawn,t_image,1\n"
    "[power]\nkey=t_trade\nrange=6\ncooldown=2\neffect=move_status,buffs,to=self\neffect=copy_status,"
    "debuffs\n";

// No shipped power changes a side or a form, makes a copy or passes statuses on.
static const char *const GUISE_POWERS[] = {"t_charm", "t_stir", "t_small", "t_big", "t_image", "t_trade"};

// One pair of each, and the dice that chose them.
typedef struct {
    const Content *content;
    Rng rng;
    PowerRef powers[2];
    ItemStack items[2];
    MonsterRef monsters[2];
    char name[400];
} Bout;

static DefRef any(Bout *bout, DefKind kind) {
    return rng_between(&bout->rng, 1, content_count(bout->content, kind));
}

static bool has_effect(const PowerDef *power, EffectKind kind) {
    EACH (const Effect, effect, power->effects)
        if (effect->kind == kind && (kind != EFFECT_SPAWN || effect->ref_kind == KIND_MONSTER))
            return true;
    return false;
}

static bool is_a_heros(const Content *content, PowerRef ref) {
    const PowerDef *power = content_power(content, ref);
    return power->classes.count || power->requirement.ref || item_supplies_power(content, ref);
}

// `kind` is an effect that it must have, or EFFECT_KIND_COUNT.
static PowerRef any_power(Bout *bout, EffectKind kind, bool for_heroes) {
    for (;;) {
        PowerRef ref = any(bout, KIND_POWER);
        if ((kind == EFFECT_KIND_COUNT || has_effect(content_power(bout->content, ref), kind)) &&
            (!for_heroes || is_a_heros(bout->content, ref)))
            return ref;
    }
}

static ItemStack any_gear(Bout *bout) {
    ItemStack stack = {.count = 1};
    while (!content_item(bout->content, stack.def)->slot)
        stack.def = any(bout, KIND_ITEM);
    AffixRef affix = any(bout, KIND_AFFIX);
    stack.make.affixes[content_affix(bout->content, affix)->place] = affix;
    return stack;
}

static MonsterRef any_foe(Bout *bout) {
    for (;;) {
        MonsterRef ref = any(bout, KIND_MONSTER);
        if (side_is_foes(content_monster(bout->content, ref)->side))
            return ref;
    }
}

static PowerRef any_guise_power(Bout *bout) {
    return fixture_find(bout->content, KIND_POWER,
                        GUISE_POWERS[rng_below(&bout->rng, COUNT_OF(GUISE_POWERS))]);
}

// Every other bout's first power has the effect `favoured`, which few powers would have by chance.
static Bout draw_bout(const Content *content, int seed, EffectKind favoured, bool for_heroes) {
    Bout bout = {content, rng_stream((uint64_t)seed, "pairs")};
    for (int i = 0; i < 2; i++) {
        bout.powers[i] = any_power(&bout, i == 0 && seed % 2 ? favoured : EFFECT_KIND_COUNT, for_heroes);
        bout.items[i] = any_gear(&bout);
        bout.monsters[i] = any_foe(&bout);
    }
    if (seed % 5 == 0)
        bout.powers[1] = any_guise_power(&bout);
    snprintf(bout.name, sizeof bout.name, "bout %d (%s, %s; %s, %s; %s, %s)", seed,
             content_power(content, bout.powers[0])->head.id, content_power(content, bout.powers[1])->head.id,
             content_item(content, bout.items[0].def)->head.id,
             content_item(content, bout.items[1].def)->head.id,
             content_monster(content, bout.monsters[0])->head.id,
             content_monster(content, bout.monsters[1])->head.id);
    return bout;
}

// On its east side is a closet, behind a wall so thick that a blast against it does not come through.
static Blueprint room_for(Bout *bout) {
    Blueprint room = skirmish_room(bout->content, WIDTH, SKIRMISH_HEIGHT);
    skirmish_clutter(bout->content, &room, &bout->rng);
    for (int i = room.placements.count - 1; i >= 0; i--)
        if (room.placements.items[i].at.x >= WIDTH - 4)
            REMOVE_AT(room.placements, i);
    for (int y = 1; y < SKIRMISH_HEIGHT - 1; y++) {
        for (int x = WIDTH - 4; x < WIDTH - 1; x++) {
            room.ground[y * WIDTH + x] = x == WIDTH - 2
                                             ? content_theme(bout->content, room.theme)->floor
                                             : fixture_find(bout->content, KIND_TERRAIN, "bedrock");
            room.props[y * WIDTH + x] = 0;
        }
    }
    return room;
}

static Game *start(Bout *bout, Blueprint *room, int foes) {
    for (int i = 0; i < foes; i++)
        skirmish_add_monster(bout->content, room, bout->monsters[i], 3, &bout->rng);
    Game *game = skirmish_start(bout->content, room, rng_next(&bout->rng));
    World *world = &game->world;
    for (int i = 0; i < 2; i++) {
        InventoryHandle bag = world_hero(world)->inventory;
        SlotRef slot = content_item(bout->content, bout->items[i].def)->slot;
        bool is_bare = !inventory_worn(&world->items, bout->content, bag, slot);
        inventory_put(&world->items, bout->content, bag, bout->items[i])->worn = is_bare;
        identification_learn(world, bout->items[i].def);
        skirmish_teach(game, bout->powers[i]);
    }
    for (Pool pool = 0; pool < content_pool_count(bout->content); pool++)
        skirmish_set_stat(game, stat_pool_max(pool), PLENTY);
    game_end_command(game);
    return game;
}

static Command any_command(Bout *bout, const Game *game) {
    if (game_prompt(game).kind)
        return (Command){game_prompt(game).kind == PROMPT_CONJURE ? COMMAND_CONTINUE : COMMAND_CANCEL};
    if (rng_percent(&bout->rng, 25))
        return (Command){COMMAND_MOVE, DIRECTIONS[rng_below(&bout->rng, DIRECTION_COUNT)]};
    PowerList usable;
    known_powers_usable(&game->world, world_hero(&game->world), &usable);
    return skirmish_random_use(game, usable.items[rng_below(&bout->rng, usable.count)], &bout->rng);
}

static bool is_over(const Game *game) {
    return game_run(game).state != RUN_PLAYING;
}

// Returns false once the hero is dead.
static bool play_one(Bout *bout, Game *game) {
    if (!is_over(game) && game_submit(game, any_command(bout, game)))
        game_submit(game, (Command){COMMAND_WAIT});
    if (!is_over(game))
        invariants_check(game);
    return !is_over(game);
}

static int count_items(const World *world) {
    int count = inventory_size(&world->items, world_hero(world)->inventory);
    EACH (const Pile, pile, world->level.piles)
        count += inventory_size(&world->items, pile->inventory);
    return count;
}

static void nothing_is_farmed_without_a_foe(void **state) {
    int summons = 0;
    for (int seed = 0; seed < fixture_repeats(BOUTS); seed++) {
        Bout bout = draw_bout(*state, seed, EFFECT_SPAWN, true);
        Blueprint room = room_for(&bout);
        Game *game = start(&bout, &room, 0);
        const World *world = &game->world;
        skirmish_teach(game, fixture_find(*state, KIND_POWER, "sweep"));
        int items = count_items(world);
        for (int i = 0; i < COMMANDS && play_one(&bout, game); i++)
            summons += world->level.friends.count > 1;
        if (world->avatar.gold || world->avatar.xp || world->record.kills || count_items(world) > items)
            fail_msg("%s: gained %d gold, %d experience, %d kills and %d items", bout.name,
                     world->avatar.gold, world->avatar.xp, world->record.kills, count_items(world) - items);
        game_free(game);
    }
    assert_true(summons > BOUTS / 4);
}

static void check_statuses(const char *name, const World *world) {
    EACH_CREATURE (block, &world->level) {
        EACH (const ActiveStatus, active, block->statuses) {
            const StatusDef *def = content_status(world->content, active->status);
            const StatBlock *holder = level_living(&world->level, active->source);
            int rounds = rounds_until(active->ends_at, world->clock);
            if (active->counts ? active->turns < 0 : active->ends_at < world->clock)
                fail_msg("%s: %s is past its time", name, def->head.id);
            if (def->holds && (!holder || point_steps(holder->at, block->at) > 1))
                fail_msg("%s: %s has nobody to hold it", name, def->head.id);
            if (stat_block_is_hero(block) && rounds > LONGEST_STATUS && !active->from_aura)
                fail_msg("%s: the hero has %s for %d rounds", name, def->head.id, rounds);
        }
    }
}

static void no_status_outlasts_its_reason(void **state) {
    int statuses = 0;
    for (int seed = 0; seed < fixture_repeats(BOUTS); seed++) {
        Bout bout = draw_bout(*state, seed, EFFECT_STATUS, true);
        Blueprint room = room_for(&bout);
        Game *game = start(&bout, &room, 2);
        skirmish_teach(game, fixture_find(*state, KIND_POWER, "repeat"));
        for (int i = 0; i < COMMANDS && play_one(&bout, game); i++) {
            check_statuses(bout.name, &game->world);
            statuses += world_hero(&game->world)->statuses.count;
        }
        game_free(game);
    }
    assert_true(statuses > BOUTS);
}

static void no_echo_of_a_monsters_power_kills_or_marks_the_hero_for_good(void **state) {
    const Content *content = *state;
    PowerRef repeat = fixture_find(content, KIND_POWER, "repeat");
    for (MonsterRef monster = 1; monster <= content_count(content, KIND_MONSTER); monster++) {
        EACH (const PowerRef, power, content_monster(content, monster)->powers) {
            Blueprint room = skirmish_room(content, SKIRMISH_WIDTH, SKIRMISH_HEIGHT);
            Point beside = point_add(room.entry, DIRECTIONS[0]);
            VEC_PUSH(room.placements,
                     (Placement){KIND_MONSTER, fixture_find(content, KIND_MONSTER, "bystander"), beside, 1,
                                 AWARE_HUNTING});
            Game *game = skirmish_start(content, &room, 1);
            skirmish_teach(game, repeat);
            skirmish_set_stat(game, STAT_MAX_HP, PLENTY);
            level_creature_at(&game->world.level, beside)->last_power = *power;
            assert_int_equal(game_submit(game, (Command){COMMAND_USE, beside, repeat}), REFUSAL_NONE);
            if (is_over(game))
                fail_msg("an echo of %s killed the hero", content_power(content, *power)->head.id);
            check_statuses(content_power(content, *power)->head.id, &game->world);
            game_free(game);
        }
    }
}

static void stairs_and_gates_survive_any_effect(void **state) {
    static const char *const FIXTURES[] = {"stairs_down", "stairs_up", "waystone", "gateway", "gateway"};
    for (int seed = 0; seed < fixture_repeats(BOUTS); seed++) {
        Bout bout = draw_bout(*state, seed, seed % 4 == 1 ? EFFECT_SIEGE : EFFECT_TERRAIN, false);
        Blueprint room = room_for(&bout);
        Point places[COUNT_OF(FIXTURES)];
        for (int i = 0; i < COUNT_OF(FIXTURES); i++) {
            places[i] = i == COUNT_OF(FIXTURES) - 1 ? room.entry : point_add(room.entry, DIRECTIONS[i]);
            room.ground[places[i].y * WIDTH + places[i].x] = content_theme(*state, room.theme)->floor;
            room.props[places[i].y * WIDTH + places[i].x] = fixture_find(*state, KIND_TERRAIN, FIXTURES[i]);
        }
        Game *game = start(&bout, &room, 2);
        const Level *level = &game->world.level;
        for (int i = 0; i < COMMANDS; i++)
            play_one(&bout, game);
        for (int i = 0; i < COUNT_OF(FIXTURES); i++)
            if (level_cell(level, places[i])->prop != fixture_find(*state, KIND_TERRAIN, FIXTURES[i]) ||
                grid_has(&level->grid, places[i], CELL_SOLID) ||
                level_cell(level, places[i])->ground != content_theme(*state, level->theme)->floor)
                fail_msg("%s: the %s was changed", bout.name, FIXTURES[i]);
        EACH_POINT (at, level_bounds(level))
            if (!level_inside(level, at) && !grid_has(&level->grid, at, CELL_SOLID))
                fail_msg("%s: the outer wall was opened", bout.name);
        game_free(game);
    }
}

// Both twins get the creature, so that later ones have the same ids, but only one keeps it.
static void hide(Game *game, const char *monster, Point at, bool keeps) {
    World *world = &game->world;
    if (!level_is_free(&world->level, at))
        return;
    StatBlock *block =
        population_add(world, fixture_find(world->content, KIND_MONSTER, monster), 0, at, AWARE_ASLEEP);
    if (!keeps)
        population_remove(world, block->self);
}

static void start_twins(Bout *bouts, Game **games, int foes) {
    bouts[1] = bouts[0];
    for (int i = 0; i < 2; i++) {
        Blueprint room = room_for(&bouts[i]);
        games[i] = start(&bouts[i], &room, foes);
    }
}

static void one_behind_a_wall_changes_nothing_that_is_shown(void **state) {
    for (int seed = 0; seed < fixture_repeats(BOUTS); seed++) {
        Bout bouts[2] = {draw_bout(*state, seed, EFFECT_KIND_COUNT, true)};
        Game *games[2];
        start_twins(bouts, games, 0);
        for (int y = 1; y < SKIRMISH_HEIGHT - 1; y++)
            for (int i = 0; i < 2; i++)
                hide(games[i], "bystander", (Point){WIDTH - 2, y}, i);
        for (int turn = 0; turn < COMMANDS && !is_over(games[0]); turn++) {
            Command command = any_command(&bouts[0], games[0]);
            if (game_submit(games[0], command) != game_submit(games[1], command) ||
                !scene_equal(game_scene(games[0]), game_scene(games[1])))
                fail_msg("%s: command %d gave it away", bouts[0].name, turn);
        }
        game_free(games[0]);
        game_free(games[1]);
    }
}

// Once a command is accepted it may well run into the invisible, so each bout ends there.
static void the_invisible_change_no_refusal(void **state) {
    int accepted = 0;
    for (int seed = 0; seed < fixture_repeats(BOUTS); seed++) {
        Bout bouts[2] = {draw_bout(*state, seed, EFFECT_TELEPORT, true)};
        Game *games[2];
        start_twins(bouts, games, 2);
        Point hero = world_hero(&games[0]->world)->at;
        Rect around = level_around(&games[0]->world.level, hero, 4);
        EACH_POINT (at, around)
            if (point_steps(at, hero) > 1)
                hide(games[1], "lurker", at, true);
        Refusal refusal = REFUSAL_INVALID;
        for (int turn = 0; turn < COMMANDS && refusal; turn++) {
            Command use = skirmish_random_use(games[0], bouts[0].powers[turn % 2], &bouts[0].rng);
            refusal = game_submit(games[0], use);
            if (game_submit(games[1], use) != refusal)
                fail_msg("%s: command %d gave them away", bouts[0].name, turn);
        }
        accepted += !refusal;
        game_free(games[0]);
        game_free(games[1]);
    }
    assert_true(accepted > BOUTS / 2);
}

static void kill_both(Game *game, const int *slots, int first) {
    World *world = &game->world;
    Caster hero = caster_of(world->content, world_hero(world));
    for (int i = 0; i < 2; i++)
        combat_kill(world, &world->level.creatures.items[slots[(first + i) % 2]], (Cause){&hero});
    moments_settle(world);
}

// In every other bout the two are the hero and the last boss.
static void the_order_of_two_deaths_changes_nothing(void **state) {
    FloorRef last = 0;
    for (int depth = 0; content_floor_at(*state, depth); depth++)
        last = content_floor_at(*state, depth);
    int tried = 0;
    for (int seed = 0; seed < fixture_repeats(BOUTS); seed++) {
        Bout bouts[2] = {draw_bout(*state, seed, EFFECT_KIND_COUNT, true)};
        Game *games[2];
        start_twins(bouts, games, 2);
        const int slots[] = {seed % 2 ? 0 : 2, 1};
        const Level *level = &games[0]->world.level;
        if (level->creatures.count > 2 && level_living(level, level->creatures.items[1].self) &&
            level_living(level, level->creatures.items[2].self)) {
            for (int i = 0; i < 2; i++) {
                games[i]->world.level.floor = last;
                games[i]->world.level.boss = games[i]->world.level.creatures.items[1].self;
                kill_both(games[i], slots, i);
            }
            if (game_hash(games[0]) != game_hash(games[1]) ||
                (seed % 2 && game_run(games[0]).state != RUN_WON))
                fail_msg("%s: the order mattered", bouts[0].name);
            tried++;
        }
        game_free(games[0]);
        game_free(games[1]);
    }
    assert_true(tried > BOUTS / 2);
}

// The hero and every foe get two such powers, and the first foe is the floor's boss.
static Game *start_masquerade(Bout *bout) {
    Blueprint room = room_for(bout);
    Game *game = start(bout, &room, 2);
    EACH_CREATURE (block, &game->world.level) {
        for (int i = 0; i < 2; i++) {
            PowerRef power = any_guise_power(bout);
            if (!REFS_INCLUDE(block->learned, power))
                VEC_PUSH(block->learned, power);
        }
        if (block->self.slot == 1)
            game->world.level.boss = block->self;
    }
    game_end_command(game);
    return game;
}

static void expect_guises_to_end(const char *name, World *world) {
    EACH_CREATURE (block, &world->level) {
        while (block->statuses.count)
            status_cure(world, block, block->statuses.items[0].status);
        if (block->side != block->own_side || guise_is_given(block->guise) || block->pools[POOL_HEALTH] < 1)
            fail_msg("%s: %s is not itself again", name, world_def(world, block)->head.id);
    }
}

static void guises_survive_a_reload_and_end_cleanly(void **state) {
    int turned = 0;
    int formed = 0;
    for (int seed = 0; seed < fixture_repeats(BOUTS / 10); seed++) {
        Bout bouts[2] = {draw_bout(*state, seed, EFFECT_STATUS, true)};
        bouts[1] = bouts[0];
        Game *games[] = {start_masquerade(&bouts[0]), start_masquerade(&bouts[1])};
        for (int i = 0; i < COMMANDS && play_one(&bouts[0], games[0]); i++) {
            play_one(&bouts[1], games[1]);
            games[1] = skirmish_reload(games[1]);
            if (game_hash(games[0]) != game_hash(games[1]))
                fail_msg("%s: reloading changed command %d", bouts[0].name, i);
            EACH_CREATURE (block, &games[0]->world.level) {
                turned += block->side != block->own_side;
                formed += block->guise.form != 0;
            }
        }
        expect_guises_to_end(bouts[0].name, &games[0]->world);
        game_free(games[0]);
        game_free(games[1]);
    }
    assert_true(turned > BOUTS / 20 && formed > BOUTS / 20);
}

static void a_boss_in_any_guise_gives_what_it_would_have(void **state) {
    static const char *const GUISES[] = {"t_charm", "t_frenzy", "t_calm", "t_small", "t_big"};
    for (int seed = 0; seed < fixture_repeats(BOUTS / 5); seed++) {
        Bout bouts[2] = {draw_bout(*state, seed, EFFECT_KIND_COUNT, true)};
        bouts[1] = bouts[0];
        int rewards[2][4] = {0};
        for (int i = 0; i < 2; i++) {
            Game *game = start_masquerade(&bouts[i]);
            World *world = &game->world;
            StatBlock *boss = level_living(&world->level, world->level.boss);
            for (int laid = 0; boss && laid < 2 * i; laid++)
                status_apply(
                    world, boss,
                    fixture_find(*state, KIND_STATUS, GUISES[rng_below(&bouts[i].rng, COUNT_OF(GUISES))]), 99,
                    world_hero(world)->self);
            Caster nobody = caster_wild(*state);
            if (boss)
                combat_kill(world, boss, (Cause){&nobody});
            moments_settle(world);
            assert_int_equal(world->record.bosses_slain, boss != NULL);
            memcpy(rewards[i],
                   (int[]){world->avatar.xp, world->record.kills, world->flags.count, count_items(world)},
                   sizeof rewards[i]);
            game_free(game);
        }
        if (memcmp(rewards[0], rewards[1], sizeof rewards[0]) != 0)
            fail_msg("%s: the rewards differed", bouts[0].name);
    }
}

static int load_content(void **state) {
    *state = fixture_content(RECORDS);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_farmed_without_a_foe),
        cmocka_unit_test(no_status_outlasts_its_reason),
        cmocka_unit_test(guises_survive_a_reload_and_end_cleanly),
        cmocka_unit_test(a_boss_in_any_guise_gives_what_it_would_have),
        cmocka_unit_test(no_echo_of_a_monsters_power_kills_or_marks_the_hero_for_good),
        cmocka_unit_test(stairs_and_gates_survive_any_effect),
        cmocka_unit_test(one_behind_a_wall_changes_nothing_that_is_shown),
        cmocka_unit_test(the_invisible_change_no_refusal),
        cmocka_unit_test(the_order_of_two_deaths_changes_nothing)};
    return cmocka_run_group_tests(tests, load_content, fixture_teardown);
}
