// What menus and the bot are told of a fork, and of the route as a whole.
#pragma once

#include "content/content.h"

enum { MOST_WAITING = 6 };

// Someone whom only one way leads to, or a quest that it alone goes on with.
typedef struct {
    MonsterRef monster; // may be 0 for a quest
    PlotRef quest;      // 0 unless the hero has taken it up
    FloorRef floor;
} Waiting;

typedef struct {
    FloorRef floor;
    WayRef way;
    Promise promise;
    ItemRef key;     // that taking it uses up
    bool is_locked;  // for want of that
    MonsterRef boss; // the first that only this way leads to
    struct {
        Waiting items[MOST_WAITING]; // quests first
        int count;
    } waiting;
    int more_waiting; // than there is room for
} StairView;

typedef struct {
    StairView items[MOST_STAIRS];
    int count;
    bool parts_ways; // they lead to different floors
} ForkView;

typedef enum { STOP_HERE, STOP_VISITED, STOP_AHEAD, STOP_PASSED } StopState;

// A floor on the route map.
typedef struct {
    FloorRef floor;
    StopState state;
    bool is_named;   // the hero knows more of it than its theme
    FloorRef above;  // where the hero came from
    Promise promise; // that the hero took
} StopView;
