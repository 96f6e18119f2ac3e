// How mirrors turn lines and missiles aside, and where to aim so that one comes off a mirror at somebody.
#pragma once

#include "rules/preview/viewer.h"

enum { MOST_BANK_AIMS = 3 };

typedef struct {
    Point way; // the step that leads on from the mirror
    int gain;  // percent of damage
} Glance;

typedef struct {
    Point items[MOST_BANK_AIMS];
    int count;
} BankAims;

// A missile, or a line that neither carries its user along nor ignores walls.
bool mirrors_turn_power(const PowerDef *power);
// Whether the power can be aimed at that cell for the bounce, whatever it is meant for.
bool mirrors_take_aim(const Viewer *viewer, const PowerDef *power, Point at);
// Whether a mirror at `at` turns aside what comes heading along `way`. If so, fills `glance`.
bool mirrors_glance(const Viewer *viewer, Point at, Point way, Glance *glance);
// The mirrors in range of `from` at which the power could be aimed to reach `target`, if nobody is in the
// way.
BankAims mirrors_bank_aims(const Viewer *viewer, const PowerDef *power, Point from, Point target);
