// The great moments in play: that each appears, that any key skips it, and that no key is lost or misread.
#include "menus/core/menu_manager.h"
#include "render/gfx/image.h"
#include "support/ui.h"

// Three steps east take the hero through the gate. Two shots kill the boss.
#define ARENA                                                                                                \
    "boss=test_boss\nlegend=G,terrain,gateway\nlegend=B,boss\n" ROW("##############") ROW("####.........#")  \
        ROW("####.........#") ROW("#<.G...B....>#") ROW("####.........#") ROW("##############") BOSS
#define BOSS                                                                                                 \
    "[monster]\nid=test_boss\nname=Grim Warden\nrank=boss\nai=still\nsleep_chance=100\nmax_hp=4\nxp=0\n"     \
    "drop=test_ring\non_alert=say,\"The Warden: Halt.\"\n"
#define HALL(glyph)                                                                                          \
    ROW("############")                                                                                      \
    ROW("#..........#")                                                                                      \
    ROW("#..........#") ROW("#<..." glyph "....>#") ROW("#..........#") ROW("############")
#define FOE(keys)                                                                                            \
    "legend=u,monster,test_foe\n[monster]\nid=test_foe\nname=Ogre\nai=still\nsleep_chance=0\n" keys

static const char PLOT[] =
    "{\"id\": 778, \"guid\": \"0a1b2c3d-0000-4000-8000-000000000778\", \"name\": \"Drafts\", \"triggers\": ["
    "{\"on\": \"death\", \"of\": [\"test_boss\"], \"do\": [\"journal,It reads: 'Stay.' Under it: 'No.'\"]}]}";

static const MenuContext *menus(const Player *player) {
    return menu_manager_context(game_engine_menus(player->engine));
}

static const Ceremonies *ceremonies(const Player *player) {
    return playback_ceremonies(menus(player)->setup.playback);
}

static bool plays(const Player *player, CeremonyKind kind) {
    return ceremonies_find(ceremonies(player), kind, player->now);
}

static bool heralds(const Player *player, CeremonyKind kind) {
    return plays(player, kind) && menus(player)->herald.rect.width && menus(player)->herald.kind == kind;
}

static int turn(const Player *player) {
    return game_run(player_game(player)).turn;
}

static void enter_arena(Player *player) {
    scratch_write(&player->folder, "mod/data/plots/778.json", PLOT);
    player_start(player, ARENA);
    for (int i = 0; i < 3; i++) {
        assert_false(plays(player, CEREMONY_ENTRANCE));
        player_tap(player, SDL_SCANCODE_RIGHT);
    }
    assert_true(player_hero(player).sealed);
}

static void slay_boss(Player *player) {
    enter_arena(player);
    player_wait(player, 200);
    player_tap(player, SDL_SCANCODE_1);
    assert_false(player_hero(player).sealed);
}

static Image frame_of(const Player *player) {
    const SDL_Surface *frame = game_engine_frame(player->engine);
    return (Image){frame->pixels, frame->w, frame->h, frame->pitch / 4};
}

static void a_boss_that_hides_in_its_arena_keeps_its_bar(void **state) {
    enum { METER_ROW = 114 };
    Player *player = *state;
    player_start_patched(player, ARENA,
                         "[monster]\nid=test_boss\nmax_hp=900\non_hurt=status,invisible,50,to=self\n");
    for (int i = 0; i < 3; i++)
        player_tap(player, SDL_SCANCODE_RIGHT);
    player_wait(player, 9000);
    Image frame = frame_of(player);
    uint32_t health = image_row(&frame, METER_ROW)[frame.width / 2];
    player_tap(player, SDL_SCANCODE_1);
    player_wait(player, 9000);
    assert_null(scene_actor_at(game_scene(player_game(player)), (Point){7, 3}));
    frame = frame_of(player);
    assert_int_equal(image_row(&frame, METER_ROW)[frame.width / 2], health);
    assert_true((health >> 16 & 0xff) > 2 * (health >> 8 & 0xff)); // red
}

// The sum of each pixel's spread between its channels, round a point.
static int colourfulness(const Player *player, Point centre) {
    Image frame = frame_of(player);
    Rect area = rect_centred(centre, 30, 30);
    int sum = 0;
    EACH_POINT (at, area) {
        int pixel = (int)(image_row(&frame, at.y)[at.x] & WHITE);
        sum += abs((pixel >> 16) - (pixel & 0xff)) + abs((pixel >> 8 & 0xff) - (pixel & 0xff));
    }
    return sum;
}

// The bounds of the bubbles' paper.
static Rect paper(const Player *player) {
    Image frame = frame_of(player);
    Rect whole = {0, 0, frame.width, frame.height};
    Point first = {frame.width, frame.height};
    Point last = {0};
    EACH_POINT (at, whole) {
        if ((image_row(&frame, at.y)[at.x] & WHITE) != 0xf3e9d2)
            continue;
        first = (Point){int_min(first.x, at.x), int_min(first.y, at.y)};
        last = (Point){int_max(last.x, at.x), at.y};
    }
    return (Rect){first.x, first.y, int_max(0, last.x - first.x), int_max(0, last.y - first.y)};
}

static void a_boss_enters_awake_with_its_line_as_the_arena_seals(void **state) {
    Player *player = *state;
    enter_arena(player);
    player_wait(player, 1500);
    assert_true(heralds(player, CEREMONY_ENTRANCE));
    const Ceremony *entrance = &ceremonies(player)->of[CEREMONY_ENTRANCE];
    assert_int_equal(scene_actor(player_ui(player)->shown, entrance->actor)->awareness, AWARE_HUNTING);
    assert_string_equal(speech_words(&ceremonies(player)->boss_line, ceremonies(player)->boss_line.text),
                        "Halt.");
    assert_false(rect_contains(menus(player)->herald.rect, player_cell_point(player, entrance->at)));
    assert_false(
        rect_contains(menus(player)->herald.rect, player_cell_point(player, player_hero(player).at)));
    player_wait(player, 3500);
    assert_false(plays(player, CEREMONY_ENTRANCE));
    assert_true(game_engine_frame_wait(player->engine, player->now) > 100);
}

static void enter_arena_with_talk(Player *player) {
    scratch_write(&player->folder, "mod/data/plots/778.json",
                  "{\"id\": 778, \"guid\": \"0a1b2c3d-0000-4000-8000-000000000778\", \"name\": \"Parley\","
                  "\"triggers\": [{\"on\": \"seal\", \"of\": [\"test_boss\"], \"do\": [\"talk,test_boss\"]}],"
                  "\"dialogue\": [{\"id\": \"halt\", \"speaker\": \"test_boss\", \"text\": \"Halt.\","
                  "\"choices\": [{\"text\": \"No.\"}]}]}");
    player_start(player, ARENA);
    for (int i = 0; i < 3; i++)
        player_tap(player, SDL_SCANCODE_RIGHT);
    player_wait(player, 1500);
    assert_true(heralds(player, CEREMONY_ENTRANCE));
    assert_int_equal(player_screen(player), SCREEN_DIALOGUE);
    assert_int_equal(player_ui(player)->spot_counts[SPOT_MENU], 0);
}

static void a_talk_waits_for_the_entrance(void **state) {
    Player *player = *state;
    enter_arena_with_talk(player);
    player_wait(player, 3500);
    assert_true(player_ui(player)->spot_counts[SPOT_MENU] > 0);
}

static void the_key_that_brings_on_a_talk_answers_nothing(void **state) {
    Player *player = *state;
    enter_arena_with_talk(player);
    player_tap(player, SDL_SCANCODE_1);
    player_wait(player, 100);
    assert_false(plays(player, CEREMONY_ENTRANCE));
    assert_int_equal(player_screen(player), SCREEN_DIALOGUE);
    player_tap(player, SDL_SCANCODE_1);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

static void a_boss_beyond_usual_sight_is_still_heard(void **state) {
    Player *player = *state;
    player_start(player,
                 "boss=test_boss\nlegend=G,terrain,gateway\nlegend=B,boss\n" ROW("######################")
                     ROW("#<G................B>#") ROW("######################") BOSS);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_wait(player, 1000);
    assert_true(heralds(player, CEREMONY_ENTRANCE));
    assert_non_null(ceremonies(player)->boss_line.text);
}

static void a_boss_with_no_arena_enters_when_it_gives_chase(void **state) {
    Player *player = *state;
    player_start(player, HALL("u") FOE("rank=boss\nmax_hp=99\n"));
    player_tap(player, SDL_SCANCODE_1);
    player_wait(player, 1000);
    assert_true(ceremonies(player)->of[CEREMONY_ENTRANCE].actor);
}

static void a_key_skips_the_entrance_and_still_acts(void **state) {
    Player *player = *state;
    enter_arena(player);
    player_wait(player, 1000);
    Point before = player_hero(player).at;
    player_tap(player, SDL_SCANCODE_UP);
    assert_false(plays(player, CEREMONY_ENTRANCE));
    assert_int_equal(player_hero(player).at.y, before.y - 1);
}

static void what_is_pressed_only_to_skip_costs_nothing(void **state) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE,
                                        SDL_SCANCODE_F9};
    Player *player = *state;
    for (int i = 0; i < COUNT_OF(keys) + 2; i++) {
        enter_arena(player);
        player_wait(player, 1200);
        assert_true(heralds(player, CEREMONY_ENTRANCE));
        int before = turn(player);
        if (i < COUNT_OF(keys))
            player_tap(player, keys[i]);
        else
            player_click(player, player_cell_point(player, (Point){6, 4}),
                         i % 2 ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT);
        assert_false(plays(player, CEREMONY_ENTRANCE));
        assert_int_equal(turn(player), before);
        assert_int_equal(player_screen(player), SCREEN_PLAY);
        assert_false(menus(player)->targeting.mode);
    }
}

static void a_wait_that_was_typed_ahead_is_not_lost(void **state) {
    Player *player = *state;
    enter_arena(player);
    player_wait(player, 200);
    int before = turn(player);
    player_tap(player, SDL_SCANCODE_SPACE);
    assert_int_equal(turn(player), before + 1);
}

static void a_held_key_neither_skips_nor_walks_on(void **state) {
    Player *player = *state;
    enter_arena(player);
    player_wait(player, 300);
    int before = turn(player);
    player_repeat(player, SDL_SCANCODE_RIGHT);
    assert_true(plays(player, CEREMONY_ENTRANCE));
    assert_int_equal(turn(player), before);
}

static void a_bosss_death_is_held_and_then_yields_loot_a_banner_and_a_page(void **state) {
    Player *player = *state;
    slay_boss(player);
    player_wait(player, 300);
    const Ceremony *fall = &ceremonies(player)->of[CEREMONY_BOSS_FALL];
    assert_int_equal(ceremonies_time(ceremonies(player), fall->period.start + 100),
                     ceremonies_time(ceremonies(player), fall->period.start + 400));
    assert_true(ceremonies_withhold_loot(ceremonies(player), fall->at, player->now));
    player_wait(player, 2000);
    assert_false(ceremonies_withhold_loot(ceremonies(player), fall->at, player->now));
    assert_true(heralds(player, CEREMONY_BOSS_FALL));
    player_wait(player, 5000);
    assert_true(heralds(player, CEREMONY_PAGE));
    assert_string_equal(ceremonies(player)->notes.items[0], "It reads: 'Stay.' Under it: 'No.'");
    assert_true(game_engine_frame_wait(player->engine, player->now) > 100);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_false(plays(player, CEREMONY_PAGE));
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

static void skipping_the_banner_brings_the_page_at_any_speed(void **state) {
    static const char *const speeds[] = {"animation=slow\n", "animation=normal\n", "animation=instant\n"};
    Player *player = *state;
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        player_set(player, speeds[i]);
        slay_boss(player);
        player_wait(player, 800);
        assert_int_equal(ceremonies(player)->of[CEREMONY_BOSS_FALL].pace, 200 - 100 * i);
        player_tap(player, SDL_SCANCODE_RETURN);
        assert_false(plays(player, CEREMONY_BOSS_FALL));
        assert_int_equal(ceremonies(player)->tosses.count, 0);
        assert_true(heralds(player, CEREMONY_PAGE));
        int before = turn(player);
        player_tap(player, SDL_SCANCODE_UP);
        assert_false(plays(player, CEREMONY_PAGE));
        assert_int_equal(turn(player), before + 1);
    }
}

static void a_level_and_a_uniques_death_are_marked_until_a_key(void **state) {
    Player *player = *state;
    player_start(player, HALL("u") FOE("rank=unique\nmax_hp=1\nxp=1000\n"));
    player_tap(player, SDL_SCANCODE_1);
    player_wait(player, 700);
    assert_true(plays(player, CEREMONY_UNIQUE_FALL) && plays(player, CEREMONY_LEVEL));
    assert_int_equal(ceremonies(player)->of[CEREMONY_LEVEL].level, player_hero(player).stats[STAT_LEVEL]);
    int before = turn(player);
    player_tap(player, SDL_SCANCODE_SPACE);
    assert_false(plays(player, CEREMONY_UNIQUE_FALL) || plays(player, CEREMONY_LEVEL));
    assert_int_equal(turn(player), before + 1);
}

static void speech_is_in_the_log_and_in_a_bubble_that_hides_nobody(void **state) {
    Player *player = *state;
    player_start(player,
                 ROW("############") ROW("#...aaa....#") ROW("#...aaa....#") ROW("#<...u....>#")
                     ROW("#..........#") ROW("############")
                         FOE("max_hp=99\non_hurt=say,\"The Ogre: That stings, and I shall remember it.\"\n"));
    assert_int_equal(paper(player).width, 0);
    player_click(player, player_cell_point(player, (Point){5, 3}), SDL_BUTTON_LEFT);
    for (int i = 0; i < 9 && !ceremonies(player)->speeches[0].text; i++) {
        player_click(player, player_cell_point(player, (Point){5, 3}), SDL_BUTTON_LEFT);
        player_wait(player, 500);
    }
    player_point(player, (Point){0, 0});
    player_wait(player, 1000);
    Rect bubble = paper(player);
    assert_true(bubble.width > 100);
    EACH (const ActorView, actor, player_ui(player)->shown->actors)
        assert_false(rect_contains(bubble, player_cell_point(player, actor->at)));
    bool logged = false;
    for (int age = 0; scene_log_line(player_ui(player)->shown, age); age++)
        logged |= message_equal(*scene_log_line(player_ui(player)->shown, age),
                                msg_data(ceremonies(player)->speeches[0].text));
    assert_true(logged);
    player_wait(player, 5000);
    assert_int_equal(paper(player).width, 0);
}

static void the_rarity_of_loot_left_behind_outlasts_a_load(void **state) {
    Player *player = *state;
    Point heap = {3, 1};
    player_start(player,
                 ROW("######") ROW("#<.u.#") ROW("#.####") ROW("#.####") ROW("#...>#") ROW("######")
                     FOE("max_hp=1\ndrop=test_relic\n[item]\nid=test_relic\nslot=ring\nartifact=true\n"));
    player_tap(player, SDL_SCANCODE_1);
    player_tap(player, SDL_SCANCODE_DOWN);
    player_tap(player, SDL_SCANCODE_DOWN);
    player->options.resume = true;
    player_launch(player);
    const CellView *cell = scene_cell(game_scene(player_game(player)), heap);
    assert_int_equal(cell->sight, SIGHT_REMEMBERED);
    assert_int_equal(cell->rarity, RARITY_ARTIFACT);
}

static void fall(Player *player) {
    player_start(player, HALL("k"));
    for (int i = 0; i < 9 && player_screen(player) == SCREEN_PLAY; i++)
        player_tap(player, SDL_SCANCODE_SPACE);
    assert_int_equal(player_screen(player), SCREEN_ENDING);
}

static bool shows_ending(const Player *player) {
    return ui_spot(player_ui(player), (SpotId){SPOT_MENU, 0});
}

static void the_colour_drains_as_the_hero_falls(void **state) {
    Player *player = *state;
    fall(player);
    player_wait(player, 100);
    Point floor = point_add(rect_centre(player_ui(player)->bounds), (Point){48, 48});
    int before = colourfulness(player, floor);
    player_wait(player, 1600);
    assert_true(plays(player, CEREMONY_HERO_FALL) && !shows_ending(player));
    assert_true(colourfulness(player, floor) < before / 10);
    player_wait(player, 1000);
    assert_true(shows_ending(player));
}

static void a_key_cuts_the_heros_fall_short_and_chooses_nothing(void **state) {
    Player *player = *state;
    fall(player);
    player_wait(player, 1000);
    assert_false(shows_ending(player));
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_true(shows_ending(player));
    assert_int_equal(player_screen(player), SCREEN_ENDING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_boss_enters_awake_with_its_line_as_the_arena_seals),
        PLAYER_TEST(a_talk_waits_for_the_entrance),
        PLAYER_TEST(the_key_that_brings_on_a_talk_answers_nothing),
        PLAYER_TEST(a_boss_beyond_usual_sight_is_still_heard),
        PLAYER_TEST(a_boss_with_no_arena_enters_when_it_gives_chase),
        PLAYER_TEST(a_boss_that_hides_in_its_arena_keeps_its_bar),
        PLAYER_TEST(a_key_skips_the_entrance_and_still_acts),
        PLAYER_TEST(what_is_pressed_only_to_skip_costs_nothing),
        PLAYER_TEST(a_wait_that_was_typed_ahead_is_not_lost),
        PLAYER_TEST(a_held_key_neither_skips_nor_walks_on),
        PLAYER_TEST(a_bosss_death_is_held_and_then_yields_loot_a_banner_and_a_page),
        PLAYER_TEST(skipping_the_banner_brings_the_page_at_any_speed),
        PLAYER_TEST(a_level_and_a_uniques_death_are_marked_until_a_key),
        PLAYER_TEST(speech_is_in_the_log_and_in_a_bubble_that_hides_nobody),
        PLAYER_TEST(the_rarity_of_loot_left_behind_outlasts_a_load),
        PLAYER_TEST(the_colour_drains_as_the_hero_falls),
        PLAYER_TEST(a_key_cuts_the_heros_fall_short_and_chooses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
