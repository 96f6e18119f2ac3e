// Sets up the room of a scenario or a trial, and turns its `do` lines into Commands.
#pragma once

#include "game/game_state.h"
#include "rules/subjects.h"

#include <limits.h>

typedef enum { ROOM_SCENARIO, ROOM_TRIAL } RoomKind;

typedef struct Room {
    const ScenarioDef *def;
    Game *game; // the caller frees it
    CreatureHandle letters[UCHAR_MAX + 1];
    const ScenarioWindUp *not_begun; // one that was refused
} Room;

void room_open(Room *room, const Content *content, const ScenarioDef *def, RoomKind kind);
// Adds what went wrong in setting up.
void room_report(const Room *room, Diagnostics *failures);
// Gives each letter to the first creature that stands where it is drawn.
void room_find_letters(Room *room);

// For a formula about the hero, which may name creatures by letter.
Subjects room_subjects(const Room *room);
// For a step that a player could give.
Command room_command(const Room *room, const ScenarioStep *step);
