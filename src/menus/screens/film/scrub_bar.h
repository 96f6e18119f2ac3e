// The whole film as a strip: a band for each floor, the hero's health through them, and marks above.
#pragma once

#include "menus/core/widgets.h"
#include "menus/screens/film/projector.h"

enum { SCRUB_LANE = 26, SCRUB_STRIP = 28, SCRUB_HEIGHT = SCRUB_LANE + SCRUB_STRIP };

// The Ui's content is the film's.
void scrub_bar_draw(Ui *ui, Rect rect, const Projector *projector, bool lit);
// Says what lies under the pointer.
void scrub_bar_draw_tip(Ui *ui, Rect rect, const Projector *projector);
// Where it can be pointed at, since marks at its ends stand out beyond it.
Rect scrub_bar_reach(Rect rect);
// The place under a point, or where to watch the mark there from.
int scrub_bar_place_at(Rect rect, const Projector *projector, Point at);
