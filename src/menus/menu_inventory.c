#include "menus/menu_inventory.h"

enum {
    CELL = 56,
    CELL_PITCH = 62,
    ACROSS = 6,
    PAGE_CELLS = 24,
    WORN_WIDTH = 270,
    CAPTION = 22,
    TOP_HEIGHT = 280
};

static const struct {
    const char *label;
    Stat stat;
    const char *unit;
} SHEET_STATS[] = {
    {"Physical weapon", STAT_P, ""},     {"Magical weapon", STAT_M, ""},
    {"Spellpower", STAT_SPELLPOWER, ""}, {"Hit", STAT_HIT, ""},
    {"Defense", STAT_DEFENSE, ""},       {"Speed (lower is faster)", STAT_SPEED, ""},
    {"Fatigue", STAT_FATIGUE, "%"},      {"Focus", STAT_FOCUS, ""},
};

void menu_inventory_refresh(MenuInventory *menu, const Game *game) {
    // A full buffer may mean that more would have come.
    do {
        VEC_RESERVE(menu->carried, menu->carried.count + 1);
        menu->carried.count = game_bag(game, menu->carried.items, menu->carried.capacity);
    } while (menu->carried.count == menu->carried.capacity);
    menu->worn.count = 0;
    for (int i = menu->carried.count - 1; i >= 0; i--)
        if (menu->carried.items[i].worn) {
            VEC_PUSH(menu->worn, menu->carried.items[i]);
            REMOVE_AT(menu->carried, i);
        }
}

void menu_inventory_free(MenuInventory *menu) {
    VEC_FREE(menu->carried);
    VEC_FREE(menu->worn);
}

// `item` is NULL for an empty place, which the focus can still cross.
static Spot item_spot(const Ui *ui, Rect rect, const ItemView *item) {
    Spot spot = menu_spot(rect, (Intent){INTENT_NONE});
    if (!item)
        return spot;
    const ItemDef *def = content_item(ui->content, item->item);
    spot.press = spot.second = def->use_power
                                   ? (Intent){INTENT_FIRE, def->use_power}
                                   : intent_command((Command){.kind = COMMAND_USE_ITEM, .item = item->id});
    spot.discard = intent_command((Command){.kind = COMMAND_DROP, .item = item->id});
    spot.power = def->use_power;
    spot.dragged = def->icon;
    spot.topic = (Topic){TOPIC_ITEM, item->item};
    return spot;
}

static void draw_bag(const MenuInventory *menu, Ui *ui, Point top, const MenuActionBar *bar) {
    int size = content_rules(ui->content)->bag_size;
    int cells = int_max(size, menu->carried.count);
    int first = ui->page * PAGE_CELLS < cells ? ui->page * PAGE_CELLS : 0;
    widget_text(ui, top, style_text(13, INK_QUIET), "Bag  %d / %d", menu->carried.count, size);
    for (int i = first; i < int_min(cells, first + PAGE_CELLS); i++) {
        const ItemView *item = i < menu->carried.count ? &menu->carried.items[i] : NULL;
        Rect rect = {top.x + i % ACROSS * CELL_PITCH, top.y + CAPTION + (i - first) / ACROSS * CELL_PITCH,
                     CELL, CELL};
        widget_well(ui, rect, ui_add_spot(ui, item_spot(ui, rect, item)));
        if (!item)
            continue;
        const ItemDef *def = content_item(ui->content, item->item);
        canvas_sprite(ui->canvas, def->icon, rect, paint_opaque(HUE_WHITE));
        if (def->artifact || def->quest)
            canvas_diamond(ui->canvas, (Point){rect_right(rect) - 7, rect.y + 7}, 4, paint_opaque(INK_GOLD));
        if (item->count > 1)
            widget_count(ui, rect, item->count);
        menu_action_bar_tag(bar, ui, rect, def->use_power);
    }
    widget_pager(ui, (Point){top.x + ACROSS * CELL_PITCH - 6, top.y - 6}, int_divide_up(cells, PAGE_CELLS));
}

static const ItemView *worn_in(const MenuInventory *menu, const Content *content, SlotRef slot) {
    EACH (const ItemView, item, menu->worn)
        if (content_item(content, item->item)->slot == slot)
            return item;
    return NULL;
}

static void draw_worn(const MenuInventory *menu, Ui *ui, Point top) {
    int slots = content_count(ui->content, KIND_SLOT);
    int pitch = int_min(CELL_PITCH, 4 * CELL_PITCH / int_max(1, slots));
    canvas_text(ui->canvas, "Worn", top, style_text(13, INK_QUIET));
    for (SlotRef slot = 1; slot <= slots; slot++) {
        const ItemView *item = worn_in(menu, ui->content, slot);
        const ItemDef *def = content_item(ui->content, item ? item->item : 0);
        Rect row = {top.x, top.y + CAPTION + (slot - 1) * pitch, WORN_WIDTH, pitch - 4};
        widget_well(ui, row, ui_add_spot(ui, item_spot(ui, row, item)));
        widget_label(ui, (Rect){rect_right(row) - 78, row.y, 70, row.height},
                     flush_right(style_text(12, HUE_DIM)), content_slot(ui->content, slot)->head.name);
        if (!item)
            continue;
        canvas_sprite(ui->canvas, def->icon, (Rect){row.x + 2, row.y, 38, row.height},
                      paint_opaque(HUE_WHITE));
        widget_label(ui, (Rect){row.x + 46, row.y, WORN_WIDTH - 124, row.height},
                     style_text(14, def->artifact ? INK_GOLD : INK_PLAIN), def->head.name);
    }
}

// Figures fill columns of four from the left, closing up when there are many.
static void draw_figure(Ui *ui, Rect room, int index, int count, const char *label, const Line *value) {
    enum { DOWN = 5, LINE_PITCH = 23 };
    int pitch = (room.width + 24) / int_divide_up(count, DOWN);
    Rect rect = {room.x + index / DOWN * pitch, room.y + index % DOWN * LINE_PITCH, pitch - 24, LINE_PITCH};
    TextStyle figure =
        flush_right(style_heavy(14, value->spans.count ? value->spans.items[0].colour : INK_PLAIN));
    widget_label(ui, rect, figure, value->text);
    rect.width -= canvas_text_width(ui->canvas, value->text, figure) + 4;
    widget_label(ui, rect, style_text(13, INK_QUIET), label);
}

static void draw_character(Ui *ui, Rect room) {
    enum { LEADING = 2 };
    const HeroView *hero = &ui->hero;
    int types = content_count(ui->content, KIND_DAMAGE_TYPE);
    int count = LEADING + COUNT_OF(SHEET_STATS) + types;
    int index = 0;
    Line value = {0};
    line_add(&value, INK_PLAIN, "%d", hero->xp);
    if (hero->next_level_xp)
        line_add(&value, INK_PLAIN, " / %d", hero->next_level_xp);
    draw_figure(ui, room, index++, count, "Experience", &value);
    value = (Line){0};
    line_add(&value, hero->wounds ? INK_BAD : INK_PLAIN, "%d", hero->wounds);
    draw_figure(ui, room, index++, count, "Wounds", &value);
    for (int i = 0; i < COUNT_OF(SHEET_STATS); i++) {
        value = (Line){0};
        line_add(&value, INK_PLAIN, "%d%s", hero->stats[SHEET_STATS[i].stat], SHEET_STATS[i].unit);
        draw_figure(ui, room, index++, count, SHEET_STATS[i].label, &value);
    }
    for (DamageTypeRef type = 1; type <= types; type++) {
        const DamageTypeDef *def = content_damage_type(ui->content, type);
        Line label = {0};
        value = (Line){0};
        line_add(&label, INK_PLAIN, "Resist %s", def->head.name);
        line_add(&value, def->colour, "%d%%", hero->stats[stat_resist(type)]);
        draw_figure(ui, room, index++, count, label.text, &value);
    }
}

void menu_inventory_draw(const MenuInventory *menu, Ui *ui, const MenuActionBar *bar) {
    static const KeyHint hints[] = {{ACTION_CONFIRM, .does = "or click to use, wear or take off"},
                                    {ACTION_DISCARD, .does = "or drag out to drop"},
                                    {.key = "Drag", .does = "a potion to the bar, or press a slot's key"},
                                    {0}};
    Rect sheet = widget_sheet_rect(ui);
    Rect room = widget_sheet_begin(ui, sheet, "Inventory");
    widget_text(ui, (Point){rect_right(room) - 84, sheet.y + 15}, flush_right(style_heavy(14, INK_GOLD)),
                "%d gold", ui->hero.gold);
    draw_bag(menu, ui, (Point){rect_right(room) - ACROSS * CELL_PITCH + 6, room.y}, bar);
    draw_worn(menu, ui, (Point){room.x, room.y});
    widget_rule(ui, (Point){room.x, room.y + TOP_HEIGHT}, room.width);
    draw_character(ui, (Rect){room.x, room.y + TOP_HEIGHT + 14, room.width, 120});
    widget_rule(ui, (Point){room.x, rect_bottom(room) - 21}, room.width);
    widget_hints(ui, (Point){room.x, rect_bottom(room) - 12}, hints, 12);
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_PLAY});
}
