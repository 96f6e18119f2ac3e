#include "rules/effects/effect_hooks.h"

#include "rules/effects/effect_run.h"
#include "rules/narration.h"
#include "rules/powers/power_now.h"
#include "rules/report.h"

// What a hook comes before. It is all NULL for any other hook.
typedef struct {
    int *amount;
    const EffectCall *call;
    Aim *diversion;
} Pending;

static StatusRef status_of(const Job *hook) {
    return hook->hook == HOOK_BEFORE_STATUS || hook->hook == HOOK_INFLICT || hook->hook == HOOK_GAIN ||
                   hook->hook == HOOK_LOSE || hook->hook == HOOK_END
               ? hook->ref
               : 0;
}

// A status that has gone still answers to its own going.
static void list_hook_sources(const World *world, const Job *job, const StatBlock *owner,
                              HookSources *sources) {
    sources->count = 0;
    if (job->hook != HOOK_END)
        stats_hook_sources(world, owner, hook_bit(job->hook), sources);
    bool has_gone =
        job->hook == HOOK_END || (job->hook == HOOK_LOSE && stat_block_find_status(owner, job->ref) < 0);
    if (has_gone && sources->count < MAX_TRAIT_SOURCES)
        sources->items[sources->count++] =
            (HookSource){&content_status(world->content, job->ref)->traits, job->ref};
}

// Once one trait has stopped a thing, the others are not spent on it. Damage that is 0 can still be raised.
static bool is_settled(const Job *job, const StatBlock *owner, const int *pending) {
    return pending && job->hook > HOOK_BEFORE_HURT &&
           (!*pending || (job->hook == HOOK_BEFORE_DEATH && owner->pools[POOL_HEALTH]));
}

static CreatureHandle applier_of(const Job *job, const StatBlock *owner, StatusRef status) {
    int index = stat_block_find_status(owner, status);
    if (index >= 0)
        return owner->statuses.items[index].source;
    return status == status_of(job) ? job->other : (CreatureHandle){0};
}

// A status hears the end of a turn only if it was there when that turn's action was chosen.
static bool is_too_new(const Job *job, const StatBlock *owner, StatusRef status) {
    int index = job->hook == HOOK_TURN_END ? stat_block_find_status(owner, status) : -1;
    return index >= 0 && owner->statuses.items[index].is_new;
}

static void run_hook(World *world, const Job *job, Pending pending) {
    StatBlock *owner = level_creature(&world->level, job->creature);
    if (!owner || (owner->dead && job->hook != HOOK_DEATH && job->hook != HOOK_DAMAGED))
        return;
    StatBlock *other = level_creature(&world->level, job->other);
    StatBlock *attacker = hook_is_attackers(job->hook) ? owner : other;
    if (job->hook == HOOK_TURNED)
        attacker = level_creature(&world->level, job->release.caster.creature);
    HookSources sources;
    StatusRef status = status_of(job);
    list_hook_sources(world, job, owner, &sources);
    EACH (const HookSource, source, sources) {
        if (is_settled(job, owner, pending.amount) || is_too_new(job, owner, source->status))
            continue;
        EffectList effects = stats_hook_effects(world, source, job->hook, job->ref);
        if (!effects.count)
            continue;
        Release release = effect_release_by(world, owner, source->power);
        EffectCall call = {world,
                           &release,
                           .user = owner,
                           .target = other,
                           .attacker = attacker,
                           .recipient = owner,
                           .cell = owner->at,
                           .centre = owner->at,
                           .damage_percent = 100,
                           .trigger_amount = job->amount,
                           .source = *source,
                           .status_in_hand = status ? status : job->why.status,
                           .in_hand = job->release.power ? &job->release : NULL,
                           .blow_type = job->blow_type};
        CreatureHandle applier = applier_of(job, owner, source->status);
        call.applier = source->status ? &applier : NULL;
        call.pending = pending.amount;
        call.held = pending.call;
        call.diversion = pending.diversion;
        call.reason = job->why.reason;
        call.hook = hook_bit(job->hook);
        call.is_regeneration = job->hook == HOOK_BEFORE_HEAL && job->amount;
        effect_run_all(effects, &call);
    }
}

// `before_heal` is queued only with a round's regeneration, which has been held back for it.
static void regenerate(World *world, const Job *job) {
    int amount = job->amount;
    world->jobs.hooks_before |= hook_bit(HOOK_BEFORE_HEAL);
    run_hook(world, job, (Pending){&amount});
    world->jobs.hooks_before &= ~hook_bit(HOOK_BEFORE_HEAL);
    StatBlock *owner = level_living(&world->level, job->creature);
    if (!owner)
        return;
    owner->pools[POOL_HEALTH] += combat_room_for(owner, POOL_HEALTH, amount);
    report_actor(world, owner, MOVE_WALK);
}

void effects_run_hook(World *world, const Job *job) {
    if (job->hook == HOOK_BEFORE_HEAL)
        regenerate(world, job);
    else
        run_hook(world, job, (Pending){0});
}

// What such a hook does cannot set off another of its kind, so they cannot loop. `job` gives the hook and
// what it is about.
static int run_before(const EffectCall *call, const StatBlock *owner, Job job, int amount, Aim *diversion) {
    const HookBits of_damage = hook_bit(HOOK_BEFORE_DAMAGE) | hook_bit(HOOK_BEFORE_HURT);
    HookBits bit = hook_bit(job.hook);
    HookBits running = call->world->jobs.hooks_before;
    if (running & bit)
        return amount;
    CreatureHandle other =
        job.hook == HOOK_BEFORE_DAMAGE ? call->recipient->self : call->release->caster.creature;
    job.creature = owner->self;
    job.why = effect_why(call);
    if (other.generation != stat_block_id(owner))
        job.other = other;
    if (call->in_hand == call->release)
        job.release = *call->release;
    call->world->jobs.hooks_before |= bit & of_damage ? of_damage : bit;
    run_hook(call->world, &job, (Pending){&amount, call, diversion});
    call->world->jobs.hooks_before = running;
    return amount;
}

static bool has_hook(const StatBlock *owner, Hook hook) {
    return owner && owner->hooks & hook_bit(hook);
}

const Release *effect_hooks_before_cast(World *world, const StatBlock *user, const Release *release,
                                        Release *room) {
    if (!has_hook(user, HOOK_BEFORE_CAST))
        return release;
    int casts = 1;
    *room = *release;
    run_hook(world,
             &(Job){JOB_HOOK, .creature = user->self, .other = release->aim.target, .ref = release->power,
                    .hook = HOOK_BEFORE_CAST, .release = *release},
             (Pending){&casts, .diversion = &room->aim});
    if (!casts)
        NARRATE_DEED(world, user, MSG_PATTERN("Your {power} comes to nothing."),
                     MSG_PATTERN("{who:capital}'s {power} comes to nothing."),
                     msg_name(INK_QUIET, &release_power(world, release)->head));
    return casts ? room : NULL;
}

int effect_hooks_before_damage(const EffectCall *call, DamageTypeRef type, int damage) {
    const StatBlock *dealer = level_living(&call->world->level, call->release->caster.creature);
    const StatBlock *const owners[] = {dealer == call->recipient ? NULL : dealer, call->recipient};
    for (Hook hook = HOOK_BEFORE_DAMAGE; hook <= HOOK_BEFORE_HURT && damage > 0; hook++) {
        const StatBlock *owner = owners[hook - HOOK_BEFORE_DAMAGE];
        if (has_hook(owner, hook))
            damage = run_before(call, owner,
                                (Job){JOB_HOOK, .ref = call->release->power, .hook = hook, .blow_type = type},
                                damage, NULL);
    }
    return damage;
}

int effect_hooks_before(const EffectCall *call, Hook hook, int amount, StatusRef status) {
    if (!has_hook(call->recipient, hook) || amount <= 0)
        return amount;
    return run_before(call, call->recipient, (Job){JOB_HOOK, .ref = status, .hook = hook}, amount, NULL);
}

StatBlock *effect_hooks_choose_victim(const EffectCall *call) {
    Aim diversion = {0};
    if (!has_hook(call->recipient, HOOK_BEFORE_STRUCK) ||
        run_before(call, call->recipient, (Job){JOB_HOOK, .hook = HOOK_BEFORE_STRUCK}, 1, &diversion))
        return call->recipient;
    return level_living(&call->world->level, diversion.target);
}

bool effect_hooks_save_life(const EffectCall *call, DamageTypeRef type, int damage) {
    StatBlock *block = call->recipient;
    if (!has_hook(block, HOOK_BEFORE_DEATH))
        return false;
    bool is_cancelled = !run_before(
        call, block, (Job){JOB_HOOK, .hook = HOOK_BEFORE_DEATH, .blow_type = type}, int_max(1, damage), NULL);
    if (block->dead || (!is_cancelled && !block->pools[POOL_HEALTH]))
        return false;
    block->pools[POOL_HEALTH] = int_max(1, block->pools[POOL_HEALTH]);
    NARRATE_SEEN(call->world, block, INK_GOLD,
                 stat_block_is_hero(block) ? MSG("You cheat death!")
                                           : MSG("{who:capital} cheats death!", MSG_WHO(call->world, block)));
    report_actor(call->world, block, MOVE_WALK);
    return true;
}
