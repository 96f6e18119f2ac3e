// Buying, selling and upgrading. The Ui's `detail` is set while the smith's anvil is shown.
#include "menus/core/portrait.h"
#include "menus/core/provisions.h"
#include "menus/core/screen.h"
#include "menus/hud/hud.h"

enum {
    PORTRAIT = 136,
    CAPTION = 28,
    PRICED_PITCH = 78,
    WARES_ACROSS = 4,
    CARD_WIDTH = PROVISIONS_WIDTH,
    TAB_WIDTH = 92,
    DOLL_WIDTH = 268
};

static void offer_deal(Spot *spot, Message *tag, CommandKind kind, int price, Refusal refusal) {
    spot->press = spot->second = intent_command((Command){.kind = kind, .item = spot->item_place.item});
    if (refusal == REFUSAL_BEYOND_SMITH)
        *tag = msg_ink(HUE_DIM, MSG_C("when the smith can upgrade it", "Later"));
    else if (refusal == REFUSAL_POUCH_FULL)
        *tag = msg_ink(HUE_DIM, MSG_C("for a ware", "No room"));
    else if (refusal == REFUSAL_NO_USE)
        *tag = msg_ink(HUE_DIM, MSG_C("for a service", "No use"));
    else if (price || !refusal)
        *tag = msg_ink(refusal ? INK_BAD : INK_GOLD, msg_int(price));
}

static void offer_ware(const Ui *ui, const ItemView *item, Spot *spot, Message *tag) {
    (void)ui;
    offer_deal(spot, tag, COMMAND_BUY, item->price, item->to_trade);
}

static void offer_sale(const Ui *ui, const ItemView *item, Spot *spot, Message *tag) {
    (void)ui;
    offer_deal(spot, tag, COMMAND_SELL, item->price, item->to_trade);
}

static void offer_upgrade(const Ui *ui, const ItemView *item, Spot *spot, Message *tag) {
    (void)ui;
    offer_deal(spot, tag, COMMAND_UPGRADE, item->upgrade_price, item->to_upgrade);
    spot->topic.kind = TOPIC_UPGRADE;
    spot->dragged = 0;
}

static Message terms_of_trade(const Ui *ui, const ItemLists *item_lists) {
    if (ui->detail)
        return MSG("Each boss that falls lets the smith take gear one step further.");
    EACH (const ItemView, ware, item_lists->wares)
        if (content_item(ui->content, ware->item)->on_buy.count)
            return MSG("A service is done as you pay, and takes no room in your bag.");
    return MSG(
        "The shelves are filled anew when a boss falls. Gear that you sell can be bought back until then.");
}

static void draw_keeper(Ui *ui, Rect sheet, const CreatureDef *keeper, Message terms) {
    const char *text = ui_words(ui, terms);
    TextStyle style = style_text(13, INK_QUIET);
    int width = CARD_WIDTH - 2 * PADDING;
    int height = PORTRAIT + 88 + canvas_paragraph(ui->canvas, text, (Point){0}, width, style, false);
    Rect card = {sheet.x - PADDING - CARD_WIDTH, sheet.y + MARGIN, CARD_WIDTH, height};
    Rect face = {rect_centre(card).x - PORTRAIT / 2, card.y + PADDING, PORTRAIT, PORTRAIT};
    widget_panel(ui, card);
    portrait_draw(ui, face, hud_portrait(keeper), HUE_BRASS);
    canvas_text(ui->canvas, ui_words(ui, MSG("Your purse")),
                (Point){card.x + PADDING, rect_bottom(face) + 19}, style);
    item_purse_draw(ui, (Point){rect_right(card) - PADDING, rect_bottom(face) + 17});
    widget_rule(ui, (Point){card.x + PADDING, rect_bottom(face) + 47}, width);
    canvas_paragraph(ui->canvas, text, (Point){card.x + PADDING, rect_bottom(face) + 56}, width, style, true);
    provisions_draw(ui, (Point){card.x, rect_bottom(card) + MARGIN});
}

static void draw_tabs(Ui *ui, Rect sheet) {
    static const Message names[] = {MSG_INIT_C("verb", "Trade"), MSG_INIT_C("verb", "Upgrade")};
    for (int tab = 0; tab < COUNT_OF(names); tab++) {
        Rect rect = {rect_right(sheet) - PADDING - BAG_WIDTH + tab * (TAB_WIDTH + 6), sheet.y + 13, TAB_WIDTH,
                     24};
        bool open = tab == ui->detail;
        Spot spot = menu_spot(rect, (Intent){open ? INTENT_NONE : INTENT_DETAIL, tab});
        spot.shortcut = action_for_slot(tab);
        widget_tab(ui, spot, ui_words(ui, names[tab]), 14, open);
    }
}

// What is for sale, or at the anvil what is worn. Returns how many pages it has.
static int draw_counter(const ItemLists *item_lists, Ui *ui, Rect room) {
    Message caption = item_lists->wares.count ? MSG("For sale") : MSG("Sold out");
    widget_say(ui, (Point){room.x, room.y - 1}, style_title(16, INK_PLAIN),
               ui->detail ? MSG_C("heading over gear", "Worn") : caption);
    if (!ui->detail)
        return item_grid_draw(ui, (Rect){room.x, room.y + CAPTION, WARES_ACROSS * ITEM_PITCH},
                              &item_lists->wares, WARES_ACROSS * GRID_DOWN, ITEM_PLACE_WARES,
                              &(CellStyle){offer_ware, PRICED_PITCH, .compared = item_lists});
    item_doll_draw(ui, (Rect){room.x + 4, room.y + CAPTION + 8, DOLL_WIDTH, 300}, item_lists,
                   &(CellStyle){offer_upgrade, PRICED_PITCH});
    return 1;
}

static void draw_hints(Ui *ui, Rect room, bool smith) {
    KeyHint hints[5] = {
        {ACTION_CONFIRM, .does = ui->detail ? MSG_C("key hint", "or click to upgrade")
                                            : MSG_C("key hint", "or click to buy or sell one")},
        {.key = MSG_INIT_C("gesture", "Point"),
         .does = ui->detail ? MSG_C("key hint", "to see the result")
                            : MSG_C("key hint", "to compare with what you wear")},
        {ACTION_BACK, .does = ui->detail ? MSG_C("key hint", "back") : MSG_C("key hint", "leave")}};
    if (smith)
        hints[3] = (KeyHint){action_for_slot(!ui->detail),
                             .does = ui->detail ? MSG_C("key hint", "trade") : MSG_C("key hint", "upgrade")};
    widget_rule(ui, (Point){room.x, rect_bottom(room) - 21}, room.width);
    widget_hints(ui, (Point){room.x, rect_bottom(room) - 12}, room.width, hints, 12);
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const ItemLists *item_lists = &menus->item_lists;
    const CreatureDef *keeper = content_monster(ui->content, game_prompt(ui->game).speaker);
    Rect sheet = widget_sheet_rect(ui);
    draw_keeper(ui, sheet, keeper, terms_of_trade(ui, item_lists));
    Rect room = widget_sheet_begin(ui, sheet, ui_data(ui, keeper->head.name));
    Rect bag = {rect_right(room) - BAG_WIDTH, room.y + CAPTION, BAG_WIDTH};
    int pages = draw_counter(item_lists, ui, room);
    pages = int_max(pages, item_grid_draw(ui, bag, &item_lists->carried, content_rules(ui->content)->bag_size,
                                          ITEM_PLACE_BAG,
                                          &(CellStyle){ui->detail ? offer_upgrade : offer_sale, PRICED_PITCH,
                                                       .compared = item_lists}));
    item_bag_heading(ui, (Point){bag.x, room.y - 1}, item_lists);
    widget_pager(ui, (Point){rect_right(bag) - ITEM_PITCH, room.y - 2}, pages);
    if (keeper->smith)
        draw_tabs(ui, sheet);
    draw_hints(ui, room, keeper->smith);
    widget_sheet_end(ui, sheet, intent_command((Command){.kind = COMMAND_CANCEL}));
}

const Screen SHOP_SCREEN = {
    .draw = draw,
    .sheet = widget_sheet_rect,
    .hud = HUD_BEHIND,
    .dimming = 50,
    .is_wide = true,
    .back = {INTENT_COMMAND, .command.kind = COMMAND_CANCEL},
};
