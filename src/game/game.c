// Declared in game.h and game_state.h: starting, resuming and freeing a Game.
#include "game/floors.h"
#include "game/resolver.h"
#include "game/revenant.h"
#include "rules/ai/awareness.h"
#include "rules/map/appearance.h"
#include "rules/narration.h"
#include "rules/powers/action_bar.h"
#include "rules/report.h"
#include "rules/story/deeds.h"
#include "rules/timeline.h"
#include "world/serial/world_schema.h"

#include <string.h>

Game *game_create(const Content *content, const RunSetup *setup, FloorRef floor, const Blueprint *blueprint) {
    Game *game = memory_alloc(1, sizeof *game);
    World *world = &game->world;
    world->content = content;
    world->seed = setup->seed;
    world->record.terms = setup->terms;
    world->record.grave = setup->grave;
    if (floor && !setup->terms.difficulty)
        world->record.terms.difficulty = content_usual_difficulty(content);
    if (floor)
        world->record.terms.kit = content_kit_for(content, setup->hero_class, setup->terms.kit);
    world->record.has_forks = true;
    world->combat = rng_stream(setup->seed, "combat");
    world->loot = rng_stream(setup->seed, "loot");
    world->next_round_at = ROUND_TICKS;
    deeds_begin(world, setup->deeds_done, setup->has_locks);
    floors_begin(game, floor, blueprint, setup->hero_class);
    action_bar_start(world, setup->layout);
    return game;
}

Game *game_new(const Content *content, const RunSetup *setup, Diagnostics *diagnostics) {
    FloorRef first = content_floor_at(content, 0);
    Blueprint blueprint = {0};
    if (!dungeon_generate(content, first, setup->seed, &blueprint, diagnostics))
        return NULL;
    Game *game = game_create(content, setup, first, &blueprint);
    blueprint_free(&blueprint);
    if (*world_floor(&game->world)->head.description)
        NARRATE(&game->world, 0, msg_data(world_floor(&game->world)->head.description));
    revenant_foretell(&game->world);
    resolver_run(&game->world);
    game_end_command(game);
    return game;
}

static void hand_back_turn(World *world) {
    world->avatar.alarms = 0;
    world->avatar.unwarned = false;
    report_event(world, &(Event){EVENT_TURN});
}

static void settle_deeds(World *world) {
    if (world->record.state == RUN_WON)
        deeds_note(world, (Feat){FEAT_WIN});
    deeds_note(world, (Feat){FEAT_TURN});
    deeds_end_span(world, world->level.seals.count || awareness_hunted(world) ? WITHIN_TURN : WITHIN_FIGHT);
}

void game_end_command(Game *game) {
    if (game->world.record.state == RUN_LOST && game->world.record.terms.returns) {
        floors_return_hero(game);
        resolver_run(&game->world);
    }
    action_bar_offer_new(&game->world);
    settle_deeds(&game->world);
    hand_back_turn(&game->world);
}

void game_resume(Game *game) {
    World *world = &game->world;
    EACH (StoredFloor, stored, game->stored_floors)
        *stored = stored_floor(stored->floor, stored->text);
    floors_recall_visits(game);
    level_index(&world->level, world->content);
    timeline_prevent_overflow(world);
    floors_activate(world);
    for (int i = 0; i < world->log.count; i++)
        report_said(world, world->log.items[i]);
    hand_back_turn(world);
}

void game_free(Game *game) {
    if (!game)
        return;
    world_free(&game->world);
    EACH (StoredFloor, stored, game->stored_floors)
        free(stored->text);
    VEC_FREE(game->stored_floors);
    free(game);
}

static Aim aim_at(const World *world, ActorId actor, Point at) {
    const ActorView *shown = scene_actor(&world->shown, actor);
    const StatBlock *target = shown ? level_creature_at(&world->level, shown->at) : NULL;
    if (target)
        return (Aim){target->self, target->at};
    return (Aim){.cell = actor ? (Point){-1, -1} : at};
}

Aim game_aim_of(const Game *game, Command command) {
    Aim aim = aim_at(&game->world, command.target, command.at);
    if (command.has_second) {
        Aim second = aim_at(&game->world, command.second_target, command.second_at);
        aim = (Aim){aim.target, aim.cell, true, second.target, second.cell};
    }
    return aim;
}

EventList game_events(const Game *game) {
    return (EventList){game->world.events.items, game->world.events.count};
}

const Scene *game_scene(const Game *game) {
    return &game->world.shown;
}

const Content *game_content(const Game *game) {
    return game->world.content;
}

void game_build_scene(const Game *game, Scene *scene) {
    const World *world = &game->world;
    scene_apply(scene, &(Event){EVENT_FLOOR, world->clock, .floor = appearance_of_floor(world)});
    EACH_POINT (at, level_bounds(&world->level))
        scene->cells[level_cell_index(&world->level, at)] = appearance_of_cell(world, at);
    EACH (const StatBlock, block, world->level.creatures)
        if (block->self.generation && appearance_is_shown(world, block))
            scene_apply(scene,
                        &(Event){EVENT_ACTOR, world->clock, .view = appearance_of_actor(world, block)});
    for (int i = 0; i < world->log.count; i++)
        scene_apply(scene, &(Event){EVENT_MESSAGE, world->clock, .said = world->log.items[i]});
}

uint64_t game_hash(const Game *game) {
    uint64_t hash = world_hash(&game->world);
    EACH (const StoredFloor, stored, game->stored_floors)
        hash = hash_bytes(hash, &stored->hash, sizeof stored->hash);
    return hash;
}
