// Effects that make a wind-up land somewhere else, or not at all.
#include "rules/effects/effect_definition.h"
#include "rules/powers/conjure.h"
#include "rules/powers/turning.h"

static void turn(const EffectCall *call) {
    turning_swing(call->world, call->recipient, call->amount);
}

static Message turn_words(const EffectWording *w) {
    Message wind_up = w->recipients(w, MSG("wind-up"));
    int eighths = w->amount.low;
    if (w->is_vague || eighths != w->amount.high)
        return MSG_IN(w->arena, "swings {attack} clockwise by {amount} eighths of a circle", wind_up,
                      w->number);
    if (abs(eighths) == DIRECTION_COUNT / 2)
        return MSG_IN(w->arena, "swings {attack} right round", wind_up);
    Message degrees = msg_int(abs(eighths) * 360 / DIRECTION_COUNT);
    return eighths < 0 ? MSG_IN(w->arena, "swings {attack} {n}° anticlockwise", wind_up, degrees)
                       : MSG_IN(w->arena, "swings {attack} {n}° clockwise", wind_up, degrees);
}

DEFINE_EFFECT(EFFECT_TURN) = {
    .name = "turn",
    .parts = PARTS(PART_AMOUNT("EIGHTHS")),
    .help = "Swings an aimed wind-up about its caster, clockwise. 4 turns it right round.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = turn,
    .words = turn_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
};

static void redirect(const EffectCall *call) {
    turning_redirect(call->world, call->recipient, call->centre, call->release->origin);
}

static Message redirect_words(const EffectWording *w) {
    Message wind_up = w->recipients(w, MSG("wind-up"));
    if (w->effect->at && !w->effect->at_mark)
        return MSG_IN(w->arena, "aims {attack} at {place}", wind_up, w->place);
    if (w->effect->at_mark)
        return MSG_IN(w->arena, "aims {attack} at the mark {mark}", wind_up,
                      msg_record(w->content, KIND_MARK, w->effect->at_mark));
    return w->effect->uses_second_aim
               ? MSG_IN(w->arena, "aims {attack} at the second aim", wind_up)
               : MSG_IN(w->arena, "aims {attack} at the cell that this strikes", wind_up);
}

DEFINE_EFFECT(EFFECT_REDIRECT) = {
    .name = "redirect",
    .parts = NO_PARTS,
    .help =
        "Aims a wind-up at the cell where this power landed, at its second aim or at a mark. If that is the "
        "caster's own cell, a line, cone, missile or blow points away from this power's user.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = redirect,
    .words = redirect_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_GOES_TO_MARK,
};

static void break_wind_up(const EffectCall *call) {
    conjure_break(call->world, call->recipient, call->release->caster.creature);
}

static Message break_words(const EffectWording *w) {
    return MSG_IN(w->arena, "breaks {attack} whatever its poise", w->recipients(w, MSG("wind-up")));
}

DEFINE_EFFECT(EFFECT_BREAK) = {
    .name = "break",
    .parts = NO_PARTS,
    .help = "Breaks a wind-up or a channel, whatever its poise.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = break_wind_up,
    .words = break_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_NOTHING,
};
