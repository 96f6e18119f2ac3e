// What the player has been shown. It is built from Events alone and holds nothing that the hero has not
// perceived.
#pragma once

#include "content/content.h"
#include "content/item_make.h"
#include "protocol/command.h"
#include "protocol/message.h"

enum { MAX_CREATURES = 2000 }; // on one floor
enum { VIEW_STATUSES = 16, LOG_LINES = 32 };

typedef enum { SIGHT_UNSEEN, SIGHT_REMEMBERED, SIGHT_VISIBLE } CellSight;

enum { CELL_BLOWS = 4, LATEST_BLOW = 4095 };

// One of the foes' attacks that are painted on a cell. It is packed, because every step compares dozens of
// cells.
typedef struct {
    unsigned by : 16;     // the low bits of its caster's id, which tell attacks apart
    unsigned after : 12;  // ticks from the first attack on the cell to this one, at most LATEST_BLOW
    unsigned painted : 1; // 0 in an unused entry
    unsigned spares : 1;  // it would not hurt its caster's side
    unsigned flies : 1;   // a missile, which reaches each cell at a different time
    unsigned loose : 1;   // it has left its caster
} CellBlow;

static inline CellBlow cell_blow_by(ActorId caster) {
    return (CellBlow){.by = (unsigned)caster & 0xffff, .painted = 1};
}
static inline bool cell_blow_has_source(CellBlow a, CellBlow b) {
    return a.by == b.by && a.loose == b.loose && a.flies == b.flies && a.spares == b.spares;
}
// Adds an attack to a cell's CELL_BLOWS, which keep the soonest in order. `first` is when the first lands, or
// 0.
void cell_blows_add(CellBlow *blows, Tick *first, CellBlow blow, Tick lands_at);

typedef struct {
    CellSight sight;
    TerrainRef ground, prop;
    HazardRef hazard; // the uppermost one known
    ItemRef loot;     // the top of the pile
    int charges;      // of a sigil
    Rarity rarity;    // of the loot
    // Only in visible cells:
    PowerRef missile; // in flight here
    Tick danger_at;   // when a foe's painted attack lands here; 0 for none
    Tick marked_at;   // likewise for the hero's side
    Tick timer_at;    // when the hazard here goes off
    Tick fades_at;    // of a written sigil
    int hurts;        // 1 if a hazard here would hurt the hero, whether or not walkers avoid it
    CellBlow blows[CELL_BLOWS];
} CellView;

typedef struct {
    ActorId id;
    MonsterRef monster; // 0 for the hero
    Point at;
    Side side; // a rival is hostile, like any other foe of the hero
    Awareness awareness;
    int hp, max_hp, barrier;
    int resolve, max_resolve; // no disable takes hold while they are equal, unless both are 0
    PowerRef conjuring;
    Tick lands_at;  // of that conjure
    int poise;      // left to it: a stronger interrupt breaks it
    int chipped;    // poise lost since a wind-up of its own was last broken
    ItemRef armour; // the worn item that gives the hero an outfit
    ItemRef weapon; // drawn or stowed
    int drawn; // 0 or 1, as are the next three; whole numbers leave no padding, so views compare as bytes
    int talks, has_news, rival;
    EliteRef elite;
    int turned;                           // 1 while a status has it on a side that is not its own
    MonsterRef form;                      // that a status gives it; 0 for none
    SpriteRef sprite;                     // of its form or of whom it copies; 0 for its own
    StatusRef statuses[VIEW_STATUSES];    // 0 after the last
    uint16_t extra_stacks[VIEW_STATUSES]; // of each, beyond the first
} ActorView;

static inline bool actor_is_foe(const ActorView *actor) {
    return actor->monster && (actor->side == SIDE_HOSTILE || actor->side == SIDE_WILD);
}

static inline void actor_view_set_side(ActorView *actor, Side side) {
    actor->rival = side == SIDE_RIVAL;
    actor->side = actor->rival ? SIDE_HOSTILE : side;
}

// Zeroed is empty. Owns its cells and actors, and holds its log.
typedef struct {
    FloorRef floor; // 0 in a scenario
    ThemeRef theme;
    TwistRef twist;
    ClassRef hero_class;
    ActorId hero;
    int width, height;
    Tick clock;
    CellView *cells;
    VEC(ActorView) actors;       // those in sight, by rising id
    KeptMessage *log[LOG_LINES]; // a ring; read it with scene_log_line
    int log_count;               // lines ever added
} Scene;

void scene_free(Scene *scene);
void scene_copy(Scene *to, const Scene *from);
// Compares everything but the log.
bool scene_equal(const Scene *a, const Scene *b);

static inline Rect scene_bounds(const Scene *scene) {
    return (Rect){0, 0, scene->width, scene->height};
}

// An unseen cell if `at` is off the map.
const CellView *scene_cell(const Scene *scene, Point at);
// These three return NULL if there is no such thing.
const ActorView *scene_actor(const Scene *scene, ActorId id);
const ActorView *scene_actor_at(const Scene *scene, Point at);
const Message *scene_log_line(const Scene *scene, int age); // 0 is the newest

const CreatureDef *scene_actor_def(const Scene *scene, const Content *content, const ActorView *actor);
SpriteRef scene_actor_sprite(const Scene *scene, const Content *content, const ActorView *actor);
