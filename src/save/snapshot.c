#include "save/snapshot.h"

#include "game/floors.h"
#include "save/migration.h"
#include "world/serial/state_check.h"
#include "world/serial/state_prune.h"
#include "world/serial/world_schema.h"

#include <stdio.h>
#include <string.h>

// Rises when a change to the tables makes older snapshots unreadable, and save/migration.c gains a step.
enum { SNAPSHOT_FORMAT = 2 };

typedef struct {
    int format;
    SnapshotHead head;
    Game game;
} Snapshot;

static bool write_floor_text(StateWriter *writer, const Field *field, const void *value) {
    (void)field;
    state_put_string(writer, *(char *const *)value);
    return true;
}

static bool read_floor_text(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    (void)field;
    if (!cJSON_IsString(json))
        return state_fail(reader, "expected a floor as text");
    size_t length = strlen(json->valuestring);
    *(char **)value = memcpy(memory_alloc(1, length + 1), json->valuestring, length);
    return true;
}

static const StateCodec FLOOR_TEXT_CODEC = {write_floor_text, read_floor_text};

// clang-format off
#define RECORD SnapshotHead
static const Field HEAD_FIELDS[] = {
    {"class", AT(summary.class_id), AS_TEXT},
    {"name", AT(summary.name), AS_TEXT},
    {"level", AT(summary.level), AS_ANY_INT},
    {"depth", AT(summary.depth), AS_NATURAL},
    {"turn", AT(summary.turn), AS_NATURAL},
    {"mods", AT(mods), AS_TEXT},
    {"content_hash", AT(content_hash), AS_UINT64},
    {"floors_hash", AT(floors_hash), AS_UINT64},
    {"commands", AT(mark.commands), AS_NATURAL},
    {"journal_bytes", AT(mark.bytes), AS_UINT64},
    {"journal_closing", AT(mark.closing), AS_TEXT},
    {0}};
#undef RECORD

#define RECORD StoredFloor
static const Field STORED_FLOOR_FIELDS[] = {
    {"floor", AT(floor), AS_NEEDED_REF(KIND_FLOOR)},
    {"text", AT(text), AS_CUSTOM(FLOOR_TEXT_CODEC)},
    {0}};
#undef RECORD

#define RECORD Snapshot
static const Field SNAPSHOT_FIELDS[] = {
    {"format", AT(format), AS_INT(SNAPSHOT_FORMAT, SNAPSHOT_FORMAT)},
    {"head", AT(head), AS_RECORD(HEAD_FIELDS)},
    {"world", AT(game.world), AS_RECORD(WORLD_FIELDS)},
    {"floors", VEC_AT(game.stored_floors), AS_RECORD(STORED_FLOOR_FIELDS)},
    {0}};
#undef RECORD
// clang-format on

static uint64_t hash_floors(const Game *game) {
    uint64_t hash = HASH_START;
    EACH (const StoredFloor, stored, game->stored_floors) {
        const char *id = content_floor(game->world.content, stored->floor)->head.id;
        hash = hash_bytes(hash_bytes(hash, id, strlen(id)), stored->text, strlen(stored->text));
    }
    return hash;
}

char *snapshot_write_marked(const Game *game, const JournalMark *mark) {
    const World *world = &game->world;
    const StatBlock *hero = world_hero(world);
    SavedRun summary = {
        .depth = world_floor(world)->depth, .level = hero->stats[STAT_LEVEL], .turn = world->record.turn};
    snprintf(summary.class_id, sizeof summary.class_id, "%s",
             content_class(world->content, hero->hero_class)->head.id);
    memcpy(summary.name, game_run(game).terms.name, sizeof summary.name);
    Snapshot snapshot = {
        SNAPSHOT_FORMAT, {summary, *mark, "", world->content->hash, hash_floors(game)}, *game};
    text_copy_whole(snapshot.head.mods, sizeof snapshot.head.mods, content_mod_names(world->content));
    return state_to_text(world->content, SNAPSHOT_FIELDS, &snapshot);
}

char *snapshot_write(const Game *game) {
    return snapshot_write_marked(game, &(JournalMark){0});
}

// A floor that has lost anything is stored anew, since it is read strictly when the hero returns.
static bool check_stored(StateReader *reader, StoredFloor *stored, const World *world) {
    Level level = {0};
    int lost = reader->losses ? reader->losses->references : 0;
    bool ok = state_from_text(reader, LEVEL_FIELDS, stored->text, &level);
    if (ok && reader->losses && reader->losses->references > lost) {
        level_prune(reader->content, &level);
        free(stored->text);
        stored->text = level_to_text(reader->content, &level);
    }
    ok = ok && level_check(reader, &level) && level_check_within(reader, &level, world);
    if (ok &&
        (level.floor != stored->floor || (level.creatures.count && level.creatures.items[0].self.generation)))
        ok = state_fail(reader, "it is another floor, or the hero's slot is taken");
    level_free(&level);
    if (!ok)
        snprintf(reader->path, sizeof reader->path, ".floors.%s",
                 content_floor(reader->content, stored->floor)->head.id);
    return ok;
}

static bool check_floors(StateReader *reader, const Snapshot *snapshot) {
    const Game *game = &snapshot->game;
    if (snapshot->head.content_hash == reader->content->hash &&
        snapshot->head.floors_hash == hash_floors(game))
        return true;
    EACH (StoredFloor, stored, game->stored_floors)
        if (!check_stored(reader, stored, &game->world))
            return false;
    return true;
}

static void explain_failure(const StateReader *reader, const SnapshotHead *head, SnapshotResult *result) {
    state_describe_failure(reader, result->error, sizeof result->error);
    result->damaged = !reader->missing_content;
    if (!reader->missing_content || strcmp(head->mods, content_mod_names(reader->content)) == 0)
        return;
    size_t length = strlen(result->error);
    snprintf(result->error + length, sizeof result->error - length, "; it was saved with %s%s",
             *head->mods ? "these mods: " : "no mods", head->mods);
}

static const char *saved_floor_id(const cJSON *json) {
    const cJSON *world = cJSON_GetObjectItemCaseSensitive(json, "world");
    const cJSON *level = cJSON_GetObjectItemCaseSensitive(world, "level");
    return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(level, "floor"));
}

// Nothing can stand in for the hero's class.
static bool prune(StateReader *reader, Snapshot *snapshot, const cJSON *json) {
    const char *class_id = snapshot->head.summary.class_id;
    if (*class_id && !content_find(reader->content, KIND_CLASS, class_id))
        return state_fail_missing(reader, content_kind_name(KIND_CLASS), class_id);
    world_prune(reader, &snapshot->game.world, cJSON_GetObjectItemCaseSensitive(json, "world"));
    return true;
}

// `floor_id` is NULL for a run that is on no floor of the data's, as a scenario is.
static bool resume(StateReader *reader, Game *game, const char *floor_id, int depth) {
    game_resume(game);
    if (!floor_id || !*floor_id || game->world.level.floor)
        return true;
    if (!floors_leave_removed(game, depth))
        return state_fail_missing(reader, content_kind_name(KIND_FLOOR), floor_id);
    game_end_command(game);
    return true;
}

SnapshotResult snapshot_read_marked(const Content *content, const char *text) {
    return snapshot_read_pruned(content, text, NULL);
}

SnapshotResult snapshot_read_pruned(const Content *content, const char *text, StateLosses *losses) {
    StateReader reader = {content, .losses = losses};
    SnapshotResult result = {0};
    cJSON *json = state_parse(&reader, text);
    if (cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(json, "format")) > SNAPSHOT_FORMAT) {
        snprintf(result.error, sizeof result.error, "it was saved by a newer version of the game");
        cJSON_Delete(json);
        return result;
    }
    migrate_snapshot(json);
    Snapshot snapshot = {.game.world.content = content};
    bool ok = json && state_read_record(&reader, SNAPSHOT_FIELDS, json, &snapshot) &&
              (!losses || prune(&reader, &snapshot, json)) && world_check(&reader, &snapshot.game.world) &&
              check_floors(&reader, &snapshot);
    Game *game = memory_alloc(1, sizeof *game);
    *game = snapshot.game;
    ok = ok && resume(&reader, game, saved_floor_id(json), snapshot.head.summary.depth);
    cJSON_Delete(json);
    if (ok)
        return (SnapshotResult){game, snapshot.head};
    game_free(game);
    explain_failure(&reader, &snapshot.head, &result);
    return result;
}

Game *snapshot_read(const Content *content, const char *text, char *error, size_t error_size) {
    SnapshotResult result = snapshot_read_marked(content, text);
    snprintf(error, error_size, "%s", result.error);
    return result.game;
}

static bool is_over(const cJSON *snapshot) {
    const cJSON *world = cJSON_GetObjectItemCaseSensitive(snapshot, "world");
    const cJSON *record = cJSON_GetObjectItemCaseSensitive(world, "record");
    return cJSON_HasObjectItem(record, "state"); // that of a run in progress is zero, and so left out
}

bool snapshot_read_head(const char *text, SnapshotHead *head) {
    StateReader reader = {0};
    cJSON *json = state_parse(&reader, text);
    SnapshotHead found = {.is_over = is_over(json)};
    const cJSON *member = cJSON_GetObjectItemCaseSensitive(json, "head");
    bool ok = member && state_read_record(&reader, HEAD_FIELDS, member, &found);
    cJSON_Delete(json);
    if (ok)
        *head = found;
    return ok;
}
