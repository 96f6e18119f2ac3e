// The palette beside the painting.
#include "menus/screens/modding/painter/painter.h"

enum { COLUMNS = 6, PITCH = 46, ROW = 26, GAP = 4, TABS_ACROSS = 4, HAND_HEIGHT = 44 };

static const Message SHELF_NAMES[SHELF_COUNT] = {MSG_INIT_C("palette", "Handy"),
                                                 MSG_INIT("Ground"),
                                                 MSG_INIT("Props"),
                                                 MSG_INIT("Monsters"),
                                                 MSG_INIT("Items"),
                                                 MSG_INIT("Traps"),
                                                 MSG_INIT("Sigils"),
                                                 MSG_INIT_C("palette", "Ways")};

Topic shelves_topic(const PaletteEntry *entry) {
    static const TopicKind TOPICS[KIND_COUNT] = {[KIND_TERRAIN] = TOPIC_TERRAIN,
                                                 [KIND_MONSTER] = TOPIC_MONSTER,
                                                 [KIND_ITEM] = TOPIC_ITEM,
                                                 [KIND_HAZARD] = TOPIC_HAZARD};
    return (Topic){TOPICS[entry->kind], entry->ref};
}

static Palette search(const Ui *ui, const Palette *all, const char *typed) {
    Palette found = {0};
    int *matches = arena_alloc(ui_arena(ui), (size_t)all->count * sizeof *matches);
    for (int i = 0; i < all->count; i++)
        matches[i] = control_match(ui, typed, ui_words(ui, all->items[i].name), all->items[i].swatch.part.id);
    for (int match = BEST_MATCH; match > 0; match--)
        for (int i = 0; i < all->count; i++)
            if (matches[i] == match)
                VEC_PUSH(found, all->items[i]);
    return found;
}

Palette shelves_list(const MenuContext *menus) {
    const Ui *ui = &menus->ui;
    const PainterChoices *now = painter_choices(menus);
    Palette all = palette_make(painter_painting(menus), ui->content, ui_arena(ui));
    Palette listed = {0};
    if (now->search[0] && !now->dialog)
        listed = search(ui, &all, now->search);
    else
        EACH (const PaletteEntry, entry, all)
            if (now->shelf == SHELF_HANDY ? entry->rank < 0
                                          : entry->shelf == now->shelf && !entry->is_foreign)
                VEC_PUSH(listed, *entry);
    VEC_FREE(all);
    return listed;
}

static void draw_tabs(Ui *ui, const PainterChoices *now, Point corner, int width) {
    int pitch = (width + 2) / TABS_ACROSS;
    for (int shelf = 0; shelf < SHELF_COUNT; shelf++) {
        Rect rect = {corner.x + shelf % TABS_ACROSS * pitch, corner.y + shelf / TABS_ACROSS * ROW, pitch - 2,
                     ROW - 2};
        widget_tab(ui, menu_spot(rect, painter_intent(PAINTER_SHELF, shelf)),
                   ui_words(ui, SHELF_NAMES[shelf]), 13, shelf == (int)now->shelf && !now->search[0]);
    }
}

// Returns whether it is pointed at.
static bool draw_entry(MenuContext *menus, Rect rect, const PaletteEntry *entry, int index) {
    Ui *ui = &menus->ui;
    Spot spot = menu_spot(rect, painter_intent(PAINTER_SWATCH, index));
    bool is_under = !ui->mouse_in_use || rect_contains(rect, ui->pointer);
    spot.topic = is_under ? shelves_topic(entry) : (Topic){0};
    bool pointed = ui_add_spot(ui, spot) && is_under;
    widget_well(ui, rect, pointed);
    canvas_sprite(ui->canvas,
                  entry->swatch.kind == SWATCH_START
                      ? content_class(ui->content, game_run(ui->game).hero_class)->sprite
                      : entry->sprite,
                  rect, paint_opaque(HUE_WHITE));
    if (entry->swatch.part.is_way)
        widget_count(ui, rect,
                     content_floor(ui->content, content_find(ui->content, KIND_FLOOR, entry->swatch.part.id))
                         ->stated_depth);
    if (swatch_equal(&entry->swatch, &painter_choices(menus)->in_hand))
        widget_halo(ui, rect, INK_GOLD);
    return pointed;
}

static void draw_hand(Ui *ui, Rect row, const PaletteEntry *entry, bool is_in_hand) {
    widget_icon(ui, (Rect){row.x, row.y, row.height - GAP, row.height - GAP}, entry->sprite,
                is_in_hand ? INK_GOLD : HUE_BORDER);
    Rect words = {row.x + row.height + GAP, row.y, row.width - row.height - GAP, 22};
    widget_message(ui, words, style_heavy(15, is_in_hand ? INK_GOLD : INK_PLAIN), entry->name);
    words.y += 19;
    widget_message(ui, words, style_text(12, INK_QUIET),
                   is_in_hand ? MSG("On the brush") : SHELF_NAMES[entry->shelf]);
}

void shelves_draw(MenuContext *menus, Rect panel) {
    Ui *ui = &menus->ui;
    const PainterChoices *now = painter_choices(menus);
    const Painting *painting = painter_painting(menus);
    Rect room = rect_inset(panel, MARGIN);
    Rect foot = {room.x, rect_bottom(room) - 24, room.width - 114, 24};
    Rect grid = {room.x + 1, room.y + HAND_HEIGHT + 3 * ROW + 4 * GAP, room.width, 0};
    int page_size = int_max(1, (foot.y - GAP - grid.y) / PITCH) * COLUMNS;
    Palette listed = shelves_list(menus);
    int page =
        now->dialog ? 0 : int_clamp(ui->page, 0, int_max(0, int_divide_up(listed.count, page_size) - 1));
    widget_panel(ui, panel);
    control_field(ui, (Rect){room.x, room.y + HAND_HEIGHT, room.width, ROW + GAP},
                  (TextField){now->dialog ? "" : now->search, MSG("Search by name"), now->is_searching});
    draw_tabs(ui, now, (Point){room.x, room.y + HAND_HEIGHT + ROW + 3 * GAP}, room.width);
    control_stepper(ui, foot,
                    msg_data(content_theme(ui->content, painting_theme(painting, ui->content))->head.name),
                    PAINTER_REGION);
    if (!now->dialog) {
        ui->page = page;
        widget_pager(ui, (Point){rect_right(room), foot.y}, int_divide_up(listed.count, page_size));
    }
    PaletteEntry named = palette_describe(painting, ui->content, now->in_hand, ui_arena(ui));
    for (int i = 0, index = page * page_size; i < page_size && index < listed.count; i++, index++)
        if (draw_entry(
                menus,
                (Rect){grid.x + i % COLUMNS * PITCH, grid.y + i / COLUMNS * PITCH, PITCH - GAP, PITCH - GAP},
                &listed.items[index], index))
            named = listed.items[index];
    if (!listed.count)
        widget_say(ui, (Point){grid.x, grid.y + GAP}, style_text(14, INK_QUIET),
                   MSG("Nothing has that name."));
    draw_hand(ui, (Rect){room.x, room.y, room.width, HAND_HEIGHT}, &named,
              swatch_equal(&named.swatch, &now->in_hand));
    VEC_FREE(listed);
}
