#include "tools/bot/combat/danger.h"

#include "tools/bot/combat/belt_sense.h"
#include "tools/bot/judging/guess.h"
#include "tools/bot/judging/odds.h"

double danger_damage_of(Outlook *outlook, const Telegraph *attack, const ActorView *victim) {
    if (victim->id == outlook->self.id && attack->covers_hero && outlook->peril.blows == 1)
        return outlook->peril.damage.high;
    const ActorView *seen = scene_actor(outlook->scene, attack->caster);
    ActorView caster = seen ? *seen : (ActorView){.monster = attack->monster, .side = SIDE_HOSTILE};
    Guess guess = guess_for(outlook, &caster, victim);
    return odds_expected_damage(&guess, content_power(outlook->content, attack->power));
}

// One that is aimed at a bystander, or has been turned, may cover the hero and yet not follow.
bool danger_follows_hero(const Outlook *outlook, const Telegraph *attack) {
    const PowerDef *power = content_power(outlook->content, attack->power);
    bool is_shaken_off = outlook->peril.damage.high > 0 && !outlook->peril.following.high;
    return attack->covers_hero && !is_shaken_off &&
           (attack->winding_up ? danger_follows_target(power) : power->homing);
}

Danger danger_over_hero(Outlook *outlook) {
    Danger danger = {scene_cell(outlook->scene, outlook->hero.at)->danger_at};
    bool rides = belt_sense_is_riding(outlook);
    if (rides ? !outlook->peril.blows : !danger.lands_at)
        return (Danger){0};
    danger.lands_at = rides ? 0 : danger.lands_at;
    danger.damage = (outlook->peril.damage.low + outlook->peril.damage.high) / 2.0;
    danger.tracks = true;
    danger.spare = LONGEST_TICKS;
    const Telegraphs *painted = outlook_telegraphs(outlook);
    EACH (const PaintedCell, cell, painted->cells) {
        const Telegraph *attack = &painted->attacks.items[cell->telegraph];
        Point hero_at = belt_sense_at(outlook, outlook->hero.at, outlook->scene->clock, cell->lands_at);
        if (!point_equal(cell->at, hero_at) || oversight_hides(&outlook->memory->oversight, attack))
            continue;
        danger.lands_at = danger.lands_at ? int_min(danger.lands_at, cell->lands_at) : cell->lands_at;
        const ActorView *caster = scene_actor(outlook->scene, attack->caster);
        bool hero_wins_tie = attack->winding_up && caster && caster->lands_at == cell->lands_at;
        danger.spare = int_min(danger.spare, cell->lands_at - outlook->scene->clock + hero_wins_tie);
        danger.tracks &= danger_follows_hero(outlook, attack);
    }
    return danger;
}
