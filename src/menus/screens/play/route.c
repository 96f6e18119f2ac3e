// The route map: the floors that the hero has been on, and what is known of those ahead and those passed by.
#include "menus/core/portrait.h"
#include "menus/core/screen.h"
#include "menus/hud/hud.h"

enum { SHEET_WIDTH = 1080, NOTES_WIDTH = 290, ROWS_A_PAGE = 28, WIDEST_PITCH = 34, LANE = 26, FACE = 76 };

// The usual route runs down the left and another down the right. Any further floor has a row to itself.
typedef struct {
    StopView view;
    int row;
    int lane;         // -1, 0 or 1
    bool is_on_right; // its name is
} Stop;

typedef struct {
    LIST(Stop) stops;
    int rows;
    Rect rect;
    int first_row, pitch;
} Chart;

static const Stop *find_stop(const Chart *chart, FloorRef floor) {
    EACH (const Stop, stop, chart->stops)
        if (stop->view.floor == floor)
            return stop;
    return NULL;
}

static bool is_side_way(const Ui *ui, const StopView *views, int count, FloorRef floor) {
    for (int i = 0; i < count; i++)
        EACH (const Exit, exit, content_floor(ui->content, views[i].floor)->exits)
            if (exit->to == floor)
                return content_floor(ui->content, views[i].floor)->depth ==
                           content_floor(ui->content, floor)->depth ||
                       exit->stairs;
    return true;
}

// `views` are those at one depth.
static void place_depth(const Ui *ui, Chart *chart, Stop *stops, const StopView *views, const bool *is_side,
                        int count) {
    int usual = -1;
    int twin = -1;
    for (int i = count - 1; i >= 0; i--) {
        if (content_floor(ui->content, views[i].floor)->is_usual)
            usual = i;
        else if (!is_side[i])
            twin = i;
    }
    int shared = chart->rows;
    chart->rows += usual >= 0 || twin >= 0;
    for (int i = 0; i < count; i++) {
        if (i == usual)
            stops[i] = (Stop){views[i], shared, twin >= 0 ? -1 : 0};
        else
            stops[i] = (Stop){views[i], i == twin ? shared : chart->rows++, i == twin || twin < 0, true};
    }
}

// It lasts for the frame.
static Chart lay_out(const Ui *ui, Rect rect) {
    size_t capacity = (size_t)content_count(ui->content, KIND_FLOOR);
    StopView *views = arena_alloc(ui_arena(ui), capacity * sizeof *views);
    Stop *stops = arena_alloc(ui_arena(ui), capacity * sizeof *stops);
    bool *is_side = arena_alloc(ui_arena(ui), capacity * sizeof *is_side);
    int count = game_stops(ui->game, views, (int)capacity);
    Chart chart = {{stops, count}, .rect = rect};
    for (int first = 0, end = 0; first < count; first = end) {
        int depth = content_floor(ui->content, views[first].floor)->depth;
        for (; end < count && content_floor(ui->content, views[end].floor)->depth == depth; end++)
            is_side[end] = is_side_way(ui, views, count, views[end].floor);
        place_depth(ui, &chart, stops + first, views + first, is_side + first, end - first);
    }
    chart.first_row = ui->page * ROWS_A_PAGE;
    chart.pitch = int_min(WIDEST_PITCH, rect.height / int_clamp(chart.rows, 1, ROWS_A_PAGE));
    return chart;
}

static bool is_shown(const Chart *chart, const Stop *stop) {
    return stop && stop->row >= chart->first_row && stop->row < chart->first_row + ROWS_A_PAGE;
}

static Point node_of(const Chart *chart, const Stop *stop) {
    return (Point){rect_centre(chart->rect).x + stop->lane * LANE,
                   chart->rect.y + (stop->row - chart->first_row) * chart->pitch + chart->pitch / 2};
}

static void draw_stairs_from(Ui *ui, const Chart *chart, const Stop *stop, bool walked) {
    EACH (const Exit, exit, content_floor(ui->content, stop->view.floor)->exits) {
        const Stop *below = find_stop(chart, exit->to);
        if (!is_shown(chart, stop) || !is_shown(chart, below) ||
            (below->view.above == stop->view.floor) != walked)
            continue;
        bool is_closed = stop->view.state == STOP_PASSED || below->view.state == STOP_PASSED;
        canvas_line(ui->canvas, node_of(chart, stop), node_of(chart, below), walked ? 3 : 1,
                    walked ? paint_opaque(INK_GOLD) : paint_faded(INK_PLAIN, is_closed ? 16 : 60));
    }
}

static bool begins_region(const Ui *ui, const Chart *chart, const Stop *stop) {
    ThemeRef theme = content_floor(ui->content, stop->view.floor)->theme;
    for (const Stop *other = chart->stops.items; other < stop; other++)
        if (is_shown(chart, other) && content_floor(ui->content, other->view.floor)->theme == theme)
            return false;
    return true;
}

static Message name_of(const Ui *ui, const StopView *stop) {
    const FloorDef *floor = content_floor(ui->content, stop->floor);
    return stop->is_named ? msg_data(floor->head.name)
                          : MSG_IN(ui_arena(ui), "Depth {depth}", msg_int(floor->stated_depth));
}

static bool has_quest(const Ui *ui, FloorRef floor, int skipped, QuestView *found) {
    QuestView quests[MOST_QUESTS];
    int count = game_quests(ui->game, quests, MOST_QUESTS);
    for (int i = 0; i < count; i++)
        if (quests[i].floor == floor && skipped-- == 0) {
            *found = quests[i];
            return true;
        }
    return false;
}

// Returns whether it is the one pointed at.
static bool draw_stop(Ui *ui, const Chart *chart, const Stop *stop) {
    static const Colour INKS[] = {[STOP_HERE] = INK_GOLD,
                                  [STOP_VISITED] = INK_PLAIN,
                                  [STOP_AHEAD] = INK_QUIET,
                                  [STOP_PASSED] = HUE_DIM};
    const FloorDef *floor = content_floor(ui->content, stop->view.floor);
    const ThemeDef *theme = content_theme(ui->content, floor->theme);
    Point node = node_of(chart, stop);
    int width = chart->rect.width / 2 - 2 * LANE;
    Rect band = {stop->is_on_right ? rect_right(chart->rect) - width : chart->rect.x,
                 node.y - chart->pitch / 2, width, chart->pitch - 1};
    Spot spot = menu_spot(band, (Intent){0});
    spot.takes_focus = stop->view.state == STOP_HERE;
    bool pointed = ui_add_spot(ui, spot);
    Colour ink = INKS[stop->view.state];
    Colour hue = canvas_sprite_hue(
        ui->canvas, terrain_icon(content_terrain(ui->content, theme->pool ? theme->pool : theme->floor)));
    canvas_fill(ui->canvas, band, paint_faded(hue, stop->view.state == STOP_PASSED ? 7 : 22));
    Rect words = {band.x + 10, band.y, band.width - 20, band.height};
    TextStyle name = style_text(stop->view.is_named ? 14 : 12, ink);
    TextStyle region = style_title(15, stop->view.state == STOP_PASSED ? HUE_DIM : HUE_BRASS);
    Rect halves[] = {{words.x, words.y, words.width / 2, words.height},
                     {rect_centre(words).x, words.y, words.width / 2, words.height}};
    widget_message(ui, halves[!stop->is_on_right], stop->is_on_right ? name : flush_right(name),
                   name_of(ui, &stop->view));
    if (begins_region(ui, chart, stop))
        widget_label(ui, halves[stop->is_on_right], stop->is_on_right ? flush_right(region) : region,
                     ui_data(ui, theme->head.name));
    QuestView quest;
    int radius = floor->bosses.count ? 8 : 5;
    canvas_diamond(ui->canvas, node, radius + 2,
                   paint_opaque(has_quest(ui, stop->view.floor, 0, &quest) ? INK_SIGIL : HUE_INK));
    canvas_diamond(ui->canvas, node, radius,
                   paint_opaque(stop->view.state <= STOP_VISITED                        ? INK_GOLD
                                : floor->bosses.count && stop->view.state == STOP_AHEAD ? INK_BAD
                                                                                        : ink));
    if (stop->view.state == STOP_HERE)
        widget_icon(ui, rect_centred(node, 30, 30), content_class(ui->content, ui->shown->hero_class)->sprite,
                    INK_GOLD);
    if (pointed)
        canvas_frame(ui->canvas, band, 1, paint_opaque(INK_GOLD));
    return pointed;
}

static void write_note(Ui *ui, Rect *room, Message caption, Message words) {
    TextStyle style = style_text(14, INK_PLAIN);
    int height = 15 + canvas_message(ui->canvas, words, (Point){0}, room->width, style, false) + 10;
    if (height > room->height)
        return;
    widget_say(ui, (Point){room->x, room->y}, style_heavy(11, HUE_BRASS), caption);
    canvas_message(ui->canvas, words, (Point){room->x, room->y + 15}, room->width, style, true);
    room->y += height;
    room->height -= height;
}

static void write_promise(Ui *ui, Rect *room, Promise promise) {
    const Content *content = ui->content;
    if (promise.unique) {
        portrait_draw(ui, (Rect){room->x, room->y, FACE, FACE},
                      hud_portrait(content_monster(content, promise.unique)), HUE_BRASS);
        write_note(ui, &(Rect){room->x + FACE + 12, room->y + 16, room->width - FACE - 12, FACE},
                   MSG_C("fork", "UNIQUE"), msg_data(content_monster(content, promise.unique)->head.name));
        *room = (Rect){room->x, room->y + FACE + 10, room->width, room->height - FACE - 10};
    }
    if (promise.twist)
        write_note(ui, room, MSG_C("fork", "TWIST"),
                   msg_data(content_twist(content, promise.twist)->head.name));
    if (promise.reward)
        write_note(ui, room, MSG_C("fork", "REWARD"),
                   msg_data(content_reward(content, promise.reward)->head.name));
    if (promise.wager)
        write_note(ui, room, MSG_C("fork", "WAGER"),
                   msg_data(content_wager(content, promise.wager)->head.name));
}

static void draw_notes(Ui *ui, Rect room, const StopView *stop) {
    static const Message STATES[] = {[STOP_HERE] = MSG_INIT("Depth {depth}. You are here."),
                                     [STOP_VISITED] = MSG_INIT("Depth {depth}. You have been here."),
                                     [STOP_AHEAD] = MSG_INIT("Depth {depth}. You can still go here."),
                                     [STOP_PASSED] = MSG_INIT("Depth {depth}. You went another way.")};
    const FloorDef *floor = content_floor(ui->content, stop->floor);
    const DefHead *theme = &content_theme(ui->content, floor->theme)->head;
    widget_message(ui, (Rect){room.x, room.y, room.width, 28}, style_title(22, INK_GOLD),
                   stop->is_named ? name_of(ui, stop) : MSG("Unexplored"));
    widget_say(ui, (Point){room.x, room.y + 30}, style_text(13, INK_QUIET),
               MSG_WITH(STATES[stop->state], msg_int(floor->stated_depth)));
    widget_rule(ui, (Point){room.x, room.y + 54}, room.width);
    room = (Rect){room.x, room.y + 64, room.width, room.height - 64};
    if (*theme->description)
        write_note(ui, &room, msg_data(theme->name), msg_data(theme->description));
    write_promise(ui, &room, stop->promise);
    QuestView quest;
    for (int i = 0; has_quest(ui, stop->floor, i, &quest); i++)
        write_note(ui, &room, msg_ink(INK_SIGIL, msg_data(content_plot(ui->content, quest.plot)->head.name)),
                   quest.words);
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    Rect sheet = rect_centred(rect_centre(ui->bounds), int_min(SHEET_WIDTH, ui->bounds.width - 2 * MARGIN),
                              ui->bounds.height - 2 * MARGIN);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Route")));
    Chart chart = lay_out(ui, (Rect){room.x, room.y, room.width - NOTES_WIDTH - 2 * PADDING, room.height});
    for (int walked = 0; walked <= 1; walked++)
        EACH (const Stop, stop, chart.stops)
            draw_stairs_from(ui, &chart, stop, walked);
    const Stop *told = find_stop(&chart, ui->shown->floor);
    EACH (const Stop, stop, chart.stops)
        if (is_shown(&chart, stop) && draw_stop(ui, &chart, stop))
            told = stop;
    if (told)
        draw_notes(ui, (Rect){rect_right(room) - NOTES_WIDTH, room.y, NOTES_WIDTH, room.height}, &told->view);
    widget_pager(ui, (Point){rect_right(sheet) - 100, sheet.y + 13}, int_divide_up(chart.rows, ROWS_A_PAGE));
    widget_sheet_end(ui, sheet, ROUTE_SCREEN.back);
}

static void open_at_hero(MenuContext *menus) {
    Ui *ui = &menus->ui;
    Chart chart = lay_out(ui, ui->bounds);
    const Stop *here = find_stop(&chart, game_scene(ui->game)->floor);
    ui->page = here ? here->row / ROWS_A_PAGE : 0;
    ui->pointed.index = here ? UNDECIDED_FOCUS : 0;
}

const Screen ROUTE_SCREEN = {
    .draw = draw,
    .dimming = 60,
    .key = ACTION_ROUTE,
    .back = {INTENT_OPEN, SCREEN_PLAY},
    .open = open_at_hero,
};
