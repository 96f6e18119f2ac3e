// Amounts in words: a formula is split into the number that is known now, and shares of what is not.
#include "base/formula_step.h"
#include "game/tooltip_formula.h"

// Keeps a term's fraction far from overflow.
enum { LARGEST_FACTOR = 10000 };

bool voice_is_you(const Voice *voice, int subject) {
    const StatBlock *who = subject == SUBJECT_USER ? voice->subjects.user : voice->subjects.target;
    return subject == SUBJECT_HERO ||
           (who && stat_block_is_hero(who) && !(subject == SUBJECT_USER && voice->of_stranger));
}

const char *voice_name(const Voice *voice, int subject) {
    if (voice_is_you(voice, subject))
        return "you";
    return subject == SUBJECT_USER ? "it" : "the target";
}

static const char *owner_name(const Voice *voice, int subject) {
    if (voice_is_you(voice, subject))
        return "your";
    return subject == SUBJECT_USER ? "its" : "the target's";
}

void line_add_record(Line *line, const Content *content, DefKind kind, DefRef ref) {
    Colour colour = INK_GOLD;
    if (kind == KIND_STATUS)
        colour = content_status(content, ref)->harmful ? INK_BAD : INK_GOOD;
    line_add(line, colour, "%s", content_head(content, kind, ref)->name);
}

void line_add_within(Line *line, int radius) {
    line_add(line, INK_PLAIN, " within %d cell%s", radius, radius == 1 ? "" : "s");
}

bool line_add_counted(Line *line, const Voice *voice, Symbol symbol, bool plural) {
    static const struct {
        const char *one, *many, *after;
        DefKind kind; // of the record that it names; KIND_RULES for none
        bool within;
    } counted[SYMBOL_KIND_COUNT] = {
        [SYMBOL_FOES] = {"foe", "foes", "", .within = true},
        [SYMBOL_ALLIES] = {"friend", "friends", "", .within = true},
        [SYMBOL_NEAR] = {"", "of ", "", KIND_MONSTER, true},
        [SYMBOL_BY] = {"cell of ", "cells of ", "", KIND_TERRAIN, true},
        [SYMBOL_CREATURES] = {"", "of ", " on this floor", KIND_MONSTER},
        [SYMBOL_STEPS] = {"step", "steps", " just taken"},
        [SYMBOL_DISTANCE] = {"cell", "cells", " of distance"},
        [SYMBOL_ROUNDS] = {"round of ", "rounds of ", " left", KIND_STATUS},
        [SYMBOL_COOLDOWN] = {"round until ", "rounds until ", " is ready", KIND_POWER},
        [SYMBOL_COUNT] = {"", "of ", " carried", KIND_ITEM},
    };
    if (!counted[symbol.kind].one)
        return false;
    line_add(line, INK_PLAIN, "%s", plural ? counted[symbol.kind].many : counted[symbol.kind].one);
    if (counted[symbol.kind].kind != KIND_RULES)
        line_add_record(line, voice->subjects.world->content, counted[symbol.kind].kind,
                        (DefRef)(symbol.argument % SYMBOL_ROW));
    line_add(line, INK_PLAIN, "%s", counted[symbol.kind].after);
    if (counted[symbol.kind].within)
        line_add_within(line, (int)(symbol.argument / SYMBOL_ROW));
    return true;
}

void line_add_quantity(Line *line, const Voice *voice, const Formula *name) {
    static const char *const owned[SYMBOL_KIND_COUNT] = {
        [SYMBOL_WOUNDS] = "wounds", [SYMBOL_BARRIER] = "barrier", [SYMBOL_PHASE] = "phase"};
    static const char *const unowned[SYMBOL_KIND_COUNT] = {[SYMBOL_AMOUNT] = "the blow's damage",
                                                           [SYMBOL_DEPTH] = "the depth",
                                                           [SYMBOL_GOLD] = "your gold",
                                                           [SYMBOL_XP] = "your experience",
                                                           [SYMBOL_ROUND] = "the round"};
    Symbol symbol = *formula_symbol(name, 0);
    const char *owner = owner_name(voice, symbol.subject);
    if (symbol.kind == SYMBOL_STAT) {
        line_add(line, INK_PLAIN, "%s %s", owner, symbol.argument < stat_pool_max(POOL_COUNT) ? "full " : "");
        line_add_stat(line, voice->subjects.world->content, (Stat)symbol.argument);
    } else if (symbol.kind == SYMBOL_POOL || owned[symbol.kind]) {
        line_add(line, INK_PLAIN, "%s %s", owner,
                 owned[symbol.kind] ? owned[symbol.kind] : content_pool_name((Pool)symbol.argument));
    } else if (unowned[symbol.kind]) {
        line_add(line, INK_PLAIN, "%s", unowned[symbol.kind]);
    } else {
        line_add(line, INK_QUIET, "%.*s", SPAN_SHOWN(formula_symbol_text(name, 0)));
    }
}

static bool symbol_is_known(const Voice *voice, Symbol symbol) {
    if (symbol.kind == SYMBOL_AMOUNT ||
        (symbol.subject == SUBJECT_USER && voice->of_stranger && symbol.kind != SYMBOL_DEPTH))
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

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a formula has steps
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

static void add_share(Line *line, int times, int over, Colour colour) {
    static const char *const parts[] = {[2] = "half", "a third", "a quarter", "a fifth", "a sixth"};
    if (times % over == 0 && times > over)
        line_add(line, colour, "%d times ", times / over);
    else if (times && over % times == 0 && over > times && over / times < COUNT_OF(parts))
        line_add(line, colour, "%s of ", parts[over / times]);
    else if (times != over)
        line_add(line, colour, "%d%% of ", (100 * times + over / 2) / over);
}

static void add_factor(Line *line, int times, int over, Colour colour) {
    int tenths = (10 * times + over / 2) / over;
    line_add(line, colour, tenths % 10 ? "%d.%d" : "%d", tenths / 10, tenths % 10);
}

static bool is_truth(const FormulaStep *root) {
    if (root->op != OP_SYMBOL)
        return root->op >= OP_LESS;
    return symbol_has_predicate(root->symbol);
}

static void add_term(Line *line, const Voice *voice, const AmountTerm *term, Colour colour) {
    const FormulaStep *root = formula_parts(&term->of).root;
    const Symbol *missing = missing_pool(&term->of);
    int times = abs(term->times);
    if (is_truth(root)) {
        add_factor(line, times, term->over, colour);
        line_add_condition(line, voice, &term->of);
    } else if (root->op == OP_SYMBOL && line_add_counted(&(Line){0}, voice, root->symbol, false)) {
        add_factor(line, times, term->over, colour);
        line_add(line, INK_PLAIN, " for each ");
        line_add_counted(line, voice, root->symbol, false);
    } else if (missing) {
        add_share(line, times, term->over, colour);
        line_add(line, INK_PLAIN, "%s missing %s", owner_name(voice, missing->subject),
                 content_pool_name((Pool)missing->argument));
    } else if (root->op == OP_SYMBOL) {
        add_share(line, times, term->over, colour);
        line_add_quantity(line, voice, &term->of);
    } else {
        line_add(line, colour, "an amount that varies");
    }
}

void line_add_amount(Line *line, const Voice *voice, const Amount *amount, Colour colour) {
    if (amount_is_open(amount))
        add_term(line, voice, &amount->terms.items[0], colour);
    else
        line_add(line, colour, "%s", figure_span(amount->known).text);
}

void line_add_amount_rest(Line *line, const Voice *voice, const Amount *amount) {
    for (int i = amount_is_open(amount); i < amount->terms.count; i++) {
        line_add(line, INK_PLAIN, amount->terms.items[i].times < 0 ? ", less " : ", plus ");
        add_term(line, voice, &amount->terms.items[i], INK_PLAIN);
    }
    if (amount->most)
        line_add(line, INK_PLAIN, ", up to %d", amount->most);
}
