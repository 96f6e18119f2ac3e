// Plot flags, and the quest notes and log lines that follow from them.
#pragma once

#include "world/world.h"

// Queues the flag's actions if this changes it. Defined flags cannot be set.
void plots_set_flag(World *world, FlagKey key, bool set);

// The first text whose condition holds, or NULL.
const PlotText *plots_first_text(const World *world, PlotTextList texts);

// The journal's step: the first that holds or, if the route has left its floor behind, another that holds at
// that depth. With no such other, it sets `is_passed_by`.
const PlotText *plots_step(const World *world, const PlotDef *plot, bool *is_passed_by);

void plots_write_quest_note(World *world, PlotRef plot, const char *text);
// Names in the log everyone on this floor who has news, in sight or not.
void plots_announce_news(World *world);
