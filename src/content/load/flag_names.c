#include "content/load/flag_names.h"

// Flags are declared under their keys and as RESOURCE_ID:NAME.
static const char *declared_flag_name(Loader *loader, Span text) {
    Span plot_name;
    Span name = text;
    const Record *plot = loader->record && loader->record->kind == KIND_PLOT ? loader->record : NULL;
    if (span_cut(text, ':', &plot_name, &name)) {
        DefRef ref = name_map_get(&loader->store->kinds[KIND_PLOT].ids, plot_name);
        plot = ref ? loader_record(loader, KIND_PLOT, ref) : NULL;
    }
    if (!plot || !name.length || char_is_digit(name.start[0]))
        return span_copy(text, loader->arena);
    return text_format(loader->arena, "%s:%.*s", plot->id, name.length, name.start);
}

static FlagUse *lookup_flag(Loader *loader, Span text, Among among) {
    int found = name_map_get(&loader->flag_names, span_of(declared_flag_name(loader, span_unquote(text))));
    FlagUse *use = found ? &loader->flag_uses.items[found - 1] : NULL;
    loader_tell(loader, span_unquote(text), (Lookup){among, .found = use ? use->key : 0});
    return use;
}

// NULL after an error.
static FlagUse *find_flag(Loader *loader, Span text, FlagKey *key) {
    FlagUse *use = lookup_flag(loader, text, AMONG_FLAGS);
    if (use)
        *key = use->key;
    else if (!loader->has_unread_plot)
        loader_unknown_in(loader, loader_place(loader, text), "flag",
                          span_of(declared_flag_name(loader, span_unquote(text))), &loader->flag_names);
    return use;
}

static bool read_flag(Loader *loader, const Field *field, Span text, void *value) {
    (void)field;
    FlagUse *use = find_flag(loader, text, value);
    // What sets the flag may have gone with the floors that a later mod replaced.
    const KindStore *kinds = loader->store->kinds;
    int first_layer = int_max(kinds[KIND_FLOOR].first_layer, kinds[KIND_CHANGE].first_layer);
    if (use && !loader->has_unread_plot && !use->read_at.file && loader->entry->layer >= first_layer)
        use->read_at = loader_place(loader, text);
    return use != NULL;
}

static bool read_main_flag(Loader *loader, const Field *field, Span text, void *value) {
    FlagUse *use = find_flag(loader, text, value);
    if (!use)
        return false;
    use->is_set |= field->type.codec == &MAIN_FLAG_CODEC;
    // Zeros come before a flag's number, so that number is the key's last three digits.
    if (use->key % 1000 < FIRST_DEFINED_FLAG)
        return true;
    loader_error(loader, loader_place(loader, text),
                 "'%.*s' is a defined flag, which cannot be set or cleared", SPAN_SHOWN(text));
    return false;
}

bool flag_name_is_known(Loader *loader, Span text) {
    return lookup_flag(loader, text, AMONG_OWN_FLAGS) != NULL;
}

const Codec FLAG_CODEC = {"flag", read_flag};
const Codec MAIN_FLAG_CODEC = {"flag", read_main_flag};
const Codec CLEARED_FLAG_CODEC = {"flag", read_main_flag};
