#include "menus/screens/options/language.h"

#include "menus/core/screen.h"

enum { WIDTH = 520, ROWS = 9, PITCH = 56, GLOBE = 32 };

typedef struct {
    Arena arena;
    Languages languages;
    ScreenId opener;
} LanguageScreen;

void language_button(Ui *ui, Rect rect, Message label) {
    bool pointed = ui_add_spot(ui, menu_spot(rect, (Intent){INTENT_OPEN, SCREEN_LANGUAGE}));
    TextStyle style = style_text(14, pointed ? INK_GOLD : INK_PLAIN);
    widget_well(ui, rect, pointed);
    canvas_sprite(ui->canvas, skin_sprite(ui, "ui_language"),
                  rect_centred((Point){rect.x + 22, rect_centre(rect).y}, GLOBE + 8, GLOBE + 8),
                  paint_opaque(HUE_WHITE));
    widget_message(ui, (Rect){rect.x + 44, rect.y, rect.width - 50, rect.height}, style, label);
}

// One that is set but has no catalogue just now leaves the choice to the system.
static int chosen_row(const MenuContext *menus) {
    const LanguageScreen *screen = menus_state(menus, SCREEN_LANGUAGE);
    const char *asked = *menus->setup.asked_language;
    for (int i = 0; i < screen->languages.count; i++)
        if (translator_is_same_language(screen->languages.items[i].code,
                                        asked ? asked : menus->ui.settings->language))
            return i + 1;
    return 0;
}

static void draw_row(Ui *ui, Rect rect, int row, LanguageEntry entry, bool is_chosen) {
    Spot spot = menu_spot(rect, intent_own(LANGUAGE_CHOOSE, row));
    spot.takes_focus = is_chosen;
    widget_well(ui, rect, ui_add_spot(ui, spot));
    Point mark = {rect.x + 24, rect_centre(rect).y};
    canvas_diamond(ui->canvas, mark, 8, paint_opaque(is_chosen ? INK_GOLD : HUE_DIM));
    if (!is_chosen)
        canvas_diamond(ui->canvas, mark, 6, paint_opaque(HUE_INK));
    Rect words = {rect.x + 48, rect.y + 3, rect.width - 60, *entry.origin ? 26 : rect.height - 6};
    widget_label(ui, words, style_title(19, is_chosen ? INK_GOLD : INK_PLAIN), entry.name);
    widget_label(ui, (Rect){words.x, rect.y + 28, words.width, 18}, style_text(13, INK_QUIET), entry.origin);
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const LanguageScreen *screen = menus_state(menus, SCREEN_LANGUAGE);
    int count = screen->languages.count + 1;
    int first = ui->page * ROWS;
    if (!ui->game)
        widget_picture(ui, "picture_title", 55);
    Rect sheet = rect_centred(rect_centre(ui->bounds), WIDTH, 66 + int_min(count, ROWS) * PITCH);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Language")));
    LanguageEntry system = {"", ui_words(ui, MSG("Follow the system")), ""};
    for (int row = first; row < int_min(count, first + ROWS); row++)
        draw_row(ui, (Rect){room.x, room.y + (row - first) * PITCH, room.width, PITCH - 6}, row,
                 row ? screen->languages.items[row - 1] : system, row == chosen_row(menus));
    widget_pager(ui, (Point){rect_right(room) - 84, sheet.y + 13}, int_divide_up(count, ROWS));
    widget_sheet_end(ui, sheet, LANGUAGE_SCREEN.back);
}

static void act(MenuContext *menus, Intent intent) {
    const LanguageScreen *screen = menus_state(menus, SCREEN_LANGUAGE);
    int row = intent.command.index;
    if (intent.value == LANGUAGE_LEAVE) {
        menus_open(menus, screen->opener);
        return;
    }
    settings_set_language(menus->setup.settings, span_of(row ? screen->languages.items[row - 1].code : ""));
    *menus->setup.asked_language = NULL;
    menus_act(menus, (Intent){INTENT_KEEP_SETTINGS, SETTING_COUNT});
}

static void free_state(void *state) {
    LanguageScreen *screen = state;
    VEC_FREE(screen->languages);
    arena_free(&screen->arena);
}

static void begin(MenuContext *menus) {
    LanguageScreen *screen = menus_state(menus, SCREEN_LANGUAGE);
    free_state(screen);
    screen->languages = languages_list(menus->ui.content, &screen->arena);
    screen->opener = menus->came_from == SCREEN_OPTIONS ? SCREEN_OPTIONS : SCREEN_TITLE;
    menus->ui.page = chosen_row(menus) / ROWS;
    menus->ui.pointed.index = UNDECIDED_FOCUS;
}

const Screen LANGUAGE_SCREEN = {
    .state_size = sizeof(LanguageScreen),
    .free_state = free_state,
    .draw = draw,
    .hud = HUD_BEHIND,
    .dimming = 30,
    .back = {INTENT_OWN, LANGUAGE_LEAVE},
    .open = begin,
    .act = act,
};
