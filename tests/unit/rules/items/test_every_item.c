// Wears or uses every item and affix in the data, and checks that it does what its keys say.
#include "content/defs/effect_type.h"
#include "rules/combat/stats.h"
#include "rules/moments.h"
#include "rules/symbols.h"
#include "rules/timeline.h"
#include "support/english.h"
#include "support/trial.h"

#include <string.h>

enum { MOST_ROUNDS = 20 };

// The control is given the same numbers and powers outright.
static void check_stats_and_grants(const Content *content, ItemStack item) {
    Trial worn = trial_start(content);
    Trial control = trial_start(content);
    Trial bare = trial_start(content);
    ItemId id = trial_wear(&worn, item);
    ItemParts parts;
    item_parts(content, item, &parts);
    Subjects unequipped = symbols_about(&bare.game->world, trial_hero(&bare), NULL);
    EACH (const ItemPart, part, parts) {
        EACH (const Modifier, modifier, part->traits->modifiers)
            stat_block_gift(trial_hero(&control), modifier->stat,
                            symbols_number(modifier->amount, modifier->varying, &unequipped));
        EACH (const PowerRef, power, part->grants) {
            skirmish_teach(control.game, *power);
            assert_true(game_power(worn.game, *power).known);
        }
    }
    stats_refresh(&control.game->world, trial_hero(&control));
    EACH (const ActiveStatus, active, trial_hero(&worn)->statuses)
        trial_hero(&control)->statuses.items[trial_hero(&control)->statuses.count++] = *active;
    stats_refresh(&control.game->world, trial_hero(&control));
    if (memcmp(trial_hero(&worn)->stats, trial_hero(&control)->stats, sizeof trial_hero(&worn)->stats) != 0)
        fail_msg("%s does not give its stats", english_item(content, item));
    assert_int_equal(game_submit(worn.game, (Command){COMMAND_USE_ITEM, .item = id}), REFUSAL_NONE);
    trial_hero(&worn)->statuses.count = 0;
    stats_refresh(&worn.game->world, trial_hero(&worn));
    assert_memory_equal(trial_hero(&worn)->stats, trial_hero(&bare)->stats, sizeof trial_hero(&bare)->stats);
    trial_free(&worn);
    trial_free(&control);
    trial_free(&bare);
}

// For the hooks that need a real blow or status in hand.
static void trade_blows(Trial *trial, Hook hook) {
    bool on_sigil = hook == HOOK_SIGIL;
    const char *usual = hook == HOOK_BEFORE_STATUS ? "trial_blessing" : "trial_clash";
    PowerRef clash = fixture_find(game_content(trial->game), KIND_POWER, on_sigil ? "trial_rite" : usual);
    if (on_sigil)
        trial_lay_sigil(trial);
    skirmish_teach(trial->game, clash);
    assert_int_equal(game_submit(trial->game, (Command){COMMAND_USE, trial_foe(trial)->at, clash}),
                     REFUSAL_NONE);
}

static void set_off_hook(Trial *trial, const TrialSubject *subject) {
    World *world = &trial->game->world;
    if (subject->hook == HOOK_BEFORE_DAMAGE || subject->hook == HOOK_BEFORE_HURT ||
        subject->hook == HOOK_BEFORE_STATUS || subject->hook == HOOK_SIGIL ||
        effects_find(subject->effects, EFFECT_RESOUND)) {
        trade_blows(trial, subject->hook);
        return;
    }
    timeline_spend(world, trial_hero(trial), 2 * ROUND_TICKS); // as it would be in the middle of an action
    jobs_push_hook(&world->jobs, trial_hero(trial), subject->hook, trial_foe(trial)->self, 20, 0);
    moments_settle(world);
}

static bool is_on_its_way(const World *world) {
    EACH (const Hazard, hazard, world->level.hazards)
        if (hazard->self.generation && hazard->form != HAZARD_LINGERING)
            return true;
    return false;
}

static void cast_at_foe(Trial *trial, const TrialSubject *subject) {
    const PowerDef *power = content_power(game_content(trial->game), subject->power);
    Command use = {COMMAND_USE, trial_foe(trial)->at, subject->power};
    if (power->needs_room)
        use.at.y++;
    else if (power->target == TARGET_ENTITY && !(power->target_type & WHO_HOSTILE))
        use.at = trial_hero(trial)->at;
    Refusal refusal = game_submit(trial->game, use);
    if (refusal)
        fail_msg("%s: %s", power->head.id, english(msg_refusal(refusal)));
    while (game_prompt(trial->game).kind == PROMPT_CONJURE && !trial_hero(trial)->conjure.repeats)
        game_submit(trial->game, (Command){COMMAND_CONTINUE});
    for (int round = 0; round < MOST_ROUNDS && is_on_its_way(&trial->game->world); round++)
        game_submit(trial->game, (Command){COMMAND_WAIT});
}

static int check_hooks(const Content *content, ItemStack item, const Traits *traits) {
    int faults = 0;
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        faults += trial_each_effect(
            content, &(TrialSubject){item, traits_hook(traits, hook), set_off_hook, .hook = hook});
    return faults;
}

static int check_power(const Content *content, ItemStack item, PowerRef power) {
    return trial_each_effect(
        content, &(TrialSubject){item, content_power(content, power)->effects, cast_at_foe, power});
}

static void all_gear_does_what_it_says(void **state) {
    const Content *content = *state;
    int faults = 0;
    for (ItemRef ref = 1; ref <= content_count(content, KIND_ITEM); ref++) {
        const ItemDef *def = content_item(content, ref);
        if (!def->slot)
            continue;
        check_stats_and_grants(content, (ItemStack){ref, 1});
        check_stats_and_grants(content, (ItemStack){ref, 1, .make.upgrade = 2});
        faults += check_hooks(content, (ItemStack){ref, 1}, &def->traits);
        faults += check_power(content, (ItemStack){ref, 1}, def->attack);
    }
    assert_int_equal(faults, 0);
}

// The first item that it fits, preferring one with no hooks of its own.
static ItemRef bearer_of(const Content *content, const AffixDef *affix) {
    ItemRef bearer = 0;
    for (ItemRef ref = content_count(content, KIND_ITEM); ref >= 1; ref--) {
        const ItemDef *item = content_item(content, ref);
        int hooks = 0;
        for (Hook hook = 0; hook < HOOK_COUNT; hook++)
            hooks += traits_hook(&item->traits, hook).count;
        if (item_takes_affix(content, item, affix) && (!bearer || !hooks))
            bearer = ref;
    }
    return bearer;
}

static void every_affix_fits_something_and_does_what_it_says(void **state) {
    const Content *content = *state;
    int faults = 0;
    for (AffixRef ref = 1; ref <= content_count(content, KIND_AFFIX); ref++) {
        const AffixDef *affix = content_affix(content, ref);
        ItemStack item = {bearer_of(content, affix), 1};
        if (!item.def)
            fail_msg("%s fits no item", affix->head.id);
        item.make.affixes[affix->place] = ref;
        check_stats_and_grants(content, item);
        faults += check_hooks(content, item, &affix->traits);
    }
    assert_int_equal(faults, 0);
}

static void check_spending(const Content *content, ItemRef ref, PowerRef power) {
    Trial trial = trial_start(content);
    trial_wear(&trial, (ItemStack){ref, item_stacks(content_item(content, ref)) ? 2 : 1});
    int uses = game_power(trial.game, power).count;
    cast_at_foe(&trial, &(TrialSubject){.power = power});
    if (game_power(trial.game, power).count != uses - 1)
        fail_msg("%s is not used up", content_item(content, ref)->head.id);
    trial_free(&trial);
}

static void every_consumable_and_wand_is_spent_and_does_what_it_says(void **state) {
    const Content *content = *state;
    int faults = 0;
    for (ItemRef ref = 1; ref <= content_count(content, KIND_ITEM); ref++) {
        const ItemDef *def = content_item(content, ref);
        const PowerRef powers[] = {def->use_power, *def->disguises ? 0 : def->throw_power};
        for (int i = 0; i < COUNT_OF(powers); i++) {
            if (!powers[i])
                continue;
            check_spending(content, ref, powers[i]);
            faults += check_power(content, (ItemStack){ref, 1}, powers[i]);
        }
    }
    assert_int_equal(faults, 0);
}

static void every_tome_teaches(void **state) {
    const Content *content = *state;
    for (ItemRef ref = 1; ref <= content_count(content, KIND_ITEM); ref++) {
        const ItemDef *def = content_item(content, ref);
        if (!def->teaches && !def->offers)
            continue;
        Trial trial = trial_start(content);
        ItemId id = trial_wear(&trial, (ItemStack){ref, 1});
        assert_int_equal(game_submit(trial.game, (Command){COMMAND_USE_ITEM, .item = id}), REFUSAL_NONE);
        if (game_prompt(trial.game).kind == PROMPT_TOME)
            assert_int_equal(game_submit(trial.game, (Command){COMMAND_CHOOSE}), REFUSAL_NONE);
        assert_int_equal(trial_hero(&trial)->learned.count, 1);
        assert_true(def->offers || game_power(trial.game, def->teaches).known);
        assert_null(inventory_find(&trial.game->world.items, trial_hero(&trial)->inventory, id));
        trial_free(&trial);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_gear_does_what_it_says),
        cmocka_unit_test(every_affix_fits_something_and_does_what_it_says),
        cmocka_unit_test(every_consumable_and_wand_is_spent_and_does_what_it_says),
        cmocka_unit_test(every_tome_teaches),
    };
    return cmocka_run_group_tests(tests, trial_setup, fixture_teardown);
}
