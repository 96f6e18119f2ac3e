// The values that may follow an effect's name in a data file, from which an EffectType lists its `parts`.
#pragma once

#include "content/load/flag_names.h"
#include "content/load/formula_names.h"
#include "content/load/values.h"
#include "content/load/varying_values.h"
#include "content/schema/effect_schema.h"
#include "content/schema/mark_schema.h"
#include "content/schema/resource_schema.h"
#include "content/schema/stats_schema.h"

// clang-format off
#define EFFECT_AT(member) {offsetof(Effect, member), sizeof(((Effect *)0)->member)}
// `name` is what the reference and error messages call the part.
#define PART_AMOUNT(name) {name, EFFECT_AT(amount), AS_FORMULA, REQUIRED}
#define PART_RECORD(name, kind) {name, EFFECT_AT(ref), AS_REF(kind), REQUIRED}
#define AS_NAMED(kind) {FIELD_CUSTOM, .table = (kind), .codec = &NAMED_CODEC}
#define PART_NAMED(name, kind) {name, EFFECT_AT(ref), AS_NAMED(kind), REQUIRED}
#define PART_STATUSES {"WHICH", EFFECT_AT(ref), {FIELD_CUSTOM, .table = KIND_STATUS, .codec = &STATUSES_CODEC}, REQUIRED}
#define PART_STATUS_COUNT {"COUNT", EFFECT_AT(number), AS_INT(0, MAX_STATUSES), "0"}
#define PART_POOL {"POOL", EFFECT_AT(pool), AS_CUSTOM(POOL_CODEC), REQUIRED}
#define PART_FLAG(codec) {"FLAG", EFFECT_AT(number), AS_CUSTOM(codec), REQUIRED}
#define AS_EFFECT_NUMBER(least, most, allows) AS_VARYING_IN(Effect, number, varying_number, least, most, allows)
#define PART_COUNT {"COUNT", EFFECT_AT(number), AS_EFFECT_NUMBER(1, 10000, VARY_ROLLS | VARY_AIMS | VARY_FROM_ZERO), "1"}
#define PART_ROUNDS {"ROUNDS", EFFECT_AT(number), AS_EFFECT_NUMBER(0, 100000, VARY_ROLLS | VARY_AIMS | VARY_FROM_ONE), "0"}
#define PART_TEXT {"TEXT", EFFECT_AT(text), AS_TEXT, REQUIRED}
#define PART_DAMAGE_TYPE \
    {"TYPE", EFFECT_AT(ref), {FIELD_CUSTOM, .table = KIND_DAMAGE_TYPE, .codec = &DAMAGE_TYPE_CODEC}, REQUIRED}
#define PART_SPAWNED {"ID", {0, sizeof(Effect)}, AS_CUSTOM(SPAWNED_CODEC), REQUIRED} // fills ref and ref_kind
// clang-format on
