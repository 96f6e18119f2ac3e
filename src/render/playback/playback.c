#include "render/playback/animator.h"
#include "render/playback/ceremony.h"

// A command is played as if it began this long ago, so that the first frame after a key already shows motion.
enum { HEAD_START_MS = 20, KEPT_EVENTS = 256 };

struct Playback {
    Animator animator;
    Ceremonies ceremonies;
    EventVec events;
    TimedEvents timed_events;
    int next; // the first timed event not yet played
    Millis began;
};

Playback *playback_new(const Content *content, SoundSink sounds) {
    Playback *playback = memory_alloc(1, sizeof *playback);
    playback->animator = (Animator){.content = content, .sounds = sounds};
    return playback;
}

void playback_free(Playback *playback) {
    if (!playback)
        return;
    animator_free(&playback->animator);
    events_free(&playback->events);
    VEC_FREE(playback->timed_events);
    free(playback);
}

void playback_set_style(Playback *playback, PlaybackStyle style) {
    style.haste = int_min(100, style.haste);
    playback->animator.style = style;
}

void playback_clear(Playback *playback) {
    Animator *animator = &playback->animator;
    animator_free(animator);
    *animator =
        (Animator){.content = animator->content, .sounds = animator->sounds, .style = animator->style};
    playback->ceremonies = (Ceremonies){0};
    playback->next = playback->timed_events.count = 0;
}

static void play(Playback *playback, TimedEvent timed, Millis at) {
    const Event *event = &playback->events.items[timed.event];
    if (timed.kind == TIMED_EVENT)
        ceremonies_note(&playback->ceremonies, &playback->animator, event, at);
    animator_play(&playback->animator, &timed, event, at);
    playback->next++;
    if (!playback_waiting(playback) && playback->events.capacity > KEPT_EVENTS)
        events_free(&playback->events); // a whole floor's events are large, and rare
}

void playback_advance(Playback *playback, Millis now) {
    while (playback_waiting(playback)) {
        TimedEvent timed = playback->timed_events.items[playback->next];
        if (timed.due > millis_since(now, playback->began))
            break;
        play(playback, timed, playback->began + (Millis)timed.due);
    }
    animator_drop_ended(&playback->animator, ceremonies_time(&playback->ceremonies, now));
}

// Results are still shown and heard, all at once; only missiles are left out.
void playback_finish(Playback *playback, Millis now) {
    playback_advance(playback, now);
    while (playback_waiting(playback)) {
        TimedEvent timed = playback->timed_events.items[playback->next];
        timed.lasts = 0;
        play(playback, timed, now);
    }
    animator_drop_ended(&playback->animator, ceremonies_time(&playback->ceremonies, now));
}

void playback_queue(Playback *playback, EventList events, Millis now) {
    playback_finish(playback, now);
    events_clear(&playback->events);
    VEC_RESERVE(playback->events, events.count);
    EACH (const Event, event, events)
        events_add(&playback->events, event);
    event_timing_assign(&playback->timed_events, playback->animator.content, &playback->animator.scene,
                        events);
    event_timing_rescale(&playback->timed_events, 100, 100 - playback->animator.style.haste);
    playback->animator.stopped = false;
    playback->next = 0;
    playback->began = now - HEAD_START_MS;
    playback_advance(playback, now);
}

void playback_skip_ceremony(Playback *playback, Millis now) {
    ceremonies_skip(&playback->ceremonies, now);
}

bool playback_waiting(const Playback *playback) {
    return playback->next < playback->timed_events.count;
}

bool playback_moving(const Playback *playback, Millis now) {
    return playback_waiting(playback) || period_progress(playback->animator.busy, now) < 1 ||
           ceremonies_moving(&playback->ceremonies, now);
}

const Scene *playback_scene(const Playback *playback) {
    return &playback->animator.scene;
}

const Ceremonies *playback_ceremonies(const Playback *playback) {
    return &playback->ceremonies;
}

const Animator *playback_animator(const Playback *playback) {
    return &playback->animator;
}
