#include "tools/bot/tally.h"

#include "tools/bot/combat/survive.h"

static void note_arrival(FloorTally *floor, const Game *game, const HeroView *hero) {
    const Content *content = game_content(game);
    PowerRef powers[BOT_MOST_POWERS];
    int count = game_usable_powers(game, powers, BOT_MOST_POWERS);
    floor->level = hero->stats[STAT_LEVEL];
    floor->health = hero->pools[POOL_HEALTH].max + hero->pools[POOL_HEALTH].reserved;
    for (int i = 0; i < count; i++)
        if (survive_heals(content_power(content, powers[i])))
            floor->potions += int_max(0, game_power(game, powers[i]).count);
}

static void note_powers(Tally *tally, const Game *game) {
    PowerRef powers[BOT_MOST_POWERS];
    int count = game_usable_powers(game, powers, BOT_MOST_POWERS);
    for (int i = 0; i < count; i++)
        tally->power_known[powers[i]] = true;
}

static void look_around(Tally *tally, const Game *game, FloorTally *floor) {
    const Content *content = game_content(game);
    tally->sees_foe = false;
    EACH (const ActorView, actor, game_scene(game)->actors) {
        if (actor->side != SIDE_HOSTILE || actor->awareness == AWARE_ASLEEP)
            continue;
        tally->sees_foe = true;
        tally->fight.is_special |= actor->max_resolve > 0;
        if (tally->sealed && !floor->boss &&
            content_is_boss(content, content_monster(content, actor->monster)))
            floor->boss = actor->monster;
    }
}

// A fight lasts until no foe is in view or hunting.
static void end_fight(Tally *tally, const Game *game, FloorTally *floor) {
    if (!tally->fight.is_special && tally->run.kills > tally->fight.kills_before &&
        tally->fight.actions > 0) {
        floor->fights++;
        floor->fight_actions += tally->fight.actions;
    }
    if (tally->fight.actions > 0)
        note_powers(tally, game);
    tally->fight.actions = 0;
    tally->fight.kills_before = tally->run.kills;
    tally->fight.is_special = false;
}

static void observe(Tally *tally, const Game *game) {
    HeroView hero;
    game_hero(game, &hero);
    tally->run = game_run(game);
    FloorTally *floor = &tally->floors[tally->run.depth];
    if (!floor->level)
        note_arrival(floor, game, &hero);
    floor->boss_slain |=
        floor->boss && tally->run.state != RUN_LOST && (!hero.sealed || tally->run.state == RUN_WON);
    tally->specialisation = hero.specialisation;
    tally->sealed = hero.sealed;
    tally->close_calls += tally->unwarned && hero.pools[POOL_HEALTH].current == 1;
    tally->unwarned = hero.pools[POOL_HEALTH].current == hero.pools[POOL_HEALTH].max &&
                      !scene_cell(game_scene(game), hero.at)->danger_at;
    look_around(tally, game, floor);
    if (!tally->sees_foe && !hero.hunted)
        end_fight(tally, game, floor);
}

void tally_start(Tally *tally, const Game *game) {
    const Content *content = game_content(game);
    int powers = content_count(content, KIND_POWER) + 1;
    *tally = (Tally){memory_alloc(content_count(content, KIND_FLOOR), sizeof(FloorTally)),
                     memory_alloc(powers, sizeof(int)), memory_alloc(powers, sizeof(bool))};
    observe(tally, game);
}

void tally_free(Tally *tally) {
    free(tally->floors);
    free(tally->power_uses);
    free(tally->power_known);
}

void tally_note(Tally *tally, const Game *game) {
    RunView run = game_run(game);
    EventList events = game_events(game);
    EACH (const Event, event, events) {
        if (event->kind != EVENT_CAST || event->actor != game_scene(game)->hero)
            continue;
        tally->power_uses[event->power]++;
        tally->basic_attacks +=
            tally->sees_foe && bot_is_basic(content_power(game_content(game), event->power));
    }
    int turns = run.turn - tally->run.turn;
    if (tally->sealed)
        tally->floors[tally->run.depth].boss_actions += turns;
    if (tally->sees_foe) {
        tally->foe_turns += turns;
        tally->fight.actions += turns;
    }
    tally->ambushed = run.state == RUN_LOST && tally->unwarned;
    observe(tally, game);
}
