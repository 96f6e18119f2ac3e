// A talk: the speaker's words and the hero's answers.
#include "menus/core/portrait.h"
#include "menus/core/screen.h"
#include "menus/hud/action_bar.h"
#include "menus/hud/hud.h"

// For this long a binding question takes no answer, so that keys meant for a fight do not give one.
enum { GRACE_MS = 600 };

typedef struct {
    Millis asked_at;       // when the question was first drawn; 0 until then
    bool follows_entrance; // of a boss, which has yet to end
} DialogueScreen;

enum { PORTRAIT = 136, CHOICE_INDENT = 34, PAGE_MARGIN = 14, SKIP_WIDTH = 240 };

static const Intent LEAVE = {INTENT_COMMAND, .command.kind = COMMAND_CANCEL};

// What stands at the right of a choice. It is in words, so that it reads without colour.
static RichText tag_of(const Ui *ui, const ChoiceView *choice, bool recalled) {
    Message needs = msg_ink(INK_BAD, MSG("Needs: {requirement}", msg_data(choice->why)));
    Message tag =
        choice->closed ? needs : msg_ink(INK_GOLD, choice->news ? MSG("News") : msg_data(choice->why));
    Message key = msg_ink(INK_QUIET, ui_key(ui, ACTION_NEXT_TARGET));
    if (!recalled)
        return ui_rich(ui, tag);
    return ui_rich(ui, tag.kind ? msg_ink(INK_QUIET, MSG("{note} · {key}", tag, key)) : key);
}

typedef struct {
    const char *text;
    RichText tag;
} ChoiceWords;

// They last for the frame.
static const ChoiceWords *word_choices(const Ui *ui, const PromptView *prompt, int recalled) {
    ChoiceWords *words = arena_alloc(ui_arena(ui), (size_t)prompt->choices.count * sizeof *words);
    for (int i = 0; i < prompt->choices.count; i++) {
        const ChoiceView *choice = &prompt->choices.items[i];
        words[i] = (ChoiceWords){ui_words(ui, choice->words), tag_of(ui, choice, i == recalled)};
    }
    return words;
}

// Returns the height of them all.
static int flow_choices(Ui *ui, const PromptView *prompt, const ChoiceWords *words, Rect room, bool paint) {
    TextStyle tag_style = style_heavy(12, INK_PLAIN);
    int top = room.y;
    for (int i = 0; i < prompt->choices.count; i++) {
        const ChoiceView *choice = &prompt->choices.items[i];
        TextStyle style = style_text(15, choice->closed ? INK_QUIET : INK_PLAIN);
        RichText tag = words[i].tag;
        int tag_width = int_min(room.width * 2 / 5, canvas_text_width(ui->canvas, tag.text, tag_style) + 8);
        int width = room.width - CHOICE_INDENT - 10 - tag_width;
        int height = int_max(canvas_paragraph(ui->canvas, words[i].text, (Point){0}, width, style, false),
                             canvas_rich_text(ui->canvas, tag, (Point){0}, tag_width, tag_style, false));
        Rect row = {room.x, top, room.width, height + 11};
        top += row.height + 6;
        if (!paint)
            continue;
        Spot spot = menu_spot(row, intent_command((Command){.kind = COMMAND_CHOOSE, .index = i}));
        spot.shortcut = action_for_slot(i);
        bool pointed = ui_add_spot(ui, spot);
        skin_frame(ui, row, pointed ? FRAME_BUTTON_LIT : choice->closed ? FRAME_WELL : FRAME_BUTTON);
        if (!ui->on_pad && !choice->closed)
            widget_key(ui, (Point){row.x + CHOICE_INDENT / 2, row.y + 9}, ALIGN_CENTRE,
                       ui->keys.of[spot.shortcut], CHOICE_INDENT - 4);
        canvas_paragraph(ui->canvas, words[i].text, (Point){row.x + CHOICE_INDENT, row.y + 6}, width, style,
                         true);
        canvas_rich_text(ui->canvas, tag, (Point){rect_right(row) - 8, row.y + 8}, tag_width,
                         flush_right(tag_style), true);
    }
    return top - room.y;
}

static void draw_talk_keys(Ui *ui, const PromptView *prompt, int recalled, Rect room) {
    static const KeyHint hints[] = {{ACTION_BACK, .does = MSG_INIT_C("key hint", "leave")}, {0}};
    if (!prompt->binding)
        widget_hints(ui, (Point){room.x + 4, rect_bottom(room) - 16}, room.width / 2, hints, 12);
    if (recalled < 0)
        return;
    Spot skip = {.id.kind = SPOT_HUD,
                 .rect = {rect_right(room) - SKIP_WIDTH, rect_bottom(room) - 18, SKIP_WIDTH, 22},
                 .press = {INTENT_SKIP_TALK},
                 .shortcut = ACTION_NEXT_TARGET};
    Message label = MSG("Skip, answering as before ({key})", ui_key(ui, skip.shortcut));
    widget_button(ui, skip, ui_words(ui, label), style_text(12, INK_QUIET));
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    DialogueScreen *dialogue = menus_state(menus, SCREEN_DIALOGUE);
    if (!dialogue->asked_at)
        dialogue->asked_at = ui->now;
    PromptView prompt = game_prompt(ui->game);
    const CreatureDef *speaker = content_monster(ui->content, prompt.speaker);
    int recalled = talk_memory_recall(menus->setup.talks, &prompt);
    const char *said = ui_words(ui, prompt.words);
    const ChoiceWords *choices = word_choices(ui, &prompt, recalled);
    TextStyle style = on_paper(style_text(16, QUILL_PLAIN));
    Rect sheet = menu_action_bar_rect(ui);
    int indent = PORTRAIT + PADDING;
    Rect words = {.x = sheet.x + PADDING + indent, .width = sheet.width - 2 * PADDING - indent};
    int measure = words.width - 2 * PAGE_MARGIN;
    int page = canvas_paragraph(ui->canvas, said, (Point){0}, measure, style, false) + 2 * PAGE_MARGIN - 4;
    int speech = page + 14;
    int height = 92 + int_max(PORTRAIT, speech + flow_choices(ui, &prompt, choices, words, false));
    sheet = (Rect){sheet.x, int_max(0, rect_bottom(sheet) - height), sheet.width, height};

    Rect room = widget_sheet_begin(ui, sheet, ui_data(ui, speaker->head.name));
    portrait_draw(ui, (Rect){room.x, room.y + 2, PORTRAIT, PORTRAIT}, hud_portrait(speaker), HUE_BRASS);
    skin_frame(ui, (Rect){words.x, room.y + 2, words.width, page}, FRAME_PARCHMENT);
    canvas_paragraph(ui->canvas, said, (Point){words.x + PAGE_MARGIN, room.y + PAGE_MARGIN}, measure, style,
                     true);
    words.y = room.y + speech;
    flow_choices(ui, &prompt, choices, words, true);
    draw_talk_keys(ui, &prompt, recalled, room);
    if (!prompt.binding)
        widget_sheet_end(ui, sheet, LEAVE);
}

static void begin(MenuContext *menus) {
    DialogueScreen *dialogue = menus_state(menus, SCREEN_DIALOGUE);
    *dialogue = (DialogueScreen){0};
    EACH (const Event, event, game_events(menus->ui.game))
        dialogue->follows_entrance |= event->kind == EVENT_ENTRANCE;
}

// A talk that begins as a boss enters waits for the boss's card.
static bool is_ready(MenuContext *menus, Millis now) {
    DialogueScreen *dialogue = menus_state(menus, SCREEN_DIALOGUE);
    const Playback *playback = menus->setup.playback;
    dialogue->follows_entrance &=
        playback_waiting(playback) || ceremonies_find(playback_ceremonies(playback), CEREMONY_ENTRANCE, now);
    return !dialogue->follows_entrance;
}

static void draw_badge(MenuContext *menus) {
    const DialogueScreen *dialogue = menus_state(menus, SCREEN_DIALOGUE);
    if (menus->screen == SCREEN_DIALOGUE && dialogue->follows_entrance)
        herald_draw(&menus->herald, &menus->ui, playback_ceremonies(menus->setup.playback),
                    menus->setup.renderer);
}

static bool ignores(MenuContext *menus, const Input *input) {
    DialogueScreen *dialogue = menus_state(menus, SCREEN_DIALOGUE);
    if (dialogue->follows_entrance) { // a press brings the talk on, and answers nothing
        if (input_is_press(input) && !input->repeat) {
            playback_finish(menus->setup.playback, input->time);
            playback_skip_ceremony(menus->setup.playback, input->time);
            dialogue->follows_entrance = false;
        }
        return input->kind != INPUT_POINT;
    }
    bool too_soon = game_prompt(menus->ui.game).binding &&
                    (!dialogue->asked_at || input->time - dialogue->asked_at < GRACE_MS);
    // A player who is still hammering a slot's key has not seen the question, however long it has been up.
    if (too_soon && input->kind == INPUT_PRESS && dialogue->asked_at)
        dialogue->asked_at = input->time;
    return too_soon && input->kind != INPUT_POINT;
}

const Screen DIALOGUE_SCREEN = {
    .state_size = sizeof(DialogueScreen),
    .draw = draw,
    .hud = HUD_BEHIND,
    .dimming = 20,
    .back = {INTENT_COMMAND, .command.kind = COMMAND_CANCEL},
    .open = begin,
    .ignores = ignores,
    .is_ready = is_ready,
    .draw_badge = draw_badge,
};
