// NOLINTBEGIN(misc-no-recursion): no deeper than a formula has steps
#include "text/tooltips/formulas/amount.h"

#include "base/formula_step.h"
#include "content/defs/varying.h"
#include "text/tooltips/formulas/symbol_words.h"

// Keeps a term's fraction far from overflow.
enum { LARGEST_FACTOR = 10000 };

static bool symbol_is_known(const Perspective *perspective, Symbol symbol) {
    if (symbol_asks_of_tally(symbol.kind) || symbol.subject == SUBJECT_SOURCE ||
        subject_mark(symbol.subject) || perspective->has_doer || perspective->user == ROLE_MAKER)
        return false;
    // A hook runs later, and a bare number would hide that it goes by the size of a pool.
    if (perspective->is_in_hook && symbol.kind == SYMBOL_STAT && symbol.argument < stat_pool_max(POOL_COUNT))
        return false;
    if ((symbol_takes_status(symbol.kind) || symbol_takes_power(symbol.kind)) && !symbol.argument)
        return false;
    if (symbol_takes_mark(symbol.kind) &&
        mark_is_a_set(content_mark(perspective_content(perspective), (MarkRef)symbol.argument)))
        return false;
    if (symbol.kind == SYMBOL_AMOUNT || symbol.kind == SYMBOL_HELD || symbol.kind == SYMBOL_FREE ||
        (symbol.kind >= SYMBOL_MARK_FREE && symbol.kind <= SYMBOL_AT_CENTRE) ||
        symbol_asks_of_power(symbol.kind) || symbol_asks_of_status(symbol.kind) ||
        (symbol.subject == SUBJECT_USER && perspective->user == ROLE_BEARER && symbol.kind != SYMBOL_DEPTH))
        return false;
    return perspective->subjects.target ||
           (symbol.subject != SUBJECT_TARGET &&
            (symbol.kind == SYMBOL_STAT || symbol.kind == SYMBOL_DEPTH || symbol.kind == SYMBOL_KNOWS));
}

// Whether the step compares dice with something, which gives one result or another and not a range.
static bool tests_a_roll(const Formula *formula, int step) {
    if (formula->steps[step].op < OP_LESS || formula->steps[step].op > OP_UNEQUAL)
        return false;
    FormulaParts sides = formula_parts(&(Formula){formula->text, formula->steps, step + 1});
    return formula_has_dice(&sides.left) || formula_has_dice(&sides.right);
}

bool amount_is_known(const Perspective *perspective, const Formula *formula) {
    for (int i = 0; i < formula->step_count; i++)
        if (tests_a_roll(formula, i) ||
            (formula_symbol(formula, i) && !symbol_is_known(perspective, *formula_symbol(formula, i))))
            return false;
    return true;
}

static bool is_maximum_of(const Symbol *most, const Symbol *pool) {
    return most && pool && most->kind == SYMBOL_STAT && pool->kind == SYMBOL_POOL &&
           most->subject == pool->subject && most->argument == stat_pool_max((Pool)pool->argument);
}

const Symbol *amount_pool(const Formula *formula) {
    const Symbol *first = formula_symbol(formula, 0);
    if (first && subject_mark(first->subject))
        return NULL;
    if (formula->step_count == 1)
        return first && first->kind == SYMBOL_POOL ? first : NULL;
    bool is_missing = formula->step_count == 3 && formula->steps[2].op == OP_SUBTRACT &&
                      is_maximum_of(first, formula_symbol(formula, 1));
    return is_missing ? formula_symbol(formula, 1) : NULL;
}

static bool is_test(const Formula *formula) {
    const FormulaStep *root = formula_parts(formula).root;
    return root->op == OP_SYMBOL ? symbol_is_truth(root->symbol) : root->op >= OP_LESS && root->op <= OP_OR;
}

static Amount as_one_term(const Formula *formula) {
    return (Amount){.terms = {{{*formula, 1, 1, is_test(formula) ? TERM_TEST : TERM_VALUE}}, 1}};
}

static bool is_number(const Amount *amount) {
    return !amount->terms.count && amount->known.low == amount->known.high;
}

static bool multiply(Amount *amount, int by) {
    if (abs(by) > LARGEST_FACTOR || abs(amount->known.low) > LARGEST_FACTOR ||
        abs(amount->known.high) > LARGEST_FACTOR)
        return false;
    Interval known = {amount->known.low * by, amount->known.high * by};
    amount->known = by < 0 ? (Interval){known.high, known.low} : known;
    EACH (AmountTerm, term, amount->terms) {
        bool is_rounded = term->over > 1 || term->kind == TERM_FRACTION; // which multiplying cannot undo
        term->times *= by;
        if ((is_rounded && abs(by) > 1) || abs(term->times) > LARGEST_FACTOR)
            return false;
    }
    if (!by)
        amount->terms.count = 0;
    return true;
}

static void reduce(AmountTerm *term) {
    for (int by = int_min(abs(term->times), term->over); by > 1; by--)
        if (term->times % by == 0 && term->over % by == 0) {
            term->times /= by;
            term->over /= by;
            return;
        }
}

// A distance is never negative, so it rounds the same way with a number added.
static bool is_distance(const Formula *formula) {
    return formula->step_count == 1 && formula_symbol(formula, 0) &&
           formula_symbol(formula, 0)->kind == SYMBOL_DISTANCE;
}

// Parts can be divided one by one only if no two of them leave fractions that could add up.
static bool divide(Amount *amount, int by) {
    if (by < 1 || by > LARGEST_FACTOR)
        return false;
    bool is_sole = amount_sole_term(amount) ||
                   (amount->terms.count == 1 && amount->known.low > 0 && amount->terms.items[0].times > 0 &&
                    is_distance(&amount->terms.items[0].of));
    if (amount->known.low != amount->known.high || amount->known.low % by)
        return false;
    amount->known.low = amount->known.high = amount->known.low / by;
    EACH (AmountTerm, term, amount->terms) {
        if (term->times % by == 0 && term->over == 1 && term->kind != TERM_FRACTION) {
            term->times /= by;
            continue;
        }
        term->over *= by;
        if (!is_sole || term->kind != TERM_VALUE || term->over > LARGEST_FACTOR)
            return false;
        reduce(term);
    }
    return true;
}

static bool add(Amount *sum, Amount other, int sign) {
    if (sum->terms.count + other.terms.count > AMOUNT_TERMS)
        return false;
    sum->known.low = int_clamp(sum->known.low + (sign > 0 ? other.known.low : -other.known.high),
                               -FORMULA_LIMIT, FORMULA_LIMIT);
    sum->known.high = int_clamp(sum->known.high + (sign > 0 ? other.known.high : -other.known.low),
                                -FORMULA_LIMIT, FORMULA_LIMIT);
    EACH (AmountTerm, term, other.terms) {
        term->times *= sign;
        sum->terms.items[sum->terms.count++] = *term;
    }
    return true;
}

static bool limit(Amount *amount, FormulaOp op, int by) {
    if (op == OP_MIN) {
        amount->most = amount->has_most ? int_min(amount->most, by) : by;
        amount->has_most = true;
    } else {
        amount->least = amount->has_least ? int_max(amount->least, by) : by;
        amount->has_least = true;
    }
    return !amount->has_least || !amount->has_most || amount->least < amount->most;
}

// `20*hp/max_hp` is 20 times a fraction, whether or not the maximum is known.
static bool take_as_fraction(Amount *amount, const Formula *divisor) {
    const AmountTerm *term = amount_sole_term(amount);
    if (!term || term->kind != TERM_VALUE || term->over != 1 || divisor->step_count != 1 ||
        !is_maximum_of(formula_symbol(divisor, 0), amount_pool(&term->of)))
        return false;
    amount->terms.items[0].kind = TERM_FRACTION;
    return true;
}

// A choice between two numbers is the lower, plus the difference if the test holds.
static bool split_choice(const Perspective *perspective, FormulaParts parts, Amount *result) {
    FormulaParts results = formula_parts(&parts.right);
    Amount then = amount_of(perspective, &results.left);
    Amount otherwise = amount_of(perspective, &results.right);
    if (amount_is_known(perspective, &parts.left)) {
        Interval truth = symbols_span(&parts.left, &perspective->subjects);
        *result = truth.low ? then : otherwise;
        return truth.low == truth.high;
    }
    int more = then.known.low - otherwise.known.low;
    *result = (Amount){otherwise.known, {{{parts.left, more, 1, TERM_TEST}}, 1}};
    return is_number(&then) && is_number(&otherwise) && more > 0 && more <= LARGEST_FACTOR;
}

// False if the formula has to stay whole.
static bool split(const Perspective *perspective, FormulaParts parts, Amount *result) {
    FormulaOp op = parts.root->op;
    if (op == OP_IF)
        return split_choice(perspective, parts, result);
    if (op < OP_ADD || op > OP_MAX)
        return false;
    Amount left = amount_of(perspective, &parts.left);
    Amount right = amount_of(perspective, &parts.right);
    bool swaps = !left.terms.count && (op == OP_MULTIPLY || op == OP_MIN || op == OP_MAX);
    Amount other = swaps ? left : right;
    Amount whole = as_one_term(swaps ? &parts.right : &parts.left);
    *result = swaps ? right : left;
    if (op == OP_MIN || op == OP_MAX)
        return result->terms.count && is_number(&other) && limit(result, op, other.known.low);
    if (amount_is_limited(result))
        *result = whole;
    if (op == OP_ADD || op == OP_SUBTRACT)
        return add(result, amount_is_limited(&other) ? as_one_term(&parts.right) : other,
                   op == OP_ADD ? 1 : -1);
    if (op == OP_DIVIDE && take_as_fraction(result, &parts.right))
        return true;
    if (!is_number(&other))
        return false;
    bool (*scale)(Amount *, int) = op == OP_DIVIDE ? divide : multiply;
    if (scale(result, other.known.low))
        return true;
    *result = whole;
    return scale(result, other.known.low);
}

static void lead_with_a_gain(Amount *amount) {
    AmountTerm *terms = amount->terms.items;
    for (int i = 1; i < amount->terms.count && terms[0].times < 0; i++)
        if (terms[i].times > 0) {
            AmountTerm loss = terms[0];
            terms[0] = terms[i];
            terms[i] = loss;
        }
}

Amount amount_of(const Perspective *perspective, const Formula *formula) {
    if (amount_is_known(perspective, formula))
        return (Amount){symbols_span(formula, &perspective->subjects)};
    Amount amount;
    if (amount_pool(formula) || !split(perspective, formula_parts(formula), &amount))
        return as_one_term(formula);
    lead_with_a_gain(&amount);
    return amount;
}

bool amount_is_open(const Amount *amount) {
    bool is_zero = !amount->known.low && !amount->known.high;
    return amount->terms.count && (is_zero || (amount->known.high < 0 && amount->terms.items[0].times > 0));
}

const AmountTerm *amount_sole_term(const Amount *amount) {
    bool is_sole =
        amount->terms.count == 1 && !amount->known.low && !amount->known.high && !amount_is_limited(amount);
    return is_sole ? amount->terms.items : NULL;
}

bool amount_take_as_loss(Amount *amount) {
    if (!amount->terms.count || amount->terms.items[0].times > 0 || amount->known.high > 0 ||
        amount_is_limited(amount))
        return false;
    Amount size = {0};
    add(&size, *amount, -1);
    *amount = size;
    return true;
}

// NOLINTEND(misc-no-recursion)
