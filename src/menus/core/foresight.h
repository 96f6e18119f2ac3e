// The previews of what the player points at, kept until that or the run changes.
#pragma once

#include "game/aiming.h"
#include "game/turn_preview.h"

// Zeroed is empty. Large: pass it by pointer.
typedef struct {
    Command planned, previewed;
    bool has_plan, has_turn, has_peril;
    int turns_worked_out;
    Peril peril;
    Plan plan;
    TurnPreview turn;
} Foresight;

// Call whenever the run changes.
void foresight_forget(Foresight *foresight);
// What each returns lasts until its next call.
const Plan *foresight_plan(Foresight *foresight, const Game *game, Command use);
const TurnPreview *foresight_turn(Foresight *foresight, const Game *game, Command command); // NULL if refused
Peril foresight_peril(Foresight *foresight, const Game *game);
