// What a film is made of, and its limits. docs/contributing/films.md describes the format.
#pragma once

#include "protocol/event.h"
#include "protocol/views.h"

// Raise this with any addition to the tables in steps.c, and add a fixture to tests/films/.
enum { FILM_FORMAT = 1 };

// Work bounds the time and memory that reading takes, whatever the bytes say. An event is one unit, and more
// if it is costly. A recorder ends a step or a reel once it is FULL, so that it never reaches the MOST.
enum { FULL_STEP_WORK = 8192, MOST_STEP_WORK = 20000, FULL_REEL_WORK = 60000, MOST_REEL_WORK = 400000 };
enum { FULL_REEL_BYTES = 192 << 10, MOST_REEL_BYTES = 8 << 20 }; // unpacked
enum { MOST_FILM_WORK = 20000000, MOST_FILM_STEPS = 500000, MOST_REELS = 4096, MOST_STAND_INS = 4096 };
enum { MOST_FILM_BYTES = 32 << 20, MOST_UNPACKED_BYTES = 64 << 20 };
enum { MOST_TEXT_BYTES = 2048, MOST_MESSAGE_PARTS = 256 };

static inline bool event_is_heros_death(const Event *event, const Scene *scene) {
    return event->kind == EVENT_DEATH && event->actor == scene->hero;
}

typedef VEC(uint8_t) Bytes;

typedef struct {
    DefRef resource; // 0 if the hero has none of it
    int current, max;
} FilmPool;

// What the HUD showed after a step, beyond the Scene.
typedef struct {
    int turn, level, gold;
    RunState state;
    Rect arena;
    FilmPool pools[POOL_COUNT - 1]; // those after health
} FilmFacts;

// A keyframe and the steps after it, unpacked. It needs no other reel.
typedef struct {
    Bytes bytes;
    int steps, work;
} Reel;
