#include "rules/effects/effect_run.h"

#include "base/formula_step.h"
#include "rules/effects/naming.h"
#include "rules/powers/release_aim.h"
#include "rules/powers/sustain.h"

StatBlock *effect_run_creature_in(World *world, Point at) {
    StatBlock *block = level_creature_at(&world->level, at);
    return block && !world_def(world, block)->essential ? block : NULL;
}

// A summoner reaches its own summons by a mark, even one that is essential.
static StatBlock *creature_marked(const EffectCall *call, Point at) {
    StatBlock *block = level_creature_at(&call->world->level, at);
    bool is_own = block && call->user && block->summoner && block->summoner == stat_block_id(call->user);
    return is_own ? block : effect_run_creature_in(call->world, at);
}

// Follows `to=second` and `aim=second`. False if there is no second aim, as when another power sets this off.
static bool use_second_aim(EffectCall *call) {
    if (!call->release->aim.has_second)
        return false;
    Point second = release_second_cell(call->world, call->release);
    if (call->effect->uses_second_aim)
        call->centre = second;
    if (call->effect->to == TO_SECOND) {
        call->cell = second;
        call->struck = &call->cell;
        call->target = call->recipient = effect_run_creature_in(call->world, second);
        call->damage_percent = 100;
    }
    return true;
}

// NULL if there is no such creature.
static StatBlock *creature_named(const EffectCall *call, Recipient name) {
    if (name == TO_CELL)
        return effect_run_creature_in(call->world, call->cell);
    if (name == TO_SECOND)
        return call->release->aim.has_second
                   ? effect_run_creature_in(call->world, release_second_cell(call->world, call->release))
                   : NULL;
    if (name == TO_BLOCKER) {
        const StatBlock *blocker =
            call->tally ? level_living(&call->world->level, call->tally->blocker) : NULL;
        return blocker ? effect_run_creature_in(call->world, blocker->at) : NULL;
    }
    if (name != TO_SOURCE)
        return name == TO_SELF ? call->user : name == TO_TARGET ? call->target : call->attacker;
    Subjects subjects = effect_subjects(call);
    const StatBlock *source = subjects_source(&subjects);
    return source ? level_creature(&call->world->level, source->self) : NULL;
}

// Whether it casts the power in hand again, when that was aimed at no creature.
static bool repeats_at_ground(const EffectCall *call) {
    const Effect *effect = call->effect;
    HookBits of_casting = hook_bit(HOOK_CAST) | hook_bit(HOOK_BEFORE_CAST) | hook_bit(HOOK_SIGIL);
    return effect->kind == EFFECT_CAST && effect->named.how == NAMED_IN_HAND && call->hook & of_casting &&
           !call->target && call->in_hand && (effect->to == TO_DEFAULT || effect->to == TO_TARGET);
}

// Follows the effect's `to` option. False if that names a creature and there is none.
static bool choose_recipient(EffectCall *call) {
    Recipient to = call->effect->to;
    if ((to == TO_SECOND || call->effect->uses_second_aim) && !use_second_aim(call))
        return false;
    if (to == TO_DEFAULT && call->effect->kind == EFFECT_CAST && !call->struck && call->target)
        to = TO_TARGET; // a hook answers the other party
    if (repeats_at_ground(call)) {
        call->cell = call->in_hand->aim.cell;
        to = TO_CELL;
    }
    if (to == TO_CELL) {
        call->recipient = effect_run_creature_in(call->world, call->cell);
    } else if (to == TO_MARK) {
        call->recipient = creature_marked(call, call->cell);
    } else if (to != TO_DEFAULT && to != TO_SECOND) {
        call->recipient = creature_named(call, to);
        if (!call->recipient)
            return false;
        call->cell = call->recipient->at;
    }
    return true;
}

// False if the option names a creature or a mark that is not there.
static bool find_place(const EffectCall *call, Recipient name, MarkRef mark, Point *place) {
    *place = call->centre;
    if (name == TO_DEFAULT || name == TO_CELL || name == TO_SECOND)
        return true;
    if (name == TO_MARK) {
        Mark value = {0};
        bool is_set = naming_mark(call, mark, &value);
        *place = value.at;
        return is_set;
    }
    const StatBlock *block = creature_named(call, name);
    *place = block ? block->at : *place;
    return block != NULL;
}

// Follows the effect's `at` and `from` options, keeping the latter in `from`.
static bool follow_places(EffectCall *call, Point *from) {
    const Effect *effect = call->effect;
    call->from = effect->from ? from : NULL;
    return find_place(call, effect->from, effect->from_mark, from) &&
           find_place(call, effect->at, effect->at_mark, &call->centre);
}

// Follows the `by` option, with a release that is kept in `room`. False if the doer is not there.
static bool choose_doer(EffectCall *call, Release *room) {
    if (!call->effect->by)
        return true;
    Point marked;
    StatBlock *doer = NULL;
    if (call->effect->by != TO_MARK)
        doer = creature_named(call, call->effect->by);
    else if (find_place(call, TO_MARK, call->effect->by_mark, &marked))
        doer = creature_marked(call, marked);
    if (!doer)
        return false;
    *room = effect_release_by(call->world, doer, call->release->power);
    room->unpaid = effect_pays_nothing(call);
    room->echo = call->release->echo;
    call->release = room;
    call->user = doer;
    call->target = call->recipient;
    return true;
}

void effect_run_note_move(const EffectCall *call, const StatBlock *block, Point from) {
    int cells = block ? point_steps(from, block->at) : 0;
    if (!cells)
        return;
    if (call->tally && block == call->recipient)
        call->tally->moved += cells;
    CreatureHandle mover = block == call->user ? (CreatureHandle){0} : call->release->caster.creature;
    jobs_push_hook_for(&call->world->jobs, block, HOOK_DISPLACED,
                       (Occasion){mover, cells, effect_cause(call).in_hand, .why = effect_why(call)});
}

// Applies it, and notes whom it moved and how much health it took. A power that it sets off notes its own.
static void apply(const EffectCall *call) {
    const StatBlock *recipient = call->recipient;
    const StatBlock *user = call->user == recipient ? NULL : call->user;
    Point recipient_at = recipient ? recipient->at : call->cell;
    Point user_at = user ? user->at : call->cell;
    int health = recipient ? recipient->pools[POOL_HEALTH] : 0;
    call->effect->type->apply(call);
    if (!recipient || effect_sets_off_power(call->effect))
        return;
    bool is_price = recipient == call->user && (!call->source.status || call->effect->to == TO_SELF);
    if (call->tally && !is_price && effect_has_fact(call->effect, FACT_HARMS))
        call->tally->dealt =
            int_min(FORMULA_LIMIT, call->tally->dealt + int_max(0, health - recipient->pools[POOL_HEALTH]));
    if (call->tally && health > 0 && stat_block_has_died(recipient))
        call->tally->slain++;
    if (call->effect->kind == EFFECT_DIVERT)
        return; // the move that it passes on has been noted as that move
    effect_run_note_move(call, recipient, recipient_at);
    effect_run_note_move(call, user, user_at);
}

static void apply_to_named(EffectCall call) {
    Effect resolved = *call.effect;
    resolved.ref = naming_resolve(&call);
    call.effect = &resolved;
    if (resolved.ref)
        apply(&call);
}

// This and run_in_cell change the call, so each use needs a copy of its own.
static void roll_and_apply(EffectCall *call) {
    const Effect *effect = call->effect;
    if (effect->type->needs == NEEDS_CREATURE && (!call->recipient || call->recipient->dead))
        return;
    Rng *dice = &call->world->combat;
    Subjects subjects = effect_subjects(call);
    if (formula_given(&effect->condition) && !symbols_roll(&effect->condition, &subjects, dice))
        return;
    if (!rng_percent(dice, symbols_number(effect->chance, effect->varying_chance, &subjects)))
        return;
    Effect counted;
    if (effect->varying_number) {
        counted = *effect;
        counted.number = int_clamp(symbols_roll(&effect->varying_number->formula, &subjects, dice),
                                   effect->varying_number->low, effect->varying_number->high);
        if (!counted.number)
            return;
        call->effect = &counted;
    }
    call->amount = symbols_roll(&effect->amount, &subjects, dice);
    call->passed =
        formula_given(&effect->passed) ? symbols_roll(&effect->passed, &subjects, dice) : subjects.amount;
    if (effect->named.how)
        apply_to_named(*call);
    else
        apply(call);
    call->effect = effect;
    if (call->recipient && call->recipient->stats_vary)
        sustain_settle_varying(call->world);
}

static void run_for_each_named(const EffectCall *call) {
    MarkValues values;
    naming_mark_values(call, naming_owner(call), call->effect->named.mark, &values);
    EACH (const Mark, value, values) {
        EffectCall own = *call;
        own.each_named = value;
        roll_and_apply(&own);
    }
}

// For what a call comes to point at.
typedef struct {
    Point from;
    Release doers;
} CallRoom;

static void run_in_cell(EffectCall *call, CallRoom *room) {
    const EffectType *type = call->effect->type;
    if (!choose_recipient(call) || !follow_places(call, &room->from) || !choose_doer(call, &room->doers) ||
        (type->is_withheld && type->is_withheld(call)))
        return;
    if (call->effect->named.how == NAMED_BY_MARK)
        run_for_each_named(call);
    else
        roll_and_apply(call);
}

static void run_at_mark(const EffectCall *call, CallRoom *room) {
    const Effect *effect = call->effect;
    MarkValues values;
    naming_mark_values(call, call->user, effect->to_mark, &values);
    bool is_a_set = mark_is_a_set(content_mark(call->world->content, effect->to_mark));
    EACH (const Mark, value, values) {
        EffectCall own = *call;
        own.cell = value->at;
        own.each = is_a_set || effect->kind == EFFECT_MARK ? value : NULL;
        run_in_cell(&own, room);
    }
}

// Powers that are set off one after another keep their order in the queue, so they can wait there unless a
// later line, or the next repeat of this one, has anything to work out first.
static bool is_followed(EffectList list, const Effect *effect) {
    for (const Effect *later = effect + 1; later < list.items + list.count; later++)
        if (later->kind != EFFECT_POWER || formula_given(&later->condition) || formula_given(&later->times) ||
            formula_given(&later->passed) || later->to_mark || later->from_mark)
            return true;
    return formula_given(&effect->times);
}

void effect_run(EffectList list, const Effect *effect, const EffectCall *call) {
    bool must_finish = effect_sets_off_power(effect) && effect->order != RUNS_LAST &&
                       (call->world->jobs.nesting || is_followed(list, effect));
    int times = 1;
    if (formula_given(&effect->times)) {
        Subjects subjects = effect_subjects(call);
        times = int_min(symbols_roll(&effect->times, &subjects, &call->world->combat), MOST_TIMES);
    }
    CallRoom room;
    for (; times > 0; times--) {
        EffectCall own = *call;
        own.effect = effect;
        own.is_followed = must_finish;
        if (effect->to == TO_MARK)
            run_at_mark(&own, &room);
        else
            run_in_cell(&own, &room);
    }
}

void effect_run_all(EffectList list, const EffectCall *call) {
    Tally tally = {.victims = call->target != NULL};
    EffectCall own = *call;
    own.tally = &tally;
    EACH (const Effect, effect, list)
        effect_run(list, effect, &own);
}
