#include "rules/symbols.h"

#include "rules/ai/companions.h"
#include "rules/combat/known_powers.h"
#include "rules/powers/in_hand.h"
#include "rules/powers/marks.h"
#include "rules/powers/places.h"
#include "rules/preview/viewer.h"
#include "world/itinerary.h"

// One name being looked up.
typedef struct {
    const World *world;
    const Subjects *subjects;
    const StatBlock *who;
    Symbol symbol;
    DefRef ref;          // the argument, where that is a ref, stat or pool
    const Point *marked; // the place of a mark that is the subject
} Lookup;

static Viewer viewer_for(const Lookup *lookup) {
    return viewer_of(lookup->world, lookup->subjects->as_known ? VIEW_PLAYER : VIEW_ALL);
}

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
    return lookup->symbol.subject == SUBJECT_TARGET ? lookup->subjects->struck : lookup->marked;
}

// A `kind` of 0 stands for any.
static bool has_hazard(const Lookup *lookup, Point at, HazardRef kind) {
    Viewer viewer = viewer_for(lookup);
    EACH_HAZARD_AT (const Hazard, hazard, &lookup->world->level, at)
        if ((!kind || hazard->def == kind) && viewer_knows_hazard(&viewer, hazard))
            return true;
    return false;
}

static int charges_at(const Lookup *lookup, Point at) {
    Viewer viewer = viewer_for(lookup);
    const World *world = viewer.world;
    const Hazard *written = level_written_sigil(&world->level, world->content, at);
    return written && viewer_knows_hazard(&viewer, written) ? level_charges(&world->level, world->content, at)
                                                            : viewer_cell(&viewer, at).charges;
}

static bool is_on_belt(const Lookup *lookup, Point at) {
    Viewer viewer = viewer_for(lookup);
    return terrain_runs(content_terrain(viewer.world->content, viewer_cell(&viewer, at).ground));
}

static bool has_terrain(const Lookup *lookup, Point at, TerrainRef terrain) {
    const TerrainChange *change = lookup->subjects->as_known;
    if (!change)
        return level_has_terrain(&lookup->world->level, at, terrain);
    Viewer viewer = viewer_for(lookup);
    Cell cell = viewer_cell(&viewer, at);
    bool changes = change->from && (cell.ground == change->from || cell.prop == change->from) &&
                   (!change->in_one_cell || point_equal(at, change->cell));
    if (changes && (terrain == change->to || terrain == change->from))
        return terrain == change->to;
    return cell.ground == terrain || cell.prop == terrain;
}

static bool is_on_terrain(const Lookup *lookup, TerrainRef terrain) {
    const Point *at = lookup->symbol.subject == SUBJECT_USER ? &lookup->subjects->cell : place_of(lookup);
    return at && has_terrain(lookup, *at, terrain);
}

// With no prefix, where the power has landed.
static const Point *affected_cell(const Lookup *lookup) {
    const Point *landed = lookup->subjects->struck ? lookup->subjects->struck : &lookup->subjects->cell;
    return lookup->symbol.subject == SUBJECT_USER ? landed : place_of(lookup);
}

// The user's mark that the name takes, as seen from `here`.
static bool find_users_mark(const Lookup *lookup, Point here, Mark *value) {
    Subjects subjects = *lookup->subjects;
    subjects.cell = here;
    return mark_is_somewhere(content_mark(lookup->world->content, lookup->ref)) &&
           symbols_mark(&subjects, lookup->ref, value);
}

static bool is_solid(const Lookup *lookup) {
    const Point *at = affected_cell(lookup);
    const Grid *grid = viewer_for(lookup).grid;
    return at && grid_contains(grid, *at) && grid_has(grid, *at, CELL_SOLID);
}

// The user is turned to its target, and anyone else to the user.
static bool is_turned(const Lookup *lookup) {
    const StatBlock *other =
        lookup->symbol.subject == SUBJECT_USER ? lookup->subjects->target : lookup->subjects->user;
    if (!lookup->who || !other || point_equal(other->at, lookup->who->at))
        return false;
    Point facing = stat_block_facing(lookup->who);
    Point way = point_toward(lookup->who->at, other->at);
    return FACES_ACROSS - int_sign(facing.x * way.x + facing.y * way.y) == lookup->ref;
}

static bool is_free(const Lookup *lookup) {
    const Point *at = affected_cell(lookup);
    Viewer viewer = viewer_for(lookup);
    return at && viewer_is_free(&viewer, *at);
}

static bool is_mark_free(const Lookup *lookup) {
    const Subjects *subjects = lookup->subjects;
    const Point *at = lookup->symbol.subject == SUBJECT_USER ? &subjects->cell : place_of(lookup);
    Viewer viewer = viewer_for(lookup);
    Mark value = {0};
    return at && find_users_mark(lookup, *at, &value) && viewer_is_free(&viewer, value.at);
}

static bool is_at_centre(const Lookup *lookup) {
    const Subjects *subjects = lookup->subjects;
    const Point *aim = subjects->in_hand ? &subjects->in_hand->aim.cell : NULL;
    const Point *centre = subjects->centre ? subjects->centre : aim;
    const Point *at = place_of(lookup);
    return at && centre && point_equal(*at, *centre);
}

// With a prefix, it is about what that creature is winding up, or was until this moment.
static bool ask_of_power(const Lookup *lookup) {
    const World *world = lookup->world;
    const StatBlock *who = lookup->who;
    if (lookup->symbol.subject == SUBJECT_USER)
        return in_hand_answers(world, lookup->subjects->in_hand, lookup->subjects->blow_type, lookup->symbol);
    if (!who)
        return false;
    PowerRef just_broken = who->broken_at == world->clock ? who->broken_power : 0;
    Release wind_up = {caster_of(world->content, who), who->conjure.power ? who->conjure.power : just_broken,
                       who->conjure.empowered, .form = who->conjure.form};
    return in_hand_answers(world, &wind_up, 0, lookup->symbol);
}

static bool is_in_sight(const Lookup *lookup) {
    const StatBlock *user = lookup->subjects->user;
    const Point *at = place_of(lookup);
    return user && at && perception_sees_on(lookup->world, viewer_for(lookup).grid, user, *at) &&
           (!lookup->who || perception_discerns(user, lookup->who));
}

static int count_on_floor(const Lookup *lookup) {
    int count = 0;
    EACH_CREATURE (block, &lookup->world->level)
        count += (lookup->symbol.kind == SYMBOL_BEARERS ? stat_block_find_status(block, lookup->ref) >= 0
                                                        : block->monster == lookup->ref) &&
                 (!lookup->subjects->as_known || perception_shows(lookup->world, block));
    return count;
}

// The names that take a cell: wall, hazard and charges.
static int64_t read_cell(const Lookup *lookup) {
    Point at = {(int)(lookup->symbol.argument % SYMBOL_ROW), (int)(lookup->symbol.argument / SYMBOL_ROW)};
    if (!level_contains(&lookup->world->level, at))
        return lookup->symbol.kind == SYMBOL_WALL;
    if (lookup->symbol.kind == SYMBOL_WALL)
        return grid_has(viewer_for(lookup).grid, at, CELL_BARRIER);
    return lookup->symbol.kind == SYMBOL_HAZARD ? has_hazard(lookup, at, 0) : charges_at(lookup, at);
}

static int64_t read_distance(const Lookup *lookup) {
    const Subjects *subjects = lookup->subjects;
    const Point *to = subjects->target ? &subjects->target->at : subjects->struck;
    if (lookup->symbol.subject == SUBJECT_SOURCE || subject_mark(lookup->symbol.subject))
        to = place_of(lookup);
    return subjects->user && to ? point_steps(subjects->user->at, *to) : 0;
}

static bool is_counted(const Lookup *lookup, Point at) {
    if (lookup->symbol.kind == SYMBOL_BY)
        return has_terrain(lookup, at, lookup->ref);
    Viewer viewer = viewer_for(lookup);
    const StatBlock *other = viewer_creature_at(&viewer, at);
    const StatBlock *who = lookup->who;
    if (!other || (who && stat_block_id(other) == stat_block_id(who)))
        return false;
    if (lookup->symbol.kind == SYMBOL_NEAR)
        return other->monster == lookup->ref;
    // Only creatures that the subject sees count, or a condition would give hidden ones away.
    return who &&
           (lookup->symbol.kind == SYMBOL_FOES ? sides_hostile : sides_friendly)(who->side, other->side) &&
           perception_discerns(who, other) && perception_sees_on(lookup->world, viewer.grid, who, at);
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
    return index < 0 ? 0
                     : int_min(active_rounds(&who->statuses.items[index], world->clock), ENDLESS_ROUNDS - 1);
}

static int count_statuses(const World *world, const StatBlock *who, StatusSort sort) {
    int count = 0;
    EACH (const ActiveStatus, active, who->statuses)
        count += status_is_of_sort(content_status(world->content, active->status), sort);
    return count;
}

// A main flag as stored, or a defined flag as computed for the hero.
static bool flag_holds(const World *world, FlagKey key) {
    const FlagDef *flag = content_flag(world->content, key);
    if (!flag || flag->id < FIRST_DEFINED_FLAG)
        return world_flag_is_stored(world, key);
    Subjects hero = symbols_about(world, world_hero(world), NULL);
    return symbols_hold(&flag->when, &hero);
}

// The names that take a carried item: uses and upgrades.
static int64_t read_item(const Lookup *lookup) {
    const World *world = lookup->world;
    const Item *item = inventory_find_def(&world->items, lookup->who->inventory, lookup->ref);
    if (!item)
        return 0;
    return lookup->symbol.kind == SYMBOL_USES ? item_uses(world->content, item_as_stack(item))
                                              : item->make.upgrade;
}

// Whether the user's mark holds the power in hand, or the subject's kind of monster.
static bool is_noted(const Lookup *lookup) {
    const Release *in_hand = lookup->subjects->in_hand;
    MarkValues values;
    marks_values(lookup->world, lookup->subjects->user, lookup->ref, &values);
    EACH (const Mark, value, values)
        if ((value->power && in_hand && value->power == release_root(in_hand)) ||
            (value->monster && lookup->who && value->monster == lookup->who->monster))
            return true;
    return false;
}

// has_mark and mark are about the subject's own mark; marked and mark_distance compare it with the user's.
static int64_t read_mark(const Lookup *lookup) {
    const World *world = lookup->world;
    const StatBlock *user = lookup->subjects->user;
    const Point *at = place_of(lookup);
    Mark value = {0};
    MarkValues values;
    if (!at)
        return 0;
    const MarkDef *def = content_mark(world->content, lookup->ref);
    if (lookup->symbol.kind != SYMBOL_MARK_DISTANCE && mark_is_worked_out(def))
        return lookup->symbol.kind != SYMBOL_MARK && find_users_mark(lookup, *at, &value) &&
               (lookup->symbol.kind == SYMBOL_HAS_MARK || point_equal(value.at, *at));
    if (lookup->symbol.kind == SYMBOL_MARKED)
        return mark_is_somewhere(def) ? marks_lie_at(world, user, lookup->ref, *at) : is_noted(lookup);
    if (lookup->symbol.kind == SYMBOL_MARK)
        return marks_recall(world, lookup->who, lookup->ref, *at, &value) ? value.number : 0;
    if (lookup->symbol.kind == SYMBOL_MARK_DISTANCE)
        return find_users_mark(lookup, *at, &value) ? point_steps(*at, value.at) : 0;
    marks_values(world, lookup->who, lookup->ref, &values);
    return values.count;
}

static int64_t read_held(const Lookup *lookup) {
    const Point *at = affected_cell(lookup);
    return at && has_hazard(lookup, *at, lookup->ref)
               ? level_find_hazard(&lookup->world->level, *at, lookup->ref)->release.amount
               : 0;
}

static bool is_related(const Lookup *lookup) {
    const StatBlock *user = lookup->subjects->user;
    const StatBlock *who = lookup->who;
    if (!user || !who || stat_block_id(who) == stat_block_id(user))
        return false;
    if (lookup->symbol.kind == SYMBOL_IS_MINE)
        return who->summoner && who->summoner == stat_block_id(user);
    return (lookup->symbol.kind == SYMBOL_IS_FOE ? sides_hostile : sides_friendly)(user->side, who->side);
}

static int count_summons(const World *world, const StatBlock *summoner) {
    int count = 0;
    EACH_CREATURE (block, &world->level)
        count += block->summoner && block->summoner == stat_block_id(summoner);
    return count;
}

// Outside a list of effects, as in an estimate, there is one victim and `amount` stands in for its loss.
static int read_tally(const Lookup *lookup) {
    const Subjects *subjects = lookup->subjects;
    Tally tally = subjects->tally ? *subjects->tally : (Tally){.victims = 1, .dealt = subjects->amount};
    const int values[] = {tally.index, tally.victims, tally.dealt,  tally.moved,
                          tally.slain, tally.slammed, tally.blocked};
    return values[lookup->symbol.kind - SYMBOL_INDEX];
}

static int64_t read_creature(const Lookup *lookup, const StatBlock *who) {
    const World *world = lookup->world;
    DefRef ref = lookup->ref;
    // clang-format off
    switch (lookup->symbol.kind) {
    case SYMBOL_ALIVE:      return !stat_block_has_died(who);
    case SYMBOL_WOUNDS:     return who->wounds;
    case SYMBOL_CONJURING:  return who->conjure.power;
    case SYMBOL_DRAWN:      return who->drawn && who->weapon;
    case SYMBOL_ASLEEP:     return who->mind.awareness == AWARE_ASLEEP;
    case SYMBOL_HUNTING:    return who->mind.awareness == AWARE_HUNTING;
    case SYMBOL_HOSTILE:    return side_is_foes(who->side);
    case SYMBOL_PHASE:      return who->phase;
    case SYMBOL_BARRIER:    return who->barrier;
    case SYMBOL_STEPS:      return who->trail.count;
    case SYMBOL_IS:         return who->monster == ref;
    case SYMBOL_CLASS:      return who->hero_class == ref;
    case SYMBOL_RANK:       return world_def(world, who)->rank == ref;
    case SYMBOL_ROUNDS:     return rounds_left(world, who, ref);
    case SYMBOL_STACKS:     return stat_block_stacks(world->content, who, ref);
    case SYMBOL_HAS:        return stat_block_find_status(who, ref) >= 0;
    case SYMBOL_ACTIVE:     return stat_block_find_sustained(who, ref) >= 0 || who->conjure.power == ref;
    case SYMBOL_KNOWS:      return known_powers_include(world, who, ref);
    case SYMBOL_COOLDOWN:   return stat_block_cooldown_rounds(who, ref, world->clock);
    case SYMBOL_COUNT:      return inventory_count(&world->items, who->inventory, ref);
    case SYMBOL_USES:
    case SYMBOL_UPGRADES:   return read_item(lookup);
    case SYMBOL_SUMMONS:    return count_summons(world, who);
    case SYMBOL_STATUSES:   return count_statuses(world, who, (StatusSort)ref);
    default:                return 0;
    }
    // clang-format on
}

static int64_t read_place(const Lookup *lookup, Point at) {
    DefRef ref = lookup->ref;
    // clang-format off
    switch (lookup->symbol.kind) {
    case SYMBOL_X:          return at.x;
    case SYMBOL_Y:          return at.y;
    case SYMBOL_ON_SIGIL:   return charges_at(lookup, at) > 0;
    case SYMBOL_ON_BELT:    return is_on_belt(lookup, at);
    case SYMBOL_IN:         return has_hazard(lookup, at, ref);
    default:                return 0;
    }
    // clang-format on
}

static int64_t read_run(const Lookup *lookup) {
    const World *world = lookup->world;
    const Subjects *subjects = lookup->subjects;
    DefRef ref = lookup->ref;
    // clang-format off
    switch (lookup->symbol.kind) {
    case SYMBOL_IDENTIFIED: return world_knows_item(world, ref);
    case SYMBOL_FLAG:       return !subjects->as_known && flag_holds(world, lookup->symbol.argument);
    case SYMBOL_IN_PLAY:    return !subjects->as_known && world_has_plot(world, ref);
    case SYMBOL_VISITED:    return !subjects->as_known && itinerary_visit(world, ref);
    case SYMBOL_ON_ROUTE:   return !subjects->as_known && itinerary_allows(world, ref);
    case SYMBOL_WITH:       return companions_include(world, ref);
    case SYMBOL_PARTY_ROOM: return companions_room(world);
    case SYMBOL_CLOCK:      return world->clock;
    case SYMBOL_ROUND:      return world->clock / ROUND_TICKS;
    case SYMBOL_PULSE_IN:   return symbols_pulse_in(world);
    case SYMBOL_DEPTH:      return world_floor(world)->stated_depth;
    case SYMBOL_GOLD:       return world->avatar.gold;
    case SYMBOL_XP:         return world->avatar.xp;
    case SYMBOL_CAN_RESPEC: return world_can_respec(world);
    default:                return 0;
    }
    // clang-format on
}

// The switch has no default, so that a SymbolKind without a value does not compile.
static int64_t value_of(const Lookup *lookup) {
    const World *world = lookup->world;
    const Subjects *subjects = lookup->subjects;
    const StatBlock *who = lookup->who;
    const Point *at = place_of(lookup);
    DefRef ref = lookup->ref;
    // clang-format off
    switch ((SymbolKind)lookup->symbol.kind) {
    case SYMBOL_STAT:       return read_stat(lookup);
    case SYMBOL_POOL:       return read_pool(lookup);
    case SYMBOL_ALIVE: case SYMBOL_WOUNDS: case SYMBOL_CONJURING: case SYMBOL_DRAWN:
    case SYMBOL_ASLEEP: case SYMBOL_HUNTING: case SYMBOL_HOSTILE: case SYMBOL_PHASE:
    case SYMBOL_BARRIER: case SYMBOL_STEPS: case SYMBOL_IS: case SYMBOL_CLASS:
    case SYMBOL_RANK: case SYMBOL_ROUNDS: case SYMBOL_STACKS: case SYMBOL_HAS:
    case SYMBOL_ACTIVE: case SYMBOL_KNOWS: case SYMBOL_COOLDOWN: case SYMBOL_COUNT:
    case SYMBOL_USES: case SYMBOL_UPGRADES: case SYMBOL_SUMMONS:
    case SYMBOL_STATUSES:   return who ? read_creature(lookup, who) : 0;
    case SYMBOL_X: case SYMBOL_Y: case SYMBOL_ON_SIGIL: case SYMBOL_ON_BELT:
    case SYMBOL_IN:         return at ? read_place(lookup, *at) : 0;
    case SYMBOL_IDENTIFIED: case SYMBOL_FLAG: case SYMBOL_IN_PLAY: case SYMBOL_VISITED:
    case SYMBOL_ON_ROUTE: case SYMBOL_WITH: case SYMBOL_PARTY_ROOM: case SYMBOL_CLOCK:
    case SYMBOL_ROUND: case SYMBOL_PULSE_IN: case SYMBOL_DEPTH: case SYMBOL_GOLD:
    case SYMBOL_XP:
    case SYMBOL_CAN_RESPEC: return read_run(lookup);
    case SYMBOL_TERRAIN:    return is_on_terrain(lookup, ref);
    case SYMBOL_BARE:       return is_on_terrain(lookup, content_theme(world->content, world->level.theme)->floor);
    case SYMBOL_NEAR: case SYMBOL_BY: case SYMBOL_ALLIES:
    case SYMBOL_FOES:       return read_nearby(lookup);
    case SYMBOL_HAS_MARK: case SYMBOL_MARK: case SYMBOL_MARKED:
    case SYMBOL_MARK_DISTANCE: return read_mark(lookup);
    case SYMBOL_HELD:       return read_held(lookup);
    case SYMBOL_WALL: case SYMBOL_HAZARD:
    case SYMBOL_CHARGES:    return read_cell(lookup);
    case SYMBOL_AMOUNT:     return subjects->amount;
    case SYMBOL_DISTANCE:   return read_distance(lookup);
    case SYMBOL_INDEX: case SYMBOL_VICTIMS: case SYMBOL_DEALT:
    case SYMBOL_SLAIN: case SYMBOL_SLAMMED: case SYMBOL_BLOCKED:
    case SYMBOL_MOVED:      return read_tally(lookup);
    case SYMBOL_IN_SIGHT:   return is_in_sight(lookup);
    case SYMBOL_BEARERS:
    case SYMBOL_CREATURES:  return count_on_floor(lookup);
    case SYMBOL_FREE:       return is_free(lookup);
    case SYMBOL_MARK_FREE:  return is_mark_free(lookup);
    case SYMBOL_SOLID:      return is_solid(lookup);
    case SYMBOL_REGENERATING: return subjects->is_regeneration;
    case SYMBOL_FACES:      return is_turned(lookup);
    case SYMBOL_AT_CENTRE:  return is_at_centre(lookup);
    case SYMBOL_IS_FOE: case SYMBOL_IS_ALLY:
    case SYMBOL_IS_MINE:    return is_related(lookup);
    case SYMBOL_IS_SOURCE:  return who && subjects_source(subjects) == who;
    case SYMBOL_POWER: case SYMBOL_POWER_KIND: case SYMBOL_SCHOOL: case SYMBOL_DEALS: case SYMBOL_SHAPE:
    case SYMBOL_POWER_IS:   return ask_of_power(lookup);
    case SYMBOL_STATUS:     return subjects->status_in_hand == ref;
    case SYMBOL_STATUS_IS:  return subjects->status_in_hand && content_status(world->content, subjects->status_in_hand)->harmful == (ref != 0);
    case SYMBOL_REFUSED:    return subjects->refused;
    case SYMBOL_KIND_COUNT: break;
    }
    // clang-format on
    return 0;
}

static const StatBlock *find_subject(const Subjects *subjects, int subject) {
    if (subject == SUBJECT_SOURCE)
        return subjects_source(subjects);
    if (subject == SUBJECT_USER)
        return subjects->user;
    if (subject == SUBJECT_TARGET)
        return subjects->target;
    if (subject == SUBJECT_HERO)
        return world_hero(subjects->world);
    return subjects->letters ? level_creature(&subjects->world->level, subjects->letters[subject]) : NULL;
}

bool symbols_mark(const Subjects *subjects, MarkRef mark, Mark *value) {
    return places_recall(subjects, symbols_value, mark, value);
}

static int64_t read_at_mark(const Subjects *subjects, Symbol symbol) {
    MarkRef mark = subject_mark(symbol.subject);
    Mark value = {0};
    Lookup lookup = {subjects->world, subjects, NULL, symbol, (DefRef)(symbol.argument % SYMBOL_ROW),
                     &value.at};
    if (!mark_is_somewhere(content_mark(subjects->world->content, mark)) ||
        !symbols_mark(subjects, mark, &value))
        return 0;
    Viewer viewer = viewer_for(&lookup);
    lookup.who = viewer_creature_at(&viewer, value.at);
    return value_of(&lookup);
}

int64_t symbols_read(const Subjects *subjects, Symbol symbol) {
    if (subject_mark(symbol.subject))
        return read_at_mark(subjects, symbol);
    Lookup lookup = {subjects->world, subjects, find_subject(subjects, symbol.subject), symbol,
                     (DefRef)(symbol.argument % SYMBOL_ROW)};
    return value_of(&lookup);
}

static int64_t read_symbol(const void *subjects, Symbol symbol) {
    return symbols_read(subjects, symbol);
}

Subjects symbols_about(const World *world, const StatBlock *user, const StatBlock *target) {
    return (Subjects){world, user, target, .cell = user->at};
}

Subjects symbols_from(const World *world, const StatBlock *user, Point origin, StatBlock *room) {
    if (point_equal(origin, user->at))
        return symbols_about(world, user, NULL);
    *room = *user;
    room->at = origin;
    return symbols_about(world, room, NULL);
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

int symbols_pulse_period(const World *world) {
    Subjects subjects = symbols_about(world, world_hero(world), NULL);
    const Formula *rounds = &content_theme(world->content, world->level.theme)->pulse_rounds;
    return int_clamp(symbols_value(rounds, &subjects), 1, MOST_PULSE_ROUNDS);
}

int symbols_pulse_in(const World *world) {
    bool has_pulse = content_theme(world->content, world->level.theme)->pulse;
    return has_pulse ? int_max(1, symbols_pulse_period(world) - world->level.pulse_count) : 0;
}
