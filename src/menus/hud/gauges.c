#include "menus/hud/gauges.h"

void gauge_add_spot(Ui *ui, Rect rect, Gauge gauge) {
    ui_add_spot(ui, (Spot){.id.kind = SPOT_HUD, .rect = rect, .topic = {TOPIC_GAUGE, (DefRef)gauge}});
}

// Marks are numbered after every Gauge.
enum { BEFORE_FIRST_MARK = 1000 };

void gauge_add_mark_spot(Ui *ui, Rect rect, MarkRef mark) {
    ui_add_spot(ui,
                (Spot){.id.kind = SPOT_HUD, .rect = rect, .topic = {TOPIC_GAUGE, BEFORE_FIRST_MARK + mark}});
}

static Card begin(Message title, Message subtitle, Message description) {
    Card card = {.title = title, .description = description, .description_leads = true};
    card.subtitle = message_copy(&card.arena, subtitle);
    return card;
}

static Card describe_pool(const Game *game, const HeroView *hero, Pool pool) {
    PoolView view = hero->pools[pool];
    Card card = card_of_resource(game, pool + 1);
    card.description_leads = true;
    card.subtitle = MSG_IN(&card.arena, "{part} of {whole}", msg_int(view.current), msg_int(view.max));
    Message cures = hero->keeps_wounds
                        ? MSG_PATTERN("Wounds: {wounds}. A new floor will not cure them.")
                        : MSG_PATTERN("Wounds: {wounds}. They need a potion, a shrine or a new floor.");
    if (pool == POOL_HEALTH && hero->wounds)
        card_say(&card, msg_ink(INK_BAD, MSG_WITH(cures, msg_int(hero->wounds))));
    if (view.reserved)
        card_say(&card, msg_ink(INK_SUSTAINED,
                                MSG("Held back by sustained powers: {amount}.", msg_int(view.reserved))));
    return card;
}

static Card describe_experience(const HeroView *hero) {
    Card card = begin(MSG("Experience"), MSG("Level {level}", msg_int(hero->stats[STAT_LEVEL])),
                      MSG("Each level gives a discipline point, and some give a power."));
    if (hero->next_level_xp)
        card_say(&card, msg_ink(INK_GOLD, MSG("{experience} more to the next level.",
                                              msg_int(hero->next_level_xp - hero->xp))));
    return card;
}

static Card describe_hazard(const Game *game, const HeroView *hero) {
    const HazardDef *def = content_hazard(game_content(game), scene_cell(game_scene(game), hero->at)->hazard);
    Card card =
        begin(msg_data(def->head.name), MSG("You are standing in it"), msg_data(def->head.description));
    card.icon = def->sprite;
    return card;
}

static Card describe_mark(const Game *game, MarkRef ref) {
    const MarkDef *def = content_mark(game_content(game), ref);
    Card card = begin(msg_data(def->head.name), MSG_C("noun", "Mark"), msg_data(def->head.description));
    card.icon = def->icon;
    return card;
}

Card gauge_describe(const Game *game, DefRef gauge) {
    const DefHead *twist = &content_twist(game_content(game), game_scene(game)->twist)->head;
    Message none = {0};
    HeroView hero;
    game_hero(game, &hero);
    if (gauge > BEFORE_FIRST_MARK)
        return describe_mark(game, gauge - BEFORE_FIRST_MARK);
    if (gauge >= GAUGE_POOL)
        return describe_pool(game, &hero, (Pool)(gauge - GAUGE_POOL));
    if (gauge == GAUGE_EXPERIENCE)
        return describe_experience(&hero);
    if (gauge == GAUGE_HAZARD)
        return describe_hazard(game, &hero);
    if (gauge == GAUGE_REVISION)
        return card_of_revisions_in_force(game);
    if (gauge == GAUGE_SIGIL)
        return begin(MSG("On a sigil"), none,
                     MSG("Each power with a green gem is empowered here, and spends one of these charges."));
    const DefHead *wager = &content_wager(game_content(game), hero.wager)->head;
    if (gauge == GAUGE_WAGER)
        return begin(msg_data(wager->name), MSG("Your wager"), msg_data(wager->description));
    if (gauge == GAUGE_HUNTER)
        return begin(
            MSG("Hunters"), none,
            MSG("Linger on a floor and hunters come for you, bringing no loot and no experience. Each floor "
                "has its own clock."));
    return begin(msg_data(twist->name), none, msg_data(twist->description));
}
