#include "menus/core/item_cells.h"

#include "render/map/costume.h"
#include "text/tooltips/gear.h"

enum { SLOT_CAPTION = 20, MOST_IN_TWO_COLUMNS = 8, HUE_NICHE = 0x4b3f86 };

static void fetch(ItemViews *views, const Game *game, int (*list)(const Game *, ItemView *, int)) {
    // A full buffer may mean that more would have come.
    do {
        VEC_RESERVE(*views, views->count + 1);
        views->count = list(game, views->items, views->capacity);
    } while (views->count == views->capacity);
}

void item_lists_refresh(ItemLists *item_lists, const Game *game) {
    fetch(&item_lists->carried, game, game_bag);
    fetch(&item_lists->wares, game, game_wares);
    item_lists->worn.count = 0;
    for (int i = item_lists->carried.count - 1; i >= 0; i--)
        if (item_lists->carried.items[i].worn) {
            VEC_PUSH(item_lists->worn, item_lists->carried.items[i]);
            REMOVE_AT(item_lists->carried, i);
        }
}

void item_lists_free(ItemLists *item_lists) {
    VEC_FREE(item_lists->carried);
    VEC_FREE(item_lists->worn);
    VEC_FREE(item_lists->wares);
    VEC_FREE(item_lists->seen);
}

void item_lists_note_seen(ItemLists *item_lists) {
    item_lists->seen.count = 0;
    EACH (const ItemView, item, item_lists->carried)
        VEC_PUSH(item_lists->seen, item->id);
    EACH (const ItemView, item, item_lists->worn)
        VEC_PUSH(item_lists->seen, item->id);
}

static bool is_find(const ItemLists *item_lists, const Content *content, const ItemView *item) {
    const ItemDef *def = content_item(content, item->item);
    return !item->worn && !REFS_INCLUDE(item_lists->seen, item->id) &&
           (def->slot || def->teaches || def->offers);
}

int item_lists_count_finds(const ItemLists *item_lists, const Content *content) {
    int count = 0;
    EACH (const ItemView, item, item_lists->carried)
        count += is_find(item_lists, content, item);
    return count;
}

const ItemView *item_lists_find(const ItemLists *item_lists, ItemId id) {
    const ItemViews *all[] = {&item_lists->carried, &item_lists->worn, &item_lists->wares};
    for (int i = 0; i < COUNT_OF(all); i++)
        EACH (const ItemView, item, *all[i])
            if (item->id == id)
                return item;
    return NULL;
}

const ItemView *item_lists_worn(const ItemLists *item_lists, const Content *content, SlotRef slot) {
    EACH (const ItemView, item, item_lists->worn)
        if (content_item(content, item->item)->slot == slot)
            return item;
    return NULL;
}

// A few characters on ink, in the top right corner.
static void draw_badge(Ui *ui, Rect cell, Colour colour, const char *text) {
    TextStyle style = style_heavy(12, colour);
    int width = int_max(13, canvas_text_width(ui->canvas, text, style) + 6);
    Rect badge = {rect_right(cell) - width + 1, cell.y - 2, width, 15};
    canvas_fill(ui->canvas, badge, paint_opaque(HUE_INK));
    canvas_frame(ui->canvas, badge, 1, paint_faded(colour, 60));
    widget_label(ui, badge, centred(style), text);
}

// Rarity is told by the number of gems as well as by their colour: one for each affix, and three for an
// artifact. A quest item has a badge instead.
static void draw_rarity(Ui *ui, Rect rect, Rarity rarity) {
    Colour ink = rarity_ink(rarity);
    for (int gem = 0; rarity != RARITY_QUEST && gem < (int)rarity; gem++) {
        Point at = {rect.x + 8 + 10 * gem, rect_bottom(rect) - 8};
        canvas_diamond(ui->canvas, at, 6, paint_opaque(HUE_INK));
        canvas_diamond(ui->canvas, at, 4, paint_opaque(ink));
    }
}

static void draw_marks(Ui *ui, Rect rect, const ItemView *item) {
    ItemStack stack = item_view_stack(item);
    const ItemDef *def = content_item(ui->content, item->item);
    int uses = item_uses(ui->content, stack);
    const char *badge = text_format(ui_arena(ui), "%s%s", def->quest ? "!" : "", *def->disguises ? "?" : "");
    if (def->on_buy.count)
        badge = "§";
    if (item->make.upgrade)
        badge = text_format(ui_arena(ui), "%s+%d", badge, item->make.upgrade);
    if (*badge)
        draw_badge(ui, rect, item->make.upgrade ? INK_GOOD : INK_GOLD, badge);
    draw_rarity(ui, rect, item_rarity(ui->content, stack));
    if (def->charges)
        widget_text(ui, (Point){rect_right(rect) - 4, rect_bottom(rect) - 17},
                    outlined(flush_right(style_heavy(12, uses ? INK_MANA : INK_BAD))), "%d/%d", uses,
                    item_most_charges(ui->content, stack));
    else if (item->count > 1)
        widget_count(ui, rect, item->count);
}

static void draw_item(Ui *ui, Rect rect, const ItemView *item, bool pointed) {
    Rarity rarity = item_rarity(ui->content, item_view_stack(item));
    SpriteRef icon = content_item(ui->content, item->item)->icon;
    bool is_service = content_item(ui->content, item->item)->on_buy.count;
    Colour ink = is_service ? INK_SIGIL : rarity_ink(rarity);
    if (rarity || is_service) {
        canvas_gradient(ui->canvas, rect, paint_faded(ink, 4), paint_faded(ink, 30));
        canvas_frame(ui->canvas, rect, 1, paint_faded(ink, 70));
    }
    canvas_sprite(ui->canvas, icon, rect, paint_opaque(HUE_WHITE));
    if (pointed)
        canvas_frame(ui->canvas, rect, 2, paint_opaque(INK_GOLD));
    draw_marks(ui, rect, item);
}

static void draw_hollow(Ui *ui, Rect rect, bool pointed) {
    canvas_fill(ui->canvas, rect, paint_faded(HUE_INK, 45));
    canvas_frame(ui->canvas, rect, 1, paint_opaque(pointed ? INK_GOLD : 0x2c2539));
}

// The side with more advantages has a large arrow, and a side with some a small one.
static void draw_trend(Ui *ui, Rect cell, const ItemLists *item_lists, const ItemView *item) {
    const ItemDef *def = content_item(ui->content, item->item);
    if (!def->slot || item->worn)
        return;
    const ItemView *worn = item_lists_worn(item_lists, ui->content, def->slot);
    ItemStack own = item_view_stack(item);
    int gains = worn ? gear_count_advantages(ui->game, own, item_view_stack(worn)) : 1;
    int losses = worn ? gear_count_advantages(ui->game, item_view_stack(worn), own) : 0;
    Point at = {rect_right(cell) - TREND_SIZE, rect_bottom(cell) - TREND_SIZE - (def->charges ? 15 : 0)};
    if (losses) {
        skin_trend(ui, at, TREND_WORSE, losses > gains);
        at.y -= losses > gains ? TREND_SIZE - 2 : 9;
    }
    if (gains)
        skin_trend(ui, at, TREND_BETTER, gains > losses);
}

// `item` is NULL for an empty place, which the focus can still cross and a drag can end on.
static void draw_cell(Ui *ui, Rect rect, const ItemView *item, ItemPlace item_place, const CellStyle *style) {
    Spot spot = menu_spot(rect, (Intent){INTENT_NONE});
    spot.item_place = item_place;
    if (!item) {
        draw_hollow(ui, rect, ui_add_spot(ui, spot));
        return;
    }
    const ItemDef *def = content_item(ui->content, item->item);
    Message tag = {0};
    spot.item_place = (ItemPlace){item_place.kind, def->slot, item->id};
    spot.dragged = def->icon;
    spot.topic = (Topic){TOPIC_STACK, item->id};
    style->offer(ui, item, &spot, &tag);
    bool pointed = ui_add_spot(ui, spot);
    widget_well(ui, rect, pointed);
    draw_item(ui, rect, item, pointed);
    if (style->compared)
        draw_trend(ui, rect, style->compared, item);
    if (style->item_lists && is_find(style->item_lists, ui->content, item))
        draw_badge(ui, (Rect){rect.x, rect.y, 32, rect.height}, INK_GOLD, ui_words(ui, MSG_C("item", "New")));
    if (style->bar)
        menu_action_bar_tag(style->bar, ui, rect, def->use_power);
    if (tag.kind)
        widget_message(ui, (Rect){rect.x - 3, rect_bottom(rect), rect.width + 6, 16},
                       centred(style_heavy(12, INK_PLAIN)), tag);
}

int item_grid_draw(Ui *ui, Rect room, const ItemViews *items, int cells, ItemPlaceKind kind,
                   const CellStyle *style) {
    int across = int_divide_up(room.width, ITEM_PITCH);
    int page_cells = across * GRID_DOWN;
    cells = int_max(cells, items->count);
    int pages = int_max(1, int_divide_up(cells, page_cells));
    int first = int_min(ui->page, pages - 1) * page_cells;
    for (int i = first; i < int_min(cells, first + page_cells); i++)
        draw_cell(ui,
                  (Rect){room.x + i % across * ITEM_PITCH, room.y + (i - first) / across * style->pitch,
                         ITEM_CELL, ITEM_CELL},
                  i < items->count ? &items->items[i] : NULL, (ItemPlace){kind}, style);
    return pages;
}

static void draw_figure(Ui *ui, Rect niche) {
    const ActorView *hero = scene_actor(ui->shown, ui->shown->hero);
    Costume costume = costume_of(ui->shown, ui->content, hero ? hero : &(ActorView){0});
    canvas_gradient(ui->canvas, niche, paint_faded(HUE_NICHE, 0), paint_faded(HUE_NICHE, 55));
    widget_rule(ui, (Point){niche.x, rect_bottom(niche)}, niche.width);
    int side = int_min(niche.width, 128);
    Rect figure = {rect_centre(niche).x - side / 2, rect_bottom(niche) - side - 22, side, side};
    for (int ring = 0; ring < 4; ring++)
        canvas_fill(ui->canvas,
                    rect_centred((Point){rect_centre(figure).x, rect_bottom(figure) - 2},
                                 side * (7 - ring) / 8, 4 + 4 * ring),
                    paint_faded(HUE_INK, 22));
    canvas_sprite(ui->canvas, costume.body, figure, paint_opaque(HUE_WHITE));
    canvas_sprite(ui->canvas, costume.held, figure, paint_opaque(HUE_WHITE));
}

// The slot that the item in hand, or else the one pointed at, would go in.
static SlotRef wanted_slot(const Ui *ui) {
    const Spot *pointed = ui_spot(ui, ui->pointed);
    ItemPlace item_place = ui->in_hand.kind || !pointed ? ui->in_hand : pointed->item_place;
    return item_place.kind == ITEM_PLACE_BAG ? item_place.slot : 0;
}

void item_doll_draw(Ui *ui, Rect room, const ItemLists *item_lists, const CellStyle *style) {
    int slots = content_count(ui->content, KIND_SLOT);
    int across = slots > MOST_IN_TWO_COLUMNS ? 4 : 2;
    int down = int_max(1, int_divide_up(slots, across));
    int pitch = room.height / down;
    int caption = style->pitch > ITEM_PITCH ? SLOT_CAPTION + 14 : SLOT_CAPTION;
    int side = int_clamp(pitch - caption, 20, ITEM_CELL);
    if (across == 2)
        draw_figure(ui, (Rect){room.x + side + 8, room.y, room.width - 2 * side - 16,
                               (down - 1) * pitch + side + 16});
    for (SlotRef slot = 1; slot <= slots; slot++) {
        Point at = {room.x + (slot - 1) / down * (room.width - side) / (across - 1),
                    room.y + (slot - 1) % down * pitch};
        Rect rect = {at.x, at.y + 16, side, side};
        bool wanted = wanted_slot(ui) == slot;
        widget_label(ui, (Rect){at.x - 6, at.y, side + 12, 15},
                     centred(style_text(12, wanted ? INK_SIGIL : INK_QUIET)),
                     ui_data(ui, content_slot(ui->content, slot)->head.name));
        if (wanted)
            canvas_glow(ui->canvas, rect, 8, paint_faded(INK_SIGIL, 45));
        draw_cell(ui, rect, item_lists_worn(item_lists, ui->content, slot),
                  (ItemPlace){ITEM_PLACE_WORN, slot}, style);
    }
}

void item_bag_heading(Ui *ui, Point top, const ItemLists *item_lists) {
    int size = content_rules(ui->content)->bag_size;
    bool full = item_lists->carried.count >= size;
    int width = widget_say(ui, top, style_title(16, INK_PLAIN), MSG("Bag"));
    Message used = msg_int(item_lists->carried.count);
    widget_say(ui, (Point){top.x + width + 10, top.y + 4}, style_text(13, full ? INK_BAD : INK_QUIET),
               full ? MSG("{used} / {size}, full", used, msg_int(size))
                    : MSG("{used} / {size}", used, msg_int(size)));
    Spot sort = menu_spot((Rect){top.x + BAG_WIDTH - ITEM_CELL, top.y, ITEM_CELL, 22},
                          intent_command((Command){.kind = COMMAND_SORT}));
    sort.shortcut = ACTION_NEXT_TARGET;
    widget_button(ui, sort, ui_words(ui, MSG_C("verb", "Sort")), style_text(13, INK_PLAIN));
}

void item_purse_draw(Ui *ui, Point right) {
    int width = widget_text(ui, right, flush_right(style_heavy(16, INK_GOLD)), "%d", ui->hero.gold);
    canvas_sprite(ui->canvas, content_item(ui->content, content_rules(ui->content)->coin)->icon,
                  (Rect){right.x - width - 36, right.y - 8, 32, 32}, paint_opaque(HUE_WHITE));
}

Intent item_cell_drop(const Spot *dragged, const Spot *onto) {
    ItemPlace from = dragged->item_place;
    ItemPlace to = onto->item_place;
    if (from.kind == ITEM_PLACE_BAG && to.kind == ITEM_PLACE_BAG)
        return intent_command((Command){.kind = COMMAND_ARRANGE, .item = from.item, .index = to.item});
    if (!from.kind || from.kind == to.kind)
        return (Intent){INTENT_NONE};
    if (from.kind == ITEM_PLACE_WARES || to.kind == ITEM_PLACE_WARES)
        return intent_command(
            (Command){.kind = from.kind == ITEM_PLACE_WARES ? COMMAND_BUY : COMMAND_SELL, .item = from.item});
    if (to.kind == ITEM_PLACE_WORN && to.slot != from.slot)
        return (Intent){INTENT_REFUSE, REFUSAL_WRONG_SLOT};
    // Dropped on gear for the same slot, what is worn changes places with it.
    bool exchanges = to.kind == ITEM_PLACE_BAG && to.slot == from.slot;
    return intent_command((Command){.kind = COMMAND_USE_ITEM, .item = exchanges ? to.item : from.item});
}
