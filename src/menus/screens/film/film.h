// Watching a film. Opened in a run, it shows the last turns before the latest death.
#pragma once

#include "menus/screens/film/picture.h"

// The values of its INTENT_OWNs. The index is a direction, -1 or 1; for the first, 1 is the scrub bar.
typedef enum {
    FILM_PLAY, // or pause
    FILM_STEP,
    FILM_SPEED,
    FILM_TO_FLOOR,
    FILM_TO_BOSS,
    FILM_TO_CLOSE_CALL,
    FILM_TO_ANY_MARK
} FilmButton;

// The screen's state. Outside its own file, only tests read it.
typedef struct {
    Projector projector;
    FilmHud hud;
    char *path;  // NULL for the film of the run in play
    Intent back; // what closing it does
    Rect bar;
    bool scrubbing;
    int scrubbed_to; // a place that waits for the next frame; -1 for none
    int repeats;     // of a held key
    struct {
        bool due; // it was open when the data was reloaded
        int place, speed;
        bool playing;
    } reopening;
} FilmScreen;
