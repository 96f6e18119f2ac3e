// The painting itself, with the marks over it.
#include "menus/screens/modding/painter/painter.h"

#include <string.h>

// Below the size of the art, a cell is a plain square of colour.
static const int CELL_SIDES[] = {2, 4, 8, 16, 24, 32, 48, 64};
enum { SMALLEST_PICTURE = 16, LARGEST_FITTED = 48, HANDLE_REACH = 2, HANDLE_ROOM = 40 };
enum { HUE_ROCK = 0x4a4360, HUE_GROUND = 0x1e1a2c };

const Survey *board_survey(const MenuContext *menus) {
    PainterScreen *screen = menus_state(menus, SCREEN_PAINTER);
    const Painting *painting = painter_painting(menus);
    if (screen->surveyed != painting->revision)
        survey_make(&screen->survey, painting, menus->ui.content);
    screen->surveyed = painting->revision;
    return &screen->survey;
}

static int floor_divide(int dividend, int divisor) {
    return dividend >= 0 ? dividend / divisor : -int_divide_up(-dividend, divisor);
}

Point board_cell_at(const BoardView *view, Point at) {
    int side = int_max(1, view->cell);
    return (Point){floor_divide(at.x - view->origin.x, side), floor_divide(at.y - view->origin.y, side)};
}

static Rect on_screen(const BoardView *view, Rect cells) {
    return (Rect){view->origin.x + cells.x * view->cell, view->origin.y + cells.y * view->cell,
                  cells.width * view->cell, cells.height * view->cell};
}

Rect board_cell_rect(const BoardView *view, Point cell) {
    return on_screen(view, (Rect){cell.x, cell.y, 1, 1});
}

Point board_edge_at(const Painting *painting, Point cell) {
    Rect bounds = painting_bounds(painting);
    if (!rect_contains(rect_grown(bounds, HANDLE_REACH), cell))
        return (Point){0};
    return (Point){(cell.x >= bounds.width) - (cell.x < 0), (cell.y >= bounds.height) - (cell.y < 0)};
}

// Along one axis. The pointer stays just outside the edge that it holds.
static void drag_side(int edge, int to, int *start, int *length) {
    int wanted = int_clamp(edge > 0 ? to : *length - to - 1, SMALLEST_PAINTING, MAX_FLOOR_SIDE);
    *start = edge < 0 ? *length - wanted : 0;
    *length = edge ? wanted : *length;
}

Rect board_dragged_bounds(const Painting *painting, Point edge, Point cell) {
    Rect bounds = painting_bounds(painting);
    drag_side(edge.x, cell.x, &bounds.x, &bounds.width);
    drag_side(edge.y, cell.y, &bounds.y, &bounds.height);
    return bounds;
}

void board_zoom(BoardView *view, int steps, Point about) {
    int index = 0;
    while (index + 1 < COUNT_OF(CELL_SIDES) && CELL_SIDES[index] < view->cell)
        index++;
    Point cell = board_cell_at(view, about);
    view->zoom = 1 + int_clamp(index + steps, 0, COUNT_OF(CELL_SIDES) - 1);
    int side = CELL_SIDES[view->zoom - 1];
    view->first = (Point){cell.x - (about.x - view->area.x - HANDLE_ROOM / 2) / side,
                          cell.y - (about.y - view->area.y - HANDLE_ROOM / 2) / side};
}

void board_show_cell(BoardView *view, Point cell) {
    view->first.x = int_clamp(view->first.x, cell.x - view->cells.width + 1, cell.x);
    view->first.y = int_clamp(view->first.y, cell.y - view->cells.height + 1, cell.y);
}

static void place_view(BoardView *view, Rect area, Rect whole) {
    Rect room = rect_inset(area, HANDLE_ROOM / 2);
    int index = view->zoom ? view->zoom - 1 : COUNT_OF(CELL_SIDES) - 1;
    while (!view->zoom && index > 0 &&
           (CELL_SIDES[index] > LARGEST_FITTED || CELL_SIDES[index] * whole.width > room.width ||
            CELL_SIDES[index] * whole.height > room.height))
        index--;
    int side = view->cell = CELL_SIDES[index];
    Rect cells = {0, 0, int_min(whole.width, room.width / side), int_min(whole.height, room.height / side)};
    cells.x = view->first.x = int_clamp(view->first.x, 0, whole.width - cells.width);
    cells.y = view->first.y = int_clamp(view->first.y, 0, whole.height - cells.height);
    Rect shown = rect_centred(rect_centre(area), cells.width * side, cells.height * side);
    view->area = area;
    view->cells = cells;
    view->origin = (Point){shown.x - cells.x * side, shown.y - cells.y * side};
}

static void show_creature(Scene *scene, const Content *content, MonsterRef monster, Point at) {
    ActorView actor = {scene->actors.count + 1, monster, at, .hp = 1, .max_hp = 1};
    if (monster)
        actor_view_set_side(&actor, content_monster(content, monster)->side);
    else
        scene->hero = actor.id;
    VEC_PUSH(scene->actors, actor);
}

// Only the cells in view and those that touch them are brought up to date.
static void fill_scene(MenuContext *menus, const CellLook *looks) {
    PainterScreen *screen = menus_state(menus, SCREEN_PAINTER);
    const Content *content = menus->ui.content;
    const Painting *painting = painter_painting(menus);
    Scene *scene = &screen->scene;
    Rect whole = painting_bounds(painting);
    if (scene->width != whole.width || scene->height != whole.height) {
        scene_free(scene);
        *scene = (Scene){.width = whole.width,
                         .height = whole.height,
                         .cells = memory_alloc(whole.width * whole.height, sizeof(CellView))};
    }
    scene->theme = painting_theme(painting, content);
    scene->hero_class = game_run(menus->ui.game).hero_class;
    scene->actors.count = scene->hero = 0;
    Rect near = rect_overlap(rect_grown(screen->now.view.cells, 2), whole);
    EACH_POINT (at, near) {
        const CellLook *look = &looks[*painting_cell(painting, at)];
        scene->cells[at.y * whole.width + at.x] =
            (CellView){SIGHT_VISIBLE, look->ground, look->prop,
                       look->hazard,  look->item,   content_cell_charges(content, look->ground, look->prop)};
        if (look->monster || (screen->survey.has_start && point_equal(at, screen->survey.start)))
            show_creature(scene, content, look->monster, at);
    }
}

static Colour flat_colour(Ui *ui, const CellLook *look) {
    const TerrainDef *terrain = content_terrain(ui->content, look->prop ? look->prop : look->ground);
    if (look->monster || look->item || look->hazard)
        return look->monster ? INK_BAD : look->item ? INK_GOLD : INK_SUSTAINED;
    if (terrain->map_colour)
        return terrain->map_colour;
    return terrain->solid ? HUE_ROCK : terrain->look == LOOK_FLOOR ? HUE_GROUND : HUE_WELL;
}

// Each run of like cells is one rectangle.
static void draw_flat(Ui *ui, const BoardView *view, const Painting *painting, const CellLook *looks) {
    for (Point at = {view->cells.x, view->cells.y}; at.y < rect_bottom(view->cells); at.y++)
        for (at.x = view->cells.x; at.x < rect_right(view->cells);) {
            const RecipeIndex *row = painting_cell(painting, at);
            int length = 1;
            while (at.x + length < rect_right(view->cells) && row[length] == row[0])
                length++;
            canvas_fill(ui->canvas, on_screen(view, (Rect){at.x, at.y, length, 1}),
                        paint_opaque(flat_colour(ui, &looks[*row])));
            at.x += length;
        }
}

// For what has no picture on the map.
static void draw_signs(Ui *ui, Rect rect, const CellLook *look) {
    TextStyle small = outlined(style_heavy(11, look->missing ? INK_BAD : INK_GOLD));
    if (look_has(look, LEGEND_BOSS))
        canvas_sprite(ui->canvas, skin_sprite(ui, "mark_skull"), rect, paint_opaque(HUE_WHITE));
    if (look_has(look, LEGEND_SPOT) || look_has(look, LEGEND_LOOT))
        canvas_diamond(ui->canvas, rect_centre(rect), rect.width / 8,
                       paint_faded(look_has(look, LEGEND_LOOT) ? INK_GOLD : INK_SIGIL, 80));
    if (look->varies || look->missing)
        canvas_text(ui->canvas, "?", (Point){rect.x + 2, rect.y}, small);
    if (look->leads_to)
        canvas_text(ui->canvas, ui_data(ui, content_floor(ui->content, look->leads_to)->head.name),
                    (Point){rect_centre(rect).x, rect.y - 12}, centred(small));
}

static void draw_cut_off(Ui *ui, const BoardView *view, const Painting *painting, const Survey *survey) {
    for (Point at = {view->cells.x, view->cells.y}; survey->cut_off_count && at.y < rect_bottom(view->cells);
         at.y++)
        for (at.x = view->cells.x; at.x < rect_right(view->cells); at.x++) {
            const bool *row = &survey->cut_off[at.y * painting->sheet.width + at.x];
            int length = 0;
            while (at.x + length < rect_right(view->cells) && row[length])
                length++;
            Rect run = on_screen(view, (Rect){at.x, at.y, length, 1});
            if (length)
                canvas_fill(ui->canvas, run, paint_faded(INK_BAD, view->cell < SMALLEST_PICTURE ? 45 : 14));
            if (length && view->cell >= SMALLEST_PICTURE)
                canvas_hatch(ui->canvas, run, paint_faded(INK_BAD, 55));
            at.x += length;
        }
}

// A grip on each side whose end is in view, to drag it by.
static void draw_handles(Ui *ui, const PainterChoices *now, const Painting *painting, Point pointed) {
    enum { STRAIGHT_SIDES = 4, LONG = 44, THICK = 5, APART = 9 };
    Rect shown = on_screen(&now->view, painting_bounds(painting));
    Point middle = rect_centre(on_screen(&now->view, now->view.cells));
    for (int i = 0; i < STRAIGHT_SIDES; i++) {
        Point side = DIRECTIONS[i];
        Point at = {side.x ? rect_centre(shown).x + side.x * (shown.width / 2 + APART) : middle.x,
                    side.y ? rect_centre(shown).y + side.y * (shown.height / 2 + APART) : middle.y};
        bool is_lit = side.x * pointed.x + side.y * pointed.y > 0;
        if (rect_contains(now->view.area, at))
            canvas_fill(ui->canvas, rect_centred(at, side.x ? THICK : LONG, side.x ? LONG : THICK),
                        paint_opaque(is_lit ? INK_GOLD : HUE_DIM));
    }
}

static void draw_size(Ui *ui, Rect cells) {
    widget_text(ui, (Point){ui->pointer.x + 18, ui->pointer.y + 14}, outlined(style_heavy(15, INK_GOLD)),
                "%d × %d", cells.width, cells.height);
}

static void draw_cursor(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const PainterChoices *now = painter_choices(menus);
    const BrushStroke *stroke = &menus->setup.easel->stroke;
    Rect rect = board_cell_rect(&now->view, now->cursor);
    if (!rect_contains(now->view.cells, now->cursor))
        return;
    if (now->tool != TOOL_PICK && !stroke_is_open(stroke) && now->view.cell >= SMALLEST_PICTURE)
        canvas_sprite(
            ui->canvas,
            palette_describe(painter_painting(menus), ui->content, now->in_hand, ui_arena(ui)).sprite, rect,
            paint_faded(HUE_WHITE, 70));
    canvas_frame(ui->canvas, rect_grown(rect, 1), 2,
                 paint_opaque(now->tool == TOOL_PICK ? INK_SIGIL : INK_GOLD));
    if (ui->mouse_in_use && stroke_is_open(stroke) && stroke->tool != TOOL_BRUSH && stroke->tool != TOOL_FILL)
        draw_size(ui, (Rect){0, 0, abs(stroke->last.x - stroke->from.x) + 1,
                             abs(stroke->last.y - stroke->from.y) + 1});
}

static void draw_pointing(MenuContext *menus, bool has_focus) {
    Ui *ui = &menus->ui;
    const PainterChoices *now = painter_choices(menus);
    const Painting *painting = painter_painting(menus);
    bool is_over = has_focus && (!ui->mouse_in_use || rect_contains(now->view.area, ui->pointer));
    bool is_dragging = now->edge.x || now->edge.y;
    draw_handles(ui, now, painting,
                 is_dragging ? now->edge
                 : is_over   ? board_edge_at(painting, now->cursor)
                             : (Point){0});
    if (is_dragging) {
        Rect bounds = board_dragged_bounds(painting, now->edge, now->cursor);
        canvas_frame(ui->canvas, rect_overlap(on_screen(&now->view, bounds), now->view.area), 2,
                     paint_opaque(INK_GOLD));
        draw_size(ui, bounds);
    } else if (is_over) {
        draw_cursor(menus);
    }
}

// A card would lie over the work, so only the eyedropper shows one.
static Topic topic_at_cursor(MenuContext *menus) {
    const PainterChoices *now = painter_choices(menus);
    const Painting *painting = painter_painting(menus);
    if (now->tool != TOOL_PICK || !rect_contains(painting_bounds(painting), now->cursor))
        return (Topic){0};
    PaletteEntry entry =
        palette_describe(painting, menus->ui.content, swatch_at(painting, now->cursor), ui_arena(&menus->ui));
    return shelves_topic(&entry);
}

void board_draw(MenuContext *menus, Rect area) {
    Ui *ui = &menus->ui;
    PainterScreen *screen = menus_state(menus, SCREEN_PAINTER);
    BoardView *view = &screen->now.view;
    const Painting *painting = painter_painting(menus);
    const Survey *survey = board_survey(menus);
    const CellLook *looks = painting_looks(painting, ui->content, ui_arena(ui));
    Spot spot = menu_spot(area, painter_intent(PAINTER_BOARD, 0));
    spot.topic = topic_at_cursor(menus);
    bool has_focus = ui_add_spot(ui, spot);
    place_view(view, area, painting_bounds(painting));
    if (view->cell < SMALLEST_PICTURE) {
        draw_flat(ui, view, painting, looks);
    } else {
        fill_scene(menus, looks);
        renderer_draw_plan(menus->setup.renderer, ui->canvas, &screen->scene, view->cells,
                           on_screen(view, view->cells));
        canvas_grid(ui->canvas, on_screen(view, view->cells), view->cell, paint_faded(HUE_WHITE, 7));
        EACH_POINT (at, view->cells)
            draw_signs(ui, board_cell_rect(view, at), &looks[*painting_cell(painting, at)]);
    }
    draw_cut_off(ui, view, painting, survey);
    canvas_frame(ui->canvas, rect_grown(on_screen(view, view->cells), 1), 1, paint_opaque(HUE_BORDER));
    draw_pointing(menus, has_focus);
}
