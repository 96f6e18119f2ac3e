// Weighs a command as an answer to the attacks that are coming, against stepping aside.
#pragma once

#include "tools/bot/outlook.h"

// How the hero stands with the paint underfoot. Zeroed, the hero is not trying to get out of any.
typedef struct {
    bool must_leave;
    bool can_walk;    // out of it in time
    Tick spare;       // an action shorter than this leaves time to
    Command sidestep; // that gets out, if one does
    bool has_sidestep;
    Worth lure; // of the foes who would follow that step into the paint

    bool knows_otherwise; // answer.c works the next out once
    Prospect otherwise;
} Predicament;

// Adds to `worth` what the command makes of the painted attacks. Returns false if it leaves the hero in a
// blow that is better dodged. `plan` is that of a COMMAND_USE, and NULL for a step or a wait.
bool answer_weigh(Outlook *outlook, Predicament *predicament, Command command, const Plan *plan,
                  Worth *worth);
