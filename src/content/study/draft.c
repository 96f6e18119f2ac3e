#include "content/study/draft.h"

#include "content/link/plot_link.h"
#include "content/load/record_ids.h"
#include "content/load/record_inherit.h"
#include "content/load/record_intent.h"
#include "content/load/record_merge.h"
#include "content/load/value_walk.h"
#include "content/mods/sources.h"
#include "content/study/standing.h"

#include <string.h>

// A drafted record, and what it has displaced.
typedef struct {
    DefKind kind;
    DefRef ref;
    bool is_new, is_change;
    Record record;
    void *def;
} Seat;

typedef struct {
    Loader loader;
    const DraftRequest *request;
    VEC(Seat) seats;
    bool is_too_large;
    Arena arena;
} Draft;

static Record *record_at(const Draft *draft, const Seat *seat) {
    return &draft->loader.store->kinds[seat->kind].records.items[seat->ref - 1];
}

// A block that has no id yet is read all the same, as a new record.
static DefRef find_or_name(Loader *loader, const Block *block, Record *fresh) {
    Identity identity = {.place = block->place};
    record_identify(loader, block->kind, block->entries, &identity);
    const char *number = text_format(loader->arena, "%d", identity.number);
    bool has_name = identity.name && block->kind != KIND_PLOT;
    *fresh = (Record){block->kind,     has_name ? identity.name : number,
                      identity.number, block->place,
                      block->place,    loader->layer,
                      loader->layer};
    loader->entry = NULL;
    DefRef ref = has_name ? record_ids_find(loader, block->kind, span_of(identity.name), loader->layer) : 0;
    return ref || !identity.number ? ref
                                   : record_ids_find(loader, block->kind, span_of(number), loader->layer);
}

static DefRef add_spare(Draft *draft, const Record *fresh) {
    KindStore *store = &draft->loader.store->kinds[fresh->kind];
    int count = store->records.count;
    draft->is_too_large |= count - content_count(draft->loader.content, fresh->kind) >= MOST_DRAFTED;
    if (draft->is_too_large || count >= loader_kind(&draft->loader, fresh->kind)->most)
        return 0;
    VEC_PUSH(store->records, *fresh);
    return store->records.count;
}

static void seat_block(Draft *draft, const Block *block) {
    Loader *loader = &draft->loader;
    Record fresh;
    BlockMode mode = record_mode(loader, block->entries);
    Seat seat = {block->kind, find_or_name(loader, block, &fresh)};
    seat.is_new = !seat.ref;
    bool is_skipped = entries_find(block->entries, "remove") || (seat.is_new && mode >= MODE_CHANGE);
    if (is_skipped && draft->request->depth == DRAFT_WHOLE)
        return;
    seat.ref = seat.is_new ? add_spare(draft, &fresh) : seat.ref;
    if (!seat.ref)
        return;
    Record *record = record_at(draft, &seat);
    size_t size = loader_kind(loader, seat.kind)->schema.size;
    seat.record = *record;
    seat.def = memcpy(arena_alloc(&draft->arena, size), loader_def(loader, seat.kind, seat.ref), size);
    seat.is_change = seat.kind == KIND_RULES || (record->owner < loader->layer && mode != MODE_ADD);
    fresh.id = record->id;
    fresh.number = record->number;
    fresh.is_base = record->is_base;
    fresh.owner = seat.is_change ? record->owner : fresh.owner;
    EACH_ENTRY (entry, block->entries)
        VEC_PUSH(fresh.own, entry_copy(entry, loader->lines));
    fresh.entries = entries_of(fresh.own);
    *record = fresh;
    VEC_PUSH(draft->seats, seat);
    if (loader->listener)
        record_tell_of_ids(loader, record, block->entries, seat.ref);
}

// Puts the seat's lines on top of what earlier layers gave. Any layer may have several [rules] blocks.
static void inherit(Draft *draft, const Seat *seat) {
    EntryVec lines = {0};
    EACH_ENTRY (entry, seat->record.entries)
        if (seat->is_change && (entry->layer < draft->loader.layer || seat->kind == KIND_RULES))
            VEC_PUSH(lines, entry);
    Record earlier = {.entries = entries_of(lines)};
    record_inherit_alone(&draft->loader, record_at(draft, seat), seat->is_change ? &earlier : NULL);
    VEC_FREE(lines);
}

// A plot's nodes are looked up only as it is linked.
static bool goes_whole(const Draft *draft, const Seat *seat) {
    return draft->request->depth == DRAFT_WHOLE || seat->kind == KIND_PLOT;
}

static void gather_lines(Draft *draft, const Seat *seat) {
    Record *record = record_at(draft, seat);
    if (goes_whole(draft, seat)) {
        inherit(draft, seat);
    } else {
        record_find_base(&draft->loader, record);
        EACH_ENTRY (entry, record->own)
            entry->empowered = false;
    }
    if (seat->kind == KIND_PLOT) { // with flags of the draft's own, for which the Study's make way
        draft->loader.flag_names = (NameMap){0};
        memset(&draft->loader.flag_uses, 0, sizeof draft->loader.flag_uses);
        plots_declare_flags(&draft->loader);
    }
}

static void read_values(Draft *draft, const Seat *seat) {
    const Record *record = record_at(draft, seat);
    values_read_def(&draft->loader, record, record->entries,
                    loader_def(&draft->loader, seat->kind, seat->ref));
}

static void link_record(Draft *draft, const Seat *seat) {
    Loader *loader = &draft->loader;
    const KindInfo *info = loader_kind(loader, seat->kind);
    if (info->link && goes_whole(draft, seat) && content_count(loader->content, KIND_RULES))
        info->link(loader, record_at(draft, seat), loader_def(loader, seat->kind, seat->ref));
}

static bool is_displaced(const Draft *draft, const Seat *seat) {
    for (const Seat *later = seat + 1; later < draft->seats.items + draft->seats.count; later++)
        if (later->ref == seat->ref && later->kind == seat->kind)
            return true;
    return false;
}

// In the order of a load, since a kind may read the definitions of those before it.
static void for_each_seat(Draft *draft, void (*stage)(Draft *draft, const Seat *seat)) {
    for (DefKind kind = 0; kind < KIND_COUNT; kind++)
        EACH (const Seat, seat, draft->seats)
            if (seat->kind == kind && !is_displaced(draft, seat))
                stage(draft, seat);
}

static void give_back(Draft *draft, const Seat *seat) {
    Loader *loader = &draft->loader;
    Record *record = record_at(draft, seat);
    VEC_FREE(record->own);
    *record = seat->record;
    memcpy(loader_def(loader, seat->kind, seat->ref), seat->def,
           loader_kind(loader, seat->kind)->schema.size);
    loader->store->kinds[seat->kind].records.count -= seat->is_new;
}

static void read_blocks(Draft *draft) {
    Loader *loader = &draft->loader;
    EACH (const Block, block, loader->blocks) {
        if ((int)block->kind == KIND_MOD_INFO)
            values_read_entries(loader, loader_kind(loader, block->kind)->schema.fields, block->entries,
                                block->place, &(ModInfo){0});
        else
            seat_block(draft, block);
    }
    if (!draft->is_too_large) {
        for_each_seat(draft, gather_lines);
        for_each_seat(draft, read_values);
        for_each_seat(draft, link_record);
    }
    if (draft->seats.count && draft->seats.items[0].kind == KIND_PLOT)
        content_load_end(loader);
    for (int i = draft->seats.count - 1; i >= 0; i--)
        give_back(draft, &draft->seats.items[i]);
    VEC_FREE(draft->seats);
}

void draft_read(Study *study, DataText text, const DraftRequest *request) {
    Diagnostics found = {0};
    Draft draft = {study->loader, request};
    Loader *loader = &draft.loader;
    // Linking may hang what it allocates on other records.
    loader->arena = request->depth == DRAFT_WHOLE ? &loader->store->arena : &draft.arena;
    loader->lines = &draft.arena;
    loader->diagnostics = &found;
    loader->listener = request->listener;
    loader->layer = source_layer_of(loader->store, text.file);
    bool is_mod_info =
        loader_is_mod(loader, loader->layer) &&
        strcmp(text.file + strlen(loader->store->sources.items[loader->layer]), "/mod.txt") == 0;
    loader->draft_file = span_copy(span_of(text.file), loader->arena);
    if (data_text_check(loader, loader->draft_file, text.text))
        source_read_text(loader, loader->draft_file, text.text, is_mod_info);
    if (request->depth != DRAFT_BLOCKS)
        read_blocks(&draft);
    EACH (const Block, block, loader->blocks)
        if (request->visit)
            request->visit(request->context, block);
    VEC_FREE(loader->blocks);
    if (request->problems)
        diagnostics_move(request->problems, &found);
    diagnostics_free(&found);
    arena_free(&draft.arena);
}
