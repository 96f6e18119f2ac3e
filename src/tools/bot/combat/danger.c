#include "tools/bot/combat/danger.h"

#include "content/defs/effect_type.h"

// A missile lands a little after it is cast, and a timed power once its fuse has run.
static bool could_land_at(const ActorView *foe, const PowerDef *power, Tick when) {
    Tick lag = when - foe->lands_at;
    if (power->handler == HANDLER_MISSILE)
        return lag > 0 && lag <= power->flight * (power->range + 1);
    return lag == (power->handler == HANDLER_TIMED ? power->fuse : 0);
}

Danger danger_over_hero(const Outlook *outlook) {
    Danger danger = {scene_cell(outlook->scene, outlook->hero.at)->danger_at};
    if (!danger.lands_at)
        return danger;
    danger.damage = (outlook->peril.damage.low + outlook->peril.damage.high) / 2.0;
    int aimed_at_ground = 0;
    EACH (const ActorView, foe, outlook->scene->actors) {
        if (!foe->conjuring || foe->side != SIDE_HOSTILE)
            continue;
        const PowerDef *power = game_power_now(outlook->game, foe->id, foe->conjuring);
        aimed_at_ground += !danger_follows_target(power) && effects_priced_as(power->effects, WORTH_DAMAGE);
        if (!could_land_at(foe, power, danger.lands_at))
            continue;
        danger.caster = foe;
        danger.tracks = danger_follows_target(power);
    }
    danger.is_alone = danger.caster && aimed_at_ground <= !danger.tracks;
    danger.tracks &= danger.is_alone;
    return danger;
}
