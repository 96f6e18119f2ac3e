#include "game/tooltip_creature.h"

#include "game/game_state.h"
#include "game/tooltip_effects.h"
#include "rules/combat.h"
#include "rules/planner.h"
#include "rules/stats.h"

static int attack_odds(const World *world, const StatBlock *attacker, const StatBlock *defender) {
    bool rolls = content_power(world->content, stats_plain_attack(world, attacker))->rolls;
    return rolls ? combat_hit_chance(attacker->stats[STAT_HIT], defender->stats[STAT_DEFENSE]) : 100;
}

static void describe_state(const World *world, const StatBlock *block, Tooltip *tooltip) {
    static const char *const moods[] = {
        [AWARE_HUNTING] = "", [AWARE_WANDERING] = "Has not noticed you", [AWARE_ASLEEP] = "Asleep"};
    if (side_is_foes(block->side))
        tooltip_note(tooltip, INK_QUIET, "%s", moods[block->mind.awareness]);
    if (block->side == SIDE_RIVAL)
        tooltip_note(tooltip, INK_GOLD, "%s", "Fights every foe that has no pennant, and you too");
    Line line = {0};
    if (block->conjure.power) {
        line_add(&line, INK_BAD, "%s", content_power(world->content, block->conjure.power)->head.name);
        line_add(&line, INK_PLAIN, " in ");
        line_add_rounds(&line, block->acts_at - world->clock);
        tooltip_say(tooltip, &line);
    }
    EACH (const ActiveStatus, active, block->statuses) {
        const StatusDef *status = content_status(world->content, active->status);
        line = (Line){0};
        line_add(&line, status->harmful ? INK_BAD : INK_GOOD, "%s", status->head.name);
        line_add(&line, INK_PLAIN, " for ");
        line_add_rounds(&line, active->ends_at - world->clock);
        tooltip_say(tooltip, &line);
    }
}

static void describe_defences(const World *world, const StatBlock *block, Tooltip *tooltip) {
    const Content *content = world->content;
    const CreatureDef *def = world_def(world, block);
    Line line = {0};
    for (DamageTypeRef type = 1; type <= content_count(content, KIND_DAMAGE_TYPE); type++) {
        Modifier resistance = {stat_resist(type), block->stats[stat_resist(type)]};
        if (resistance.amount) {
            line_add_separator(&line, ", ");
            line_add_modifier(&line, content, resistance);
        }
    }
    tooltip_say(tooltip, &line);
    line = (Line){0};
    EACH (const StatusRef, status, def->immune)
        line_add(&line, INK_PLAIN, "%s%s", line.text[0] ? ", " : "Cannot be ",
                 content_status(content, *status)->head.name);
    tooltip_say(tooltip, &line);
    if (content_rank(content, def->rank)->damage_taken != 100)
        tooltip_note(tooltip, INK_PLAIN, "Takes %d%% of all damage",
                     content_rank(content, def->rank)->damage_taken);
}

// What a use that lands takes from the victim at once, as things stand.
static Interval direct_damage(const World *world, const StatBlock *user, PowerRef power,
                              const StatBlock *victim) {
    Caster caster = caster_of(world->content, user);
    Subjects subjects = symbols_about(world, user, victim);
    Interval total = {0};
    if (!(content_power(world->content, power)->affects & WHO_HOSTILE))
        return total;
    EACH (const Effect, effect, content_power(world->content, power)->effects) {
        bool on_victim = effect->to == TO_DEFAULT || effect->to == TO_TARGET;
        if (effect->kind != EFFECT_DAMAGE || !on_victim || effect->chance < 100 ||
            !symbols_hold(&effect->condition, &subjects))
            continue;
        Interval base = symbols_span(&effect->amount, &subjects);
        DamageTypeRef type = caster_damage_type(&caster, effect);
        total.low += combat_damage_to(world, victim, (Blow){&caster, type, base.low, 100});
        total.high += combat_damage_to(world, victim, (Blow){&caster, type, base.high, 100});
    }
    return total;
}

// "3–4 hits". The damage must be able to exceed 0.
static void line_add_hits(Line *line, Colour colour, Interval damage, const StatBlock *victim) {
    int health = victim->pools[POOL_HEALTH] + victim->barrier;
    Interval hits = {int_divide_up(health, damage.high), int_divide_up(health, int_max(1, damage.low))};
    line_add(line, colour, "%s", figure_span(hits).text);
    line_add(line, INK_PLAIN, hits.high == 1 ? " hit" : " hits");
}

static void describe_threat(const World *world, const StatBlock *foe, Tooltip *tooltip) {
    PowerList powers;
    PowerRef deadliest = 0;
    Interval most = {0};
    stats_usable_powers(world, foe, &powers);
    EACH (const PowerRef, power, powers) {
        Interval damage = direct_damage(world, foe, *power, world_hero(world));
        if (damage.high > most.high) {
            most = damage;
            deadliest = *power;
        }
    }
    if (!deadliest)
        return;
    Line line = {0};
    line_add(&line, INK_PLAIN, "Its %s kills you in ", content_power(world->content, deadliest)->head.name);
    line_add_hits(&line, INK_BAD, most, world_hero(world));
    tooltip_say(tooltip, &line);
}

// How many blows each needs; in full, with each of the hero's powers too.
static void describe_duel(const World *world, const StatBlock *foe, CreatureDetail detail, Tooltip *tooltip) {
    enum { MOST_NAMED = LINE_SPANS - 1 };
    const StatBlock *hero = world_hero(world);
    PowerRef attack = stats_plain_attack(world, hero);
    Interval damage = direct_damage(world, hero, attack, foe);
    Line line = {0};
    line_add(&line, INK_PLAIN, damage.high ? "You kill it in " : "Your plain attack does not hurt it");
    if (damage.high)
        line_add_hits(&line, INK_GOLD, damage, foe);
    PowerList powers = {0};
    if (detail == DETAIL_FULL)
        stats_known_powers(world, hero, &powers);
    EACH (const PowerRef, power, powers) {
        damage = direct_damage(world, hero, *power, foe);
        if (*power == attack || !damage.high || line.spans.count == MOST_NAMED)
            continue;
        line_add(&line, INK_PLAIN, "; with %s, ", content_power(world->content, *power)->head.name);
        line_add_hits(&line, INK_GOLD, damage, foe);
    }
    tooltip_say(tooltip, &line);
    describe_threat(world, foe, tooltip);
}

static void describe_pace(const StatBlock *hero, const StatBlock *block, Tooltip *tooltip) {
    int its = block->stats[STAT_SPEED];
    int yours = hero->stats[STAT_SPEED];
    if (its == yours)
        tooltip_note(tooltip, INK_QUIET, "As fast as you");
    else if (its < yours)
        tooltip_note(tooltip, INK_BAD, "Faster than you: %d steps to your %d", yours, its);
    else
        tooltip_note(tooltip, INK_GOOD, "Slower than you: %d steps to your %d", yours, its);
}

static void describe_timing(const Subjects *subjects, PowerRef ref, Tooltip *tooltip) {
    const World *world = subjects->world;
    const PowerDef *power = content_power(world->content, ref);
    Tick wind_up = planner_conjure_ticks(world, subjects->user, power);
    int waits = stat_block_cooldown_rounds(subjects->user, ref, world->clock);
    Line line = {0};
    if (power->range > 1 && power_is_aimed(power))
        line_add(&line, INK_PLAIN, "range %d", power->range);
    if (wind_up) {
        line_add_separator(&line, ", ");
        line_add(&line, INK_PLAIN, "winds up for ");
        line_add_rounds(&line, wind_up);
    }
    if (wind_up && power->poise > 1)
        line_add(&line, INK_PLAIN, ", hard to interrupt");
    if (power->cooldown) {
        line_add_separator(&line, ", ");
        line_add(&line, INK_PLAIN, waits ? "ready again in " : "cooldown ");
        line_add_rounds(&line, (waits ? waits : power->cooldown) * ROUND_TICKS);
    }
    tooltip_note(tooltip, INK_QUIET, "%s", line.text);
}

// A foe's damage is what the hero would take.
static void describe_powers(Subjects subjects, CreatureDetail detail, Tooltip *tooltip) {
    const World *world = subjects.world;
    VEC(Effect) effects = {0};
    PowerList powers;
    stats_usable_powers(world, subjects.user, &powers);
    EACH (const PowerRef, ref, powers) {
        const PowerDef *power = content_power(world->content, *ref);
        Line line = {0};
        line_add(&line, INK_GOLD, "%s: ", power->head.name);
        line_add_effects(&line, &subjects, power->effects);
        line_add_traits(&line, &subjects, &power->traits);
        tooltip_say(tooltip, &line);
        if (detail != DETAIL_BRIEF)
            describe_timing(&subjects, *ref, tooltip);
        EACH (const Effect, effect, power->effects)
            VEC_PUSH(effects, *effect);
    }
    Traits hooks = world_def(world, subjects.user)->traits;
    hooks.modifiers.count = 0;
    subjects.target = NULL;
    tooltip_traits(tooltip, &subjects, &hooks);
    if (detail != DETAIL_BRIEF)
        tooltip_glossary(tooltip, &subjects, (EffectList){effects.items, effects.count}, &hooks);
    VEC_FREE(effects);
}

void tooltip_of_creature(const World *world, const StatBlock *block, CreatureDetail detail,
                         Tooltip *tooltip) {
    static const char *const sides[] = {
        [SIDE_HOSTILE] = "foe",     [SIDE_NEUTRAL] = "neutral", [SIDE_ALLY] = "ally",
        [SIDE_PARTY] = "companion", [SIDE_WILD] = "foe of all", [SIDE_RIVAL] = "rival foe"};
    const CreatureDef *def = world_def(world, block);
    const StatBlock *hero = world_hero(world);
    bool ranked = def->rank != content_monster(world->content, 0)->rank;
    const char *rank = ranked ? content_rank(world->content, def->rank)->head.name : "";
    tooltip_begin(tooltip, &def->head, def->sprite, block->elite ? "elite" : rank,
                  block == hero ? "you" : sides[block->side]);
    if (def->essential)
        return;
    const EliteDef *elite = content_elite(world->content, block->elite);
    if (block->elite)
        tooltip_note(tooltip, elite->colour, "%s: %s", elite->head.name, elite->head.description);
    tooltip_fact(tooltip, "health",
                 figure_share(block->pools[POOL_HEALTH], stat_block_max(block, POOL_HEALTH)), INK_BAD);
    tooltip_fact(tooltip, "speed", figure_whole(block->stats[STAT_SPEED]), INK_PLAIN);
    bool faces_hero = detail != DETAIL_SPECIMEN && sides_hostile(hero->side, block->side);
    if (faces_hero) {
        tooltip_fact(tooltip, "you hit", figure_percent(attack_odds(world, hero, block)), INK_GOLD);
        tooltip_fact(tooltip, "hits you", figure_percent(attack_odds(world, block, hero)), INK_BAD);
        describe_duel(world, block, detail, tooltip);
    } else if (detail != DETAIL_BRIEF) {
        tooltip_fact(tooltip, "hit", figure_whole(block->stats[STAT_HIT]), INK_PLAIN);
        tooltip_fact(tooltip, "defense", figure_whole(block->stats[STAT_DEFENSE]), INK_PLAIN);
    }
    if (detail == DETAIL_FULL && block != hero)
        describe_pace(hero, block, tooltip);
    describe_state(world, block, tooltip);
    describe_defences(world, block, tooltip);
    if (block != hero)
        describe_powers(symbols_about(world, block, faces_hero ? hero : NULL), detail, tooltip);
}

void game_actor_tooltip(const Game *game, ActorId actor, Tooltip *tooltip) {
    *tooltip = (Tooltip){.description = ""};
    if (scene_actor(game_scene(game), actor))
        tooltip_of_creature(&game->world, level_find_actor(&game->world.level, actor), DETAIL_BRIEF, tooltip);
}

// It owns no items, so what its gear would give is given to it outright.
void game_monster_dossier(const Game *game, MonsterRef monster, Tooltip *tooltip) {
    const World *world = &game->world;
    const CreatureDef *def = content_monster(world->content, monster);
    StatBlock specimen = {.monster = monster, .side = def->side, .mind.awareness = AWARE_HUNTING};
    EACH (const ItemRef, ref, def->gear) {
        const ItemDef *item = content_item(world->content, *ref);
        EACH (const Modifier, modifier, item->traits.modifiers)
            stat_block_gift(&specimen, modifier->stat, modifier->amount);
        EACH (const PowerRef, power, item->grants)
            VEC_PUSH(specimen.learned, *power);
        if (content_slot(world->content, item->slot)->weapon)
            specimen.weapon = *ref;
    }
    ItemRef weapon = specimen.weapon;
    stats_refresh(world, &specimen);
    specimen.weapon = weapon;
    specimen.pools[POOL_HEALTH] = stat_block_max(&specimen, POOL_HEALTH);
    tooltip_of_creature(world, &specimen, DETAIL_SPECIMEN, tooltip);
    stat_block_free(&specimen);
}
