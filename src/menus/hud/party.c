#include "menus/hud/party.h"

#include "menus/core/portrait.h"
#include "menus/hud/hud.h"

enum { STRIP_WIDTH = 270 }; // which leaves it clear of the inventory
enum { CARD_HEIGHT = 46, BUTTON_HEIGHT = 21, GAP = 4 };

const OrderInfo ORDERS[ORDER_COUNT] = {
    [ORDER_FOLLOW] = {MSG_INIT_C("order", "Follow"), MSG_INIT("following")},
    [ORDER_HOLD] = {MSG_INIT_C("order", "Hold"), MSG_INIT("holding"), ACTION_ORDER_HOLD},
    [ORDER_FALL_BACK] = {MSG_INIT_C("order", "Fall back"), MSG_INIT("beside you"), ACTION_ORDER_FALL_BACK},
    [ORDER_ATTACK] = {MSG_INIT_C("order", "Attack"), MSG_INIT("attacking"), ACTION_ORDER_ATTACK}};

void hud_draw_companion_health(Ui *ui, Rect rect, const CompanionView *member) {
    const ActorView *shown = scene_actor(ui->shown, member->id);
    int hp = shown ? shown->hp : member->hp;
    widget_meter(ui, rect, hp, member->max_hp, pool_ramp(ui->content, POOL_HEALTH, false));
    widget_text(ui, (Point){rect.x + 4, rect.y + (rect.height - 14) / 2}, style_heavy(12, HUE_WHITE),
                "%d / %d", hp, member->max_hp);
}

static void draw_card(Ui *ui, Rect card, const CompanionView *member) {
    const CreatureDef *def = content_monster(ui->content, member->monster);
    Rect face = {card.x + 5, card.y + 5, 36, 36};
    int left = rect_right(face) + 6;
    int width = rect_right(card) - left - 6;
    widget_panel(ui, card);
    bool pointed =
        ui_add_spot(ui, (Spot){.id.kind = SPOT_HUD, .rect = card, .press = {INTENT_OPEN, SCREEN_PARTY}});
    portrait_draw(ui, face, hud_portrait(def), pointed ? INK_GOLD : HUE_BRASS);
    if (member->has_news)
        widget_text(ui, (Point){rect_right(face) - 6, face.y - 3}, outlined(style_heavy(18, INK_GOLD)), "!");
    widget_pair(ui, (Point){left, card.y + 6}, width, style_heavy(12, INK_PLAIN), msg_data(def->head.name),
                style_text(11, member->order ? INK_MANA : INK_QUIET), ORDERS[member->order].state);
    hud_draw_companion_health(ui, (Rect){left, card.y + 24, width, 15}, member);
}

// Giving an order that they all have already takes it back, unless it is to attack, which may be another foe.
static void draw_order_for_all(Ui *ui, Rect rect, const PartyView *party, Order order) {
    bool in_force = true;
    EACH (const CompanionView, member, *party)
        in_force &= member->order == order;
    Order given = in_force && order != ORDER_ATTACK ? ORDER_FOLLOW : order;
    Message label = MSG("{action} ({key})", ORDERS[given].verb, msg_verbatim(ui->keys.of[ORDERS[order].key]));
    widget_button(ui,
                  (Spot){.id.kind = SPOT_HUD,
                         .rect = rect,
                         .press = {INTENT_ORDER, (int)given},
                         .shortcut = ORDERS[order].key},
                  ui_words(ui, label), style_text(12, in_force ? INK_MANA : INK_QUIET));
}

// Two cards go side by side if any order could be read beside each name.
static int cards_across(Ui *ui, const PartyView *party) {
    enum { MOST_WORDS = 94, MOST_STACKED = 3 };
    int state = 0;
    for (Order order = 0; order < ORDER_COUNT; order++)
        state = int_max(state, canvas_text_width(ui->canvas, ui_words(ui, ORDERS[order].state),
                                                 style_text(11, INK_QUIET)));
    EACH (const CompanionView, member, *party) {
        const char *name = ui_data(ui, content_monster(ui->content, member->monster)->head.name);
        if (party->count <= MOST_STACKED &&
            canvas_text_width(ui->canvas, name, style_heavy(12, INK_PLAIN)) + state > MOST_WORDS)
            return 1;
    }
    return int_min(party->count, 2);
}

int hud_draw_party(Ui *ui, int top) {
    PartyView party = game_party(ui->game);
    if (!party.count)
        return 0;
    int across = cards_across(ui, &party);
    int pitch = (STRIP_WIDTH + GAP) / across;
    for (int i = 0; i < party.count; i++)
        draw_card(ui,
                  (Rect){MARGIN + i % across * pitch, top + i / across * (CARD_HEIGHT + GAP), pitch - GAP,
                         CARD_HEIGHT},
                  &party.items[i]);
    int height = int_divide_up(party.count, across) * (CARD_HEIGHT + GAP);
    pitch = (STRIP_WIDTH + GAP + 1) / (ORDER_COUNT - 1);
    for (int order = ORDER_HOLD; order < ORDER_COUNT; order++)
        draw_order_for_all(
            ui, (Rect){MARGIN + (order - ORDER_HOLD) * pitch, top + height, pitch - GAP - 1, BUTTON_HEIGHT},
            &party, (Order)order);
    return height + BUTTON_HEIGHT + 7;
}
