// Decides when each of a command's Events is shown.
#pragma once

#include "render/motion.h"

enum { HIT_STOP_MS = 70 }; // that the picture holds on a kill, an interruption or a heavy blow

typedef enum {
    BEAT_EVENT, // the event itself
    BEAT_POSE,  // the motion that leads up to an EVENT_CAST
} BeatKind;

typedef struct {
    BeatKind kind;
    int event;  // its index
    int due;    // ms after the command; never less than the beat before
    int length; // ms of a step or of a flight
    bool steady;
    AnimationRef pose;
    Position from, to; // of a flight, straightened
    Position origin;   // of the whole flight
    int lasts;         // ms that a missile stays in view, waiting for its next flight
} Beat;
typedef VEC(Beat) Beats;

// Replaces `beats`. `scene` is the one that the events will change.
void schedule_events(Beats *beats, const Content *content, const Scene *scene, EventList events);
// Makes what took `from` milliseconds take `to`.
void schedule_squeeze(Beats *beats, int from, int to);
