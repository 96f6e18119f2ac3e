// The class's specialisations side by side: on show from the start, and chosen here.
#include "menus/screens/hero/powers_tabs.h"
#include "text/tooltips/cards.h"

enum {
    CARDS_ACROSS = 2,
    CARD_GAP = 16,
    CREST = 104,
    INSET = 18,
    BUTTON_HEIGHT = 34,
    LABEL = 20,
    LISTED_ACROSS = 3
};

// Powers are shown in full colour, since this is where they are weighed up.
static void draw_power(Ui *ui, Rect rect, PowerRef power, Message detail, Colour colour) {
    const PowerDef *def = content_power(ui->content, power);
    Spot spot = menu_spot(rect, (Intent){0});
    spot.topic = (Topic){TOPIC_POWER, power};
    widget_well(ui, rect, ui_add_spot(ui, spot));
    canvas_sprite(ui->canvas, def->icon, (Rect){rect.x, rect.y, NODE_SIZE, NODE_SIZE},
                  paint_opaque(HUE_WHITE));
    Rect words = {rect.x + NODE_SIZE + 1, rect.y + 3, rect.width - NODE_SIZE - 3, 17};
    widget_label(ui, words, style_text(13, INK_PLAIN), ui_data(ui, def->head.name));
    words.y += 15;
    widget_message(ui, words, style_text(11, colour), detail);
}

// As many as fit; returns whether there was room.
static bool list_power(Ui *ui, Rect room, int index, PowerRef power, bool granted) {
    int pitch = (room.width + 5) / LISTED_ACROSS;
    Rect rect = {room.x + index % LISTED_ACROSS * pitch, room.y + index / LISTED_ACROSS * (NODE_SIZE + 5),
                 pitch - 5, NODE_SIZE};

    bool fits = rect_bottom(rect) <= rect_bottom(room);
    if (fits)
        draw_power(ui, rect, power, granted ? MSG("Yours at once") : power_node_requirement(ui, power),
                   granted ? INK_GOLD : INK_QUIET);
    return fits;
}

static void draw_powers(Ui *ui, Rect room, SpecialisationRef ref) {
    const SpecialisationDef *def = content_specialisation(ui->content, ref);
    Rect list = {room.x, room.y + LABEL, room.width, room.height - LABEL};
    int index = 0;
    int unlisted = 0;
    EACH (const PowerRef, power, def->powers)
        unlisted += !list_power(ui, list, index++, *power, true);
    for (PowerRef power = 1; power <= content_count(ui->content, KIND_POWER); power++) {
        const PowerDef *other = content_power(ui->content, power);
        if (other->specialisation == ref && other->requirement.ref && !REFS_INCLUDE(def->powers, power))
            unlisted += !list_power(ui, list, index++, power, false);
    }
    if (index)
        canvas_text(ui->canvas, ui_words(ui, MSG("Its own powers")), (Point){room.x, room.y},
                    style_text(12, INK_QUIET));
    if (unlisted)
        widget_say(ui, (Point){rect_right(room), room.y}, flush_right(style_text(12, INK_QUIET)),
                   MSG_N("and {n} more", "and {n} more", msg_int(unlisted)));
}

static void draw_choice(Ui *ui, Rect rect, SpecialisationRef ref) {
    const HeroView *hero = &ui->hero;
    if (hero->may_specialise) {
        Message name = msg_data(content_specialisation(ui->content, ref)->head.name);
        Spot spot = menu_spot(rect, intent_command((Command){.kind = COMMAND_SPECIALISE, .index = ref}));
        power_node_frame(ui, rect, NODE_LEARNABLE, ui_add_spot(ui, spot));
        widget_message(ui, rect, centred(style_title(18, 0xffe08a)),
                       MSG("Choose the {specialisation}", name));
    } else if (hero->specialisation) {
        bool chosen = hero->specialisation == ref;
        widget_message(ui, rect, centred(style_title(18, chosen ? INK_GOOD : HUE_DIM)),
                       chosen ? MSG("Your path") : MSG("The path not taken"));
    }
}

static void draw_card(Ui *ui, Rect card, SpecialisationRef ref) {
    const SpecialisationDef *def = content_specialisation(ui->content, ref);
    bool passed_over = ui->hero.specialisation && ui->hero.specialisation != ref;
    Colour hue = canvas_sprite_hue(ui->canvas, def->icon);
    Rect room = rect_inset(card, INSET);
    canvas_gradient(ui->canvas, card, paint_faded(hue, passed_over ? 5 : 20), paint_faded(hue, 2));
    canvas_frame(ui->canvas, card, 1,
                 ui->hero.specialisation == ref ? paint_opaque(INK_GOLD) : paint_faded(hue, 40));
    widget_crest(ui, (Rect){room.x, room.y, CREST, CREST}, def->icon, !passed_over);
    Rect words = {room.x + CREST + INSET, room.y - 4, room.width - CREST - INSET, 40};
    widget_label(ui, words, style_title(30, passed_over ? INK_QUIET : INK_GOLD), ui_data(ui, def->head.name));
    int height = canvas_paragraph(ui->canvas, ui_data(ui, def->head.description),
                                  (Point){words.x, rect_bottom(words) + 2}, words.width,
                                  style_text(15, INK_PLAIN), true);
    Point at = {room.x, int_max(room.y + CREST, rect_bottom(words) + height) + 14};
    widget_rule(ui, at, room.width);
    at.y += 10;
    Card gains = card_of_specialisation(ui->game, ref);
    EACH (const CardLine, line, gains.lines)
        at.y += canvas_message(ui->canvas, line->text, at, room.width, style_text(14, INK_PLAIN), true) + 3;
    card_free(&gains);
    Rect button = {rect_centre(room).x - 130, rect_bottom(room) - BUTTON_HEIGHT, 260, BUTTON_HEIGHT};
    int top = int_max(at.y + 6, button.y - 16 - LABEL - 3 * NODE_SIZE);
    bool has_button = ui->hero.may_specialise || ui->hero.specialisation;
    int bottom = has_button ? button.y - 6 : rect_bottom(room);
    draw_powers(ui, (Rect){room.x, top, room.width, bottom - top}, ref);
    draw_choice(ui, button, ref);
}

static void draw_footer(Ui *ui, Point at) {
    int bosses = content_rules(ui->content)->specialise_after;
    TextStyle style = style_text(13, ui->hero.may_specialise ? INK_GOLD : INK_QUIET);
    if (ui->hero.may_specialise)
        widget_say(ui, at, style, MSG("Choose one. Only retraining in the camp undoes the choice."));
    else if (ui->hero.specialisation)
        widget_say(ui, at, style, MSG("Only retraining in the camp undoes the choice."));
    else if (bosses == 1)
        widget_say(ui, at, style, MSG("You will choose one when the first boss falls."));
    else
        widget_say(ui, at, style,
                   MSG_N("You will choose one when {n} boss has fallen.",
                         "You will choose one when {n} bosses have fallen.", msg_int(bosses)));
}

int menu_paths_draw(Ui *ui, const TabPage *page) {
    ClassRef class = game_run(ui->game).hero_class;
    Rect room = page->room;
    int pitch = (room.width + CARD_GAP) / CARDS_ACROSS;
    int count = 0;
    for (SpecialisationRef ref = 0; (ref = content_next_specialisation(ui->content, class, ref)); count++)
        if (count / CARDS_ACROSS == ui->page)
            draw_card(ui,
                      (Rect){room.x + count % CARDS_ACROSS * pitch, room.y, pitch - CARD_GAP, room.height},
                      ref);
    if (count)
        draw_footer(ui, page->footer);
    else
        widget_label(ui, room, centred(style_text(15, INK_QUIET)),
                     ui_words(ui, MSG("This class has no specialisations.")));
    return int_divide_up(count, CARDS_ACROSS);
}
