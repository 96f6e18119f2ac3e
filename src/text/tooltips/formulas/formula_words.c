// NOLINTBEGIN(misc-no-recursion): no deeper than a formula has steps
#include "text/tooltips/formulas/formula_words.h"

#include "content/defs/varying.h"
#include "text/tooltips/formulas/condition.h"

enum { SMALLEST_NAMED_SHARE = 6 }; // a sixth; any less is a percentage

static Message share_of(Arena *arena, const AmountTerm *term, Message whole) {
    static const Message parts[SMALLEST_NAMED_SHARE + 1] = {[2] = MSG_INIT("half of {whole}"),
                                                            MSG_INIT("a third of {whole}"),
                                                            MSG_INIT("a quarter of {whole}"),
                                                            MSG_INIT("a fifth of {whole}"),
                                                            MSG_INIT("a sixth of {whole}")};
    int times = abs(term->times);
    int over = term->over;
    if (times == over)
        return whole;
    if (over == 1)
        return MSG_IN(arena, "{factor} times {whole}", msg_int(times), whole);
    if (times == 1 && over < COUNT_OF(parts))
        return message_copy(arena, MSG_WITH(parts[over], whole));
    if (times < 2 * over && 100 * times % over == 0)
        return MSG_IN(arena, "{percent}% of {whole}", msg_int(100 * times / over), whole);
    return MSG_IN(arena, "{numerator}/{denominator} of {whole}", msg_int(times), msg_int(over), whole);
}

static Message bracketed(const Perspective *perspective, Message words) {
    return MSG_IN(perspective->arena, "({value})", words);
}

// Whether it reads as one thing, which needs no brackets.
static bool is_name(const Formula *formula) {
    return formula->step_count == 1 || amount_pool(formula);
}

static Message amount_words(const Perspective *perspective, const Amount *amount) {
    return amount_finish(perspective, amount, amount_lead(perspective, amount));
}

// One side of an operator.
static Message operand_words(const Perspective *perspective, const Formula *formula) {
    Amount amount = amount_of(perspective, formula);
    const AmountTerm *term = amount_sole_term(&amount);
    bool is_bare = !amount.terms.count || (term && term->kind == TERM_VALUE && term->times == 1 &&
                                           term->over == 1 && is_name(&term->of));
    Message words = amount_words(perspective, &amount);
    return is_bare ? words : bracketed(perspective, words);
}

static Message choice_words(const Perspective *perspective, FormulaParts parts) {
    FormulaParts results = formula_parts(&parts.right);
    Message then = condition_applied(perspective, operand_words(perspective, &results.left), &parts.left);
    Message otherwise = formula_parts(&results.right).root->op == OP_IF
                            ? choice_words(perspective, formula_parts(&results.right))
                            : operand_words(perspective, &results.right);
    return message_is_empty(then)
               ? otherwise
               : MSG_IN(perspective->arena, "{choice}, otherwise {other}", then, otherwise);
}

static Message pool_name(const Perspective *perspective, const Symbol *pool) {
    return msg_ink(0, msg_pool(perspective_content(perspective), (Pool)pool->argument));
}

// The last operator of a formula that is no sum of shares.
static Message whole_words(const Perspective *perspective, const Formula *formula) {
    static const Message operations[OP_COUNT] = {
        [OP_ADD] = MSG_INIT("{first} plus {second}"),
        [OP_SUBTRACT] = MSG_INIT("{first} minus {second}"),
        [OP_MULTIPLY] = MSG_INIT("{first} times {second}"),
        [OP_DIVIDE] = MSG_INIT("{first} divided by {second}"),
        [OP_REMAINDER] = MSG_INIT("what is left when {first} is divided by {second}"),
        [OP_POWER] = MSG_INIT("{first} to the power of {second}"),
        [OP_MIN] = MSG_INIT("the lower of {first} and {second}"),
        [OP_MAX] = MSG_INIT("the higher of {first} and {second}")};
    Arena *arena = perspective->arena;
    FormulaParts parts = formula_parts(formula);
    FormulaOp op = parts.root->op;
    const Symbol *pool = amount_pool(formula);
    if (op == OP_SYMBOL)
        return symbol_quantity(perspective, formula);
    if (pool)
        return role_owning(arena, perspective_role(perspective, pool->subject),
                           MSG("missing {pool}", pool_name(perspective, pool)));
    if (op == OP_IF)
        return choice_words(perspective, parts);
    FormulaParts inner = formula_parts(&parts.right);
    if (op == OP_ABS && inner.root->op == OP_SUBTRACT)
        return MSG_IN(arena, "the gap between {first} and {second}", operand_words(perspective, &inner.left),
                      operand_words(perspective, &inner.right));
    if (op == OP_ABS)
        return MSG_IN(arena, "the gap between {first} and {second}", operand_words(perspective, &parts.right),
                      msg_int(0));
    return message_copy(arena, MSG_WITH(operations[op], operand_words(perspective, &parts.left),
                                        operand_words(perspective, &parts.right)));
}

static Message fraction_words(const Perspective *perspective, const AmountTerm *term) {
    Arena *arena = perspective->arena;
    const Symbol *name = amount_pool(&term->of);
    Message pool =
        role_owning(arena, perspective_role(perspective, name->subject), pool_name(perspective, name));
    bool is_missing = term->of.step_count > 1;
    if (abs(term->times) == 100)
        return is_missing ? MSG_IN(arena, "the percentage of {pool} that is missing", pool)
                          : MSG_IN(arena, "the percentage of {pool} that is left", pool);
    Message factor = msg_int(abs(term->times));
    return is_missing ? MSG_IN(arena, "{factor} times the fraction of {pool} that is missing", factor, pool)
                      : MSG_IN(arena, "{factor} times the fraction of {pool} that is left", factor, pool);
}

static Message hundredths_words(Arena *arena, int hundredths) {
    return message_copy(arena,
                        MSG_C("decimal number", "{whole}.{tenths}{hundredths}", msg_int(hundredths / 100),
                              msg_int(hundredths / 10 % 10), msg_int(hundredths % 10)));
}

// Where a term stands: with nothing else, first of several parts, or after one, as in "5, plus 2 for each
// foe".
typedef enum { PLACE_ALONE, PLACE_FIRST, PLACE_ADDED } TermPlace;

// Leaves out the term's sign. Empty if the story has ruled it out.
static Message term_words(const Perspective *perspective, const AmountTerm *term, TermPlace place) {
    Arena *arena = perspective->arena;
    int times = abs(term->times);
    if (term->kind == TERM_TEST)
        return condition_applied(perspective, msg_int(times / term->over), &term->of);
    if (term->kind == TERM_FRACTION)
        return fraction_words(perspective, term);
    const FormulaStep *root = formula_parts(&term->of).root;
    Counted things = place == PLACE_ADDED && root->op == OP_SYMBOL ? symbol_counted(perspective, root->symbol)
                                                                   : (Counted){0};
    if (!message_is_empty(things.one) && times == 1 && term->over > 1)
        return MSG_IN(arena, "1 for every {count} {things}", msg_int(term->over), things.many);
    if (!message_is_empty(things.one) && 10 * times % term->over == 0)
        return MSG_IN(arena, "{amount} for each {thing}", msg_tenths(10 * times / term->over), things.one);
    if (!message_is_empty(things.one) && 100 * times % term->over == 0)
        return MSG_IN(arena, "{amount} for each {thing}", hundredths_words(arena, 100 * times / term->over),
                      things.one);
    Amount inner = amount_of(perspective, &term->of);
    const AmountTerm *same = amount_sole_term(&inner);
    bool is_whole = same && same->of.step_count == term->of.step_count;
    Message words = is_whole ? whole_words(perspective, &term->of) : amount_words(perspective, &inner);
    bool is_loose = !is_whole || root->op == OP_ADD || root->op == OP_SUBTRACT || root->op == OP_IF;
    bool needs_brackets = !is_name(&term->of) && (times != term->over || (is_loose && place != PLACE_ALONE));
    return share_of(arena, term, needs_brackets ? bracketed(perspective, words) : words);
}

Message amount_lead(const Perspective *perspective, const Amount *amount) {
    if (!amount_is_open(amount))
        return msg_interval(amount->known);
    const AmountTerm *term = amount->terms.items;
    Message words = term_words(perspective, term,
                               amount_sole_term(amount) && term->times > 0 ? PLACE_ALONE : PLACE_FIRST);
    if (message_is_empty(words))
        return msg_int(0);
    return term->times < 0 ? MSG_IN(perspective->arena, "minus {amount}", words) : words;
}

static Message limits_applied(Arena *arena, const Amount *amount, Message words) {
    Message least = msg_int(amount->least);
    Message most = msg_int(amount->most);
    if (amount->has_least)
        return amount->has_most
                   ? MSG_IN(arena, "{effect}, but at least {least} and at most {most}", words, least, most)
                   : MSG_IN(arena, "{effect}, but at least {least}", words, least);
    if (!amount->has_most)
        return words;
    return amount->terms.count == 1 && !amount->known.low && !amount->known.high
               ? MSG_IN(arena, "{effect}, up to {limit}", words, most)
               : MSG_IN(arena, "{effect}, up to {limit} in all", words, most);
}

static Message part_applied(Arena *arena, Message words, Message part, bool is_loss) {
    if (message_is_empty(part))
        return words;
    return is_loss ? MSG_IN(arena, "{effect}, less {amount}", words, part)
                   : MSG_IN(arena, "{effect}, plus {amount}", words, part);
}

Message amount_finish(const Perspective *perspective, const Amount *amount, Message words) {
    Arena *arena = perspective->arena;
    for (int i = amount_is_open(amount); i < amount->terms.count; i++)
        words = part_applied(arena, words, term_words(perspective, &amount->terms.items[i], PLACE_ADDED),
                             amount->terms.items[i].times < 0);
    if (amount_is_open(amount) && amount->known.high < 0)
        words = part_applied(arena, words, msg_interval((Interval){-amount->known.high, -amount->known.low}),
                             true);
    return limits_applied(arena, amount, words);
}

// One side of a comparison. A lone stat keeps its name, where an amount would give its number.
static Message side_words(const Perspective *perspective, const Formula *side) {
    if (side->step_count == 1 && side->steps->op == OP_DICE)
        return MSG_IN(perspective->arena, "a roll of {count}d{sides}", msg_int(side->steps->number),
                      msg_int(side->steps->sides));
    if (side->step_count == 1 && formula_symbol(side, 0) && !symbol_is_truth(side->steps->symbol))
        return symbol_quantity(perspective, side);
    Amount amount = amount_of(perspective, side);
    const AmountTerm *term = amount_sole_term(&amount);
    return term && term->kind != TERM_TEST && formula_parts(&term->of).root->op != OP_IF
               ? amount_words(perspective, &amount)
               : operand_words(perspective, side);
}

static Clause comparison_clause(const Perspective *perspective, FormulaParts parts, bool negated) {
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
    Message words = comparisons[negated ? opposites[op] : op];
    // "5 times A is at least B" is plainer as "A is at least a fifth of B".
    Amount left = amount_of(perspective, &parts.left);
    AmountTerm term = left.terms.items[0];
    if (amount_sole_term(&left) && term.kind == TERM_VALUE && term.times > 1 && term.over == 1 &&
        parts.right.step_count == 1 && formula_symbol(&parts.right, 0)) {
        Message share = share_of(perspective->arena, &(AmountTerm){.times = 1, term.times},
                                 side_words(perspective, &parts.right));
        if (100 % term.times == 0 || term.times <= SMALLEST_NAMED_SHARE)
            return (Clause){
                message_copy(perspective->arena, MSG_WITH(words, side_words(perspective, &term.of), share))};
    }
    return (Clause){message_copy(perspective->arena, MSG_WITH(words, side_words(perspective, &parts.left),
                                                              side_words(perspective, &parts.right)))};
}

bool condition_strip_negations(Formula *formula) {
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
        if (symbol && symbol->kind != SYMBOL_FLAG && symbol->kind != SYMBOL_IN_PLAY &&
            symbol->kind != SYMBOL_VISITED && symbol->kind != SYMBOL_ON_ROUTE)
            return false;
        reads_story |= symbol != NULL;
    }
    return reads_story;
}

static Clause clause_of(const Perspective *perspective, Formula test, bool negated) {
    negated ^= condition_strip_negations(&test);
    if (is_story(&test) || formula_is_constant(&test))
        return (Clause){.truth = symbols_hold(&test, &perspective->subjects) != negated ? TRUTH_ALWAYS
                                                                                        : TRUTH_NEVER};
    FormulaParts parts = formula_parts(&test);
    FormulaOp op = parts.root->op;
    Clause phrase;
    if (condition_phrase(perspective, &test, negated, &phrase))
        return phrase;
    if (op == OP_AND || op == OP_OR)
        return clause_join(perspective->arena, (op == OP_AND) != negated ? OP_AND : OP_OR,
                           clause_of(perspective, parts.left, negated),
                           clause_of(perspective, parts.right, negated));

    if (op >= OP_LESS && op <= OP_UNEQUAL)
        return comparison_clause(perspective, parts, negated);

    Message value = side_words(perspective, &test);
    return (Clause){negated ? MSG_IN(perspective->arena, "{quantity} is 0", value)
                            : MSG_IN(perspective->arena, "{quantity} is not 0", value)};
}

static Message with_condition(const Perspective *perspective, Message effect, const Formula *condition,
                              bool leads) {
    Arena *arena = perspective->arena;
    if (!formula_given(condition))
        return effect;
    Message periodic = condition_every(arena, effect, condition);
    if (!message_is_empty(periodic))
        return periodic;
    Formula test = *condition;
    bool unless = condition_strip_negations(&test);
    Clause clause = clause_of(perspective, test, false);
    if (clause.truth)
        return (clause.truth == TRUTH_ALWAYS) != unless ? effect : (Message){0};
    Message words = clause_words(arena, clause);
    if (leads)
        return unless ? MSG_IN(arena, "unless {condition}, {effect}", words, effect)
                      : MSG_IN(arena, "if {condition}, {effect}", words, effect);
    return unless ? MSG_IN(arena, "{effect} unless {condition}", effect, words)
                  : MSG_IN(arena, "{effect} if {condition}", effect, words);
}

Message condition_applied(const Perspective *perspective, Message effect, const Formula *condition) {
    return with_condition(perspective, effect, condition, false);
}

Message condition_put_first(const Perspective *perspective, Message effect, const Formula *condition) {
    return with_condition(perspective, effect, condition, true);
}

Message condition_required(const Perspective *perspective, Message effect, const Formula *condition) {
    Clause clause = clause_of(perspective, *condition, false);
    return clause.truth ? (Message){0}
                        : MSG_IN(perspective->arena, "{effect} only if {condition}", effect,
                                 clause_words(perspective->arena, clause));
}

Message condition_applied_to_amount(const Perspective *perspective, Message effect, const Formula *condition,
                                    const Formula *formula) {
    Amount amount = amount_of(perspective, formula);
    const AmountTerm *sole = amount_sole_term(&amount);
    bool has_parts = amount.terms.count &&
                     (!sole || sole->kind == TERM_TEST || formula_parts(&sole->of).root->op == OP_IF);
    return with_condition(perspective, effect, condition, has_parts);
}

bool condition_is_no_living_target(const Formula *condition) {
    Formula test = *condition;
    const Symbol *name = formula_given(&test) && condition_strip_negations(&test) && test.step_count == 1
                             ? formula_symbol(&test, 0)
                             : NULL;
    return name && name->kind == SYMBOL_ALIVE && name->subject == SUBJECT_TARGET;
}
// NOLINTEND(misc-no-recursion)
