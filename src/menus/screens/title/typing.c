#include "menus/screens/title/typing.h"

#include "base/text.h"
#include "menus/core/screen.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 16, WIDTH = 690, KEY_PITCH = 46, KEYS_ACROSS = 14, BUTTON_HEIGHT = 32 };

// The drawn keys write small letters, but for the first of each word.
static const struct {
    const char *capitals, *smalls;
} ALPHABETS[] = {
    {"ABCDEFGHIJKLMNOPQRSTUVWXYZ'- ", "abcdefghijklmnopqrstuvwxyz'- "},
    {"ÁÀÂÄÃÅÆÇČĐÉÈÊËĘĞÍÎÏŁÑÓÔÖÕØŒŘŠŞÞÚÛÜÝŽŻ ", "áàâäãåæçčđéèêëęğíîïłñóôöõøœřšşþúûüýžż "},
    {"АБВГҐДЕЁЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ ", "абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя "},
    {"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΣΤΥΦΧΨΩΆΈΉΊΌΎΏ ", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώ "},
};

static const char *keys_on_show(const TypingScreen *typing, const Ui *ui) {
    size_t length = strlen(typing->text);
    if (typing->purpose == TYPING_SEED)
        return "1234567890";
    return length && typing->text[length - 1] != ' ' ? ALPHABETS[ui->page].smalls
                                                     : ALPHABETS[ui->page].capitals;
}

// Of the text with `character` at its end; empty if it is good.
static Message find_fault(const TypingScreen *typing, Canvas *canvas, uint32_t character) {
    uint64_t seed = 0;
    if (typing->purpose == TYPING_SEED)
        return span_to_unsigned(span_of(typing->text), 10, &seed)
                   ? (Message){0}
                   : MSG("A seed is a whole number from 0 to 18446744073709551615.");
    if (character < ' ' || !canvas_has_character(canvas, character))
        return MSG("The font does not have that character.");
    return typing->purpose == TYPING_NAME && span_characters(span_of(typing->text)) > LONGEST_NAME
               ? MSG("That is as long as a name can be.")
               : (Message){0};
}

// Adds what it can of the text, and says why not of the rest. "\b" rubs out.
static void typing_add(TypingScreen *typing, Canvas *canvas, const char *text) {
    Span rest = span_of(text);
    typing->complaint = (Message){0};
    if (span_take_prefix(&rest, "\b"))
        typing_rub_out(typing->text);
    if (span_find_invalid_utf8(rest))
        return;
    while (rest.length) {
        const char *start = rest.start;
        uint32_t character = span_take_character(&rest);
        size_t length = strlen(typing->text);
        size_t added = (size_t)(rest.start - start);
        if (length + added >= sizeof typing->text)
            return;
        text_copy_whole(typing->text + length, added + 1, start);
        Message fault = find_fault(typing, canvas, character);
        if (!message_is_empty(fault)) {
            typing->complaint = fault;
            typing->text[length] = '\0';
        }
    }
}

typedef struct {
    char text[8];
} KeyCap;

static KeyCap key_cap(const char *keys, int index) {
    KeyCap cap = {0};
    Span rest = span_of(keys);
    for (int i = 0; i <= index && rest.length; i++) {
        const char *start = rest.start;
        span_take_character(&rest);
        text_copy_whole(cap.text, (size_t)(rest.start - start) + 1, start);
    }
    return cap;
}

static void draw_field(const TypingScreen *typing, Ui *ui, Rect field) {
    bool is_name = typing->purpose != TYPING_SEED;
    TextStyle style = is_name ? style_title(26, INK_PLAIN) : style_heavy(26, INK_PLAIN);
    canvas_fill(ui->canvas, field, paint_opaque(HUE_INK));
    canvas_frame(ui->canvas, field, 1, paint_opaque(HUE_BRASS));
    int width = canvas_text(ui->canvas, typing->text, (Point){field.x + 14, field.y + 6}, style);
    canvas_fill(ui->canvas, (Rect){field.x + 16 + width, field.y + 9, 2, field.height - 18},
                paint_opaque(INK_GOLD));
    Message advice = is_name ? MSG("Type it, or pick letters below. Leave it empty for the class's own name.")
                             : MSG("The same seed makes the same floors. Leave it empty for a new one.");
    if (typing->purpose == TYPING_WORDS)
        advice = MSG("Type it, or pick letters below.");
    widget_message(ui, (Rect){field.x, rect_bottom(field) + 7, field.width, 15}, style_text(13, INK_QUIET),
                   message_is_empty(typing->complaint) ? advice : msg_ink(INK_BAD, typing->complaint));
}

// Done comes first, so that it has the focus while the keyboard writes.
static void draw_buttons(const TypingScreen *typing, Ui *ui, Point at) {
    static const struct {
        Message label;
        TypingButton button;
    } buttons[] = {{MSG_INIT_C("typing", "Done"), TYPING_DONE},
                   {MSG_INIT("Rub out"), TYPING_RUB_OUT},
                   {MSG_INIT_C("verb", "Clear"), TYPING_CLEAR},
                   {MSG_INIT("Today's seed"), TYPING_DAILY}};
    for (int i = 0; i < COUNT_OF(buttons) - (typing->purpose != TYPING_SEED); i++)
        widget_button(ui,
                      menu_spot((Rect){at.x + i * 128, at.y, 120, BUTTON_HEIGHT},
                                intent_own((int)buttons[i].button, 0)),
                      ui_words(ui, buttons[i].label), style_text(15, INK_PLAIN));
}

static Intent way_out(const MenuContext *menus) {
    const TypingScreen *typing = menus_state(menus, SCREEN_TYPING);
    return (Intent){INTENT_OPEN,
                    (int)(typing->purpose == TYPING_WORDS ? menus->words.screen : SCREEN_CLASSES)};
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const TypingScreen *typing = menus_state(menus, SCREEN_TYPING);
    bool is_name = typing->purpose != TYPING_SEED;
    const char *keys = keys_on_show(typing, ui);
    Rect sheet = rect_centred(rect_centre(ui->bounds), WIDTH, is_name ? 346 : 254);
    widget_picture(ui, "picture_title", 60);
    static const Message HEADINGS[] = {MSG_INIT("Your name"), MSG_INIT("Seed"), MSG_INIT("Name")};
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, HEADINGS[typing->purpose]));
    draw_field(typing, ui, (Rect){room.x, room.y + 4, room.width, 46});
    draw_buttons(typing, ui, (Point){room.x, rect_bottom(room) - BUTTON_HEIGHT - 4});
    for (int i = 0; i < span_characters(span_of(keys)); i++) {
        Rect rect = {room.x + i % KEYS_ACROSS * (KEY_PITCH + 1), room.y + 90 + i / KEYS_ACROSS * KEY_PITCH,
                     KEY_PITCH - 4, KEY_PITCH - 5};
        KeyCap cap = key_cap(keys, i);
        bool is_space = cap.text[0] == ' ';
        widget_button(ui, menu_spot(rect, intent_own(TYPING_KEY, i)),
                      is_space ? ui_words(ui, MSG_C("key", "Space")) : cap.text,
                      is_space ? style_heavy(12, INK_PLAIN) : style_heavy(18, INK_PLAIN));
    }
    widget_pager(ui, (Point){rect_right(room), rect_bottom(room) - BUTTON_HEIGHT},
                 is_name ? COUNT_OF(ALPHABETS) : 1);
    widget_sheet_end(ui, sheet, way_out(menus));
}

static void begin_typing(TypingScreen *typing, const MenuContext *menus, TypingPurpose purpose) {
    const NewRun *run = &menus->new_run;
    *typing = (TypingScreen){purpose};
    if (purpose != TYPING_SEED)
        text_copy_whole(typing->text, sizeof typing->text,
                        purpose == TYPING_NAME ? run->terms.name : menus->words.text);
    else if (run->has_seed)
        snprintf(typing->text, sizeof typing->text, "%" PRIu64, run->seed);
}

static void finish_typing(const TypingScreen *typing, MenuContext *menus) {
    NewRun *run = &menus->new_run;
    Span text = span_trim(span_of(typing->text));
    uint64_t before = run->seed;
    if (typing->purpose != TYPING_SEED) {
        text_copy_whole(typing->purpose == TYPING_NAME ? run->terms.name : menus->words.text,
                        (size_t)text.length + 1, text.start);
    } else {
        run->has_seed = span_to_unsigned(text, 10, &run->seed);
        run->terms.daily &= run->has_seed && run->seed == before;
    }
}

static void act(MenuContext *menus, Intent intent) {
    Ui *ui = &menus->ui;
    TypingScreen *typing = menus_state(menus, SCREEN_TYPING);
    if (intent.value == TYPING_BEGIN)
        begin_typing(typing, menus, (TypingPurpose)intent.command.index);
    else if (intent.value == TYPING_KEY)
        typing_add(typing, ui->canvas, key_cap(keys_on_show(typing, ui), intent.command.index).text);
    else if (intent.value == TYPING_RUB_OUT)
        typing_add(typing, ui->canvas, "\b");
    else if (intent.value == TYPING_CLEAR)
        *typing = (TypingScreen){typing->purpose};
    else if (intent.value == TYPING_DONE)
        finish_typing(typing, menus);
    else if (intent.value == TYPING_DAILY)
        new_run_take_daily_seed(&menus->new_run);
    if (intent.value >= TYPING_DONE)
        menus_act(menus, way_out(menus));
}

static void type(MenuContext *menus, const char *text) {
    typing_add(menus_state(menus, SCREEN_TYPING), menus->ui.canvas, text);
    menus->ui.pointed = (SpotId){SPOT_MENU, 0};
}

const Screen TYPING_SCREEN = {
    .state_size = sizeof(TypingScreen),
    .draw = draw,
    .covers_map = true,
    .back = {INTENT_OWN, TYPING_LEAVE},
    .reload = RELOAD_CLOSES,
    .act = act,
    .type = type,
};
