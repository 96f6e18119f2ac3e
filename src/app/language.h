// Which language the game is played in.
#pragma once

#include "render/gfx/canvas.h"

// Gives the canvas the language asked for or, if that is NULL, the first of the system's that the game has.
// Mistakes in its catalogues, or that there are none, are printed to stderr.
void language_apply(Canvas *canvas, const Content *content, const char *asked);
