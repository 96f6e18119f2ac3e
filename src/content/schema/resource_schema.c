#include "content/schema/resource_schema.h"

#include "content/load/formula_names.h"
#include "content/load/record_ids.h"
#include "content/load/values.h"
#include "content/schema/effect_schema.h"
#include "content/schema/head_schema.h"

#include <string.h>

enum { BAR_COLOURS = 3 };

static bool read_pool(Loader *loader, const Field *field, Span text, void *value) {
    DefRef ref = record_ids_find(loader, KIND_RESOURCE, text, loader->entry->layer);
    int pool = ref ? ref - 1 : value_choose(loader, field->key, text, loader->store->pool_names);
    *(Pool *)value = int_max(0, pool);
    return pool >= 0;
}

const Codec POOL_CODEC = {"resource", read_pool};

static int add_key(KindStore *kind, const char *key) {
    int index = kind->fields.count - 1;
    kind->fields.items[index] = (Field){key, {0, sizeof(int)}, AS_COUNT, "0", ""};
    VEC_PUSH(kind->fields, (Field){0});
    name_map_set(&kind->keys, key, index + 1);
    return index;
}

int resource_key_admit(Loader *loader, int kind, Span key) {
    KindStore *store = &loader->store->kinds[kind];
    Span id = key;
    if ((kind != KIND_MONSTER && kind != KIND_CLASS) || loader->draft_file ||
        store->fields.capacity - store->fields.count <= STAT_SPEED || // the rest are for binding
        !(span_take_prefix(&id, "max_") || span_take_prefix(&id, "regen_") || span_take_prefix(&id, "cost_")))
        return -1;
    return add_key(store, span_copy_lower(key, loader->arena));
}

// NULL unless the resource states a `max` that can be read. Any fault in it is reported with the resource.
static const char *stated_max(Loader *loader, Pool pool) {
    const Entry *entry = record_gives(loader_record(loader, KIND_RESOURCE, pool + 1), "max");
    int64_t max = 0;
    bool is_sound = entry && span_to_integer(entry->value, &max) && max >= 1 && max <= MAX_AMOUNT;
    return is_sound ? span_copy(entry->value, loader->arena) : NULL;
}

// The key behaves as health's of the same family does, except that a maximum may be 0.
static void bind_key(Loader *loader, KindStore *kind, Stat stat) {
    Pool pool = stat_pool(stat);
    const char *key = loader->store->stat_names[stat];
    int index = name_map_get(&kind->keys, span_of(key)) - 1;
    Field *field = &kind->fields.items[index < 0 ? add_key(kind, key) : index];
    const Field *model =
        &kind->fields
             .items[name_map_get(&kind->keys, span_of(loader->store->stat_names[(int)stat - pool])) - 1];
    field->slot.offset = model->slot.offset + (size_t)pool * sizeof(int);
    field->type = model->type;
    if (stat != stat_pool_max(pool))
        return;
    field->type.low = pool == POOL_HEALTH;
    field->initial = stated_max(loader, pool) ? stated_max(loader, pool) : "100";
}

static bool is_unbound(const Field *field) {
    return field->type.kind == FIELD_INT && !field->slot.offset;
}

static void report_unbound(Loader *loader, DefKind kind) {
    KindStore *store = &loader->store->kinds[kind];
    EACH (const Record, record, store->records)
        EACH_ENTRY (entry, record->own) {
            if (!is_unbound(entry->field))
                continue;
            Suggestion suggestion = {span_of(entry->field->key)};
            EACH (const Field, field, store->fields)
                if (field->key && !is_unbound(field))
                    suggestion_offer(&suggestion, field->key);
            loader_unknown(loader, entry->place,
                           text_format(loader->arena, "[%s] key", loader_kind(loader, kind)->name),
                           suggestion);
        }
    EACH (Field, field, store->fields)
        if (field->key && is_unbound(field))
            field->slot.size = 0; // so that nothing is read into it
}

void resource_keys_bind(Loader *loader) {
    static const DefKind CREATURES[] = {KIND_MONSTER, KIND_CLASS};
    for (int i = 0; i < COUNT_OF(CREATURES); i++) {
        for (Stat stat = 0; stat < STAT_SPEED; stat++)
            if (stat_pool(stat) < content_pool_count(loader->content))
                bind_key(loader, &loader->store->kinds[CREATURES[i]], stat);
        report_unbound(loader, CREATURES[i]);
    }
}

static unsigned innate_bits(const Content *content) {
    unsigned bits = 0;
    for (Pool pool = 0; pool < content_pool_count(content); pool++)
        bits |= content_pool(content, pool)->innate ? pool_bit(pool) : 0U;
    return bits;
}

void resource_link_creature(Loader *loader, const Record *record, CreatureDef *creature) {
    creature->pool_bits = innate_bits(loader->content);
    for (Pool pool = 0; pool < content_pool_count(loader->content); pool++) {
        if (record_gives(record, content_stat_name(loader->content, stat_pool_max(pool))))
            creature->pool_bits |= pool_bit(pool);
        if (REFS_INCLUDE(creature->lacks, pool + 1))
            creature->lack_bits |= pool_bit(pool);
    }
    if (creature->lack_bits & pool_bit(POOL_HEALTH))
        loader_error(loader, record_place(record, "lacks"), "no creature can lack health");
}

static void link_resource(Loader *loader, const Record *record, void *def) {
    ResourceDef *resource = def;
    traits_link(loader, &resource->traits, (ModifierList){0});
    if (resource->colours.count > BAR_COLOURS || resource->safe_colours.count > BAR_COLOURS)
        loader_error(loader,
                     record_place(record, resource->colours.count > BAR_COLOURS ? "colour" : "safe_colour"),
                     "too many values: the colours are the light, the body and the shadow");
    if (record_gives(record, "resource"))
        loader_error(loader, record_place(record, "resource"), "one resource cannot give another");
    for (const SymbolInfo *info = SYMBOLS; info->name; info++)
        if (!info->arguments && strcmp(info->name, record->id) == 0)
            loader_error(loader, record_place(record, "id"),
                         "'%s' is already a name in formulas: choose another id", record->id);
    if (content_find_stat(loader->content, record->id) != STAT_COUNT)
        loader_error(loader, record_place(record, "id"), "'%s' is already the name of a stat", record->id);
}

static void link_all(Loader *loader) {
    // The records of defaults are never linked, and a creature may be made from one.
    ((CreatureDef *)loader_def(loader, KIND_CLASS, 0))->pool_bits = innate_bits(loader->content);
    ((CreatureDef *)loader_def(loader, KIND_MONSTER, 0))->pool_bits = innate_bits(loader->content);
    if (content_find(loader->content, KIND_RESOURCE, "health") != POOL_HEALTH + 1) {
        loader_error(loader, loader_base_place(loader),
                     "the first [resource] must be 'health', and no mod can remove it");
        return;
    }
    const Record *record = loader_record(loader, KIND_RESOURCE, POOL_HEALTH + 1);
    const ResourceDef *life = content_pool(loader->content, POOL_HEALTH);
    if (!life->innate)
        loader_error(loader, record_place(record, "innate"), "every creature has health: write innate=true");
    if (life->pips)
        loader_error(loader, record_place(record, "pips"), "health is always a bar, which shows wounds");
}

// clang-format off
#define RECORD ResourceDef
static const Field RESOURCE_FIELDS[] = {
    HEAD_ROWS,
    {"max", AT(max), AS_INT(1, MAX_AMOUNT), "100", "The most, for a creature that gives no `max_ID`."},
    {"start", AT(start), AS_FORMULA, "", "What a creature begins with. By default it is full, and grows with its maximum."},
    {"gain", AT(gain), AS_FORMULA, "", "Added each round, besides `regen_ID`."},
    {"decay", AT(decay), AS_FORMULA, "", "Taken each round, down to 0, or to 1 for health."},
    {"pauses", AT(pauses), AS_ENUM(NAMES("never", "hunted", "fleeing")), "never",
     "Rounds add none for the hero's side while the hero is hunted, or for the hero while running away."},
    {"rests", AT(rests), AS_BOOL, "true", "Resting fills it, unless it is decaying."},
    {"innate", AT(innate), AS_BOOL, "false", "Every creature has it, unless it `lacks` it."},
    {"", AT(traits), AS_INLINE(TRAITS_FIELDS)},
    {"pips", AT(pips), AS_BOOL, "false", "Shown as a pip for each point, in place of a bar, while its maximum is 20 or less."},
    {"colour", LIST_AT(colours), AS_COLOUR, "", "Of its name and its bar. A second and a third are the bar's body and shadow."},
    {"safe_colour", LIST_AT(safe_colours), AS_COLOUR, "", "The same for its bar on the HUD, when colour-safe cues are on."},
    {"why", AT(why), AS_TEXT, "", "Said when there is too little for a power. By default 'Not enough NAME.'"},
    {0}};
#undef RECORD

const KindInfo RESOURCE_KIND = {"resource", {RESOURCE_FIELDS, sizeof(ResourceDef)}, POOL_COUNT,
    "A pool that powers are paid from. Its id is a name in formulas, and it adds the stats `max_ID`, `regen_ID` and `cost_ID`.",
    link_resource, link_all};
// clang-format on
