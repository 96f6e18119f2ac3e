#include "render/animator.h"

// A command is played as if it began this long ago, so that the first frame after a key already shows motion.
enum { HEAD_START_MS = 20, KEPT_EVENTS = 256 };

struct Playback {
    Stage stage;
    VEC(Event) events;
    Beats beats;
    int next; // the first beat not yet played
    Millis began;
};

Playback *playback_new(const Content *content, SoundSink sounds) {
    Playback *playback = memory_alloc(1, sizeof *playback);
    playback->stage = (Stage){.content = content, .sounds = sounds};
    return playback;
}

void playback_free(Playback *playback) {
    if (!playback)
        return;
    stage_free(&playback->stage);
    VEC_FREE(playback->events);
    VEC_FREE(playback->beats);
    free(playback);
}

void playback_set_style(Playback *playback, PlaybackStyle style) {
    style.haste = int_min(100, style.haste);
    playback->stage.style = style;
}

void playback_clear(Playback *playback) {
    Stage *stage = &playback->stage;
    stage_free(stage);
    *stage = (Stage){.content = stage->content, .sounds = stage->sounds, .style = stage->style};
    playback->next = playback->beats.count = 0;
}

static void play(Playback *playback, Beat beat, Millis at) {
    stage_play(&playback->stage, &beat, &playback->events.items[beat.event], at);
    playback->next++;
    if (!playback_waiting(playback) && playback->events.capacity > KEPT_EVENTS)
        VEC_FREE(playback->events); // a whole floor's events are large, and rare
}

void playback_advance(Playback *playback, Millis now) {
    while (playback_waiting(playback)) {
        Beat beat = playback->beats.items[playback->next];
        if (beat.due > millis_since(now, playback->began))
            break;
        play(playback, beat, playback->began + (Millis)beat.due);
    }
    stage_settle(&playback->stage, now);
}

// Results are still shown and heard, all at once; only missiles are left out.
void playback_finish(Playback *playback, Millis now) {
    playback_advance(playback, now);
    while (playback_waiting(playback)) {
        Beat beat = playback->beats.items[playback->next];
        beat.lasts = 0;
        play(playback, beat, now);
    }
    stage_settle(&playback->stage, now);
}

void playback_queue(Playback *playback, EventList events, Millis now) {
    playback_finish(playback, now);
    playback->events.count = 0;
    VEC_RESERVE(playback->events, events.count);
    EACH (const Event, event, events)
        VEC_PUSH(playback->events, *event);
    schedule_events(&playback->beats, playback->stage.content, &playback->stage.scene, events);
    schedule_squeeze(&playback->beats, 100, 100 - playback->stage.style.haste);
    playback->stage.stopped = false;
    playback->next = 0;
    playback->began = now - HEAD_START_MS;
    playback_advance(playback, now);
}

bool playback_waiting(const Playback *playback) {
    return playback->next < playback->beats.count;
}

bool playback_moving(const Playback *playback, Millis now) {
    return playback_waiting(playback) || period_progress(playback->stage.busy, now) < 1;
}

const Scene *playback_scene(const Playback *playback) {
    return &playback->stage.scene;
}

const Stage *playback_stage(const Playback *playback) {
    return &playback->stage;
}
