// Watching films at the real window: from a file, from Past runs, and across reloads and missing data.
#include "base/platform/files.h"
#include "menus/screens/film/film.h"
#include "menus/screens/title/history.h"
#include "support/ui_pad.h"
#include "support/ui_ways.h"

#include <string.h>

#define KILLER ROW("####") ROW("#<k#") ROW("#>##") ROW("####")

static const FilmScreen *screen_of(const Player *player) {
    assert_int_equal(player_screen(player), SCREEN_FILM);
    return player_screen_state(player, SCREEN_FILM);
}

static const Projector *projector_of(const Player *player) {
    return &screen_of(player)->projector;
}

static int place(const Player *player) {
    return projector_place(projector_of(player));
}

static void watch_frozen_film(Player *player) {
    player->options.film = SOURCE_DIR "/tests/films/format-1.film";
    player_launch(player);
}

static void expect_picture_to_match(Player *player) {
    player_wait(player, 3000);
    assert_true(
        scene_equal(playback_scene(projector_of(player)->playback), film_scene(projector_of(player)->film)));
}

static const char *floor_id(const Player *player) {
    const Projector *projector = projector_of(player);
    return content_floor(film_content(projector->film), playback_scene(projector->playback)->floor)->head.id;
}

static void every_control_works(Player *player, Way way) {
    watch_frozen_film(player);
    player_wait(player, 2000);
    if (way == BY_KEYBOARD) // on the bar, left and right would step
        player_tap(player, SDL_SCANCODE_DOWN);
    player_choose(player, way, intent_own(FILM_PLAY, 0));
    int paused = place(player);
    assert_true(paused > 0);
    expect_picture_to_match(player);
    assert_int_equal(place(player), paused);
    player_choose(player, way, intent_own(FILM_STEP, 1));
    assert_int_equal(place(player), paused + 1);
    player_choose(player, way, intent_own(FILM_STEP, -1));
    assert_int_equal(place(player), paused);
    player_choose(player, way, intent_own(FILM_TO_BOSS, 1));
    assert_string_equal(floor_id(player), "crypt_3");
    player_choose(player, way, intent_own(FILM_TO_FLOOR, -1));
    player_choose(player, way, intent_own(FILM_TO_FLOOR, -1));
    assert_string_equal(floor_id(player), "crypt_2");
    for (int i = 0; i < 10 && !projector_nears_death(projector_of(player)); i++)
        player_choose(player, way, intent_own(FILM_TO_CLOSE_CALL, 1));
    assert_int_equal(place(player), film_length(projector_of(player)->film) - LAST_STEPS);
    player_choose(player, way, intent_own(FILM_SPEED, 1));
    assert_int_equal(projector_of(player)->speed, USUAL_SPEED + 1);
    player_choose(player, way, (Intent){INTENT_QUIT});
    assert_false(game_engine_running(player->engine));
}
BOTH_WAYS(every_control_works)

static void the_bar_is_dragged_and_keys_seek(void **state) {
    Player *player = *state;
    watch_frozen_film(player);
    player_tap(player, SDL_SCANCODE_SPACE);
    int length = film_length(projector_of(player)->film);
    Rect bar = screen_of(player)->bar;
    player_drag(player, (Point){bar.x + 5, rect_bottom(bar) - 5},
                (Point){bar.x + bar.width / 4, bar.y - 100});
    expect_picture_to_match(player);
    assert_in_range(place(player), length / 4 - 1, length / 4 + 1);
    player_tap(player, SDL_SCANCODE_5);
    assert_int_equal(place(player), length / 2);
    player_press(player, SDL_SCANCODE_LEFT);
    for (int i = 0; i < 20; i++)
        player_repeat(player, SDL_SCANCODE_LEFT);
    assert_true(place(player) < length / 2 - 40);
    expect_picture_to_match(player);
}

static void a_gamepad_plays_steps_and_jumps(void **state) {
    Player *player = *state;
    watch_frozen_film(player);
    pad_plug_in(player);
    pad_tap(player, SDL_CONTROLLER_BUTTON_A);
    int paused = place(player);
    pad_tap(player, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_int_equal(place(player), paused + 1);
    pad_tap(player, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_true(place(player) > paused + 1);
    pad_tap(player, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    pad_choose(player, player_intent_spot(player, INTENT_OWN, FILM_SPEED));
    assert_int_equal(projector_of(player)->speed, USUAL_SPEED - 1);
    pad_unplug(player);
}

static void at_full_speed_it_plays_to_the_end_and_stops(void **state) {
    Player *player = *state;
    watch_frozen_film(player);
    for (int i = 0; i < FILM_SPEEDS; i++)
        player_choose(player, BY_MOUSE, intent_own(FILM_SPEED, 1));
    for (int seconds = 0; seconds < 30 && projector_of(player)->playing; seconds++)
        player_wait(player, 1000);
    assert_int_equal(place(player), film_length(projector_of(player)->film));
    expect_picture_to_match(player);
    assert_false(projector_is_moving(projector_of(player)));
}

static void die(Player *player) {
    for (int i = 0; i < 20 && game_run(player_game(player)).state == RUN_PLAYING; i++)
        player_tap(player,
                   player_screen(player) == SCREEN_QUESTION ? SDL_SCANCODE_RETURN : SDL_SCANCODE_SPACE);
}

static void a_past_run_is_watched_without_its_mod(Player *player, Way way) {
    player_start(player, KILLER);
    die(player);
    player->options.sources.mod_count = 0;
    player->options.class_id = NULL;
    player_launch(player);
    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_HISTORY});
    player_choose(player, way, intent_own(HISTORY_COPY_PATH, 0));
    char *path = SDL_GetClipboardText();
    assert_true(files_exist(path));
    SDL_free(path);
    player_choose(player, way, (Intent){INTENT_WATCH, 1});
    expect_picture_to_match(player);
    const Projector *projector = projector_of(player);
    assert_true(film_stand_ins(projector->film) > 0 && projector_has_ended(projector));
    assert_true(
        *content_monster(film_content(projector->film), projector->last_turns.harms.items[0].culprit.monster)
             ->head.name);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_int_equal(player_screen(player), SCREEN_HISTORY);

    scratch_write(&player->saves, "run-1.film", "no film");
    player_choose(player, way, (Intent){INTENT_WATCH, 1});
    assert_int_equal(player_screen(player), SCREEN_HISTORY);
    assert_non_null(strstr(save_notice_english(&player_menus(player)->notice.words), "It is not a film."));
}
BOTH_WAYS(a_past_run_is_watched_without_its_mod)

static void reload(Player *player) {
    player_send(player, (SDL_Event){.type = LIVE_DATA_CHANGED});
    player_wait(player, 50);
}

static void a_reload_keeps_the_place_in_a_film(void **state) {
    Player *player = *state;
    watch_frozen_film(player);
    player_tap(player, SDL_SCANCODE_SPACE);
    player_tap(player, SDL_SCANCODE_7);
    int before = place(player);
    reload(player);
    expect_picture_to_match(player);
    assert_int_equal(place(player), before);
}

static void a_run_is_filmed_through_reloads_and_returns(void **state) {
    Player *player = *state;
    scratch_write(&player->folder, "saves/profile.json", "{\"format\":1,\"returns\":true}");
    player_start(player, KILLER);
    for (int life = 0, last_death = 0; life < 2; life++) {
        for (int i = 0; i < 20 && player_screen(player) != SCREEN_FILM; i++)
            player_tap(player,
                       player_screen(player) == SCREEN_QUESTION ? SDL_SCANCODE_RETURN : SDL_SCANCODE_SPACE);
        player_wait(player, 6000);
        const Scene *scene = playback_scene(projector_of(player)->playback);
        assert_true(scene_actor(scene, scene->hero)->hp <= 0); // it rests on the death
        assert_int_equal(projector_of(player)->last_turns.from, last_death);
        last_death = place(player);
        player_tap(player, SDL_SCANCODE_RETURN);
        reload(player);
    }
    int turn = game_run(player_game(player)).turn;
    ScratchPath path = scratch_path(&player->saves, "run-1.film");
    player->options.film = path.text;
    player_launch(player);
    const FilmSurvey *survey = &projector_of(player)->survey;
    int deaths = 0;
    EACH (const FilmMark, mark, survey->marks)
        deaths += mark->kind == FILM_DEATH;
    assert_int_equal(deaths, 2);
    assert_int_equal(survey->moments.items[0].turn, 0);
    assert_int_equal(survey->moments.items[survey->moments.count - 1].turn, turn);
}

static void a_film_that_is_dropped_on_a_run_opens_and_the_run_is_kept(void **state) {
    Player *player = *state;
    player->options.class_id = "warden";
    player_launch(player);
    player_tap(player, SDL_SCANCODE_SPACE);
    uint64_t hash = game_hash(player_game(player));
    player_drop(player, (ScratchPath){SOURCE_DIR "/tests/films/format-1.film"});
    assert_true(projector_of(player)->survey.moments.count > 1);
    player->options.class_id = NULL;
    player->options.resume = true;
    player_launch(player);
    assert_int_equal(game_hash(player_game(player)), hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BOTH_WAYS_TESTS(every_control_works),
        PLAYER_TEST(a_film_that_is_dropped_on_a_run_opens_and_the_run_is_kept),
        PLAYER_TEST(the_bar_is_dragged_and_keys_seek),
        PLAYER_TEST(a_gamepad_plays_steps_and_jumps),
        PLAYER_TEST(at_full_speed_it_plays_to_the_end_and_stops),
        BOTH_WAYS_TESTS(a_past_run_is_watched_without_its_mod),
        PLAYER_TEST(a_reload_keeps_the_place_in_a_film),
        PLAYER_TEST(a_run_is_filmed_through_reloads_and_returns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
