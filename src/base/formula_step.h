// The postfix code that formula_compile.c writes and formula.c runs.
#pragma once

#include "base/formula.h"

enum { FORMULA_MOST_STEPS = 128, FORMULA_LIMIT = 1000000 };

// The first three push a value; the rest replace the top two with one.
typedef enum {
    OP_NUMBER,
    OP_DICE,
    OP_SYMBOL,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_MIN,
    OP_MAX,
    OP_REMAINDER,
    OP_POWER,
    OP_ABS,  // of the second; the first is 0
    OP_ELSE, // pairs the two results of an OP_IF, and leaves both for it
    OP_IF,   // a condition and an OP_ELSE
    OP_LESS,
    OP_AT_MOST,
    OP_GREATER,
    OP_AT_LEAST,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_AND,
    OP_OR,
    OP_COUNT
} FormulaOp;

typedef struct FormulaStep {
    FormulaOp op;
    int number, sides; // dice are `number` d `sides`
    Symbol symbol;
    int start, length; // of a symbol's name in the formula's text
} FormulaStep;

// The last step of a formula, and its two operands if that is an operator. They share the whole's text.
typedef struct {
    const FormulaStep *root;
    Formula left, right;
} FormulaParts;
FormulaParts formula_parts(const Formula *formula); // of a formula that is given
