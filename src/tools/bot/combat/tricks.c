#include "tools/bot/combat/tricks.h"

#include "tools/bot/combat/retreat.h"
#include "tools/bot/judging/bestiary.h"
#include "tools/bot/route.h"

enum {
    KITING_GAP = 2,
    STEPS_BETWEEN_BLOWS = 3,
    FARTHEST_STAIRS = 15,
    MOST_ESCAPES = 12,
    LONGEST_LURE = 25,
    MOST_TRICK_DECISIONS = 200
};

static bool is_chased(Outlook *outlook) {
    return outlook->foes.count > 0 && bestiary_is_coming(outlook, &outlook->foes.items[0]);
}

bool bot_kite(Outlook *outlook) {
    Point best = outlook->hero.at;
    int widest = outlook_steps_to_foe(outlook, best);
    if (!is_chased(outlook) || widest > KITING_GAP || outlook->memory->here.waits >= STEPS_BETWEEN_BLOWS)
        return false;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point at = point_add(outlook->hero.at, DIRECTIONS[i]);
        if (!(route_flags(outlook, at) & (ROUTE_CLEAR | CELL_SOLID)) &&
            outlook_steps_to_foe(outlook, at) > widest) {
            widest = outlook_steps_to_foe(outlook, at);
            best = at;
        }
    }
    outlook->memory->here.waits++;
    return outlook_step(outlook, best);
}

bool bot_escape_by_stairs(Outlook *outlook) {
    bool is_pressed = outlook_fill(outlook, POOL_HEALTH) < 0.75 || outlook->stakes.foes > 2;
    return !outlook->calm && is_pressed && outlook->run.depth == outlook->run.deepest &&
           outlook->memory->here.trick_decisions++ < MOST_TRICK_DECISIONS &&
           retreat_by_stairs(outlook, FARTHEST_STAIRS, MOST_ESCAPES);
}

static bool is_charged(Outlook *outlook, const CellView *cell, Point at) {
    return cell->charges > 0 && !scene_actor_at(outlook->scene, at);
}

// Once it has set out for a sigil the bot keeps going, even if the foe drops out of sight.
bool bot_lure(Outlook *outlook) {
    Goal *sigil = &outlook->memory->here.sigil;
    if (!sigil->set && outlook->memory->here.trick_decisions < MOST_TRICK_DECISIONS && is_chased(outlook))
        sigil->set = route_find_nearest(outlook, is_charged, ROUTE_CLEAR, &sigil->at) <= LONGEST_LURE;
    sigil->set = sigil->set && outlook->memory->here.trick_decisions++ < MOST_TRICK_DECISIONS &&
                 outlook->hero.hunted && outlook->hero.sigil_charges == 0 &&
                 is_charged(outlook, scene_cell(outlook->scene, sigil->at), sigil->at) &&
                 outlook_step(outlook, route_next(outlook, sigil->at, ROUTE_CLEAR));
    return sigil->set;
}
