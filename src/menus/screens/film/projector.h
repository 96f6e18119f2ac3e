// Plays a film: where it has got to, how fast it goes, and the Playback that shows it.
#pragma once

#include "audio/audio.h"
#include "render/map/renderer.h"
#include "save/film/last_turns.h"
#include "save/film/survey.h"

enum { USUAL_SPEED = 1, FILM_SPEEDS = 7 }; // each is twice the one before

// Zeroed is empty. It must stay where it is while it has a film.
typedef struct {
    Film *film;
    FilmSurvey survey;
    LastTurns last_turns; // of the death that was last near; `to` is 0 for none
    // Its own, since they need the film's stand-ins, and so that a game's stay as they are
    Playback *playback;
    Renderer *renderer;
    PlaybackStyle style; // the player's
    Audio *audio;
    bool playing;
    int speed;
    int lines_before; // in the playback's log, before the latest step
    Millis clock;     // the playback's, which runs at the film's speed
    Millis real_time; // of the last frame
    Millis rests_from;
    int rest; // milliseconds from the end of the latest step to the next
} Projector;

// Takes over the film and its survey, and waits at the start.
void projector_load(Projector *projector, Film *film, FilmSurvey survey, PlaybackStyle style, Audio *audio);
void projector_free(Projector *projector);

static inline int projector_place(const Projector *projector) {
    return film_place(projector->film);
}
// Whether the place is a death, or in the last steps before one, of which `last_turns` then tells.
bool projector_nears_death(const Projector *projector);
// Whether there is no more to see but by going back: it is at the end, or at a death.
bool projector_has_ended(const Projector *projector);
bool projector_is_moving(const Projector *projector);

// Call for each frame.
void projector_advance(Projector *projector, Millis now);
// Shows that place at once.
void projector_seek(Projector *projector, int place);
// Pauses, and plays the step that ends this many places on or back.
void projector_step(Projector *projector, int by);
// If it has ended, it plays the last turns before a death, or else the whole film.
void projector_play(Projector *projector);
void projector_set_speed(Projector *projector, int speed);

// Where to start watching a mark from.
int projector_lead_in(const FilmMark *mark);
// That of the next mark of some kinds, given as bits, or for -1 the one before; -1 if there is none.
int projector_find_mark(const Projector *projector, unsigned kinds, int direction);
