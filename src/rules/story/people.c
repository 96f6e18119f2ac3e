#include "rules/story/people.h"

#include "rules/map/appearance.h"
#include "rules/map/perception.h"

static void meet(World *world, const ActorView *actor) {
    if (actor->side == SIDE_NEUTRAL &&
        (actor->talks || content_monster(world->content, actor->monster)->stock))
        VEC_PUSH(world->level.people, (Person){actor->id, actor->monster, actor->at});
}

void people_update(World *world) {
    for (int i = world->level.people.count - 1; i >= 0; i--) {
        Person known = world->level.people.items[i];
        if (perception_in_view(world, known.at) || scene_actor(&world->shown, known.id))
            REMOVE_AT(world->level.people, i);
    }
    EACH (const ActorView, actor, world->shown.actors)
        meet(world, actor);
}

void people_meet_all(World *world) {
    world->level.people.count = 0;
    EACH_CREATURE (block, &world->level) {
        ActorView actor = appearance_of_actor(world, block);
        meet(world, &actor);
    }
}
