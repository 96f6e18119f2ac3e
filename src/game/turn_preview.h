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

// A supposed wind-up: `caster` aims `power` at the hero on the free cell `at`, who then steps clear of it.
typedef struct {
    ActorId caster; // 0 for none
    PowerRef power;
    Point at;
} Bait;

// For a player that weighs many commands, or looks further. Zeroed gives game_preview_turn.
typedef struct {
    LIST(ActorId) left_out; // creatures whose painted attacks are supposed not to be there
    Bait bait;              // comes before the command; REFUSAL_INVALID if it cannot be begun or escaped
    Tick until;             // with `until_paint_lands`, the hero stands still for at least this long
    bool until_paint_lands; // after the command, the hero stands still until the painted attacks are over
    bool one_pass;          // only the hero's worst luck, but with the command's power taken to hit
} PreviewScope;

void game_preview_scoped(const Game *game, Command command, PreviewScope scope, TurnPreview *preview);
