// Walking, being pushed and blinking.
#pragma once

#include "rules/preview/viewer.h"

// Puts a creature in a cell, swapping with whoever is there. The effects of entering the cell are queued.
void movement_place(World *world, StatBlock *block, Point to, MoveKind motion);
// The same, but never into or out of a sealed arena, and no hazard there sends it on to another mark.
void movement_send_to_mark(World *world, StatBlock *block, Point to);
// A whole action: one step to a neighbouring cell.
void movement_step(World *world, StatBlock *block, Point to);

// Whether a hazard or a status refuses it a step to there.
bool movement_is_barred(const World *world, const StatBlock *block, Point to);
// Whether they allow it to get there at once, by any other means.
bool movement_may_jump(const World *world, const StatBlock *block, Point to);

// Whether a cell has terrain that the creature is native to.
bool movement_is_at_home(const World *world, const StatBlock *block, Point at);

// A move that stops at anything in the way, and in anything harmful.
typedef struct {
    Point end;
    CreatureHandle blocker; // who was in the way
    bool slams;             // into solid terrain
    FailReason fail_reason; // of a shove
} ForcedMove;

// `cells` away from `from` and on over slippery ground, or toward it for negative cells.
ForcedMove movement_shove(const Viewer *viewer, const StatBlock *block, Point from, int cells);
ForcedMove movement_rush(const Viewer *viewer, const StatBlock *block, Point through, int cells);
// Through the air, over creatures and harmful ground. Only whoever it comes down on blocks it, and it lands
// beside them.
ForcedMove movement_throw(const Viewer *viewer, const StatBlock *block, Point toward, int cells);

// Whether a status that roots the user rules out a power that leaps or swaps. It does not rule out a spell,
// or a power that cures it.
bool movement_is_held_from(const World *world, const StatBlock *user, const PowerDef *power);

// Whether `target` has just stepped away from `pursuer` this many times running.
bool movement_is_fleeing(const StatBlock *target, const StatBlock *pursuer, int steps);
