#include "tools/bot/roaming/ways.h"

#include "content/routes.h"
#include "tools/bot/route.h"

enum { LUCK = 100, WAGER = 2 * LUCK, WANTED = 100 * LUCK };

static bool is_wanted(const Outlook *outlook, const DefHead *head) {
    Span rest = span_of(outlook->memory->ways ? outlook->memory->ways : "");
    for (Span id; span_next_piece(&rest, ",", &id);)
        if (*head->id && span_is(id, head->id))
            return true;
    return false;
}

static int count_wanted_below(const Outlook *outlook, FloorRef from) {
    const Content *content = outlook->content;
    FloorSet below = routes_from(content, from);
    int count = 0;
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++) {
        const FloorDef *floor = content_floor(content, ref);
        count += below[ref] && (is_wanted(outlook, &floor->head) ||
                                is_wanted(outlook, &content_theme(content, floor->theme)->head));
    }
    free(below);
    return count;
}

// A stake costs nothing to try for. Other wagers risk the run for one more find.
static int appeal_of(const Outlook *outlook, const StairView *stair) {
    const WagerDef *wager = content_wager(outlook->content, stair->promise.wager);
    int appeal = WANTED * (count_wanted_below(outlook, stair->floor) + is_wanted(outlook, &wager->head));
    if (stair->promise.wager)
        appeal += wager->unrested.count || wager->hunter_rounds || wager->effects.count ? -WAGER : WAGER;
    return appeal;
}

// The seed settles what is even, so that a batch of runs is spread over the ways, whatever its quests.
bool bot_choose_stair(Outlook *outlook) {
    if (outlook->prompt.kind != PROMPT_FORK)
        return false;
    ForkView fork = game_fork(outlook->game);
    Rng rng = rng_stream(outlook->run.seed + (uint64_t)outlook->run.depth * UINT32_MAX, "ways");
    int best = -1;
    int most = 0;
    for (int i = 0; i < fork.count; i++) {
        int appeal = appeal_of(outlook, &fork.items[i]) + rng_below(&rng, LUCK);
        if (!fork.items[i].is_locked && (best < 0 || appeal > most)) {
            best = i;
            most = appeal;
        }
    }
    return outlook_choose(outlook, (Command){COMMAND_CHOOSE, .index = best}) ||
           outlook_choose(outlook, (Command){COMMAND_CANCEL});
}

static bool is_side_way(Outlook *outlook, const CellView *cell, Point at) {
    return route_stairs_in(outlook, cell) == STAIRS_DOWN && !point_equal(at, outlook->hero.at) &&
           (game_side_way(outlook->game, cell->prop) || game_side_way(outlook->game, cell->ground));
}

bool bot_take_side_way(Outlook *outlook) {
    Point stairs;
    return content_floor(outlook->content, outlook->scene->floor)->exits.count > 1 &&
           route_find_nearest(outlook, is_side_way, ROUTE_UNHARMED, &stairs) < PATH_UNREACHED &&
           route_force(outlook, stairs);
}
