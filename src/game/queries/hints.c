// Declared in game.h: which hints have something to teach just now. It goes by the scene, so that it gives
// nothing away.
#include "game/game_state.h"
#include "rules/symbols.h"

enum { HUNTER_NEAR = 50 };

static unsigned bit_if(bool holds, Noticed noticed) {
    return holds ? 1U << noticed : 0U;
}

static unsigned notice_actor(const Content *content, const ActorView *actor) {
    Stake stake = content_monster(content, actor->monster)->stake;
    if (stake)
        return bit_if(true, stake == STAKE_PROTECT ? NOTICED_PROTECT : NOTICED_STOP);
    if (actor->side != SIDE_HOSTILE)
        return bit_if(actor->has_news, NOTICED_NEWS) |
               bit_if(actor->monster && actor->side == SIDE_PARTY, NOTICED_COMPANION);
    return bit_if(true, NOTICED_FOE) | bit_if(actor->awareness == AWARE_ASLEEP, NOTICED_SLEEPER) |
           bit_if(actor->conjuring, NOTICED_WIND_UP) | bit_if(actor->elite, NOTICED_ELITE) |
           bit_if(actor->conjuring && actor->conjuring == content_rules(content)->band_flank,
                  NOTICED_FLANKER) |
           bit_if(content_is_boss(content, content_monster(content, actor->monster)), NOTICED_BOSS);
}

static unsigned notice_hero(const Game *game) {
    const World *world = &game->world;
    HeroView hero;
    game_hero(game, &hero);
    unsigned noticed = bit_if(hero.discipline_points + hero.power_points + hero.boons > 0, NOTICED_POINTS) |
                       bit_if(hero.may_specialise, NOTICED_PATHS) |
                       bit_if(hero.hunter_rounds >= 0 && hero.hunter_rounds <= HUNTER_NEAR, NOTICED_HUNTER);
    EACH (const ConditionView, condition, hero.conditions)
        noticed |= bit_if(condition->sustained, NOTICED_SUSTAINED) |
                   bit_if(condition->status && content_status(world->content, condition->status)->harmful,
                          NOTICED_AILMENT);
    InventoryHandle bag = world_hero(world)->inventory;
    for (int i = 0; i < inventory_size(&world->items, bag); i++) {
        const Item *item = inventory_at(&world->items, bag, i);
        noticed |= bit_if(!world_knows_item(world, item->def), NOTICED_UNKNOWN_ITEM) |
                   bit_if(!item->worn && content_item(world->content, item->def)->slot, NOTICED_SPARE_GEAR);
    }
    return noticed;
}

static unsigned notice_all(const Game *game) {
    const World *world = &game->world;
    unsigned noticed = bit_if(true, NOTICED_ANYTHING) | notice_hero(game);
    EACH (const ActorView, actor, world->shown.actors)
        noticed |= notice_actor(world->content, actor);
    EACH_POINT (at, world->cache.visible_box) {
        const CellView *cell = scene_cell(&world->shown, at);
        if (cell->sight == SIGHT_VISIBLE)
            noticed |=
                bit_if(cell->danger_at, NOTICED_DANGER) | bit_if(cell->loot, NOTICED_LOOT) |
                bit_if(cell->hazard && content_hazard(world->content, cell->hazard)->harmful, NOTICED_HAZARD);
    }
    return noticed;
}

static bool sees_terrain(const World *world, RefList terrain) {
    EACH (const TerrainRef, ref, terrain)
        EACH_POINT (at, world->cache.visible_box) {
            const CellView *cell = scene_cell(&world->shown, at);
            if (cell->sight == SIGHT_VISIBLE && (cell->ground == *ref || cell->prop == *ref))
                return true;
        }
    return terrain.count == 0;
}

int game_hints(const Game *game, HintRef *hints, int capacity) {
    const World *world = &game->world;
    Subjects subjects = symbols_about(world, world_hero(world), NULL);
    unsigned noticed = notice_all(game);
    int count = 0;
    for (HintRef ref = 1; ref <= content_count(world->content, KIND_HINT) && count < capacity; ref++) {
        const HintDef *hint = content_hint(world->content, ref);
        if (noticed >> hint->notices & 1U && symbols_hold(&hint->when, &subjects) &&
            sees_terrain(world, hint->terrain))
            hints[count++] = ref;
    }
    return count;
}
