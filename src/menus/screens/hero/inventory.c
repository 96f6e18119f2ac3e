// The bag, what is worn, and the numbers that gear changes. The Ui's `detail` is the item whose actions are
// shown.
#include "menus/core/provisions.h"
#include "menus/core/screen.h"
#include "protocol/phrases.h"
#include "text/tooltips/gear.h"
#include "text/tooltips/stats.h"

enum {
    DOLL_WIDTH = 276,
    DOLL_HEIGHT = 240,
    CAPTION = 28,
    FIGURE_PITCH = 22,
    FIGURE_ROWS = 6,   // at that pitch; more are set closer
    BELOW_PARTY = 210, // from the top of the sheet to where the HUD leaves room beside it
    ACTION_WIDTH = 132,
    ACTION_PITCH = 30
};

typedef struct {
    Message label;
    Stat stat;
    bool lower_is_better;
} Figure;

static const Figure FIGURES[] = {
    {MSG_INIT_C("short for physical power", "Physical"), STAT_P},
    {MSG_INIT_C("short for magical power", "Magical"), STAT_M},
    {MSG_INIT("Spellpower"), STAT_SPELLPOWER},
    {MSG_INIT_C("stat", "Hit"), STAT_HIT},
    {MSG_INIT("Turn time"), STAT_SPEED, true},
    {MSG_INIT_C("stat", "Focus"), STAT_FOCUS},
    {.stat = STAT_MAX_HP}, // stands for all the resources that the hero has
    {MSG_INIT("Defense"), STAT_DEFENSE},
    {MSG_INIT_C("short for damage reduction", "Reduction"), STAT_ARMOUR},
    {MSG_INIT("Fatigue %"), STAT_FATIGUE, true},
};

typedef struct {
    Message label;
    Intent intent;
} ItemAction;

// The first is what a right-click does. The last is to drop it.
typedef struct {
    ItemAction items[4];
    int count;
} ItemActions;

static ItemActions actions_of(const Ui *ui, const ItemView *item) {
    const ItemDef *def = content_item(ui->content, item->item);
    Intent use = intent_command((Command){.kind = COMMAND_USE_ITEM, .item = item->id});
    ItemActions actions = {0};
    if (def->use_power && (!def->slot || item->worn))
        actions.items[actions.count++] = (ItemAction){MSG_C("verb", "Use"), {INTENT_FIRE, def->use_power}};
    if (def->slot)
        actions.items[actions.count++] = (ItemAction){item->worn ? MSG("Take off") : MSG("Equip"), use};
    else if (def->teaches || def->offers || *def->disguises)
        actions.items[actions.count++] =
            (ItemAction){*def->disguises ? MSG_C("an unknown item", "Try") : MSG_C("verb", "Read"), use};
    if (def->throw_power)
        actions.items[actions.count++] =
            (ItemAction){MSG_C("verb", "Throw"), {INTENT_FIRE, def->throw_power, {.item = item->id}}};
    actions.items[actions.count++] = (ItemAction){
        MSG_C("verb", "Drop"), intent_command((Command){.kind = COMMAND_DROP, .item = item->id})};
    return actions;
}

static void offer_item(const Ui *ui, const ItemView *item, Spot *spot, Message *tag) {
    (void)tag;
    ItemActions actions = actions_of(ui, item);
    spot->press = (Intent){INTENT_DETAIL, item->id};
    spot->second = actions.count > 1 ? actions.items[0].intent : (Intent){INTENT_REFUSE, REFUSAL_NOT_USABLE};
    spot->discard = actions.items[actions.count - 1].intent;
    spot->power = content_item(ui->content, item->item)->use_power;
}

// How a stat would change if `item`, which may be NULL, were put on.
static int change_from(const ItemLists *item_lists, const Ui *ui, const ItemView *item, Stat stat) {
    const Content *content = ui->content;
    SlotRef slot = item && !item->worn ? content_item(content, item->item)->slot : 0;
    if (!slot)
        return 0;
    const ItemView *worn = item_lists_worn(item_lists, content, slot);
    return gear_stat_gain(ui->game, item_view_stack(item), worn ? item_view_stack(worn) : (ItemStack){0},
                          stat);
}

static void draw_change(Ui *ui, Point left, int change, bool lower_is_better) {
    if (change)
        widget_text(ui, left, style_heavy(12, (change < 0) == lower_is_better ? INK_GOOD : INK_BAD), "%+d",
                    change);
}

static int list_figures(Ui *ui, Figure *figures) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(FIGURES); i++) {
        if (FIGURES[i].stat != STAT_MAX_HP)
            figures[count++] = FIGURES[i];
        for (Pool pool = 0; FIGURES[i].stat == STAT_MAX_HP && pool < POOL_COUNT; pool++)
            if (pool_view_exists(ui->hero.pools[pool]))
                figures[count++] =
                    (Figure){stat_title(ui_arena(ui), ui->content, stat_pool_max(pool)), stat_pool_max(pool)};
    }
    return count;
}

static void draw_figures(const ItemLists *item_lists, Ui *ui, Point top, const ItemView *considered) {
    enum { COLUMN = DOLL_WIDTH / 2 + 4, VALUE_RIGHT = 102 };
    Figure figures[COUNT_OF(FIGURES) + POOL_COUNT];
    int count = list_figures(ui, figures);
    int rows = int_max(FIGURE_ROWS, int_divide_up(count, 2));
    for (int i = 0; i < count; i++) {
        Point at = {top.x + i / rows * COLUMN, top.y + i % rows * (FIGURE_ROWS * FIGURE_PITCH / rows)};
        Stat stat = figures[i].stat;
        Message label = figures[i].label;
        int width = widget_text(ui, (Point){at.x + VALUE_RIGHT, at.y - 1},
                                flush_right(style_heavy(14, INK_PLAIN)), "%d", ui->hero.stats[stat]);
        widget_message(ui, (Rect){at.x, at.y, VALUE_RIGHT - width - 2, 15}, style_text(13, INK_QUIET), label);
        draw_change(ui, (Point){at.x + VALUE_RIGHT + 5, at.y + 1},
                    change_from(item_lists, ui, considered, stat), figures[i].lower_is_better);
    }
}

static void draw_resistances(const ItemLists *item_lists, Ui *ui, Point top, const ItemView *considered) {
    int types = content_count(ui->content, KIND_DAMAGE_TYPE);
    int pitch = (BAG_WIDTH + 6) / int_max(1, types);
    canvas_text(ui->canvas, ui_words(ui, MSG("Resistances")), top, style_text(13, INK_QUIET));
    for (DamageTypeRef type = 1; type <= types; type++) {
        const DamageTypeDef *def = content_damage_type(ui->content, type);
        Rect rect = {top.x + (type - 1) * pitch, top.y + 22, pitch - 6, 44};
        int resist = ui->hero.stats[stat_resist(type)];
        int change = change_from(item_lists, ui, considered, stat_resist(type));
        canvas_gradient(ui->canvas, rect, paint_faded(def->colour, 0),
                        paint_faded(def->colour, resist ? 22 : 7));
        canvas_fill(ui->canvas, (Rect){rect.x, rect_bottom(rect), rect.width, 1},
                    paint_faded(def->colour, 60));
        Colour ink = resist ? INK_PLAIN : HUE_DIM;
        widget_say(ui, (Point){rect_centre(rect).x, rect.y + 3},
                   centred(style_heavy(15, change ? (change > 0 ? INK_GOOD : INK_BAD) : ink)),
                   msg_percent(ui_arena(ui), msg_int(int_clamp(resist + change, -100, 100))));
        widget_label(ui, (Rect){rect.x, rect.y + 24, rect.width, 16}, centred(style_text(12, def->colour)),
                     ui_data(ui, def->head.name));
    }
}

// Only these buttons can be reached while they are up; a click anywhere else puts them away.
static void draw_actions(Ui *ui, const ItemView *item) {
    ItemActions actions = actions_of(ui, item);
    Intent close = {INTENT_DETAIL, 0};
    Rect cell = ui->detail_from.rect;
    Rect panel = {rect_right(cell) + 4, cell.y, ACTION_WIDTH, actions.count * ACTION_PITCH + 10};
    if (rect_right(panel) > rect_right(widget_sheet_rect(ui)))
        panel.x = cell.x - 4 - ACTION_WIDTH;
    ui_add_spot(ui, (Spot){.id.kind = SPOT_PANEL, .rect = ui->bounds, .press = close, .second = close});
    widget_halo(ui, cell, INK_GOLD);
    canvas_glow(ui->canvas, panel, 14, paint_faded(HUE_INK, 80));
    widget_panel(ui, panel);
    Rect row = {panel.x + 7, panel.y + 7, ACTION_WIDTH - 14, ACTION_PITCH - 4};
    EACH (const ItemAction, action, actions) {
        Spot spot = menu_spot(row, action->intent);
        spot.topic = (Topic){TOPIC_STACK, item->id};
        widget_button(ui, spot, ui_words(ui, action->label), style_text(14, INK_PLAIN));
        row.y += ACTION_PITCH;
    }
}

static void draw_hints(Ui *ui, Rect room) {
    static const KeyHint mouse[] = {
        {.key = MSG_INIT_C("gesture", "Right-click"), .does = MSG_INIT_C("key hint", "use or equip")},
        {.key = MSG_INIT_C("gesture", "Click"), .does = MSG_INIT_C("key hint", "more")},
        {.key = MSG_INIT_C("gesture", "Drag"),
         .does = MSG_INIT_C("key hint", "to a slot, the bar, another cell or the ground")},
        {0}};
    static const KeyHint keys[] = {{ACTION_CONFIRM, .does = MSG_INIT_C("key hint", "show its actions")},
                                   {ACTION_DISCARD, .does = MSG_INIT_C("key hint", "drop")},
                                   {ACTION_NEXT_TARGET, .does = MSG_INIT_C("key hint", "sort")},
                                   {ACTION_ANY_SLOT, .does = MSG_INIT_C("key hint", "put on the bar")},
                                   {ACTION_BACK, .does = MSG_INIT_C("key hint", "close")},
                                   {0}};
    widget_rule(ui, (Point){room.x, rect_bottom(room) - 21}, room.width);
    widget_hints(ui, (Point){room.x, rect_bottom(room) - 12}, room.width, ui->mouse_in_use ? mouse : keys,
                 12);
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const ItemLists *item_lists = &menus->item_lists;
    const CellStyle style = {offer_item, ITEM_PITCH, &menus->action_bar, item_lists, item_lists};
    const ItemView *picked = item_lists_find(item_lists, ui->detail);
    Rect sheet = widget_sheet_rect(ui);
    ui->inert = picked != NULL;
    provisions_draw(ui, (Point){sheet.x - PADDING - PROVISIONS_WIDTH, sheet.y + BELOW_PARTY});
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Inventory")));
    Rect bag = {rect_right(room) - BAG_WIDTH, room.y + CAPTION, BAG_WIDTH, GRID_DOWN * ITEM_PITCH};
    int pages = item_grid_draw(ui, bag, &item_lists->carried, content_rules(ui->content)->bag_size,
                               ITEM_PLACE_BAG, &style);
    item_doll_draw(ui, (Rect){room.x + 4, room.y + CAPTION - 16, DOLL_WIDTH, DOLL_HEIGHT}, item_lists,
                   &style);
    item_bag_heading(ui, (Point){bag.x, room.y - 1}, item_lists);
    widget_pager(ui, (Point){rect_right(bag) - ITEM_PITCH, room.y - 2}, pages);
    item_purse_draw(ui, (Point){rect_right(room) - 84, sheet.y + 14});

    const Spot *pointed = ui_spot(ui, ui->pointed);
    ItemId in_view = ui->in_hand.item || !pointed ? ui->in_hand.item : pointed->item_place.item;
    const ItemView *considered = picked ? picked : item_lists_find(item_lists, in_view);
    draw_figures(item_lists, ui, (Point){room.x + 4, room.y + CAPTION + DOLL_HEIGHT + 10}, considered);
    draw_resistances(item_lists, ui, (Point){bag.x, rect_bottom(bag) + 8}, considered);
    draw_hints(ui, room);
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_PLAY});
    ui->inert = false;
    if (picked)
        draw_actions(ui, picked);
}

static void end(MenuContext *menus) {
    item_lists_note_seen(&menus->item_lists);
}

// An item's actions are put away once one has been tried.
static void hear(MenuContext *menus, const MenuNews *news) {
    if (news->kind == NEWS_COMMAND_ANSWERED && menus->screen == SCREEN_INVENTORY && menus->ui.detail)
        menus_show_detail(menus, 0);
}

const Screen INVENTORY_SCREEN = {
    .draw = draw,
    .sheet = widget_sheet_rect,
    .hud = HUD_LIVE,
    .dimming = 50,
    .key = ACTION_INVENTORY,
    .back = {INTENT_OPEN, SCREEN_PLAY},
    .close = end,
    .hear = hear,
};
