#include "render/map/actor.h"

#include "render/map/brush.h"
#include "render/map/clips.h"

enum {
    BREATH_MS = 500,
    SNORE_MS = 1100,
    HOP = 3,
    THROWN_HOP = 16,
    WALKING_HOP = 1,
    SIDESTEP = 5,
    RECOIL = 3,
    DUCK_STEP = 7,
    DUCK_LEAN = 5,
    LOOMING_FADE = 110
};
enum { THREAT_COLOUR = 0xff5a50, BARRIER_COLOUR = 0x9ad6ff };
static const float FALLING_SHARE = 0.4F; // of a death, before the body crumbles

// Rises from 0 to 1 and back over the period; 0 outside it.
static float arch(Period period, Millis now) {
    return period_holds(period, now) ? arch_of(period_progress(period, now)) : 0;
}

// 1 as a blow lands, easing to 0.
static float hurt_strength(const Viewport *viewport, const ActorMovement *movement) {
    float left = 1 - period_progress(movement->hurt, viewport->now);
    return left * left;
}

// How far an attack has carried the creature toward its target, in art pixels: furthest at the action frame.
static float lunge(const Viewport *viewport, const ActorMovement *movement) {
    if (!period_holds(movement->posing, viewport->now))
        return 0;
    const AnimationDef *pose = content_animation(viewport->content, movement->pose);
    float peak = (float)pose->action_frame / (float)int_max(1, pose->frames);
    float progress = period_progress(movement->posing, viewport->now);
    return (float)pose->reach * (progress < peak ? sqrtf(progress / peak) : (1 - progress) / (1 - peak));
}

static float forward(const ActorMovement *movement) {
    return movement->faces_left ? -1.0F : 1.0F;
}

static float airborne(const Viewport *viewport, const ActorMovement *movement) {
    return movement->hops || movement->is_thrown ? arch(movement->glide.period, viewport->now) : 0;
}

// How far a dodge or a blow has moved the creature backward, in art pixels.
static float flinch(const Viewport *viewport, const ActorMovement *movement) {
    return SIDESTEP * arch(movement->dodging, viewport->now) + RECOIL * hurt_strength(viewport, movement);
}

Point actor_feet(const Viewport *viewport, const ActorMovement *movement) {
    Position position = glide_at(&movement->glide, viewport->now);
    position.x += (movement->pose_heading.x * lunge(viewport, movement) -
                   forward(movement) * flinch(viewport, movement)) /
                  TILE;
    position.y += movement->pose_heading.y * lunge(viewport, movement) / TILE;
    return viewport_centre(viewport, position);
}

static Point body_of(const Viewport *viewport, const ActorMovement *movement, Clip clip) {
    Point at = actor_feet(viewport, movement);
    if (clip != CLIP_IDLE) // a drawn blow has its own reach, and a full lunge would cover its victim
        at.x -= (int)lroundf(movement->pose_heading.x * lunge(viewport, movement) * 2 / 3);
    int stride = clip == CLIP_WALK ? WALKING_HOP : HOP;
    float hop = (float)(movement->is_thrown ? THROWN_HOP : stride) * airborne(viewport, movement);
    if (position_distance(movement->pose_heading, (Position){0}) ==
        0) // a pose aimed at oneself rises instead
        hop += lunge(viewport, movement);
    at.y -= ACTOR_LIFT + (int)lroundf(hop);
    return at;
}

static Bend bend_of(const Viewport *viewport, const ActorMovement *movement) {
    float thrust = lunge(viewport, movement);
    float lean = movement->pose_heading.x * thrust / 2 +
                 forward(movement) * (2 * airborne(viewport, movement) - flinch(viewport, movement));
    float crouch = 2 * hurt_strength(viewport, movement) - airborne(viewport, movement) +
                   (movement->pose_heading.y - 0.5F) * thrust / 4;
    return (Bend){(int)lroundf(lean), (int)lroundf(crouch)};
}

// The bend of a creature that is not acting. `breathes` is false for a sprite with frames of its own.
static Bend resting_bend(const Viewport *viewport, const ActorView *actor, const ActorMovement *movement,
                         bool breathes) {
    Point phase = {actor->id, 0};
    if (actor->conjuring)
        return (Bend){-(int)forward(movement) * (2 + viewport_loop_frame(viewport, phase, FLAME_MS) % 2), 1};
    if (actor->monster && actor->awareness == AWARE_ASLEEP)
        return (Bend){(int)forward(movement), 1 + viewport_loop_frame(viewport, phase, SNORE_MS) % 2};
    return (Bend){0, breathes ? viewport_loop_frame(viewport, phase, BREATH_MS) % 2 : 0};
}

// A clip is not bent, except that a wind-up held in one frame trembles.
static Bend picture_bend(const Viewport *viewport, const ActorView *actor, const ActorMovement *movement,
                         const ActorPicture *picture) {
    bool is_still = picture->body.sprite && picture->body.sprite->frames == 1;
    if (picture->clip == CLIP_WINDUP && is_still)
        return (Bend){-(int)forward(movement) *
                          (viewport_loop_frame(viewport, (Point){actor->id, 0}, FLAME_MS) % 2),
                      0};
    if (picture->clip != CLIP_IDLE)
        return (Bend){0};
    Bend bend = bend_of(viewport, movement);
    return bend.lean || bend.crouch ? bend : resting_bend(viewport, actor, movement, is_still);
}

// The outline that marks a creature as a target, a threat, shielded or elite; 0 for none.
static Colour outline_colour(const Viewport *viewport, const ActorView *actor) {
    const Victim *victim = viewport_victim(viewport, actor->id);
    if (victim)
        return victim_colour(viewport->marks->plan, victim);
    // A figure hides the danger painted on its cell, so the hero's outline shows it instead.
    if (actor->monster ? actor->conjuring && actor_is_foe(actor)
                       : scene_cell(viewport->scene, actor->at)->danger_at != 0)
        return THREAT_COLOUR;
    if (actor->barrier > 0)
        return BARRIER_COLOUR;
    return actor->elite ? content_elite(viewport->content, actor->elite)->colour : 0;
}

static void draw_auras(Viewport *viewport, const ActorView *actor, Point body) {
    AnimationRef auras[MOST_AURAS];
    int count = viewport_auras(viewport, actor, auras);
    for (int i = 0; i < count; i++) {
        const AnimationDef *aura = content_animation(viewport->content, auras[i]);
        Brush brush = brush_glowing(SIGHT_VISIBLE, MATERIAL_FIGURE);
        brush.tinted = true;
        brush.tint = rgb_of(aura->tint);
        brush.flipped = i % 2;
        brush_standing(viewport, sprites_get(&viewport->sprites, aura->sprite),
                       viewport_loop_frame(viewport, (Point){actor->id, i}, aura->frame_ms), body, &brush);
    }
}

static int flash_of(const Viewport *viewport, float strength) {
    return viewport->animator->style.no_flashes ? 0 : (int)(160 * fmaxf(0, strength));
}

static bool is_large(const Sprite *sprite) {
    return sprite && sprite->strip.height >= TILE * 3 / 2;
}

// The cells that a large creature's picture reaches into, besides its own.
static const Point OVERHANG[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}};

bool actor_is_hidden(Viewport *viewport, const ActorView *actor) {
    for (int i = 0; i < COUNT_OF(OVERHANG); i++) {
        const ActorView *front = scene_actor_at(viewport->scene, point_subtract(actor->at, OVERHANG[i]));
        if (front && is_large(viewport_actor_sprite(viewport, front)))
            return !is_large(viewport_actor_sprite(viewport, actor));
    }
    return false;
}

// Whether harm lies behind a large creature, or another too large to be brought in front of it.
static bool looms_over_danger(Viewport *viewport, const ActorView *actor) {
    for (int side = -1; side <= 1; side++) {
        const ActorView *behind =
            scene_actor_at(viewport->scene, (Point){actor->at.x + side, actor->at.y - 1});
        if (behind && is_large(viewport_actor_sprite(viewport, behind)))
            return true;
    }
    return viewport_is_harmful(viewport, (Point){actor->at.x, actor->at.y - 1});
}

void actor_draw_base(Viewport *viewport, const ActorView *actor) {
    enum { BASE_DROP = 3 };
    ActorMovement movement = animator_movement(viewport->animator, actor);
    CueSprite first =
        is_large(viewport_actor_sprite(viewport, actor)) ? CUE_SPRITE_LARGE_BASES : CUE_SPRITE_BASES;
    Point centre = viewport_centre(viewport, glide_at(&movement.glide, viewport->now));
    brush_centred(
        viewport, viewport_cue_sprite(viewport, (CueSprite)((int)first + (int)allegiance_of(actor))), 0,
        (Point){centre.x, centre.y + BASE_DROP}, &(Brush){.material = MATERIAL_UNLIT | MATERIAL_FIGURE});
}

// Tints do not compound, and give back half of the brightness they take: a soaked, chilled foe must still be
// seen.
static Rgb status_tint(const Viewport *viewport, const ActorView *actor) {
    Rgb tint = {1, 1, 1};
    for (int i = 0; i < VIEW_STATUSES && actor->statuses[i]; i++) {
        Rgb own = rgb_of(content_status(viewport->content, actor->statuses[i])->tint);
        for (int channel = 0; channel < 3; channel++)
            tint[channel] = fminf(tint[channel], own[channel]);
    }
    return tint * (2 / (1 + (tint[0] + tint[1] + tint[2]) / 3));
}

static int count_beside(const Scene *scene, Point at, int side) {
    return (scene_actor_at(scene, (Point){at.x + side, at.y}) != NULL) +
           2 * (scene_actor_at(scene, (Point){at.x + side, at.y - 1}) != NULL);
}

// Whoever stands north of a large creature is drawn in front of it, so it leans its face out of their way, to
// the emptier side. From -1 for left to 1 for right, growing as the two come into line.
static float ducking(const Viewport *viewport, const ActorView *actor, const ActorMovement *movement) {
    const ActorView *behind = scene_actor_at(viewport->scene, (Point){actor->at.x, actor->at.y - 1});
    if (!behind)
        return 0;
    float arrived =
        fminf(period_progress(movement->glide.period, viewport->now),
              period_progress(animator_movement(viewport->animator, behind).glide.period, viewport->now));
    return count_beside(viewport->scene, actor->at, 1) > count_beside(viewport->scene, actor->at, -1)
               ? -arrived
               : arrived;
}

// A dark rim, wider than any outline, keeps a creature from merging with the large one behind it.
static void set_apart(const Viewport *viewport, Point body, const Brush *brush, const ActorPicture *picture) {
    for (int side = 0; side < 4; side++)
        brush_outline(viewport, picture->body.sprite, picture->body.frame, point_add(body, DIRECTIONS[side]),
                      brush, INK);
}

void actor_draw(Viewport *viewport, const ActorView *actor) {
    ActorMovement movement = animator_movement(viewport->animator, actor);
    const Sprite *sprite = viewport_actor_sprite(viewport, actor);
    Brush brush = brush_figure(viewport, glide_at(&movement.glide, viewport->now));
    brush.tint *= status_tint(viewport, actor);
    brush.flipped = movement.faces_left;
    brush.flash = flash_of(viewport, hurt_strength(viewport, &movement));
    brush.fade = (int)(200 * (1 - period_progress(movement.arriving, viewport->now)));
    bool looms = is_large(sprite) && looms_over_danger(viewport, actor);
    brush.fade = int_max(brush.fade, looms ? LOOMING_FADE : 0);
    brush.material |= is_large(sprite) ? MATERIAL_SHEER : 0;
    ActorPicture picture = clips_picture(viewport, actor, &movement);
    brush.bend = picture_bend(viewport, actor, &movement, &picture);
    Point body = body_of(viewport, &movement, picture.clip);
    float aside = is_large(sprite) ? ducking(viewport, actor, &movement) : 0;
    body.x += (int)(DUCK_STEP * aside);
    brush.bend.lean += (int)(DUCK_LEAN * aside);
    if (actor_is_hidden(viewport, actor) && !viewport->marks->frameless) {
        set_apart(viewport, body, &brush, &picture);
        actor_draw_base(viewport, actor);
    }
    Colour outline = outline_colour(viewport, actor);
    if (outline && !looms) { // it would show through a faded body
        brush_outline(viewport, picture.body.sprite, picture.body.frame, body, &brush, outline);
        brush_outline(viewport, picture.held.sprite, picture.held.frame, body, &brush, outline);
    }
    brush_standing(viewport, picture.body.sprite, picture.body.frame, body, &brush);
    brush_standing(viewport, picture.held.sprite, picture.held.frame, body, &brush);
    draw_auras(viewport, actor, body);
}

void actor_draw_fading(Viewport *viewport, const FadingActor *fading) {
    const Sprite *sprite = sprites_get(&viewport->sprites, fading->sprite);
    float progress = period_progress(fading->period, viewport->now);
    Point body = body_of(viewport, &fading->movement, CLIP_IDLE);
    Brush brush = brush_figure(viewport, fading->movement.glide.to);
    brush.flipped = fading->movement.faces_left;
    if (fading->dies) {
        brush.flash = flash_of(viewport, 1 - 5 * progress);
        ActorPicture fallen = clips_falling(viewport, (Costume){fading->sprite}, progress / FALLING_SHARE);
        // One that falls stays whole until it has landed.
        brush_crumbled(viewport, fallen.body.sprite, fallen.body.frame, body, &brush,
                       fallen.clip == CLIP_FALL ? progress * progress : progress);
    } else {
        brush.fade = (int)(256 * progress);
        brush_standing(viewport, sprite, 0, body, &brush);
    }
}
