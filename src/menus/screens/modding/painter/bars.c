// The painter's bars of buttons, and where they, the board and the shelves go.
#include "menus/screens/modding/painter/painter.h"

#include "tools/workshop/painting/trial_plan.h"

enum { TOP_HEIGHT = 50, SHELVES_WIDTH = 300, ROW = 30, FOOT_HEIGHT = 58, TOOL_WIDTH = 98 };

static const Message TOOL_NAMES[TOOL_COUNT] = {MSG_INIT_C("tool", "Brush"),   MSG_INIT_C("tool", "Line"),
                                               MSG_INIT_C("tool", "Outline"), MSG_INIT_C("tool", "Block"),
                                               MSG_INIT_C("tool", "Fill"),    MSG_INIT_C("tool", "Pick")};
// Five rows of five dots each, from the top left.
static const char *const TOOL_SIGNS[TOOL_COUNT] = {".##..#..#....#....#.....#", "....#...#...#...#...#....",
                                                   "######...##...##...######", "#########################",
                                                   "..#...###.##########.###.", "..#....#..##.##..#....#.."};

static const KeyHint MOUSE_HINTS[] = {
    {.key = MSG_INIT_C("gesture", "Drag"), .does = MSG_INIT_C("key hint", "paint")},
    {.key = MSG_INIT_C("gesture", "Right-drag"), .does = MSG_INIT_C("key hint", "rub out")},
    {.key = MSG_INIT_C("gesture", "Ctrl-click"), .does = MSG_INIT_C("key hint", "pick")},
    {.key = MSG_INIT_C("gesture", "Drag an edge"), .does = MSG_INIT_C("key hint", "resize")},
    {.key = MSG_INIT_C("gesture", "Wheel"), .does = MSG_INIT_C("key hint", "zoom")},
    {0}};
static const KeyHint KEY_HINTS[] = {
    {ACTION_CONFIRM, .does = MSG_INIT_C("key hint", "hold to paint")},
    {ACTION_DISCARD, .does = MSG_INIT_C("key hint", "rub out")},
    {ACTION_EXPLORE, .does = MSG_INIT_C("key hint", "pick")},
    {ACTION_LOOK, .does = MSG_INIT_C("key hint", "undo")},
    {ACTION_NEXT_TARGET, .does = MSG_INIT_C("key hint", "palette and buttons")},
    {0}};

// Why it cannot be played yet; empty if it can.
static Message objection_to(const Painting *painting) {
    return painting->label.kind == KIND_TRIAL ? trial_plan_objection(painting) : (Message){0};
}

Intent bars_play_intent(const Painting *painting) {
    return message_is_empty(objection_to(painting)) ? (Intent){INTENT_FIGHT, SCREEN_PLAY}
                                                    : (Intent){INTENT_REFUSE, REFUSAL_INVALID};
}

Intent bars_hero_intent(const Painting *painting) {
    return painting->label.kind == KIND_TRIAL ? painter_intent(PAINTER_DIALOG, DIALOG_HAND)
                                              : (Intent){INTENT_FIGHT, SCREEN_WORKSHOP};
}

static void draw_top(MenuContext *menus) {
    static const DefKind KINDS[] = {KIND_VAULT, KIND_FLOOR, KIND_TRIAL};
    Ui *ui = &menus->ui;
    const Painting *painting = painter_painting(menus);
    Rect row = {MARGIN, 10, 0, ROW + 2};
    control_button(ui, &row, 90, MSG("Leave"), (Intent){INTENT_LEAVE_RUN, SCREEN_TITLE});
    control_button(ui, &row, 98, MSG_C("painting", "New"), painter_intent(PAINTER_NEW, 0));
    control_button(ui, &row, 104, MSG_C("verb", "Open"), painter_intent(PAINTER_DIALOG, DIALOG_OPEN));
    row.x += 8;
    for (int i = 0; i < COUNT_OF(KINDS); i++, row.x += 70)
        widget_tab(
            ui, menu_spot((Rect){row.x, row.y, 68, row.height}, painter_intent(PAINTER_KIND, (int)KINDS[i])),
            ui_words(ui, control_kind_name(KINDS[i])), 14, KINDS[i] == painting->label.kind);
    Rect right = {ui->bounds.width - MARGIN - 500, row.y, 0, row.height};
    Message name = msg_verbatim(painting->label.name);
    widget_message(ui, (Rect){row.x + 12, row.y, right.x - row.x - 20, row.height},
                   style_title(19, INK_PLAIN),
                   painting->is_unsaved && painting->label.name[0] ? MSG("{name} (not saved)", name) : name);
    control_button(ui, &right, 66, msg_ink(painting->done.count ? 0 : HUE_DIM, MSG("Undo")),
                   painter_intent(PAINTER_UNDO, 0));
    control_button(ui, &right, 66, msg_ink(painting->undone.count ? 0 : HUE_DIM, MSG("Redo")),
                   painter_intent(PAINTER_REDO, 0));
    right.x += 8;
    bool is_trial = painting->label.kind == KIND_TRIAL;
    control_button(ui, &right, 110, is_trial ? MSG("Hand and goal") : MSG("Hero"),
                   bars_hero_intent(painting));
    control_button(ui, &right, 130,
                   msg_ink(bars_play_intent(painting).kind == INTENT_FIGHT ? INK_SIGIL : HUE_DIM,
                           is_trial ? MSG("Play it") : MSG("Fight here")),
                   bars_play_intent(painting));
    control_button(ui, &right, 104, msg_ink(INK_GOLD, MSG("Save")),
                   painter_intent(PAINTER_DIALOG, DIALOG_SAVE));
}

static void draw_tool(Ui *ui, Rect rect, Tool tool, bool is_chosen) {
    enum { SIDE = 5, DOT = 3 };
    widget_tab(ui, menu_spot(rect, painter_intent(PAINTER_TOOL, (int)tool)), "", 14, is_chosen);
    Colour colour = is_chosen ? INK_GOLD : INK_PLAIN;
    for (int i = 0; i < SIDE * SIDE; i++)
        if (TOOL_SIGNS[tool][i] == '#')
            canvas_fill(ui->canvas,
                        (Rect){rect.x + 9 + i % SIDE * DOT, rect.y + 7 + i / SIDE * DOT, DOT, DOT},
                        paint_opaque(colour));
    widget_message(ui, (Rect){rect.x + 30, rect.y, rect.width - 46, rect.height}, style_text(14, colour),
                   TOOL_NAMES[tool]);
    if (!ui->on_pad)
        widget_label(ui, (Rect){rect_right(rect) - 15, rect.y, 12, rect.height}, style_text(11, INK_QUIET),
                     ui->keys.of[action_for_slot((int)tool)]);
}

static void draw_tools(MenuContext *menus, Rect row) {
    enum { STEPPER = 150 };
    Ui *ui = &menus->ui;
    const Sheet *sheet = &painter_painting(menus)->sheet;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++)
        draw_tool(ui, (Rect){row.x + (int)tool * (TOOL_WIDTH + 2), row.y, TOOL_WIDTH, row.height}, tool,
                  tool == painter_choices(menus)->tool);
    control_stepper(ui, (Rect){rect_right(row) - 2 * STEPPER - 8, row.y, STEPPER, row.height},
                    MSG("Width {n}", msg_int(sheet->width)), PAINTER_WIDTH);
    control_stepper(ui, (Rect){rect_right(row) - STEPPER, row.y, STEPPER, row.height},
                    MSG("Height {n}", msg_int(sheet->height)), PAINTER_HEIGHT);
}

static Message trial_verdict(const Painting *painting, Arena *arena) {

    if (!painting->label.trial.par)
        return msg_ink(INK_GOLD, MSG_IN(arena, "Play it to set its solution and its par."));
    return msg_ink(INK_GOOD, message_copy(arena, MSG_N("Solved in {n} move.", "Solved in {n} moves.",
                                                       msg_int(painting->label.trial.par))));
}

static Message verdict(const Painting *painting, const Survey *survey, Arena *arena) {
    if (survey->missing)
        return msg_ink(INK_BAD, MSG_IN(arena, "The data no longer has {id}.", msg_verbatim(survey->missing)));
    if (!survey->has_start)
        return msg_ink(INK_BAD, MSG_IN(arena, "There is nowhere to stand."));
    if (survey->stairs_cut_off)
        return msg_ink(INK_BAD, MSG_IN(arena, "Stairs cannot be reached."));
    if (painting->label.kind == KIND_TRIAL && (painting->is_unsaved || !painting->label.id[0]) &&
        (!survey->cut_off_count || painting->label.trial.par))
        return trial_verdict(painting, arena);
    if (!survey->cut_off_count)
        return msg_ink(INK_GOOD, MSG_IN(arena, "Everything can be reached."));
    return msg_ink(INK_BAD,
                   message_copy(arena, MSG_N("{n} cell cannot be reached.", "{n} cells cannot be reached.",
                                             msg_int(survey->cut_off_count))));
}

static void draw_foot(MenuContext *menus, Rect row) {
    static const char *const ARROWS[] = {"↑", "→", "↓", "←"};
    enum { ZOOM_WIDTH = 120, ARROW = 28, VERDICT_WIDTH = 280 };
    Ui *ui = &menus->ui;
    const PainterChoices *now = painter_choices(menus);
    const Painting *painting = painter_painting(menus);
    Rect whole = painting_bounds(painting);
    widget_message(ui, (Rect){row.x, row.y, VERDICT_WIDTH, row.height}, style_heavy(14, INK_PLAIN),
                   verdict(painting, board_survey(menus), ui_arena(ui)));
    if (rect_contains(whole, now->cursor)) {
        Swatch all = {SWATCH_WHOLE, *painting_cell(painting, now->cursor)};
        widget_message(ui,
                       (Rect){row.x + VERDICT_WIDTH, row.y,
                              row.width - VERDICT_WIDTH - ZOOM_WIDTH - 5 * ARROW, row.height},
                       style_text(13, INK_PLAIN),
                       MSG("{x}, {y}: {contents}", msg_int(now->cursor.x), msg_int(now->cursor.y),
                           palette_describe(painting, ui->content, all, ui_arena(ui)).name));
    }
    control_stepper(ui, (Rect){rect_right(row) - ZOOM_WIDTH, row.y, ZOOM_WIDTH, row.height}, MSG("Zoom"),
                    PAINTER_ZOOM);
    Rect arrows = {rect_right(row) - ZOOM_WIDTH - COUNT_OF(ARROWS) * (ARROW + 4) - 4, row.y, 0, row.height};
    for (int i = 0; i < COUNT_OF(ARROWS) &&
                    (now->view.cells.width < whole.width || now->view.cells.height < whole.height);
         i++)
        control_button(ui, &arrows, ARROW, msg_verbatim(ARROWS[i]), painter_intent(PAINTER_PAN, i));
    widget_hints(ui, (Point){row.x, rect_bottom(row) + 6}, row.width,
                 ui->mouse_in_use ? MOUSE_HINTS : KEY_HINTS, 13);
}

void bars_draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    Rect right = {SHELVES_WIDTH + 2 * MARGIN, TOP_HEIGHT + 2, ui->bounds.width - SHELVES_WIDTH - 3 * MARGIN,
                  ROW};
    int foot = ui->bounds.height - FOOT_HEIGHT;
    canvas_fill(ui->canvas, ui->bounds, paint_opaque(HUE_INK));
    ui->inert = painter_choices(menus)->dialog != DIALOG_NONE;
    board_draw(menus, (Rect){right.x, rect_bottom(right) + 4, right.width, foot - rect_bottom(right) - 6});
    widget_message(ui, (Rect){right.x, rect_bottom(right) + 8, right.width, ROW},
                   outlined(centred(style_heavy(16, INK_GOLD))), objection_to(painter_painting(menus)));
    draw_top(menus);
    draw_tools(menus, right);
    shelves_draw(menus, (Rect){MARGIN, right.y, SHELVES_WIDTH, ui->bounds.height - right.y - MARGIN});
    draw_foot(menus, (Rect){right.x, foot, right.width, 26});
    ui->inert = false;
    if (painter_choices(menus)->dialog)
        dialog_draw(menus);
}
