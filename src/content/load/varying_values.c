#include "content/load/varying_values.h"

#include "content/defs/varying.h"
#include "content/load/formula_names.h"

#include <string.h>

const Varying *varying_of(const Field *field, const void *value) {
    return field->type.varying ? *(const Varying *const *)((const char *)value + field->type.varying) : NULL;
}

static const Varying **holder_of(const Field *field, void *value) {
    return (const Varying **)((char *)value + field->type.varying);
}

void varying_clear(const Field *field, void *value) {
    *holder_of(field, value) = NULL;
}

// A number with a unit, a decimal point or a percent sign is better explained as a mistaken number.
static bool is_formula(Span text) {
    text = span_unquote(text);
    span_take_prefix(&text, "-");
    if (span_is(text, "none") || span_is(text, "true") || span_is(text, "false"))
        return false;
    for (int i = 0; i + 1 < text.length; i++)
        if (strchr("+-*/%(<>=", text.start[i]) ||
            (char_lower(text.start[i]) == 'd' && char_is_digit(text.start[i + 1])))
            return true;
    return text.length && (char_is_letter(text.start[0]) || strchr("+-*/", span_end(text)[-1]));
}

static bool is_allowed(Loader *loader, const Field *field, const Varying *varying) {
    const char *fault = NULL;
    if (!(field->type.table & VARY_ROLLS) && formula_has_dice(&varying->formula))
        fault = "roll dice, since previews and cards show it exactly";
    else if (!(field->type.table & VARY_AIMS) && formula_reads_aim(&varying->formula))
        fault = "read the target or the distance, since it is worked out without one";
    if (fault)
        loader_error(loader, varying->place, "'%s' cannot %s", field->key, fault);
    return !fault;
}

// Gives 1 for every name, and notes that there was one.
static int64_t read_one(const void *context, Symbol symbol) {
    (void)symbol;
    **(bool *const *)context = true;
    return 1;
}

static bool set_number(Loader *loader, const Field *field, int number, Place place, void *value) {
    if (number < field->type.low || number > field->type.high) {
        loader_error(loader, place, "'%s' needs a whole number from %d to %d, and this is always %d",
                     field->key, field->type.low, field->type.high, number);
        return false;
    }
    if (field->slot.size == sizeof(int64_t) && field->type.kind == FIELD_INT)
        *(int64_t *)value = number;
    else
        *(int *)value = number;
    return true;
}

bool varying_read(Loader *loader, const Field *field, Span text, void *value) {
    varying_clear(field, value);
    if (!is_formula(text))
        return value_read_int(loader, field, text, value);
    FieldType type = field->type;
    Varying *varying = arena_alloc(loader->arena, sizeof *varying);
    int least = type.table & VARY_FROM_ZERO ? 0 : type.low;
    *varying =
        (Varying){.low = type.table & VARY_FROM_ONE ? 1 : least, type.high, loader_place(loader, text)};
    if (!FORMULA_CODEC.read(loader, field, text, &varying->formula) || !is_allowed(loader, field, varying))
        return false;
    bool varies = formula_has_dice(&varying->formula);
    bool *notice = &varies;
    int number = formula_evaluate(&varying->formula, &(FormulaScope){read_one, (const void *)&notice}).high;
    if (varies) {
        *holder_of(field, value) = varying;
        number = int_clamp(number, type.low < 0 ? type.low : int_max(1, type.low), type.high);
    }
    return set_number(loader, field, number, varying->place, value);
}

const Codec VARYING_CODEC = {"number or formula", varying_read};
