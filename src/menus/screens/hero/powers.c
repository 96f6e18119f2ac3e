// The hero's own menu: the tree, the spellbook, the specialisations and the character sheet, a tab each.
#include "menus/core/screen.h"
#include "menus/screens/builds/pick_power.h"
#include "menus/screens/hero/powers_tabs.h"

typedef struct {
    PowersTab tab;
    PowerViews tree, others; // as TabPage describes them
} PowersScreen;

enum { SHEET_WIDTH = 1000, OVERHANG = 20, TAB_WIDTH = 112, TABS_LEFT = 130, FOOTER = 22, BOON_WIDTH = 150 };

static int requirement(const Content *content, PowerRef power) {
    return content_power(content, power)->requirement.amount;
}

static void insert_by_requirement(PowerViews *tree, const Content *content, PowerView view) {
    VEC_PUSH(*tree, view);
    int at = tree->count - 1;
    for (; at > 0 && requirement(content, tree->items[at - 1].power) > requirement(content, view.power); at--)
        tree->items[at] = tree->items[at - 1];
    tree->items[at] = view;
}

// A specialisation's powers join the tree once it is chosen. Until then they are on show with it.
static void list_powers(PowersScreen *menu, const Game *game) {
    const Content *content = game_content(game);
    menu->tree.count = menu->others.count = 0;
    ClassRef hero_class = game_run(game).hero_class;
    PowerRef had[MAX_KNOWN_POWERS];
    int had_count = game_usable_powers(game, had, MAX_KNOWN_POWERS);
    for (PowerRef power = 1; power <= content_count(content, KIND_POWER); power++) {
        if (!content_in_tree(content, hero_class, power) && refs_index(had, had_count, power) < 0)
            continue;
        PowerView view = game_power(game, power);
        if (view.in_tree && view.to_learn != REFUSAL_SPECIALISATION)
            insert_by_requirement(&menu->tree, content, view);
        else if (view.known && view.count < 0)
            VEC_PUSH(menu->others, view);
    }
}

static void free_state(void *state) {
    PowersScreen *menu = state;
    VEC_FREE(menu->tree);
    VEC_FREE(menu->others);
}

static const struct {
    Message name;
    DrawTab *draw;
} TABS[TAB_COUNT] = {[TAB_TREE] = {MSG_INIT_C("of powers", "Tree"), menu_tree_draw},
                     [TAB_SPELLBOOK] = {MSG_INIT("Spellbook"), menu_spellbook_draw},
                     [TAB_GLYPHS] = {MSG_INIT("Glyphs"), menu_glyphs_draw},
                     [TAB_PATHS] = {MSG_INIT("Specialisation"), menu_paths_draw},
                     [TAB_CHARACTER] = {MSG_INIT("Character"), menu_character_draw}};

static bool has_news(const HeroView *hero, PowersTab tab) {
    return tab == TAB_TREE ? hero->discipline_points || hero->power_points
                           : tab == TAB_PATHS && hero->may_specialise;
}

static void draw_tabs(Ui *ui, Point at, int right, PowersTab open) {
    for (PowersTab tab = 0; tab < TAB_COUNT; tab++) {
        Rect rect = {at.x + (int)tab * (TAB_WIDTH + 6), at.y, TAB_WIDTH, 26};
        Spot spot = menu_spot(rect, (Intent){INTENT_TAB, (int)tab});
        spot.shortcut = tab == (open + 1) % TAB_COUNT ? ACTION_NEXT_TARGET : ACTION_NONE;
        widget_tab(ui, spot, ui_words(ui, TABS[tab].name), 14, tab == open);
        if (has_news(&ui->hero, tab))
            canvas_diamond(ui->canvas, (Point){rect_right(rect) - 2, rect.y + 2}, 5, paint_opaque(INK_GOLD));
    }
    static const KeyHint hints[] = {{ACTION_NEXT_TARGET, .does = MSG_INIT_C("key hint", "next")}, {0}};
    at.x += TAB_COUNT * (TAB_WIDTH + 6) + 6;
    if (right > at.x)
        widget_hints(ui, (Point){at.x, at.y + 7}, right - at.x, hints, 12);
}

// The sheet reaches further left than the others, and leaves the right to the tooltip.
static Rect sheet_rect(const Ui *ui) {
    Rect sheet = widget_sheet_rect(ui);
    return (Rect){rect_right(sheet) + OVERHANG - SHEET_WIDTH, sheet.y + 6, SHEET_WIDTH, sheet.height - 4};
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    PowersScreen *menu = menus_state(menus, SCREEN_POWERS);
    list_powers(menu, ui->game);
    Rect sheet = sheet_rect(ui);
    ui_cover(ui, sheet);
    const char *heading = ui_words(ui, MSG("Powers"));
    Rect room = widget_sheet_begin(ui, sheet, heading);
    room.height -= FOOTER;
    Point footer = {room.x, rect_bottom(room) + 9};
    int pages =
        TABS[menu->tab].draw(ui, &(TabPage){&menu->tree, &menu->others, &menus->action_bar, room, footer,
                                            room.width - (ui->hero.boons ? BOON_WIDTH + MARGIN : 0)});
    widget_pager(ui, (Point){rect_right(room) - 84, sheet.y + 13}, pages);
    // A pager takes the room of the hint.
    draw_tabs(
        ui, (Point){int_max(sheet.x + TABS_LEFT, widget_sheet_heading_end(ui, sheet, heading)), sheet.y + 12},
        pages > 1 ? 0 : rect_right(room) - 72, menu->tab);
    if (ui->hero.boons)
        widget_button(
            ui,
            menu_spot((Rect){rect_right(room) - BOON_WIDTH, rect_bottom(sheet) - 32, BOON_WIDTH, 24},
                      (Intent){INTENT_OPEN, SCREEN_BOON}),
            ui_words(ui, MSG("Choose a boon")), style_heavy(13, INK_GOLD));
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_PLAY});
}

static void begin(MenuContext *menus) {
    PowersScreen *menu = menus_state(menus, SCREEN_POWERS);
    menu->tab = menus->ui.hero.may_specialise ? TAB_PATHS : TAB_TREE;
    menus->ui.pointed.index = UNDECIDED_FOCUS;
}

// From the map, its key goes straight to a boon once there is nothing to settle first.
static bool may_open(MenuContext *menus) {
    if (menus->screen != SCREEN_PLAY || !menus_boon_is_next(&menus->ui.hero))
        return true;
    menus_sound(menus, "ui_confirm");
    menus_open(menus, SCREEN_BOON);
    return false;
}

// It is told of each INTENT_TAB. Its own intents name a glyph to bind.
static void act(MenuContext *menus, Intent intent) {
    PowersScreen *menu = menus_state(menus, SCREEN_POWERS);
    if (intent.kind == INTENT_OWN)
        pick_power_open(menus, (PowerPick){{COMMAND_BIND_GLYPH, .index = intent.value}, intent.value});
    else
        menu->tab = (PowersTab)intent.value;
}

static void inherit(void *state, const void *before) {
    PowersScreen *menu = state;
    menu->tab = ((const PowersScreen *)before)->tab;
}

const Screen POWERS_SCREEN = {
    .state_size = sizeof(PowersScreen),
    .free_state = free_state,
    .draw = draw,
    .sheet = sheet_rect,
    .hud = HUD_LIVE,
    .dimming = 50,
    .is_wide = true,
    .key = ACTION_POWERS,
    .back = {INTENT_OPEN, SCREEN_PLAY},
    .may_open = may_open,
    .open = begin,
    .act = act,
    .inherit = inherit,
};
