// Tells the player what happens, as Events, leaving out whatever the hero does not perceive. A scratch
// world tells nothing.
#pragma once

#include "world/world.h"

void report_event(World *world, const Event *event);
void report_said(World *world, KeptMessage *said);
// Reports an event only if its cell is in view. An unseen `from` is not given away.
void report_seen(World *world, Event event);
void report_cue(World *world, Cue cue, Point at);
static inline void report_rules_cue(World *world, CueKind kind, Point at) {
    report_cue(world, world_rules(world)->cues[kind], at);
}

void report_entrance(World *world, const StatBlock *boss);
// Shows a creature's arrival, change or departure, if there is one.
void report_actor(World *world, const StatBlock *block, MoveKind motion);
// Brings the hero's sight, memory and the shown cells up to date, where they are stale.
void report_view(World *world);
// Like report_view, and also updates every creature in view.
void report_everything(World *world);
// Shows what the hero has just learnt of a cell that may be out of sight.
void report_cell(World *world, Point at);
// Shows the current level from nothing.
void report_floor(World *world);

static inline void report_alarm(World *world, Alarm alarm) {
    world->avatar.alarms |= 1U << alarm;
}
