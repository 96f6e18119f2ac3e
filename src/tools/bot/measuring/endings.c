#include "tools/bot/measuring/endings.h"

const char *const ENDING_NAMES[ENDING_COUNT] = {"moved", "broken", "turned", "killed", "blocked", "hit"};

static OpenTelegraph *find_open(const Endings *endings, ActorId caster, PowerRef power) {
    EACH (OpenTelegraph, open, endings->open)
        if (telegraph_is(&open->telegraph, caster, power))
            return open;
    return NULL;
}

static OpenTelegraph *open_one(Endings *endings, Telegraph telegraph) {
    VEC_PUSH(endings->open, (OpenTelegraph){telegraph});
    return &endings->open.items[endings->open.count - 1];
}

// An attack may do its harm through other powers, such as a reaction's, so harm goes by caster and moment.
static void note_harm(Endings *endings, const LedgerEntry *harm, ActorId hero) {
    EACH (OpenTelegraph, open, endings->open) {
        if (!open->landed || open->landed_at != harm->clock || open->telegraph.caster != harm->caster)
            continue;
        open->hurt_foe |= harm->to_foe && harm->taken > 0;
        if (harm->victim != hero || !open->reached)
            continue;
        open->lost += harm->lost + harm->dealt - harm->taken;
        open->unguarded += harm->unguarded;
        open->damages++;
        return;
    }
}

static void note_entry(Endings *endings, const LedgerEntry *entry, ActorId hero) {
    if (entry->kind == LEDGER_HARM) {
        if (entry->by_foe)
            note_harm(endings, entry, hero);
        return;
    }
    OpenTelegraph *open = find_open(endings, entry->caster, entry->power);
    // One that was painted and landed between two decisions.
    if (!open && entry->kind == LEDGER_REACHED && entry->painted && entry->by_foe)
        open = open_one(endings, (Telegraph){entry->caster, entry->monster, entry->power});
    if (!open)
        return;
    open->broken |= entry->kind == LEDGER_BROKEN;
    open->slain |= entry->kind == LEDGER_SLAIN;
    open->reached |= entry->kind == LEDGER_REACHED;
    open->evaded |= entry->kind == LEDGER_EVADED;
    if (entry->kind == LEDGER_LANDED || entry->kind == LEDGER_REACHED) {
        open->landed = true;
        open->landed_at = entry->clock;
    }
}

static bool was_warded_off(const OpenTelegraph *open) {
    return open->damages ? 2 * open->lost <= open->unguarded : open->evaded;
}

static Ending ending_of(const OpenTelegraph *open, const Content *content, bool has_moved) {
    if (open->reached || open->evaded)
        return was_warded_off(open) ? ENDING_BLOCKED : ENDING_HIT;
    if (open->hurt_foe)
        return ENDING_TURNED;
    if (open->slain || open->broken)
        return open->slain ? ENDING_KILLED : ENDING_BROKEN;
    if (has_moved)
        return ENDING_MOVED;
    if (content_power(content, open->telegraph.power)->handler == HANDLER_MISSILE)
        return ENDING_BLOCKED;
    return open->landed ? ENDING_TURNED : ENDING_BROKEN;
}

// The same power may be winding up anew. One whose paint is out of view is still coming if its caster shows
// it.
static bool is_over(const OpenTelegraph *open, const Scene *scene, const Telegraphs *painted) {
    const Telegraph *now = telegraphs_find(painted, open->telegraph.caster, open->telegraph.power);
    const ActorView *caster = scene_actor(scene, open->telegraph.caster);
    bool is_spent = open->landed || open->broken || open->slain || open->evaded;
    if (now)
        return now->winding_up && is_spent;
    return is_spent || !caster || caster->conjuring != open->telegraph.power;
}

void endings_note(Endings *endings, const Game *game, const Ledger *ledger, const Telegraphs *painted,
                  Standing before) {
    const Scene *scene = game_scene(game);
    RunView run = game_run(game);
    HeroView hero;
    game_hero(game, &hero);
    EACH (const LedgerEntry, entry, ledger->entries)
        note_entry(endings, entry, scene->hero);
    for (int i = 0; i < endings->open.count; i++) {
        const OpenTelegraph *open = &endings->open.items[i];
        if (!is_over(open, scene, painted) && !(open->reached && run.state == RUN_LOST))
            continue;
        bool has_moved = run.depth != before.depth || !point_equal(hero.at, open->covered);
        VEC_PUSH(endings->ended,
                 (EndedTelegraph){open->telegraph.monster, open->telegraph.power,
                                  ending_of(open, game_content(game), has_moved), before.depth,
                                  (int)(INT64_C(100) * open->unguarded / int_max(1, before.full_health)),
                                  before.in_arena});
        REMOVE_AT(endings->open, i--);
    }
    EACH (const Telegraph, attack, painted->attacks) {
        if (!attack->covers_hero || !attack->monster)
            continue;
        OpenTelegraph *open = find_open(endings, attack->caster, attack->power);
        (open ? open : open_one(endings, *attack))->covered = hero.at;
    }
}

void endings_free(Endings *endings) {
    VEC_FREE(endings->open);
    VEC_FREE(endings->ended);
}
