// The words that belong to the syntax of formulas, for editors to offer and colour.
#pragma once

typedef struct {
    const char *word, *usage;
} FormulaWord;

extern const FormulaWord FORMULA_WORDS[]; // ends with one that has no word
