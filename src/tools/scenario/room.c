#include "tools/scenario/room.h"

#include "game/aiming.h"
#include "game/resolver.h"
#include "rules/builds/glyphs.h"
#include "rules/combat/pools.h"
#include "rules/combat/progress.h"
#include "rules/combat/stats.h"
#include "rules/map/appearance.h"
#include "rules/powers/powers.h"
#include "rules/powers/sustain.h"
#include "rules/symbols.h"
#include "tools/scenario/scenario_items.h"

void room_find_letters(Room *room) {
    const Level *level = &room->game->world.level;
    memset(room->letters, 0, sizeof room->letters);
    EACH_POINT (at, level_bounds(level)) {
        unsigned char letter = (unsigned char)room->def->drawing.rows.items[at.y][at.x];
        if (level_creature_at(level, at) && !room->letters[letter].generation)
            room->letters[letter] = level_creature_at(level, at)->self;
    }
}

static StatBlock *creature_lettered(const Room *room, char letter) {
    return level_living(&room->game->world.level, room->letters[(unsigned char)letter]);
}

// Setting a resource or its maximum gives it to a creature that has none.
static void give_resource(StatBlock *block, Symbol what) {
    bool names_one = what.kind == SYMBOL_POOL || (what.kind == SYMBOL_STAT && what.argument < STAT_REGEN_HP);
    if (names_one && !stat_block_has_pool(block, (Pool)what.argument))
        stat_block_gift(block, stat_pool_max((Pool)what.argument), 0);
}

static bool is_set_for(const Room *room, const ScenarioSetting *setting, const StatBlock *block) {
    if (!setting->letter)
        return stat_block_is_hero(block);
    return room->def->drawing.rows.items[block->at.y][block->at.x] == setting->letter;
}

// Stats first, since they set how full the pools start.
static void apply_settings(const Room *room, StatBlock *block) {
    World *world = &room->game->world;
    bool is_set = stat_block_is_hero(block);
    EACH (const ScenarioSetting, setting, room->def->settings) {
        if (!is_set_for(room, setting, block))
            continue;
        is_set = true;
        give_resource(block, setting->what);
        stats_refresh(world, block);
        if (setting->what.kind == SYMBOL_STAT)
            stat_block_gift(block, (Stat)setting->what.argument,
                            setting->amount - block->stats[setting->what.argument]);
    }
    if (!is_set)
        return;
    stats_refresh(world, block);
    pools_begin(world, block);
    EACH (const ScenarioSetting, setting, room->def->settings) {
        if (!is_set_for(room, setting, block) || setting->what.kind == SYMBOL_STAT)
            continue;
        if (setting->what.kind == SYMBOL_POOL)
            block->pools[setting->what.argument] =
                int_max(setting->what.argument == POOL_HEALTH, setting->amount);
        else
            *(setting->what.kind == SYMBOL_GOLD ? &world->avatar.gold : &block->wounds) =
                int_max(0, setting->amount);
    }
}

// Takes away the dice and all that the class would start with, and shows the whole map.
static void strip_for_trial(World *world, const ScenarioDef *def) {
    StatBlock *hero = world_hero(world);
    world->combat = world->loot = (Rng){.is_even = true};
    world->avatar.gold = 0;
    hero->drawn = true; // or the first blow would be slower than the rest
    while (inventory_size(&world->items, hero->inventory))
        inventory_remove(&world->items, hero->inventory, inventory_at(&world->items, hero->inventory, 0),
                         INT_MAX);
    EACH (const PowerRef, power, world_def(world, hero)->powers)
        VEC_PUSH(hero->given_up, *power);
    EACH (const PowerRef, power, content_specialisation(world->content, def->specialisation)->powers)
        VEC_PUSH(hero->given_up, *power);
    for (int i = 0; i < int_min(def->know.count, BAR_SLOTS);
         i++) // now, so that the log does not announce them
        if (!REFS_INCLUDE(hero->learned, def->know.items[i]))
            VEC_PUSH(hero->learned, def->know.items[i]);
    for (int slot = 0; slot < BAR_SLOTS; slot++)
        if (slot != BAR_SLOT_M1)
            world->avatar.layout[slot] = 0;
    EACH_POINT (at, level_bounds(&world->level))
        level_remember(&world->level, world->content, at, appearance_as_remembered(world, at));
}

static Aim aim_of_wind_up(const Room *room, const StatBlock *user, ScenarioAim aim) {
    const StatBlock *target = aim.kind == STEP_AIM_LETTER ? creature_lettered(room, aim.letter) : NULL;
    if (target)
        return (Aim){target->self, target->at};
    return (Aim){.cell = aim.kind == STEP_AIM_CELL ? aim.point : point_add(user->at, aim.point)};
}

static void begin_wind_ups(Room *room) {
    World *world = &room->game->world;
    EACH (const ScenarioWindUp, wind_up, room->def->wind_ups) {
        StatBlock *user = creature_lettered(room, wind_up->letter);
        if (user && !known_powers_include(world, user, wind_up->use.ref))
            VEC_PUSH(user->learned, wind_up->use.ref);
        if (!user ||
            powers_activate(world, user, wind_up->use.ref, aim_of_wind_up(room, user, wind_up->use.aim)))
            room->not_begun = wind_up;
    }
}

void room_open(Room *room, const Content *content, const ScenarioDef *def, RoomKind kind) {
    Blueprint blueprint = {0};
    dungeon_from_scenario(content, def, &blueprint);
    RunSetup setup = {def->seed, def->kit ? content_kit(content, def->kit)->hero_class : def->hero_class,
                      .terms.kit = def->kit, .terms.revision = def->revision};
    *room = (Room){def, game_create(content, &setup, 0, &blueprint)};
    blueprint_free(&blueprint);
    World *world = &room->game->world;
    room_find_letters(room);
    world->record.bosses_slain = def->bosses_slain;
    world_hero(world)->specialisation = def->specialisation;
    if (kind == ROOM_TRIAL)
        strip_for_trial(world, def);
    scenario_items_pack(world, def);
    PowerRef unarmed = known_powers_own_attack(world, world_hero(world));
    if (kind == ROOM_TRIAL && unarmed != known_powers_plain_attack(world, world_hero(world)))
        VEC_PUSH(world->avatar.slotted,
                 unarmed); // which keeps it off the bar, where it would look like a clue
    EACH (StatBlock, block, world->level.creatures)
        if (block->self.generation)
            apply_settings(room, block);
    EACH (const PowerRef, power, def->know)
        progress_grant(world, world_hero(world), *power);
    EACH (const HeldGlyph, held, def->glyphs)
        glyphs_outfit(world, world_hero(world), *held);
    EACH (const ScenarioCooldown, cooldown, def->cooldowns) {
        StatBlock *block = creature_lettered(room, cooldown->letter);
        if (block)
            stat_block_start_cooldown(block, cooldown->power, cooldown->rounds * ROUND_TICKS);
    }
    sustain_settle_party(world);
    begin_wind_ups(room);
    resolver_run(world);
    game_end_command(room->game);
}

void room_report(const Room *room, Diagnostics *failures) {
    if (room->not_begun)
        diagnostics_add(failures, SEVERITY_ERROR, room->not_begun->use.place,
                        "'%c' cannot begin that power: check its aim, range and cost",
                        room->not_begun->letter);
}

Subjects room_subjects(const Room *room) {
    const World *world = &room->game->world;
    Subjects subjects = symbols_about(world, world_hero(world), NULL);
    subjects.letters = room->letters;
    return subjects;
}

// A direction is counted from `from`.
static void take_aim(const Room *room, ScenarioAim aim, Point from, ActorId *target, Point *at) {
    if (aim.kind == STEP_AIM_LETTER)
        *target = room->letters[(unsigned char)aim.letter].generation;
    else
        *at = aim.kind == STEP_AIM_CELL ? aim.point : point_add(from, aim.point);
}

static Command use_command(const Room *room, const ScenarioStep *step) {
    const World *world = &room->game->world;
    Command use = {COMMAND_USE, world_hero(world)->at, step->ref};
    if (step->aim.kind == STEP_AIM_NONE)
        game_targets(room->game, step->ref, &use.target, 1);
    else
        take_aim(room, step->aim, use.at, &use.target, &use.at);
    if (step->second_aim.kind) {
        take_aim(room, step->second_aim, game_second_origin(room->game, use), &use.second_target,
                 &use.second_at);
        use.has_second = true;
    }
    return use;
}

static Command steer_command(const Room *room, const ScenarioStep *step) {
    Command turn = game_steer_at(room->game, world_hero(&room->game->world)->at);
    take_aim(room, step->aim, turn.at, &turn.target, &turn.at);
    return turn;
}

static Command throw_command(const Room *room, const ScenarioStep *step) {
    const World *world = &room->game->world;
    ScenarioStep cast = *step;
    cast.ref = content_item(world->content, world_apparent_item(world, step->ref))->throw_power;
    Command use = use_command(room, &cast);
    use.item = scenario_items_command(world, step).item;
    return use;
}

Command room_command(const Room *room, const ScenarioStep *step) {
    static const CommandKind plain[] = {
        [STEP_MOVE] = COMMAND_MOVE,     [STEP_WAIT] = COMMAND_WAIT,     [STEP_REST] = COMMAND_REST,
        [STEP_CHOOSE] = COMMAND_CHOOSE, [STEP_REDRAW] = COMMAND_REDRAW, [STEP_CONTINUE] = COMMAND_CONTINUE,
        [STEP_CANCEL] = COMMAND_CANCEL};
    if (step->kind == STEP_USE || step->kind == STEP_BEGIN)
        return use_command(room, step);
    if (step->kind == STEP_CONTINUE && step->aim.kind)
        return steer_command(room, step);
    if (step->kind == STEP_THROW)
        return throw_command(room, step);
    if (scenario_items_command(&room->game->world, step).kind)
        return scenario_items_command(&room->game->world, step);
    if (step->kind == STEP_LEARN)
        return (Command){COMMAND_LEARN, .power = step->ref};
    if (step->kind == STEP_TAKE_BOON)
        return (Command){COMMAND_TAKE_BOON, .power = step->ref, .index = (int)step->number - 1};
    if (step->kind == STEP_BIND_GLYPH)
        return (Command){COMMAND_BIND_GLYPH, .power = step->ref, .index = step->glyph};
    if (step->kind == STEP_RAISE || step->kind == STEP_SPECIALISE)
        return (Command){step->kind == STEP_RAISE ? COMMAND_RAISE : COMMAND_SPECIALISE, .index = step->ref};
    return (Command){plain[step->kind], step->point, .index = (int)step->number - 1};
}
