// The panels round the edge of the map. `plan` is that of the power being aimed, and may be NULL.
#pragma once

#include "menus/widgets.h"

enum { TIMELINE_HEIGHT = 82 };

// Portrait, pools and conditions, top left. Returns where they end.
int hud_draw_hero(Ui *ui, const Plan *plan);
// As many of the foes in sight as fit between two heights.
void hud_draw_foes(Ui *ui, int top, int bottom, ActorId selected);
// Who acts next.
void hud_draw_timeline(Ui *ui, const Plan *plan);
// The minimap, and under it the buttons that stand in for keys.
void hud_draw_map(Ui *ui);
// Which cells a map shows, and where.
typedef struct {
    Rect cells;
    Point origin;
    int tile;
} MapWindow;
// What is known of the floor, as large as fits. A click on it travels.
MapWindow hud_draw_cells(Ui *ui, Rect room, int largest_tile);
Rect hud_map_tile(const MapWindow *window, Point at);
// The last messages, ending with `refusal` if there is one.
void hud_draw_log(Ui *ui, Refusal refusal);

// A floor's name, shown for a moment on arriving.
typedef struct {
    FloorRef floor;
    Millis since;
} Banner;
// Starts afresh whenever playback reaches another floor.
void hud_draw_banner(Ui *ui, Banner *banner);
bool hud_banner_fading(const Banner *banner, Millis now);

// The boss in sight, and how its bar is moving. Zeroed has met none.
typedef struct {
    ActorId boss;
    Millis met, struck;
    int hp, earlier_hp; // the bar drains from the second to the first
} BossBar;
void hud_draw_boss(Ui *ui, BossBar *bar);
// Its name across the screen, for a moment after it is first seen.
void hud_draw_boss_entrance(Ui *ui, const BossBar *bar);
bool hud_boss_moving(const BossBar *bar, Millis now);

// Large words between two flourishes, on a dark band. `opacity` is a percent.
void hud_draw_heading(Ui *ui, int top, const char *heading, const char *caption, Colour colour, int opacity);

// The first keys to try, above the action bar.
void hud_draw_controls(Ui *ui);
// A warning that play goes on beneath.
void hud_draw_notice(Ui *ui, const char *text);

// A class's or a monster's face, or failing that its sprite.
static inline SpriteRef hud_portrait(const CreatureDef *creature) {
    return creature->portrait ? creature->portrait : creature->sprite;
}
