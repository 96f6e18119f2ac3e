#include "tools/bot/combat/retreat.h"

#include "tools/bot/combat/dodge.h"
#include "tools/bot/combat/survive.h"
#include "tools/bot/route.h"

enum { RETREAT_STEPS = 8, MOST_RETREATS = 2, SAFE_GAP = 4 };

static bool leads_off_the_floor(Outlook *outlook, const CellView *cell, Point at) {
    (void)at;
    Stairs stairs = route_stairs_in(outlook, cell);
    return stairs == STAIRS_UP || (stairs == STAIRS_DOWN && outlook->run.depth < outlook->run.deepest);
}

bool retreat_by_stairs(Outlook *outlook, int steps, int most_times) {
    BotMemory *memory = outlook->memory;
    if (memory->retreat_depth != outlook->run.deepest) {
        memory->retreat_depth = outlook->run.deepest;
        memory->retreats = 0;
    }
    Point stairs;
    if (outlook->hero.sealed || memory->retreats >= most_times || outlook->hero.stats[STAT_ROOTED] > 0 ||
        route_find_nearest(outlook, leads_off_the_floor, ROUTE_CLEAR, &stairs) >= steps)
        return false;
    memory->retreats += point_steps(stairs, outlook->hero.at) <= 1;
    bool leads_up = route_stairs_in(outlook, scene_cell(outlook->scene, stairs)) == STAIRS_UP;
    return outlook_choose(outlook, (Command){leads_up ? COMMAND_ASCEND : COMMAND_DESCEND});
}

static bool teleport_away(Outlook *outlook) {
    EACH (const PowerRef, ref, outlook->powers) {
        const PowerDef *power = outlook_form(outlook, *ref);
        Command use = outlook_on_self(outlook, *ref);
        if (power->target == TARGET_SELF && effects_find(power->effects, EFFECT_TELEPORT) &&
            outlook_plan(outlook, use) && outlook_choose(outlook, use))
            return true;
    }
    return false;
}

bool bot_retreat(Outlook *outlook) {
    if (outlook->calm || outlook->stakes.urgency < 1.2 || !survive_is_low(outlook))
        return false;
    if (outlook_steps_to_foe(outlook, outlook->hero.at) <= 1 &&
        (dodge_leap(outlook, ROUND_TICKS, SAFE_GAP) || (!outlook->hero.sealed && teleport_away(outlook))))
        return true;
    return retreat_by_stairs(outlook, RETREAT_STEPS, MOST_RETREATS);
}
