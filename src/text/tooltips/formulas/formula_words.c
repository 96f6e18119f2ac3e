// NOLINTBEGIN(misc-no-recursion): no deeper than a formula has steps
#include "text/tooltips/formulas/formula_words.h"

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
    if (times % over == 0)
        return MSG_IN(arena, "{factor} times {whole}", msg_int(times / over), whole);
    if (over % times == 0 && over / times < COUNT_OF(parts))
        return message_copy(arena, MSG_WITH(parts[over / times], whole));
    return MSG_IN(arena, "{percent}% of {whole}", msg_int((100 * times + over / 2) / over), whole);
}

static Message factor_of(const AmountTerm *term) {
    return msg_tenths((10 * abs(term->times) + term->over / 2) / term->over);
}

static bool is_truth(const FormulaStep *root) {
    if (root->op != OP_SYMBOL)
        return root->op >= OP_LESS && root->op <= OP_OR;
    return symbol_has_state(root->symbol);
}

static Message arithmetic_words(const Perspective *perspective, const Formula *formula);

static Message choice_words(const Perspective *perspective, FormulaParts parts) {
    FormulaParts results = formula_parts(&parts.right);
    Message then = condition_applied(perspective, arithmetic_words(perspective, &results.left), &parts.left);
    Message otherwise = arithmetic_words(perspective, &results.right);
    if (amount_is_known(perspective, &parts.left)) {
        Interval truth = symbols_span(&parts.left, &perspective->subjects);
        if (truth.low == truth.high)
            return truth.low ? arithmetic_words(perspective, &results.left) : otherwise;
    }
    return message_is_empty(then)
               ? otherwise
               : MSG_IN(perspective->arena, "({choice}, otherwise {other})", then, otherwise);
}

// A formula that is no sum of shares, operator by operator.
static Message arithmetic_words(const Perspective *perspective, const Formula *formula) {
    static const Message operations[OP_COUNT] = {
        [OP_ADD] = MSG_INIT("({first} plus {second})"),
        [OP_SUBTRACT] = MSG_INIT("({first} minus {second})"),
        [OP_MULTIPLY] = MSG_INIT("({first} times {second})"),
        [OP_DIVIDE] = MSG_INIT("({first} divided by {second}, rounded down)"),
        [OP_REMAINDER] = MSG_INIT("(what is left when {first} is divided by {second})"),
        [OP_MIN] = MSG_INIT("the lower of {first} and {second}"),
        [OP_MAX] = MSG_INIT("the higher of {first} and {second}")};
    FormulaParts parts = formula_parts(formula);
    const Symbol *missing = amount_missing_pool(formula);
    if (amount_is_known(perspective, formula))
        return msg_interval(symbols_span(formula, &perspective->subjects));
    if (is_truth(parts.root))
        return MSG_IN(perspective->arena, "({value})", condition_applied(perspective, msg_int(1), formula));
    if (missing)
        return role_owning(perspective->arena, perspective_role(perspective, missing->subject),
                           MSG("missing {pool}", msg_ink(0, msg_pool(perspective_content(perspective),
                                                                     (Pool)missing->argument))));
    if (parts.root->op == OP_SYMBOL)
        return symbol_quantity(perspective, formula);
    if (parts.root->op == OP_IF)
        return choice_words(perspective, parts);
    if (parts.root->op == OP_ABS)
        return MSG_IN(perspective->arena, "({value}, without its sign)",
                      arithmetic_words(perspective, &parts.right));
    const FormulaStep *by = parts.right.steps;
    if (parts.root->op == OP_DIVIDE && parts.right.step_count == 1 && by->op == OP_NUMBER && by->number > 1 &&
        by->number <= SMALLEST_NAMED_SHARE)
        return share_of(perspective->arena, &(AmountTerm){.times = 1, by->number},
                        arithmetic_words(perspective, &parts.left));
    if (message_is_empty(operations[parts.root->op]))
        return msg_verbatim(formula->text);
    return message_copy(perspective->arena,
                        MSG_WITH(operations[parts.root->op], arithmetic_words(perspective, &parts.left),
                                 arithmetic_words(perspective, &parts.right)));
}

// `is_added` if it follows a number, as in "5, plus 2 for each foe".
static Message term_words(const Perspective *perspective, const AmountTerm *term, bool is_added) {
    const FormulaStep *root = formula_parts(&term->of).root;
    if (is_truth(root))
        return condition_applied(perspective, factor_of(term), &term->of);
    Message each =
        is_added && root->op == OP_SYMBOL ? symbol_counted(perspective, root->symbol).one : (Message){0};
    if (!message_is_empty(each))
        return MSG_IN(perspective->arena, "{amount} for each {thing}", factor_of(term), each);
    return share_of(perspective->arena, term, arithmetic_words(perspective, &term->of));
}

Message amount_lead(const Perspective *perspective, const Amount *amount) {
    return amount_is_open(amount) ? term_words(perspective, &amount->terms.items[0], false)
                                  : msg_interval(amount->known);
}

Message amount_finish(const Perspective *perspective, const Amount *amount, Message words) {
    for (int i = amount_is_open(amount); i < amount->terms.count; i++) {
        Message term = term_words(perspective, &amount->terms.items[i], true);
        if (!message_is_empty(term))
            words = amount->terms.items[i].times < 0
                        ? MSG_IN(perspective->arena, "{effect}, less {amount}", words, term)
                        : MSG_IN(perspective->arena, "{effect}, plus {amount}", words, term);
    }
    return amount->most ? MSG_IN(perspective->arena, "{effect}, up to {limit}", words, msg_int(amount->most))
                        : words;
}

static Message side_words(const Perspective *perspective, const Formula *side) {
    if (side->step_count == 1 && formula_symbol(side, 0) && !is_truth(side->steps))
        return symbol_quantity(perspective, side);
    Amount amount = amount_of(perspective, side);
    return amount_finish(perspective, &amount, amount_lead(perspective, &amount));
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
    if (amount_is_open(&left) && left.terms.count == 1 && !left.most && term.times > 1 && term.over == 1 &&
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

static Clause clause_of(const Perspective *perspective, Formula test, bool negated) {
    negated ^= strip_negations(&test);
    if (is_story(&test))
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

Message condition_applied(const Perspective *perspective, Message effect, const Formula *condition) {
    if (!formula_given(condition))
        return effect;
    Message periodic = condition_every(perspective->arena, effect, condition);
    if (!message_is_empty(periodic))
        return periodic;
    Formula test = *condition;
    bool unless = strip_negations(&test);
    const Symbol *name = test.step_count == 1 ? formula_symbol(&test, 0) : NULL;
    // A power may be aimed at an empty cell, where nobody is alive or dead.
    if (unless && name && name->kind == SYMBOL_ALIVE && name->subject == SUBJECT_TARGET &&
        !perspective->is_in_hook)
        return MSG_IN(perspective->arena, "{effect} where no living creature stands", effect);
    Clause clause = clause_of(perspective, test, false);
    if (clause.truth)
        return (clause.truth == TRUTH_ALWAYS) != unless ? effect : (Message){0};
    Message words = clause_words(perspective->arena, clause);
    return unless ? MSG_IN(perspective->arena, "{effect} unless {condition}", effect, words)
                  : MSG_IN(perspective->arena, "{effect} if {condition}", effect, words);
}
// NOLINTEND(misc-no-recursion)
