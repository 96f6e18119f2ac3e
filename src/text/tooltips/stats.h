// Stats and changes to them, in words. What these return belongs to the arena.
#pragma once

#include "protocol/phrases.h"
#include "protocol/views.h"

Message stat_name(Arena *arena, const Content *content, Stat stat);  // "fire resistance"
Message stat_title(Arena *arena, const Content *content, Stat stat); // "Fire resistance"
Message stat_meaning(const Content *content, Stat stat);             // may be empty
bool stat_is_truth(Stat stat);                                       // it is on or off, like flying
// With its unit, and no numbers yet.
StatView stat_view_begin(Stat stat);

Message stat_figure(Arena *arena, Stat stat, Message number); // "3" or "20%"
Message modifier_figure(Arena *arena, Modifier modifier);     // "+3", green if that is for the better
Message modifier_words(Arena *arena, const Content *content, Modifier modifier); // "+3 defense"
Message modifiers_words(Arena *arena, const Content *content, ModifierList modifiers);
