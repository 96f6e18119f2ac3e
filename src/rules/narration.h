// The log: sentences about what the hero perceives.
#pragma once

#include "world/world.h"

void narrate(World *world, const Line *line);
// A whole line in one colour. `text` is never a format.
void narrate_text(World *world, Colour colour, const char *text);
// "You <before> NAME<after>", with the name in colour.
void narrate_hero(World *world, const char *before, Colour colour, const char *name, const char *after);

// With an elite's prefix.
Line narration_name(const World *world, const StatBlock *block);
// Starts a line with "You begin" or "The Cultist begins". `verb` and `third_person` include any leading
// space.
Line narration_subject(const World *world, const StatBlock *block, const char *verb,
                       const char *third_person);
// That, then a name in colour and a closing mark; only if the creature is in view.
void narrate_deed(World *world, const StatBlock *block, const char *verb, const char *third_person,
                  Colour colour, const char *name, const char *mark);
