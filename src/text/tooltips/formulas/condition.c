#include "text/tooltips/formulas/condition.h"

#include "content/defs/varying.h"
#include "text/tooltips/formulas/in_hand_words.h"
#include "text/tooltips/formulas/offsets.h"
#include "text/tooltips/formulas/place_words.h"
#include "text/tooltips/formulas/symbol_words.h"

#include <limits.h>

#include <string.h>

// Whether you are a foe, and what the creature on the card is, need not be asked.
static bool is_settled(const Perspective *perspective, Symbol symbol) {
    Role who = perspective_role(perspective, symbol.subject);
    return (symbol.kind == SYMBOL_HOSTILE && who == ROLE_YOU) ||
           (symbol.kind == SYMBOL_IS && who == ROLE_IT && perspective->subjects.user);
}

static Clause settled_clause(const Perspective *perspective, Symbol symbol, bool negated) {
    symbol.subject = perspective_role(perspective, symbol.subject) == ROLE_YOU ? SUBJECT_HERO : SUBJECT_USER;
    bool holds = symbols_read(&perspective->subjects, symbol) != 0;
    return (Clause){.truth = holds != negated ? TRUTH_ALWAYS : TRUTH_NEVER};
}

// Whether there is any of it.
static Clause quantity_clause(const Perspective *perspective, const Formula *name, bool negated) {
    Arena *arena = perspective->arena;
    Symbol symbol = *formula_symbol(name, 0);
    Message thing = symbol.kind == SYMBOL_BY ? symbol_nearby_ground(perspective, symbol)
                                             : symbol_counted(perspective, symbol).one;
    Message things = symbol_counted(perspective, symbol).many;
    // The name of a terrain or a monster has no plural, and no article that is known.
    if (symbol.kind == SYMBOL_BY || symbol.kind == SYMBOL_NEAR || symbol.kind == SYMBOL_CREATURES)
        return (Clause){negated ? MSG_IN(arena, "there is no {thing}", thing)
                                : MSG_IN(arena, "there is any {thing}", thing)};
    if (!message_is_empty(things) && symbol.kind != SYMBOL_MARK_DISTANCE)
        return (Clause){negated ? MSG_IN(arena, "there are no {things}", things)
                                : MSG_IN(arena, "there are {things}", things)};
    Message quantity = symbol_quantity(perspective, name);
    return (Clause){negated ? MSG_IN(arena, "{quantity} is 0", quantity)
                            : MSG_IN(arena, "{quantity} is above 0", quantity)};
}

// When the name is true, and when it is false.
static const Message DEEDS[SYMBOL_KIND_COUNT][2] = {
    [SYMBOL_MOVED] = {MSG_INIT("that moved them"), MSG_INIT("that did not move them")},
    [SYMBOL_SLAIN] = {MSG_INIT("that killed"), MSG_INIT("that did not kill")},
    [SYMBOL_BLOCKED] = {MSG_INIT("something was in the way"), MSG_INIT("nothing was in the way")},
    [SYMBOL_SLAMMED] = {MSG_INIT("a wall stopped them"), MSG_INIT("no wall stopped them")},
    [SYMBOL_SOLID] = {MSG_INIT("the cell is solid"), MSG_INIT("the cell is not solid")},
    [SYMBOL_REGENERATING] = {MSG_INIT("it is regeneration"), MSG_INIT("it is not regeneration")},
    [SYMBOL_FREE] = {MSG_INIT("the cell is free"), MSG_INIT("the cell is not free")}};

// Nobody need be there.
static bool asks_of_ground(Symbol symbol) {
    return symbol.kind == SYMBOL_TERRAIN || symbol.kind == SYMBOL_BARE;
}

// A name whose subject is a mark. Empty if it is a quantity.
static Message marked_sentence(const Perspective *perspective, Symbol symbol, bool negated) {
    static const Message cells[SYMBOL_KIND_COUNT][2] = {
        [SYMBOL_FREE] = {MSG_INIT("{place} is free"), MSG_INIT("{place} is not free")},
        [SYMBOL_SOLID] = {MSG_INIT("{place} is solid"), MSG_INIT("{place} is not solid")},
        [SYMBOL_ALIVE] = {MSG_INIT("there is a creature at {place}"),
                          MSG_INIT("there is no creature at {place}")}};
    Arena *arena = perspective->arena;
    MarkRef mark = subject_mark(symbol.subject);
    Message place = place_cell_words(perspective, mark);
    if (!message_is_empty(cells[symbol.kind][negated]))
        return message_copy(arena, MSG_WITH(cells[symbol.kind][negated], place));
    if (!symbol_has_state(symbol))
        return (Message){0};
    Message who =
        asks_of_ground(symbol) || place_is_blocker(content_mark(perspective_content(perspective), mark))
            ? place
            : MSG_IN(arena, "the creature at {place}", place);
    Message state = symbol_state(perspective, symbol);
    if (symbol.kind == SYMBOL_HAS)
        return negated ? MSG_IN(arena, "{who} does not have {status}", who, state)
                       : MSG_IN(arena, "{who} has {status}", who, state);
    return negated ? MSG_IN(arena, "{who} is not {state}", who, state)
                   : MSG_IN(arena, "{who} is {state}", who, state);
}

// For a target that is a cell, where nobody need be. Empty for other names.
static Message aimed_cell_sentence(const Perspective *perspective, Symbol symbol, bool negated) {
    Arena *arena = perspective->arena;
    const Content *content = perspective_content(perspective);
    bool aims_at_cell =
        perspective->target == ROLE_CELL ||
        (perspective->power && !perspective->is_in_hook &&
         (perspective->power->target != TARGET_ENTITY || perspective->power->target_type & WHO_PLACEABLE));
    if (symbol.kind == SYMBOL_ALIVE && symbol.subject == SUBJECT_TARGET && aims_at_cell &&
        (perspective->is_of_aim || perspective->target == ROLE_CELL))
        return negated ? MSG("no creature is there") : MSG("a creature is there");
    if (symbol.kind != SYMBOL_IN || symbol.subject != SUBJECT_TARGET || !aims_at_cell)
        return (Message){0};
    Message hazard = msg_record(content, KIND_HAZARD, (DefRef)symbol.argument);
    return negated ? MSG_IN(arena, "that cell holds no {hazard}", hazard)
                   : MSG_IN(arena, "that cell holds {hazard}", hazard);
}

// Unlike `conjuring`, this still holds for one whose wind-up the same blow has broken.
static bool asks_if_caught(Symbol symbol) {
    return symbol.kind == SYMBOL_POWER_IS && symbol.argument == QUALITY_WOUND_UP &&
           symbol.subject != SUBJECT_USER;
}

// For names that "{who} is ..." would misdescribe. Empty for the others.
static Message own_sentence(const Perspective *perspective, Symbol symbol, bool negated) {
    Arena *arena = perspective->arena;
    const Content *content = perspective_content(perspective);
    const MarkDef *taken =
        content_mark(content, symbol.kind == SYMBOL_MARKED || symbol.kind == SYMBOL_MARK_FREE ||
                                      symbol.kind == SYMBOL_HAS_MARK
                                  ? (MarkRef)symbol.argument
                                  : 0);
    if (symbol.kind == SYMBOL_MARK_FREE && mark_is_worked_out(taken))
        symbol = (Symbol){SYMBOL_FREE, SUBJECT_MARK + (int)symbol.argument};
    if (subject_mark(symbol.subject))
        return marked_sentence(perspective, symbol, negated);
    if (symbol.kind == SYMBOL_CAUSE)
        return negated ? MSG_IN(arena, "the cause is not {reason}", in_hand_reason(symbol))
                       : MSG_IN(arena, "the cause is {reason}", in_hand_reason(symbol));
    if (formula_given(&taken->place.finds) && symbol.kind == SYMBOL_HAS_MARK)
        return negated ? MSG_IN(arena, "there is no {thing}", symbol_counted(perspective, symbol).one)
                       : MSG_IN(arena, "there is any {thing}", symbol_counted(perspective, symbol).one);
    if (mark_is_worked_out(taken) && symbol.kind == SYMBOL_HAS_MARK)
        return message_copy(arena, MSG_WITH(negated ? MSG_PATTERN("{place} cannot be found")
                                                    : MSG_PATTERN("{place} can be found"),
                                            place_cell_words(perspective, (MarkRef)symbol.argument)));
    if (symbol.kind == SYMBOL_MARK_FREE) {
        Message mark = msg_record(content, KIND_MARK, (DefRef)symbol.argument);
        return negated ? MSG_IN(arena, "the cell of the mark {mark} is not free", mark)
                       : MSG_IN(arena, "the cell of the mark {mark} is free", mark);
    }
    if (symbol_asks_of_power(symbol.kind) && symbol.subject != SUBJECT_USER && !asks_if_caught(symbol)) {
        Message wind_up = role_owning(arena, perspective_role(perspective, symbol.subject), MSG("wind-up"));
        Message state = symbol_state(perspective, symbol);
        return negated ? MSG_IN(arena, "{attack} is not {state}", wind_up, state)
                       : MSG_IN(arena, "{attack} is {state}", wind_up, state);
    }
    return aimed_cell_sentence(perspective, symbol, negated);
}

static bool asks_if_noted(const Perspective *perspective, Symbol symbol, MarkHolds holds) {
    return symbol.kind == SYMBOL_MARKED &&
           content_mark(perspective_content(perspective), (MarkRef)symbol.argument)->holds == holds;
}

// In a hook that only that power can set off.
static bool names_own_power(const Perspective *perspective, Symbol symbol) {
    return symbol.kind == SYMBOL_POWER && perspective->is_in_hook && !perspective->is_of_any_power &&
           perspective->power &&
           strcmp(content_power(perspective_content(perspective), (DefRef)symbol.argument)->head.id,
                  perspective->power->head.id) == 0;
}

static bool is_distance_to_target(Symbol symbol) {
    return symbol.kind == SYMBOL_DISTANCE && symbol.subject < SUBJECT_SOURCE;
}

static Message ground_words(const Perspective *perspective, Symbol symbol) {
    return symbol.kind == SYMBOL_BARE
               ? MSG("bare floor")
               : msg_record(perspective_content(perspective), KIND_TERRAIN, (DefRef)symbol.argument);
}

static Clause name_clause(const Perspective *perspective, const Formula *name, bool negated) {
    Symbol symbol = *formula_symbol(name, 0);
    int who = (int)perspective_role(perspective, symbol.subject);
    Message sentence = own_sentence(perspective, symbol, negated);
    if (!message_is_empty(sentence))
        return (Clause){sentence};
    if (symbol.subject == SUBJECT_USER && asks_of_ground(symbol))
        return (Clause){.state = ground_words(perspective, symbol), THE_GROUND, negated};
    if (names_own_power(perspective, symbol))
        return (Clause){.truth = negated ? TRUTH_NEVER : TRUTH_ALWAYS};
    if (!message_is_empty(DEEDS[symbol.kind][negated]))
        return (Clause){DEEDS[symbol.kind][negated]};

    if (asks_if_caught(symbol))
        return (Clause){.state = MSG("caught winding up"), who, negated};
    if (symbol_asks_of_status(symbol.kind) || asks_if_noted(perspective, symbol, HOLDS_STATUS))
        return (Clause){.state = symbol_state(perspective, symbol), THE_STATUS, negated};
    if (symbol_asks_of_power(symbol.kind) || asks_if_noted(perspective, symbol, HOLDS_POWER))
        return (Clause){.state = symbol_state(perspective, symbol),
                        symbol.kind == SYMBOL_DEALS ? THE_DAMAGE : THE_POWER,
                        negated};
    if (is_settled(perspective, symbol))
        return settled_clause(perspective, symbol, negated);
    if (symbol.kind == SYMBOL_POOL && symbol.argument == POOL_HEALTH)
        return (Clause){.state = symbol_state(perspective, (Symbol){SYMBOL_ALIVE}), who, negated};
    if (symbol_has_state(symbol))
        return (Clause){.state = symbol_state(perspective, symbol), who, negated, symbol.kind == SYMBOL_HAS};
    if (symbol.kind == SYMBOL_STEPS)
        return (Clause){.state = negated ? MSG("standing still") : MSG("on the move"), who};
    if (is_distance_to_target(symbol))
        return (Clause){.state = negated ? MSG("no distance away") : MSG("at least 1 cell away"),
                        (int)perspective->target};
    return quantity_clause(perspective, name, negated);
}

// A formula that reads nothing but a pool and its maximum is tried on a pool of this size, and of twice this.
enum { PROBED_MAXIMUM = 300 };

typedef struct {
    int current, most;
} Fullness;

static int64_t read_fullness(const void *context, Symbol symbol) {
    const Fullness *pool = context;
    return symbol.kind == SYMBOL_POOL ? pool->current : pool->most;
}

static const Symbol *pool_against_maximum(const Formula *test) {
    const Symbol *pool = NULL;
    const Symbol *most = NULL;
    for (int i = 0; i < test->step_count; i++) {
        const Symbol *symbol = formula_symbol(test, i);
        const Symbol **found = symbol && symbol->kind == SYMBOL_POOL ? &pool : &most;
        if (symbol && *found)
            return NULL;
        *found = symbol ? symbol : *found;
    }
    bool matches = pool && !subject_mark(pool->subject) && most && most->kind == SYMBOL_STAT &&
                   most->subject == pool->subject && most->argument == stat_pool_max((Pool)pool->argument);
    return matches ? pool : NULL;
}

static bool holds_at(const Formula *test, Fullness pool) {
    return formula_evaluate(test, &(FormulaScope){read_fullness, &pool}).low != 0;
}

// The first amount at which the test gives another answer than for an empty pool; 0 unless it changes once.
static int turning_point(const Formula *test, int most) {
    int point = 0;
    bool when_empty = holds_at(test, (Fullness){0, most});
    for (int current = 1; current <= most; current++) {
        bool differs = holds_at(test, (Fullness){current, most}) != when_empty;
        if (point && !differs)
            return 0;
        point = !point && differs ? current : point;
    }
    return point;
}

// False unless the test turns at one whole percentage, or a third, whatever the size of the pool.
static bool fullness_phrase(const Perspective *perspective, const Formula *test, bool negated,
                            Clause *clause) {
    static const Message states[2][2] = {
        {MSG_INIT("at or above {percent}% {pool}"), MSG_INIT("below {percent}% {pool}")},
        {MSG_INIT("above {percent}% {pool}"), MSG_INIT("at or below {percent}% {pool}")}};
    const Symbol *pool = pool_against_maximum(test);
    int point = pool && !formula_has_dice(test) ? turning_point(test, PROBED_MAXIMUM) : 0;
    if (!point)
        return false;
    int doubled = turning_point(test, 2 * PROBED_MAXIMUM);
    bool turns_after = doubled == 2 * point - 1;
    int edge = point - turns_after;
    if ((!turns_after && doubled != 2 * point) || (edge % 3 && edge % (PROBED_MAXIMUM / 3)))
        return false;
    bool when_low = holds_at(test, (Fullness){0, PROBED_MAXIMUM}) != negated;
    Message name = msg_ink(0, msg_pool(perspective_content(perspective), (Pool)pool->argument));
    Message state = edge == PROBED_MAXIMUM && !when_low
                        ? MSG_IN(perspective->arena, "at full {pool}", name)
                        : message_copy(perspective->arena, MSG_WITH(states[turns_after][when_low],
                                                                    msg_int((edge + 1) / 3), name));
    *clause = (Clause){.state = state, (int)perspective_role(perspective, pool->subject)};
    return true;
}

static bool is_symbol(const Formula *formula, SymbolKind kind) {
    return formula->step_count == 1 && formula_symbol(formula, 0) &&
           formula_symbol(formula, 0)->kind == (int)kind;
}

// N, if the formula is `round/N*N`; otherwise 0.
static int rounded_period(const Formula *formula) {
    const FormulaStep *steps = formula->steps;
    bool matches = formula->step_count == 5 && steps[0].op == OP_SYMBOL &&
                   steps[0].symbol.kind == SYMBOL_ROUND && steps[1].op == OP_NUMBER &&
                   steps[2].op == OP_DIVIDE && steps[3].op == OP_NUMBER &&
                   steps[3].number == steps[1].number && steps[4].op == OP_MULTIPLY;
    return matches ? steps[1].number : 0;
}

// N, if the test holds in one round of every N; otherwise 0.
static int period_of(const Formula *test) {
    FormulaParts sides = formula_parts(test);
    if (sides.root->op != OP_EQUAL)
        return 0;
    if (is_symbol(&sides.left, SYMBOL_ROUND) || is_symbol(&sides.right, SYMBOL_ROUND))
        return int_max(rounded_period(&sides.left), rounded_period(&sides.right));
    FormulaParts remainder = formula_parts(&sides.left);
    int period = remainder.root->op == OP_SUBTRACT && is_symbol(&remainder.left, SYMBOL_ROUND)
                     ? rounded_period(&remainder.right)
                     : 0;
    if (remainder.root->op == OP_REMAINDER && is_symbol(&remainder.left, SYMBOL_ROUND) &&
        remainder.right.step_count == 1 && remainder.right.steps->op == OP_NUMBER)
        period = remainder.right.steps->number;
    const FormulaStep *value = sides.right.steps;
    return sides.right.step_count == 1 && value->op == OP_NUMBER && value->number < period ? period : 0;
}

Message condition_every(Arena *arena, Message effect, const Formula *test) {
    // Translators: English has four endings for an ordinal number. Most languages can say all four alike.
    static const Message ordinals[] = {MSG_INIT("{effect}, but only every {number}th round"),
                                       MSG_INIT("{effect}, but only every {number}st round"),
                                       MSG_INIT("{effect}, but only every {number}nd round"),
                                       MSG_INIT("{effect}, but only every {number}rd round")};
    int period = period_of(test);
    if (period < 2)
        return period ? effect : (Message){0};
    int ending = period / 10 % 10 != 1 && period % 10 < COUNT_OF(ordinals) ? period % 10 : 0;
    return message_copy(arena, MSG_WITH(ordinals[ending], effect, msg_int(period)));
}

// The numbers from `least` to `most`. INT_MAX is no limit.
typedef struct {
    int least, most;
} Bounds;

// What a comparison with the number allows, unless that is "not exactly".
static Bounds bounds_of(FormulaOp op, int number, bool negated) {
    if (op == OP_EQUAL || op == OP_UNEQUAL)
        return (Bounds){number, number};
    int edge = number + (op == OP_GREATER || op == OP_AT_MOST);
    return (op == OP_GREATER || op == OP_AT_LEAST) != negated ? (Bounds){edge, INT_MAX}
                                                              : (Bounds){0, edge - 1};
}

// "at least 3"
static Message bounds_words(Arena *arena, Bounds bounds, Message number) {
    if (bounds.least == bounds.most)
        return MSG_IN(arena, "exactly {number}", number);
    return bounds.most == INT_MAX ? MSG_IN(arena, "at least {number}", number)
                                  : MSG_IN(arena, "at most {number}", number);
}

// A distance or a count, against a number. False for any other name.
static bool count_phrase(const Perspective *perspective, Symbol symbol, Bounds bounds, Clause *clause) {
    Arena *arena = perspective->arena;
    int number = bounds.most == INT_MAX ? bounds.least : bounds.most;
    Counted things = symbol_counted(perspective, symbol);
    if (message_is_empty(things.one) || symbol.kind == SYMBOL_STEPS)
        return false;
    if (is_distance_to_target(symbol)) {
        Message distance = bounds_words(arena, bounds, msg_cells(arena, msg_int(number)));
        *clause = (Clause){.state = MSG_IN(arena, "{distance} away", distance), (int)perspective->target};
        return true;
    }
    Message count = bounds_words(arena, bounds, msg_int(number));
    *clause = (Clause){number == 1 ? MSG_IN(arena, "there is {count} {thing}", count, things.one)
                                   : MSG_IN(arena, "there are {count} {things}", count, things.many)};
    return true;
}

// One name against one number.
static bool comparison_phrase(const Perspective *perspective, FormulaParts parts, bool negated,
                              Clause *clause) {
    const Symbol *left = parts.left.step_count == 1 ? formula_symbol(&parts.left, 0) : NULL;
    if (!left || parts.right.step_count != 1 || parts.right.steps->op != OP_NUMBER)
        return false;
    FormulaOp op = parts.root->op;
    int number = parts.right.steps->number;
    int who = (int)perspective_role(perspective, left->subject);
    if (is_distance_to_target(*left) && number == 1 && op != OP_LESS && op != OP_AT_LEAST)
        *clause = (Clause){.state = MSG("adjacent"),
                           (int)perspective->target,
                           negated != (op == OP_GREATER || op == OP_UNEQUAL)};
    else if (left->kind == SYMBOL_PHASE && op == OP_AT_LEAST)
        *clause = (Clause){
            .state = MSG_IN(perspective->arena, "past phase {phase}", msg_int(number)), who, negated};
    else if (!number && (op == OP_GREATER || (op == OP_EQUAL && left->kind != SYMBOL_STAT)))
        *clause = name_clause(perspective, &parts.left, negated != (op == OP_EQUAL));
    else if (op == (negated ? OP_EQUAL : OP_UNEQUAL))
        return false;
    else
        return count_phrase(perspective, *left, bounds_of(op, number, negated), clause);
    return true;
}

bool condition_phrase(const Perspective *perspective, const Formula *test, bool negated, Clause *clause) {
    FormulaParts parts = formula_parts(test);
    FormulaOp op = parts.root->op;
    if (op >= OP_LESS && op <= OP_UNEQUAL && fullness_phrase(perspective, test, negated, clause))
        return true;
    Message place = offsets_words(perspective->arena, test);
    if (!message_is_empty(place))
        *clause = (Clause){.state = place, (int)perspective->target, negated};
    else if (op == OP_SYMBOL)
        *clause = name_clause(perspective, test, negated);
    else
        return op >= OP_LESS && op <= OP_UNEQUAL && comparison_phrase(perspective, parts, negated, clause);
    return true;
}
