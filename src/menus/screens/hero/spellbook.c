// Every power that the hero has, by school, flowing down columns and over pages.
#include "menus/screens/hero/powers_tabs.h"

enum { COLUMNS = 3, GUTTER = 16, HEADING = 28, NAME_HEIGHT = 22, INDENT = NODE_SIZE + 11, GAP = 4 };

typedef struct {
    Ui *ui;
    const TabPage *page;
    int width;       // of a column
    int column;      // counting through every page
    int used;        // of its height
    Message chapter; // its name
    bool headed;     // the chapter has its heading in this column
} Flow;

// Spells go by their school. The chapters after the schools hold the rest, by PowerKind from last to first.
static int chapter_of(const Content *content, const PowerDef *power) {
    return power->school ? power->school
                         : content_count(content, KIND_SCHOOL) + 1 + POWER_SPELL - (int)power->kind;
}

static Message chapter_name(const Content *content, int chapter) {
    static const Message rest[] = {MSG_INIT("Other spells"), MSG_INIT("Talents"), MSG_INIT("Skills")};
    int schools = content_count(content, KIND_SCHOOL);
    return chapter <= schools ? msg_data(content_school(content, chapter)->head.name)
                              : rest[chapter - schools - 1];
}

static void draw_heading(Ui *ui, Point at, int width, Message name) {
    int left = widget_say(ui, at, style_title(18, INK_GOLD), name) + 8;
    widget_rule(ui, (Point){at.x + left, at.y + 13}, width - left);
}

static Message use_of(const Ui *ui, const PowerView *view) {
    static const Message uses[] = {[USE_CAST] = {0},
                                   [USE_INSTANT] = {0},
                                   [USE_PASSIVE] = MSG_INIT("Passive"),
                                   [USE_CHANNEL] = MSG_INIT_C("kind of power", "Channel"),
                                   [USE_SUSTAINED] = MSG_INIT("Sustained")};
    if (view->sustained)
        return msg_ink(INK_SUSTAINED, power_node_word(NODE_RUNNING));
    if (view->cooldown)
        return msg_ink(INK_BAD, MSG_IN(ui_arena(ui), "Ready in {rounds}", msg_int(view->cooldown)));
    return uses[content_power(ui->content, view->power)->use];
}

static int flow_description(Ui *ui, Rect entry, const PowerDef *power, bool draw) {
    return canvas_paragraph(ui->canvas, ui_data(ui, power->head.description),
                            (Point){entry.x + INDENT, entry.y + NAME_HEIGHT}, entry.width - INDENT - 6,
                            style_text(12, 0xb9b2bd), draw);
}

static void draw_entry(Ui *ui, Rect rect, const PowerView *view, const MenuActionBar *bar) {
    const PowerDef *power = content_power(ui->content, view->power);
    Rect icon = {rect.x + 4, rect.y + 4, NODE_SIZE, NODE_SIZE};
    bool pointed = ui_add_spot(ui, power_node_spot(ui, rect, view));
    if (view->sustained)
        power_node_frame(ui, rect, NODE_RUNNING, pointed);
    else
        widget_well(ui, rect, pointed);
    widget_tint(ui, icon, power->icon);
    canvas_sprite(ui->canvas, power->icon, icon, paint_opaque(HUE_WHITE));
    menu_action_bar_tag(bar, ui, icon, view->power);
    widget_pair(ui, (Point){rect.x + INDENT, rect.y + 3}, rect.width - INDENT - 16,
                style_heavy(14, INK_PLAIN), msg_data(power->head.name), style_text(11, INK_QUIET),
                use_of(ui, view));
    flow_description(ui, rect, power, true);
}

static void flow_power(Flow *flow, const PowerView *view) {
    Ui *ui = flow->ui;
    Rect room = flow->page->room;
    Rect entry = {.width = flow->width};
    entry.height = int_max(NODE_SIZE + 8,
                           NAME_HEIGHT + 3 +
                               flow_description(ui, entry, content_power(ui->content, view->power), false));
    if (flow->used && flow->used + (flow->headed ? 0 : HEADING) + entry.height > room.height) {
        flow->column++;
        flow->used = 0;
        flow->headed = false;
    }
    Point at = {room.x + flow->column % COLUMNS * (flow->width + GUTTER), room.y + flow->used};
    entry.x = at.x;
    entry.y = at.y + (flow->headed ? 0 : HEADING);
    if (flow->column / COLUMNS == ui->page) {
        if (!flow->headed)
            draw_heading(ui, at, flow->width, flow->chapter);
        draw_entry(ui, entry, view, flow->page->bar);
    }
    flow->used = rect_bottom(entry) + GAP - room.y;
    flow->headed = true;
}

static void flow_chapter(Flow *flow, const PowerViews *powers, int chapter) {
    const Content *content = flow->ui->content;
    EACH (const PowerView, view, *powers)
        if (view->known && chapter_of(content, content_power(content, view->power)) == chapter)
            flow_power(flow, view);
}

int menu_spellbook_draw(Ui *ui, const TabPage *page) {
    static const KeyHint hints[] = {
        {ACTION_CONFIRM, .does = MSG_INIT_C("key hint", "or right-click to use")},
        {.key = MSG_INIT_C("gesture", "Drag"),
         .does = MSG_INIT_C("key hint", "to the bar, or point and press a slot's key")},
        {0}};
    Flow flow = {ui, page, (page->room.width + GUTTER) / COLUMNS - GUTTER};
    for (int chapter = 1; chapter <= content_count(ui->content, KIND_SCHOOL) + 1 + POWER_SPELL; chapter++) {
        flow.chapter = chapter_name(ui->content, chapter);
        flow.headed = false;
        flow_chapter(&flow, page->tree, chapter);
        flow_chapter(&flow, page->others, chapter);
    }
    widget_hints(ui, page->footer, page->footer_width, hints, 12);
    return flow.column / COLUMNS + 1;
}
