#include "menus/screens/play/targeting.h"

#include <limits.h>

enum { MOST_TARGETS = 64 };

typedef struct {
    ActorId items[MOST_TARGETS];
    int count;
} Targets;

static bool is_foe(const ActorView *actor) {
    return actor && actor->side == SIDE_HOSTILE;
}

const ActorView *targeting_foe_at(const Ui *ui, Point at) {
    const ActorView *actor = scene_actor_at(game_scene(ui->game), at);
    return is_foe(actor) ? actor : NULL;
}

static Targets targets_of(const Ui *ui, PowerRef power) {
    Targets targets;
    targets.count = game_targets(ui->game, power, targets.items, MOST_TARGETS);
    return targets;
}

static bool needs_no_aim(const Ui *ui, PowerRef power) {
    const PowerDef *def = content_power(ui->content, power);
    return !power_is_aimed(def) || def->target_type == WHO_SELF || game_power(ui->game, power).sustained;
}

static Command use_at(const Ui *ui, PowerRef power, Point at) {
    if (needs_no_aim(ui, power))
        at = ui->hero.at;
    const ActorView *actor = scene_actor_at(game_scene(ui->game), at);
    return (Command){.kind = COMMAND_USE, .power = power, .at = at, .target = actor ? actor->id : 0};
}

static const Plan *plan_at(Targeting *targeting, const Ui *ui, PowerRef power, Point at) {
    game_plan(ui->game, use_at(ui, power, at), &targeting->plan);
    game_plan_aftermath(ui->game, &targeting->plan);
    return &targeting->plan;
}

Intent targeting_fire_at(const Ui *ui, PowerRef power, Point at) {
    return intent_command(use_at(ui, power, at));
}

// Travel never enters harm, so a neighbour is stepped to.
Intent targeting_go_to(const Ui *ui, Point at) {
    if (point_steps(at, ui->hero.at) == 1)
        return intent_command((Command){.kind = COMMAND_MOVE, .at = point_subtract(at, ui->hero.at)});
    return intent_command((Command){.kind = COMMAND_TRAVEL, .at = at});
}

// The selected target, or failing that the nearest foe; NULL if there is neither.
static const ActorView *default_target(const Targeting *targeting, const Ui *ui) {
    ActorId id = targeting->selected;
    if (!id)
        game_targets(ui->game, 0, &id, 1);
    return scene_actor(game_scene(ui->game), id);
}

static int plan_worth(const Plan *plan) {
    if (plan->refusal)
        return -1000;
    int worth = -plan->walk.count;
    EACH (const Victim, victim, plan->victims) {
        if (victim->relation == WHO_HOSTILE)
            worth += 2;
        else if (victim->damage.high > 0)
            worth -= 3;
    }
    return worth;
}

// The free cell in range that is nearest to the foe, and of those the nearest to the hero. Painted cells
// come last.
static Point first_room(Targeting *targeting, const Ui *ui, PowerRef power) {
    const ActorView *foe = default_target(targeting, ui);
    Point hero = ui->hero.at;
    int range = game_power(ui->game, power).range;
    Rect reach = {hero.x - range, hero.y - range, 2 * range + 1, 2 * range + 1};
    Point best = hero;
    int least = INT_MAX;
    EACH_POINT (at, reach) {
        Point offset = point_subtract(at, hero);
        int distance =
            (foe ? 1000 * point_steps(at, foe->at) : 0) + offset.x * offset.x + offset.y * offset.y;
        distance += scene_cell(game_scene(ui->game), at)->danger_at ? 1000 * 1000 : 0;
        if (distance < least && game_in_range(ui->game, power, at) &&
            !plan_at(targeting, ui, power, at)->refusal) {
            least = distance;
            best = at;
        }
    }
    return best;
}

// Where the cursor starts: on the selected target, or else where the power catches most foes and fewest
// friends. Ties go to the nearest.
static Point first_aim(Targeting *targeting, const Ui *ui, PowerRef power) {
    const PowerDef *def = content_power(ui->content, power);
    if (def->needs_room)
        return first_room(targeting, ui, power);
    Targets targets = targets_of(ui, power);
    Point best = ui->hero.at;
    int most = INT_MIN;
    EACH (const ActorId, id, targets) {
        const ActorView *actor = scene_actor(game_scene(ui->game), *id);
        if (!actor || (def->target_type & WHO_HOSTILE && !is_foe(actor)))
            continue;
        int worth = 2 * plan_worth(plan_at(targeting, ui, power, actor->at)) + (*id == targeting->selected);
        if (worth > most) {
            most = worth;
            best = actor->at;
        }
    }
    return best;
}

// A walk into range, harm to one's own side, or a change to the room, must be seen before it is chosen.
static bool needs_a_look(const Plan *plan) {
    EACH (const Victim, victim, plan->victims)
        if (victim->relation != WHO_HOSTILE && victim->damage.high > 0)
            return true;
    EACH (const PlanCell, cell, plan->cells)
        if (cell->reaction)
            return true;
    return plan->walk.count > 0 || plan->aftermath.count > 0;
}

// The target that the power would fire at without asking; NULL if it must be aimed.
static const ActorView *automatic_target(Targeting *targeting, const Ui *ui, PowerRef power) {
    const ActorView *target = default_target(targeting, ui);
    bool takes_it = target && ui->settings->of[SETTING_AIMING] == AIMING_QUICK &&
                    content_power(ui->content, power)->auto_target &&
                    !plan_at(targeting, ui, power, target->at)->refusal && !needs_a_look(&targeting->plan);
    return takes_it ? target : NULL;
}

static Intent raise_cursor(Targeting *targeting, PowerRef power, Point at) {
    targeting->mode = CURSOR_AIMING;
    targeting->power = power;
    targeting->cursor = at;
    return (Intent){INTENT_NONE};
}

Intent targeting_fire_unseen(Targeting *targeting, const Ui *ui, PowerRef power, Point at) {
    targeting_cancel(targeting);
    const Plan *plan = plan_at(targeting, ui, power, at);
    return !plan->refusal && plan->walk.count ? raise_cursor(targeting, power, at)
                                              : targeting_fire_at(ui, power, at);
}

Intent targeting_press(Targeting *targeting, const Ui *ui, PowerRef power, const ActorView *pointed) {
    const PowerDef *def = content_power(ui->content, power);
    targeting_cancel(targeting);
    Refusal refusal = game_power(ui->game, power).refusal;
    if (refusal)
        return (Intent){INTENT_REFUSE, (int)refusal};
    if (needs_no_aim(ui, power))
        return targeting_fire_at(ui, power, ui->hero.at);
    if (pointed)
        targeting->selected = pointed->id;
    const ActorView *target = automatic_target(targeting, ui, power);
    targeting->tapped = target ? target->id : 0;
    if (pointed && !def->needs_room && def->target_type & (WHO_HOSTILE | WHO_GROUND))
        target = pointed;
    return raise_cursor(targeting, power, target ? target->at : first_aim(targeting, ui, power));
}

Intent targeting_release(Targeting *targeting, const Ui *ui, bool is_tap) {
    const ActorView *target = scene_actor(game_scene(ui->game), targeting->tapped);
    targeting->held = ACTION_NONE;
    if (is_tap && !targeting->steered) {
        if (!target)
            return (Intent){INTENT_NONE};
        targeting->cursor = target->at; // the mouse may have slipped while the key was down
    }
    return targeting_confirm(targeting, ui);
}

Intent targeting_begin(Targeting *targeting, const Ui *ui, PowerRef power) {
    Intent intent = targeting_press(targeting, ui, power, NULL);
    return targeting->mode ? targeting_release(targeting, ui, true) : intent;
}

void targeting_look(Targeting *targeting, const Ui *ui) {
    const ActorView *target = default_target(targeting, ui);
    targeting_cancel(targeting);
    targeting->mode = CURSOR_LOOKING;
    targeting->cursor = target ? target->at : ui->hero.at;
}

void targeting_cancel(Targeting *targeting) {
    targeting->mode = CURSOR_OFF;
    targeting->power = 0;
    targeting->held = ACTION_NONE;
    targeting->steered = false;
    targeting->item = targeting->tapped = 0;
}

static Intent confirm_look(Targeting *targeting, const Ui *ui) {
    const ActorView *foe = targeting_foe_at(ui, targeting->cursor);
    targeting_cancel(targeting);
    if (foe)
        targeting->selected = foe->id;
    if (foe || point_equal(targeting->cursor, ui->hero.at))
        return (Intent){INTENT_NONE};
    return targeting_go_to(ui, targeting->cursor);
}

Intent targeting_confirm(Targeting *targeting, const Ui *ui) {
    if (targeting->mode == CURSOR_LOOKING)
        return confirm_look(targeting, ui);
    PowerRef power = targeting->power;
    Refusal refusal = plan_at(targeting, ui, power, targeting->cursor)->refusal;
    if (refusal)
        return (Intent){INTENT_REFUSE, (int)refusal};
    Command use = use_at(ui, power, targeting->cursor);
    use.item = targeting->item;
    targeting_cancel(targeting);
    return intent_command(use);
}

void targeting_steer(Targeting *targeting, const Ui *ui, Point step) {
    const Scene *scene = game_scene(ui->game);
    // A power that is aimed by direction, or only reaches a neighbour, takes the key as that direction.
    bool points =
        targeting->power && (content_power(ui->content, targeting->power)->target == TARGET_DIRECTION ||
                             game_power(ui->game, targeting->power).range <= 1);
    Point to = point_add(points ? ui->hero.at : targeting->cursor, step);
    targeting->cursor = (Point){int_clamp(to.x, 0, scene->width - 1), int_clamp(to.y, 0, scene->height - 1)};
    targeting->steered = true;
}

void targeting_cycle(Targeting *targeting, const Ui *ui) {
    const Scene *scene = game_scene(ui->game);
    Targets targets = targets_of(ui, targeting->power);
    const ActorView *current =
        targeting->mode ? scene_actor_at(scene, targeting->cursor) : scene_actor(scene, targeting->selected);
    int next = 0;
    for (int i = 0; current && i < targets.count; i++)
        if (targets.items[i] == current->id)
            next = (i + 1) % targets.count;
    const ActorView *target = targets.count ? scene_actor(scene, targets.items[next]) : NULL;
    if (!target)
        return;
    targeting->cursor = target->at;
    targeting->steered = true;
    if (is_foe(target))
        targeting->selected = target->id;
}

void targeting_follow(Targeting *targeting, const Ui *ui, Command command) {
    const Scene *scene = game_scene(ui->game);
    const ActorView *victim = scene_actor(scene, command.target);
    // A step into a foe is an attack, and the hero's first cast says which cell it struck.
    EACH (const Event, event, game_events(ui->game))
        if (!victim && command.kind == COMMAND_MOVE && event->kind == EVENT_CAST &&
            event->actor == scene->hero)
            victim = scene_actor_at(scene, event->at);
    if (is_foe(victim))
        targeting->selected = victim->id;
    if (!is_foe(scene_actor(scene, targeting->selected)))
        targeting->selected = 0;
}

static void preview_range(Targeting *targeting, const Ui *ui, PowerRef power, MapMarks *marks) {
    const Scene *scene = game_scene(ui->game);
    int range = int_min(game_power(ui->game, power).range, MAX_RANGE);
    Rect area = rect_around(ui->hero.at, range, scene->width, scene->height);
    marks->range.items = targeting->range;
    EACH_POINT (at, area)
        if (point_equal(at, ui->hero.at) || game_in_range(ui->game, power, at))
            targeting->range[marks->range.count++] = at;
}

void targeting_preview_attack(Targeting *targeting, const Ui *ui, PowerRef power, Point at, MapMarks *marks) {
    marks->plan = plan_at(targeting, ui, power, at);
}

void targeting_preview_command(Targeting *targeting, const Ui *ui, Command command, MapMarks *marks) {
    marks->has_cursor = command.kind != COMMAND_WAIT;
    marks->cursor = command.kind == COMMAND_MOVE ? point_add(ui->hero.at, command.at) : command.at;
    if (command.kind == COMMAND_USE)
        targeting_preview_attack(targeting, ui, command.power, command.at, marks);
}

void targeting_preview_aim(Targeting *targeting, const Ui *ui, MapMarks *marks) {
    marks->has_cursor = true;
    marks->cursor = targeting->cursor;
    if (targeting->mode == CURSOR_AIMING) {
        preview_range(targeting, ui, targeting->power, marks);
        targeting_preview_attack(targeting, ui, targeting->power, targeting->cursor, marks);
    } else if (!targeting_foe_at(ui, targeting->cursor)) {
        targeting_preview_route(targeting, ui, targeting->cursor, marks);
    }
}

void targeting_preview_power(Targeting *targeting, const Ui *ui, PowerRef power, MapMarks *marks) {
    if (game_power(ui->game, power).refusal)
        return;
    if (needs_no_aim(ui, power)) {
        targeting_preview_attack(targeting, ui, power, ui->hero.at, marks);
        return;
    }
    preview_range(targeting, ui, power, marks);
    const ActorView *target = automatic_target(targeting, ui, power);
    if (target)
        targeting_preview_attack(targeting, ui, power, target->at, marks);
}

bool targeting_plan_strike(const Ui *ui, Point at, Plan *plan) {
    const CellView *cell = scene_cell(game_scene(ui->game), at);
    const TerrainDef *prop = content_terrain(ui->content, cell->prop);
    if (!prop->solid || prop->opens_to || !prop->first_reaction || scene_actor_at(game_scene(ui->game), at))
        return false;
    game_plan(ui->game, use_at(ui, ui->hero.attack, at), plan);
    game_plan_aftermath(ui->game, plan);
    EACH (const PlanCell, struck, plan->cells)
        if (!plan->refusal && struck->reaction && point_equal(struck->at, at))
            return true;
    return false;
}

void targeting_preview_route(Targeting *targeting, const Ui *ui, Point to, MapMarks *marks) {
    if (targeting_plan_strike(ui, to, &targeting->plan)) {
        // A click only walks up to it, so of the blow only what it would set off is shown.
        targeting->plan.walk.count = targeting->plan.path.count = targeting->plan.victims.count = 0;
        marks->plan = &targeting->plan;
    }
    marks->route.items = targeting->route;
    marks->route.count = game_route(ui->game, to, targeting->route, ROUTE_STEPS);
}
