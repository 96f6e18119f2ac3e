#include "content/schema/item_schema.h"

#include "content/link/item_link.h"
#include "content/load/value_walk.h"
#include "content/load/values.h"
#include "content/schema/effect_schema.h"
#include "content/schema/head_schema.h"
#include "content/schema/stats_schema.h"

static bool check_rising(Loader *loader, Span text, int least, int most) {
    if (most < least)
        loader_error(loader, loader_place(loader, text), "MOST, %d, is less than LEAST, %d", most, least);
    return most >= least;
}

static bool read_loot_entry(Loader *loader, const Field *field, Span text, void *value) {
    LootEntry *entry = value;
    if (!value_read_parts(loader, field->key, field->type.fields, text, ",", entry))
        return false;
    entry->most = entry->most ? entry->most : entry->least;
    return check_rising(loader, text, entry->least, entry->most);
}

static const Codec LOOT_ENTRY_CODEC = {"values", read_loot_entry};

static bool read_depths(Loader *loader, const Field *field, Span text, void *value) {
    const DepthRange *range = value;
    return value_read_parts(loader, field->key, field->type.fields, text, ",", value) &&
           check_rising(loader, text, range->least, range->most);
}

static const DepthRange ANY_DEPTH = {0, MAX_AMOUNT};
static const Codec DEPTHS_CODEC = {"values", read_depths, .blank = &ANY_DEPTH};
static const char *const GRIP_NAMES[] = {"melee", "staff", "wand", "bow", NULL};

// clang-format off
#define RECORD DepthRange
static const Field DEPTH_PARTS[] = {
    {"LEAST", AT(least), AS_COUNT, REQUIRED},
    {"MOST", AT(most), AS_COUNT, "1000000"},
    {0}};
#undef RECORD
#define AS_DEPTHS {FIELD_CUSTOM, .fields = DEPTH_PARTS, .codec = &DEPTHS_CODEC}

#define RECORD SlotDef
static const Field SLOT_FIELDS[] = {
    HEAD_ROWS,
    {"change_delay", AT(change_delay), AS_INT(1, 1000), "10", "Base delay of putting something on or taking it off."},
    {"weapon", AT(weapon), AS_BOOL, "false", "It holds a weapon."},
    {"noun", AT(noun), AS_TEXT, "", "What tooltips call a thing worn here. By default the slot's name."},
    {"upgrade", LIST_AT(upgrade.modifiers), AS_TUPLE(MODIFIER_PARTS), "", "Gained with each upgrade of what is worn here."},
    {0}};
#undef RECORD

#define RECORD ItemDef
static const Field ITEM_FIELDS[] = {
    HEAD_ROWS,
    {"icon", AT(icon), AS_SPRITE, "unknown_item", "Its picture."},
    {"held", AT(held), AS_SPRITE, "", "A weapon's picture in the hero's hand. By default that of its `grip`."},
    {"outfit", AT(outfit), AS_TEXT, "", "How its wearer is drawn: `light`, `robe`, `heavy`, or a mod's own."},
    {"slot", AT(slot), AS_REF(KIND_SLOT), "", "Where it is worn."},
    {"fatigue", AT(fatigue), AS_INT(-100, 1000), "0", "Added while it is worn."},
    {"", AT(traits), AS_INLINE(TRAITS_FIELDS)},
    {"grants", LIST_AT(grants), AS_REF(KIND_POWER), "", "Powers had while it is worn."},
    {"use_power", AT(use_power), AS_REF(KIND_POWER), "", "The power that uses one up, or spends a charge."},
    {"throw_power", AT(throw_power), AS_REF(KIND_POWER), "", "An aimed power that uses one up."},
    {"charges", AT(charges), AS_INT(0, MAX_CHARGES), "0",
     "Uses of `use_power`, which return on each new deepest floor. With a `slot` it works only while worn."},
    {"attack", AT(attack), AS_REF(KIND_POWER), "", "The hero's plain attack while it is worn."},
    {"upgrade", LIST_AT(upgrade.modifiers), AS_TUPLE(MODIFIER_PARTS), "", "Gained with each upgrade. By default the slot's."},
    {"offers", AT(offers), AS_INT(0, MOST_OFFERS), "0", "Reading it teaches one of this many tree powers, of any class."},
    {"teaches", AT(teaches), AS_REF(KIND_POWER), "", "The power learnt by reading it."},
    {"damage_type", AT(damage_type), AS_REF(KIND_DAMAGE_TYPE), "", "A weapon's."},
    {"grip", AT(grip), AS_ENUM(GRIP_NAMES), "melee", "Only a melee weapon is stowed for spells."},
    {"conjure", LIST_AT(conjures), AS_REF_AMOUNT("CATEGORY", AS_REF(KIND_CONJURE), "TIME", 0, 1000, REQUIRED), "",
     "Its own time for that category, while worn."},
    {"conjure_gfx", AT(conjure_gfx), AS_REF(KIND_ANIMATION), "", "Shown while its wearer conjures."},
    {"price", AT(price), AS_COUNT, "0", "In gold."},
    {"on_buy", LIST_AT(on_buy), AS_EFFECT, "", "Makes it a service: buying it does this to the hero, and it stays on the shelf."},
    {"price_rise", AT(price_rise), AS_INT(0, 1000), "0", "Percent of `price` that a service gains each time it is bought, in any shop."},
    {"gold", AT(gold), AS_INT(0, 10000), "0", "Picking it up adds this much gold for each, and it takes no room."},
    {"quest", AT(quest), AS_BOOL, "false", "It cannot be dropped, sold or stolen, and always fits in the bag."},
    {"boon", AT(boon), AS_BOOL, "false", "Boons offer it within its depths, if it is an artifact that can be worn."},
    {"artifact", AT(artifact), AS_BOOL, "false", "Marked as one of a kind. It takes no affix and cannot be stolen."},
    {"depth", AT(depths), AS_DEPTHS, "", "Loot tables roll it only at these depths, unless they have nothing else."},
    {"drop_chance", AT(drop_chance), AS_INT(0, 100), "100", "Percent of seeds in which a `drop` of this artifact is given. In the rest a boss drops another, and anyone else gold."},
    {"suits", LIST_AT(suits), AS_REF(KIND_CLASS), "", "Classes that want it; by default all. Anyone can use it."},
    {"unknown", AT(unknown), AS_TEXT, "", "A family, such as `potion`. Until it is tried, it wears one of that family's looks."},
    {"disguises", AT(disguises), AS_TEXT, "", "It is no real item, but a look for that family."},
    {0}};
#undef RECORD

#define RECORD AffixDef
static const Field AFFIX_FIELDS[] = {
    HEAD_ROWS,
    {"place", AT(place), AS_ENUM(NAMES("prefix", "suffix")), "prefix", "Where its name goes. An item has at most one of each."},
    {"slot", LIST_AT(slots), AS_REF(KIND_SLOT), "", "It fits what is worn there. At least one is needed."},
    {"grip", LIST_AT(grips), AS_ENUM(GRIP_NAMES), "", "It fits only these weapons; by default all."},
    {"depth", AT(depths), AS_DEPTHS, "", "It is rolled only at these depths."},
    {"weight", AT(weight), AS_INT(0, 10000), "10", "How often it is rolled."},
    {"price", AT(price), AS_COUNT, "0", "Added to the item's."},
    {"fatigue", AT(fatigue), AS_INT(-100, 1000), "0", "Added while it is worn."},
    {"", AT(traits), AS_INLINE(TRAITS_FIELDS)},
    {"grants", LIST_AT(grants), AS_REF(KIND_POWER), "", "Powers had while it is worn."},
    {0}};
#undef RECORD

#define RECORD LootEntry
static const Field LOOT_ENTRY_PARTS[] = {
    {"ITEM", AT(item), AS_REF(KIND_ITEM), REQUIRED},
    {"WEIGHT", AT(weight), AS_INT(0, 10000), "1"},
    {"LEAST", AT(least), AS_INT(1, 10000), "1"},
    {"MOST", AT(most), AS_INT(1, 10000), ""},
    {0}};
#undef RECORD

#define RECORD LootDef
static const Field LOOT_FIELDS[] = {
    HEAD_ROWS,
    {"item", LIST_AT(entries), {FIELD_CUSTOM, .fields = LOOT_ENTRY_PARTS, .codec = &LOOT_ENTRY_CODEC}, "",
     "What a roll may give, and how many."},
    {"always", LIST_AT(always), AS_STACK, "", "Given besides the rolls."},
    {"rolls", AT(rolls), AS_INT(0, 100), "1", "How many rolls."},
    {"chance", AT(chance), AS_PERCENT, "100", "Percent chance that a roll gives anything."},
    {"also", LIST_AT(also), AS_REF(KIND_LOOT), "", "Another table, rolled besides."},
    {"affix_chance", AT(affix_chance), AS_PERCENT, "0", "Percent chance of a prefix, and again of a suffix, on gear."},
    {"suited", AT(suited), AS_PERCENT, "0",
     "Percent chance that an item which does not suit the hero's class is redrawn among those that do."},
    {0}};
#undef RECORD

#define RECORD PouchDef
static const Field POUCH_FIELDS[] = {
    HEAD_ROWS,
    {"size", AT(size), AS_INT(1, MAX_POUCH_SIZE), "5", "How many of its items the hero can carry, between them."},
    {"item", LIST_AT(items), AS_REF(KIND_ITEM), "", "What goes in it. If two pouches name an item, the later one holds it."},
    {"refill", LIST_AT(refills), AS_STACK, "", "Given when a boss falls, as far as there is room."},
    {0}};
#undef RECORD

const KindInfo POUCH_KIND = {"pouch", {POUCH_FIELDS, sizeof(PouchDef)}, MAX_POUCHES,
    "A limit on how many of some items the hero carries.", NULL, pouches_link_all};
const KindInfo SLOT_KIND = {"slot", {SLOT_FIELDS, sizeof(SlotDef)}, MAX_SLOTS, "A place on the body."};
const KindInfo ITEM_KIND = {"item", {ITEM_FIELDS, sizeof(ItemDef)}, MAX_RECORDS, "Anything carried.",
    item_link, items_link_all};
const KindInfo AFFIX_KIND = {"affix", {AFFIX_FIELDS, sizeof(AffixDef)}, MAX_RECORDS,
    "A property that loot tables add to gear.", affix_link};
const KindInfo LOOT_KIND = {"loot", {LOOT_FIELDS, sizeof(LootDef)}, MAX_RECORDS, "A weighted table of items.",
    NULL, loot_link_all};
// clang-format on
