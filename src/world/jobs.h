// Consequences waiting their turn. Rules call downward and queue what would call back up; one resolver drains
// the queue after every action, so it is always empty when the game is saved.
#pragma once

#include "world/hazard.h"

enum {
    // A chain of hooks runs on for as long as each link is new. One that has begun to repeat itself, as
    // thorns against thorns does, stops at this depth.
    LOOP_DEPTH = 6,
    MAX_CHAINED_JOBS = 100000 // in one action
};

typedef enum {
    JOB_RELEASE, // `release` leaves its user, by the power's handler. A `creature` is casting it now
    JOB_STRIKE,  // `release` lands at `at`
    JOB_CROSS,   // the missile of `release` has entered `at`
    JOB_HOOK,    // `hook` of `creature`, with `other` as target and attacker, `amount`, and the power `ref`
    JOB_PHASE,   // `creature` begins a phase with the power `ref`
    JOB_ENTER,   // `creature` has come into the cell `at`; `amount` is 1 if it was sent to a mark
    JOB_OPENED,  // `creature` opened the terrain `ref` at `at`
    JOB_DEATH,   // `creature`, killed by `other`
    JOB_REMOVE,  // `creature` leaves the floor for good
    JOB_SPAWN_HAZARD,  // the hazard `ref` at `at`, for the release's caster
    JOB_SPAWN_MONSTER, // the monster `ref` at or near `at`, likewise
    JOB_FLAG,          // `flag` was set (`amount` 1) or cleared
    JOB_TALK,          // the monster `ref` speaks
    JOB_KIND_COUNT
} JobKind;

// What lies behind a hook.
typedef struct {
    Reason reason;
    StatusRef status; // whose own hook did it, or 0
} Why;

typedef struct {
    JobKind kind;
    int depth; // links in the chain that led here
    CreatureHandle creature, other;
    Point at;
    DefRef ref;
    int amount;
    int rounds; // that a spawned monster lasts, in place of its own lifetime
    Hook hook;
    FlagKey flag;
    DamageTypeRef blow_type; // of the damage that set off a hook
    Release release;         // for a hook or a death, the power in hand, if there is one
    Why why;
} Job;

// First in, first out. Zeroed is empty.
typedef struct {
    VEC(Job) waiting;
    int next;
    int depth;              // of the job being resolved; 0 outside the resolver
    HookBits hooks_before;  // a bit for each hook that is running ahead of something
    int nesting, nested;    // powers that are landing inside another's effects, and that have in this action
    const Release *landing; // the power whose effects are running, or NULL
    int last_dealt;         // health taken by the power that landed last
    bool overflowed;        // jobs past MAX_CHAINED_JOBS were dropped, and the player has yet to be told
} JobQueue;

// A hook or an entry that would keep a loop going is dropped. Waiting deaths are kept in order of creature,
// so that it makes no difference which victim of a blast was struck first.
void jobs_push(JobQueue *queue, const Job *job);
bool jobs_pop(JobQueue *queue, Job *job);

// What sets off a hook that has to do with a power or a blow.
typedef struct {
    CreatureHandle other;
    int amount;
    const Release *in_hand; // may be NULL
    DamageTypeRef blow_type;
    Why why;
} Occasion;

void jobs_push_hook_for(JobQueue *jobs, const StatBlock *owner, Hook hook, Occasion occasion);
// Queues a hook if the owner has any of that kind. `other` is its target and attacker.
void jobs_push_hook(JobQueue *jobs, const StatBlock *owner, Hook hook, CreatureHandle other, int amount,
                    PowerRef power);
