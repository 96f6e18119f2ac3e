// NOLINTBEGIN(misc-no-recursion): no deeper than a formula has steps
#include "text/tooltips/formulas/amount.h"

#include "base/formula_step.h"

// Keeps a term's fraction far from overflow.
enum { LARGEST_FACTOR = 10000 };

static bool symbol_is_known(const Perspective *perspective, Symbol symbol) {
    if (symbol.kind == SYMBOL_AMOUNT || symbol.kind == SYMBOL_HELD || symbol_asks_of_power(symbol.kind) ||
        symbol_asks_of_status(symbol.kind) ||
        (symbol.subject == SUBJECT_USER && perspective->user == ROLE_BEARER && symbol.kind != SYMBOL_DEPTH))
        return false;
    return perspective->subjects.target ||
           (symbol.subject != SUBJECT_TARGET &&
            (symbol.kind == SYMBOL_STAT || symbol.kind == SYMBOL_DEPTH || symbol.kind == SYMBOL_KNOWS));
}

bool amount_is_known(const Perspective *perspective, const Formula *formula) {
    for (int i = 0; i < formula->step_count; i++)
        if (formula_symbol(formula, i) && !symbol_is_known(perspective, *formula_symbol(formula, i)))
            return false;
    return true;
}

const Symbol *amount_missing_pool(const Formula *formula) {
    if (formula->step_count != 3 || formula->steps[2].op != OP_SUBTRACT)
        return NULL;
    const Symbol *most = formula_symbol(formula, 0);
    const Symbol *pool = formula_symbol(formula, 1);
    bool matches = most && pool && most->kind == SYMBOL_STAT && pool->kind == SYMBOL_POOL &&
                   most->subject == pool->subject && most->argument == stat_pool_max((Pool)pool->argument);
    return matches ? pool : NULL;
}

static bool scale(Amount *amount, Interval factor, bool divides) {
    int by = factor.low;
    if (by != factor.high || by < 0 || by > LARGEST_FACTOR || amount->most || (divides && !by))
        return false;
    int *ends[] = {&amount->known.low, &amount->known.high};
    for (int i = 0; i < COUNT_OF(ends); i++)
        *ends[i] = divides ? *ends[i] / by : int_clamp(*ends[i], -LARGEST_FACTOR, LARGEST_FACTOR) * by;
    bool in_range = true;
    EACH (AmountTerm, term, amount->terms) {
        in_range &= divides || term->over == 1; // a division rounds down, so multiplying cannot undo it
        *(divides ? &term->over : &term->times) *= by;
        in_range &= term->over <= LARGEST_FACTOR && abs(term->times) <= LARGEST_FACTOR;
    }
    return in_range;
}

static bool add_up(Amount *sum, Amount other, int sign) {
    if (sum->most || other.most || sum->terms.count + other.terms.count > AMOUNT_TERMS)
        return false;
    sum->known.low = int_clamp(sum->known.low + (sign > 0 ? other.known.low : -other.known.high),
                               -FORMULA_LIMIT, FORMULA_LIMIT);
    sum->known.high = int_clamp(sum->known.high + (sign > 0 ? other.known.high : -other.known.low),
                                -FORMULA_LIMIT, FORMULA_LIMIT);
    EACH (const AmountTerm, term, other.terms)
        sum->terms.items[sum->terms.count++] = (AmountTerm){term->of, term->times * sign, term->over};
    return true;
}

// False if the result is no sum of shares.
static bool combine(FormulaOp op, Amount left, Amount right, Amount *result) {
    bool swaps = !left.terms.count && (op == OP_MULTIPLY || op == OP_MIN || op == OP_MAX);
    Amount other = swaps ? left : right;
    *result = swaps ? right : left;
    if (op == OP_ADD || op == OP_SUBTRACT)
        return add_up(result, other, op == OP_ADD ? 1 : -1);
    if (other.terms.count)
        return false;
    if (op == OP_MULTIPLY || op == OP_DIVIDE)
        return scale(result, other.known, op == OP_DIVIDE);
    if (op == OP_MIN && !result->most)
        return (result->most = other.known.high) > 0;
    // A floor of 0 or 1 goes without saying.
    return op == OP_MAX && other.known.high <= 1;
}

Amount amount_of(const Perspective *perspective, const Formula *formula) {
    if (amount_is_known(perspective, formula))
        return (Amount){symbols_span(formula, &perspective->subjects)};
    FormulaParts parts = formula_parts(formula);
    Amount amount;
    if (parts.root->op != OP_SYMBOL && !amount_missing_pool(formula) &&
        combine(parts.root->op, amount_of(perspective, &parts.left), amount_of(perspective, &parts.right),
                &amount))
        return amount;
    return (Amount){.terms = {{{*formula, 1, 1}}, 1}};
}

bool amount_is_open(const Amount *amount) {
    return amount->terms.count && !amount->known.low && !amount->known.high &&
           amount->terms.items[0].times > 0;
}

// NOLINTEND(misc-no-recursion)
