// The tree lays itself out: equal columns, one for each discipline, of nodes that are all one size.
#include "menus/screens/hero/powers_tabs.h"

#include <string.h>

enum {
    HEAD_HEIGHT = 40,
    ROW_PITCH = 42,
    ROWS = 8,
    STEM = 22, // the room that it takes
    GAP = 4,
    COLUMN_GAP = 7,
    LEAST_NODE = 104, // that has room for a name

    MOST_ACROSS = 3
};

static RefList disciplines_of(const Ui *ui) {
    return content_class(ui->content, game_run(ui->game).hero_class)->disciplines;
}

static RefAmount requirement_of(const Ui *ui, const PowerView *view) {
    return content_power(ui->content, view->power)->requirement;
}

static void draw_node(Ui *ui, Rect rect, const PowerView *view, const MenuActionBar *bar) {
    const PowerDef *def = content_power(ui->content, view->power);
    const char *name = ui_data(ui, def->head.name);
    NodeState state = power_node_state(view);
    Rect words = power_node_draw(ui, rect, view, bar);
    Colour ink = state >= NODE_OPEN ? INK_PLAIN : power_node_colour(state);
    if (def->specialisation)
        canvas_fill(ui->canvas, (Rect){rect.x + 1, rect_bottom(rect) - 3, rect.width - 2, 2},
                    paint_faded(INK_SIGIL, 75));
    if (rect.width >= 2 * NODE_SIZE)
        widget_caption(ui, (Rect){words.x - 2, words.y, words.width + 4, words.height}, style_text(12, ink),
                       name);
}

static bool is_strongest(const Ui *ui, DisciplineRef discipline) {
    RefList disciplines = disciplines_of(ui);
    EACH (const DisciplineRef, other, disciplines)
        if (ui->hero.stats[stat_discipline(*other)] > ui->hero.stats[stat_discipline(discipline)])
            return false;
    return true;
}

static void draw_discipline(Ui *ui, Rect rect, DisciplineRef discipline) {
    const DisciplineDef *def = content_discipline(ui->content, discipline);
    Spot spot = menu_spot(rect, intent_command((Command){.kind = COMMAND_RAISE, .index = discipline}));
    spot.topic = (Topic){TOPIC_DISCIPLINE, discipline};
    spot.takes_focus = is_strongest(ui, discipline); // so that a hasty Enter wastes no point
    bool pointed = ui_add_spot(ui, spot);
    if (ui->hero.discipline_points)
        power_node_frame(ui, rect, NODE_LEARNABLE, pointed);
    else
        skin_frame(ui, rect, pointed ? FRAME_BUTTON_LIT : FRAME_BUTTON);
    canvas_sprite(ui->canvas, def->icon, (Rect){rect.x + 2, rect.y, NODE_SIZE, rect.height},
                  paint_opaque(HUE_WHITE));
    widget_label(ui, (Rect){rect.x + 44, rect.y, rect.width - 80, rect.height}, style_title(18, INK_PLAIN),
                 ui_data(ui, def->head.name));
    widget_text(ui, (Point){rect_right(rect) - 16, rect.y + 8}, flush_right(style_heavy(20, INK_GOLD)), "%d",
                ui->hero.stats[stat_discipline(discipline)]);
}

static Paint stem_paint(bool reached) {
    return paint_opaque(reached ? HUE_BRASS : 0x3d3448);
}

static void draw_knot(Ui *ui, Point at, int rank, bool reached) {
    canvas_diamond(ui->canvas, at, 10, stem_paint(reached));
    canvas_diamond(ui->canvas, at, 8, paint_opaque(HUE_INK));
    widget_text(ui, (Point){at.x, at.y - 7}, centred(style_heavy(11, reached ? INK_GOLD : INK_QUIET)), "%d",
                rank);
}

// A stem runs down from the discipline, gold as far as its points reach, with a knot at each requirement. A
// crowded requirement takes several rows. Returns how many rows there are on all pages.
static int draw_column(Ui *ui, const TabPage *page, Rect room, DisciplineRef discipline) {
    int points = ui->hero.stats[stat_discipline(discipline)];
    int across = int_clamp((room.width - STEM + GAP) / LEAST_NODE, 1, MOST_ACROSS);
    int pitch = (room.width - STEM + GAP) / across;
    Point stem = {room.x + 9, room.y + HEAD_HEIGHT};
    int rows = 0;
    int place = 0;
    int rank = -1;
    draw_discipline(ui, (Rect){room.x, room.y, room.width, HEAD_HEIGHT}, discipline);
    EACH (const PowerView, view, *page->tree) {
        RefAmount needs = requirement_of(ui, view);
        if (needs.ref != discipline)
            continue;
        place = needs.amount == rank ? (place + 1) % across : 0;
        rank = needs.amount;
        rows += !place;
        if ((rows - 1) / ROWS != ui->page)
            continue;
        Rect node = {room.x + STEM + place * pitch, room.y + HEAD_HEIGHT + 6 + (rows - 1) % ROWS * ROW_PITCH,
                     pitch - GAP, NODE_SIZE};
        int middle = rect_centre(node).y;
        canvas_fill(ui->canvas, (Rect){node.x - GAP, middle - 1, GAP, 2}, stem_paint(points >= rank));
        draw_node(ui, node, view, page->bar);
        if (place)
            continue;
        canvas_fill(ui->canvas, (Rect){stem.x - 1, stem.y, 2, middle - stem.y}, stem_paint(points >= rank));
        draw_knot(ui, (Point){stem.x, middle}, rank, points >= rank);
        stem.y = middle + 10;
    }
    return rows;
}

static void draw_points(Ui *ui, Point right) {
    const HeroView *hero = &ui->hero;
    TextStyle quiet = flush_right(style_text(13, INK_QUIET));
    TextStyle bright = flush_right(style_heavy(14, INK_GOLD));
    if (hero->discipline_points)
        widget_say(ui, right, bright,
                   MSG_N("{n} discipline point to spend", "{n} discipline points to spend",
                         msg_int(hero->discipline_points)));
    else if (hero->next_level_xp)
        widget_say(ui, right, quiet,
                   MSG("Next discipline point at level {level}", msg_int(hero->stats[STAT_LEVEL] + 1)));
    right.y += 19;
    if (hero->power_points)
        widget_say(ui, right, bright,
                   MSG_N("{n} power to learn", "{n} powers to learn", msg_int(hero->power_points)));
    else if (hero->next_power_level)
        widget_say(ui, right, quiet, MSG("Next power at level {level}", msg_int(hero->next_power_level)));
    else
        widget_say(ui, right, quiet, MSG("Boons offer the powers that you unlock"));
}

// Returns the pages that they need.
static int draw_others(Ui *ui, const TabPage *page) {
    enum { LABEL = 56, ACROSS = 15 };
    const PowerViews *others = page->others;
    Point at = {page->room.x, rect_bottom(page->room) - NODE_SIZE};
    int first = others->count > ACROSS ? ui->page * ACROSS : 0;
    widget_rule(ui, (Point){at.x, at.y - 6}, page->room.width);
    widget_caption(ui, (Rect){at.x, at.y, LABEL - 4, NODE_SIZE}, style_text(12, INK_QUIET),
                   ui_words(ui, MSG("Other powers")));
    for (int i = first; i < int_min(others->count, first + ACROSS); i++)
        power_node_draw(ui, (Rect){at.x + LABEL + (i - first) * (NODE_SIZE + 7), at.y, NODE_SIZE, NODE_SIZE},
                        &others->items[i], page->bar);
    draw_points(ui, (Point){rect_right(page->room), at.y + 1});
    return int_divide_up(others->count, ACROSS);
}

// Returns where it begins.
static int draw_legend(Ui *ui, Point right, int width) {
    enum { BESIDE_WORD = 38 };
    for (int i = NODE_STATE_COUNT - 1; i >= 0; i--) {
        NodeState state = (NodeState)i;
        int taken = BESIDE_WORD + widget_line(ui, right, width / (i + 1) - BESIDE_WORD,
                                              flush_right(style_text(12, power_node_colour(state))),
                                              power_node_word(state));
        right.x -= taken;
        width -= taken;
        power_node_frame(ui, (Rect){right.x + 10, right.y, 21, 15}, state, false);
    }
    return right.x;
}

int menu_tree_draw(Ui *ui, const TabPage *page) {
    static const KeyHint hints[] = {
        {ACTION_CONFIRM, .does = MSG_INIT_C("key hint", "raise, learn or use")},
        {.key = MSG_INIT_C("gesture", "Drag"), .does = MSG_INIT_C("key hint", "or a slot's key to bind")},
        {.key = MSG_INIT_C("gesture", "Right-click"), .does = MSG_INIT_C("key hint", "use")},
        {0}};
    RefList disciplines = disciplines_of(ui);
    int pitch = (page->room.width + COLUMN_GAP) / int_max(1, disciplines.count);
    int rows = 0;
    for (int i = 0; i < disciplines.count; i++) {
        Rect column = {page->room.x + i * pitch, page->room.y, pitch - COLUMN_GAP, page->room.height};
        rows = int_max(rows, draw_column(ui, page, column, disciplines.items[i]));
    }
    int pages = draw_others(ui, page);
    Point right = {page->footer.x + page->footer_width, page->footer.y};
    if (!ui->hero.boons) // whose button takes its room
        right.x = draw_legend(ui, right, page->footer_width / 2);
    widget_hints(ui, page->footer, right.x - page->footer.x, hints, 12);
    return int_max(pages, int_divide_up(rows, ROWS));
}
