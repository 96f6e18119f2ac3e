// The workshop's panel, beside the map.
#pragma once

#include "menus/core/widgets.h"

#include <stdio.h>

typedef enum {
    BENCH_HERO,
    BENCH_FLOOR,
    BENCH_SPAWN,
    BENCH_GROUND,
    BENCH_FLAGS,
    BENCH_STATS,
    BENCH_POWERS,
    BENCH_STATUSES,
    BENCH_ITEMS,
    BENCH_TAB_COUNT
} BenchTab;

// What is being worked on. Zeroed outside the workshop.
typedef struct {
    bool in_use;
    BenchTab tab;
    ActorId subject; // the hero, if it is gone
    bool has_cell;   // one has been clicked
    Point cell;
    char saved[FILENAME_MAX]; // a file to name in place of the hint, until the next edit
} Bench;

// Where things are put: the cell that was clicked, or else one a little way from the hero.
Point bench_cell(const Bench *bench, const Game *game);
// Chooses a cell, and whoever is seen there.
void bench_choose_cell(Bench *bench, const Game *game, Point cell);

// Its own intents carry a BenchTab, and the next subject or 0.
void menu_workshop_draw(const Bench *bench, Ui *ui);
// The button that opens it during play.
void menu_workshop_draw_button(Ui *ui);

// menu_workshop_lists.c

// One thing that a tab offers.
typedef struct {
    Edit edit;
    const char *name;
    const char *note; // small, under the name
    SpriteRef sprite;
    Topic topic;
    int rank; // lower is listed first, and equals go by name
} Offer;
typedef VEC(Offer) Offers;

// In order, for the caller to free. Their words are in the language, and last for the frame.
Offers bench_offers(const Bench *bench, const Ui *ui);
