// Cards tell the truth about any formula. Random formulas are put into words, the words are read back as a
// player would read them, and the result must be what the rules work out.
#include "rules/symbols.h"
#include "support/card_text.h"
#include "support/fixtures.h"
#include "tools/scenario/scenario.h"

#include <stdlib.h>
#include <string.h>

enum { FORMULAS = 1500, TRIALS = 12, DEEPEST = 4, HEROS_M = 8, HEROS_MAX_HP = 64, LARGEST = 900000 };

typedef enum { HP, ITS_HP, ITS_MAX_HP, DISTANCE, STACKS, ITS_STACKS, ASLEEP, UNKNOWNS } Unknown;

// NOLINTBEGIN(misc-no-recursion): no deeper than DEEPEST

static void write_formula(TextBuffer *text, Rng *rng, int depth) {
    static const char *const leaves[] = {"hp",
                                         "target.hp",
                                         "max_hp",
                                         "target.max_hp",
                                         "(max_hp-hp)",
                                         "(target.max_hp-target.hp)",
                                         "distance",
                                         "stacks(t_sk)",
                                         "target.stacks(t_sk)",
                                         "target.asleep",
                                         "m",
                                         "1",
                                         "2",
                                         "3",
                                         "7",
                                         "10",
                                         "100",
                                         "1000"};
    // Each @ is another formula.
    static const char *const forms[] = {"(@+@)",
                                        "(@-@)",
                                        "(@*@)",
                                        "(@/max(1,@))",
                                        "(@/3)",
                                        "(@/20)",
                                        "(4*@)",
                                        "(-@)",
                                        "(@%7)",
                                        "min(@,@)",
                                        "max(@,@)",
                                        "min(@,30)",
                                        "max(0,@)",
                                        "abs(@)",
                                        "(@*hp/max_hp)",
                                        "(@/target.max_hp)",
                                        "if(target.asleep,@,@)",
                                        "if(hp<target.hp,@,@)"};
    if (!depth || (depth < DEEPEST && !rng_below(rng, 3))) {
        text_add(text, "%s", leaves[rng_below(rng, COUNT_OF(leaves))]);
        return;
    }
    for (const char *c = forms[rng_below(rng, COUNT_OF(forms))]; *c; c++) {
        if (*c == '@')
            write_formula(text, rng, depth - 1);
        else
            text_add(text, "%c", *c);
    }
}

static int64_t read_symbol(const void *context, Symbol symbol) {
    const int *values = context;
    bool is_its = symbol.subject == SUBJECT_TARGET;
    switch (symbol.kind) {
    case SYMBOL_POOL:
        return values[is_its ? ITS_HP : HP];
    case SYMBOL_STACKS:
        return values[is_its ? ITS_STACKS : STACKS];
    case SYMBOL_DISTANCE:
        return values[DISTANCE];
    case SYMBOL_ASLEEP:
        return values[ASLEEP];
    default:
        return symbol.argument == STAT_M ? HEROS_M : is_its ? values[ITS_MAX_HP] : HEROS_MAX_HP;
    }
}

typedef struct {
    const char *at;
    const int *values;
    bool is_huge; // some part went beyond what formulas promise to keep
} Reader;

static bool take(Reader *reader, const char *words) {
    bool found = !strncmp(reader->at, words, strlen(words));
    reader->at += found ? strlen(words) : 0;
    return found;
}

static void expect(Reader *reader, const char *words) {
    if (!take(reader, words))
        fail_msg("expected '%s' at: %s", words, reader->at);
}

static int64_t kept(Reader *reader, int64_t value) {
    reader->is_huge |= llabs(value) > LARGEST;
    return reader->is_huge ? 0 : value;
}

static int64_t read_number(Reader *reader) {
    char *end = NULL;
    int64_t number = strtoll(reader->at, &end, 10);
    if (end == reader->at)
        fail_msg("expected a number at: %s", reader->at);
    reader->at = end;
    return kept(reader, number);
}

static int64_t read_count(Reader *reader) {
    if (take(reader, "cell to the target") || take(reader, "cells to the target"))
        return reader->values[DISTANCE];
    if (!take(reader, "stack of Spite on "))
        expect(reader, "stacks of Spite on ");
    if (take(reader, "you"))
        return reader->values[STACKS];
    expect(reader, "the target");
    return reader->values[ITS_STACKS];
}

static int64_t read_sum(Reader *reader);

static int64_t read_operand(Reader *reader) {
    const int *values = reader->values;
    const struct {
        const char *words;
        int value;
    } names[] = {{"your health", values[HP]},
                 {"your missing health", HEROS_MAX_HP - values[HP]},
                 {"the target's health", values[ITS_HP]},
                 {"the target's full health", values[ITS_MAX_HP]},
                 {"the target's missing health", values[ITS_MAX_HP] - values[ITS_HP]}};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (take(reader, names[i].words))
            return names[i].value;
    if (take(reader, "the number of "))
        return read_count(reader);
    if (!take(reader, "("))
        return read_number(reader);
    int64_t value = read_sum(reader);
    expect(reader, ")");
    return value;
}

static int64_t read_fraction(Reader *reader, int64_t factor) {
    int most = strncmp(reader->at, "your", 4) ? reader->values[ITS_MAX_HP] : HEROS_MAX_HP;
    int64_t left = read_operand(reader);
    if (take(reader, " that is left"))
        return factor * left / most;
    expect(reader, " that is missing");
    return factor * (most - left) / most;
}

static int64_t read_term(Reader *reader);

static int64_t read_choice(Reader *reader, int64_t then) {
    bool holds = reader->values[ASLEEP];
    if (!take(reader, "the target is asleep")) {
        expect(reader, "your health is less than the target's health");
        holds = reader->values[HP] < reader->values[ITS_HP];
    }
    int64_t otherwise = take(reader, ", otherwise ") ? read_term(reader) : 0;
    return holds ? then : otherwise;
}

// What may follow a first operand.
static int64_t read_operation(Reader *reader, int64_t first) {
    if (take(reader, " times the fraction of "))
        return read_fraction(reader, first);
    if (take(reader, " times "))
        return first * read_operand(reader);
    if (take(reader, " plus "))
        return first + read_operand(reader);
    if (take(reader, " minus "))
        return first - read_operand(reader);
    if (take(reader, "% of "))
        return first * read_operand(reader) / 100;
    if (take(reader, " for each "))
        return first * read_count(reader);
    if (reader->at[0] == '.' && reader->at[1] != '\n' && take(reader, ".")) {
        int parts = strspn(reader->at, "0123456789") > 1 ? 100 : 10;
        int64_t fraction = read_number(reader);
        return read_operation(reader, parts * first + fraction) / parts;
    }
    if (take(reader, " if "))
        return read_choice(reader, first);
    bool is_count = take(reader, " for every ");
    bool is_share = take(reader, "/");
    if (!is_count && !is_share && !take(reader, " divided by "))
        return first;
    int64_t by = read_operand(reader);
    if (is_count || is_share) {
        expect(reader, is_count ? " " : " of ");
        first *= is_count ? read_count(reader) : read_operand(reader);
    }
    return by ? first / by : 0;
}

static int64_t read_term(Reader *reader) {
    static const char *const shares[] = {"half of ", "a third of ", "a quarter of ", "a fifth of ",
                                         "a sixth of "};
    static const char *const pairs[] = {"the lower of ", "the higher of ", "the gap between ",
                                        "what is left when "};
    for (int i = 0; i < COUNT_OF(shares); i++)
        if (take(reader, shares[i]))
            return read_operand(reader) / (i + 2);
    for (int i = 0; i < COUNT_OF(pairs); i++)
        if (take(reader, pairs[i])) {
            int a = (int)read_operand(reader);
            if (!take(reader, " and "))
                expect(reader, " is divided by ");
            int b = (int)read_operand(reader);
            const int results[] = {int_min(a, b), int_max(a, b), abs(a - b), b ? a % b : 0};
            return results[i];
        }
    if (take(reader, "the percentage of "))
        return read_fraction(reader, 100);
    int64_t first = read_operand(reader);
    return kept(reader, read_operation(reader, first));
}

static int64_t read_sum(Reader *reader) {
    int sum = (int)(take(reader, "minus ") ? -read_term(reader) : read_term(reader));
    for (;;) {
        if (take(reader, ", plus "))
            sum += (int)read_term(reader);
        else if (take(reader, ", less "))
            sum -= (int)read_term(reader);
        else
            break;
    }
    if (take(reader, ", but at least "))
        sum = int_max(sum, (int)read_number(reader));
    if (take(reader, " and at most ") || take(reader, ", up to "))
        sum = int_min(sum, (int)read_number(reader));
    take(reader, " in all");
    return kept(reader, sum);
}

// NOLINTEND(misc-no-recursion)

static void roll_unknowns(Rng *rng, int values[UNKNOWNS]) {
    values[ITS_MAX_HP] = 1 + rng_below(rng, 200);
    values[ITS_HP] = 1 + rng_below(rng, values[ITS_MAX_HP]);
    values[HP] = 1 + rng_below(rng, HEROS_MAX_HP);
    for (Unknown count = DISTANCE; count <= ITS_STACKS; count++)
        values[count] = rng_below(rng, 9);
    values[ASLEEP] = rng_below(rng, 2);
}

// Returns whether the numbers were small enough to compare.
static bool check_reading(const char *card, const Formula *formula, const int *values) {
    Reader reader = {strstr(card, "a strength of "), values};
    assert_non_null(reader.at);
    expect(&reader, "a strength of ");
    int64_t read = read_sum(&reader);
    expect(&reader, ".\n");
    int truth = formula_evaluate(formula, &(FormulaScope){read_symbol, values}).low;
    if (!reader.is_huge && read != truth)
        fail_msg("%s is %d, but its card says %d:\n%s", formula->text, truth, (int)read, card);
    return !reader.is_huge;
}

static void the_words_give_the_formulas_value(void **state) {
    (void)state;
    Rng rng = rng_stream(1, "formula words");
    TextBuffer records = {0};
    text_add(&records,
             "[status]\nid=t_sk\nname=Spite\nmax_stacks=9\n[hazard]\nid=t_mine\nname=Mine\n"
             "[scenario]\nrow=\"###\"\nrow=\"#@#\"\nrow=\"###\"\nhero=m,%d\nhero=max_hp,%d\n",
             HEROS_M, HEROS_MAX_HP);
    for (int i = 0; i < FORMULAS; i++) {
        text_add(&records, "[power]\nkey=t_case%d\neffect=spawn,t_mine,amount=", i);
        write_formula(&records, &rng, 1 + i % DEEPEST);
        text_add(&records, "\n");
    }
    Content *content = fixture_content(records.items);
    ScenarioRun *run = scenario_start(content, 1);
    int compared = 0;
    for (int i = 0; i < FORMULAS; i++) {
        records.count = 0;
        text_add(&records, "t_case%d", i);
        PowerRef power = fixture_find(content, KIND_POWER, records.items);
        CardText card = card_text(card_of_power(scenario_game(run), power));
        for (int trial = 0; trial < TRIALS; trial++) {
            int values[UNKNOWNS];
            roll_unknowns(&rng, values);
            compared +=
                check_reading(card.text, &content_power(content, power)->effects.items[0].passed, values);
        }
    }
    assert_true(compared > FORMULAS * TRIALS * 9 / 10);
    VEC_FREE(records);
    scenario_free(run);
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_words_give_the_formulas_value)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
