// Conditions in words.
// NOLINTBEGIN(misc-no-recursion): no deeper than a formula has steps
#include "base/formula_step.h"
#include "text/tooltips/formula.h"

// The story's flags are not the player's to read, so a card shows what follows from them as they stand.
typedef enum { TRUTH_VARIES, TRUTH_ALWAYS, TRUTH_NEVER } Truth;

// Stands for a Role in a clause about the cell.
enum { THE_GROUND = ROLE_COUNT };

// Either the `state` of a subject, which can be joined to another of the same subject, or else just `words`.
typedef struct {
    Message words, state;
    int subject;
    bool negated;
    bool is_had;      // the state is a status, which its subject has
    FormulaOp joiner; // OP_AND or OP_OR if it has several parts
    Truth truth;
} Clause;

static Message status_clause_words(Arena *arena, Clause clause) {
    if (clause.subject == ROLE_YOU)
        return clause.negated ? MSG_IN(arena, "you do not have {status}", clause.state)
                              : MSG_IN(arena, "you have {status}", clause.state);
    Message who = role_subject((Role)clause.subject);
    return clause.negated ? MSG_IN(arena, "{who} does not have {status}", who, clause.state)
                          : MSG_IN(arena, "{who} has {status}", who, clause.state);
}

static Message clause_words(Arena *arena, Clause clause) {
    if (message_is_empty(clause.state))
        return clause.words;
    if (clause.is_had)
        return status_clause_words(arena, clause);
    if (clause.subject == ROLE_YOU)
        return clause.negated ? MSG_IN(arena, "you are not {state}", clause.state)
                              : MSG_IN(arena, "you are {state}", clause.state);
    Message who = clause.subject == THE_GROUND ? MSG("the ground") : role_subject((Role)clause.subject);
    return clause.negated ? MSG_IN(arena, "{who} is not {state}", who, clause.state)
                          : MSG_IN(arena, "{who} is {state}", who, clause.state);
}

static Clause name_clause(const Voice *voice, const Formula *name, bool negated) {
    Arena *arena = voice->arena;
    Symbol symbol = *formula_symbol(name, 0);
    int who = (int)voice_role(voice, symbol.subject);
    if (symbol.subject == SUBJECT_USER && (symbol.kind == SYMBOL_TERRAIN || symbol.kind == SYMBOL_BARE)) {
        Message ground = symbol.kind == SYMBOL_BARE
                             ? MSG("bare floor")
                             : msg_record(voice_content(voice), KIND_TERRAIN, (DefRef)symbol.argument);
        return (Clause){.state = ground, THE_GROUND, negated};
    }
    if (symbol_has_state(symbol))
        return (Clause){.state = symbol_state(voice, symbol), who, negated, symbol.kind == SYMBOL_HAS};
    if (symbol.kind == SYMBOL_STEPS)
        return (Clause){.state = negated ? MSG("standing still") : MSG("on the move"), who};
    Message things = symbol_counted(voice, symbol).many;
    if (!message_is_empty(things))
        return (Clause){negated ? MSG_IN(arena, "there are no {things}", things)
                                : MSG_IN(arena, "there are {things}", things)};
    Message quantity = symbol_quantity(voice, name);
    return (Clause){negated ? MSG_IN(arena, "{quantity} is 0", quantity)
                            : MSG_IN(arena, "{quantity} is above 0", quantity)};
}

// A pool that is so many percent full, in a formula that reads nothing but the pool and its maximum.
enum { PROBED_MAXIMUM = 60000 };

static int64_t read_fullness(const void *percent, Symbol symbol) {
    return symbol.kind == SYMBOL_POOL ? *(const int *)percent * PROBED_MAXIMUM / 100 + 1 : PROBED_MAXIMUM;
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
    bool matches = pool && most && most->kind == SYMBOL_STAT && most->subject == pool->subject &&
                   most->argument == stat_pool_max((Pool)pool->argument);
    return matches ? pool : NULL;
}

static bool holds_at(const Formula *test, int percent) {
    return formula_evaluate(test, &(FormulaScope){read_fullness, &percent}).low != 0;
}

static Clause fullness_clause(const Voice *voice, const Formula *test, Symbol pool, bool negated) {
    int edge = 1;
    while (edge < 100 && holds_at(test, edge) == holds_at(test, 0))
        edge++;
    // A third flips at 34.
    edge -= edge == 34 || edge == 67;
    Message name = msg_ink(0, msg_pool((Pool)pool.argument));
    Message state = holds_at(test, 0) != negated
                        ? MSG_IN(voice->arena, "below {percent}% {pool}", msg_int(edge), name)
                        : MSG_IN(voice->arena, "at or above {percent}% {pool}", msg_int(edge), name);
    return (Clause){.state = state, (int)voice_role(voice, pool.subject)};
}

static Message side_words(const Voice *voice, const Formula *side) {
    if (side->step_count == 1 && formula_symbol(side, 0))
        return symbol_quantity(voice, side);
    Amount amount = amount_of(voice, side);
    return amount_finish(voice, &amount, amount_lead(voice, &amount));
}

static bool is_number(const Formula *formula, int number) {
    return formula->step_count == 1 && formula->steps->op == OP_NUMBER && formula->steps->number == number;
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
    const FormulaStep *value = sides.right.steps;
    return sides.right.step_count == 1 && value->op == OP_NUMBER && value->number < period ? period : 0;
}

static Clause comparison_clause(const Voice *voice, FormulaParts parts, bool negated) {
    static const Message comparisons[OP_COUNT] = {[OP_LESS] = MSG_INIT("{first} is less than {second}"),
                                                  [OP_AT_MOST] = MSG_INIT("{first} is at most {second}"),
                                                  [OP_GREATER] = MSG_INIT("{first} is more than {second}"),
                                                  [OP_AT_LEAST] = MSG_INIT("{first} is at least {second}"),
                                                  [OP_EQUAL] = MSG_INIT("{first} is exactly {second}"),
                                                  [OP_UNEQUAL] = MSG_INIT("{first} is not {second}")};
    static const FormulaOp opposites[OP_COUNT] = {
        [OP_LESS] = OP_AT_LEAST, [OP_AT_MOST] = OP_GREATER, [OP_GREATER] = OP_AT_MOST,
        [OP_AT_LEAST] = OP_LESS, [OP_EQUAL] = OP_UNEQUAL,   [OP_UNEQUAL] = OP_EQUAL};
    FormulaOp op = parts.root->op;
    const Symbol *left = parts.left.step_count == 1 ? formula_symbol(&parts.left, 0) : NULL;
    if (is_symbol(&parts.left, SYMBOL_DISTANCE) && is_number(&parts.right, 1) && op != OP_LESS &&
        op != OP_AT_LEAST)
        return (Clause){
            .state = MSG("adjacent"), (int)voice->target, negated != (op == OP_GREATER || op == OP_UNEQUAL)};
    if (is_symbol(&parts.left, SYMBOL_PHASE) && op == OP_AT_LEAST)
        return (Clause){.state = MSG_IN(voice->arena, "past phase {phase}", side_words(voice, &parts.right)),
                        (int)voice_role(voice, parts.left.steps->symbol.subject),
                        negated};
    if (left && is_number(&parts.right, 0) &&
        (op == OP_GREATER || (op == OP_EQUAL && left->kind != SYMBOL_STAT)))
        return name_clause(voice, &parts.left, negated != (op == OP_EQUAL));
    Message words = comparisons[negated ? opposites[op] : op];
    return (Clause){message_copy(
        voice->arena, MSG_WITH(words, side_words(voice, &parts.left), side_words(voice, &parts.right)))};
}

// `not x` compiles to `0 == x`. Returns whether an odd number of them were taken off.
static bool strip_negations(Formula *formula) {
    bool negated = false;
    for (;; negated = !negated) {
        FormulaParts parts = formula_parts(formula);
        if (parts.root->op != OP_EQUAL || parts.left.step_count != 1 || parts.left.steps->op != OP_NUMBER ||
            parts.left.steps->number)
            return negated;
        *formula = parts.right;
    }
}

static bool is_story(const Formula *test) {
    bool reads_story = false;
    for (int i = 0; i < test->step_count; i++) {
        const Symbol *symbol = formula_symbol(test, i);
        if (symbol && symbol->kind != SYMBOL_FLAG && symbol->kind != SYMBOL_IN_PLAY)
            return false;
        reads_story |= symbol != NULL;
    }
    return reads_story;
}

static Message joined(Arena *arena, FormulaOp joiner, Message first, Message second) {
    return joiner == OP_AND ? MSG_IN(arena, "{first} and {second}", first, second)
                            : MSG_IN(arena, "{first} or {second}", first, second);
}

static Message part_words(Arena *arena, Clause part, FormulaOp joiner) {
    bool is_mixed = message_is_empty(part.state) && part.joiner && part.joiner != joiner;
    return is_mixed ? MSG_IN(arena, "({value})", part.words) : clause_words(arena, part);
}

static Clause join(Arena *arena, FormulaOp joiner, Clause first, Clause second) {
    Truth decisive = joiner == OP_AND ? TRUTH_NEVER : TRUTH_ALWAYS;
    if (first.truth == decisive || second.truth == decisive)
        return (Clause){.truth = decisive};
    if (first.truth || second.truth)
        return first.truth ? second : first;
    // "Not A and not B" is "not A or B", but "not A or not B" has no such short form.
    bool share_subject = !message_is_empty(first.state) && !message_is_empty(second.state) &&
                         first.subject == second.subject && first.negated == second.negated &&
                         first.is_had == second.is_had && (!first.negated || joiner == OP_AND) &&
                         (!first.joiner || first.joiner == joiner) &&
                         (!second.joiner || second.joiner == joiner);
    if (share_subject) {
        first.state = joined(arena, first.negated ? OP_OR : joiner, first.state, second.state);
        first.joiner = joiner;
        return first;
    }
    return (Clause){
        joined(arena, joiner, part_words(arena, first, joiner), part_words(arena, second, joiner)),
        .joiner = joiner};
}

static Clause clause_of(const Voice *voice, Formula test, bool negated) {
    negated ^= strip_negations(&test);
    if (is_story(&test))
        return (Clause){.truth =
                            symbols_hold(&test, &voice->subjects) != negated ? TRUTH_ALWAYS : TRUTH_NEVER};
    FormulaParts parts = formula_parts(&test);
    FormulaOp op = parts.root->op;
    const Symbol *pool = op >= OP_LESS && op <= OP_AT_LEAST ? pool_against_maximum(&test) : NULL;
    if (op == OP_AND || op == OP_OR)
        return join(voice->arena, (op == OP_AND) != negated ? OP_AND : OP_OR,
                    clause_of(voice, parts.left, negated), clause_of(voice, parts.right, negated));
    if (pool)
        return fullness_clause(voice, &test, *pool, negated);
    if (op >= OP_LESS && op <= OP_UNEQUAL)
        return comparison_clause(voice, parts, negated);
    if (op == OP_SYMBOL)
        return name_clause(voice, &test, negated);
    Message value = side_words(voice, &test);
    return (Clause){negated ? MSG_IN(voice->arena, "{quantity} is 0", value)
                            : MSG_IN(voice->arena, "{quantity} is not 0", value)};
}

Message condition_applied(const Voice *voice, Message effect, const Formula *condition) {
    if (!formula_given(condition))
        return effect;
    if (period_of(condition))
        return MSG_IN(voice->arena, "{effect}, but only once every {time}", effect,
                      MSG_N("{n} round", "{n} rounds", msg_int(period_of(condition))));
    Formula test = *condition;
    bool unless = strip_negations(&test);
    Clause clause = clause_of(voice, test, false);
    if (clause.truth)
        return (clause.truth == TRUTH_ALWAYS) != unless ? effect : (Message){0};
    Message words = clause_words(voice->arena, clause);
    return unless ? MSG_IN(voice->arena, "{effect} unless {condition}", effect, words)
                  : MSG_IN(voice->arena, "{effect} if {condition}", effect, words);
}
// NOLINTEND(misc-no-recursion)
