#include "menus/screens/film/projector.h"

#include "render/playback/ceremony.h"
#include "save/film/steps.h"

// Milliseconds of the film's own time.
enum {
    WALK_REST = 115,
    FIGHT_REST = 420,
    WORDS_REST = 1100,
    LAST_TURN_REST = 800,
    PAGE_TIME = 6000,
    SLICE = 8
};
enum { LONGEST_FRAME = 250, FASTEST_HEARD = USUAL_SPEED + 1, CLOSE_CALL_LEAD = 4 };
enum { FIRST_MOMENT = 100000 }; // so that whatever is zeroed lies in the past

static void play_sound(void *context, SoundRef sound, Point offset) {
    const Projector *projector = context;
    if (projector->audio && (!projector->playing || projector->speed <= FASTEST_HEARD))
        audio_play(projector->audio, sound, offset);
}

void projector_load(Projector *projector, Film *film, FilmSurvey survey, PlaybackStyle style, Audio *audio) {
    projector_free(projector);
    *projector = (Projector){
        film, survey, .style = style, .audio = audio, .speed = USUAL_SPEED, .clock = FIRST_MOMENT};
    projector->playback = playback_new(film_content(film), (SoundSink){play_sound, projector});
    projector->renderer = renderer_new(film_content(film));
    projector_seek(projector, 0);
}

void projector_free(Projector *projector) {
    playback_free(projector->playback);
    renderer_free(projector->renderer);
    film_survey_free(&projector->survey);
    film_free(projector->film);
    *projector = (Projector){0};
}

void projector_set_speed(Projector *projector, int speed) {
    projector->speed = int_clamp(speed, 0, FILM_SPEEDS - 1);
}

bool projector_nears_death(const Projector *projector) {
    int place = projector_place(projector);
    return projector->last_turns.to && place >= projector->last_turns.from &&
           place <= projector->last_turns.to;
}

static bool is_at_death(const Projector *projector) {
    return projector->last_turns.to && projector_place(projector) == projector->last_turns.to;
}

bool projector_has_ended(const Projector *projector) {
    return is_at_death(projector) || projector_place(projector) == film_length(projector->film);
}

bool projector_is_moving(const Projector *projector) {
    return projector->playing || playback_moving(projector->playback, projector->clock) ||
           renderer_moving(projector->renderer, projector->clock);
}

// Takes account of any death that is just beyond a place. The film is left where that is, if it was moved.
static void look_ahead(Projector *projector, int place) {
    EACH (const FilmMark, mark, projector->survey.marks) {
        if (mark->kind != FILM_DEATH || mark->place < place)
            continue;
        if (mark->place - place <= LAST_STEPS && mark->place != projector->last_turns.to) {
            projector->last_turns = film_last_turns(projector->film, mark->place);
            film_wind(projector->film, place);
        }
        return;
    }
}

// At speed, shakes and flashes would strobe. The ceremony of a death would drain the picture that explains
// it.
static PlaybackStyle style_now(const Projector *projector) {
    bool is_fast = projector->playing && projector->speed > FASTEST_HEARD;
    return (PlaybackStyle){.no_shake = projector->style.no_shake || is_fast,
                           .no_flashes = projector->style.no_flashes || is_fast,
                           .no_ceremony = is_fast || is_at_death(projector)};
}

static void queue(Projector *projector, const EventVec *events) {
    playback_finish(projector->playback, projector->clock);
    playback_set_style(projector->playback, style_now(projector));
    projector->lines_before = playback_scene(projector->playback)->log_count;
    playback_queue(projector->playback, (EventList){events->items, events->count}, projector->clock);
    projector->rests_from = projector->clock;
}

static void show_still(Projector *projector) {
    EventVec events = {0};
    steps_set_scene(film_scene(projector->film), &events);
    playback_clear(projector->playback);
    queue(projector, &events);
    playback_finish(projector->playback, projector->clock);
    events_free(&events);
    projector->lines_before = playback_scene(projector->playback)->log_count;
    projector->rest = FIGHT_REST;
}

void projector_seek(Projector *projector, int place) {
    look_ahead(projector, int_max(0, place));
    film_wind(projector->film, place);
    show_still(projector);
}

static int rest_after(const Projector *projector, const EventVec *events) {
    int rest = projector_nears_death(projector) ? LAST_TURN_REST : WALK_REST;
    EACH (const Event, event, *events) {
        if (event->kind == EVENT_SPEECH || event->kind == EVENT_FLOOR || event->kind == EVENT_LEVEL)
            return WORDS_REST;
        if (event->kind == EVENT_CAST || event->kind == EVENT_CONJURE || event->kind == EVENT_DAMAGE ||
            event->kind == EVENT_MESSAGE)
            rest = int_max(rest, FIGHT_REST);
    }
    return rest;
}

// A step is safe only on the scene that it was read against, and a keyframe may show any other.
static void follow_keyframe(Projector *projector) {
    film_wind(projector->film, projector_place(projector));
    if (!film_is_at_keyframe(projector->film))
        return;
    playback_finish(projector->playback, projector->clock);
    if (!scene_equal(playback_scene(projector->playback), film_scene(projector->film)))
        show_still(projector);
}

static void play_step(Projector *projector) {
    EventVec events = {0};
    follow_keyframe(projector);
    playback_skip_ceremony(projector->playback, projector->clock);
    if (film_read(projector->film, &events))
        queue(projector, &events);
    look_ahead(projector, projector_place(projector));
    projector->rest = rest_after(projector, &events);
    projector->playing &= !projector_has_ended(projector);
    events_free(&events);
}

void projector_step(Projector *projector, int by) {
    int place = int_clamp(projector_place(projector) + by, 0, film_length(projector->film));
    projector->playing = false;
    if (place == projector_place(projector))
        return;
    if (by != 1)
        projector_seek(projector, place - 1);
    if (place)
        play_step(projector);
}

void projector_play(Projector *projector) {
    if (projector_has_ended(projector))
        projector_seek(projector, is_at_death(projector) ? projector->last_turns.from : 0);
    projector->playing = true;
}

static bool holds_ceremony(const Projector *projector) {
    const Ceremonies *all = playback_ceremonies(projector->playback);
    const Ceremony *page = ceremonies_find(all, CEREMONY_PAGE, projector->clock);
    return ceremonies_find(all, CEREMONY_ENTRANCE, projector->clock) ||
           ceremonies_find(all, CEREMONY_BOSS_FALL, projector->clock) ||
           (page && millis_since(projector->clock, page->period.start) < PAGE_TIME);
}

// The clock moves in slices, so that a fast film can show several steps in a frame.
void projector_advance(Projector *projector, Millis now) {
    int passed = int_clamp(millis_since(now, projector->real_time), 0, LONGEST_FRAME);
    projector->real_time = now;
    int left = projector->playing ? (passed << projector->speed) >> USUAL_SPEED : passed;
    for (; left > 0; left -= SLICE) {
        projector->clock += (Millis)int_min(left, SLICE);
        playback_advance(projector->playback, projector->clock);
        if (playback_waiting(projector->playback))
            projector->rests_from = projector->clock;
        else if (projector->playing && !holds_ceremony(projector) &&
                 millis_since(projector->clock, projector->rests_from) >= projector->rest)
            play_step(projector);
    }
}

int projector_lead_in(const FilmMark *mark) {
    static const int leads[FILM_MARK_KIND_COUNT] = {
        [FILM_BOSS] = 1, [FILM_CLOSE_CALL] = CLOSE_CALL_LEAD, [FILM_DEATH] = LAST_STEPS};
    return int_max(0, mark->place - leads[mark->kind]);
}

// Going back while it plays passes over a mark that it has only just left.
int projector_find_mark(const Projector *projector, unsigned kinds, int direction) {
    int slack = direction < 0 && projector->playing ? 4 << projector->speed : 0;
    int from = projector_place(projector) - slack;
    int found = -1;
    EACH (const FilmMark, mark, projector->survey.marks) {
        int place = projector_lead_in(mark);
        if (kinds >> mark->kind & 1 && (place - from) * direction > 0 &&
            (found < 0 || (place - found) * direction < 0))
            found = place;
    }
    return found;
}
