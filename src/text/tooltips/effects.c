#include "text/tooltips/effects.h"

#include "content/defs/varying.h"
#include "text/tooltips/formulas/formula_words.h"
#include "text/tooltips/formulas/varying_words.h"
#include "text/tooltips/overlay_words.h"
#include "text/tooltips/stats.h"

enum { CLAUSES_A_SENTENCE = 3 };

static const struct {
    Message yours, theirs;
    Message powers; // where only one power sets it off
} HOOK_SENTENCES[HOOK_COUNT] = {
    [HOOK_HIT] = {MSG_INIT("When you hit: {effects}"), MSG_INIT("When {who} hits: {effects}"),
                  MSG_INIT("When this hits: {effects}")},
    [HOOK_HURT] = {MSG_INIT("When you are hurt and survive: {effects}"),
                   MSG_INIT("When {who} is hurt and survives: {effects}")},
    [HOOK_KILL] = {MSG_INIT("When you kill: {effects}"), MSG_INIT("When {who} kills: {effects}"),
                   MSG_INIT("When this kills: {effects}")},
    [HOOK_DEATH] = {MSG_INIT("When you die: {effects}"), MSG_INIT("When {who} dies: {effects}")},
    [HOOK_ROUND] = {MSG_INIT("Each round: {effects}")},
    [HOOK_TURN_START] = {MSG_INIT("At the start of your turn: {effects}"),
                         MSG_INIT("As {who} starts a turn: {effects}")},
    [HOOK_TURN_END] = {MSG_INIT("At the end of your turn: {effects}"),
                       MSG_INIT("As {who} ends a turn: {effects}")},
    [HOOK_DAMAGED] = {MSG_INIT("When you take damage, even if it kills: {effects}"),
                      MSG_INIT("When {who} takes damage, even if it kills: {effects}")},
    [HOOK_PULSE] = {MSG_INIT("At each pulse of the floor: {effects}")},
    [HOOK_WAIT] = {MSG_INIT("When you wait: {effects}"), MSG_INIT("When {who} waits: {effects}")},
    [HOOK_FLOOR] = {MSG_INIT("On coming to another floor: {effects}")},
    [HOOK_CAST] = {MSG_INIT("When you use a power: {effects}"),
                   MSG_INIT("When {who} uses a power: {effects}"), MSG_INIT("When this is used: {effects}")},
    [HOOK_MOVE] = {MSG_INIT("When you take a step: {effects}"),
                   MSG_INIT("When {who} takes a step: {effects}")},
    [HOOK_SPAWN] = {MSG_INIT("At the start: {effects}"), MSG_INIT("When {who} appears: {effects}")},
    [HOOK_ALERT] = {MSG_INIT("On starting to hunt: {effects}"),
                    MSG_INIT("When {who} starts to hunt: {effects}")},
    [HOOK_DODGE] = {MSG_INIT("When you dodge: {effects}"), MSG_INIT("When {who} dodges: {effects}")},
    [HOOK_MISS] = {MSG_INIT("When you miss: {effects}"), MSG_INIT("When {who} misses: {effects}"),
                   MSG_INIT("When this misses: {effects}")},
    [HOOK_STRUCK] = {MSG_INIT("When another's power lands on you and you survive: {effects}"),
                     MSG_INIT("When another's power lands on {who}, who survives: {effects}")},
    [HOOK_HEAL] = {MSG_INIT("When you heal anyone: {effects}"),
                   MSG_INIT("When {who} heals anyone: {effects}"),
                   MSG_INIT("When this heals anyone: {effects}")},
    [HOOK_HEALED] = {MSG_INIT("When you are healed: {effects}"), MSG_INIT("When {who} is healed: {effects}")},
    [HOOK_INFLICT] = {MSG_INIT("When you put a status on another: {effects}"),
                      MSG_INIT("When {who} puts a status on another: {effects}")},
    [HOOK_SUMMON] = {MSG_INIT("When you summon a creature: {effects}"),
                     MSG_INIT("When {who} summons a creature: {effects}"),
                     MSG_INIT("When this summons a creature: {effects}")},
    [HOOK_BEFORE_CAST] = {MSG_INIT("Before your power goes off: {effects}"),
                          MSG_INIT("Before a power used by {who} goes off: {effects}"),
                          MSG_INIT("Before this goes off: {effects}")},
    [HOOK_NEAR_MISS] = {MSG_INIT("When a painted blow just misses you: {effects}"),
                        MSG_INIT("When a painted blow just misses {who}: {effects}")},
    [HOOK_INTERRUPT] = {MSG_INIT("When you interrupt a wind-up: {effects}"),
                        MSG_INIT("When {who} interrupts a wind-up: {effects}")},
    [HOOK_BROKEN] = {MSG_INIT("When you are interrupted: {effects}"),
                     MSG_INIT("When {who} is interrupted: {effects}")},
    [HOOK_SLAM] = {MSG_INIT("When you crash into a wall: {effects}"),
                   MSG_INIT("When {who} crashes into a wall: {effects}")},
    [HOOK_SEAL] = {MSG_INIT("As the fight begins: {effects}")},
    [HOOK_REACTION] = {MSG_INIT("When you set off a reaction: {effects}"),
                       MSG_INIT("When {who} sets off a reaction: {effects}"),
                       MSG_INIT("When this sets off a reaction: {effects}")},
    [HOOK_TRAP] = {MSG_INIT("When your trap is sprung: {effects}"),
                   MSG_INIT("When a trap that {who} laid is sprung: {effects}")},
    [HOOK_ENCLOSE] = {MSG_INIT("For each foe that you enclose: {effects}"),
                      MSG_INIT("For each foe that {who} encloses: {effects}")},
    [HOOK_SIGIL] = {MSG_INIT("When you draw on a sigil: {effects}"),
                    MSG_INIT("When {who} draws on a sigil: {effects}"),
                    MSG_INIT("When this draws on a sigil: {effects}")},
    [HOOK_TURNED] = {MSG_INIT("When you see a foe hurt its own side: {effects}"),
                     MSG_INIT("When {who} sees a foe hurt its own side: {effects}")},
    [HOOK_BEFORE_DAMAGE] = {MSG_INIT("Before you deal damage: {effects}"),
                            MSG_INIT("Before {who} deals damage: {effects}"),
                            MSG_INIT("Before this deals damage: {effects}")},
    [HOOK_BEFORE_HURT] = {MSG_INIT("Before you are hurt: {effects}"),
                          MSG_INIT("Before {who} is hurt: {effects}")},
    [HOOK_DISPLACED] = {MSG_INIT("When a power moves you: {effects}"),
                        MSG_INIT("When a power moves {who}: {effects}")},
    [HOOK_FOE_MOVE] = {MSG_INIT("When you see a foe step: {effects}"),
                       MSG_INIT("When {who} sees a foe step: {effects}")},
    [HOOK_FOE_CAST] = {MSG_INIT("When you see a foe use a power: {effects}"),
                       MSG_INIT("When {who} sees a foe use a power: {effects}")},
    [HOOK_SEE_DEATH] = {MSG_INIT("When you see a creature die: {effects}"),
                        MSG_INIT("When {who} sees a creature die: {effects}")},
    [HOOK_BEFORE_HEAL] = {MSG_INIT("Before you are healed or regenerate: {effects}"),
                          MSG_INIT("Before {who} is healed or regenerates: {effects}")},
    [HOOK_BEFORE_STATUS] = {MSG_INIT("Before you gain a status: {effects}"),
                            MSG_INIT("Before {who} gains a status: {effects}")},
    [HOOK_BEFORE_STRUCK] = {MSG_INIT("Before a foe's power lands on you: {effects}"),
                            MSG_INIT("Before a foe's power lands on {who}: {effects}")},
    [HOOK_BEFORE_DISPLACED] = {MSG_INIT("Before another moves you: {effects}"),
                               MSG_INIT("Before another moves {who}: {effects}")},
    [HOOK_BEFORE_DRAIN] = {MSG_INIT("Before your health is drained: {effects}"),
                           MSG_INIT("Before health is drained from {who}: {effects}")},
    [HOOK_BEFORE_DEATH] = {MSG_INIT("When you would die: {effects}"),
                           MSG_INIT("When {who} would die: {effects}")},
    [HOOK_GAIN] = {MSG_INIT("When you gain a status: {effects}"),
                   MSG_INIT("When {who} gains a status: {effects}")},
    [HOOK_LOSE] = {MSG_INIT("When you lose a status: {effects}"),
                   MSG_INIT("When {who} loses a status: {effects}")},
    [HOOK_END] = {MSG_INIT("When it runs out: {effects}")},
};

typedef VEC(Message) Messages;

static Message sentences_from(Arena *arena, Messages *sentences) {
    Message all = message_copy(arena, msg_sentences(sentences->items, sentences->count));
    VEC_FREE(*sentences);
    return all;
}

static Message sentence_from(Arena *arena, const Message *clauses, int count) {
    if (count < 2)
        return count ? sentence_of(arena, clauses[0]) : (Message){0};
    return sentence_of(arena, MSG("{first} and {second}", msg_list(clauses, count - 1), clauses[count - 1]));
}

static bool is_plain(const Perspective *perspective, const Effect *effect) {
    return effect->chance == 100 && !amount_of(perspective, &effect->amount).terms.count &&
           !formula_given(&effect->condition) && !formula_given(&effect->times) && !effect->by &&
           !*effect->says;
}

static bool names_recipient(const Effect *effect) {
    return effect->to == TO_DEFAULT &&
           (effect->kind == EFFECT_DAMAGE || effect->kind == EFFECT_STATUS || effect->kind == EFFECT_HEAL);
}

Message effects_sentences(const Perspective *perspective, EffectList effects) {
    Perspective speaking = *perspective;
    Messages sentences = {0};
    Message clauses[CLAUSES_A_SENTENCE];
    int count = 0;
    bool is_open = false;
    EACH (const Effect, effect, effects) {
        Message clause = effect_words(&speaking, effect);
        if (message_is_empty(clause))
            continue;
        if (!is_open || !is_plain(perspective, effect) || count == CLAUSES_A_SENTENCE) {
            VEC_PUSH(sentences, sentence_from(perspective->arena, clauses, count));
            count = 0;
        }
        clauses[count++] = clause;
        is_open = is_plain(perspective, effect);
        if (is_open && names_recipient(effect) && speaking.recipient >= ROLE_VISITOR)
            speaking.recipient = ROLE_THEM;
    }
    VEC_PUSH(sentences, sentence_from(perspective->arena, clauses, count));
    return sentences_from(perspective->arena, &sentences);
}

static Message hook_sentences(const Perspective *perspective, const Traits *traits, Hook hook) {
    Perspective hooked = perspective_for_hook(*perspective, hook);
    if (!perspective->is_one_power || message_is_empty(HOOK_SENTENCES[hook].powers))
        hooked.power = NULL;
    Message effects = effects_sentences(&hooked, traits_hook(traits, hook));
    if (message_is_empty(effects))
        return (Message){0};
    if (perspective->is_one_power && !message_is_empty(HOOK_SENTENCES[hook].powers))
        return message_copy(perspective->arena, MSG_WITH(HOOK_SENTENCES[hook].powers, effects));
    if (perspective->user == ROLE_YOU || message_is_empty(HOOK_SENTENCES[hook].theirs))
        return message_copy(perspective->arena, MSG_WITH(HOOK_SENTENCES[hook].yours, effects));
    return message_copy(perspective->arena,
                        MSG_WITH(HOOK_SENTENCES[hook].theirs, role_subject(perspective->user), effects));
}

Message overlay_flight_sentences(const Perspective *perspective, const OverlayDef *overlay) {
    return flight_sentences(perspective, &(PowerDef){.handler = HANDLER_MISSILE,
                                                     .pierces = overlay->pierces,
                                                     .returns = overlay->returns,
                                                     .through_walls = overlay->through_walls,
                                                     .bounces = overlay->bounces,
                                                     .flight_effects = overlay->flight_effects});
}

Message overlay_sentences(const Perspective *perspective, CarriedOverlay carried) {
    const OverlayDef *overlay = content_overlay(perspective_content(perspective), carried.overlay);
    Message fit = overlay_fit_sentence(perspective, overlay, carried.power);
    if (message_is_empty(fit))
        return fit;
    Perspective using = perspective_for_overlay(*perspective);
    Message added = effects_sentences(&using, overlay->effects);
    if (!message_is_empty(added))
        added = MSG_IN(perspective->arena, "Added: {sentences}", added);
    return message_copy(perspective->arena, MSG_SENTENCES(fit, overlay_change_sentences(perspective, overlay),
                                                          overlay_flight_sentences(&using, overlay), added));
}

static Message modifiers_sentence(const Perspective *perspective, const Traits *traits) {
    Arena *arena = perspective->arena;
    const Content *content = perspective_content(perspective);
    Message list = varying_modifiers_words(perspective, traits->modifiers, true);
    EACH (const DefRef, resource, traits->resources)
        list = list_with(arena, list, MSG("brings a pool of {pool}", msg_pool(content, *resource - 1)));
    static const Message auras[] = {[AURA_ALLIES] = MSG_INIT("allies within {distance} have {status}"),
                                    [AURA_SIDE] =
                                        MSG_INIT("its owner and allies within {distance} have {status}"),
                                    [AURA_FOES] = MSG_INIT("foes within {distance} have {status}"),
                                    [AURA_OTHERS] = MSG_INIT("all others within {distance} have {status}")};
    EACH (const Aura, aura, traits->auras)
        list = list_with(arena, list,
                         MSG_WITH(auras[aura->reach], msg_cells(arena, msg_int(aura->radius)),
                                  msg_record(content, KIND_STATUS, aura->status)));
    return sentence_of(arena, list);
}

Message traits_sentences(const Perspective *perspective, const Traits *traits) {
    Messages sentences = {0};
    VEC_PUSH(sentences, modifiers_sentence(perspective, traits));
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        if (traits_hook(traits, hook).count)
            VEC_PUSH(sentences, hook_sentences(perspective, traits, hook));
    EACH (const CarriedOverlay, carried, traits->overlays)
        VEC_PUSH(sentences, overlay_sentences(perspective, *carried));
    return sentences_from(perspective->arena, &sentences);
}

Message stacking_sentence(Arena *arena, const StatusDef *status) {
    if (status->max_stacks <= 1)
        return (Message){0};
    Message most = msg_int(status->max_stacks);
    return message_copy(arena,
                        status->traits.modifiers.count
                            ? MSG_N("Stacks up to {n} time, and each stack changes stats again.",
                                    "Stacks up to {n} times, and each stack changes stats again.", most)
                            : MSG_N("Stacks up to {n} time.", "Stacks up to {n} times.", most));
}

Message reflection_sentence(const HazardDef *hazard) {
    if (hazard->absorbs)
        return hazard->affects == WHO_HOSTILE ? MSG("Destroys the missiles of its owner's foes.")
                                              : MSG("Destroys missiles.");
    if (!hazard->reflects)
        return (Message){0};
    return hazard->affects == WHO_HOSTILE ? MSG("Reflects the missiles of its owner's foes.")
                                          : MSG("Reflects missiles.");
}

static Message affected_words(Arena *arena, unsigned affects) {
    Message none = {0};
    if (affects == WHO_ANY)
        return MSG("anyone");
    Message list = affects & WHO_SELF ? MSG("its owner") : none;
    list = list_with(arena, list, affects & WHO_FRIENDLY ? MSG("its owner's allies") : none);
    list = list_with(arena, list, affects & WHO_PARTY ? MSG("the hero's party") : none);
    list = list_with(arena, list, affects & WHO_HOSTILE ? MSG("its owner's foes") : none);
    return message_is_empty(list) ? MSG("nobody") : list;
}

Message aura_sentences(Arena *arena, const Content *content, const HazardDef *hazard) {
    static const Message reaches[] = {[AURA_ALLIES] = MSG_INIT("its owner's allies"),
                                      [AURA_SIDE] = MSG_INIT("its owner's side"),
                                      [AURA_FOES] = MSG_INIT("its owner's foes"),
                                      [AURA_OTHERS] = MSG_INIT("anyone but its owner"),
                                      [AURA_SELF] = MSG_INIT("its owner")};
    Message sentences = {0};
    EACH (const Aura, aura, hazard->auras) {
        Message who =
            aura->reach == AURA_AFFECTED ? affected_words(arena, hazard->affects) : reaches[aura->reach];
        sentences = message_copy(
            arena, MSG_SENTENCES(sentences, MSG("Gives {status} to {who} while in it.",
                                                msg_record(content, KIND_STATUS, aura->status), who)));
    }
    return sentences;
}

Message fence_sentences(Arena *arena, const Content *content, const HazardDef *hazard) {
    static const Message bars[][2] = {
        [BARS_ENTERING] = {MSG_INIT("{who:capital} cannot step into it."),
                           MSG_INIT("{who:capital} cannot enter it by any means.")},
        [BARS_LEAVING] = {MSG_INIT("{who:capital} cannot step out of it."),
                          MSG_INIT("{who:capital} cannot leave it by any means.")},
        [BARS_CROSSING] = {MSG_INIT("{who:capital} cannot step into it or out of it."),
                           MSG_INIT("{who:capital} cannot enter or leave it by any means.")}};
    Message none = {0};
    if (!hazard->bars && !hazard->lasts_while)
        return none;
    Message who = hazard->grounded                 ? MSG("those on foot whom it affects")
                  : hazard->affects == WHO_ANY     ? MSG("creatures")
                  : hazard->affects == WHO_HOSTILE ? MSG("its owner's foes")
                                                   : MSG("those whom it affects");
    return message_copy(
        arena, MSG_SENTENCES(hazard->bars ? MSG_WITH(bars[hazard->bars][hazard->bars_all_moves], who) : none,
                             hazard->lasts_while ? MSG("Lasts while its owner has {status}.",
                                                       msg_record(content, KIND_STATUS, hazard->lasts_while))
                                                 : none));
}

static Message picks_sentence(const Perspective *perspective, const PowerDef *power) {
    static const Message orders[] = {[PICK_NEAREST] = MSG_INIT("the nearest"),
                                     [PICK_FURTHEST] = MSG_INIT("the furthest"),
                                     [PICK_WEAKEST] = MSG_INIT("those with the least health"),
                                     [PICK_STRONGEST] = MSG_INIT("those with the most health"),
                                     [PICK_MOST_HURT] = MSG_INIT("the most hurt"),
                                     [PICK_RANDOM] = MSG_INIT("at random")};
    Arena *arena = perspective->arena;
    Message order = power->pick_by <= PICK_RANDOM ? orders[power->pick_by] : (Message){0};
    if (formula_given(&power->best)) {
        Amount best = amount_of(perspective, &power->best);
        order = MSG_IN(arena, "those highest in ({value})",
                       amount_finish(perspective, &best, amount_lead(perspective, &best)));
    }
    if (!formula_given(&power->picks))
        return power->shape == SHAPE_CHAIN &&
                       (formula_given(&power->best) || (power->pick_by && power->pick_by < PICK_RANDOM))
                   ? MSG_IN(arena, "Jumps to {order}.", order)
                   : (Message){0};
    Amount count = amount_of(perspective, &power->picks);
    if (power->pick_by > PICK_RANDOM)
        return sentence_of(
            arena,
            amount_finish(
                perspective, &count,
                message_copy(
                    arena,
                    MSG_WITH(power->pick_by == PICK_RANDOM_CELL
                                 ? MSG_PATTERN("lands on only {count} of its cells, picked at random")
                                 : MSG_PATTERN("lands on only {count} of its free cells, picked at random"),
                             amount_lead(perspective, &count)))));
    return sentence_of(arena, amount_finish(perspective, &count,
                                            MSG_IN(arena, "picks {order}, and hits no more than {count}",
                                                   order, amount_lead(perspective, &count))));
}

static Message stroke_sentences(const Perspective *perspective, const PowerDef *power) {
    if (!power->stroke.hazard)
        return (Message){0};
    Message line = msg_record(perspective_content(perspective), KIND_HAZARD, power->stroke.hazard);
    return message_copy(
        perspective->arena,
        MSG_SENTENCES(MSG("Draws {line}, and hits only the shapes of up to {size} that this closes.", line,
                          msg_cells(perspective->arena, msg_int(power->stroke.most))),
                      power->stroke.swell ? MSG("Each cell inside adds {share} damage.",
                                                msg_percent(perspective->arena, msg_int(power->stroke.swell)))
                                          : (Message){0}));
}

static Message reach_sentences(const Perspective *perspective, const PowerDef *power) {
    Message none = {0};
    Message only = formula_given(&power->only)
                       ? sentence_of(perspective->arena,
                                     condition_required(perspective, MSG("hits a creature"), &power->only))
                       : none;
    bool seeks =
        power_seeks_placeables(power) && (power->shape == SHAPE_CHAIN || formula_given(&power->picks));
    if (!seeks && !formula_given(&power->best) && power->shape != SHAPE_FLOOR && !power->through_walls &&
        !power->pick_by && !power->stroke.hazard && !formula_given(&power->only) &&
        !formula_given(&power->picks))
        return none;
    return message_copy(perspective->arena,
                        MSG_SENTENCES(power->shape == SHAPE_FLOOR ? MSG("Reaches the whole floor.") : none,
                                      power->through_walls ? MSG("Reaches through walls.") : none, only,
                                      seeks ? MSG("Counts placed things among its victims.") : none,
                                      picks_sentence(perspective, power),
                                      stroke_sentences(perspective, power)));
}

static Message bars_sentences(const Perspective *perspective, const StatusDef *status) {
    if (!formula_given(&status->bars))
        return (Message){0};
    Message forbids = status->bars_all_moves ? MSG("forbids any move") : MSG("forbids a step");
    return message_copy(
        perspective->arena,
        MSG_SENTENCES(sentence_of(perspective->arena, condition_applied(perspective, forbids, &status->bars)),
                      formula_is_constant(&status->bars) ? (Message){0}
                                                         : MSG("This is judged where the move would end.")));
}

static Message compulsion_sentences(const Perspective *perspective, const StatusDef *status) {
    if (!formula_given(&status->compels))
        return (Message){0};
    Message allows =
        formula_is_constant(&status->compels)
            ? (Message){0}
            : condition_required(perspective, MSG("allows the use of a power"), &status->compels);
    return message_copy(
        perspective->arena,
        MSG_SENTENCES(sentence_of(perspective->arena, allows),
                      MSG("A monster that bears it must use a power each turn, or else loses the turn.")));
}

Message restraint_sentences(const Perspective *perspective, const StatusDef *status) {
    Message none = {0};
    Message powers = {0};
    EACH (const PowerRef, power, status->grants)
        powers = list_with(perspective->arena, powers,
                           msg_record(perspective_content(perspective), KIND_POWER, *power));
    Message grants =
        status->grants.count ? MSG_IN(perspective->arena, "Its bearer can use {powers}.", powers) : none;
    Message forbids =
        formula_given(&status->forbids)
            ? sentence_of(perspective->arena, condition_applied(perspective,
                                                                formula_is_constant(&status->forbids)
                                                                    ? MSG("forbids the use of any power")
                                                                    : MSG("forbids the use of a power"),
                                                                &status->forbids))
            : none;
    return message_copy(
        perspective->arena,
        MSG_SENTENCES(
            status->taunts ? MSG("A monster that bears it fights only whoever caused it.") : none,
            status->untargetable ? MSG("Foes cannot single its bearer out, but areas still hit.") : none,
            status->intangible ? MSG("Missiles pass through its bearer, and the powers, hazards "
                                     "and auras of others miss it.")
                               : none,
            bars_sentences(perspective, status), forbids, compulsion_sentences(perspective, status), grants));
}

Message flight_sentences(const Perspective *perspective, const PowerDef *power) {
    Message none = {0};
    if (power->handler != HANDLER_MISSILE)
        return reach_sentences(perspective, power);
    Perspective crossing = *perspective;
    crossing.target = crossing.recipient = ROLE_TARGET;
    Message effects = effects_sentences(&crossing, power->flight_effects);
    Message back = power->pierces ? MSG("Flies back to its thrower, hitting again on the way.")
                                  : MSG("Flies back to its thrower.");
    return message_copy(
        perspective->arena,
        MSG_SENTENCES(reach_sentences(perspective, power),
                      power->pierces ? MSG("Hits each creature in its path.") : none,
                      power->bounces ? MSG_N("Bounces off walls {n} time.",
                                             "Bounces off walls up to {n} times.", msg_int(power->bounces))
                                     : none,
                      power->returns ? back : none,
                      message_is_empty(effects) ? none
                                                : MSG("In each cell that it crosses: {effects}", effects)));
}

// Whether a conditional effect comes on top of an unconditional one of its kind.
static bool is_bonus(EffectList effects, const Effect *bonus) {
    EACH (const Effect, effect, effects)
        if (formula_given(&bonus->condition) && !formula_given(&effect->condition) &&
            effect->kind == EFFECT_DAMAGE && effect->kind == bonus->kind && effect->to == bonus->to &&
            !effect->quiet)
            return true;
    return false;
}

void card_effects(Card *card, const Perspective *perspective, EffectList effects) {
    EACH (const Effect, effect, effects)
        if (!is_bonus(effects, effect))
            card_say(card, sentence_of(perspective->arena, effect_words(perspective, effect)));
    EACH (const Effect, effect, effects) {
        Message words = is_bonus(effects, effect) ? effect_words(perspective, effect) : (Message){0};
        if (!message_is_empty(words))
            card_say(card, MSG("Also {effect}.", words));
    }
}

void card_hooks(Card *card, const Perspective *perspective, const Traits *traits) {
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        if (traits_hook(traits, hook).count)
            card_say(card, hook_sentences(perspective, traits, hook));
    EACH (const CarriedOverlay, carried, traits->overlays)
        card_say(card, overlay_sentences(perspective, *carried));
}

void card_traits(Card *card, const Perspective *perspective, const Traits *traits) {
    card_say(card, modifiers_sentence(perspective, traits));
    card_hooks(card, perspective, traits);
}

void card_interrupt(Card *card, int level) {
    static const Message reaches[] = {
        {0},
        MSG_INIT("Interrupts only frail wind-ups."),
        MSG_INIT("Interrupts ordinary wind-ups."),
        MSG_INIT("Interrupts wind-ups, even those that are hard to interrupt.")};
    card_say(card, msg_ink(INK_GOLD, reaches[level]));
}
