// All of a film that is not its controls: the map, and a HUD of what the film holds.
#pragma once

#include "menus/hud/herald.h"
#include "menus/hud/hud.h"
#include "menus/screens/film/projector.h"

// What the HUD's moving parts remember. Zeroed is nothing.
typedef struct {
    Banner banner;
    BossBar boss_bar;
    Herald herald;
} FilmHud;

// The Ui's content is the film's. Nothing but the map goes below `foot`.
void film_draw_picture(Ui *ui, FilmHud *hud, const Projector *projector, int foot);
