#include "rules/report.h"

#include "rules/map/appearance.h"
#include "rules/map/perception.h"
#include "rules/story/people.h"

#include <string.h>

void report_event(World *world, const Event *event) {
    if (world->is_scratch)
        return;
    VEC_PUSH(world->events, *event);
    Event *added = &world->events.items[world->events.count - 1];
    added->clock = world->clock;
    scene_apply(&world->shown, added);
}

void report_said(World *world, KeptMessage *said) {
    VEC_PUSH(world->said, message_hold(said));
    report_event(world, &(Event){EVENT_MESSAGE, .said = said});
}

void report_seen(World *world, Event event) {
    if (!perception_in_view(world, event.at))
        return;
    if (!perception_in_view(world, event.from))
        event.from = event.at;
    report_event(world, &event);
}

void report_cue(World *world, Cue cue, Point at) {
    if (cue.sfx || cue.gfx)
        report_seen(world, (Event){EVENT_CUE, .from = at, .at = at, .cue = cue});
}

void report_entrance(World *world, const StatBlock *boss) {
    report_event(
        world, &(Event){EVENT_ENTRANCE, .actor = stat_block_id(boss), .at = boss->at, .ref = boss->monster});
    report_rules_cue(world, CUE_BOSS_ENTRANCE, world_hero(world)->at);
}

// A boss that has no arena to wait in is met when it is first seen on the hunt.
static bool is_entrance(const World *world, const StatBlock *block, const ActorView *shown) {
    bool is_news = shown ? shown->awareness != AWARE_HUNTING : !block->sighted;
    return is_news && block->mind.awareness == AWARE_HUNTING && side_is_foes(block->side) &&
           content_is_boss(world->content, world_def(world, block)) &&
           !(level_is_boss(&world->level, block) && level_has_gates(&world->level, world->content));
}

void report_actor(World *world, const StatBlock *block, MoveKind motion) {
    if (world->is_scratch)
        return;
    const ActorView *shown = scene_actor(&world->shown, stat_block_id(block));
    if (!appearance_is_shown(world, block)) {
        if (shown)
            report_event(world, &(Event){EVENT_ACTOR_GONE, .actor = shown->id, .at = shown->at});
        return;
    }
    ActorView view = appearance_of_actor(world, block);
    if (shown && memcmp(shown, &view, sizeof view) == 0)
        return;
    bool enters = is_entrance(world, block, shown);
    bool is_old_news = block->sighted && view.awareness == AWARE_ASLEEP;
    level_creature(&world->level, block->self)->sighted = true;
    bool was_foe = shown && shown->side == SIDE_HOSTILE;
    if (side_is_foes(block->side) && !was_foe && !is_old_news)
        report_alarm(world, ALARM_NEW_FOE);
    if (side_is_foes(block->side) && was_foe && view.awareness < shown->awareness)
        report_alarm(world, ALARM_ROUSED);
    report_event(world, &(Event){EVENT_ACTOR, .actor = view.id, .from = shown ? shown->at : view.at,
                                 .at = view.at, .motion = motion, .view = view});
    if (enters)
        report_entrance(world, block);
}

// Every step reports dozens of cells, so only the part of the Event that a cell uses is written.
static void show_cell(World *world, Point at, const CellView *view) {
    if (world->events.count == world->events.capacity)
        VEC_RESERVE(world->events, world->events.count + 1);
    Event *event = memset(&world->events.items[world->events.count++], 0, offsetof(Event, cell));
    event->kind = EVENT_CELL;
    event->clock = world->clock;
    event->at = at;
    event->cell = *view;
    scene_apply(&world->shown, event);
}

void report_cell(World *world, Point at) {
    if (world->is_scratch)
        return;
    Level *level = &world->level;
    if (perception_in_view(world, at)) {
        RememberedCell seen = appearance_as_remembered(world, at);
        if (memcmp(&seen, level_remembered(level, at), sizeof seen) != 0)
            level_remember(level, world->content, at, seen);
    }
    CellView view = appearance_of_cell(world, at);
    if (memcmp(&view, &world->shown.cells[level_cell_index(level, at)], sizeof view) != 0)
        show_cell(world, at, &view);
}

// Reports the cells of `box` that are in view, or those that are not. With `only_news`, it skips any already
// shown that way.
static void report_cells(World *world, Rect box, bool in_view, bool only_news) {
    for (int y = box.y; y < box.y + box.height; y++) {
        const uint8_t *visible = &world->cache.visible[level_cell_index(&world->level, (Point){0, y})];
        const CellView *shown = &world->shown.cells[level_cell_index(&world->level, (Point){0, y})];
        for (int x = box.x; x < box.x + box.width; x++)
            if ((visible[x] != 0) == in_view && !(only_news && (shown[x].sight == SIGHT_VISIBLE) == in_view))
                report_cell(world, (Point){x, y});
    }
}

static void report_actors(World *world) {
    if (world->is_scratch)
        return;
    EACH (const StatBlock, block, world->level.creatures)
        if (block->self.generation)
            report_actor(world, block, MOVE_WALK);
    people_update(world);
}

// Nothing is reported from a scratch world, but some rules go by what the hero sees.
static void look_around_scratch(World *scratch) {
    if (!scratch->notes.is_live || !scratch->level.sight_stale)
        return;
    scratch->cache.visible = scratch->notes.sight;
    perception_look(scratch);
    scratch->level.sight_stale = false;
}

void report_view(World *world) {
    if (world->is_scratch) {
        look_around_scratch(world);
        return;
    }
    Level *level = &world->level;
    bool looks_again = level->sight_stale;
    if (looks_again) {
        Rect before = world->cache.visible_box;
        perception_look(world);
        report_cells(world, before, false, true);
        report_cells(world, world->cache.visible_box, true, true);
    }
    report_cells(world, level->view_stale ? world->cache.visible_box : level->touched, true, false);
    level->touched = (Rect){0};
    level->sight_stale = level->view_stale = false;
    if (looks_again)
        report_actors(world);
}

void report_everything(World *world) {
    report_view(world);
    report_actors(world);
}

void report_floor(World *world) {
    report_event(world, &(Event){EVENT_FLOOR, .floor = appearance_of_floor(world)});
    perception_look(world);
    EACH_POINT (at, level_bounds(&world->level))
        if (level_remembered(&world->level, at)->ground || perception_in_view(world, at))
            report_cell(world, at);
    world->level.sight_stale = world->level.view_stale = false;
    report_actors(world);
}
