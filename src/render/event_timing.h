// Decides when each of a command's Events is shown.
#pragma once

#include "render/motion.h"

enum { HIT_STOP_MS = 70 }; // that the picture holds on a kill, an interruption or a heavy blow

typedef enum {
    TIMED_EVENT, // the event itself
    TIMED_POSE,  // the motion that leads up to an EVENT_CAST
} TimedEventKind;

typedef struct {
    TimedEventKind kind;
    int event;  // its index
    int due;    // ms after the command; never less than the beat before
    int length; // ms of a step or of a flight
    bool steady;
    AnimationRef pose;
    Position from, to; // of a flight, straightened
    Position origin;   // of the whole flight
    int lasts;         // ms that a missile stays in view, waiting for its next flight
} TimedEvent;
typedef VEC(TimedEvent) TimedEvents;

// Replaces `timed_events`. `scene` is the one that the events will change.
void event_timing_assign(TimedEvents *timed_events, const Content *content, const Scene *scene,
                         EventList events);
// Makes what took `from` milliseconds take `to`.
void event_timing_rescale(TimedEvents *timed_events, int from, int to);
