
#include "content/wordings.h"

#include "content/schema/effect_schema.h"
#include "content/schema/kinds.h"

#include <string.h>

typedef struct {
    WordingVisitor visit;
    void *context;
    DefKind kind;
    const DefHead *record;
} Visitor;

// Text fields that only name things for other records.
static const char *const UNSEEN_KEYS[] = {"id", "next", "draw", "row", "one_of", "family", "outfit", NULL};
// Kinds whose names are never shown.
static const DefKind UNSEEN_KINDS[] = {KIND_TYPE,      KIND_LOOT,     KIND_PACK, KIND_VAULT,
                                       KIND_ANIMATION, KIND_SCENARIO, KIND_TEXT};

static void offer(const Visitor *visitor, const char *text) {
    if (text && *text)
        visitor->visit(visitor->context, visitor->kind, visitor->record, text);
}

// A record with no name goes by its id, and these kinds' are never shown.
static bool has_worded_name(const Visitor *visitor) {
    const DefHead *head = visitor->record;
    bool is_id = head->id && head->name && strcmp(head->name, head->id) == 0;
    return !is_id ||
           (visitor->kind != KIND_CHANGE && visitor->kind != KIND_WAY && visitor->kind != KIND_RULES);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the tables nest
static void walk_record(const Visitor *visitor, const Field *fields, const void *record, bool shows_name) {
    FieldVec flat = {0};
    field_flatten(fields, &flat);
    EACH (const Field, field, flat) {
        if (!field->slot.size || span_index(span_of(field->key), UNSEEN_KEYS) >= 0 ||
            (!shows_name && strcmp(field->key, "name") == 0))
            continue;
        FieldValues values = field_values(field, record);
        for (int i = 0; i < values.count; i++) {
            const void *value = values.items + (size_t)i * field->slot.size;
            if (field->type.kind == FIELD_TEXT) {
                offer(visitor, *(const Text *)value);
            } else if (field->type.kind == FIELD_RECORD) {
                walk_record(visitor, field->type.fields, value, strcmp(field->key, "flags") != 0);
            } else if (field->type.codec == &EFFECT_CODEC || field->type.codec == &POWER_EFFECT_CODEC) {
                offer(visitor, ((const Effect *)value)->text);
                offer(visitor, ((const Effect *)value)->says);
            }
        }
    }
    VEC_FREE(flat);
}

void content_each_wording(const Content *content, WordingVisitor visit, void *context) {
    Visitor visitor = {visit, context};
    for (DefKind kind = 0; kind < KIND_COUNT; kind++) {
        bool is_seen = true;
        for (int i = 0; i < COUNT_OF(UNSEEN_KINDS); i++)
            is_seen &= kind != UNSEEN_KINDS[i];
        for (DefRef ref = 1; is_seen && ref <= content_count(content, kind); ref++) {
            visitor.kind = kind;
            visitor.record = content_head(content, kind, ref);
            walk_record(&visitor, KINDS[kind]->schema.fields, visitor.record, has_worded_name(&visitor));
            if (kind == KIND_POWER && content_power(content, ref)->empowered)
                walk_record(&visitor, KINDS[kind]->schema.fields, content_power(content, ref)->empowered,
                            has_worded_name(&visitor));
        }
    }
}
