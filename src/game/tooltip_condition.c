// Conditions in words.
#include "base/formula_step.h"
#include "game/tooltip_formula.h"

#include <string.h>

// What follows "is". A record's name comes last, unless its kind is KIND_RULES.
static const struct {
    const char *text;
    DefKind kind;
} PREDICATES[SYMBOL_KIND_COUNT] = {
    [SYMBOL_ALIVE] = {"there"},
    [SYMBOL_CONJURING] = {"winding up"},
    [SYMBOL_DRAWN] = {"holding a drawn weapon"},
    [SYMBOL_ASLEEP] = {"asleep"},
    [SYMBOL_HUNTING] = {"hunting"},
    [SYMBOL_HOSTILE] = {"a foe"},
    [SYMBOL_ON_SIGIL] = {"on a sigil"},
    [SYMBOL_BARE] = {"on bare floor"},
    [SYMBOL_IS] = {"the ", KIND_MONSTER},
    [SYMBOL_RANK] = {"of the rank ", KIND_RANK},
    [SYMBOL_IN] = {"in ", KIND_HAZARD},
    [SYMBOL_HAS] = {"", KIND_STATUS},
    [SYMBOL_ACTIVE] = {"sustaining ", KIND_POWER},
    [SYMBOL_KNOWS] = {"able to use ", KIND_POWER},
    [SYMBOL_CLASS] = {"the ", KIND_CLASS},
    [SYMBOL_TERRAIN] = {"on ", KIND_TERRAIN},
};

bool symbol_has_predicate(Symbol symbol) {
    return PREDICATES[symbol.kind].text ||
           (symbol.kind == SYMBOL_STAT && stat_is_truth((Stat)symbol.argument));
}

typedef struct {
    Line *line;
    const Voice *voice;
    const char *subject; // of the clause before, which the next need not repeat
    bool negated;        // likewise
} Sentence;

static void open_clause(Sentence *sentence, const char *subject, bool negated) {
    bool same = sentence->subject && strcmp(sentence->subject, subject) == 0;
    if (!same)
        line_add(sentence->line, INK_PLAIN, "%s ", subject);
    if (!same || sentence->negated)
        line_add(sentence->line, INK_PLAIN, strcmp(subject, "you") == 0 ? "are " : "is ");
    line_add(sentence->line, INK_PLAIN, "%s", negated ? "not " : "");
    sentence->subject = subject;
    sentence->negated = negated;
}

static void say_predicate(Sentence *sentence, Symbol symbol, bool negated) {
    const Content *content = sentence->voice->subjects.world->content;
    bool of_cell =
        symbol.subject == SUBJECT_USER && (symbol.kind == SYMBOL_TERRAIN || symbol.kind == SYMBOL_BARE);
    open_clause(sentence, of_cell ? "the ground" : voice_name(sentence->voice, symbol.subject), negated);
    if (symbol.kind == SYMBOL_STAT) {
        line_add(sentence->line, INK_PLAIN, "%s",
                 symbol.argument == STAT_REFLECT ? "reflecting"
                                                 : content_stat_name(content, (Stat)symbol.argument));
        return;
    }
    line_add(sentence->line, INK_PLAIN, "%s", PREDICATES[symbol.kind].text + (of_cell ? strlen("on ") : 0));
    if (PREDICATES[symbol.kind].kind != KIND_RULES)
        line_add_record(sentence->line, content, PREDICATES[symbol.kind].kind, (DefRef)symbol.argument);
}

static void say_name(Sentence *sentence, const Formula *name, bool negated) {
    Symbol symbol = *formula_symbol(name, 0);
    Line *line = sentence->line;
    if (symbol_has_predicate(symbol)) {
        say_predicate(sentence, symbol, negated);
    } else if (symbol.kind == SYMBOL_STEPS) {
        open_clause(sentence, voice_name(sentence->voice, symbol.subject), false);
        line_add(line, INK_PLAIN, negated ? "standing still" : "on the move");
    } else if (symbol.kind == SYMBOL_FLAG) {
        open_clause(sentence, "the time", negated);
        line_add(line, INK_PLAIN, "right");
    } else if (line_add_counted(&(Line){0}, sentence->voice, symbol, false)) {
        line_add(line, INK_PLAIN, negated ? "there is no " : "there is any ");
        line_add_counted(line, sentence->voice, symbol, false);
        sentence->subject = NULL;
    } else {
        line_add_quantity(line, sentence->voice, name);
        line_add(line, INK_PLAIN, negated ? " is 0" : " is above 0");
        sentence->subject = NULL;
    }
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

static void say_fullness(Sentence *sentence, const Formula *test, Symbol pool, bool negated) {
    int edge = 1;
    while (edge < 100 && holds_at(test, edge) == holds_at(test, 0))
        edge++;
    // A third flips at 34.
    edge -= edge == 34 || edge == 67;
    open_clause(sentence, voice_name(sentence->voice, pool.subject), false);
    line_add(sentence->line, INK_PLAIN, "%s %d%% %s", holds_at(test, 0) != negated ? "below" : "at or above",
             edge, content_pool_name((Pool)pool.argument));
}

static void say_side(Sentence *sentence, const Formula *side) {
    Amount amount = amount_of(sentence->voice, side);
    if (side->step_count == 1 && formula_symbol(side, 0)) {
        line_add_quantity(sentence->line, sentence->voice, side);
        return;
    }
    line_add_amount(sentence->line, sentence->voice, &amount, INK_PLAIN);
    line_add_amount_rest(sentence->line, sentence->voice, &amount);
}

static void say_comparison(Sentence *sentence, FormulaParts parts, bool negated) {
    static const char *const words[OP_COUNT][2] = {
        [OP_LESS] = {"less than", "at least"},   [OP_AT_MOST] = {"at most", "more than"},
        [OP_GREATER] = {"more than", "at most"}, [OP_AT_LEAST] = {"at least", "less than"},
        [OP_EQUAL] = {"exactly", "other than"},  [OP_UNEQUAL] = {"other than", "exactly"}};
    const char *word = words[parts.root->op][negated];
    const Symbol *left = parts.left.step_count == 1 ? formula_symbol(&parts.left, 0) : NULL;
    Amount right = amount_of(sentence->voice, &parts.right);
    bool is_one = !right.terms.count && right.known.high == 1;
    Line *line = sentence->line;
    sentence->subject = NULL;
    if (left && left->kind == SYMBOL_DISTANCE && is_one &&
        (parts.root->op == OP_EQUAL || parts.root->op == OP_AT_MOST)) {
        line_add(line, INK_PLAIN, negated ? "not adjacent" : "adjacent");
    } else if (left && line_add_counted(&(Line){0}, sentence->voice, *left, false)) {
        line_add(line, INK_PLAIN, "there %s %s ", is_one ? "is" : "are", word);
        say_side(sentence, &parts.right);
        line_add(line, INK_PLAIN, " ");
        line_add_counted(line, sentence->voice, *left, !is_one);
    } else {
        say_side(sentence, &parts.left);
        line_add(line, INK_PLAIN, " is %s ", word);
        say_side(sentence, &parts.right);
    }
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

// `joiner` is the word of the list that it stands in, if any.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than a formula has steps
static void say(Sentence *sentence, Formula test, bool negated, const char *joiner) {
    negated ^= strip_negations(&test);
    FormulaParts parts = formula_parts(&test);
    FormulaOp op = parts.root->op;
    const Symbol *pool = op >= OP_LESS && op <= OP_AT_LEAST ? pool_against_maximum(&test) : NULL;
    if (op == OP_AND || op == OP_OR) {
        const char *word = (op == OP_AND) != negated ? " and " : " or ";
        bool nested = joiner && strcmp(joiner, word) != 0;
        line_add(sentence->line, INK_PLAIN, "%s", nested ? "(" : "");
        say(sentence, parts.left, negated, word);
        line_add(sentence->line, INK_PLAIN, "%s", word);
        say(sentence, parts.right, negated, word);
        line_add(sentence->line, INK_PLAIN, "%s", nested ? ")" : "");
    } else if (pool) {
        say_fullness(sentence, &test, *pool, negated);
    } else if (op >= OP_LESS) {
        say_comparison(sentence, parts, negated);
    } else if (op == OP_SYMBOL) {
        say_name(sentence, &test, negated);
    } else {
        open_clause(sentence, "the moment", negated);
        line_add(sentence->line, INK_PLAIN, "right");
    }
}

void line_add_condition(Line *line, const Voice *voice, const Formula *condition) {
    Formula test = *condition;
    line_add(line, INK_PLAIN, strip_negations(&test) ? " unless " : " if ");
    say(&(Sentence){line, voice}, test, false, NULL);
}
