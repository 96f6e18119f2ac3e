// A missile's way, cell by cell: what stops it, what it pierces, and where it bounces, is reflected or heads
// home. Real missiles, previews and painted threats all follow it, and nothing here changes the world.
#pragma once

#include "rules/powers/area.h"

// A missile on the line from its release's origin through its aim. One that is returning goes down that line
// backwards.
typedef struct {
    Point at;
    int step, cells_left;
    Course course;
} Flight;

typedef enum {
    FLIGHT_FLIES,       // nothing more happens here: call flight_advance
    FLIGHT_STRIKES,     // its power lands here, and it goes on
    FLIGHT_TURNS,       // it bounces or heads home
    FLIGHT_REFLECTS,    // it turns back, and changes sides
    FLIGHT_IS_TRAPPED,  // it would be reflected more than MAX_REFLECTIONS times, so it is spent
    FLIGHT_BURSTS,      // its power lands here, and it is over
    FLIGHT_IS_ABSORBED, // a hazard in the next cell destroys it, and it is over
    FLIGHT_FADES,       // it is over
} FlightTurn;

static inline bool flight_is_over(FlightTurn turn) {
    return turn == FLIGHT_BURSTS || turn == FLIGHT_IS_ABSORBED || turn == FLIGHT_FADES;
}

static inline Flight flight_of(const Hazard *missile) {
    return (Flight){missile->at, missile->step, missile->cells_left, missile->course};
}

// How many times it has changed direction.
static inline int flight_leg(const Flight *flight) {
    return flight->course.bounces + flight->course.reflections + flight->course.returning;
}

Flight flight_begin(const Viewer *viewer, const Release *release);
// The next thing that it does in its present cell. A change of direction rewrites the release.
FlightTurn flight_next(const Viewer *viewer, Release *release, Flight *flight);
void flight_advance(const Viewer *viewer, const Release *release, Flight *flight);

// Whether it has come to where it was aimed, and that is no mirror.
bool flight_is_at_aim(const Viewer *viewer, const Release *release, const Flight *flight);

// Whom the missile would hit in a cell, which is never its own caster; NULL for nobody.
const StatBlock *flight_victim_at(const Viewer *viewer, const Release *release, Point at);
// The creature there, if it would turn the release back with its `reflect` stat.
const StatBlock *flight_mirror_at(const Viewer *viewer, const Release *release, Point at);

// Fills the plan's path and turns, and the centre and flight_ticks of its first landing, supposing that
// nobody moves. It takes any power.
void flight_trace(const Viewer *viewer, const Release *release, Plan *plan);
// Then fills the cells and victims of all its landings.
void flight_fill(const Viewer *viewer, const Release *release, Plan *plan);
