// Effects on the power that is in hand, or that the effect belongs to: casting it again, or readying it.
#include "base/sight.h"
#include "rules/effects/effect_definition.h"
#include "rules/powers/hazard_manager.h"
#include "rules/powers/planner.h"
#include "rules/powers/powers.h"
#include "rules/timeline.h"

static bool aim_opposite(const World *world, Release *release) {
    const Grid *grid = &world->level.grid;
    Point from = release->origin;
    Point through = point_add(from, point_subtract(from, release->aim.cell));
    Point end = from;
    for (int step = 1; step <= point_steps(from, through); step++) {
        Point at = sight_line_cell(grid, from, through, step);
        if (!grid_contains(grid, at) || grid_has(grid, at, CELL_SOLID))
            break;
        end = at;
    }
    const StatBlock *there = level_creature_at(&world->level, end);
    release->aim = (Aim){there ? there->self : (CreatureHandle){0}, end};
    return !point_equal(end, from);
}

// Of those whom the user sees, the nearest to the aim: another foe that the power reaches, or an ally from
// whose cell it would reach the aim.
static const StatBlock *find_other(const EffectCall *call, const Release *release, Who who) {
    const World *world = call->world;
    Viewer viewer = viewer_of(world, VIEW_ALL);
    const PowerDef *power = release_power(world, release);
    const StatBlock *best = NULL;
    Point aim = release->aim.cell;
    EACH_CREATURE (block, &world->level) {
        if (block == call->user || !(relation_to(call->user->self, call->user->side, block) & who) ||
            point_equal(block->at, aim) || block->self.generation == release->aim.target.generation ||
            !perception_sees(world, call->user, block->at) || !perception_discerns(call->user, block))
            continue;
        bool reaches = who == WHO_HOSTILE
                           ? planner_reaches(&viewer, power, release->origin, block->at)
                           : !power_is_aimed(power) || planner_reaches(&viewer, power, block->at, aim);
        if (reaches &&
            (!best || point_distance_squared(block->at, aim) < point_distance_squared(best->at, aim)))
            best = block;
    }
    return best;
}

// False if there is nowhere to cast it.
static bool aim_again(const EffectCall *call, Release *release) {
    const World *world = call->world;
    const PowerDef *power = release_power(world, release);
    RecastWay way = (RecastWay)call->effect->variant;
    if (way == RECAST_OPPOSITE)
        return aim_opposite(world, release);
    const StatBlock *target = level_living(&world->level, release->aim.target);
    if (target && power->target == TARGET_ENTITY)
        release->aim.cell = target->at; // the first cast may have moved it
    if (way == RECAST_SAME)
        return true;
    const StatBlock *other = find_other(call, release, way == RECAST_ALLY ? WHO_FRIENDLY : WHO_HOSTILE);
    if (other && way == RECAST_ALLY)
        release->origin = other->at;
    if (other && (way == RECAST_OTHER_FOE || !power_is_aimed(power)))
        release->aim = (Aim){other->self, other->at};
    return other != NULL;
}

static void recast(const EffectCall *call) {
    Release release = *call->in_hand;
    release.is_repeat = true;
    if (!aim_again(call, &release))
        return;
    bool stays = call->struck && call->effect->variant == RECAST_SAME;
    if (call->effect->number)
        hazard_manager_land_later(call->world, &release, stays ? call->centre : release.aim.cell,
                                  (Tick)call->effect->number * ROUND_TICKS);
    else
        jobs_push(&call->world->jobs, &(Job){JOB_RELEASE, .release = release});
}

// Only the user's own cast is repeated, and a repeat never is.
static bool has_nothing_to_recast(const EffectCall *call) {
    const Release *release = call->in_hand;
    return !release || release->is_repeat || !call->user || call->user->dead ||
           release->caster.creature.generation != stat_block_id(call->user);
}

static Message recast_words(const EffectWording *w) {
    static const Message WAYS[RECAST_WAYS] = {
        [RECAST_SAME] = MSG_INIT("casts the power a second time for free"),
        [RECAST_OPPOSITE] = MSG_INIT("casts the power a second time, the opposite way"),
        [RECAST_OTHER_FOE] = MSG_INIT("casts the power a second time, at the nearest other foe in reach"),
        [RECAST_ALLY] = MSG_INIT("casts the power a second time, from the nearest ally in reach")};
    Message wait = msg_time(w->arena, (Tick)w->effect->number * ROUND_TICKS);
    if (!w->effect->number)
        return WAYS[w->effect->variant];
    return w->effect->variant == RECAST_SAME
               ? MSG_IN(w->arena, "lands again on the same cells after {time}", wait)
               : MSG_IN(w->arena, "{recast}, to land after {time}", WAYS[w->effect->variant], wait);
}

DEFINE_EFFECT(EFFECT_RECAST) = {
    .name = "recast",
    .parts = PARTS({"WAY", EFFECT_AT(variant), AS_ENUM(NAMES("same", "opposite", "other_foe", "ally")),
                    "same"},
                   {"ROUNDS", EFFECT_AT(number), AS_INT(0, 1000), "0"}),
    .help = "Casts the user's power in hand again with no cost or wind-up: at the `same` aim, the `opposite` "
            "way, at the "
            "nearest `other_foe`, or from the nearest `ally`. With ROUNDS it lands that much later. A repeat "
            "is never repeated.",
    .stage = STAGE_LAST,
    .needs = NEEDS_NOBODY,
    .apply = recast,
    .is_withheld = has_nothing_to_recast,
    .words = recast_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_REPEAT,
};

static void resound(const EffectCall *call) {
    Release release = *call->in_hand;
    release.is_repeat = true;
    release.faded = 100 - int_clamp(call->amount, 0, 100);
    release.aim.target = release.aim.second_target = release.caster.creature = (CreatureHandle){0};
    release.caster.side = SIDE_WILD;
    hazard_manager_land_later(call->world, &release, release.aim.cell,
                              (Tick)call->effect->number * ROUND_TICKS);
}

// A stroke or a buried power has no cells of its own to land on.
static bool has_nothing_to_resound(const EffectCall *call) {
    if (has_nothing_to_recast(call))
        return true;
    const PowerDef *power = release_power(call->world, call->in_hand);
    return power->stroke.hazard || power->buried;
}

static Message resound_words(const EffectWording *w) {
    return MSG_IN(w->arena, "lands again after {time} on whoever is in the same cells, at {share}% damage",
                  msg_time(w->arena, (Tick)w->effect->number * ROUND_TICKS), wording_number(w, INK_BAD));
}

DEFINE_EFFECT(EFFECT_RESOUND) = {
    .name = "resound",
    .parts = PARTS({"ROUNDS", EFFECT_AT(number), AS_INT(1, 1000), REQUIRED}, PART_AMOUNT("PERCENT")),
    .help = "The user's power in hand lands again where it was aimed, that much later and with up to 100 "
            "percent of its damage. It is then nobody's, so it is painted, and hits its user too.",
    .stage = STAGE_LAST,
    .needs = NEEDS_NOBODY,
    .apply = resound,
    .is_withheld = has_nothing_to_resound,
    .words = resound_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_REPEAT,
};

static bool belongs_to_no_power(const EffectCall *call) {
    return !call->release->power || !call->user || call->user->dead;
}

static void unleash(const EffectCall *call) {
    const StatBlock *target = call->target ? call->target : call->user;
    powers_unleash(call->world, call->user, call->release->power, (Aim){target->self, target->at});
}

static bool cannot_unleash(const EffectCall *call) {
    return belongs_to_no_power(call) || call->user->conjure.power || call->user->stunned_until ||
           (call->target && call->target->dead);
}

static Message unleash_words(const EffectWording *w) {
    (void)w;
    return MSG("casts this power at them in no time (it must be ready, paid for and in reach)");
}

DEFINE_EFFECT(EFFECT_UNLEASH) = {
    .name = "unleash",
    .parts = NO_PARTS,
    .help = "In a hook of a power or a glyph, casts that power at the target with no wind-up or delay. It "
            "must have a "
            "cooldown, be ready, be paid for and reach, and its user must not be stunned or winding up.",
    .stage = STAGE_LAST,
    .needs = NEEDS_NOBODY,
    .apply = unleash,
    .is_withheld = cannot_unleash,
    .words = unleash_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_UNLEASH,
};

static void refresh(const EffectCall *call) {
    EACH (Cooldown, cooldown, call->user->cooldowns)
        if (cooldown->power == call->release->power)
            cooldown_shorten(cooldown, int_max(0, call->amount), call->world->clock);
}

static Message refresh_words(const EffectWording *w) {
    enum { AS_GOOD_AS_ALL = 99 };
    return w->amount.low >= AS_GOOD_AS_ALL
               ? MSG("makes this power ready again")
               : MSG_IN(w->arena, "shortens this power's cooldown by {time}", wording_rounds(w));
}

DEFINE_EFFECT(EFFECT_REFRESH) = {
    .name = "refresh",
    .parts = PARTS(PART_AMOUNT("ROUNDS")),
    .help = "Shortens the cooldown of the power that it belongs to, or that its glyph is bound into.",
    .stage = STAGE_LAST,
    .needs = NEEDS_NOBODY,
    .apply = refresh,
    .is_withheld = belongs_to_no_power,
    .words = refresh_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_REFRESH,
};
