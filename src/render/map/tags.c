// The tags that say what an aimed power and the turn would do to each creature and cell, and what threatens
// the hero.
#include "render/map/turn_tags.h"

#include <stdio.h>

static Message fail_reason_name(FailReason fail_reason) {
    static const Message NAMES[FAIL_COUNT] = {
        [FAIL_TOO_LATE] = MSG_INIT("Too late to interrupt"),
        [FAIL_POISE] = MSG_INIT("Only chips its poise"),
        [FAIL_IMMUNE] = MSG_INIT("Immune: no interrupt"),
        [FAIL_RESOLUTE] = MSG_INIT("Resolute: no interrupt"),
        [FAIL_JUST_STUNNED] = MSG_INIT("Just stunned: no interrupt"),
        [FAIL_STEADY] = MSG_INIT("Cannot be moved"),
        [FAIL_BLOCKED] = MSG_INIT("Stops short: blocked"),
        [FAIL_CAUGHT] = MSG_INIT("Stops short: harmful ground"),
        [FAIL_REFLECTED] = MSG_INIT("Reflects it"),
    };
    return NAMES[fail_reason];
}

static Message bystander_name(Who relation) {
    if (relation == WHO_SELF)
        return MSG("You!");
    return relation ? MSG("Ally!") : MSG("Bystander!");
}

static Tag tag_of(const Overlay *overlay, const Victim *victim) {
    const Viewport *viewport = overlay->viewport;
    Tag tag = {
        .kill = victim->kill, .edge = victim_colour(viewport->marks->plan, victim), .colour = 0xffec8f};
    bool harms = victim->damage.high > 0;
    if (harms)
        tag_write_interval(tag.headline, sizeof tag.headline, "", victim->damage);
    else if (victim->healing.high > 0)
        tag_write_interval(tag.headline, sizeof tag.headline, "+", victim->healing);
    if (victim->relation != WHO_HOSTILE)
        tag.colour = tag.edge;
    else if (victim->kill == KILL_SURE)
        tag.edge = INK_BAD;
    if (victim->hit_chance < 100)
        snprintf(tag.chance, sizeof tag.chance, "  %d%%", victim->hit_chance);
    bool survives = victim->kill != KILL_SURE;
    tag_add_note(overlay, &tag, harms && victim->relation != WHO_HOSTILE, bystander_name(victim->relation),
                 INK_BAD);
    tag_add_note(overlay, &tag, victim->fail_reason && survives, fail_reason_name(victim->fail_reason),
                 INK_GOLD);
    if (victim->may_interrupt && fail_reason_is_of_interrupt(victim->fail_reason))
        tag_add_note(overlay, &tag, true, MSG("unless luck breaks it"), INK_GOLD);
    else if (victim->may_interrupt)
        tag_add_mark(overlay, &tag, victim->interrupts ? ODDS_SURE : ODDS_MAYBE, ICON_BROKEN,
                     MSG("Interrupts"), INK_SIGIL);
    for (int i = 0; i < victim->gains.count; i++)
        tag_add_chance_note(overlay, &tag, i < victim->gains.sure,
                            msg_data(content_status(viewport->content, victim->gains.items[i])->head.name),
                            INK_SUSTAINED);
    if (victim->may_move && survives)
        tag_add_chance_note(overlay, &tag, false, MSG("Moves"), INK_PLAIN);
    tag_add_note(overlay, &tag, victim->acts_first && victim->relation == WHO_HOSTILE, MSG("Acts first"),
                 INK_PLAIN);
    return tag;
}

// Each reaction is named once: on its first cell, or its first empty one if it has any.
static bool names_reaction(const Viewport *viewport, const PlanCell *cell) {
    const char *name = content_reaction(viewport->content, cell->reaction)->head.name;
    const PlanCell *best = NULL;
    EACH (const PlanCell, other, viewport->marks->plan->cells) {
        bool better = !best || (scene_actor_at(viewport->scene, best->at) &&
                                !scene_actor_at(viewport->scene, other->at));
        if (better && other->reaction &&
            strcmp(content_reaction(viewport->content, other->reaction)->head.name, name) == 0)
            best = other;
    }
    return best == cell;
}

static void place_reaction(Overlay *overlay, Tags *tags, const PlanCell *cell) {
    Tag tag = {.edge = INK_MANA};
    tag_add_note(overlay, &tag, true,
                 msg_data(content_reaction(overlay->viewport->content, cell->reaction)->head.name), INK_MANA);
    tag_place(overlay, tags, tag, overlay_point(overlay, position_of(cell->at), 0, CELL_DOTS / 2 - 2));
}

// The first cell of each name is labelled, and so is every prop that blows up.
static bool names_aftermath(const Viewport *viewport, const AftermathCell *cell) {
    const ReactionDef *reaction = content_reaction(viewport->content, cell->reaction);
    if (reaction->power && content_terrain(viewport->content, reaction->terrain)->solid)
        return true;
    for (const AftermathCell *other = viewport->marks->plan->aftermath.items; other < cell; other++)
        if (other->reaction &&
            strcmp(content_reaction(viewport->content, other->reaction)->head.name, reaction->head.name) == 0)
            return false;
    return cell->reaction != 0;
}

static void place_aftermath(Overlay *overlay, Tags *tags, const AftermathCell *cell) {
    const Scene *scene = overlay->viewport->scene;
    const ActorView *actor = scene_actor_at(scene, cell->at);
    bool endangers = cell->later && actor && actor->id == scene->hero;
    Tag tag = {.edge = endangers ? INK_BAD : INK_MANA};
    tag_add_note(overlay, &tag, names_aftermath(overlay->viewport, cell),
                 msg_data(content_reaction(overlay->viewport->content, cell->reaction)->head.name), INK_MANA);
    tag_add_note(overlay, &tag, tag.note_count && cell->later && !endangers, MSG("as it spreads"), INK_PLAIN);
    tag_add_note(overlay, &tag, endangers, MSG("It will spread to you"), INK_BAD);
    // Above a barrel and below the hero, who may be standing just under it.
    tag_place(
        overlay, tags, tag,
        overlay_point(overlay, position_of(cell->at), 0, endangers ? CELL_DOTS * 3 / 4 : -CELL_DOTS / 2));
}

static void place_over(Overlay *overlay, Tags *tags, Tag tag, const ActorView *actor) {
    Position position = overlay_actor_position(overlay, actor);
    tag_place(overlay, tags, tag, overlay_point(overlay, position, 0, overlay_actor_top(overlay, actor)));
}

static const Victim *victim_or_bystander(const Viewport *viewport, ActorId actor) {
    const Plan *plan = viewport->marks->plan;
    if (!plan || plan->refusal)
        return NULL;
    EACH (const Victim, bystander, plan->bystanders)
        if (bystander->actor == actor)
            return bystander;
    return viewport_victim(viewport, actor);
}

// The hero's tag goes with the hero's ghost, on the side away from what the hero is leaving.
static void place_creature(Overlay *overlay, Tags *tags, const ActorView *actor) {
    const Victim *victim = victim_or_bystander(overlay->viewport, actor->id);
    const Fate *fate = turn_preview_fate(overlay->viewport->marks->turn, actor->id);
    Tag tag = victim ? tag_of(overlay, victim) : (Tag){0};
    if (fate)
        turn_tag_amend(overlay, &tag, actor, fate, victim);
    if (fate && !actor->monster && fate->ends_at.y > fate->at.y)
        tag_place_below(overlay, tags, tag,
                        overlay_point(overlay, position_of(fate->ends_at), 0, CELL_DOTS / 2 + 3));
    else if (fate && !actor->monster)
        tag_place(overlay, tags, tag,
                  overlay_point(overlay, position_of(fate->ends_at), 0, overlay_actor_top(overlay, actor)));
    else
        place_over(overlay, tags, tag, actor);
}

static void place_ground(Overlay *overlay, Tags *tags, const Plan *plan) {
    const Viewport *viewport = overlay->viewport;
    EACH (const PlanCell, cell, plan->cells)
        if (cell->reaction && names_reaction(viewport, cell))
            place_reaction(overlay, tags, cell);
    EACH (const AftermathCell, cell, plan->aftermath)
        place_aftermath(overlay, tags, cell);
}

static void place_harm(Overlay *overlay, Tags *tags, Interval damage, KillOdds kill, Message note) {
    const ActorView *hero = scene_actor(overlay->viewport->scene, overlay->viewport->scene->hero);
    Tag tag = {.kill = kill, .edge = INK_BAD, .colour = INK_BAD};
    tag_write_interval(tag.headline, sizeof tag.headline, "", damage);
    tag_add_note(overlay, &tag, true, note, INK_PLAIN);
    if (hero)
        place_over(overlay, tags, tag, hero);
}

// "If you stay" is everything. What a step would not shake off has a tag of its own.
static void place_peril(Overlay *overlay, Tags *tags, Peril peril) {
    if (peril.damage.high > peril.following.high)
        place_harm(overlay, tags, peril.damage, peril.kill, MSG("If you stay"));
    if (peril.following.high)
        place_harm(overlay, tags, peril.following, peril.following_kill, MSG("Follows you"));
}

// So that a tag never hides who it is about.
static void keep_face_clear(Overlay *overlay, Position position) {
    Point face = overlay_point(overlay, position, 0, -12);
    VEC_PUSH(overlay->taken, rect_grown((Rect){face.x, face.y, 0, 0}, overlay_pixels(overlay, 12)));
}

void overlay_draw_tags(Overlay *overlay) {
    const MapMarks *marks = overlay->viewport->marks;
    const Scene *scene = overlay->viewport->scene;
    bool previews = marks->plan && !marks->plan->refusal;
    if (!previews && !marks->turn && !marks->peril.damage.high)
        return;
    Tags tags = {0};
    EACH (const ActorView, actor, scene->actors)
        keep_face_clear(overlay, overlay_actor_position(overlay, actor));
    for (int i = 0; marks->turn && i < marks->turn->fates.count; i++)
        if (marks->turn->fates.items[i].moves)
            keep_face_clear(overlay, position_of(marks->turn->fates.items[i].ends_at));
    EACH (const ActorView, actor, scene->actors)
        place_creature(overlay, &tags, actor);
    if (previews)
        place_ground(overlay, &tags, marks->plan);
    if (marks->peril.damage.high && !marks->turn)
        place_peril(overlay, &tags, marks->peril);
    // Last, so that no line crosses a tag.
    EACH (const Tag, tag, tags)
        tag_draw(overlay, tag);
    VEC_FREE(tags);
}
