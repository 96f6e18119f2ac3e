// The foes in sight, nearest first.
#include "menus/hud/hud.h"
#include "protocol/hero_name.h"

enum { WIDTH = 204, ROW_PITCH = 38, MOST_ROWS = 6 };

static void draw_state(Ui *ui, Rect rect, const ActorView *foe) {
    static const Message moods[] = {
        [AWARE_WANDERING] = MSG_INIT("unaware"), [AWARE_ASLEEP] = MSG_INIT("asleep")};
    Message state = foe->conjuring ? msg_data(content_power(ui->content, foe->conjuring)->head.name)
                                   : moods[foe->awareness];
    widget_message(ui, rect, flush_right(style_text(11, foe->conjuring ? INK_BAD : INK_QUIET)), state);
}

static void draw_foe(Ui *ui, Rect row, const ActorView *foe, bool selected) {
    const char *late = ui->game ? game_revenant_name(ui->game, foe->monster) : NULL;
    Message name = late ? MSG("The late {name}", msg_hero_name(ui->content, late))
                        : msg_data(content_monster(ui->content, foe->monster)->head.name);
    bool lit = ui_add_spot(ui, hud_foe_spot(row, foe)) || selected;
    int left = row.x + 38;
    canvas_fill(ui->canvas, row, paint_faded(HUE_PANEL, 88));
    canvas_frame(ui->canvas, row, 1, paint_opaque(lit ? INK_GOLD : (foe->conjuring ? INK_BAD : HUE_BORDER)));
    canvas_sprite(ui->canvas, scene_actor_sprite(ui->shown, ui->content, foe),
                  (Rect){row.x, row.y - 1, ROW_PITCH, ROW_PITCH}, paint_opaque(HUE_WHITE));
    widget_label(ui, (Rect){left, row.y + 2, rect_right(row) - left - 6, 17},
                 style_text(13, foe->elite ? content_elite(ui->content, foe->elite)->colour : INK_PLAIN),
                 ui_words(ui, foe->form ? MSG("{monster} ({form})", name,
                                              msg_data(content_monster(ui->content, foe->form)->head.name))
                                        : name));
    widget_meter(ui, (Rect){left, row.y + 23, 56, 6}, foe->hp, foe->max_hp,
                 pool_ramp(ui->content, POOL_HEALTH, false));
    draw_state(ui, (Rect){left + 60, row.y + 18, rect_right(row) - left - 66, 15}, foe);
}

void hud_draw_foes(Ui *ui, int top, int bottom, ActorId selected) {
    ActorId foes[MAX_CREATURES];
    int count = game_targets(ui->game, 0, foes, COUNT_OF(foes));
    int rows = int_clamp((bottom - top - 18) / ROW_PITCH, 0, MOST_ROWS);
    for (int i = 0; i < int_min(count, rows); i++) {
        const ActorView *foe = scene_actor(ui->shown, foes[i]);
        if (!foe)
            continue; // playback has not come to it yet
        draw_foe(ui, (Rect){MARGIN, top, WIDTH, ROW_PITCH - 2}, foe, foe->id == selected);
        top += ROW_PITCH;
    }
    if (count > rows && rows)
        widget_say(ui, (Point){MARGIN + 2, top}, outlined(style_text(12, INK_PLAIN)),
                   MSG_N("and {n} more", "and {n} more", msg_int(count - rows)));
}
