#include "content/mods/mod_texts.h"

#include "content/load/values.h"

static void visit_entries(EntryList entries, ModTextVisitor visit, void *context) {
    EACH_ENTRY (entry, entries) {
        if (entry->field->type.codec != &ASSET_CODEC && !entry_is(entry, "english"))
            visit(context, entry->value, entry->value_place);
        visit_entries(entry->children, visit, context);
    }
}

void mod_texts_visit(const Content *content, ModTextVisitor visit, void *context) {
    for (DefKind kind = 0; kind < KIND_COUNT; kind++)
        EACH (const Record, record, content->store->kinds[kind].records)
            visit_entries(record->entries, visit, context);
    EACH (const EntryList, lines, content->store->mod_lines)
        visit_entries(*lines, visit, context);
}
