#include "content/load/record_intent.h"

#include "base/platform/files.h"
#include "content/load/values.h"

#include <string.h>

enum { LONGEST_ID_LIST = 1 << 22, SHORTEST_MISSPELT = 4, SHORTEST_TWICE_MISSPELT = 6 };

BlockMode record_mode(Loader *loader, EntryList block) {
    loader->entry = entries_find(block, "mode");
    if (!loader->entry)
        return MODE_UNSTATED;
    return (BlockMode)(1 + value_choose(loader, "mode", loader->entry->value,
                                        NAMES("add", "change", "change_if_present")));
}

static bool gives_any(EntryList block, const char *const *keys) {
    for (; *keys; keys++)
        if (entries_find(block, *keys))
            return true;
    return false;
}

// Whether the block makes sense only on top of another record: it appends, removes or just rewords.
static bool is_plainly_a_change(EntryList block) {
    bool only_words = true;
    EACH_ENTRY (entry, block) {
        if (entry->appends && !entries_find(block, "base"))
            return true;
        only_words &= span_index(span_of(entry->field->key), NAMES("id", "key", "name", "description")) >= 0;
    }
    return only_words || entries_find(block, "remove");
}

// Whether the block says both what a thing is called and what it is, as a change seldom does.
static bool reads_as_new(EntryList block) {
    return entries_find(block, "base") ||
           (entries_find(block, "name") &&
            gives_any(block, NAMES("effect", "value", "type", "sprite", "icon", "row", "slot", "use_power",
                                   "max_hp", "modify", "power", "after", "trigger", "on_hit", "on_round")));
}

static void note_words(Loader *loader, EntryList entries) {
    EACH_ENTRY (entry, entries) {
        note_words(loader, entry->children);
        if (entry->field->type.kind == FIELD_TEXT || entry_is(entry, "id") || entry_is(entry, "key"))
            continue;
        for (const char *at = entry->value.start; at < span_end(entry->value); at++) {
            const char *start = at;
            while (at < span_end(entry->value) && (char_is_word(*at) || *at == '-'))
                at++;
            if (at > start)
                name_map_set(&loader->mod_words, span_copy(span_between(start, at), loader->arena), 1);
        }
    }
}

static bool mod_mentions(Loader *loader, const char *id) {
    if (!loader->mod_words.count) {
        name_map_set(&loader->mod_words, "", 1); // so that a mod with no words is searched only once
        EACH (const Block, block, loader->blocks)
            note_words(loader, block->entries);
    }
    return name_map_get(&loader->mod_words, span_of(id));
}

// Each line is `VERSION KIND ID`, oldest first. See scripts/list-ids.
static void read_released_ids(Loader *loader) {
    char *text =
        files_read(text_format(loader->arena, "%s/data/.released_ids", loader->store->sources.items[0]),
                   LONGEST_ID_LIST, NULL);
    VEC_PUSH(loader->releases, "0");
    for (Span rest = span_of(text ? text : ""), line, version, name; span_next_piece(&rest, "\n", &line);) {
        if (!span_cut(line, ' ', &version, &name) || line.start[0] == '#')
            continue;
        if (!span_is(version, loader->releases.items[loader->releases.count - 1]))
            VEC_PUSH(loader->releases, span_copy(version, loader->arena));
        name_map_set(&loader->released_ids, span_copy(name, loader->arena), loader->releases.count - 1);
    }
    free(text);
}

// Whether the base game took the id only after the version that the mod was written for.
static bool is_newer_than_mod(Loader *loader, const char *kind, const char *id) {
    if (!loader->releases.count)
        read_released_ids(loader);
    Text written_for = loader->store->mods.items[loader->layer].game;
    int release = name_map_get(&loader->released_ids, span_of(text_format(loader->arena, "%s %s", kind, id)));
    if (release)
        return version_is_below(written_for, loader->releases.items[release]);
    return !version_is_below(loader->releases.items[loader->releases.count - 1], written_for);
}

bool asset_is_apart(Loader *loader, AssetKind kind, const char *name, bool mod_has_it) {
    return (mod_has_it || mod_mentions(loader, name)) &&
           is_newer_than_mod(loader, ASSET_KIND_NAMES[kind], name);
}

// These are little more than a name, and two mods that use the same one usually mean to share it.
static bool names_a_stat(DefKind kind) {
    return kind == KIND_DAMAGE_TYPE || kind == KIND_SCHOOL || kind == KIND_DISCIPLINE ||
           kind == KIND_RESOURCE;
}

static bool is_named_by_author(DefKind kind) {
    return kind != KIND_RULES && kind != KIND_TEXT && kind != KIND_PLOT && kind != KIND_SCENARIO;
}

static bool is_apart_from_game(Loader *loader, const Block *block, const Record *other, Place at,
                               const char *id) {
    bool is_only_a_name = names_a_stat(block->kind) && !entries_find(block->entries, "remove");
    if (!is_only_a_name && is_plainly_a_change(block->entries))
        return false;
    if (is_newer_than_mod(loader, loader_kind(loader, block->kind)->name, id) &&
        (is_only_a_name || gives_any(block->entries, NAMES("name", "base")) || mod_mentions(loader, id)))
        return true;
    if (reads_as_new(block->entries))
        loader_warn(loader, at,
                    "this reads as a new %s, but it changes the game's '%s' (%s:%d): write mode=add to keep "
                    "both, or mode=change if that is meant",
                    loader_kind(loader, block->kind)->name, id, other->place.file, other->place.line);
    return false;
}

static bool is_apart_from_mod(Loader *loader, const Block *block, const Record *other, Place at,
                              const char *id) {
    if (content_mod_builds_on(loader->content, loader->layer, other->owner))
        return false;
    const char *mod = loader->store->mods.items[other->owner].id;
    bool apart =
        !names_a_stat(block->kind) && !is_plainly_a_change(block->entries) && reads_as_new(block->entries);
    loader_warn(loader, at,
                apart
                    ? "the mod '%s' also has a %s '%s' (%s:%d), and the two are kept apart: write mode=add "
                      "if that is meant, or mode=change to change it"
                    : "this changes what the mod '%s' added, the %s '%s' (%s:%d): write mode=change if that "
                      "is meant, or mode=add to keep both",
                mod, loader_kind(loader, block->kind)->name, id, other->place.file, other->place.line);
    return apart;
}

bool record_is_apart(Loader *loader, const Block *block, const Record *other, Place at, const char *id) {
    if (other->removed || other->layer == loader->layer || !is_named_by_author(block->kind))
        return false;
    // Saves and creatures' keys know a resource by its id, so there is only one of each.
    if (block->kind == KIND_RESOURCE && block->mode == MODE_ADD)
        loader_error(loader, at, "there is already a resource '%s' (%s:%d): choose another id", id,
                     other->place.file, other->place.line);
    else if (block->kind == KIND_RESOURCE && other->owner && block->mode == MODE_UNSTATED &&
             loader_is_mod(loader, loader->layer) &&
             !content_mod_builds_on(loader->content, loader->layer, other->owner))
        loader_warn(loader, at,
                    "this changes another mod's resource '%s' (%s:%d): write mode=change if that is meant, "
                    "or choose another id",
                    id, other->place.file, other->place.line);
    if (block->kind == KIND_RESOURCE)
        return false;
    const char *kind = loader_kind(loader, block->kind)->name;
    if (block->mode == MODE_ADD && names_a_stat(block->kind) &&
        (other->owner || !loader_is_mod(loader, loader->layer) || !is_newer_than_mod(loader, kind, id))) {
        loader_error(loader, at, "there is already a %s '%s' (%s:%d): choose another id", kind, id,
                     other->place.file, other->place.line);
        return false;
    }
    if (block->mode != MODE_UNSTATED || !loader_is_mod(loader, loader->layer))
        return block->mode == MODE_ADD;
    return (other->owner ? is_apart_from_mod : is_apart_from_game)(loader, block, other, at, id);
}

bool record_is_in_play(const Record *record) {
    static const char *const PLACED_BY[KIND_COUNT][3] = {[KIND_POWER] = {"requirement"},
                                                         [KIND_REACTION] = {"damage"},
                                                         [KIND_AFFIX] = {"slot"},
                                                         [KIND_FLOOR] = {"depth", "after"},
                                                         [KIND_WAY] = {"to"},
                                                         [KIND_REWARD] = {"weight"},
                                                         [KIND_WAGER] = {"weight"},
                                                         [KIND_CHANGE] = {"floor", "depth"},
                                                         [KIND_ITEM] = {"disguises", "boon"},
                                                         [KIND_CLASS] = {"name", "sprite"},
                                                         [KIND_SPECIALISATION] = {"class"},
                                                         [KIND_DIFFICULTY] = {"name"},
                                                         [KIND_REVISION] = {"line"},
                                                         [KIND_POUCH] = {"item"},
                                                         [KIND_HINT] = {"description"},
                                                         [KIND_DEED] = {"on"},
                                                         [KIND_PACK] = {"floor"},
                                                         [KIND_KIT] = {"class"},
                                                         [KIND_GLYPH] = {"name"}};
    return record->is_used || !is_named_by_author(record->kind) || names_a_stat(record->kind) ||
           record->kind == KIND_TRIAL || gives_any(record->entries, PLACED_BY[record->kind]);
}

// `slime2` is more likely a second slime than a slip.
static bool is_a_slip(Suggestion nearest) {
    int length = nearest.word.length;
    int most = (length >= SHORTEST_MISSPELT) + (length >= SHORTEST_TWICE_MISSPELT);
    return nearest.best && nearest.distance <= most && !char_is_digit(nearest.word.start[length - 1]);
}

Suggestion record_nearest_earlier(const ContentStore *store, const Record *record) {
    Suggestion suggestion = {span_of(record->id)};
    EACH (const Record, other, store->kinds[record->kind].records)
        if (other->owner < record->owner)
            suggestion_offer(&suggestion, other->id);
    return is_a_slip(suggestion) ? suggestion : (Suggestion){suggestion.word};
}

void records_check_spelling(Loader *loader, DefKind kind) {
    if (loader->has_unread_plot) // the unread plot may be what uses a record
        return;
    int searches = 0; // each goes through every id, and `check` lists the unused records that are left
    EACH (const Record, record, loader->store->kinds[kind].records) {
        if (!loader_is_mod(loader, record->owner) ||
            gives_any(record->entries, NAMES("mode", "name", "base")) || record_is_in_play(record) ||
            searches++ >= MAX_PROBLEMS)
            continue;
        Suggestion nearest = record_nearest_earlier(loader->store, record);
        if (!nearest.best)
            continue;
        // Two letters off, one with effects or a picture of its own may be new and not yet in use, and so
        // loads.
        bool may_be_new = nearest.distance > 1 &&
                          gives_any(record->entries, NAMES("effect", "type", "use", "sprite", "row"));
        (may_be_new ? loader_warn : loader_error)(
            loader, record_place(record, entries_find(record->entries, "key") ? "key" : "id"),
            "no %s is called '%s'; did you mean '%s'? If this is a new one, give it a name",
            loader_kind(loader, kind)->name, record->id, nearest.best);
    }
}
