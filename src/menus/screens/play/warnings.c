#include "menus/screens/play/warnings.h"

#include "menus/hud/action_bar.h"
#include "menus/screens/play/targeting.h"

// The name of what would hurt a walker in a cell, unless the hero is in the same already; otherwise NULL.
static const char *harm_in(const Ui *ui, const CellView *cell, const CellView *here) {
    bool flying = ui->hero.stats[STAT_FLYING] > 0;
    const HazardDef *hazard = content_hazard(ui->content, cell->hazard);
    const TerrainDef *ground = content_terrain(ui->content, cell->ground);
    const TerrainDef *prop = content_terrain(ui->content, cell->prop);
    if (cell->hazard && hazard->harmful && cell->hazard != here->hazard && !(flying && hazard->grounded))
        return hazard->head.name;
    if (prop->harmful && cell->prop != here->prop && !flying)
        return prop->head.name;
    return ground->harmful && cell->ground != here->ground && !flying ? ground->head.name : NULL;
}

static bool is_walkable(const Ui *ui, const Scene *scene, Point at) {
    const CellView *cell = scene_cell(scene, at);
    const ActorView *actor = scene_actor_at(scene, at);
    return !content_terrain(ui->content, cell->ground)->solid &&
           !content_terrain(ui->content, cell->prop)->solid && (!actor || side_is_heros(actor->side));
}

static void question_step(Line *text, const Ui *ui, Point step) {
    const Scene *scene = game_scene(ui->game);
    Point to = point_add(ui->hero.at, step);
    const CellView *cell = scene_cell(scene, to);
    const CellView *here = scene_cell(scene, ui->hero.at);
    const char *harm = harm_in(ui, cell, here);
    if (!is_walkable(ui, scene, to))
        return;
    if (harm)
        line_add(text, INK_PLAIN, "%s ahead. Step in?", harm);
    else if (cell->danger_at && !here->danger_at && cell->danger_at - scene->clock < ROUND_TICKS)
        line_add(text, INK_PLAIN, "A blow is about to land there. Step in?");
}

// A power that is aimed at a friend on purpose raises no question.
static void question_power(Line *text, const Ui *ui, Command use, Plan *plan) {
    const Scene *scene = game_scene(ui->game);
    const PowerDef *power = content_power(ui->content, use.power);
    game_plan(ui->game, use, plan);
    if (plan->refusal)
        return;
    bool hits_only_the_hero = plan->victims.count == 1 && power->target == TARGET_AREA;
    EACH (const Victim, victim, plan->victims) {
        const ActorView *actor = scene_actor(scene, victim->actor);
        if (!actor || victim->relation == WHO_HOSTILE || victim->damage.high <= 0 || text->text[0])
            continue;
        if (victim->relation == WHO_SELF && victim->kill)
            line_add(text, INK_PLAIN, "%s could kill you. Use it?", power->head.name);
        else if (victim->relation == WHO_SELF && hits_only_the_hero)
            line_add(text, INK_PLAIN, "%s would hurt only you. Use it?", power->head.name);
        else if (victim->relation != WHO_SELF && power->target_type != WHO_FRIENDLY)
            line_add(text, INK_PLAIN, "%s would hurt %s. Use it?", power->head.name,
                     scene_actor_def(scene, ui->content, actor)->head.name);
    }
}

static bool moves_its_user(const PowerDef *power) {
    EACH (const Effect, effect, power->effects)
        if (effect->kind == EFFECT_TELEPORT || effect->kind == EFFECT_SWAP)
            return true;
    return false;
}

// What the power would do to the hero; NULL for nothing.
static const Victim *hero_in(const Plan *plan) {
    EACH (const Victim, victim, plan->victims)
        if (victim->relation == WHO_SELF)
            return victim;
    EACH (const Victim, bystander, plan->bystanders)
        if (bystander->relation == WHO_SELF)
            return bystander;
    return NULL;
}

// A walk into range is asked about even from under another blow, since it is no attempt to get away.
static void question_route(Line *text, const Ui *ui, Command use, Plan *plan) {
    const Scene *scene = game_scene(ui->game);
    const char *name = content_power(ui->content, use.power)->head.name;
    game_plan(ui->game, use, plan);
    if (plan->refusal || plan->dismisses)
        return;
    EACH (const Point, step, plan->walk)
        if (scene_cell(scene, *step)->danger_at) {
            line_add(text, INK_PLAIN, "%s would walk you under a blow. Use it?", name);
            return;
        }
    const CellView *here = scene_cell(scene, ui->hero.at);
    const CellView *end = scene_cell(scene, hero_in(plan) ? hero_in(plan)->ends_at : plan->origin);
    if (harm_in(ui, end, here))
        line_add(text, INK_PLAIN, "%s would put you in %s. Use it?", name, harm_in(ui, end, here));
    else if (end->danger_at && !here->danger_at)
        line_add(text, INK_PLAIN, "%s would put you under a blow. Use it?", name);
}

// Walking into a brazier or the like offers the blow that would set it off, and shows its preview.
static void question_strike(Question *question, const Ui *ui, Point step, Plan *plan) {
    Point at = point_add(ui->hero.at, step);
    if (!targeting_plan_strike(ui, at, plan))
        return;
    bool reaches_hero = false;
    EACH (const AftermathCell, cell, plan->aftermath)
        reaches_hero |= point_equal(cell->at, ui->hero.at);
    const char *name = content_terrain(ui->content, scene_cell(game_scene(ui->game), at)->prop)->head.name;
    if (reaches_hero)
        line_add(&question->text, INK_PLAIN, "Strike the %s? It would catch you too.", name);
    else
        line_add(&question->text, INK_PLAIN, "Strike the %s?", name);
    question->command = targeting_fire_at(ui, ui->hero.attack, at).command;
}

// Whether a power that is let go in time would help or move the hero, or is sure to stop a foe's wind-up. One
// that hurts no foe is given the benefit of the doubt.
static bool may_save(const Ui *ui, const Plan *plan) {
    bool hurts_a_foe = false;
    EACH (const Victim, victim, plan->victims) {
        const ActorView *actor = scene_actor(game_scene(ui->game), victim->actor);
        bool stops = victim->interrupts || (victim->kill == KILL_SURE && victim->hit_chance == 100);
        if ((victim->relation == WHO_SELF && victim->damage.high <= 0) ||
            (actor && actor->conjuring && stops))
            return true;
        hurts_a_foe |= victim->damage.high > 0;
    }
    return !hurts_a_foe || moves_its_user(content_power(ui->content, plan->power));
}

static bool is_spent_by_a_blow(const Ui *ui, StatusRef status) {
    EACH (const Effect, effect, content_status(ui->content, status)->traits.hooks[HOOK_HURT])
        if (effect->kind == EFFECT_CURE && effect->ref == status)
            return true;
    return false;
}

// A guard such as a parry looks like an answer to a deadly volley, but ends with the first blow of it.
static void question_guard(Line *text, const Ui *ui, Command use, Plan *plan) {
    Peril peril = game_peril(ui->game);
    if (!peril.kill || peril.blows < 2)
        return;
    game_plan(ui->game, use, plan);
    const Victim *hero = plan->refusal ? NULL : hero_in(plan);
    for (int i = 0; hero && i < hero->gains.count && !text->text[0]; i++)
        if (is_spent_by_a_blow(ui, hero->gains.items[i]))
            line_add(text, INK_PLAIN, "%s may end at the first of %d blows. Use it?",
                     content_power(ui->content, use.power)->head.name, peril.blows);
}

// Whether the command leaves the hero to a deadly blow that lands within the round.
static bool awaits_death(const Ui *ui, Command command, Plan *plan) {
    const Scene *scene = game_scene(ui->game);
    Tick lands_at = scene_cell(scene, ui->hero.at)->danger_at;
    if (!lands_at || lands_at - scene->clock >= ROUND_TICKS || !game_peril(ui->game).kill)
        return false;
    const ActorView *bumped = scene_actor_at(scene, point_add(ui->hero.at, command.at));
    if (command.kind == COMMAND_MOVE && bumped && bumped->side == SIDE_HOSTILE)
        command =
            (Command){.kind = COMMAND_USE, .power = ui->hero.attack, .at = bumped->at, .target = bumped->id};
    if (command.kind != COMMAND_USE)
        return command.kind == COMMAND_WAIT;
    game_plan(ui->game, command, plan);
    if (!plan->refusal && plan->walk.count)
        return scene_cell(scene, plan->walk.items[0])->danger_at;
    bool is_too_slow = scene->clock + plan->draw_ticks + plan->conjure_ticks > lands_at;
    return !plan->refusal && (is_too_slow || !may_save(ui, plan));
}

bool question_raise(Question *question, const Ui *ui, Command command, Plan *plan) {
    Question raised = {.command = command};
    if (command.kind == COMMAND_MOVE && ui->settings->of[SETTING_ASK_BEFORE_HARM])
        question_step(&raised.text, ui, command.at);
    else if (command.kind == COMMAND_USE && ui->settings->of[SETTING_ASK_BEFORE_FRIENDLY_FIRE])
        question_power(&raised.text, ui, command, plan);
    if (!raised.text.text[0] && command.kind == COMMAND_MOVE)
        question_strike(&raised, ui, command.at, plan);
    if (!raised.text.text[0] && command.kind == COMMAND_USE && game_would_waste(ui->game, command))
        line_add(&raised.text, INK_PLAIN, "%s would do nothing for you. Use it?",
                 content_power(ui->content, command.power)->head.name);
    if (!raised.text.text[0] && command.kind == COMMAND_USE && ui->settings->of[SETTING_ASK_BEFORE_HARM])
        question_route(&raised.text, ui, command, plan);
    if (!raised.text.text[0] && command.kind == COMMAND_USE && ui->settings->of[SETTING_ASK_BEFORE_HARM])
        question_guard(&raised.text, ui, command, plan);
    if (!raised.text.text[0] && ui->settings->of[SETTING_ASK_BEFORE_HARM] && awaits_death(ui, command, plan))
        line_add(&raised.text, INK_PLAIN, "A blow that could kill you is about to land. Stay?");
    if (raised.text.text[0])
        *question = raised;
    return raised.text.text[0];
}

void question_draw(const Question *question, Ui *ui) {
    Rect bar = menu_action_bar_rect(ui);
    Rect strip = {bar.x, bar.y - 60, bar.width, 50};
    widget_panel(ui, strip);
    widget_halo(ui, strip, INK_BAD);
    widget_label(ui, (Rect){strip.x + PADDING, strip.y, strip.width - 270, strip.height},
                 style_heavy(16, INK_PLAIN), question->text.text);
    for (int i = 0; i < 2; i++) {
        Line label = {0};
        line_add(&label, INK_PLAIN, "%s (%s)", i ? "No" : "Yes",
                 ui->keys.of[i ? ACTION_BACK : ACTION_CONFIRM]);
        Spot spot = menu_spot((Rect){rect_right(strip) - 238 + 116 * i, strip.y + 10, 110, 30},
                              i ? (Intent){INTENT_OPEN, SCREEN_PLAY} : intent_go(question->command));
        spot.shortcut = i ? ACTION_NONE : ACTION_CONFIRM;
        widget_button(ui, spot, label.text, style_text(14, INK_PLAIN));
    }
}

bool health_is_low(const Ui *ui) {
    PoolView health = ui->hero.pools[POOL_HEALTH];
    return health.current > 0 &&
           100 * (int64_t)health.current <= (int64_t)ui->settings->of[SETTING_LOW_HEALTH] * health.max;
}

// It says so in words too, and holds still, for those who cannot tell red or bear a flash.
void warning_draw_low_health(Ui *ui) {
    enum { RINGS = 16, RING_WIDTH = 3 };
    if (!health_is_low(ui))
        return;
    for (int ring = 0; ring < RINGS; ring++)
        canvas_frame(ui->canvas, rect_inset(ui->bounds, ring * RING_WIDTH), RING_WIDTH,
                     paint_faded(0xd01830, 55 * (RINGS - ring) * (RINGS - ring) / (RINGS * RINGS)));
    Rect tag = {MARGIN + SIDE_WIDTH + 6, MARGIN + 28, 84, 22};
    canvas_fill(ui->canvas, tag, paint_opaque(0x8a1f36));
    widget_halo(ui, tag, INK_BAD);
    widget_label(ui, tag, centred(style_heavy(13, HUE_WHITE)), "Low health");
}
