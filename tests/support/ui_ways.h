// Working a screen by the keyboard alone or by the mouse alone, so that one test can be run both ways.
#pragma once

#include "menus/core/screen.h"
#include "support/ui.h"

typedef enum { BY_KEYBOARD, BY_MOUSE } Way;

// Presses what has this intent. The test fails if nothing on screen has.
void player_choose(Player *player, Way way, Intent intent);
// Opens a screen from the map, by its key or its button.
void player_open(Player *player, Way way, SDL_Scancode key, ScreenId screen);
// Moves the focus or the pointer to the menu's spot of that number.
void player_attend(Player *player, Way way, int index);
void player_wait_a_turn(Player *player, Way way);
const MenuContext *player_menus(const Player *player);
const void *player_screen_state(const Player *player, ScreenId screen);

// Defines NAME_by_keyboard and NAME_by_mouse, which call NAME(player, way).
#define BOTH_WAYS(name)                                                                                      \
    static void name##_by_keyboard(void **state) {                                                           \
        name(*state, BY_KEYBOARD);                                                                           \
    }                                                                                                        \
    static void name##_by_mouse(void **state) {                                                              \
        name(*state, BY_MOUSE);                                                                              \
    }
#define BOTH_WAYS_TESTS(name) PLAYER_TEST(name##_by_keyboard), PLAYER_TEST(name##_by_mouse)
