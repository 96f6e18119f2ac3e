// A walk through every screen by real input, for tests that read what is drawn.
#pragma once

#include "support/ui_ways.h"

typedef struct Tour {
    Player *player;
    // Called on each frame that has settled, and may be NULL. `is_first` until something there is pointed at.
    void (*see)(const struct Tour *tour, bool is_first);
    bool visited[SCREEN_COUNT];
} Tour;

// Starts a run in a room with a foe, a shopkeeper and a companion. It writes the Player's mod and patch.
void tour_start(Player *player);
// Points at each thing on the open screen, for its card. The test fails if another screen is open.
void tour_look_over(Tour *tour, ScreenId screen);
// Clicks what opens a screen, and looks it over.
void tour_visit(Tour *tour, ScreenId screen);

void tour_the_game(Tour *tour);
// The screens that show the words of files, which are in no particular language. Call it second.
void tour_the_files(Tour *tour);
void tour_expect_every_screen(const Tour *tour);
