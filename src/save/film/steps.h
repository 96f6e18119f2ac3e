// How Events are written in a reel and read back. Each is held as its difference from the Scene so far, and
// whatever is read is safe to apply and to draw.
#pragma once

#include "save/film/coder.h"

// Zeroed but for the coder's first members, it is at the start of a reel.
typedef struct {
    Coder coder;
    Scene scene;     // as far as the reel has come
    FilmFacts facts; // likewise
    Tick clock;
    Point cursor; // the last cell that an event was about
} StepCoder;

// A step is its events and then its end. A keyframe is a step that builds the scene from nothing.
void steps_write_event(StepCoder *steps, const Event *event);
void steps_write_end(StepCoder *steps, const FilmFacts *facts);
// Adds the events to `events`, unless that is NULL. False if it is damaged or takes over `most_work`.
bool steps_read(StepCoder *steps, int most_work, EventVec *events);

// Appends the events that build a scene from nothing, with the end of its log.
void steps_set_scene(const Scene *scene, EventVec *events);
