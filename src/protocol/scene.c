#include "protocol/event.h"

#include <string.h>

static void free_floor(Scene *scene) {
    free(scene->cells);
    scene->cells = NULL;
    VEC_FREE(scene->actors);
}

void scene_free(Scene *scene) {
    free_floor(scene);
    for (int i = 0; i < LOG_LINES; i++) {
        message_release(scene->log[i]);
        scene->log[i] = NULL;
    }
    scene->log_count = 0;
}

static size_t cell_bytes(const Scene *scene) {
    return (size_t)scene->width * (size_t)scene->height * sizeof(CellView);
}

void scene_copy(Scene *to, const Scene *from) {
    scene_free(to);
    *to = *from;
    for (int i = 0; i < LOG_LINES; i++)
        message_hold(to->log[i]);
    to->cells = memory_alloc(from->width * from->height, sizeof(CellView));
    if (from->cells)
        memcpy(to->cells, from->cells, cell_bytes(from));
    memset(&to->actors, 0, sizeof to->actors);
    EACH (const ActorView, actor, from->actors)
        VEC_PUSH(to->actors, *actor);
}

bool scene_equal(const Scene *a, const Scene *b) {
    if (a->floor != b->floor || a->theme != b->theme || a->twist != b->twist || a->hero != b->hero ||
        a->hero_class != b->hero_class || a->width != b->width || a->height != b->height ||
        a->clock != b->clock || a->actors.count != b->actors.count)
        return false;
    for (int i = 0; i < a->actors.count; i++)
        if (memcmp(&a->actors.items[i], &b->actors.items[i], sizeof(ActorView)) != 0)
            return false;
    return cell_bytes(a) == 0 || memcmp(a->cells, b->cells, cell_bytes(a)) == 0;
}

const CellView *scene_cell(const Scene *scene, Point at) {
    static const CellView unseen;
    return rect_contains(scene_bounds(scene), at) ? &scene->cells[at.y * scene->width + at.x] : &unseen;
}

// Where the actor is in the list, or would go.
static int actor_position(const Scene *scene, ActorId id) {
    int low = 0;
    int high = scene->actors.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (scene->actors.items[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const ActorView *scene_actor(const Scene *scene, ActorId id) {
    int position = actor_position(scene, id);
    return position < scene->actors.count && scene->actors.items[position].id == id
               ? &scene->actors.items[position]
               : NULL;
}

const ActorView *scene_actor_at(const Scene *scene, Point at) {
    EACH (const ActorView, actor, scene->actors)
        if (point_equal(actor->at, at))
            return actor;
    return NULL;
}

const Message *scene_log_line(const Scene *scene, int age) {
    return age >= 0 && age < int_min(scene->log_count, LOG_LINES)
               ? &scene->log[(scene->log_count - 1 - age) % LOG_LINES]->message
               : NULL;
}

const CreatureDef *scene_actor_def(const Scene *scene, const Content *content, const ActorView *actor) {
    return actor->monster ? content_monster(content, actor->monster)
                          : content_class(content, scene->hero_class);
}

SpriteRef scene_actor_sprite(const Scene *scene, const Content *content, const ActorView *actor) {
    return actor->sprite ? actor->sprite : scene_actor_def(scene, content, actor)->sprite;
}

static void begin_floor(Scene *scene, const FloorView *floor) {
    free_floor(scene);
    scene->floor = floor->floor;
    scene->theme = floor->theme;
    scene->twist = floor->twist;
    scene->hero_class = floor->hero_class;
    scene->hero = floor->hero;
    scene->width = floor->width;
    scene->height = floor->height;
    scene->cells = memory_alloc(floor->width * floor->height, sizeof(CellView));
}

static void show_actor(Scene *scene, const ActorView *view) {
    int position = actor_position(scene, view->id);
    if (!scene_actor(scene, view->id)) {
        VEC_PUSH(scene->actors, *view);
        ActorView *gap = &scene->actors.items[position];
        memmove(gap + 1, gap, (size_t)(scene->actors.count - 1 - position) * sizeof *gap);
    }
    scene->actors.items[position] = *view;
}

static void add_to_log(Scene *scene, KeptMessage *said) {
    KeptMessage **place = &scene->log[scene->log_count++ % LOG_LINES];
    message_hold(said);
    message_release(*place);
    *place = said;
}

void scene_apply(Scene *scene, const Event *event) {
    scene->clock = event->clock;
    if (event->kind == EVENT_FLOOR)
        begin_floor(scene, &event->floor);
    else if (event->kind == EVENT_CELL)
        scene->cells[event->at.y * scene->width + event->at.x] = event->cell;
    else if (event->kind == EVENT_ACTOR)
        show_actor(scene, &event->view);
    else if (event->kind == EVENT_ACTOR_GONE && scene_actor(scene, event->actor))
        REMOVE_AT(scene->actors, actor_position(scene, event->actor));
    else if (event->kind == EVENT_MESSAGE)
        add_to_log(scene, event->said);
}

static CellBlow delayed(CellBlow blow, Tick ticks) {
    blow.after = (unsigned)int_min(LATEST_BLOW, blow.after + ticks) & LATEST_BLOW;
    return blow;
}

void cell_blows_add(CellBlow *blows, Tick *first, CellBlow blow, Tick lands_at) {
    for (int i = 0; i < CELL_BLOWS && blows[i].painted && lands_at < *first; i++)
        blows[i] = delayed(blows[i], *first - lands_at);
    *first = *first ? int_min(*first, lands_at) : lands_at;
    blow = delayed(blow, lands_at - *first);
    int place = 0;
    for (; place < CELL_BLOWS && blows[place].painted && blows[place].after <= blow.after; place++)
        if (cell_blow_has_source(blows[place], blow) && blows[place].after == blow.after)
            return;
    for (int i = CELL_BLOWS - 1; i >= place; i--)
        blows[i] = i > place ? blows[i - 1] : blow;
}
