#include "rules/names/names.h"

#include "rules/ai/companions.h"
#include "rules/map/perception.h"
#include "rules/names/cell_names.h"
#include "rules/names/creature_names.h"
#include "rules/names/in_hand.h"
#include "rules/names/mark_names.h"
#include "rules/names/places.h"
#include "world/itinerary.h"

static const Caster *snapshot_for(const NameLookup *lookup) {
    return lookup->symbol.subject == SUBJECT_USER ? lookup->subjects->caster : NULL;
}

static int64_t read_stat(const NameLookup *lookup) {
    if (snapshot_for(lookup))
        return snapshot_for(lookup)->stats[lookup->ref];
    return lookup->who ? lookup->who->stats[lookup->ref] : 0;
}

static int64_t read_pool(const NameLookup *lookup) {
    if (snapshot_for(lookup))
        return snapshot_for(lookup)->pools[lookup->ref];
    return lookup->who ? lookup->who->pools[lookup->ref] : 0;
}

static int64_t ask_of(const NameLookup *lookup, const Release *release, DamageTypeRef blow_type) {
    if (lookup->symbol.kind != SYMBOL_POWER_STAT)
        return in_hand_answers(lookup->world, release, blow_type, lookup->symbol);
    return lookup->subjects->is_in_cost
               ? 0
               : in_hand_stat(lookup->subjects, lookup->value_of, release, (PowerStat)lookup->ref);
}

// With a prefix, it is about what that creature is winding up, or was until this moment.
static int64_t ask_of_power(const NameLookup *lookup) {
    const World *world = lookup->world;
    const StatBlock *who = lookup->who;
    if (lookup->symbol.subject == SUBJECT_USER)
        return ask_of(lookup, lookup->subjects->in_hand, lookup->subjects->blow_type);
    if (!who)
        return 0;
    PowerRef just_broken = who->broken_at == world->clock ? who->broken_power : 0;
    Release wind_up = {caster_of(world->content, who), who->conjure.power ? who->conjure.power : just_broken,
                       who->conjure.empowered, .form = who->conjure.form};
    return ask_of(lookup, &wind_up, 0);
}

static int ask_about_hero(const World *world, Evaluator value_of, const Formula *formula) {
    return value_of(formula, &(Subjects){world, world_hero(world), .cell = world_hero(world)->at});
}

// A main flag as stored, or a defined flag as computed for the hero.
static bool flag_holds(const NameLookup *lookup, FlagKey key) {
    const FlagDef *flag = content_flag(lookup->world->content, key);
    if (!flag || flag->id < FIRST_DEFINED_FLAG)
        return world_flag_is_stored(lookup->world, key);
    return !formula_given(&flag->when) || ask_about_hero(lookup->world, lookup->value_of, &flag->when);
}

int names_pulse_period(const World *world, Evaluator value_of) {
    const Formula *rounds = &content_theme(world->content, world->level.theme)->pulse_rounds;
    return int_clamp(ask_about_hero(world, value_of, rounds), 1, MOST_PULSE_ROUNDS);
}

int names_pulse_in(const World *world, Evaluator value_of) {
    bool has_pulse = content_theme(world->content, world->level.theme)->pulse;
    return has_pulse ? int_max(1, names_pulse_period(world, value_of) - world->level.pulse_count) : 0;
}

static int count_on_floor(const NameLookup *lookup) {
    int count = 0;
    EACH_CREATURE (block, &lookup->world->level)
        count += (lookup->symbol.kind == SYMBOL_BEARERS ? stat_block_find_status(block, lookup->ref) >= 0
                                                        : block->monster == lookup->ref) &&
                 (!lookup->subjects->as_known || perception_shows(lookup->world, block));
    return count;
}

// Outside a list of effects, as in an estimate, there is one victim and `amount` stands in for its loss.
static int read_tally(const NameLookup *lookup) {
    const Subjects *subjects = lookup->subjects;
    Tally tally = subjects->tally ? *subjects->tally : (Tally){.victims = 1, .dealt = subjects->amount};
    const int values[] = {tally.index, tally.victims, tally.dealt,  tally.moved,
                          tally.slain, tally.slammed, tally.blocked};
    return values[lookup->symbol.kind - SYMBOL_INDEX];
}

static int64_t read_run(const NameLookup *lookup) {
    const World *world = lookup->world;
    const Subjects *subjects = lookup->subjects;
    DefRef ref = lookup->ref;
    // clang-format off
    switch (lookup->symbol.kind) {
    case SYMBOL_IDENTIFIED: return world_knows_item(world, ref);
    case SYMBOL_FLAG:       return !subjects->as_known && flag_holds(lookup, lookup->symbol.argument);
    case SYMBOL_IN_PLAY:    return !subjects->as_known && world_has_plot(world, ref);
    case SYMBOL_VISITED:    return !subjects->as_known && itinerary_visit(world, ref);
    case SYMBOL_ON_ROUTE:   return !subjects->as_known && itinerary_allows(world, ref);
    case SYMBOL_WITH:       return companions_include(world, ref);
    case SYMBOL_PARTY_ROOM: return companions_room(world);
    case SYMBOL_CLOCK:      return world->clock;
    case SYMBOL_ROUND:      return world->clock / ROUND_TICKS;
    case SYMBOL_PULSE_IN:   return names_pulse_in(world, lookup->value_of);
    case SYMBOL_DEPTH:      return world_floor(world)->stated_depth;
    case SYMBOL_GOLD:       return world->avatar.gold;
    case SYMBOL_XP:         return world->avatar.xp;
    case SYMBOL_CAN_RESPEC: return world_can_respec(world);
    default:                return 0;
    }
    // clang-format on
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

static bool find_mark(const NameLookup *lookup, MarkRef mark, Mark *value) {
    return mark_is_somewhere(content_mark(lookup->world->content, mark)) &&
           places_recall(lookup->subjects, lookup->value_of, mark, value);
}

static bool threatens(const NameLookup *lookup) {
    NameLookup object = *lookup;
    Mark value = {0};
    object.symbol.subject = symbol_object(lookup->symbol);
    MarkRef mark = subject_mark(object.symbol.subject);
    object.who = mark ? NULL : find_subject(lookup->subjects, object.symbol.subject);
    object.marked = mark && find_mark(lookup, mark, &value) ? &value.at : NULL;
    const Point *at = lookup_place(&object);
    return lookup->who && at &&
           lookup->world->content->is_painted(lookup->world, lookup->who, lookup->who->side, *at);
}

static bool is_threatened(const NameLookup *lookup) {
    const StatBlock *wary = lookup->who ? lookup->who : lookup->subjects->user;
    const Point *at = lookup_place(lookup);
    return wary && at && lookup->world->content->is_painted(lookup->world, NULL, wary->side, *at);
}

static int64_t read_resistance(NameLookup lookup) {
    DamageTypeRef type = lookup.ref ? lookup.ref : lookup.subjects->blow_type;
    type = type ? type : in_hand_damage_type(lookup.world, lookup.subjects->in_hand);
    lookup.ref = (DefRef)stat_resist(type);
    return type ? read_stat(&lookup) : 0;
}

// The switch has no default, so that a SymbolKind without a value does not compile.
static int64_t read_name(const NameLookup *lookup) {
    const Subjects *subjects = lookup->subjects;
    StatusRef status = subjects->status_in_hand;
    // clang-format off
    switch ((SymbolKind)lookup->symbol.kind) {
    case SYMBOL_STAT:       return read_stat(lookup);
    case SYMBOL_POOL:       return read_pool(lookup);
    case SYMBOL_ALIVE: case SYMBOL_WOUNDS: case SYMBOL_CONJURING: case SYMBOL_DRAWN:
    case SYMBOL_ASLEEP: case SYMBOL_HUNTING: case SYMBOL_HOSTILE: case SYMBOL_PHASE:
    case SYMBOL_BARRIER: case SYMBOL_STEPS: case SYMBOL_IS: case SYMBOL_CLASS:
    case SYMBOL_RANK: case SYMBOL_ROUNDS: case SYMBOL_STACKS: case SYMBOL_HAS:
    case SYMBOL_ACTIVE: case SYMBOL_KNOWS: case SYMBOL_COOLDOWN: case SYMBOL_COUNT:
    case SYMBOL_USES: case SYMBOL_UPGRADES: case SYMBOL_SUMMONS: case SYMBOL_FACES:
    case SYMBOL_IS_FOE: case SYMBOL_IS_ALLY: case SYMBOL_IS_MINE: case SYMBOL_IS_SOURCE:
    case SYMBOL_STATUSES:   return lookup->who ? creature_names_read(lookup) : 0;
    case SYMBOL_X: case SYMBOL_Y: case SYMBOL_ON_SIGIL: case SYMBOL_ON_BELT: case SYMBOL_IN:
    case SYMBOL_TERRAIN: case SYMBOL_BARE: case SYMBOL_NEAR: case SYMBOL_BY: case SYMBOL_ALLIES:
    case SYMBOL_FOES: case SYMBOL_HELD: case SYMBOL_MISSILES: case SYMBOL_WALL: case SYMBOL_HAZARD:
    case SYMBOL_CHARGES: case SYMBOL_DISTANCE: case SYMBOL_IN_SIGHT: case SYMBOL_FREE: case SYMBOL_SOLID:
    case SYMBOL_AT_CENTRE:  return cell_names_read(lookup);
    case SYMBOL_HAS_MARK: case SYMBOL_MARK: case SYMBOL_TOTAL: case SYMBOL_MARKED: case SYMBOL_MARK_DISTANCE:
    case SYMBOL_MARK_FREE:  return mark_names_read(lookup);
    case SYMBOL_IDENTIFIED: case SYMBOL_FLAG: case SYMBOL_IN_PLAY: case SYMBOL_VISITED:
    case SYMBOL_ON_ROUTE: case SYMBOL_WITH: case SYMBOL_PARTY_ROOM: case SYMBOL_CLOCK:
    case SYMBOL_ROUND: case SYMBOL_PULSE_IN: case SYMBOL_DEPTH: case SYMBOL_GOLD:
    case SYMBOL_XP:
    case SYMBOL_CAN_RESPEC: return read_run(lookup);
    case SYMBOL_THREATENS:  return threatens(lookup);
    case SYMBOL_THREATENED: return is_threatened(lookup);
    case SYMBOL_RESIST:     return read_resistance(*lookup);
    case SYMBOL_AMOUNT:     return subjects->amount;
    case SYMBOL_INDEX: case SYMBOL_VICTIMS: case SYMBOL_DEALT:
    case SYMBOL_SLAIN: case SYMBOL_SLAMMED: case SYMBOL_BLOCKED:
    case SYMBOL_MOVED:      return read_tally(lookup);
    case SYMBOL_BEARERS:
    case SYMBOL_CREATURES:  return count_on_floor(lookup);
    case SYMBOL_REGENERATING: return subjects->is_regeneration;
    case SYMBOL_CAUSE:      return (int)subjects->reason == REASON_POWER + lookup->ref;
    case SYMBOL_POWER: case SYMBOL_POWER_KIND: case SYMBOL_SCHOOL: case SYMBOL_DEALS: case SYMBOL_SHAPE:
    case SYMBOL_POWER_STAT:
    case SYMBOL_POWER_IS:   return ask_of_power(lookup);
    case SYMBOL_STATUS:     return status == lookup->ref;
    case SYMBOL_STATUS_IS:  return status && content_status(lookup->world->content, status)->harmful == (lookup->ref != 0);
    case SYMBOL_REFUSED:    return subjects->refused;
    case SYMBOL_KIND_COUNT: break;
    }
    // clang-format on
    return 0;
}

static int64_t read_at_mark(NameLookup lookup, MarkRef mark) {
    Mark value = {0};
    if (!find_mark(&lookup, mark, &value))
        return 0;
    Viewer viewer = lookup_viewer(&lookup);
    lookup.marked = &value.at;
    lookup.who = viewer_creature_at(&viewer, value.at);
    return read_name(&lookup);
}

int64_t names_read(const Subjects *subjects, Evaluator value_of, Symbol symbol) {
    NameLookup lookup = {subjects->world, subjects, NULL, symbol, (DefRef)(symbol.argument % SYMBOL_ROW),
                         value_of};
    if (subject_mark(symbol.subject))
        return read_at_mark(lookup, subject_mark(symbol.subject));
    lookup.who = find_subject(subjects, symbol.subject);
    return read_name(&lookup);
}
