#include "save/film/steps.h"

#include <limits.h>
#include <string.h>

enum { MOST_AMOUNT = 9999999, MOST_PIPS = 999, KEPT_LINES = 12, CELLS_A_UNIT = 16, ACTORS_A_UNIT = 32 };

enum { LATEST_TICK = 2100000000 }; // later than any game's clock, with room to add to it

typedef enum { FORM_INT, FORM_SHORT, FORM_REF, FORM_TICK, FORM_X, FORM_Y, FORM_BLOW } Form;

// A struct is held as a mask of the members that differ from the usual, and then those members. A table
// gives each its bit, so it has at most 63 rows, and grows only at its end.
typedef struct {
    size_t offset;
    Form form;
    int least, most; // for a ref, the first is its table
} Member;

// clang-format off
#define INT(member, least, most) {offsetof(RECORD, member), FORM_INT, least, most}
#define AMOUNT(member) INT(member, -MOST_AMOUNT, MOST_AMOUNT)
#define REF(member, table) {offsetof(RECORD, member), FORM_REF, table}
#define AS(member, form) {offsetof(RECORD, member), form}

#define RECORD CellView
static const Member CELL_MEMBERS[] = {
    INT(sight, SIGHT_UNSEEN, SIGHT_VISIBLE), REF(ground, KIND_TERRAIN), REF(prop, KIND_TERRAIN),
    AS(danger_at, FORM_TICK), AS(blows[0], FORM_BLOW), INT(hurts, 0, 1), AS(marked_at, FORM_TICK),
    REF(hazard, KIND_HAZARD), REF(missile, KIND_POWER), REF(loot, KIND_ITEM), INT(rarity, 0, RARITY_COUNT - 1),
    INT(charges, 0, MOST_PIPS), AS(timer_at, FORM_TICK), AS(fades_at, FORM_TICK),
    AS(blows[1], FORM_BLOW), AS(blows[2], FORM_BLOW), AS(blows[3], FORM_BLOW)};
#undef RECORD

#define RECORD ActorView
#define STATUS(i) REF(statuses[i], KIND_STATUS), AS(extra_stacks[i], FORM_SHORT)
static const Member ACTOR_MEMBERS[] = {
    AS(at.x, FORM_X), AS(at.y, FORM_Y), AMOUNT(hp), REF(conjuring, KIND_POWER), AS(lands_at, FORM_TICK),
    AMOUNT(poise), INT(awareness, AWARE_HUNTING, AWARE_ASLEEP), REF(monster, KIND_MONSTER),
    INT(max_hp, 1, MOST_AMOUNT), INT(side, SIDE_HOSTILE, SIDE_WILD), AMOUNT(barrier), AMOUNT(chipped),
    INT(resolve, 0, MOST_PIPS), INT(max_resolve, 0, MOST_PIPS), REF(armour, KIND_ITEM), REF(weapon, KIND_ITEM),
    INT(drawn, 0, 1), INT(talks, 0, 1), INT(has_news, 0, 1), INT(rival, 0, 1), REF(elite, KIND_ELITE),
    INT(turned, 0, 1), REF(form, KIND_MONSTER), REF(sprite, TABLE_SPRITES),
    STATUS(0), STATUS(1), STATUS(2), STATUS(3), STATUS(4), STATUS(5), STATUS(6), STATUS(7),
    STATUS(8), STATUS(9), STATUS(10), STATUS(11), STATUS(12), STATUS(13), STATUS(14), STATUS(15)};
#undef RECORD

#define RECORD FloorView
static const Member FLOOR_MEMBERS[] = {
    REF(floor, KIND_FLOOR), REF(theme, KIND_THEME), REF(hero_class, KIND_CLASS), INT(hero, 0, INT_MAX),
    INT(width, 1, MAX_FLOOR_SIDE), INT(height, 1, MAX_FLOOR_SIDE), REF(twist, KIND_TWIST)};
#undef RECORD

#define RECORD Culprit
static const Member CULPRIT_MEMBERS[] = {
    REF(monster, KIND_MONSTER), REF(status, KIND_STATUS), REF(terrain, KIND_TERRAIN)};
#undef RECORD

#define RECORD Cue
static const Member CUE_MEMBERS[] = {REF(sfx, TABLE_SOUNDS), REF(gfx, KIND_ANIMATION)};
#undef RECORD

#define RECORD Event
static const Member EVENT_MEMBERS[] = {
    AS(at.x, FORM_X), AS(at.y, FORM_Y), AS(from.x, FORM_X), AS(from.y, FORM_Y), REF(power, KIND_POWER),
    INT(motion, MOVE_WALK, MOVE_THROW)};
#undef RECORD

#define RECORD FilmFacts
#define POOL(i) AMOUNT(pools[i].current), AMOUNT(pools[i].max), REF(pools[i].resource, KIND_RESOURCE)
static const Member FACT_MEMBERS[] = {
    INT(turn, 0, INT_MAX), POOL(0), POOL(1), AMOUNT(gold), AMOUNT(level), INT(state, RUN_PLAYING, RUN_LOST),
    INT(arena.x, 0, MAX_FLOOR_SIDE), INT(arena.y, 0, MAX_FLOOR_SIDE),
    INT(arena.width, 0, MAX_FLOOR_SIDE), INT(arena.height, 0, MAX_FLOOR_SIDE),
    POOL(2), POOL(3), POOL(4), POOL(5), POOL(6), POOL(7), POOL(8)};
#undef RECORD

// What an Event's `ref` holds, if not a definition of some kind.
enum { NO_REF = 0, PLAIN_NUMBER = -1 };

// An event opens with FIRST_EVENT_CODE plus its place here, so this too grows only at its end.
static const struct {
    EventKind kind;
    int table;       // of its `ref`
    int least, most; // of its `amount`
} KINDS[] = {
    {EVENT_CELL}, {EVENT_FLOOR}, {EVENT_ACTOR}, {EVENT_ACTOR_GONE}, {EVENT_MESSAGE}, {EVENT_TURN},
    {EVENT_CONJURE, NO_REF, 0, 1}, {EVENT_CAST, NO_REF, 0, 1}, {EVENT_INTERRUPTED},
    {EVENT_FLIGHT, PLAIN_NUMBER, -INT_MAX, INT_MAX}, {EVENT_IMPACT, PLAIN_NUMBER, 0, MOST_AMOUNT},
    {EVENT_DAMAGE, KIND_DAMAGE_TYPE, -MOST_AMOUNT, MOST_AMOUNT},
    {EVENT_HEAL, KIND_RESOURCE, -MOST_AMOUNT, MOST_AMOUNT}, {EVENT_MISS, NO_REF, 0, 1},
    {EVENT_STATUS, KIND_STATUS}, {EVENT_DEATH, KIND_MONSTER}, {EVENT_CUE}, {EVENT_TURNED},
    {EVENT_SIGIL_EARNED, KIND_HAZARD}, {EVENT_ENTRANCE, KIND_MONSTER}, {EVENT_LEVEL, NO_REF, 0, MOST_AMOUNT},
    {EVENT_DROP, KIND_ITEM, 0, RARITY_COUNT - 1}, {EVENT_SPEECH, NO_REF, 0, 1}, {EVENT_NOTE, KIND_PLOT}};
// clang-format on

_Static_assert(COUNT_OF(KINDS) == EVENT_KIND_COUNT, "give the new kind of Event a row at the end of KINDS");
_Static_assert(sizeof(CellView) == COUNT_OF(CELL_MEMBERS) * sizeof(int) &&
                   sizeof(FloorView) == COUNT_OF(FLOOR_MEMBERS) * sizeof(int) &&
                   sizeof(Culprit) == COUNT_OF(CULPRIT_MEMBERS) * sizeof(int) &&
                   sizeof(ActorView) ==
                       sizeof(ActorId) + (COUNT_OF(ACTOR_MEMBERS) - VIEW_STATUSES / 2) * sizeof(int),
               "give the view's new member a row at the end of its table, so that films hold it");

// Most events only bring a cell into sight or take it out. Such a *glance* is one byte, which says how far
// the cell is from the last: up to GLANCE_REACH either way, and up to two rows down.
enum { END_CODE, CLOCK_CODE, FIRST_EVENT_CODE, FIRST_GLANCE_CODE = 64, GLANCE_REACH = 32, GLANCE_ROWS = 3 };

static Tick code_tick(StepCoder *steps, Tick tick) {
    return code_byte(&steps->coder, tick > 0) ? code_int(&steps->coder, tick, steps->clock, 1, LATEST_TICK)
                                              : 0;
}

static CellBlow code_blow(Coder *coder, CellBlow blow) {
    unsigned flags =
        (unsigned)code_byte(coder, blow.painted | blow.spares << 1 | blow.flies << 2 | blow.loose << 3);
    CellBlow held = {
        .painted = flags & 1, .spares = flags >> 1 & 1, .flies = flags >> 2 & 1, .loose = flags >> 3 & 1};
    held.by = code_bits(coder, blow.by, 0xffff) & 0xffff;
    held.after = code_bits(coder, blow.after, LATEST_BLOW) & LATEST_BLOW;
    return held;
}

static int code_whole_number(StepCoder *steps, const Member *member, int value, int usual) {
    Coder *coder = &steps->coder;
    switch (member->form) {
    case FORM_REF:
        return code_ref(coder, member->least, value);
    case FORM_TICK:
        return code_tick(steps, value);
    case FORM_X:
        return code_int(coder, value, usual, 0, steps->scene.width - 1);
    case FORM_Y:
        return code_int(coder, value, usual, 0, steps->scene.height - 1);
    default:
        return code_int(coder, value, usual, member->least, member->most);
    }
}

static void code_member(StepCoder *steps, const Member *member, const void *given, void *held) {
    if (member->form == FORM_BLOW)
        *(CellBlow *)held = code_blow(&steps->coder, *(const CellBlow *)given);
    else if (member->form == FORM_SHORT)
        *(uint16_t *)held = (uint16_t)code_bits(&steps->coder, *(const uint16_t *)given, UINT16_MAX);
    else
        *(int *)held = code_whole_number(steps, member, *(const int *)given, *(int *)held);
}

static bool differs(const Member *member, const char *given, const char *held) {
    return member->form == FORM_SHORT
               ? memcmp(given + member->offset, held + member->offset, sizeof(uint16_t))
               : memcmp(given + member->offset, held + member->offset, sizeof(int));
}

// `held` starts as the usual value, and ends as what the film holds.
static void code_members(StepCoder *steps, const Member *members, int count, const void *given, void *held) {
    uint64_t mask = 0;
    for (int i = 0; i < count && !coder_reads(&steps->coder); i++)
        mask |= (uint64_t)differs(&members[i], given, held) << i;
    mask = code_bits(&steps->coder, mask, (UINT64_C(1) << count) - 1);
    for (const Member *member = members; mask; member++, mask >>= 1)
        if (mask & 1)
            code_member(steps, member, (const char *)given + member->offset, (char *)held + member->offset);
}
#define CODE(steps, members, given, held) code_members(steps, members, COUNT_OF(members), given, held)

static CellView glanced(CellView cell) {
    cell.sight = cell.sight == SIGHT_VISIBLE ? SIGHT_REMEMBERED : SIGHT_VISIBLE;
    return cell;
}

// 0 unless the event is a glance.
static int glance_code(const StepCoder *steps, const Event *event) {
    if (event->kind != EVENT_CELL || !rect_contains(scene_bounds(&steps->scene), event->at))
        return 0;
    Point step = point_subtract(event->at, steps->cursor);
    if (step.y < 0 || step.y >= GLANCE_ROWS || abs(step.x) >= GLANCE_REACH)
        return 0;
    CellView cell = glanced(*scene_cell(&steps->scene, event->at));
    if (memcmp(&cell, &event->cell, sizeof cell) != 0)
        return 0;
    return FIRST_GLANCE_CODE + step.y * 2 * GLANCE_REACH + step.x + GLANCE_REACH;
}

static void take_glance(StepCoder *steps, int code, Event *held) {
    code -= FIRST_GLANCE_CODE;
    held->kind = EVENT_CELL;
    held->at = point_add(steps->cursor,
                         (Point){code % (2 * GLANCE_REACH) - GLANCE_REACH, code / (2 * GLANCE_REACH)});
    held->cell = glanced(*scene_cell(&steps->scene, held->at));
    steps->coder.damaged |= !rect_contains(scene_bounds(&steps->scene), held->at);
    steps->cursor = held->at;
}

static void code_cell(StepCoder *steps, const Event *given, Event *held) {
    held->at.x = code_int(&steps->coder, given->at.x, steps->cursor.x, 0, steps->scene.width - 1);
    held->at.y = code_int(&steps->coder, given->at.y, steps->cursor.y, 0, steps->scene.height - 1);
    held->cell = *scene_cell(&steps->scene, held->at);
    CODE(steps, CELL_MEMBERS, &given->cell, &held->cell);
    steps->cursor = held->at;
}

static void code_floor(StepCoder *steps, const Event *given, Event *held) {
    held->floor = (FloorView){.width = 1, .height = 1};
    CODE(steps, FLOOR_MEMBERS, &given->floor, &held->floor);
    steps->coder.work += held->floor.width * held->floor.height / CELLS_A_UNIT;
    steps->cursor = (Point){0};
}

// Who did it and where, which is usually where they stand.
static void code_deed(StepCoder *steps, const Event *given, Event *held) {
    const Scene *scene = &steps->scene;
    ActorId id = given->kind == EVENT_ACTOR ? given->view.id : given->actor;
    held->actor = code_int(&steps->coder, id, 0, 0, INT_MAX);
    const ActorView *actor = scene_actor(scene, held->actor);
    held->from = held->at = actor ? actor->at : steps->cursor;
    if (held->kind == EVENT_ACTOR_GONE || (held->kind == EVENT_ACTOR && !actor))
        steps->coder.work += scene->actors.count / ACTORS_A_UNIT;
    if (held->kind == EVENT_ACTOR) {
        held->view = actor ? *actor : (ActorView){held->actor, .at = held->at, .max_hp = 1};
        CODE(steps, ACTOR_MEMBERS, &given->view, &held->view);
        held->at = held->view.at;
        held->from = actor ? held->from : held->at;
        steps->coder.damaged |= !actor && scene->actors.count > MAX_CREATURES;
    }
    CODE(steps, EVENT_MEMBERS, given, held);
    steps->cursor = held->at;
}

static void code_particulars(StepCoder *steps, int place, const Event *given, Event *held) {
    Coder *coder = &steps->coder;
    int table = KINDS[place].table;
    int shift = table == KIND_RESOURCE; // a Pool counts from 0
    if (table == PLAIN_NUMBER)
        held->ref = code_int(coder, given->ref, 0, 0, MOST_AMOUNT);
    else if (table != NO_REF)
        held->ref = code_ref(coder, table, given->ref + shift) - shift;
    if (KINDS[place].most)
        held->amount = code_int(coder, given->amount, 0, KINDS[place].least, KINDS[place].most);
    if (held->kind == EVENT_DAMAGE) {
        CODE(steps, CULPRIT_MEMBERS, &given->culprit, &held->culprit);
    } else if (held->kind == EVENT_CUE) {
        CODE(steps, CUE_MEMBERS, &given->cue, &held->cue);
    } else if (held->kind == EVENT_SPEECH || held->kind == EVENT_NOTE) {
        held->text = code_text(coder, given->text);
        held->text = held->text ? held->text : "";
    }
}

static KeptMessage *code_said(Coder *coder, KeptMessage *said) {
    Message held = code_message(coder, said ? said->message : (Message){0});
    return said ? message_hold(said) : message_keep(held);
}

static void code_body(StepCoder *steps, int place, const Event *given, Event *held) {
    held->kind = KINDS[place].kind;
    if (held->kind == EVENT_FLOOR) {
        code_floor(steps, given, held);
    } else if (!steps->scene.cells) {
        steps->coder.damaged = true;
    } else if (held->kind == EVENT_CELL) {
        code_cell(steps, given, held);
    } else if (held->kind == EVENT_MESSAGE) {
        held->said = code_said(&steps->coder, given->said);
    } else if (held->kind != EVENT_TURN) {
        code_deed(steps, given, held);
        code_particulars(steps, place, given, held);
    }
}

// All that follows an event's first byte.
static void code_event(StepCoder *steps, int code, const Event *given, EventVec *events) {
    Event held;
    memset(&held, 0, sizeof held); // the whole union
    held.clock = steps->clock;
    if (code >= FIRST_GLANCE_CODE)
        take_glance(steps, code, &held);
    else if (code - FIRST_EVENT_CODE < COUNT_OF(KINDS))
        code_body(steps, code - FIRST_EVENT_CODE, given, &held);
    else
        steps->coder.damaged = true;
    steps->coder.work++;
    if (!steps->coder.damaged)
        scene_apply(&steps->scene, &held);
    if (!steps->coder.damaged && events)
        events_add(events, &held);
    if (held.kind == EVENT_MESSAGE)
        message_release(held.said);
}

static void code_clock(StepCoder *steps, Tick clock) {
    steps->clock = code_int(&steps->coder, clock, steps->clock, 0, LATEST_TICK);
    steps->coder.work++;
}

void steps_write_event(StepCoder *steps, const Event *event) {
    int code = glance_code(steps, event);
    for (int place = 0; !code && place < COUNT_OF(KINDS); place++)
        code = KINDS[place].kind == event->kind ? FIRST_EVENT_CODE + place : 0;
    if (event->clock != steps->clock) {
        code_byte(&steps->coder, CLOCK_CODE);
        code_clock(steps, event->clock);
    }
    code_event(steps, code_byte(&steps->coder, code), event, NULL);
}

void steps_write_end(StepCoder *steps, const FilmFacts *facts) {
    code_byte(&steps->coder, END_CODE);
    CODE(steps, FACT_MEMBERS, facts, &steps->facts);
}

bool steps_read(StepCoder *steps, int most_work, EventVec *events) {
    static const Event no_event;
    static const FilmFacts no_facts;
    Coder *coder = &steps->coder;
    int limit = coder->work + most_work;
    for (int code; !coder->damaged && (code = code_byte(coder, 0)) != END_CODE;) {
        if (code == CLOCK_CODE)
            code_clock(steps, 0);
        else
            code_event(steps, code, &no_event, events);
        coder->damaged |= coder->work > limit;
    }
    CODE(steps, FACT_MEMBERS, &no_facts, &steps->facts);
    coder->damaged |= coder->work > limit || !steps->scene.cells;
    return !coder->damaged;
}

void steps_set_scene(const Scene *scene, EventVec *events) {
    FloorView floor = {scene->floor, scene->theme,  scene->hero_class, scene->hero,
                       scene->width, scene->height, scene->twist};
    Rect whole = scene_bounds(scene);
    events_add(events, &(Event){EVENT_FLOOR, scene->clock, .floor = floor});
    EACH_POINT (at, whole)
        if (scene_cell(scene, at)->sight != SIGHT_UNSEEN)
            events_add(events, &(Event){EVENT_CELL, scene->clock, .at = at, .cell = *scene_cell(scene, at)});
    EACH (const ActorView, actor, scene->actors)
        events_add(events,
                   &(Event){EVENT_ACTOR, scene->clock, actor->id, actor->at, actor->at, .view = *actor});
    for (int line = int_max(0, scene->log_count - KEPT_LINES); line < scene->log_count; line++)
        events_add(events, &(Event){EVENT_MESSAGE, scene->clock, .said = scene->log[line % LOG_LINES]});
}
