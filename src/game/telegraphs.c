#include "game/telegraphs.h"

#include "game/game_state.h"
#include "rules/map/perception.h"
#include "rules/preview/threats.h"

typedef struct {
    const World *world;
    Telegraphs *telegraphs;
} Listing;

static void list_cell(void *context, Point at, const Release *release, Tick when) {
    const World *world = ((Listing *)context)->world;
    Telegraphs *telegraphs = ((Listing *)context)->telegraphs;
    if (side_is_heros(release->caster.side) || !perception_in_view(world, at))
        return;
    ActorId id = release->caster.creature.generation;
    Telegraph *attack = telegraphs_find(telegraphs, id, release->power);
    if (!attack) {
        const StatBlock *caster = level_living(&world->level, release->caster.creature);
        VEC_PUSH(telegraphs->attacks, (Telegraph){id, release->caster.monster, release->power,
                                                  caster && caster->conjure.power == release->power});
        attack = &telegraphs->attacks.items[telegraphs->attacks.count - 1];
    }
    attack->covers_hero |= point_equal(at, world_hero(world)->at);
    VEC_PUSH(telegraphs->cells, (PaintedCell){at, when, (int)(attack - telegraphs->attacks.items)});
}

void game_telegraphs(const Game *game, Telegraphs *telegraphs) {
    telegraphs->attacks.count = telegraphs->cells.count = 0;
    if (game->world.cache.threatened.count)
        threats_trace(&(ThreatTracer){&game->world, list_cell, &(Listing){&game->world, telegraphs}});
}

void game_keep_ledger(Game *game, Ledger *ledger) {
    game->world.ledger = ledger;
}
