#include "menus/screens/hero/party.h"

#include "menus/hud/hud.h"

enum { STRIP_WIDTH = 270 }; // which leaves it clear of the inventory
enum {
    CARD_HEIGHT = 46,
    BUTTON_HEIGHT = 21,
    GAP = 4,
    PAGE_SIZE = 2,
    PORTRAIT = 104,
    MEMBER_HEIGHT = 150,
    ICON = 38
};

static const struct {
    Message verb, state;
    Action key;
} ORDERS[ORDER_COUNT] = {
    [ORDER_FOLLOW] = {MSG_INIT_C("order", "Follow"), MSG_INIT("following")},
    [ORDER_HOLD] = {MSG_INIT_C("order", "Hold"), MSG_INIT("holding"), ACTION_ORDER_HOLD},
    [ORDER_FALL_BACK] = {MSG_INIT_C("order", "Fall back"), MSG_INIT("beside you"), ACTION_ORDER_FALL_BACK},
    [ORDER_ATTACK] = {MSG_INIT_C("order", "Attack"), MSG_INIT("attacking"), ACTION_ORDER_ATTACK}};

// The health that playback has reached.
static void draw_health(Ui *ui, Rect rect, const CompanionView *member) {
    const ActorView *shown = scene_actor(ui->shown, member->id);
    int hp = shown ? shown->hp : member->hp;
    widget_meter(ui, rect, hp, member->max_hp, POOL_RAMPS[POOL_HEALTH]);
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
    widget_icon(ui, face, hud_portrait(def), pointed ? INK_GOLD : HUE_BRASS);
    if (member->has_news)
        widget_text(ui, (Point){rect_right(face) - 6, face.y - 3}, outlined(style_heavy(18, INK_GOLD)), "!");
    const char *name = ui_data(ui, def->head.name);
    int name_width = int_min(width / 2, canvas_text_width(ui->canvas, name, style_heavy(12, INK_PLAIN)) + 2);
    widget_label(ui, (Rect){left, card.y + 4, name_width, 18}, style_heavy(12, INK_PLAIN), name);
    widget_label(ui, (Rect){left + name_width, card.y + 4, width - name_width, 18},
                 flush_right(style_text(11, member->order ? INK_MANA : INK_QUIET)),
                 ui_words(ui, ORDERS[member->order].state));
    draw_health(ui, (Rect){left, card.y + 24, width, 15}, member);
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

int menu_party_draw_strip(Ui *ui, int top) {
    PartyView party = game_party(ui->game);
    if (!party.count)
        return 0;
    int across = int_min(party.count, 2);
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

static void draw_member_buttons(Ui *ui, Rect row, const CompanionView *member) {
    int pitch = (row.width + GAP) / (ORDER_COUNT + 1);
    Rect rect = {row.x, row.y, pitch - GAP, row.height};
    widget_button(ui, menu_spot(rect, intent_command((Command){COMMAND_TALK, .target = member->id})),
                  ui_words(ui, member->has_news ? MSG("Talk: news") : MSG_C("verb", "Talk")),
                  style_heavy(14, member->has_news ? INK_GOLD : INK_PLAIN));
    for (Order order = 0; order < ORDER_COUNT; order++) {
        rect.x += pitch;
        widget_button(ui, menu_spot(rect, (Intent){INTENT_ORDER, (int)order, {.at = member->at}}),
                      ui_words(ui, ORDERS[order].verb),
                      style_text(14, member->order == order ? INK_MANA : INK_PLAIN));
        if (member->order == order)
            canvas_diamond(ui->canvas, (Point){rect.x + 12, rect_centre(rect).y}, 4, paint_opaque(INK_MANA));
    }
}

static void draw_member(Ui *ui, Rect room, const CompanionView *member) {
    const CreatureDef *def = content_monster(ui->content, member->monster);
    int left = room.x + PORTRAIT + PADDING;
    int width = rect_right(room) - left;
    widget_icon(ui, (Rect){room.x, room.y, PORTRAIT, PORTRAIT}, hud_portrait(def), HUE_BRASS);
    draw_health(ui, (Rect){room.x, room.y + PORTRAIT + 8, PORTRAIT, 18}, member);
    widget_label(ui, (Rect){left, room.y, width, 24}, style_title(20, INK_PLAIN),
                 ui_data(ui, def->head.name));
    widget_label(ui, (Rect){left, room.y + 26, width, 20}, style_text(14, INK_QUIET),
                 ui_data(ui, def->head.description));
    draw_member_buttons(ui, (Rect){left, room.y + PORTRAIT - 2, width, 28}, member);
    int pitch = width / int_max(3, def->powers.count);
    for (int i = 0; i < def->powers.count; i++) {
        const PowerDef *power = content_power(ui->content, def->powers.items[i]);
        Rect icon = {left + i * pitch, room.y + 54, ICON, ICON};
        Rect words = {rect_right(icon) + 6, icon.y - 1, pitch - ICON - 12, 16};
        widget_icon(ui, icon, power->icon, HUE_BORDER);
        widget_label(ui, words, style_heavy(12, INK_PLAIN), ui_data(ui, power->head.name));
        canvas_paragraph(ui->canvas, ui_data(ui, power->head.description), (Point){words.x, words.y + 15},
                         words.width, style_text(11, INK_QUIET), true);
    }
}

void menu_party_draw(Ui *ui) {
    PartyView party = game_party(ui->game);
    int first = ui->page * PAGE_SIZE < party.count ? ui->page * PAGE_SIZE : 0;
    int shown = int_min(party.count - first, PAGE_SIZE);
    Rect sheet = rect_centred(rect_centre(ui->bounds), BAR_WIDTH, 84 + int_max(1, shown) * MEMBER_HEIGHT);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Companions")));
    for (int i = 0; i < shown; i++)
        draw_member(ui, (Rect){room.x, room.y + i * MEMBER_HEIGHT, room.width}, &party.items[first + i]);
    if (shown)
        canvas_text(ui->canvas, ui_words(ui, MSG("Orders take no time.")),
                    (Point){room.x, rect_bottom(room) - 14}, style_text(12, INK_QUIET));
    else
        widget_label(ui, room, centred(style_text(15, INK_QUIET)), ui_data(ui, refusal_text(REFUSAL_ALONE)));
    widget_pager(ui, (Point){rect_right(room), rect_bottom(room) - 20},
                 int_divide_up(party.count, PAGE_SIZE));
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_PLAY});
}
