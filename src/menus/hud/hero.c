#include "menus/core/portrait.h"
#include "menus/hud/gauges.h"
#include "menus/hud/hud.h"
#include "menus/hud/party.h"
#include "protocol/hero_name.h"
#include "protocol/phrases.h"

enum { PANEL_HEIGHT = 98, PANEL_POOLS = 3, MOST_PIPS = 20 }; // the panel grows for more pools than that
enum { METERS_LEFT = 97, METER_WIDTH = 184, METER_PITCH = 20, CONDITION_SIZE = 38, CONDITIONS_ACROSS = 6 };

// The health that playback has reached, so that the bar falls as the blow is seen to land.
static int shown_health(const Ui *ui) {
    const ActorView *hero = scene_actor(ui->shown, ui->shown->hero);
    return hero ? int_max(0, hero->hp) : ui->hero.pools[POOL_HEALTH].current;
}

static int pending_cost(const Plan *plan, Pool pool) {
    if (!plan || plan->dismisses)
        return 0;
    return (plan->pool == pool ? plan->cost : 0) + (plan->upkeep_pool == pool ? plan->upkeep : 0);
}

// A pip that is held back is purple, and one that the aimed power would spend has a white heart.
static void draw_pips(Ui *ui, Rect rect, PoolView view, int spent, Ramp ramp) {
    int whole = view.max + view.reserved;
    int pitch = int_min(rect.height + 3, rect.width / whole);
    int radius = int_min(rect.height, pitch) / 2;
    for (int i = 0; i < whole; i++) {
        Point at = {rect.x + i * pitch + pitch / 2, rect_centre(rect).y};
        Colour edge = i < view.current ? ramp.light : ramp.dark;
        Colour heart = i < view.current ? ramp.body : HUE_INK;
        canvas_diamond(ui->canvas, at, radius, paint_opaque(i < view.max ? edge : 0xa45ad6));
        canvas_diamond(ui->canvas, at, radius - 2, paint_opaque(i < view.max ? heart : 0x3b1f5c));
        if (i < view.current && i >= view.current - spent)
            canvas_diamond(ui->canvas, at, radius / 2, paint_opaque(HUE_WHITE));
    }
}

static void draw_pool(Ui *ui, Rect rect, Pool pool, const Plan *plan) {
    PoolView view = ui->hero.pools[pool];
    int current = pool == POOL_HEALTH ? shown_health(ui) : view.current;
    int whole = view.max + view.reserved;
    Ramp ramp = pool_ramp(ui->content, pool, ui->settings->of[SETTING_COLOUR_SAFE]);
    gauge_add_spot(ui, rect, (Gauge)(GAUGE_POOL + pool));
    if (content_pool(ui->content, pool)->pips && whole <= MOST_PIPS) {
        draw_pips(ui, rect, view, pending_cost(plan, pool), ramp);
        return;
    }
    widget_meter(ui, rect, current, whole, ramp);
    canvas_fill(ui->canvas, widget_meter_part(rect, current - pending_cost(plan, pool), current, whole),
                paint_faded(HUE_WHITE, 36));
    if (pool == POOL_HEALTH && ui->hero.wounds) {
        Rect wounds = widget_meter_part(rect, int_max(current, view.max - ui->hero.wounds), view.max, whole);
        canvas_fill(ui->canvas, wounds, paint_opaque(0x3a1422));
        canvas_frame(ui->canvas, wounds, 1, paint_opaque(ramp.dark));
    }
    Rect reserved = widget_meter_part(rect, view.max, whole, whole);
    canvas_fill(ui->canvas, reserved, paint_opaque(0x3b1f5c));
    canvas_hatch(ui->canvas, reserved, paint_opaque(0xa45ad6));
    const ActorView *hero = scene_actor(ui->shown, ui->shown->hero);
    if (pool == POOL_HEALTH && hero && hero->barrier) {
        widget_barrier(ui, rect, hero->barrier, whole);
        widget_text(ui, (Point){rect_right(rect) - 5, rect.y + 2},
                    outlined(flush_right(style_heavy(12, 0xcdf7fb))), "+%d", hero->barrier);
    }
    Point at = {rect.x + 6, rect.y};
    at.x += widget_text(ui, at, outlined(style_heavy(14, HUE_WHITE)), "%d", current);
    widget_text(ui, (Point){at.x + 4, at.y + 2}, outlined(style_heavy(12, INK_PLAIN)), "/ %d", view.max);
}

static void name_pool(Ui *ui, Rect meter, Pool pool) {
    Rect right = {meter.x + meter.width / 2, meter.y, meter.width / 2 - 5, meter.height};
    enum { MOST_PIPS_WITH_A_NAME = 6 };
    PoolView view = ui->hero.pools[pool];
    if (!content_pool(ui->content, pool)->pips || view.max + view.reserved <= MOST_PIPS_WITH_A_NAME)
        widget_message(ui, right, outlined(flush_right(style_text(12, INK_PLAIN))),
                       MSG("{name:capital}", msg_ink(0, msg_pool(ui->content, pool))));
}

static void draw_level(Ui *ui, Point at, int level) {
    canvas_diamond(ui->canvas, at, 14, paint_opaque(HUE_BRASS));
    canvas_diamond(ui->canvas, at, 12, paint_opaque(HUE_INK));
    widget_text(ui, (Point){at.x, at.y - 8}, centred(style_heavy(13, 0xffe08a)), "%d", level);
}

static void draw_experience(Ui *ui, Rect rect) {
    const HeroView *hero = &ui->hero;
    int span = hero->next_level_xp ? hero->next_level_xp - hero->level_xp : 1;
    gauge_add_spot(ui, rect_inset(rect, -3), GAUGE_EXPERIENCE);
    widget_meter(ui, rect, hero->next_level_xp ? hero->xp - hero->level_xp : span, span,
                 (Ramp){0xffe08a, INK_GOLD, HUE_BRASS});
}

static Rect condition_rect(int top, int index) {
    int pitch = CONDITION_SIZE + 4;
    return (Rect){MARGIN + index % CONDITIONS_ACROSS * pitch, top + index / CONDITIONS_ACROSS * pitch,
                  CONDITION_SIZE, CONDITION_SIZE};
}

static void draw_condition(Ui *ui, Rect rect, const ConditionView *condition) {
    Spot spot = {.id.kind = SPOT_CONDITION, .rect = rect};
    SpriteRef icon = 0;
    Colour edge = INK_SUSTAINED;
    if (condition->sustained) {
        spot.topic = (Topic){TOPIC_POWER, condition->sustained};
        spot.second = (Intent){INTENT_FIRE, condition->sustained};
        icon = content_power(ui->content, condition->sustained)->icon;
    } else {
        const StatusDef *status = content_status(ui->content, condition->status);
        spot.topic = (Topic){TOPIC_STATUS, condition->status};
        icon = status->icon;
        edge = status->harmful ? INK_BAD : INK_GOOD;
    }
    widget_icon(ui, rect, icon, ui_add_spot(ui, spot) ? INK_GOLD : edge);
    if (condition->rounds > 0)
        widget_count(ui, rect, condition->rounds);
    if (condition->stacks)
        widget_stacks(ui, rect, condition->stacks);
}

// Returns the index of the place after them.
static int draw_marks(Ui *ui, int top, int index) {
    for (MarkRef ref = 1; ref <= content_count(ui->content, KIND_MARK); ref++) {
        const MarkDef *mark = content_mark(ui->content, ref);
        int number = 0;
        if (!mark->on_hud || !game_hero_mark(ui->game, ref, &number))
            continue;
        Rect rect = condition_rect(top, index++);
        gauge_add_mark_spot(ui, rect, ref);
        widget_icon(ui, rect, mark->icon, mark->colour);
        if (number || mark->holds == HOLDS_NUMBER)
            widget_count(ui, rect, number);
    }
    return index;
}

// Returns where they end.
static int draw_conditions(Ui *ui, int top) {
    int index = 0;
    if (ui->hero.sigil_charges) {
        Rect rect = condition_rect(top, index++);
        gauge_add_spot(ui, rect, GAUGE_SIGIL);
        widget_icon(ui, rect, content_find_asset(ui->content, ASSET_SPRITE, "status_sigil"), INK_SIGIL);
        widget_count(ui, rect, ui->hero.sigil_charges);
    }
    HazardRef underfoot = scene_cell(game_scene(ui->game), ui->hero.at)->hazard;
    if (underfoot) { // the hero's own figure hides it on the map
        const HazardDef *hazard = content_hazard(ui->content, underfoot);
        Rect rect = condition_rect(top, index++);
        gauge_add_spot(ui, rect, GAUGE_HAZARD);
        widget_icon(ui, rect, hazard->sprite, hazard->harmful ? INK_BAD : HUE_BORDER);
    }
    EACH (const ConditionView, condition, ui->hero.conditions)
        draw_condition(ui, condition_rect(top, index++), condition);
    index = draw_marks(ui, top, index);
    return index ? rect_bottom(condition_rect(top, index - 1)) + 7 : top;
}

// A button for something that waits on a screen. Returns the height that it took.
static int draw_reminder(Ui *ui, int top, Message label, ScreenId screen) {
    if (!label.kind)
        return 0;
    const char *words = ui_words(ui, label);
    TextStyle style = style_heavy(13, INK_GOLD);
    Rect rect = {MARGIN, top,
                 int_clamp(canvas_text_width(ui->canvas, words, style) + PADDING, 176, SIDE_WIDTH), 26};

    canvas_glow(ui->canvas, rect, 7, paint_faded(INK_GOLD, 45));
    widget_button(ui, (Spot){.id.kind = SPOT_HUD, .rect = rect, .press = {INTENT_OPEN, (int)screen}}, words,
                  style);
    canvas_frame(ui->canvas, rect, 1, paint_opaque(INK_GOLD));
    return rect.height + 7;
}

static int draw_reminders(Ui *ui, int top, const ItemLists *item_lists) {
    int finds = item_lists_count_finds(item_lists, ui->content);
    int points = ui->hero.discipline_points + ui->hero.power_points;
    Message key = ui_key(ui, ACTION_POWERS);
    Message none = {0};
    Message path = MSG("Choose your path ({key})", key);
    Message boon = MSG("Choose a boon ({key})", key);
    Message unspent =
        MSG_N("{n} point to spend ({key})", "{n} points to spend ({key})", msg_int(points), key);
    Message found = MSG_N("{n} new in your bag ({key})", "{n} new in your bag ({key})", msg_int(finds),
                          ui_key(ui, ACTION_INVENTORY));
    int height = draw_reminder(ui, top,
                               ui->hero.may_specialise ? path
                               : points                ? unspent
                               : ui->hero.boons        ? boon
                                                       : none,
                               SCREEN_POWERS);
    return height +
           draw_reminder(ui, top + height, finds && !ui->hero.hunted ? found : none, SCREEN_INVENTORY);
}

int hud_count_pools(const HeroView *hero) {
    int count = 0;
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        count += pool_view_exists(hero->pools[pool]);
    return count;
}

void hud_draw_hero_card(Ui *ui, Rect panel, const char *name, int level) {
    const CreatureDef *class = content_class(ui->content, ui->shown->hero_class);
    Rect portrait = {panel.x + 10, panel.y + 10, 74, 74};
    int left = panel.x + METERS_LEFT;
    widget_panel(ui, panel);
    bool pointed =
        ui_add_spot(ui, (Spot){.id.kind = SPOT_HUD, .rect = portrait, .press = {INTENT_TAB, TAB_CHARACTER}});
    portrait_draw(ui, portrait, hud_portrait(class), pointed ? INK_GOLD : HUE_BRASS);
    draw_level(ui, (Point){rect_right(portrait) - 5, rect_bottom(portrait) - 4}, level);
    int taken = widget_line(ui, (Point){left + METER_WIDTH, panel.y + 10}, METER_WIDTH / 2,
                            flush_right(style_text(13, INK_QUIET)), msg_data(class->head.name));
    widget_line(ui, (Point){left, panel.y + 4}, METER_WIDTH - taken - 6, style_title(18, INK_PLAIN),
                msg_hero_name(ui->content, name));
}

int hud_draw_hero(Ui *ui, const Plan *plan) {
    Rect panel = {MARGIN, MARGIN, SIDE_WIDTH,
                  PANEL_HEIGHT + int_max(0, hud_count_pools(&ui->hero) - PANEL_POOLS) * METER_PITCH};
    hud_draw_hero_card(ui, panel, game_run(ui->game).terms.name, ui->hero.stats[STAT_LEVEL]);
    Rect meter = {panel.x + METERS_LEFT, panel.y + 29, METER_WIDTH, 17};
    for (Pool pool = 0; pool < POOL_COUNT; pool++) {
        if (!pool_view_exists(ui->hero.pools[pool]))
            continue;
        draw_pool(ui, meter, pool, plan);
        if (pool != POOL_HEALTH && hud_count_pools(&ui->hero) > PANEL_POOLS) // too many to tell by colour
            name_pool(ui, meter, pool);
        meter.y += METER_PITCH;
    }
    draw_experience(ui, (Rect){meter.x, meter.y, METER_WIDTH, 3});
    return rect_bottom(panel) + 7;
}

int hud_draw_under_hero(Ui *ui, int top, const ItemLists *item_lists) {
    top += hud_draw_party(ui, top);
    return draw_conditions(ui, top + (item_lists ? draw_reminders(ui, top, item_lists) : 0));
}
