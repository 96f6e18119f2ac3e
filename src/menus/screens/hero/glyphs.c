// The tab that shows which glyphs are in which powers, and those that are loose.
#include "menus/core/sockets.h"
#include "menus/screens/hero/powers_tabs.h"

enum { ACROSS = 3, DOWN = 5, PITCH = 58, SOCKET = 48, LOOSE_ACROSS = 14 };

// Pressing it starts to bind or move it.
static void declare_glyph(Ui *ui, Rect rect, GlyphRef glyph, bool may_move) {
    Spot spot = menu_spot(rect, may_move ? intent_own(glyph, 0) : (Intent){INTENT_REFUSE, REFUSAL_NO_CHISEL});
    spot.topic = (Topic){TOPIC_GLYPH, glyph};
    if (ui_add_spot(ui, spot))
        widget_halo(ui, rect, INK_GOLD);
}

static void draw_power(Ui *ui, Rect row, PowerRef power) {
    const PowerDef *def = content_power(ui->content, power);
    Rect first = {rect_right(row) - 2 * SOCKET - 8, row.y + 2, SOCKET, SOCKET};
    Spot spot = menu_spot((Rect){row.x, row.y, first.x - row.x - 4, row.height}, (Intent){0});
    spot.topic = (Topic){TOPIC_POWER, power};
    widget_well(ui, row, ui_add_spot(ui, spot));
    canvas_sprite(ui->canvas, def->icon, (Rect){row.x + 2, row.y + 2, SOCKET, SOCKET},
                  paint_opaque(HUE_WHITE));
    widget_label(ui, (Rect){row.x + 56, row.y, first.x - row.x - 58, row.height}, style_title(17, INK_PLAIN),
                 ui_data(ui, def->head.name));
    sockets_draw(ui, first, power, 0);
    Sockets sockets = sockets_of(ui->game, power);
    for (int place = 0; place < sockets.count; place++)
        declare_glyph(ui, sockets_rect(first, place), sockets.items[place],
                      game_provisions(ui->game).chisels > 0);
}

static void draw_loose(Ui *ui, Rect room) {
    GlyphList glyphs;
    game_glyphs(ui->game, &glyphs);
    Rect rect = {room.x, rect_bottom(room) - SOCKET, SOCKET, SOCKET};
    int loose = 0;
    EACH (const HeldGlyph, held, glyphs) {
        if (held->power || loose++ >= LOOSE_ACROSS)
            continue;
        widget_icon(ui, rect, content_glyph(ui->content, held->glyph)->overlay.icon, INK_SIGIL);
        declare_glyph(ui, rect, held->glyph, true);
        rect.x += SOCKET + 6;
    }
    widget_rule(ui, (Point){room.x, rect.y - 30}, room.width);
    widget_say(ui, (Point){room.x, rect.y - 22}, style_text(13, loose ? INK_GOLD : INK_QUIET),
               loose ? MSG("Loose glyphs. Choose one to bind it.")
                     : MSG("Boons bring glyphs. Each power holds two."));
}

int menu_glyphs_draw(Ui *ui, const TabPage *page) {
    PowerRef powers[MAX_KNOWN_POWERS];
    int count = game_pressed_powers(ui->game, powers);
    int first = ui->page * ACROSS * DOWN;
    int width = page->room.width / ACROSS;
    draw_loose(ui, page->room);
    for (int i = 0; i < int_min(count - first, ACROSS * DOWN); i++)
        draw_power(ui,
                   (Rect){page->room.x + i % ACROSS * width, page->room.y + i / ACROSS * PITCH, width - 8,
                          PITCH - 6},
                   powers[first + i]);
    int chisels = game_provisions(ui->game).chisels;
    widget_line(ui, page->footer, page->footer_width, style_text(13, chisels ? INK_GOLD : INK_QUIET),
                chisels ? MSG_N("You can move {n} glyph. Choose it.", "You can move {n} glyphs. Choose one.",
                                msg_int(chisels))
                        : MSG("The camp sells chisels, each of which moves a bound glyph."));
    return int_divide_up(count, ACROSS * DOWN);
}
