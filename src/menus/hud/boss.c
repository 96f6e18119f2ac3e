// A boss's health across the top of the screen.
#include "menus/hud/hud.h"

enum { WIDTH = 440, TOP = TIMELINE_HEIGHT + 4, FILL_MS = 900, DRAIN_MS = 600 };

static const ActorView *find_boss(const Ui *ui) {
    EACH (const ActorView, actor, ui->shown->actors) {
        const CreatureDef *def = scene_actor_def(ui->shown, ui->content, actor);
        bool is_roused = actor->awareness != AWARE_ASLEEP || actor->hp < actor->max_hp || ui->hero.sealed;
        if ((actor->side == SIDE_HOSTILE || actor->turned) && is_roused && content_is_boss(ui->content, def))
            return actor;
    }
    return NULL;
}

static int part_way(int from, int to, Millis age, Millis length) {
    return age >= length ? to : from + (int)((int64_t)(to - from) * age / length);
}

static int trailing_hp(const BossBar *bar, Millis now) {
    return part_way(bar->earlier_hp, bar->hp, now - bar->struck, DRAIN_MS);
}

static void draw_resolve(Ui *ui, Point at, const ActorView *boss) {
    int right = at.x + WIDTH;
    enum { PIP_WIDTH = 26, PIP_PITCH = 31 };
    bool full = boss->resolve == boss->max_resolve;
    at.x += canvas_text(ui->canvas, ui_words(ui, full ? MSG("Resolute") : MSG_C("noun", "Resolve")), at,
                        outlined(style_heavy(12, full ? HUE_WHITE : INK_PLAIN))) +
            8;
    for (int i = 0; i < boss->max_resolve; i++, at.x += PIP_PITCH)
        widget_meter(ui, (Rect){at.x, at.y + 5, PIP_WIDTH, 6}, i < boss->resolve, 1,
                     (Ramp){HUE_WHITE, full ? HUE_WHITE : INK_GOLD, HUE_BRASS});
    if (full)
        widget_line(ui, (Point){at.x + 2, at.y}, right - at.x - 2, outlined(style_text(12, INK_PLAIN)),
                    MSG("Cannot be stunned or delayed"));
}

// How to answer its wind-up or, until the fight is well begun, how to beat it.
static void draw_advice(Ui *ui, Rect bar, const ActorView *boss) {
    enum { ADVICE_WIDTH = 600, FRESH_PERCENT = 85 };
    const char *advice = NULL;
    if (boss->conjuring)
        advice = content_power(ui->content, boss->conjuring)->head.description;
    else if (100 * (int64_t)boss->hp > FRESH_PERCENT * (int64_t)boss->max_hp)
        advice = scene_actor_def(ui->shown, ui->content, boss)->head.description;
    if (!advice || !*advice || !ui->settings->of[SETTING_HINTS])
        return;
    advice = ui_data(ui, advice);
    TextStyle style = outlined(centred(style_text(14, boss->conjuring ? INK_GOLD : INK_PLAIN)));
    Point at = {bar.x + bar.width / 2, rect_bottom(bar)};
    int width = int_min(canvas_text_width(ui->canvas, advice, style), ADVICE_WIDTH) * 7 / 8;
    int height = canvas_paragraph(ui->canvas, advice, at, ADVICE_WIDTH, style, false) + 2;
    widget_band(ui, (Rect){at.x - width / 2, at.y, width, height}, 115);
    canvas_paragraph(ui->canvas, advice, at, ADVICE_WIDTH, style, true);
}

static Rect draw_bar(Ui *ui, const BossBar *bar, const ActorView *boss) {
    Rect meter = {hud_top_left(ui, WIDTH), TOP + 22, WIDTH, 12};
    Rect whole = {meter.x, TIMELINE_HEIGHT, WIDTH, boss->max_resolve ? 60 : 46};
    widget_band(ui, (Rect){whole.x + 20, whole.y, WIDTH - 40, whole.height}, 100);
    widget_label(ui, (Rect){meter.x, TOP - 4, meter.width - 90, 24}, outlined(style_title(18, INK_PLAIN)),
                 ui_data(ui, scene_actor_def(ui->shown, ui->content, boss)->head.name));
    widget_text(ui, (Point){rect_right(meter), TOP + 2}, outlined(flush_right(style_heavy(13, INK_PLAIN))),
                "%d / %d", int_max(0, boss->hp), boss->max_hp);
    widget_meter(ui, meter, bar->hurt ? boss->hp : part_way(0, boss->hp, ui->now - bar->met, FILL_MS),
                 boss->max_hp, pool_ramp(ui->content, POOL_HEALTH, false));
    canvas_fill(ui->canvas, widget_meter_part(meter, boss->hp, trailing_hp(bar, ui->now), boss->max_hp),
                paint_opaque(0xffec8f));
    canvas_frame(ui->canvas, rect_inset(meter, -2), 1, paint_opaque(HUE_BRASS));
    widget_barrier(ui, meter, boss->barrier, boss->max_hp);
    if (boss->max_resolve)
        draw_resolve(ui, (Point){meter.x, rect_bottom(meter) + 4}, boss);
    draw_advice(ui, whole, boss);
    return whole;
}

// They tell why blows fall short, or that now is the time to strike.
static void draw_statuses(Ui *ui, Rect bar, const ActorView *boss) {
    enum { SIZE = 20, BELOW_METER = 40 };
    for (int i = 0; i < VIEW_STATUSES && boss->statuses[i]; i++) {
        const StatusDef *status = content_status(ui->content, boss->statuses[i]);
        Rect rect = {rect_right(bar) - SIZE - i * (SIZE + 2), bar.y + BELOW_METER, SIZE, SIZE};
        ui_add_spot(ui,
                    (Spot){.id.kind = SPOT_HUD, .rect = rect, .topic = {TOPIC_STATUS, boss->statuses[i]}});
        widget_icon(ui, rect, status->icon, status->harmful ? INK_GOOD : INK_BAD);
        if (boss->extra_stacks[i])
            widget_stacks(ui, rect, boss->extra_stacks[i] + 1);
    }
}

// While it is hidden in its arena, its bar stays as it was last seen.
static void draw_hidden(Ui *ui, BossBar *bar) {
    if (!ui->hero.sealed)
        bar->last_seen = (ActorView){0};
    bar->last_seen.conjuring = 0;
    if (bar->last_seen.hp > 0)
        draw_bar(ui, bar, &bar->last_seen);
}

void hud_draw_boss(Ui *ui, BossBar *bar) {
    const ActorView *boss = find_boss(ui);
    if (!boss) {
        draw_hidden(ui, bar);
        return;
    }
    if (boss->id != bar->boss)
        *bar = (BossBar){boss->id, ui->now, ui->now, boss->hp, boss->hp, boss->hp < boss->max_hp};
    if (boss->hp != bar->hp)
        *bar = (BossBar){boss->id, bar->met, ui->now, boss->hp, trailing_hp(bar, ui->now), true};
    bar->last_seen = *boss;
    Rect drawn = draw_bar(ui, bar, boss);
    ui_add_spot(ui, hud_foe_spot(drawn, boss));
    draw_statuses(ui, drawn, boss);
}

bool hud_boss_moving(const BossBar *bar, Millis now) {
    return bar->boss && (now - bar->met < FILL_MS || now - bar->struck < DRAIN_MS);
}
