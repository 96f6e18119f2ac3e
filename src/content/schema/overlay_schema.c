#include "content/schema/overlay_schema.h"
#include "content/schema/resource_schema.h"

#include "content/load/formula_names.h"
#include "content/load/value_walk.h"
#include "content/load/values.h"
#include "content/schema/effect_schema.h"
#include "content/schema/head_schema.h"
#include "content/schema/power_schema.h"

#include <string.h>

// The power's own formula takes the place of `amount`, so a second one would roll its dice again.
static void check_spliced(Loader *loader, const Record *record, const char *key, const Formula *formula) {
    int uses = 0;
    for (int i = 0; i < formula->step_count; i++)
        uses += formula_symbol(formula, i) && formula_symbol(formula, i)->kind == SYMBOL_AMOUNT;
    if (uses > 1)
        loader_error(loader, record_place(record, key), "'%s' may use 'amount' only once, as in amount*3/2",
                     key);
    else if (formula->step_count > MAX_SPLICED_STEPS)
        loader_error(loader, record_place(record, key),
                     "'%s' may have at most %d numbers, names and operators", key, MAX_SPLICED_STEPS);
}

static void link_overlay(Loader *loader, const Record *record, void *def) {
    OverlayDef *overlay = def;
    overlay->changes_pool = record_gives(record, "cost_pool");
    check_spliced(loader, record, "cost", &overlay->cost);
    check_spliced(loader, record, "damage", &overlay->damage);
}

static bool read_as_power_key(Loader *loader, const Field *field, Span text, void *value) {
    const Field *same = POWER_KIND.schema.fields;
    while (strcmp(same->key, field->key) != 0)
        same++;
    return value_read(loader, same, text, value);
}

static const Codec POWER_KEY_CODEC = {"as in a [power]", read_as_power_key};

// clang-format off
#define RECORD OverlayDef
static const Field OVERLAY_FIELDS[] = {
    HEAD_ROWS,
    {"icon", AT(icon), AS_SPRITE, "unknown_power", "Its picture."},
    {"fits", AT(fits), AS_FORMULA, "", "It changes only the powers for which this is true. They are in hand as they are without overlays."},
    {"cost", AT(cost), AS_FORMULA, "", "The new cost, before fatigue."},
    {"cost_pool", AT(cost_pool), AS_CUSTOM(POOL_CODEC), "", "What the cost is paid from, if that changes."},
    {"conjure", AT(numbers[NUMBER_CONJURE]), AS_FORMULA, "", "The new wind-up, as a base delay."},
    {"delay", AT(numbers[NUMBER_DELAY]), AS_FORMULA, "", "The new base delay after the cast."},
    {"cooldown", AT(numbers[NUMBER_COOLDOWN]), AS_FORMULA, "", "The new cooldown."},
    {"range", AT(numbers[NUMBER_RANGE]), AS_FORMULA, "", "The new range."},
    {"radius", AT(numbers[NUMBER_RADIUS]), AS_FORMULA, "", "The new radius."},
    {"angle", AT(numbers[NUMBER_ANGLE]), AS_FORMULA, "", "A cone's new width."},
    {"jumps", AT(numbers[NUMBER_JUMPS]), AS_FORMULA, "", "A chain's new number of jumps."},
    {"shape", AT(shape), AS_ENUM(NAMES("unchanged", "ball", "cone", "line", "ring", "chain")), "unchanged", "The new area."},
    {"target", AT(target), AS_ENUM(NAMES("unchanged", "entity", "area", "direction", "self", "none")), "unchanged",
     "What is now aimed at. A change also resets `target_type` and `auto_target` to their defaults."},
    {"target_type", AT(target_type), AS_CUSTOM(POWER_KEY_CODEC), "", "Who may now be aimed at."},
    {"affects", AT(affects), AS_CUSTOM(POWER_KEY_CODEC), "", "Who in the area is now hit."},
    {"damage", AT(damage), AS_FORMULA, "", "The new amount of each `damage` effect that is not `to=self`."},
    {"damage_type", AT(damage_type), AS_REF(KIND_DAMAGE_TYPE), "", "The new type of the same effects."},
    {"effect", LIST_AT(effects), AS_EFFECT, "", "Added after the power's own."},
    {0}};
#undef RECORD

const KindInfo OVERLAY_KIND = {"overlay", {OVERLAY_FIELDS, sizeof(OverlayDef)}, MAX_RECORDS,
    "Changes to the powers of whoever has it as a trait. In its numbers, `amount` is the present value.", link_overlay};
// clang-format on
