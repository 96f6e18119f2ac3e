// Mistakes in the data, and news of reloading it.
#include "menus/core/screen.h"
#include "menus/hud/hud.h"

enum { RELOAD_NEWS_TIME = 2500 };

typedef struct {
    ScreenId behind;    // the screen that was open when the data was reloaded
    Millis reloaded_at; // 0 if the data never was
    const Diagnostics
        *refused; // of a mod that was not installed, while they are shown in place of the data's
} ProblemsScreen;

enum { PROBLEMS_A_PAGE = 4, PROBLEM_PITCH = 108, LONGEST_PATH = 90, GUTTER = 58 };

static Colour severity_ink(Severity severity) {
    return severity == SEVERITY_ERROR ? INK_BAD : INK_GOLD;
}

static void draw_excerpt(Ui *ui, Rect well, const Problem *problem) {
    Colour ink = severity_ink(problem->severity);
    canvas_fill(ui->canvas, well, paint_opaque(HUE_INK));
    canvas_fill(ui->canvas, (Rect){well.x, well.y, GUTTER - 10, well.height}, paint_opaque(HUE_WELL));
    widget_text(ui, (Point){well.x + GUTTER - 18, well.y + 5}, flush_right(style_text(14, INK_QUIET)), "%d",
                problem->place.line);
    Point at = {well.x + GUTTER, well.y + 4};
    at.x += canvas_text(ui->canvas, problem->excerpt.before, at, style_text(15, INK_PLAIN));
    int width = canvas_text(ui->canvas, problem->excerpt.word, at, style_heavy(15, ink));
    canvas_text(ui->canvas, problem->excerpt.after, (Point){at.x + width, at.y}, style_text(15, INK_PLAIN));
    int under = rect_bottom(well) - 9;
    canvas_line(ui->canvas, (Point){at.x, under + 5}, (Point){at.x + 4, under}, 2, paint_opaque(ink));
    canvas_line(ui->canvas, (Point){at.x + 4, under}, (Point){at.x + 8, under + 5}, 2, paint_opaque(ink));
    canvas_fill(ui->canvas, (Rect){at.x + 12, under + 2, int_max(0, width - 12), 2}, paint_opaque(ink));
}

static void draw_problem(Ui *ui, Rect rect, const Problem *problem) {
    // The end of a path says the most.
    Span file = span_of(problem->place.file);
    Span shown = span_skip(file, span_characters(file) - LONGEST_PATH);
    const char *place = text_format(ui_arena(ui), "%s%s", shown.length < file.length ? "…" : "", shown.start);
    if (problem->place.line)
        place = text_format(ui_arena(ui), "%s:%d:%d", place, problem->place.line, problem->place.column);
    int width = canvas_text(ui->canvas,
                            ui_words(ui, problem->severity == SEVERITY_ERROR ? MSG("Error") : MSG("Warning")),
                            (Point){rect.x, rect.y}, style_heavy(14, severity_ink(problem->severity)));
    canvas_text(ui->canvas, place, (Point){rect.x + width + 10, rect.y}, style_text(14, INK_QUIET));
    rect.y += 22;
    if (problem->excerpt.word) {
        draw_excerpt(ui, (Rect){rect.x, rect.y, rect.width, 34}, problem);
        rect.y += 38;
    }
    canvas_paragraph(ui->canvas, problem->message, (Point){rect.x, rect.y}, rect.width,
                     style_text(15, INK_PLAIN), true);
}

static Message standing(const Ui *ui, const Diagnostics *problems, DataState state) {
    if (!problems->error_count)
        return MSG("The data has loaded, and warnings stop nothing.");
    if (!ui->content)
        return MSG("The game cannot start until these are put right. Save a file and it tries again.");
    return state == DATA_WITHOUT_MODS
               ? MSG("The base game is running without mods until these are put right. Save a file and it "
                     "tries again.")
               : MSG("The game goes on with the last good data. Save a file and it tries again.");
}

static Message way_on(const Ui *ui, DataState state) {
    if (!ui->content)
        return MSG("Quit");
    return state == DATA_WITHOUT_MODS && !ui->game ? MSG("Play the base game") : MSG("Carry on");
}

// Errors come first.
static const Problem *nth_problem(const Diagnostics *problems, int index) {
    for (Severity severity = SEVERITY_ERROR; severity <= SEVERITY_WARNING; severity++)
        EACH (const Problem, problem, problems->problems)
            if (problem->severity == severity && index-- == 0)
                return problem;
    return NULL;
}

static const char *tally(const Ui *ui, const Diagnostics *problems) {
    if (problems->error_count)
        return ui_words(
            ui, MSG_N("{n} mistake in the data", "{n} mistakes in the data", msg_int(problems->error_count)));
    return ui_words(
        ui, MSG_N("{n} warning in the data", "{n} warnings in the data", msg_int(problems->problems.count)));
}

static Intent leave_problems(const MenuContext *menus) {
    const ProblemsScreen *screen = menus_state(menus, SCREEN_PROBLEMS);
    if (menus->ui.game)
        return (Intent){INTENT_OPEN, screen->behind == SCREEN_WORKSHOP || screen->behind == SCREEN_PAINTER
                                         ? (int)screen->behind
                                         : SCREEN_PLAY};
    return (Intent){INTENT_OPEN, screen->behind == SCREEN_MODS ? SCREEN_MODS : SCREEN_TITLE};
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const ProblemsScreen *screen = menus_state(menus, SCREEN_PROBLEMS);
    const Diagnostics *problems = screen->refused ? screen->refused : menus->setup.problems;
    DataState state = *menus->setup.data_state;
    if (!ui->game)
        widget_picture(ui, "picture_title", 65);
    int rows = int_min(problems->problems.count, PROBLEMS_A_PAGE);
    Rect sheet = rect_centred(rect_centre(ui->bounds), 1040, 136 + rows * PROBLEM_PITCH);
    Rect room = widget_sheet_begin(ui, sheet, tally(ui, problems));
    widget_line(ui, (Point){room.x, room.y}, room.width, style_text(14, INK_QUIET),
                screen->refused ? MSG("The mod was not installed, and nothing has changed.")
                                : standing(ui, problems, state));
    for (int row = 0; row < rows; row++) {
        const Problem *problem = nth_problem(problems, ui->page * PROBLEMS_A_PAGE + row);
        if (problem)
            draw_problem(ui, (Rect){room.x, room.y + 34 + row * PROBLEM_PITCH, room.width}, problem);
    }
    Rect button = {room.x, rect_bottom(room) - 32, 200, 30};
    widget_button(ui, menu_spot(button, ui->content ? leave_problems(menus) : (Intent){INTENT_QUIT}),
                  ui_words(ui, way_on(ui, state)), style_text(15, INK_PLAIN));
    button.x += button.width + MARGIN;
    if (ui->content && !ui->game && leave_problems(menus).value != SCREEN_MODS)
        widget_button(ui, menu_spot(button, (Intent){INTENT_OPEN, SCREEN_MODS}), ui_words(ui, MSG("Mods")),
                      style_text(15, INK_PLAIN));
    widget_pager(ui, (Point){rect_right(room), rect_bottom(room) - 28},
                 int_divide_up(problems->problems.count, PROBLEMS_A_PAGE));
}

// A small button that opens the problems while there are any, or else a word about a reload. Only a few
// screens can spare the room.
static void draw_badge(MenuContext *menus) {
    enum { HUD_BUTTONS_FOOT = 360 };
    ScreenId open = menus->screen;
    if (open != SCREEN_PLAY && open != SCREEN_WORKSHOP && open != SCREEN_TITLE && open != SCREEN_MODS)
        return;
    Ui *ui = &menus->ui;
    const ProblemsScreen *screen = menus_state(menus, SCREEN_PROBLEMS);
    const Diagnostics *problems = menus->setup.problems;
    bool just_reloaded = screen->reloaded_at && ui->now - screen->reloaded_at < RELOAD_NEWS_TIME;
    // In a run it stands under the HUD's buttons, since a long timeline fills the top.
    Rect badge = {ui->bounds.width - MARGIN - MINIMAP_SIDE, ui->game ? HUD_BUTTONS_FOOT : MARGIN,
                  MINIMAP_SIDE, 26};
    if (problems->problems.count) {
        Spot spot = {.id.kind = SPOT_HUD, .rect = badge, .press = {INTENT_OPEN, SCREEN_PROBLEMS}};
        widget_button(ui, spot, tally(ui, problems),
                      style_heavy(13, problems->error_count ? INK_BAD : INK_GOLD));
    } else if (just_reloaded) {
        widget_well(ui, badge, false);
        widget_label(ui, badge, centred(style_heavy(13, INK_GOOD)), ui_words(ui, MSG("Data reloaded")));
    }
}

// Its only intent is to go back.
static void act(MenuContext *menus, Intent intent) {
    (void)intent;
    ProblemsScreen *screen = menus_state(menus, SCREEN_PROBLEMS);
    Intent leave = leave_problems(menus);
    screen->behind = SCREEN_TITLE;
    menus_act(menus, leave);
}

// A reload with errors opens the screen, and one without closes it.
static void hear(MenuContext *menus, const MenuNews *news) {
    if (news->kind != NEWS_DATA_RELOADED && news->kind != NEWS_MOD_REFUSED)
        return;
    ProblemsScreen *screen = menus_state(menus, SCREEN_PROBLEMS);
    bool showing = menus->screen == SCREEN_PROBLEMS;
    screen->reloaded_at = news->time;
    if (!showing)
        screen->behind = menus->screen;
    if (news->problems || menus->setup.problems->error_count)
        menus_open(menus, SCREEN_PROBLEMS);
    else if (showing)
        menus_act(menus, leave_problems(menus));
    screen->refused = news->problems;
}

static void forget_refusal(MenuContext *menus) {
    ProblemsScreen *screen = menus_state(menus, SCREEN_PROBLEMS);
    screen->refused = NULL;
}

static void inherit(void *state, const void *before) {
    ProblemsScreen *screen = state;
    screen->behind = ((const ProblemsScreen *)before)->behind;
}

const Screen PROBLEMS_SCREEN = {
    .state_size = sizeof(ProblemsScreen),
    .open = forget_refusal,
    .draw = draw,
    .dimming = 55,
    .back = {INTENT_OWN},
    .reload = RELOAD_REOPENS,
    .act = act,
    .hear = hear,
    .draw_badge = draw_badge,
    .inherit = inherit,
};
