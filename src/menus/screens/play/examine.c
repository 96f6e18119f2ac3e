#include "menus/screens/play/examine.h"

#include "menus/core/browser.h"
#include "menus/core/menu_input.h"
#include "menus/core/screen.h"

enum { RANK_STEP = 1 << 24 };
typedef enum { SORT_ASKED, SORT_FOE, SORT_PERSON, SORT_THING, SORT_TERRAIN, SORT_WALL, SORT_HERO } Sort;

static Sort sort_of(const Content *content, const Scene *scene, Point at) {
    const ActorView *actor = scene_actor_at(scene, at);
    if (!actor && content_terrain(content, scene_cell(scene, at)->ground)->solid)
        return SORT_WALL;
    if (!actor)
        return scene_cell(scene, at)->hazard || scene_cell(scene, at)->loot ? SORT_THING : SORT_TERRAIN;
    if (actor->id == scene->hero)
        return SORT_HERO;
    return actor->side == SIDE_HOSTILE ? SORT_FOE : SORT_PERSON;
}

// Of like things that are not creatures, only the nearest is listed.
static void add_sighting(ExamineScreen *menu, const Scene *scene, Sighting sighting) {
    for (int i = 0; i < menu->sightings.count && !scene_actor_at(scene, sighting.at); i++) {
        if (!message_equal(menu->sightings.items[i].name, sighting.name))
            continue;
        if (menu->sightings.items[i].rank <= sighting.rank)
            return;
        REMOVE_AT(menu->sightings, i);
    }
    VEC_PUSH(menu->sightings, sighting);
    for (Sighting *last = &menu->sightings.items[menu->sightings.count - 1];
         last > menu->sightings.items && last[-1].rank > sighting.rank; last--) {
        last[0] = last[-1];
        last[-1] = sighting;
    }
}

// The cursor, or else what the mouse is over, or else the selected foe.
static Point cell_in_mind(const MenuContext *menus) {
    const Ui *ui = &menus->ui;
    const Spot *under = ui->mouse_in_use ? ui_spot_at(ui, ui->pointer) : NULL;
    Point cell;
    if (menus->targeting.mode)
        return menus->targeting.cursor;
    if (menus_pointed_cell(menus, &cell))
        return cell;
    const ActorView *actor =
        scene_actor(game_scene(ui->game),
                    under && under->topic.kind == TOPIC_ACTOR ? under->topic.ref : menus->targeting.selected);
    return actor ? actor->at : (Point){-1, -1};
}

// What the player has in mind heads the list, even if it is only remembered.
static void begin(MenuContext *menus) {
    const Ui *ui = &menus->ui;
    ExamineScreen *menu = menus_state(menus, SCREEN_EXAMINE);
    Point first = cell_in_mind(menus);
    const Scene *scene = game_scene(ui->game);
    menu->sightings.count = menu->on_show = 0;
    arena_free(&menu->names);
    EACH_POINT (at, scene_bounds(scene)) {
        bool asked = point_equal(at, first);
        if (!asked && scene_cell(scene, at)->sight != SIGHT_VISIBLE)
            continue;
        Card card = card_of_cell(ui->game, at);
        Sort sort = asked ? SORT_ASKED : sort_of(ui->content, scene, at);
        Sighting sighting = {at, card.icon,
                             .rank = (int)sort * RANK_STEP + point_distance_squared(at, ui->hero.at)};
        sighting.name = message_copy(&menu->names, card.title);
        card_free(&card);
        if (!message_is_empty(sighting.name))
            add_sighting(menu, scene, sighting);
    }
}

// "3 north, 2 east"
static const char *bearing(const Ui *ui, Point offset) {
    Message down = msg_int(abs(offset.y));
    Message across = msg_int(abs(offset.x));
    Message rows = offset.y < 0 ? MSG("{cells} north", down) : MSG("{cells} south", down);
    Message columns = offset.x < 0 ? MSG("{cells} west", across) : MSG("{cells} east", across);
    Message none = {0};
    if (!offset.x && !offset.y)
        return ui_words(ui, MSG("You"));
    return ui_words(ui, MSG_LIST(offset.y ? rows : none, offset.x ? columns : none));
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    ExamineScreen *menu = menus_state(menus, SCREEN_EXAMINE);
    Browser browser = browser_begin(ui, ui_words(ui, MSG("In sight")));
    int rows = browser_rows(&browser);
    int first = ui->page * rows;
    if (menu->on_show / rows != ui->page)
        menu->on_show = first;
    for (int i = first; i < int_min(menu->sightings.count, first + rows); i++) {
        const Sighting *sighting = &menu->sightings.items[i];
        const ActorView *actor = scene_actor_at(game_scene(ui->game), sighting->at);
        const char *where = bearing(ui, point_subtract(sighting->at, ui->hero.at));
        BrowserRow row = {sighting->icon, ui_words(ui, sighting->name), where,
                          actor && actor->side == SIDE_HOSTILE ? ui_words(ui, MSG("Foe")) : NULL, INK_BAD};
        if (browser_row(ui, &browser, i - first, &row, i == menu->on_show))
            menu->on_show = i;
    }
    browser_pager(ui, &browser, int_divide_up(menu->sightings.count, rows));
    Card card = menu->sightings.count
                    ? card_of_cell_in_full(ui->game, menu->sightings.items[menu->on_show].at)
                    : (Card){0};
    if (!message_is_empty(card.title))
        browser_show(ui, &browser, &card);
    card_free(&card);
    widget_sheet_end(ui, browser.sheet, (Intent){INTENT_OPEN, SCREEN_PLAY});
}

static void free_state(void *state) {
    ExamineScreen *menu = state;
    VEC_FREE(menu->sightings);
    arena_free(&menu->names);
}

const Screen EXAMINE_SCREEN = {
    .state_size = sizeof(ExamineScreen),
    .free_state = free_state,
    .draw = draw,
    .dimming = 60,
    .key = ACTION_EXAMINE,
    .back = {INTENT_OPEN, SCREEN_PLAY},
    .reload = RELOAD_CLOSES,
    .open = begin,
};
