// Consequences waiting their turn. Rules call downward and queue what would call back up; one resolver drains
// the queue after every action, so it is always empty when the game is saved.
#pragma once

#include "world/hazard.h"

// Hooks and powers that set each other off stop after this many links.
enum { MAX_CHAIN_DEPTH = 6 };

typedef enum {
    JOB_RELEASE, // `release` leaves its user, by the power's handler
    JOB_STRIKE,  // `release` lands at `at`
    JOB_HOOK,    // `hook` of `creature`, with `other` as target and attacker, `amount`, and the power `ref`
    JOB_PHASE,   // `creature` begins a phase with the power `ref`
    JOB_ENTER,   // `creature` has come into the cell `at`
    JOB_OPENED,  // `creature` opened the terrain `ref` at `at`
    JOB_DEATH,   // `creature`, killed by `other`
    JOB_REMOVE,  // `creature` leaves the floor for good
    JOB_SPAWN_HAZARD,  // the hazard `ref` at `at`, for the release's caster
    JOB_SPAWN_MONSTER, // the monster `ref` at or near `at`, likewise
    JOB_FLAG,          // `flag` was set (`amount` 1) or cleared
    JOB_TALK,          // the monster `ref` speaks
    JOB_KIND_COUNT
} JobKind;

typedef struct {
    JobKind kind;
    int depth; // links in the chain that led here
    CreatureHandle creature, other;
    Point at;
    DefRef ref;
    int amount;
    Hook hook;
    FlagKey flag;
    Release release;
} Job;

// First in, first out. Zeroed is empty.
typedef struct {
    VEC(Job) waiting;
    int next;
    int depth; // of the job being resolved; 0 outside the resolver
} JobQueue;

// A release or hook at the end of too long a chain is dropped.
void jobs_push(JobQueue *queue, const Job *job);
bool jobs_pop(JobQueue *queue, Job *job);
// Queues a hook if the owner has any of that kind. `other` is its target and attacker.
void jobs_push_hook(JobQueue *jobs, const StatBlock *owner, Hook hook, CreatureHandle other, int amount,
                    PowerRef power);
