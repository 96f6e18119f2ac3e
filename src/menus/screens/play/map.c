// The whole floor as far as it is known, and the places on it to travel to.
#include "menus/core/screen.h"
#include "menus/hud/hud.h"

enum { LIST_WIDTH = 270, ROW_PITCH = 38, ROWS_A_PAGE = 14, LARGEST_TILE = 32, MARKER_SIZE = 18 };
// With more, the pictures would be too small to make out, and slow to draw.
enum { MOST_PICTURED_CELLS = 64 * 64 };

// In the order in which they are listed.
typedef enum { RANK_WAY_ON, RANK_STAIRS, RANK_PERSON, RANK_FIXTURE, RANK_LOOT, RANK_SIGIL } PlaceRank;

typedef struct {
    const char *name; // NULL for a cell with nothing to go to
    SpriteRef sprite;
    PlaceRank rank;
    Point at;
    int distance;
} Landmark;

typedef VEC(Landmark) Landmarks;

static Landmark terrain_landmark(const TerrainDef *terrain) {
    Landmark mark = {terrain->head.name, terrain_icon(terrain), RANK_FIXTURE};
    bool opens = terrain->opens_to && (terrain->loot || terrain->key || terrain->on_open.count);
    if (terrain->stairs)
        mark.rank = terrain->stairs == STAIRS_DOWN ? RANK_WAY_ON : RANK_STAIRS;
    else if (terrain->charges)
        mark.rank = RANK_SIGIL;
    else if (!opens || terrain->secret)
        mark.name = NULL;
    return mark;
}

static Landmark cell_landmark(const Content *content, const CellView *cell) {
    Landmark mark = terrain_landmark(content_terrain(content, cell->prop));
    if (!mark.name)
        mark = terrain_landmark(content_terrain(content, cell->ground));
    const ItemDef *item = content_item(content, cell->loot);
    return mark.name || !cell->loot ? mark : (Landmark){item->head.name, item->icon, RANK_LOOT};
}

static int compare_landmarks(const void *left, const void *right) {
    const Landmark *a = left;
    const Landmark *b = right;
    int differences[] = {(int)a->rank - (int)b->rank, a->distance - b->distance, a->at.y - b->at.y};
    for (int i = 0; i < COUNT_OF(differences); i++)
        if (differences[i])
            return differences[i];
    return a->at.x - b->at.x;
}

static const CreatureDef *person_at(const Ui *ui, People people, Point at) {
    EACH (const Person, person, people)
        if (point_equal(person->at, at))
            return content_monster(ui->content, person->monster);
    return NULL;
}

static Landmarks find_landmarks(const Ui *ui) {
    const Scene *scene = game_scene(ui->game);
    Landmarks marks = {0};
    People people = game_people(ui->game);
    EACH_POINT (at, scene_bounds(scene)) {
        const CreatureDef *person = person_at(ui, people, at);
        Landmark mark = person ? (Landmark){person->head.name, person->sprite, RANK_PERSON}
                               : cell_landmark(ui->content, scene_cell(scene, at));
        mark.at = at;
        mark.distance = point_steps(at, ui->hero.at);
        if (mark.name && scene_cell(scene, at)->sight != SIGHT_UNSEEN)
            VEC_PUSH(marks, mark);
    }
    if (marks.count)
        qsort(marks.items, (size_t)marks.count, sizeof *marks.items, compare_landmarks);
    return marks;
}

static void draw_route(Ui *ui, const MapWindow *window, Point to) {
    Point steps[ROUTE_STEPS];
    int count = game_route(ui->game, to, steps, ROUTE_STEPS);
    for (int i = 0; i + 1 < count; i++)
        canvas_diamond(ui->canvas, rect_centre(hud_map_tile(window, steps[i])), int_max(2, window->tile / 5),
                       paint_opaque(0xaae1fa));
    widget_halo(ui, rect_inset(hud_map_tile(window, to), -3), count ? INK_GOLD : INK_QUIET);
}

// Travel has nowhere to go from the stairs themselves, so there it takes them.
static Command command_for(const Landmark *mark) {
    if (mark->distance || mark->rank > RANK_STAIRS)
        return (Command){.kind = mark->distance ? COMMAND_TRAVEL : COMMAND_PICK_UP, .at = mark->at};
    return (Command){.kind = mark->rank == RANK_WAY_ON ? COMMAND_DESCEND : COMMAND_ASCEND};
}

static void draw_landmark(Ui *ui, Rect row, const Landmark *mark, const MapWindow *window) {
    bool pointed = ui_add_spot(ui, menu_spot(row, intent_go(command_for(mark))));

    widget_well(ui, row, pointed);
    canvas_sprite(ui->canvas, mark->sprite, (Rect){row.x + 2, row.y + 1, 32, 32}, paint_opaque(HUE_WHITE));
    int away =
        widget_message(ui, rect_inset(row, 8), flush_right(style_text(12, INK_QUIET)),
                       mark->distance ? MSG_N("{n} away", "{n} away", msg_int(mark->distance)) : MSG("here"));
    widget_label(ui, (Rect){row.x + 42, row.y, row.width - 56 - away, row.height},
                 style_text(14, pointed ? INK_GOLD : INK_PLAIN), ui_data(ui, mark->name));
    if (pointed)
        draw_route(ui, window, mark->at);
}

// Where the chart is too small to make things out, their pictures are laid over it.
static void draw_marker(Ui *ui, const MapWindow *window, Point at, SpriteRef sprite, Colour colour) {
    Rect tile = hud_map_tile(window, at);
    if (!rect_contains(window->cells, at))
        return;
    if (window->tile < MARKER_SIZE)
        widget_icon(ui, rect_centred(rect_centre(tile), MARKER_SIZE, MARKER_SIZE), sprite, colour);
    else
        canvas_frame(ui->canvas, rect_inset(tile, -1), 1, paint_opaque(colour));
}

static MapWindow draw_chart(MenuContext *menus, Rect chart) {
    Ui *ui = &menus->ui;
    MapWindow window = hud_place_cells(ui, rect_inset(chart, 8), LARGEST_TILE);
    Rect cells = {window.origin.x, window.origin.y, window.cells.width * window.tile,
                  window.cells.height * window.tile};
    bool has_pictures = window.cells.width * window.cells.height <= MOST_PICTURED_CELLS;
    canvas_fill_around(ui->canvas, chart, has_pictures ? cells : (Rect){0}, paint_opaque(0));
    if (has_pictures)
        renderer_draw_chart(menus->setup.renderer, ui->canvas, ui->shown, window.cells, cells);
    else
        hud_draw_cells(ui, window);
    return window;
}

static Rect sheet_rect(const Ui *ui) {
    return rect_inset(ui->bounds, 30);
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    Rect sheet = sheet_rect(ui);
    Rect room =
        widget_sheet_begin(ui, sheet, ui_data(ui, content_floor(ui->content, ui->shown->floor)->head.name));
    Rect chart = {room.x, room.y, room.width - LIST_WIDTH - PADDING, room.height};
    MapWindow window = draw_chart(menus, chart);
    Landmarks marks = find_landmarks(ui);
    EACH (const Landmark, mark, marks)
        draw_marker(ui, &window, mark->at, mark->sprite, mark->rank <= RANK_STAIRS ? INK_MANA : HUE_BRASS);
    Rect row = {rect_right(room) - LIST_WIDTH, room.y, LIST_WIDTH, ROW_PITCH - 4};
    EACH (const Landmark, mark, marks)
        if ((mark - marks.items) / ROWS_A_PAGE == ui->page) {
            draw_landmark(ui, row, mark, &window);
            row.y += ROW_PITCH;
        }
    if (!marks.count)
        widget_label(ui, row, style_text(14, INK_QUIET), ui_words(ui, MSG("No places are known yet.")));
    const Spot *under = ui->mouse_in_use ? ui_spot_at(ui, ui->pointer) : NULL;
    if (under && under->id.kind == SPOT_HUD && under->press.kind)
        draw_route(ui, &window, under->press.command.at);
    draw_marker(ui, &window, ui->hero.at, content_class(ui->content, ui->shown->hero_class)->sprite,
                HUE_WHITE);
    widget_hints(
        ui, (Point){row.x, rect_bottom(room) - 20}, LIST_WIDTH - (marks.count > ROWS_A_PAGE ? 112 : 0),
        (const KeyHint[]){{ACTION_CONFIRM, .does = MSG_INIT_C("key hint", "or click to travel")}, {0}}, 12);
    widget_pager(ui, (Point){rect_right(room), rect_bottom(room) - 24},
                 int_divide_up(marks.count, ROWS_A_PAGE));
    widget_button(ui,
                  menu_spot((Rect){rect_right(sheet) - 220, sheet.y + 11, 110, 28},
                            (Intent){INTENT_OPEN, SCREEN_ROUTE}),
                  ui_words(ui, MSG("Route")), style_text(14, INK_PLAIN));
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_PLAY});
    VEC_FREE(marks);
}

const Screen MAP_SCREEN = {
    .draw = draw,
    .sheet = sheet_rect,
    .dimming = 60,
    .key = ACTION_MAP,
    .back = {INTENT_OPEN, SCREEN_PLAY},
};
