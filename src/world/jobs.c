#include "world/jobs.h"

// Creatures are compared by slot, so that a loop which keeps replacing one creature is still a loop.
static bool is_same_link(const Job *a, const Job *b) {
    if (a->kind != b->kind || a->creature.slot != b->creature.slot)
        return false;
    if (a->kind == JOB_ENTER)
        return point_equal(a->at, b->at);
    return a->hook == b->hook && (a->hook != HOOK_KILL || a->other.slot == b->other.slot);
}

static bool is_repeat(const JobQueue *queue, const Job *job) {
    EACH (const Job, earlier, queue->waiting)
        if (is_same_link(earlier, job))
            return true;
    return false;
}

// `power` effects cannot form a loop, so a release that follows from another does not deepen the chain.
static int depth_of(const JobQueue *queue, const Job *job) {
    if (job->kind == JOB_PHASE) // a phase begins only once, so it starts a chain of its own
        return 0;
    const Job *cause = queue->next ? &queue->waiting.items[queue->next - 1] : NULL;
    bool follows_release = cause && (cause->kind == JOB_RELEASE || cause->kind == JOB_STRIKE);
    return queue->depth + (job->kind == JOB_HOOK || job->kind == JOB_ENTER ||
                           (job->kind == JOB_RELEASE && !follows_release));
}

static void sort_last_death(JobQueue *queue) {
    Job *last = &queue->waiting.items[queue->waiting.count - 1];
    for (Job *job = &queue->waiting.items[queue->next]; job < last; job++) {
        if (job->kind != JOB_DEATH || job->creature.generation < last->creature.generation)
            continue;
        Job later = *job;
        *job = *last;
        *last = later;
    }
}

void jobs_push(JobQueue *queue, const Job *job) {
    bool can_loop = job->kind == JOB_HOOK || job->kind == JOB_ENTER;
    bool can_multiply =
        can_loop || job->kind == JOB_RELEASE || job->kind == JOB_STRIKE || job->kind == JOB_FLAG;
    if (can_multiply && queue->waiting.count >= MAX_CHAINED_JOBS) {
        queue->overflowed = true;
        return;
    }
    int depth = depth_of(queue, job);
    if (can_loop && depth > LOOP_DEPTH && is_repeat(queue, job))
        return;
    VEC_PUSH(queue->waiting, *job);
    queue->waiting.items[queue->waiting.count - 1].depth = depth;
    if (job->kind == JOB_DEATH)
        sort_last_death(queue);
}

bool jobs_pop(JobQueue *queue, Job *job) {
    if (queue->next == queue->waiting.count) {
        queue->next = queue->waiting.count = queue->depth = queue->nested = 0;
        return false;
    }
    *job = queue->waiting.items[queue->next++];
    queue->depth = job->depth;
    return true;
}

void jobs_push_hook_for(JobQueue *jobs, const StatBlock *owner, Hook hook, Occasion occasion) {
    if (!owner || !(owner->hooks & hook_bit(hook)))
        return;
    Job job = {
        JOB_HOOK,     .creature = owner->self,         .other = occasion.other, .amount = occasion.amount,
        .hook = hook, .blow_type = occasion.blow_type, .why = occasion.why};
    if (occasion.in_hand) {
        job.release = *occasion.in_hand;
        job.ref = job.release.power;
    }
    jobs_push(jobs, &job);
}

void jobs_push_hook(JobQueue *jobs, const StatBlock *owner, Hook hook, CreatureHandle other, int amount,
                    PowerRef power) {
    if (owner && (owner->hooks & hook_bit(hook)))
        jobs_push(jobs, &(Job){JOB_HOOK, .creature = owner->self, .other = other, .ref = power,
                               .amount = amount, .hook = hook});
}
