// Seeded properties of the clock, the dice and sustained powers.
#include "rules/combat/progress.h"
#include "rules/combat/stats.h"
#include "support/base_pools.h"
#include "support/invariants.h"
#include "support/skirmish.h"

static const char RECORDS[] =
    "[monster]\nid=post\nai=still\nmax_hp=1000000\n"
    "[power]\nkey=t_poke\nrolls=true\neffect=damage,spirit,1\n"
    "[power]\nkey=t_mode_0\nuse=sustained\nupkeep=mana,30\nfatigue=10\neffect=modify,max_mana,25\n"
    "[power]\nkey=t_mode_1\nuse=sustained\nupkeep=mana,45\ngroup=combat_mode\neffect=modify,speed,-2\n"
    "[power]\nkey=t_mode_2\nuse=sustained\nupkeep=mana,7\ngroup=stealth\neffect=modify,upkeep_refund,90\n"
    "[power]\nkey=t_mode_3\nuse=sustained\nupkeep=mana,20\ncost=mana,1\neffect=modify,defense,9\n"
    "[item]\nid=t_gear_0\nslot=ring\nmodify=max_mana,-300\n"
    "[item]\nid=t_gear_1\nslot=body\nmodify=max_mana,60\nfatigue=20\ngrants=t_mode_3\n";

static void measured_hit_rates_match_the_formula(void **state) {
    enum { SWINGS = 4000, TOLERANCE = 130 }; // four standard deviations at even odds
    static const struct {
        int hit, defense, percent;
    } CASES[] = {{100, 0, 100},  {0, 0, 0},    {0, 50, 0}, {80, 80, 50},
                 {100, 200, 34}, {65, 10, 87}, {5, 200, 3}};
    const Content *content = *state;
    PowerRef poke = fixture_find(content, KIND_POWER, "t_poke");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Rng rng = rng_stream((uint64_t)i, "odds");
        Blueprint room = skirmish_room(content, 4, 3);
        skirmish_add_monster(content, &room, fixture_find(content, KIND_MONSTER, "post"), 1, &rng);
        Game *game = skirmish_start(content, &room, (uint64_t)i);
        StatBlock *post = &game->world.level.creatures.items[1];
        stat_block_gift(post, STAT_DEFENSE, CASES[i].defense);
        stats_refresh(&game->world, post);
        skirmish_teach(game, poke);
        skirmish_set_stat(game, STAT_HIT, CASES[i].hit);
        Command use = {COMMAND_USE, post->at, poke, stat_block_id(post)};
        static Plan plan;
        game_plan(game, use, &plan);
        assert_int_equal(plan.victims.items[0].hit_chance, CASES[i].percent);
        for (int swing = 0; swing < SWINGS; swing++)
            game_submit(game, use);
        int hits = stat_block_max(post, POOL_HEALTH) - post->pools[POOL_HEALTH];
        assert_in_range(abs(hits - SWINGS * CASES[i].percent / 100), 0,
                        CASES[i].percent % 100 ? TOLERANCE : 0);
        game_free(game);
    }
}

static void toggle_gear(Game *game, int index) {
    ItemView bag[2];
    game_bag(game, bag, COUNT_OF(bag));
    assert_int_equal(game_submit(game, (Command){COMMAND_USE_ITEM, .item = bag[index].id}), REFUSAL_NONE);
}

static void put_everything_away(Game *game) {
    const StatBlock *hero = world_hero(&game->world);
    while (hero->sustained.count)
        assert_int_equal(game_submit(game, (Command){COMMAND_USE, .power = hero->sustained.items[0].power}),
                         REFUSAL_NONE);
    ItemView bag[2];
    for (int i = 0, count = game_bag(game, bag, COUNT_OF(bag)); i < count; i++)
        if (bag[i].worn)
            toggle_gear(game, i);
}

static void toggling_in_any_order_leaves_base_stats_and_gains_no_mana(void **state) {
    const Content *content = *state;
    PowerRef first_mode = fixture_find(content, KIND_POWER, "t_mode_0");
    for (uint64_t seed = 0; seed < 60; seed++) {
        Rng rng = rng_stream(seed, "toggles");
        Blueprint room = skirmish_room(content, 3, 3);
        Game *game = skirmish_start(content, &room, seed);
        for (int i = 0; i < 3; i++)
            skirmish_teach(game, first_mode + i);
        for (int i = 0; i < 2; i++)
            inventory_add(&game->world.items, content, world_hero(&game->world)->inventory,
                          (RefAmount){fixture_find(content, KIND_ITEM, "t_gear_0") + i, 1});
        skirmish_set_stat(game, STAT_MAX_MANA, 380);
        StatBlock base = *world_hero(&game->world);
        for (int step = 0; step < 30; step++) {
            int choice = rng_below(&rng, 12);
            if (choice < 8)
                game_submit(game, (Command){COMMAND_USE, .power = first_mode + choice % 4});
            else if (choice < 10)
                toggle_gear(game, choice % 2);
            else
                game = skirmish_reload(game);
            const StatBlock *hero = world_hero(&game->world);
            int held = hero->pools[POOL_MANA] + stat_block_reserved(hero, POOL_MANA);
            assert_in_range(held, 0, base.pools[POOL_MANA]);
            base.pools[POOL_MANA] = held;
        }
        put_everything_away(game);
        assert_memory_equal(world_hero(&game->world)->stats, base.stats, sizeof base.stats);
        game_free(game);
    }
}

static void a_new_power_takes_the_slot_of_a_lost_one(void **state) {
    Blueprint room = skirmish_room(*state, 3, 3);
    Game *game = skirmish_start(*state, &room, 1);
    for (PowerRef power = 1; !game_bar_slot(game, BAR_SLOTS - 1).power; power++) {
        if (content_power(*state, power)->requirement.ref)
            skirmish_teach(game, power);
        game_submit(game, (Command){COMMAND_WAIT});
    }
    PowerRef poke = fixture_find(*state, KIND_POWER, "t_poke");
    progress_revoke(&game->world, world_hero(&game->world), game_bar_slot(game, 4).power);
    skirmish_teach(game, poke);
    game_submit(game, (Command){COMMAND_WAIT});
    assert_int_equal(game_bar_slot(game, 4).power, poke);
    game_free(game);
}

enum { MELEE_POWERS = 6, MELEE_MONSTERS = 6, MELEE_COMMANDS = 40 };

static Game *start_melee(const Content *content, MonsterRef star, Rng *rng) {
    Blueprint room = skirmish_room(content, SKIRMISH_WIDTH, SKIRMISH_HEIGHT);
    skirmish_clutter(content, &room, rng);
    for (int i = 0; i < MELEE_MONSTERS; i++)
        skirmish_add_monster(
            content, &room, i < 2 ? star : rng_between(rng, 1, content_count(content, KIND_MONSTER)), 5, rng);
    Game *game = skirmish_start(content, &room, rng_next(rng));
    for (int i = 0; i < MELEE_POWERS; i++)
        skirmish_teach(game, rng_between(rng, 1, content_count(content, KIND_POWER)));
    skirmish_set_stat(game, STAT_MAX_HP, 3000);
    skirmish_set_stat(game, STAT_P, 25);
    skirmish_set_stat(game, STAT_M, 25);
    return game;
}

static Command random_command(const Game *game, Rng *rng) {
    PowerRef powers[MELEE_POWERS + 1];
    int count = game_usable_powers(game, powers, COUNT_OF(powers));
    if (game_prompt(game).kind)
        return (Command){game_prompt(game).kind == PROMPT_CONJURE && rng_percent(rng, 80) ? COMMAND_CONTINUE
                                                                                          : COMMAND_CANCEL};
    if (rng_percent(rng, 25))
        return (Command){COMMAND_MOVE, DIRECTIONS[rng_below(rng, DIRECTION_COUNT)]};
    return rng_percent(rng, 15) ? (Command){COMMAND_WAIT}
                                : skirmish_random_use(game, powers[rng_below(rng, count)], rng);
}

// One twin is saved and loaded as it goes, mid-conjure and mid-flight too.
static void any_melee_ends_each_turn_keeps_time_and_survives_reloads(void **state) {
    const Content *content = *state;
    for (MonsterRef star = 1; star <= content_count(content, KIND_MONSTER); star++) {
        Rng rng = rng_stream(0, content_monster(content, star)->head.id);
        Game *twin = start_melee(content, star, &(Rng){rng.state});
        Game *game = start_melee(content, star, &rng);
        Tick acted_at = -1;
        for (int step = 0; step < MELEE_COMMANDS && game_run(game).state == RUN_PLAYING; step++) {
            Command command = random_command(game, &rng);
            int turn = game_run(game).turn;
            assert_int_equal(game_submit(game, command), game_submit(twin, command));
            if (game_run(game).turn > turn && !game_prompt(game).kind &&
                game_run(game).state == RUN_PLAYING) {
                const StatBlock *hero = world_hero(&game->world);
                bool was_free = hero->extra_actions && hero->extra_actions_at == game->world.clock;
                assert_true(game->world.clock > acted_at || (was_free && game->world.clock == acted_at));
                acted_at = game->world.clock;
            }
            invariants_check(game);
            twin = step % 4 || game_run(twin).state != RUN_PLAYING ? twin : skirmish_reload(twin);
        }
        if (game_hash(game) != game_hash(twin))
            fail_msg("reloading changed the fight with %s", content_monster(content, star)->head.id);
        game_free(game);
        game_free(twin);
    }
}

static int load_content(void **state) {
    *state = fixture_content(RECORDS);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(measured_hit_rates_match_the_formula),
        cmocka_unit_test(toggling_in_any_order_leaves_base_stats_and_gains_no_mana),
        cmocka_unit_test(a_new_power_takes_the_slot_of_a_lost_one),
        cmocka_unit_test(any_melee_ends_each_turn_keeps_time_and_survives_reloads)};
    return cmocka_run_group_tests(tests, load_content, fixture_teardown);
}
