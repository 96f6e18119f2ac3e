#include "dungeon/dungeon.h"

#include "base/platform/system.h"
#include "base/platform/task.h"
#include "dungeon/drawn_map.h"
#include "dungeon/promised_floor.h"
#include "dungeon/seed_choices.h"
#include "dungeon/steps/build_steps.h"

#include <limits.h>
#include <stdatomic.h>
#include <string.h>

enum { FULL_ATTEMPTS = 25, REDUCED_ATTEMPTS = 60, MOST_ATTEMPTS = 100 };

typedef bool (*BuildStep)(Site *site);

static const BuildStep BUILD_STEPS[] = {build_landmarks, build_dressing, build_monsters,
                                        build_loot,      build_traps,    verify_site};

static void open_with_drawing(Site *site, const Drawing *drawing, const char *bare) {
    Piece piece = piece_from_drawing(site->content, site->theme, drawing, bare, site->rng);
    site_open(site, (Size){piece.width, piece.height});
    site_stamp(site, &piece, (Point){0, 0});
    piece_free(&piece);
}

static bool layout_drawn(Site *site) {
    open_with_drawing(site, &site->floor->drawing, "");
    return true;
}

// The first floor has no way up and the last no way down.
static void remove_spare_stairs(Site *site) {
    Blueprint *blueprint = site->blueprint;
    if (site->floor->depth == 0 && site->floor->is_usual)
        site_dig(site, blueprint->entry);
    if (!blueprint->has_exit && site->exit_chosen) {
        site_dig(site, blueprint->exit);
        blueprint->exit = (Point){0, 0};
    }
}

static Complexity complexity_of(int attempt) {
    if (attempt < FULL_ATTEMPTS)
        return COMPLEXITY_FULL;
    return attempt < REDUCED_ATTEMPTS ? COMPLEXITY_REDUCED : COMPLEXITY_PLAIN;
}

// Returns how many steps succeeded, the layout among them.
static int run_build_steps(Site *site) {
    BuildStep layout = site->floor->drawing.rows.count ? layout_drawn : layout_packed;
    if (!layout(site))
        return 0;
    int done = 0;
    while (done < COUNT_OF(BUILD_STEPS) && BUILD_STEPS[done](site))
        done++;
    return done + 1;
}

typedef struct {
    const Content *content;
    FloorRef floor;
    uint64_t seed;
    Promise promise;
    bool includes_everything;
} Commission;

// A wager's stake is promised, so a floor does without it only as a last resort.
static bool holds_stake(Site *site, MonsterRef stake) {
    EACH (const Placement, thing, site->blueprint->placements)
        if (thing->kind == KIND_MONSTER && thing->ref == stake)
            return true;
    return !stake || site->complexity == COMPLEXITY_PLAIN ||
           site_fail(site, "no group guards the wager's stake");
}

// Returns how many steps succeeded, and fills `blueprint` only if all did.
static int try_to_build(const Commission *commission, int attempt, Rng *rng, Blueprint *blueprint,
                        char *failure) {
    const Content *content = commission->content;
    Arena arena = {0};
    PromisedFloor made = promised_floor_make(content, commission->floor, commission->promise,
                                             attempt < REDUCED_ATTEMPTS, &arena);
    const FloorDef *def = content_floor(content, commission->floor);
    bool has_drawn_twist = commission->promise.is_drawn && def->offers > 1;
    *blueprint =
        (Blueprint){def->theme, seed_boss(def, commission->seed),
                    has_drawn_twist ? commission->promise.twist : seed_twist(content, def, commission->seed),
                    .has_exit = !def->wins};
    Site site = {content,
                 &made.floor,
                 &made.theme,
                 blueprint,
                 rng,
                 .seed = commission->seed,
                 .includes_everything = commission->includes_everything,
                 .complexity = complexity_of(attempt),
                 .floor_ref = commission->floor};
    int done = run_build_steps(&site);
    done -= done > COUNT_OF(BUILD_STEPS) &&
            !holds_stake(&site, content_wager(content, commission->promise.wager)->stake);
    blueprint->attempts = attempt + 1;
    blueprint->plain = site.complexity == COMPLEXITY_PLAIN;
    if (done > COUNT_OF(BUILD_STEPS))
        remove_spare_stairs(&site);
    else
        blueprint_free(blueprint);
    memcpy(failure, site.failure, FAILURE_SIZE);
    site_close(&site);
    arena_free(&arena);
    return done;
}

static bool generate(const Commission *commission, Blueprint *blueprint, Diagnostics *diagnostics) {
    const FloorDef *def = content_floor(commission->content, commission->floor);
    Rng rng = rng_stream(commission->seed, def->head.id);
    // If every attempt fails, the failure of the one that got furthest is reported.
    int furthest = 0;
    char failure[FAILURE_SIZE] = "";
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        char latest[FAILURE_SIZE];
        int done = try_to_build(commission, attempt, &rng, blueprint, latest);
        if (done > COUNT_OF(BUILD_STEPS))
            return true;
        if (done >= furthest)
            memcpy(failure, latest, sizeof failure);
        furthest = int_max(furthest, done);
    }
    diagnostics_add(diagnostics, SEVERITY_ERROR, def->head.place, "the floor '%s' cannot be built: %s",
                    def->head.id, failure);
    return false;
}

bool dungeon_generate(const Content *content, FloorRef floor, uint64_t seed, Blueprint *blueprint,
                      Diagnostics *diagnostics) {
    return generate(&(Commission){content, floor, seed}, blueprint, diagnostics);
}

bool dungeon_generate_promised(const Content *content, FloorRef floor, uint64_t seed, Promise promise,
                               Blueprint *blueprint, Diagnostics *diagnostics) {
    return generate(&(Commission){content, floor, seed, promise}, blueprint, diagnostics);
}

typedef struct {
    const Content *content;
    uint64_t seed;
    atomic_int last_taken;
    Diagnostics *found; // by FloorRef, so that their order does not depend on the threads
} FloorCheck;

static void check_floors(void *context) {
    FloorCheck *check = context;
    for (FloorRef floor; (floor = ++check->last_taken) <= content_count(check->content, KIND_FLOOR);) {
        Blueprint blueprint;
        if (generate(&(Commission){check->content, floor, check->seed, .includes_everything = true},
                     &blueprint, &check->found[floor]))
            blueprint_free(&blueprint);
    }
}

void dungeon_check(const Content *content, uint64_t seed, Diagnostics *diagnostics) {
    int floors = content_count(content, KIND_FLOOR);
    FloorCheck check = {content, seed, .found = memory_alloc(floors + 1, sizeof(Diagnostics))};
    task_run_together(int_min(floors, system_core_count()), check_floors, &check);
    for (FloorRef floor = 1; floor <= floors; floor++)
        diagnostics_move(diagnostics, &check.found[floor]);
    free(check.found);
}

static void add_spawns(const ScenarioDef *scenario, Blueprint *blueprint) {
    Rect bounds = {0, 0, blueprint->width, blueprint->height};
    const Text *rows = scenario->drawing.rows.items;
    EACH (Placement, placement, blueprint->placements)
        placement->awareness = AWARE_HUNTING;
    EACH (const ScenarioSpawn, spawn, scenario->spawns)
        EACH_POINT (at, bounds)
            if (rows[at.y][at.x] == spawn->letter)
                VEC_PUSH(blueprint->placements,
                         (Placement){KIND_MONSTER, spawn->monster, at, 1, spawn->awareness, spawn->elite,
                                     .band = scenario->drawing.together});
    EACH_POINT (at, bounds)
        if (rows[at.y][at.x] == '@')
            blueprint->entry = at;
}

// In the blueprint's theme. Characters in `bare` are floor.
static void lay_out_drawing(const Content *content, const Drawing *drawing, const char *bare, uint64_t seed,
                            Blueprint *blueprint) {
    Rng rng = rng_stream(seed, "map");
    Site site = {
        content, content_floor(content, 0), content_theme(content, blueprint->theme), blueprint, &rng, seed};
    open_with_drawing(&site, drawing, bare);
    blueprint->has_exit = site.exit_chosen;
    if (blueprint->has_exit)
        site_paint(&site, blueprint->exit, site.theme->stairs_down);
    site_close(&site);
}

void drawn_map_build(const Content *content, ThemeRef theme, const Drawing *drawing, uint64_t seed,
                     Blueprint *blueprint) {
    *blueprint = (Blueprint){theme};
    lay_out_drawing(content, drawing, "", seed, blueprint);
}

void dungeon_from_scenario(const Content *content, const ScenarioDef *scenario, Blueprint *blueprint) {
    char bare[UCHAR_MAX + 1] = "@";
    EACH (const ScenarioSpawn, spawn, scenario->spawns)
        if (!strchr(bare, spawn->letter))
            bare[strlen(bare)] = spawn->letter;
    *blueprint = (Blueprint){scenario->theme ? scenario->theme : content_rules(content)->theme};
    lay_out_drawing(content, &scenario->drawing, bare, scenario->seed, blueprint);
    add_spawns(scenario, blueprint);
}

void blueprint_free(Blueprint *blueprint) {
    free(blueprint->ground);
    free(blueprint->props);
    VEC_FREE(blueprint->placements);
    *blueprint = (Blueprint){0};
}
