#include "base/formula.h"
#include "support/fixtures.h"

#include <string.h>

typedef struct {
    Arena arena;
    const char *text;
    int error_at; // -1 for none
    const char *error;
} Bench;

// Any name is worth its length, and `name(argument)` the length of the argument. `bad` is unknown.
static bool resolve(void *context, const FormulaName *name, Symbol *symbol) {
    (void)context;
    *symbol = (Symbol){.argument = name->argument.start ? name->argument.length : name->name.length};
    return !span_is(name->name, "bad");
}

static void report(void *context, const char *at, const char *message) {
    Bench *bench = context;
    bench->error_at = (int)(at - bench->text);
    bench->error = message;
}

static int64_t read_symbol(const void *context, Symbol symbol) {
    (void)context;
    return symbol.argument;
}

static bool compile(Bench *bench, const char *text, Formula *formula) {
    bench->text = text;
    bench->error_at = -1;
    return formula_compile(span_of(text), &(FormulaCompiler){resolve, report, bench, &bench->arena}, formula);
}

static Interval evaluate(const Formula *formula, Rng *dice) {
    return formula_evaluate(formula, &(FormulaScope){read_symbol, NULL, dice});
}

static void formulas_span_what_they_can_roll(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int low, high;
    } CASES[] = {{"1+2*3", 7, 7},
                 {" ( 1 + 2 ) * 3 ", 9, 9},
                 {"10-3-2", 5, 5},
                 {"7/2", 3, 3},
                 {"7/0", 0, 0},
                 {"1+7%4*2", 7, 7},
                 {"-7%4", -3, -3},
                 {"7%0", 0, 0},
                 {"1d6%4", 0, 3},
                 {"(1d2+4)%4", 1, 2},
                 {"abs(-4)", 4, 4},
                 {"ABS (1d6-5)", 0, 4},
                 {"if(2>1, 5, 9)", 5, 5},
                 {"1+if(0, 5, if(-1, 1d4, 9))*2", 3, 9},
                 {"if(1d2==1, 5, 9)", 5, 9},
                 {"abs + if", 5, 5},
                 {"-2*-3", 6, 6},
                 {"-2+5", 3, 3},
                 {"2d6+1", 3, 13},
                 {"D6", 1, 6},
                 {"10-1d4", 6, 9},
                 {"12/(1d3-2)", -12, 12},
                 {"min(9, 4, 6) + MAX(1, 1d4)", 5, 8},
                 {"depth + target.hp + has(a, b)", 11, 11},
                 {"1d6 > 3", 0, 1},
                 {"1d6 < 7", 1, 1},
                 {"1d6 == 7", 0, 0},
                 {"1d6 != 7", 1, 1},
                 {"2 <= 2 and 3 >= 4", 0, 0},
                 {"1 or 0 and 0", 1, 1},
                 {"not 1 == 2", 1, 1},
                 {"not 0 and 0", 0, 0},
                 {"notch + order", 10, 10},
                 {"true == 1", 1, 1},
                 {"1000000*1000000*1000000*1000000", 1000000, 1000000}};
    Bench bench = {0};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Formula formula;
        assert_true(compile(&bench, CASES[i].text, &formula));
        Interval span = evaluate(&formula, NULL);
        if (span.low != CASES[i].low || span.high != CASES[i].high)
            fail_msg("%s gave %d..%d", CASES[i].text, span.low, span.high);
    }
    arena_free(&bench.arena);
}

static void syntax_errors_point_at_the_cause(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int at;
        const char *cause;
    } CASES[] = {{"", 0, "expected a number"},
                 {"1+", 2, "expected a number"},
                 {"(1+2", 4, "')'"},
                 {"2 3", 2, "operator"},
                 {"1+2.5", 2, "decimal"},
                 {"5s", 0, "unit"},
                 {"hp = 3", 3, "=="},
                 {"101d6", 0, "dice"},
                 {"1d0", 0, "dice"},
                 {"min(1)", 5, "two or more"},
                 {"if(1,2)", 6, "three values"},
                 {"if(1,2,3,4)", 8, "three values"},
                 {"abs(1,2)", 5, "')'"},
                 {"25%", 2, "percentage"},
                 {"has(x", 5, "')'"},
                 {"target.", 7, "name"},
                 {"99999999999999999999", 0, "up to"}};
    Bench bench = {0};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Formula formula;
        assert_false(compile(&bench, CASES[i].text, &formula));
        assert_false(formula_given(&formula));
        if (bench.error_at != CASES[i].at || !strstr(bench.error, CASES[i].cause))
            fail_msg("%s: at %d, %s", CASES[i].text, bench.error_at, bench.error);
    }
    assert_false(compile(&bench, "1+bad", &(Formula){0}));
    arena_free(&bench.arena);
}

static void size_and_nesting_are_bounded(void **state) {
    (void)state;
    char text[4001] = "";
    Bench bench = {0};
    memset(text, '(', sizeof text - 1);
    assert_false(compile(&bench, text, &(Formula){0}));
    assert_non_null(strstr(bench.error, "nest"));
    for (size_t i = 0; i < sizeof text - 1; i++)
        text[i] = i % 2 ? '+' : '1';
    assert_false(compile(&bench, text, &(Formula){0}));
    assert_non_null(strstr(bench.error, "at most 128"));
}

static const char *random_formula(Rng *rng, int depth, Arena *arena) {
    static const char *const LEAVES[] = {"0", "1", "7", "1000000", "1d2", "2d6", "1d20", "(1d7-4)", "name"};
    static const char *const INFIXES[] = {
        "+", "-", "*", "/", "%", "<", "<=", ">", ">=", "==", "!=", "and", "or"};
    static const char *const PREFIXES[] = {"-", "not ", "abs", "min", "max"};
    if (depth == 0)
        return LEAVES[rng_below(rng, COUNT_OF(LEAVES))];
    const char *left = random_formula(rng, rng_below(rng, depth), arena);
    const char *right = random_formula(rng, depth - 1, arena);
    if (rng_below(rng, 8) == 0)
        return text_format(arena, "if(%s, %s, %s)", left, right, LEAVES[rng_below(rng, COUNT_OF(LEAVES))]);
    int form = rng_below(rng, COUNT_OF(INFIXES) + COUNT_OF(PREFIXES));
    if (form < COUNT_OF(INFIXES))
        return text_format(arena, "(%s %s %s)", left, INFIXES[form], right);
    form -= COUNT_OF(INFIXES);
    return text_format(arena, "(%s(%s %s %s))", PREFIXES[form], left, form < 3 ? "+" : ",", right);
}

static void a_roll_always_lies_in_the_interval(void **state) {
    (void)state;
    Rng rng = rng_stream(1, "formulas");
    Bench bench = {0};
    for (int i = 0; i < 3000; i++) {
        Formula formula;
        assert_true(compile(&bench, random_formula(&rng, 4, &bench.arena), &formula));
        Interval span = evaluate(&formula, NULL);
        for (int attempt = 0; attempt < 20; attempt++) {
            Interval roll = evaluate(&formula, &rng);
            if (roll.low != roll.high || roll.low < span.low || roll.low > span.high)
                fail_msg("%s rolled %d..%d outside %d..%d", formula.text, roll.low, roll.high, span.low,
                         span.high);
        }
    }
    arena_free(&bench.arena);
}

static void the_hash_is_fnv_1a(void **state) {
    (void)state;
    assert_true(hash_bytes(HASH_START, "", 0) == UINT64_C(0xcbf29ce484222325));
    assert_true(hash_bytes(HASH_START, "a", 1) == UINT64_C(0xaf63dc4c8601ec8c));
    assert_true(hash_bytes(HASH_START, "foobar", 6) == UINT64_C(0x85944171f73967e8));
}

static int64_t read_given(const void *context, Symbol symbol) {
    (void)symbol;
    return *(const int *)context;
}

static void a_formula_called_always_zero_never_gives_anything_else(void **state) {
    (void)state;
    Rng rng = rng_stream(1, "zero");
    int zeros = 0;
    for (int i = 0; i < 5000; i++) {
        Bench bench = {0};
        Formula formula;
        assert_true(compile(&bench, random_formula(&rng, 3, &bench.arena), &formula));
        bool is_zero = formula_is_always_zero(&formula);
        zeros += is_zero;
        for (int trial = 0; is_zero && trial < 20; trial++) {
            int name = rng_between(&rng, -4, 4);
            assert_int_equal(formula_evaluate(&formula, &(FormulaScope){read_given, &name, &rng}).low, 0);
        }
        arena_free(&bench.arena);
    }
    assert_in_range(zeros, 500, 2500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formulas_span_what_they_can_roll),
        cmocka_unit_test(syntax_errors_point_at_the_cause),
        cmocka_unit_test(size_and_nesting_are_bounded),
        cmocka_unit_test(a_roll_always_lies_in_the_interval),
        cmocka_unit_test(a_formula_called_always_zero_never_gives_anything_else),
        cmocka_unit_test(the_hash_is_fnv_1a)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
