// Switching mods on and off, and putting them in order.
#include "menus/core/screen.h"

enum { MODS_A_PAGE = 6, ROW_HEIGHT = 62, ROW_PITCH = 68, ARROW_SIDE = 34, BOX_SIDE = 22 };

static Intent intent_for(int index, ModChange change) {
    return (Intent){INTENT_MOD, index, .command.index = (int)change};
}

static void draw_tick_box(Ui *ui, Rect box, bool ticked) {
    Paint tick = paint_opaque(INK_GOOD);
    canvas_fill(ui->canvas, box, paint_opaque(HUE_INK));
    canvas_frame(ui->canvas, box, 1, paint_opaque(ticked ? INK_GOOD : HUE_DIM));
    if (!ticked)
        return;
    canvas_line(ui->canvas, (Point){box.x + 5, box.y + 11}, (Point){box.x + 9, box.y + 16}, 3, tick);
    canvas_line(ui->canvas, (Point){box.x + 9, box.y + 16}, (Point){box.x + 17, box.y + 6}, 3, tick);
}

static Message needs_of(Arena *arena, const ModInfo *info) {
    Message *needs = arena_alloc(arena, (size_t)info->needs.count * sizeof *needs);
    for (int i = 0; i < info->needs.count; i++)
        needs[i] = message_copy(arena, MSG_SENTENCES(msg_verbatim(info->needs.items[i].id),
                                                     msg_verbatim(info->needs.items[i].version)));
    return MSG_IN(arena, "Needs {mods}.", msg_list(needs, info->needs.count));
}

static const char *small_print(const Ui *ui, const ListedMod *mod) {
    const ModInfo *info = mod->info;
    Message none = {0};
    return ui_words(ui, MSG_SENTENCES(msg_verbatim(info->version),
                                      *info->author ? MSG("by {author}.", msg_verbatim(info->author)) : none,
                                      info->needs.count ? needs_of(ui_arena(ui), info) : none,
                                      mod->pinned ? MSG("From --mod.") : none));
}

static void draw_arrow(Ui *ui, Rect rect, Intent intent, bool usable) {
    bool pointed = ui_add_spot(ui, menu_spot(rect, usable ? intent : (Intent){0}));
    int rise = intent.command.index == MOD_EARLIER ? 4 : -4;
    Point centre = rect_centre(rect);
    widget_well(ui, rect, pointed);
    for (int side = -7; side <= 7; side += 14)
        canvas_line(ui->canvas, (Point){centre.x, centre.y - rise}, (Point){centre.x + side, centre.y + rise},
                    2, paint_opaque(usable ? INK_PLAIN : HUE_BORDER));
}

static void draw_mod(Ui *ui, Rect row, const ModList *list, int index) {
    const ListedMod *mod = &list->mods.items[index];
    Rect card = {row.x, row.y, row.width - 2 * (ARROW_SIDE + 6), row.height};
    widget_well(ui, card, ui_add_spot(ui, menu_spot(card, intent_for(index, MOD_SWITCH))));
    draw_tick_box(ui, rect_centred((Point){card.x + 28, rect_centre(card).y}, BOX_SIDE, BOX_SIDE), mod->on);
    Rect words = {card.x + 56, card.y + 6, (card.width - 68) / 2, 26};
    widget_label(ui, words, style_title(19, mod->on ? INK_GOLD : INK_PLAIN), ui_data(ui, mod->info->name));
    widget_label(ui, (Rect){rect_right(words), words.y, words.width, words.height},
                 flush_right(style_text(13, INK_QUIET)), small_print(ui, mod));
    widget_label(ui, (Rect){words.x, words.y + 27, 2 * words.width, 22},
                 style_text(14, mod->on ? INK_PLAIN : INK_QUIET),
                 *mod->info->description ? ui_data(ui, mod->info->description) : mod->path);
    Rect arrow = {rect_right(card) + 6, row.y, ARROW_SIDE, row.height};
    draw_arrow(ui, arrow, intent_for(index, MOD_EARLIER), index > 0 && !mod->pinned);
    arrow.x += ARROW_SIDE + 6;
    draw_arrow(ui, arrow, intent_for(index, MOD_LATER), index + 1 < list->mods.count && !mod[1].pinned);
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const ModList *list = menus->setup.mods;
    widget_picture(ui, "picture_title", 65);
    int rows = int_min(list->mods.count, MODS_A_PAGE);
    int first = ui->page * MODS_A_PAGE;
    Rect sheet = rect_centred(rect_centre(ui->bounds), 880, 128 + rows * ROW_PITCH);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Mods")));
    widget_line(ui, (Point){room.x, room.y}, room.width, style_text(14, INK_QUIET),
                MSG("Changes apply at once. Where two mods set the same thing, the lower one wins."));
    for (int i = first; i < int_min(list->mods.count, first + rows); i++)
        draw_mod(ui, (Rect){room.x, room.y + 30 + (i - first) * ROW_PITCH, room.width, ROW_HEIGHT}, list, i);
    widget_message(ui, (Rect){room.x, rect_bottom(room) - 28, room.width - 120, 24},
                   style_text(13, INK_QUIET),
                   MSG("Drop a mod on this window, or put it in {folder}", msg_verbatim(list->folder)));
    widget_pager(ui, (Point){rect_right(room), rect_bottom(room) - 28},
                 int_divide_up(list->mods.count, MODS_A_PAGE));
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_TITLE});
}

const Screen MODS_SCREEN = {
    .draw = draw,
    .covers_map = true,
    .back = {INTENT_OPEN, SCREEN_TITLE},
    .reload = RELOAD_KEEPS_PAGE,
};
