// The tree lays itself out: a column for each discipline, as wide as it needs, and a row for each
// requirement.
#include "menus/screens/hero/powers_tabs.h"

#include <string.h>

enum {
    HEAD_HEIGHT = 42,
    ROW_PITCH = 42,
    ROWS = 8,
    STEM = 26, // the room that it takes
    GAP = 5,
    LEAST_COLUMN = 146,
    MOST_ACROSS = 3,
    WIDEST_NODE = 190,
    MOST_SQUEEZE = 8, // that a name can bear by shrinking
    EXPLAINED_NODE = 132
};

// Part of one requirement's powers. A crowded requirement takes several rows.
typedef struct {
    int rank;
    int skipped; // powers of each discipline that are in its earlier rows
} Row;

typedef struct {
    int count;
    Rect columns[MAX_CLASS_DISCIPLINES];
    Row rows[ROWS]; // of this page
    int row_count;  // of all pages
} TreeLayout;

static RefList disciplines_of(const Ui *ui) {
    return content_class(ui->content, game_run(ui->game).hero_class)->disciplines;
}

static RefAmount requirement_of(const Ui *ui, const PowerView *view) {
    return content_power(ui->content, view->power)->requirement;
}

// Fills `found` with the powers of one row and column, and returns how many are there or in later rows.
static int gather(const Ui *ui, const PowerViews *tree, Row row, int column,
                  const PowerView *found[MOST_ACROSS]) {
    DisciplineRef discipline = disciplines_of(ui).items[column];
    int count = -row.skipped;
    EACH (const PowerView, view, *tree) {
        RefAmount needs = requirement_of(ui, view);
        if (needs.ref != discipline || needs.amount != row.rank)
            continue;
        if (count >= 0 && count < MOST_ACROSS)
            found[count] = view;
        count++;
    }
    return int_max(0, count);
}

// A name as two lines, broken at its last space.
typedef struct {
    const char *first, *second;
} BrokenName;

static BrokenName break_name(const Ui *ui, const char *name) {
    const char *space = strrchr(name, ' ');
    return space ? (BrokenName){arena_copy_text(ui_arena(ui), name, (size_t)(space - name)), space + 1}
                 : (BrokenName){name, ""};
}

// The least in which its name can be read, with the gap that follows it.
static int node_width(const Ui *ui, const PowerView *view) {
    BrokenName name = break_name(ui, ui_data(ui, content_power(ui->content, view->power)->head.name));
    TextStyle style = style_text(12, INK_PLAIN);
    int words = int_max(canvas_text_width(ui->canvas, name.first, style),
                        canvas_text_width(ui->canvas, name.second, style));
    return int_min(WIDEST_NODE, NODE_SIZE + words + 7 + GAP);
}

static int row_width(const Ui *ui, const PowerView *const *found, int count) {
    int width = 0;
    for (int i = 0; i < count; i++)
        width += node_width(ui, found[i]);
    return width;
}

// Adds the rows of one requirement, and widens each column to what they need.
static void add_rows(const Ui *ui, const PowerViews *tree, int rank, TreeLayout *layout) {
    const PowerView *found[MOST_ACROSS];
    bool more = true;
    for (Row row = {rank}; more; row.skipped += MOST_ACROSS) {
        more = false;
        for (int i = 0; i < layout->count; i++) {
            int count = gather(ui, tree, row, i, found);
            int width = STEM + row_width(ui, found, int_min(count, MOST_ACROSS));
            layout->columns[i].width = int_max(layout->columns[i].width, int_max(width, LEAST_COLUMN));
            more |= count > MOST_ACROSS;
        }
        if (layout->row_count / ROWS == ui->page)
            layout->rows[layout->row_count % ROWS] = row;
        layout->row_count++;
    }
}

// Every column gets its least width, and the rest is shared in proportion to need.
static TreeLayout lay_out(const Ui *ui, const PowerViews *tree, Rect room) {
    TreeLayout layout = {disciplines_of(ui).count};
    for (int i = 0; i < tree->count; i++) {
        int rank = requirement_of(ui, &tree->items[i]).amount;
        if (i == 0 || rank != requirement_of(ui, &tree->items[i - 1]).amount)
            add_rows(ui, tree, rank, &layout);
    }
    int shares[MAX_CLASS_DISCIPLINES];
    int total = 0;
    for (int i = 0; i < layout.count; i++)
        total += shares[i] = int_max(0, layout.columns[i].width - LEAST_COLUMN) + 1;
    int spare = room.width + 2 * GAP - layout.count * (LEAST_COLUMN + 2 * GAP);
    for (int i = 0; i < layout.count; i++) {
        layout.columns[i] =
            (Rect){room.x, room.y, LEAST_COLUMN + spare * shares[i] / int_max(total, 1), room.height};
        room.x += layout.columns[i].width + 2 * GAP;
    }
    return layout;
}

static void draw_name(Ui *ui, Rect rect, const char *name, TextStyle style) {
    BrokenName broken = break_name(ui, name);
    if (!broken.second[0] || canvas_text_width(ui->canvas, name, style) <= rect.width - 6) {
        widget_label(ui, rect, style, name);
        return;
    }
    widget_label(ui, (Rect){rect.x, rect.y + 4, rect.width, 15}, style, broken.first);
    widget_label(ui, (Rect){rect.x, rect.y + 19, rect.width, 15}, style, broken.second);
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
    if (rect.width < EXPLAINED_NODE ||
        canvas_text_width(ui->canvas, name, style_text(13, ink)) > words.width - 12) {
        if (rect.width > NODE_SIZE)
            draw_name(ui, words, name, style_text(12, ink));
        return;
    }
    Message standing =
        state == NODE_KNOWN && def->use == USE_PASSIVE ? MSG("Passive") : power_node_word(state);
    if (state == NODE_LOCKED)
        standing = power_node_requirement(ui, view->power);
    widget_label(ui, (Rect){words.x + 2, words.y + 3, words.width - 10, 17}, style_text(13, ink), name);
    widget_label(ui, (Rect){words.x + 2, words.y + 19, words.width - 2, 15},
                 style_text(11, power_node_colour(state)), ui_words(ui, standing));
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
    power_node_frame(ui, rect, ui->hero.discipline_points ? NODE_LEARNABLE : NODE_OPEN,
                     ui_add_spot(ui, spot));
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

// Where the names do not fit, there are only icons.
static void draw_row(Ui *ui, const TabPage *page, Rect rect, const PowerView *const *found, int count) {
    int slack = (rect.width + GAP - row_width(ui, found, count)) / count;
    int even = (rect.width + GAP) / count;
    bool all_even = true;
    for (int i = 0; i < count; i++)
        all_even &= node_width(ui, found[i]) <= even;
    for (int i = 0; i < count; i++) {
        int pitch = int_min(WIDEST_NODE, all_even ? even : node_width(ui, found[i]) + slack);
        int width = slack < -MOST_SQUEEZE ? NODE_SIZE : pitch - GAP;
        int reach = i ? GAP : STEM / 2;
        canvas_fill(ui->canvas, (Rect){rect.x - reach, rect_centre(rect).y - 1, reach, 2},
                    stem_paint(power_node_state(found[i]) != NODE_LOCKED));
        draw_node(ui, (Rect){rect.x, rect.y, width, NODE_SIZE}, found[i], page->bar);
        rect.x += width + GAP;
    }
}

// A stem runs down from the discipline, gold as far as its points reach, with a knot at each requirement.
static void draw_column(Ui *ui, const TabPage *page, const TreeLayout *layout, int column) {
    Rect room = layout->columns[column];
    DisciplineRef discipline = disciplines_of(ui).items[column];
    int points = ui->hero.stats[stat_discipline(discipline)];
    int stem_top = room.y + HEAD_HEIGHT;
    int pitch = ROW_PITCH * ROWS / int_clamp(layout->row_count, ROWS - 1, ROWS);
    draw_discipline(ui, (Rect){room.x, room.y, room.width, HEAD_HEIGHT}, discipline);
    for (int i = 0; i < int_min(ROWS, layout->row_count - ui->page * ROWS); i++) {
        const PowerView *found[MOST_ACROSS];
        int count = int_min(MOST_ACROSS, gather(ui, page->tree, layout->rows[i], column, found));
        if (!count)
            continue;
        Rect row = {room.x + STEM, room.y + HEAD_HEIGHT + 7 + i * pitch, room.width - STEM, NODE_SIZE};
        Point knot = {room.x + 11, rect_centre(row).y};
        bool reached = points >= layout->rows[i].rank;
        draw_row(ui, page, row, found, count);
        canvas_fill(ui->canvas, (Rect){knot.x - 1, stem_top, 2, knot.y - stem_top}, stem_paint(reached));
        canvas_diamond(ui->canvas, knot, 11, stem_paint(reached));
        canvas_diamond(ui->canvas, knot, 9, paint_opaque(HUE_INK));
        widget_text(ui, (Point){knot.x, knot.y - 7}, centred(style_heavy(11, reached ? INK_GOLD : INK_QUIET)),
                    "%d", layout->rows[i].rank);
        stem_top = knot.y + 10;
    }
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
}

// Returns the pages that they need.
static int draw_others(Ui *ui, const TabPage *page) {
    enum { LABEL = 56, ACROSS = 15 };
    const PowerViews *others = page->others;
    Point at = {page->room.x, rect_bottom(page->room) - NODE_SIZE};
    int first = others->count > ACROSS ? ui->page * ACROSS : 0;
    widget_rule(ui, (Point){at.x, at.y - 6}, page->room.width);
    canvas_paragraph(ui->canvas, ui_words(ui, MSG("Other powers")), (Point){at.x, at.y + 4}, LABEL,
                     style_text(12, INK_QUIET), true);
    for (int i = first; i < int_min(others->count, first + ACROSS); i++)
        power_node_draw(ui, (Rect){at.x + LABEL + (i - first) * (NODE_SIZE + 7), at.y, NODE_SIZE, NODE_SIZE},
                        &others->items[i], page->bar);
    draw_points(ui, (Point){rect_right(page->room), at.y + 1});
    return int_divide_up(others->count, ACROSS);
}

static void draw_legend(Ui *ui, Point right) {
    for (int i = NODE_STATE_COUNT - 1; i >= 0; i--) {
        NodeState state = (NodeState)i;
        right.x -= canvas_text(ui->canvas, ui_words(ui, power_node_word(state)), right,
                               flush_right(style_text(12, power_node_colour(state)))) +
                   32;
        power_node_frame(ui, (Rect){right.x + 2, right.y, 21, 15}, state, false);
        right.x -= 10;
    }
}

int menu_tree_draw(Ui *ui, const TabPage *page) {
    static const KeyHint hints[] = {
        {ACTION_CONFIRM, .does = MSG_INIT_C("key hint", "raise, learn or use")},
        {.key = MSG_INIT_C("gesture", "Drag"), .does = MSG_INIT_C("key hint", "or a slot's key to bind")},
        {.key = MSG_INIT_C("gesture", "Right-click"), .does = MSG_INIT_C("key hint", "use")},
        {0}};
    TreeLayout layout = lay_out(ui, page->tree, page->room);
    for (int i = 0; i < layout.count; i++)
        draw_column(ui, page, &layout, i);
    int pages = draw_others(ui, page);
    widget_hints(ui, page->footer, hints, 12);
    draw_legend(ui, (Point){rect_right(page->room), page->footer.y});
    return int_max(pages, int_divide_up(layout.row_count, ROWS));
}
