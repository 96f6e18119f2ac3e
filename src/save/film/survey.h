// Reads a film through. That proves it sound, finds all its stand-ins, and maps it for the scrub bar.
#pragma once

#include "save/film/film.h"

enum { MOST_FILM_MARKS = 2000 };

typedef enum { FILM_FLOOR, FILM_BOSS, FILM_CLOSE_CALL, FILM_DEATH, FILM_MARK_KIND_COUNT } FilmMarkKind;

typedef struct {
    FilmMarkKind kind;
    int place;      // once it has happened
    DefRef ref;     // the floor or the boss
    ThemeRef theme; // of the floor
} FilmMark;

typedef struct {
    int turn;
    int health; // percent
} FilmMoment;

// Zeroed is empty.
typedef struct {
    VEC(FilmMoment) moments; // one for each place
    VEC(FilmMark) marks;     // those of each kind are in order
} FilmSurvey;

// Fills an empty survey, and leaves the film at its end. False, with `why` as a sentence, if it is damaged.
bool film_survey(Film *film, FilmSurvey *survey, SaveNotice *why);
void film_survey_free(FilmSurvey *survey);

// Reads and surveys a file that may be anyone's. NULL, with a notice that names it, if it is refused.
Film *film_open(const char *path, const Content *content, FilmSurvey *survey, SaveNotice *notice);
