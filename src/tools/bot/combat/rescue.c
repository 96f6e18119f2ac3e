#include "tools/bot/combat/rescue.h"

static const double FIT_TO_HELP = 0.5; // of the hero's health

const ActorView *rescue_needed(const Outlook *outlook) {
    if (outlook_fill(outlook, POOL_HEALTH) < FIT_TO_HELP)
        return NULL;
    EACH (const ActorView, actor, outlook->scene->actors) {
        Stake stake = content_monster(outlook->content, actor->monster)->stake;
        Tick due = stake == STAKE_STOP ? actor->lands_at : scene_cell(outlook->scene, actor->at)->danger_at;
        int reach = stake == STAKE_STOP ? outlook->memory->style.reach : 1;
        int steps = point_steps(actor->at, outlook->hero.at) - reach;
        Tick walk = steps * stats_step_ticks(outlook->hero.stats, STEP_DELAY);
        if (stake && steps > 0 && outlook->scene->clock + walk < due)
            return actor;
    }
    return NULL;
}
