#include "support/skirmish.h"

#include "game/resolver.h"
#include "rules/combat/progress.h"
#include "rules/powers/sustain.h"
#include "save/snapshot.h"

enum { CLUTTER = 30, PLACING_ATTEMPTS = 50 };

static const ThemeDef *theme_of(const Content *content) {
    return content_theme(content, content_rules(content)->theme);
}

Blueprint skirmish_room(const Content *content, int width, int height) {
    Blueprint room = {content_rules(content)->theme,
                      .width = width,
                      .height = height,
                      .ground = memory_alloc(width * height, sizeof(TerrainRef)),
                      .props = memory_alloc(width * height, sizeof(TerrainRef)),
                      .entry = {width / 2, height / 2}};
    Rect bounds = {0, 0, width, height};
    EACH_POINT (at, bounds)
        room.ground[at.y * width + at.x] = rect_contains((Rect){1, 1, width - 2, height - 2}, at)
                                               ? theme_of(content)->floor
                                               : theme_of(content)->wall;
    return room;
}

static Point random_cell(const Blueprint *room, Rng *rng) {
    int x = rng_between(rng, 1, room->width - 2);
    return (Point){x, rng_between(rng, 1, room->height - 2)};
}

static void paint(const Content *content, Blueprint *room, Point at, const char *id) {
    TerrainRef terrain = fixture_find(content, KIND_TERRAIN, id);
    (terrain_is_prop(content_terrain(content, terrain)) ? room->props
                                                        : room->ground)[at.y * room->width + at.x] = terrain;
}

void skirmish_clutter(const Content *content, Blueprint *room, Rng *rng) {
    static const char *const TERRAINS[] = {"water", "water", "water",  "oil",        "grass",  "ice",
                                           "ice",   "lava",  "pillar", "oil_barrel", "brazier"};
    static const char *const HAZARDS[] = {"gas", "web"};
    for (int i = 0; i < CLUTTER; i++) {
        Point at = random_cell(room, rng);
        int kind = rng_below(rng, COUNT_OF(TERRAINS) + COUNT_OF(HAZARDS));
        if (point_equal(at, room->entry))
            continue;
        if (kind < COUNT_OF(TERRAINS))
            paint(content, room, at, TERRAINS[kind]);
        else
            VEC_PUSH(room->placements,
                     (Placement){KIND_HAZARD,
                                 fixture_find(content, KIND_HAZARD, HAZARDS[kind - COUNT_OF(TERRAINS)]), at,
                                 1});
    }
    if (rng_percent(rng, 40))
        paint(content, room, room->entry, "sigil");
}

static bool has_room(const Content *content, const Blueprint *room, Point at) {
    EACH (const Placement, placement, room->placements)
        if (point_equal(placement->at, at))
            return false;
    const TerrainDef *ground = content_terrain(content, room->ground[at.y * room->width + at.x]);
    return !point_equal(at, room->entry) && !room->props[at.y * room->width + at.x] && !ground->solid &&
           !ground->harmful;
}

void skirmish_add_monster(const Content *content, Blueprint *room, MonsterRef monster, int reach, Rng *rng) {
    for (int attempt = 0; attempt < PLACING_ATTEMPTS; attempt++) {
        Point at = random_cell(room, rng);
        if (point_steps(at, room->entry) <= reach && has_room(content, room, at)) {
            VEC_PUSH(room->placements, (Placement){KIND_MONSTER, monster, at, 1, AWARE_HUNTING});
            return;
        }
    }
}

Game *skirmish_start(const Content *content, Blueprint *room, uint64_t seed) {
    Game *game = game_create(content, &(RunSetup){seed}, 0, room);
    blueprint_free(room);
    resolver_run(&game->world);
    game_end_command(game);
    return game;
}

void skirmish_set_stat(Game *game, Stat stat, int value) {
    StatBlock *hero = world_hero(&game->world);
    stat_block_gift(hero, stat, value - hero->stats[stat]);
    sustain_settle(&game->world, hero);
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        hero->pools[pool] = stat_block_max(hero, pool);
    resolver_run(&game->world);
}

void skirmish_fill_pools(Game *game, int most) {
    for (Pool pool = 0; pool < content_pool_count(game_content(game)); pool++) {
        if (!stat_block_max(world_hero(&game->world), pool))
            skirmish_set_stat(game, stat_pool_max(pool), 1); // which brings the resource, and its own maximum
        skirmish_set_stat(game, stat_pool_max(pool), most);
    }
}

void skirmish_teach(Game *game, PowerRef power) {
    progress_grant(&game->world, world_hero(&game->world), power);
}

static Command random_aim(const Game *game, PowerRef power, Rng *rng) {
    const Scene *scene = game_scene(game);
    const ActorView *actor = &scene->actors.items[rng_below(rng, scene->actors.count)];
    if (rng_percent(rng, 60))
        return (Command){COMMAND_USE, actor->at, power, actor->id};
    Point at = scene_actor(scene, scene->hero)->at;
    at.x += rng_between(rng, -4, 4);
    at.y += rng_between(rng, -4, 4);
    return (Command){COMMAND_USE, at, power};
}

Command skirmish_random_use(const Game *game, PowerRef power, Rng *rng) {
    Command use = random_aim(game, power, rng);
    if (content_power(game_content(game), power)->second.target) {
        Command second = random_aim(game, power, rng);
        use.has_second = true;
        use.second_at = second.at;
        use.second_target = second.target;
    }
    return use;
}

Game *skirmish_reload(Game *game) {
    char error[400];
    char *text = snapshot_write(game);
    Game *loaded = snapshot_read(game_content(game), text, error, sizeof error);
    if (!loaded)
        fail_msg("at turn %d: %s", game_run(game).turn, error);
    free(text);
    game_free(game);
    return loaded;
}
