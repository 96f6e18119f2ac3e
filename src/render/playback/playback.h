// Turns Events into a moving Scene: event_timing.h gives each a moment, and animator.h plays it when that
// comes. Playback never reads the game, and the game never waits for it.
#pragma once

#include "protocol/event.h"

typedef struct Playback Playback;
typedef uint32_t Millis;

// Called as each sound falls due; `offset` is its cell less the hero's.
typedef struct {
    void (*play)(void *context, SoundRef sound, Point offset);
    void *context;
} SoundSink;

// How the player likes things to move. Zeroed is the usual.
typedef struct {
    int haste; // percent taken off every step, flight and wait: 100 is instant, and -100 half speed
    bool no_shake, no_flashes;
    bool no_ceremony; // for looking back at what happened
} PlaybackStyle;

Playback *playback_new(const Content *content, SoundSink sounds);
void playback_free(Playback *playback);
void playback_set_style(Playback *playback, PlaybackStyle style);

// Forgets the scene and its log, ready for another run.
void playback_clear(Playback *playback);
// Copies one command's events. Whatever was still waiting is fast-forwarded first.
void playback_queue(Playback *playback, EventList events, Millis now);
void playback_advance(Playback *playback, Millis now);
void playback_finish(Playback *playback, Millis now);
void playback_skip_ceremony(Playback *playback, Millis now);

bool playback_waiting(const Playback *playback);            // events are still to be shown
bool playback_moving(const Playback *playback, Millis now); // more than idle flicker is going on
const Scene *playback_scene(const Playback *playback);
const struct Ceremonies *playback_ceremonies(const Playback *playback);
const struct Animator *playback_animator(const Playback *playback); // for the renderer
