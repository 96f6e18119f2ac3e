// Examining, the log, hints, the codex, the death recap and past runs, at the real window.
#include "menus/screens/film/film.h"
#include "menus/screens/play/examine.h"
#include "menus/screens/play/log.h"
#include "menus/screens/title/codex.h"
#include "menus/screens/title/history.h"
#include "support/card_text.h"
#include "support/english.h"
#include "support/ui_ways.h"

#include <string.h>

#define HALL ROW("#########") ROW("#<.a..a>#") ROW("#########")
#define PECKED ROW("########") ROW("#<....p#") ROW("#.....>#") ROW("########")

static const char GORED[] = ROW("########") ROW("#<....g#") ROW("#.....>#")
    ROW("########") "legend=g,monster,test_gorer\n"
                    "[power]\nkey=test_gore\nname=Gore\nrange=7\neffect=damage,physical,hero.max_hp/3+1\n"
                    "[monster]\nid=test_gorer\nname=Gorer\nai=ranged\nsleep_chance=0\npower=test_gore\n";

static const char MAYFLY[] = ROW("########") ROW("#<....g#") ROW("#.....>#")
    ROW("########") "legend=g,monster,test_mayfly\n"
                    "[power]\nkey=test_expire\nname=Expire\nrange=7\neffect=damage,physical,999,to=self\n"
                    "[monster]\nid=test_mayfly\nname=Mayfly\nai=ranged\nsleep_chance=0\npower=test_expire\n";

static const Intent CLOSE = {INTENT_OPEN, SCREEN_PLAY};

static Point examined(const Player *player) {
    const ExamineScreen *examine = player_screen_state(player, SCREEN_EXAMINE);
    return examine->sightings.items[examine->on_show].at;
}

static void examining_lists_the_nearest_foe_first(Player *player, Way way) {
    player_start(player, HALL);
    uint64_t hash = game_hash(player_game(player));
    player_open(player, way, SDL_SCANCODE_SLASH, SCREEN_EXAMINE);
    player_attend(player, way, 0);
    assert_int_equal(examined(player).x, 3);
    player_attend(player, way, 1);
    assert_int_equal(examined(player).x, 6);
    player_choose(player, way, CLOSE);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    assert_true(game_hash(player_game(player)) == hash);
}
BOTH_WAYS(examining_lists_the_nearest_foe_first)

static void a_click_in_the_list_of_foes_examines_that_one(void **state) {
    Player *player = *state;
    player_start(player, HALL);
    ActorId far = scene_actor_at(game_scene(player_game(player)), (Point){6, 1})->id;
    Rect row = {0};
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->topic.kind == TOPIC_ACTOR && spot->topic.ref == far)
            row = spot->rect;
    player_click(player, rect_centre(row), SDL_BUTTON_LEFT);
    assert_int_equal(player_screen(player), SCREEN_EXAMINE);
    assert_int_equal(examined(player).x, 6);
}

static void the_button_under_the_mouse_stays_lit_when_a_foe_leaves_the_list(void **state) {
    Player *player = *state;
    player_start(player, MAYFLY);
    for (int i = 0; i < 5; i++) {
        player_wait_a_turn(player, BY_MOUSE);
        const Spot *lit = ui_spot(player_ui(player), player_ui(player)->pointed);
        assert_non_null(lit);
        assert_int_equal(lit->press.command.kind, COMMAND_WAIT);
    }
    assert_int_equal(player_menus(player)->foes.count, 0);
}

static void the_cursor_examines_what_it_is_on(void **state) {
    Player *player = *state;
    player_start(player, HALL);
    player_tap(player, SDL_SCANCODE_L);
    for (int i = 0; i < 8 && player_menus(player)->targeting.cursor.x < 7; i++)
        player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_SLASH);
    assert_int_equal(examined(player).x, 7);
}

static int turns_to_die(Player *player, Way way) {
    int turns = 0;
    for (; turns < 20 && player_screen(player) == SCREEN_PLAY; turns++)
        player_wait_a_turn(player, way);
    return turns;
}

// As the film of a death tells it.
static Harm worst_harm(Player *player) {
    player_wait(player, 3000);
    player_choose(player, BY_KEYBOARD, (Intent){INTENT_OPEN, SCREEN_FILM});
    const FilmScreen *screen = player_screen_state(player, SCREEN_FILM);
    return screen->projector.last_turns.harms.items[0];
}

static void the_hits_foretold_are_the_hits_that_kill(void **state) {
    Player *player = *state;
    player_start(player, GORED);
    card_expect_line(card_of_cell_in_full(player_game(player), (Point){6, 1}),
                     "With Gore, it kills you in 3 hits.");
    turns_to_die(player, BY_KEYBOARD);
    assert_int_equal(worst_harm(player).hits, 3);
}

static void the_log_folds_repeats(void **state) {
    Player *player = *state;
    player_start(player, PECKED);
    for (int i = 0; i < 4; i++)
        player_wait_a_turn(player, BY_KEYBOARD);
    const LogScreen *log = player_screen_state(player, SCREEN_LOG);
    const LogEntry *last = &log->entries.items[log->entries.count - 1];
    assert_int_equal(last->times, 4);
    Message folded = log_line_folded(ui_arena(player_ui(player)), last->said->message, last->times);
    assert_non_null(strstr(english(folded), "for 1. ×4"));
}

static void the_log_scrolls_past_what_a_save_keeps(Player *player, Way way) {
    player_start(player, ROW("########") ROW("#<....g#") ROW("#.....>#")
                             ROW("########") "legend=g,monster,test_bore\n[monster]\nid=test_bore\nai="
                                             "still\non_round=say,Tick\non_round=say,Tock\n");
    for (int i = 0; i < LOG_LINES; i++)
        player_wait_a_turn(player, BY_KEYBOARD);
    const LogScreen *log = player_screen_state(player, SCREEN_LOG);
    assert_true(log->entries.count > LOG_LINES);
    player_open(player, way, SDL_SCANCODE_F2, SCREEN_LOG);
    for (int i = 0; i < 4; i++)
        if (way == BY_MOUSE)
            player_choose(player, way, intent_own(1, 0));
        else
            player_tap(player, SDL_SCANCODE_LEFT);
    assert_int_equal(log->hidden + log->shown, log->entries.count);
    int top = log->hidden;
    if (way == BY_MOUSE)
        player_send(player, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
    else
        player_tap(player, SDL_SCANCODE_DOWN);
    assert_in_range(log->hidden, top - 3, top - 1);
    player_choose(player, way, CLOSE);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}
BOTH_WAYS(the_log_scrolls_past_what_a_save_keeps)

static void a_hint_names_the_key_and_comes_once(Player *player, Way way) {
    player_start(player, HALL);
    HintRef first = player_find(player, KIND_HINT, "foe");
    assert_int_equal(player_menus(player)->hint.hint, first);
    assert_non_null(strstr(hint_text(player_ui(player), first), "Hold 1 to aim"));
    for (int i = 0; i < 3; i++)
        player_wait_a_turn(player, way);
    assert_int_equal(player_menus(player)->hint.hint, first); // too soon to have been read
    if (way == BY_MOUSE)
        player_choose(player, way, (Intent){INTENT_DISMISS_HINT});
    else
        player->now += 6000;
    player_wait(player, 100);
    player_wait_a_turn(player, way);
    assert_int_equal(player_menus(player)->hint.hint, player_find(player, KIND_HINT, "examine"));
    player_start(player, HALL);
    assert_int_not_equal(player_menus(player)->hint.hint, first);

    player_open(player, way, SDL_SCANCODE_F3, SCREEN_CODEX);
    player_choose(player, way, intent_own(CODEX_REPEAT_HINTS, 0));
    player_start(player, HALL);
    assert_int_equal(player_menus(player)->hint.hint, first);
}
BOTH_WAYS(a_hint_names_the_key_and_comes_once)

static void every_hint_names_real_actions(void **state) {
    Player *player = *state;
    player_launch(player);
    for (HintRef ref = 1; ref <= content_count(player_ui(player)->content, KIND_HINT); ref++)
        assert_null(strchr(hint_text(player_ui(player), ref), '{'));
}

static void the_codex_keeps_what_was_seen_and_no_more(Player *player, Way way) {
    player_start(player, ROW("#########") ROW("#<.a.>#k#") ROW("#########"));
    player_launch(player);
    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_CODEX});
    player_choose(player, way, intent_own(CODEX_MONSTERS, 0));
    const CodexScreen *codex = player_screen_state(player, SCREEN_CODEX);
    assert_int_equal(codex->listed.count, 1);
    assert_int_equal(codex->listed.items[0], player_find(player, KIND_MONSTER, "test_dummy"));
    player_choose(player, way, intent_own(CODEX_ITEMS, 0));
    player_attend(player, way, CODEX_TABS + 1);
    assert_int_equal(codex->listed.items[codex->on_show], player_find(player, KIND_ITEM, "test_ring"));
    player_tap(player, SDL_SCANCODE_I); // there is no bag between runs
    player_choose(player, way, CLOSE);
    assert_int_equal(player_screen(player), SCREEN_TITLE);
}
BOTH_WAYS(the_codex_keeps_what_was_seen_and_no_more)

static const Projector *projector_of(const Player *player) {
    return &((const FilmScreen *)player_screen_state(player, SCREEN_FILM))->projector;
}

static int replayed_health(const Player *player) {
    const Scene *scene = playback_scene(projector_of(player)->playback);
    return scene_actor(scene, scene->hero)->hp;
}

static void a_death_is_replayed_and_goes_into_the_history(Player *player, Way way) {
    player_start(player, GORED);
    int turns = turns_to_die(player, way);
    player_wait(player, 3000);
    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_FILM});
    assert_true(replayed_health(player) > 0);
    player_wait(player, 1500 * (Millis)turns);
    assert_int_equal(replayed_health(player), 0);
    player_choose(player, way, intent_own(FILM_STEP, -1));
    player_wait(player, 1500);
    assert_in_range(replayed_health(player), 1, player_hero(player).pools[POOL_HEALTH].max / 2);
    LastTurns last = projector_of(player)->last_turns;
    assert_true(last.harms.count == 1 && last.harms.items[0].fatal);
    assert_string_equal(
        english(harm_name(ui_arena(player_ui(player)), player_ui(player)->content, &last.harms.items[0])),
        "Gorer: Gore");
    player_choose(player, way, CLOSE);
    assert_int_equal(player_screen(player), SCREEN_ENDING);

    player_launch(player);
    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_HISTORY});
    player_choose(player, way, intent_own(HISTORY_LATEST, 0));
    const HistoryScreen *menu = player_screen_state(player, SCREEN_HISTORY);
    assert_int_equal(menu->history.runs.count, 1);
    assert_string_equal(english(menu->history.runs.items[0].fate->message), "Killed by Gorer on depth 0");
    assert_non_null(strstr(menu->summary, "Gorer: Gore"));
}
BOTH_WAYS(a_death_is_replayed_and_goes_into_the_history)

static void the_recap_reaches_back_past_continue(void **state) {
    Player *player = *state;
    player_start(player, GORED);
    int max_health = player_hero(player).pools[POOL_HEALTH].max;
    while (player_hero(player).pools[POOL_HEALTH].current > max_health / 3)
        player_wait_a_turn(player, BY_KEYBOARD);
    player_launch(player);
    player_choose(player, BY_KEYBOARD, (Intent){INTENT_CONTINUE});
    assert_int_equal(turns_to_die(player, BY_KEYBOARD), 1);
    assert_int_equal(worst_harm(player).hits, 3);
}

static void a_hero_who_returns_sees_the_recap_and_plays_on(void **state) {
    Player *player = *state;
    scratch_write(&player->folder, "saves/profile.json", "{\"format\":1,\"returns\":true}");
    player_start(player, GORED);
    turns_to_die(player, BY_KEYBOARD);
    assert_int_equal(player_screen(player), SCREEN_FILM);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    player_wait_a_turn(player, BY_KEYBOARD);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    assert_int_equal(game_run(player_game(player)).deaths, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BOTH_WAYS_TESTS(examining_lists_the_nearest_foe_first),
        PLAYER_TEST(a_click_in_the_list_of_foes_examines_that_one),
        PLAYER_TEST(the_button_under_the_mouse_stays_lit_when_a_foe_leaves_the_list),
        PLAYER_TEST(the_cursor_examines_what_it_is_on),
        PLAYER_TEST(the_hits_foretold_are_the_hits_that_kill),
        PLAYER_TEST(the_log_folds_repeats),
        BOTH_WAYS_TESTS(the_log_scrolls_past_what_a_save_keeps),
        BOTH_WAYS_TESTS(a_hint_names_the_key_and_comes_once),
        PLAYER_TEST(every_hint_names_real_actions),
        BOTH_WAYS_TESTS(the_codex_keeps_what_was_seen_and_no_more),
        BOTH_WAYS_TESTS(a_death_is_replayed_and_goes_into_the_history),
        PLAYER_TEST(the_recap_reaches_back_past_continue),
        PLAYER_TEST(a_hero_who_returns_sees_the_recap_and_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
