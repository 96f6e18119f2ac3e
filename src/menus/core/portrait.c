#include "menus/core/portrait.h"

void portrait_draw(Ui *ui, Rect rect, SpriteRef picture, Colour edge) {
    widget_well(ui, rect, false);
    widget_tint(ui, rect, picture);
    canvas_portrait(ui->canvas, picture, rect);
    canvas_frame(ui->canvas, rect, 1, paint_opaque(edge));
}
