
#include "content/load/record.h"

EntryList entries_copy(EntryList entries, Arena *arena) {
    return (EntryList){arena_copy(arena, entries.items, (size_t)entries.count * sizeof(Entry *)),
                       entries.count};
}

Entry *entry_copy(const Entry *entry, Arena *arena) {
    return arena_copy(arena, entry, sizeof *entry);
}

const Entry *entries_find(EntryList entries, const char *key) {
    for (int i = entries.count - 1; i >= 0; i--)
        if (entry_is(entries.items[i], key))
            return entries.items[i];
    return NULL;
}

bool entry_is_blank(const Entry *entry) {
    return !entry->value.length || span_is(entry->value, "none");
}

const Entry *record_gives(const Record *record, const char *key) {
    const Entry *entry = entries_find(record->entries, key);
    return entry && !entry_is_blank(entry) ? entry : NULL;
}

Place record_place(const Record *record, const char *key) {
    const Entry *entry = entries_find(record->entries, key);
    return entry ? entry->value_place : record->place;
}

Place record_place_of(const Record *record, const char *key, int index) {
    EACH_ENTRY (entry, record->entries)
        if (entry_is(entry, key) && index-- == 0)
            return entry->value_place;
    return record_place(record, key);
}

Entry *const *entries_of_array(EntryList entries, const char *key) {
    for (int i = 0; i < entries.count; i++)
        if (entry_is(entries.items[i], key))
            return &entries.items[i];
    return NULL;
}

Place entry_member_place(const Entry *object, const char *key) {
    const Entry *member = entries_find(object->children, key);
    return (member ? member : object)->value_place;
}
