#include "world/schedule.h"

bool moment_precedes(const Moment *a, const Moment *b) {
    if (a->at != b->at)
        return a->at < b->at;
    return a->kind != b->kind ? a->kind < b->kind : a->order < b->order;
}

void schedule_add(Schedule *schedule, Moment moment) {
    VEC_PUSH(*schedule, moment);
    int hole = schedule->count - 1;
    for (; hole > 0 && moment_precedes(&moment, &schedule->items[(hole - 1) / 2]); hole = (hole - 1) / 2)
        schedule->items[hole] = schedule->items[(hole - 1) / 2];
    schedule->items[hole] = moment;
}

void schedule_pop(Schedule *schedule) {
    Moment last = schedule->items[--schedule->count];
    int hole = 0;
    for (int child = 1; child < schedule->count; child = 2 * hole + 1) {
        if (child + 1 < schedule->count &&
            moment_precedes(&schedule->items[child + 1], &schedule->items[child]))
            child++;
        if (!moment_precedes(&schedule->items[child], &last))
            break;
        schedule->items[hole] = schedule->items[child];
        hole = child;
    }
    schedule->items[hole] = last;
}
