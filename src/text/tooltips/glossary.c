#include "text/tooltips/glossary.h"

#include "rules/combat/stats.h"
#include "text/tooltips/aim_words.h"
#include "text/tooltips/effects.h"
#include "text/tooltips/formulas/place_words.h"
#include "text/tooltips/formulas/varying_words.h"
#include "text/tooltips/guise.h"
#include "text/tooltips/mark_words.h"
#include "text/tooltips/overlay_words.h"
#include "text/tooltips/resource_words.h"
#include "text/tooltips/stats.h"

typedef struct {
    DefKind kind;
    DefRef ref;
    Role user; // who bears the status, or sets off the power
    Role recipient;
    Message amount; // what `amount` is there
} Gloss;

typedef struct {
    const Perspective *perspective;
    VEC(Gloss) named;
} Glossary;

// One whose place cannot be told in passing, and any that it is measured from or toward.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_PLACE
static void note_measured(Glossary *glossary, const Perspective *perspective, MarkRef ref, bool is_named) {
    const MarkDef *mark = content_mark(perspective_content(perspective), ref);
    if (!mark_is_worked_out(mark))
        return;
    if (is_named || place_goes_by_name(mark))
        VEC_PUSH(glossary->named, (Gloss){KIND_MARK, ref, perspective->user});
    note_measured(glossary, perspective, mark->place.from.mark, true);
    note_measured(glossary, perspective, mark->place.toward.mark, true);
}

static void note_place(Glossary *glossary, const Perspective *perspective, MarkRef ref) {
    note_measured(glossary, perspective, ref, false);
}

static void note_places_read(Glossary *glossary, const Perspective *perspective, const Formula *formula) {
    for (int i = 0; i < formula->step_count; i++) {
        const Symbol *symbol = formula_symbol(formula, i);
        if (symbol)
            note_place(glossary, perspective, subject_mark(symbol->subject));
        if (symbol && symbol->kind == SYMBOL_THREATENS)
            note_place(glossary, perspective, subject_mark(symbol_object(*symbol)));
        if (symbol && symbol_takes_mark(symbol->kind))
            note_place(glossary, perspective, (MarkRef)symbol->argument);
    }
}

static void note_places(Glossary *glossary, const Perspective *perspective, const Effect *effect) {
    const MarkRef named[] = {effect->to_mark, effect->at_mark, effect->from_mark, effect->by_mark,
                             effect->named.mark};
    for (int i = 0; i < COUNT_OF(named); i++)
        note_place(glossary, perspective, named[i]);
    const Formula *formulas[] = {&effect->condition, &effect->amount, &effect->times, &effect->passed};
    for (int i = 0; i < COUNT_OF(formulas); i++)
        note_places_read(glossary, perspective, formulas[i]);
}

static void note_effects(Glossary *glossary, const Perspective *perspective, EffectList effects) {
    EACH (const Effect, effect, effects) {
        note_places(glossary, perspective, effect);
        bool is_new = effect_has_fact(effect, FACT_GLOSSED) && effect->ref;
        EACH (const Gloss, gloss, glossary->named)
            is_new &= gloss->kind != effect->ref_kind || gloss->ref != effect->ref;
        if (!is_new || message_is_empty(effect_words(perspective, effect)))
            continue;
        // A status reads with the hero's numbers only if it is the hero's own doing and is for the hero.
        bool is_own = perspective->user == ROLE_YOU && perspective_recipient(perspective, effect) == ROLE_YOU;
        Role user = effect->ref_kind != KIND_STATUS ? perspective->user : is_own ? ROLE_YOU : ROLE_BEARER;
        if (effect->by && effect->ref_kind != KIND_STATUS)
            user = ROLE_MAKER;
        VEC_PUSH(glossary->named,
                 (Gloss){effect->ref_kind, effect->ref, user, perspective_recipient(perspective, effect),
                         formula_given(&effect->passed) ? MSG("its strength") : perspective->amount});
    }
}

static void note_aura(Glossary *glossary, const Aura *aura) {
    EACH (const Gloss, gloss, glossary->named)
        if (gloss->kind == KIND_STATUS && gloss->ref == aura->status)
            return;
    VEC_PUSH(glossary->named, (Gloss){KIND_STATUS, aura->status, ROLE_BEARER, ROLE_BEARER});
}

static void note_traits(Glossary *glossary, const Perspective *perspective, const Traits *traits) {
    EACH (const Aura, aura, traits->auras)
        note_aura(glossary, aura);
    for (Hook hook = 0; hook < HOOK_COUNT; hook++) {
        Perspective hooked = perspective_for_hook(*perspective, hook);
        note_effects(glossary, &hooked, traits_hook(traits, hook));
    }
    EACH (const CarriedOverlay, carried, traits->overlays) {
        Perspective using = perspective_for_overlay(*perspective);
        note_effects(glossary, &using,
                     content_overlay(perspective_content(perspective), carried->overlay)->effects);
    }
}

static Message explain_status(Glossary *glossary, const Perspective *perspective, const StatusDef *status) {
    note_traits(glossary, perspective, &status->traits);
    Message traits = traits_sentences(perspective, &status->traits);
    if (guise_is_given(status->guise))
        traits = message_copy(perspective->arena,
                              MSG_SENTENCES(guise_sentences(perspective, status->guise), traits));
    if (status_restrains(status))
        traits =
            message_copy(perspective->arena, MSG_SENTENCES(restraint_sentences(perspective, status), traits));
    if (status->max_stacks > 1)
        traits = message_copy(perspective->arena,
                              MSG_SENTENCES(traits, stacking_sentence(perspective->arena, status)));
    return status->holds
               ? message_copy(
                     perspective->arena,
                     MSG_SENTENCES(traits, MSG("Ends when whoever caused it dies or is no longer adjacent.")))
               : traits;
}

static Message area_sentences(Arena *arena, const PowerDef *power) {
    if (power->shape == SHAPE_DRAWN)
        return message_copy(arena, MSG_N("Covers a pattern of {n} cell.", "Covers a pattern of {n} cells.",
                                         msg_int(power->drawn.cells.count)));
    if (power->shape == SHAPE_BETWEEN)
        return MSG("Covers the line from its start to its aim.");
    if (power->shape == SHAPE_LINE)
        return MSG_IN(arena, "Covers a line of {distance}.", msg_cells(arena, msg_int(power->range)));
    if (power->shape == SHAPE_CONE)
        return MSG_IN(arena, "Covers a {angle}° cone of {distance}.", msg_int(power->angle),
                      msg_cells(arena, msg_int(power->range)));
    if (!power->radius)
        return (Message){0};
    if (power->shape == SHAPE_CHAIN)
        return chain_sentences(arena, power);
    Message reach = msg_cells(arena, msg_int(power->radius));
    return power->shape == SHAPE_RING ? MSG_IN(arena, "Covers a ring {distance} away.", reach)
                                      : MSG_IN(arena, "Reaches {distance}.", reach);
}

// `alone` is whom it affects if it has no area.
static Message explain_power(Glossary *glossary, Perspective perspective, const PowerDef *power, Role alone) {
    perspective.subjects.target = NULL;
    bool is_on_user = alone == perspective.user;
    PowerDef placed = *power; // set off where its user stands, it is as one that is not aimed
    placed.target = is_on_user ? TARGET_NONE : power->target;
    if (is_on_user && power_is_aimed(power) && power->affects == WHO_HOSTILE)
        alone = ROLE_FOE_THERE;
    perspective.target = perspective.recipient = power_has_area(power) ? ROLE_TARGET : alone;
    if (power_has_area(power))
        perspective = perspective_for_power(perspective, &placed);
    note_effects(glossary, &perspective, power->effects);
    Message effects = effects_sentences(&perspective, power->effects);
    Message flight = flight_sentences(&perspective, power);
    if (!message_is_empty(flight))
        effects = message_copy(perspective.arena, MSG_SENTENCES(effects, flight));
    if (power->handler == HANDLER_TIMED && !message_is_empty(effects))
        effects = MSG_IN(perspective.arena, "After {time}: {effects}",
                         msg_time(perspective.arena, power->fuse), effects);
    if (message_is_empty(effects))
        return effects;
    if (perspective.recipient == ROLE_EVERYONE && !(power->affects & WHO_SELF) && is_on_user)
        effects = message_copy(perspective.arena,
                               MSG_SENTENCES(effects, MSG("Spares {who}.", role_object(perspective.user))));
    Message area = area_sentences(perspective.arena, power);
    return message_is_empty(area) ? effects : message_copy(perspective.arena, MSG_SENTENCES(effects, area));
}

static Message duration_words(const Perspective *perspective, const HazardDef *hazard) {
    Arena *arena = perspective->arena;
    const Varying *varying = hazard->varying_duration;
    if (hazard->in_turns)
        return varying ? MSG_IN(arena, "as many of its owner's turns as {amount}",
                                varying_words(perspective, varying))
                       : message_copy(arena, MSG_N("{n} turn of its owner's", "{n} turns of its owner's",
                                                   msg_int(hazard->duration)));
    if (!varying)
        return msg_time(arena, hazard->duration * ROUND_TICKS);
    int now = varying_now(perspective, varying, 0);
    return now ? MSG_IN(arena, "{time} now ({amount})", msg_time(arena, now * ROUND_TICKS),
                        varying_words(perspective, varying))
               : MSG_IN(arena, "as many rounds as {amount}", varying_words(perspective, varying));
}

static Message lifetime(Arena *arena, int rounds) {
    return rounds ? MSG_IN(arena, "Lasts {time}.", msg_time(arena, rounds * ROUND_TICKS)) : (Message){0};
}

static Message when_hazard_acts(Arena *arena, const HazardDef *hazard, Message time, Message effects) {
    if (message_is_empty(effects))
        return hazard->opaque ? MSG("Blocks sight.") : msg_data(hazard->head.description);
    if (hazard->trigger == TRIGGER_TIMER)
        return hazard->repeats ? MSG_IN(arena, "Every {time}: {effects}", time, effects)
                               : MSG_IN(arena, "After {time}: {effects}", time, effects);
    if (hazard->trigger == TRIGGER_ROUND && hazard->charges != 1)
        return MSG_IN(arena, "Each round: {effects}", effects);
    return hazard->affects == WHO_HOSTILE ? MSG_IN(arena, "When a foe steps in: {effects}", effects)
                                          : MSG_IN(arena, "When anyone steps in: {effects}", effects);
}

static Message explain_hazard(Glossary *glossary, const Perspective *perspective, const HazardDef *hazard) {
    Arena *arena = perspective->arena;
    Message effects = explain_power(
        glossary, *perspective, content_power(perspective_content(perspective), hazard->power), ROLE_VISITOR);
    EACH (const Aura, aura, hazard->auras)
        note_aura(glossary, aura);
    Message time = duration_words(perspective, hazard);
    Message none = {0};
    return message_copy(
        arena,
        MSG_SENTENCES(
            when_hazard_acts(arena, hazard, time, effects),
            hazard->opaque && !message_is_empty(effects) ? MSG("Blocks sight.") : none,
            hazard->duration && hazard->trigger != TRIGGER_TIMER ? MSG("Lasts {time}.", time) : none,
            aura_sentences(arena, perspective_content(perspective), hazard), reflection_sentence(hazard),
            fence_sentences(arena, perspective_content(perspective), hazard),
            hazard->line ? MSG("It can be the side of a shape, as can walls and whoever draws.") : none,
            hazard->tied_to ? MSG("Ends with its {mark} mark.",
                                  msg_record(perspective_content(perspective), KIND_MARK, hazard->tied_to))
                            : none,
            hazard->max_per_owner ? MSG("At most {count} at a time.", msg_int(hazard->max_per_owner))
                                  : none));
}

// What it always is, such as flying.
static Message summons_states(const Perspective *perspective, const CreatureDef *monster) {
    Perspective itself = perspective_of(perspective->arena, perspective->subjects, ROLE_BEARER);
    Message states = varying_modifiers_words(&itself, monster->traits.modifiers, true);
    for (Stat stat = 0; stat < STAT_DISCIPLINE; stat++)
        if (stat_is_truth(stat) && monster->stats[stat] > 0)
            states = list_with(perspective->arena, states,
                               stat_name(perspective->arena, perspective_content(perspective), stat));
    return sentence_of(perspective->arena, states);
}

static Message summons_power(Glossary *glossary, const Perspective *perspective, Message sentences,
                             PowerRef ref) {
    const PowerDef *power = content_power(perspective_content(perspective), ref);
    Perspective using = perspective_for_power(*perspective, power);
    Message effects = effects_sentences(&using, power->effects);
    note_effects(glossary, &using, power->effects);
    if (message_is_empty(effects))
        return sentences;
    return message_copy(
        perspective->arena,
        MSG_SENTENCES(sentences, MSG("{name}: {sentences}", msg_data(power->head.name), effects)));
}

// With the numbers that it would have at its summoner's level. What a monster summons is only named, with its
// health, since it has a card of its own once it is there.
static Message explain_summons(Glossary *glossary, const Perspective *summoner, MonsterRef ref) {
    const World *world = summoner->subjects.world;
    const CreatureDef *monster = content_monster(world->content, ref);
    Arena *arena = summoner->arena;
    Caster body = caster_wild(world->content);
    int level = (int)symbols_read(&summoner->subjects, (Symbol){SYMBOL_STAT, SUBJECT_USER, STAT_LEVEL});
    stats_of_monster(world, ref, level, body.stats);
    Perspective perspective = perspective_of(arena, (Subjects){world, .caster = &body}, ROLE_IT);
    Message sentences = message_copy(
        arena, MSG_SENTENCES(monster->copies ? MSG("A copy of its summoner, with the same health, stats, "
                                                   "gear and plain attack. It leaves no loot.")
                                             : MSG("Has {health} health.", msg_int(body.stats[STAT_MAX_HP])),
                             summons_states(&perspective, monster), lifetime(arena, monster->lifetime)));
    if (glossary->perspective->user == ROLE_IT)
        return sentences;
    if (!ai_never_attacks(monster->ai)) {
        sentences = summons_power(glossary, &perspective, sentences, monster->copies ? 0 : monster->attack);
        EACH (const PowerRef, power, monster->powers)
            sentences = summons_power(glossary, &perspective, sentences, *power);
    }
    Traits hooks = monster->traits;
    hooks.modifiers.count = 0;
    traits_set_hook(&hooks, HOOK_SPAWN, (EffectList){0}, arena);
    note_traits(glossary, &perspective, &hooks);
    return message_copy(arena, MSG_SENTENCES(sentences, traits_sentences(&perspective, &hooks)));
}

static Message explain_affix(Glossary *glossary, const Perspective *perspective, const AffixDef *affix) {
    note_traits(glossary, perspective, &affix->traits);
    Message sentences = traits_sentences(perspective, &affix->traits);
    EACH (const PowerRef, power, affix->grants)
        sentences = message_copy(
            perspective->arena,
            MSG_SENTENCES(sentences, MSG("Grants {power}.",
                                         msg_record(perspective_content(perspective), KIND_POWER, *power))));
    return sentences;
}

static void explain(Glossary *glossary, Card *card, Gloss gloss) {
    const Content *content = perspective_content(glossary->perspective);
    Perspective perspective =
        perspective_of(glossary->perspective->arena, glossary->perspective->subjects, gloss.user);
    Message meaning;
    perspective.amount = gloss.amount;
    if (gloss.kind == KIND_STATUS)
        meaning = explain_status(glossary, &perspective, content_status(content, gloss.ref));
    else if (gloss.kind == KIND_POWER)
        meaning = explain_power(
            glossary, perspective, content_power(content, gloss.ref),
            gloss.recipient < ROLE_FOES && gloss.recipient != ROLE_IN_CELL ? gloss.recipient : ROLE_VICTIM);
    else if (gloss.kind == KIND_AFFIX)
        meaning = explain_affix(glossary, &perspective, content_affix(content, gloss.ref));
    else if (gloss.kind == KIND_MARK && mark_is_worked_out(content_mark(content, gloss.ref)))
        meaning = mark_place_explained(&perspective, content_mark(content, gloss.ref));
    else if (gloss.kind == KIND_MARK)
        meaning = mark_explained(perspective.arena, content_mark(content, gloss.ref));
    else if (gloss.kind == KIND_HAZARD)
        meaning = explain_hazard(glossary, &perspective, content_hazard(content, gloss.ref));
    else
        meaning = explain_summons(glossary, &perspective, gloss.ref);
    if (message_is_empty(meaning))
        meaning = msg_data(content_head(content, gloss.kind, gloss.ref)->description);
    Message line =
        msg_ink(INK_QUIET, MSG("{name}: {sentences}", msg_record(content, gloss.kind, gloss.ref), meaning));
    if (message_is_empty(meaning) || card_has_line(card, line))
        return;
    card_aside(card, line);
    if (gloss.kind == KIND_POWER && content_power(content, gloss.ref)->shape == SHAPE_DRAWN)
        card_aside(card, drawing_picture(perspective.arena, &content_power(content, gloss.ref)->drawn));
}

void card_glossary(Card *card, const Perspective *perspective, EffectList effects, const Traits *traits) {
    if (traits)
        card_resources(card, perspective, traits->resources);
    Glossary glossary = {perspective};
    note_effects(&glossary, perspective, effects);
    if (perspective->power)
        note_places_read(&glossary, perspective, &perspective->power->needs);
    for (int i = 0; perspective->power && i < COUNT_OF(perspective->power->varying); i++)
        if (perspective->power->varying[i])
            note_places_read(&glossary, perspective, &perspective->power->varying[i]->formula);
    if (traits)
        note_traits(&glossary, perspective, traits);
    for (int i = 0; i < glossary.named.count; i++)
        explain(&glossary, card, glossary.named.items[i]);
    VEC_FREE(glossary.named);
}

void card_gloss_stroke(Card *card, const Perspective *perspective, const PowerDef *power) {
    if (!power->stroke.hazard)
        return;
    Glossary glossary = {perspective};
    VEC_PUSH(glossary.named, (Gloss){KIND_HAZARD, power->stroke.hazard, perspective->user, ROLE_VISITOR});
    for (int i = 0; i < glossary.named.count; i++)
        explain(&glossary, card, glossary.named.items[i]);
    VEC_FREE(glossary.named);
}
