// A power's card.
#include "game/game_state.h"
#include "rules/builds/glyphs.h"
#include "rules/combat/known_powers.h"
#include "rules/powers/costs.h"
#include "rules/powers/planner.h"
#include "text/tooltips/aim_words.h"
#include "text/tooltips/cards.h"
#include "text/tooltips/effects.h"
#include "text/tooltips/empowerment.h"
#include "text/tooltips/formulas/varying_words.h"
#include "text/tooltips/glossary.h"
#include "text/tooltips/overlay_words.h"
#include "text/tooltips/power_terms.h"

static void say_quietly(Card *card, Message sentence) {
    card_say(card, msg_ink(INK_QUIET, sentence));
}

static void state_area(Card *card, const PowerDef *power) {
    if (power->shape == SHAPE_CONE)
        card_fact(card, MSG("Cone"), MSG("{angle}°", msg_int(power->angle)));
    else if (power->shape == SHAPE_CHAIN)
        card_fact(card, MSG("Jumps"), msg_int(power->jumps));
    else if (power->shape == SHAPE_DRAWN)
        card_fact(card, MSG("Area"), msg_cells(&card->arena, msg_int(power->drawn.cells.count)));
    else if (power->shape == SHAPE_LINE || power->shape == SHAPE_BETWEEN)
        card_fact(card, MSG("Area"), MSG("Line"));
    else if (power->shape == SHAPE_BALL && power->radius > 1) // it has no corners
        card_fact(card, MSG("Area"), MSG("{side}×{side} disc", msg_int(2 * power->radius + 1)));
    else if (power->radius > 0)
        card_fact(card, power->shape == SHAPE_RING ? MSG_C("shape", "Ring") : MSG("Area"),
                  MSG("{side}×{side}", msg_int(2 * power->radius + 1)));
}

// In order of importance.
static void state_facts(Card *card, const World *world, const PowerDef *power) {
    const StatBlock *hero = world_hero(world);
    int cost = costs_of_power(world, hero, power);
    int upkeep = planner_upkeep(world, hero, power);
    Tick wind_up = planner_conjure_ticks(world, hero, power);
    Message pool = msg_pool(world->content, power->cost.pool);
    if (cost)
        card_fact(card, MSG("{name:capital}", msg_ink(0, pool)), msg_ink(pool.colour, msg_int(cost)));
    if (upkeep)
        card_fact(card, MSG("Upkeep"),
                  msg_ink(msg_pool(world->content, power->upkeep.pool).colour, msg_int(upkeep)));
    if (power->fatigue)
        card_fact(card, MSG("Fatigue"), msg_percent(&card->arena, msg_int(power->fatigue)));
    if (power_is_aimed(power))
        card_fact(card, MSG("Range"), msg_int(power->range));
    state_area(card, power);
    if (power->cooldown)
        card_fact(card, MSG("Cooldown"), msg_int(power->cooldown));
    if (wind_up && card->facts.count < CARD_FACTS)
        card_fact(card, MSG("Wind-up"), msg_rounds_figure(wind_up));
    else if (wind_up)
        card_aside(card, msg_ink(INK_QUIET, MSG("Winds up for {time}.", msg_time(&card->arena, wind_up))));
}

static void describe_rivals(Card *card, const Content *content, const PowerDef *power) {
    for (GroupRef group = 1; group <= content_count(content, KIND_GROUP); group++) {
        Message name = msg_data(content_group(content, group)->head.name);
        if (power->ends_bits >> (group - 1) & 1U)
            say_quietly(card, power->group_bits >> (group - 1) & 1U
                                  ? MSG("Ends any other {group:lower} of yours.", name)
                                  : MSG("Ends any {group:lower} of yours.", name));
    }
}

static void warn_of_friendly_fire(Card *card, const Perspective *perspective, const PowerDef *power) {
    bool harms = false;
    EACH (const Effect, effect, power->effects)
        harms |= effect->kind == EFFECT_DAMAGE && effect->to == TO_DEFAULT;
    if (harms && perspective->recipient == ROLE_EVERYONE)
        card_say(card, msg_ink(INK_BAD, MSG("Hurts friend and foe alike.")));
}

static void explain_resolve(Card *card, const Perspective *perspective, const PowerDef *power) {
    bool tests_resolve = false;
    EACH (const Effect, effect, power->effects)
        tests_resolve |= perspective_recipient(perspective, effect) != ROLE_YOU &&
                         (effect->kind == EFFECT_DELAY ||
                          (effect->kind == EFFECT_STATUS &&
                           content_status(perspective_content(perspective), effect->ref)->disable));
    if (tests_resolve)
        card_aside(
            card,
            msg_ink(INK_QUIET, MSG("Strong foes have resolve: once disabled or delayed a few "
                                   "times, they ignore both for {time}.",
                                   msg_time(perspective->arena,
                                            content_rules(perspective_content(perspective))->resolve_rounds *
                                                ROUND_TICKS))));
}

static void describe_timing(Card *card, const World *world, const PowerDef *power) {
    Arena *arena = &card->arena;
    if (power->handler == HANDLER_TIMED)
        card_aside(card, msg_ink(INK_QUIET, MSG("Lands after {time}.", msg_time(arena, power->fuse))));
    if (!power->delay)
        card_aside(card, msg_ink(INK_QUIET, MSG("Takes no time.")));
    else if (power->delay != STEP_DELAY)
        card_aside(card, msg_ink(INK_QUIET,
                                 MSG("You act again after {time}.",
                                     msg_time(arena, stat_block_ticks(world_hero(world), power->delay)))));
    if (power->use == USE_CHANNEL && power->channel_rounds)
        say_quietly(card, MSG_N("Repeats each round, up to {n} time.", "Repeats each round, up to {n} times.",
                                msg_int(power->channel_rounds)));
    else if (power->use == USE_CHANNEL)
        say_quietly(card, MSG("Repeats each round until you stop it."));
}

static void say_who_bears(Card *card, const PowerDef *power) {
    if (power->use != USE_SUSTAINED)
        return;
    if (power->target == TARGET_ENTITY)
        card_say(card, power->target_type & (WHO_SELF | WHO_PARTY) ? MSG("Kept on you or on one companion.")
                                                                   : MSG("Kept on one companion."));
    else if ((power->affects & ~(unsigned)WHO_SELF) == WHO_PARTY)
        card_say(card, MSG("Covers your whole party."));
}

static void describe_delivery(Card *card, const Perspective *perspective, const PowerDef *power) {
    const World *world = perspective->subjects.world;
    if (power->falloff)
        card_say(
            card,
            power->shape == SHAPE_CHAIN
                ? MSG("Each jump takes off another {percent}% of the full damage.", msg_int(power->falloff))
            : power->shape == SHAPE_CONE || power->shape == SHAPE_LINE
                ? MSG("Each cell beyond the first takes off another {percent}% of the full damage.",
                      msg_int(power->falloff))
                : MSG("Each cell from the centre takes off another {percent}% of the full damage.",
                      msg_int(power->falloff)));
    card_aiming(card, power);
    card_say(card, burial_sentence(&card->arena, world->content, power->buried));
    if (power->charges > 1)
        card_say(card, MSG_N("Holds {n} charge, which returns with the cooldown.",
                             "Holds {n} charges. One returns with each cooldown.", msg_int(power->charges)));
    warn_of_friendly_fire(card, perspective, power);
    say_who_bears(card, power);
    card_interrupt(card, power->interrupt);
    explain_resolve(card, perspective, power);
    if (power->poise > 1 && power->conjure.base)
        say_quietly(
            card, MSG("Its wind-up has {n} poise, which interrupts must chip away.", msg_int(power->poise)));
    if (!power->poise && power->conjure.base)
        say_quietly(card, MSG("Its wind-up is frail: any interrupt breaks it."));
    if (power->rolls)
        say_quietly(card, MSG("Can be dodged."));
    describe_timing(card, world, power);
    int upkeep = planner_upkeep(world, world_hero(world), power);
    if (upkeep)
        card_say(card,
                 msg_ink(INK_SUSTAINED, MSG("Holds back {amount} {pool} until you end it.", msg_int(upkeep),
                                            msg_ink(0, msg_pool(world->content, power->upkeep.pool)))));
    describe_rivals(card, world->content, power);
}

// One form of a power, plain or empowered.
static void describe_form(Card *card, const World *world, const PowerDef *form) {
    const StatBlock *hero = world_hero(world);
    Caster caster = caster_of(world->content, hero);
    Subjects subjects = {world, hero, .caster = &caster, .cell = hero->at};
    Perspective perspective = perspective_for_power(perspective_of(&card->arena, subjects, ROLE_YOU), form);
    card_effects(card, &perspective, form->effects);
    card_say(card, flight_sentences(&perspective, form));
    card_traits(card, &perspective, &form->traits);
    EACH (const GlyphRef, glyph, form->glyphs) {
        card_traits(card, &perspective, &content_glyph(world->content, *glyph)->traits);
        card_glossary(card, &perspective, (EffectList){0}, &content_glyph(world->content, *glyph)->traits);
    }
    card_glossary(card, &perspective, form->effects, &form->traits);
    card_glossary(card, &perspective, form->flight_effects, NULL);
    card_gloss_stroke(card, &perspective, form);
    if (form->use != USE_PASSIVE) {
        describe_delivery(card, &perspective, form);
        say_quietly(card, varying_power_sentences(&perspective, form));
        state_facts(card, world, form);
    }
}

static bool reshapes(const OverlayDef *overlay) {
    static const int MEASURES[] = {NUMBER_RANGE, NUMBER_RADIUS, NUMBER_ANGLE, NUMBER_JUMPS};
    for (int i = 0; i < COUNT_OF(MEASURES); i++)
        if (formula_given(&overlay->numbers[MEASURES[i]]))
            return true;
    return overlay->shape || overlay->target;
}

// The author's words for what a sigil does were written for the power's own shape and reach.
static bool sigil_text_holds(const Content *content, const PowerDef *power, const PowerDef *empowered) {
    EACH (const GlyphRef, glyph, empowered->glyphs)
        if (reshapes(&content_glyph(content, *glyph)->overlay))
            return false;
    EACH (const OverlayRef, overlay, empowered->overlays)
        if (reshapes(content_overlay(content, *overlay)))
            return false;
    return *power->empowered_text;
}

static void describe_empowerment(Card *card, const World *world, const StatBlock *hero, PowerRef ref) {
    const PowerDef *power = content_power(world->content, ref);
    Card empowered = {0};
    const PowerDef *form = power_as(world, hero, ref, true);
    describe_form(&empowered, world, form);
    card_empowerment(card,
                     sigil_text_holds(world->content, power, form)
                         ? sentence_about(&card->arena, MSG("On a sigil"), msg_data(power->empowered_text))
                         : MSG("On a sigil:"),
                     &empowered);
    card_free(&empowered);
}

static Message kind_of(Arena *arena, const Content *content, const PowerDef *power) {
    static const Message kinds[][3] = {
        [USE_CAST] = {MSG_INIT("Skill"), MSG_INIT("Talent"), MSG_INIT("Spell")},
        [USE_PASSIVE] = {MSG_INIT("Passive skill"), MSG_INIT("Passive talent"), MSG_INIT("Passive spell")},
        [USE_CHANNEL] = {MSG_INIT("Channelled skill"), MSG_INIT("Channelled talent"),
                         MSG_INIT("Channelled spell")},
        [USE_SUSTAINED] = {MSG_INIT("Sustained skill"), MSG_INIT("Sustained talent"),
                           MSG_INIT("Sustained spell")}};
    static const Message schooled[] = {MSG_INIT("{school:capital} skill"),
                                       MSG_INIT("{school:capital} talent"),
                                       MSG_INIT("{school:capital} spell")};
    Message kind = kinds[power->use == USE_INSTANT ? USE_CAST : power->use][power->kind];
    if (power->school)
        kind = message_copy(arena, MSG_WITH(schooled[power->kind],
                                            msg_data(content_school(content, power->school)->head.name)));
    if (!power->specialisation)
        return kind;
    return MSG_IN(arena, "{kind} · {detail}", kind,
                  msg_data(content_specialisation(content, power->specialisation)->head.name));
}

static void name_glyph(Card *card, const Content *content, GlyphRef glyph) {
    const DefHead *head = &content_glyph(content, glyph)->overlay.head;
    card_say(card, msg_ink(INK_SIGIL,
                           MSG("{glyph}: {meaning}", msg_data(head->name), msg_data(head->description))));
}

// `hero` may have other glyphs than the real one. What is only on offer will be used elsewhere, so it owes
// nothing to a sigil underfoot.
static Card card_for(const World *world, const StatBlock *hero, PowerRef ref, bool is_on_offer) {
    bool is_empowered = power_is_empowered(world, hero, ref, hero->at) &&
                        (!is_on_offer || power_has_empowering_glyph(world, hero, ref));
    const PowerDef *power = content_power(world->content, ref);
    const PowerDef *form = power_as(world, hero, ref, is_empowered);
    Card card = card_new(&form->head, form->icon, (Message){0});
    card.subtitle = ref == content_theme(world->content, world->level.theme)->pulse
                        ? message_copy(&card.arena, MSG_N("The floor's pulse · every {n} round",
                                                          "The floor's pulse · every {n} rounds",
                                                          msg_int(symbols_pulse_period(world))))
                        : kind_of(&card.arena, world->content, form);
    card.description_leads = true;
    describe_form(&card, world, form);
    if (power->empowered && !is_empowered)
        describe_empowerment(&card, world, hero, ref);
    EACH (const HeldGlyph, held, hero->glyphs)
        if (held->power == ref)
            name_glyph(&card, world->content, held->glyph);
    Message overlays = {0};
    EACH (const OverlayRef, overlay, form->overlays)
        overlays = list_with(&card.arena, overlays, msg_record(world->content, KIND_OVERLAY, *overlay));
    if (form->overlays.count)
        say_quietly(&card, MSG("Changed by {overlays}.", overlays));
    if (power->sigil_only)
        card_say(&card, msg_ink(INK_SIGIL, MSG("Can only be cast on a sigil.")));
    if (power->empowered && is_empowered)
        card_say(&card, msg_ink(INK_SIGIL, sigil_text_holds(world->content, power, form)
                                               ? sentence_about(&card.arena, MSG("Empowered"),
                                                                msg_data(power->empowered_text))
                                               : MSG("Empowered by the sigil.")));
    return card;
}

Card card_of_power(const Game *game, PowerRef ref) {
    const World *world = &game->world;
    const StatBlock *hero = world_hero(world);
    bool is_had = known_powers_include(world, hero, ref) || known_powers_consumable(world, hero, ref) ||
                  ref == known_powers_plain_attack(world, hero);
    return card_for(world, hero, ref, !is_had);
}

Card card_of_power_with(const Game *game, PowerRef ref, GlyphRef glyph) {
    StatBlock hero = glyphs_suppose(&game->world, ref, glyph);
    Card card = card_for(&game->world, &hero, ref, true);
    VEC_FREE(hero.glyphs);
    return card;
}
