// Where each of the hero's numbers comes from.
#include "game/game_state.h"
#include "rules/combat/stats.h"
#include "text/tooltips/cards.h"
#include "text/tooltips/stats.h"

static StatView view_of(const World *world, StatTerms terms, Stat stat) {
    StatView view = stat_view_begin(stat);
    view.total = world_hero(world)->stats[stat];
    EACH (const StatTerm, term, terms)
        view.shares[term->share] += term->modifier.stat == stat ? term->modifier.amount : 0;
    return view;
}

int game_stats(const Game *game, StatView *stats, int capacity) {
    const World *world = &game->world;
    StatTerms terms = stats_terms(world, world_hero(world));
    int count = 0;
    for (Stat stat = 0; stat < STAT_COUNT && count < capacity; stat++) {
        bool shown_elsewhere = stat == STAT_LEVEL || (stat >= STAT_DISCIPLINE && stat < STAT_AFFINITY);
        bool is_lacked = stat < STAT_SPEED && !stat_block_has_pool(world_hero(world), stat_pool(stat));
        if (shown_elsewhere || is_lacked || !content_stat_name(world->content, stat))
            continue;
        stats[count] = view_of(world, terms, stat);
        bool has_source = false;
        for (StatShare share = 0; share < SHARE_COUNT; share++)
            has_source |= stats[count].shares[share] != 0;
        count += has_source;
    }
    VEC_FREE(terms);
    return count;
}

static Message source_name(Arena *arena, const World *world, const StatTerm *term) {
    const Content *content = world->content;
    const StatBlock *hero = world_hero(world);
    switch (term->share) {
    case SHARE_CLASS:
        return msg_data(stat_block_body(world->content, hero)->head.name);
    case SHARE_LEVEL:
        return MSG("Levels");
    case SHARE_DISCIPLINE:
        return msg_data(content_discipline(content, term->ref)->head.name);
    case SHARE_SPECIALISATION:
        return msg_data(content_specialisation(content, hero->specialisation)->head.name);
    case SHARE_POWER:
    case SHARE_SUSTAINED:
        return msg_data(content_power(content, term->ref)->head.name);
    case SHARE_ITEM:
        return msg_item(arena, content, item_as_stack(term->item));
    case SHARE_STATUS:
        return msg_data(content_status(content, term->ref)->head.name);
    case SHARE_LIMIT:
    case SHARE_COUNT:
        break;
    }
    return MSG("Held to its limit");
}

// Sums a stat's terms from the same source as `first`, which is one of them, and zeroes them all.
static int take_source(StatTerms terms, StatTerm first) {
    int amount = 0;
    EACH (StatTerm, term, terms) {
        if (term->modifier.stat != first.modifier.stat || term->share != first.share ||
            term->ref != first.ref || term->item != first.item)
            continue;
        amount += term->modifier.amount;
        term->modifier.amount = 0;
    }
    return amount;
}

Card card_of_stat(const Game *game, Stat stat) {
    const World *world = &game->world;
    Card card = {.description = stat_meaning(world->content, stat)};
    Arena *arena = &card.arena;
    StatTerms terms = stats_terms(world, world_hero(world));
    for (StatShare share = 0; share < SHARE_COUNT; share++) {
        EACH (const StatTerm, term, terms) {
            int amount = term->share == share && term->modifier.stat == stat ? take_source(terms, *term) : 0;
            if (amount)
                card_say(&card, MSG("{label}: {value}.", source_name(arena, world, term),
                                    share == SHARE_CLASS ? stat_figure(arena, stat, msg_int(amount))
                                                         : modifier_figure(arena, (Modifier){stat, amount})));
        }
    }
    VEC_FREE(terms);
    card.title = msg_ink(INK_GOLD, stat_title(arena, world->content, stat));
    card.subtitle =
        MSG_IN(arena, "{total} in all", stat_figure(arena, stat, msg_int(world_hero(world)->stats[stat])));
    return card;
}
