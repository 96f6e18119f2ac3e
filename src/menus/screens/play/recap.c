#include "menus/screens/play/recap.h"

#include "menus/core/screen.h"
#include "menus/hud/hud.h"

enum {
    STEP_PAUSE = 800,
    NAME_WIDTH = SIDE_WIDTH - 2 * PADDING - 48 - 44,
    HARM_FOOT = 28,
    BUTTON_WIDTH = 116
};

static void keep_silent(void *context, SoundRef sound, Point offset) {
    (void)context;
    (void)sound;
    (void)offset;
}

static void play_step(RecapScreen *menu, const Recap *recap, int step, Millis now) {
    const EventVec *events = &recap->steps.items[step];
    menu->step = step;
    menu->busy_at = now;
    playback_queue(menu->playback, (EventList){events->items, events->count}, now);
}

static void act(MenuContext *menus, Intent intent) {
    const Ui *ui = &menus->ui;
    const Recap *recap = &menus->recap;
    RecapScreen *menu = menus_state(menus, SCREEN_RECAP);
    RecapButton button = (RecapButton)intent.value;
    int step = button == RECAP_REPLAY ? 0 : menu->step + (button == RECAP_LATER ? 1 : -1);
    step = int_clamp(step, 0, int_max(0, recap->steps.count - 1));
    if (!menu->playback)
        menu->playback = playback_new(ui->content, (SoundSink){keep_silent});
    playback_set_style(menu->playback, (PlaybackStyle){.no_ceremony = true});
    EventVec setting = {0};
    recap_set_scene(recap, step, &setting);
    playback_clear(menu->playback);
    playback_queue(menu->playback, (EventList){setting.items, setting.count}, ui->now);
    VEC_FREE(setting);
    play_step(menu, recap, step, ui->now);
    menu->runs_on = button == RECAP_REPLAY;
}

static bool is_moving(const MenuContext *menus, Millis now) {
    const RecapScreen *menu = menus_state(menus, SCREEN_RECAP);
    return menu->runs_on || playback_moving(menu->playback, now);
}

static void run_on(RecapScreen *menu, const Recap *recap, Millis now) {
    if (playback_waiting(menu->playback))
        menu->busy_at = now;
    menu->runs_on &= menu->step + 1 < recap->steps.count;
    if (menu->runs_on && now - menu->busy_at >= STEP_PAUSE)
        play_step(menu, recap, menu->step + 1, now);
    playback_advance(menu->playback, now);
}

// It takes as many lines as it needs. Returns their height.
static int flow_name(Ui *ui, Point at, const Harm *harm, bool paint) {
    return canvas_message(ui->canvas, harm_name(ui_arena(ui), ui->content, harm), at, NAME_WIDTH,
                          style_text(14, INK_PLAIN), paint);
}

// Returns its height.
static int draw_harm(Ui *ui, Rect row, const Harm *harm, int most) {
    int left = row.x + 48;
    int width = rect_right(row) - left;
    widget_icon(ui, (Rect){row.x, row.y, 40, 40}, harm_icon(ui->content, harm),
                harm->fatal ? INK_BAD : HUE_BORDER);
    int name = flow_name(ui, (Point){left, row.y}, harm, true);
    widget_text(ui, (Point){rect_right(row), row.y}, flush_right(style_heavy(16, INK_BAD)), "%d",
                harm->damage);
    widget_meter(ui, (Rect){left, row.y + name + 7, 96, 7}, harm->damage, most,
                 pool_ramp(ui->content, POOL_HEALTH, false));
    Message count = msg_int(harm->hits);
    Message hits =
        harm->fatal ? MSG_N("{n} hit, fatal", "{n} hits, fatal", count) : MSG_N("{n} hit", "{n} hits", count);
    widget_label(ui, (Rect){left + 100, row.y + name + 1, width - 100, 18},
                 flush_right(style_text(12, harm->fatal ? INK_BAD : INK_QUIET)), ui_words(ui, hits));
    return name + HARM_FOOT;
}

static void draw_harms(Ui *ui, const Recap *recap) {
    Harms harms = recap_harms(recap);
    Rect sheet = {MARGIN, MARGIN, SIDE_WIDTH, harms.count ? 62 : 110};
    EACH (const Harm, harm, harms)
        sheet.height += flow_name(ui, (Point){0}, harm, false) + HARM_FOOT;
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("The damage")));
    EACH (const Harm, harm, harms)
        room.y += draw_harm(ui, room, harm, harms.items[0].damage);
    if (!harms.count)
        widget_label(ui, room, centred(style_text(14, INK_QUIET)),
                     ui_words(ui, MSG("None: it was over at once.")));
}

typedef VEC(RichText) StepLines;

// The messages of a step, as many as fit. Returns their height.
static int word_messages(Ui *ui, const EventVec *step, Rect room, StepLines *lines) {
    int height = 0;
    EACH (const Event, event, *step)
        if (event->kind == EVENT_MESSAGE && height + 40 < room.height) {
            RichText line = ui_rich(ui, event->said->message);
            height +=
                canvas_rich_text(ui->canvas, line, (Point){0}, room.width, style_text(14, INK_PLAIN), false) +
                3;
            VEC_PUSH(*lines, line);
        }
    return height;
}

static void draw_step(const RecapScreen *menu, Ui *ui, const Recap *recap) {
    const EventVec *step = &recap->steps.items[menu->step];
    const Scene *scene = playback_scene(menu->playback);
    const ActorView *hero = scene_actor(scene, scene->hero);
    Rect sheet = {ui->bounds.width - MARGIN - SIDE_WIDTH, MARGIN, SIDE_WIDTH};
    Rect words = {sheet.x + PADDING, sheet.y + 86, SIDE_WIDTH - 2 * PADDING, ui->bounds.height - 200};
    StepLines lines = {0};
    sheet.height = 94 + word_messages(ui, step, words, &lines);
    int left = recap->steps.count - 1 - menu->step;
    Rect room =
        widget_sheet_begin(ui, sheet, ui_words(ui, left > 0 ? MSG("Before the end") : MSG("The end")));
    if (left > 0)
        widget_say(ui, (Point){rect_right(room), sheet.y + 16}, flush_right(style_text(13, INK_QUIET)),
                   MSG_N("{n} to go", "{n} to go", msg_int(left)));
    if (hero) {
        widget_meter(ui, (Rect){room.x, room.y + 2, room.width, 18}, hero->hp, hero->max_hp,
                     pool_ramp(ui->content, POOL_HEALTH, false));
        widget_text(ui, (Point){room.x + 6, room.y + 3}, style_heavy(13, HUE_WHITE), "%d / %d", hero->hp,
                    hero->max_hp);
    }
    EACH (const RichText, line, lines)
        words.y += canvas_rich_text(ui->canvas, *line, (Point){words.x, words.y}, words.width,
                                    style_text(14, INK_PLAIN), true) +
                   3;
    VEC_FREE(lines);
}

// A mark for each step, red where the hero was hurt.
static void draw_marks(const RecapScreen *menu, Ui *ui, const Recap *recap, Point centre) {
    for (int i = 0; i < recap->steps.count; i++) {
        Colour colour = HUE_DIM;
        EACH (const Event, event, recap->steps.items[i])
            if (event->kind == EVENT_DAMAGE && event->actor == recap->start.hero)
                colour = INK_BAD;
        Point at = {centre.x + (2 * i + 1 - recap->steps.count) * 16, centre.y};
        if (i == menu->step)
            canvas_diamond(ui->canvas, at, 9, paint_opaque(INK_GOLD));
        canvas_diamond(ui->canvas, at, 5, paint_opaque(colour));
    }
}

static void draw_controls(const RecapScreen *menu, Ui *ui, const Recap *recap) {
    static const struct {
        Message label;
        Intent intent;
        int place;
    } buttons[] = {{MSG_INIT_C("verb", "Close"), {INTENT_OPEN, SCREEN_PLAY}, 3},
                   {MSG_INIT_C("verb", "Replay"), {INTENT_OWN, RECAP_REPLAY}, 0},
                   {MSG_INIT("‹ Earlier"), {INTENT_OWN, RECAP_EARLIER}, 1},
                   {MSG_INIT("Later ›"), {INTENT_OWN, RECAP_LATER}, 2}};
    Rect panel = rect_centred((Point){ui->bounds.width / 2, ui->bounds.height - 52},
                              COUNT_OF(buttons) * (BUTTON_WIDTH + 8) + 16, 80);
    widget_panel(ui, panel);
    draw_marks(menu, ui, recap, (Point){rect_centre(panel).x, panel.y + 19});
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        Rect rect = {panel.x + 12 + buttons[i].place * (BUTTON_WIDTH + 8), panel.y + 38, BUTTON_WIDTH, 30};
        widget_button(ui, menu_spot(rect, buttons[i].intent), ui_words(ui, buttons[i].label),
                      style_text(15, INK_PLAIN));
    }
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const Recap *recap = &menus->recap;
    RecapScreen *menu = menus_state(menus, SCREEN_RECAP);
    run_on(menu, recap, ui->now);
    renderer_draw(menus->setup.renderer, ui->canvas, menu->playback, &(MapMarks){0}, ui->now);
    draw_harms(ui, recap);
    draw_step(menu, ui, recap);
    draw_controls(menu, ui, recap);
}

static void begin(MenuContext *menus) {
    act(menus, intent_own(RECAP_REPLAY, 0));
}

static void free_state(void *state) {
    RecapScreen *menu = state;
    playback_free(menu->playback);
}

const Screen RECAP_SCREEN = {
    .state_size = sizeof(RecapScreen),
    .free_state = free_state,
    .draw = draw,
    .covers_map = true,
    .back = {INTENT_OPEN, SCREEN_PLAY},
    .open = begin,
    .act = act,
    .is_moving = is_moving,
};
