// All that the player sees and hears: the canvas, the playback of events, the map, the sound and the menus.
// Each of those points into one Content, so they are made anew together when the data is reloaded.
#pragma once

#include "menus/core/menu_manager.h"

// Zeroed is not yet open. With no content there is only a canvas and menus, to show why.
typedef struct {
    const Content *content;
    Canvas *canvas;
    Audio *audio;
    Playback *playback;
    Renderer *renderer;
    MenuManager *menus;
    FilmRecorder *recorder; // of what is shown
    bool silence_untold;    // there is no sound device, and the notice has yet to be shown
} Presentation;

// Makes everything for the content and canvas in `setup`, and takes over that canvas. Only the sound device
// and the recorder are kept from before. Returns the menus that were there, or NULL, for the caller to free.
MenuManager *presentation_open(Presentation *shown, MenuSetup setup);
void presentation_free(Presentation *shown);
void presentation_apply_settings(Presentation *shown, const Settings *settings);

// Tells the player, unless the notice is empty.
void presentation_report(Presentation *shown, SaveNotice *notice); // and clears it
// Shows a game from nothing, with no animation.
void presentation_enter_run(Presentation *shown, const Game *game, Millis now);

void presentation_draw(Presentation *shown, SDL_Surface *frame, Millis now);
// Plays the music that suits `game`, which is NULL between runs. Returns whether every frame is needed just
// now.
bool presentation_follow(Presentation *shown, const Game *game, Millis now);
// Milliseconds until it needs a frame for some other reason; -1 for never.
int presentation_wait(const Presentation *shown, Millis now);
