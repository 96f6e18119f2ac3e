#include "menus/screens/title/codex.h"

#include "menus/core/browser.h"
#include "menus/core/screen.h"
#include "menus/hud/hint.h"

enum { CELL_PITCH = 60, CELLS_ACROSS = 5, CELLS_DOWN = 9 };

static const struct {
    Message label;
    DefKind kind;
} TABS[CODEX_TABS] = {{MSG_INIT_C("noun", "Guide"), KIND_HINT}, {MSG_INIT("Monsters"), KIND_MONSTER},
                      {MSG_INIT("Folk"), KIND_MONSTER},         {MSG_INIT("Powers"), KIND_POWER},
                      {MSG_INIT("Glyphs"), KIND_GLYPH},         {MSG_INIT("Items"), KIND_ITEM}};

static bool belongs(const Content *content, CodexTab tab, DefRef ref) {
    if (TABS[tab].kind != KIND_MONSTER)
        return true;
    Side side = content_monster(content, ref)->side;
    return (side == SIDE_NEUTRAL || side == SIDE_PARTY) == (tab == CODEX_FOLK);
}

// The guide is whole from the start.
static void open_tab(MenuContext *menus, CodexTab tab) {
    Ui *ui = &menus->ui;
    CodexScreen *codex = menus_state(menus, SCREEN_CODEX);
    DefKind kind = TABS[tab].kind;
    codex->tab = tab;
    codex->hints_repeat = false;
    codex->listed.count = codex->on_show = ui->page = 0;
    for (DefRef ref = 1; ref <= content_count(ui->content, kind); ref++)
        if (tab == CODEX_GUIDE ||
            (belongs(ui->content, tab, ref) && profile_find(menus->setup.profile, ui->content, kind, ref)))
            VEC_PUSH(codex->listed, ref);
    if (tab != CODEX_GUIDE && !ui->game && !codex->stand_in) {
        Diagnostics unheeded = {0}; // starting a run tells of them
        codex->stand_in = game_new(ui->content, &(RunSetup){.seed = 1, .hero_class = 1}, &unheeded);
        diagnostics_free(&unheeded);
    }
}

static void free_state(void *state) {
    CodexScreen *codex = state;
    VEC_FREE(codex->listed);
    game_free(codex->stand_in);
}

static SpriteRef icon_of(const Content *content, CodexTab tab, DefRef ref) {
    if (TABS[tab].kind == KIND_MONSTER)
        return content_monster(content, ref)->sprite;
    if (tab == CODEX_GLYPHS)
        return content_glyph(content, ref)->overlay.icon;
    return tab == CODEX_POWERS ? content_power(content, ref)->icon : content_item(content, ref)->icon;
}

static Rect cell_rect(const Browser *browser, int place) {
    return (Rect){browser->list.x + place % CELLS_ACROSS * CELL_PITCH,
                  browser->list.y + place / CELLS_ACROSS * CELL_PITCH, CELL_PITCH - 4, CELL_PITCH - 4};
}

// Returns whether it is the one pointed at.
static bool draw_entry(const CodexScreen *codex, Ui *ui, const Browser *browser, int index, int place) {
    DefRef ref = codex->listed.items[index];
    if (codex->tab == CODEX_GUIDE) {
        const HintDef *hint = content_hint(ui->content, ref);
        return browser_row(ui, browser, place, &(BrowserRow){hint->icon, ui_data(ui, hint->head.name)},
                           index == codex->on_show);
    }
    Rect cell = cell_rect(browser, place);
    bool pointed = ui_add_spot(ui, menu_spot(cell, (Intent){0}));
    widget_icon(ui, cell, icon_of(ui->content, codex->tab, ref),
                index == codex->on_show ? HUE_BRASS : HUE_BORDER);
    if (pointed)
        widget_halo(ui, cell, INK_GOLD);
    return pointed;
}

// The guide reads on from the hint chosen, for as long as there is room.
static void show_guide(Ui *ui, Rect page, HintRef first) {
    enum { ICON = 52, INDENT = ICON + PADDING, HEAD = 28 };
    for (HintRef ref = first; ref <= content_count(ui->content, KIND_HINT); ref++) {
        const HintDef *hint = content_hint(ui->content, ref);
        const char *text = hint_text(ui, ref);
        TextStyle style = style_text(16, ref == first ? INK_PLAIN : INK_QUIET);
        Point at = {page.x + INDENT, page.y + HEAD};
        int height = HEAD + canvas_paragraph(ui->canvas, text, at, page.width - INDENT, style, false);
        if (ref != first && height > page.height)
            return;
        widget_icon(ui, (Rect){page.x, page.y + 4, ICON, ICON}, hint->icon,
                    ref == first ? INK_GOLD : HUE_BORDER);
        widget_label(ui, (Rect){at.x, page.y, page.width - INDENT, HEAD},
                     style_title(21, ref == first ? INK_GOLD : HUE_BRASS), ui_data(ui, hint->head.name));
        canvas_paragraph(ui->canvas, text, at, page.width - INDENT, style, true);
        height = int_max(height, ICON) + 20;
        page = (Rect){page.x, page.y + height, page.width, page.height - height};
    }
}

static void show_entry(const CodexScreen *codex, Ui *ui, const Browser *browser, const Profile *profile) {
    static Card (*const describe[CODEX_TABS])(const Game *, DefRef) = {[CODEX_MONSTERS] = card_of_monster,
                                                                       [CODEX_FOLK] = card_of_monster,
                                                                       [CODEX_POWERS] = card_of_power,
                                                                       [CODEX_GLYPHS] = card_of_glyph,
                                                                       [CODEX_ITEMS] = card_of_item};
    const Game *game = ui->game ? ui->game : codex->stand_in;
    DefRef ref = codex->listed.items[codex->on_show];
    if (codex->tab == CODEX_GUIDE) {
        show_guide(ui, browser->page, ref);
    } else if (game) {
        Card card = describe[codex->tab](game, ref);
        browser_show(ui, browser, &card);
        card_free(&card);
        int slain = profile_find(profile, ui->content, TABS[codex->tab].kind, ref)->slain;
        if (slain)
            widget_say(ui, (Point){browser->page.x + 102, browser->page.y + 62}, style_heavy(13, INK_PLAIN),
                       MSG("Slain: {count}", msg_int(slain)));
    }
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    CodexScreen *codex = menus_state(menus, SCREEN_CODEX);
    if (!ui->game)
        widget_picture(ui, "picture_title", 60);
    Browser browser = browser_begin(ui, ui_words(ui, MSG("Codex")));
    int a_page = codex->tab == CODEX_GUIDE ? browser_rows(&browser) : CELLS_ACROSS * CELLS_DOWN;
    int first = ui->page * a_page;
    // The tabs come first, so that the focus stays on one while the list changes under it.
    for (int tab = 0; tab < CODEX_TABS; tab++)
        browser_tab(ui, &browser, tab, ui_words(ui, TABS[tab].label), intent_own(tab, 0),
                    tab == (int)codex->tab);
    Rect foot = {browser.list.x, rect_bottom(browser.list) + 4, 170, 24};
    if (codex->tab == CODEX_GUIDE)
        widget_button(
            ui, menu_spot(foot, intent_own(CODEX_REPEAT_HINTS, 0)),
            ui_words(ui, codex->hints_repeat ? MSG("They will show again") : MSG("Show the hints again")),
            style_text(13, INK_QUIET));
    else
        widget_say(ui, (Point){foot.x, foot.y + 4}, style_text(13, INK_QUIET),
                   MSG_N("{n} met", "{n} met", msg_int(codex->listed.count)));
    browser_pager(ui, &browser, int_divide_up(codex->listed.count, a_page));
    for (int i = first; i < int_min(codex->listed.count, first + a_page); i++)
        if (draw_entry(codex, ui, &browser, i, i - first))
            codex->on_show = i;
    for (int place = codex->listed.count - first; codex->tab != CODEX_GUIDE && place < a_page; place++)
        canvas_fill(ui->canvas, cell_rect(&browser, place), paint_faded(HUE_WELL, 40));
    if (codex->listed.count)
        show_entry(codex, ui, &browser, menus->setup.profile);
    else
        browser_show_nothing(ui, &browser,
                             ui_words(ui, MSG("Nothing yet. What you meet below is written here.")));
    widget_sheet_end(ui, browser.sheet, CODEX_SCREEN.back);
}

static void begin(MenuContext *menus) {
    open_tab(menus, CODEX_GUIDE);
}

static void act(MenuContext *menus, Intent intent) {
    CodexScreen *codex = menus_state(menus, SCREEN_CODEX);
    if (intent.value != CODEX_REPEAT_HINTS) {
        open_tab(menus, (CodexTab)intent.value);
        return;
    }
    profile_forget_all(menus->setup.profile, KIND_HINT);
    codex->hints_repeat = true;
}

const Screen CODEX_SCREEN = {
    .state_size = sizeof(CodexScreen),
    .free_state = free_state,
    .draw = draw,
    .dimming = 60,
    .key = ACTION_CODEX,
    .back = {INTENT_OPEN, SCREEN_PLAY},
    .open = begin,
    .act = act,
};
