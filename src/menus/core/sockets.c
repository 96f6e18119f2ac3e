#include "menus/core/sockets.h"

Sockets sockets_of(const Game *game, PowerRef power) {
    GlyphList glyphs;
    game_glyphs(game, &glyphs);
    Sockets sockets = {0};
    EACH (const HeldGlyph, held, glyphs)
        if (power && held->power == power && sockets.count < GLYPHS_A_POWER)
            sockets.items[sockets.count++] = held->glyph;
    return sockets;
}

void sockets_draw(Ui *ui, Rect first, PowerRef power, GlyphRef supposed) {
    Sockets sockets = sockets_of(ui->game, power);
    for (int place = 0; place < GLYPHS_A_POWER; place++) {
        Rect rect = sockets_rect(first, place);
        GlyphRef glyph = place < sockets.count ? sockets.items[place] : place == sockets.count ? supposed : 0;
        canvas_diamond(ui->canvas, rect_centre(rect), rect.width / 3, paint_opaque(HUE_BORDER));
        canvas_diamond(ui->canvas, rect_centre(rect), rect.width / 3 - 2, paint_opaque(HUE_INK));
        if (glyph && place == sockets.count)
            canvas_glow(ui->canvas, rect_inset(rect, 4), 8, paint_faded(INK_SIGIL, 70));
        if (glyph)
            canvas_sprite(ui->canvas, content_glyph(ui->content, glyph)->overlay.icon, rect,
                          paint_opaque(HUE_WHITE));
    }
}
