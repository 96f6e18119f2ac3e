// Amounts in words: a formula is split into the number that is known now, and shares of what is not.
// NOLINTBEGIN(misc-no-recursion): no deeper than a formula has steps
#include "base/formula_step.h"
#include "text/tooltips/formula.h"

// Keeps a term's fraction far from overflow.
enum { LARGEST_FACTOR = 10000 };

static bool symbol_is_known(const Voice *voice, Symbol symbol) {
    if (symbol.kind == SYMBOL_AMOUNT ||
        (symbol.subject == SUBJECT_USER && voice->user == ROLE_BEARER && symbol.kind != SYMBOL_DEPTH))
        return false;
    return voice->subjects.target ||
           (symbol.subject != SUBJECT_TARGET &&
            (symbol.kind == SYMBOL_STAT || symbol.kind == SYMBOL_DEPTH || symbol.kind == SYMBOL_KNOWS));
}

static bool is_known(const Voice *voice, const Formula *formula) {
    for (int i = 0; i < formula->step_count; i++)
        if (formula_symbol(formula, i) && !symbol_is_known(voice, *formula_symbol(formula, i)))
            return false;
    return true;
}

// The pool's name if the formula is a maximum less that pool; else NULL.
static const Symbol *missing_pool(const Formula *formula) {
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

Amount amount_of(const Voice *voice, const Formula *formula) {
    if (is_known(voice, formula))
        return (Amount){symbols_span(formula, &voice->subjects)};
    FormulaParts parts = formula_parts(formula);
    Amount amount;
    if (parts.root->op != OP_SYMBOL && !missing_pool(formula) &&
        combine(parts.root->op, amount_of(voice, &parts.left), amount_of(voice, &parts.right), &amount))
        return amount;
    return (Amount){.terms = {{{*formula, 1, 1}}, 1}};
}

bool amount_is_open(const Amount *amount) {
    return amount->terms.count && !amount->known.low && !amount->known.high &&
           amount->terms.items[0].times > 0;
}

static Message share_of(Arena *arena, const AmountTerm *term, Message whole) {
    static const Message parts[] = {[2] = MSG_INIT("half of {whole}"),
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

// A formula that is no sum of shares, operator by operator.
static Message arithmetic_words(const Voice *voice, const Formula *formula) {
    static const Message operations[OP_COUNT] = {[OP_ADD] = MSG_INIT("({first} plus {second})"),
                                                 [OP_SUBTRACT] = MSG_INIT("({first} minus {second})"),
                                                 [OP_MULTIPLY] = MSG_INIT("({first} times {second})"),
                                                 [OP_DIVIDE] =
                                                     MSG_INIT("({first} divided by {second}, rounded down)"),
                                                 [OP_MIN] = MSG_INIT("the lower of {first} and {second}"),
                                                 [OP_MAX] = MSG_INIT("the higher of {first} and {second}")};
    FormulaParts parts = formula_parts(formula);
    const Symbol *missing = missing_pool(formula);
    if (is_known(voice, formula))
        return msg_interval(symbols_span(formula, &voice->subjects));
    if (is_truth(parts.root))
        return MSG_IN(voice->arena, "({value})", condition_applied(voice, msg_int(1), formula));
    if (missing)
        return role_owning(voice->arena, voice_role(voice, missing->subject),
                           MSG("missing {pool}", msg_ink(0, msg_pool((Pool)missing->argument))));
    if (parts.root->op == OP_SYMBOL)
        return symbol_quantity(voice, formula);
    if (message_is_empty(operations[parts.root->op]))
        return msg_verbatim(formula->text);
    return message_copy(voice->arena,
                        MSG_WITH(operations[parts.root->op], arithmetic_words(voice, &parts.left),
                                 arithmetic_words(voice, &parts.right)));
}

// `is_added` if it follows a number, as in "5, plus 2 for each foe".
static Message term_words(const Voice *voice, const AmountTerm *term, bool is_added) {
    const FormulaStep *root = formula_parts(&term->of).root;
    if (is_truth(root))
        return condition_applied(voice, factor_of(term), &term->of);
    Message each = is_added && root->op == OP_SYMBOL ? symbol_counted(voice, root->symbol).one : (Message){0};
    if (!message_is_empty(each))
        return MSG_IN(voice->arena, "{amount} for each {thing}", factor_of(term), each);
    return share_of(voice->arena, term, arithmetic_words(voice, &term->of));
}

Message amount_lead(const Voice *voice, const Amount *amount) {
    return amount_is_open(amount) ? term_words(voice, &amount->terms.items[0], false)
                                  : msg_interval(amount->known);
}

Message amount_finish(const Voice *voice, const Amount *amount, Message words) {
    for (int i = amount_is_open(amount); i < amount->terms.count; i++) {
        Message term = term_words(voice, &amount->terms.items[i], true);
        if (!message_is_empty(term))
            words = amount->terms.items[i].times < 0
                        ? MSG_IN(voice->arena, "{effect}, less {amount}", words, term)
                        : MSG_IN(voice->arena, "{effect}, plus {amount}", words, term);
    }
    return amount->most ? MSG_IN(voice->arena, "{effect}, up to {limit}", words, msg_int(amount->most))
                        : words;
}
// NOLINTEND(misc-no-recursion)
