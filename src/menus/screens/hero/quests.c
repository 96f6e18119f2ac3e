// The quests that the hero knows of, and for the one pointed at, what to do next and where.
#include "menus/core/portrait.h"
#include "menus/core/screen.h"
#include "menus/hud/hud.h"

enum { MOST_ENTRIES = 512, LIST_WIDTH = 236, ROW_PITCH = 38, FACE = 72 };

static const struct {
    Message word;
    Colour colour;
} STATES[] = {[QUEST_OPEN] = {MSG_INIT_C("quest", "Next"), QUILL_RED},
              [QUEST_RESOLVED] = {MSG_INIT_C("quest", "Done"), QUILL_GREEN},
              [QUEST_LAPSED] = {MSG_INIT_C("quest", "Missed"), QUILL_QUIET}};

static const char *name_of(const Ui *ui, const QuestView *quest) {
    return ui_words(ui,
                    quest->plot ? msg_data(content_plot(ui->content, quest->plot)->head.name) : MSG("Notes"));
}

static Message tag_of(const Ui *ui, const QuestView *quest) {
    if (!quest->floor)
        return quest->state == QUEST_OPEN ? (Message){0} : STATES[quest->state].word;
    return quest->floor == ui->shown->floor
               ? MSG("Here")
               : MSG_IN(ui_arena(ui), "Depth {depth}",
                        msg_int(content_floor(ui->content, quest->floor)->stated_depth));
}

// Returns whether it is the one pointed at.
static bool draw_row(Ui *ui, Rect row, const QuestView *quest) {
    bool is_open = quest->state == QUEST_OPEN;
    bool pointed = ui_add_spot(ui, menu_spot(row, (Intent){0}));
    if (pointed) {
        canvas_fill(ui->canvas, row, paint_faded(HUE_BRASS, 45));
        canvas_fill(ui->canvas, (Rect){row.x, row.y, 3, row.height}, paint_opaque(QUILL_RED));
    }
    canvas_fill(ui->canvas, (Rect){row.x, rect_bottom(row) + 1, row.width, 1}, paint_faded(HUE_BRASS, 50));
    canvas_diamond(ui->canvas, (Point){row.x + 14, rect_centre(row).y}, is_open ? 5 : 3,
                   paint_opaque(is_open ? QUILL_RED : HUE_BRASS));
    int tag = widget_label(ui, (Rect){rect_right(row) - 78, row.y, 70, row.height},
                           on_paper(flush_right(style_heavy(12, STATES[quest->state].colour))),
                           ui_words(ui, tag_of(ui, quest)));
    widget_caption(ui, (Rect){row.x + 26, row.y, row.width - 40 - tag, row.height},
                   on_paper(style_text(14, is_open ? QUILL_PLAIN : QUILL_QUIET)), name_of(ui, quest));
    return pointed;
}

// Returns its height.
static int draw_place(Ui *ui, Point at, int width, FloorRef place) {
    const FloorDef *floor = content_floor(ui->content, place);
    int below = floor->depth - game_run(ui->game).depth;
    Message where = MSG("{floor}, depth {depth}", msg_data(floor->head.name), msg_int(floor->stated_depth));
    Message way = below > 0 ? MSG_N("{n} floor down", "{n} floors down", msg_int(below))
                            : MSG_N("{n} floor up", "{n} floors up", msg_int(-below));
    if (!below)
        way = msg_ink(QUILL_RED, MSG("on this floor"));
    return canvas_message(ui->canvas, MSG("{place}  ·  {distance}", msg_ink(QUILL_GREEN, where), way), at,
                          width, on_paper(style_heavy(13, QUILL_QUIET)), true);
}

// The newest first, for as long as there is room.
static void draw_entries(Ui *ui, Rect room, PlotRef plot) {
    Message entries[MOST_ENTRIES];
    TextStyle style = on_paper(style_text(14, QUILL_QUIET));
    int top = room.y;
    for (int i = game_quest_notes(ui->game, plot, entries, MOST_ENTRIES) - 1; i >= 0; i--) {
        const char *entry = ui_words(ui, entries[i]);
        int height = canvas_paragraph(ui->canvas, entry, (Point){0}, room.width - 18, style, false);
        if (top + height > rect_bottom(room))
            return;
        canvas_diamond(ui->canvas, (Point){room.x + 4, top + 9}, 3, paint_opaque(HUE_BRASS));
        canvas_paragraph(ui->canvas, entry, (Point){room.x + 18, top}, room.width - 18, style, true);
        top += height + 8;
    }
}

static void draw_quest(Ui *ui, Rect room, const QuestView *quest) {
    int indent = quest->face ? FACE + 12 : 0;
    Point at = {room.x + indent, room.y + 38};
    widget_label(ui, (Rect){room.x, room.y, room.width, 28}, on_paper(style_title(22, QUILL_PLAIN)),
                 name_of(ui, quest));
    if (quest->face)
        portrait_draw(ui, (Rect){room.x, at.y, FACE, FACE},
                      hud_portrait(content_monster(ui->content, quest->face)), HUE_BRASS);
    if (!message_is_empty(quest->words)) {
        widget_say(ui, at, on_paper(style_heavy(12, STATES[quest->state].colour)), STATES[quest->state].word);
        at.y += 18;
        at.y += canvas_paragraph(ui->canvas, ui_words(ui, quest->words), at, room.width - indent,
                                 on_paper(style_text(15, QUILL_PLAIN)), true) +
                6;
    }
    if (quest->floor)
        at.y += draw_place(ui, at, room.width - indent, quest->floor) + 2;
    int top = int_max(at.y, room.y + 38 + indent) + 6;
    widget_rule(ui, (Point){room.x, top}, room.width);
    draw_entries(ui, (Rect){room.x, top + 12, room.width, rect_bottom(room) - top - 12}, quest->plot);
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    QuestView quests[MOST_QUESTS];
    int count = game_quests(ui->game, quests, MOST_QUESTS);
    Rect sheet = widget_sheet_rect(ui);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Journal")));
    Rect left = {room.x + 2, room.y + 2, LIST_WIDTH + 2 * MARGIN, room.height - 8};
    Rect right = {rect_right(left) + 6, left.y, room.width - left.width - 10, left.height};
    skin_frame(ui, left, FRAME_PARCHMENT);
    skin_frame(ui, right, FRAME_PARCHMENT);
    room = rect_inset(left, MARGIN);
    right = rect_inset(right, PADDING);
    int rows = int_max(1, room.height / ROW_PITCH);
    int first = ui->page * rows < count ? ui->page * rows : 0;
    int shown = first;
    for (int i = first; i < int_min(count, first + rows); i++)
        if (draw_row(ui, (Rect){room.x, room.y + (i - first) * ROW_PITCH, LIST_WIDTH, ROW_PITCH - 4},
                     &quests[i]))
            shown = i;
    if (count)
        draw_quest(ui, right, &quests[shown]);
    else
        canvas_message(ui->canvas, MSG("Nothing is written yet. Those with news to tell are marked."),
                       rect_centre(right), right.width, on_paper(centred(style_text(15, QUILL_QUIET))), true);
    widget_pager(ui, (Point){rect_right(sheet) - 100, sheet.y + 13}, int_divide_up(count, rows));
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_PLAY});
}

const Screen QUESTS_SCREEN = {
    .draw = draw,
    .sheet = widget_sheet_rect,
    .hud = HUD_LIVE,
    .dimming = 50,
    .key = ACTION_QUESTS,
    .back = {INTENT_OPEN, SCREEN_PLAY},
};
