#include "menus/hud/action_bar.h"
#include "menus/hud/hud.h"
#include "protocol/refusals.h"

enum {
    SHOWN_LINES = 4,
    LOG_WIDEST = 420,
    LOG_TALLEST = 140,
    LOG_SHADE = 80, // percent; enough for the faintest line over lava
    BANNER_STAY = 1600,
    BANNER_FADE = 400,
    NOTICE_WIDTH = 600
};

// The line of that age, folded with any like it that came just before. Moves `age` past them.
static Message take_line(const Ui *ui, int *age) {
    const Message *line = scene_log_line(ui->shown, *age);
    int times = 0;
    for (const Message *older = line; older && message_equal(*older, *line); times++)
        older = scene_log_line(ui->shown, ++*age);
    return line ? log_line_folded(ui_arena(ui), *line, times) : (Message){0};
}

void hud_draw_log(Ui *ui, Refusal refusal, PowerRef refused_power, bool explored, int ceiling) {
    static const int opacities[SHOWN_LINES] = {100, 88, 76, 64};
    Message advice = MSG("Press {key} for the stairs.", msg_verbatim(ui->keys.of[ACTION_DESCEND]));
    Message reason =
        msg_power_refusal(ui_arena(ui), ui->content, refusal, game_power_now(ui->game, 0, refused_power));
    bool is_good_news = refusal == REFUSAL_RESTED || refusal == REFUSAL_EXPLORED;
    Message refused =
        MSG_SENTENCES(msg_ink(is_good_news ? INK_PLAIN : INK_BAD, reason), explored ? advice : (Message){0});
    int foot = menu_action_bar_corner_foot(ui);
    int width = foot < ui->bounds.height ? SIDE_WIDTH - PADDING
                                         : int_min(LOG_WIDEST, menu_action_bar_rect(ui).x - PADDING - 8);
    Point at = {PADDING, foot - 9};
    const Message *newest = scene_log_line(ui->shown, 0);
    bool was_said = refusal && newest && message_equal(*newest, reason);
    for (int row = 0, age = was_said; row < SHOWN_LINES; row++) {
        Message line = refusal && !row ? refused : take_line(ui, &age);
        if (message_is_empty(line))
            return;
        TextStyle style = outlined(style_text(13, INK_PLAIN));
        style.paint = paint_faded(INK_PLAIN, opacities[row]);
        RichText words = ui_rich(ui, line);
        int height = canvas_rich_text(ui->canvas, words, at, width, style, false) + 2;
        at.y -= height;
        if (row && at.y < int_max(ceiling, foot - LOG_TALLEST))
            return;
        canvas_fill(ui->canvas, (Rect){at.x - 6, at.y - 2, width + 8, height},
                    paint_faded(HUE_INK, LOG_SHADE));
        canvas_rich_text(ui->canvas, words, at, width, style, true);
    }
}

bool hud_banner_fading(const Banner *banner, Millis now) {
    Millis age = now - banner->since;
    return banner->floor && age >= BANNER_STAY && age < BANNER_STAY + BANNER_FADE;
}

Rect hud_draw_heading(Ui *ui, int top, const char *heading, const char *caption, Colour colour, int opacity) {
    enum { CAPTION_WIDTH = 560 };
    Point at = {ui->bounds.width / 2, top};
    Point below = {at.x, top + 52};
    TextStyle large = {FACE_TITLE, 38, paint_faded(colour, opacity), ALIGN_CENTRE};
    TextStyle small = {FACE_TEXT, 14, paint_faded(INK_PLAIN, opacity), ALIGN_CENTRE};
    int reach = canvas_text_width(ui->canvas, heading, large) / 2 + 22;
    int height = 58 + canvas_paragraph(ui->canvas, caption, below, CAPTION_WIDTH, small, false);
    int half = int_max(reach + 40, int_min(canvas_text_width(ui->canvas, caption, small), CAPTION_WIDTH) / 2);
    Rect band = {at.x - half, top, 2 * half, height};
    widget_band(ui, band, opacity);
    canvas_text(ui->canvas, heading, at, large);
    canvas_paragraph(ui->canvas, caption, below, CAPTION_WIDTH, small, true);
    for (int side = -1; side <= 1; side += 2) {
        Point gem = {at.x + side * reach, at.y + 28};
        canvas_line(ui->canvas, gem, (Point){gem.x + side * 70, gem.y}, 1, paint_faded(HUE_BRASS, opacity));
        canvas_diamond(ui->canvas, gem, 4, paint_faded(INK_GOLD, opacity));
    }
    return band;
}

void hud_draw_banner(Ui *ui, Banner *banner, const BossBar *bar) {
    if (banner->floor != ui->shown->floor)
        *banner = (Banner){ui->shown->floor, ui->now};
    Millis age = ui->now - banner->since;
    if (!banner->floor || age >= BANNER_STAY + BANNER_FADE || scene_actor(ui->shown, bar->boss))
        return;
    int opacity = int_min(100, 100 * (BANNER_STAY + BANNER_FADE - (int)age) / BANNER_FADE);
    const FloorDef *floor = content_floor(ui->content, banner->floor);
    Message depth = MSG("Depth {depth}", msg_int(floor->stated_depth));
    Message twist = msg_data(content_twist(ui->content, ui->shown->twist)->head.name);
    Message caption = floor->depth ? depth : twist;
    if (floor->depth && ui->shown->twist)
        caption = MSG_IN(ui_arena(ui), "Depth {depth} · {twist}", msg_int(floor->stated_depth), twist);
    hud_draw_heading(ui, TIMELINE_HEIGHT, ui_data(ui, floor->head.name), ui_words(ui, caption), INK_PLAIN,
                     opacity);
}

void hud_draw_hint_strip(Ui *ui, const KeyHint *hints) {
    Rect bar = menu_action_bar_rect(ui);
    HintRow row = widget_word_hints(ui, hints, 14, bar.width - 32);
    Rect strip = rect_centred((Point){rect_centre(bar).x, bar.y - 24}, row.width + 32, 30);
    skin_frame(ui, strip, FRAME_WELL);
    widget_hint_row(ui, (Point){strip.x + 16, strip.y + 6}, row);
}

void hud_draw_controls(Ui *ui) {
    static const KeyHint hints[] = {
        {ACTION_ANY_MOVE, .does = MSG_INIT_C("key hint", "or click to move")},
        {.key = MSG_INIT_C("gesture", "Bump"), .does = MSG_INIT_C("key hint", "to talk or attack")},
        {ACTION_ANY_SLOT, .does = MSG_INIT_C("key hint", "powers")},
        {ACTION_EXPLORE, .does = MSG_INIT_C("key hint", "explore")},
        {ACTION_HELP, .does = MSG_INIT_C("key hint", "all actions")},
        {0}};
    hud_draw_hint_strip(ui, hints);
}

void hud_draw_notice(Ui *ui, const char *text) {
    TextStyle style = style_text(14, INK_PLAIN);
    int width = NOTICE_WIDTH - 2 * PADDING;
    int height = canvas_paragraph(ui->canvas, text, (Point){0}, width, style, false);
    Rect rect = {(ui->bounds.width - NOTICE_WIDTH) / 2, MARGIN, NOTICE_WIDTH, height + 2 * MARGIN};
    canvas_fill(ui->canvas, rect, paint_opaque(0x2e1220));
    canvas_frame(ui->canvas, rect, 1, paint_opaque(INK_BAD));
    canvas_paragraph(ui->canvas, text, (Point){rect.x + PADDING, rect.y + MARGIN}, width, style, true);
}

Message log_line_folded(Arena *arena, Message line, int times) {
    // Translators: after a line of the log that came several times in a row.
    Message count = msg_ink(INK_MANA, MSG("×{times}", msg_int(times)));
    return times > 1 ? message_copy(arena, MSG_SENTENCES(line, count)) : line;
}
