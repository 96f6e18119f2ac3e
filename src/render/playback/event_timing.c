#include "render/playback/event_timing.h"

enum {
    STEP_MS = 105,
    FURTHER_STEP_MS = 80, // of a creature that has already stepped in this command
    HURRIED_STEP_MS = 35,
    PUSH_MS = 110,
    THROW_MS = 240,
    OVERLAP_MS = 35, // an action may begin this long before the steps ahead of it end
    BLOW_MS = 75,    // from one action's result to the next action
    JUMP_MS = 55,    // between the links of a chain
    HURRIED_STEPS = 3,
    HURRIED_TICKS = 8 * ROUND_TICKS,
    LONGEST_MS = 2000 // for one command, besides the hero's own steps
};

// Where a creature will be once the events so far have played, and when its last step ends.
typedef struct {
    ActorId id;
    MonsterRef monster;
    Point at;
    int free_at, steps;
} Walker;

// The rules report a missile's flight one cell at a time. This follows it from cell to cell.
typedef struct {
    int id;
    int timed;         // index of the entry for its latest cell
    Position from, to; // of its whole flight in this command
    int flown, cells;
} Missile;

typedef struct {
    const Content *content;
    const Scene *scene;
    EventList events;
    TimedEvents *timed_events;
    VEC(Walker) walkers;
    VEC(Missile) missiles;
    bool hurried;
    int time;
    int steps_end, flights_end, blow_end;
} Timing;

static void wait_until(Timing *timing, int time) {
    timing->time = int_max(timing->time, time);
}

static Walker *find_walker(Timing *timing, ActorId id) {
    EACH (Walker, walker, timing->walkers)
        if (walker->id == id)
            return walker;
    return NULL;
}

static void add_walker(Timing *timing, const ActorView *view) {
    VEC_PUSH(timing->walkers, (Walker){.id = view->id, .monster = view->monster, .at = view->at});
}

static void time_floor(Timing *timing, const Event *event, TimedEvent *timed) {
    (void)event;
    (void)timed;
    wait_until(timing, timing->steps_end - OVERLAP_MS);
    timing->walkers.count = 0;
}

static int step_length(const Timing *timing, const Walker *walker) {
    if (timing->hurried)
        return HURRIED_STEP_MS;
    return walker->steps ? FURTHER_STEP_MS : STEP_MS;
}

// A creature waits only for its own last step, so different creatures' steps overlap.
static void time_actor(Timing *timing, const Event *event, TimedEvent *timed) {
    Walker *walker = find_walker(timing, event->view.id);
    if (!walker)
        add_walker(timing, &event->view);
    if (!walker || point_equal(walker->at, event->view.at))
        return;
    wait_until(timing, walker->free_at);
    if (event->motion == MOVE_WALK) {
        wait_until(timing, timing->blow_end - OVERLAP_MS);
        timed->length = step_length(timing, walker);
        timed->steady = timing->hurried;
    } else if (event->motion == MOVE_THROW) {
        timed->length = THROW_MS;
    } else if (event->motion == MOVE_PUSH) {
        timed->length = point_steps(walker->at, event->view.at) > 1 ? PUSH_MS : PUSH_MS / 2;
    }
    walker->at = event->view.at;
    walker->steps++;
    walker->free_at = timing->time + timed->length;
    timing->steps_end = int_max(timing->steps_end, walker->free_at);
}

static void time_gone(Timing *timing, const Event *event, TimedEvent *timed) {
    (void)timed;
    Walker *walker = find_walker(timing, event->actor);
    if (walker)
        REMOVE_AT(timing->walkers, (int)(walker - timing->walkers.items));
}

static void time_action(Timing *timing, const Event *event, TimedEvent *timed) {
    (void)event;
    (void)timed;
    wait_until(timing, int_max(timing->steps_end - OVERLAP_MS, timing->blow_end));
}

static void time_conjure(Timing *timing, const Event *event, TimedEvent *timed) {
    time_action(timing, event, timed);
    timing->blow_end = timing->time + BLOW_MS;
}

static AnimationRef pose_of(const Timing *timing, const Walker *walker, Pose pose) {
    static const char *const ids[POSE_COUNT] = {
        [POSE_SWING] = "swing", [POSE_SHOOT] = "shoot", [POSE_CAST] = "cast"};
    const CreatureDef *creature =
        scene_actor_def(timing->scene, timing->content, &(ActorView){.monster = walker->monster});
    int index = (int)pose - POSE_SWING;
    return index < creature->poses.count ? creature->poses.items[index]
                                         : content_find(timing->content, KIND_ANIMATION, ids[pose]);
}

static void time_cast(Timing *timing, const Event *event, TimedEvent *timed) {
    time_action(timing, event, timed);
    const PowerDef *power = content_power(timing->content, event->power);
    Walker *walker = find_walker(timing, event->actor);
    AnimationRef pose = walker && power->state != POSE_NONE ? pose_of(timing, walker, power->state) : 0;
    if (pose) {
        const AnimationDef *animation = content_animation(timing->content, pose);
        VEC_PUSH(*timing->timed_events,
                 (TimedEvent){.kind = TIMED_POSE, .event = timed->event, .due = timing->time, .pose = pose});
        timing->time += animation->action_frame * animation->frame_ms;
    }
    // Only a missile reports its flight; any other power's projectile covers the whole way at once.
    const AnimationDef *projectile = content_animation(timing->content, power->projectile);
    if (power->handler != HANDLER_MISSILE && projectile->motion == MOTION_PROJECTILE) {
        timed->length = timed->lasts = point_steps(event->from, event->at) * projectile->frame_ms;
        timed->from = timed->origin = position_of(event->from);
        timed->to = position_of(event->at);
        timing->flights_end = timing->time + timed->length;
    }
}

// Looks ahead, so that a missile is seen to fly straight and not along the staircase of its cells.
static Missile begin_missile(const Timing *timing, const Event *first) {
    Missile missile = {.id = first->amount, .timed = -1, .from = position_of(first->from)};
    Point at = first->from;
    for (const Event *event = first; event < timing->events.items + timing->events.count; event++) {
        if (event->kind != EVENT_FLIGHT || event->amount != first->amount)
            continue;
        if (!point_equal(event->from, at) || event->ref != first->ref ||
            (missile.cells && content_power(timing->content, first->power)->homing))
            break;
        at = event->at;
        missile.cells++;
    }
    missile.to = position_of(at);
    return missile;
}

static Missile *missile_of(Timing *timing, const Event *event) {
    EACH (Missile, missile, timing->missiles) {
        if (missile->id != event->amount)
            continue;
        TimedEvent *last = &timing->timed_events->items[missile->timed];
        wait_until(timing, last->due + last->length);
        last->lasts = timing->time - last->due;
        if (missile->flown == missile->cells)
            *missile = begin_missile(timing, event);
        return missile;
    }
    Missile fresh = begin_missile(timing, event);
    VEC_PUSH(timing->missiles, fresh);
    return &timing->missiles.items[timing->missiles.count - 1];
}

static void time_flight(Timing *timing, const Event *event, TimedEvent *timed) {
    Missile *missile = missile_of(timing, event);
    AnimationRef projectile = content_power(timing->content, event->power)->projectile;
    timed->length = timed->lasts = projectile ? content_animation(timing->content, projectile)->frame_ms : 0;
    timed->from = position_between(missile->from, missile->to, (float)missile->flown / (float)missile->cells);
    timed->origin = missile->from;
    missile->flown++;
    timed->to = position_between(missile->from, missile->to, (float)missile->flown / (float)missile->cells);
    missile->timed = timing->timed_events->count;
    timing->flights_end = int_max(timing->flights_end, timing->time + timed->length);
}

static void time_impact(Timing *timing, const Event *event, TimedEvent *timed) {
    (void)timed;
    if (event->amount == 0)
        wait_until(timing, int_max(timing->flights_end, timing->steps_end - OVERLAP_MS));
    else if (content_power(timing->content, event->power)->shape == SHAPE_CHAIN)
        timing->time += JUMP_MS;
}

static void time_result(Timing *timing, const Event *event, TimedEvent *timed) {
    (void)event;
    (void)timed;
    wait_until(timing, timing->steps_end - OVERLAP_MS);
    timing->blow_end = timing->time + BLOW_MS;
}

static void time_hit_stop(Timing *timing, const Event *event, TimedEvent *timed) {
    time_result(timing, event, timed);
    timing->blow_end += HIT_STOP_MS;
}

// Each function moves the clock on to when its event may start. Kinds that are not listed take no time.
static void (*const TIMERS[EVENT_KIND_COUNT])(Timing *, const Event *, TimedEvent *) = {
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

void event_timing_rescale(TimedEvents *timed_events, int from, int to) {
    EACH (TimedEvent, timed, *timed_events) {
        timed->due = (int)((int64_t)timed->due * to / from);
        timed->length = (int)((int64_t)timed->length * to / from);
        timed->lasts = (int)((int64_t)timed->lasts * to / from);
    }
}

void event_timing_assign(TimedEvents *timed_events, const Content *content, const Scene *scene,
                         EventList events) {
    timed_events->count = 0;
    if (!events.count)
        return;
    int hero_steps = count_hero_steps(scene, events);
    Timing timing = {.content = content, .scene = scene, .events = events, .timed_events = timed_events};
    timing.hurried =
        hero_steps >= HURRIED_STEPS || events.items[events.count - 1].clock - scene->clock > HURRIED_TICKS;
    EACH (const ActorView, actor, scene->actors)
        add_walker(&timing, actor);
    for (int i = 0; i < events.count; i++) {
        TimedEvent timed = {.kind = TIMED_EVENT, .event = i};
        if (TIMERS[events.items[i].kind])
            TIMERS[events.items[i].kind](&timing, &events.items[i], &timed);
        timed.due = timing.time;
        VEC_PUSH(*timed_events, timed);
    }
    int allowed = LONGEST_MS + hero_steps * HURRIED_STEP_MS;
    if (timing.time > allowed)
        event_timing_rescale(timed_events, timing.time, allowed);
    VEC_FREE(timing.walkers);
    VEC_FREE(timing.missiles);
}
