// Chooses where to draw a stroke, for monsters, the bot and the cursor. A stroke is judged by the foes that
// it would enclose, or else by those that a second stroke could then enclose.
#pragma once

#include "rules/powers/planner.h"

enum { MOST_STROKE_AIMS = 4 };

// Both measures add up, over the foes caught, the percent of the power's damage that each would take.
typedef struct {
    Aim aim;
    int caught;
    int promise; // of a stroke that catches nobody: what the best stroke after it would catch
} StrokeAim;

// The best first.
typedef struct {
    StrokeAim items[MOST_STROKE_AIMS];
    int count;
} StrokeAims;

// With `keeps_first`, only the request's second aim is varied.
StrokeAims stroke_aims_find(const Viewer *viewer, const PlanRequest *request, bool keeps_first);
