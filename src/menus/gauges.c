#include "menus/gauges.h"

#include <stdio.h>

void gauge_add_spot(Ui *ui, Rect rect, Gauge gauge) {
    ui_add_spot(ui, (Spot){.id.kind = SPOT_HUD, .rect = rect, .topic = {TOPIC_GAUGE, (DefRef)gauge}});
}

static Line *add_line(Tooltip *tooltip) {
    return &tooltip->lines.items[tooltip->lines.count++];
}

static void begin(Tooltip *tooltip, const char *title, const char *description) {
    snprintf(tooltip->title, sizeof tooltip->title, "%s", title);
    tooltip->description = description;
    tooltip->description_leads = true;
}

static void describe_pool(const Game *game, const HeroView *hero, Pool pool, Tooltip *tooltip) {
    PoolView view = hero->pools[pool];
    Tooltip stat;
    game_stat_tooltip(game, (Stat)(STAT_MAX_HP + pool), &stat);
    begin(tooltip, stat.title, stat.description);
    snprintf(tooltip->subtitle, sizeof tooltip->subtitle, "%d of %d", view.current, view.max);
    if (pool == POOL_HEALTH && hero->wounds)
        line_add(add_line(tooltip), INK_BAD, "Wounds: %d. They need a potion, a shrine or a new floor.",
                 hero->wounds);
    if (view.reserved)
        line_add(add_line(tooltip), INK_SUSTAINED, "Held back by sustained powers: %d.", view.reserved);
}

static void describe_experience(const HeroView *hero, Tooltip *tooltip) {
    begin(tooltip, "Experience", "Each level gives a discipline point, and some give a power.");
    snprintf(tooltip->subtitle, sizeof tooltip->subtitle, "Level %d", hero->stats[STAT_LEVEL]);
    if (hero->next_level_xp)
        line_add(add_line(tooltip), INK_GOLD, "%d more to the next level.", hero->next_level_xp - hero->xp);
}

static void describe_hazard(const Game *game, const HeroView *hero, Tooltip *tooltip) {
    const HazardDef *def = content_hazard(game_content(game), scene_cell(game_scene(game), hero->at)->hazard);
    begin(tooltip, def->head.name, def->head.description);
    snprintf(tooltip->subtitle, sizeof tooltip->subtitle, "You are standing in it");
    tooltip->icon = def->sprite;
}

void gauge_describe(const Game *game, DefRef gauge, Tooltip *tooltip) {
    const DefHead *twist = &content_twist(game_content(game), game_scene(game)->twist)->head;
    HeroView hero;
    game_hero(game, &hero);
    if (gauge >= GAUGE_POOL)
        describe_pool(game, &hero, (Pool)(gauge - GAUGE_POOL), tooltip);
    else if (gauge == GAUGE_EXPERIENCE)
        describe_experience(&hero, tooltip);
    else if (gauge == GAUGE_HAZARD)
        describe_hazard(game, &hero, tooltip);
    else if (gauge == GAUGE_SIGIL)
        begin(tooltip, "On a sigil",
              "Each power with a green gem is empowered here, and spends one of these charges.");
    else if (gauge == GAUGE_HUNTER)
        begin(tooltip, "Hunters",
              "Linger on a floor and hunters come for you, bringing no loot and no experience. Each floor "
              "has its own clock.");
    else
        begin(tooltip, twist->name, twist->description);
}
