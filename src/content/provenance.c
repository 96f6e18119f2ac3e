#include "content/provenance.h"

#include "content/load/store.h"

static Text shorten(const ContentStore *store, Place place, int layer, Arena *arena) {
    Span file = span_of(place.file);
    Span source = span_of(layer < store->sources.count ? store->sources.items[layer] : place.file);
    span_take_suffix(&source, "/");
    const char *path = span_copy(source, arena);
    if (!span_take_prefix(&file, path))
        return text_format(arena, "%s:%d", place.file, place.line);
    if (!layer)
        span_take_prefix(&file, "/");
    return text_format(arena, "%s%s:%d", layer ? mod_file_name(path).start : "", file.start, place.line);
}

Provenance content_provenance(const Content *content, Place place, Arena *arena) {
    const ContentStore *store = content->store;
    Provenance found = {0};
    for (DefKind kind = 0; place.file && !found.count && kind < KIND_COUNT; kind++)
        EACH (const Record, record, store->kinds[kind].records) {
            if (found.count || record->place.file != place.file || record->place.line != place.line)
                continue;
            found.items[found.count++] = shorten(store, place, record->owner, arena);
            if (record->layer != record->owner && record->latest.file)
                found.items[found.count++] = shorten(store, record->latest, record->layer, arena);
        }
    return found;
}
