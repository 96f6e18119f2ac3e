// NOLINTBEGIN(misc-no-recursion): no deeper than LONGEST_PLURAL_RULE
#include "text/plural.h"

#include "base/text.h"

#include <string.h>

typedef struct {
    const char *at;
    uint64_t n;
    bool failed;
} Rule;

typedef enum {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    MODULO
} Operator;

// A sign comes before any shorter one that it starts with.
static const struct {
    const char *sign;
    int precedence;
} OPERATORS[] = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<=", 4}, {">=", 4}, {"<", 4},
                 {">", 4},  {"+", 5},  {"-", 5},  {"*", 6},  {"/", 6},  {"%", 6}};

static uint64_t apply(Operator operator, uint64_t a, uint64_t b) {
    const uint64_t results[] = {
        [OR] = a || b,           [AND] = a && b,      [EQUAL] = a == b, [UNEQUAL] = a != b,
        [AT_MOST] = a <= b,      [AT_LEAST] = a >= b, [LESS] = (a < b), [MORE] = (a > b),
        [PLUS] = a + b,          [MINUS] = a - b,     [TIMES] = a * b,  [OVER] = b ? a / b : 0,
        [MODULO] = b ? a % b : 0};
    return results[operator];
}

static bool take(Rule *rule, const char *sign) {
    while (char_is_space(*rule->at))
        rule->at++;
    if (rule->failed || strncmp(rule->at, sign, strlen(sign)) != 0)
        return false;
    rule->at += strlen(sign);
    return true;
}

static uint64_t read_choice(Rule *rule);

static uint64_t read_operand(Rule *rule) {
    if (take(rule, "n"))
        return rule->n;
    if (take(rule, "!"))
        return !read_operand(rule);
    uint64_t value = 0;
    if (take(rule, "(")) {
        value = read_choice(rule);
        rule->failed |= !take(rule, ")");
        return value;
    }
    Span digits = {rule->at, (int)strspn(rule->at, "0123456789")};
    rule->failed |= !digits.length || !span_to_unsigned(digits, 10, &value);
    rule->at = span_end(digits);
    return value;
}

static uint64_t read_operations(Rule *rule, int least_precedence) {
    uint64_t value = read_operand(rule);
    for (int i = 0; i < COUNT_OF(OPERATORS); i++)
        if (OPERATORS[i].precedence >= least_precedence && take(rule, OPERATORS[i].sign)) {
            value = apply((Operator)i, value, read_operations(rule, OPERATORS[i].precedence + 1));
            i = -1; // any operator may follow
        }
    return value;
}

static uint64_t read_choice(Rule *rule) {
    uint64_t test = read_operations(rule, 1);
    if (!take(rule, "?"))
        return test;
    uint64_t if_true = read_choice(rule);
    rule->failed |= !take(rule, ":");
    uint64_t if_false = read_choice(rule);
    return test ? if_true : if_false;
}

int plural_form(const char *rule, unsigned n) {
    Rule reading = {rule, n, strlen(rule) > LONGEST_PLURAL_RULE};
    uint64_t form = read_choice(&reading);
    return reading.failed || *reading.at || form >= MOST_PLURAL_FORMS ? -1 : (int)form;
}
// NOLINTEND(misc-no-recursion)
