// Declared in game.h: the queries about the run and the hero.
#include "base/text.h"
#include "game/game_state.h"
#include "rules/ai/awareness.h"
#include "rules/builds/boons.h"
#include "rules/combat/pools.h"
#include "rules/combat/progress.h"
#include "rules/combat/revisions.h"
#include "rules/combat/stats.h"
#include "rules/items/tomes.h"
#include "rules/powers/planner.h"
#include "rules/powers/steering.h"
#include "rules/pulse.h"
#include "rules/rounds.h"
#include "rules/story/dialogue.h"
#include "rules/story/wagers.h"

#include <string.h>

static const DefHead *killer_of(const World *world) {
    const RunRecord *record = &world->record;
    if (record->killer)
        return content_head(world->content, KIND_MONSTER, record->killer);
    if (record->killing_status)
        return content_head(world->content, KIND_STATUS, record->killing_status);
    if (record->killing_terrain)
        return content_head(world->content, KIND_TERRAIN, record->killing_terrain);
    return record->killing_power ? content_head(world->content, KIND_POWER, record->killing_power) : NULL;
}

RunView game_run(const Game *game) {
    const World *world = &game->world;
    const RunRecord *record = &world->record;
    const DefHead *killer = record->state == RUN_LOST ? killer_of(world) : NULL;
    RunTerms terms = record->terms;
    terms.kit = world_hero(world)->kit;
    if (!terms.name[0])
        text_copy_whole(terms.name, sizeof terms.name, world_def(world, world_hero(world))->hero_name);
    return (RunView){record->state,
                     world->seed,
                     world_hero(world)->hero_class,
                     world_floor(world)->depth,
                     record->deepest,
                     record->turn,
                     record->kills,
                     killer ? killer->name : "",
                     killer ? killer->id : "",
                     record->killer ? record->killing_power : 0,
                     terms,
                     record->deaths,
                     record->bosses_slain};
}

static void list_conditions(const World *world, const StatBlock *block, HeroView *hero) {
    _Static_assert(MAX_STATUSES + MAX_SUSTAINED <= HERO_STATUSES, "every condition has a place");
    EACH (const Sustained, running, block->sustained)
        hero->conditions.items[hero->conditions.count++] = (ConditionView){.sustained = running->power};
    EACH (const ActiveStatus, active, block->statuses)
        hero->conditions.items[hero->conditions.count++] = (ConditionView){
            active->status, .rounds = active->ends_at == NEVER ? 0 : active_rounds(active, world->clock),
            .stacks = content_status(world->content, active->status)->max_stacks > 1
                          ? active_stacks(world->content, active)
                          : 0};
}

void game_hero(const Game *game, HeroView *hero) {
    const World *world = &game->world;
    const StatBlock *block = world_hero(world);
    *hero = (HeroView){
        .at = block->at,
        .wounds = block->wounds,
        .xp = world->avatar.xp,
        .level_xp = progress_xp_for(world, block->stats[STAT_LEVEL]),
        .next_level_xp = progress_xp_for(world, block->stats[STAT_LEVEL] + 1),
        .gold = world->avatar.gold,
        .discipline_points = world->avatar.discipline_points,
        .power_points = world->avatar.power_points,
        .specialisation = block->specialisation,
        .boons = boons_owed(world),
        .may_specialise = progress_may_specialise(world),
        .next_power_level = progress_next_power_level(world),
        .sigil_charges = level_charges(&world->level, world->content, block->at),
        .keeps_wounds = revisions_keep_wounds(world, world_hero(world)),
        .revision = world->record.terms.revision,
        .wager = wagers_in_force(world),
        .stake_rounds = wagers_stake_rounds(world),
        .hunter_rounds = rounds_until_hunter(world),
        .pulse_at = pulse_due_at(world),
        .hunted = awareness_hunted(world),
        .sealed = world->level.seals.count > 0,
        .attack = known_powers_plain_attack(world, block),
        .hooks = block->hooks,
    };
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        hero->pools[pool] =
            (PoolView){block->pools[pool], stat_block_max(block, pool), stat_block_reserved(block, pool),
                       pools_rest_fills(world, block, pool)};
    memcpy(hero->stats, block->stats, sizeof hero->stats);
    list_conditions(world, block, hero);
}

PromptView game_prompt(const Game *game) {
    static const Message changes[ALARM_COUNT] = {[ALARM_HURT] = MSG_INIT("You are hurt."),
                                                 [ALARM_NEW_FOE] = MSG_INIT("A new foe appears."),
                                                 [ALARM_TARGET_GONE] = MSG_INIT("Your target is gone."),
                                                 [ALARM_DANGER] =
                                                     MSG_INIT("An attack is about to land on you."),
                                                 [ALARM_BACKFIRE] = MSG_INIT("It would now catch you too."),
                                                 [ALARM_CHANNEL] = MSG_INIT("Ready to repeat.")};
    const World *world = &game->world;
    const Prompt *prompt = &world->avatar.prompt;
    const StatBlock *speaker = level_living(&world->level, prompt->speaker);
    PromptView view = {prompt->kind, speaker ? speaker->monster : 0, world_hero(world)->conjure.power,
                       changes[prompt->alarm]};
    view.steers = steering_is_possible(world, world_hero(world));
    const Aim *aim = &world_hero(world)->conjure.aim;
    const ActorView *followed = view.steers ? scene_actor(&world->shown, aim->target.generation) : NULL;
    view.aim = followed ? followed->at : aim->cell;
    view.tome = tomes_open(world) ? tomes_open(world)->def : 0;
    view.offers.count = tomes_offers(world, view.offers.items);
    if (prompt->kind == PROMPT_DIALOGUE)
        dialogue_describe(world, &view);
    return view;
}

PowerView game_power(const Game *game, PowerRef power) {
    const World *world = &game->world;
    const StatBlock *hero = world_hero(world);
    const Item *consumable = known_powers_consumable(world, hero, power);
    const PowerDef *def = power_now(world, hero, power);
    PowerView view = {
        .power = power,
        .refusal = planner_readiness(world, hero, power, def),
        .to_learn = progress_can_learn(world, power),
        .in_tree = progress_in_tree(world, power),
        .cooldown = stat_block_cooldown_rounds(hero, power, world->clock),
        .sustained = stat_block_find_sustained(hero, power) >= 0,
        .empowered = power_is_empowered(world, hero, power, hero->at),
    };
    int most = def->charges;
    Charges charges = stat_block_charges(hero, power, most, world->clock);
    view.charges = most > 1 ? charges.left : -1;
    view.next_charge = rounds_until(charges.next_in, 0);
    view.known = view.refusal != REFUSAL_UNKNOWN_POWER && view.refusal != REFUSAL_NONE_LEFT;
    view.count =
        consumable ? known_powers_uses_left(world, hero, power) : -(view.refusal != REFUSAL_NONE_LEFT);
    view.range = def->range;
    return view;
}

BarSlot game_bar_slot(const Game *game, int slot) {
    return slot >= 0 && slot < BAR_SLOTS ? game->world.avatar.bar[slot] : (BarSlot){0};
}

int game_usable_powers(const Game *game, PowerRef *powers, int capacity) {
    PowerList usable;
    known_powers_usable(&game->world, world_hero(&game->world), &usable);
    int count = int_min(usable.count, capacity);
    for (int i = 0; i < count; i++)
        powers[i] = usable.items[i];
    return count;
}

int game_flags(const Game *game, FlagKey *keys, int capacity) {
    int count = int_min(game->world.flags.count, capacity);
    for (int i = 0; i < count; i++)
        keys[i] = game->world.flags.items[i];
    return count;
}
