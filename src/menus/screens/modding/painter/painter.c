// The workshop's painter: its bars of buttons, and what they and its keys do.
#include "menus/screens/modding/painter/painter.h"

#include "menus/core/menu_input.h"
#include "menus/screens/title/typing.h"
#include "tools/workshop/painting/opening.h"
#include "tools/workshop/painting/trial_plan.h"

#include <string.h>

enum { TOP_HEIGHT = 50, SHELVES_WIDTH = 300, ROW = 30, FOOT_HEIGHT = 58, TOOL_WIDTH = 98, LONGEST_NAME = 40 };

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

static Intent play_intent(const Painting *painting) {
    return message_is_empty(objection_to(painting)) ? (Intent){INTENT_FIGHT, SCREEN_PLAY}
                                                    : (Intent){INTENT_REFUSE, REFUSAL_INVALID};
}

static Intent hero_intent(const Painting *painting) {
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
    control_button(ui, &right, 110, is_trial ? MSG("Hand and goal") : MSG("Hero"), hero_intent(painting));
    control_button(ui, &right, 130,
                   msg_ink(play_intent(painting).kind == INTENT_FIGHT ? INK_SIGIL : HUE_DIM,
                           is_trial ? MSG("Play it") : MSG("Fight here")),
                   play_intent(painting));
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
    widget_message(ui, (Rect){rect.x + 30, rect.y, rect.width - 44, rect.height}, style_text(14, colour),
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
    widget_hints(ui, (Point){row.x, rect_bottom(row) + 6}, ui->mouse_in_use ? MOUSE_HINTS : KEY_HINTS, 13);
}

static void draw(MenuContext *menus) {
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

// The button that leads back to it from a fight.
static void draw_badge(MenuContext *menus) {
    Ui *ui = &menus->ui;
    if (menus->screen != SCREEN_PLAY || !(ui->in_workshop || menus_paints_trial(menus)))
        return;
    Spot spot = {.id.kind = SPOT_HUD,
                 .rect = {MARGIN + SIDE_WIDTH + 8, MARGIN + 62, 164, 26},
                 .press = {INTENT_OPEN, SCREEN_PAINTER}};
    Message key = msg_verbatim(ui->keys.of[ACTION_PAINTER]);
    widget_button(ui, spot,
                  ui_words(ui, menus->setup.easel->is_in_play || menus_paints_trial(menus)
                                   ? MSG("Back to painting  {key}", key)
                                   : MSG("Paint  {key}", key)),
                  style_heavy(13, INK_GOLD));
}

static void take_swatch(MenuContext *menus, int index) {
    PainterChoices *now = painter_choices(menus);
    Palette listed = shelves_list(menus);
    if (index < listed.count)
        now->in_hand = listed.items[index].swatch;
    VEC_FREE(listed);
    now->tool = now->tool == TOOL_PICK ? now->tool_before_picking : now->tool;
    now->is_searching = false;
    if (!menus->ui.mouse_in_use)
        menus->ui.pointed = (SpotId){SPOT_MENU, 0};
}

static char *open_text(const MenuContext *menus) {
    PainterChoices *now = painter_choices(menus);
    return now->dialog == DIALOG_SAVE ? painter_painting(menus)->label.name : now->search;
}

static void open_keys(MenuContext *menus) {
    text_copy_whole(menus->words.text, sizeof menus->words.text, open_text(menus));
    menus->words.screen = SCREEN_PAINTER;
    painter_choices(menus)->awaits_keys = true;
    menus_open(menus, SCREEN_TYPING);
    menus_tell(menus, intent_own(TYPING_BEGIN, TYPING_WORDS));
}

static void go_back(MenuContext *menus) {
    PainterChoices *now = painter_choices(menus);
    if (now->dialog || now->is_searching || now->search[0])
        dialog_show(menus, DIALOG_NONE);
    else if (!spot_id_equal(menus->ui.pointed, (SpotId){SPOT_MENU, 0}) && !menus->ui.mouse_in_use)
        menus->ui.pointed = (SpotId){SPOT_MENU, 0};
    else
        menus_act(menus, (Intent){INTENT_LEAVE_RUN, SCREEN_TITLE});
}

// Returns false for a button that does not change the painting.
static bool act_on_painting(MenuContext *menus, PainterButton button, int index) {
    const Content *content = menus->ui.content;
    Painting *painting = painter_painting(menus);
    Rect bounds = painting_bounds(painting);
    int *side = button == PAINTER_WIDTH ? &bounds.width : &bounds.height;
    if (button == PAINTER_UNDO || button == PAINTER_REDO) {
        (button == PAINTER_UNDO ? painting_undo : painting_redo)(painting);
    } else if (button == PAINTER_WIDTH || button == PAINTER_HEIGHT) {
        *side = int_clamp(*side + index, SMALLEST_PAINTING, MAX_FLOOR_SIDE);
        painting_resize(painting, bounds);
    } else if (button == PAINTER_KIND) {
        painting_change_kind(painting, content, (DefKind)index);
    } else if (button == PAINTER_REGION || button == PAINTER_HOST) {
        (button == PAINTER_REGION ? painting_step_region : painting_step_host)(painting, content, index);
    } else {
        return false;
    }
    painter_keep_draft(menus);
    return true;
}

static void act_on_view(MenuContext *menus, PainterButton button, int index) {
    PainterChoices *now = painter_choices(menus);
    BoardView *view = &now->view;
    if (button == PAINTER_TOOL) {
        now->tool = (Tool)index;
        now->tool_before_picking = now->tool == TOOL_PICK ? now->tool_before_picking : now->tool;
    } else if (button == PAINTER_SHELF) {
        now->shelf = (Shelf)index;
        now->search[0] = '\0';
        now->is_searching = false;
        menus->ui.page = 0;
    } else if (button == PAINTER_ZOOM) {
        bool follows = !menus->ui.mouse_in_use && rect_contains(view->cells, now->cursor);
        board_zoom(view, int_sign(index),
                   rect_centre(follows ? board_cell_rect(view, now->cursor) : view->area));
    } else if (button == PAINTER_PAN) {
        view->first = point_add(view->first, (Point){DIRECTIONS[index].x * view->cells.width / 3,
                                                     DIRECTIONS[index].y * view->cells.height / 3});
    } else if (button == PAINTER_SEARCH) {
        now->is_searching = !now->dialog;
        if (now->is_searching)
            now->search[0] = '\0';
        now->replaces_name = false;
    }
}

static void act(MenuContext *menus, Intent intent) {
    PainterButton button = (PainterButton)intent.value;
    int index = intent.command.index;
    if (button == PAINTER_BACK)
        go_back(menus);
    else if (button >= PAINTER_NEW)
        dialog_act(menus, button, index);
    else if (button >= PAINTER_POWER)
        hand_act(menus, button, index);
    else if (button == PAINTER_DIALOG)
        dialog_show(menus, (PainterDialog)index);
    else if (button == PAINTER_SWATCH)
        take_swatch(menus, index);
    else if (button == PAINTER_KEYS)
        open_keys(menus);
    else if (!act_on_painting(menus, button, index))
        act_on_view(menus, button, index);
}

// From the painting to the palette, to the buttons, and back.
static void move_focus_on(Ui *ui, Intent play) {
    const Spot *focus = ui_spot(ui, ui->pointed);
    bool on_board = !focus || !focus->id.index;
    bool on_palette = focus && focus->press.kind == INTENT_OWN && focus->press.value == PAINTER_SWATCH;
    ui->pointed = (SpotId){SPOT_MENU, 0};
    for (int i = ui->spots.count - 1; i >= 0; i--) {
        Intent press = ui->spots.items[i].press;
        if ((on_board && press.kind == INTENT_OWN && press.value == PAINTER_SWATCH) ||
            (on_palette && press.kind == play.kind && press.value == play.value))
            ui->pointed = ui->spots.items[i].id;
    }
}

// These go by what is printed on the key, as they do in other programs.
static Intent control_key(Chord chord) {
    switch (SDL_GetKeyFromScancode((SDL_Scancode)chord.code)) {
    case SDLK_z:
        return painter_intent(chord.held & HELD_SHIFT ? PAINTER_REDO : PAINTER_UNDO, 0);
    case SDLK_y:
        return painter_intent(PAINTER_REDO, 0);
    case SDLK_s:
        return painter_intent(PAINTER_DIALOG, DIALOG_SAVE);
    case SDLK_o:
        return painter_intent(PAINTER_DIALOG, DIALOG_OPEN);
    case SDLK_f:
        return painter_intent(PAINTER_SEARCH, 0);
    default:
        return (Intent){0};
    }
}

static Intent shortcut_of(const Painting *painting, const Input *input) {
    Action action = input->action;
    if (input->chord.device == DEVICE_KEYBOARD && input->chord.held & HELD_CTRL)
        return control_key(input->chord);
    if (action_slot(action) >= 0 && action_slot(action) < TOOL_COUNT)
        return painter_intent(PAINTER_TOOL, action_slot(action));
    if (action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT)
        return painter_intent(PAINTER_ZOOM, action == ACTION_ZOOM_IN ? 1 : -1);
    if (action == ACTION_PAINTER || action == ACTION_PAUSE || action == ACTION_WORKSHOP)
        return (action == ACTION_WORKSHOP ? hero_intent : play_intent)(painting);
    return action == ACTION_LOOK ? painter_intent(PAINTER_UNDO, 0) : (Intent){0};
}

static bool is_wheel(const Input *input) {
    return input->chord.device == DEVICE_MOUSE && input->chord.code >= MOUSE_WHEEL_UP;
}

// Whatever it leaves goes to the buttons in the usual way. The keys of other screens do nothing here.
static bool captures(MenuContext *menus, const Input *input) {
    PainterChoices *now = painter_choices(menus);
    Action action = input->menu_action ? input->menu_action : input->action;
    if (now->is_searching && input->kind == INPUT_PRESS && action == ACTION_CONFIRM) {
        take_swatch(menus, 0);
        return true;
    }
    if (!now->dialog && board_take(menus, input))
        return true;
    if (input->kind != INPUT_PRESS)
        return false;
    Intent shortcut = now->dialog || input->chord.device == DEVICE_MOUSE
                          ? (Intent){0}
                          : shortcut_of(painter_painting(menus), input);
    if (is_wheel(input)) {
        menus->ui.page = int_max(0, menus->ui.page + (input->chord.code == MOUSE_WHEEL_UP ? -1 : 1));
        menus->ui.mouse_in_use = true;
    } else if (shortcut.kind &&
               (!input->repeat || shortcut.value == PAINTER_UNDO || shortcut.value == PAINTER_REDO)) {
        menus_act(menus, shortcut);
    } else if (action == ACTION_NEXT_TARGET && !now->dialog) {
        move_focus_on(&menus->ui, play_intent(painter_painting(menus)));
    } else {
        return !action_is_move(action) && action != ACTION_CONFIRM && action != ACTION_BACK &&
               action != ACTION_FULL_SCREEN && action != ACTION_EXAMINE;
    }
    return true;
}

static bool is_typing(const MenuContext *menus) {
    const PainterChoices *now = painter_choices(menus);
    return now->is_searching || (now->dialog && now->dialog != DIALOG_SAVED);
}

static void type(MenuContext *menus, const char *text) {
    PainterChoices *now = painter_choices(menus);
    char *line = open_text(menus);
    Span typed = span_of(text);
    if (!typed.length)
        return;
    if (now->dialog == DIALOG_SAVE && now->replaces_name)
        line[0] = '\0';
    now->replaces_name = false;
    size_t length = strlen(line);
    if (span_take_prefix(&typed, "\b"))
        typing_rub_out(line);
    else if (!span_find_invalid_utf8(typed) &&
             span_characters(span_of(line)) + span_characters(typed) <= LONGEST_NAME)
        text_copy_whole(line + length, PAINTING_NAME_BYTES - length,
                        span_copy_printable(typed, ui_arena(&menus->ui)));
    menus->ui.page = 0;
    if (now->dialog)
        menus->ui.pointed = (SpotId){SPOT_MENU, 0};
}

// It takes up the newest unsaved work, if there is any.
static void set_up_easel(MenuContext *menus) {
    Painting *painting = painter_painting(menus);
    Drafts drafts = drafts_list(menus->setup.saves, menus->ui.content);
    *painting = drafts.count ? drafts_open(menus->setup.saves, drafts.items[0].number, menus->ui.content)
                             : (Painting){0};
    if (!painting->sheet.cells)
        *painting = painting_new(menus->ui.content, KIND_VAULT);
    VEC_FREE(drafts);
    painter_choices(menus)->in_hand = (Swatch){SWATCH_WHOLE, RECIPE_WALL};
    painter_choices(menus)->cursor = rect_centre(painting_bounds(painting));
}

static void begin(MenuContext *menus) {
    PainterChoices *now = painter_choices(menus);
    if (!painter_painting(menus)->sheet.cells)
        set_up_easel(menus);
    if (now->awaits_keys) {
        text_copy_whole(open_text(menus), PAINTING_NAME_BYTES, menus->words.text);
        now->awaits_keys = now->replaces_name = now->is_searching = false;
    } else {
        dialog_show(menus, DIALOG_NONE);
    }
}

static void end(MenuContext *menus) {
    stroke_end(&menus->setup.easel->stroke, painter_painting(menus));
    painter_choices(menus)->edge = (Point){0};
    painter_choices(menus)->is_panning = false;
    painter_keep_draft(menus);
}

static bool may_open(MenuContext *menus) {
    if (menus_paints_trial(menus))
        menus_act(menus, (Intent){INTENT_LEAVE_RUN, SCREEN_TITLE});
    else if (!menus->ui.in_workshop)
        menus_notify(menus, MSG("The workshop has runs of its own. Open it from the title screen."));
    return menus->ui.in_workshop;
}

static void follow_data(MenuContext *menus) {
    PainterScreen *screen = menus_state(menus, SCREEN_PAINTER);
    Easel *easel = menus->setup.easel;
    if (*menus->setup.data_state == DATA_CURRENT && !easel->is_on_trial && !stroke_is_open(&easel->stroke) &&
        painting_follow(&easel->painting, menus->ui.content) && screen->now.in_hand.recipe > RECIPE_WALL)
        screen->now.in_hand = (Swatch){SWATCH_WHOLE, RECIPE_WALL};
    VEC_FREE(screen->drafts);
    if (screen->now.dialog == DIALOG_OPEN)
        screen->drafts = drafts_list(menus->setup.saves, menus->ui.content);
}

static void hear(MenuContext *menus, const MenuNews *news) {
    if (news->kind == NEWS_DATA_RELOADED && menus->ui.content && menus->setup.easel)
        follow_data(menus);
    if (news->kind != NEWS_PAINTING_SAVED)
        return;
    painter_choices(menus)->was_refused = !menus->setup.easel->was_saved;
    if (menus->setup.easel->was_saved)
        dialog_show(menus, DIALOG_SAVED);
    painter_keep_draft(menus);
}

static void inherit(void *state, const void *before) {
    ((PainterScreen *)state)->now = ((const PainterScreen *)before)->now;
}

static void free_state(void *state) {
    PainterScreen *screen = state;
    survey_free(&screen->survey);
    scene_free(&screen->scene);
    VEC_FREE(screen->drafts);
}

const Screen PAINTER_SCREEN = {
    .state_size = sizeof(PainterScreen),
    .free_state = free_state,
    .draw = draw,
    .covers_map = true,
    .key = ACTION_PAINTER,
    .back = {INTENT_OWN, PAINTER_BACK},
    .reload = RELOAD_KEEPS_PAGE,
    .may_open = may_open,
    .open = begin,
    .close = end,
    .act = act,
    .captures = captures,
    .type = type,
    .is_typing = is_typing,
    .hear = hear,
    .draw_badge = draw_badge,
    .inherit = inherit,
};
