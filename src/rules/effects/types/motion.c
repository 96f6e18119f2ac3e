// Effects that move creatures.
#include "base/sight.h"
#include "rules/combat/movement.h"
#include "rules/effects/effect_definition.h"
#include "rules/effects/effect_hooks.h"
#include "rules/powers/area.h"
#include "rules/powers/fail_reason.h"
#include "rules/report.h"
#include "rules/story/deeds.h"

// How many of `cells` the recipient's hooks let somebody else move it. The sign is kept.
static int cells_allowed(const EffectCall *call, int cells) {
    if (call->recipient == call->user)
        return cells;
    int allowed = effect_hooks_before(call, HOOK_BEFORE_DISPLACED, abs(cells), 0);
    return call->recipient->dead ? 0 : cells < 0 ? -allowed : allowed;
}

static void finish_move(const EffectCall *call, ForcedMove move, MoveKind motion) {
    CreatureHandle pusher =
        call->recipient == call->user ? (CreatureHandle){0} : call->release->caster.creature;
    if (call->tally) {
        call->tally->blocked += move.slams || move.blocker.generation;
        call->tally->slammed += move.slams;
        call->tally->blocker = move.blocker;
    }
    if (move.slams) {
        deeds_note_by_hero(call->world, (Feat){FEAT_SLAM, pusher, call->recipient, .in_hand = call->release});
        jobs_push_hook(&call->world->jobs, call->recipient, HOOK_SLAM, pusher, 0, 0);
    }
    movement_place(call->world, call->recipient, move.end, motion);
    if (move.fail_reason)
        fail_reason_report(call->world, call->recipient, move.fail_reason);
}

// A blast drives creatures from its centre, anything else from its user. The user is driven from the centre.
static void shove(const EffectCall *call, int asked) {
    int cells = cells_allowed(call, asked);
    if (asked && !cells)
        return;
    const PowerDef *power = release_power(call->world, call->release);
    bool is_blast =
        power->shape == SHAPE_BALL || power->shape == SHAPE_RING || call->recipient == call->user ||
        (power->shape == SHAPE_DRAWN && power->drawn.anchor == ANCHOR_AIM) || call->effect->uses_second_aim;
    Point from =
        is_blast && !point_equal(call->recipient->at, call->centre) ? call->centre : call->release->origin;
    Point at = call->recipient->at;
    if (call->effect->at)
        from = point_subtract(at, point_toward(at, call->centre));
    Viewer viewer = viewer_of(call->world, VIEW_ALL);
    finish_move(call, movement_shove(&viewer, call->recipient, call->from ? *call->from : from, cells),
                MOVE_PUSH);
}

static void push(const EffectCall *call) {
    shove(call, call->amount);
}

static Message push_words(const EffectWording *w) {
    if (w->effect->at)
        return MSG_IN(w->arena, "pushes {who} {distance} toward {place}", w->who, wording_cells(w), w->place);
    if (w->effect->uses_second_aim)
        return MSG_IN(w->arena, "pushes {who} {distance} away from the second aim", w->who, wording_cells(w));
    return MSG_IN(w->arena, "pushes {who} back {distance}", w->who, wording_cells(w));
}

DEFINE_EFFECT(EFFECT_PUSH) = {
    .name = "push",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "Pushes that many cells away, or toward `at`.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = push,
    .words = push_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_STARTS_AT_MARK | FACT_GOES_TO_MARK,
};

static void pull(const EffectCall *call) {
    shove(call, -call->amount);
}

static Message pull_words(const EffectWording *w) {
    if (w->effect->uses_second_aim)
        return MSG_IN(w->arena, "pulls {who} up to {distance} toward the second aim", w->who,
                      wording_cells(w));
    return MSG_IN(w->arena, "pulls {who} up to {distance} nearer", w->who, wording_cells(w));
}

DEFINE_EFFECT(EFFECT_PULL) = {
    .name = "pull",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "Pulls that many cells nearer.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = pull,
    .words = pull_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_STARTS_AT_MARK,
};

static void hurl(const EffectCall *call) {
    int cells = cells_allowed(call, int_clamp(call->amount, 0, MAX_FLOOR_SIDE));
    if (call->amount > 0 && !cells)
        return;
    Point at = call->recipient->at;
    Point over = point_toward(at, call->release->origin);
    Point toward = call->effect->at || call->effect->uses_second_aim
                       ? call->centre
                       : point_add(at, (Point){over.x * cells, over.y * cells});
    Viewer viewer = viewer_of(call->world, VIEW_ALL);
    ForcedMove move = movement_throw(&viewer, call->recipient, toward, cells);
    if (move.blocker.generation == call->release->caster.creature.generation)
        move.blocker = (CreatureHandle){0}; // a thrower ducks
    finish_move(call, move, MOVE_THROW);
}

static Message throw_words(const EffectWording *w) {
    if (w->effect->uses_second_aim)
        return MSG_IN(w->arena, "throws {who} up to {distance} to the second aim", w->who, wording_cells(w));
    if (w->effect->at_mark)
        return MSG_IN(w->arena, "throws {who} up to {distance} toward the mark {mark}", w->who,
                      wording_cells(w), msg_record(w->content, KIND_MARK, w->effect->at_mark));
    if (w->effect->at)
        return MSG_IN(w->arena, "throws {who} up to {distance} toward {place}", w->who, wording_cells(w),
                      w->place);
    return MSG_IN(w->arena, "throws {who} {distance}, over {thrower}", w->who, wording_cells(w), w->user);
}

DEFINE_EFFECT(EFFECT_THROW) = {
    .name = "throw",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "Throws up to that many cells toward `at`, or else over the user's head. It clears creatures and "
            "the ground, but not solid terrain. Whoever it comes down on is the `blocker`.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = hurl,
    .words = throw_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_GOES_TO_MARK,
};

static void rush(const EffectCall *call) {
    int cells = cells_allowed(call, call->amount);
    if (call->amount && !cells)
        return;
    Viewer viewer = viewer_of(call->world, VIEW_ALL);
    finish_move(call, movement_rush(&viewer, call->recipient, call->centre, cells), MOVE_PUSH);
}

static Message rush_words(const EffectWording *w) {
    if (w->effect->uses_second_aim)
        return MSG_IN(w->arena, "carries {who} up to {distance} toward the second aim", w->user,
                      wording_cells(w));
    if (w->effect->at && !w->effect->at_mark)
        return MSG_IN(w->arena, "carries {who} up to {distance} toward {place}",
                      w->effect->to == TO_DEFAULT ? w->user : w->who, wording_cells(w), w->place);
    if (w->effect->at_mark)
        return MSG_IN(w->arena, "carries {who} up to {distance} toward the mark {mark}",
                      w->effect->to == TO_DEFAULT ? w->user : w->who, wording_cells(w),
                      msg_record(w->content, KIND_MARK, w->effect->at_mark));
    return w->is_by_you ? MSG_IN(w->arena, "carries you forward up to {distance}", wording_cells(w))
                        : MSG_IN(w->arena, "rushes forward up to {distance}", wording_cells(w));
}

DEFINE_EFFECT(EFFECT_RUSH) = {
    .name = "rush",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "After all other effects, the user runs that many cells through its aim, or until something "
            "stops it.",
    .stage = STAGE_LAST,
    .needs = NEEDS_CREATURE,
    .apply = rush,
    .words = rush_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_MOVES_USER | FACT_GOES_TO_MARK,
};

static void swap(const EffectCall *call) {
    if (!call->user || stat_block_is(call->recipient, STAT_STEADY) || !cells_allowed(call, 1) ||
        call->user->dead || !movement_may_jump(call->world, call->user, call->recipient->at) ||
        !movement_may_jump(call->world, call->recipient, call->user->at))
        return;
    report_rules_cue(call->world, CUE_TELEPORT, call->cell);
    movement_place(call->world, call->user, call->recipient->at, MOVE_BLINK);
}

static Message swap_words(const EffectWording *w) {
    if (w->effect->by)
        return MSG_IN(w->arena, "swaps {doer} with {who}", w->user, w->who);
    return w->is_by_you ? MSG_IN(w->arena, "swaps you with {who}", w->who)
                        : MSG_IN(w->arena, "swaps places with {who}", w->who);
}

DEFINE_EFFECT(EFFECT_SWAP) = {
    .name = "swap",
    .parts = NO_PARTS,
    .help = "The user changes places with the recipient, unless that is steady.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = swap,
    .words = swap_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_MOVES_USER,
};

// Only within sight, so that nobody lands in a sealed room or leaves a sealed arena.
static Point random_landing(World *world, Point from, int radius) {
    const Level *level = &world->level;
    Point chosen = from;
    int candidates = 0;
    radius = int_clamp(radius, 0, 2 * MAX_FLOOR_SIDE);
    Rect box = level_around(level, from, radius);
    EACH_POINT (at, box)
        if (level_is_free(level, at) && !grid_has(&level->grid, at, CELL_HARMFUL | CELL_STAIRS) &&
            point_within(from, at, radius) && sight_clear(&level->grid, from, at) &&
            rng_below(&world->combat, ++candidates) == 0)
            chosen = at;
    return chosen;
}

// The aimed cell, or the nearest room to it.
static Point aimed_landing(const EffectCall *call) {
    Viewer viewer = viewer_of(call->world, VIEW_ALL);
    Point end = call->recipient->at;
    if (viewer_is_free(&viewer, call->centre))
        return call->centre;
    if (point_steps(end, call->centre) > 1)
        viewer_find_room(&viewer, call->centre, end, &end);
    return end;
}

static void teleport(const EffectCall *call) {
    if (!cells_allowed(call, 1))
        return;
    StatBlock *block = call->recipient;
    bool is_random = formula_given(&call->effect->amount);
    Point around = call->effect->at ? call->centre : block->at;
    Point end = is_random ? random_landing(call->world, around, call->amount) : aimed_landing(call);
    if (!movement_may_jump(call->world, block, end))
        return;
    if (call->effect->at || release_power(call->world, call->release)->through_walls) {
        if (level_is_free(&call->world->level, end))
            movement_send_to_mark(call->world, block, end);
        return;
    }
    bool is_magic = is_random || release_power(call->world, call->release)->kind == POWER_SPELL;
    if (is_magic)
        report_rules_cue(call->world, CUE_TELEPORT, block->at);
    movement_place(call->world, block, end, is_magic ? MOVE_BLINK : MOVE_PUSH);
}

// With a distance, it scatters the victims instead of moving the user.
static EffectStage teleport_stage(const Effect *effect) {
    return formula_given(&effect->amount) && effect->to != TO_CELL && effect->to != TO_MARK ? STAGE_VICTIM
                                                                                            : STAGE_UNSET;
}

static Message teleport_to_mark_words(const EffectWording *w) {
    Message mark = msg_record(w->content, KIND_MARK, w->effect->at_mark);
    if (formula_given(&w->effect->amount))
        return MSG_IN(w->arena, "teleports {who} to a random cell within {distance} of the mark {mark}",
                      w->who, wording_cells(w), mark);
    Message who = w->effect->to == TO_DEFAULT ? w->user : w->who;
    return content_mark(w->content, w->effect->at_mark)->recalls == RECALL_NEXT
               ? MSG_IN(w->arena, "teleports {who} to the next {mark} mark", who, mark)
               : MSG_IN(w->arena, "teleports {who} to the mark {mark}", who, mark);
}

static Message teleport_words(const EffectWording *w) {
    if (w->effect->at_mark)
        return teleport_to_mark_words(w);
    if (w->effect->at && formula_given(&w->effect->amount))
        return MSG_IN(w->arena, "teleports {who} to a random cell within {distance} of {place}", w->who,
                      wording_cells(w), w->place);
    if (w->goes_to_cell)
        return MSG_IN(w->arena, "teleports {who} to {place}", w->effect->to == TO_DEFAULT ? w->user : w->who,
                      w->place);
    if (w->effect->at)
        return MSG_IN(w->arena, "teleports {who} next to {place}",
                      w->effect->to == TO_DEFAULT ? w->user : w->who, w->place);
    if (formula_given(&w->effect->amount))
        return MSG_IN(w->arena, "teleports {who} to a random cell within {distance}", w->who,
                      wording_cells(w));
    if (w->effect->uses_second_aim)
        return MSG_IN(w->arena, "sends {who} to the second aim",
                      w->effect->to == TO_DEFAULT ? w->user : w->who);
    return MSG_IN(w->arena, "teleports {who} to the aimed cell",
                  w->effect->to == TO_DEFAULT ? w->user : w->who);
}

DEFINE_EFFECT(EFFECT_TELEPORT) = {
    .name = "teleport",
    .parts = PARTS({"FORMULA", EFFECT_AT(amount), AS_FORMULA, ""}),
    .help = "Moves the user to the aimed cell; but as the only effect of a power with a wide area and no "
            "`needs_room`, it gathers the victims there. With FORMULA, moves each victim to a random cell "
            "within that distance.",
    .stage = STAGE_ONCE,
    .stage_for = teleport_stage,
    .needs = NEEDS_CREATURE,
    .apply = teleport,
    .words = teleport_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_MOVES_USER | FACT_GOES_TO_MARK,
};
