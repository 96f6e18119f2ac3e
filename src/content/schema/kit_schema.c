#include "content/schema/kit_schema.h"

#include "content/load/values.h"
#include "content/schema/creature_schema.h"
#include "content/schema/effect_schema.h"
#include "content/schema/head_schema.h"

static PowerRef swapped(const KitDef *kit, PowerRef power) {
    EACH (const PowerSwap, swap, kit->swaps)
        if (swap->given_up == power)
            return swap->taken;
    return power;
}

static void add_once(DefRef *refs, int *count, DefRef ref) {
    if (refs_index(refs, *count, ref) < 0)
        refs[(*count)++] = ref;
}

static RefList powers_with(Arena *arena, RefList own, const KitDef *kit) {
    PowerRef *powers =
        arena_alloc(arena, (size_t)(own.count + kit->swaps.count + kit->powers.count) * sizeof *powers);
    int count = 0;
    EACH (const PowerRef, power, own)
        add_once(powers, &count, swapped(kit, *power));
    // A mod may have taken from the class the power that the kit gives up.
    EACH (const PowerSwap, swap, kit->swaps)
        add_once(powers, &count, swap->taken);
    EACH (const PowerRef, power, kit->powers)
        add_once(powers, &count, *power);
    return (RefList){powers, count};
}

static RefList gear_with(const Loader *loader, RefList own, RefList added) {
    ItemRef *gear = arena_alloc(loader->arena, (size_t)(own.count + added.count) * sizeof *gear);
    int count = 0;
    EACH (const ItemRef, item, added)
        gear[count++] = *item;
    EACH (const ItemRef, item, own) {
        bool replaced = false;
        EACH (const ItemRef, other, added)
            replaced |=
                content_item(loader->content, *other)->slot == content_item(loader->content, *item)->slot;
        if (!replaced)
            gear[count++] = *item;
    }
    return (RefList){gear, count};
}

static RefAmountList bag_with(Arena *arena, RefAmountList own, RefAmountList added) {
    RefAmount *stacks = arena_alloc(arena, (size_t)(own.count + added.count) * sizeof *stacks);
    for (int i = 0; i < own.count + added.count; i++)
        stacks[i] = i < own.count ? own.items[i] : added.items[i - own.count];
    return (RefAmountList){stacks, own.count + added.count};
}

static RefAmountList bar_with(Arena *arena, RefAmountList own, const KitDef *kit) {
    RefAmount *places = arena_alloc(arena, (size_t)own.count * sizeof *places);
    for (int i = 0; i < own.count; i++)
        places[i] = (RefAmount){swapped(kit, own.items[i].ref), own.items[i].amount};
    return (RefAmountList){places, own.count};
}

static void link_kit(Loader *loader, const Record *record, void *def) {
    KitDef *kit = def;
    CreatureDef *hero = &kit->hero;
    traits_link(loader, &kit->traits, (ModifierList){0});
    creature_check_gear(loader, record, kit->gear);
    *hero = *content_class(loader->content, kit->hero_class);
    hero->powers = powers_with(loader->arena, hero->powers, kit);
    hero->gear = gear_with(loader, hero->gear, kit->gear);
    hero->carries = bag_with(loader->arena, hero->carries, kit->carries);
    hero->bar = bar_with(loader->arena, hero->bar, kit);
}

// clang-format off
#define RECORD PowerSwap
static const Field SWAP_PARTS[] = {
    {"OLD", AT(given_up), AS_REF(KIND_POWER), REQUIRED},
    {"NEW", AT(taken), AS_REF(KIND_POWER), REQUIRED},
    {0}};
#undef RECORD

#define RECORD KitDef
static const Field KIT_FIELDS[] = {
    HEAD_ROWS,
    {"class", AT(hero_class), AS_REF(KIND_CLASS), REQUIRED, "Who may start with it."},
    {"swap", LIST_AT(swaps), AS_TUPLE(SWAP_PARTS), "", "The hero starts with NEW in place of the class's OLD, on the same slot of the bar."},
    {"power", LIST_AT(powers), AS_REF(KIND_POWER), "", "Known as well."},
    {"gear", LIST_AT(gear), AS_REF(KIND_ITEM), "", "Worn, in place of the class's in that slot."},
    {"carry", LIST_AT(carries), AS_STACK, "", "In the bag as well."},
    {"", AT(traits), AS_INLINE(TRAITS_FIELDS)},
    {0}};
#undef RECORD

const KindInfo KIT_KIND = {"kit", {KIT_FIELDS, sizeof(KitDef)}, MAX_RECORDS,
    "A way for a class to start. Its first kit is the usual one.", link_kit};
// clang-format on
