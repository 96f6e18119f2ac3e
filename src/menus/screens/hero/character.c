// The character sheet: each number, and how much of it comes from where.
#include "menus/core/portrait.h"
#include "menus/hud/hud.h"
#include "menus/screens/hero/powers_tabs.h"
#include "protocol/hero_name.h"
#include "text/tooltips/stats.h"

enum { SIDE = 176, PORTRAIT = 136, NAME_WIDTH = 150, HEAD_HEIGHT = 24, ROW_HEIGHT = 21, TALLEST_ROW = 28 };

static const Message SHARE_NAMES[SHARE_COUNT] = {[SHARE_CLASS] = MSG_INIT("Class"),
                                                 [SHARE_LEVEL] = MSG_INIT("Level"),
                                                 [SHARE_DISCIPLINE] = MSG_INIT("Discipline"),
                                                 [SHARE_SPECIALISATION] =
                                                     MSG_INIT_C("specialisation", "Path"),
                                                 [SHARE_POWER] = MSG_INIT("Passive"),
                                                 [SHARE_ITEM] = MSG_INIT("Gear"),
                                                 [SHARE_STATUS] = MSG_INIT("Status"),
                                                 [SHARE_SUSTAINED] = MSG_INIT("Sustained"),
                                                 [SHARE_LIMIT] = MSG_INIT("Limit")};

static void draw_record(Ui *ui, Rect *row, Message label, int value) {
    int width = widget_text(ui, (Point){rect_right(*row), row->y}, flush_right(style_heavy(13, INK_PLAIN)),
                            "%d", value);
    widget_line(ui, (Point){row->x, row->y}, row->width - width - 6, style_text(13, INK_QUIET), label);
    row->y += row->height;
}

static void draw_hero(Ui *ui, Rect room) {
    const HeroView *hero = &ui->hero;
    RunView run = game_run(ui->game);
    const CreatureDef *class = content_class(ui->content, run.hero_class);
    portrait_draw(ui, (Rect){rect_centre(room).x - PORTRAIT / 2, room.y + 6, PORTRAIT, PORTRAIT},
                  hud_portrait(class), HUE_BRASS);
    Rect row = {room.x, room.y + PORTRAIT + 12, room.width, 32};
    widget_label(ui, row, centred(style_title(24, INK_GOLD)),
                 ui_words(ui, msg_hero_name(ui->content, game_run(ui->game).terms.name)));
    const DefHead *calling = hero->specialisation
                                 ? &content_specialisation(ui->content, hero->specialisation)->head
                                 : &class->head;
    widget_message(ui, (Rect){row.x, row.y + 30, row.width, 20}, centred(style_text(14, INK_PLAIN)),
                   MSG("Level {level} {class}", msg_int(hero->stats[STAT_LEVEL]), msg_data(calling->name)));
    row = (Rect){room.x + 8, row.y + 62, room.width - 16, 21};
    EACH (const DisciplineRef, ref, class->disciplines)
        draw_record(ui, &row, msg_data(content_discipline(ui->content, *ref)->head.name),
                    hero->stats[stat_discipline(*ref)]);
    widget_rule(ui, (Point){row.x, row.y + 4}, row.width);
    row.y += 12;
    draw_record(ui, &row, MSG("Experience"), hero->xp);
    if (hero->next_level_xp)
        draw_record(ui, &row, MSG("Next level at"), hero->next_level_xp);
    draw_record(ui, &row, MSG("Wounds"), hero->wounds);
    draw_record(ui, &row, MSG("Foes slain"), run.kills);
    draw_record(ui, &row, MSG("Deepest floor"), content_stated_depth(ui->content, run.deepest));
}

// The middle of a column of figures. The total's is the first.
static int column_x(Rect row, int column) {
    return row.x + NAME_WIDTH + (row.width - NAME_WIDTH) * (2 * column + 1) / (2 * (SHARE_COUNT + 1));
}

static void draw_column_name(Ui *ui, Rect row, int column, TextStyle style, Message name) {
    int width = column_x(row, 1) - column_x(row, 0);
    widget_message(ui, (Rect){column_x(row, column) - width / 2 + 1, row.y, width - 2, 14}, centred(style),
                   name);
}

static void draw_stat(Ui *ui, Rect row, const StatView *stat, bool striped) {
    Spot spot = menu_spot(row, (Intent){0});
    spot.topic = (Topic){TOPIC_STAT, (DefRef)stat->stat + 1};
    bool pointed = ui_add_spot(ui, spot);
    if (pointed)
        widget_well(ui, row, true);
    else if (striped)
        canvas_fill(ui->canvas, row, paint_faded(HUE_WHITE, 4));
    Colour ink = stat->stat < stat_pool_max(POOL_COUNT)
                     ? pool_ramp(ui->content, stat_pool(stat->stat), false).light
                     : INK_PLAIN;
    widget_message(ui, (Rect){row.x + 8, row.y, NAME_WIDTH - 8, row.height}, style_text(14, ink),
                   stat_title(ui_arena(ui), ui->content, stat->stat));
    widget_say(ui, (Point){column_x(row, 0), rect_centre(row).y - 8}, centred(style_heavy(14, 0xffe08a)),
               stat_figure(ui_arena(ui), stat->stat, msg_int(stat->total)));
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
    draw_column_name(ui, row, 0, style_heavy(12, INK_GOLD), MSG("Total"));
    for (StatShare share = 0; share < SHARE_COUNT; share++)
        draw_column_name(ui, row, (int)share + 1, style_text(12, INK_QUIET), SHARE_NAMES[share]);
    widget_rule(ui, (Point){row.x, row.y + HEAD_HEIGHT - 5}, row.width);
    row.y += HEAD_HEIGHT;
    row.height = int_clamp((room.height - HEAD_HEIGHT) / int_max(count, 1), ROW_HEIGHT, TALLEST_ROW);
    for (int i = ui->page * rows; i < int_min(count, (ui->page + 1) * rows); i++, row.y += row.height)
        draw_stat(ui, row, &stats[i], i % 2 == 0);
    widget_line(ui, (Point){row.x + 8, page->footer.y}, page->footer.x + page->footer_width - row.x - 8,
                style_text(12, INK_QUIET),
                MSG("Point at a number for what it does, and each of its sources by name."));
    return int_divide_up(count, rows);
}
