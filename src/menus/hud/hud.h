// The panels round the edge of the map. `plan` is that of the power being aimed, and may be NULL.
#pragma once

#include "menus/core/item_cells.h"

enum { TIMELINE_HEIGHT = 82, MINIMAP_SIDE = 180 };

static inline Rect hud_map_rect(const Ui *ui) {
    return (Rect){ui->bounds.width - MARGIN - MINIMAP_SIDE, MARGIN, MINIMAP_SIDE, MINIMAP_SIDE};
}

// How many resources the hero has.
int hud_count_pools(const HeroView *hero);
// Portrait and pools, top left. Returns where they end.
int hud_draw_hero(Ui *ui, const Plan *plan);
// That panel without its pools.
void hud_draw_hero_card(Ui *ui, Rect panel, const char *name, int level);
// Companions and conditions, from `top` down. Given `item_lists`, it adds reminders of finds and unspent
// points. Returns where they end.
int hud_draw_under_hero(Ui *ui, int top, const ItemLists *item_lists);
// As many of the foes in sight as fit between two heights.
void hud_draw_foes(Ui *ui, int top, int bottom, ActorId selected);
// Who acts next.
void hud_draw_timeline(Ui *ui, const Plan *plan);
// The minimap, top right.
void hud_draw_map(Ui *ui);
// Under it, the buttons that stand in for keys. Once all is `explored`, one leads downstairs.
void hud_draw_buttons(Ui *ui, bool explored);
// Which cells a map shows, and where.
typedef struct {
    Rect cells;
    Point origin;
    int tile;
} MapWindow;
// Finds room for what is known of the floor, as large as fits. A click on it travels.
MapWindow hud_place_cells(Ui *ui, Rect room, int largest_tile);
// Each as a plain square of colour.
void hud_draw_cells(Ui *ui, MapWindow window);
Rect hud_map_tile(const MapWindow *window, Point at);
// The last messages, ending with `refusal` if there is one, and once all is `explored` the stairs key.
// Older lines that would reach above `ceiling` are left out.
void hud_draw_log(Ui *ui, Refusal refusal, PowerRef refused_power, bool explored, int ceiling);
// A line of the log, with "×3" after it if it came more than once.
Message log_line_folded(Arena *arena, Message line, int times);

// The boss in sight, and how its bar is moving. Zeroed has met none.
typedef struct {
    ActorId boss;
    Millis met, struck;
    int hp, earlier_hp; // the bar drains from the second to the first
    bool hurt;          // which cuts the filling of the bar short
    ActorView last_seen;
} BossBar;
// Its name and health, once it is awake.
void hud_draw_boss(Ui *ui, BossBar *bar);
bool hud_boss_moving(const BossBar *bar, Millis now);

// A floor's name, shown for a moment on arriving.
typedef struct {
    FloorRef floor;
    Millis since;
} Banner;
// Starts afresh whenever playback reaches another floor. It gives its place to a boss.
void hud_draw_banner(Ui *ui, Banner *banner, const BossBar *bar);
bool hud_banner_fading(const Banner *banner, Millis now);

// Large words between two flourishes, on a dark band. `opacity` is a percent. Returns the band.
Rect hud_draw_heading(Ui *ui, int top, const char *heading, const char *caption, Colour colour, int opacity);

// The first keys to try, above the action bar.
void hud_draw_controls(Ui *ui);
void hud_draw_hint_strip(Ui *ui, const KeyHint *hints); // over the action bar
// A warning that play goes on beneath.
void hud_draw_notice(Ui *ui, const char *text);

// Where something of this width begins along the top: centred, unless the hero's panel is in the way.
static inline int hud_top_left(const Ui *ui, int width) {
    return int_max((ui->bounds.width - width) / 2, SIDE_WIDTH + MARGIN + 2);
}

// Pointing at it describes the foe, and a click examines it.
static inline Spot hud_foe_spot(Rect rect, const ActorView *foe) {
    return (Spot){.id.kind = SPOT_HUD,
                  .rect = rect,
                  .press = {INTENT_OPEN, SCREEN_EXAMINE},
                  .topic = {TOPIC_ACTOR, foe->id}};
}

// A class's or a monster's face, or failing that its sprite.
static inline SpriteRef hud_portrait(const CreatureDef *creature) {
    return creature->portrait ? creature->portrait : creature->sprite;
}
