// Finds the text in mods that the game's fonts would draw as boxes. Plain ASCII opens no font.
#pragma once

#include "content/content.h"

void glyph_check(const Content *content, Diagnostics *diagnostics);
