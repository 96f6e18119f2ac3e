#include "menus/menu_prompts.h"

#include "menus/hud.h"
#include "menus/menu_action_bar.h"

enum { PORTRAIT = 104, CHOICE_INDENT = 30, MOST_ENTRIES = 512 };

static const Intent LEAVE = {INTENT_COMMAND, .command.kind = COMMAND_CANCEL};

// Returns the height of them all.
static int flow_choices(Ui *ui, const PromptView *prompt, Rect room, bool draw) {
    TextStyle style = style_text(15, INK_PLAIN);
    int width = room.width - CHOICE_INDENT - 8;
    int top = room.y;
    for (int i = 0; i < prompt->choices.count; i++) {
        const char *text = prompt->choices.items[i].text;
        Rect row = {room.x, top, room.width,
                    canvas_paragraph(ui->canvas, text, (Point){0}, width, style, false) + 11};
        top += row.height + 4;
        if (!draw)
            continue;
        Spot spot = menu_spot(row, intent_command((Command){.kind = COMMAND_CHOOSE, .index = i}));
        spot.shortcut = action_for_slot(i);
        widget_well(ui, row, ui_add_spot(ui, spot));
        canvas_text(ui->canvas, ui->keys.of[spot.shortcut], (Point){row.x + 15, row.y + 6},
                    centred(style_heavy(15, INK_GOLD)));
        canvas_paragraph(ui->canvas, text, (Point){row.x + CHOICE_INDENT, row.y + 6}, width, style, true);
    }
    return top - room.y;
}

void menu_dialogue_draw(Ui *ui) {
    static const KeyHint hints[] = {{ACTION_BACK, .does = "leave"}, {0}};
    PromptView prompt = game_prompt(ui->game);
    const CreatureDef *speaker = content_monster(ui->content, prompt.speaker);
    TextStyle style = style_text(16, INK_PLAIN);
    Rect sheet = menu_action_bar_rect(ui);
    int indent = PORTRAIT + PADDING;
    Rect words = {.x = sheet.x + PADDING + indent, .width = sheet.width - 2 * PADDING - indent};
    int speech = canvas_paragraph(ui->canvas, prompt.text, (Point){0}, words.width, style, false) + 14;
    int height = 66 + int_max(PORTRAIT + 26, speech + flow_choices(ui, &prompt, words, false));
    sheet = (Rect){sheet.x, int_max(0, rect_bottom(sheet) - height), sheet.width, height};

    Rect room = widget_sheet_begin(ui, sheet, speaker->head.name);
    widget_icon(ui, (Rect){room.x, room.y + 2, PORTRAIT, PORTRAIT}, hud_portrait(speaker), HUE_BRASS);
    canvas_paragraph(ui->canvas, prompt.text, (Point){words.x, room.y}, words.width, style, true);
    words.y = room.y + speech;
    flow_choices(ui, &prompt, words, true);
    widget_hints(ui, (Point){room.x, rect_bottom(room) - 14}, hints, 12);
    widget_sheet_end(ui, sheet, LEAVE);
}

static void draw_conjure_button(Ui *ui, Rect rect, CommandKind answer, const char *word, Action key) {
    Line label = {0};
    line_add(&label, INK_PLAIN, "%s (%s)", word, ui->keys.of[key]);
    widget_button(ui, menu_spot(rect, intent_command((Command){.kind = answer})), label.text,
                  style_text(13, INK_PLAIN));
}

void menu_conjure_draw(Ui *ui) {
    PromptView prompt = game_prompt(ui->game);
    const PowerDef *power = content_power(ui->content, prompt.power);
    Rect bar = menu_action_bar_rect(ui);
    Rect strip = {bar.x + 57, bar.y - 52, bar.width - 114, 44};
    widget_panel(ui, strip);
    widget_icon(ui, (Rect){strip.x + 6, strip.y + 5, 34, 34}, power->icon, INK_GOLD);
    widget_label(ui, (Rect){strip.x + 48, strip.y + 4, strip.width - 290, 18}, style_heavy(13, INK_GOLD),
                 power->head.name);
    widget_label(ui, (Rect){strip.x + 48, strip.y + 21, strip.width - 290, 18}, style_text(13, INK_PLAIN),
                 prompt.text);
    draw_conjure_button(ui, (Rect){rect_right(strip) - 234, strip.y + 9, 126, 26}, COMMAND_CONTINUE, "Go on",
                        ACTION_CONFIRM);
    draw_conjure_button(ui, (Rect){rect_right(strip) - 102, strip.y + 9, 92, 26}, COMMAND_CANCEL, "Stop",
                        ACTION_BACK);
}

void menu_journal_draw(Ui *ui) {
    const char *entries[MOST_ENTRIES];
    int count = game_journal(ui->game, 0, entries, MOST_ENTRIES);
    Rect sheet = widget_sheet_rect(ui);
    Rect room = widget_sheet_begin(ui, sheet, "Journal");
    int page = 0;
    int used = 0;
    for (int i = count - 1; i >= 0; i--) {
        TextStyle style = style_text(15, i == count - 1 ? INK_PLAIN : INK_QUIET);
        int height = canvas_paragraph(ui->canvas, entries[i], (Point){0}, room.width - 24, style, false) + 14;
        if (used && used + height > room.height - 30) {
            page++;
            used = 0;
        }
        if (page == ui->page) {
            canvas_diamond(ui->canvas, (Point){room.x + 7, room.y + used + 16}, 4, paint_opaque(HUE_BRASS));
            canvas_paragraph(ui->canvas, entries[i], (Point){room.x + 24, room.y + used + 6}, room.width - 24,
                             style, true);
        }
        used += height;
    }
    if (!count)
        widget_label(ui, room, centred(style_text(15, INK_QUIET)),
                     "Nothing is written yet. Those with news to tell are marked.");
    widget_pager(ui, (Point){rect_right(room), rect_bottom(room) - 24}, page + 1);
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_PLAY});
}
