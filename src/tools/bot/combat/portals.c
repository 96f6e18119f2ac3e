#include "tools/bot/combat/portals.h"

#include "tools/bot/judging/bestiary.h"
#include "tools/bot/route.h"

enum { STEPS_TO_OPEN = 3 }; // the cast, a step off the near end and a step back in

// The mark that the hazard leads along; 0 if it is no portal.
static MarkRef mark_followed(const Content *content, HazardRef ref) {
    const HazardDef *hazard = content_hazard(content, ref);
    if (!hazard->power || hazard->trigger != TRIGGER_ENTER)
        return 0;
    const Effect *teleport = effects_find(content_power(content, hazard->power)->effects, EFFECT_TELEPORT);
    return teleport && content_mark(content, teleport->at_mark)->recalls == RECALL_NEXT ? teleport->at_mark
                                                                                        : 0;
}

// Whether the power leaves one end of a portal under its user, and so the other where it is aimed.
static bool opens_portal(const Content *content, const PowerDef *power) {
    EACH (const Effect, effect, power->effects)
        if (effect->kind == EFFECT_SPAWN && effect->ref_kind == KIND_HAZARD && effect->to == TO_SELF &&
            mark_followed(content, effect->ref))
            return power_is_aimed(power);
    return false;
}

static int steps_on_foot(Outlook *outlook, const ActorView *foe) {
    return route_steps_beside(route_survey(outlook, ROUTE_UNHARMED, 0), foe->at);
}

static bool step_into(Outlook *outlook, Point portal) {
    if (!point_equal(portal, outlook->hero.at))
        return outlook_step(outlook, route_next(outlook, portal, ROUTE_CLEAR));
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point aside = point_add(portal, DIRECTIONS[i]);
        if (!(route_flags(outlook, aside) & ROUTE_CLEAR) && outlook_step(outlook, aside))
            return true;
    }
    return false;
}

// Where the value at `index` leads: a mark's values are listed together, in order.
static Point far_end(const MarkViews *marks, int index) {
    const MarkView *near = &marks->items[index];
    int next = index + 1;
    if (next == marks->count || marks->items[next].mark != near->mark || !marks->items[next].is_heros)
        for (next = 0; marks->items[next].mark != near->mark || !marks->items[next].is_heros;)
            next++;
    return marks->items[next].at;
}

static bool take_open_portal(Outlook *outlook, const ActorView *foe) {
    MarkViews marks;
    game_marks(outlook->game, &marks);
    for (int i = 0; i < marks.count; i++) {
        const MarkView *near = &marks.items[i];
        if (!near->is_heros || near->actor ||
            mark_followed(outlook->content, scene_cell(outlook->scene, near->at)->hazard) != near->mark)
            continue;
        int to_portal = path_distance(route_survey(outlook, ROUTE_UNHARMED, 0), near->at);
        int beyond = point_steps(far_end(&marks, i), foe->at);
        if (beyond < point_steps(near->at, foe->at) && to_portal + beyond <= steps_on_foot(outlook, foe) &&
            step_into(outlook, near->at))
            return true;
    }
    return false;
}

static bool open_portal(Outlook *outlook, const ActorView *foe) {
    EACH (const PowerRef, ref, outlook->powers) {
        if (!opens_portal(outlook->content, content_power(outlook->content, *ref)) ||
            steps_on_foot(outlook, foe) <= STEPS_TO_OPEN)
            continue;
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            Command use = {COMMAND_USE, point_add(foe->at, DIRECTIONS[i]), *ref};
            if (!(route_flags(outlook, use.at) & ROUTE_CLEAR) && outlook_plan(outlook, use) &&
                outlook_choose(outlook, use))
                return true;
        }
    }
    return false;
}

bool portals_close_in(Outlook *outlook) {
    const ActorView *foe = &outlook->foes.items[0];
    return !bestiary_is_coming(outlook, foe) && point_steps(foe->at, outlook->hero.at) > 1 &&
           (take_open_portal(outlook, foe) || open_portal(outlook, foe));
}
