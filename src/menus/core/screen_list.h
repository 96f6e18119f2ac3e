// The list of screens. X(NAME) makes the id SCREEN_NAME, and stands for the record NAME_SCREEN that the
// screen's own file defines.
#pragma once

// clang-format off
#define SCREEN_LIST(X) \
    X(TITLE) \
    X(CLASSES) \
    X(TYPING) \
    X(RUNS) \
    X(TRIALS) \
    X(TRIAL_END) \
    X(PROBLEMS) \
    X(MODS) \
    X(PLAY) \
    X(WORKSHOP) \
    X(PAINTER) \
    X(CONJURE) \
    X(INVENTORY) \
    X(POWERS) \
    X(QUESTS) \
    X(PARTY) \
    X(DIALOGUE) \
    X(SHOP) \
    X(TOME) \
    X(BOON) \
    X(PICK_POWER) \
    X(FORK) \
    X(ROUTE) \
    X(PAUSE) \
    X(HELP) \
    X(OPTIONS) \
    X(CONTROLS) \
    X(LANGUAGE) \
    X(MAP) \
    X(QUESTION) \
    X(EXAMINE) \
    X(LOG) \
    X(CODEX) \
    X(DEEDS) \
    X(HISTORY) \
    X(FILM) \
    X(ENDING)
// clang-format on

#define SCREEN_ID(name) SCREEN_##name,
typedef enum { SCREEN_LIST(SCREEN_ID) SCREEN_COUNT } ScreenId;

typedef struct Screen Screen;
#define SCREEN_DECLARATION(name) extern const Screen name##_SCREEN;
SCREEN_LIST(SCREEN_DECLARATION)

// By ScreenId. Only the MenuManager names this table, so that no screen's file depends on the others.
extern const Screen *const SCREENS[SCREEN_COUNT];
