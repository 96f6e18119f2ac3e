#include "game/profile.h"

#include "base/text.h"
#include "game/stored_file.h"
#include "world/state_json.h"

#include <stdio.h>
#include <string.h>

enum { PROFILE_FORMAT = 1, MOST_AT_HAND = 128 };

// clang-format off
#define RECORD Acquaintance
static const Field ACQUAINTANCE_PARTS[] = {{"key", AT(key), AS_TEXT}, {"slain", AT(slain), AS_NATURAL}, {0}};
#undef RECORD

#define RECORD Profile
static const Field PROFILE_FIELDS[] = {
    {"format", AT(format), AS_INT(PROFILE_FORMAT, PROFILE_FORMAT)},
    {"name", AT(name), AS_TEXT},
    {"difficulty", AT(difficulty), AS_TEXT},
    {"returns", AT(returns), AS_BOOL},
    {"resumed", AT(resumed), AS_NATURAL},
    {"resumed_over", AT(resumed_over), AS_NATURAL},
    {"met", VEC_AT(met), AS_TUPLE(ACQUAINTANCE_PARTS)},
    {0}};
#undef RECORD
// clang-format on

static void clear_profile(void *profile) {
    profile_free(profile);
}

static const StoredFile PROFILE_FILE = {"profile", PROFILE_FORMAT, PROFILE_FIELDS, clear_profile};

static int compare_keys(const void *a, const void *b) {
    return strcmp(((const Acquaintance *)a)->key, ((const Acquaintance *)b)->key);
}

static void sort(Profile *profile) {
    if (profile->met.count)
        qsort(profile->met.items, (size_t)profile->met.count, sizeof(Acquaintance), compare_keys);
}

void profile_load(Profile *profile, const char *folder, SaveNotice *notice) {
    profile->read_only = !stored_file_read(&PROFILE_FILE, folder, profile, notice);
    sort(profile);
}

void profile_save(Profile *profile, const char *folder, SaveNotice *notice) {
    if (profile->unsaved && !profile->read_only)
        profile->unsaved = !stored_file_write(&PROFILE_FILE, folder, profile, notice);
}

void profile_free(Profile *profile) {
    VEC_FREE(profile->met);
    *profile = (Profile){0};
}

static Acquaintance stranger(DefKind kind, const char *id) {
    Acquaintance made = {0};
    snprintf(made.key, sizeof made.key, "%s:%s", content_kind_name(kind), id);
    return made;
}

static Acquaintance *look_up(const Profile *profile, const Content *content, DefKind kind, DefRef ref) {
    Acquaintance wanted = stranger(kind, content_head(content, kind, ref)->id);
    return profile->met.count
               ? bsearch(&wanted, profile->met.items, (size_t)profile->met.count, sizeof wanted, compare_keys)
               : NULL;
}

const Acquaintance *profile_find(const Profile *profile, const Content *content, DefKind kind, DefRef ref) {
    return look_up(profile, content, kind, ref);
}

void profile_meet(Profile *profile, const Content *content, DefKind kind, DefRef ref) {
    if (!ref || look_up(profile, content, kind, ref))
        return;
    VEC_PUSH(profile->met, stranger(kind, content_head(content, kind, ref)->id));
    sort(profile);
    profile->unsaved = true;
}

void profile_forget_all(Profile *profile, DefKind kind) {
    Acquaintance prefix = stranger(kind, "");
    for (int i = profile->met.count - 1; i >= 0; i--)
        if (strncmp(profile->met.items[i].key, prefix.key, strlen(prefix.key)) == 0)
            REMOVE_AT(profile->met, i);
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
        Acquaintance *known = look_up(profile, content, KIND_MONSTER, event->ref);
        if (known && known->slain < STATE_LIMIT)
            known->slain++;
        profile->unsaved = true;
    }
}

void profile_note(Profile *profile, const Game *game) {
    const Content *content = game_content(game);
    EACH (const Event, event, game_events(game))
        note_event(profile, content, event);
    ItemView items[MOST_AT_HAND];
    int count = game_bag(game, items, MOST_AT_HAND);
    if (game_prompt(game).kind == PROMPT_SHOP)
        count += game_wares(game, items + count, MOST_AT_HAND - count);
    for (int i = 0; i < count; i++)
        meet_item(profile, content, items[i].item);
    PowerRef powers[MOST_AT_HAND];
    count = game_usable_powers(game, powers, MOST_AT_HAND);
    for (int i = 0; i < count; i++)
        if (game_power(game, powers[i]).count < 0) // a consumable's power is listed as its item
            profile_meet(profile, content, KIND_POWER, powers[i]);
}

void profile_keep_terms(Profile *profile, const Content *content, const RunTerms *terms) {
    memcpy(profile->name, terms->name, sizeof profile->name);
    text_copy_whole(profile->difficulty, sizeof profile->difficulty,
                    content_difficulty(content, terms->difficulty)->head.id);
    profile->returns = terms->returns;
    profile->unsaved = true;
}

RunTerms profile_terms(const Profile *profile, const Content *content) {
    RunTerms terms = {content_find(content, KIND_DIFFICULTY, profile->difficulty), profile->returns};
    memcpy(terms.name, profile->name, sizeof terms.name);
    return terms;
}
