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
    if (overlay->use == USE_PASSIVE + 1)
        loader_error(loader, record_place(record, "use"), "a power cannot be made passive");
}

static void link_glyph(Loader *loader, const Record *record, void *def) {
    GlyphDef *glyph = def;
    link_overlay(loader, record, &glyph->overlay);
    traits_link(loader, &glyph->traits, (ModifierList){0});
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
    {"when", AT(when), AS_FORMULA, "", "It changes them only while this is true of their user."},
    {"cost", AT(cost), AS_FORMULA, "", "The new cost, before fatigue."},
    {"cost_pool", AT(cost_pool), AS_CUSTOM(POOL_CODEC), "", "What the cost is paid from, if that changes."},
    {"conjure", AT(numbers[NUMBER_CONJURE]), AS_FORMULA, "", "The new wind-up, as a base delay."},
    {"delay", AT(numbers[NUMBER_DELAY]), AS_FORMULA, "", "The new base delay after the cast."},
    {"cooldown", AT(numbers[NUMBER_COOLDOWN]), AS_FORMULA, "", "The new cooldown."},
    {"range", AT(numbers[NUMBER_RANGE]), AS_FORMULA, "", "The new range."},
    {"radius", AT(numbers[NUMBER_RADIUS]), AS_FORMULA, "", "The new radius."},
    {"angle", AT(numbers[NUMBER_ANGLE]), AS_FORMULA, "", "A cone's new width."},
    {"jumps", AT(numbers[NUMBER_JUMPS]), AS_FORMULA, "", "A chain's new number of jumps."},
    {"interrupt", AT(numbers[NUMBER_INTERRUPT]), AS_FORMULA, "", "The new level of interrupt."},
    {"poise", AT(numbers[NUMBER_POISE]), AS_FORMULA, "", "The new poise."},
    {"falloff", AT(numbers[NUMBER_FALLOFF]), AS_FORMULA, "", "The new falloff."},
    {"flight", AT(numbers[NUMBER_FLIGHT]), AS_FORMULA, "", "A missile's new ticks for a cell."},
    {"fuse", AT(numbers[NUMBER_FUSE]), AS_FORMULA, "", "A timed power's new fuse."},
    {"channel_rounds", AT(numbers[NUMBER_CHANNEL_ROUNDS]), AS_FORMULA, "", "A channel's new number of repeats."},
    {"use", AT(use), AS_ENUM(NAMES("unchanged", "cast", "instant", "passive", "channel")), "unchanged",
     "How it is now used. It cannot be made passive, and what is passive or sustained stays so."},
    {"handler", AT(handler), AS_ENUM(NAMES("unchanged", "direct", "missile", "beam", "timed")), "unchanged", "How it now reaches its victims."},
    {"projectile", AT(projectile), AS_REF(KIND_ANIMATION), "", "Its missile or beam, if it had none."},
    {"pierces", AT(pierces), AS_BOOL, "false", "Its missile now pierces."},
    {"returns", AT(returns), AS_BOOL, "false", "Its missile now returns."},
    {"telegraphed", AT(telegraphed), AS_BOOL, "false", "After all other changes, it is aimed at a cell and not at a creature, and winds up for as long as an ordinary hero needs to step clear."},
    {"homing", AT(homing), AS_BOOL, "false", "Its missile now follows the target."},
    {"bounces", AT(bounces), AS_INT(0, MAX_BOUNCES), "0", "Its missile bounces at least this often."},
    {"through_walls", AT(through_walls), AS_BOOL, "false", "It now reaches through walls."},
    {"needs_room", AT(needs_room), AS_BOOL, "false", "It must now be aimed at a free cell."},
    {"charges", AT(charges), AS_INT(0, MAX_POWER_CHARGES), "0", "It stores up at least this many uses."},
    {"buried", AT(buried), AS_REF(KIND_HAZARD), "", "It now waits in this hazard, and lands when that goes off."},
    {"shape", AT(shape), AS_ENUM(NAMES("unchanged", "ball", "cone", "line", "ring", "chain")), "unchanged", "The new area."},
    {"target", AT(target), AS_ENUM(NAMES("unchanged", "entity", "area", "direction", "self", "none")), "unchanged",
     "What is now aimed at. A change also resets `target_type` and `auto_target` to their defaults."},
    {"target_type", AT(target_type), AS_CUSTOM(POWER_KEY_CODEC), "", "Who may now be aimed at."},
    {"affects", AT(affects), AS_CUSTOM(POWER_KEY_CODEC), "", "Who in the area is now hit."},
    {"damage", AT(damage), AS_FORMULA, "", "The new amount of each `damage` effect that is not `to=self`."},
    {"damage_type", AT(damage_type), AS_REF(KIND_DAMAGE_TYPE), "", "The new type of the same effects."},
    {"ground_type", AT(takes_ground_type), AS_BOOL, "false", "They take the `element` of the ground under the user, if it has one."},
    {"effect", LIST_AT(effects), AS_EFFECT, "", "Added after the power's own."},
    {"flight_effect", LIST_AT(flight_effects), AS_EFFECT, "", "Likewise, along a missile's flight."},
    {0}};
#undef RECORD

#define RECORD GlyphDef
static const Field GLYPH_FIELDS[] = {
    {"", AT(overlay), AS_INLINE(OVERLAY_FIELDS)},
    {"empowers", AT(empowers), AS_BOOL, "false", "The power is always empowered, and spends no sigil."},
    {"family", AT(family), AS_TEXT, "", "Two glyphs of one family cannot share a power, as when both replace its delivery."},
    {"level", AT(level), AS_INT(1, 1000), "1", "It is offered only to a hero of this level or more."},
    {"", AT(traits), AS_INLINE(TRAITS_FIELDS)},
    {0}};
#undef RECORD

const KindInfo GLYPH_KIND = {"glyph", {GLYPH_FIELDS, sizeof(GlyphDef)}, MAX_RECORDS,
    "An overlay that a hero finds, and binds into one power that it `fits`. Its hooks count as that power's own.", link_glyph};
const KindInfo OVERLAY_KIND = {"overlay", {OVERLAY_FIELDS, sizeof(OverlayDef)}, MAX_RECORDS,
    "Changes to the powers of whoever has it as a trait. In its numbers, `amount` is the present value.", link_overlay};
// clang-format on
