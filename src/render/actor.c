#include "render/actor.h"

#include "render/brush.h"

enum { BREATH_MS = 500, SNORE_MS = 1100, STRIP_MS = 320, HOP = 3, SIDESTEP = 5, RECOIL = 3 };
enum { THREAT_COLOUR = 0xff5a50, BARRIER_COLOUR = 0x9ad6ff };

static float arch(Period period, Millis now) {
    return period_holds(period, now) ? arch_of(period_progress(period, now)) : 0;
}

// 1 as a blow lands, easing to 0.
static float sting(const View *view, const Puppet *puppet) {
    float left = 1 - period_progress(puppet->hurt, view->now);
    return left * left;
}

// Art pixels toward the target: furthest at the action frame.
static float lunge(const View *view, const Puppet *puppet) {
    if (!period_holds(puppet->posing, view->now))
        return 0;
    const AnimationDef *pose = content_animation(view->content, puppet->pose);
    float peak = (float)pose->action_frame / (float)int_max(1, pose->frames);
    float progress = period_progress(puppet->posing, view->now);
    return (float)pose->reach * (progress < peak ? sqrtf(progress / peak) : (1 - progress) / (1 - peak));
}

static float forward(const Puppet *puppet) {
    return puppet->faces_left ? -1.0F : 1.0F;
}

static float airborne(const View *view, const Puppet *puppet) {
    return puppet->hops ? arch(puppet->glide.period, view->now) : 0;
}

// Art pixels backward.
static float flinch(const View *view, const Puppet *puppet) {
    return SIDESTEP * arch(puppet->dodging, view->now) + RECOIL * sting(view, puppet);
}

Point actor_feet(const View *view, const Puppet *puppet) {
    Position position = glide_at(&puppet->glide, view->now);
    position.x +=
        (puppet->pose_heading.x * lunge(view, puppet) - forward(puppet) * flinch(view, puppet)) / TILE;
    position.y += puppet->pose_heading.y * lunge(view, puppet) / TILE;
    return view_centre(view, position);
}

static Point body_of(const View *view, const Puppet *puppet) {
    Point at = actor_feet(view, puppet);
    float hop = HOP * airborne(view, puppet);
    if (position_distance(puppet->pose_heading, (Position){0}) == 0) // a pose aimed at oneself rises instead
        hop += lunge(view, puppet);
    at.y -= ACTOR_LIFT + (int)lroundf(hop);
    return at;
}

static Bend bend_of(const View *view, const Puppet *puppet) {
    float thrust = lunge(view, puppet);
    float lean = puppet->pose_heading.x * thrust / 2 +
                 forward(puppet) * (2 * airborne(view, puppet) - flinch(view, puppet));
    float crouch =
        2 * sting(view, puppet) - airborne(view, puppet) + (puppet->pose_heading.y - 0.5F) * thrust / 4;
    return (Bend){(int)lroundf(lean), (int)lroundf(crouch)};
}

// A strip does its own breathing.
static Bend resting_bend(const View *view, const ActorView *actor, const Puppet *puppet, bool breathes) {
    Point phase = {actor->id, 0};
    if (actor->conjuring)
        return (Bend){-(int)forward(puppet) * (2 + view_loop_frame(view, phase, FLAME_MS) % 2), 1};
    if (actor->monster && actor->awareness == AWARE_ASLEEP)
        return (Bend){(int)forward(puppet), 1 + view_loop_frame(view, phase, SNORE_MS) % 2};
    return (Bend){0, breathes ? view_loop_frame(view, phase, BREATH_MS) % 2 : 0};
}

// 0 for none.
static Colour rim_of(const View *view, const ActorView *actor) {
    const Victim *victim = view_victim(view, actor->id);
    if (victim)
        return victim_colour(view->marks->plan, victim);
    // A figure covers most of its cell, so the hero wears the danger that is painted there.
    if (actor->monster ? actor->conjuring && actor_is_foe(actor)
                       : scene_cell(view->scene, actor->at)->danger_at != 0)
        return THREAT_COLOUR;
    if (actor->barrier > 0)
        return BARRIER_COLOUR;
    return actor->elite ? content_elite(view->content, actor->elite)->colour : 0;
}

static void draw_auras(View *view, const ActorView *actor, Point body) {
    AnimationRef auras[MOST_AURAS];
    int count = view_auras(view, actor, auras);
    for (int i = 0; i < count; i++) {
        const AnimationDef *aura = content_animation(view->content, auras[i]);
        Brush brush = brush_glowing(SIGHT_VISIBLE, MATERIAL_FIGURE);
        brush.tinted = true;
        brush.tint = rgb_of(aura->tint);
        brush.flipped = i % 2;
        brush_standing(view, sprites_get(&view->sprites, aura->sprite),
                       view_loop_frame(view, (Point){actor->id, i}, aura->frame_ms), body, &brush);
    }
}

static int flash_of(const View *view, float strength) {
    return view->stage->style.no_flashes ? 0 : (int)(160 * fmaxf(0, strength));
}

bool actor_is_hidden(View *view, const ActorView *actor) {
    for (int side = -1; side <= 1; side++) {
        const ActorView *front = scene_actor_at(view->scene, (Point){actor->at.x + side, actor->at.y + 1});
        if (front && view_actor_sprite(view, front) && view_actor_sprite(view, front)->strip.height > TILE)
            return true;
    }
    return false;
}

// Tints do not compound, and give back half of the brightness they take: a soaked, chilled foe must still be
// seen.
static Rgb status_tint(const View *view, const ActorView *actor) {
    Rgb tint = {1, 1, 1};
    for (int i = 0; i < VIEW_STATUSES && actor->statuses[i]; i++) {
        Rgb own = rgb_of(content_status(view->content, actor->statuses[i])->tint);
        for (int channel = 0; channel < 3; channel++)
            tint[channel] = fminf(tint[channel], own[channel]);
    }
    return tint * (2 / (1 + (tint[0] + tint[1] + tint[2]) / 3));
}

// A large creature darkens where the hero shows through it, or the two would read as one.
static bool hides_hero(const View *view, const ActorView *actor, const Sprite *sprite) {
    const ActorView *behind = scene_actor_at(view->scene, (Point){actor->at.x, actor->at.y - 1});
    return sprite && sprite->strip.height > TILE && behind && !behind->monster;
}

void actor_draw(View *view, const ActorView *actor, int fade) {
    Puppet puppet = stage_puppet(view->stage, actor);
    const Sprite *sprite = view_actor_sprite(view, actor);
    Brush brush = brush_figure(view, glide_at(&puppet.glide, view->now));
    brush.tint *= status_tint(view, actor);
    if (hides_hero(view, actor, sprite))
        brush.tint *= 0.62F;
    brush.flipped = puppet.faces_left;
    brush.flash = flash_of(view, sting(view, &puppet));
    brush.fade = int_max(fade, (int)(200 * (1 - period_progress(puppet.arriving, view->now))));
    brush.bend = bend_of(view, &puppet);
    if (!brush.bend.lean && !brush.bend.crouch)
        brush.bend = resting_bend(view, actor, &puppet, sprite && sprite->frames == 1);
    bool awake = !actor->monster || actor->awareness != AWARE_ASLEEP;
    int frame = awake ? view_loop_frame(view, (Point){actor->id, 0}, STRIP_MS) : 0;
    Point body = body_of(view, &puppet);
    if (rim_of(view, actor) && !fade) // it would show through
        brush_outline(view, sprite, frame, body, &brush, rim_of(view, actor));
    brush_standing(view, sprite, frame, body, &brush);
    draw_auras(view, actor, body);
}

void actor_draw_ghost(View *view, const Ghost *ghost) {
    const Sprite *sprite = sprites_get(&view->sprites, ghost->sprite);
    float progress = period_progress(ghost->period, view->now);
    Point body = body_of(view, &ghost->puppet);
    Brush brush = brush_figure(view, ghost->puppet.glide.to);
    brush.flipped = ghost->puppet.faces_left;
    if (ghost->dies) {
        brush.flash = flash_of(view, 1 - 5 * progress);
        brush_crumbled(view, sprite, body, &brush, progress);
    } else {
        brush.fade = (int)(256 * progress);
        brush_standing(view, sprite, 0, body, &brush);
    }
}
