#include "world/jobs.h"

// Depth bounds how long a chain is, and this how wide it may grow in one action.
enum { MAX_CHAINED_JOBS = 100000 };

void jobs_push(JobQueue *queue, const Job *job) {
    bool is_link = job->kind == JOB_RELEASE || job->kind == JOB_HOOK || job->kind == JOB_ENTER;
    bool can_multiply = is_link || job->kind == JOB_STRIKE || job->kind == JOB_FLAG;
    // A phase comes only once, so it starts a chain of its own and is never dropped.
    int depth = job->kind == JOB_PHASE ? 0 : queue->depth + is_link;
    if ((is_link && depth > MAX_CHAIN_DEPTH) || (can_multiply && queue->waiting.count >= MAX_CHAINED_JOBS))
        return;
    VEC_PUSH(queue->waiting, *job);
    queue->waiting.items[queue->waiting.count - 1].depth = depth;
}

bool jobs_pop(JobQueue *queue, Job *job) {
    if (queue->next == queue->waiting.count) {
        queue->next = queue->waiting.count = queue->depth = 0;
        return false;
    }
    *job = queue->waiting.items[queue->next++];
    queue->depth = job->depth;
    return true;
}

void jobs_push_hook(JobQueue *jobs, const StatBlock *owner, Hook hook, CreatureHandle other, int amount,
                    PowerRef power) {
    if (owner && (owner->hooks & 1U << hook))
        jobs_push(jobs, &(Job){JOB_HOOK, .creature = owner->self, .other = other, .ref = power,
                               .amount = amount, .hook = hook});
}
