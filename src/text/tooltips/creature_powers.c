#include "text/tooltips/creature_powers.h"
#include "rules/powers/power_now.h"

#include "rules/combat/stats.h"
#include "rules/timeline.h"
#include "text/tooltips/effects.h"
#include "text/tooltips/glossary.h"
#include "text/tooltips/power_terms.h"

// To dismiss one creature is a deed like any other.
static bool clears_up(const Effect *effect) {
    return effect_has_fact(effect, FACT_CLEARS_UP) && (effect->kind != EFFECT_DISMISS || effect->ref);
}

static bool only_clears_up(const Content *content, const Effect *effect) {
    if (effect->kind != EFFECT_POWER)
        return clears_up(effect);
    EACH (const Effect, part, content_power(content, effect->ref)->effects)
        if (!clears_up(part))
            return false;
    return true;
}

// Its hooks alone. A boss's death ends the fight, so the clearing up that follows is left out.
static Traits hooks_of(Arena *arena, const Content *content, const CreatureDef *def) {
    Traits hooks = def->traits;
    hooks.modifiers.count = 0;
    if (!content_is_boss(content, def))
        return hooks;
    Effect *kept = arena_alloc(arena, (size_t)(traits_hook(&hooks, HOOK_DEATH).count + 1) * sizeof *kept);
    int count = 0;
    EACH (const Effect, effect, traits_hook(&def->traits, HOOK_DEATH))
        if (!only_clears_up(content, effect))
            kept[count++] = *effect;
    traits_set_hook(&hooks, HOOK_DEATH, (EffectList){kept, count}, arena);
    return hooks;
}

static Message power_sentences(const Perspective *own, const PowerDef *power) {
    Perspective perspective = perspective_for_power(*own, power);
    return message_copy(own->arena, MSG_SENTENCES(effects_sentences(&perspective, power->effects),
                                                  flight_sentences(&perspective, power),
                                                  traits_sentences(&perspective, &power->traits)));
}

// What they change in the power is in its own sentences already.
static void describe_glyphs(Card *card, const Perspective *own, const PowerDef *power) {
    Perspective perspective = perspective_for_power(*own, power);
    EACH (const GlyphRef, ref, power->glyphs) {
        const Traits *traits = &content_glyph(perspective_content(own), *ref)->traits;
        card_aside(card, MSG_SENTENCES(
                             MSG("Glyph: {glyph}.", msg_record(perspective_content(own), KIND_GLYPH, *ref)),
                             traits_sentences(&perspective, traits)));
    }
}

static void describe_power(Card *card, const Perspective *own, PowerRef ref, CreatureDetail detail) {
    const PowerDef *power = power_as(own->subjects.world, own->subjects.user, ref, false);
    Message plain = power_sentences(own, power);
    Message effects = message_is_empty(plain) ? msg_data(power->head.description) : plain;
    if (message_is_empty(effects))
        return;
    card_say(card,
             MSG("{name}: {sentences}", msg_record(perspective_content(own), KIND_POWER, ref), effects));
    if (detail == DETAIL_BRIEF)
        return;
    card_aside(card, power_terms(own, ref));
    describe_glyphs(card, own, power);
    Message empowered =
        power->empowered ? power_sentences(own, power_as(own->subjects.world, own->subjects.user, ref, true))
                         : plain;
    if (!message_equal(empowered, plain) && !message_is_empty(empowered))
        card_aside(card, MSG_SENTENCES(msg_ink(INK_SIGIL, MSG("On a sigil:")), empowered));
}

static void explain_power(Card *card, const Perspective *own, const PowerDef *power) {
    Perspective perspective = perspective_for_power(*own, power);
    card_glossary(card, &perspective, power->effects, &power->traits);
    card_gloss_stroke(card, &perspective, power);
}

// Sending its servants away is housekeeping, which asks nothing of the player.
static PowerDef phase_power(const Perspective *own, PowerRef ref) {
    PowerDef power = *content_power(perspective_content(own), ref);
    Effect *kept = arena_alloc(own->arena, (size_t)(power.effects.count + 1) * sizeof *kept);
    int count = 0;
    EACH (const Effect, effect, power.effects)
        if (effect->kind != EFFECT_DISMISS || !effect->ref)
            kept[count++] = *effect;
    power.effects = (EffectList){kept, count};
    return power;
}

// Those still to come. The fight begins in phase 1.
static void describe_phases(Card *card, const Perspective *own, RefAmountList phases) {
    for (int i = own->subjects.user->phase; i < phases.count; i++) {
        PowerDef power = phase_power(own, phases.items[i].ref);
        Message name = msg_ink(INK_GOLD, MSG_IN(own->arena, "Phase {number}, at {percent}% health",
                                                msg_int(i + 2), msg_int(phases.items[i].amount)));
        Message effects = power_sentences(own, &power);
        card_say(card, message_is_empty(effects) ? sentence_of(own->arena, name)
                                                 : MSG("{name}: {sentences}", name, effects));
    }
}

void creature_powers(const World *world, const StatBlock *block, PowerList *powers) {
    known_powers_usable(world, block, powers);
    int kept = 0;
    EACH (const PowerRef, ref, *powers)
        if (timeline_takes_turns(world, block) || content_power(world->content, *ref)->use == USE_PASSIVE)
            powers->items[kept++] = *ref;
    powers->count = kept;
}

// A hero's whole bar would not fit on a brief card, so only the wind-up in hand is told in full.
static void name_powers(Card *card, const Perspective *own, const PowerList *powers) {
    Message names = {0};
    EACH (const PowerRef, ref, *powers)
        names = list_with(own->arena, names, msg_record(perspective_content(own), KIND_POWER, *ref));
    if (own->subjects.user->conjure.power)
        describe_power(card, own, own->subjects.user->conjure.power, DETAIL_BRIEF);
    card_say(card, MSG("Powers: {names}.", names));
}

void card_creature_powers(Card *card, Subjects subjects, CreatureDetail detail) {
    const World *world = subjects.world;
    const CreatureDef *def = stat_block_body(world->content, subjects.user);
    Perspective own = perspective_of(&card->arena, subjects, ROLE_IT);
    PowerList powers;
    creature_powers(world, subjects.user, &powers);
    if (detail == DETAIL_BRIEF && world_grave_of(world, subjects.user->monster)) {
        name_powers(card, &own, &powers);
        return;
    }
    if (!timeline_takes_turns(world, subjects.user))
        card_say(card, msg_ink(INK_QUIET, MSG("Never moves or attacks.")));
    EACH (const PowerRef, ref, powers)
        describe_power(card, &own, *ref, detail);
    Traits hooks = hooks_of(own.arena, world->content, def);
    if (detail != DETAIL_SPECIMEN) // it has arrived already
        traits_set_hook(&hooks, HOOK_SPAWN, (EffectList){0}, own.arena);
    card_hooks(card, &own, &hooks);
    if (detail == DETAIL_BRIEF)
        return;
    describe_phases(card, &own, def->phases);
    EACH (const PowerRef, ref, powers) {
        const PowerDef *power = power_as(world, subjects.user, *ref, false);
        explain_power(card, &own, power);
        if (power->empowered)
            explain_power(card, &own, power->empowered);
    }
    card_glossary(card, &own, (EffectList){0}, &hooks);
    for (int i = subjects.user->phase; i < def->phases.count; i++)
        explain_power(card, &own, content_power(world->content, def->phases.items[i].ref));
}
