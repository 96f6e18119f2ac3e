// Choosing one of the powers that a tome offers.
#include "menus/core/screen.h"
#include "menus/core/tooltip.h"

enum { CARD_GAP = 24, CREST = 88, CREST_ROOM = CREST + 34, HEADING = 84, FOOT = 56, LEAST_CARD = 220 };

static Message origin_of(const Ui *ui, PowerRef power) {
    const PowerDef *def = content_power(ui->content, power);
    if (game_power(ui->game, power).in_tree || !def->classes.count)
        return MSG("From your own tree");
    return msg_ink(INK_SIGIL, MSG_IN(ui_arena(ui), "A secret of the {class}",
                                     msg_data(content_class(ui->content, def->classes.items[0])->head.name)));
}

static void draw_offer(Ui *ui, Rect rect, const WordedCard *offer, PowerRef power, int index) {
    Spot spot = menu_spot(rect, intent_command((Command){.kind = COMMAND_CHOOSE, .index = index}));
    spot.shortcut = action_for_slot(index);
    bool pointed = ui_add_spot(ui, spot);
    Rect crest = {rect_centre(rect).x - CREST / 2, rect.y, CREST, CREST};
    Rect card = {rect.x, rect.y + CREST_ROOM, rect.width, rect.height - CREST_ROOM};

    widget_crest(ui, crest, offer->card->icon, pointed);
    widget_message(ui, (Rect){rect.x, rect_bottom(crest) + 7, rect.width, 20},
                   centred(style_text(14, INK_QUIET)), origin_of(ui, power));
    tooltip_draw_in(ui, offer, card);
    canvas_text(ui->canvas, ui->keys.of[spot.shortcut], (Point){crest.x + 6, crest.y + 3},
                outlined(style_heavy(13, INK_PLAIN)));
    if (pointed)
        widget_halo(ui, card, INK_GOLD);
}

static void draw_buttons(Ui *ui, Point top_centre) {
    Provisions provisions = game_provisions(ui->game);
    Rect button = {top_centre.x - (provisions.redraws ? 166 : 80), top_centre.y, 160, 30};
    widget_button(ui, menu_spot(button, intent_command((Command){.kind = COMMAND_CANCEL})),
                  ui_words(ui, MSG("Keep it for later")), style_text(14, INK_QUIET));
    if (!provisions.redraws)
        return;
    button.x += 172;
    widget_button(ui, menu_spot(button, intent_command((Command){.kind = COMMAND_REDRAW})),
                  ui_words(ui, MSG_N("Redraw ({n} left)", "Redraw ({n} left)", msg_int(provisions.redraws))),
                  style_text(14, provisions.to_redraw ? HUE_DIM : INK_GOLD));
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    PromptView prompt = game_prompt(ui->game);
    Card offers[MOST_OFFERS];
    WordedCard worded[MOST_OFFERS];
    int tallest = LEAST_CARD;
    for (int i = 0; i < prompt.offers.count; i++) {
        offers[i] = card_of_power(ui->game, prompt.offers.items[i]);
        worded[i] = ui_word_card(ui, &offers[i]);
        tallest =
            int_max(tallest, tooltip_height(ui, &worded[i], ui->bounds.height - HEADING - CREST_ROOM - FOOT));
    }
    int pitch = TOOLTIP_WIDTH + CARD_GAP;
    Point centre = rect_centre(ui->bounds);
    Rect whole =
        rect_centred(centre, prompt.offers.count * pitch - CARD_GAP, HEADING + CREST_ROOM + tallest + FOOT);
    canvas_text(ui->canvas, ui_data(ui, content_item(ui->content, prompt.tome)->head.name),
                (Point){centre.x, whole.y}, outlined(centred(style_title(32, INK_GOLD))));
    canvas_text(ui->canvas, ui_words(ui, MSG("Learn one. The other pages fade.")),
                (Point){centre.x, whole.y + 46}, centred(style_text(15, INK_PLAIN)));
    for (int i = 0; i < prompt.offers.count; i++) {
        draw_offer(ui, (Rect){whole.x + i * pitch, whole.y + HEADING, TOOLTIP_WIDTH, CREST_ROOM + tallest},
                   &worded[i], prompt.offers.items[i], i);
        card_free(&offers[i]);
    }
    draw_buttons(ui, (Point){centre.x, int_min(rect_bottom(whole), ui->bounds.height) - 36});
}

const Screen TOME_SCREEN = {
    .draw = draw,
    .dimming = 75,
    .back = {INTENT_COMMAND, .command.kind = COMMAND_CANCEL},
};
