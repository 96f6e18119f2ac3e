#include "tools/bot/measuring/tally.h"

#include "game/builds.h"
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

static void add_once(RefVec *refs, DefRef ref) {
    EACH (const DefRef, each, *refs)
        if (*each == ref)
            return;
    if (ref)
        VEC_PUSH(*refs, ref);
}

static void look_around(Tally *tally, const Game *game, FloorTally *floor) {
    const Content *content = game_content(game);
    const Scene *scene = game_scene(game);
    tally->floor = scene->floor;
    add_once(&tally->floors_entered, scene->floor);
    add_once(&tally->themes_entered, scene->theme);
    EACH (const ActorView, actor, scene->actors) {
        if (actor->side != SIDE_HOSTILE || !actor->monster)
            continue;
        const CreatureDef *monster = content_monster(content, actor->monster);
        if (!content_is_boss(content, monster) && content_rank(content, monster->rank)->resolve)
            add_once(&tally->uniques_met, actor->monster);
        if (content_is_boss(content, monster) && tally->standing.in_arena && !floor->boss)
            floor->boss = actor->monster;
    }
}

static void observe(Tally *tally, const Game *game) {
    HeroView hero;
    game_hero(game, &hero);
    const PoolView *health = &hero.pools[POOL_HEALTH];
    tally->run = game_run(game);
    game_telegraphs(game, &tally->painted);
    endings_note(&tally->endings, game, &tally->ledger, &tally->painted, tally->standing);
    int fights = tally->fights.ended.count;
    fights_note(&tally->fights, game, &tally->ledger, &tally->painted, tally->standing);
    encounters_look(&tally->encounters, game);
    if (tally->fights.ended.count > fights)
        encounters_take_stock(&tally->encounters, game);
    tally->ledger.entries.count = 0;

    FloorTally *floor = &tally->floors[game_scene(game)->floor];
    if (!floor->level)
        note_arrival(floor, game, &hero);
    floor->boss_slain |=
        floor->boss && tally->run.state != RUN_LOST && (!hero.sealed || tally->run.state == RUN_WON);
    tally->specialisation = hero.specialisation;
    tally->attack = hero.attack;
    tally->died_in_arena = tally->run.state == RUN_LOST && (hero.sealed || tally->standing.in_arena);
    tally->standing = (Standing){tally->run.depth, health->max + health->reserved, hero.sealed};
    tally->close_calls += tally->unwarned && health->current == 1;
    tally->unwarned = health->current == health->max && !scene_cell(game_scene(game), hero.at)->danger_at;
    look_around(tally, game, floor);
}

void tally_start(Tally *tally, Game *game) {
    const Content *content = game_content(game);
    int powers = content_count(content, KIND_POWER) + 1;
    *tally = (Tally){memory_alloc(content_count(content, KIND_FLOOR) + 1, sizeof(FloorTally)),
                     memory_alloc(powers, sizeof(int)), memory_alloc(powers, sizeof(int))};
    encounters_start(&tally->encounters, content);
    encounters_take_stock(&tally->encounters, game);
    game_keep_ledger(game, &tally->ledger);
    observe(tally, game);
}

static bool is_consumable(const ItemDef *item) {
    return (item->use_power || item->throw_power || item->disguises[0]) && !item->slot && !item->quest;
}

static bool comes_of_a_consumable(const Content *content, PowerRef power) {
    for (ItemRef ref = 1; ref <= content_count(content, KIND_ITEM); ref++) {
        const ItemDef *item = content_item(content, ref);
        if ((item->use_power == power || item->throw_power == power) && is_consumable(item))
            return true;
    }
    return false;
}

static void note_cast(Tally *tally, const Content *content, const Event *cast) {
    const PowerDef *power = content_power(content, cast->power);
    tally->power_uses[cast->power]++;
    tally->basic_attacks += tally->fights.sees_foe && bot_is_basic(power);
    if (cast->power == tally->channel)
        return;
    tally->channel = power->use == USE_CHANNEL ? cast->power : 0;
    tally->presses[cast->power]++;
    if (cast->power == tally->attack || cast->power == content_rules(content)->attack ||
        comes_of_a_consumable(content, cast->power))
        return;
    tally->casts++;
    tally->empowered += cast->amount;
}

void tally_note(Tally *tally, const Game *game) {
    RunView run = game_run(game);
    EventList events = game_events(game);
    EACH (const Event, event, events)
        if (event->kind == EVENT_CAST && event->actor == game_scene(game)->hero)
            note_cast(tally, game_content(game), event);
    if (game_prompt(game).kind != PROMPT_CONJURE)
        tally->channel = 0;
    int turns = run.turn - tally->run.turn;
    if (tally->standing.in_arena)
        tally->floors[tally->floor].boss_actions += turns;
    if (tally->fights.sees_foe)
        tally->foe_turns += turns;
    tally->ambushed = run.state == RUN_LOST && tally->unwarned;
    observe(tally, game);
}

void tally_finish(Tally *tally, Game *game) {
    game_keep_ledger(game, NULL);
    fights_end(&tally->fights);
    encounters_take_stock(&tally->encounters, game);
    HeroView hero;
    game_hero(game, &hero);
    tally->gold = hero.gold;
    game_glyphs(game, &tally->glyphs);
    for (DeedRef deed = 1; deed <= content_count(game_content(game), KIND_DEED); deed++)
        if (game_deed(game, deed).is_done)
            VEC_PUSH(tally->deeds, deed);
    int capacity = game_item_count(game);
    ItemView *items = memory_alloc(capacity + 1, sizeof *items);
    int count = game_bag(game, items, capacity);
    for (int i = 0; i < count; i++) {
        if (items[i].worn)
            VEC_PUSH(tally->worn, items[i].item);
        else if (is_consumable(content_item(game_content(game), items[i].item)))
            tally->consumables += items[i].count;
    }
    free(items);
}

void tally_free(Tally *tally) {
    free(tally->floors);
    free(tally->power_uses);
    free(tally->presses);
    encounters_free(&tally->encounters);
    VEC_FREE(tally->floors_entered);
    VEC_FREE(tally->themes_entered);
    VEC_FREE(tally->uniques_met);
    VEC_FREE(tally->worn);
    VEC_FREE(tally->deeds);
    VEC_FREE(tally->fights.ended);
    VEC_FREE(tally->ledger.entries);
    endings_free(&tally->endings);
    telegraphs_free(&tally->painted);
}
