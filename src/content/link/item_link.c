#include "content/link/item_link.h"

#include "content/link/loops.h"
#include "content/loot.h"
#include "content/mods/asset_files.h"
#include "content/schema/effect_schema.h"

#include <string.h>

static void link_with_fatigue(Loader *loader, Traits *traits, int fatigue) {
    traits_link(loader, traits, (ModifierList){&(Modifier){STAT_FATIGUE, fatigue}, fatigue != 0});
}

void item_link(Loader *loader, const Record *record, void *def) {
    ItemDef *item = def;
    link_with_fatigue(loader, &item->traits, item->fatigue);
    if (!item->upgrade.modifiers.count)
        item->upgrade = content_slot(loader->content, item->slot)->upgrade;
    if (item->charges && !record_gives(record, "use_power"))
        loader_error(loader, record_place(record, "charges"), "'charges' need a 'use_power' to spend them");
    if (item->attack && !record_gives(record, "slot"))
        loader_error(loader, record_place(record, "attack"), "'attack' needs a 'slot' to be worn in");
    if (item->throw_power && (item->slot || item->charges || item->quest))
        loader_error(loader, record_place(record, "throw_power"),
                     "gear, charged items and quest items cannot be thrown");
    if (*item->disguises && (item->slot || item->use_power || *item->unknown))
        loader_error(loader, record_place(record, "disguises"),
                     "a look has no 'slot', 'use_power' or 'unknown' of its own");
    if (*item->unknown && (item->slot || item->charges || item->quest || !record_gives(record, "use_power")))
        loader_error(loader, record_place(record, "unknown"),
                     "only an item that its 'use_power' uses up can be unknown");
    if (item->on_buy.count && (item->slot || item->use_power || item->throw_power || item->teaches ||
                               item->offers || item->gold || item->quest))
        loader_error(
            loader, record_place(record, "on_buy"),
            "a service never reaches the bag, so it cannot be worn, used, read, gold or a quest item");
    if (item->price_rise && !record_gives(record, "on_buy"))
        loader_error(loader, record_place(record, "price_rise"),
                     "only a service's price rises: give it an 'on_buy'");
}

void affix_link(Loader *loader, const Record *record, void *def) {
    AffixDef *affix = def;
    link_with_fatigue(loader, &affix->traits, affix->fatigue);
    if (!record_gives(record, "slot"))
        loader_error(loader, record_place(record, "slot"), "an affix needs a 'slot' that it fits");
}

// An unknown item needs such a power: a refusal or a broken wind-up would reveal it without using it up.
static bool is_never_refused(const PowerDef *power) {
    return power->use == USE_INSTANT && power->kind != POWER_SPELL && !formula_given(&power->cost.amount) &&
           !power->varies && !formula_given(&power->needs) && !power->cooldown && !power->sigil_only &&
           !power->needs_room && !power->empowered && power->auto_draw == DRAW_LEAVE;
}

static bool throws_alike(const PowerDef *own, const PowerDef *feigned) {
    return is_never_refused(own) && own->target == feigned->target && own->range == feigned->range &&
           own->target_type == feigned->target_type;
}

static void check_disguise(Loader *loader, const Record *record, const ItemDef *item) {
    const Content *content = loader->content;
    const PowerDef *use = content_power(content, item->use_power);
    if (item->use_power && (!is_never_refused(use) || power_is_aimed(use)))
        loader_error(loader, record_place(record, "use_power"),
                     "an unknown item's power must be instant, unaimed and no spell, with no cost, cooldown "
                     "or sigil form");
    EACH (const ItemRef, ref, item->looks) {
        PowerRef feigned = content_item(content, *ref)->throw_power;
        if (!feigned || (item->throw_power && throws_alike(content_power(content, item->throw_power),
                                                           content_power(content, feigned))))
            continue;
        loader_error(loader, record_place(record, "throw_power"),
                     "its look '%s' can be thrown, so it needs a 'throw_power' that is instant, free and "
                     "aimed just as '%s' is",
                     content_item(content, *ref)->head.id, content_power(content, feigned)->head.id);
        return;
    }
}

static void link_family(Loader *loader, ItemRef ref) {
    ItemDef *item = loader_def(loader, KIND_ITEM, ref);
    const Record *record = loader_record(loader, KIND_ITEM, ref);
    ItemRef *looks = arena_alloc(loader->arena, MAX_LOOKS * sizeof *looks);
    int count = 0;
    for (ItemRef other = 1; other <= content_count(loader->content, KIND_ITEM); other++) {
        const ItemDef *kin = content_item(loader->content, other);
        item->family_index += other < ref && strcmp(kin->unknown, item->unknown) == 0;
        if (count < MAX_LOOKS && strcmp(kin->disguises, item->unknown) == 0)
            looks[count++] = other;
    }
    item->looks = (RefList){looks, count};
    if (item->family_index >= count)
        loader_error(loader, record_place(record, "unknown"),
                     "no look is left for it: add an item with disguises=%s (a family has at most %d)",
                     item->unknown, MAX_LOOKS);
    check_disguise(loader, record, item);
}

// A mod may replace every hero with one who shows no gear, and then no outfit is amiss.
static void check_outfit(Loader *loader, ItemRef ref) {
    const Content *content = loader->content;
    const char *outfit = content_item(content, ref)->outfit;
    SpriteRef lacking = 0;
    for (ClassRef hero = 1; hero <= content_count(content, KIND_CLASS); hero++) {
        SpriteRef sprite = content_class(content, hero)->sprite;
        if (content_find_sprite_variant(content, sprite, outfit))
            return;
        lacking = content_find_sprite_variant(content, sprite, "plain") ? sprite : lacking;
    }
    if (lacking)
        loader_warn(loader, record_place(loader_record(loader, KIND_ITEM, ref), "outfit"),
                    "no hero has this outfit: it needs a picture such as %s.%s.png",
                    content_asset_name(content, ASSET_SPRITE, lacking), outfit);
}

void items_link_all(Loader *loader) {
    for (ItemRef ref = 1; ref <= content_count(loader->content, KIND_ITEM); ref++) {
        if (*content_item(loader->content, ref)->unknown)
            link_family(loader, ref);
        if (*content_item(loader->content, ref)->outfit)
            check_outfit(loader, ref);
    }
}

// Quest items and gold always fit, even if a pouch names them.
void pouches_link_all(Loader *loader) {
    for (PouchRef pouch = 1; pouch <= content_count(loader->content, KIND_POUCH); pouch++)
        EACH (const ItemRef, ref, content_pouch(loader->content, pouch)->items) {
            if (!*ref)
                continue;
            ItemDef *item = loader_def(loader, KIND_ITEM, *ref);
            item->pouch = item->quest || item->gold ? 0 : pouch;
        }
}

// Counts the tables in one roll. It stops once past the limit, so a loop of tables ends too.
static int count_tables(const Content *content, LootRef table, int so_far) {
    so_far++;
    EACH (const LootRef, other, content_loot(content, table)->also)
        if (so_far <= MOST_TABLES)
            so_far = count_tables(content, *other, so_far);
    return so_far;
}

void loot_link_all(Loader *loader) {
    int count = content_count(loader->content, KIND_LOOT);
    EdgeVec edges = {0};
    for (LootRef ref = 1; ref <= count; ref++) {
        const Record *record = loader_record(loader, KIND_LOOT, ref);
        RefList also = content_loot(loader->content, ref)->also;
        for (int i = 0; i < also.count; i++)
            VEC_PUSH(edges, (Edge){ref, also.items[i], record_place_of(record, "also", i),
                                   content_loot(loader->content, also.items[i])->head.id});
    }
    loops_cut(loader, edges, count, "'also' tables");
    for (LootRef ref = 1; ref <= count && !loader->diagnostics->error_count; ref++)
        if (count_tables(loader->content, ref, 0) > MOST_TABLES)
            loader_warn(loader, record_place(loader_record(loader, KIND_LOOT, ref), "also"),
                        "with every 'also', this comes to more than %d tables, and the rest are not rolled",
                        MOST_TABLES);
    VEC_FREE(edges);
}
