#include "menus/core/medal.h"

#include "content/unlocks.h"
#include "save/deed_progress.h"

enum { UNEARNED_TINT = 0x9a94ac };

void medal_draw(Ui *ui, Rect rect, const DeedDef *deed, int count) {
    bool is_done = count >= deed->goal;
    canvas_sprite(ui->canvas, skin_sprite(ui, is_done ? "ui_medal" : "ui_medal_unearned"), rect,
                  paint_opaque(HUE_WHITE));
    canvas_sprite(ui->canvas, deed->icon, rect_inset(rect, rect.width / 4),
                  paint_opaque(is_done ? HUE_WHITE : UNEARNED_TINT));
}

void medal_meter(Ui *ui, Rect rect, const DeedDef *deed, int count) {
    enum { MOST_NOTCHES = 12 };
    widget_meter(ui, rect, count, deed->goal, (Ramp){0xffec8f, INK_GOLD, 0xd6701f});
    for (int notch = 1; notch < deed->goal && deed->goal <= MOST_NOTCHES; notch++)
        canvas_fill(ui->canvas, (Rect){rect.x + rect.width * notch / deed->goal, rect.y, 1, rect.height},
                    paint_opaque(HUE_BORDER));
}

Message medal_option(const Ui *ui, Unlock option) {
    Message name = msg_data(unlocks_head(ui->content, option)->name);
    if (option.kind == KIND_GLYPH)
        return MSG_IN(ui_arena(ui), "Glyph: {glyph}", name);
    if (option.kind == KIND_WAY)
        return MSG_IN(ui_arena(ui), "Side way: {floor}", name);
    const CreatureDef *class = content_class(ui->content, content_kit(ui->content, option.ref)->hero_class);
    return MSG_IN(ui_arena(ui), "{class} kit: {kit}", msg_data(class->head.name), name);
}

Message medal_reward(const Ui *ui, const DeedDef *deed) {
    if (deed->opens.count <= 1)
        return deed->opens.count ? medal_option(ui, deed->opens.items[0]) : (Message){0};
    return MSG_IN(ui_arena(ui), "{option}, and {count} more", medal_option(ui, deed->opens.items[0]),
                  msg_int(deed->opens.count - 1));
}

Message medal_tally(const Ui *ui, const Progress *progress) {
    int done = 0;
    int all = 0;
    for (DeedRef ref = 1; ref <= content_count(ui->content, KIND_DEED); ref++) {
        const DeedDef *deed = content_deed(ui->content, ref);
        all += deed->on != FEAT_NEVER;
        done += deed->on && deed_progress_is_done(progress, deed);
    }
    return MSG_IN(ui_arena(ui), "{count} of {all} done", msg_int(done), msg_int(all));
}

void medal_padlock(Ui *ui, Point centre) {
    canvas_sprite(ui->canvas, skin_sprite(ui, "ui_padlock"), rect_centred(centre, 32, 32),
                  paint_opaque(HUE_WHITE));
}
