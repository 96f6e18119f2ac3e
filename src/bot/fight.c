#include "bot/fight.h"

#include "bot/attack.h"
#include "bot/route.h"

#include <limits.h>

enum { SIGIL_DETOUR = 3, MOST_WAITS = 3 };

static bool profits_from_sigils(const Outlook *outlook) {
    EACH (const PowerRef, power, outlook->powers)
        if (content_power(outlook->content, *power)->empowered)
            return true;
    return false;
}

// Each sigil is taken once, or a foe that will not come to it would have the bot walk to and fro.
static bool take_sigil(Outlook *outlook) {
    Point here = outlook->hero.at;
    if (outlook->hero.sigil_charges > 0) {
        *outlook_visited(outlook, here) = true;
        return false;
    }
    int detour = int_min(SIGIL_DETOUR, point_steps(here, outlook->foes.items[0].at) - 1);
    EACH_POINT (at, rect_around(here, detour, outlook->scene->width, outlook->scene->height))
        if (scene_cell(outlook->scene, at)->charges > 0 && !*outlook_visited(outlook, at) &&
            !(route_flags(outlook, at) & ROUTE_CLEAR) && profits_from_sigils(outlook) &&
            path_distance(route_survey(outlook, ROUTE_CLEAR, detour), at) <= detour)
            return outlook_step(outlook, route_next(outlook, at, ROUTE_CLEAR));
    return false;
}

// Whoever takes the last step into reach gives the other the first blow.
static bool let_it_come(Outlook *outlook) {
    const ActorView *foe = &outlook->foes.items[0];
    bool coming = foe->awareness == AWARE_HUNTING && !foe->conjuring &&
                  creature_closes_in(content_monster(outlook->content, foe->monster));
    bool well_placed = point_steps(outlook->hero.at, foe->at) == 2 || outlook->hero.sigil_charges > 0;
    return coming && well_placed && outlook->memory->waits++ < MOST_WAITS &&
           outlook_choose(outlook, (Command){COMMAND_WAIT});
}

static bool close_in(Outlook *outlook, Point goal) {
    Point step = route_next(outlook, goal, ROUTE_ANY | CELL_HARMFUL);
    if (point_equal(step, outlook->hero.at))
        return false;
    outlook->memory->has_quarry = true;
    outlook->memory->quarry = goal;
    bool painted = scene_cell(outlook->scene, step)->danger_at && !scene_actor_at(outlook->scene, step);
    if (painted && outlook->memory->skilled)
        return outlook_choose(outlook, (Command){COMMAND_WAIT});
    return outlook_step(outlook, step);
}

bool bot_fight(Outlook *outlook) {
    bool skilled = outlook->memory->skilled;
    if (outlook->foes.count == 0)
        return false;
    if (skilled && take_sigil(outlook))
        return true;
    Attack attack = attack_best(outlook, INT_MAX);
    if (attack.score > 0) {
        outlook->memory->waits = 0;
        return outlook_choose(outlook, attack.use);
    }
    if (skilled && let_it_come(outlook))
        return true;
    EACH (const ActorView, foe, outlook->foes)
        if (close_in(outlook, foe->at))
            return true;
    return false;
}

bool bot_pursue(Outlook *outlook) {
    BotMemory *memory = outlook->memory;
    memory->has_quarry = memory->has_quarry && point_steps(outlook->hero.at, memory->quarry) > 1 &&
                         close_in(outlook, memory->quarry);
    return memory->has_quarry;
}
