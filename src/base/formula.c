// Evaluates on intervals. A roll is an interval of one value, so rolls and previews share every operator.
#include "base/formula_step.h"

typedef struct {
    int64_t low, high;
} Range;

static int64_t smaller(int64_t a, int64_t b) {
    return a < b ? a : b;
}
static int64_t larger(int64_t a, int64_t b) {
    return a > b ? a : b;
}
static Range clamp(Range range, int64_t limit) {
    return (Range){larger(-limit, smaller(range.low, limit)), larger(-limit, smaller(range.high, limit))};
}
static Range cover(Range range, int64_t a, int64_t b) {
    return (Range){smaller(range.low, smaller(a, b)), larger(range.high, larger(a, b))};
}
static Range truth(bool certain, bool possible) {
    return (Range){certain, possible};
}

static Range add(Range a, Range b) {
    return (Range){a.low + b.low, a.high + b.high};
}
static Range subtract(Range a, Range b) {
    return (Range){a.low - b.high, a.high - b.low};
}
static Range multiply(Range a, Range b) {
    Range result = cover((Range){INT64_MAX, INT64_MIN}, a.low * b.low, a.low * b.high);
    return cover(result, a.high * b.low, a.high * b.high);
}

// Quotients are most extreme at the divisor's ends and next to zero.
static Range divide(Range a, Range b) {
    if (b.low == b.high && b.low > 0)
        return (Range){a.low / b.low, a.high / b.low};
    const int64_t divisors[] = {b.low, b.high, -1, 0, 1};
    Range result = {INT64_MAX, INT64_MIN};
    for (int i = 0; i < COUNT_OF(divisors); i++) {
        int64_t by = divisors[i];
        if (by >= b.low && by <= b.high)
            result = by ? cover(result, a.low / by, a.high / by) : cover(result, 0, 0);
    }
    return result;
}

// It has the sign of `a`, to go with a division that drops the fraction.
static Range remainder_of(Range a, Range b) {
    if (b.low == b.high && b.low && a.low / b.low == a.high / b.low)
        return (Range){a.low % b.low, a.high % b.low};
    int64_t most = larger(0, larger(-b.low, b.high) - 1);
    return clamp(cover(a, 0, 0), most);
}
// It stops growing once it is past what a formula can hold. A negative exponent counts as 0.
static int64_t raised(int64_t base, int64_t exponent) {
    enum { ENOUGH = 32 };
    int64_t result = 1;
    for (int64_t left = smaller(exponent, ENOUGH + exponent % 2); left > 0; left--)
        result = larger(-INT32_MAX, smaller(result * base, INT32_MAX));
    return result;
}

static Range power_of(Range a, Range b) {
    const int64_t bases[] = {a.low, a.high, larger(a.low, smaller(0, a.high))};
    Range result = {INT64_MAX, INT64_MIN};
    for (int i = 0; i < COUNT_OF(bases); i++) {
        result = cover(result, raised(bases[i], b.low), raised(bases[i], b.high));
        result = cover(result, raised(bases[i], smaller(b.low + 1, b.high)),
                       raised(bases[i], larger(b.low, b.high - 1)));
    }
    return result;
}

static Range absolute(Range a) {
    return (Range){larger(0, larger(a.low, -a.high)), larger(-a.low, a.high)};
}
static Range choose(Range condition, Range then, Range otherwise) {
    if (condition.low > 0 || condition.high < 0)
        return then;
    return condition.low == condition.high ? otherwise : cover(then, otherwise.low, otherwise.high);
}

static Range minimum(Range a, Range b) {
    return (Range){smaller(a.low, b.low), smaller(a.high, b.high)};
}
static Range maximum(Range a, Range b) {
    return (Range){larger(a.low, b.low), larger(a.high, b.high)};
}
static Range less(Range a, Range b) {
    return truth(a.high < b.low, a.low < b.high);
}
static Range at_most(Range a, Range b) {
    return truth(a.high <= b.low, a.low <= b.high);
}
static Range equal(Range a, Range b) {
    return minimum(at_most(a, b), at_most(b, a));
}
static Range unequal(Range a, Range b) {
    return maximum(less(a, b), less(b, a));
}
static Range both(Range a, Range b) {
    return minimum(unequal(a, (Range){0}), unequal(b, (Range){0}));
}
static Range either(Range a, Range b) {
    return maximum(unequal(a, (Range){0}), unequal(b, (Range){0}));
}

// A switch, since calls through a table would cost more than most operators do.
static inline Range operate(FormulaOp op, Range a, Range b) {
    // clang-format off
    switch (op) {
    case OP_ADD:       return add(a, b);
    case OP_SUBTRACT:  return subtract(a, b);
    case OP_MULTIPLY:  return multiply(a, b);
    case OP_DIVIDE:    return divide(a, b);
    case OP_MIN:       return minimum(a, b);
    case OP_MAX:       return maximum(a, b);
    case OP_REMAINDER: return remainder_of(a, b);
    case OP_POWER:     return power_of(a, b);
    case OP_ABS:       return absolute(b);
    case OP_LESS:      return less(a, b);
    case OP_AT_MOST:   return at_most(a, b);
    case OP_GREATER:   return less(b, a);
    case OP_AT_LEAST:  return at_most(b, a);
    case OP_EQUAL:     return equal(a, b);
    case OP_UNEQUAL:   return unequal(a, b);
    case OP_AND:       return both(a, b);
    case OP_OR:        return either(a, b);
    default:           return b;
    }
    // clang-format on
}

static Range operand(const FormulaStep *step, const FormulaScope *scope) {
    int64_t value = step->number;
    if (step->op == OP_SYMBOL) {
        value = scope->read(scope->context, step->symbol);
    } else if (step->op == OP_DICE) {
        if (!scope->dice)
            return (Range){value, value * step->sides};
        for (int die = 0; die < step->number; die++)
            value += rng_below(scope->dice, step->sides);
    }
    return (Range){value, value};
}

Interval formula_evaluate(const Formula *formula, const FormulaScope *scope) {
    Range below[2 * FORMULA_MOST_STEPS]; // room for a formula that has been spliced into others
    Range top = {0};
    int depth = 0;
    for (int i = 0; i < formula->step_count; i++) {
        const FormulaStep *step = &formula->steps[i];
        if (step->op <= OP_SYMBOL) {
            below[depth++] = top;
            top = operand(step, scope);
        } else if (step->op == OP_IF && depth > 1) {
            depth -= 2;
            top = choose(below[depth], below[depth + 1], top);
        } else if (depth > 0 && step->op != OP_ELSE && step->op != OP_IF) {
            top = operate(step->op, below[--depth], top);
        }
        top = clamp(top, INT32_MAX); // so that no product overflows
    }
    top = clamp(top, FORMULA_LIMIT);
    return (Interval){(int)top.low, (int)top.high};
}

const Symbol *formula_symbol(const Formula *formula, int index) {
    return formula->steps[index].op == OP_SYMBOL ? &formula->steps[index].symbol : NULL;
}

Span formula_symbol_text(const Formula *formula, int index) {
    return (Span){formula->text + formula->steps[index].start, formula->steps[index].length};
}

FormulaParts formula_parts(const Formula *formula) {
    int last = formula->step_count - 1;
    Formula none = {formula->text, formula->steps, 0};
    FormulaParts parts = {&formula->steps[last], none, none};
    if (parts.root->op <= OP_SYMBOL)
        return parts;
    int start = last;
    for (int wanted = 1; wanted > 0;)
        wanted += formula->steps[--start].op <= OP_SYMBOL ? -1 : 1;
    parts.left = (Formula){formula->text, formula->steps, start};
    parts.right = (Formula){formula->text, formula->steps + start, last - start};
    return parts;
}

static bool always_equal(const Formula *a, const Formula *b) {
    bool same = a->step_count == b->step_count;
    for (int i = 0; same && i < a->step_count; i++) {
        const FormulaStep *x = &a->steps[i];
        const FormulaStep *y = &b->steps[i];
        same = x->op == y->op && x->op != OP_DICE && x->number == y->number &&
               x->symbol.kind == y->symbol.kind && x->symbol.subject == y->symbol.subject &&
               x->symbol.argument == y->symbol.argument;
    }
    return same;
}

// Covers every value that the formula can have.
static Range bounds(const Formula *formula) {
    FormulaParts parts = formula_parts(formula);
    FormulaOp op = parts.root->op;
    if (op == OP_SYMBOL)
        return (Range){-INT32_MAX, INT32_MAX};
    if (op < OP_SYMBOL)
        return operand(parts.root, &(FormulaScope){0});
    if (op == OP_IF) {
        FormulaParts results = formula_parts(&parts.right);
        return choose(bounds(&parts.left), bounds(&results.left), bounds(&results.right));
    }
    if (op == OP_SUBTRACT && always_equal(&parts.left, &parts.right))
        return (Range){0};
    return clamp(operate(op, bounds(&parts.left), bounds(&parts.right)), INT32_MAX);
}

bool formula_is_always_zero(const Formula *formula) {
    Range range = bounds(formula);
    return range.low == 0 && range.high == 0;
}

bool formula_divides_by_zero(const Formula *formula) {
    for (int end = 1; end <= formula->step_count; end++) {
        if (formula->steps[end - 1].op != OP_DIVIDE && formula->steps[end - 1].op != OP_REMAINDER)
            continue;
        FormulaParts division = formula_parts(&(Formula){formula->text, formula->steps, end});
        if (formula_is_always_zero(&division.right))
            return true;
    }
    return false;
}
