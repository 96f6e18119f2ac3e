#include "render/event_timing.h"

enum {
    STEP_MS = 105,
    FURTHER_STEP_MS = 80, // of a creature that has already stepped in this command
    HURRIED_STEP_MS = 35,
    PUSH_MS = 110,
    OVERLAP_MS = 35, // an action may begin this long before the steps ahead of it end
    BLOW_MS = 75,    // from one action's result to the next action
    JUMP_MS = 55,    // between the links of a chain
    HURRIED_STEPS = 3,
    HURRIED_TICKS = 8 * ROUND_TICKS,
    LONGEST_MS = 2000 // for one command, besides the hero's own steps
};

typedef struct {
    ActorId id;
    MonsterRef monster;
    Point at;
    int free_at, steps;
} Walker;

typedef struct {
    int id;
    int beat;          // of its latest flight
    Position from, to; // of its whole flight in this command
    int flown, cells;
} Missile;

typedef struct {
    const Content *content;
    const Scene *scene;
    EventList events;
    Beats *beats;
    VEC(Walker) walkers;
    VEC(Missile) missiles;
    bool hurried;
    int time;
    int steps_end, flights_end, blow_end;
} Scheduler;

static void wait_until(Scheduler *scheduler, int time) {
    scheduler->time = int_max(scheduler->time, time);
}

static Walker *find_walker(Scheduler *scheduler, ActorId id) {
    EACH (Walker, walker, scheduler->walkers)
        if (walker->id == id)
            return walker;
    return NULL;
}

static void add_walker(Scheduler *scheduler, const ActorView *view) {
    VEC_PUSH(scheduler->walkers, (Walker){.id = view->id, .monster = view->monster, .at = view->at});
}

static void time_floor(Scheduler *scheduler, const Event *event, Beat *beat) {
    (void)event;
    (void)beat;
    wait_until(scheduler, scheduler->steps_end - OVERLAP_MS);
    scheduler->walkers.count = 0;
}

static int step_length(const Scheduler *scheduler, const Walker *walker) {
    if (scheduler->hurried)
        return HURRIED_STEP_MS;
    return walker->steps ? FURTHER_STEP_MS : STEP_MS;
}

// A creature waits only for its own last step, so different creatures' steps overlap.
static void time_actor(Scheduler *scheduler, const Event *event, Beat *beat) {
    Walker *walker = find_walker(scheduler, event->view.id);
    if (!walker)
        add_walker(scheduler, &event->view);
    if (!walker || point_equal(walker->at, event->view.at))
        return;
    wait_until(scheduler, walker->free_at);
    if (event->motion == MOVE_WALK) {
        wait_until(scheduler, scheduler->blow_end - OVERLAP_MS);
        beat->length = step_length(scheduler, walker);
        beat->steady = scheduler->hurried;
    } else if (event->motion == MOVE_PUSH) {
        beat->length = point_steps(walker->at, event->view.at) > 1 ? PUSH_MS : PUSH_MS / 2;
    }
    walker->at = event->view.at;
    walker->steps++;
    walker->free_at = scheduler->time + beat->length;
    scheduler->steps_end = int_max(scheduler->steps_end, walker->free_at);
}

static void time_gone(Scheduler *scheduler, const Event *event, Beat *beat) {
    (void)beat;
    Walker *walker = find_walker(scheduler, event->actor);
    if (walker)
        REMOVE_AT(scheduler->walkers, (int)(walker - scheduler->walkers.items));
}

static void time_action(Scheduler *scheduler, const Event *event, Beat *beat) {
    (void)event;
    (void)beat;
    wait_until(scheduler, int_max(scheduler->steps_end - OVERLAP_MS, scheduler->blow_end));
}

static void time_conjure(Scheduler *scheduler, const Event *event, Beat *beat) {
    time_action(scheduler, event, beat);
    scheduler->blow_end = scheduler->time + BLOW_MS;
}

static AnimationRef pose_of(const Scheduler *scheduler, const Walker *walker, Pose pose) {
    static const char *const ids[POSE_COUNT] = {
        [POSE_SWING] = "swing", [POSE_SHOOT] = "shoot", [POSE_CAST] = "cast"};
    const CreatureDef *creature =
        scene_actor_def(scheduler->scene, scheduler->content, &(ActorView){.monster = walker->monster});
    int index = (int)pose - POSE_SWING;
    return index < creature->poses.count ? creature->poses.items[index]
                                         : content_find(scheduler->content, KIND_ANIMATION, ids[pose]);
}

static void time_cast(Scheduler *scheduler, const Event *event, Beat *beat) {
    time_action(scheduler, event, beat);
    const PowerDef *power = content_power(scheduler->content, event->power);
    Walker *walker = find_walker(scheduler, event->actor);
    AnimationRef pose = walker && power->state != POSE_NONE ? pose_of(scheduler, walker, power->state) : 0;
    if (pose) {
        const AnimationDef *animation = content_animation(scheduler->content, pose);
        VEC_PUSH(*scheduler->beats,
                 (Beat){.kind = BEAT_POSE, .event = beat->event, .due = scheduler->time, .pose = pose});
        scheduler->time += animation->action_frame * animation->frame_ms;
    }
    // Only a missile reports its flight; any other power's projectile covers the whole way at once.
    const AnimationDef *projectile = content_animation(scheduler->content, power->projectile);
    if (power->handler != HANDLER_MISSILE && projectile->motion == MOTION_PROJECTILE) {
        beat->length = beat->lasts = point_steps(event->from, event->at) * projectile->frame_ms;
        beat->from = beat->origin = position_of(event->from);
        beat->to = position_of(event->at);
        scheduler->flights_end = scheduler->time + beat->length;
    }
}

// Looks ahead, so that a missile is seen to fly straight and not along the staircase of its cells.
static Missile begin_missile(const Scheduler *scheduler, const Event *first) {
    Missile missile = {.id = first->amount, .beat = -1, .from = position_of(first->from)};
    Point at = first->from;
    for (const Event *event = first; event < scheduler->events.items + scheduler->events.count; event++) {
        if (event->kind != EVENT_FLIGHT || event->amount != first->amount)
            continue;
        if (!point_equal(event->from, at) ||
            (missile.cells && content_power(scheduler->content, first->power)->homing))
            break;
        at = event->at;
        missile.cells++;
    }
    missile.to = position_of(at);
    return missile;
}

static Missile *missile_of(Scheduler *scheduler, const Event *event) {
    EACH (Missile, missile, scheduler->missiles) {
        if (missile->id != event->amount)
            continue;
        Beat *last = &scheduler->beats->items[missile->beat];
        wait_until(scheduler, last->due + last->length);
        last->lasts = scheduler->time - last->due;
        if (missile->flown == missile->cells)
            *missile = begin_missile(scheduler, event);
        return missile;
    }
    Missile fresh = begin_missile(scheduler, event);
    VEC_PUSH(scheduler->missiles, fresh);
    return &scheduler->missiles.items[scheduler->missiles.count - 1];
}

static void time_flight(Scheduler *scheduler, const Event *event, Beat *beat) {
    Missile *missile = missile_of(scheduler, event);
    AnimationRef projectile = content_power(scheduler->content, event->power)->projectile;
    beat->length = beat->lasts = projectile ? content_animation(scheduler->content, projectile)->frame_ms : 0;
    beat->from = position_between(missile->from, missile->to, (float)missile->flown / (float)missile->cells);
    beat->origin = missile->from;
    missile->flown++;
    beat->to = position_between(missile->from, missile->to, (float)missile->flown / (float)missile->cells);
    missile->beat = scheduler->beats->count;
    scheduler->flights_end = int_max(scheduler->flights_end, scheduler->time + beat->length);
}

static void time_impact(Scheduler *scheduler, const Event *event, Beat *beat) {
    (void)beat;
    if (event->amount == 0)
        wait_until(scheduler, int_max(scheduler->flights_end, scheduler->steps_end - OVERLAP_MS));
    else if (content_power(scheduler->content, event->power)->shape == SHAPE_CHAIN)
        scheduler->time += JUMP_MS;
}

static void time_result(Scheduler *scheduler, const Event *event, Beat *beat) {
    (void)event;
    (void)beat;
    wait_until(scheduler, scheduler->steps_end - OVERLAP_MS);
    scheduler->blow_end = scheduler->time + BLOW_MS;
}

static void time_hit_stop(Scheduler *scheduler, const Event *event, Beat *beat) {
    time_result(scheduler, event, beat);
    scheduler->blow_end += HIT_STOP_MS;
}

// Kinds that are not here take no time.
static void (*const TIMERS[EVENT_KIND_COUNT])(Scheduler *, const Event *, Beat *) = {
    [EVENT_FLOOR] = time_floor,    [EVENT_ACTOR] = time_actor,         [EVENT_ACTOR_GONE] = time_gone,
    [EVENT_CAST] = time_cast,      [EVENT_CONJURE] = time_conjure,     [EVENT_FLIGHT] = time_flight,
    [EVENT_IMPACT] = time_impact,  [EVENT_DAMAGE] = time_result,       [EVENT_MISS] = time_result,
    [EVENT_DEATH] = time_hit_stop, [EVENT_INTERRUPTED] = time_hit_stop};

static int count_hero_steps(const Scene *scene, EventList events) {
    const ActorView *hero = scene_actor(scene, scene->hero);
    Point at = hero ? hero->at : (Point){0};
    int steps = 0;
    EACH (const Event, event, events) {
        if (event->kind != EVENT_ACTOR || event->view.id != scene->hero)
            continue;
        steps += event->motion == MOVE_WALK && point_steps(at, event->view.at) == 1;
        at = event->view.at;
    }
    return steps;
}

void schedule_squeeze(Beats *beats, int from, int to) {
    EACH (Beat, beat, *beats) {
        beat->due = (int)((int64_t)beat->due * to / from);
        beat->length = (int)((int64_t)beat->length * to / from);
        beat->lasts = (int)((int64_t)beat->lasts * to / from);
    }
}

void schedule_events(Beats *beats, const Content *content, const Scene *scene, EventList events) {
    beats->count = 0;
    if (!events.count)
        return;
    int hero_steps = count_hero_steps(scene, events);
    Scheduler scheduler = {.content = content, .scene = scene, .events = events, .beats = beats};
    scheduler.hurried =
        hero_steps >= HURRIED_STEPS || events.items[events.count - 1].clock - scene->clock > HURRIED_TICKS;
    EACH (const ActorView, actor, scene->actors)
        add_walker(&scheduler, actor);
    for (int i = 0; i < events.count; i++) {
        Beat beat = {.kind = BEAT_EVENT, .event = i};
        if (TIMERS[events.items[i].kind])
            TIMERS[events.items[i].kind](&scheduler, &events.items[i], &beat);
        beat.due = scheduler.time;
        VEC_PUSH(*beats, beat);
    }
    int allowed = LONGEST_MS + hero_steps * HURRIED_STEP_MS;
    if (scheduler.time > allowed)
        schedule_squeeze(beats, scheduler.time, allowed);
    VEC_FREE(scheduler.walkers);
    VEC_FREE(scheduler.missiles);
}
