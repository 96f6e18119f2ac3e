// All the state of a run but the floors left behind. It holds no pointers from one part to another.
#pragma once

#include "base/path.h"
#include "protocol/event.h"
#include "protocol/grave.h"
#include "protocol/plan.h"
#include "world/avatar_state.h"
#include "world/deed_state.h"
#include "world/item_system.h"
#include "world/jobs.h"
#include "world/level.h"
#include "world/schedule.h"

typedef struct {
    RunState state;
    int turn, kills, deepest, bosses_slain;
    FloorRef waystone; // where the first floor's waystone leads: the last one that was used
    MonsterRef killer;
    PowerRef killing_power;
    StatusRef killing_status;
    TerrainRef killing_terrain;
    bool last_boss_slain;
    RunTerms terms;
    int deaths;          // that the hero has returned from
    FloorRef haven;      // of the last boss slain, where a hero returns to
    bool has_forks;      // false in a run that 0.2.0 began, which keeps to the usual route
    WagerRef wager;      // of the last floor that was new
    FloorRef wagered_on; // that floor
    FloorRef bound_for;  // where an effect is about to take the hero
    Grave grave;         // that the run drew as it began
    bool grave_at_rest;
} RunRecord;

// A floor that the hero has been on.
typedef struct {
    FloorRef floor;
    FloorRef above; // where the hero last came down to it from; may be 0
    Promise promise;
} Visit;

typedef struct {
    PlotRef plot; // 0 if no plot wrote it
    KeptMessage *said;
} QuestNote;

// When the telegraphed attacks on a cell land; 0 for never.
typedef struct {
    Tick by_foes, by_friends; // of the hero
    bool endangers_foes;      // one of those by foes would hit foes too
    CellBlow blows[CELL_BLOWS];
} Threat;

// The steps from each cell to the hero, shared by every creature that is after the hero.
typedef struct {
    DistanceMap map;
    Point goal;
    int revision; // of the level
} PathsToHero;

typedef struct World World;

// The map of a scratch world: as it is, or as the hero remembers it. See world/scratch.h.
typedef enum { SCRATCH_TRUE, SCRATCH_REMEMBERED, SCRATCH_MAP_COUNT } ScratchMap;

// Something that happened to a creature in a scratch world, which its state afterwards does not show.
typedef enum {
    OUTCOME_DAMAGE,
    OUTCOME_HEALING,
    OUTCOME_DEATH,
    OUTCOME_INTERRUPT,
    OUTCOME_FAILURE,
    OUTCOME_TURNED, // its own side's wind-up hurt it
    OUTCOME_SIGIL,  // one was written under it
    OUTCOME_NEAR_MISS,
    OUTCOME_RESTORED, // to a pool other than health
    OUTCOME_CHOICE,   // it had a free decision, and stood still instead
    OUTCOME_STAIRS    // it would have left the floor
} OutcomeKind;
typedef struct {
    OutcomeKind kind;
    ActorId actor;
    Point at;
    int amount; // of health, the FailReason, or the ActorId of whoever made the turned blow
    Pool pool;  // that was restored
} Outcome;

// A cell of a scratch world was struck, or reacted.
typedef struct {
    Point at;
    Tick when;
    ReactionRef reaction; // 0 for a blow
    bool by_foe;          // a blow that can harm the hero, and is not just the ground's or a status's
    bool by_blast;        // the blow of a power that went off where it was, such as a barrel's
    bool by_repeat;       // the blow of a `recast`
} CellOutcome;

// What only a scratch world has.
typedef struct {
    VEC(Outcome) outcomes;  // in order
    VEC(CellOutcome) cells; // likewise, if it `is_live`; otherwise only those of a piercing chain
    uint8_t *sight;         // what `visible` points to once the hero has looked around here
    Rng idle_dice;          // see scratch_use_dice
    ActorId user;           // whose `power` is taken to hit, without a roll
    PowerRef power;
    unsigned map_edits; // of the real level, when its map was copied
    int empty_slots;    // of creatures: all below this that are not in use are known to be empty
    int moments_left;
    bool is_live;         // its whole timeline runs
    bool uses_heros_dice; // as its `combat`
    bool foes_hit;        // without a roll
    bool hunted_unseen;   // the hero is shown as hunted, though no hunter is in view
} ScratchNotes;

// Caches for the current level, rebuilt on entering or loading it.
typedef struct {
    Schedule schedule;
    Point size;       // of the level that they were made for
    uint8_t *visible; // to the hero, a byte a cell
    Rect visible_box; // holds every visible cell
    Threat *threats;
    VEC(int) threatened; // indices of the cells that have one
    bool threats_stale;
    bool has_no_holds;            // known to have no status that `holds`, so that none need be looked for
    bool *unwatched;              // by creature slot: see rules/combat/watched.h
    PathsToHero paths_to_hero[2]; // for walkers and for fliers
    DistanceMap scratch;          // for any one search
    World *scratch_worlds;        // one for each ScratchMap
    PowerForms *forms;            // shared with the scratch worlds
} LevelCache;

struct World {
    // A scratch world copies all before `avatar` as bytes, so nothing there may own memory.
    uint64_t seed;
    Rng combat, loot;
    Tick clock, next_round_at;
    int last_generation; // of creatures and hazards
    int last_action;     // see StatBlock.acted_order
    RunRecord record;
    Avatar avatar;
    Level level;
    ItemSystem items;
    VEC(FlagKey) flags; // main flags that are set, rising
    VEC(Visit) visits;  // in the order of first arriving
    VEC(QuestNote) quest_notes;
    DeedState deeds; // a scratch world has only its locks
    struct {
        KeptMessage *items[LOG_LINES];
        int count;
    } log; // oldest first

    // Never saved.
    const Content *content;
    JobQueue jobs;
    LevelCache cache;
    VEC(Event) events;       // of the current command
    VEC(KeptMessage *) said; // holds the messages of those, so that forgetting them need not search them all
    Scene shown;             // every event so far, applied
    struct Ledger *ledger;   // NULL unless a tool is measuring the run
    bool is_scratch;
    bool is_tracing; // a copy in which a formula is finding out what is painted
    ScratchNotes notes;
};

void world_free(World *world);
void world_forget_events(World *world);
// Empties the caches and sizes them for the current level.
void world_reset_cache(World *world);

static inline void world_note_outcome(World *world, const StatBlock *block, OutcomeKind kind, int amount) {
    if (world->is_scratch)
        VEC_PUSH(world->notes.outcomes, (Outcome){kind, stat_block_id(block), block->at, amount});
}

static inline void world_note_cell(World *world, CellOutcome outcome) {
    outcome.when = world->clock;
    if (world->notes.is_live)
        VEC_PUSH(world->notes.cells, outcome);
}

static inline StatBlock *world_hero(const World *world) {
    return &world->level.creatures.items[0];
}
static inline const RulesDef *world_rules(const World *world) {
    return content_rules(world->content);
}
static inline const FloorDef *world_floor(const World *world) {
    return content_floor(world->content, world->level.floor);
}
static inline const CreatureDef *world_def(const World *world, const StatBlock *block) {
    return stat_block_def(world->content, block);
}

// The grave of the earlier hero that a monster of this kind is; NULL for any other.
static inline const Grave *world_grave_of(const World *world, MonsterRef monster) {
    const Grave *grave = &world->record.grave;
    return grave->hero_class && monster && monster == world_rules(world)->revenant ? grave : NULL;
}

// For formulas, which cannot stop to work out others: a release that is not fixed yet gives the power as
// written.
static inline const PowerDef *release_kept_power(const World *world, const Release *release) {
    return power_form_is_of(&release->form, release->power, release->empowered)
               ? power_forms_get(world->cache.forms, world->content, &release->form)
               : power_form(world->content, release->power, release->empowered);
}

// The loot depth of the deepest floor reached.
static inline int world_deepest_loot(const World *world) {
    return content_floor(world->content, content_floor_at(world->content, world->record.deepest))->loot_depth;
}

static inline Stairs world_stairs_at(const World *world, Point at) {
    const Cell *cell = level_cell(&world->level, at);
    return content_cell_stairs(world->content, cell->ground, cell->prop);
}

// Whether a floor with that cell is ready to be asked about. It is not while one is being built.
bool world_is_laid_out(const World *world, Point at);

// Whether the hero is at full health, with no attack about to land in their cell.
bool world_hero_is_unwarned(const World *world);
// Notes in `avatar` what the player can see coming, as a command is given.
void world_note_warnings(const World *world, Avatar *avatar);

// Whether the hero may respec: once after each boss, if any point is spent or a specialisation chosen.
bool world_can_respec(const World *world);

// False for the quests that this run leaves out.
bool world_has_plot(const World *world, PlotRef plot);
bool world_flag_is_stored(const World *world, FlagKey key);
// Sets or clears a main flag. Returns whether that changed it.
bool world_store_flag(World *world, FlagKey key, bool set);

bool world_knows_item(const World *world, ItemRef item);
// The item itself, or its look while it is unknown. All that the player is shown goes through this.
ItemRef world_apparent_item(const World *world, ItemRef item);
static inline ItemStack world_apparent_stack(const World *world, ItemStack stack) {
    return (ItemStack){world_apparent_item(world, stack.def), stack.count, stack.make};
}
