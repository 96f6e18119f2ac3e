// Finds the pictures, sounds and music that would fail in play, by decoding them with the code that play
// uses. It needs no display and no sound device.
#pragma once

#include "content/content.h"

// Decodes the mods' files, and with `base_too` the base game's, which takes seconds.
void asset_decoding_check(const Content *content, bool base_too, Diagnostics *diagnostics);
