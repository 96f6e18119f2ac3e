// Effects on the floor's pulse.
#include "rules/effects/effect_definition.h"
#include "rules/pulse.h"

// The pulse of the floor that the reader is on, by name if it has one.
static Message pulse_name(const EffectWording *w) {
    const World *world = w->subjects ? w->subjects->world : NULL;
    PowerRef pulse = world ? content_theme(w->content, world->level.theme)->pulse : 0;
    return pulse ? msg_record(w->content, KIND_POWER, pulse) : MSG_IN(w->arena, "the floor's pulse");
}

// A pulse that set itself off would never end.
static bool is_within_pulse(const EffectCall *call) {
    return call->release->power &&
           call->release->power == content_theme(call->world->content, call->world->level.theme)->pulse;
}

static void set_off(const EffectCall *call) {
    pulse_set_off(call->world, call->user);
}

static Message set_off_words(const EffectWording *w) {
    return MSG_IN(w->arena, "sets off {pulse} now", pulse_name(w));
}

DEFINE_EFFECT(EFFECT_PULSE) = {
    .name = "pulse",
    .parts = NO_PARTS,
    .help = "Sets off the theme's `pulse` now, as the user's doing, and starts its count again.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = set_off,
    .is_withheld = is_within_pulse,
    .words = set_off_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
};

static void put_off(const EffectCall *call) {
    pulse_delay(call->world, call->amount);
}

static Message put_off_words(const EffectWording *w) {
    if (w->amount.high < 0)
        return MSG_IN(w->arena, "brings {pulse} forward by {time}", pulse_name(w),
                      MSG_N("{n} round", "{n} rounds", msg_range(-w->amount.high, -w->amount.low)));
    return MSG_IN(w->arena, "puts off {pulse} by {time}", pulse_name(w), wording_rounds(w));
}

DEFINE_EFFECT(EFFECT_DELAY_PULSE) = {
    .name = "delay_pulse",
    .parts = PARTS(PART_AMOUNT("ROUNDS")),
    .help = "Puts off the theme's `pulse`, or brings it forward if negative. It stays 1 to 99 rounds away.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = put_off,
    .words = put_off_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
};
