// What each kind of Event looks and sounds like.
#include "render/animator.h"

#include <SDL_stdinc.h>
#include <stdio.h>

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
    UNVEIL_MS = 480,
    MOST_FLOURISHES = 400
};

// One Event, as it comes up.
typedef struct {
    Stage *stage;
    const Beat *beat;
    const Event *event;
    const PowerDef *power;
    Puppet *puppet; // of the event's actor; may be NULL
    Millis now;
} Showing;

static void sound(const Showing *showing, SoundRef ref, Point at) {
    const Stage *stage = showing->stage;
    const ActorView *hero = scene_actor(&stage->scene, stage->scene.hero);
    if (ref && stage->sounds.play)
        stage->sounds.play(stage->sounds.context, ref, hero ? point_subtract(at, hero->at) : (Point){0});
}

static void shake(const Showing *showing, int art_pixels) {
    Stage *stage = showing->stage;
    if (art_pixels <= 0 || stage->style.no_shake ||
        (period_holds(stage->shaking, showing->now) && stage->shake >= art_pixels))
        return;
    stage->shake = art_pixels;
    stage->shaking = stage_period(stage, showing->now, SHAKE_MS);
}

static void hit_stop(const Showing *showing) {
    showing->stage->stopped = showing->stage->style.haste < 100;
    showing->stage->stopped_at = showing->now + CONTACT_MS;
}

static void add_flourish(Stage *stage, Flourish flourish) {
    if (stage->flourishes.count == MOST_FLOURISHES)
        REMOVE_AT(stage->flourishes, 0);
    VEC_PUSH(stage->flourishes, flourish);
}

// A line reports each of its cells from the caster: they lengthen one ray.
static bool lengthen_beam(Stage *stage, const Flourish *beam) {
    EACH (Flourish, other, stage->flourishes) {
        if (other->animation == beam->animation && other->period.start == beam->period.start &&
            position_distance(other->glide.from, beam->glide.from) == 0) {
            other->glide.to = beam->glide.to;
            return true;
        }
    }
    return false;
}

static void flourish(const Showing *showing, AnimationRef ref, Point from, Point at) {
    if (!ref)
        return;
    const AnimationDef *animation = content_animation(showing->stage->content, ref);
    bool beam = animation->motion == MOTION_BEAM;
    bool ripples = !beam && showing->event->amount > 0 && showing->power->shape != SHAPE_CHAIN;
    Millis start = showing->now + (Millis)(ripples ? point_steps(from, at) * RIPPLE_MS : 0);
    Flourish fresh = {
        .animation = ref,
        .glide = {position_of(beam ? from : at), position_of(at)},
        .period = stage_period(showing->stage, start, BURST_FRAMES * animation->frame_ms),
        .origin = position_of(showing->power->radius && showing->power->shape != SHAPE_CHAIN ? from : at),
        .leads = showing->event->amount == 0,
        .flipped = at.x < from.x};
    if (!beam || showing->power->shape != SHAPE_LINE || !lengthen_beam(showing->stage, &fresh))
        add_flourish(showing->stage, fresh);
    shake(showing, animation->shake);
}

static void say(const Showing *showing, const char *text, Colour colour) {
    Floater floater = {.colour = colour};
    SDL_utf8strlcpy(floater.text, text, sizeof floater.text);
    stage_float(showing->stage, showing->event->at, floater, showing->now);
}

static void count(const Showing *showing, const char *sign, Colour colour, bool large) {
    Floater floater = {.colour = colour, .large = large};
    snprintf(floater.text, sizeof floater.text, "%s%d", sign, showing->event->amount);
    stage_float(showing->stage, showing->event->at, floater, showing->now);
}

static void face(Puppet *puppet, Point from, Point toward) {
    if (puppet && toward.x != from.x)
        puppet->faces_left = toward.x < from.x;
}

static void show_floor(const Showing *showing) {
    Stage *stage = showing->stage;
    stage->puppets.count = stage->flourishes.count = stage->ghosts.count = stage->floaters.count = 0;
    stage->walking = (Period){0};
    stage->dying = stage->announced = 0;
    free(stage->fogs);
    stage->fogs = memory_alloc(showing->event->floor.width * showing->event->floor.height, sizeof(Fog));
    stage->camera = (Glide){
        .to = position_of((Point){showing->event->floor.width / 2, showing->event->floor.height / 2})};
    if (stage->scene.cells && stage->scene.floor != showing->event->floor.floor && stage->style.haste < 100)
        stage->unveiling = stage_period(stage, showing->now, UNVEIL_MS);
}

// The fog keeps pace with the hero's step, and so never adds to a turn's length.
static void show_cell(const Showing *showing) {
    Stage *stage = showing->stage;
    Point at = showing->event->at;
    if (showing->event->cell.sight == scene_cell(&stage->scene, at)->sight)
        return;
    int length = period_holds(stage->walking, showing->now) ? stage->walking.length : 0;
    stage->fogs[at.y * stage->scene.width + at.x] =
        (Fog){stage_clarity(stage, at, showing->now), stage_period(stage, showing->now, length)};
}

static void show_arrival(const Showing *showing) {
    Stage *stage = showing->stage;
    const ActorView *view = &showing->event->view;
    const ActorView *hero = scene_actor(&stage->scene, stage->scene.hero);
    Puppet puppet = {
        .id = view->id, .glide.to = position_of(view->at), .faces_left = hero && hero->at.x < view->at.x};
    if (showing->beat->due > 0)
        puppet.arriving = stage_period(stage, showing->now, ARRIVE_MS);
    VEC_PUSH(stage->puppets, puppet);
    if (view->id == stage->scene.hero)
        stage->camera = puppet.glide;
    if (stage_is_boss(stage, view) && stage->announced != view->id) {
        stage->announced = view->id;
        shake(showing, BOSS_SHAKE);
    }
}

// The camera takes twice as long as the hero, and so eases to rest behind them.
static void follow(const Showing *showing, const Glide *hero) {
    Stage *stage = showing->stage;
    int length = hero->period.length ? 2 * hero->period.length : LEAP_MS * (100 - stage->style.haste) / 100;
    stage->walking = hero->period;
    stage->camera =
        (Glide){stage_focus(stage, showing->now), hero->to, stage_period(stage, showing->now, length)};
}

static void show_actor(const Showing *showing) {
    Stage *stage = showing->stage;
    const ActorView *view = &showing->event->view;
    const ActorView *before = scene_actor(&stage->scene, view->id);
    Puppet *puppet = stage_find_puppet(stage, view->id);
    if (!before || !puppet) {
        show_arrival(showing);
        return;
    }

    if (point_equal(before->at, view->at))
        return;
    puppet->glide = (Glide){glide_at(&puppet->glide, showing->now), position_of(view->at),
                            stage_period(stage, showing->now, showing->beat->length), showing->beat->steady};
    if (view->id == stage->scene.hero)
        follow(showing, &puppet->glide);
    puppet->hops = showing->event->motion == MOVE_WALK && !showing->beat->steady;
    if (showing->event->motion == MOVE_BLINK)
        puppet->arriving = stage_period(stage, showing->now, ARRIVE_MS);
    if (showing->event->motion != MOVE_PUSH)
        face(puppet, before->at, view->at);
}

static void show_gone(const Showing *showing) {
    Stage *stage = showing->stage;
    const ActorView *view = scene_actor(&stage->scene, showing->event->actor);
    if (!view || !showing->puppet)
        return;
    bool dies = stage->dying == view->id;
    int dying_ms = stage_is_boss(stage, view) || !view->monster ? BOSS_DEATH_MS : DEATH_MS;
    if (dies && stage_is_boss(stage, view))
        shake(showing, BOSS_SHAKE);
    Ghost ghost = {scene_actor_def(&stage->scene, stage->content, view)->sprite, *showing->puppet,
                   stage_period(stage, showing->now, dies ? dying_ms : ARRIVE_MS), dies};
    VEC_PUSH(stage->ghosts, ghost);
    REMOVE_AT(stage->puppets, (int)(showing->puppet - stage->puppets.items));
}

static void show_conjure(const Showing *showing) {
    face(showing->puppet, showing->event->from, showing->event->at);
    sound(showing, showing->power->conjure_sfx, showing->event->from);
}

static void show_pose(const Showing *showing) {
    const AnimationDef *pose = content_animation(showing->stage->content, showing->beat->pose);
    if (!showing->puppet)
        return;
    face(showing->puppet, showing->event->from, showing->event->at);
    showing->puppet->pose = showing->beat->pose;
    showing->puppet->pose_heading =
        position_heading(position_of(showing->event->from), position_of(showing->event->at));
    showing->puppet->posing = stage_period(showing->stage, showing->now, pose->frames * pose->frame_ms);
}

static void show_flight(const Showing *showing) {
    const Beat *beat = showing->beat;
    Stage *stage = showing->stage;
    stage->flights[stage->flight_count++ % REMEMBERED_FLIGHTS] = (Glide){beat->from, beat->to};
    if (beat->lasts <= 0)
        return;
    if (content_animation(stage->content, showing->power->projectile)->motion == MOTION_PROJECTILE)
        add_flourish(stage, (Flourish){.animation = showing->power->projectile,
                                       .glide = {beat->from, beat->to, {showing->now, beat->length}, true},
                                       .period = stage_period(stage, showing->now, beat->lasts),
                                       .missile = showing->event->power,
                                       .origin = beat->origin});
    EACH (const DefRef, trail, showing->power->flight_gfx)
        flourish(showing, *trail, showing->event->from, showing->event->from);
}

static void show_cast(const Showing *showing) {
    face(showing->puppet, showing->event->from, showing->event->at);
    sound(showing, showing->power->sfx, showing->event->from);
    show_flight(showing);
}

static void show_impact(const Showing *showing) {
    const Event *event = showing->event;
    if (event->amount == 0)
        sound(showing, showing->power->impact_sfx, event->at);
    if (content_animation(showing->stage->content, showing->power->projectile)->motion == MOTION_BEAM)
        flourish(showing, showing->power->projectile, event->from, event->at);
    EACH (const DefRef, gfx, showing->power->gfx)
        flourish(showing, *gfx, event->from, event->at);
}

static void show_damage(const Showing *showing) {
    const Event *event = showing->event;
    Stage *stage = showing->stage;
    if (event->amount <= 0) {
        say(showing, "Unharmed", INK_QUIET);
        return;
    }
    bool hero = event->actor == stage->scene.hero;
    count(showing, "\u2212", hero ? INK_BAD : content_damage_type(stage->content, event->ref)->colour, true);
    if (showing->puppet)
        showing->puppet->hurt = stage_period(stage, showing->now, HURT_MS);
    const ActorView *victim = scene_actor(&stage->scene, event->actor);
    if (hero && victim)
        shake(showing, int_min(3, event->amount / int_max(1, victim->max_hp / 12)));
    if (victim && event->amount >= victim->max_hp / HEAVY_SHARE)
        hit_stop(showing);
}

static void show_heal(const Showing *showing) {
    if (showing->event->amount > 0)
        count(showing, "+", showing->event->ref == POOL_MANA ? INK_MANA : INK_GOOD,
              showing->event->ref == POOL_HEALTH);
}

static void show_miss(const Showing *showing) {
    say(showing, "Miss", INK_PLAIN);
    if (showing->puppet)
        showing->puppet->dodging = stage_period(showing->stage, showing->now, DODGE_MS);
}

static void show_interrupted(const Showing *showing) {
    say(showing, "Interrupted!", INK_SIGIL);
    hit_stop(showing);
    if (showing->puppet)
        showing->puppet->hurt = stage_period(showing->stage, showing->now, HURT_MS);
}

static void show_status(const Showing *showing) {
    const StatusDef *status = content_status(showing->stage->content, showing->event->ref);
    say(showing, status->head.name, status->harmful ? INK_SUSTAINED : INK_SIGIL);
}

static void show_death(const Showing *showing) {
    Stage *stage = showing->stage;
    const ActorView dead = {.monster = showing->event->ref};
    stage->dying = showing->event->actor;
    hit_stop(showing);
    sound(showing, scene_actor_def(&stage->scene, stage->content, &dead)->death_sfx, showing->event->at);
}

static void show_cue(const Showing *showing) {
    Stage *stage = showing->stage;
    Cue cue = showing->event->cue;
    if (cue.sfx && cue.sfx == content_rules(stage->content)->cues[CUE_STEP].sfx) {
        if (period_holds(stage->footfall, showing->now))
            return;
        stage->footfall = (Period){showing->now, FOOTFALL_MS};
    }
    sound(showing, cue.sfx, showing->event->at);
    flourish(showing, cue.gfx, showing->event->at, showing->event->at);
}

// Each runs before its event changes the Scene.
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
                                                                 [EVENT_CUE] = show_cue};

void stage_play(Stage *stage, const Beat *beat, const Event *event, Millis now) {
    Showing showing = {stage,
                       beat,
                       event,
                       content_power(stage->content, event->power),
                       stage_find_puppet(stage, event->actor),
                       now};
    if (beat->kind == BEAT_POSE) {
        show_pose(&showing);
        return;
    }
    if (SHOWS[event->kind])
        SHOWS[event->kind](&showing);
    scene_apply(&stage->scene, event);
}
