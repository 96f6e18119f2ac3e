#include "rules/map/terrain.h"

#include "rules/items/belongings.h"
#include "rules/map/appearance.h"
#include "rules/narration.h"
#include "rules/report.h"

enum { CHOICE_RADIUS = 6 };

DamageSet terrain_damage_of(const PowerDef *power, const Caster *caster) {
    return terrain_damage_in(power->effects, caster);
}

DamageSet terrain_damage_in(EffectList effects, const Caster *caster) {
    DamageSet damage = 0;
    EACH (const Effect, effect, effects)
        if (effect_is_blow(effect) && effect->to != TO_MARK) // which falls elsewhere than on the area
            damage |= damage_set_of(caster_damage_type(caster, effect));
    return damage;
}

static bool answers_to(const ReactionDef *reaction, DamageSet damage) {
    EACH (const DamageTypeRef, type, reaction->damage)
        if (damage & damage_set_of(*type))
            return true;
    return false;
}

// The earliest reaction between `after` and `best` that the damage sets off, in the chain that starts at
// `ref`; otherwise `best`.
static ReactionRef earliest_in_chain(const Content *content, ReactionRef ref, DamageSet damage,
                                     ReactionRef after, ReactionRef best) {
    for (; ref && (!best || ref < best); ref = content_reaction(content, ref)->next)
        if (ref > after && answers_to(content_reaction(content, ref), damage))
            return ref;
    return best;
}

ReactionRef terrain_next_reaction(const Viewer *viewer, Point at, DamageSet damage, ReactionRef after) {
    const Content *content = viewer->world->content;
    const Level *level = &viewer->world->level;
    if (!damage || !level_inside(level, at) || !content_rules(content)->reactions)
        return 0;
    Cell cell = viewer_cell(viewer, at);
    ReactionRef best =
        earliest_in_chain(content, content_terrain(content, cell.ground)->first_reaction, damage, after, 0);
    best =
        earliest_in_chain(content, content_terrain(content, cell.prop)->first_reaction, damage, after, best);
    EACH_HAZARD_AT (const Hazard, hazard, level, at)
        if (hazard->def && viewer_knows_hazard(viewer, hazard))
            best = earliest_in_chain(content, content_hazard(content, hazard->def)->first_reaction, damage,
                                     after, best);
    return best;
}

static bool is_sealed(const World *world, Point at) {
    EACH (const Seal, seal, world->level.seals)
        if (point_equal(seal->at, at))
            return true;
    return false;
}

// Whether a cell must never change: the outer ring, stairs, and an arena's doorways, open or shut.
static bool is_fixed(const World *world, Point at) {
    return !level_inside(&world->level, at) || grid_has(&world->level.grid, at, CELL_STAIRS) ||
           level_doorway(&world->level, world->content, at) || is_sealed(world, at);
}

void terrain_change(World *world, Point at, TerrainRef terrain) {
    Level *level = &world->level;
    bool occupied = level_creature_at(level, at) || inventory_size(&world->items, level_pile(level, at));
    bool walls_in = occupied && content_terrain(world->content, terrain)->solid &&
                    !grid_has(&level->grid, at, CELL_SOLID);
    if (is_fixed(world, at) || walls_in)
        return;
    world->cache.threats_stale = true;
    level_set_terrain(level, world->content, at, terrain);
    if (occupied && grid_has(&level->grid, at, CELL_HARMFUL))
        belongings_spill(world, at);
}

void terrain_replace(World *world, Point at, TerrainRef from, TerrainRef to) {
    terrain_change(world, at, to);
    if (from != to && level_has_terrain(&world->level, at, to) && level_has_terrain(&world->level, at, from))
        level_remove_terrain(&world->level, world->content, at, from);
}

static void set_off(World *world, Point at, const ReactionDef *reaction, const Caster *caster) {
    Level *level = &world->level;
    Hazard *hazard = reaction->hazard ? level_find_hazard(level, at, reaction->hazard) : NULL;
    Release release = release_in_place(caster, reaction->power, at);
    release.amount = hazard ? hazard->release.amount : 0;
    if (hazard)
        level_remove_hazard(level, world->content, hazard);
    if (reaction->terrain && (reaction->removes || reaction->becomes) &&
        level_has_terrain(level, at, reaction->terrain) && !is_fixed(world, at))
        level_remove_terrain(level, world->content, at, reaction->terrain);
    if (reaction->becomes)
        terrain_change(world, at, reaction->becomes);
    report_cue(world, reaction->cue, at);
    if (reaction->power)
        jobs_push(&world->jobs, &(Job){JOB_STRIKE, .at = at, .release = release});
    if (reaction->spawn)
        jobs_push(&world->jobs,
                  &(Job){JOB_SPAWN_HAZARD, .at = at, .ref = reaction->spawn, .release = release});
}

bool terrain_react(World *world, Point at, DamageSet damage, const Caster *caster, bool spreading) {
    // All are found before any is set off, so that ice which melts does not also boil.
    Viewer viewer = viewer_of(world, VIEW_ALL);
    VEC(ReactionRef) found = {0};
    for (ReactionRef ref = 0; (ref = terrain_next_reaction(&viewer, at, damage, ref));)
        if (!spreading || content_reaction(world->content, ref)->spreads)
            VEC_PUSH(found, ref);
    EACH (const ReactionRef, ref, found) {
        world_note_cell(world, (CellOutcome){at, .reaction = *ref});
        set_off(world, at, content_reaction(world->content, *ref), caster);
    }
    bool reacted = found.count > 0;
    VEC_FREE(found);
    if (reacted || spreading || !damage)
        return reacted;
    if (content_terrain(world->content, terrain_openable(world->content, *level_cell(&world->level, at)))
            ->placeable)
        terrain_open(world, at, caster->creature);
    return false;
}

TerrainRef terrain_openable(const Content *content, Cell cell) {
    if (content_terrain(content, cell.prop)->opens_to)
        return cell.prop;
    return content_terrain(content, cell.ground)->opens_to ? cell.ground : 0;
}

static bool stays_shut(const Content *content, TerrainRef ref) {
    const TerrainDef *terrain = content_terrain(content, ref);
    return terrain->solid &&
           (terrain->key || !terrain->opens_to || content_terrain(content, terrain->opens_to)->solid);
}

// Whether the hero is shut off from the floor's entry, as a stray teleport can leave one, and this lock is a
// way back. A lock that only leads further in is not.
static bool is_way_out(const World *world, Point lock) {
    const Level *level = &world->level;
    Grid walls = {level->width, level->height, memory_alloc(level->width * level->height, 1)};
    for (int i = 0; i < level->width * level->height; i++)
        if (stays_shut(world->content, level->cells[i].ground) ||
            stays_shut(world->content, level->cells[i].prop))
            walls.cells[i] = CELL_SOLID;
    DistanceMap map = {0};
    path_flood(&map, &walls, (Flood){&world_hero(world)->at, 1, CELL_SOLID});
    bool leads_out = path_distance(&map, level->entry) == PATH_UNREACHED;
    if (leads_out) {
        EACH_POINT (at, level_bounds(level)) {
            const TerrainDef *ground = content_terrain(world->content, level_cell(level, at)->ground);
            bool is_barred =
                path_distance(&map, at) != PATH_UNREACHED || (ground->solid && !ground->opens_to);
            walls.cells[grid_index(&walls, at)] = is_barred ? CELL_SOLID : 0;
        }
        path_flood(&map, &walls, (Flood){&level->entry, 1, CELL_SOLID});
        leads_out = path_distance(&map, lock) != PATH_UNREACHED;
    }
    path_free(&map);
    free(walls.cells);
    return leads_out;
}

bool terrain_is_locked(const World *world, TerrainRef terrain, Point at) {
    ItemRef key = content_terrain(world->content, terrain)->key;
    return key && !inventory_count(&world->items, world_hero(world)->inventory, key) &&
           !is_way_out(world, at);
}

static void swing_open(World *world, Point at, TerrainRef closed) {
    Level *level = &world->level;
    const TerrainDef *def = content_terrain(world->content, closed);
    level_remove_terrain(level, world->content, at, def->secret ? level_cell(level, at)->ground : closed);
    level_set_terrain(level, world->content, at, def->opens_to);
    world->cache.threats_stale |= def->mirror != MIRROR_NONE;
    report_cue(world, def->cue, at);
}

static void withdraw_other_choices(World *world, Point taken, TerrainRef choice) {
    Rect around = level_around(&world->level, taken, CHOICE_RADIUS);
    EACH_POINT (at, around) {
        if (!level_has_terrain(&world->level, at, choice))
            continue;
        InventoryHandle pile = level_pile(&world->level, at);
        for (int i = inventory_size(&world->items, pile) - 1; i >= 0; i--) {
            Item *item = inventory_at(&world->items, pile, i);
            if (!content_item(world->content, item->def)->quest)
                inventory_remove(&world->items, pile, item, item->count);
        }
        swing_open(world, at, choice);
        jobs_push(&world->jobs, &(Job){JOB_OPENED, .at = at, .ref = choice});
    }
}

bool terrain_open(World *world, Point at, CreatureHandle opener) {
    TerrainRef closed = terrain_openable(world->content, *level_cell(&world->level, at));
    const TerrainDef *def = content_terrain(world->content, closed);
    StatBlock *hero = world_hero(world);
    bool is_for_the_hero = def->key || def->secret || def->choice;
    bool is_stuck = !level_inside(&world->level, at) || grid_has(&world->level.grid, at, CELL_STAIRS) ||
                    is_sealed(world, at);
    if (!closed || is_stuck || terrain_is_locked(world, closed, at) ||
        (is_for_the_hero && opener.generation != stat_block_id(hero)))
        return false;
    Item *key = def->key ? inventory_find_def(&world->items, hero->inventory, def->key) : NULL;
    if (key)
        inventory_remove(&world->items, hero->inventory, key, 1);
    if (def->key)
        NARRATE(world, 0,
                MSG_WITH(key ? MSG_PATTERN("You unlock the {door:lower}.")
                             : MSG_PATTERN("You unlock the {door:lower} from the inside."),
                         msg_name(INK_GOLD, &def->head)));
    if (def->secret)
        NARRATE(world, INK_GOLD, MSG("You find a secret way."));
    swing_open(world, at, closed);
    jobs_push(&world->jobs, &(Job){JOB_OPENED, .creature = opener, .at = at, .ref = closed});
    if (def->choice)
        withdraw_other_choices(world, at, closed);
    return true;
}

void terrain_find_secrets(World *world) {
    const StatBlock *hero = world_hero(world);
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        Point at = point_add(hero->at, DIRECTIONS[side]);
        if (content_terrain(world->content, level_cell(&world->level, at)->prop)->secret)
            terrain_open(world, at, hero->self);
    }
}

void terrain_siege(World *world, Point at) {
    Cell cell = *level_cell(&world->level, at);
    TerrainRef broken = content_terrain(world->content, cell.ground)->breakable ? cell.ground : cell.prop;
    if (!content_terrain(world->content, broken)->breakable || is_fixed(world, at))
        return;
    level_remove_terrain(&world->level, world->content, at, broken);
    report_cue(world, content_terrain(world->content, broken)->cue, at);
}

static bool touches_open_ground(const Level *level, Point at) {
    Rect around = level_around(level, at, 1);
    EACH_POINT (cell, around)
        if (!grid_has(&level->grid, cell, CELL_BARRIER))
            return true;
    return false;
}

void terrain_reveal(World *world, Point centre, int radius) {
    if (world->is_scratch)
        return; // a scratch world has no player to show anything to
    Level *level = &world->level;
    Rect box = level_around(level, centre, radius);
    EACH_POINT (at, box) {
        if (!point_within(at, centre, radius) || !touches_open_ground(level, at))
            continue;
        EACH_HAZARD_AT (Hazard, hazard, level, at)
            if (!hazard_is_apparent(world->content, hazard))
                level_reveal_hazard(level, world->content, hazard);
        level_remember(level, world->content, at, appearance_as_remembered(world, at));
        report_cell(world, at);
    }
}
