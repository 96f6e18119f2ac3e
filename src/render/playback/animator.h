// Holds the Scene and everything that is moving in it. Playing an Event changes the Scene at once and records
// when each resulting motion starts and ends. Nothing is stepped frame by frame: the picture is a function of
// the time, so it is the same at any frame rate.
#pragma once

#include "render/playback/event_timing.h"
#include "render/playback/floating.h"
#include "render/playback/footsteps.h"

enum { REMEMBERED_FLIGHTS = 32 };

// How one creature in the Scene is moving.
typedef struct {
    ActorId id;
    Glide glide;
    bool walks, second_foot; // of its latest move; steps alternate
    bool hops, is_thrown, faces_left;
    AnimationRef pose;
    Pose pose_kind;
    Position pose_heading;
    Period posing, hurt, dodging, arriving, falling;
} ActorMovement;

// A burst, projectile or beam. It moves from `glide.from` to `glide.to`, or spans them.
typedef struct {
    AnimationRef animation;
    Glide glide;
    Period period;
    PowerRef missile; // whose flight this is
    Position origin;  // where a missile set out, or the middle of a burst's area
    int blast;        // numbers the shape that it is one cell of, which spreads from `glide.from`; 0 for none
    bool leads;       // the first of its impact, which alone draws the shock wave
    bool flipped;
} Vfx;

// A creature that has died or left sight. It is gone from the Scene, but is drawn until it has faded.
typedef struct {
    SpriteRef sprite;
    ActorMovement movement;
    Period period;
    bool dies;
} FadingActor;

typedef enum { FLOURISH_TURNED, FLOURISH_SIGIL } FlourishKind;

// A blow that is turned from its caster at `from` onto `at`, or a sigil that is won from there.
typedef struct {
    FlourishKind kind;
    Point from, at;
    Period period;
} Flourish;

// How far a cell is in sight, and how far it is known at all; both from 0 to 1.
typedef struct {
    float seen, known;
} Visibility;

// A cell whose sight has changed, fading from its old visibility to its new one.
typedef struct {
    Visibility from;
    Period period;
} FogFade;

// Zeroed but for `content` is empty. Owns its Scene and lists.
typedef struct Animator {
    const Content *content;
    SoundSink sounds;
    PlaybackStyle style;
    Scene scene;
    FogFade *fog_fades; // one for each cell; NULL where nothing fades
    VEC(ActorMovement) movements;
    VEC(Vfx) vfx_list;
    VEC(FadingActor) fading_actors;
    VEC(Flourish) flourishes;
    FloatingTexts floating_texts;
    Glide flights[REMEMBERED_FLIGHTS]; // the latest, in a ring; a paused missile points as it last flew
    int flight_count;
    Period shaking, footfall, floor_reveal;
    Footsteps footsteps;
    Millis stopped_at; // when the latest hit-stop began
    bool stopped;
    Glide camera;   // trails the hero
    int shake;      // art pixels
    Period walking; // the hero's latest step
    Period busy;    // until the last motion ends
    ActorId dying;  // of the latest EVENT_DEATH
    int action;     // counts casts and ticks of the clock, so that what happens together is shown together
    Point cast_from, struck_from; // where the latest cast came from, and the latest part of it to strike
    Point beaten;                 // where a wind-up was last broken or turned
    int struck_in, beaten_in;     // which actions those were
    int blasts;                   // counts them
} Animator;

void animator_free(Animator *animator);
// Starts the event's animations and sounds, and applies it to the Scene.
void animator_play(Animator *animator, const TimedEvent *timed, const Event *event, Millis now);
// Drops the visual effects, fading actors and floating texts whose time is over.
void animator_drop_ended(Animator *animator, Millis now);

// These two are for animator_events.c.
Period animator_begin_period(Animator *animator, Millis start, int length); // also extends `busy`
ActorMovement *animator_find_movement(Animator *animator, ActorId id);      // NULL if it is not in the Scene

// A copy of a creature's movement. One that has none recorded stands still.
ActorMovement animator_movement(const Animator *animator, const ActorView *actor);
bool animator_is_boss(const Animator *animator, const ActorView *actor);
Visibility animator_visibility(const Animator *animator, Point cell, Millis now);
// The moment to draw. It stands still through a hit-stop, and then catches up.
Millis animator_time(const Animator *animator, Millis now);
// Where the camera points, before any offset or shake.
Position animator_focus(const Animator *animator, Millis now);
