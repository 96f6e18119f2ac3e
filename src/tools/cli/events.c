#include "tools/cli/events.h"

#include "text/rich_text.h"
#include "tools/cli/support.h"

enum { HAS_ACTOR = 1, HAS_FROM = 2, HAS_AT = 4, HAS_AMOUNT = 8 };

typedef void EventDetail(cJSON *json, const Content *content, const Event *event);

static void add_ref(cJSON *json, const Content *content, DefKind kind, DefRef ref) {
    if (ref)
        cJSON_AddStringToObject(json, content_kind_name(kind), content_head(content, kind, ref)->id);
}

static void add_floor(cJSON *json, const Content *content, const Event *event) {
    add_ref(json, content, KIND_FLOOR, event->floor.floor);
    cJSON_AddNumberToObject(json, "hero", event->floor.hero);
    cli_add_point(json, "size", (Point){event->floor.width, event->floor.height});
}

static void add_cell(cJSON *json, const Content *content, const Event *event) {
    const CellView *cell = &event->cell;
    cJSON_AddBoolToObject(json, "visible", cell->sight == SIGHT_VISIBLE);
    add_ref(json, content, KIND_TERRAIN, cell->prop ? cell->prop : cell->ground);
    add_ref(json, content, KIND_HAZARD, cell->hazard);
    add_ref(json, content, KIND_ITEM, cell->loot);
    if (cell->danger_at)
        cJSON_AddNumberToObject(json, "danger_at", cell->danger_at);
}

static void add_actor(cJSON *json, const Content *content, const Event *event) {
    cJSON_AddNumberToObject(json, "actor", event->view.id);
    add_ref(json, content, KIND_MONSTER, event->view.monster);
    cli_add_point(json, "at", event->view.at);
    cJSON_AddNumberToObject(json, "hp", event->view.hp);
}

static void add_prose(cJSON *json, const Content *content, const Event *event) {
    (void)content;
    cJSON_AddStringToObject(json, "text", event->text);
}

static void add_text(cJSON *json, const Content *content, const Event *event) {
    (void)content;
    Arena arena = {0};
    cJSON_AddStringToObject(json, "text", rich_text(NULL, event->said->message, &arena).text);
    arena_free(&arena);
}

static void add_pool(cJSON *json, const Content *content, const Event *event) {
    cJSON_AddStringToObject(json, "pool", content_pool(content, event->ref)->head.id);
}

static void add_cue(cJSON *json, const Content *content, const Event *event) {
    if (event->cue.sfx)
        cJSON_AddStringToObject(json, "sound", content_asset_name(content, ASSET_SOUND, event->cue.sfx));
    add_ref(json, content, KIND_ANIMATION, event->cue.gfx);
}

static const struct {
    unsigned members;
    DefKind ref_kind; // KIND_RULES, the zero, where `ref` names no record
    EventDetail *detail;
} SHAPES[EVENT_KIND_COUNT] = {
    [EVENT_FLOOR] = {.detail = add_floor},
    [EVENT_CELL] = {HAS_AT, .detail = add_cell},
    [EVENT_ACTOR] = {.detail = add_actor},
    [EVENT_ACTOR_GONE] = {HAS_ACTOR},
    [EVENT_MESSAGE] = {.detail = add_text},
    [EVENT_CONJURE] = {HAS_ACTOR | HAS_FROM | HAS_AT},
    [EVENT_CAST] = {HAS_ACTOR | HAS_FROM | HAS_AT | HAS_AMOUNT},
    [EVENT_INTERRUPTED] = {HAS_ACTOR | HAS_AT},
    [EVENT_FLIGHT] = {HAS_FROM | HAS_AT},
    [EVENT_IMPACT] = {HAS_FROM | HAS_AT},
    [EVENT_DAMAGE] = {HAS_ACTOR | HAS_AT | HAS_AMOUNT, KIND_DAMAGE_TYPE},
    [EVENT_HEAL] = {HAS_ACTOR | HAS_AT | HAS_AMOUNT, .detail = add_pool},
    [EVENT_MISS] = {HAS_ACTOR | HAS_AT},
    [EVENT_STATUS] = {HAS_ACTOR | HAS_AT, KIND_STATUS},
    [EVENT_DEATH] = {HAS_ACTOR | HAS_AT, KIND_MONSTER},
    [EVENT_TURNED] = {HAS_ACTOR | HAS_FROM | HAS_AT},
    [EVENT_SIGIL_EARNED] = {HAS_ACTOR | HAS_AT, KIND_HAZARD},
    [EVENT_ENTRANCE] = {HAS_ACTOR | HAS_AT, KIND_MONSTER},
    [EVENT_LEVEL] = {HAS_ACTOR | HAS_AT | HAS_AMOUNT},
    [EVENT_DROP] = {HAS_FROM | HAS_AT, KIND_ITEM},
    [EVENT_SPEECH] = {HAS_ACTOR | HAS_AT, .detail = add_prose},
    [EVENT_NOTE] = {.detail = add_prose},
    [EVENT_CUE] = {HAS_AT, .detail = add_cue},
};

static cJSON *event_json(const Content *content, const Event *event) {
    unsigned members = SHAPES[event->kind].members;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "event", event_kind_name(event->kind));
    cJSON_AddNumberToObject(json, "clock", event->clock);
    if (members & HAS_ACTOR)
        cJSON_AddNumberToObject(json, "actor", event->actor);
    if (members & HAS_FROM)
        cli_add_point(json, "from", event->from);
    if (members & HAS_AT)
        cli_add_point(json, "at", event->at);
    if (members & HAS_AMOUNT)
        cJSON_AddNumberToObject(json, "amount", event->amount);
    add_ref(json, content, KIND_POWER, event->power);
    if (SHAPES[event->kind].ref_kind != KIND_RULES)
        add_ref(json, content, SHAPES[event->kind].ref_kind, event->ref);
    if (SHAPES[event->kind].detail)
        SHAPES[event->kind].detail(json, content, event);
    return json;
}

void cli_add_events(cJSON *array, const Content *content, EventList events) {
    EACH (const Event, event, events)
        cJSON_AddItemToArray(array, event_json(content, event));
}
