// Recording films, keeping them through kills and faults, and reading good ones and bad.
#include "base/platform/files.h"
#include "save/film/last_turns.h"
#include "save/film/recorder.h"
#include "save/film/steps.h"
#include "save/film/survey.h"
#include "support/played.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define FROZEN SOURCE_DIR "/tests/films/format-1.film"

typedef struct {
    ScratchPath folder;
    Played played;
    FilmRecorder *recorder;
    SaveNotice notice;
} Shoot;

static void open_film(Shoot *shoot) {
    film_recorder_open(shoot->recorder, shoot->folder.text, 1, &shoot->notice);
    film_recorder_cut(shoot->recorder, shoot->played.game);
}

static Shoot shoot_start(const Content *content, ClassRef hero_class) {
    return (Shoot){scratch_make(), played_start(content, hero_class, 3), film_recorder_new()};
}

static void shoot_on(Shoot *shoot, int commands) {
    for (int i = 0; i < commands && !played_is_over(&shoot->played); i++) {
        played_step(&shoot->played);
        film_recorder_note(shoot->recorder, shoot->played.game, &shoot->notice);
    }
}

static void shoot_free(Shoot *shoot) {
    film_recorder_free(shoot->recorder);
    played_free(&shoot->played);
    save_notice_clear(&shoot->notice);
    scratch_remove(&shoot->folder);
}

// It is left at its end.
static Film *expect_film(const char *path, const Content *content) {
    FilmSurvey survey = {0};
    SaveNotice notice = {0};
    Film *film = film_open(path, content, &survey, &notice);
    assert_string_equal(save_notice_english(&notice), "");
    film_survey_free(&survey);
    return film;
}

// Returns the turn that the film on disk starts at.
static int expect_film_up_to_date(Shoot *shoot) {
    const Game *game = shoot->played.game;
    film_recorder_finish(shoot->recorder, &shoot->notice);
    Film *film = expect_film(scratch_path(&shoot->folder, "run-1.film").text, game_content(game));
    assert_true(scene_equal(film_scene(film), game_scene(game)));
    assert_int_equal(film_facts(film)->turn, game_run(game).turn);
    assert_false(files_exist(scratch_path(&shoot->folder, "run-1.rushes-1").text));
    film_wind(film, 0);
    int first = film_facts(film)->turn;
    film_free(film);
    return first;
}

static void expect_same_event(const Event *read, const Event *shown) {
    assert_memory_equal(read, shown, offsetof(Event, cell));
    if (shown->kind == EVENT_MESSAGE)
        assert_true(message_equal(read->said->message, shown->said->message) &&
                    read->said->message.colour == shown->said->message.colour);
    else if (shown->kind == EVENT_SPEECH || shown->kind == EVENT_NOTE)
        assert_string_equal(read->text, shown->text);
    else if (shown->kind == EVENT_CELL)
        assert_memory_equal(&read->cell, &shown->cell, sizeof(CellView));
    else if (shown->kind == EVENT_ACTOR)
        assert_memory_equal(&read->view, &shown->view, sizeof(ActorView));
    else if (shown->kind == EVENT_DAMAGE)
        assert_memory_equal(&read->culprit, &shown->culprit, sizeof(Culprit));
    else if (shown->kind == EVENT_CUE)
        assert_memory_equal(&read->cue, &shown->cue, sizeof(Cue));
}

static void keep_events(EventVec *kept, const Event *events, int count) {
    for (int i = 0; i < count; i++)
        if (events[i].kind != EVENT_TURN)
            events_add(kept, &events[i]);
}

static void a_film_holds_every_event_of_every_class(void **state) {
    for (ClassRef class = 1; class <= content_count(*state, KIND_CLASS); class ++) {
        Shoot shoot = shoot_start(*state, class);
        EventVec shown = {0};
        EventVec step = {0};
        open_film(&shoot);
        for (int i = 0; i < fixture_repeats(400) && !played_is_over(&shoot.played); i++) {
            shoot_on(&shoot, 1);
            keep_events(&shown, game_events(shoot.played.game).items, game_events(shoot.played.game).count);
        }
        Film *film = film_recorder_film(shoot.recorder, *state);
        int count = 0;
        for (film_wind(film, 0); film_read(film, &step); events_clear(&step))
            EACH (const Event, event, step)
                if (event->kind != EVENT_TURN && count++ < shown.count)
                    expect_same_event(event, &shown.items[count - 1]);
        assert_int_equal(count, shown.count);
        assert_string_equal(film_hero_name(film), game_run(shoot.played.game).terms.name);
        film_free(film);
        events_free(&shown);
        events_free(&step);
        shoot_free(&shoot);
    }
}

static void seeking_finds_what_playing_does(void **state) {
    Shoot shoot = shoot_start(*state, 1);
    open_film(&shoot);
    shoot_on(&shoot, 700);
    Film *played = film_recorder_film(shoot.recorder, *state);
    Film *sought = film_recorder_film(shoot.recorder, *state);
    int keyframes = 0;
    for (film_wind(played, 0); film_read(played, NULL);) {
        film_wind(sought, film_place(played));
        keyframes += film_is_at_keyframe(sought);
        if (film_place(played) % 50 == 0) {
            film_wind(sought, film_length(sought));
            film_wind(sought, film_place(played));
        }
        assert_true(scene_equal(film_scene(played), film_scene(sought)));
        assert_memory_equal(film_facts(played), film_facts(sought), sizeof(FilmFacts));
    }
    assert_true(keyframes > 0);
    film_free(played);
    film_free(sought);
    shoot_free(&shoot);
}

// Another process records the commands and is killed, while this one only plays them.
static void shoot_and_kill(Shoot *shoot, int commands, int cut_after) {
    pid_t child = fork();
    if (!child) {
        open_film(shoot);
        shoot_on(shoot, cut_after);
        film_recorder_cut(shoot->recorder, shoot->played.game); // which starts a write in the background
        shoot_on(shoot, commands - cut_after);
        raise(SIGKILL);
    }
    for (int i = 0; i < commands; i++)
        played_step(&shoot->played);
    assert_int_equal(waitpid(child, NULL, 0), child);
}

static void a_kill_loses_no_step(void **state) {
    Shoot shoot = shoot_start(*state, 1);
    Shoot unbroken = shoot_start(*state, 1);
    open_film(&unbroken);
    for (int commands = 1; commands < 20; commands++) {
        shoot_and_kill(&shoot, commands, commands - commands % 3);
        shoot_on(&unbroken, commands);
    }
    open_film(&shoot);
    Film *films[] = {film_recorder_film(shoot.recorder, *state),
                     film_recorder_film(unbroken.recorder, *state)};
    assert_int_equal(film_length(films[0]), film_length(films[1]));
    assert_int_equal(expect_film_up_to_date(&shoot), 0);
    assert_string_equal(save_notice_english(&shoot.notice), "");
    film_free(films[0]);
    film_free(films[1]);
    shoot_free(&shoot);
    shoot_free(&unbroken);
}

static void torn_rushes_lose_only_their_end(void **state) {
    Shoot shoot = shoot_start(*state, 1);
    shoot_and_kill(&shoot, 30, 0);
    static const char zeroes[100];
    files_append(scratch_path(&shoot.folder, "run-1.rushes-1").text, zeroes, sizeof zeroes);
    open_film(&shoot);
    assert_int_equal(expect_film_up_to_date(&shoot), 0);
    shoot_free(&shoot);
}

static void a_run_with_no_film_starts_one_where_it_is(void **state) {
    Shoot shoot = shoot_start(*state, 1);
    shoot_on(&shoot, 40);
    int turn = game_run(shoot.played.game).turn;
    open_film(&shoot);
    film_recorder_finish(shoot.recorder, NULL);
    assert_false(files_exist(scratch_path(&shoot.folder, "run-1.film").text));
    open_film(&shoot);
    shoot_on(&shoot, 10);
    assert_int_equal(expect_film_up_to_date(&shoot), turn);
    shoot_free(&shoot);
}

static void a_damaged_film_is_kept_beside_the_new_one(void **state) {
    Shoot shoot = shoot_start(*state, 1);
    scratch_write(&shoot.folder, "run-1.film", "first");
    scratch_write(&shoot.folder, "run-1.earlier.film", "the one before");
    open_film(&shoot);
    assert_non_null(strstr(save_notice_english(&shoot.notice), "run-1.earlier-2.film"));
    assert_int_equal(files_size(scratch_path(&shoot.folder, "run-1.earlier-2.film").text), strlen("first"));
    shoot_on(&shoot, 10);
    expect_film_up_to_date(&shoot);
    shoot_free(&shoot);
}

static void failed_writes_are_told_and_made_good(void **state) {
    Shoot shoot = shoot_start(*state, 1);
    open_film(&shoot);
    ScratchPath obstacles[] = {scratch_path(&shoot.folder, "run-1.rushes-1"),
                               scratch_path(&shoot.folder, "run-1.film.tmp")};
    for (int i = 0; i < COUNT_OF(obstacles); i++) {
        files_make_folder(obstacles[i].text);
        shoot_on(&shoot, 10);
        if (i)
            film_recorder_flush(shoot.recorder, &shoot.notice);
        assert_non_null(strstr(save_notice_english(&shoot.notice), "Could not save to"));
        save_notice_clear(&shoot.notice);
        rmdir(obstacles[i].text);
        shoot_on(&shoot, 10);
    }
    assert_int_equal(expect_film_up_to_date(&shoot), 0);
    assert_string_equal(save_notice_english(&shoot.notice), "");
    shoot_free(&shoot);
}

static int count_marks(const FilmSurvey *survey, FilmMarkKind kind) {
    int count = 0;
    EACH (const FilmMark, mark, survey->marks)
        count += mark->kind == kind;
    return count;
}

static void expect_frozen_film(const Content *content) {
    FilmSurvey survey = {0};
    Film *film = film_open(FROZEN, content, &survey, NULL);
    assert_non_null(film);
    const Scene *scene = film_scene(film);
    const Content *shown = film_content(film);
    assert_int_equal(film_length(film), 388);
    assert_int_equal(film_facts(film)->turn, 1254);
    assert_int_equal(film_facts(film)->state, RUN_LOST);
    assert_string_equal(content_class(shown, scene->hero_class)->head.id, "warden");
    assert_string_equal(content_floor(shown, scene->floor)->head.id, "cistern_1");
    assert_int_equal(content_floor(shown, scene->floor)->stated_depth, 4);
    assert_int_equal(count_marks(&survey, FILM_BOSS), 1);
    assert_int_equal(count_marks(&survey, FILM_DEATH), 1);
    EACH (const FilmMark, mark, survey.marks)
        assert_true(mark->kind != FILM_BOSS || (content_is_boss(shown, content_monster(shown, mark->ref)) &&
                                                *content_monster(shown, mark->ref)->head.name));
    assert_true(film_last_turns(film, film_length(film)).harms.items[0].damage > 0);
    film_survey_free(&survey);
    film_free(film);
}

static void the_frozen_film_opens(void **state) {
    expect_frozen_film(*state);
}

static void a_film_outlives_the_mod_that_it_was_played_with(void **state) {
    Content *modded = fixture_content("[class]\nid=test_ghost\nbase=warden\nname=Ghost\n");
    Shoot shoot = shoot_start(modded, fixture_find(modded, KIND_CLASS, "test_ghost"));
    open_film(&shoot);
    shoot_on(&shoot, 20);
    Film *film = film_recorder_film(shoot.recorder, *state);
    shoot_free(&shoot);
    content_free(modded);
    assert_true(film_wind(film, film_length(film)));
    const CreatureDef *class = content_class(film_content(film), film_scene(film)->hero_class);
    assert_string_equal(class->head.name, "Ghost");
    assert_int_equal(class->sprite,
                     content_class(*state, fixture_find(*state, KIND_CLASS, "warden"))->sprite);
    assert_int_equal(content_find(*state, KIND_CLASS, "test_ghost"), 0);
    film_free(film);
}

static void expect_refusal(const Content *content, const void *bytes, int size, const char *why) {
    ScratchPath folder = scratch_make();
    ScratchPath path = scratch_path(&folder, "bad.film");
    files_append(path.text, bytes, (size_t)size);
    SaveNotice notice = {0};
    assert_null(film_open(path.text, content, &(FilmSurvey){0}, &notice));
    if (!strstr(save_notice_english(&notice), why) || !strstr(save_notice_english(&notice), "bad.film"))
        fail_msg("\"%s\" does not say \"%s\"", save_notice_english(&notice), why);
    save_notice_clear(&notice);
    scratch_remove(&folder);
}

static void bad_files_are_refused_with_the_reason(void **state) {
    size_t size = 0;
    char *good = files_read(FROZEN, SIZE_MAX, &size);
    expect_refusal(*state, "", 0, "not a film");
    expect_refusal(*state, "{\"format\": 2, \"head\": {}}", 24, "not a film");
    for (int kept = 16; kept < (int)size; kept *= 3)
        expect_refusal(*state, good, kept, "not all of it is here");
    good[size / 2] ^= 1;
    expect_refusal(*state, good, (int)size, "damaged");
    good[16] = FILM_FORMAT + 1;
    expect_refusal(*state, good, (int)size, "newer version");
    free(good);
}

static void expect_reel_refused(const Content *content, Coder *coder, Reel reel, const char *why) {
    Reels reels = {0};
    reel.bytes = coder->bytes;
    reels_add(&reels, &reel, 0);
    expect_refusal(content, reels.bytes.items, reels.bytes.count, why);
    reels_free(&reels);
}

static void a_small_film_cannot_ask_for_endless_work(void **state) {
    Glossary glossary = {0};
    StepCoder steps = {{*state, .glossary = &glossary}};
    Event floor = {EVENT_FLOOR, .floor = {.width = MAX_FLOOR_SIDE, .height = MAX_FLOOR_SIDE}};
    code_text(&steps.coder, NULL);
    for (int step = 0; step < 2; step++) {
        for (int i = 0; i < (step ? 100 : 1); i++)
            steps_write_event(&steps, &floor);
        steps_write_end(&steps, &(FilmFacts){0});
    }
    expect_reel_refused(*state, &steps.coder, (Reel){.steps = 1, MOST_REEL_WORK}, "damaged at step 1");
    expect_reel_refused(*state, &steps.coder, (Reel){.steps = 1, MOST_REEL_WORK + 1},
                        "larger than a film may be");
    expect_reel_refused(*state, &steps.coder, (Reel){.steps = MOST_FILM_STEPS + 1},
                        "larger than a film may be");
    VEC_FREE(steps.coder.bytes);
    scene_free(&steps.scene);
}

static void a_run_that_outgrows_its_film_goes_on_in_another(void **state) {
    Shoot shoot = shoot_start(*state, 1);
    Reels full = {0};
    while (reels_have_room(&full, &(Reel){.steps = 1, MOST_REEL_WORK}))
        reels_add(&full, &(Reel){.steps = 1, MOST_REEL_WORK}, 0);
    files_append(scratch_path(&shoot.folder, "run-1.film").text, full.bytes.items, (size_t)full.bytes.count);
    open_film(&shoot);
    shoot_on(&shoot, 10);
    assert_int_equal(expect_film_up_to_date(&shoot), 0);
    assert_int_equal(files_size(scratch_path(&shoot.folder, "run-1.earlier.film").text), full.bytes.count);
    reels_free(&full);
    shoot_free(&shoot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_film_holds_every_event_of_every_class),
        cmocka_unit_test(seeking_finds_what_playing_does),
        cmocka_unit_test(a_kill_loses_no_step),
        cmocka_unit_test(torn_rushes_lose_only_their_end),
        cmocka_unit_test(a_run_with_no_film_starts_one_where_it_is),
        cmocka_unit_test(a_damaged_film_is_kept_beside_the_new_one),
        cmocka_unit_test(failed_writes_are_told_and_made_good),
        cmocka_unit_test(the_frozen_film_opens),
        cmocka_unit_test(a_film_outlives_the_mod_that_it_was_played_with),
        cmocka_unit_test(bad_files_are_refused_with_the_reason),
        cmocka_unit_test(a_small_film_cannot_ask_for_endless_work),
        cmocka_unit_test(a_run_that_outgrows_its_film_goes_on_in_another),
    };
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
