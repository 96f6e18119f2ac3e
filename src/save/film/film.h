// A film that is being read. It has a place, which is how many of its steps have been shown.
#pragma once

#include "save/film/reels.h"

typedef struct Film Film;

// Takes over reels that have at least one step. The Content must outlive it. Wind it before reading it.
Film *film_new(Reels reels, const Content *content);
void film_free(Film *film); // accepts NULL

// The Content that it was given, with stand-ins for what that lacks. All of the film's refs are into this.
const Content *film_content(const Film *film);
int film_stand_ins(const Film *film); // how many have been met so far
int film_length(const Film *film);    // in steps

// Goes to any place from 0 to its length. These two return false if it is damaged there.
bool film_wind(Film *film, int place);
// Goes on by a step, unless it is at its end. `events` may be NULL; their texts last as long as the film.
bool film_read(Film *film, EventVec *events);
// Whether it has just been wound to a keyframe, whose scene need not follow from the step before it.
bool film_is_at_keyframe(const Film *film);

// These are as of its place.
int film_place(const Film *film);
const Scene *film_scene(const Film *film);
const FilmFacts *film_facts(const Film *film);
const char *film_hero_name(const Film *film);
