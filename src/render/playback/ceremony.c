#include "render/playback/ceremony.h"

#include "render/playback/animator.h"

#include <limits.h>
#include <string.h>

enum { SPEECH_MS = 1800, LETTER_MS = 45, LONGEST_SPEECH_MS = 9000, TOSS_GAP_MS = 110, PAGE_OPENS_MS = 1400 };
enum { UNIQUE_TOSS_MS = 200, UNTIL_SKIPPED = INT_MAX / 2 };

// The speed of animation changes how long each moves, and never how long it can be read.
static const struct {
    int moves, stays;
} LENGTHS[CEREMONY_COUNT] = {[CEREMONY_ENTRANCE] = {1300, 2900},   [CEREMONY_BOSS_FALL] = {2000, 1400},
                             [CEREMONY_PAGE] = {0, UNTIL_SKIPPED}, [CEREMONY_UNIQUE_FALL] = {700, 1100},
                             [CEREMONY_LEVEL] = {700, 1100},       [CEREMONY_HERO_FALL] = {1700, 500}};

static Millis beat_time(const Ceremony *ceremony, int beat) {
    return ceremony->period.start + (Millis)(beat * ceremony->pace / 100);
}

static Millis end_of(Period period) {
    return period.start + (Millis)period.length;
}

static bool is_to_come(Period period, Millis now) {
    return period.length && millis_since(now, period.start) < 0;
}

static Ceremony *begin(Ceremonies *all, CeremonyKind kind, const Animator *animator, const Event *event,
                       Millis start) {
    int pace = 100 - animator->style.haste;
    all->of[kind] = (Ceremony){.period = {start, LENGTHS[kind].moves * pace / 100 + LENGTHS[kind].stays},
                               .pace = pace,
                               .actor = event->actor,
                               .monster = event->ref,
                               .at = event->at};
    return &all->of[kind];
}

static void note_death(Ceremonies *all, const Animator *animator, const Event *event, Millis now) {
    const ActorView *dead = scene_actor(&animator->scene, event->actor);
    const Content *content = animator->content;
    for (Speech *speech = all->speeches; speech < all->speeches + MOST_SPEECHES; speech++)
        if (speech->actor == event->actor)
            *speech = (Speech){0}; // last words come after
    if (event->actor == animator->scene.hero) {
        *all = (Ceremonies){0};
        begin(all, CEREMONY_HERO_FALL, animator, event, now);
    } else if (!dead || !(actor_is_foe(dead) || dead->turned) ||
               ceremonies_find(all, CEREMONY_HERO_FALL, now)) {
        return;
    } else if (content_is_boss(content, content_monster(content, event->ref))) {
        all->of[CEREMONY_ENTRANCE].period.length = 0;
        all->notes.count = all->tosses.count = 0;
        all->fell_at = event->clock;
        begin(all, CEREMONY_BOSS_FALL, animator, event, now);
    } else if (content_rank(content, content_monster(content, event->ref)->rank)->renowned) {
        begin(all, CEREMONY_UNIQUE_FALL, animator, event, now);
    }
}

static void note_level(Ceremonies *all, const Animator *animator, const Event *event, Millis now) {
    const Ceremony *fall = ceremonies_find(all, CEREMONY_BOSS_FALL, now);
    Millis start = fall ? beat_time(fall, FALL_CHORD_MS) : now;
    begin(all, CEREMONY_LEVEL, animator, event, millis_since(now, start) < 0 ? start : now)->level =
        event->amount;
}

static void note_drop(Ceremonies *all, const Event *event, Millis now) {
    const Ceremony *fall = ceremonies_find(all, CEREMONY_BOSS_FALL, now);
    int beat = FALL_FANFARE_MS + TOSS_GAP_MS;
    if (!fall || !point_equal(fall->at, event->from)) {
        fall = ceremonies_find(all, CEREMONY_UNIQUE_FALL, now);
        beat = UNIQUE_TOSS_MS;
    }
    if (all->tosses.count && period_progress(all->tosses.items[all->tosses.count - 1].period, now) >= 1)
        all->tosses.count = 0;
    if (!fall || !fall->pace || !point_equal(fall->at, event->from) || all->tosses.count == MOST_TOSSES)
        return;
    Period period = {beat_time(fall, beat + all->tosses.count * TOSS_GAP_MS), TOSS_MS * fall->pace / 100};
    all->tosses.items[all->tosses.count++] =
        (Toss){event->ref, (Rarity)event->amount, event->from, event->at, period};
}

// A speaker has one bubble. With no place free, the one that would end soonest gives way.
static void note_speech(Ceremonies *all, const Animator *animator, const Event *event, Millis now) {
    int length = SPEECH_MS + LETTER_MS * span_characters(span_of(event->text));
    Speech said = {
        event->text, event->actor, event->at, event->amount, {now, int_min(length, LONGEST_SPEECH_MS)}};
    const ActorView *speaker = scene_actor(&animator->scene, event->actor);
    if (speaker && animator_is_boss(animator, speaker))
        all->boss_line = said;
    Speech *place = all->speeches;
    for (Speech *speech = all->speeches; speech < all->speeches + MOST_SPEECHES; speech++) {
        if (speech->actor == said.actor) {
            place = speech;
            break;
        }
        if (period_progress(speech->period, now) > period_progress(place->period, now))
            place = speech;
    }
    *place = said;
}

static void note_journal(Ceremonies *all, const Animator *animator, const Event *event, Millis now) {
    const Ceremony *fall = ceremonies_find(all, CEREMONY_BOSS_FALL, now);
    if (!fall || event->clock != all->fell_at || all->notes.count == PAGE_NOTES)
        return;
    if (!all->notes.count) {
        begin(all, CEREMONY_PAGE, animator, &(Event){.ref = fall->monster, .at = fall->at},
              end_of(fall->period));
        all->page_plot = event->ref;
    }
    all->notes.items[all->notes.count++] = event->text;
}

// The entrance shows the boss's line, so its bubble is only for those who skip that.
static void end_line_with_entrance(Ceremonies *all, Millis now) {
    const Ceremony *entrance = ceremonies_find(all, CEREMONY_ENTRANCE, now);
    for (Speech *speech = all->speeches; entrance && speech < all->speeches + MOST_SPEECHES; speech++)
        if (speech->actor == entrance->actor)
            speech->period = entrance->period;
}

void ceremonies_note(Ceremonies *all, const Animator *animator, const Event *event, Millis now) {
    if (animator->style.no_ceremony)
        return;
    if (event->kind == EVENT_FLOOR)
        *all = (Ceremonies){0};
    else if (event->kind == EVENT_ENTRANCE && all->of[CEREMONY_ENTRANCE].actor != event->actor)
        begin(all, CEREMONY_ENTRANCE, animator, event, now);
    else if (event->kind == EVENT_DEATH)
        note_death(all, animator, event, now);
    else if (event->kind == EVENT_LEVEL)
        note_level(all, animator, event, now);
    else if (event->kind == EVENT_DROP)
        note_drop(all, event, now);
    else if (event->kind == EVENT_SPEECH)
        note_speech(all, animator, event, now);
    else if (event->kind == EVENT_NOTE)
        note_journal(all, animator, event, now);
    if (event->kind == EVENT_ENTRANCE || event->kind == EVENT_SPEECH)
        end_line_with_entrance(all, now);
}

void ceremonies_skip(Ceremonies *all, Millis now) {
    for (Ceremony *ceremony = all->of; ceremony < all->of + CEREMONY_COUNT; ceremony++) {
        if (is_to_come(ceremony->period, now))
            ceremony->period.start = now;
        else if (period_holds(ceremony->period, now))
            ceremony->period.length = millis_since(now, ceremony->period.start);
    }
    all->tosses.count = 0;
}

bool ceremonies_moving(const Ceremonies *all, Millis now) {
    for (CeremonyKind kind = 0; kind < CEREMONY_COUNT; kind++)
        if (ceremonies_find(all, kind, now) &&
            (kind != CEREMONY_PAGE || ceremony_stage(&all->of[kind], 0, PAGE_OPENS_MS, now) < 1))
            return true;
    return false;
}

Millis ceremonies_time(const Ceremonies *all, Millis now) {
    enum { CONTACT_MS = 30 }; // from the blow to the frame that is held
    const Ceremony *fall = ceremonies_find(all, CEREMONY_BOSS_FALL, now);
    if (!fall)
        return now;
    int held = FALL_HELD_MS * fall->pace / 100;
    int since = millis_since(now, fall->period.start) - CONTACT_MS;
    if (since < 0 || since >= 3 * held)
        return now;
    return fall->period.start + CONTACT_MS + (Millis)(int_max(0, since - held) * 3 / 2);
}

bool ceremonies_withhold_loot(const Ceremonies *all, Point cell, Millis now) {
    EACH (const Toss, toss, all->tosses)
        if (point_equal(toss->at, cell))
            return period_progress(toss->period, now) < 1;
    return false;
}

const char *speech_words(const Speech *speech, const char *text) {
    for (Span rest = span_of(text); speech->named && rest.length; span_take_character(&rest))
        if (span_take_prefix(&rest, ":") || span_take_prefix(&rest, "："))
            return span_trim(rest).start;
    return text;
}

float ceremony_stage(const Ceremony *ceremony, int from, int to, Millis now) {
    Millis start = beat_time(ceremony, from);
    return period_progress((Period){start, millis_since(beat_time(ceremony, to), start)}, now);
}

float ceremony_presence(const Ceremony *ceremony, Millis now) {
    int left = millis_since(end_of(ceremony->period), now);
    return ceremony->pace ? (float)int_clamp(left, 0, CEREMONY_FADE_MS) / CEREMONY_FADE_MS : 1;
}
