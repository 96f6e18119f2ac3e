#include "menus/screens/play/log.h"

#include "menus/core/menu_input.h"
#include "menus/core/screen.h"

enum { WIDTH = 800, HEIGHT = 620, GUTTER = 58, RAIL = 30, WHEEL_LINES = 3 };

static void drop_entry(LogScreen *log, int index) {
    message_release(log->entries.items[index].said);
    REMOVE_AT(log->entries, index);
}

static void drop_all(LogScreen *log) {
    while (log->entries.count)
        drop_entry(log, log->entries.count - 1);
}

// Takes the messages of the last command, or all that a new or loaded game has.
static void note(LogScreen *log, const Game *game, int turn) {
    EACH (const Event, event, game_events(game)) {
        if (event->kind != EVENT_MESSAGE)
            continue;
        LogEntry entry = {message_hold(event->said), 1, turn};
        const LogEntry *last = log->entries.count ? &log->entries.items[log->entries.count - 1] : NULL;
        if (last && message_equal(last->said->message, entry.said->message)) {
            entry.times += last->times;
            drop_entry(log, log->entries.count - 1);
        }
        VEC_PUSH(log->entries, entry);
        if (log->entries.count > LOG_KEPT)
            drop_entry(log, 0);
    }
}

// Toward the oldest, by lines.
static void scroll(LogScreen *log, int lines) {
    log->hidden = int_clamp(log->hidden + lines, 0, int_max(0, log->entries.count - log->shown));
}

static void draw_rail(const LogScreen *log, Ui *ui, Rect rail) {
    Rect track = {rail.x + 11, rail.y + RAIL + 4, RAIL - 22, rail.height - 2 * RAIL - 8};
    int count = int_max(1, log->entries.count);
    int length = int_max(16, track.height * log->shown / count);
    int above = (track.height - length) * log->hidden / int_max(1, count - log->shown);
    canvas_fill(ui->canvas, track, paint_opaque(HUE_WELL));
    canvas_fill(ui->canvas, (Rect){track.x, rect_bottom(track) - length - above, track.width, length},
                paint_opaque(HUE_BRASS));
    widget_button(ui, menu_spot((Rect){rail.x, rail.y, RAIL, RAIL}, intent_own(1, 0)), "↑",
                  style_heavy(16, INK_PLAIN));
    widget_button(ui, menu_spot((Rect){rail.x, rect_bottom(rail) - RAIL, RAIL, RAIL}, intent_own(-1, 0)), "↓",
                  style_heavy(16, INK_PLAIN));
}

// Upward from the bottom of `room`, for as long as they fit. If all do, they start at its top.
static void draw_entries(LogScreen *log, Ui *ui, Rect room) {
    TextStyle style = style_text(15, INK_PLAIN);
    int newest = log->entries.count - 1 - log->hidden;
    VEC(RichText) lines = {0};
    int spare = room.height;
    for (int i = newest; i >= 0 && spare >= 0; i--) {
        const LogEntry *entry = &log->entries.items[i];
        RichText line = ui_rich(ui, log_line_folded(ui_arena(ui), entry->said->message, entry->times));
        spare -= canvas_rich_text(ui->canvas, line, (Point){0}, room.width, style, false) + 2;
        if (spare >= 0)
            VEC_PUSH(lines, line);
    }
    Point at = {room.x, rect_bottom(room) - int_max(0, spare)};
    log->shown = lines.count;
    for (int age = 0; age < lines.count; age++) {
        const LogEntry *entry = &log->entries.items[newest - age];
        at.y -= canvas_rich_text(ui->canvas, lines.items[age], at, room.width, style, false) + 2;
        canvas_rich_text(ui->canvas, lines.items[age], at, room.width, style, true);
        if (entry->turn && (age == newest || entry[-1].turn != entry->turn))
            widget_text(ui, (Point){at.x - 14, at.y + 3}, flush_right(style_text(12, INK_QUIET)), "%d",
                        entry->turn);
    }
    VEC_FREE(lines);
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    LogScreen *log = menus_state(menus, SCREEN_LOG);
    Rect sheet = rect_centred(rect_centre(ui->bounds), WIDTH, HEIGHT);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Log")));
    Rect lines = {room.x + GUTTER, room.y, room.width - GUTTER - RAIL - PADDING, room.height};
    widget_sheet_end(ui, sheet,
                     (Intent){INTENT_OPEN, SCREEN_PLAY}); // it has the focus, since the arrows scroll
    draw_entries(log, ui, lines);
    draw_rail(log, ui, (Rect){rect_right(room) - RAIL, room.y, RAIL, room.height});
}

// Up, down and the wheel go by lines, and left and right by pages.
static void handle(MenuContext *menus, const Input *input) {
    LogScreen *log = menus_state(menus, SCREEN_LOG);
    Point step = action_step(input->action);
    bool is_wheel = input->chord.device == DEVICE_MOUSE &&
                    (input->chord.code == MOUSE_WHEEL_UP || input->chord.code == MOUSE_WHEEL_DOWN);
    if (input->kind == INPUT_PRESS && is_wheel)
        scroll(log, input->chord.code == MOUSE_WHEEL_UP ? WHEEL_LINES : -WHEEL_LINES);
    else if (input->kind == INPUT_PRESS && action_is_move(input->action))
        scroll(log, step.x ? -step.x * int_max(1, log->shown - 1) : -step.y);
    else
        menus_handle_menu(menus, input);
}

// The value is how many pages to scroll by.
static void act(MenuContext *menus, Intent intent) {
    LogScreen *log = menus_state(menus, SCREEN_LOG);
    scroll(log, intent.value * int_max(1, log->shown - 1));
}

static void begin(MenuContext *menus) {
    LogScreen *log = menus_state(menus, SCREEN_LOG);
    log->hidden = 0;
}

static void hear(MenuContext *menus, const MenuNews *news) {
    LogScreen *log = menus_state(menus, SCREEN_LOG);
    if (news->kind == NEWS_RUN_ENTERED && !menus->setup.watching) {
        drop_all(log);
        note(log, menus->ui.game, 0);
    } else if (news->kind == NEWS_COMMAND_ANSWERED && !news->refusal) {
        note(log, menus->ui.game, game_run(menus->ui.game).turn);
    }
}

static void free_state(void *state) {
    LogScreen *log = state;
    drop_all(log);
    VEC_FREE(log->entries);
}

const Screen LOG_SCREEN = {
    .state_size = sizeof(LogScreen),
    .free_state = free_state,
    .draw = draw,
    .dimming = 60,
    .key = ACTION_LOG,
    .back = {INTENT_OPEN, SCREEN_PLAY},
    .open = begin,
    .act = act,
    .handle = handle,
    .hear = hear,
};
