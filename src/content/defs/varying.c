#include "content/defs/varying.h"

#include "base/formula_step.h"

bool formula_has_dice(const Formula *formula) {
    for (int i = 0; i < formula->step_count; i++)
        if (formula->steps[i].op == OP_DICE)
            return true;
    return false;
}

bool formula_reads(const Formula *formula, SymbolKind kind) {
    for (int i = 0; i < formula->step_count; i++)
        if (formula_symbol(formula, i) && formula_symbol(formula, i)->kind == (int)kind)
            return true;
    return false;
}

bool formula_reads_aim(const Formula *formula) {
    for (int i = 0; i < formula->step_count; i++)
        if (formula_symbol(formula, i) && (formula_symbol(formula, i)->subject == SUBJECT_TARGET ||
                                           symbol_object(*formula_symbol(formula, i)) == SUBJECT_TARGET))
            return true;
    return formula_reads(formula, SYMBOL_DISTANCE) || formula_reads(formula, SYMBOL_FACES);
}

bool formula_reads_marks(const Formula *formula) {
    for (int i = 0; i < formula->step_count; i++)
        if (formula_symbol(formula, i) && (subject_mark(formula_symbol(formula, i)->subject) ||
                                           subject_mark(symbol_object(*formula_symbol(formula, i)))))
            return true;
    return false;
}

bool formula_is_constant(const Formula *formula) {
    for (int i = 0; i < formula->step_count; i++)
        if (formula_symbol(formula, i))
            return false;
    return !formula_has_dice(formula);
}
