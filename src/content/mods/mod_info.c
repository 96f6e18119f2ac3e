#include "content/mods/mod_info.h"

#include "content/load/store.h"

// Takes the next of the numbers that dots join. Missing ones are 0.
static bool next_number(Span *version, uint64_t *number) {
    Span piece;
    *number = 0;
    return !span_next_piece(version, ".", &piece) || span_to_unsigned(piece, 10, number);
}

bool version_is_below(Text version, Text other) {
    Span spans[] = {span_of(version), span_of(other)};
    uint64_t numbers[] = {0, 0};
    while (numbers[0] == numbers[1] && (spans[0].start || spans[1].start))
        for (int i = 0; i < 2; i++)
            next_number(&spans[i], &numbers[i]);
    return numbers[0] < numbers[1];
}

bool version_is_valid(Span version) {
    uint64_t number = 0;
    while (version.start)
        if (!next_number(&version, &number))
            return false;
    return true;
}

Span mod_file_name(const char *path) {
    Span name = span_of(path);
    Span folder;
    span_take_suffix(&name, "/");
    while (span_cut(name, '/', &folder, &name))
        continue;
    return name;
}

bool mod_is_among(const ModInfo *mod, TextList ids) {
    EACH (const Text, id, ids)
        if (span_is(span_of(*id), mod->id))
            return true;
    return false;
}

bool mod_needs(const ModInfo *mod, const ModInfo *other) {
    EACH (const ModNeed, need, mod->needs)
        if (span_is(span_of(need->id), other->id))
            return true;
    return false;
}

bool content_mod_builds_on(const Content *content, int layer, int earlier) {
    const ModInfo *mods = content->store->mods.items;
    bool *reached = memory_alloc(layer + 1, sizeof *reached);
    reached[layer] = true;
    for (int from = layer; from > earlier; from--)
        for (int to = earlier; reached[from] && to < from; to++)
            reached[to] |= mod_needs(&mods[from], &mods[to]) || mod_is_among(&mods[to], mods[from].after);
    bool builds_on = reached[earlier];
    free(reached);
    return builds_on;
}

const ModInfo *content_mod(const Content *content, int index) {
    return &content->store->mods.items[index + 1];
}

int content_last_layer(const Content *content, DefKind kind, DefRef ref) {
    return content->store->kinds[kind].records.items[ref - 1].layer;
}
