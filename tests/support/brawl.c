#include "support/brawl.h"

#include <string.h>

#include "support/fixtures.h"

enum { BLAST_RADIUS = 2, FULL_HEALTH = 60, BLOW = 7, CHAIN_LINKS = 4 };

static const Rect HALL = {0, 0, BRAWL_WIDTH, BRAWL_HEIGHT};
static const Point MIDDLE = {BRAWL_WIDTH / 2, BRAWL_HEIGHT / 2};

static const char RECORDS[] =
    "[power]\nkey=brawl_strike\nstate=swing\nsfx=swing\ngfx=slash\nimpact_sfx=hit\n"
    "[power]\nkey=brawl_fireball\ntype=missile\nstate=cast\nsfx=fireball\nprojectile=fireball\ngfx="
    "explosion\n"
    "impact_sfx=explosion\nconjure_gfx=conjure_fire\n"
    "[power]\nkey=brawl_lightning\nshape=chain\njumps=3\nstate=cast\nsfx=shock\ngfx=lightning\n"
    "[hazard]\nid=brawl_fire\nsprite=fire\nglows=true\nlight=ff8c29,120,30\n";

void brawl_add(Brawl *brawl, Event event) {
    event.clock = brawl->rounds * ROUND_TICKS;
    scene_apply(&brawl->scene, &event);
    VEC_PUSH(brawl->events, event);
}

EventList brawl_take(Brawl *brawl) {
    EventList taken = {brawl->events.items, brawl->events.count};
    brawl->events.count = 0;
    return taken;
}

static CellView hall_cell(const Content *content, Point at) {
    bool inside = rect_contains((Rect){2, 2, BRAWL_WIDTH - 4, BRAWL_HEIGHT - 4}, at);
    const char *open = at.x % 11 < 3 && at.y % 9 < 3 ? "water" : "floor";
    CellView cell = {SIGHT_VISIBLE, fixture_find(content, KIND_TERRAIN, inside ? open : "wall")};
    if (inside && at.x % 4 == 3 && at.y % 6 == 4)
        cell.prop = fixture_find(content, KIND_TERRAIN, at.x % 8 == 3 ? "brazier" : "pillar");
    return cell;
}

void brawl_begin(Brawl *brawl, int foes) {
    Content *content = fixture_content(RECORDS);
    *brawl = (Brawl){.content = content,
                     .strike = fixture_find(content, KIND_POWER, "brawl_strike"),
                     .fireball = fixture_find(content, KIND_POWER, "brawl_fireball"),
                     .lightning = fixture_find(content, KIND_POWER, "brawl_lightning")};
    brawl_add(brawl, (Event){EVENT_FLOOR, .floor = {0, content_rules(content)->theme, 1, BRAWL_HERO,
                                                    BRAWL_WIDTH, BRAWL_HEIGHT}});
    EACH_POINT (at, HALL)
        brawl_add(brawl, (Event){EVENT_CELL, .at = at, .cell = hall_cell(content, at)});
    ActorView view = {BRAWL_HERO, .at = MIDDLE, .side = SIDE_PARTY, .hp = FULL_HEALTH, .max_hp = FULL_HEALTH};
    brawl_add(brawl, (Event){EVENT_ACTOR, .view = view});
    for (int i = 0; i < foes; i++) {
        view.id++;
        view.monster = 1 + i % content_count(content, KIND_MONSTER);
        view.side = SIDE_HOSTILE;
        view.at = point_add(MIDDLE, (Point){(2 + i / 10 * 2) * (i % 2 ? -1 : 1), (i / 2 + 2) % 5 - 2});
        brawl_add(brawl, (Event){EVENT_ACTOR, .view = view});
    }
}

void brawl_free(Brawl *brawl) {
    scene_free(&brawl->scene);
    VEC_FREE(brawl->events);
    content_free(brawl->content);
}

Point brawl_place(const Brawl *brawl, ActorId actor) {
    return scene_actor(&brawl->scene, actor)->at;
}

void brawl_step(Brawl *brawl, ActorId actor, Point step) {
    ActorView view = *scene_actor(&brawl->scene, actor);
    view.at = point_add(view.at, step);
    brawl_add(brawl, (Event){EVENT_ACTOR, .view = view});
}

// Nobody dies: health wraps around, so the fight never thins out.
static void hurt(Brawl *brawl, ActorId victim) {
    ActorView view = *scene_actor(&brawl->scene, victim);
    view.hp = 1 + (view.hp - 1 + FULL_HEALTH - BLOW) % FULL_HEALTH;
    brawl_add(brawl, (Event){EVENT_DAMAGE, .actor = victim, .at = view.at, .ref = 1, .amount = BLOW});
    brawl_add(brawl, (Event){EVENT_ACTOR, .view = view});
}

void brawl_strike(Brawl *brawl, ActorId actor, ActorId victim) {
    Event event = {EVENT_CAST,   0, actor, brawl_place(brawl, actor), brawl_place(brawl, victim),
                   brawl->strike};
    brawl_add(brawl, event);
    event.kind = EVENT_IMPACT;
    brawl_add(brawl, event);
    hurt(brawl, victim);
}

void brawl_plan(const Brawl *brawl, Point at, Plan *plan) {
    *plan =
        (Plan){.power = brawl->fireball, .origin = brawl_place(brawl, BRAWL_HERO), .aim = at, .centre = at};
    for (Point step = plan->origin; !point_equal(step, at);) {
        step = point_add(step, point_toward(step, at));
        plan->path.items[plan->path.count++] = step;
    }
    Rect box = rect_around(at, BLAST_RADIUS, BRAWL_WIDTH, BRAWL_HEIGHT);
    EACH_POINT (cell, box) {
        const ActorView *actor = scene_actor_at(&brawl->scene, cell);
        if (!point_within(cell, at, BLAST_RADIUS))
            continue;
        plan->cells.items[plan->cells.count++] = (PlanCell){cell, at, 100};
        if (actor)
            plan->victims.items[plan->victims.count++] = (Victim){actor->id,
                                                                  cell,
                                                                  actor->monster ? WHO_HOSTILE : WHO_SELF,
                                                                  100,
                                                                  100,
                                                                  {BLOW, 3 * BLOW},
                                                                  .kill = (KillOdds)(actor->id % 3),
                                                                  .ends_at = cell,
                                                                  .acts_first = actor->id % 4 == 0};
    }
}

void brawl_fireball(Brawl *brawl, Point at) {
    Plan plan;
    brawl_plan(brawl, at, &plan);
    Point from = plan.origin;
    brawl_add(brawl, (Event){EVENT_CAST, 0, BRAWL_HERO, from, at, plan.power});
    EACH (const Point, step, plan.path) {
        brawl_add(brawl, (Event){EVENT_FLIGHT, 0, BRAWL_HERO, from, *step, plan.power});
        from = *step;
    }
    for (int i = 0; i < plan.cells.count; i++) {
        Point place = plan.cells.items[i].at;
        CellView cell = *scene_cell(&brawl->scene, place);
        cell.hazard = (place.x + place.y + brawl->rounds / 2) % 2
                          ? fixture_find(brawl->content, KIND_HAZARD, "brawl_fire")
                          : 0;
        brawl_add(brawl, (Event){EVENT_IMPACT, 0, BRAWL_HERO, at, place, plan.power, .amount = i});
        brawl_add(brawl, (Event){EVENT_CELL, .at = place, .cell = cell});
    }
    EACH (const Victim, victim, plan.victims)
        hurt(brawl, victim->actor);
}

static void chain_lightning(Brawl *brawl) {
    Point from = brawl_place(brawl, BRAWL_HERO);
    brawl_add(brawl, (Event){EVENT_CAST, 0, BRAWL_HERO, from, from, brawl->lightning});
    for (int i = 0; i < int_min(CHAIN_LINKS, brawl->scene.actors.count - 1); i++) {
        ActorView victim = brawl->scene.actors.items[brawl->scene.actors.count - 1 - i];
        brawl_add(brawl,
                  (Event){EVENT_IMPACT, 0, BRAWL_HERO, from, victim.at, brawl->lightning, .amount = i});
        hurt(brawl, victim.id);
        from = victim.at;
    }
}

static void paint_attack(Brawl *brawl, ActorId actor) {
    ActorView view = *scene_actor(&brawl->scene, actor);
    view.conjuring = brawl->fireball;
    view.lands_at = (brawl->rounds + actor % 3) * ROUND_TICKS + 1;
    brawl_add(brawl, (Event){EVENT_ACTOR, .view = view});
    Rect box = rect_around(point_add(view.at, (Point){0, 3}), 1, BRAWL_WIDTH, BRAWL_HEIGHT);
    EACH_POINT (at, box) {
        CellView cell = *scene_cell(&brawl->scene, at);
        cell.danger_at = 0;
        memset(cell.blows, 0, sizeof cell.blows);
        cell_blows_add(cell.blows, &cell.danger_at, cell_blow_by(actor), view.lands_at);
        brawl_add(brawl, (Event){EVENT_CELL, .at = at, .cell = cell});
    }
}

void brawl_round(Brawl *brawl) {
    int way = ++brawl->rounds % 2 ? 1 : -1;
    brawl_step(brawl, BRAWL_HERO, (Point){0, way});
    brawl_fireball(brawl, point_add(MIDDLE, (Point){4 * way, 0}));
    chain_lightning(brawl);
    for (ActorId foe = BRAWL_HERO + 1; foe <= brawl->scene.actors.count; foe++) {
        if (foe % 8 == 2)
            brawl_strike(brawl, foe, BRAWL_HERO);
        else if (foe % 8 == 7)
            paint_attack(brawl, foe);
        else
            brawl_step(brawl, foe, (Point){way, 0});
    }
}
