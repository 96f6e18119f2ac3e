// The route map: the floors that the hero has been on, and what is known of those ahead and those passed by.
#include "menus/core/portrait.h"
#include "menus/core/screen.h"
#include "menus/hud/hud.h"
#include "render/map/stairhead.h"

enum { SHEET_WIDTH = 1200, NOTES_WIDTH = 290, ROWS_A_PAGE = 28, WIDEST_PITCH = 34, LANE = 20, FACE = 76 };
enum { GLIMPSE_HEIGHT = 112, KEY_PITCH = 22 };

typedef struct {
    SDL_Surface **glimpses; // by ThemeRef, each painted when it is first drawn
    int theme_count;
} RouteScreen;

// The usual route runs down the left and another down the right. Any further floor has a row to itself.
typedef struct {
    StopView view;
    int row;
    int lane;         // -2 to 2
    bool is_on_right; // its name is
    bool is_aside;    // it has its row to itself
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
            stops[i] = (Stop){views[i], i == twin ? shared : chart->rows++, 1, true, i != twin};
    }
    // Between two regions, a side way hangs from the outer edge of its own.
    for (int i = 0; i < count && usual >= 0 && twin >= 0; i++) {
        if (!stops[i].is_aside)
            continue;
        stops[i].is_on_right = content_floor(ui->content, views[i].floor)->theme !=
                               content_floor(ui->content, views[usual].floor)->theme;
        stops[i].lane = stops[i].is_on_right ? 2 : -2;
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
        canvas_line(ui->canvas, node_of(chart, stop), node_of(chart, below), walked ? 3 : 2,
                    walked ? paint_opaque(INK_GOLD) : paint_faded(INK_PLAIN, is_closed ? 16 : 60));
    }
}

static Rect band_of(const Chart *chart, const Stop *stop) {
    int width = chart->rect.width / 2 - 3 * LANE;
    return (Rect){stop->is_on_right ? rect_right(chart->rect) - width : chart->rect.x,
                  node_of(chart, stop).y - chart->pitch / 2, width, chart->pitch};
}

static void draw_glimpse(MenuContext *menus, FloorRef floor, Rect rect, Colour tint) {
    const Content *content = menus->ui.content;
    RouteScreen *screen = menus_state(menus, SCREEN_ROUTE);
    ThemeRef theme = content_floor(content, floor)->theme;
    if (theme > screen->theme_count)
        return;
    if (!screen->glimpses[theme])
        screen->glimpses[theme] = stairhead_paint(content, floor, (Promise){0});
    stairhead_draw(menus->ui.canvas, screen->glimpses[theme], rect, paint_opaque(tint));
}

static bool share_a_region(const Ui *ui, const Chart *chart, const Stop *a, const Stop *b) {
    return is_shown(chart, b) && !b->is_aside && a->is_on_right == b->is_on_right &&
           content_floor(ui->content, a->view.floor)->theme ==
               content_floor(ui->content, b->view.floor)->theme;
}

// One picture lies behind all the floors of a region, if `first` is the first of them.
static void draw_region(MenuContext *menus, const Chart *chart, const Stop *first) {
    static const Colour TINTS[] = {
        [STOP_HERE] = 0xe0e0e0, [STOP_VISITED] = 0xc8c8c8, [STOP_AHEAD] = 0xa8a8b0, [STOP_PASSED] = 0x484850};
    Ui *ui = &menus->ui;
    Rect block = band_of(chart, first);
    StopState state = first->view.state;
    EACH (const Stop, stop, chart->stops) {
        if (!share_a_region(ui, chart, first, stop))
            continue;
        if (stop < first)
            return;
        block.height = rect_bottom(band_of(chart, stop)) - block.y - 2;
        state = stop->view.state < state ? stop->view.state : state;
    }
    draw_glimpse(menus, first->view.floor, block, TINTS[state]);
    int shaded = block.width / 2 - 8; // behind the floors' names
    canvas_fill(
        ui->canvas,
        (Rect){first->is_on_right ? block.x : rect_right(block) - shaded, block.y, shaded, block.height},
        paint_faded(HUE_PANEL, 72));
    canvas_frame(ui->canvas, block, 1, paint_opaque(state == STOP_HERE ? HUE_BRASS : HUE_BORDER));
    TextStyle style = outlined(style_title(18, state == STOP_PASSED ? HUE_DIM : INK_GOLD));
    Rect words = {first->is_on_right ? rect_centre(block).x : block.x + 8, block.y, block.width / 2 - 8,
                  chart->pitch};
    ThemeRef theme = content_floor(ui->content, first->view.floor)->theme;
    widget_label(ui, words, first->is_on_right ? flush_right(style) : style,
                 ui_data(ui, content_theme(ui->content, theme)->head.name));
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

static void draw_node(Ui *ui, Point node, bool is_boss, Colour colour, bool is_sought) {
    int radius = is_boss ? 8 : 5;
    canvas_diamond(ui->canvas, node, radius + 2 + is_sought, paint_opaque(is_sought ? INK_SIGIL : HUE_INK));
    canvas_diamond(ui->canvas, node, radius, paint_opaque(colour));
}

// Returns whether it is the one pointed at.
static bool draw_stop(Ui *ui, const Chart *chart, const Stop *stop) {
    static const Colour INKS[] = {[STOP_HERE] = INK_GOLD,
                                  [STOP_VISITED] = HUE_WHITE,
                                  [STOP_AHEAD] = INK_PLAIN,
                                  [STOP_PASSED] = HUE_DIM};
    StopState state = stop->view.state;
    Rect band = band_of(chart, stop);
    Spot spot = menu_spot(band, (Intent){0});
    spot.takes_focus = state == STOP_HERE;
    bool pointed = ui_add_spot(ui, spot);
    int width = band.width / 2 - 24;
    Rect words = {stop->is_on_right ? band.x + 8 : rect_right(band) - 8 - width, band.y, width, band.height};
    TextStyle style = outlined(style_text(stop->view.is_named ? 15 : 13, INKS[state]));
    if (stop->is_aside) {
        canvas_fill(ui->canvas, rect_inset(band, 2), paint_faded(HUE_WELL, 90));
        widget_message(ui, (Rect){band.x + 8, band.y, band.width - 16, band.height},
                       stop->is_on_right ? flush_right(style_text(13, INK_QUIET)) : style_text(13, INK_QUIET),
                       MSG("Side way"));
    }
    widget_message(ui, words, stop->is_on_right ? style : flush_right(style), name_of(ui, &stop->view));
    QuestView quest;
    bool is_boss = content_floor(ui->content, stop->view.floor)->bosses.count;
    Colour ahead = is_boss ? INK_BAD : INK_QUIET;
    draw_node(ui, node_of(chart, stop), is_boss,
              state <= STOP_VISITED ? INK_GOLD
              : state == STOP_AHEAD ? ahead
                                    : HUE_BORDER,
              has_quest(ui, stop->view.floor, 0, &quest));
    if (state == STOP_HERE)
        widget_icon(ui, rect_centred(node_of(chart, stop), 30, 30),
                    content_class(ui->content, ui->shown->hero_class)->sprite, INK_GOLD);
    if (pointed)
        canvas_frame(ui->canvas, band, 2, paint_opaque(INK_GOLD));
    return pointed;
}

// Returns its height.
static int draw_key(Ui *ui, Rect room) {
    static const struct {
        Message words;
        bool is_boss, is_sought;
        Colour colour;
    } SIGNS[] = {{MSG_INIT("Where you have been"), .colour = INK_GOLD},
                 {MSG_INIT("Still ahead"), .colour = INK_QUIET},
                 {MSG_INIT("A boss"), .is_boss = true, .colour = INK_BAD},
                 {MSG_INIT("A quest leads here"), .is_sought = true, .colour = INK_QUIET}};
    int y = rect_bottom(room) - COUNT_OF(SIGNS) * KEY_PITCH;
    widget_rule(ui, (Point){room.x, y - 6}, room.width);
    for (int i = 0; i < COUNT_OF(SIGNS); i++, y += KEY_PITCH) {
        draw_node(ui, (Point){room.x + 12, y + KEY_PITCH / 2}, SIGNS[i].is_boss, SIGNS[i].colour,
                  SIGNS[i].is_sought);
        widget_message(ui, (Rect){room.x + 32, y, room.width - 32, KEY_PITCH}, style_text(14, INK_QUIET),
                       SIGNS[i].words);
    }
    return COUNT_OF(SIGNS) * KEY_PITCH + 12;
}

static void write_note(Ui *ui, Rect *room, Message caption, Message words) {
    TextStyle style = style_text(15, INK_PLAIN);
    int height = 16 + canvas_message(ui->canvas, words, (Point){0}, room->width, style, false) + 10;
    if (height > room->height)
        return;
    widget_line(ui, (Point){room->x, room->y}, room->width, style_heavy(12, HUE_BRASS), caption);
    canvas_message(ui->canvas, words, (Point){room->x, room->y + 16}, room->width, style, true);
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

static void draw_notes(MenuContext *menus, Rect room, const StopView *stop) {
    static const Message STATES[] = {[STOP_HERE] = MSG_INIT("Depth {depth}. You are here."),
                                     [STOP_VISITED] = MSG_INIT("Depth {depth}. You have been here."),
                                     [STOP_AHEAD] = MSG_INIT("Depth {depth}. You can still go here."),
                                     [STOP_PASSED] = MSG_INIT("Depth {depth}. You went another way.")};
    Ui *ui = &menus->ui;
    const FloorDef *floor = content_floor(ui->content, stop->floor);
    const DefHead *about = stop->is_named && *floor->head.description
                               ? &floor->head
                               : &content_theme(ui->content, floor->theme)->head;
    Rect picture = {room.x, room.y, room.width, GLIMPSE_HEIGHT};
    draw_glimpse(menus, stop->floor, picture, HUE_WHITE);
    canvas_frame(ui->canvas, picture, 1, paint_opaque(HUE_BORDER));
    room.height -= GLIMPSE_HEIGHT + 8 + draw_key(ui, room);
    room.y += GLIMPSE_HEIGHT + 8;
    widget_message(ui, (Rect){room.x, room.y, room.width, 28}, style_title(22, INK_GOLD),
                   stop->is_named ? name_of(ui, stop) : MSG("Unexplored"));
    widget_line(ui, (Point){room.x, room.y + 30}, room.width, style_text(14, INK_QUIET),
                MSG_WITH(STATES[stop->state], msg_int(floor->stated_depth)));
    widget_rule(ui, (Point){room.x, room.y + 54}, room.width);
    room = (Rect){room.x, room.y + 64, room.width, room.height - 64};
    if (*about->description)
        write_note(ui, &room, msg_data(content_theme(ui->content, floor->theme)->head.name),
                   msg_data(about->description));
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
    EACH (const Stop, stop, chart.stops)
        if (is_shown(&chart, stop) && !stop->is_aside)
            draw_region(menus, &chart, stop);
    for (int walked = 0; walked <= 1; walked++)
        EACH (const Stop, stop, chart.stops)
            draw_stairs_from(ui, &chart, stop, walked);
    const Stop *told = find_stop(&chart, ui->shown->floor);
    EACH (const Stop, stop, chart.stops)
        if (is_shown(&chart, stop) && draw_stop(ui, &chart, stop))
            told = stop;
    if (told)
        draw_notes(menus, (Rect){rect_right(room) - NOTES_WIDTH, room.y, NOTES_WIDTH, room.height},
                   &told->view);
    widget_pager(ui, (Point){rect_right(sheet) - 100, sheet.y + 13}, int_divide_up(chart.rows, ROWS_A_PAGE));
    widget_sheet_end(ui, sheet, ROUTE_SCREEN.back);
}

static void free_state(void *state) {
    RouteScreen *screen = state;
    for (int i = 1; i <= screen->theme_count; i++)
        SDL_FreeSurface(screen->glimpses[i]);
    free(screen->glimpses);
    *screen = (RouteScreen){0};
}

static void open_at_hero(MenuContext *menus) {
    Ui *ui = &menus->ui;
    RouteScreen *screen = menus_state(menus, SCREEN_ROUTE);
    free_state(screen);
    screen->theme_count = content_count(ui->content, KIND_THEME);
    screen->glimpses = memory_alloc(screen->theme_count + 1, sizeof(SDL_Surface *));
    Chart chart = lay_out(ui, ui->bounds);
    const Stop *here = find_stop(&chart, game_scene(ui->game)->floor);
    ui->page = here ? here->row / ROWS_A_PAGE : 0;
    ui->pointed.index = here ? UNDECIDED_FOCUS : 0;
}

const Screen ROUTE_SCREEN = {
    .state_size = sizeof(RouteScreen),
    .free_state = free_state,
    .draw = draw,
    .dimming = 60,
    .key = ACTION_ROUTE,
    .back = {INTENT_OPEN, SCREEN_PLAY},
    .open = open_at_hero,
};
