// The character sheet: each number, and how much of it comes from where.
#include "menus/hud/hud.h"
#include "menus/screens/hero/powers_tabs.h"

enum { SIDE = 176, PORTRAIT = 136, NAME_WIDTH = 150, HEAD_HEIGHT = 24, ROW_HEIGHT = 21, TALLEST_ROW = 28 };

static const char *const SHARE_NAMES[SHARE_COUNT] = {
    [SHARE_CLASS] = "Class",         [SHARE_LEVEL] = "Level",         [SHARE_DISCIPLINE] = "Discipline",
    [SHARE_SPECIALISATION] = "Path", [SHARE_POWER] = "Passive",       [SHARE_ITEM] = "Gear",
    [SHARE_STATUS] = "Status",       [SHARE_SUSTAINED] = "Sustained", [SHARE_LIMIT] = "Limit"};

static void draw_record(Ui *ui, Rect *row, const char *label, int value) {
    canvas_text(ui->canvas, label, (Point){row->x, row->y}, style_text(13, INK_QUIET));
    widget_text(ui, (Point){rect_right(*row), row->y}, flush_right(style_heavy(13, INK_PLAIN)), "%d", value);
    row->y += row->height;
}

static void draw_hero(Ui *ui, Rect room) {
    const HeroView *hero = &ui->hero;
    RunView run = game_run(ui->game);
    const CreatureDef *class = content_class(ui->content, run.hero_class);
    widget_crest(ui, (Rect){rect_centre(room).x - PORTRAIT / 2, room.y + 6, PORTRAIT, PORTRAIT},
                 hud_portrait(class), false);
    Rect row = {room.x, room.y + PORTRAIT + 12, room.width, 32};
    widget_label(ui, row, verbatim(centred(style_title(24, INK_GOLD))), game_run(ui->game).terms.name);
    Line calling = {0};
    line_add(&calling, INK_PLAIN, "Level %d %s", hero->stats[STAT_LEVEL],
             hero->specialisation ? content_specialisation(ui->content, hero->specialisation)->head.name
                                  : class->head.name);
    widget_label(ui, (Rect){row.x, row.y + 30, row.width, 20}, centred(style_text(14, INK_PLAIN)),
                 calling.text);
    row = (Rect){room.x + 8, row.y + 62, room.width - 16, 21};
    for (DisciplineRef ref = 1; ref <= content_count(ui->content, KIND_DISCIPLINE); ref++)
        draw_record(ui, &row, content_discipline(ui->content, ref)->head.name,
                    hero->stats[stat_discipline(ref)]);
    widget_rule(ui, (Point){row.x, row.y + 4}, row.width);
    row.y += 12;
    draw_record(ui, &row, "Experience", hero->xp);
    if (hero->next_level_xp)
        draw_record(ui, &row, "Next level at", hero->next_level_xp);
    draw_record(ui, &row, "Wounds", hero->wounds);
    draw_record(ui, &row, "Foes slain", run.kills);
    draw_record(ui, &row, "Deepest floor", content_stated_depth(ui->content, run.deepest));
}

// The middle of a column of figures. The total's is the first.
static int column_x(Rect row, int column) {
    return row.x + NAME_WIDTH + (row.width - NAME_WIDTH) * (2 * column + 1) / (2 * (SHARE_COUNT + 1));
}

static void draw_stat(Ui *ui, Rect row, const StatView *stat, bool striped) {
    Spot spot = menu_spot(row, (Intent){0});
    spot.topic = (Topic){TOPIC_STAT, (DefRef)stat->stat + 1};
    bool pointed = ui_add_spot(ui, spot);
    if (pointed)
        widget_well(ui, row, true);
    else if (striped)
        canvas_fill(ui->canvas, row, paint_faded(HUE_WHITE, 4));
    Colour ink = stat->stat < stat_pool_max(POOL_COUNT) ? POOL_RAMPS[stat->stat].light : INK_PLAIN;
    widget_label(ui, (Rect){row.x + 8, row.y, NAME_WIDTH - 8, row.height}, style_text(14, ink), stat->name);
    widget_text(ui, (Point){column_x(row, 0), rect_centre(row).y - 8}, centred(style_heavy(14, 0xffe08a)),
                "%d%s", stat->total, stat->in_percent ? "%" : "");
    for (StatShare share = 0; share < SHARE_COUNT; share++) {
        int amount = stat->shares[share];
        Point at = {column_x(row, (int)share + 1), rect_centre(row).y - 8};
        if (!amount)
            canvas_fill(ui->canvas, rect_centred((Point){at.x, rect_centre(row).y}, 2, 2),
                        paint_opaque(0x3d3448));
        else if (share == SHARE_CLASS)
            widget_text(ui, at, centred(style_text(13, INK_PLAIN)), "%d", amount);
        else
            widget_text(ui, at,
                        centred(style_text(13, (amount > 0) != stat->less_is_better ? INK_GOOD : INK_BAD)),
                        "%+d", amount);
    }
}

int menu_character_draw(Ui *ui, const TabPage *page) {
    StatView stats[STAT_COUNT];
    int count = game_stats(ui->game, stats, STAT_COUNT);
    Rect room = page->room;
    Rect row = {room.x + SIDE + PADDING, room.y, room.width - SIDE - PADDING, ROW_HEIGHT};
    int rows = (room.height - HEAD_HEIGHT) / ROW_HEIGHT;
    draw_hero(ui, (Rect){room.x, room.y, SIDE, room.height});
    canvas_text(ui->canvas, "Total", (Point){column_x(row, 0), row.y}, centred(style_heavy(12, INK_GOLD)));
    for (StatShare share = 0; share < SHARE_COUNT; share++)
        canvas_text(ui->canvas, SHARE_NAMES[share], (Point){column_x(row, (int)share + 1), row.y},
                    centred(style_text(12, INK_QUIET)));
    widget_rule(ui, (Point){row.x, row.y + HEAD_HEIGHT - 5}, row.width);
    row.y += HEAD_HEIGHT;
    row.height = int_clamp((room.height - HEAD_HEIGHT) / int_max(count, 1), ROW_HEIGHT, TALLEST_ROW);
    for (int i = ui->page * rows; i < int_min(count, (ui->page + 1) * rows); i++, row.y += row.height)
        draw_stat(ui, row, &stats[i], i % 2 == 0);
    canvas_text(ui->canvas, "Point at a number for what it does, and each of its sources by name.",
                (Point){row.x + 8, page->footer.y}, style_text(12, INK_QUIET));
    return int_divide_up(count, rows);
}
