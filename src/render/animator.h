// The Scene in motion. Everything here is a function of the time, so any moment can be drawn from it.
#pragma once

#include "render/event_timing.h"

enum { FLOATER_BYTES = 32, REMEMBERED_FLIGHTS = 32 };

// How one creature in the Scene is moving.
typedef struct {
    ActorId id;
    Glide glide;
    bool hops, faces_left;
    AnimationRef pose;
    Position pose_heading;
    Period posing, hurt, dodging, arriving;
} Puppet;

// A burst, projectile or beam. It moves from `glide.from` to `glide.to`, or spans them.
typedef struct {
    AnimationRef animation;
    Glide glide;
    Period period;
    PowerRef missile; // whose flight this is
    Position origin;  // where a missile set out, or the middle of a burst's area
    bool leads;       // it is the first of its impact
    bool flipped;
} Flourish;

// A creature that has died or left sight.
typedef struct {
    SpriteRef sprite;
    Puppet puppet;
    Period period;
    bool dies;
} Ghost;

// A number or a word that rises from a creature.
typedef struct {
    char text[FLOATER_BYTES];
    Colour colour;
    bool large;
    Point cell;
    Position from; // its centre
    Period period;
} Floater;

// How far a cell is in sight, and how far it is known at all; both from 0 to 1.
typedef struct {
    float seen, known;
} Clarity;

// A cell on its way to the clarity that its sight gives it.
typedef struct {
    Clarity from;
    Period period;
} Fog;

// Zeroed but for `content` is empty. Owns its Scene and lists.
typedef struct Stage {
    const Content *content;
    SoundSink sounds;
    PlaybackStyle style;
    Scene scene;
    Fog *fogs; // one for each cell; NULL where nothing fades
    VEC(Puppet) puppets;
    VEC(Flourish) flourishes;
    VEC(Ghost) ghosts;
    VEC(Floater) floaters;
    Glide flights[REMEMBERED_FLIGHTS]; // a ring of the latest, which tells how a hanging missile points
    int flight_count;
    Period shaking, footfall, unveiling;
    Millis stopped_at; // when the latest hit-stop began
    bool stopped;
    Glide camera;      // trails the hero
    ActorId announced; // the latest boss to make an entrance
    int shake;         // art pixels
    Period walking;    // the hero's latest step
    Period busy;       // until the last motion ends
    ActorId dying;     // of the latest EVENT_DEATH
} Stage;

void stage_free(Stage *stage);
// Starts what the beat shows, and applies its event to the Scene.
void stage_play(Stage *stage, const Beat *beat, const Event *event, Millis now);
// Drops what has ended.
void stage_settle(Stage *stage, Millis now);

// These are for stage_play's handlers.
Period stage_period(Stage *stage, Millis start, int length); // and keeps the stage busy for it
void stage_float(Stage *stage, Point at, Floater floater, Millis now);
Puppet *stage_find_puppet(Stage *stage, ActorId id); // NULL if it is not in the Scene

// A creature that the stage does not know stands still.
Puppet stage_puppet(const Stage *stage, const ActorView *actor);
bool stage_is_boss(const Stage *stage, const ActorView *actor);
Clarity stage_clarity(const Stage *stage, Point cell, Millis now);
// The moment to draw. It stands still through a hit-stop, and then catches up.
Millis stage_time(const Stage *stage, Millis now);
Position stage_focus(const Stage *stage, Millis now);
Position floater_at(const Floater *floater, Millis now);
