// Formula text to postfix code, by precedence climbing.
#include "base/formula_step.h"
#include "base/formula_words.h"

#include <string.h>

enum { DEEPEST_NESTING = 24, MOST_DICE = 100, MOST_SIDES = 1000 };

typedef enum { BIND_OR, BIND_AND, BIND_COMPARE, BIND_SUM, BIND_PRODUCT, BIND_SIGN } Binding;

// Longer spellings come first, so that `<=` is not read as `<`.
static const struct {
    const char *spelling;
    Binding binding;
    FormulaOp op;
} INFIXES[] = {{"or", BIND_OR, OP_OR},           {"and", BIND_AND, OP_AND},
               {"<=", BIND_COMPARE, OP_AT_MOST}, {">=", BIND_COMPARE, OP_AT_LEAST},
               {"==", BIND_COMPARE, OP_EQUAL},   {"!=", BIND_COMPARE, OP_UNEQUAL},
               {"<", BIND_COMPARE, OP_LESS},     {">", BIND_COMPARE, OP_GREATER},
               {"+", BIND_SUM, OP_ADD},          {"-", BIND_SUM, OP_SUBTRACT},
               {"*", BIND_PRODUCT, OP_MULTIPLY}, {"/", BIND_PRODUCT, OP_DIVIDE},
               {"%", BIND_PRODUCT, OP_REMAINDER}};

const FormulaWord FORMULA_WORDS[] = {{"and", "A and B"},
                                     {"or", "A or B"},
                                     {"not", "not A"},
                                     {"true", "1"},
                                     {"false", "0"},
                                     {"min", "min(A,B,...)"},
                                     {"max", "max(A,B,...)"},
                                     {"abs", "abs(A)"},
                                     {"pow", "pow(BASE,EXPONENT)"},
                                     {"if", "if(CONDITION,THEN,OTHERWISE)"},
                                     {0}};

typedef struct {
    const FormulaCompiler *compiler;
    Span rest;
    FormulaStep *steps;
    int step_count, nesting;
    bool unknown_name;
    const char *start; // of the whole text
} Parser;

static bool parse_expression(Parser *parser, Binding weakest);

static bool fail(const Parser *parser, const char *at, const char *message) {
    parser->compiler->report(parser->compiler->context, at, message);
    return false;
}

// Reports text that is neither an operator nor a value, with a hint if it is another language's operator.
static bool fail_at_rest(const Parser *parser, const char *otherwise) {
    static const char *const HINTS[][2] = {{"&", "write 'and'"},
                                           {"|", "write 'or'"},
                                           {"!", "write 'not'"},
                                           {"=>", "write '>='"},
                                           {"=<", "write '<='"},
                                           {"=", "write '==' to compare"},
                                           {">", "write '!=' for 'is not'"},
                                           {"^", "there is no '^': write x*x or pow(x,3)"},
                                           {"?", "there is no '?': write if(x>3,5,0)"}};
    Span rest = span_trim(parser->rest);
    Span read = span_trim(span_between(parser->start, rest.start));
    if (read.length && span_end(read)[-1] == '%')
        return fail(parser, span_end(read) - 1, "'%' gives a remainder: write x*25/100 for a percentage");
    for (int i = 0; i < COUNT_OF(HINTS); i++) {
        Span after = rest;
        bool follows_less = rest.start > parser->start && rest.start[-1] == '<';
        if (span_take_prefix(&after, HINTS[i][0]) && (rest.start[0] != '>' || follows_less))
            return fail(parser, rest.start, HINTS[i][1]);
    }
    return fail(parser, rest.start, otherwise);
}

static bool emit(Parser *parser, FormulaStep step) {
    if (parser->step_count == FORMULA_MOST_STEPS)
        return fail(parser, parser->rest.start, "a formula may have at most 128 values and operators");
    parser->steps[parser->step_count++] = step;
    return true;
}

static bool emit_op(Parser *parser, FormulaOp op) {
    return emit(parser, (FormulaStep){.op = op});
}

static bool accept(Parser *parser, const char *spelling) {
    Span rest = parser->rest = span_trim(parser->rest);
    if (!rest.length || char_lower(rest.start[0]) != spelling[0] || !span_take_prefix(&rest, spelling) ||
        (char_is_letter(spelling[0]) && rest.length && char_is_word(rest.start[0])))
        return false;
    parser->rest = rest;
    return true;
}

static Span take_word(Parser *parser) {
    Span rest = span_trim(parser->rest);
    Span word = {rest.start, 0};
    while (word.length < rest.length && char_is_word(word.start[word.length]))
        word.length++;
    parser->rest = span_between(span_end(word), span_end(rest));
    return word;
}

static bool close_bracket(Parser *parser) {
    return accept(parser, ")") || fail_at_rest(parser, "expected ')'");
}

// `2d6` or `d6`
static bool read_dice(Span word, uint64_t *count, uint64_t *sides) {
    Span before;
    Span after;
    *count = 1;
    return (span_cut(word, 'd', &before, &after) || span_cut(word, 'D', &before, &after)) &&
           (!before.length || span_to_unsigned(before, 10, count)) && span_to_unsigned(after, 10, sides);
}

static bool parse_number(Parser *parser, Span word) {
    uint64_t number = 0;
    if (accept(parser, "."))
        return fail(parser, word.start, "formulas use whole numbers, not decimals: write 3/2 for 1.5");
    if (!span_to_unsigned(word, 10, &number) || number > FORMULA_LIMIT)
        return fail(parser, word.start,
                    "expected a whole number up to 1000000 without a unit, or dice such as 2d6");
    return emit(parser, (FormulaStep){OP_NUMBER, (int)number});
}

static bool parse_extreme(Parser *parser, FormulaOp op) {
    if (!accept(parser, "("))
        return fail(parser, parser->rest.start, "expected '(' after min or max");
    if (!parse_expression(parser, BIND_OR))
        return false;
    if (!accept(parser, ","))
        return fail(parser, parser->rest.start, "min and max need two or more values");
    do {
        if (!parse_expression(parser, BIND_OR) || !emit_op(parser, op))
            return false;
    } while (accept(parser, ","));
    return close_bracket(parser);
}

static bool parse_abs(Parser *parser) {
    return emit_op(parser, OP_NUMBER) && parse_expression(parser, BIND_OR) && emit_op(parser, OP_ABS) &&
           close_bracket(parser);
}

static bool parse_pow(Parser *parser) {
    if (!parse_expression(parser, BIND_OR))
        return false;
    if (!accept(parser, ","))
        return fail_at_rest(parser, "'pow' takes two values: pow(BASE,EXPONENT)");
    return parse_expression(parser, BIND_OR) && emit_op(parser, OP_POWER) && close_bracket(parser);
}

static bool parse_if(Parser *parser) {
    for (int part = 0; part < 3; part++) {
        if (!parse_expression(parser, BIND_OR))
            return false;
        if (!accept(parser, part < 2 ? "," : ")"))
            return fail_at_rest(parser, "'if' takes three values: if(CONDITION,THEN,OTHERWISE)");
    }
    return emit_op(parser, OP_ELSE) && emit_op(parser, OP_IF);
}

static bool parse_name(Parser *parser, Span word) {
    FormulaName name = {.name = word};
    if (accept(parser, ".")) {
        name.subject = word;
        name.name = take_word(parser);
        if (!name.name.length)
            return fail(parser, name.name.start, "expected a name after '.'");
    }
    if (accept(parser, "(") && !span_cut(parser->rest, ')', &name.argument, &parser->rest))
        return fail(parser, span_end(parser->rest), "expected ')'");
    Span written = span_trim(span_between(word.start, parser->rest.start));
    FormulaStep step = {OP_SYMBOL, .start = (int)(word.start - parser->start), .length = written.length};
    if (!parser->compiler->resolve(parser->compiler->context, &name, &step.symbol))
        parser->unknown_name = true;
    return emit(parser, step);
}

static bool parse_word(Parser *parser) {
    Span word = take_word(parser);
    uint64_t count = 0;
    uint64_t sides = 0;
    if (!word.length)
        return fail_at_rest(parser, "expected a number, dice or a name");
    if (read_dice(word, &count, &sides)) {
        if (count < 1 || count > MOST_DICE || sides < 1 || sides > MOST_SIDES)
            return fail(parser, word.start, "a roll is 1 to 100 dice of 1 to 1000 sides");
        return emit(parser, (FormulaStep){OP_DICE, (int)count, (int)sides});
    }
    if (span_is(word, "true") || span_is(word, "false"))
        return emit(parser, (FormulaStep){OP_NUMBER, span_is(word, "true")});
    if (span_is(word, "min") || span_is(word, "max"))
        return parse_extreme(parser, span_is(word, "min") ? OP_MIN : OP_MAX);
    // Without a bracket these three may be a mod's own stats.
    if (span_is(word, "abs") && accept(parser, "("))
        return parse_abs(parser);
    if (span_is(word, "pow") && accept(parser, "("))
        return parse_pow(parser);
    if (span_is(word, "if") && accept(parser, "("))
        return parse_if(parser);
    return char_is_digit(word.start[0]) ? parse_number(parser, word) : parse_name(parser, word);
}

// `-x` is compiled as `0 - x`, and `not x` as `0 == x`.
static bool parse_operand(Parser *parser) {
    if (accept(parser, "("))
        return parse_expression(parser, BIND_OR) && close_bracket(parser);
    if (accept(parser, "-"))
        return emit_op(parser, OP_NUMBER) && parse_expression(parser, BIND_SIGN) &&
               emit_op(parser, OP_SUBTRACT);
    if (accept(parser, "not"))
        return emit_op(parser, OP_NUMBER) && parse_expression(parser, BIND_COMPARE) &&
               emit_op(parser, OP_EQUAL);
    return parse_word(parser);
}

static int accept_infix(Parser *parser, Binding weakest) {
    for (int i = 0; i < COUNT_OF(INFIXES) && parser->rest.length; i++)
        if (INFIXES[i].binding >= weakest && accept(parser, INFIXES[i].spelling))
            return i;
    return -1;
}

static bool parse_expression(Parser *parser, Binding weakest) {
    if (++parser->nesting > DEEPEST_NESTING)
        return fail(parser, parser->rest.start, "a formula may nest at most 24 deep");
    if (!parse_operand(parser))
        return false;
    for (int i = accept_infix(parser, weakest); i >= 0; i = accept_infix(parser, weakest))
        if (!parse_expression(parser, (Binding)(INFIXES[i].binding + 1)) || !emit_op(parser, INFIXES[i].op))
            return false;
    parser->nesting--;
    return true;
}

bool formula_compile(Span text, const FormulaCompiler *compiler, Formula *formula) {
    FormulaStep steps[FORMULA_MOST_STEPS];
    Parser parser = {compiler, text, steps, .start = text.start};
    *formula = (Formula){.text = ""};
    if (!parse_expression(&parser, BIND_OR))
        return false;
    if (span_trim(parser.rest).length)
        return fail_at_rest(&parser, "expected an operator or the end");
    if (parser.unknown_name)
        return false;
    size_t size = (size_t)parser.step_count * sizeof *steps;
    *formula = (Formula){span_copy(text, compiler->arena),
                         memcpy(arena_alloc(compiler->arena, size), steps, size), parser.step_count};
    return true;
}
