// Declared in game.h: the rules' own formulas and stat sums, worked out from only what the player knows.
#include "game/game_state.h"
#include "rules/combat/stats.h"
#include "rules/symbols.h"

// A creature with only what its view shows: no cooldowns, no belongings, and full mana and stamina.
static void fill_from_view(const World *world, EstimatedActor actor, StatBlock *block) {
    const ActorView *view = actor.view;
    *block = (StatBlock){.self.generation = view->id,
                         .monster = view->monster,
                         .elite = view->elite,
                         .guise.form = view->form,
                         .side = view->rival ? SIDE_RIVAL : view->side,
                         .barrier = view->barrier,
                         .conjure.power = view->conjuring,
                         .mind.awareness = view->awareness,
                         .drawn = view->drawn,
                         .weapon = view->weapon};
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        block->pools[pool] = pool == POOL_HEALTH ? view->hp : actor.stats[stat_pool_max(pool)];
    for (int i = 0; i < VIEW_STATUSES && view->statuses[i]; i++)
        block->statuses.items[block->statuses.count++] =
            (ActiveStatus){view->statuses[i], world->clock + ESTIMATED_STATUS_ROUNDS * ROUND_TICKS,
                           .extra_stacks = view->extra_stacks[i]};
}

// Fills and returns `block`, or returns NULL for nobody. The player knows all about the hero.
static const StatBlock *stand_in(const World *world, EstimatedActor actor, StatBlock *block) {
    if (!actor.view)
        return NULL;
    bool is_hero = actor.view->id == stat_block_id(world_hero(world));
    if (is_hero)
        *block = *world_hero(world);
    else
        fill_from_view(world, actor, block);
    block->at = actor.view->at;
    block->pools[POOL_HEALTH] = actor.view->hp;
    memcpy(block->stats, actor.stats, sizeof block->stats);
    if (!is_hero && actor.view->max_hp)
        block->stats[STAT_MAX_HP] = actor.view->max_hp;
    return block;
}

typedef struct {
    const World *world;
    const Situation *situation;
} Estimate;

// Only the creatures that the name is about are filled in, since estimates come by the hundred.
static int64_t read_name(const void *context, Symbol symbol) {
    const Estimate *estimate = context;
    const Situation *situation = estimate->situation;
    bool is_distance = symbol.kind == SYMBOL_DISTANCE;
    if (is_distance && situation->distance)
        return situation->distance;
    if (symbol.kind == SYMBOL_MARK && situation->marked)
        return situation->marked;
    StatBlock user;
    StatBlock target;
    Subjects subjects = {estimate->world, .cell = situation->cell, .amount = situation->amount,
                         .as_known = &situation->terrain};
    bool is_of_users_mark = symbol.kind == SYMBOL_MARKED || symbol.kind == SYMBOL_MARK_DISTANCE ||
                            symbol.kind == SYMBOL_MARK_FREE;
    bool is_about_both =
        is_distance || symbol.kind == SYMBOL_FACES || subject_mark(symbol.subject) ||
        (symbol_takes_mark(symbol.kind) &&
         mark_is_worked_out(content_mark(estimate->world->content, (MarkRef)symbol.argument)));
    if (symbol.subject == SUBJECT_USER || is_about_both || is_of_users_mark ||
        (symbol.kind >= SYMBOL_IS_FOE && symbol.kind <= SYMBOL_IS_SOURCE))
        subjects.user = stand_in(estimate->world, situation->user, &user);
    if (symbol.subject == SUBJECT_TARGET || is_about_both)
        subjects.target = stand_in(estimate->world, situation->target, &target);
    return symbols_read(&subjects, symbol);
}

Interval game_estimate(const Game *game, const Formula *formula, const Situation *situation) {
    return formula_evaluate(formula, &(FormulaScope){read_name, &(Estimate){&game->world, situation}, NULL});
}

void game_monster_stats(const Game *game, MonsterRef monster, int stats[STAT_COUNT]) {
    stats_of_monster(&game->world, monster, world_hero(&game->world)->stats[STAT_LEVEL], stats);
}
