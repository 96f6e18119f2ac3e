#include "save/film/recorder.h"

#include "base/platform/files.h"
#include "save/film/film_store.h"
#include "save/film/steps.h"
#include "save/run_files.h"

struct FilmRecorder {
    FilmStore store;
    StepCoder steps; // between reels it has no bytes, and holds what the next keyframe will show
    Glossary glossary;
    int step_count;            // of the reel in hand
    int key_bytes, key_work;   // that its keyframe took
    int step_bytes, step_work; // at which the step in hand began
    char name[HERO_NAME_BYTES];
    SaveNotice trouble; // not yet told
};

FilmRecorder *film_recorder_new(void) {
    FilmRecorder *recorder = memory_alloc(1, sizeof *recorder);
    recorder->steps.coder.glossary = &recorder->glossary;
    return recorder;
}

void film_recorder_free(FilmRecorder *recorder) {
    if (!recorder)
        return;
    film_recorder_finish(recorder, NULL);
    free(recorder);
}

const char *film_path(const char *folder, int number, Arena *arena) {
    return film_store_path(run_files(folder, number, arena).stem, arena);
}

static Reel reel_in_hand(const FilmRecorder *recorder) {
    return (Reel){recorder->steps.coder.bytes, recorder->step_count, recorder->steps.coder.work};
}

static void end_reel(FilmRecorder *recorder) {
    Coder *coder = &recorder->steps.coder;
    if (!recorder->step_count)
        return;
    film_store_seal(&recorder->store, reel_in_hand(recorder), &recorder->trouble);
    coder->bytes = (Bytes){0};
    coder->texts_met = coder->refs_met = coder->work = recorder->step_count = 0;
    glossary_free(&recorder->glossary);
}

static void tell_trouble(FilmRecorder *recorder, SaveNotice *notice) {
    if (!*save_notice_english(&recorder->trouble))
        return;
    save_notice_add(notice, recorder->trouble.message);
    save_notice_clear(&recorder->trouble);
}

void film_recorder_flush(FilmRecorder *recorder, SaveNotice *notice) {
    end_reel(recorder);
    film_store_flush(&recorder->store, &recorder->trouble);
    tell_trouble(recorder, notice);
}

void film_recorder_finish(FilmRecorder *recorder, SaveNotice *notice) {
    end_reel(recorder);
    film_store_close(&recorder->store, &recorder->trouble);
    scene_free(&recorder->steps.scene);
    tell_trouble(recorder, notice);
}

void film_recorder_open(FilmRecorder *recorder, const char *folder, int number, SaveNotice *notice) {
    Arena arena = {0};
    film_recorder_finish(recorder, notice);
    film_store_open(&recorder->store, run_files(folder, number, &arena).stem, notice);
    arena_free(&arena);
}

static FilmFacts facts_of(const Game *game) {
    HeroView hero;
    game_hero(game, &hero);
    RunView run = game_run(game);
    FilmFacts facts = {run.turn, hero.stats[STAT_LEVEL], hero.gold, run.state, game_sealed_arena(game)};
    for (Pool pool = POOL_HEALTH + 1; pool < POOL_COUNT; pool++)
        if (pool_view_exists(hero.pools[pool]))
            facts.pools[pool - 1] = (FilmPool){pool + 1, hero.pools[pool].current, hero.pools[pool].max};
    return facts;
}

void film_recorder_cut(FilmRecorder *recorder, const Game *game) {
    end_reel(recorder);
    if (!recorder->store.path)
        film_store_close(&recorder->store, NULL);
    recorder->steps.coder.content = game_content(game);
    recorder->steps.facts = facts_of(game);
    scene_copy(&recorder->steps.scene, game_scene(game));
    text_copy_whole(recorder->name, sizeof recorder->name, game_run(game).terms.name);
}

static void write_keyframe(FilmRecorder *recorder) {
    StepCoder *steps = &recorder->steps;
    FilmFacts facts = steps->facts;
    EventVec events = {0};
    steps_set_scene(&steps->scene, &events);
    scene_free(&steps->scene);
    steps->facts = (FilmFacts){0};
    steps->clock = 0;
    code_text(&steps->coder, recorder->name);
    EACH (const Event, event, events)
        steps_write_event(steps, event);
    steps_write_end(steps, &facts);
    events_free(&events);
    recorder->key_bytes = steps->coder.bytes.count;
    recorder->key_work = steps->coder.work;
}

static void begin_step(FilmRecorder *recorder) {
    if (!recorder->step_count)
        write_keyframe(recorder);
    recorder->step_bytes = recorder->steps.coder.bytes.count;
    recorder->step_work = recorder->steps.coder.work;
}

static bool step_is_full(const FilmRecorder *recorder) {
    const Coder *coder = &recorder->steps.coder;
    return coder->work - recorder->step_work >= FULL_STEP_WORK ||
           coder->bytes.count - recorder->step_bytes >= FULL_REEL_BYTES;
}

static void end_step(FilmRecorder *recorder, FilmFacts facts) {
    steps_write_end(&recorder->steps, &facts);
    recorder->step_count++;
    Reel reel = reel_in_hand(recorder);
    film_store_note(&recorder->store, &reel, &recorder->trouble);
    if (reel.work - recorder->key_work >= FULL_REEL_WORK ||
        reel.bytes.count - recorder->key_bytes >= FULL_REEL_BYTES)
        end_reel(recorder);
}

// Arranging the bar, for one, shows nothing.
static bool shows_something(const FilmRecorder *recorder, EventList events, const FilmFacts *facts) {
    EACH (const Event, event, events)
        if (event->kind != EVENT_TURN)
            return true;
    return facts->turn != recorder->steps.facts.turn;
}

// A death ends its step, so that the film can rest on it before the way back to a waystone.
void film_recorder_note(FilmRecorder *recorder, const Game *game, SaveNotice *notice) {
    EventList events = game_events(game);
    FilmFacts facts = facts_of(game);
    if (!recorder->steps.scene.cells || !shows_something(recorder, events, &facts))
        return;
    bool has_died = false;
    begin_step(recorder);
    EACH (const Event, event, events) {
        if (step_is_full(recorder) || (has_died && event->kind == EVENT_FLOOR)) {
            FilmFacts so_far = recorder->steps.facts;
            so_far.turn = facts.turn;
            end_step(recorder, so_far);
            begin_step(recorder);
            has_died &= event->kind != EVENT_FLOOR;
        }
        has_died |= event_is_heros_death(event, &recorder->steps.scene);
        steps_write_event(&recorder->steps, event);
    }
    end_step(recorder, facts);
    tell_trouble(recorder, notice);
}

Film *film_recorder_film(FilmRecorder *recorder, const Content *content) {
    end_reel(recorder);
    film_store_flush(&recorder->store, &recorder->trouble);
    return recorder->store.reels.steps ? film_new(reels_copy(&recorder->store.reels), content) : NULL;
}

bool film_recorder_export(FilmRecorder *recorder, const char *folder, const char *name, SaveNotice *notice) {
    film_recorder_flush(recorder, notice);
    Arena arena = {0};
    const Bytes *bytes = &recorder->store.reels.bytes;
    const char *path = film_store_unused_path(text_format(&arena, "%s/%s", folder, name), &arena);
    bool ok = !bytes->count || files_write_durably(path, NULL, bytes->items, (size_t)bytes->count) ||
              save_notice_unwritten(notice, path);
    arena_free(&arena);
    return ok;
}
