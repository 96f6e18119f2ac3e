#include "support/ui_tour.h"

#include "support/ui_painter.h"

static const char WORLD[] =
    ROW("#########") ROW("#t<^..p.#") ROW("#f...a.>#") ROW("#########") "legend=^,hazard,fire\n";
static const char KILLER[] = ROW("#####") ROW("#<k>#") ROW("#####");
static const char PATCH[] = "[power]\nkey=test_peck\neffect=damage,physical,17\n"
                            "[class]\nid=tester\nfocus=1000\ncarry=test_tome\n"
                            "[item]\nid=test_tome\noffers=3\n[monster]\nid=test_talker\nsmith=true\n";

static void start_patched(Player *player, const char *rows, const char *patch) {
    scratch_write(&player->folder, "patch/mod.txt", "requires=mod\n");
    player_start_patched(player, rows, patch);
}

static void start(Player *player, const char *rows) {
    start_patched(player, rows, PATCH);
}

void tour_start(Player *player) {
    start(player, WORLD);
}

void tour_look_over(Tour *tour, ScreenId screen) {
    enum { MOST_SPOTS = 40 };
    Player *player = tour->player;
    assert_int_equal(player_screen(player), screen);
    tour->visited[screen] = true;
    for (int i = -1; i < int_min(MOST_SPOTS, player_ui(player)->spots.count); i++) {
        if (i >= 0)
            player_point(player, rect_centre(player_ui(player)->spots.items[i].rect));
        if (tour->see)
            tour->see(tour, i < 0);
    }
}

void tour_visit(Tour *tour, ScreenId screen) {
    player_choose(tour->player, BY_MOUSE, (Intent){INTENT_OPEN, (int)screen});
    tour_look_over(tour, screen);
}

static void glance(Tour *tour, SDL_Scancode key, ScreenId screen) {
    Player *player = tour->player;
    player_tap(player, key);
    tour_look_over(tour, screen);
    player_tap(player, SDL_SCANCODE_ESCAPE);
}

static void walk_the_heros_screens(Tour *tour) {
    Player *player = tour->player;
    static const struct {
        SDL_Scancode key;
        ScreenId screen;
    } KEYS[] = {{SDL_SCANCODE_I, SCREEN_INVENTORY},    {SDL_SCANCODE_J, SCREEN_QUESTS},
                {SDL_SCANCODE_T, SCREEN_PARTY},        {SDL_SCANCODE_M, SCREEN_MAP},
                {SDL_SCANCODE_SLASH, SCREEN_EXAMINE},  {SDL_SCANCODE_F1, SCREEN_HELP},
                {SDL_SCANCODE_F2, SCREEN_LOG},         {SDL_SCANCODE_F3, SCREEN_CODEX},
                {SDL_SCANCODE_RIGHT, SCREEN_QUESTION}, {SDL_SCANCODE_2, SCREEN_PLAY}};
    tour_start(player);
    tour_look_over(tour, SCREEN_PLAY);
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        glance(tour, KEYS[i].key, KEYS[i].screen);
    tour_start(player);
    player_tap(player, SDL_SCANCODE_P);
    for (PowersTab tab = 0; tab < TAB_COUNT; tab++) {
        tour_look_over(tour, SCREEN_POWERS);
        player_tap(player, SDL_SCANCODE_TAB);
    }
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_F10);
    tour_look_over(tour, SCREEN_PAUSE);
    tour_visit(tour, SCREEN_OPTIONS);
    tour_visit(tour, SCREEN_CONTROLS);
}

static void walk_the_prompts(Tour *tour) {
    Player *player = tour->player;
    tour_start(player);
    player_tap(player, SDL_SCANCODE_LEFT);
    tour_look_over(tour, SCREEN_DIALOGUE);
    glance(tour, SDL_SCANCODE_1, SCREEN_SHOP);
    tour_start(player);
    player_tap(player, SDL_SCANCODE_I);
    player_click(player, rect_centre(player_item_spot(player, "test_tome").rect), SDL_BUTTON_RIGHT);
    tour_look_over(tour, SCREEN_TOME);
    start(player, ROW("#######") ROW("#<...p#") ROW("#>#####") ROW("#######"));
    player_tap(player, SDL_SCANCODE_5);
    tour_look_over(tour, SCREEN_CONJURE);
}

static void walk_the_choices(Tour *tour) {
    Player *player = tour->player;
    start_patched(player, ROW("####") ROW("#<>#") ROW("####"),
                  "[power]\nkey=test_study\neffect=boon\n[floor]\nid=t_other\nbeside=crypt_1\n"
                  "name=The Ossuary\n[way]\nid=t_other\nfrom=camp\nto=t_other\n");
    player_tap(player, SDL_SCANCODE_6);
    player_tap(player, SDL_SCANCODE_P);
    tour_look_over(tour, SCREEN_BOON);
    glance(tour, SDL_SCANCODE_1, SCREEN_PICK_POWER);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_wait(player, 1000);
    tour_look_over(tour, SCREEN_FORK);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_M);
    tour_visit(tour, SCREEN_ROUTE);
}

static void walk_a_death(Tour *tour) {
    Player *player = tour->player;
    start(player, KILLER);
    for (int i = 0; i < 20 && player_screen(player) != SCREEN_ENDING; i++)
        player_tap(player,
                   player_screen(player) == SCREEN_QUESTION ? SDL_SCANCODE_RETURN : SDL_SCANCODE_SPACE);
    player_wait(player, 3000);
    tour_look_over(tour, SCREEN_ENDING);
    tour_visit(tour, SCREEN_FILM);
    player_wait(player, 3000);
}

static void walk_a_trial(Tour *tour) {
    Player *player = tour->player;
    player_launch(player);
    tour_visit(tour, SCREEN_TRIALS);
    player_choose(player, BY_MOUSE, (Intent){INTENT_TRIAL, player_find(player, KIND_TRIAL, "step_aside")});
    tour_look_over(tour, SCREEN_PLAY);
    player_tap(player, SDL_SCANCODE_H);
    player_tap(player, SDL_SCANCODE_SPACE);
    player_wait(player, 2000);
    tour_look_over(tour, SCREEN_TRIAL_END);
}

static void walk_the_title(Tour *tour) {
    Player *player = tour->player;
    static const ScreenId BEYOND[] = {SCREEN_RUNS, SCREEN_CODEX, SCREEN_DEEDS, SCREEN_CLASSES};
    painter_launch(player);
    tour_look_over(tour, SCREEN_PAINTER);
    painter_click(player, PAINTER_DIALOG, DIALOG_SAVE);
    tour_look_over(tour, SCREEN_PAINTER);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    painter_click(player, PAINTER_KIND, KIND_TRIAL);
    painter_click(player, PAINTER_DIALOG, DIALOG_HAND);
    tour_look_over(tour, SCREEN_PAINTER);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    painter_click(player, PAINTER_KIND, KIND_VAULT);
    player_choose(player, BY_MOUSE, (Intent){INTENT_FIGHT, SCREEN_WORKSHOP});
    tour_look_over(tour, SCREEN_WORKSHOP);
    player_launch(player);
    tour_look_over(tour, SCREEN_TITLE);
    for (int i = 0; i < COUNT_OF(BEYOND); i++) {
        tour_visit(tour, BEYOND[i]);
        if (BEYOND[i] == SCREEN_CLASSES) {
            player_choose(player, BY_MOUSE, intent_own(NEW_RUN_NAME, 0));
            tour_look_over(tour, SCREEN_TYPING);
            player_tap(player, SDL_SCANCODE_ESCAPE);
        }
        player_tap(player, SDL_SCANCODE_ESCAPE);
    }
}

void tour_the_game(Tour *tour) {
    walk_the_heros_screens(tour);
    walk_the_prompts(tour);
    walk_the_choices(tour);
    walk_a_death(tour);
    walk_a_trial(tour);
    walk_the_title(tour);
}

void tour_the_files(Tour *tour) {
    static const ScreenId FROM_TITLE[] = {SCREEN_MODS, SCREEN_HISTORY, SCREEN_LANGUAGE};
    for (int i = 0; i < COUNT_OF(FROM_TITLE); i++) {
        tour_visit(tour, FROM_TITLE[i]);
        player_tap(tour->player, SDL_SCANCODE_ESCAPE);
    }
}

void tour_expect_every_screen(const Tour *tour) {
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++)
        if (!tour->visited[screen])
            fail_msg("screen %d is not walked", screen);
}
