#include "save/film/film.h"

#include "save/film/steps.h"

struct Film {
    Reels reels;
    StandIns stand_ins;
    Glossary *glossaries; // one for each reel
    Arena arena;          // their texts
    StepCoder steps;
    const PackedReel *reel; // that is unpacked; NULL for none
    int place;
    const char *name;
};

Film *film_new(Reels reels, const Content *content) {
    Film *film = memory_alloc(1, sizeof *film);
    film->reels = reels;
    film->stand_ins = stand_ins_over(content);
    film->glossaries = memory_alloc(reels.index.count, sizeof(Glossary));
    film->steps.coder.content = &film->stand_ins.content;
    film->steps.coder.stand_ins = &film->stand_ins;
    film->steps.coder.arena = &film->arena;
    return film;
}

void film_free(Film *film) {
    if (!film)
        return;
    for (int i = 0; i < film->reels.index.count; i++)
        glossary_free(&film->glossaries[i]);
    free(film->glossaries);
    scene_free(&film->steps.scene);
    VEC_FREE(film->steps.coder.bytes);
    arena_free(&film->arena);
    stand_ins_free(&film->stand_ins);
    reels_free(&film->reels);
    free(film);
}

// The one that has the step after `place`, or else the last.
static const PackedReel *reel_at(const Film *film, int place) {
    const PackedReel *reel = &film->reels.index.items[film->reels.index.count - 1];
    while (reel->first_step > place)
        reel--;
    return reel;
}

static bool load_reel(Film *film, const PackedReel *reel) {
    StepCoder *steps = &film->steps;
    Coder *coder = &steps->coder;
    int index = (int)(reel - film->reels.index.items);
    coder->damaged = !reels_unpack(&film->reels, index, &coder->bytes);
    coder->glossary = &film->glossaries[index];
    coder->at = coder->texts_met = coder->refs_met = coder->work = 0;
    scene_free(&steps->scene);
    steps->facts = (FilmFacts){0};
    steps->clock = 0;
    film->reel = reel;
    film->place = reel->first_step;
    film->name = code_text(coder, NULL);
    return steps_read(steps, reel->work, NULL);
}

bool film_is_at_keyframe(const Film *film) {
    return film->place == film->reel->first_step;
}

static bool is_between_reels(const Film *film) {
    return film->place == film->reel->first_step + film->reel->steps && film->place < film_length(film);
}

bool film_read(Film *film, EventVec *events) {
    Coder *coder = &film->steps.coder;
    if (coder->damaged || film->place == film_length(film) ||
        (is_between_reels(film) && !load_reel(film, film->reel + 1)))
        return false;
    steps_read(&film->steps, int_min(MOST_STEP_WORK, film->reel->work - coder->work), events);
    if (++film->place == film->reel->first_step + film->reel->steps)
        coder->damaged |= coder->at != coder->bytes.count;
    return !coder->damaged;
}

bool film_wind(Film *film, int place) {
    place = int_clamp(place, 0, film_length(film));
    const PackedReel *reel = reel_at(film, place);
    if (reel != film->reel || place < film->place)
        load_reel(film, reel);
    while (film->place < place && film_read(film, NULL))
        continue;
    return !film->steps.coder.damaged;
}

const Content *film_content(const Film *film) {
    return &film->stand_ins.content;
}

int film_stand_ins(const Film *film) {
    return film->stand_ins.count;
}

int film_length(const Film *film) {
    return film->reels.steps;
}

int film_place(const Film *film) {
    return film->place;
}

const Scene *film_scene(const Film *film) {
    return &film->steps.scene;
}

const FilmFacts *film_facts(const Film *film) {
    return &film->steps.facts;
}

const char *film_hero_name(const Film *film) {
    return film->name ? film->name : "";
}
