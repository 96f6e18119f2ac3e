#include "menus/screens/play/examine.h"

#include "menus/core/browser.h"
#include "menus/core/menu_input.h"
#include "menus/core/screen.h"

#include <string.h>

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
        if (strcmp(menu->sightings.items[i].name, sighting.name) != 0)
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
    EACH_POINT (at, scene_bounds(scene)) {
        bool asked = point_equal(at, first);
        if (!asked && scene_cell(scene, at)->sight != SIGHT_VISIBLE)
            continue;
        Card card = card_of_cell(ui->game, at);
        Sort sort = asked ? SORT_ASKED : sort_of(ui->content, scene, at);
        Sighting sighting = {at, card.icon,
                             .rank = (int)sort * RANK_STEP + point_distance_squared(at, ui->hero.at)};
        text_copy_whole(sighting.name, sizeof sighting.name, rich_text(NULL, card.title, &card.arena).text);
        card_free(&card);
        if (sighting.name[0])
            add_sighting(menu, scene, sighting);
    }
}

// "3 north, 2 east"
static Line bearing(Point offset) {
    Line line = {0};
    if (offset.y)
        line_add(&line, INK_PLAIN, offset.y < 0 ? "%d north" : "%d south", abs(offset.y));
    if (offset.x && offset.y)
        line_add(&line, INK_PLAIN, ", ");
    if (offset.x)
        line_add(&line, INK_PLAIN, offset.x < 0 ? "%d west" : "%d east", abs(offset.x));
    if (!offset.x && !offset.y)
        line_add(&line, INK_PLAIN, "You");
    return line;
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    ExamineScreen *menu = menus_state(menus, SCREEN_EXAMINE);
    Browser browser = browser_begin(ui, "In sight");
    int rows = browser_rows(&browser);
    int first = ui->page * rows;
    if (menu->on_show / rows != ui->page)
        menu->on_show = first;
    for (int i = first; i < int_min(menu->sightings.count, first + rows); i++) {
        const Sighting *sighting = &menu->sightings.items[i];
        const ActorView *actor = scene_actor_at(game_scene(ui->game), sighting->at);
        Line where = bearing(point_subtract(sighting->at, ui->hero.at));
        BrowserRow row = {sighting->icon, sighting->name, where.text,
                          actor && actor->side == SIDE_HOSTILE ? "Foe" : NULL, INK_BAD};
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
