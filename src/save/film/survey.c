#include "save/film/survey.h"

// Percents of health. A close call lasts from falling to the first until rising to the second.
enum { CLOSE_HEALTH = 30, SAFE_HEALTH = 55 };

typedef struct {
    Film *film;
    FilmSurvey *survey;
    FloorRef floor;
    ActorId boss;       // the last to enter on this floor
    int low_place, low; // the worst moment of the close call under way; the place is 0 for none
} Surveyor;

static void mark(Surveyor *surveyor, FilmMark found) {
    if (surveyor->survey->marks.count < MOST_FILM_MARKS)
        VEC_PUSH(surveyor->survey->marks, found);
}

static void end_close_call(Surveyor *surveyor) {
    if (surveyor->low_place)
        mark(surveyor, (FilmMark){FILM_CLOSE_CALL, surveyor->low_place});
    surveyor->low_place = 0;
}

static void note_health(Surveyor *surveyor, int health) {
    if (health >= SAFE_HEALTH) {
        end_close_call(surveyor);
    } else if (health && health <= CLOSE_HEALTH && (!surveyor->low_place || health < surveyor->low)) {
        surveyor->low_place = film_place(surveyor->film);
        surveyor->low = health;
    }
}

static void note_moment(Surveyor *surveyor) {
    const Scene *scene = film_scene(surveyor->film);
    const ActorView *hero = scene_actor(scene, scene->hero);
    int place = film_place(surveyor->film);
    int health = hero ? int_divide_up(100 * int_clamp(hero->hp, 0, hero->max_hp), hero->max_hp) : 0;
    VEC_PUSH(surveyor->survey->moments, (FilmMoment){film_facts(surveyor->film)->turn, health});
    note_health(surveyor, health);
    if (place && scene->floor == surveyor->floor)
        return;
    mark(surveyor, (FilmMark){FILM_FLOOR, place, scene->floor, scene->theme});
    surveyor->floor = scene->floor;
    surveyor->boss = 0;
}

static void note_event(Surveyor *surveyor, const Event *event) {
    int place = film_place(surveyor->film);
    if (event->kind == EVENT_ENTRANCE && event->actor != surveyor->boss) {
        mark(surveyor, (FilmMark){FILM_BOSS, place, event->ref});
        surveyor->boss = event->actor;
    } else if (event_is_heros_death(event, film_scene(surveyor->film))) {
        mark(surveyor, (FilmMark){FILM_DEATH, place});
        surveyor->low_place = 0; // that call was more than close
    }
}

bool film_survey(Film *film, FilmSurvey *survey, SaveNotice *why) {
    Surveyor surveyor = {film, survey};
    EventVec events = {0};
    bool sound = film_wind(film, 0);
    while (sound) {
        note_moment(&surveyor);
        EACH (const Event, event, events)
            note_event(&surveyor, event);
        if (film_place(film) == film_length(film))
            break;
        events_clear(&events);
        sound = film_read(film, &events);
    }
    end_close_call(&surveyor);
    events_free(&events);
    if (!sound) {
        save_notice_tell(why, MSG("It is damaged at step {step}.", msg_int(film_place(film))));
        film_survey_free(survey);
    }
    return sound;
}

void film_survey_free(FilmSurvey *survey) {
    VEC_FREE(survey->moments);
    VEC_FREE(survey->marks);
}

Film *film_open(const char *path, const Content *content, FilmSurvey *survey, SaveNotice *notice) {
    Reels reels = {0};
    SaveNotice why = {0};
    Film *film = reels_read(&reels, path, &why) ? film_new(reels, content) : NULL;
    if (film && film_survey(film, survey, &why))
        return film;
    save_notice_tell(notice,
                     MSG_SENTENCES(MSG("{file} cannot be watched.", msg_verbatim(path)), why.message));
    save_notice_clear(&why);
    film_free(film);
    return NULL;
}
