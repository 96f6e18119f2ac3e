// What the ceremonies do to the map: its light, their sparks, the loot in the air and the loss of colour.
#pragma once

#include "render/map/viewport.h"

// Changes the light once it is cast. Creatures and painted cells stay as bright as ever.
void pageant_light(Viewport *viewport);
void pageant_draw(Viewport *viewport);
// Drains the lit picture of colour as the hero falls.
void pageant_drain(Viewport *viewport);
// Art pixels by which the picture shakes.
float pageant_shake(const Ceremonies *ceremonies, Millis now);
