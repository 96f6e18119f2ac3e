#include "base/formula_splice.h"

#include "base/formula_step.h"

#include <string.h>

static int find_name(const Formula *formula, int kind) {
    for (int i = 0; i < formula->step_count; i++)
        if (formula_symbol(formula, i) && formula_symbol(formula, i)->kind == kind)
            return i;
    return -1;
}

// `shift` is how far their text has moved. Returns where the next step goes.
static FormulaStep *copy_steps(FormulaStep *to, const FormulaStep *from, int count, int shift) {
    for (int i = 0; i < count; i++) {
        to[i] = from[i];
        to[i].start += shift;
    }
    return to + count;
}

Formula formula_splice(const Formula *outer, int kind, const Formula *inner, Arena *arena) {
    static const FormulaStep NOTHING = {OP_NUMBER};
    static const Formula ZERO = {"0", &NOTHING, 1};
    int at = find_name(outer, kind);
    if (at < 0)
        return *outer;
    if (!formula_given(inner))
        inner = &ZERO;
    const FormulaStep *name = &outer->steps[at];
    const char *text = text_format(arena, "%.*s(%s)%s", name->start, outer->text, inner->text,
                                   outer->text + name->start + name->length);
    int count = outer->step_count - 1 + inner->step_count;
    FormulaStep *steps = arena_alloc(arena, (size_t)count * sizeof *steps);
    FormulaStep *next = copy_steps(steps, outer->steps, at, 0);
    next = copy_steps(next, inner->steps, inner->step_count, name->start + 1);
    copy_steps(next, name + 1, outer->step_count - at - 1, (int)(strlen(text) - strlen(outer->text)));
    return (Formula){text, steps, count};
}
