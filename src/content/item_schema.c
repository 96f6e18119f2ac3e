#include "content/kinds.h"

static void link_item(Loader *loader, const Record *record, void *def) {
    (void)record;
    ItemDef *item = def;
    traits_link(loader, &item->traits,
                (ModifierList){&(Modifier){STAT_FATIGUE, item->fatigue}, item->fatigue != 0});
}

static bool read_loot_entry(Loader *loader, const Field *field, Span text, void *value) {
    LootEntry *entry = value;
    if (!value_read_parts(loader, field->key, field->type.fields, text, ",", entry))
        return false;
    entry->most = entry->most ? entry->most : entry->least;
    if (entry->most < entry->least)
        loader_error(loader, loader_place(loader, text), "MOST, %d, is less than LEAST, %d", entry->most,
                     entry->least);
    return entry->most >= entry->least;
}

static const Codec LOOT_ENTRY_CODEC = {"values", read_loot_entry};

// clang-format off
#define RECORD SlotDef
static const Field SLOT_FIELDS[] = {
    HEAD_ROWS,
    {"change_delay", AT(change_delay), AS_INT(1, 1000), "10", "Base delay of putting something on or taking it off."},
    {"weapon", AT(weapon), AS_BOOL, "false", "It holds a weapon."},
    {0}};
#undef RECORD

#define RECORD ItemDef
static const Field ITEM_FIELDS[] = {
    HEAD_ROWS,
    {"icon", AT(icon), AS_SPRITE, "unknown_item", "Its picture."},
    {"slot", AT(slot), AS_REF(KIND_SLOT), "", "Where it is worn."},
    {"fatigue", AT(fatigue), AS_INT(-100, 1000), "0", "Added while it is worn."},
    {"", AT(traits), AS_INLINE(TRAITS_FIELDS)},
    {"grants", LIST_AT(grants), AS_REF(KIND_POWER), "", "Powers had while it is worn."},
    {"use_power", AT(use_power), AS_REF(KIND_POWER), "", "The power that uses one up."},
    {"offers", AT(offers), AS_INT(0, MOST_OFFERS), "0", "Reading it teaches one of this many tree powers, of any class."},
    {"teaches", AT(teaches), AS_REF(KIND_POWER), "", "The power learnt by reading it."},
    {"damage_type", AT(damage_type), AS_REF(KIND_DAMAGE_TYPE), "", "A weapon's."},
    {"grip", AT(grip), AS_ENUM(NAMES("melee", "staff", "wand", "bow")), "melee", "Only a melee weapon is stowed for spells."},
    {"conjure", LIST_AT(conjures), AS_REF_AMOUNT("CATEGORY", AS_REF(KIND_CONJURE), "TIME", 0, 1000, REQUIRED), "",
     "Its own time for that category, while worn."},
    {"conjure_gfx", AT(conjure_gfx), AS_REF(KIND_ANIMATION), "", "Shown while its wearer conjures."},
    {"price", AT(price), AS_COUNT, "0", "In gold."},
    {"gold", AT(gold), AS_INT(0, 10000), "0", "Picking it up adds this much gold for each, and it takes no room."},
    {"quest", AT(quest), AS_BOOL, "false", "It cannot be dropped, and always fits in the bag."},
    {"artifact", AT(artifact), AS_BOOL, "false", "Marked as one of a kind."},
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
    {0}};
#undef RECORD

const KindInfo SLOT_KIND = {"slot", {SLOT_FIELDS, sizeof(SlotDef)}, 32, "A place on the body."};
const KindInfo ITEM_KIND = {"item", {ITEM_FIELDS, sizeof(ItemDef)}, MAX_RECORDS, "Anything carried.", link_item};
const KindInfo LOOT_KIND = {"loot", {LOOT_FIELDS, sizeof(LootDef)}, MAX_RECORDS, "A weighted table of items."};
// clang-format on
