#include "protocol/event.h"

void events_add(EventVec *events, const Event *event) {
    VEC_PUSH(*events, *event);
    if (event->kind == EVENT_MESSAGE)
        message_hold(event->said);
}

void events_clear(EventVec *events) {
    EACH (const Event, event, *events)
        if (event->kind == EVENT_MESSAGE)
            message_release(event->said);
    events->count = 0;
}

void events_free(EventVec *events) {
    events_clear(events);
    VEC_FREE(*events);
}

const char *event_kind_name(EventKind kind) {
    static const char *const names[EVENT_KIND_COUNT] = {
        "floor",       "cell",   "actor",        "actor_gone", "message", "turn", "conjure", "cast",
        "interrupted", "flight", "impact",       "damage",     "heal",    "miss", "status",  "death",
        "cue",         "turned", "sigil_earned", "entrance",   "level",   "drop", "speech",  "note"};
    return names[kind];
}
