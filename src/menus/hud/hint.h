// Hints: one at a time, each once, beside the play and never in its way.
#pragma once

#include "menus/core/widgets.h"
#include "save/profile.h"

// Zeroed shows none.
typedef struct {
    HintRef hint;
    Millis since;
    int commands; // given while it has been up
} HudHint;

// Call after each command, and on entering a run.
void hud_hint_follow(HudHint *panel, const Ui *ui, Profile *profile);
void hud_hint_dismiss(HudHint *panel, const Ui *ui, Profile *profile);
// Above the log. Returns its top edge.
int hud_hint_draw(const HudHint *panel, Ui *ui);

// Its description in the player's language, with keys in place of the actions that it names. It lasts a
// frame.
const char *hint_text(const Ui *ui, HintRef hint);
// The same for any words from the data.
const char *hint_with_keys(const Ui *ui, const char *words);
// A card in the hints' place.
Rect hud_hint_draw_card(Ui *ui, SpriteRef icon, const char *heading, const char *text, Colour edge);
