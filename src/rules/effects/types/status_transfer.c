// Effects on statuses that are chosen by id or by sort: they end them, change their time, or pass them
// between a power's user and its target.
#include "rules/combat/status.h"
#include "rules/effects/effect_definition.h"
#include "rules/effects/effect_hooks.h"
#include "rules/timeline.h"

static bool is_wanted(const EffectCall *call, StatusRef status) {
    const StatusDef *def = content_status(call->world->content, status);
    bool passes = call->effect->kind == EFFECT_MOVE_STATUS || call->effect->kind == EFFECT_COPY_STATUS;
    if (call->effect->ref || call->effect->sort == STATUSES_IN_HAND)
        return status == (call->effect->ref ? call->effect->ref : call->status_in_hand) &&
               (!passes || status_can_pass(def));
    return status_is_of_sort(def, call->effect->sort);
}

typedef struct {
    ActiveStatus items[MAX_STATUSES];
    int count;
} Chosen;

// Those with the most time left come first.
static Chosen choose(const EffectCall *call, const StatBlock *giver) {
    Chosen chosen = {0};
    EACH (const ActiveStatus, active, giver->statuses) {
        if (!is_wanted(call, active->status))
            continue;
        int place = chosen.count++;
        for (; place > 0 && chosen.items[place - 1].ends_at < active->ends_at; place--)
            chosen.items[place] = chosen.items[place - 1];
        chosen.items[place] = *active;
    }
    if (call->effect->number)
        chosen.count = int_min(chosen.count, (int)call->effect->number);
    return chosen;
}

// How long a status with no end lasts once it is passed on, or a boss's rage could be stolen for good.
enum { BORROWED_ROUNDS = 50 };

// Statuses are given in whole rounds, so the odd ticks are trimmed off again: passing one to and fro must not
// make it last.
static void give(const EffectCall *call, ActiveStatus given) {
    World *world = call->world;
    StatBlock *block = call->recipient;
    if (given.ends_at == NEVER)
        given.ends_at = world->clock + BORROWED_ROUNDS * ROUND_TICKS;
    int rounds = effect_hooks_before(call, HOOK_BEFORE_STATUS,
                                     given.counts ? given.turns : rounds_until(given.ends_at, world->clock),
                                     given.status);
    if (!rounds || block->dead)
        return;
    int index = stat_block_find_status(block, given.status);
    Tick latest = index < 0 ? given.ends_at : int_max(given.ends_at, block->statuses.items[index].ends_at);
    status_apply_for(world, block, given.status, (StatusTime){rounds, given.counts},
                     call->release->caster.creature);
    if (given.extra_stacks)
        status_add_stacks(world, block, given.status, given.extra_stacks);
    index = stat_block_find_status(block, given.status);
    if (index < 0 || given.counts || block->statuses.items[index].ends_at <= latest)
        return;
    block->statuses.items[index].ends_at = latest;
    timeline_add_expiry(world, block, latest);
    stats_refresh(world, block);
    timeline_set_turn(world, block, block->acts_at); // a stun may end sooner now
}

static void transfer(const EffectCall *call, bool takes) {
    StatBlock *giver = call->recipient == call->user ? call->target : call->user;
    if (!giver || giver == call->recipient)
        return;
    Chosen chosen = choose(call, giver);
    EACH (const ActiveStatus, active, chosen) {
        if (takes && !giver->dead)
            status_cure(call->world, giver, active->status);
        give(call, *active);
    }
}

static void move_statuses(const EffectCall *call) {
    transfer(call, true);
}

static void copy_statuses(const EffectCall *call) {
    transfer(call, false);
}

static Message chosen_words(const EffectWording *w) {
    Message count = msg_int((int)w->effect->number);
    bool are_buffs = w->effect->sort == STATUSES_BUFFS;
    if (w->effect->ref || w->effect->named.how)
        return w->record;
    if (w->effect->sort == STATUSES_IN_HAND)
        return MSG("that status");
    if (!w->effect->number)
        return are_buffs ? MSG("every helpful status") : MSG("every harmful status");
    return message_copy(w->arena, are_buffs ? MSG_N("{n} helpful status", "{n} helpful statuses", count)
                                            : MSG_N("{n} harmful status", "{n} harmful statuses", count));
}

static Message move_words(const EffectWording *w) {
    return w->is_on_user ? MSG_IN(w->arena, "steals {statuses}, with the time left", chosen_words(w))
                         : MSG_IN(w->arena, "moves {statuses} from {user} to {who}, with the time left",
                                  chosen_words(w), w->user, w->who);
}

static Message copy_words(const EffectWording *w) {
    return w->is_on_user
               ? MSG_IN(w->arena, "copies {statuses} from the target, with the time left", chosen_words(w))
               : MSG_IN(w->arena, "copies {statuses} from {user} to {who}, with the time left",
                        chosen_words(w), w->user, w->who);
}

static const Field TRANSFER_PARTS[] = {PART_STATUSES, PART_STATUS_COUNT, {0}};

DEFINE_EFFECT(EFFECT_MOVE_STATUS) = {
    .name = "move_status",
    .parts = TRANSFER_PARTS,
    .help =
        "Moves a status, `buffs`, `debuffs` or the status `in_hand` from the user to the recipient or, with "
        "`to=self`, from the target to the user. COUNT takes only the longest.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = move_statuses,
    .words = move_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_TRANSFER,
    .facts = FACT_TAKES_AWAY,
};

DEFINE_EFFECT(EFFECT_COPY_STATUS) = {
    .name = "copy_status",
    .parts = TRANSFER_PARTS,
    .help = "As `move_status`, but whoever has them keeps them.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = copy_statuses,
    .words = copy_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_TRANSFER,
};

static void cure(const EffectCall *call) {
    Chosen chosen = choose(call, call->recipient);
    EACH (const ActiveStatus, active, chosen)
        status_cure(call->world, call->recipient, active->status);
}

static bool has_status(const Content *content, const Effect *effect, const StatBlock *block) {
    EACH (const ActiveStatus, active, block->statuses)
        if (effect->ref ? active->status == effect->ref
                        : effect->named.how ||
                              status_is_of_sort(content_status(content, active->status), effect->sort))
            return true;
    return false;
}

static Message cure_words(const EffectWording *w) {
    return MSG_IN(w->arena, "ends {status} on {who}", chosen_words(w), w->who);
}

DEFINE_EFFECT(EFFECT_CURE) = {
    .name = "cure",
    .parts = TRANSFER_PARTS,
    .help = "Ends a status, or `buffs`, `debuffs`, the status `in_hand` or a mark's. COUNT ends only the "
            "longest.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = cure,
    .is_needed = has_status,
    .words = cure_words,
    .monster_worth = WANTED_IF_NEEDED,
    .bot_worth = WORTH_CURE,
    .facts = FACT_TAKES_AWAY,
};

static void prolong(const EffectCall *call) {
    Chosen chosen = choose(call, call->recipient);
    EACH (const ActiveStatus, active, chosen)
        status_prolong(call->world, call->recipient, active->status, call->amount);
}

static Message prolong_words(const EffectWording *w) {
    if (!w->is_vague && w->amount.high < 0)
        return MSG_IN(w->arena, "shortens {status} on {who} by {time}", chosen_words(w), w->who,
                      MSG_N("{n} round", "{n} rounds", msg_range(-w->amount.high, -w->amount.low)));
    return MSG_IN(w->arena, "lengthens {status} on {who} by {time}", chosen_words(w), w->who,
                  wording_rounds(w));
}

DEFINE_EFFECT(EFFECT_PROLONG) = {
    .name = "prolong",
    .parts = PARTS(PART_STATUSES, PART_AMOUNT("ROUNDS"), PART_STATUS_COUNT),
    .help = "Adds to the time left of the statuses that `cure` would end, in turns for one that counts "
            "those. A negative shortens them, and `on_end` runs for any that run out.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = prolong,
    .words = prolong_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_STATUS,
};
