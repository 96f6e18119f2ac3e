#include "tools/bot/measuring/fights.h"

static void begin(Fights *fights, int depth) {
    if (!fights->is_on)
        fights->current = (Fight){depth};
    fights->is_on = true;
}

void fights_end(Fights *fights) {
    if (fights->is_on && fights->current.came_to_blows)
        VEC_PUSH(fights->ended, fights->current);
    fights->is_on = false;
}

static void note_harm(Fights *fights, const LedgerEntry *harm, ActorId hero, Standing before) {
    bool is_blow = harm->to_foe ? harm->caster == hero : harm->victim == hero && harm->by_foe;
    if (is_blow)
        begin(fights, before.depth);
    fights->current.came_to_blows |= is_blow || harm->to_foe;
    fights->current.health_lost += harm->victim == hero ? harm->lost : 0;
    fights->foe_damage += harm->to_foe ? harm->taken : 0;
    fights->turned_damage += harm->to_foe && harm->by_foe ? harm->taken : 0;
}

// A plain shot in flight is painted, but was never wound up.
static int count_windups(const Scene *scene, const Content *content, const Telegraphs *painted) {
    int count = 0;
    EACH (const Telegraph, attack, painted->attacks) {
        const PowerDef *power = content_power(content, attack->power);
        count += attack->monster && (power->conjure.base || power->handler == HANDLER_TIMED);
    }
    EACH (const ActorView, actor, scene->actors)
        count += actor->side == SIDE_HOSTILE && content_power(content, actor->conjuring)->conjure.base &&
                 !telegraphs_find(painted, actor->id, actor->conjuring);
    return count;
}

static bool look_for_foes(Fights *fights, const Scene *scene, int depth) {
    bool sees_foe = false;
    EACH (const ActorView, actor, scene->actors) {
        if (!fights_is_awake_foe(actor))
            continue;
        sees_foe = true;
        begin(fights, depth);
        fights->current.has_champion |= actor->max_resolve > 0;
    }
    return sees_foe;
}

void fights_note(Fights *fights, const Game *game, const Ledger *ledger, const Telegraphs *painted,
                 Standing before) {
    const Scene *scene = game_scene(game);
    RunView run = game_run(game);
    HeroView hero;
    game_hero(game, &hero);
    EACH (const LedgerEntry, entry, ledger->entries)
        if (entry->kind == LEDGER_HARM)
            note_harm(fights, entry, scene->hero, before);
    Fight *fight = &fights->current;
    fight->kills += run.kills - fights->kills;
    fight->actions += fights->sees_foe ? run.turn - fights->turn : 0;
    fights->kills = run.kills;
    fights->turn = run.turn;
    if (run.depth != before.depth)
        fights_end(fights);
    fights->sees_foe = look_for_foes(fights, scene, run.depth);
    int windups = count_windups(scene, game_content(game), painted);
    fight->most_windups = int_max(fight->most_windups, windups);
    fight->in_arena |= hero.sealed;
    if (!fights->sees_foe && !hero.hunted && !hero.sealed && !windups)
        fights_end(fights);
}
