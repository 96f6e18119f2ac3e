#include "menus/core/targeting.h"

static const Plan *plan_at(Targeting *targeting, const Ui *ui, PowerRef power, Point at) {
    return foresight_plan(&targeting->foresight, ui->game, game_use_at(ui->game, power, at));
}

// Whether an interrupt would be spent on this foe while another is winding up.
static bool misses_a_wind_up(const Ui *ui, PowerRef power, const ActorView *target) {
    if (!game_power_now(ui->game, 0, power)->interrupt || target->conjuring)
        return false;
    Targets targets = game_targets_of(ui->game, power);
    EACH (const ActorId, id, targets) {
        const ActorView *other = scene_actor(game_scene(ui->game), *id);
        if (actor_is_hostile(other) && other->conjuring && game_in_range(ui->game, power, other->at))
            return true;
    }
    return false;
}

// The selected foe, except that the plain attack takes one in reach before it walks to another.
static const ActorView *usual_foe(const Targeting *targeting, const Ui *ui, PowerRef power) {
    const ActorView *target = game_default_target(ui->game, targeting->selected);
    if (!target || power != ui->hero.attack || game_in_range(ui->game, power, target->at))
        return target;
    const ActorView *nearest = game_default_target(ui->game, 0);
    return nearest && game_in_range(ui->game, power, nearest->at) ? nearest : target;
}

// Whom a tap fires the power at; NULL if it must be aimed. `pointed` comes before the selected foe.
static const ActorView *tapped_foe(Targeting *targeting, const Ui *ui, PowerRef power,
                                   const ActorView *pointed) {
    const ActorView *target = pointed ? pointed : usual_foe(targeting, ui, power);
    if (!target || ui->settings->of[SETTING_AIMING] != AIMING_QUICK ||
        !game_power_now(ui->game, 0, power)->auto_target)
        return NULL;
    const Plan *plan = plan_at(targeting, ui, power, target->at);
    bool is_safe = !plan->refusal && !plan_needs_a_look(plan);
    return is_safe && (pointed || !misses_a_wind_up(ui, power, target)) ? target : NULL;
}

bool targeting_tap_aims(Targeting *targeting, const Ui *ui, PowerRef power, const ActorView *pointed) {
    return game_power_now(ui->game, 0, power)->second.target ||
           (!game_needs_no_aim(ui->game, power) && !tapped_foe(targeting, ui, power, pointed));
}

static Intent raise_cursor(Targeting *targeting, PowerRef power, Point at) {
    targeting->mode = CURSOR_AIMING;
    targeting->power = power;
    targeting->cursor = at;
    return (Intent){INTENT_NONE};
}

static Intent ask_for_second(Targeting *targeting, const Ui *ui, PowerRef power, Point first) {
    targeting->step = AIM_STEP_SECOND;
    targeting->first = first;
    targeting->held = ACTION_NONE;
    return raise_cursor(targeting, power,
                        game_best_second_aim(ui->game, game_use_at(ui->game, power, first)));
}

Intent targeting_fire_at(Targeting *targeting, const Ui *ui, PowerRef power, Point at) {
    if (game_power_now(ui->game, 0, power)->second.target && !plan_at(targeting, ui, power, at)->refusal)
        return ask_for_second(targeting, ui, power, at);
    return intent_command(game_use_at(ui->game, power, at));
}

Intent targeting_fire_unseen(Targeting *targeting, const Ui *ui, PowerRef power, Point at) {
    targeting_cancel(targeting);
    const Plan *plan = plan_at(targeting, ui, power, at);
    return !plan->refusal && plan->walk.count ? raise_cursor(targeting, power, at)
                                              : targeting_fire_at(targeting, ui, power, at);
}

Intent targeting_press(Targeting *targeting, const Ui *ui, PowerRef power, const ActorView *pointed) {
    const PowerDef *def = game_power_now(ui->game, 0, power);
    targeting_cancel(targeting);
    Refusal refusal = game_power(ui->game, power).refusal;
    if (refusal)
        return (Intent){INTENT_REFUSE, (int)refusal, .command.power = power};
    if (game_needs_no_aim(ui->game, power))
        return targeting_fire_at(targeting, ui, power, ui->hero.at);
    if (pointed)
        targeting->selected = pointed->id;
    const ActorView *target = tapped_foe(targeting, ui, power, pointed);
    targeting->tapped = target ? target->id : 0;
    if (pointed && !def->needs_room && !def->stroke.hazard && def->target_type & (WHO_HOSTILE | WHO_GROUND))
        target = pointed;
    return raise_cursor(targeting, power,
                        target ? target->at : game_best_aim(ui->game, power, targeting->selected));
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
    const ActorView *target = game_default_target(ui->game, targeting->selected);
    targeting_cancel(targeting);
    targeting->mode = CURSOR_LOOKING;
    targeting->cursor = target ? target->at : ui->hero.at;
}

void targeting_try(Targeting *targeting, const Ui *ui, Point step) {
    targeting_cancel(targeting);
    targeting->mode = CURSOR_TRYING;
    targeting->cursor = point_add(ui->hero.at, step);
}

Intent targeting_try_power(Targeting *targeting, const Ui *ui, PowerRef power) {
    if (!game_needs_no_aim(ui->game, power) || game_power(ui->game, power).refusal)
        return targeting_press(targeting, ui, power, NULL);
    targeting_cancel(targeting);
    return raise_cursor(targeting, power, ui->hero.at);
}

void targeting_cancel(Targeting *targeting) {
    targeting->mode = CURSOR_OFF;
    targeting->power = 0;
    targeting->held = ACTION_NONE;
    targeting->steered = false;
    targeting->step = AIM_STEP_FIRST;
    targeting->item = targeting->tapped = 0;
}

void targeting_back_out(Targeting *targeting) {
    if (targeting->step != AIM_STEP_SECOND) {
        targeting_cancel(targeting);
        return;
    }
    targeting->step = AIM_STEP_FIRST;
    targeting->cursor = targeting->first;
}

void targeting_resume_channel(Targeting *targeting, const Ui *ui) {
    PromptView prompt = game_prompt(ui->game);
    if (!prompt.steers || targeting->step == AIM_STEP_STEER)
        return;
    targeting_cancel(targeting);
    targeting->step = AIM_STEP_STEER;
    raise_cursor(targeting, prompt.power, prompt.aim);
}

Command targeting_command(const Targeting *targeting, const Ui *ui) {
    if (targeting->mode == CURSOR_TRYING)
        return point_equal(targeting->cursor, ui->hero.at) ? (Command){COMMAND_WAIT}
                                                           : game_go_to(ui->game, targeting->cursor);
    if (targeting->step == AIM_STEP_STEER)
        return game_steer_at(ui->game, targeting->cursor);
    bool is_second = targeting->step == AIM_STEP_SECOND;
    Command use = game_use_at(ui->game, targeting->power, is_second ? targeting->first : targeting->cursor);
    use.item = targeting->item;
    return is_second ? game_second_at(ui->game, use, targeting->cursor) : use;
}

static Intent confirm_look(Targeting *targeting, const Ui *ui) {
    const ActorView *foe = game_foe_at(ui->game, targeting->cursor);
    targeting_cancel(targeting);
    if (foe)
        targeting->selected = foe->id;
    if (foe || point_equal(targeting->cursor, ui->hero.at))
        return (Intent){INTENT_NONE};
    return intent_command(game_go_to(ui->game, targeting->cursor));
}

Intent targeting_confirm(Targeting *targeting, const Ui *ui) {
    if (targeting->mode == CURSOR_LOOKING)
        return confirm_look(targeting, ui);
    Command use = targeting_command(targeting, ui);
    if (targeting->mode == CURSOR_TRYING)
        return intent_command(use);
    const Plan *plan = foresight_plan(&targeting->foresight, ui->game, use);
    if (plan->refusal)
        return (Intent){INTENT_REFUSE, (int)plan->refusal, use};
    if (plan->awaits_second)
        return ask_for_second(targeting, ui, use.power, targeting->cursor);
    targeting_cancel(targeting);
    return intent_command(use);
}

static Point second_origin(const Targeting *targeting, const Ui *ui) {
    return game_second_origin(ui->game, game_use_at(ui->game, targeting->power, targeting->first));
}

// Those who would do as the second aim, in the scene's order.
static Targets second_targets(const Targeting *targeting, const Ui *ui) {
    Command first = game_use_at(ui->game, targeting->power, targeting->first);
    Targets targets = {0};
    EACH (const ActorView, actor, game_scene(ui->game)->actors) {
        Plan plan;
        game_plan(ui->game, game_second_at(ui->game, first, actor->at), &plan);
        if (!plan.refusal && actor->id != game_scene(ui->game)->hero)
            targets.items[targets.count++] = actor->id;
    }
    return targets;
}

void targeting_steer(Targeting *targeting, const Ui *ui, Point step) {
    const Scene *scene = game_scene(ui->game);
    // A power that is aimed by direction, or only reaches a neighbour, takes the key as that direction.
    bool points =
        targeting->power && (game_power_now(ui->game, 0, targeting->power)->target == TARGET_DIRECTION ||
                             game_power(ui->game, targeting->power).range <= 1);
    Point from = points || targeting->mode == CURSOR_TRYING ? ui->hero.at : targeting->cursor;
    if (targeting->step == AIM_STEP_SECOND) {
        const SecondAimDef *second = &game_power_now(ui->game, 0, targeting->power)->second;
        points = second->target == SECOND_DIRECTION || second->range <= 1;
        from = points ? second_origin(targeting, ui) : targeting->cursor;
    }
    Point to = point_add(from, step);
    targeting->cursor = (Point){int_clamp(to.x, 0, scene->width - 1), int_clamp(to.y, 0, scene->height - 1)};
    targeting->steered = true;
}

void targeting_cycle(Targeting *targeting, const Ui *ui) {
    const Scene *scene = game_scene(ui->game);
    Targets targets = targeting->step == AIM_STEP_SECOND ? second_targets(targeting, ui)
                                                         : game_targets_of(ui->game, targeting->power);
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
    if (actor_is_hostile(target))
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
    if (actor_is_hostile(victim))
        targeting->selected = victim->id;
    if (!actor_is_hostile(scene_actor(scene, targeting->selected)))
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

static void preview_second_range(Targeting *targeting, const Ui *ui, MapMarks *marks) {
    const Scene *scene = game_scene(ui->game);
    Point origin = second_origin(targeting, ui);
    Rect area = rect_around(origin, MAX_RANGE, scene->width, scene->height);
    marks->range.items = targeting->range;
    EACH_POINT (at, area)
        if (game_in_second_range(ui->game, targeting->power, origin, at))
            targeting->range[marks->range.count++] = at;
}

static bool is_fight(const Scene *scene) {
    EACH (const ActorView, actor, scene->actors)
        if (actor_is_hostile(actor) && actor->awareness != AWARE_ASLEEP)
            return true;
    return false;
}

// Out of a fight, a journey is more than the step that is previewed, and a quiet turn is not worth showing.
void targeting_preview_turn(Targeting *targeting, const Ui *ui, Command command, MapMarks *marks) {
    bool matters = is_fight(game_scene(ui->game)) || targeting->mode == CURSOR_TRYING;
    if (!matters && command.kind == COMMAND_TRAVEL)
        return;
    const TurnPreview *turn = foresight_turn(&targeting->foresight, ui->game, command);
    if (turn && (matters || turn->cells.count || turn->fates.items[0].damage.high))
        marks->turn = turn;
}

static void preview_use(Targeting *targeting, const Ui *ui, Command use, MapMarks *marks) {
    marks->plan = foresight_plan(&targeting->foresight, ui->game, use);
    targeting_preview_turn(targeting, ui, use, marks);
}

void targeting_preview_attack(Targeting *targeting, const Ui *ui, PowerRef power, Point at, MapMarks *marks) {
    preview_use(targeting, ui, game_use_at(ui->game, power, at), marks);
}

void targeting_preview_command(Targeting *targeting, const Ui *ui, Command command, MapMarks *marks) {
    marks->has_cursor = command.kind != COMMAND_WAIT;
    marks->cursor = command.kind == COMMAND_MOVE ? point_add(ui->hero.at, command.at) : command.at;
    if (command.kind == COMMAND_MOVE && game_foe_at(ui->game, marks->cursor))
        targeting_preview_attack(targeting, ui, ui->hero.attack, marks->cursor, marks);
    else if (command.kind == COMMAND_USE)
        preview_use(targeting, ui, command, marks);
    else
        targeting_preview_turn(targeting, ui, command, marks);
}

void targeting_preview_aim(Targeting *targeting, const Ui *ui, MapMarks *marks) {
    if (targeting->mode == CURSOR_TRYING)
        targeting_preview_command(targeting, ui, targeting_command(targeting, ui), marks);
    marks->has_cursor = true;
    marks->cursor = targeting->cursor;
    if (targeting->mode == CURSOR_AIMING) {
        if (targeting->step == AIM_STEP_SECOND)
            preview_second_range(targeting, ui, marks);
        else
            preview_range(targeting, ui, targeting->power, marks);
        preview_use(targeting, ui, targeting_command(targeting, ui), marks);
    } else if (targeting->mode == CURSOR_LOOKING && !game_foe_at(ui->game, targeting->cursor)) {
        targeting_preview_route(targeting, ui, targeting->cursor, marks);
    }
}

void targeting_preview_power(Targeting *targeting, const Ui *ui, PowerRef power, MapMarks *marks) {
    if (game_power(ui->game, power).refusal)
        return;
    if (game_needs_no_aim(ui->game, power)) {
        targeting_preview_attack(targeting, ui, power, ui->hero.at, marks);
        return;
    }
    preview_range(targeting, ui, power, marks);
    const ActorView *target = tapped_foe(targeting, ui, power, NULL);
    if (target)
        targeting_preview_attack(targeting, ui, power, target->at, marks);
}

void targeting_preview_route(Targeting *targeting, const Ui *ui, Point to, MapMarks *marks) {
    bool stays = point_equal(to, ui->hero.at);
    targeting_preview_turn(
        targeting, ui, stays ? (Command){game_command_underfoot(ui->game)} : game_go_to(ui->game, to), marks);
    if (game_plan_strike(ui->game, to, &targeting->strike)) {
        // A click only walks up to it, so of the blow only what it would set off is shown.
        targeting->strike.walk.count = targeting->strike.path.count = targeting->strike.victims.count = 0;
        marks->plan = &targeting->strike;
    }
    marks->route.items = targeting->route;
    marks->route.count = game_route(ui->game, to, targeting->route, ROUTE_STEPS);
}
