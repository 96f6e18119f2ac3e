#include "menus/screens/play/prompts.h"

#include "menus/hud/action_bar.h"
#include "menus/hud/hud.h"

enum { PORTRAIT = 104, CHOICE_INDENT = 30 };

static const Intent LEAVE = {INTENT_COMMAND, .command.kind = COMMAND_CANCEL};

// What stands at the right of a choice. It is in words, so that it reads without colour.
static Line tag_of(const Ui *ui, const ChoiceView *choice, bool recalled) {
    Line tag = {0};
    if (choice->closed)
        line_add(&tag, INK_BAD, "Needs: %s", choice->why);
    else if (*choice->why || choice->news)
        line_add(&tag, INK_GOLD, "%s", choice->news ? "News" : choice->why);
    if (recalled)
        line_add(&tag, INK_QUIET, "%s%s", *tag.text ? " · " : "", ui->keys.of[ACTION_NEXT_TARGET]);
    return tag;
}

// Returns the height of them all.
static int flow_choices(Ui *ui, const PromptView *prompt, int recalled, Rect room, bool draw) {
    TextStyle tag_style = style_heavy(12, INK_PLAIN);
    int top = room.y;
    for (int i = 0; i < prompt->choices.count; i++) {
        const ChoiceView *choice = &prompt->choices.items[i];
        TextStyle style = style_text(15, choice->closed ? INK_QUIET : INK_PLAIN);
        Line tag = tag_of(ui, choice, i == recalled);
        int tag_width = canvas_text_width(ui->canvas, tag.text, tag_style) + 8;
        int width = int_max(room.width / 2, room.width - CHOICE_INDENT - 8 - tag_width);
        Rect row = {room.x, top, room.width,
                    canvas_paragraph(ui->canvas, choice->text, (Point){0}, width, style, false) + 11};
        top += row.height + 4;
        if (!draw)
            continue;
        Spot spot = menu_spot(row, intent_command((Command){.kind = COMMAND_CHOOSE, .index = i}));
        spot.shortcut = action_for_slot(i);
        widget_well(ui, row, ui_add_spot(ui, spot));
        widget_label(ui, (Rect){row.x + 1, row.y + 6, CHOICE_INDENT - 2, 18},
                     centred(style_heavy(15, choice->closed ? HUE_DIM : INK_GOLD)),
                     ui->on_pad ? "·" : ui->keys.of[spot.shortcut]);
        canvas_paragraph(ui->canvas, choice->text, (Point){row.x + CHOICE_INDENT, row.y + 6}, width, style,
                         true);
        canvas_rich_paragraph(ui->canvas, &tag, (Point){rect_right(row) - tag_width, row.y + 8}, room.width,
                              tag_style, true);
    }
    return top - room.y;
}

static void draw_talk_keys(Ui *ui, const PromptView *prompt, int recalled, Rect room) {
    static const KeyHint hints[] = {{ACTION_BACK, .does = MSG_INIT_C("key hint", "leave")}, {0}};
    if (!prompt->binding)
        widget_hints(ui, (Point){room.x, rect_bottom(room) - 14}, hints, 12);
    if (recalled < 0)
        return;
    Spot skip = {.id.kind = SPOT_HUD,
                 .rect = {rect_right(room) - 190, rect_bottom(room) - 18, 190, 22},
                 .press = {INTENT_SKIP_TALK},
                 .shortcut = ACTION_NEXT_TARGET};
    Line label = {0};
    line_add(&label, INK_PLAIN, "Skip, answering as before (%s)", ui->keys.of[skip.shortcut]);
    widget_button(ui, skip, label.text, style_text(12, INK_QUIET));
}

void menu_dialogue_draw(Ui *ui, const TalkMemory *talks) {
    PromptView prompt = game_prompt(ui->game);
    const CreatureDef *speaker = content_monster(ui->content, prompt.speaker);
    int recalled = talk_memory_recall(talks, &prompt);
    TextStyle style = style_text(16, INK_PLAIN);
    Rect sheet = menu_action_bar_rect(ui);
    int indent = PORTRAIT + PADDING;
    Rect words = {.x = sheet.x + PADDING + indent, .width = sheet.width - 2 * PADDING - indent};
    int speech = canvas_paragraph(ui->canvas, prompt.text, (Point){0}, words.width, style, false) + 14;
    int height = 92 + int_max(PORTRAIT, speech + flow_choices(ui, &prompt, recalled, words, false));
    sheet = (Rect){sheet.x, int_max(0, rect_bottom(sheet) - height), sheet.width, height};

    Rect room = widget_sheet_begin(ui, sheet, speaker->head.name);
    widget_icon(ui, (Rect){room.x, room.y + 2, PORTRAIT, PORTRAIT}, hud_portrait(speaker), HUE_BRASS);
    canvas_paragraph(ui->canvas, prompt.text, (Point){words.x, room.y}, words.width, style, true);
    words.y = room.y + speech;
    flow_choices(ui, &prompt, recalled, words, true);
    draw_talk_keys(ui, &prompt, recalled, room);
    if (!prompt.binding)
        widget_sheet_end(ui, sheet, LEAVE);
}

static void draw_conjure_button(Ui *ui, Rect rect, CommandKind answer, const char *word, Action key) {
    Line label = {0};
    line_add(&label, INK_PLAIN, "%s (%s)", word, ui->keys.of[key]);
    widget_button(ui, menu_spot(rect, intent_command((Command){.kind = answer})), label.text,
                  style_text(13, INK_PLAIN));
}

// The power's name, and under a painted blow whether finishing it leaves a turn in which to step away.
static Line conjure_heading(const Ui *ui, const PowerDef *power) {
    const Scene *scene = game_scene(ui->game);
    Tick lands_at = scene_cell(scene, ui->hero.at)->danger_at;
    Line heading = {0};
    line_add(&heading, INK_GOLD, "%s", power->head.name);
    if (!lands_at || power->use == USE_CHANNEL)
        return heading;
    TimelineView timeline;
    game_timeline(ui->game, NULL, &timeline);
    bool has_time = false;
    for (int i = 1; i < timeline.count; i++) {
        const TimelineEntry *entry = &timeline.items[i];
        has_time |= entry->kind == TIMELINE_ACTS && entry->actor == scene->hero && entry->at < lands_at;
    }
    line_add(&heading, has_time ? INK_GOOD : INK_BAD,
             has_time ? " · then time to move" : " · then no time to move");
    return heading;
}

void menu_conjure_draw(Ui *ui) {
    PromptView prompt = game_prompt(ui->game);
    const PowerDef *power = content_power(ui->content, prompt.power);
    Rect bar = menu_action_bar_rect(ui);
    Rect strip = {bar.x + 57, bar.y - 52, bar.width - 114, 44};
    widget_panel(ui, strip);
    widget_icon(ui, (Rect){strip.x + 6, strip.y + 5, 34, 34}, power->icon, INK_GOLD);
    Line heading = conjure_heading(ui, power);
    canvas_rich_paragraph(ui->canvas, &heading, (Point){strip.x + 48, strip.y + 5}, strip.width,
                          style_heavy(13, INK_GOLD), true);
    widget_label(ui, (Rect){strip.x + 48, strip.y + 21, strip.width - 290, 18}, style_text(13, INK_PLAIN),
                 prompt.text);
    draw_conjure_button(ui, (Rect){rect_right(strip) - 234, strip.y + 9, 126, 26}, COMMAND_CONTINUE, "Go on",
                        ACTION_CONFIRM);
    draw_conjure_button(ui, (Rect){rect_right(strip) - 102, strip.y + 9, 92, 26}, COMMAND_CANCEL, "Stop",
                        ACTION_BACK);
}
