// How far the player has come with the trials.
#pragma once

#include "save/progress.h"
#include "tools/scenario/trial.h"

// The fewest moves that have solved it; 0 if none has.
static inline int trials_best(const Content *content, const Progress *progress, TrialRef trial) {
    return progress_best(progress, PROGRESS_TRIALS, content_head(content, KIND_TRIAL, trial)->id);
}

// The first trial of the tutorial that is not solved; 0 if there is none.
static inline TrialRef trials_next_lesson(const Content *content, const Progress *progress) {
    TrialRef ref = trial_after(content, 0, NULL);
    while (ref && (!content_trial(content, ref)->is_tutorial || trials_best(content, progress, ref)))
        ref = trial_after(content, ref, NULL);
    return ref;
}
