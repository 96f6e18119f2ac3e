// Builds, tomes and the character sheet as seeded properties, and what every learnable power must have.
#include "base/platform/files.h"
#include "rules/combat/progress.h"
#include "rules/combat/stats.h"
#include "support/skirmish.h"

#include <stdio.h>

enum { SEEDS = 12, TOP_XP = 1000000 };

static int load(void **state) {
    *state =
        fixture_content("[rules]\npower_levels=2,4,7,11\nmost_powers=256\n[item]\nid=t_tome\noffers=3\n");
    return 0;
}

static Game *start_veteran(const Content *content, ClassRef class, uint64_t seed, int xp) {
    Blueprint room = skirmish_room(content, SKIRMISH_WIDTH, SKIRMISH_HEIGHT);
    Game *game = game_create(content, &(RunSetup){seed, class}, 0, &room);
    blueprint_free(&room);
    game->world.record.bosses_slain = 1;
    progress_gain_xp(&game->world, xp);
    game_end_command(game);
    return game;
}

static PromptView open_tome(Game *game) {
    World *world = &game->world;
    ItemRef tome = fixture_find(world->content, KIND_ITEM, "t_tome");
    InventoryHandle bag = world_hero(world)->inventory;
    if (!inventory_count(&world->items, bag, tome))
        inventory_add(&world->items, world->content, bag, (RefAmount){tome, 1});
    for (int i = 0; i < inventory_size(&world->items, bag); i++) {
        const Item *item = inventory_at(&world->items, bag, i);
        if (item->def == tome)
            assert_int_equal(game_submit(game, (Command){COMMAND_USE_ITEM, .item = item->self.generation}),
                             REFUSAL_NONE);
    }
    return game_prompt(game);
}

static PowerRef read_tome(Game *game, Rng *rng) {
    PromptView prompt = open_tome(game);
    int index = rng_below(rng, prompt.offers.count);
    assert_int_equal(game_submit(game, (Command){COMMAND_CHOOSE, .index = index}), REFUSAL_NONE);
    return prompt.offers.items[index];
}

// Most of these are refused, which must leave no trace either.
static void build_at_random(Game *game, Rng *rng) {
    const Content *content = game_content(game);
    game_submit(game, (Command){COMMAND_RAISE, .index = rng_between(rng, 0, MAX_DISCIPLINES)});
    game_submit(game,
                (Command){COMMAND_SPECIALISE,
                          .index = rng_between(rng, 0, content_count(content, KIND_SPECIALISATION) + 1)});
    for (int i = 0; i < 40; i++) {
        PowerRef power = rng_between(rng, 1, content_count(content, KIND_POWER));
        game_submit(game, (Command){COMMAND_LEARN, .power = power});
    }
    PowerList powers;
    known_powers_list(&game->world, world_hero(&game->world), &powers);
    PowerRef known = powers.items[rng_below(rng, powers.count)];
    if (content_power(content, known)->use == USE_SUSTAINED)
        game_submit(game, (Command){COMMAND_USE, world_hero(&game->world)->at, known});
}

static void dismiss_all(Game *game) {
    const StatBlock *hero = world_hero(&game->world);
    while (hero->sustained.count)
        assert_int_equal(game_submit(game, (Command){COMMAND_USE, hero->at, hero->sustained.items[0].power}),
                         REFUSAL_NONE);
}

static void assert_same_hero(const Game *a, const Game *b) {
    HeroView one;
    HeroView other;
    game_hero(a, &one);
    game_hero(b, &other);
    assert_memory_equal(one.stats, other.stats, sizeof one.stats);
    assert_int_equal(one.discipline_points, other.discipline_points);
    assert_int_equal(one.power_points, other.power_points);
    assert_true(one.may_specialise && other.may_specialise);
    for (PowerRef power = 1; power <= content_count(game_content(a), KIND_POWER); power++) {
        assert_int_equal(game_power(a, power).known, game_power(b, power).known);
        assert_int_equal(game_power(a, power).to_learn, game_power(b, power).to_learn);
    }
}

static void a_respec_leaves_a_fresh_hero_with_the_same_tomes(void **state) {
    const Content *content = *state;
    int bought = 0;
    for (int seed = 0; seed < SEEDS * content_count(content, KIND_CLASS); seed++) {
        Rng rng = rng_stream((uint64_t)seed, "build");
        int xp = rng_between(&rng, 500, 14000);
        Game *built = start_veteran(content, 1 + seed / SEEDS, (uint64_t)seed, xp);
        Game *fresh = start_veteran(content, 1 + seed / SEEDS, (uint64_t)seed, xp);
        for (int step = 0; step < 20; step++) {
            build_at_random(built, &rng);
            if (rng_percent(&rng, 20))
                skirmish_teach(fresh, read_tome(built, &rng));
            if (rng_percent(&rng, 10))
                built = skirmish_reload(built);
        }
        bought += built->world.avatar.bought.count;
        progress_respec(&built->world);
        for (int slot = 0; slot < BAR_SLOTS; slot++)
            assert_true(!game_bar_slot(built, slot).power ||
                        game_power(built, game_bar_slot(built, slot).power).known);
        EACH (const Sustained, running, world_hero(&built->world)->sustained)
            assert_true(game_power(fresh, running->power).known);
        dismiss_all(built);
        built = skirmish_reload(built);
        assert_same_hero(built, fresh);
        game_free(built);
        game_free(fresh);
    }
    assert_true(bought > 2 * SEEDS);
}

static void assert_fair_offer(const Game *game, const PromptView *prompt) {
    HeroView hero;
    game_hero(game, &hero);
    int own = 0;
    assert_int_equal(prompt->offers.count, 3);
    for (int i = 0; i < prompt->offers.count; i++) {
        const PowerDef *power = content_power(game_content(game), prompt->offers.items[i]);
        PowerView view = game_power(game, prompt->offers.items[i]);
        assert_int_not_equal(view.to_learn, REFUSAL_ALREADY_KNOWN);
        assert_int_not_equal(prompt->offers.items[i], prompt->offers.items[(i + 1) % 3]);
        assert_true(!power->specialisation || power->specialisation == hero.specialisation);
        assert_true(view.in_tree || power->in_tomes);
        assert_true(power->requirement.amount <= hero.stats[STAT_LEVEL] + 1);
        own += view.in_tree;
    }
    assert_in_range(own, 1, 2);
}

static void tomes_offer_new_powers_that_only_the_seed_changes(void **state) {
    const Content *content = *state;
    int changes = 0;
    PowerRef last = 0;
    for (int seed = 0; seed < SEEDS * content_count(content, KIND_CLASS); seed++) {
        Rng rng = rng_stream((uint64_t)seed, "tomes");
        Game *game = start_veteran(content, 1 + seed / SEEDS, (uint64_t)seed, 30);
        for (int tome = 0; tome < 5; tome++) {
            PromptView first = open_tome(game);
            assert_fair_offer(game, &first);
            changes += tome == 0 && first.offers.items[1] != last;
            last = tome == 0 ? first.offers.items[1] : last;
            game_submit(game, (Command){COMMAND_CANCEL});
            game_submit(game, (Command){COMMAND_WAIT});
            rng_next(&game->world.loot);
            game = skirmish_reload(game);
            PromptView second = open_tome(game);
            assert_memory_equal(first.offers.items, second.offers.items, 3 * sizeof(PowerRef));
            game_submit(game, (Command){COMMAND_CANCEL});
            assert_true(game_power(game, read_tome(game, &rng)).known);
            progress_gain_xp(&game->world, 400);
            build_at_random(game, &rng);
        }
        game_free(game);
    }
    assert_true(changes > 2 * SEEDS);
}

// A stat that is clear of its bounds has nothing left over for SHARE_LIMIT to hide.
static void the_character_sheet_accounts_for_every_point(void **state) {
    const Content *content = *state;
    int used[SHARE_COUNT] = {0};
    for (int seed = 0; seed < SEEDS * content_count(content, KIND_CLASS); seed++) {
        Rng rng = rng_stream((uint64_t)seed, "sheet");
        Game *game = start_veteran(content, 1 + seed / SEEDS, (uint64_t)seed, TOP_XP);
        for (int step = 0; step < 20; step++)
            build_at_random(game, &rng);
        StatBlock *hero = world_hero(&game->world);
        hero->statuses.items[0] =
            (ActiveStatus){rng_between(&rng, 1, content_count(content, KIND_STATUS)), TOP_XP};
        hero->statuses.count = 1;
        stats_refresh(&game->world, hero);
        StatView stats[STAT_COUNT];
        for (int i = game_stats(game, stats, STAT_COUNT) - 1; i >= 0; i--) {
            int total = stats[i].total;
            bool at_bound = abs(total) == 100 || total == 0 || stats[i].stat == STAT_SPEED;
            assert_int_equal(total, hero->stats[stats[i].stat]);
            assert_true(at_bound || stats[i].shares[SHARE_LIMIT] == 0);
            for (StatShare share = 0; share < SHARE_COUNT; share++) {
                used[share] += stats[i].shares[share] != 0;
                total -= stats[i].shares[share];
            }
            assert_int_equal(total, 0);
        }
        game_free(game);
    }
    for (StatShare share = 0; share < SHARE_LIMIT; share++)
        assert_true(used[share] > 0);
}

static bool has_scenario(const Content *content, const PowerDef *power) {
    for (ClassRef class = 1; class <= content_count(content, KIND_CLASS); class ++) {
        char path[600];
        snprintf(path, sizeof path, "%s/tests/scenarios/heroes/%s/%s.txt", SOURCE_DIR,
                 content_class(content, class)->head.id, power->head.id);
        if (files_exist(path))
            return true;
    }
    return false;
}

// A passive power is never cast, so it needs no sound.
static int count_faults(const Content *content, PowerRef ref) {
    const PowerDef *power = content_power(content, ref);
    const char *fault = has_scenario(content, power) ? NULL : "no scenario";
    if (!power->sfx && power->use != USE_PASSIVE)
        fault = "no sound";
    if (power->icon == content_power(content, 0)->icon || !power->head.description[0])
        fault = "no icon or no description";
    if (power->empowered && !power->empowered_text[0])
        fault = "no sigil_text";
    for (PowerRef earlier = 1; earlier < ref && !fault; earlier++) {
        const PowerDef *other = content_power(content, earlier);
        if (other->requirement.ref &&
            (other->icon == power->icon || (power->sfx && other->sfx == power->sfx)))
            fault = "the icon or the sound of another";
    }
    if (fault)
        print_error("%s has %s\n", power->head.id, fault);
    return fault != NULL;
}

// More than a larger number or area: new effects, hooks, shape or handler, or a ritual.
static bool changes_in_kind(const PowerDef *power) {
    const PowerDef *changed = power->empowered;
    if (!changed)
        return power->sigil_only;
    bool differs = changed->effects.count != power->effects.count || changed->shape != power->shape ||
                   changed->handler != power->handler ||
                   changed->traits.modifiers.count != power->traits.modifiers.count;
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        differs |= traits_hook(&changed->traits, hook).count != traits_hook(&power->traits, hook).count;
    return differs;
}

static void a_hundred_powers_each_have_a_scenario_an_icon_and_a_sound(void **state) {
    const Content *content = *state;
    int learnable = 0;
    int changing = 0;
    int faults = 0;
    for (PowerRef power = 1; power <= content_count(content, KIND_POWER); power++) {
        if (!content_power(content, power)->requirement.ref)
            continue;
        learnable++;
        changing += changes_in_kind(content_power(content, power));
        faults += count_faults(content, power);
    }
    print_message("%d learnable powers, of which a sigil changes %d in kind\n", learnable, changing);
    assert_int_equal(faults, 0);
    assert_true(learnable >= 100);
    assert_true(3 * changing >= learnable);
}

static bool turns_blows(const PowerDef *power) {
    EACH (const Effect, effect, power->effects)
        if (effect->to != TO_SELF &&
            (effect->kind == EFFECT_PUSH || effect->kind == EFFECT_PULL || effect->kind == EFFECT_SWAP ||
             effect->kind == EFFECT_THROW || effect->kind == EFFECT_TURN || effect->kind == EFFECT_REDIRECT))
            return !power->interrupt;
    return false;
}

static void expect_an_interrupt_and_a_turner(const Content *content, const CreatureDef *hero) {
    int interrupts = 0;
    int turners = 0;
    EACH (const PowerRef, power, hero->powers) {
        interrupts += content_power(content, *power)->interrupt > 1;
        turners += turns_blows(content_power(content, *power));
    }
    assert_in_range(hero->powers.count, 4, 5);
    assert_true(interrupts > 0 && turners > 0);
}

static void each_class_has_two_paths_and_three_kits_that_break_and_turn_blows(void **state) {
    const Content *content = *state;
    assert_true(content_count(content, KIND_CLASS) >= 4);
    for (ClassRef class = 1; class <= content_count(content, KIND_CLASS); class ++) {
        int kits = 0;
        for (KitRef kit = 0; (kit = content_next_kit(content, class, kit)); kits++)
            expect_an_interrupt_and_a_turner(content, content_hero(content, class, kit));
        assert_int_equal(kits, 3);
        SpecialisationRef first = content_next_specialisation(content, class, 0);
        assert_true(first && content_next_specialisation(content, class, first));
    }
}

static int count_respecs(const DialogueNode *node) {
    int count = 0;
    EACH (const DialogueChoice, choice, node->choices)
        EACH (const Effect, action, choice->actions)
            count += action->kind == EFFECT_RESPEC;
    return count;
}

static void somebody_offers_retraining(void **state) {
    int offers = 0;
    for (PlotRef plot = 1; plot <= content_count(*state, KIND_PLOT); plot++)
        EACH (const DialogueNode, node, content_plot(*state, plot)->dialogue)
            offers += count_respecs(node);
    assert_true(offers > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_respec_leaves_a_fresh_hero_with_the_same_tomes),
        cmocka_unit_test(somebody_offers_retraining),
        cmocka_unit_test(tomes_offer_new_powers_that_only_the_seed_changes),
        cmocka_unit_test(the_character_sheet_accounts_for_every_point),
        cmocka_unit_test(a_hundred_powers_each_have_a_scenario_an_icon_and_a_sound),
        cmocka_unit_test(each_class_has_two_paths_and_three_kits_that_break_and_turn_blows),
    };
    return cmocka_run_group_tests(tests, load, fixture_teardown);
}
