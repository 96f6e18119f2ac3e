// The sheets over the painter, for opening and saving.
#include "content/mods/mod_info.h"
#include "menus/screens/modding/painter/painter.h"
#include "tools/workshop/painting/opening.h"
#include "tools/workshop/painting/saving.h"

#include <string.h>

enum { ROW = 30, PITCH = 38, LABEL_WIDTH = 110, GAP = 4, COLUMNS = 3, ROWS = 10 };

typedef struct {
    DefKind kind;
    DefRef ref;
    int draft; // its number, in place of a record
    const char *name, *note;
} Opening;
typedef VEC(Opening) Openings;

static const char *name_or_kind(const Ui *ui, const PaintingLabel *label) {
    return label->name[0] ? label->name : ui_words(ui, control_kind_name(label->kind));
}

static void list_records(const MenuContext *menus, Openings *list, DefKind kind, bool modded, int match) {
    const Ui *ui = &menus->ui;
    for (DefRef ref = 1; ref <= content_count(ui->content, kind); ref++) {
        const DefHead *head = content_head(ui->content, kind, ref);
        if (content_is_modded(ui->content, kind, ref) != modded ||
            (kind == KIND_TRIAL && content_trial(ui->content, ref)->is_spoilt) ||
            control_match(ui, painter_choices(menus)->search, ui_data(ui, head->name), head->id) != match)
            continue;
        Message what = record_drawing(ui->content, kind, ref)->rows.count ? control_kind_name(kind)
                                                                          : MSG("Generated floor");
        VEC_PUSH(*list, (Opening){kind, ref, 0, ui_data(ui, head->name),
                                  ui_words(ui, MSG("{kind} · {detail}", what, msg_verbatim(head->id)))});
    }
}

// Unsaved work comes first, then the best matches, and among equals what mods have.
static Openings list_openings(const MenuContext *menus) {
    static const DefKind KINDS[] = {KIND_VAULT, KIND_FLOOR, KIND_TRIAL};
    const Ui *ui = &menus->ui;
    const PainterScreen *screen = menus_state(menus, SCREEN_PAINTER);
    Openings list = {0};
    EACH (const Draft, draft, screen->drafts)
        if (control_match(ui, screen->now.search, name_or_kind(ui, &draft->label), draft->label.id))
            VEC_PUSH(list,
                     (Opening){draft->label.kind, 0, draft->number, name_or_kind(ui, &draft->label),
                               ui_words(ui, MSG("Not saved · {width} × {height}", msg_int(draft->size.width),
                                                msg_int(draft->size.height)))});
    for (int match = BEST_MATCH; match > 0; match--)
        for (int i = 0; i < 2 * COUNT_OF(KINDS); i++)
            list_records(menus, &list, KINDS[i % COUNT_OF(KINDS)], i < COUNT_OF(KINDS), match);
    return list;
}

static void draw_opening(MenuContext *menus, Rect rect, const Opening *opening, int index) {
    enum { CROSS = 26 };
    Ui *ui = &menus->ui;
    bool may_go = opening->draft && opening->draft != painter_painting(menus)->draft;
    rect.width -= may_go ? CROSS + 2 : 0;
    widget_well(ui, rect, ui_add_spot(ui, menu_spot(rect, painter_intent(PAINTER_OPEN, index))));
    widget_label(ui, (Rect){rect.x + 8, rect.y + 1, rect.width - 12, 18},
                 style_heavy(13, opening->draft ? INK_GOLD : INK_PLAIN), opening->name);
    widget_label(ui, (Rect){rect.x + 8, rect.y + 17, rect.width - 12, 15}, style_text(11, INK_QUIET),
                 opening->note);
    if (may_go)
        widget_button(ui,
                      menu_spot((Rect){rect_right(rect) + 2, rect.y, CROSS, rect.height},
                                painter_intent(PAINTER_THROW_AWAY, index)),
                      "×", style_heavy(16, INK_BAD));
}

// The list is declared first, so that Enter opens the first that a search finds.
static void draw_open(MenuContext *menus) {
    Ui *ui = &menus->ui;
    Rect sheet = rect_centred(rect_centre(ui->bounds), 780, 150 + ROWS * PITCH);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG_C("verb", "Open")));
    Openings list = list_openings(menus);
    int pages = int_divide_up(list.count, ROWS * COLUMNS);
    int width = (room.width + GAP) / COLUMNS;
    ui->page = int_clamp(ui->page, 0, int_max(0, pages - 1));
    for (int i = 0, index = ui->page * ROWS * COLUMNS; i < ROWS * COLUMNS && index < list.count; i++, index++)
        draw_opening(menus,
                     (Rect){room.x + i % COLUMNS * width, room.y + PITCH + GAP + i / COLUMNS * PITCH,
                            width - GAP, PITCH - GAP},
                     &list.items[index], index);
    control_field(ui, (Rect){room.x, room.y, room.width - 120, ROW},
                  (TextField){painter_choices(menus)->search, MSG("Search by name"), true});
    widget_pager(ui, (Point){rect_right(room), room.y + 3}, pages);
    widget_message(ui, (Rect){room.x, rect_bottom(room) - 24, room.width, 24}, style_text(13, INK_QUIET),
                   MSG("Whatever you have not saved stays in this list."));
    widget_sheet_end(ui, sheet, painter_intent(PAINTER_BACK, 0));
    VEC_FREE(list);
}

// Returns the room beside the label, and moves `row` down.
static Rect labelled_row(Ui *ui, Rect *row, Message label) {
    Rect beside = {row->x + LABEL_WIDTH, row->y, row->width - LABEL_WIDTH, row->height};
    widget_message(ui, (Rect){row->x, row->y, LABEL_WIDTH - GAP, row->height}, style_text(14, INK_QUIET),
                   label);
    row->y += PITCH;
    return beside;
}

static void draw_place(Ui *ui, Rect *row, const Painting *painting) {
    static const Message WHERE[WHERE_COUNT] = {MSG_INIT("Right after the stairs, in every run"),
                                               MSG_INIT("Somewhere on the floor, in every run"),
                                               MSG_INIT("By chance, anywhere in its region")};
    const FloorDef *host = content_floor(ui->content, painting_host(painting, ui->content));
    Message name = MSG("{depth}: {floor}", msg_int(host->stated_depth), msg_data(host->head.name));
    static const Message ROUTES[] = {MSG_INIT("After that floor, on the way down"),
                                     MSG_INIT("A side branch of that floor")};
    if (painting->label.kind == KIND_TRIAL)
        return;
    control_stepper(ui, labelled_row(ui, row, MSG("Floor")), name, PAINTER_HOST);
    control_stepper(ui, labelled_row(ui, row, MSG("Where")),
                    painting->label.kind == KIND_FLOOR ? ROUTES[painting->label.is_branch]
                                                       : WHERE[painting->label.where],
                    PAINTER_WHERE);
}

static void draw_mod(MenuContext *menus, Rect *row) {
    Ui *ui = &menus->ui;
    const char *home = painter_choices(menus)->home;
    SavingChoices choices = saving_choices(menus->setup.mods, ui_arena(ui));
    Message name = msg_verbatim(
        *home ? home : mod_file_name(choices.items[saving_chosen(painter_painting(menus), choices)]).start);
    Rect beside = labelled_row(ui, row, MSG("Mod"));
    if (*home || choices.count == 1)
        widget_message(ui, rect_inset(beside, 8), style_text(14, INK_PLAIN), name);
    else
        control_stepper(ui, beside, name, PAINTER_MOD);
}

static void draw_save(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const PainterChoices *now = painter_choices(menus);
    const Painting *painting = painter_painting(menus);
    Rect sheet = rect_centred(rect_centre(ui->bounds), 560, 340);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Save into a mod")));
    Rect foot = {rect_right(room) - 140, rect_bottom(room) - 36, 0, 34};
    Rect row = {room.x, room.y + GAP, room.width, ROW};
    control_button(ui, &foot, 140, msg_ink(INK_GOLD, MSG("Save")), painter_intent(PAINTER_SAVE, 0));
    control_field(ui, labelled_row(ui, &row, MSG("Name")),
                  (TextField){painting->label.name, {0}, true, now->replaces_name});
    draw_mod(menus, &row);
    if (painting_record(painting, ui->content) && painting->label.kind != KIND_TRIAL) {
        widget_message(ui, rect_inset(labelled_row(ui, &row, MSG("Changes")), 8), style_text(14, INK_PLAIN),
                       msg_verbatim(painting->label.id));
        foot.x = room.x;
        control_button(ui, &foot, 180, MSG("Make a copy instead"), painter_intent(PAINTER_AS_NEW, 0));
    } else {
        draw_place(ui, &row, painting);
    }
    if (now->was_refused)
        canvas_message(ui->canvas, menus->setup.easel->report.message, (Point){row.x, row.y}, row.width,
                       style_text(14, INK_BAD), true);
    widget_sheet_end(ui, sheet, painter_intent(PAINTER_BACK, 0));
}

static void draw_saved(MenuContext *menus) {
    Ui *ui = &menus->ui;
    Rect sheet = rect_centred(rect_centre(ui->bounds), 560, 260);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Saved")));
    Rect foot = {room.x, rect_bottom(room) - 36, 0, 34};
    canvas_message(ui->canvas, menus->setup.easel->report.message, (Point){room.x, room.y + GAP}, room.width,
                   style_text(15, INK_PLAIN), true);
    if (painter_painting(menus)->label.kind != KIND_TRIAL)
        control_button(ui, &foot, 200, msg_ink(INK_GOLD, MSG("Meet it in a new run")),
                       (Intent){INTENT_LEAVE_RUN, SCREEN_CLASSES});
    control_button(ui, &foot, 160, MSG("Keep painting"), painter_intent(PAINTER_BACK, 0));
    widget_sheet_end(ui, sheet, painter_intent(PAINTER_BACK, 0));
}

void dialog_draw(MenuContext *menus) {
    static void (*const DRAWS[])(MenuContext *) = {[DIALOG_OPEN] = draw_open,
                                                   [DIALOG_SAVE] = draw_save,
                                                   [DIALOG_SAVED] = draw_saved,
                                                   [DIALOG_HAND] = hand_draw};
    canvas_fill(menus->ui.canvas, menus->ui.bounds, paint_faded(HUE_INK, 60));
    DRAWS[painter_choices(menus)->dialog](menus);
}

static void prepare_to_save(MenuContext *menus) {
    Ui *ui = &menus->ui;
    PainterChoices *now = painter_choices(menus);
    Painting *painting = painter_painting(menus);
    PaintingLabel *label = &painting->label;
    const char *home = saving_home(painting, ui->content, menus->setup.mods, ui_arena(ui));
    text_copy_whole(now->home, sizeof now->home, home ? mod_file_name(home).start : "");
    now->replaces_name = true;
    if (!label->name[0])
        text_copy_whole(label->name, sizeof label->name,
                        ui_words(ui, label->kind == KIND_VAULT   ? MSG("My room")
                                     : label->kind == KIND_FLOOR ? MSG("My floor")
                                                                 : MSG("My trial")));
}

void dialog_show(MenuContext *menus, PainterDialog dialog) {
    PainterScreen *screen = menus_state(menus, SCREEN_PAINTER);
    screen->now.dialog = dialog;
    screen->now.search[0] = '\0';
    screen->now.is_searching = screen->now.was_refused = false;
    menus->ui.page = 0;
    menus->ui.pointed = (SpotId){SPOT_MENU, 0};
    if (dialog == DIALOG_SAVE)
        prepare_to_save(menus);
    VEC_FREE(screen->drafts);
    if (dialog == DIALOG_OPEN)
        screen->drafts = drafts_list(menus->setup.saves, menus->ui.content);
}

// The painting that was there is kept as a draft, or else stays.
static void take_up(MenuContext *menus, Painting fresh) {
    PainterChoices *now = painter_choices(menus);
    Painting *painting = painter_painting(menus);
    if (!fresh.sheet.cells)
        menus_notify(menus, MSG("That cannot be opened."));
    if (!fresh.sheet.cells || !painter_keep_draft(menus)) {
        painting_free(&fresh);
        return;
    }
    fresh.revision = painting->revision + 1;
    painting_free(painting);
    *painting = fresh;
    now->view = (BoardView){0};
    now->cursor = rect_centre(painting_bounds(painting));
    if (now->in_hand.recipe > RECIPE_WALL) // it was one of the old painting's
        now->in_hand = (Swatch){SWATCH_WHOLE, RECIPE_WALL};
    dialog_show(menus, DIALOG_NONE);
}

static void act_on_opening(MenuContext *menus, PainterButton button, int index) {
    const Ui *ui = &menus->ui;
    Openings list = list_openings(menus);
    Opening chosen = index < list.count ? list.items[index] : (Opening){0};
    VEC_FREE(list);
    if (button == PAINTER_THROW_AWAY) {
        drafts_remove(menus->setup.saves, chosen.draft);
        dialog_show(menus, DIALOG_OPEN);
    } else if (chosen.draft && chosen.draft == painter_painting(menus)->draft) {
        dialog_show(menus, DIALOG_NONE);
    } else if (chosen.draft) {
        take_up(menus, drafts_open(menus->setup.saves, chosen.draft, ui->content));
    } else if (chosen.ref) {
        take_up(menus, painting_open(ui->content, chosen.kind, chosen.ref, game_run(ui->game).seed));
    }
}

void dialog_act(MenuContext *menus, PainterButton button, int index) {
    Painting *painting = painter_painting(menus);
    PaintingLabel *label = &painting->label;
    SavingChoices choices = saving_choices(menus->setup.mods, ui_arena(&menus->ui));
    if (button == PAINTER_NEW) {
        take_up(menus, painting_new(menus->ui.content, label->kind));
    } else if (button == PAINTER_OPEN || button == PAINTER_THROW_AWAY) {
        act_on_opening(menus, button, index);
    } else if (button == PAINTER_WHERE && label->kind == KIND_FLOOR) {
        label->is_branch = !label->is_branch;
    } else if (button == PAINTER_WHERE) {
        label->where = (Whereabouts)int_wrap((int)label->where + index, WHERE_COUNT);
    } else if (button == PAINTER_MOD) {
        text_copy_whole(
            label->mod, sizeof label->mod,
            mod_file_name(choices.items[int_wrap(saving_chosen(painting, choices) + index, choices.count)])
                .start);
    } else if (button == PAINTER_AS_NEW) {
        label->id[0] = '\0';
        painting_choose_region(painting, menus->ui.content, painting_theme(painting, menus->ui.content));
        painting_touch(painting);
        dialog_show(menus, DIALOG_SAVE);
    } else {
        menus_act(menus, (Intent){INTENT_SAVE_PAINTING});
    }
}
