#include "base/field.h"

#include <string.h>

// Every LIST and every VEC is laid out like these, whatever its elements.
typedef LIST(unsigned char) AnyList;
typedef VEC(unsigned char) AnyVec;

static void flatten_from(const Field *fields, size_t offset, FieldVec *flat) {
    for (const Field *field = fields; field->key; field++) {
        Field moved = *field;
        moved.slot.offset += offset;
        moved.slot.count_offset += offset;
        if (field->type.kind == FIELD_INLINE)
            flatten_from(field->type.fields, moved.slot.offset, flat);
        else
            VEC_PUSH(*flat, moved);
    }
}

void field_flatten(const Field *fields, FieldVec *flat) {
    flatten_from(fields, 0, flat);
}

// Only for a LIST among others.
static AnyList *lists_of(const Field *field, const void *record) {
    AnyList *lists = NULL;
    memcpy((void *)&lists, (const unsigned char *)record + field->slot.offset, sizeof(void *));
    return lists;
}

static void *list_in(const Field *field, void *record) {
    return field->slot.capacity ? (void *)&lists_of(field, record)[field->slot.index]
                                : (unsigned char *)record + field->slot.offset;
}

FieldValues field_values(const Field *field, const void *record) {
    const unsigned char *bytes = record;
    const FieldSlot *slot = &field->slot;
    FieldValues values = {bytes + slot->offset, slot->shape == SHAPE_OF_ARRAY ? slot->capacity : 1};
    if (slot->shape == SHAPE_OF_BOUNDED) {
        memcpy(&values.count, bytes + slot->count_offset, sizeof values.count);
    } else if (slot->shape == SHAPE_OF_LIST || slot->shape == SHAPE_OF_VEC) {
        AnyList list = {0};
        if (!slot->capacity)
            memcpy(&list, values.items, sizeof list);
        else if (lists_of(field, record))
            memcpy(&list, &lists_of(field, record)[slot->index], sizeof list);
        values = (FieldValues){list.items, list.count};
    }
    return values;
}

void field_list_reserve(const Field *field, void *record, int more, Arena *arena) {
    if (field->slot.capacity && !lists_of(field, record)) {
        void *lists = arena_alloc(arena, (size_t)field->slot.capacity * sizeof(AnyList));
        memcpy((unsigned char *)record + field->slot.offset, (void *)&lists, sizeof lists);
    }
    FieldValues had = field_values(field, record);
    unsigned char *items = arena_alloc(arena, (size_t)(had.count + more) * field->slot.size);
    if (had.count)
        memcpy(items, had.items, (size_t)had.count * field->slot.size);
    memcpy(list_in(field, record), &(AnyList){items, had.count}, sizeof(AnyList));
}

void *field_list_extend(const Field *field, void *record, int more) {
    void *member = list_in(field, record);
    AnyVec list = {0};
    memcpy(&list, member, sizeof(AnyList));
    list.count += more;
    memcpy(member, &list, sizeof(AnyList));
    return list.items + (size_t)(list.count - more) * field->slot.size;
}

void *field_make_room(const Field *field, void *record, int count) {
    unsigned char *bytes = record;
    const FieldSlot *slot = &field->slot;
    if (slot->shape == SHAPE_OF_BOUNDED)
        memcpy(bytes + slot->count_offset, &count, sizeof count);
    if (slot->shape != SHAPE_OF_VEC)
        return bytes + slot->offset;
    AnyVec vec = {count ? memory_alloc(count, slot->size) : NULL, count, count};
    memcpy(bytes + slot->offset, &vec, sizeof vec);
    return vec.items;
}
