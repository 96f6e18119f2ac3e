#include "rules/powers/hazard_manager.h"

#include "base/sight.h"
#include "rules/combat/revisions.h"
#include "rules/effects/effects.h"
#include "rules/limits.h"
#include "rules/map/terrain.h"
#include "rules/names/marks.h"
#include "rules/narration.h"
#include "rules/powers/flight.h"
#include "rules/report.h"
#include "rules/story/deeds.h"
#include "rules/symbols.h"
#include "rules/timeline.h"

enum { SCATTER_RADIUS = 4 };

static void add(World *world, const Hazard *hazard) {
    if (world->level.hazards.first_free < MAX_HAZARDS)
        timeline_add_hazard(
            world, level_add_hazard(&world->level, world->content, hazard, ++world->last_generation));
    else
        limits_report(world, MSG("This floor can hold no more hazards."));
}

// The hero forgets an unseen hazard when it runs out, or the memory of it would block routes for good.
static void forget_if_temporary(World *world, const Hazard *hazard) {
    RememberedCell seen = *level_remembered(&world->level, hazard->at);
    if (world->is_scratch || !hazard->def || !hazard->due_at || seen.hazard != hazard->def ||
        perception_in_view(world, hazard->at))
        return;
    seen.hazard = 0;
    level_remember(&world->level, world->content, hazard->at, seen);
    report_cell(world, hazard->at);
}

static void discard(World *world, Hazard *hazard) {
    forget_if_temporary(world, hazard);
    level_remove_hazard(&world->level, world->content, hazard);
}

static void report_reflection(World *world, const Release *release, const Flight *flight) {
    if (!perception_in_view(world, flight->at))
        return;
    NARRATE(world, 0, MSG("{power} is reflected!", msg_name(INK_GOLD, &release_power(world, release)->head)));
    report_rules_cue(world, CUE_INTERRUPT, flight->at);
}

static void strike_in_passing(World *world, Release *release, const Flight *flight) {
    jobs_push(&world->jobs, &(Job){JOB_STRIKE, .at = flight->at, .release = *release});
    release->pierced += flight->course.struck > 0;
}

// Does all that a missile does without leaving its cell. Returns the last thing, which says whether it flies
// on.
static FlightTurn settle(World *world, Release *release, Flight *flight) {
    Viewer viewer = viewer_of(world, VIEW_ALL);
    for (;;) {
        FlightTurn turn = flight_next(&viewer, release, flight);
        if (turn == FLIGHT_IS_ABSORBED && perception_in_view(world, flight->at))
            NARRATE(world, 0,
                    MSG("{power} is destroyed.", msg_name(INK_GOLD, &release_power(world, release)->head)));
        if (turn == FLIGHT_STRIKES)
            strike_in_passing(world, release, flight);
        else if (turn == FLIGHT_TURNS && flight->course.returning)
            release->pierced = 0;
        else if (turn == FLIGHT_REFLECTS)
            report_reflection(world, release, flight);
        else if (turn == FLIGHT_IS_TRAPPED)
            limits_report(world, MSG("A missile is reflected too often, and goes no further."));
        else if (turn != FLIGHT_TURNS)
            return turn;
    }
}

static void launch(World *world, const Release *thrown) {
    Viewer viewer = viewer_of(world, VIEW_ALL);
    const PowerDef *power = release_power(world, thrown);
    Release release = *thrown;
    release.pierced = 0; // a repeat counts afresh
    Flight flight = flight_begin(&viewer, &release);
    FlightTurn turn = settle(world, &release, &flight);
    if (turn == FLIGHT_BURSTS)
        effects_strike(world, &release, flight.at);
    else if (turn == FLIGHT_FLIES)
        add(world, &(Hazard){.form = HAZARD_MISSILE,
                             .release = release,
                             .at = flight.at,
                             .due_at = world->clock + power->flight,
                             .step = flight.step,
                             .cells_left = flight.cells_left,
                             .course = flight.course});
}

void hazard_manager_land_later(World *world, const Release *release, Point at, Tick wait) {
    add(world, &(Hazard){.form = HAZARD_FUSE, .release = *release, .at = at, .due_at = world->clock + wait});
    world->cache.threats_stale = true;
}

static void light_fuse(World *world, const Release *release) {
    hazard_manager_land_later(world, release, release->aim.cell, release_power(world, release)->fuse);
}

static void land_at_once(World *world, const Release *release) {
    effects_strike(world, release, release->aim.cell);
}

static void enforce_limit(World *world, HazardRef def, const Caster *owner) {
    int limit = content_hazard(world->content, def)->max_per_owner;
    Hazard *oldest = NULL;
    int count = 0;
    for (int slot = 0; limit && slot < world->level.hazards.count; slot++) {
        Hazard *hazard = &world->level.hazards.items[slot];
        if (hazard->def != def || hazard->release.caster.creature.generation != owner->creature.generation)
            continue;
        count++;
        if (!oldest || hazard->self.generation < oldest->self.generation)
            oldest = hazard;
    }
    if (oldest && count >= limit && owner->creature.generation)
        discard(world, oldest);
}

static bool can_lie_at(const World *world, const HazardDef *kind, Point at) {
    const Level *level = &world->level;
    if (kind->sigil && !world_rules(world)->sigils)
        return false;
    if (!level_inside(level, at) || grid_has(&level->grid, at, CELL_SOLID | CELL_STAIRS))
        return false;
    EACH (const TerrainRef, avoided, kind->avoids)
        if (level_has_terrain(level, at, *avoided))
            return false;
    return true;
}

// When a hazard that is laid or wound up now is due; 0 for never.
static Tick due_time(World *world, const HazardDef *def, const Release *release) {
    const Varying *varying = def->varying_duration;
    int rounds = def->duration;
    if (varying) {
        Subjects subjects = {world, level_creature(&world->level, release->caster.creature),
                             .caster = &release->caster, .cell = release->origin};
        rounds = int_clamp(symbols_roll(&varying->formula, &subjects, &world->combat), varying->low,
                           varying->high);
    }
    return rounds ? world->clock + rounds * ROUND_TICKS : 0;
}

bool hazard_manager_can_place(const World *world, HazardRef def, Point at) {
    return can_lie_at(world, content_hazard(world->content, def), at);
}

static void report_sigil(World *world, HazardRef def, Point at, const Caster *owner) {
    const StatBlock *earner = level_living(&world->level, owner->creature);
    if (!earner || !point_equal(earner->at, at))
        return;
    world_note_outcome(world, earner, OUTCOME_SIGIL, 0);
    report_seen(world, (Event){EVENT_SIGIL_EARNED, .actor = stat_block_id(earner), .at = at, .ref = def});
    report_rules_cue(world, CUE_SIGIL_EARNED, at);
    NARRATE_SEEN(world, earner, INK_SIGIL,
                 stat_block_is_hero(earner)
                     ? MSG("A sigil writes itself under you.")
                     : MSG("A sigil writes itself under {who}.", MSG_WHO(world, earner)));
}

// One that has no owner counts rounds.
static void count_in_turns(World *world, Hazard *hazard) {
    StatBlock *owner = level_living(&world->level, hazard->release.caster.creature);
    if (!owner)
        return;
    hazard->counts_turns = true;
    hazard->turns = rounds_until(hazard->due_at, world->clock);
    hazard->due_at = 0;
    timeline_count_turns(world, owner);
}

// What is left of its turns becomes as many rounds.
static void stop_counting_turns(World *world, Hazard *hazard) {
    hazard->due_at = int_max(1, world->clock + hazard->turns * ROUND_TICKS);
    hazard->counts_turns = false;
    hazard->turns = 0;
    timeline_add_hazard(world, hazard);
}

void hazard_manager_count_turn(World *world, const StatBlock *owner, bool is_start) {
    EACH (Hazard, hazard, world->level.hazards) {
        if (!hazard->def || !hazard->counts_turns ||
            hazard->release.caster.creature.generation != stat_block_id(owner))
            continue;
        if (is_start)
            hazard->turns = int_max(0, hazard->turns - 1);
        else if (!hazard->turns)
            stop_counting_turns(world, hazard);
    }
}

// Lays a lingering hazard that holds `held`.
static void lay(World *world, HazardRef def, Point at, const Release *held) {
    const HazardDef *kind = content_hazard(world->content, def);
    if (!can_lie_at(world, kind, at))
        return;
    Hazard *replaced = level_find_hazard(&world->level, at, def);
    bool is_rewritten = replaced && replaced->due_at == world->clock + kind->duration * ROUND_TICKS;
    if (replaced)
        discard(world, replaced);
    enforce_limit(world, def, &held->caster);
    Hazard hazard = {.def = def,
                     .release = *held,
                     .at = at,
                     .due_at = due_time(world, kind, held),
                     .charges = kind->charges};
    if (kind->in_turns)
        count_in_turns(world, &hazard);
    add(world, &hazard);
    if (kind->sigil && !is_rewritten)
        report_sigil(world, def, at, &held->caster);
}

void hazard_manager_release(World *world, const Release *release) {
    static void (*const handlers[HANDLER_COUNT])(World *, const Release *) = {[HANDLER_DIRECT] = land_at_once,
                                                                              [HANDLER_MISSILE] = launch,
                                                                              [HANDLER_BEAM] = land_at_once,
                                                                              [HANDLER_TIMED] = light_fuse};
    Release room;
    release = release_fixed(world, release, &room);
    const PowerDef *power = release_power(world, release);
    if (power->buried)
        lay(world, power->buried, release->aim.cell, release);
    else
        handlers[power->handler](world, release);
}

void hazard_manager_spawn(World *world, HazardRef def, Point at, const Release *maker) {
    Release release = release_in_place(&maker->caster, content_hazard(world->content, def)->power, at);
    release.amount = maker->amount;
    Release room;
    lay(world, def, at, release_fixed(world, &release, &room));
}

void hazard_manager_place(World *world, HazardRef def, Point at, const Caster *owner) {
    hazard_manager_spawn(world, def, at, &(Release){*owner});
}

void hazard_manager_scatter(World *world, HazardRef def, Point near, int count, const Release *maker) {
    const Level *level = &world->level;
    for (int radius = 0; radius <= SCATTER_RADIUS; radius++) {
        Rect box = level_around(level, near, radius);
        EACH_POINT (at, box) {
            if (count > 0 && point_steps(at, near) == radius && !grid_has(&level->grid, at, CELL_SOLID) &&
                !level_find_hazard(level, at, def) && sight_clear(&level->grid, near, at)) {
                hazard_manager_spawn(world, def, at, maker);
                count--;
            }
        }
    }
}

static void queue_strike(World *world, const Hazard *hazard) {
    if (hazard->release.power)
        jobs_push(&world->jobs, &(Job){JOB_STRIKE, .at = hazard->at, .release = hazard->release});
}

static void land(World *world, Hazard *hazard) {
    queue_strike(world, hazard);
    world->cache.threats_stale |= hazard->form != HAZARD_MISSILE;
    discard(world, hazard);
}

// A homing missile starts a new line whenever its target has moved.
static void home(const World *world, Hazard *missile) {
    const StatBlock *target = level_living(&world->level, missile->release.aim.target);
    if (!target || point_equal(target->at, missile->release.aim.cell) || point_equal(target->at, missile->at))
        return;
    missile->release.origin = missile->at;
    missile->release.aim.cell = target->at;
    missile->step = 0;
}

static void fly(World *world, Hazard *missile) {
    Viewer viewer = viewer_of(world, VIEW_ALL);
    const PowerDef *power = release_power(world, &missile->release);
    if (power->homing && !missile->course.returning)
        home(world, missile);
    Flight flight = flight_of(missile);
    FlightTurn turn = settle(world, &missile->release, &flight);
    if (turn == FLIGHT_FLIES) {
        flight_advance(&viewer, &missile->release, &flight);
        report_seen(world, (Event){EVENT_FLIGHT, .from = missile->at, .at = flight.at,
                                   .power = missile->release.power, .ref = flight_leg(&flight),
                                   .amount = missile->self.generation});
        level_move_missile(&world->level, missile, flight.at);
        if (power->flight_effects.count && !area_is_wall(&viewer, flight.at))
            jobs_push(&world->jobs, &(Job){JOB_CROSS, .at = flight.at, .release = missile->release});
        turn = settle(world, &missile->release, &flight);
    }
    missile->step = flight.step;
    missile->cells_left = flight.cells_left;
    missile->course = flight.course;
    missile->due_at = world->clock + power->flight;
    if (turn == FLIGHT_FLIES)
        timeline_add_hazard(world, missile);
    else if (turn == FLIGHT_BURSTS)
        land(world, missile);
    else
        discard(world, missile);
}

static void go_off(World *world, Hazard *hazard) {
    queue_strike(world, hazard);
    if (hazard->charges == 1) {
        discard(world, hazard);
        return;
    }
    hazard->charges = int_max(0, hazard->charges - 1);
    if (content_hazard(world->content, hazard->def)->hidden && perception_in_view(world, hazard->at))
        level_reveal_hazard(&world->level, world->content, hazard);
}

static void restart_timer(World *world, Hazard *hazard, const HazardDef *def) {
    hazard->due_at = due_time(world, def, &hazard->release);
    timeline_add_hazard(world, hazard);
    world->level.view_stale = true;
    go_off(world, hazard);
}

// A sigil outlasts a wind-up that was begun on it, or the preview of that cast would be untrue.
static void fade(World *world, Hazard *hazard, const HazardDef *def) {
    const StatBlock *block = def->sigil ? level_creature_at(&world->level, hazard->at) : NULL;
    if (!block || !block->conjure.power || block->conjure.repeats) {
        discard(world, hazard);
        return;
    }
    hazard->due_at = int_max(world->clock, timeline_next_turn(block)) + 1;
    timeline_add_hazard(world, hazard);
    level_touch(&world->level, hazard->at);
}

void hazard_manager_run_due(World *world, HazardHandle handle) {
    Hazard *hazard = &world->level.hazards.items[handle.slot];
    const HazardDef *def = content_hazard(world->content, hazard->def);
    if (hazard->form == HAZARD_MISSILE)
        fly(world, hazard);
    else if (hazard->form == HAZARD_LINGERING && def->trigger != TRIGGER_TIMER)
        fade(world, hazard, def);
    else if (def->repeats)
        restart_timer(world, hazard, def);
    else
        land(world, hazard);
}

static void creep(World *world, Hazard *hazard, const HazardDef *def) {
    bool grows = def->grows && rng_percent(&world->combat, def->grows);
    if (!grows && !(def->drifts && rng_percent(&world->combat, def->drifts)))
        return;
    Hazard next = *hazard;
    next.at = point_add(hazard->at, DIRECTIONS[rng_below(&world->combat, DIRECTION_COUNT)]);
    next.release.origin = next.release.aim.cell = next.at;
    if (!can_lie_at(world, def, next.at) || level_find_hazard(&world->level, next.at, next.def))
        return;
    if (!grows)
        discard(world, hazard);
    add(world, &next);
}

// By slot, since adding one moves the others in memory. Those added this round stay put.
static void creep_all(World *world) {
    int newest = world->last_generation;
    for (int slot = 0; slot < world->level.hazards.count; slot++) {
        Hazard *hazard = &world->level.hazards.items[slot];
        if (hazard->def && hazard->self.generation <= newest)
            creep(world, hazard, content_hazard(world->content, hazard->def));
    }
}

static void spread(World *world, const Hazard *hazard, DamageTypeRef type) {
    Caster owner = hazard->release.caster; // the hazard may be used up by its own doing
    Rect around = level_around(&world->level, hazard->at, 1);
    EACH_POINT (at, around)
        terrain_react(world, at, damage_set_of(type), &owner, true);
}

// By id, since an owner who has left the floor and come back may be in another slot.
static bool is_untied(const World *world, const Hazard *hazard, const HazardDef *def) {
    if (!def->tied_to && !def->lasts_while)
        return false;
    const StatBlock *owner = level_find_actor(&world->level, hazard->release.caster.creature.generation);
    if (def->lasts_while && (!owner || owner->dead || stat_block_find_status(owner, def->lasts_while) < 0))
        return true;
    return def->tied_to && !marks_lie_at(world, owner, def->tied_to, hazard->at);
}

void hazard_manager_end_with(World *world, const StatBlock *owner, StatusRef status) {
    EACH (Hazard, hazard, world->level.hazards)
        if (hazard->def && content_hazard(world->content, hazard->def)->lasts_while == status &&
            hazard->release.caster.creature.generation == stat_block_id(owner))
            discard(world, hazard);
}

static bool sends_to_mark(const World *world, const HazardDef *def) {
    EACH (const Effect, effect, content_power(world->content, def->power)->effects)
        if (effect->at_mark)
            return true;
    return false;
}

void hazard_manager_end_round(World *world) {
    creep_all(world);
    EACH (Hazard, hazard, world->level.hazards) {
        const HazardDef *def = content_hazard(world->content, hazard->def);
        if (is_untied(world, hazard, def))
            discard(world, hazard);
        if (hazard->def && hazard->counts_turns &&
            !level_living(&world->level, hazard->release.caster.creature))
            stop_counting_turns(world, hazard);
        if (hazard->def && def->spreads)
            spread(world, hazard, def->spreads);
        if (!hazard->def || def->trigger != TRIGGER_ROUND)
            continue;
        const StatBlock *block = level_creature_at(&world->level, hazard->at);
        if (release_power(world, &hazard->release)->radius ||
            (block && area_hazard_catches(world, hazard, block)))
            go_off(world, hazard);
    }
}

// One that seeks sigils takes a fragile one for itself.
static bool is_crushed_by(const World *world, const Hazard *hazard, const StatBlock *block) {
    const HazardDef *def = content_hazard(world->content, hazard->def);
    return def->fragile && sides_hostile(hazard->release.caster.side, block->side) &&
           !stat_block_is(block, STAT_FLYING) && !(def->sigil && revisions_seeks_sigils(world, block));
}

void hazard_manager_on_enter(World *world, const StatBlock *block, bool by_mark) {
    Hazard *next = level_first_hazard(&world->level, block->at);
    for (Hazard *hazard = next; hazard; hazard = next) {
        next = level_next_hazard(&world->level, hazard);
        const HazardDef *def = content_hazard(world->content, hazard->def);
        if (is_untied(world, hazard, def)) {
            discard(world, hazard);
        } else if (is_crushed_by(world, hazard, block)) {
            NARRATE_DEED(world, block, MSG_PATTERN("You crush the {hazard}."),
                         MSG_PATTERN("{who:capital} crushes the {hazard}."), msg_name(INK_GOLD, &def->head));
            discard(world, hazard);
        } else if (area_hazard_catches(world, hazard, block) && !(by_mark && sends_to_mark(world, def))) {
            Release sprung = hazard->release; // the hazard may be used up
            go_off(world, hazard);
            if (def->trigger != TRIGGER_ENTER)
                continue;
            deeds_note_by_hero(world, (Feat){FEAT_TRAP, sprung.caster.creature, block, .in_hand = &sprung});
            jobs_push_hook_for(&world->jobs, level_living(&world->level, sprung.caster.creature), HOOK_TRAP,
                               (Occasion){block->self, .in_hand = &sprung});
        }
    }
}

void hazard_manager_spot_traps(World *world) {
    Level *level = &world->level;
    Rect around = level_around(level, world_hero(world)->at, 1);
    EACH_POINT (at, around) {
        EACH_HAZARD_AT (Hazard, hazard, level, at) {
            if (hazard_is_apparent(world->content, hazard))
                continue;
            level_reveal_hazard(level, world->content, hazard);
            NARRATE(world, 0,
                    MSG("You spot the {hazard}.",
                        msg_name(INK_BAD, &content_hazard(world->content, hazard->def)->head)));
        }
    }
}
