#include "rules/symbols.h"

#include "rules/ai/companions.h"
#include "rules/combat/stats.h"
#include "rules/map/perception.h"

// One name being looked up.
typedef struct {
    const World *world;
    const Subjects *subjects;
    const StatBlock *who;
    Symbol symbol;
    DefRef ref; // the argument, where that is a ref, stat or pool
} Lookup;

static const Caster *snapshot_for(const Lookup *lookup) {
    return lookup->symbol.subject == SUBJECT_USER ? lookup->subjects->caster : NULL;
}

static int64_t read_stat(const Lookup *lookup) {
    if (snapshot_for(lookup))
        return snapshot_for(lookup)->stats[lookup->ref];
    return lookup->who ? lookup->who->stats[lookup->ref] : 0;
}

static int64_t read_pool(const Lookup *lookup) {
    if (snapshot_for(lookup))
        return snapshot_for(lookup)->pools[lookup->ref];
    return lookup->who ? lookup->who->pools[lookup->ref] : 0;
}

// Where the subject is; NULL if nowhere.
static const Point *place_of(const Lookup *lookup) {
    if (lookup->who)
        return &lookup->who->at;
    return lookup->symbol.subject == SUBJECT_TARGET ? lookup->subjects->struck : NULL;
}

static int64_t read_place(const Lookup *lookup) {
    const Point *at = place_of(lookup);
    if (!at)
        return 0;
    if (lookup->symbol.kind == SYMBOL_IN)
        return level_find_hazard(&lookup->world->level, *at, lookup->ref) != NULL;
    if (lookup->symbol.kind == SYMBOL_ON_SIGIL)
        return level_cell(&lookup->world->level, *at)->charges > 0;
    return lookup->symbol.kind == SYMBOL_X ? at->x : at->y;
}

static int64_t read_terrain(const Lookup *lookup) {
    const Point *at = lookup->symbol.subject == SUBJECT_USER ? &lookup->subjects->cell : place_of(lookup);
    if (!at)
        return 0;
    const Level *level = &lookup->world->level;
    TerrainRef plain = content_theme(lookup->world->content, level->theme)->floor;
    return level_has_terrain(level, *at, lookup->symbol.kind == SYMBOL_BARE ? plain : lookup->ref);
}

static int64_t read_creatures(const Lookup *lookup) {
    int count = 0;
    EACH_CREATURE (block, &lookup->world->level)
        count += block->monster == lookup->ref;
    return count;
}

static int64_t read_cell(const Lookup *lookup) {
    const Level *level = &lookup->world->level;
    Point at = {(int)(lookup->symbol.argument % SYMBOL_ROW), (int)(lookup->symbol.argument / SYMBOL_ROW)};
    if (!level_contains(level, at))
        return lookup->symbol.kind == SYMBOL_WALL;
    if (lookup->symbol.kind == SYMBOL_WALL)
        return grid_has(&level->grid, at, CELL_BARRIER);
    return lookup->symbol.kind == SYMBOL_HAZARD ? level_first_hazard(level, at) != NULL
                                                : level_cell(level, at)->charges;
}

static int64_t read_distance(const Lookup *lookup) {
    const Subjects *subjects = lookup->subjects;
    const Point *to = subjects->target ? &subjects->target->at : subjects->struck;
    return subjects->user && to ? point_steps(subjects->user->at, *to) : 0;
}

static bool is_counted(const Lookup *lookup, Point at) {
    const Level *level = &lookup->world->level;
    if (lookup->symbol.kind == SYMBOL_BY)
        return level_has_terrain(level, at, lookup->ref);
    const StatBlock *other = level_creature_at(level, at);
    const StatBlock *who = lookup->who;
    if (!other || (who && stat_block_id(other) == stat_block_id(who)))
        return false;
    if (lookup->symbol.kind == SYMBOL_NEAR)
        return other->monster == lookup->ref;
    // Only those that it sees, or a condition would give the hidden away.
    return who &&
           (lookup->symbol.kind == SYMBOL_FOES ? sides_hostile : sides_friendly)(who->side, other->side) &&
           perception_discerns(who, other) && perception_sees(lookup->world, who, at);
}

static int64_t read_nearby(const Lookup *lookup) {
    const Point *centre = place_of(lookup);
    if (!centre)
        return 0;
    int radius = (int)(lookup->symbol.argument / SYMBOL_ROW);
    int count = 0;
    const Level *level = &lookup->world->level;
    Rect box = level_around(level, *centre, radius);
    bool of_creatures = lookup->symbol.kind != SYMBOL_BY;
    for (Point at = {box.x, box.y}; at.y < box.y + box.height; at.y++) {
        const Occupancy *row = &level->occupancy[level_cell_index(level, (Point){0, at.y})];
        for (at.x = box.x; at.x < box.x + box.width; at.x++)
            if (!of_creatures || row[at.x].creature)
                count += point_within(at, *centre, radius) && is_counted(lookup, at);
    }
    return count;
}

static int rounds_left(const World *world, const StatBlock *who, StatusRef status) {
    int index = stat_block_find_status(who, status);
    return index < 0 ? 0 : rounds_until(who->statuses.items[index].ends_at, world->clock);
}

// A main flag as stored, or a defined flag as computed for the hero.
static bool flag_holds(const World *world, FlagKey key) {
    const FlagDef *flag = content_flag(world->content, key);
    if (!flag || flag->id < FIRST_DEFINED_FLAG)
        return world_flag_is_stored(world, key);
    Subjects hero = symbols_about(world, world_hero(world), NULL);
    return symbols_hold(&flag->when, &hero);
}

// The names that need no creature.
static int64_t read_world(const Lookup *lookup) {
    const World *world = lookup->world;
    switch ((SymbolKind)lookup->symbol.kind) {
    case SYMBOL_FLAG:
        return flag_holds(world, lookup->symbol.argument);
    case SYMBOL_IN_PLAY:
        return content_plot_in_play(world->content, lookup->ref, world->seed);
    case SYMBOL_WITH:
        return companions_include(world, lookup->ref);
    case SYMBOL_PARTY_ROOM:
        return companions_room(world);
    case SYMBOL_AMOUNT:
        return lookup->subjects->amount;
    case SYMBOL_CLOCK:
        return world->clock;
    case SYMBOL_ROUND:
        return world->clock / ROUND_TICKS;
    case SYMBOL_DEPTH:
        return world_floor(world)->stated_depth;
    case SYMBOL_GOLD:
        return world->avatar.gold;
    case SYMBOL_CAN_RESPEC:
        return world_can_respec(world);
    case SYMBOL_XP:
        return world->avatar.xp;
    default:
        return lookup->subjects->refused;
    }
}

// The names that are 0 without a creature.
static int64_t read_creature(const Lookup *lookup) {
    const StatBlock *who = lookup->who;
    if (!who)
        return 0;
    switch ((SymbolKind)lookup->symbol.kind) {
    case SYMBOL_WOUNDS:
        return who->wounds;
    case SYMBOL_CONJURING:
        return who->conjure.power != 0;
    case SYMBOL_DRAWN:
        return who->drawn && who->weapon;
    case SYMBOL_ASLEEP:
        return who->mind.awareness == AWARE_ASLEEP;
    case SYMBOL_HUNTING:
        return who->mind.awareness == AWARE_HUNTING;
    case SYMBOL_HOSTILE:
        return side_is_foes(who->side);
    case SYMBOL_PHASE:
        return who->phase;
    case SYMBOL_BARRIER:
        return who->barrier;
    case SYMBOL_STEPS:
        return who->trail.count;
    case SYMBOL_IS:
        return who->monster == lookup->ref;
    case SYMBOL_RANK:
        return world_def(lookup->world, who)->rank == lookup->ref;
    case SYMBOL_ROUNDS:
        return rounds_left(lookup->world, who, lookup->ref);
    case SYMBOL_HAS:
        return stat_block_find_status(who, lookup->ref) >= 0;
    case SYMBOL_ACTIVE:
        return stat_block_find_sustained(who, lookup->ref) >= 0 || who->conjure.power == lookup->ref;
    case SYMBOL_KNOWS:
        return stats_knows(lookup->world, who, lookup->ref);
    case SYMBOL_COOLDOWN:
        return stat_block_cooldown_rounds(who, lookup->ref, lookup->world->clock);
    case SYMBOL_COUNT:
        return inventory_count(&lookup->world->items, who->inventory, lookup->ref);
    case SYMBOL_CLASS:
        return who->hero_class == lookup->ref;
    default:
        return !who->dead;
    }
}

static int64_t read_item(const Lookup *lookup) {
    const World *world = lookup->world;
    if (lookup->symbol.kind == SYMBOL_IDENTIFIED)
        return world_knows_item(world, lookup->ref);
    const Item *item =
        lookup->who ? inventory_find_def(&world->items, lookup->who->inventory, lookup->ref) : NULL;
    if (!item)
        return 0;
    return lookup->symbol.kind == SYMBOL_USES ? item_uses(world->content, item_as_stack(item))
                                              : item->make.upgrade;
}

// Whatever is not listed is read_creature's.
static int64_t (*const READERS[SYMBOL_KIND_COUNT])(const Lookup *) = {
    [SYMBOL_STAT] = read_stat,        [SYMBOL_POOL] = read_pool,
    [SYMBOL_TERRAIN] = read_terrain,  [SYMBOL_CREATURES] = read_creatures,
    [SYMBOL_WALL] = read_cell,        [SYMBOL_HAZARD] = read_cell,
    [SYMBOL_CHARGES] = read_cell,     [SYMBOL_DISTANCE] = read_distance,
    [SYMBOL_FLAG] = read_world,       [SYMBOL_IN_PLAY] = read_world,
    [SYMBOL_WITH] = read_world,       [SYMBOL_PARTY_ROOM] = read_world,
    [SYMBOL_AMOUNT] = read_world,     [SYMBOL_CLOCK] = read_world,
    [SYMBOL_DEPTH] = read_world,      [SYMBOL_GOLD] = read_world,
    [SYMBOL_XP] = read_world,         [SYMBOL_REFUSED] = read_world,
    [SYMBOL_ROUND] = read_world,      [SYMBOL_NEAR] = read_nearby,
    [SYMBOL_BY] = read_nearby,        [SYMBOL_ALLIES] = read_nearby,
    [SYMBOL_FOES] = read_nearby,      [SYMBOL_USES] = read_item,
    [SYMBOL_UPGRADES] = read_item,    [SYMBOL_IDENTIFIED] = read_item,
    [SYMBOL_CAN_RESPEC] = read_world, [SYMBOL_BARE] = read_terrain,
    [SYMBOL_X] = read_place,          [SYMBOL_Y] = read_place,
    [SYMBOL_IN] = read_place,         [SYMBOL_ON_SIGIL] = read_place,
};

static const StatBlock *find_subject(const Subjects *subjects, int subject) {
    if (subject == SUBJECT_USER)
        return subjects->user;
    if (subject == SUBJECT_TARGET)
        return subjects->target;
    if (subject == SUBJECT_HERO)
        return world_hero(subjects->world);
    return subjects->letters ? level_creature(&subjects->world->level, subjects->letters[subject]) : NULL;
}

int64_t symbols_read(const Subjects *subjects, Symbol symbol) {
    Lookup lookup = {subjects->world, subjects, find_subject(subjects, symbol.subject), symbol,
                     (DefRef)(symbol.argument % SYMBOL_ROW)};
    return READERS[symbol.kind] ? READERS[symbol.kind](&lookup) : read_creature(&lookup);
}

static int64_t read_symbol(const void *subjects, Symbol symbol) {
    return symbols_read(subjects, symbol);
}

Subjects symbols_about(const World *world, const StatBlock *user, const StatBlock *target) {
    return (Subjects){world, user, target, .cell = user->at};
}

int symbols_roll(const Formula *formula, const Subjects *subjects, Rng *dice) {
    // Loaded dice take an end of the whole formula's span, since a die may be subtracted.
    Interval span =
        formula_evaluate(formula, &(FormulaScope){read_symbol, subjects, dice->luck ? NULL : dice});
    return dice->luck ? rng_loaded_amount(dice, span.low, span.high) : span.low;
}

Interval symbols_span(const Formula *formula, const Subjects *subjects) {
    return formula_evaluate(formula, &(FormulaScope){read_symbol, subjects, NULL});
}

int symbols_value(const Formula *formula, const Subjects *subjects) {
    return formula_given(formula) ? symbols_span(formula, subjects).low : 0;
}

bool symbols_hold(const Formula *condition, const Subjects *subjects) {
    return !formula_given(condition) || symbols_value(condition, subjects) != 0;
}
