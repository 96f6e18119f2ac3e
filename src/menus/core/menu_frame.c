// One frame, from the back: the map, the HUD, the open screen, the tooltip, and whatever is being dragged.
#include "menus/core/menu_state.h"
#include "menus/core/tooltip.h"
#include "menus/screens/play/ending.h"

enum { NOTICE_TIME = 12000, ENDING_PAUSE = 1300 };

static const KeyHint AIM_HINTS[] = {{ACTION_CONFIRM, .does = MSG_INIT_C("key hint", "cast")},
                                    {ACTION_NEXT_TARGET, .does = MSG_INIT_C("key hint", "next")},
                                    {ACTION_BACK, .does = MSG_INIT_C("key hint", "cancel")},
                                    {0}};
static const KeyHint MOUSE_AIM_HINTS[] = {
    {.key = MSG_INIT_C("gesture", "Click"), .does = MSG_INIT_C("key hint", "cast")},
    {.key = MSG_INIT_C("gesture", "Right-click"), .does = MSG_INIT_C("key hint", "cancel")},
    {0}};
static const KeyHint HELD_HINTS[] = {
    {.key = MSG_INIT_C("gesture", "Let go"), .does = MSG_INIT_C("key hint", "cast")},
    {ACTION_NEXT_TARGET, .does = MSG_INIT_C("key hint", "next")},
    {ACTION_BACK, .does = MSG_INIT_C("key hint", "cancel")},
    {0}};
static const KeyHint LOOK_HINTS[] = {{ACTION_CONFIRM, .does = MSG_INIT_C("key hint", "go")},
                                     {ACTION_NEXT_TARGET, .does = MSG_INIT_C("key hint", "next")},
                                     {ACTION_EXAMINE, .does = MSG_INIT_C("key hint", "more")},
                                     {ACTION_BACK, .does = MSG_INIT_C("key hint", "done")},
                                     {0}};
static const KeyHint SLOT_HINTS[] = {
    {.key = MSG_INIT_C("gesture", "Drag"), .does = MSG_INIT_C("key hint", "move or clear")},
    {.key = MSG_INIT_C("gesture", "Right-click"), .does = MSG_INIT_C("key hint", "lock")},
    {0}};
static const KeyHint FOCUSED_SLOT_HINTS[] = {{ACTION_ANY_SLOT, .does = MSG_INIT_C("key hint", "swap")},
                                             {ACTION_LOCK, .does = MSG_INIT_C("key hint", "lock")},
                                             {ACTION_DISCARD, .does = MSG_INIT_C("key hint", "clear")},
                                             {0}};

// What the player is considering. It is worked out before the frame begins, from the last frame's spots.
typedef struct {
    MapMarks marks;
    const Plan *plan; // of a power being aimed or pointed at on the bar
    bool has_cell;    // to be described
    Point cell;
} Attention;

static void attend_to_cell(MenuManager *menus, Attention *attention) {
    const Ui *ui = &menus->ui;
    Point cell = attention->cell;
    attention->has_cell = scene_cell(game_scene(ui->game), cell)->sight != SIGHT_UNSEEN;
    if (!attention->has_cell)
        return;
    attention->marks.has_cursor = true;
    attention->marks.cursor = cell;
    if (menus->screen != SCREEN_PLAY)
        return;
    if (targeting_foe_at(ui, cell))
        targeting_preview_attack(&menus->targeting, ui, menus_primary_power(menus), cell, &attention->marks);
    else
        targeting_preview_route(&menus->targeting, ui, cell, &attention->marks);
}

static Attention find_attention(MenuManager *menus) {
    Targeting *targeting = &menus->targeting;
    const Ui *ui = &menus->ui;
    const Spot *pointed = ui_spot(ui, ui->pointed);
    Attention attention = {.marks = {.selected = targeting->selected}};
    if (menus->screen == SCREEN_QUESTION)
        targeting_preview_command(targeting, ui, menus->question.command, &attention.marks);
    if (menus->screen == SCREEN_WORKSHOP)
        attention.marks = (MapMarks){.has_cursor = true,
                                     .cursor = bench_cell(&menus->bench, ui->game),
                                     .selected = menus->bench.subject};
    attention.marks.covers.items = menus->covers.items;
    attention.marks.covers.count = menus->covers.count;
    if (SCREENS[menus->screen].on_map && !playback_waiting(menus->setup.playback))
        attention.marks.peril = game_peril(ui->game);
    if (!menus_map_is_live(menus) || menus->grab.dragging)
        return attention;
    if (targeting->mode) {
        targeting_preview_aim(targeting, ui, &attention.marks);
        attention.plan = attention.marks.plan;
        attention.has_cell = targeting->mode == CURSOR_LOOKING;
        attention.cell = targeting->cursor;
    } else if (pointed && pointed->power) {
        targeting_preview_power(targeting, ui, pointed->power, &attention.marks);
        attention.plan = attention.marks.plan;
    } else if (pointed && pointed->topic.kind == TOPIC_ACTOR) {
        attention.marks.selected = pointed->topic.ref;
    } else if (!playback_waiting(menus->setup.playback) && menus_pointed_cell(menus, &attention.cell)) {
        attend_to_cell(menus, &attention);
    }
    return attention;
}

static void draw_map(MenuManager *menus, MapMarks *marks, int dimming) {
    marks->dim_paint = dimming ? paint_faded(HUE_INK, dimming) : 0;
    renderer_draw(menus->setup.renderer, menus->ui.canvas, menus->setup.playback, marks, menus->ui.now);
}

// Whether exploring has just come to its end, with a way down known and open.
static bool is_done_with_floor(const MenuManager *menus) {
    const Ui *ui = &menus->ui;
    Rect whole = scene_bounds(ui->shown);
    if (menus->refusal != REFUSAL_EXPLORED || ui->hero.sealed)
        return false;
    EACH_POINT (at, whole) {
        const CellView *cell = scene_cell(ui->shown, at);
        if (content_cell_stairs(ui->content, cell->ground, cell->prop) == STAIRS_DOWN)
            return true;
    }
    return false;
}

static void draw_hud(MenuManager *menus, HudUse use, const Plan *plan) {
    Ui *ui = &menus->ui;
    bool explored = is_done_with_floor(menus);
    ui->inert = use == HUD_BEHIND;
    warning_draw_low_health(ui);
    defence_warning_draw(ui, &menus->defence_warning);
    hud_draw_log(ui, menus->refusal, explored);
    annals_draw_hud(menus, hud_draw_hero(ui, plan, SCREENS[menus->screen].on_map ? &menus->shelves : NULL));
    hud_draw_timeline(ui, plan);
    hud_draw_boss(ui, &menus->boss_bar);
    hud_draw_map(ui, explored);
    menu_action_bar_draw(&menus->action_bar, ui, menus->targeting.power);
    ui->inert = false;
}

static void draw_tooltip(MenuManager *menus, const Attention *attention) {
    Ui *ui = &menus->ui;
    const Targeting *targeting = &menus->targeting;
    const Spot *pointed = ui_spot(ui, ui->pointed);
    const KeyHint *aim_hints = ui->mouse_in_use ? MOUSE_AIM_HINTS : AIM_HINTS;
    const KeyHint *slot_hints = ui->mouse_in_use ? SLOT_HINTS : FOCUSED_SLOT_HINTS;
    if (targeting->mode == CURSOR_AIMING && attention->plan)
        tooltip_draw_aim(ui, attention->plan, targeting->held ? HELD_HINTS : aim_hints);
    else if (attention->has_cell)
        tooltip_draw_cell(ui, attention->cell, targeting->mode ? LOOK_HINTS : NULL);
    else if (pointed)
        tooltip_draw_topic(ui, pointed->topic, attention->plan,
                           pointed->id.kind == SPOT_SLOT ? slot_hints : NULL);
}

bool menu_manager_notifying(const MenuManager *menus, Millis now) {
    return menus->notice.text[0] && (!menus->notice_shown || now - menus->notice_since < NOTICE_TIME);
}

static void draw_notice(MenuManager *menus) {
    if (!menus->notice_shown) {
        menus->notice_shown = true;
        menus->notice_since = menus->ui.now;
    }
    if (menu_manager_notifying(menus, menus->ui.now))
        hud_draw_notice(&menus->ui, menus->notice.text);
}

// The ending waits for the last blow to be seen, and then a moment more.
static bool ending_is_due(MenuManager *menus, Millis now) {
    if (menus->ending_shown)
        return true;
    if (playback_waiting(menus->setup.playback) || !menus->ending_since)
        menus->ending_since = now;
    if (now - menus->ending_since < ENDING_PAUSE)
        return false;
    menus->ending_shown = true;
    menus->ending_since = now;
    menus_sound(menus, game_run(menus->ui.game).state == RUN_WON ? "victory" : "defeat");
    return true;
}

// A list may have shrunk under the focus. In play, foes that come and go renumber the spots under a still
// mouse.
static void mend_focus(MenuManager *menus) {
    Ui *ui = &menus->ui;
    if (menus_map_is_live(menus) && ui->pointed.kind == SPOT_HUD) {
        const Spot *under = ui_spot_at(ui, ui->pointer);
        ui->pointed = under && under->id.kind == SPOT_HUD ? under->id : (SpotId){SPOT_NONE};
    }
    if (!menus_map_is_live(menus) && !ui_spot(ui, ui->pointed))
        ui->pointed = (SpotId){SPOT_MENU, 0};
}

static void note_covers(MenuManager *menus) {
    menus->covers.count = 0;
    EACH (const Spot, spot, menus->ui.spots)
        VEC_PUSH(menus->covers, spot->rect);
}

void menu_manager_draw(MenuManager *menus, Millis now) {
    static const Screen last_blow = {.hud = HUD_BEHIND};
    Ui *ui = &menus->ui;
    const Screen *screen =
        menus->screen == SCREEN_ENDING && !ending_is_due(menus, now) ? &last_blow : &SCREENS[menus->screen];
    ui->shown = menus->setup.playback ? playback_scene(menus->setup.playback) : NULL;
    Attention attention = find_attention(menus);
    if (screen->on_map)
        canvas_enlarge(ui->canvas, int_max(100, ui->settings->of[SETTING_INTERFACE_SCALE]));
    ui_begin_frame(ui, now);
    bindings_label(&ui->settings->bindings, ui->on_pad, &ui->keys);
    ui->in_hand = menus->grab.dragging ? menus->grab.spot.berth : (Berth){0};
    if (ui->game && !screen->covers_map)
        draw_map(menus, &attention.marks, screen->dimming);
    if (ui->game && screen->hud)
        draw_hud(menus, screen->hud, attention.plan);
    if (screen->draw)
        screen->draw(menus);
    menus_draw_modding_badges(menus);
    mend_focus(menus);
    if (menus_map_is_live(menus))
        note_covers(menus);
    if (ui->game)
        draw_tooltip(menus, &attention);
    draw_notice(menus);
    if (menus->grab.dragging)
        widget_icon(ui, rect_centred(ui->pointer, 52, 52), menus->grab.spot.dragged, INK_GOLD);
}

bool menu_manager_moving(const MenuManager *menus, Millis now) {
    if (menus->screen == SCREEN_ENDING)
        return !menus->ending_shown || now - menus->ending_since < ENDING_FADE;
    if (menus->screen == SCREEN_RECAP)
        return menu_recap_moving(&menus->annals.replay, now);
    return hud_banner_fading(&menus->banner, now) || hud_boss_moving(&menus->boss_bar, now) ||
           (menus->ui.game && renderer_moving(menus->setup.renderer, now));
}
