// The words of the ceremonies: a boss's name and line as it enters, the banner of its fall, and the page that
// it yields. They lie over the map, and never take the keys from it.
#pragma once

#include "menus/core/widgets.h"
#include "render/map/renderer.h"
#include "render/playback/ceremony.h"

// What the last frame showed. Zeroed is nothing.
typedef struct {
    Rect rect; // empty while nothing is up
    CeremonyKind kind;
    Millis since;
} Herald;

// The map must have been drawn, so that the words can keep clear of what is on it.
void herald_draw(Herald *herald, Ui *ui, const Ceremonies *ceremonies, const Renderer *renderer);
// Whether an input that skips a ceremony means nothing else. `on_target` is for a click on a foe or the HUD.
bool herald_takes(const Herald *herald, const Ceremonies *ceremonies, const Input *input, bool on_target);
