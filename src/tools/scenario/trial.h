// The order of trials, and the check of a trial's solution.
#pragma once

#include "content/content.h"

// The trial that is listed after that one, or for 0 the first; 0 if there is no more. With a `file`, only
// those that it defines count.
TrialRef trial_after(const Content *content, TrialRef after, const char *file);

// Plays the solution, and returns the moves that it took. If it does not hold, returns 0 and adds why to
// `failures`.
int trial_check(const Content *content, const TrialDef *def, Diagnostics *failures);
// Whether mods have left one of the base game's trials without its solution.
bool trial_is_upset(const Content *content, TrialRef ref);
