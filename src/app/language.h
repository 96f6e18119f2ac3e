// Which language the game is played in.
#pragma once

#include "render/gfx/canvas.h"
#include "text/languages.h"

typedef struct {
    const char *asked;               // on the command line; NULL once the player has chosen another
    const Canvas *canvas;            // that has been given a language; NULL for none
    char given[LANGUAGE_CODE_BYTES]; // what was wanted then
} LanguageInUse;

// Gives the canvas the language asked for, or else the one that is `set`, or else the first of the system's
// that the game has. It does nothing if the canvas has that already. Mistakes in the catalogues go to stderr.
void language_apply(LanguageInUse *use, Canvas *canvas, const Content *content, const char *set);
