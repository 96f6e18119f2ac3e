// The workshop's painter: what its buttons and keys do.
#include "menus/screens/modding/painter/painter.h"

#include "menus/core/menu_input.h"
#include "menus/screens/title/typing.h"
#include "tools/workshop/painting/opening.h"

#include <string.h>

enum { LONGEST_NAME = 40 };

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
        return (action == ACTION_WORKSHOP ? bars_hero_intent : bars_play_intent)(painting);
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
        move_focus_on(&menus->ui, bars_play_intent(painter_painting(menus)));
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
    .draw = bars_draw,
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
