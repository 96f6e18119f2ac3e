// Effects that set off another power. It is queued, unless an effect that is written below has to wait for
// it.
#include "base/formula_step.h"
#include "rules/effects/effect_definition.h"
#include "rules/limits.h"
#include "rules/powers/area.h"
#include "rules/powers/hazard_manager.h"
#include "rules/powers/release_aim.h"
#include "rules/report.h"

// Past either limit a power is queued like any other, where runaway chains are cut short. Each level
// holds a Plan on the stack.
enum { DEEPEST_NESTING = 6, MOST_NESTED = 1000 };

static void let_go(const EffectCall *call, const Release *release) {
    JobQueue *jobs = &call->world->jobs;
    Handler handler = content_power(call->world->content, release->power)->handler;
    bool lands_at_once = handler == HANDLER_DIRECT || handler == HANDLER_BEAM;
    bool is_too_deep = jobs->nesting >= DEEPEST_NESTING || jobs->nested >= MOST_NESTED;
    if (call->is_followed && lands_at_once && is_too_deep)
        limits_report(call->world,
                      MSG("Too many powers land inside one another, so the rest land afterwards."));
    if (!call->is_followed || !lands_at_once || is_too_deep) {
        jobs_push(jobs, &(Job){JOB_RELEASE, .release = *release});
        return;
    }
    jobs->nested++;
    jobs->nesting++;
    jobs->last_dealt = 0;
    hazard_manager_release(call->world, release);
    if (call->tally)
        call->tally->dealt = int_min(FORMULA_LIMIT, call->tally->dealt + jobs->last_dealt);
    jobs->nesting--;
}

static void set_off_power(const EffectCall *call) {
    Aim aim = {call->recipient ? call->recipient->self : (CreatureHandle){0}, call->cell};
    Release release = release_set_off(call->world, call->release, call->effect->ref, call->centre, aim);
    release.amount = call->passed;
    release.unpaid = effect_pays_nothing(call);
    release.is_borrowed |= call->in_hand && call->in_hand->is_borrowed;
    release.starts_apart = call->from && !(call->user && point_equal(*call->from, call->user->at));
    if (call->from)
        release.origin = *call->from;
    if (call->from && !power_is_aimed(content_power(call->world->content, call->effect->ref)))
        release.aim.cell = *call->from;
    let_go(call, &release);
}

static Message power_words(const EffectWording *w) {
    if (w->effect->to == TO_SECOND)
        return MSG_IN(w->arena, "sets off {power} at the second aim", w->record);
    if (w->effect->uses_second_aim)
        return MSG_IN(w->arena, "sends {power} from the second aim at {who}", w->record, w->who);
    if (w->effect->to == TO_CELL && w->is_in_area)
        return MSG_IN(w->arena, "sets off {power} in each cell of its area", w->record);
    if (w->is_at_place || (w->is_on_user && w->effect->to != TO_CELL))
        return MSG_IN(w->arena, "sets off {power}", w->record);
    return w->effect->to == TO_CELL ? MSG_IN(w->arena, "sets off {power} where it lands", w->record)
                                    : MSG_IN(w->arena, "sets off {power} on {who}", w->record, w->who);
}

DEFINE_EFFECT(EFFECT_POWER) = {
    .name = "power",
    .parts = PARTS(PART_RECORD("POWER", KIND_POWER)),
    .help =
        "Sets off another power. Unless it is a missile or timed, it lands before the effects written below.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_NOBODY,
    .apply = set_off_power,
    .words = power_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_POWER,
    .facts = FACT_GLOSSED | FACT_STARTS_AT_MARK,
};

// It is the user's own use of the power, with its overlays and its `on_hit`.
static void cast(const EffectCall *call) {
    World *world = call->world;
    const StatBlock *user = call->user;
    Release release = effect_release_by(world, user, call->effect->ref);
    const PowerDef *power = power_begun(world, user, release.power, false, user->at, &release.form);
    const StatBlock *target =
        call->recipient == user ? level_creature_at(&world->level, call->cell) : call->recipient;
    if (!power_is_aimed(power))
        target = user;
    bool is_misaimed = target == user && power_is_aimed(power) && !(power->target_type & WHO_SELF);
    if (power->use == USE_PASSIVE || power->use == USE_SUSTAINED || is_misaimed)
        return;
    release.aim = target ? (Aim){target->self, target->at} : (Aim){.cell = call->cell};
    release.indirect = false;
    release.is_borrowed = true;
    release.amount = call->passed;
    release.unpaid = effect_pays_nothing(call);
    if (perception_shows(world, user) && perception_in_view(world, release.aim.cell))
        report_seen(world, (Event){EVENT_CAST, .actor = stat_block_id(user), .from = user->at,
                                   .at = release.aim.cell, .power = release.power});
    let_go(call, &release);
}

// Two creatures could otherwise answer each other for ever.
static bool cannot_cast(const EffectCall *call) {
    return !call->user || call->user->dead || call->release->is_borrowed ||
           (call->in_hand && call->in_hand->is_borrowed);
}

static Message cast_words(const EffectWording *w) {
    if (w->effect->named.how == NAMED_ATTACK)
        return MSG_IN(w->arena, "strikes {who} with {attack}", w->who, w->record);
    if (w->effect->to == TO_SELF && !w->effect->ref)
        return MSG_IN(w->arena, "casts {power} at {who} for free, if it can be aimed at its own user",
                      w->record, w->who);
    if (w->is_on_user || (w->effect->ref && !power_is_aimed(content_power(w->content, w->effect->ref))))
        return MSG_IN(w->arena, "casts {power} for free", w->record);
    return MSG_IN(w->arena, "casts {power} at {who} for free", w->record, w->who);
}

DEFINE_EFFECT(EFFECT_CAST) = {
    .name = "cast",
    .parts = PARTS(PART_NAMED("POWER", KIND_POWER)),
    .help = "The user casts a power at the recipient, or in a hook at the target, at any range and with no "
            "cost or time. "
            "POWER is an id, the plain `attack`, the power `in_hand`, the `last` one used, a `random` one or "
            "a mark that holds one. "
            "After `target.` those are the target's. What is cast in this way sets off no other `cast`.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_NOBODY,
    .apply = cast,
    .is_withheld = cannot_cast,
    .words = cast_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_ONE_BLOW,
    .facts = FACT_GLOSSED,
};

static void take_numbers(Caster *caster, Caster theirs) {
    theirs.creature = caster->creature;
    theirs.side = caster->side;
    theirs.monster = caster->monster;
    *caster = theirs;
}

static void echo(const EffectCall *call) {
    const StatBlock *echoed = call->recipient;
    if (!echoed || !call->user || call->user->dead)
        return;
    PowerRef just_broken = echoed->broken_at == call->world->clock ? echoed->broken_power : 0;
    PowerRef copied = call->effect->variant ? just_broken : echoed->last_power;
    if (!copied)
        return;
    const PowerDef *power = content_power(call->world->content, copied);
    Release release = effect_release_by(call->world, call->user, copied);
    if (call->effect->number)
        take_numbers(&release.caster, caster_of(call->world->content, echoed));
    release.echo = power_is_aimed(power) && power->target_type & WHO_HOSTILE ? ECHO_ATTACK : ECHO_BLESSING;
    if (release.echo == ECHO_ATTACK)
        release.aim = (Aim){echoed->self, echoed->at};
    jobs_push(&call->world->jobs, &(Job){JOB_RELEASE, .release = release});
}

// Two creatures could otherwise echo each other for ever.
static bool is_within_echo(const EffectCall *call) {
    return call->release->echo;
}

static Message echo_words(const EffectWording *w) {
    Message words =
        w->effect->variant
            ? MSG_IN(w->arena, "casts at {who} any wind-up of theirs that this has broken", w->who)
            : MSG_IN(w->arena, "copies the last power cast by {who}", w->who);
    return w->effect->number ? MSG_IN(w->arena, "{effect}, as strong as they would have made it", words)
                             : words;
}

DEFINE_EFFECT(EFFECT_ECHO) = {
    .name = "echo",
    .parts = PARTS({"WHICH", EFFECT_AT(variant), AS_ENUM(NAMES("last", "broken")), "last"},
                   {"NUMBERS", EFFECT_AT(number), AS_ENUM(NAMES("mine", "theirs")), "mine"}),
    .help = "The user answers with the `last` power that the recipient cast, or its wind-up that was "
            "`broken` just now. With `theirs` it goes by the recipient's stats. It does not echo again, nor "
            "kill, "
            "morph or burden its user.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_NOBODY,
    .apply = echo,
    .is_withheld = is_within_echo,
    .words = echo_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_ONE_BLOW,
};
