#include "game/recap.h"

#include <string.h>

void recap_free(Recap *recap) {
    scene_free(&recap->start);
    EACH (EventVec, step, recap->steps)
        events_free(step);
    *recap = (Recap){0};
}

void recap_begin(Recap *recap, const Game *game) {
    recap_free(recap);
    scene_copy(&recap->start, game_scene(game));
}

static void apply_step(Scene *scene, const EventVec *step) {
    EACH (const Event, event, *step)
        scene_apply(scene, event);
}

// A command that is no new action joins the step before it.
static EventVec *step_for(Recap *recap, int turn) {
    if (recap->steps.count && turn == recap->turn)
        return &recap->steps.items[recap->steps.count - 1];
    if (recap->steps.count == RECAP_STEPS) {
        apply_step(&recap->start, &recap->steps.items[0]);
        events_free(&recap->steps.items[0]);
        REMOVE_AT(recap->steps, 0);
    }
    recap->steps.items[recap->steps.count] = (EventVec){0};
    return &recap->steps.items[recap->steps.count++];
}

static bool is_heros_death(const Recap *recap, const Event *event) {
    return event->kind == EVENT_DEATH && event->actor == recap->start.hero;
}

bool recap_falls_short(const Recap *recap, const Game *game) {
    for (int i = 0; recap->steps.count < RECAP_STEPS && i < game_events(game).count; i++)
        if (is_heros_death(recap, &game_events(game).items[i]))
            return true;
    return false;
}

void recap_note(Recap *recap, const Game *game) {
    if (recap->ends_in_death) {
        recap_begin(recap, game);
        return;
    }
    EventVec *step = step_for(recap, game_run(game).turn);
    recap->turn = game_run(game).turn;
    EACH (const Event, event, game_events(game)) {
        if (recap->ends_in_death && event->kind == EVENT_FLOOR)
            return; // the way back to a waystone
        recap->ends_in_death |= is_heros_death(recap, event);
        events_add(step, event);
    }
}

void recap_set_scene(const Recap *recap, int step, EventVec *events) {
    Scene scene = {0};
    scene_copy(&scene, &recap->start);
    for (int i = 0; i < step; i++)
        apply_step(&scene, &recap->steps.items[i]);
    FloorView floor = {scene.floor, scene.theme,  scene.hero_class, scene.hero,
                       scene.width, scene.height, scene.twist};
    VEC_PUSH(*events, (Event){EVENT_FLOOR, scene.clock, .floor = floor});
    EACH_POINT (at, scene_bounds(&scene))
        if (scene_cell(&scene, at)->sight != SIGHT_UNSEEN)
            VEC_PUSH(*events, (Event){EVENT_CELL, scene.clock, .at = at, .cell = *scene_cell(&scene, at)});
    EACH (const ActorView, actor, scene.actors)
        VEC_PUSH(*events, (Event){EVENT_ACTOR, scene.clock, actor->id, actor->at, actor->at, .view = *actor});
    scene_free(&scene);
}

typedef VEC(Harm) HarmVec;

static void add_harm(HarmVec *harms, const Event *damage, bool may_be_fatal) {
    Harm *same = NULL;
    EACH (Harm, harm, *harms) {
        harm->fatal = false;
        if (harm->power == damage->power && memcmp(&harm->culprit, &damage->culprit, sizeof(Culprit)) == 0)
            same = harm;
    }
    Harm sum = {damage->culprit, damage->power, damage->amount, 1, may_be_fatal};
    if (!same) {
        VEC_PUSH(*harms, sum);
        return;
    }
    sum.damage += same->damage;
    sum.hits += same->hits;
    *same = sum;
}

Harms recap_harms(const Recap *recap) {
    HarmVec all = {0};
    for (int i = 0; i < recap->steps.count; i++)
        EACH (const Event, event, recap->steps.items[i])
            if (event->kind == EVENT_DAMAGE && event->actor == recap->start.hero && event->amount > 0)
                add_harm(&all, event, recap->ends_in_death && i == recap->steps.count - 1);
    Harms harms = {0};
    while (all.count && harms.count < RECAP_HARMS) {
        int greatest = 0;
        for (int i = 1; i < all.count; i++)
            greatest = all.items[i].damage > all.items[greatest].damage ? i : greatest;
        harms.items[harms.count++] = all.items[greatest];
        REMOVE_AT(all, greatest);
    }
    VEC_FREE(all);
    return harms;
}

Message harm_name(Arena *arena, const Content *content, const Harm *harm) {
    Culprit culprit = harm->culprit;
    Message monster = msg_data(culprit.monster ? content_monster(content, culprit.monster)->head.name : NULL);
    if (culprit.status)
        return msg_data(content_status(content, culprit.status)->head.name);
    if (culprit.terrain)
        return msg_data(content_terrain(content, culprit.terrain)->head.name);
    if (!harm->power)
        return culprit.monster ? monster : MSG("Something");
    Message power = msg_data(content_power(content, harm->power)->head.name);
    return culprit.monster ? MSG_IN(arena, "{monster}: {power}", monster, power) : power;
}

SpriteRef harm_icon(const Content *content, const Harm *harm) {
    if (harm->culprit.monster)
        return content_monster(content, harm->culprit.monster)->sprite;
    if (harm->culprit.status)
        return content_status(content, harm->culprit.status)->icon;
    if (harm->culprit.terrain)
        return terrain_icon(content_terrain(content, harm->culprit.terrain));
    return content_power(content, harm->power)->icon;
}
