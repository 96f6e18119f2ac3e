// The HUD's strip of companions, and what it shares with the companions' screen.
#pragma once

#include "menus/core/widgets.h"

typedef struct {
    Message verb, state;
    Action key;
} OrderInfo;
extern const OrderInfo ORDERS[ORDER_COUNT];

// A card for each companion, and buttons that order them all. Returns the height that it took.
int hud_draw_party(Ui *ui, int top);
// The health that playback has reached.
void hud_draw_companion_health(Ui *ui, Rect rect, const CompanionView *member);
