// What each kind of Event looks and sounds like.
#include "render/playback/animator.h"

#include "protocol/phrases.h"

#include <SDL_stdinc.h>

enum {
    BURST_FRAMES = 5, // a burst lasts this many frame times, however long its strip
    RIPPLE_MS = 22,   // for an impact to spread by one cell
    HURT_MS = 240,
    DODGE_MS = 200,
    ARRIVE_MS = 110,
    DEATH_MS = 560,
    BOSS_DEATH_MS = 1400,
    BOSS_SHAKE = 4,
    CONTACT_MS = 30, // from a blow to the frame that a hit-stop holds
    HEAVY_SHARE = 4, // a blow that takes one part in this many of full health is heavy
    LEAP_MS = 220,   // for the camera to follow a teleport
    SHAKE_MS = 180,
    FOOTFALL_MS = 130, // the least time between two footsteps
    FLOOR_REVEAL_MS = 480,
    FLOAT_MS = 850,
    TURNED_MS = 560,
    TURNED_SHAKE = 3,
    SIGIL_MS = 820,
    BLAST_FRAMES = 6,
    MOST_VFX = 400
};

enum { HERO_HARM = 0xff3c3c };

// The Event being played, with what its handler most often needs.
typedef struct {
    Animator *animator;
    const TimedEvent *timed;
    const Event *event;
    const PowerDef *power;
    ActorMovement *movement; // of the event's actor; may be NULL
    Millis now;
} Showing;

static void sound(const Showing *showing, SoundRef ref, Point at) {
    const Animator *animator = showing->animator;
    const ActorView *hero = scene_actor(&animator->scene, animator->scene.hero);
    if (ref && animator->sounds.play)
        animator->sounds.play(animator->sounds.context, ref,
                              hero ? point_subtract(at, hero->at) : (Point){0});
}

static void shake(const Showing *showing, int art_pixels) {
    Animator *animator = showing->animator;
    if (art_pixels <= 0 || animator->style.no_shake ||
        (period_holds(animator->shaking, showing->now) && animator->shake >= art_pixels))
        return;
    animator->shake = art_pixels;
    animator->shaking = animator_begin_period(animator, showing->now, SHAKE_MS);
}

// Freezes the picture for a moment, so that a kill or a heavy blow is felt. See animator_time.
static void hit_stop(const Showing *showing) {
    showing->animator->stopped = showing->animator->style.haste < 100;
    showing->animator->stopped_at = showing->now + CONTACT_MS;
}

static void push_vfx(Animator *animator, Vfx vfx) {
    if (animator->vfx_list.count == MOST_VFX)
        REMOVE_AT(animator->vfx_list, 0);
    VEC_PUSH(animator->vfx_list, vfx);
}

// A line-shaped power has one impact for each cell, all from the caster. They are merged into one beam.
static bool lengthen_beam(Animator *animator, const Vfx *beam) {
    EACH (Vfx, other, animator->vfx_list) {
        if (other->animation == beam->animation && other->period.start == beam->period.start &&
            position_distance(other->glide.from, beam->glide.from) == 0) {
            other->glide.to = beam->glide.to;
            return true;
        }
    }
    return false;
}

// The cells that one animation covers at one moment become one blast.
static void join_blast(Animator *animator, Vfx *cell, Point from, Millis now) {
    EACH (Vfx, first, animator->vfx_list) {
        if (first->animation != cell->animation || first->period.start != now || first->missile)
            continue;
        if (!first->blast) {
            first->blast = ++animator->blasts;
            first->origin = first->glide.from = cell->leads ? first->glide.to : position_of(from);
            first->period = animator_begin_period(
                animator, now,
                BLAST_FRAMES * content_animation(animator->content, cell->animation)->frame_ms);
        }
        cell->blast = first->blast;
        cell->glide.from = first->glide.from;
        cell->period = first->period;
        cell->leads = false;
        return;
    }
}

static void start_vfx(const Showing *showing, AnimationRef ref, Point from, Point at) {
    if (!ref)
        return;
    const AnimationDef *animation = content_animation(showing->animator->content, ref);
    bool beam = animation->motion == MOTION_BEAM;
    bool ripples = !beam && showing->event->amount > 0 && showing->power->shape != SHAPE_CHAIN;
    Millis start = showing->now + (Millis)(ripples ? point_steps(from, at) * RIPPLE_MS : 0);
    Vfx fresh = {
        .animation = ref,
        .glide = {position_of(beam ? from : at), position_of(at)},
        .period = animator_begin_period(showing->animator, start, BURST_FRAMES * animation->frame_ms),
        .origin = position_of(showing->power->radius && showing->power->shape != SHAPE_CHAIN ? from : at),
        .leads = showing->event->amount == 0,
        .flipped = at.x < from.x};
    if (animation->blast && animation->motion == MOTION_BURST)
        join_blast(showing->animator, &fresh, from, showing->now);
    if (!beam || showing->power->shape != SHAPE_LINE || !lengthen_beam(showing->animator, &fresh))
        push_vfx(showing->animator, fresh);
    shake(showing, animation->shake);
}

static bool is_lingering(const Event *event) {
    return event->kind == EVENT_DAMAGE && (event->culprit.status || event->culprit.terrain);
}

// What a status or the ground does comes from no direction, and is not added to the blow of the moment.
static void float_text(const Showing *showing, FloatingText floating) {
    Animator *animator = showing->animator;
    const Event *event = showing->event;
    bool lingers = is_lingering(event);
    floating.actor = event->actor;
    floating.action = animator->action;
    floating.sort += lingers;
    floating.period = animator_begin_period(animator, showing->now, FLOAT_MS);
    bool is_struck = !lingers && animator->struck_in == animator->action;
    Point source =
        point_equal(animator->struck_from, event->at) ? animator->cast_from : animator->struck_from;
    floating_add(&animator->floating_texts, &animator->scene, floating, event->at,
                 is_struck ? source : event->at);
}

static void float_words(const Showing *showing, Message words, Colour colour) {
    float_text(showing, (FloatingText){words, .colour = colour, .size = FLOAT_SMALL});
}

static void note_source(const Showing *showing) {
    showing->animator->struck_from = showing->event->from;
    showing->animator->struck_in = showing->animator->action;
}

static void face(ActorMovement *movement, Point from, Point toward) {
    if (movement && toward.x != from.x)
        movement->faces_left = toward.x < from.x;
}

static void show_floor(const Showing *showing) {
    Animator *animator = showing->animator;
    animator->movements.count = animator->vfx_list.count = animator->fading_actors.count =
        animator->floating_texts.count = animator->flourishes.count = 0;
    animator->walking = (Period){0};
    animator->dying = 0;
    free(animator->fog_fades);
    animator->fog_fades =
        memory_alloc(showing->event->floor.width * showing->event->floor.height, sizeof(FogFade));
    animator->camera = (Glide){
        .to = position_of((Point){showing->event->floor.width / 2, showing->event->floor.height / 2})};
    if (animator->scene.cells && animator->scene.floor != showing->event->floor.floor &&
        animator->style.haste < 100)
        animator->floor_reveal = animator_begin_period(animator, showing->now, FLOOR_REVEAL_MS);
}

// The fog keeps pace with the hero's step, and so never adds to a turn's length.
static void show_cell(const Showing *showing) {
    Animator *animator = showing->animator;
    Point at = showing->event->at;
    FogFade *fog = &animator->fog_fades[at.y * animator->scene.width + at.x];
    if (showing->event->cell.sight == scene_cell(&animator->scene, at)->sight)
        return;
    int length = period_holds(animator->walking, showing->now) ? animator->walking.length : 0;
    fog->from = animator_visibility(animator, at, showing->now);
    fog->period = animator_begin_period(animator, showing->now, length);
}

static void show_arrival(const Showing *showing) {
    Animator *animator = showing->animator;
    const ActorView *view = &showing->event->view;
    const ActorView *hero = scene_actor(&animator->scene, animator->scene.hero);
    ActorMovement movement = {
        .id = view->id, .glide.to = position_of(view->at), .faces_left = hero && hero->at.x < view->at.x};
    if (showing->timed->due > 0)
        movement.arriving = animator_begin_period(animator, showing->now, ARRIVE_MS);
    VEC_PUSH(animator->movements, movement);
    if (view->id == animator->scene.hero)
        animator->camera = movement.glide;
}

// The camera takes twice as long as the hero, and so eases to rest behind them.
static void follow_with_camera(const Showing *showing, const Glide *hero) {
    Animator *animator = showing->animator;
    int length =
        hero->period.length ? 2 * hero->period.length : LEAP_MS * (100 - animator->style.haste) / 100;
    animator->walking = hero->period;
    animator->camera = (Glide){animator_focus(animator, showing->now), hero->to,
                               animator_begin_period(animator, showing->now, length)};
}

static void show_actor(const Showing *showing) {
    Animator *animator = showing->animator;
    const ActorView *view = &showing->event->view;
    const ActorView *before = scene_actor(&animator->scene, view->id);
    ActorMovement *movement = animator_find_movement(animator, view->id);
    if (!before || !movement) {
        show_arrival(showing);
        return;
    }

    if (point_equal(before->at, view->at))
        return;
    movement->glide = (Glide){glide_at(&movement->glide, showing->now), position_of(view->at),
                              animator_begin_period(animator, showing->now, showing->timed->length),
                              showing->timed->steady};
    if (view->id == animator->scene.hero)
        follow_with_camera(showing, &movement->glide);
    movement->walks = showing->event->motion == MOVE_WALK;
    movement->is_thrown = showing->event->motion == MOVE_THROW;
    movement->second_foot = !movement->second_foot;
    movement->hops = movement->walks && !showing->timed->steady;
    if (showing->event->motion == MOVE_BLINK)
        movement->arriving = animator_begin_period(animator, showing->now, ARRIVE_MS);
    if (showing->event->motion != MOVE_PUSH && !movement->is_thrown)
        face(movement, before->at, view->at);
}

static void show_gone(const Showing *showing) {
    Animator *animator = showing->animator;
    const ActorView *view = scene_actor(&animator->scene, showing->event->actor);
    if (!view || !showing->movement)
        return;
    bool dies = animator->dying == view->id;
    int dying_ms = animator_is_boss(animator, view) || !view->monster ? BOSS_DEATH_MS : DEATH_MS;
    if (dies && animator_is_boss(animator, view))
        shake(showing, BOSS_SHAKE);
    FadingActor fading = {scene_actor_sprite(&animator->scene, animator->content, view), *showing->movement,
                          animator_begin_period(animator, showing->now, dies ? dying_ms : ARRIVE_MS), dies};
    VEC_PUSH(animator->fading_actors, fading);
    REMOVE_AT(animator->movements, (int)(showing->movement - animator->movements.items));
}

static void show_conjure(const Showing *showing) {
    face(showing->movement, showing->event->from, showing->event->at);
    sound(showing, showing->power->conjure_sfx, showing->event->from);
}

static void show_pose(const Showing *showing) {
    const AnimationDef *pose = content_animation(showing->animator->content, showing->timed->pose);
    if (!showing->movement)
        return;
    face(showing->movement, showing->event->from, showing->event->at);
    showing->movement->pose = showing->timed->pose;
    showing->movement->pose_kind = showing->power->state;
    showing->movement->pose_heading =
        position_heading(position_of(showing->event->from), position_of(showing->event->at));
    showing->movement->posing =
        animator_begin_period(showing->animator, showing->now, pose->frames * pose->frame_ms);
}

static void show_flight(const Showing *showing) {
    const TimedEvent *timed = showing->timed;
    Animator *animator = showing->animator;
    animator->flights[animator->flight_count++ % REMEMBERED_FLIGHTS] = (Glide){timed->from, timed->to};
    note_source(showing);
    if (timed->lasts <= 0)
        return;
    if (content_animation(animator->content, showing->power->projectile)->motion == MOTION_PROJECTILE)
        push_vfx(animator, (Vfx){.animation = showing->power->projectile,
                                 .glide = {timed->from, timed->to, {showing->now, timed->length}, true},
                                 .period = animator_begin_period(animator, showing->now, timed->lasts),
                                 .missile = showing->event->power,
                                 .origin = timed->origin});
    EACH (const DefRef, trail, showing->power->flight_gfx)
        start_vfx(showing, *trail, showing->event->from, showing->event->from);
}

static void show_cast(const Showing *showing) {
    showing->animator->action++;
    showing->animator->cast_from = showing->event->from;
    note_source(showing);
    face(showing->movement, showing->event->from, showing->event->at);
    sound(showing, showing->power->sfx, showing->event->from);
    show_flight(showing);
}

static void show_impact(const Showing *showing) {
    const Event *event = showing->event;
    if (!point_equal(event->from, event->at))
        note_source(showing);
    if (event->amount == 0)
        sound(showing, showing->power->impact_sfx, event->at);
    if (content_animation(showing->animator->content, showing->power->projectile)->motion == MOTION_BEAM)
        start_vfx(showing, showing->power->projectile, event->from, event->at);
    EACH (const DefRef, gfx, showing->power->gfx)
        start_vfx(showing, *gfx, event->from, event->at);
}

static void show_damage(const Showing *showing) {
    const Event *event = showing->event;
    Animator *animator = showing->animator;
    if (event->amount <= 0) {
        float_words(showing, MSG("Unharmed"), INK_QUIET);
        return;
    }
    bool hero = event->actor == animator->scene.hero;
    static const int SIZES[] = {FLOAT_SMALL, FLOAT_MEDIUM, FLOAT_LARGE};
    Colour colour = hero ? HERO_HARM : content_damage_type(animator->content, event->ref)->colour;
    float_text(showing, (FloatingText){.amount = -event->amount,
                                       .colour = colour,
                                       .size = SIZES[hero + !is_lingering(event)]});
    if (showing->movement)
        showing->movement->hurt = animator_begin_period(animator, showing->now, HURT_MS);
    const ActorView *victim = scene_actor(&animator->scene, event->actor);
    if (hero && victim)
        shake(showing, int_min(3, event->amount / int_max(1, victim->max_hp / 12)));
    if (victim && event->amount >= victim->max_hp / HEAVY_SHARE)
        hit_stop(showing);
}

static void show_heal(const Showing *showing) {
    Pool pool = showing->event->ref;
    Colour colour = pool == POOL_HEALTH ? INK_GOOD : msg_pool(showing->animator->content, pool).colour;
    if (showing->event->amount > 0)
        float_text(showing, (FloatingText){.amount = showing->event->amount,
                                           .colour = colour,
                                           .size = pool == POOL_HEALTH ? FLOAT_MEDIUM : FLOAT_SMALL,
                                           .sort = (int)pool});
}

static void show_miss(const Showing *showing) {
    if (showing->event->amount)
        float_words(showing, MSG("Near miss"), INK_GOLD);
    else
        float_words(showing, MSG_C("noun", "Miss"), INK_PLAIN);
    if (showing->movement)
        showing->movement->dodging = animator_begin_period(showing->animator, showing->now, DODGE_MS);
}

static void note_beaten(const Showing *showing) {
    showing->animator->beaten = showing->event->at;
    showing->animator->beaten_in = showing->animator->action;
}

// Nothing waits for a flourish: it plays on under whatever the player does next.
static void start_flourish(const Showing *showing, FlourishKind kind, Point from, int length) {
    Animator *animator = showing->animator;
    Flourish flourish = {kind, from, showing->event->at,
                         animator_begin_period(animator, showing->now, length)};
    VEC_PUSH(animator->flourishes, flourish);
}

// One word serves a blow that is turned on a crowd.
static void show_turned(const Showing *showing) {
    if (showing->animator->beaten_in != showing->animator->action)
        float_text(showing, (FloatingText){MSG_INIT_C("a blow that hit its own side", "Turned!"),
                                           .colour = INK_GOLD, .size = FLOAT_MEDIUM});
    note_beaten(showing);
    start_flourish(showing, FLOURISH_TURNED, showing->event->from, TURNED_MS);
    shake(showing, TURNED_SHAKE);
    hit_stop(showing);
}

static void show_sigil_earned(const Showing *showing) {
    const Animator *animator = showing->animator;
    start_flourish(showing, FLOURISH_SIGIL,
                   animator->beaten_in == animator->action ? animator->beaten : showing->event->at, SIGIL_MS);
}

static void show_interrupted(const Showing *showing) {
    note_beaten(showing);
    float_words(showing, MSG("Interrupted!"), INK_SIGIL);
    hit_stop(showing);
    if (showing->movement)
        showing->movement->hurt = animator_begin_period(showing->animator, showing->now, HURT_MS);
}

static void show_status(const Showing *showing) {
    const StatusDef *status = content_status(showing->animator->content, showing->event->ref);
    float_text(showing,
               (FloatingText){msg_data(status->head.name), status->icon,
                              .colour = status->harmful ? INK_SUSTAINED : INK_SIGIL, .size = FLOAT_SMALL});
}

static void show_death(const Showing *showing) {
    Animator *animator = showing->animator;
    const ActorView dead = {.monster = showing->event->ref};
    animator->dying = showing->event->actor;
    if (showing->movement && animator->dying == animator->scene.hero)
        showing->movement->falling = animator_begin_period(animator, showing->now, DEATH_MS);
    hit_stop(showing);
    sound(showing, scene_actor_def(&animator->scene, animator->content, &dead)->death_sfx,
          showing->event->at);
}

static void show_cue(const Showing *showing) {
    Animator *animator = showing->animator;
    Cue cue = showing->event->cue;
    if (cue.sfx && cue.sfx == content_rules(animator->content)->cues[CUE_STEP].sfx) {
        if (period_holds(animator->footfall, showing->now))
            return;
        animator->footfall = (Period){showing->now, FOOTFALL_MS};
        cue.sfx = footsteps_next(&animator->footsteps, animator->content,
                                 scene_cell(&animator->scene, showing->event->at));
    }
    sound(showing, cue.sfx, showing->event->at);
    start_vfx(showing, cue.gfx, showing->event->at, showing->event->at);
}

// Each handler runs before its event changes the Scene, so it can compare the old state with the new.
static void (*const SHOWS[EVENT_KIND_COUNT])(const Showing *) = {[EVENT_FLOOR] = show_floor,
                                                                 [EVENT_CELL] = show_cell,
                                                                 [EVENT_ACTOR] = show_actor,
                                                                 [EVENT_ACTOR_GONE] = show_gone,
                                                                 [EVENT_CONJURE] = show_conjure,
                                                                 [EVENT_CAST] = show_cast,
                                                                 [EVENT_INTERRUPTED] = show_interrupted,
                                                                 [EVENT_FLIGHT] = show_flight,
                                                                 [EVENT_IMPACT] = show_impact,
                                                                 [EVENT_DAMAGE] = show_damage,
                                                                 [EVENT_HEAL] = show_heal,
                                                                 [EVENT_MISS] = show_miss,
                                                                 [EVENT_STATUS] = show_status,
                                                                 [EVENT_DEATH] = show_death,
                                                                 [EVENT_CUE] = show_cue,
                                                                 [EVENT_TURNED] = show_turned,
                                                                 [EVENT_SIGIL_EARNED] = show_sigil_earned};

void animator_play(Animator *animator, const TimedEvent *timed, const Event *event, Millis now) {
    Showing showing = {animator,
                       timed,
                       event,
                       content_power(animator->content, event->power),
                       animator_find_movement(animator, event->actor),
                       now};
    if (timed->kind == TIMED_POSE) {
        show_pose(&showing);
        return;
    }
    animator->action += event->clock != animator->scene.clock || event->kind == EVENT_TURN;
    if (SHOWS[event->kind])
        SHOWS[event->kind](&showing);
    scene_apply(&animator->scene, event);
}
