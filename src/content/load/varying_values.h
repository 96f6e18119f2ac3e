// Reads the numbers that may be formulas. A row of a field table asks for that with AS_VARYING.
#pragma once

#include "content/load/values.h"

// What a row allows, in FieldType.table. Without the first two, the number is known before anything is aimed.
enum {
    VARY_ROLLS = 1,     // dice
    VARY_AIMS = 2,      // `target.` and `distance`
    VARY_FROM_ONE = 4,  // a plain 0 means "no limit", so a formula gives at least 1
    VARY_FROM_ZERO = 8, // a formula may give 0, though a plain number may not
};

ValueReader varying_read;

// The formula of the number that `field` describes, or NULL if that is plain.
const Varying *varying_of(const Field *field, const void *value);
// Forgets a formula that an earlier line gave.
void varying_clear(const Field *field, void *value);

// clang-format off
// A number of a `Type` that may be a formula, which is then kept in `holder`, a `const Varying *`.
#define VARYING_IN(Type, member, holder) ((ptrdiff_t)offsetof(Type, holder) - (ptrdiff_t)offsetof(Type, member))
#define AS_VARYING_IN(Type, member, holder, least, most, allows) \
    {FIELD_INT, (least), (most), (allows), .codec = &VARYING_CODEC, .varying = VARYING_IN(Type, member, holder)}
#define AS_VARYING(member, holder, least, most) AS_VARYING_IN(RECORD, member, holder, least, most, 0)
// clang-format on
