// What each kind of Event looks and sounds like.
#include "render/stage.h"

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

typedef struct {
    Stage *stage;
    const Beat *beat;
    const Event *event;
    const PowerDef *power;
    Puppet *puppet; // of the event's actor; may be NULL
    Millis now;
} Moment;

static void sound(const Moment *moment, SoundRef ref, Point at) {
    const Stage *stage = moment->stage;
    const ActorView *hero = scene_actor(&stage->scene, stage->scene.hero);
    if (ref && stage->sounds.play)
        stage->sounds.play(stage->sounds.context, ref, hero ? point_subtract(at, hero->at) : (Point){0});
}

static void shake(const Moment *moment, int art_pixels) {
    Stage *stage = moment->stage;
    if (art_pixels <= 0 || stage->style.no_shake ||
        (period_holds(stage->shaking, moment->now) && stage->shake >= art_pixels))
        return;
    stage->shake = art_pixels;
    stage->shaking = stage_period(stage, moment->now, SHAKE_MS);
}

static void hit_stop(const Moment *moment) {
    moment->stage->stopped = moment->stage->style.haste < 100;
    moment->stage->stopped_at = moment->now + CONTACT_MS;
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
            spot_distance(other->glide.from, beam->glide.from) == 0) {
            other->glide.to = beam->glide.to;
            return true;
        }
    }
    return false;
}

static void flourish(const Moment *moment, AnimationRef ref, Point from, Point at) {
    if (!ref)
        return;
    const AnimationDef *animation = content_animation(moment->stage->content, ref);
    bool beam = animation->motion == MOTION_BEAM;
    bool ripples = !beam && moment->event->amount > 0 && moment->power->shape != SHAPE_CHAIN;
    Millis start = moment->now + (Millis)(ripples ? point_steps(from, at) * RIPPLE_MS : 0);
    Flourish fresh = {.animation = ref,
                      .glide = {spot_of(beam ? from : at), spot_of(at)},
                      .period = stage_period(moment->stage, start, BURST_FRAMES * animation->frame_ms),
                      .origin =
                          spot_of(moment->power->radius && moment->power->shape != SHAPE_CHAIN ? from : at),
                      .leads = moment->event->amount == 0,
                      .flipped = at.x < from.x};
    if (!beam || moment->power->shape != SHAPE_LINE || !lengthen_beam(moment->stage, &fresh))
        add_flourish(moment->stage, fresh);
    shake(moment, animation->shake);
}

static void say(const Moment *moment, const char *text, Colour colour) {
    Floater floater = {.colour = colour};
    SDL_utf8strlcpy(floater.text, text, sizeof floater.text);
    stage_float(moment->stage, moment->event->at, floater, moment->now);
}

static void count(const Moment *moment, const char *sign, Colour colour) {
    Floater floater = {.colour = colour, .large = true};
    snprintf(floater.text, sizeof floater.text, "%s%d", sign, moment->event->amount);
    stage_float(moment->stage, moment->event->at, floater, moment->now);
}

static void face(Puppet *puppet, Point from, Point toward) {
    if (puppet && toward.x != from.x)
        puppet->faces_left = toward.x < from.x;
}

static void show_floor(const Moment *moment) {
    Stage *stage = moment->stage;
    stage->puppets.count = stage->flourishes.count = stage->ghosts.count = stage->floaters.count = 0;
    stage->walking = (Period){0};
    stage->dying = stage->announced = 0;
    free(stage->fogs);
    stage->fogs = memory_alloc(moment->event->floor.width * moment->event->floor.height, sizeof(Fog));
    stage->camera =
        (Glide){.to = spot_of((Point){moment->event->floor.width / 2, moment->event->floor.height / 2})};
    if (stage->scene.cells && stage->scene.floor != moment->event->floor.floor && stage->style.haste < 100)
        stage->unveiling = stage_period(stage, moment->now, UNVEIL_MS);
}

// The fog keeps pace with the hero's step, and so never adds to a turn's length.
static void show_cell(const Moment *moment) {
    Stage *stage = moment->stage;
    Point at = moment->event->at;
    if (moment->event->cell.sight == scene_cell(&stage->scene, at)->sight)
        return;
    int length = period_holds(stage->walking, moment->now) ? stage->walking.length : 0;
    stage->fogs[at.y * stage->scene.width + at.x] =
        (Fog){stage_clarity(stage, at, moment->now), stage_period(stage, moment->now, length)};
}

static void show_arrival(const Moment *moment) {
    Stage *stage = moment->stage;
    const ActorView *view = &moment->event->view;
    const ActorView *hero = scene_actor(&stage->scene, stage->scene.hero);
    Puppet puppet = {
        .id = view->id, .glide.to = spot_of(view->at), .faces_left = hero && hero->at.x < view->at.x};
    if (moment->beat->due > 0)
        puppet.arriving = stage_period(stage, moment->now, ARRIVE_MS);
    VEC_PUSH(stage->puppets, puppet);
    if (view->id == stage->scene.hero)
        stage->camera = puppet.glide;
    if (stage_is_boss(stage, view) && stage->announced != view->id) {
        stage->announced = view->id;
        shake(moment, BOSS_SHAKE);
    }
}

// The camera takes twice as long as the hero, and so eases to rest behind them.
static void follow(const Moment *moment, const Glide *hero) {
    Stage *stage = moment->stage;
    int length = hero->period.length ? 2 * hero->period.length : LEAP_MS * (100 - stage->style.haste) / 100;
    stage->walking = hero->period;
    stage->camera =
        (Glide){stage_focus(stage, moment->now), hero->to, stage_period(stage, moment->now, length)};
}

static void show_actor(const Moment *moment) {
    Stage *stage = moment->stage;
    const ActorView *view = &moment->event->view;
    const ActorView *before = scene_actor(&stage->scene, view->id);
    Puppet *puppet = stage_find_puppet(stage, view->id);
    if (!before || !puppet) {
        show_arrival(moment);
        return;
    }
    if (view->awareness == AWARE_HUNTING && before->awareness != AWARE_HUNTING)
        sound(moment, scene_actor_def(&stage->scene, stage->content, view)->alert_sfx, view->at);
    if (point_equal(before->at, view->at))
        return;
    puppet->glide = (Glide){glide_at(&puppet->glide, moment->now), spot_of(view->at),
                            stage_period(stage, moment->now, moment->beat->length), moment->beat->steady};
    if (view->id == stage->scene.hero)
        follow(moment, &puppet->glide);
    puppet->hops = moment->event->motion == MOVE_WALK && !moment->beat->steady;
    if (moment->event->motion == MOVE_BLINK)
        puppet->arriving = stage_period(stage, moment->now, ARRIVE_MS);
    if (moment->event->motion != MOVE_PUSH)
        face(puppet, before->at, view->at);
}

static void show_gone(const Moment *moment) {
    Stage *stage = moment->stage;
    const ActorView *view = scene_actor(&stage->scene, moment->event->actor);
    if (!view || !moment->puppet)
        return;
    bool dies = stage->dying == view->id;
    int dying_ms = stage_is_boss(stage, view) || !view->monster ? BOSS_DEATH_MS : DEATH_MS;
    if (dies && stage_is_boss(stage, view))
        shake(moment, BOSS_SHAKE);
    Ghost ghost = {scene_actor_def(&stage->scene, stage->content, view)->sprite, *moment->puppet,
                   stage_period(stage, moment->now, dies ? dying_ms : ARRIVE_MS), dies};
    VEC_PUSH(stage->ghosts, ghost);
    REMOVE_AT(stage->puppets, (int)(moment->puppet - stage->puppets.items));
}

static void show_conjure(const Moment *moment) {
    face(moment->puppet, moment->event->from, moment->event->at);
    sound(moment, moment->power->conjure_sfx, moment->event->from);
}

static void show_pose(const Moment *moment) {
    const AnimationDef *pose = content_animation(moment->stage->content, moment->beat->pose);
    if (!moment->puppet)
        return;
    face(moment->puppet, moment->event->from, moment->event->at);
    moment->puppet->pose = moment->beat->pose;
    moment->puppet->pose_heading = spot_heading(spot_of(moment->event->from), spot_of(moment->event->at));
    moment->puppet->posing = stage_period(moment->stage, moment->now, pose->frames * pose->frame_ms);
}

static void show_flight(const Moment *moment) {
    const Beat *beat = moment->beat;
    Stage *stage = moment->stage;
    stage->flights[stage->flight_count++ % REMEMBERED_FLIGHTS] = (Glide){beat->from, beat->to};
    if (beat->lasts <= 0)
        return;
    if (content_animation(stage->content, moment->power->projectile)->motion == MOTION_PROJECTILE)
        add_flourish(stage, (Flourish){.animation = moment->power->projectile,
                                       .glide = {beat->from, beat->to, {moment->now, beat->length}, true},
                                       .period = stage_period(stage, moment->now, beat->lasts),
                                       .missile = moment->event->power,
                                       .origin = beat->origin});
    EACH (const DefRef, trail, moment->power->flight_gfx)
        flourish(moment, *trail, moment->event->from, moment->event->from);
}

static void show_cast(const Moment *moment) {
    face(moment->puppet, moment->event->from, moment->event->at);
    sound(moment, moment->power->sfx, moment->event->from);
    show_flight(moment);
}

static void show_impact(const Moment *moment) {
    const Event *event = moment->event;
    if (event->amount == 0)
        sound(moment, moment->power->impact_sfx, event->at);
    if (content_animation(moment->stage->content, moment->power->projectile)->motion == MOTION_BEAM)
        flourish(moment, moment->power->projectile, event->from, event->at);
    EACH (const DefRef, gfx, moment->power->gfx)
        flourish(moment, *gfx, event->from, event->at);
}

static void show_damage(const Moment *moment) {
    const Event *event = moment->event;
    Stage *stage = moment->stage;
    if (event->amount <= 0) {
        say(moment, "Unharmed", INK_QUIET);
        return;
    }
    bool hero = event->actor == stage->scene.hero;
    count(moment, "\u2212", hero ? INK_BAD : content_damage_type(stage->content, event->ref)->colour);
    if (moment->puppet)
        moment->puppet->hurt = stage_period(stage, moment->now, HURT_MS);
    const ActorView *victim = scene_actor(&stage->scene, event->actor);
    if (hero && victim)
        shake(moment, int_min(3, event->amount / int_max(1, victim->max_hp / 12)));
    if (victim && event->amount >= victim->max_hp / HEAVY_SHARE)
        hit_stop(moment);
}

static void show_heal(const Moment *moment) {
    static const Colour colours[POOL_COUNT] = {INK_GOOD, INK_MANA, INK_GOLD};
    if (moment->event->amount > 0)
        count(moment, "+", colours[moment->event->ref]);
}

static void show_miss(const Moment *moment) {
    say(moment, "Miss", INK_PLAIN);
    if (moment->puppet)
        moment->puppet->dodging = stage_period(moment->stage, moment->now, DODGE_MS);
}

static void show_interrupted(const Moment *moment) {
    say(moment, "Interrupted!", INK_SIGIL);
    hit_stop(moment);
    if (moment->puppet)
        moment->puppet->hurt = stage_period(moment->stage, moment->now, HURT_MS);
}

static void show_status(const Moment *moment) {
    const StatusDef *status = content_status(moment->stage->content, moment->event->ref);
    say(moment, status->head.name, status->harmful ? INK_SUSTAINED : INK_SIGIL);
}

static void show_death(const Moment *moment) {
    Stage *stage = moment->stage;
    const ActorView dead = {.monster = moment->event->ref};
    stage->dying = moment->event->actor;
    hit_stop(moment);
    sound(moment, scene_actor_def(&stage->scene, stage->content, &dead)->death_sfx, moment->event->at);
}

static void show_cue(const Moment *moment) {
    Stage *stage = moment->stage;
    Cue cue = moment->event->cue;
    if (cue.sfx && cue.sfx == content_rules(stage->content)->cues[CUE_STEP].sfx) {
        if (period_holds(stage->footfall, moment->now))
            return;
        stage->footfall = (Period){moment->now, FOOTFALL_MS};
    }
    sound(moment, cue.sfx, moment->event->at);
    flourish(moment, cue.gfx, moment->event->at, moment->event->at);
}

// Each runs before its event changes the Scene.
static void (*const SHOWS[EVENT_KIND_COUNT])(const Moment *) = {[EVENT_FLOOR] = show_floor,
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
    Moment moment = {stage,
                     beat,
                     event,
                     content_power(stage->content, event->power),
                     stage_find_puppet(stage, event->actor),
                     now};
    if (beat->kind == BEAT_POSE) {
        show_pose(&moment);
        return;
    }
    if (SHOWS[event->kind])
        SHOWS[event->kind](&moment);
    scene_apply(&stage->scene, event);
}
