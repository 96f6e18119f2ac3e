// Queries that turn a pointed-at cell into a command, and choose where a power is best aimed.
#pragma once

#include "game/game.h"

typedef struct {
    ActorId items[MAX_CREATURES];
    int count;
} Targets;

// Those in sight that the power could be aimed at, nearest first.
Targets game_targets_of(const Game *game, PowerRef power);
static inline Targets game_foes(const Game *game) {
    return game_targets_of(game, 0);
}
// `actor` may be NULL.
static inline bool actor_is_hostile(const ActorView *actor) {
    return actor && actor->side == SIDE_HOSTILE;
}
// NULL unless a hostile creature is in sight there.
const ActorView *game_foe_at(const Game *game, Point at);
// The selected target, or with 0 the nearest foe; NULL if there is neither.
const ActorView *game_default_target(const Game *game, ActorId selected);

bool game_needs_no_aim(const Game *game, PowerRef power);
// Where the power catches most foes and fewest friends. Ties go to the selected target, then to the nearest.
Point game_best_aim(const Game *game, PowerRef power, ActorId selected);

// The commands that use a power on a cell, go to a cell, and act on the hero's own cell.
Command game_use_at(const Game *game, PowerRef power, Point at);
Command game_go_to(const Game *game, Point at);
CommandKind game_command_underfoot(const Game *game);

// `use` with its second aim on a cell, and the command that turns the running channel toward a cell.
Command game_second_at(const Game *game, Command use, Point at);
Command game_steer_at(const Game *game, Point at);

typedef struct {
    Command items[16];
    int count;
} Uses;

// The few ways to finish or vary `use` that are worth a plan: see rules/powers/aim_options.h.
Uses game_aim_options(const Game *game, Command use);

// The ways to reach `target` with the power by aiming it at a mirror.
Uses game_bank_options(const Game *game, PowerRef power, Point target);

// A way to draw a stroke: see rules/powers/stroke_aims.h.
typedef struct {
    Command use;
    int promise;
} StrokeUse;

typedef struct {
    StrokeUse items[4];
    int count;
} StrokeUses;

// The best few ways to use a power that draws, and the best first.
StrokeUses game_stroke_options(const Game *game, PowerRef power);

// Where the second aim of `use` catches most foes and fewest friends; its first aim if there is nowhere.
Point game_best_second_aim(const Game *game, Command use);
// Where the range of that second aim is measured from, and whether a cell is in sight and within it.
Point game_second_origin(const Game *game, Command use);
bool game_in_second_range(const Game *game, PowerRef power, Point origin, Point at);

// Fills `plan` with the whole preview of a command, or of a power used on a cell, and returns it.
const Plan *game_plan_whole(const Game *game, Command use, Plan *plan);
const Plan *game_plan_at(const Game *game, PowerRef power, Point at, Plan *plan);
// Whether the cell holds something solid, such as a brazier, that the plain attack would set off. If so,
// `plan` is that attack.
bool game_plan_strike(const Game *game, Point at, Plan *plan);
// Whether the plan walks into range, harms the hero's side or changes the room, and so must be seen before it
// is chosen.
bool plan_needs_a_look(const Plan *plan);
