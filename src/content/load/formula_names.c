
#include "content/load/formula_names.h"

#include "content/load/flag_names.h"
#include "content/load/record_ids.h"
#include "content/load/value_walk.h"
#include "content/load/values.h"

#include <string.h>

// The argument of a symbol, before it is packed into one number.
typedef struct {
    DefRef ref;
    Point cell; // or, in y, a radius
    FlagKey flag;
} Argument;

#define RECORD Argument
#define TAKES(name, kind) PARTS({name, AT(ref), AS_REF(kind), REQUIRED})
#define RADIUS                                                                                               \
    { "RADIUS", AT(cell.y), AS_INT(0, 20), REQUIRED }
#define TAKES_WITHIN(name, kind) PARTS({name, AT(ref), AS_REF(kind), REQUIRED}, RADIUS)
static const Field CELL[] = {{"X", AT(cell.x), AS_INT(0, MAX_FLOOR_SIDE), REQUIRED},
                             {"Y", AT(cell.y), AS_INT(0, MAX_FLOOR_SIDE), REQUIRED},
                             {0}};

const SymbolInfo SYMBOLS[] = {
    {"x", SYMBOL_X, NULL, "The creature's column."},
    {"y", SYMBOL_Y, NULL, "Its row."},
    {"alive", SYMBOL_ALIVE, NULL, "Whether it lives."},
    {"wounds", SYMBOL_WOUNDS, NULL, "Health that only mending restores."},
    {"conjuring", SYMBOL_CONJURING, NULL, "Whether it is conjuring."},
    {"drawn", SYMBOL_DRAWN, NULL, "Whether its weapon is drawn."},
    {"asleep", SYMBOL_ASLEEP, NULL, "Whether it sleeps."},
    {"hunting", SYMBOL_HUNTING, NULL, "Whether it hunts."},
    {"hostile", SYMBOL_HOSTILE, NULL, "Whether it is hostile."},
    {"phase", SYMBOL_PHASE, NULL, "How many of its phases have begun."},
    {"barrier", SYMBOL_BARRIER, NULL, "The damage that its barrier will still absorb."},
    {"steps", SYMBOL_STEPS, NULL, "Steps that it has just taken running, up to 4."},
    {"on_sigil", SYMBOL_ON_SIGIL, NULL, "Whether it stands on a charged sigil."},
    {"on_belt", SYMBOL_ON_BELT, NULL, "Whether the ground under it carries or swings."},
    {"is", SYMBOL_IS, TAKES("MONSTER", KIND_MONSTER), "Whether it is that monster."},
    {"rank", SYMBOL_RANK, TAKES("RANK", KIND_RANK), "Whether it has that rank."},
    {"in", SYMBOL_IN, TAKES("HAZARD", KIND_HAZARD), "Whether that hazard is in its cell."},
    {"rounds", SYMBOL_ROUNDS, TAKES("STATUS", KIND_STATUS),
     "Rounds left of that status, or turns if it counts those."},
    {"stacks", SYMBOL_STACKS, TAKES("STATUS", KIND_STATUS), "Its stacks of that status; 0 without it."},
    {"near", SYMBOL_NEAR, TAKES_WITHIN("MONSTER", KIND_MONSTER),
     "How many others of that kind are so near it."},
    {"by", SYMBOL_BY, TAKES_WITHIN("TERRAIN", KIND_TERRAIN),
     "How many cells of that terrain are so near it."},
    {"allies", SYMBOL_ALLIES, PARTS(RADIUS), "How many of its allies it sees so near it."},
    {"foes", SYMBOL_FOES, PARTS(RADIUS), "How many of its foes it sees so near it."},
    {"has", SYMBOL_HAS, TAKES("STATUS", KIND_STATUS),
     "Whether it has that status. This, `rounds`, `stacks`, `active`, `knows` and `cooldown` also take "
     "`in_hand`."},
    {"active", SYMBOL_ACTIVE, TAKES("POWER", KIND_POWER), "Whether it sustains that power."},
    {"knows", SYMBOL_KNOWS, TAKES("POWER", KIND_POWER), "Whether it knows that power."},
    {"cooldown", SYMBOL_COOLDOWN, TAKES("POWER", KIND_POWER), "Rounds until that power is ready."},
    {"count", SYMBOL_COUNT, TAKES("ITEM", KIND_ITEM), "How many it carries."},
    {"uses", SYMBOL_USES, TAKES("ITEM", KIND_ITEM), "The charges left in the one that it carries."},
    {"upgrades", SYMBOL_UPGRADES, TAKES("ITEM", KIND_ITEM), "The upgrade level of the one that it carries."},
    {"identified", SYMBOL_IDENTIFIED, TAKES("ITEM", KIND_ITEM), "Whether the hero knows that item by sight."},
    {"class", SYMBOL_CLASS, TAKES("CLASS", KIND_CLASS), "Whether it is of that class."},
    {"terrain", SYMBOL_TERRAIN, TAKES("TERRAIN", KIND_TERRAIN),
     "Whether that is under the creature or, with no prefix, in the affected cell."},
    {"bare", SYMBOL_BARE, NULL, "The same for the theme's plain floor, whatever the theme."},
    {"has_mark", SYMBOL_HAS_MARK, TAKES("MARK", KIND_MARK),
     "How many values of its own mark are set, or how many the mark finds."},
    {"mark", SYMBOL_MARK, TAKES("MARK", KIND_MARK), "The number in its own mark; 0 if that is unset."},
    {"total", SYMBOL_TOTAL, TAKES("MARK", KIND_MARK),
     "The sum of the numbers in all its values. For a mark that `finds`, each number is its `best`."},
    {"marked", SYMBOL_MARKED, TAKES("MARK", KIND_MARK),
     "Whether the user's mark is on it or its cell, or holds its kind of monster or the power or status in "
     "hand."},
    {"mark_distance", SYMBOL_MARK_DISTANCE, TAKES("MARK", KIND_MARK),
     "Steps from it to the user's mark; 0 if that is unset."},
    {"held", SYMBOL_HELD, TAKES("HAZARD", KIND_HAZARD),
     "The `amount` of that hazard under the creature or, with no prefix, where the power lands."},
    {"creatures", SYMBOL_CREATURES, TAKES("MONSTER", KIND_MONSTER), "How many are on this floor."},
    {"flag", SYMBOL_FLAG, PARTS({"FLAG", AT(flag), AS_CUSTOM(FLAG_CODEC), REQUIRED}),
     "Whether a plot flag is set."},
    {"in_play", SYMBOL_IN_PLAY, TAKES("PLOT", KIND_PLOT), "Whether this seed has that plot."},
    {"visited", SYMBOL_VISITED, TAKES("FLOOR", KIND_FLOOR), "Whether the hero has been on that floor."},
    {"on_route", SYMBOL_ON_ROUTE, TAKES("FLOOR", KIND_FLOOR),
     "Whether the hero has been there, or could still go."},
    {"with", SYMBOL_WITH, TAKES("MONSTER", KIND_MONSTER), "Whether that monster is in the hero's party."},
    {"party_room", SYMBOL_PARTY_ROOM, NULL, "How many more companions could join."},
    {"wall", SYMBOL_WALL, CELL, "Whether that cell is a wall."},
    {"hazard", SYMBOL_HAZARD, CELL, "Whether a hazard is in that cell."},
    {"charges", SYMBOL_CHARGES, CELL, "The charges left in a sigil there."},
    {"amount", SYMBOL_AMOUNT, NULL,
     "The damage that set off this hook, also in a power or hazard that the hook makes; or what `amount=` "
     "gave."},
    {"distance", SYMBOL_DISTANCE, NULL,
     "Steps from the user to the target. `source.distance` is to the source."},
    {"index", SYMBOL_INDEX, NULL,
     "How many of the power's victims came before this one, so 0 for the first. In a chain, the jump."},
    {"victims", SYMBOL_VICTIMS, NULL, "How many creatures the power has caught."},
    {"dealt", SYMBOL_DEALT, NULL,
     "Health that the effects above have taken from this victim or, in a hook or an effect that runs once, "
     "from all but the user. It includes a `power` above, and what a status does to its bearer."},
    {"moved", SYMBOL_MOVED, NULL,
     "Cells that the effects above have moved this victim or, in a hook or an effect that runs once, "
     "anyone."},
    {"slain", SYMBOL_SLAIN, NULL,
     "Whether the effects above have killed this victim or, in a hook or an effect that runs once, how many "
     "they have killed."},
    {"blocked", SYMBOL_BLOCKED, NULL,
     "Whether a wall or a creature cut short a `push` or `pull` above. `to=blocker` names the creature."},
    {"slammed", SYMBOL_SLAMMED, NULL, "The same, but only for a wall or other solid terrain."},
    {"in_sight", SYMBOL_IN_SIGHT, NULL, "Whether the user sees it."},
    {"bearers", SYMBOL_BEARERS, TAKES("STATUS", KIND_STATUS),
     "How many creatures on this floor have that status."},
    {"free", SYMBOL_FREE, NULL,
     "Whether the affected cell can be stood in and is empty. `target.free` asks it of the aimed cell, or of "
     "where the target died."},
    {"mark_free", SYMBOL_MARK_FREE, TAKES("MARK", KIND_MARK),
     "Whether the cell of the user's mark can be stood in and is empty."},
    {"solid", SYMBOL_SOLID, NULL,
     "Whether the affected cell is a wall or other solid terrain. `target.solid` asks it of the aimed cell."},
    {"regenerating", SYMBOL_REGENERATING, NULL,
     "In `before_heal`, whether the healing is a round's regeneration."},
    {"cause", SYMBOL_CAUSE,
     PARTS({"REASON", AT(ref),
            AS_ENUM(NAMES("power", "status", "terrain", "push", "pull", "throw", "rush", "swap", "teleport")),
            REQUIRED}),
     "In a hook of damage, healing or death, whether that came of a `power`, a `status` or `terrain`. In "
     "`on_displaced` and `before_displaced`, whether the move is a `push`, `pull`, `throw`, `rush`, `swap` "
     "or `teleport`."},
    {"power_stat", SYMBOL_POWER_STAT,
     PARTS({"NUMBER", AT(ref), AS_ENUM(NAMES("cost", "cooldown", "range", "radius")), REQUIRED}),
     "The `cost` before fatigue, full `cooldown`, `range` or `radius` of the power in hand or, with a "
     "prefix, of that creature's wind-up."},
    {"missiles", SYMBOL_MISSILES, NULL,
     "How many missiles of the user's foes are flying through its cell or, with no prefix, the affected "
     "cell."},
    {"faces", SYMBOL_FACES, PARTS({"WAY", AT(ref), AS_ENUM(NAMES("toward", "across", "away")), REQUIRED}),
     "Whether it faces `toward` the user, `across` or `away`. With no prefix, how the user faces the "
     "target."},
    {"threatens", SYMBOL_THREATENS, PARTS({"WHO", AT(ref), AS_ENUM(SUBJECT_NAMES), REQUIRED}),
     "Whether its wind-up paints the cell of `self`, `target`, `hero`, `source` or a mark, as in "
     "`target.threatens(self)`."},
    {"threatened", SYMBOL_THREATENED, NULL,
     "Whether its cell is painted by a wind-up, fuse or missile of its foes or, if the cell is empty, of the "
     "user's."},
    {"resist", SYMBOL_RESIST, TAKES("TYPE", KIND_DAMAGE_TYPE),
     "Its resistance to that type of damage, below 0 for a weakness. `in_hand` is the type of the blow, or "
     "else of the power in hand."},
    {"at_centre", SYMBOL_AT_CENTRE, NULL,
     "Whether it is at the centre of the power's area. In `only`, whether it is in the aimed cell."},
    {"is_foe", SYMBOL_IS_FOE, NULL, "Whether it is the user's foe."},
    {"is_ally", SYMBOL_IS_ALLY, NULL, "Whether it is on the user's side, and is not the user."},
    {"is_mine", SYMBOL_IS_MINE, NULL, "Whether the user summoned it."},
    {"is_source", SYMBOL_IS_SOURCE, NULL,
     "Whether it applied the status that this belongs to, or else summoned the user."},
    {"summons", SYMBOL_SUMMONS, NULL, "How many creatures that it summoned are on this floor."},
    {"power", SYMBOL_POWER, TAKES("POWER", KIND_POWER),
     "Whether that is the power in hand. With a prefix such as `target.`, this and the next five ask about "
     "what that creature is winding up, or was until just now."},
    {"kind", SYMBOL_POWER_KIND, PARTS({"KIND", AT(ref), AS_ENUM(POWER_KIND_NAMES), REQUIRED}),
     "Whether the power in hand is a skill, a talent or a spell."},
    {"school", SYMBOL_SCHOOL, TAKES("SCHOOL", KIND_SCHOOL), "Whether the power in hand is of that school."},
    {"deals", SYMBOL_DEALS, TAKES("TYPE", KIND_DAMAGE_TYPE),
     "Whether the blow, or else the power in hand, deals that type of damage."},
    {"shape", SYMBOL_SHAPE, PARTS({"SHAPE", AT(ref), AS_ENUM(SHAPE_NAMES), REQUIRED}),
     "Whether the power in hand has an area of that shape."},
    {"power_is", SYMBOL_POWER_IS,
     PARTS({"QUALITY", AT(ref),
            AS_ENUM(NAMES("empowered", "aimed", "damaging", "wide", "missile", "sustained", "wound_up",
                          "melee", "ranged", "attack", "offensive", "moving", "shoving", "creating", "placed",
                          "channelled", "interrupting", "cooling", "paid", "empowerable", "twice_aimed",
                          "timed", "copied", "last", "ready", "passive", "set_off")),
            REQUIRED}),
     "Whether the power in hand is `offensive` (it does something to foes), `moving` (its user), `shoving` "
     "(it pushes, pulls or swaps another), `creating` (a hazard or a creature), `placed` (it needs room), "
     "`channelled`, `interrupting`, `cooling` (it has a cooldown), `paid` for, `empowerable`, `twice_aimed`, "
     "`copied` by `copy_power`, the `last` that its user cast but for plain attacks, `ready` (it is not "
     "passive or cooling down), `passive`, `set_off` (by a hook, a hazard or another power), "
     "`timed`, `empowered`, `aimed`, `damaging`, `wide` (it has an area), a `missile`, "
     "`sustained`, `wound_up` (it has a conjure or a fuse), `melee` (it is used directly, reaches 1 cell and "
     "is no missile), `ranged` (it is aimed further) or its user's plain `attack`."},
    {"status", SYMBOL_STATUS, TAKES("STATUS", KIND_STATUS),
     "Whether that is the status in hand: the one that is coming or going, or whose hook did the damage or "
     "healing."},
    {"status_is", SYMBOL_STATUS_IS, PARTS({"SORT", AT(ref), AS_ENUM(NAMES("buff", "debuff")), REQUIRED}),
     "Whether the status in hand is a `buff` or a `debuff`."},
    {"statuses", SYMBOL_STATUSES, PARTS({"SORT", AT(ref), AS_ENUM(NAMES("buffs", "debuffs")), REQUIRED}),
     "How many `buffs` or `debuffs` it has that could be moved."},
    {"clock", SYMBOL_CLOCK, NULL, "Ticks since the run began."},
    {"round", SYMBOL_ROUND, NULL, "Rounds since the run began."},
    {"pulse_in", SYMBOL_PULSE_IN, NULL, "Rounds until the theme's `pulse`; 0 if it has none."},
    {"depth", SYMBOL_DEPTH, NULL,
     "The depth of this floor. Floors that are inserted with `after` do not change that of the others."},
    {"gold", SYMBOL_GOLD, NULL, "The hero's gold."},
    {"xp", SYMBOL_XP, NULL, "The hero's experience."},
    {"can_respec", SYMBOL_CAN_RESPEC, NULL,
     "Whether a boss has fallen since the last `respec`, and there is something to undo."},
    {"refused", SYMBOL_REFUSED, NULL, "In a scenario, whether the last command was refused."},
    {0}};
#undef RECORD

const char *const SUBJECT_NAMES[] = {"self", "target", "hero", "source", NULL};

static const SymbolInfo *find_info(const Loader *loader, Span name) {
    loader_tell(loader, name, (Lookup){AMONG_SYMBOLS});
    for (const SymbolInfo *info = SYMBOLS; info->name; info++)
        if (name.length && char_lower(name.start[0]) == info->name[0] && span_is(name, info->name))
            return info;
    return NULL;
}

static void report_unknown_name(Loader *loader, Span name) {
    Suggestion suggestion = {name};
    name_map_suggest(&loader->store->stats, &suggestion);
    suggestion_offer(&suggestion, "hp");
    name_map_suggest(&loader->store->kinds[KIND_RESOURCE].ids, &suggestion);
    for (const SymbolInfo *info = SYMBOLS; info->name; info++)
        suggestion_offer(&suggestion, info->name);
    loader_unknown(loader, loader_place(loader, name), "name", suggestion);
}

bool symbols_find(Loader *loader, Span name, Symbol *symbol) {
    int stat = record_ids_find_stat(loader, name, loader->entry->layer);
    int pool =
        span_is(name, "hp") ? POOL_HEALTH : name_map_get(&loader->store->kinds[KIND_RESOURCE].ids, name) - 1;
    loader_tell(loader, name, (Lookup){AMONG_RECORDS, .table = KIND_RESOURCE, pool + 1});
    if (stat >= 0 || pool >= 0) {
        *symbol = (Symbol){stat >= 0 ? SYMBOL_STAT : SYMBOL_POOL, SUBJECT_USER, stat >= 0 ? stat : pool};
        return true;
    }
    const SymbolInfo *info = find_info(loader, name);
    // These are common words, which a plot may have given to a flag.
    bool yields = info && info->kind >= SYMBOL_INDEX && info->kind <= SYMBOL_SUMMONS &&
                  flag_name_is_known(loader, name);
    if (info && !info->arguments && !yields) {
        *symbol = (Symbol){.kind = (int)info->kind};
        return true;
    }
    if (flag_name_is_known(loader, name)) {
        *symbol = (Symbol){SYMBOL_FLAG, SUBJECT_USER};
        return FLAG_CODEC.read(loader, NULL, name, &symbol->argument);
    }
    if (info)
        loader_error(loader, loader_place(loader, name), "'%s' needs brackets: %s(%s)", info->name,
                     info->name, value_parts_syntax(info->arguments, ",", loader->arena));
    else if (!record_ids_stat_left_out(loader, name, loader->entry->layer))
        report_unknown_name(loader, name);
    return false;
}

// A record's own id comes first.
static bool takes_what_is_in_hand(Loader *loader, const SymbolInfo *info, Span argument) {
    return (symbol_takes_status((int)info->kind) || symbol_takes_power((int)info->kind) ||
            info->kind == SYMBOL_RESIST) &&
           span_is(argument, "in_hand") &&
           !record_ids_find(loader, (DefKind)info->arguments->type.table, argument, loader->entry->layer);
}

// -1 after an error.
static int resolve_subject(Loader *loader, Span subject, const char *what) {
    if (!subject.start)
        return SUBJECT_USER;
    bool has_letters = loader->record->kind == KIND_SCENARIO || loader->record->kind == KIND_TRIAL;
    if (subject.length == 1 && char_is_letter(subject.start[0]) && has_letters)
        return subject.start[0];
    const char *const *names = SUBJECT_NAMES;
    MarkRef mark = span_index(subject, names) < 0
                       ? record_ids_find(loader, KIND_MARK, subject, loader->entry->layer)
                       : 0;
    return mark ? SUBJECT_MARK + mark : value_choose(loader, what, subject, names);
}

static bool resolve_call(Loader *loader, const FormulaName *name, Symbol *symbol) {
    const SymbolInfo *info = find_info(loader, name->name);
    if (!info || !info->arguments) {
        if (symbols_find(loader, name->name, symbol))
            loader_error(loader, loader_place(loader, name->name), "'%.*s' takes no brackets",
                         SPAN_SHOWN(name->name));
        return false;
    }
    if (takes_what_is_in_hand(loader, info, name->argument)) {
        *symbol = (Symbol){(int)info->kind, SUBJECT_USER};
        return true;
    }
    if (info->kind == SYMBOL_THREATENS) {
        *symbol = (Symbol){SYMBOL_THREATENS, SUBJECT_USER, resolve_subject(loader, name->argument, "WHO")};
        return symbol->argument >= 0;
    }
    Argument argument = {0};
    loader->content->has_facing |= info->kind == SYMBOL_FACES;
    bool ok = value_read_parts(loader, info->name, info->arguments, name->argument, ",", &argument);
    ok |= info->kind == SYMBOL_CLASS &&
          record_ids_left_out(loader, KIND_CLASS, name->argument, loader->entry->layer);
    *symbol =
        (Symbol){(int)info->kind, SUBJECT_USER,
                 argument.ref + argument.flag + argument.cell.x + (int64_t)argument.cell.y * SYMBOL_ROW};
    return ok;
}

static bool resolve(void *context, const FormulaName *name, Symbol *symbol) {
    Loader *loader = context;
    bool found =
        name->argument.start ? resolve_call(loader, name, symbol) : symbols_find(loader, name->name, symbol);
    symbol->subject = resolve_subject(loader, name->subject, "the word before '.'");
    return found && symbol->subject >= 0;
}

static void report_syntax(void *context, const char *at, const char *message) {
    Loader *loader = context;
    loader_error(loader, loader_place(loader, (Span){at, 0}), "in '%.*s': %s",
                 SPAN_SHOWN(loader->entry->value), message);
}

static bool read_formula(Loader *loader, const Field *field, Span text, void *value) {
    (void)field;
    if (!formula_compile(span_unquote(text),
                         &(FormulaCompiler){resolve, report_syntax, loader, loader->arena}, value))
        return false;
    if (formula_divides_by_zero(value))
        loader_warn(loader, loader_place(loader, text), "'%.*s' always divides by zero, which gives 0",
                    SPAN_SHOWN(text));
    return true;
}

static const Formula NO_FORMULA = {.text = ""};

const Codec FORMULA_CODEC = {"formula", read_formula, .blank = &NO_FORMULA};
