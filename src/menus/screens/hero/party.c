// Each companion's orders, powers and talk.
#include "menus/hud/party.h"
#include "menus/core/portrait.h"
#include "menus/core/screen.h"
#include "menus/hud/hud.h"
#include "protocol/refusals.h"

enum { GAP = 4, PAGE_SIZE = 2, PORTRAIT = 104, ICON = 38, POWERS_TOP = 54, BELOW_POWERS = 48 };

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

// Returns the height of the tallest, and only measures unless `draw`.
static int set_powers(Ui *ui, Rect row, const CreatureDef *def, bool draw) {
    enum { NAME = 17 };
    int pitch = row.width / int_max(3, def->powers.count);
    int height = PORTRAIT - POWERS_TOP - 2 * GAP;
    for (int i = 0; i < def->powers.count; i++) {
        const PowerDef *power = content_power(ui->content, def->powers.items[i]);
        Rect icon = {row.x + i * pitch, row.y, ICON, ICON};
        Rect words = {rect_right(icon) + 6, icon.y - 1, pitch - ICON - 12, 16};
        if (draw) {
            widget_icon(ui, icon, power->icon, HUE_BORDER);
            widget_label(ui, words, style_heavy(12, INK_PLAIN), ui_data(ui, power->head.name));
        }
        height = int_max(height, NAME + canvas_paragraph(ui->canvas, ui_data(ui, power->head.description),
                                                         (Point){words.x, icon.y + NAME}, words.width,
                                                         style_text(11, INK_QUIET), draw));
    }
    return height + 2 * GAP;
}

static int member_height(Ui *ui, const CompanionView *member) {
    Rect row = {.width = BAR_WIDTH - 3 * PADDING - PORTRAIT};
    return POWERS_TOP + set_powers(ui, row, content_monster(ui->content, member->monster), false) +
           BELOW_POWERS;
}

static void draw_member(Ui *ui, Rect room, const CompanionView *member) {
    const CreatureDef *def = content_monster(ui->content, member->monster);
    int left = room.x + PORTRAIT + PADDING;
    int width = rect_right(room) - left;
    portrait_draw(ui, (Rect){room.x, room.y, PORTRAIT, PORTRAIT}, hud_portrait(def), HUE_BRASS);
    hud_draw_companion_health(ui, (Rect){room.x, room.y + PORTRAIT + 8, PORTRAIT, 18}, member);
    widget_label(ui, (Rect){left, room.y, width, 24}, style_title(20, INK_PLAIN),
                 ui_data(ui, def->head.name));
    widget_label(ui, (Rect){left, room.y + 23, width, 26}, style_text(14, INK_QUIET),
                 ui_data(ui, def->head.description));
    int top = room.y + POWERS_TOP;
    top += set_powers(ui, (Rect){left, top, width}, def, true);
    draw_member_buttons(ui, (Rect){left, top - 2, width, 28}, member);
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    PartyView party = game_party(ui->game);
    int first = ui->page * PAGE_SIZE < party.count ? ui->page * PAGE_SIZE : 0;
    int shown = int_min(party.count - first, PAGE_SIZE);
    int pitch = PORTRAIT + BELOW_POWERS;
    for (int i = 0; i < shown; i++)
        pitch = int_max(pitch, member_height(ui, &party.items[first + i]));
    Rect sheet = rect_centred(rect_centre(ui->bounds), BAR_WIDTH, 84 + int_max(1, shown) * pitch);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Companions")));
    for (int i = 0; i < shown; i++)
        draw_member(ui, (Rect){room.x, room.y + i * pitch, room.width}, &party.items[first + i]);
    if (shown)
        canvas_text(ui->canvas, ui_words(ui, MSG("Orders take no time.")),
                    (Point){room.x, rect_bottom(room) - 14}, style_text(12, INK_QUIET));
    else
        widget_label(ui, room, centred(style_text(15, INK_QUIET)), ui_words(ui, msg_refusal(REFUSAL_ALONE)));
    widget_pager(ui, (Point){rect_right(room), rect_bottom(room) - 20},
                 int_divide_up(party.count, PAGE_SIZE));
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_PLAY});
}

const Screen PARTY_SCREEN = {
    .draw = draw,
    .hud = HUD_BEHIND,
    .dimming = 50,
    .key = ACTION_PARTY,
    .back = {INTENT_OPEN, SCREEN_PLAY},
};
