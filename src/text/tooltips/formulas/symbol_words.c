#include "text/tooltips/formulas/symbol_words.h"

#include "text/tooltips/formulas/in_hand_words.h"
#include "text/tooltips/formulas/place_words.h"
#include "text/tooltips/stats.h"

// Where a name takes a record, `kind` is its kind; otherwise it is left as KIND_RULES.
typedef struct {
    Message words;
    DefKind kind;
} SymbolWording;

// Translators: each of these states follows "you are" or "{who} is".
static const SymbolWording STATES[SYMBOL_KIND_COUNT] = {
    [SYMBOL_ALIVE] = {MSG_INIT("still alive")},
    [SYMBOL_CONJURING] = {MSG_INIT("winding up")},
    [SYMBOL_DRAWN] = {MSG_INIT("holding a drawn weapon")},
    [SYMBOL_ASLEEP] = {MSG_INIT("asleep")},
    [SYMBOL_HUNTING] = {MSG_INIT("hunting")},
    [SYMBOL_HOSTILE] = {MSG_INIT("a foe")},
    [SYMBOL_IS_FOE] = {MSG_INIT("a foe")},
    [SYMBOL_IN_SIGHT] = {MSG_INIT("in sight")},
    [SYMBOL_SOLID] = {MSG_INIT("solid terrain")},
    [SYMBOL_REGENERATING] = {MSG_INIT("regenerating")},
    [SYMBOL_CAUSE] = {MSG_INIT("the cause")},
    [SYMBOL_FACES] = {MSG_INIT("turned")},
    [SYMBOL_THREATENS] = {MSG_INIT("winding up a power that covers {place}")},
    [SYMBOL_THREATENED] = {MSG_INIT("in the way of a foe's painted attack")},
    [SYMBOL_AT_CENTRE] = {MSG_INIT("at the centre")},
    [SYMBOL_IS_ALLY] = {MSG_INIT("an ally")},
    [SYMBOL_IS_MINE] = {MSG_INIT("one of the user's summons")},
    [SYMBOL_IS_SOURCE] = {MSG_INIT("its source")},
    [SYMBOL_ON_SIGIL] = {MSG_INIT("on a sigil")},
    [SYMBOL_ON_BELT] = {MSG_INIT("on a belt")},
    [SYMBOL_BARE] = {MSG_INIT("on bare floor")},
    [SYMBOL_CAN_RESPEC] = {MSG_INIT("able to retrain")},
    [SYMBOL_IS] = {MSG_INIT("the {name}"), KIND_MONSTER},
    [SYMBOL_CLASS] = {MSG_INIT("the {name}"), KIND_CLASS},
    [SYMBOL_RANK] = {MSG_INIT("of {rank:lower} rank"), KIND_RANK},
    [SYMBOL_IN] = {MSG_INIT("in {hazard}"), KIND_HAZARD},
    [SYMBOL_HAS] = {MSG_INIT_C("has a status", "{status}"), KIND_STATUS},
    [SYMBOL_HAS_MARK] = {MSG_INIT("keeping a mark of {mark}"), KIND_MARK},
    [SYMBOL_MARKED] = {MSG_INIT("marked as {mark}"), KIND_MARK},
    [SYMBOL_STATUS] = {MSG_INIT_C("names a status", "{status}"), KIND_STATUS},
    [SYMBOL_STATUS_IS] = {MSG_INIT("helpful")},
    [SYMBOL_ACTIVE] = {MSG_INIT("sustaining {power}"), KIND_POWER},
    [SYMBOL_KNOWS] = {MSG_INIT("able to use {power}"), KIND_POWER},
    [SYMBOL_TERRAIN] = {MSG_INIT("on {terrain}"), KIND_TERRAIN},
    [SYMBOL_WITH] = {MSG_INIT("travelling with {companion}"), KIND_MONSTER},
    [SYMBOL_IDENTIFIED] = {MSG_INIT("able to recognise {item}"), KIND_ITEM},
};

static const struct {
    Message one, many;
    DefKind kind;
    bool has_radius;
} COUNTS[SYMBOL_KIND_COUNT] = {
    [SYMBOL_FOES] = {MSG_INIT("foe within {distance}"), MSG_INIT("foes within {distance}"),
                     .has_radius = true},
    [SYMBOL_ALLIES] = {MSG_INIT("ally within {distance}"), MSG_INIT("allies within {distance}"),
                       .has_radius = true},
    [SYMBOL_NEAR] = {MSG_INIT("{monster} within {distance}"),
                     MSG_INIT("{monster} creatures within {distance}"), KIND_MONSTER, true},
    [SYMBOL_BY] = {MSG_INIT("cell of {terrain} within {distance}"),
                   MSG_INIT("cells of {terrain} within {distance}"), KIND_TERRAIN, true},
    [SYMBOL_CREATURES] = {MSG_INIT("{monster} on this floor"), MSG_INIT("{monster} creatures on this floor"),
                          KIND_MONSTER},
    [SYMBOL_INDEX] = {MSG_INIT("earlier victim"), MSG_INIT("earlier victims")},
    [SYMBOL_VICTIMS] = {MSG_INIT("creature caught"), MSG_INIT("creatures caught")},
    [SYMBOL_MOVED] = {MSG_INIT("cell moved"), MSG_INIT("cells moved")},
    [SYMBOL_SLAIN] = {MSG_INIT("creature killed"), MSG_INIT("creatures killed")},
    [SYMBOL_BLOCKED] = {MSG_INIT("collision"), MSG_INIT("collisions")},
    [SYMBOL_FREE] = {MSG_INIT("free cell there"), MSG_INIT("free cells there")},
    [SYMBOL_MARK_FREE] = {MSG_INIT("free cell at the mark {mark}"), MSG_INIT("free cells at the mark {mark}"),
                          KIND_MARK},
    [SYMBOL_MISSILES] = {MSG_INIT("hostile missile there"), MSG_INIT("hostile missiles there")},
    [SYMBOL_SLAMMED] = {MSG_INIT("crash into a wall"), MSG_INIT("crashes into a wall")},
    [SYMBOL_BEARERS] = {MSG_INIT("creature with {status}"), MSG_INIT("creatures with {status}"), KIND_STATUS},
    [SYMBOL_SUMMONS] = {MSG_INIT("summoned servant"), MSG_INIT("summoned servants")},
    [SYMBOL_STEPS] = {MSG_INIT("step just taken"), MSG_INIT("steps just taken")},
    [SYMBOL_DISTANCE] = {MSG_INIT("cell to the target"), MSG_INIT("cells to the target")},
    [SYMBOL_HAS_MARK] = {MSG_INIT("{mark} mark"), MSG_INIT("{mark} marks"), KIND_MARK},
    [SYMBOL_MARK_DISTANCE] = {MSG_INIT("cell to the mark {mark}"), MSG_INIT("cells to the mark {mark}"),
                              KIND_MARK},
    [SYMBOL_ROUNDS] = {MSG_INIT("round of {status} left"), MSG_INIT("rounds of {status} left"), KIND_STATUS},
    [SYMBOL_STACKS] = {MSG_INIT("stack of {status}"), MSG_INIT("stacks of {status}"), KIND_STATUS},
    [SYMBOL_COOLDOWN] = {MSG_INIT("round until {power} is ready"), MSG_INIT("rounds until {power} is ready"),
                         KIND_POWER},
    [SYMBOL_COUNT] = {MSG_INIT("{item} carried"), MSG_INIT("{item} items carried"), KIND_ITEM},
    [SYMBOL_USES] = {MSG_INIT("charge left in {item}"), MSG_INIT("charges left in {item}"), KIND_ITEM},
    [SYMBOL_UPGRADES] = {MSG_INIT("upgrade of {item}"), MSG_INIT("upgrades of {item}"), KIND_ITEM},
    [SYMBOL_PARTY_ROOM] = {MSG_INIT("free place in your party"), MSG_INIT("free places in your party")},
};

static const Message IN_A_CELL[SYMBOL_KIND_COUNT] = {
    [SYMBOL_WALL] = MSG_INIT("the number of walls at column {x}, row {y}"),
    [SYMBOL_HAZARD] = MSG_INIT("the number of hazards at column {x}, row {y}"),
    [SYMBOL_CHARGES] = MSG_INIT("the charges of the sigil at column {x}, row {y}")};

static Message record_in(const Perspective *perspective, DefKind kind, Symbol symbol) {
    if (!symbol.argument && (kind == KIND_STATUS || kind == KIND_POWER))
        return kind == KIND_STATUS ? MSG("that status") : MSG("that power");
    return kind == KIND_RULES
               ? (Message){0}
               : msg_record(perspective_content(perspective), kind, (DefRef)(symbol.argument % SYMBOL_ROW));
}

bool symbol_has_state(Symbol symbol) {
    return !message_is_empty(STATES[symbol.kind].words) || symbol_asks_of_power(symbol.kind) ||
           (symbol.kind == SYMBOL_STAT && stat_is_truth((Stat)symbol.argument));
}

bool symbol_is_truth(Symbol symbol) {
    return symbol_has_state(symbol) && symbol.kind != SYMBOL_HAS_MARK;
}

static Message facing_state(const Perspective *perspective, Symbol symbol) {
    static const Message ways[] = {[FACES_TOWARD] = MSG_INIT("facing {who}"),
                                   [FACES_ACROSS] = MSG_INIT("side-on to {who}"),
                                   [FACES_AWAY] = MSG_INIT("facing away from {who}")};
    Role other =
        perspective_role(perspective, symbol.subject == SUBJECT_USER ? SUBJECT_TARGET : SUBJECT_USER);
    return message_copy(perspective->arena, MSG_WITH(ways[symbol.argument], role_object(other)));
}

Message symbol_state(const Perspective *perspective, Symbol symbol) {
    if (symbol_asks_of_power(symbol.kind))
        return in_hand_state(perspective, symbol);
    if (symbol.kind == SYMBOL_STAT)
        return stat_name(perspective->arena, perspective_content(perspective), (Stat)symbol.argument);
    if (symbol.kind == SYMBOL_STATUS_IS && symbol.argument)
        return MSG("harmful");
    if (symbol.kind == SYMBOL_THREATENS) {
        MarkRef mark = subject_mark(symbol_object(symbol));
        return message_copy(perspective->arena,
                            MSG_WITH(STATES[symbol.kind].words,
                                     mark ? place_cell_words(perspective, mark)
                                          : place_subject_words(perspective, symbol_object(symbol))));
    }
    if (symbol.kind == SYMBOL_FACES)
        return facing_state(perspective, symbol);
    if (symbol.kind == SYMBOL_MARKED &&
        content_mark(perspective_content(perspective), (MarkRef)symbol.argument)->holds == HOLDS_MONSTER)
        return MSG_IN(perspective->arena, "of the kind noted as {mark}",
                      record_in(perspective, KIND_MARK, symbol));
    SymbolWording state = STATES[symbol.kind];
    return state.kind == KIND_RULES
               ? state.words
               : message_copy(perspective->arena,
                              MSG_WITH(state.words, record_in(perspective, state.kind, symbol)));
}

static Counted found_things(const Perspective *perspective, Symbol symbol) {
    static const Counted things[] = {
        [FINDS_CREATURES] = {MSG_INIT("creature that counts as {mark}"),
                             MSG_INIT("creatures that count as {mark}")},
        [FINDS_CELLS] = {MSG_INIT("cell that counts as {mark}"), MSG_INIT("cells that count as {mark}")},
        [FINDS_POWERS] = {MSG_INIT("power that counts as {mark}"), MSG_INIT("powers that count as {mark}")},
        [FINDS_STATUSES] = {MSG_INIT("status that counts as {mark}"),
                            MSG_INIT("statuses that count as {mark}")}};
    Counted found =
        things[content_mark(perspective_content(perspective), (MarkRef)symbol.argument)->place.among];
    Message name = record_in(perspective, KIND_MARK, symbol);
    return (Counted){message_copy(perspective->arena, MSG_WITH(found.one, name)),
                     message_copy(perspective->arena, MSG_WITH(found.many, name))};
}

static bool gives_in_turns(EffectList effects, StatusRef status) {
    EACH (const Effect, effect, effects)
        if (effect->counts && effect->ref == status)
            return true;
    return false;
}

// A status does not say what it counts, so this goes by how powers give it.
static bool counts_turns(const Content *content, StatusRef status) {
    bool counts = false;
    for (PowerRef ref = 1; status && !counts && ref <= content_count(content, KIND_POWER); ref++) {
        const PowerDef *power = content_power(content, ref);
        counts = gives_in_turns(power->effects, status);
        for (Hook hook = 0; power->traits.hook_bits && hook < HOOK_COUNT; hook++)
            counts |= gives_in_turns(traits_hook(&power->traits, hook), status);
    }
    return counts;
}

static Counted counted_things(const Perspective *perspective, Symbol symbol) {
    if (symbol.kind == SYMBOL_ROUNDS &&
        counts_turns(perspective_content(perspective), (StatusRef)symbol.argument)) {
        Message status = record_in(perspective, KIND_STATUS, symbol);
        return (Counted){MSG_IN(perspective->arena, "turn of {status} left", status),
                         MSG_IN(perspective->arena, "turns of {status} left", status)};
    }
    if (symbol.kind == SYMBOL_STATUSES)
        return symbol.argument == STATUSES_BUFFS ? (Counted){MSG("helpful status"), MSG("helpful statuses")}
                                                 : (Counted){MSG("harmful status"), MSG("harmful statuses")};
    if (symbol.kind == SYMBOL_HAS_MARK &&
        formula_given(&content_mark(perspective_content(perspective), (MarkRef)symbol.argument)->place.finds))
        return found_things(perspective, symbol);
    if (symbol.kind == SYMBOL_DISTANCE && symbol.subject == SUBJECT_SOURCE)
        return (Counted){MSG("cell to its source"), MSG("cells to its source")};
    if (symbol.kind == SYMBOL_DISTANCE && subject_mark(symbol.subject)) {
        Message place = place_cell_words(perspective, subject_mark(symbol.subject));
        return (Counted){MSG_IN(perspective->arena, "cell to {place}", place),
                         MSG_IN(perspective->arena, "cells to {place}", place)};
    }
    Message arguments[2];
    int count = 0;
    if (COUNTS[symbol.kind].kind != KIND_RULES)
        arguments[count++] = record_in(perspective, COUNTS[symbol.kind].kind, symbol);
    if (COUNTS[symbol.kind].has_radius)
        arguments[count++] = msg_cells(perspective->arena, msg_int((int)(symbol.argument / SYMBOL_ROW)));
    return (Counted){
        message_copy(perspective->arena, message_with(COUNTS[symbol.kind].one, arguments, count)),
        message_copy(perspective->arena, message_with(COUNTS[symbol.kind].many, arguments, count))};
}

// Says whose they are, unless they are plainly the user's.
static Message owner_applied(const Perspective *perspective, Symbol symbol, Message things) {
    Arena *arena = perspective->arena;
    Role who = perspective_role(perspective, symbol.subject);
    if (symbol.kind == SYMBOL_STACKS || symbol.kind == SYMBOL_ROUNDS || symbol.kind == SYMBOL_STATUSES)
        return MSG_IN(arena, "{statuses} on {who}", things,
                      who == ROLE_IT ? role_subject(who) : place_subject_words(perspective, symbol.subject));
    if (who == perspective->user || symbol.kind == SYMBOL_MISSILES || symbol.kind == SYMBOL_DISTANCE ||
        message_is_empty(things))
        return things;
    if (symbol.kind == SYMBOL_NEAR || symbol.kind == SYMBOL_BY || who == ROLE_MARKED)
        return MSG_IN(arena, "{things_within_a_distance} of {who}", things,
                      place_subject_words(perspective, symbol.subject));
    return MSG_IN(arena, "{things} (from {viewpoint})", things,
                  role_owning(arena, who, MSG("point of view")));
}

Message symbol_nearby_ground(const Perspective *perspective, Symbol symbol) {
    Message reach = msg_cells(perspective->arena, msg_int((int)(symbol.argument / SYMBOL_ROW)));
    return owner_applied(perspective, symbol,
                         MSG_IN(perspective->arena, "{terrain} within {distance}",
                                record_in(perspective, KIND_TERRAIN, symbol), reach));
}

Counted symbol_counted(const Perspective *perspective, Symbol symbol) {
    Counted things = counted_things(perspective, symbol);
    return (Counted){owner_applied(perspective, symbol, things.one),
                     owner_applied(perspective, symbol, things.many)};
}

// What a creature has, without its owner. Empty if the name is not of that sort.
static Message owned_quantity(const Perspective *perspective, Symbol symbol) {
    static const Message owned[SYMBOL_KIND_COUNT] = {[SYMBOL_WOUNDS] = MSG_INIT("wounds"),
                                                     [SYMBOL_BARRIER] = MSG_INIT("barrier"),
                                                     [SYMBOL_X] = MSG_INIT("column"),
                                                     [SYMBOL_Y] = MSG_INIT("row")};
    if (symbol.kind == SYMBOL_POOL)
        return msg_ink(0, msg_pool(perspective_content(perspective), (Pool)symbol.argument));
    if (symbol.kind == SYMBOL_RESIST)
        return symbol.argument ? stat_name(perspective->arena, perspective_content(perspective),
                                           stat_resist((DamageTypeRef)symbol.argument))
                               : MSG("resistance to that type of damage");
    if (symbol.kind != SYMBOL_STAT)
        return owned[symbol.kind];
    Message name = stat_name(perspective->arena, perspective_content(perspective), (Stat)symbol.argument);
    return symbol.argument < stat_pool_max(POOL_COUNT) ? MSG_IN(perspective->arena, "full {pool}", name)
                                                       : name;
}

static Message mark_quantity(const Perspective *perspective, Symbol symbol) {
    Arena *arena = perspective->arena;
    const MarkDef *mark = content_mark(perspective_content(perspective), (MarkRef)symbol.argument);
    Message name = record_in(perspective, KIND_MARK, symbol);
    if (!mark_is_worked_out(mark))
        return symbol.kind == SYMBOL_TOTAL ? MSG_IN(arena, "the total of {mark}", name)
                                           : MSG_IN(arena, "the number noted in {mark}", name);
    if (symbol.kind == SYMBOL_TOTAL)
        return MSG_IN(arena, "the total worth of {mark}", name);
    return mark_is_a_set(mark) ? MSG_IN(arena, "the worth of that one of {mark}", name)
                               : MSG_IN(arena, "the worth of {mark}", name);
}

Message symbol_quantity(const Perspective *perspective, const Formula *name) {
    static const Message unowned[SYMBOL_KIND_COUNT] = {
        [SYMBOL_AMOUNT] = MSG_INIT("the blow's damage"),
        [SYMBOL_DEALT] = MSG_INIT("the damage dealt"),
        [SYMBOL_DEPTH] = MSG_INIT("the depth"),
        [SYMBOL_GOLD] = MSG_INIT("your gold"),
        [SYMBOL_XP] = MSG_INIT("your experience"),
        [SYMBOL_ROUND] = MSG_INIT("the round's number"),
        [SYMBOL_PULSE_IN] = MSG_INIT("the number of rounds until the floor's pulse"),
        [SYMBOL_CLOCK] = MSG_INIT("the time played"),
        [SYMBOL_PHASE] = MSG_INIT("the number of phases begun"),
        [SYMBOL_FLAG] = MSG_INIT("a value that the story sets"),
        [SYMBOL_VISITED] = MSG_INIT("a value that the story sets"),
        [SYMBOL_ON_ROUTE] = MSG_INIT("a value that the story sets"),
        [SYMBOL_IN_PLAY] = MSG_INIT("a value that the story sets"),
        [SYMBOL_REFUSED] = MSG_INIT("the number of commands just refused")};
    Symbol symbol = *formula_symbol(name, 0);
    Message owned = owned_quantity(perspective, symbol);
    Message things = symbol_counted(perspective, symbol).many;
    if ((symbol.kind == SYMBOL_X || symbol.kind == SYMBOL_Y) && subject_mark(symbol.subject))
        return MSG_IN(perspective->arena, "the {quantity:lower} of {who}", owned,
                      place_cell_words(perspective, subject_mark(symbol.subject)));
    if (!message_is_empty(owned) && subject_mark(symbol.subject))
        return MSG_IN(perspective->arena, "the {quantity:lower} of {who}", owned,
                      place_subject_words(perspective, symbol.subject));
    if (!message_is_empty(owned))
        return role_owning(perspective->arena, perspective_role(perspective, symbol.subject), owned);
    if (!message_is_empty(things))
        return MSG_IN(perspective->arena, "the number of {things}", things);
    if (symbol.kind == SYMBOL_AMOUNT && !message_is_empty(perspective->amount))
        return perspective->amount;
    if (symbol.kind == SYMBOL_MARK || symbol.kind == SYMBOL_TOTAL)
        return mark_quantity(perspective, symbol);
    if (symbol.kind == SYMBOL_POWER_STAT)
        return in_hand_quantity(perspective, symbol);
    if (symbol.kind == SYMBOL_HELD)
        return MSG_IN(perspective->arena, "the strength of the {hazard}",
                      record_in(perspective, KIND_HAZARD, symbol));
    if (symbol.kind == SYMBOL_AMOUNT && perspective->is_casting)
        return MSG("the power's cost");
    if (!message_is_empty(IN_A_CELL[symbol.kind]))
        return message_copy(perspective->arena,
                            MSG_WITH(IN_A_CELL[symbol.kind], msg_int((int)(symbol.argument % SYMBOL_ROW)),
                                     msg_int((int)(symbol.argument / SYMBOL_ROW))));
    return unowned[symbol.kind];
}
