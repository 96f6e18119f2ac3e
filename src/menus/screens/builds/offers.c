#include "menus/screens/builds/offers.h"

#include "game/builds.h"

enum { CARD_GAP = 24, CREST = 88, CREST_ROOM = CREST + 34, HEADING = 84, FOOT = 96, LEAST_CARD = 220 };

static void draw_fits(Ui *ui, Rect row, GlyphRef glyph) {
    enum { ICON = 32 };
    PowerRef powers[MAX_KNOWN_POWERS];
    int count = 0;
    for (int i = 0, known = game_pressed_powers(ui->game, powers); i < known; i++)
        if (!game_can_bind(ui->game, powers[i], glyph))
            powers[count++] = powers[i];
    int indent = widget_say(ui, (Point){row.x, row.y + 8}, style_text(13, INK_QUIET), MSG("Fits")) + 8;
    int pitch = int_min(ICON + 2, (row.width - indent - ICON) / int_max(1, count - 1));
    for (int i = 0; i < count; i++)
        widget_icon(ui, (Rect){row.x + indent + i * pitch, row.y, ICON, ICON},
                    content_power(ui->content, powers[i])->icon, HUE_BORDER);
}

static void draw_card(Ui *ui, Rect rect, const WordedCard *worded, const OfferedCard *offer, int index) {
    Spot spot = menu_spot(rect, offer->take);
    spot.shortcut = action_for_slot(index);
    bool pointed = ui_add_spot(ui, spot);
    Rect crest = {rect_centre(rect).x - CREST / 2, rect.y, CREST, CREST};
    Rect card = {rect.x, rect.y + CREST_ROOM, rect.width, rect.height - CREST_ROOM};

    widget_crest(ui, crest, offer->card.icon, pointed);
    widget_message(ui, (Rect){rect.x, rect_bottom(crest) + 7, rect.width, 20},
                   centred(style_text(14, INK_QUIET)), offer->caption);
    tooltip_draw_in(ui, worded, card);
    canvas_text(ui->canvas, ui->keys.of[spot.shortcut], (Point){crest.x + 6, crest.y + 3},
                outlined(style_heavy(13, INK_PLAIN)));
    if (offer->glyph)
        draw_fits(ui, (Rect){card.x, rect_bottom(card) + 10, card.width}, offer->glyph);
    if (pointed)
        widget_halo(ui, card, INK_GOLD);
}

static void draw_buttons(Ui *ui, Point top_centre, const OfferRow *row) {
    enum { WIDTH = 160, PITCH = 172 };
    int redraws = game_provisions(ui->game).redraws;
    int count = 1 + (redraws > 0) + (row->refuse.kind != INTENT_NONE);
    Rect button = {top_centre.x - (count * PITCH - PITCH + WIDTH) / 2, top_centre.y, WIDTH, 30};
    Spot later = menu_spot(button, row->leave);
    later.takes_focus = true;
    widget_button(ui, later, row->later, style_text(14, INK_QUIET));
    button.x += PITCH;
    if (redraws) {
        widget_button(ui, menu_spot(button, intent_command((Command){.kind = COMMAND_REDRAW})),
                      ui_words(ui, MSG_N("Redraw ({n} left)", "Redraw ({n} left)", msg_int(redraws))),
                      style_text(14, row->may_redraw ? INK_GOLD : HUE_DIM));
        button.x += PITCH;
    }
    if (row->refuse.kind)
        widget_button(ui, menu_spot(button, row->refuse), ui_words(ui, MSG("Take none")),
                      style_text(14, INK_QUIET));
}

void offers_draw(Ui *ui, const OfferRow *row) {
    WordedCard *worded = arena_alloc(ui_arena(ui), (size_t)row->count * sizeof *worded);
    int tallest = LEAST_CARD;
    for (int i = 0; i < row->count; i++) {
        worded[i] = ui_word_card(ui, &row->cards[i].card);
        tallest =
            int_max(tallest, tooltip_height(ui, &worded[i], ui->bounds.height - HEADING - CREST_ROOM - FOOT));
    }
    int pitch = TOOLTIP_WIDTH + CARD_GAP;
    Point centre = rect_centre(ui->bounds);
    Rect whole = rect_centred(centre, row->count * pitch - CARD_GAP, HEADING + CREST_ROOM + tallest + FOOT);
    canvas_text(ui->canvas, row->heading, (Point){centre.x, whole.y},
                outlined(centred(style_title(32, INK_GOLD))));
    canvas_text(ui->canvas, row->advice, (Point){centre.x, whole.y + 46}, centred(style_text(15, INK_PLAIN)));
    for (int i = 0; i < row->count; i++) {
        draw_card(ui, (Rect){whole.x + i * pitch, whole.y + HEADING, TOOLTIP_WIDTH, CREST_ROOM + tallest},
                  &worded[i], &row->cards[i], i);
        card_free(&row->cards[i].card);
    }
    draw_buttons(ui, (Point){centre.x, int_min(rect_bottom(whole), ui->bounds.height) - 36}, row);
}
