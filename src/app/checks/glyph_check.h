// Finds the fonts of mods that cannot be used, and the text that would be drawn as boxes.
#pragma once

#include "content/content.h"

void glyph_check(const Content *content, Diagnostics *diagnostics);
