#include "rules/combat/progress.h"

#include "rules/ai/companions.h"
#include "rules/combat/pools.h"
#include "rules/combat/stats.h"
#include "rules/limits.h"
#include "rules/narration.h"
#include "rules/powers/action_bar.h"
#include "rules/powers/sustain.h"
#include "rules/report.h"

#include <string.h>

enum { MOST_XP = 1000000000 };

int progress_xp_for(const World *world, int level) {
    const RulesDef *rules = world_rules(world);
    return level >= 2 && level - 2 < rules->level_xp.count ? rules->level_xp.items[level - 2] : 0;
}

int progress_next_power_level(const World *world) {
    int next = 0;
    EACH (const int, level, world_rules(world)->power_levels)
        if (*level > world_hero(world)->stats[STAT_LEVEL] && (!next || *level < next))
            next = *level;
    return progress_xp_for(world, next) ? next : 0;
}

// Whatever a pool's maximum has gained since the last refresh, the pool gains too, unless it has a `start`.
static void grow(World *world, StatBlock *block) {
    int before[STAT_COUNT];
    memcpy(before, block->stats, sizeof before);
    unsigned had = block->pool_bits;
    stats_refresh(world, block);
    world->level.sight_stale |= before[STAT_SIGHT] != block->stats[STAT_SIGHT];
    for (Pool pool = 0; pool < content_pool_count(world->content); pool++) {
        if (!(had & pool_bit(pool)))
            block->pools[pool] = pools_start(world, block, pool);
        else if (!formula_given(&content_pool(world->content, pool)->start))
            block->pools[pool] += int_max(0, stat_block_max(block, pool) - before[stat_pool_max(pool)]);
    }
    sustain_settle(world, block);
}

void progress_raise_companions(World *world) {
    Party party = companions_of(world);
    EACH (StatBlock *, member, party)
        for (int level = (*member)->stats[STAT_LEVEL]; level < world_hero(world)->stats[STAT_LEVEL];
             level++) {
            stat_block_gift(*member, STAT_LEVEL, 1);
            grow(world, *member);
        }
}

void progress_gain_xp(World *world, int xp) {
    StatBlock *hero = world_hero(world);
    Avatar *avatar = &world->avatar;
    avatar->xp = int_clamp(avatar->xp + xp, 0, MOST_XP);
    for (int level = hero->stats[STAT_LEVEL] + 1;
         !hero->dead && progress_xp_for(world, level) && avatar->xp >= progress_xp_for(world, level);
         level++) {
        stat_block_gift(hero, STAT_LEVEL, 1);
        grow(world, world_hero(world));
        avatar->discipline_points++;
        EACH (const int, rewarded, world_rules(world)->power_levels)
            avatar->power_points += *rewarded == level;
        NARRATE(world, INK_GOLD, MSG("You reach level {level}!", msg_int(level)));
        report_event(world,
                     &(Event){EVENT_LEVEL, .actor = stat_block_id(hero), .at = hero->at, .amount = level});
        report_rules_cue(world, CUE_LEVEL_UP, hero->at);
    }
}

bool progress_has_for_good(const World *world, const StatBlock *block, PowerRef power) {
    bool is_innate =
        REFS_INCLUDE(world_def(world, block)->powers, power) ||
        REFS_INCLUDE(content_specialisation(world->content, block->specialisation)->powers, power);
    return REFS_INCLUDE(block->learned, power) || (is_innate && !REFS_INCLUDE(block->given_up, power));
}

static void unlearn(StatBlock *block, PowerRef power) {
    int index = REFS_INDEX(block->learned, power);
    if (index >= 0)
        REMOVE_AT(block->learned, index);
}

// Gives back the point that a power took, if it took one.
static bool refund(World *world, PowerRef power) {
    Avatar *avatar = &world->avatar;
    int index = REFS_INDEX(avatar->bought, power);
    if (index < 0)
        return false;
    REMOVE_AT(avatar->bought, index);
    avatar->power_points++;
    return true;
}

static void announce(World *world, const StatBlock *block, PowerRef power) {
    NARRATE_DEED(world, block, MSG_PATTERN("You learn {power}."),
                 MSG_PATTERN("{who:capital} learns {power}."),
                 msg_name(INK_GOOD, &content_power(world->content, power)->head));
}

// A granted power is recorded even if the creature has it already, so that it outlasts a respec.
void progress_grant(World *world, StatBlock *block, PowerRef power) {
    if (stat_block_is_hero(block) && refund(world, power))
        NARRATE(world, 0,
                MSG("You get back the point spent on {power}.",
                    msg_name(INK_GOOD, &content_power(world->content, power)->head)));
    if (REFS_INCLUDE(block->learned, power))
        return;
    PowerList known;
    known_powers_list(world, block, &known);
    if (known.count == MAX_KNOWN_POWERS && !REFS_INCLUDE(known, power)) {
        limits_report(world, MSG("Nobody can know any more powers than this."));
        return;
    }
    if (!progress_has_for_good(world, block, power))
        announce(world, block, power);
    VEC_PUSH(block->learned, power);
    sustain_settle(world, block);
}

void progress_revoke(World *world, StatBlock *block, PowerRef power) {
    bool bought = stat_block_is_hero(block) && REFS_INCLUDE(world->avatar.bought, power);
    if (bought || !REFS_INCLUDE(block->learned, power))
        return;
    unlearn(block, power);
    if (!progress_has_for_good(world, block, power))
        NARRATE_DEED(world, block, MSG_PATTERN("You lose {power}."),
                     MSG_PATTERN("{who:capital} loses {power}."),
                     msg_name(INK_BAD, &content_power(world->content, power)->head));
    sustain_settle(world, block);
}

int progress_pressed_powers(const World *world, PowerList *powers) {
    const StatBlock *hero = world_hero(world);
    known_powers_list(world, hero, powers);
    for (int i = powers->count - 1; i >= 0; i--)
        if (content_power(world->content, powers->items[i])->use == USE_PASSIVE ||
            !progress_has_for_good(world, hero, powers->items[i]))
            REMOVE_AT(*powers, i);
    return powers->count;
}

bool progress_lacks_room_for(const World *world, PowerRef power) {
    PowerList pressed;
    return content_power(world->content, power)->use != USE_PASSIVE &&
           progress_pressed_powers(world, &pressed) >= world_rules(world)->most_powers;
}

Refusal progress_make_room(World *world, PowerRef wanted, PowerRef given_up) {
    if (!progress_lacks_room_for(world, wanted))
        return REFUSAL_NONE;
    PowerList pressed;
    progress_pressed_powers(world, &pressed);
    if (!REFS_INCLUDE(pressed, given_up))
        return REFUSAL_POWERS_FULL;
    StatBlock *hero = world_hero(world);
    int bought = REFS_INDEX(world->avatar.bought, given_up);
    if (bought >= 0)
        REMOVE_AT(world->avatar.bought, bought);
    unlearn(hero, given_up);
    if (progress_has_for_good(world, hero, given_up))
        VEC_PUSH(hero->given_up, given_up);
    action_bar_withdraw(world, given_up);
    NARRATE(world, 0,
            MSG("You give up {power}.", msg_name(INK_QUIET, &content_power(world->content, given_up)->head)));
    sustain_settle(world, hero);
    return REFUSAL_NONE;
}

bool progress_in_tree(const World *world, PowerRef power) {
    return content_in_tree(world->content, world_hero(world)->hero_class, power);
}

Refusal progress_can_learn(const World *world, PowerRef power) {
    const PowerDef *def = content_power(world->content, power);
    const StatBlock *hero = world_hero(world);
    if (progress_has_for_good(world, hero, power))
        return REFUSAL_ALREADY_KNOWN;
    if (!progress_in_tree(world, power))
        return REFUSAL_REQUIREMENT;
    if (def->specialisation && def->specialisation != hero->specialisation)
        return REFUSAL_SPECIALISATION;
    if (hero->stats[stat_discipline(def->requirement.ref)] < def->requirement.amount)
        return REFUSAL_REQUIREMENT;
    return world->avatar.power_points > 0 ? REFUSAL_NONE : REFUSAL_NO_POINTS;
}

Refusal progress_learn(World *world, PowerRef power) {
    Refusal refusal = progress_can_learn(world, power);
    if (refusal)
        return refusal;
    world->avatar.power_points--;
    progress_grant(world, world_hero(world), power);
    VEC_PUSH(world->avatar.bought, power);
    return REFUSAL_NONE;
}

Refusal progress_raise(World *world, DisciplineRef discipline) {
    if (!REFS_INCLUDE(content_class(world->content, world_hero(world)->hero_class)->disciplines, discipline))
        return REFUSAL_INVALID;
    if (world->avatar.discipline_points < 1)
        return REFUSAL_NO_POINTS;
    world->avatar.discipline_points--;
    VEC_PUSH(world->avatar.raised, discipline);
    stat_block_gift(world_hero(world), stat_discipline(discipline), 1);
    grow(world, world_hero(world));
    return REFUSAL_NONE;
}

bool progress_may_specialise(const World *world) {
    const StatBlock *hero = world_hero(world);
    return !hero->specialisation && world->record.bosses_slain >= world_rules(world)->specialise_after &&
           content_next_specialisation(world->content, hero->hero_class, 0);
}

Refusal progress_specialise(World *world, SpecialisationRef ref) {
    StatBlock *hero = world_hero(world);
    if (ref < 1 || ref > content_count(world->content, KIND_SPECIALISATION))
        return REFUSAL_INVALID;
    const SpecialisationDef *def = content_specialisation(world->content, ref);
    if (def->hero_class != hero->hero_class || !progress_may_specialise(world))
        return REFUSAL_REQUIREMENT;
    NARRATE(world, 0, MSG("You take the path of the {path}.", msg_name(INK_GOLD, &def->head)));
    EACH (const PowerRef, power, def->powers) {
        if (!progress_has_for_good(world, hero, *power))
            announce(world, hero, *power);
        else if (refund(world, *power))
            unlearn(hero, *power);
    }
    hero->specialisation = ref;
    grow(world, world_hero(world));
    report_rules_cue(world, CUE_LEVEL_UP, hero->at);
    return REFUSAL_NONE;
}

void progress_respec(World *world) {
    Avatar *avatar = &world->avatar;
    StatBlock *hero = world_hero(world);
    if (!world_can_respec(world))
        return;
    PowerList before;
    known_powers_usable(world, hero, &before);
    EACH (const DisciplineRef, discipline, avatar->raised)
        stat_block_gift(hero, stat_discipline(*discipline), -1);
    EACH (const PowerRef, power, avatar->bought)
        unlearn(hero, *power);
    avatar->discipline_points += avatar->raised.count;
    avatar->power_points += avatar->bought.count;
    avatar->raised.count = avatar->bought.count = 0;
    avatar->respec_season = world->record.bosses_slain;
    hero->specialisation = 0;
    sustain_settle_party(world);

    PowerList after;
    known_powers_usable(world, hero, &after);
    EACH (const PowerRef, power, before)
        if (!REFS_INCLUDE(after, *power))
            action_bar_withdraw(world, *power);
    NARRATE(world, INK_GOLD, MSG("Your training falls away. Every point is yours to spend again."));
    report_rules_cue(world, CUE_LEVEL_UP, hero->at);
}
