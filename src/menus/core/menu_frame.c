#include "menus/core/menu_frame.h"

#include "menus/core/menu_input.h"
#include "menus/core/screen.h"
#include "menus/core/tooltip.h"
#include "menus/hud/warnings.h"
#include "tools/workshop/painting/easel.h"

enum { NOTICE_TIME = 12000 };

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
// By whether the mouse is in use.
static const KeyHint FIRST_AIM_HINTS[][4] = {
    {{ACTION_CONFIRM, .does = MSG_INIT_C("key hint", "choose")},
     {ACTION_NEXT_TARGET, .does = MSG_INIT_C("key hint", "next")},
     {ACTION_BACK, .does = MSG_INIT_C("key hint", "cancel")}},
    {{.key = MSG_INIT_C("gesture", "Click"), .does = MSG_INIT_C("key hint", "choose")},
     {.key = MSG_INIT_C("gesture", "Right-click"), .does = MSG_INIT_C("key hint", "cancel")}}};
static const KeyHint SECOND_AIM_HINTS[][4] = {
    {{ACTION_CONFIRM, .does = MSG_INIT_C("key hint", "cast")},
     {ACTION_NEXT_TARGET, .does = MSG_INIT_C("key hint", "next")},
     {ACTION_BACK, .does = MSG_INIT_C("key hint", "back")}},
    {{.key = MSG_INIT_C("gesture", "Click"), .does = MSG_INIT_C("key hint", "cast")},
     {.key = MSG_INIT_C("gesture", "Right-click"), .does = MSG_INIT_C("key hint", "back")}}};
static const KeyHint LOOK_HINTS[] = {{ACTION_CONFIRM, .does = MSG_INIT_C("key hint", "go")},
                                     {ACTION_NEXT_TARGET, .does = MSG_INIT_C("key hint", "next")},
                                     {ACTION_EXAMINE, .does = MSG_INIT_C("key hint", "more")},
                                     {ACTION_BACK, .does = MSG_INIT_C("key hint", "done")},
                                     {0}};
static const KeyHint TRY_HINTS[] = {{ACTION_ANY_MOVE, .does = MSG_INIT_C("key hint", "try a step")},
                                    {ACTION_WAIT, .does = MSG_INIT_C("key hint", "try waiting")},
                                    {ACTION_ANY_SLOT, .does = MSG_INIT_C("key hint", "try a power")},
                                    {ACTION_CONFIRM, .does = MSG_INIT_C("key hint", "do it")},
                                    {ACTION_BACK, .does = MSG_INIT_C("key hint", "cancel")},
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

static void attend_to_cell(MenuContext *menus, Attention *attention) {
    const Ui *ui = &menus->ui;
    Point cell = attention->cell;
    attention->has_cell = scene_cell(game_scene(ui->game), cell)->sight != SIGHT_UNSEEN;
    if (!attention->has_cell)
        return;
    attention->marks.has_cursor = true;
    attention->marks.cursor = cell;
    if (menus->screen != SCREEN_PLAY)
        return;
    if (game_foe_at(ui->game, cell))
        targeting_preview_attack(&menus->targeting, ui, menus_primary_power(menus), cell, &attention->marks);
    else
        targeting_preview_route(&menus->targeting, ui, cell, &attention->marks);
}

static Attention find_attention(const MenuFrame *frame, MenuContext *menus) {
    Targeting *targeting = &menus->targeting;
    const Ui *ui = &menus->ui;
    const Spot *pointed = ui_spot(ui, ui->pointed);
    const ActorView *target =
        menus_map_is_live(menus) ? game_default_target(ui->game, targeting->selected) : NULL;
    Attention attention = {.marks = {.selected = target ? target->id : targeting->selected}};
    if (menus_screen(menus)->mark_map)
        menus_screen(menus)->mark_map(menus, &attention.marks);
    attention.marks.covers.items = frame->covers.items;
    attention.marks.covers.count = frame->covers.count;
    if (menus_screen(menus)->on_map && !playback_waiting(menus->setup.playback))
        attention.marks.peril = foresight_peril(&targeting->foresight, ui->game);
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
    } else if (pointed && pointed->press.kind == INTENT_COMMAND) {
        targeting_preview_turn(targeting, ui, pointed->press.command, &attention.marks);
    } else if (pointed && pointed->topic.kind == TOPIC_ACTOR) {
        attention.marks.selected = pointed->topic.ref;
    } else if (!playback_waiting(menus->setup.playback) && menus_pointed_cell(menus, &attention.cell)) {
        attend_to_cell(menus, &attention);
    }
    return attention;
}

// Ticks until the hero decides again, after the aimed power or else a step; 0 if the timeline is too full to
// say.
static Tick next_turn_in(const Game *game, const Plan *plan) {
    TimelineView timeline;
    game_timeline(game, plan && !plan->refusal ? plan : NULL, &timeline);
    for (int i = 1; i < timeline.count; i++)
        if (timeline.items[i].kind == TIMELINE_ACTS && timeline.items[i].actor == timeline.items[0].actor)
            return timeline.items[i].at - timeline.items[0].at;
    return 0;
}

static MouseCursor find_cursor(const MenuContext *menus, const MapMarks *marks) {
    Point cell;
    if (!menus_screen(menus)->on_map || menus->grab.dragging || !menus_pointed_cell(menus, &cell))
        return MOUSE_POINT;
    if (menus->targeting.mode == CURSOR_AIMING || game_foe_at(menus->ui.game, cell))
        return MOUSE_ATTACK;
    const ActorView *actor = scene_actor_at(game_scene(menus->ui.game), cell);
    if (actor && actor->talks)
        return MOUSE_TALK;
    return marks->route.count ? MOUSE_WALK : MOUSE_POINT;
}

static void draw_map(MenuContext *menus, MapMarks *marks, const Screen *screen) {
    if (playback_waiting(menus->setup.playback))
        marks->turn = NULL; // the picture has yet to reach the moment that it starts from
    marks->dim_paint = screen->dimming ? paint_faded(HUE_INK, screen->dimming) : 0;
    if (screen->sheet)
        marks->hidden = skin_solid(&menus->ui, screen->sheet(&menus->ui), FRAME_SHEET);
    MarkViews remembered;
    game_marks(menus->ui.game, &remembered);
    MapMarks all = *marks;
    all.remembered = &remembered;
    all.next_turn_in = next_turn_in(menus->ui.game, marks->plan);
    all.is_puzzle = menus->trial.view.def != NULL;
    all.is_bare =
        all.is_puzzle || (menus->ui.in_workshop && menus->setup.easel && menus->setup.easel->is_in_play);
    all.arena = all.is_puzzle ? scene_bounds(game_scene(menus->ui.game)) : game_sealed_arena(menus->ui.game);
    renderer_draw(menus->setup.renderer, menus->ui.canvas, menus->setup.playback, &all, menus->ui.now);
}

// Whether exploring has just come to its end, with a way down known and open.
static bool is_done_with_floor(const MenuContext *menus) {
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

static void draw_right_side(MenuContext *menus, const Plan *plan, bool explored) {
    Ui *ui = &menus->ui;
    // On a cramped screen a power's card has nowhere else to go.
    bool has_buttons = !plan || menu_action_bar_corner_foot(ui) == ui->bounds.height;
    if (menus->trial.view.def) {
        hud_trial_draw(&menus->trial, ui, has_buttons);
        return;
    }
    hud_draw_map(ui);
    if (has_buttons)
        hud_draw_buttons(ui, explored);
}

static void draw_hud(MenuContext *menus, HudUse use, const Plan *plan) {
    Ui *ui = &menus->ui;
    bool explored = is_done_with_floor(menus);
    ui->inert = use == HUD_BEHIND;
    hud_draw_low_health(ui);
    hud_draw_lost_defence(ui, menus->lost_defence);
    hud_draw_log(ui, menus->refusal, menus->refused_power, explored,
                 menus_screen(menus)->is_wide ? rect_bottom(widget_sheet_rect(ui)) + MARGIN : 0);
    bool on_map = menus_screen(menus)->on_map;
    int top = hud_draw_hero(ui, plan);
    if (!menus_screen(menus)->is_wide)
        top = hud_draw_under_hero(ui, top, on_map ? &menus->item_lists : NULL);
    if (!ui->settings->of[SETTING_HINTS])
        menus->hint = (HudHint){0};
    bool in_trial = menus->trial.view.def != NULL;
    if (on_map || menus->screen == SCREEN_TRIAL_END)
        hud_draw_foes(ui, top,
                      in_trial ? hud_trial_draw_lesson(&menus->trial, ui) : hud_hint_draw(&menus->hint, ui),
                      menus->targeting.selected);
    hud_draw_timeline(ui, plan);
    hud_draw_boss(ui, &menus->boss_bar);
    draw_right_side(menus, plan, explored);
    if (!menus_screen(menus)->is_tall)
        menu_action_bar_draw(&menus->action_bar, ui, menus->targeting.power);
    ui->inert = false;
}

static const KeyHint *aim_hints(const Targeting *targeting, const Ui *ui) {
    if (game_power_now(ui->game, 0, targeting->power)->second.target)
        return (targeting->step == AIM_STEP_SECOND ? SECOND_AIM_HINTS : FIRST_AIM_HINTS)[ui->mouse_in_use];
    if (targeting->held)
        return HELD_HINTS;
    return ui->mouse_in_use ? MOUSE_AIM_HINTS : AIM_HINTS;
}

static void draw_tooltip(MenuContext *menus, const Attention *attention) {
    Ui *ui = &menus->ui;
    const Targeting *targeting = &menus->targeting;
    const Spot *pointed = ui_spot(ui, ui->pointed);
    const KeyHint *slot_hints = ui->mouse_in_use ? SLOT_HINTS : FOCUSED_SLOT_HINTS;
    if (targeting->mode == CURSOR_AIMING && attention->plan)
        tooltip_draw_aim(ui, attention->plan, aim_hints(targeting, ui));
    else if (targeting->mode == CURSOR_TRYING)
        hud_draw_hint_strip(ui, TRY_HINTS);
    else if (attention->has_cell)
        tooltip_draw_cell(ui, attention->cell, targeting->mode ? LOOK_HINTS : NULL);
    else if (pointed)
        tooltip_draw_topic(ui, pointed, attention->plan, pointed->id.kind == SPOT_SLOT ? slot_hints : NULL);
}

bool menu_frame_shows_notice(const MenuContext *menus, Millis now) {
    return save_notice_english(&menus->notice.words)[0] &&
           (!menus->notice.shown || now - menus->notice.since < NOTICE_TIME);
}

static void draw_notice(MenuContext *menus) {
    if (!menus->notice.shown) {
        menus->notice.shown = true;
        menus->notice.since = menus->ui.now;
    }
    if (menu_frame_shows_notice(menus, menus->ui.now))
        hud_draw_notice(&menus->ui, ui_words(&menus->ui, menus->notice.words.message));
}

// A list may have shrunk under the focus. In play, foes that come and go renumber the spots under a still
// mouse.
static void mend_focus(MenuContext *menus) {
    Ui *ui = &menus->ui;
    if (menus_map_is_live(menus) && ui->pointed.kind == SPOT_HUD) {
        const Spot *under = ui_spot_at(ui, ui->pointer);
        ui->pointed = under && under->id.kind == SPOT_HUD ? under->id : (SpotId){SPOT_NONE};
    }
    if (!menus_map_is_live(menus) && !ui_spot(ui, ui->pointed))
        ui->pointed = (SpotId){SPOT_MENU, 0};
}

static void note_covers(MenuFrame *frame, const MenuContext *menus) {
    frame->covers.count = 0;
    EACH (const Spot, spot, menus->ui.spots)
        VEC_PUSH(frame->covers, spot->rect);
}

void menu_frame_draw(MenuFrame *frame, MenuContext *menus, Millis now) {
    static const Screen map_and_hud = {.hud = HUD_BEHIND};
    Ui *ui = &menus->ui;
    const Screen *screen = menus_screen(menus);
    if (screen->is_ready && !screen->is_ready(menus, now))
        screen = &map_and_hud;
    ui->shown = menus->setup.playback ? playback_scene(menus->setup.playback) : NULL;
    if (ui->game && screen->hud)
        menu_action_bar_judge_taps(&menus->action_bar, &menus->targeting, ui, menus_pointed_foe(menus));
    Attention attention = find_attention(frame, menus);
    ui->cursor = find_cursor(menus, &attention.marks);
    if (screen->on_map)
        canvas_enlarge(ui->canvas, int_max(100, ui->settings->of[SETTING_INTERFACE_SCALE]));
    ui_begin_frame(ui, now);
    bindings_label(&ui->settings->bindings, ui->on_pad, &ui->keys);
    ui->in_hand = menus->grab.dragging ? menus->grab.spot.item_place : (ItemPlace){0};
    if (ui->game && !screen->covers_map)
        draw_map(menus, &attention.marks, screen);
    if (ui->game && screen->hud)
        draw_hud(menus, screen->hud, attention.plan);
    if (screen->draw)
        screen->draw(menus);
    for (ScreenId id = 0; id < SCREEN_COUNT; id++)
        if (menus->screens[id]->draw_badge)
            menus->screens[id]->draw_badge(menus);
    mend_focus(menus);
    if (menus_map_is_live(menus))
        note_covers(frame, menus);
    if (ui->game)
        draw_tooltip(menus, &attention);
    draw_notice(menus);
    if (menus->grab.dragging)
        widget_icon(ui, rect_centred(ui->pointer, 52, 52), menus->grab.spot.dragged, INK_GOLD);
}
