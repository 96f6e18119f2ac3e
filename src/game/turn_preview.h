// The turn preview. A command is given to a scratch world that holds only what the player knows, and is
// resolved there by the code that resolves it in the run, with loaded dice.
//
// It supposes that the hero goes on with a wind-up, though the run may offer to cancel it. A creature with a
// free decision is marked and left standing. Nothing here changes the run or draws a random number.
#pragma once

#include "game/game.h"
#include "protocol/turn_preview.h"

// Takes COMMAND_MOVE, COMMAND_WAIT, COMMAND_USE, COMMAND_CONTINUE and COMMAND_PICK_UP, and the first step of
// a COMMAND_TRAVEL. Any other is REFUSAL_INVALID.
void game_preview_turn(const Game *game, Command command, TurnPreview *preview);

// For a player that weighs many commands, or looks further. Zeroed gives game_preview_turn.
typedef struct {
    LIST(ActorId) left_out; // creatures whose wind-ups are supposed not to be there
    bool until_paint_lands; // after the command, the hero stands still until the painted attacks are over
    bool one_pass;          // only that in which everything hits, at its hardest
} PreviewScope;

void game_preview_scoped(const Game *game, Command command, PreviewScope scope, TurnPreview *preview);
