// One run. Commands go in, Events come out, and queries answer with what the player may know. No query
// changes the clock or draws a random number. The Content must outlive the Game.
#pragma once

#include "protocol/estimate.h"
#include "protocol/event.h"
#include "protocol/grave.h"
#include "protocol/plan.h"
#include "protocol/route_views.h"
#include "protocol/views.h"

typedef struct Game Game;

typedef struct {
    uint64_t seed;
    ClassRef hero_class;
    PowerRef layout[BAR_SLOTS]; // where this player likes each power; all 0 takes the class's
    RunTerms terms;
    RefList deeds_done; // by the player, before this run
    bool has_locks;     // otherwise everything is open
    Grave grave;        // of an earlier hero, who will stand on the floor where they fell
} RunSetup;

// NULL, with the cause in `diagnostics`, if a floor cannot be generated.
Game *game_new(const Content *content, const RunSetup *setup, Diagnostics *diagnostics);
void game_free(Game *game);

// Runs until the hero can next decide.
Refusal game_submit(Game *game, Command command);

// What the last command did; for a new or loaded game, the events that build its scene. Valid until the next
// command.
EventList game_events(const Game *game);
// The scene with every event so far applied.
const Scene *game_scene(const Game *game);
// Builds a scene from the world alone into a zeroed Scene, which the caller frees. It equals game_scene.
void game_build_scene(const Game *game, Scene *scene);
const Content *game_content(const Game *game);
// Equal for two games exactly when all their saved state is.
uint64_t game_hash(const Game *game);

RunView game_run(const Game *game);
// The grave that the hero would leave here. Its `number` is for the caller to fill in.
Grave game_make_grave(const Game *game);
// The grave that the run drew, once its hero has been slain in it; else NULL.
const Grave *game_grave_at_rest(const Game *game);
// The name of the earlier hero that this kind of monster is in this run; NULL if it is none.
const char *game_revenant_name(const Game *game, MonsterRef monster);
void game_hero(const Game *game, HeroView *hero);
// The marks to draw on the map, the hero's first.
void game_marks(const Game *game, MarkViews *views);
// The cells of the arena that the hero is shut in; empty if there is none.
Rect game_sealed_arena(const Game *game);
// Whether the hero has set the mark, and the number in it.
bool game_hero_mark(const Game *game, MarkRef mark, int *number);
PromptView game_prompt(const Game *game);
PowerView game_power(const Game *game, PowerRef power);
// The hero's power with no overlay but that one, if it fits and is not 0. It lasts until the next Command.
const PowerDef *game_power_under(const Game *game, PowerRef power, OverlayRef overlay);
// The power as it stands for a creature in view, or as that began it if it is winding it up. For 0, as the
// hero would begin it now. It lasts until the next Command.
const PowerDef *game_power_now(const Game *game, ActorId actor, PowerRef power);
BarSlot game_bar_slot(const Game *game, int slot);

// Each of these fills at most `capacity` elements and returns how many it filled.
int game_usable_powers(const Game *game, PowerRef *powers, int capacity); // known, granted or carried
int game_bag(const Game *game, ItemView *items, int capacity);            // worn things too
int game_wares(const Game *game, ItemView *items, int capacity);          // at PROMPT_SHOP
int game_flags(const Game *game, FlagKey *keys, int capacity);            // main flags that are set, rising
int game_route(const Game *game, Point to, Point *steps, int capacity);   // what COMMAND_TRAVEL would walk
int game_stats(const Game *game, StatView *stats, int capacity);          // those that anything adds to
int game_targets(const Game *game, PowerRef power, ActorId *actors,
                 int capacity); // in sight, nearest first; foes if power is 0

// The capacity that game_bag and game_wares need between them.
int game_item_count(const Game *game);
PouchView game_pouch(const Game *game, PouchRef pouch);
Provisions game_provisions(const Game *game);
// The worn artifact that the `temper` effect would give this affix to; its `def` is 0 if there is none.
ItemStack game_item_to_temper(const Game *game, AffixRef affix);

// These three fill and count likewise.
int game_quests(const Game *game, QuestView *quests, int capacity); // known ones, the open first
int game_quest_notes(const Game *game, PlotRef plot, Message *entries, int capacity); // the latest, in order
int game_epilogue(const Game *game, const PlotText **lines, int capacity);
const PlotText *game_ending(const Game *game); // of a run that is won; NULL if no plot has one
PartyView game_party(const Game *game);
People game_people(const Game *game); // on this floor; valid until the next command

// The stairs to choose from at PROMPT_FORK.
ForkView game_fork(const Game *game);
// The floors of the route map, by depth. It fills and counts as game_bag does.
int game_stops(const Game *game, StopView *stops, int capacity);
// The new floor that this terrain is an open side way to, from the hero's floor; otherwise 0.
FloorRef game_side_way(const Game *game, TerrainRef stairs);

typedef struct {
    int best;               // the nearest that this run has come
    bool is_done, was_done; // in this run, and before it began
} DeedView;
DeedView game_deed(const Game *game, DeedRef deed);

int game_hints(const Game *game, HintRef *hints, int capacity); // those that apply just now

// The preview of a COMMAND_USE.
void game_plan(const Game *game, Command use, Plan *plan);
// Adds to that preview where fire will spread and what will blow up.
void game_plan_aftermath(const Game *game, Plan *plan);
// Whether a COMMAND_USE would spend an item on a remedy of which the hero has no need.
bool game_use_is_needless(const Game *game, Command use);
// Whether `at` is in sight and within the power's range without walking.
bool game_in_range(const Game *game, PowerRef power, Point at);
Peril game_peril(const Game *game);
// Every value that a formula could take in a situation. What the player cannot know reads as 0.
Interval game_estimate(const Game *game, const Formula *formula, const Situation *situation);
// The stats of a kind of monster before any status, raised to the hero's level if it gains by levels.
void game_monster_stats(const Game *game, MonsterRef monster, int stats[STAT_COUNT]);
// `aimed` may be NULL. With it, the forecast shows where that plan lands and when the hero acts again.
void game_timeline(const Game *game, const Plan *aimed, TimelineView *timeline);
