#include "world/jobs.h"

// Depth bounds how long a chain is, and this how wide it may grow in one action.
enum { MAX_CHAINED_JOBS = 100000 };

void jobs_push(JobQueue *queue, const Job *job) {
    bool is_link = job->kind == JOB_RELEASE || job->kind == JOB_HOOK || job->kind == JOB_ENTER;
    bool can_multiply = is_link || job->kind == JOB_STRIKE || job->kind == JOB_FLAG;
    int depth = queue->depth + is_link;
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
