#include "save/profile.h"

#include "base/text.h"
#include "game/builds.h"
#include "save/stored_file.h"
#include "world/serial/state_json.h"

#include <stdio.h>
#include <string.h>

enum { PROFILE_FORMAT = 1 };

// clang-format off
#define RECORD MetRecord
static const Field ACQUAINTANCE_PARTS[] = {{"key", AT(key), AS_TEXT}, {"slain", AT(slain), AS_NATURAL}, {0}};
#undef RECORD

#define RECORD ProfileFacts
static const Field PROFILE_FIELDS[] = {
    {"format", AT(format), AS_INT(PROFILE_FORMAT, PROFILE_FORMAT)},
    {"name", AT(name), AS_TEXT},
    {"difficulty", AT(difficulty), AS_TEXT},
    {"kit", AT(kit), AS_TEXT},
    {"returns", AT(returns), AS_BOOL},
    {"revision", AT(revision), AS_NATURAL},
    {"resumed", AT(resumed), AS_NATURAL},
    {"resumed_over", AT(resumed_over), AS_NATURAL},
    {"met", VEC_AT(met), AS_TUPLE(ACQUAINTANCE_PARTS)},
    {0}};
#undef RECORD
// clang-format on

static void clear_facts(void *record) {
    ProfileFacts *facts = record;
    VEC_FREE(facts->met);
    *facts = (ProfileFacts){0};
}

static const StoredFile PROFILE_FILE = {"profile", PROFILE_FORMAT, PROFILE_FIELDS, clear_facts};

static void copy_facts(ProfileFacts *to, const ProfileFacts *from) {
    clear_facts(to);
    ProfileFacts copy = *from;
    copy.met = to->met;
    EACH (const MetRecord, known, from->met)
        VEC_PUSH(copy.met, *known);
    *to = copy;
}

static int compare_keys(const void *a, const void *b) {
    return strcmp(((const MetRecord *)a)->key, ((const MetRecord *)b)->key);
}

static void sort(ProfileFacts *facts) {
    if (facts->met.count)
        qsort(facts->met.items, (size_t)facts->met.count, sizeof(MetRecord), compare_keys);
}

static MetRecord *find(const ProfileFacts *facts, const MetRecord *wanted) {
    return facts->met.count
               ? bsearch(wanted, facts->met.items, (size_t)facts->met.count, sizeof *wanted, compare_keys)
               : NULL;
}

static MetRecord new_record(DefKind kind, const char *id) {
    MetRecord made = {0};
    snprintf(made.key, sizeof made.key, "%s:%s", content_kind_name(kind), id);
    return made;
}

static bool is_of_kind(const MetRecord *known, DefKind kind) {
    MetRecord prefix = new_record(kind, "");
    return strncmp(known->key, prefix.key, strlen(prefix.key)) == 0;
}

void profile_load(Profile *profile, const char *folder, SaveNotice *notice) {
    profile->read_only = !stored_file_read(&PROFILE_FILE, folder, &profile->now, notice);
    sort(&profile->now);
    copy_facts(&profile->saved, &profile->now);
    progress_load(&profile->progress, folder, notice);
}

// Only hints are ever forgotten. Anything else that the file no longer has was lost, and is put back.
static void merge_met(ProfileFacts *file, const Profile *profile) {
    ProfileFacts merged = {0};
    sort(file);
    EACH (const MetRecord, theirs, file->met)
        if (!find(&profile->now, theirs) && !find(&profile->saved, theirs))
            VEC_PUSH(merged.met, *theirs);
    EACH (const MetRecord, ours, profile->now.met) {
        const MetRecord *theirs = find(file, ours);
        const MetRecord *saved = find(&profile->saved, ours);
        if (saved && !theirs && is_of_kind(ours, KIND_HINT))
            continue;
        MetRecord both = *ours;
        int by_others = theirs ? int_max(0, theirs->slain - (saved ? saved->slain : 0)) : 0;
        both.slain += int_min(by_others, STATE_LIMIT - both.slain);
        VEC_PUSH(merged.met, both);
    }
    VEC_FREE(file->met);
    file->met = merged.met;
    sort(file);
}

static void merge(void *record, const void *context) {
    ProfileFacts *file = record;
    const Profile *profile = context;
    const ProfileFacts *now = &profile->now;
    const ProfileFacts *saved = &profile->saved;
    bool is_new = !file->format;
    if (is_new || strcmp(now->name, saved->name) != 0)
        memcpy(file->name, now->name, sizeof file->name);
    if (is_new || strcmp(now->difficulty, saved->difficulty) != 0)
        memcpy(file->difficulty, now->difficulty, sizeof file->difficulty);
    if (is_new || strcmp(now->kit, saved->kit) != 0)
        memcpy(file->kit, now->kit, sizeof file->kit);
    if (is_new || now->returns != saved->returns)
        file->returns = now->returns;
    if (is_new || now->revision != saved->revision)
        file->revision = now->revision;
    if (is_new || now->resumed != saved->resumed || now->resumed_over != saved->resumed_over) {
        file->resumed = now->resumed;
        file->resumed_over = now->resumed_over;
    }
    merge_met(file, profile);
}

void profile_save(Profile *profile, const char *folder, SaveNotice *notice) {
    progress_save(&profile->progress, folder, notice);
    if (!profile->unsaved || profile->read_only)
        return;
    profile->unsaved = !stored_file_update(&PROFILE_FILE, folder, &(ProfileFacts){0}, merge, profile, notice);
    if (!profile->unsaved)
        copy_facts(&profile->saved, &profile->now);
}

bool profile_needs_saving(const Profile *profile) {
    return (profile->unsaved && !profile->read_only) ||
           (profile->progress.unsaved && !profile->progress.read_only);
}

Profile profile_lend(Profile *profile) {
    Profile copy = {.unsaved = profile->unsaved, .read_only = profile->read_only};
    copy_facts(&copy.now, &profile->now);
    copy_facts(&copy.saved, &profile->saved);
    if (profile->progress.unsaved && !profile->progress.read_only)
        progress_merge(&copy.progress, &profile->progress);
    profile->unsaved = profile->progress.unsaved = false;
    return copy;
}

void profile_take_back(Profile *profile, Profile *copy) {
    copy_facts(&profile->saved, &copy->saved);
    profile->unsaved |= copy->unsaved;
    profile->progress.unsaved |= copy->progress.unsaved;
    profile_free(copy);
}

void profile_free(Profile *profile) {
    clear_facts(&profile->now);
    clear_facts(&profile->saved);
    progress_free(&profile->progress);
    *profile = (Profile){0};
}

static MetRecord *look_up(const Profile *profile, const Content *content, DefKind kind, DefRef ref) {
    MetRecord wanted = new_record(kind, content_head(content, kind, ref)->id);
    return find(&profile->now, &wanted);
}

const MetRecord *profile_find(const Profile *profile, const Content *content, DefKind kind, DefRef ref) {
    return look_up(profile, content, kind, ref);
}

void profile_meet(Profile *profile, const Content *content, DefKind kind, DefRef ref) {
    if (!ref || look_up(profile, content, kind, ref))
        return;
    VEC_PUSH(profile->now.met, new_record(kind, content_head(content, kind, ref)->id));
    sort(&profile->now);
    profile->unsaved = true;
}

void profile_forget_all(Profile *profile, DefKind kind) {
    for (int i = profile->now.met.count - 1; i >= 0; i--)
        if (is_of_kind(&profile->now.met.items[i], kind))
            REMOVE_AT(profile->now.met, i);
    profile->unsaved = true;
}

static void meet_item(Profile *profile, const Content *content, ItemRef item) {
    if (!*content_item(content, item)->disguises)
        profile_meet(profile, content, KIND_ITEM, item);
}

static void note_event(Profile *profile, const Content *content, const Event *event) {
    if (event->kind == EVENT_ACTOR) {
        profile_meet(profile, content, KIND_MONSTER, event->view.monster);
    } else if (event->kind == EVENT_CELL && event->cell.loot) {
        meet_item(profile, content, event->cell.loot);
    } else if (event->kind == EVENT_DEATH && event->ref) {
        MetRecord *known = look_up(profile, content, KIND_MONSTER, event->ref);
        if (known && known->slain < STATE_LIMIT)
            known->slain++;
        profile->unsaved = true;
    }
}

void profile_note(Profile *profile, const Game *game) {
    const Content *content = game_content(game);
    EACH (const Event, event, game_events(game))
        note_event(profile, content, event);
    int stacks = game_item_count(game);
    ItemView *items = memory_alloc(stacks, sizeof *items);
    int count = game_bag(game, items, stacks);
    if (game_prompt(game).kind == PROMPT_SHOP)
        count += game_wares(game, items + count, stacks - count);
    for (int i = 0; i < count; i++)
        meet_item(profile, content, items[i].item);
    free(items);
    PowerRef powers[MAX_KNOWN_POWERS];
    count = game_usable_powers(game, powers, MAX_KNOWN_POWERS);
    for (int i = 0; i < count; i++)
        if (game_power(game, powers[i]).count < 0) // a consumable's power is listed as its item
            profile_meet(profile, content, KIND_POWER, powers[i]);
    GlyphList glyphs;
    game_glyphs(game, &glyphs);
    EACH (const HeldGlyph, held, glyphs)
        profile_meet(profile, content, KIND_GLYPH, held->glyph);
}

void profile_keep_terms(Profile *profile, const Content *content, const RunTerms *terms) {
    memcpy(profile->now.name, terms->name, sizeof profile->now.name);
    text_copy_whole(profile->now.difficulty, sizeof profile->now.difficulty,
                    content_difficulty(content, terms->difficulty)->head.id);
    text_copy_whole(profile->now.kit, sizeof profile->now.kit, content_kit(content, terms->kit)->head.id);
    profile->now.returns = terms->returns;
    profile->now.revision = terms->revision;
    profile->unsaved = true;
}

RunTerms profile_terms(const Profile *profile, const Content *content) {
    RunTerms terms = {content_find(content, KIND_DIFFICULTY, profile->now.difficulty), profile->now.returns};
    memcpy(terms.name, profile->now.name, sizeof terms.name);
    terms.kit = content_find(content, KIND_KIT, profile->now.kit);
    terms.revision = int_min(profile->now.revision, content_count(content, KIND_REVISION));
    return terms;
}
