// Finds data that loads but that play would cut short at one of its limits. A warning is for what can go past
// a limit by itself, and a note for what does so only on some maps or in some states of the story.
#pragma once

#include "content/content.h"

void play_limits_check(const Content *content, Diagnostics *diagnostics);
