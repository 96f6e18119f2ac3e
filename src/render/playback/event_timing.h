// Decides when each of a command's Events is shown. The rules resolve a whole command at once; here its
// events are spread over time in the same order, with steps overlapping and blows kept apart, so that a turn
// is quick but can be followed.
#pragma once

#include "render/playback/motion.h"

enum { HIT_STOP_MS = 70 }; // how long the picture freezes on a kill, interruption or heavy blow

typedef enum {
    TIMED_EVENT, // the event itself
    TIMED_POSE,  // the motion that leads up to an EVENT_CAST
} TimedEventKind;

typedef struct {
    TimedEventKind kind;
    int event;  // index into the command's events
    int due;    // ms after the command; never less than the entry before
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
// Scales every time and length by `to` / `from`.
void event_timing_rescale(TimedEvents *timed_events, int from, int to);
