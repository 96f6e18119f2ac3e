#include "menus/hud/gauges.h"
#include "menus/hud/hud.h"

enum { LARGEST_TILE = 5, SMALLEST_TILE = 2, HUNTER_SOON = 50 };

static Rect known_area(const Scene *scene) {
    Point low = {scene->width, scene->height};
    Point high = {0, 0};
    Rect whole = scene_bounds(scene);
    EACH_POINT (at, whole)
        if (scene->cells[at.y * scene->width + at.x].sight != SIGHT_UNSEEN) {
            low = (Point){int_min(low.x, at.x), int_min(low.y, at.y)};
            high = (Point){int_max(high.x, at.x), int_max(high.y, at.y)};
        }
    return (Rect){low.x, low.y, int_max(1, high.x - low.x + 1), int_max(1, high.y - low.y + 1)};
}

// All that is known if it fits, and otherwise the part round the hero.
static MapWindow fit_window(const Ui *ui, Rect room, int largest_tile) {
    Rect known = known_area(ui->shown);
    int tile =
        int_clamp(int_min(room.width / known.width, room.height / known.height), SMALLEST_TILE, largest_tile);
    Rect cells = rect_centred(ui->hero.at, int_min(known.width, room.width / tile),
                              int_min(known.height, room.height / tile));
    cells.x = int_clamp(cells.x, known.x, rect_right(known) - cells.width);
    cells.y = int_clamp(cells.y, known.y, rect_bottom(known) - cells.height);
    Rect drawn = rect_centred(rect_centre(room), cells.width * tile, cells.height * tile);
    return (MapWindow){cells, {drawn.x, drawn.y}, tile};
}

Rect hud_map_tile(const MapWindow *window, Point at) {
    return (Rect){window->origin.x + (at.x - window->cells.x) * window->tile,
                  window->origin.y + (at.y - window->cells.y) * window->tile, window->tile, window->tile};
}

static Colour cell_colour(const Content *content, const CellView *cell) {
    const TerrainDef *ground = content_terrain(content, cell->ground);
    const TerrainDef *prop = content_terrain(content, cell->prop);
    bool visible = cell->sight == SIGHT_VISIBLE;
    if (cell->loot)
        return INK_GOLD;
    if (prop->map_colour || ground->map_colour)
        return prop->map_colour ? prop->map_colour : ground->map_colour;
    if (prop->stairs || ground->stairs)
        return INK_MANA;
    if (ground->solid)
        return visible ? 0x8d8499 : 0x36436b;
    return visible ? 0x3f3a52 : 0x1c2340;
}

MapWindow hud_place_cells(Ui *ui, Rect room, int largest_tile) {
    MapWindow window = fit_window(ui, room, largest_tile);
    Point within = point_subtract(ui->pointer, window.origin);
    Point at = {window.cells.x + within.x / window.tile, window.cells.y + within.y / window.tile};
    Spot spot = {.id.kind = SPOT_HUD, .rect = room};
    if (within.x >= 0 && within.y >= 0 && rect_contains(window.cells, at) &&
        scene_cell(ui->shown, at)->sight != SIGHT_UNSEEN)
        spot.press = intent_go((Command){.kind = COMMAND_TRAVEL, .at = at});
    ui_add_spot(ui, spot);
    return window;
}

void hud_draw_cells(Ui *ui, MapWindow window) {
    static const Colour side_colours[] = {[SIDE_HOSTILE] = 0xe8434f,
                                          [SIDE_NEUTRAL] = 0xffe08a,
                                          [SIDE_ALLY] = INK_GOOD,
                                          [SIDE_PARTY] = INK_GOOD,
                                          [SIDE_WILD] = 0xe8434f};
    const Scene *scene = ui->shown;
    EACH_POINT (at, window.cells) {
        const CellView *cell = scene_cell(scene, at);
        if (cell->sight != SIGHT_UNSEEN)
            canvas_fill(ui->canvas, hud_map_tile(&window, at), paint_opaque(cell_colour(ui->content, cell)));
    }
    People people = ui->game ? game_people(ui->game) : (People){0}; // a film has no game
    EACH (const Person, person, people)
        if (rect_contains(window.cells, person->at))
            canvas_fill(ui->canvas, hud_map_tile(&window, person->at),
                        paint_opaque(side_colours[SIDE_NEUTRAL]));
    EACH (const ActorView, actor, scene->actors) {
        bool is_hero = actor->id == scene->hero;
        if (rect_contains(window.cells, actor->at))
            canvas_fill(ui->canvas,
                        rect_inset(hud_map_tile(&window, actor->at), is_hero && window.tile < 4 ? -1 : 0),
                        paint_opaque(is_hero ? HUE_WHITE : side_colours[actor->side]));
    }
}

static void draw_wager(Ui *ui, Rect line) {
    Message name = msg_data(content_wager(ui->content, ui->hero.wager)->head.name);
    Message timed = MSG_N("{n} round: {wager}", "{n} rounds: {wager}", msg_int(ui->hero.stake_rounds), name);
    gauge_add_spot(ui, line, GAUGE_WAGER);
    widget_message(ui, line, style_text(12, INK_BAD), ui->hero.stake_rounds ? timed : name);
}

static void draw_revision(Ui *ui, Rect line) {
    gauge_add_spot(ui, line, GAUGE_REVISION);
    widget_message(ui, line, style_text(12, INK_SUSTAINED),
                   MSG("Revision {number}", msg_int(ui->hero.revision)));
}

void hud_draw_map(Ui *ui) {
    const FloorDef *floor = content_floor(ui->content, ui->shown->floor);
    int rounds = ui->hero.hunter_rounds;
    Rect panel = hud_map_rect(ui);
    Rect inner = rect_inset(panel, 10);
    // The map takes the room of absent lines, so that the buttons are in one place on every floor.
    int foot = rect_bottom(panel) - 20 - (rounds >= 0 ? 17 : 0) - (ui->shown->twist ? 17 : 0) -
               (ui->hero.wager ? 17 : 0) - (ui->hero.revision ? 17 : 0);
    widget_panel(ui, panel);
    widget_label(ui, (Rect){inner.x, panel.y + 3, inner.width, 26}, centred(style_title(17, INK_PLAIN)),
                 ui_words(ui, ui->shown->floor ? msg_data(floor->head.name) : MSG("Scenario")));
    widget_rule(ui, (Point){inner.x, panel.y + 29}, inner.width);
    Rect chart = {inner.x - 4, panel.y + 31, inner.width + 8, foot - panel.y - 30};
    hud_draw_cells(ui, hud_place_cells(ui, chart, LARGEST_TILE));
    widget_pair(ui, (Point){inner.x, foot + 1}, inner.width, style_text(12, INK_QUIET),
                MSG("Depth {depth}", msg_int(floor->stated_depth)), style_text(12, INK_GOLD),
                MSG_N("{n} gold", "{n} gold", msg_int(ui->hero.gold)));
    if (ui->hero.revision) {
        foot += 17;
        draw_revision(ui, (Rect){inner.x, foot, inner.width, 15});
    }
    if (rounds >= 0) {
        gauge_add_spot(ui, (Rect){inner.x, foot + 17, inner.width, 16}, GAUGE_HUNTER);
        widget_line(ui, (Point){inner.x, foot + 17}, inner.width,
                    style_text(12, rounds <= HUNTER_SOON ? INK_BAD : INK_QUIET),
                    MSG_N("Hunter in {n} round", "Hunter in {n} rounds", msg_int(rounds)));
    }
    if (ui->hero.wager)
        draw_wager(ui, (Rect){inner.x, foot + (rounds >= 0 ? 34 : 17), inner.width, 15});
    if (ui->shown->twist) {
        Rect line = {inner.x, rect_bottom(panel) - 19, inner.width, 15};
        gauge_add_spot(ui, line, GAUGE_TWIST);
        widget_label(ui, line, style_text(12, INK_SUSTAINED),
                     ui_data(ui, content_twist(ui->content, ui->shown->twist)->head.name));
    }
}
