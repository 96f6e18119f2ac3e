// Where each of the hero's numbers comes from.
#include "rules/combat/stats.h"
#include "text/tooltips/parts.h"
#include "text/tooltips/stats.h"

// Adds one stat up by source, and names each source on the card if there is one.
typedef struct {
    const World *world;
    StatView view;
    Card *card;
} Tally;

static void add(Tally *tally, StatShare share, Message name, int amount) {
    tally->view.shares[share] += amount;
    if (!tally->card || !amount)
        return;
    Arena *arena = &tally->card->arena;
    Stat stat = tally->view.stat;
    bool is_base = share == SHARE_CLASS && amount == tally->view.shares[share];
    card_say(tally->card, MSG("{label}: {value}.", name,
                              is_base ? stat_figure(arena, stat, msg_int(amount))
                                      : modifier_figure(arena, (Modifier){stat, amount})));
}

static int amount_in(const Tally *tally, ModifierList modifiers) {
    int amount = 0;
    EACH (const Modifier, modifier, modifiers)
        amount += modifier->stat == tally->view.stat ? modifier->amount : 0;
    return amount;
}

static void add_gear(Tally *tally) {
    const World *world = tally->world;
    InventoryHandle bag = world_hero(world)->inventory;
    for (int i = 0; i < inventory_size(&world->items, bag); i++) {
        const Item *item = inventory_at(&world->items, bag, i);
        int amount = item->worn ? item_stat(world->content, item_as_stack(item), tally->view.stat) : 0;
        if (amount)
            add(tally, SHARE_ITEM,
                tally->card ? msg_item(&tally->card->arena, world->content, item_as_stack(item))
                            : (Message){0},
                amount);
    }
}

static void add_powers_and_statuses(Tally *tally) {
    const Content *content = tally->world->content;
    const StatBlock *hero = world_hero(tally->world);
    TraitList sources;
    stats_trait_sources(tally->world, hero, &sources);
    EACH (const TraitSource, source, sources) {
        int amount = amount_in(tally, source->traits->modifiers);
        if (source->status)
            add(tally, SHARE_STATUS, msg_data(content_status(content, source->status)->head.name), amount);
        else if (source->power)
            add(tally, source->sustainer ? SHARE_SUSTAINED : SHARE_POWER,
                msg_data(content_power(content, source->power)->head.name), amount);
    }
    EACH (const Sustained, running, hero->sustained) {
        const PowerDef *power = power_form(content, running->power, running->empowered);
        Modifier burdens[] = {{STAT_FATIGUE, power->fatigue},
                              {stat_pool_max(running->pool), -running->reserved}};
        add(tally, SHARE_SUSTAINED, msg_data(power->head.name),
            amount_in(tally, (ModifierList){burdens, COUNT_OF(burdens)}));
    }
}

// Points that a status or a sustained power lends open the tree, but bring none of the discipline's gains.
static int lasting_points(const World *world, DisciplineRef discipline) {
    Tally lent = {world, {stat_discipline(discipline)}};
    add_powers_and_statuses(&lent);
    return world_hero(world)->stats[lent.view.stat] - lent.view.shares[SHARE_STATUS] -
           lent.view.shares[SHARE_SUSTAINED];
}

static void add_growth(Tally *tally) {
    const Content *content = tally->world->content;
    const StatBlock *hero = world_hero(tally->world);
    const CreatureDef *class = world_def(tally->world, hero);
    const SpecialisationDef *path = content_specialisation(content, hero->specialisation);
    add(tally, SHARE_CLASS, msg_data(class->head.name),
        class->stats[tally->view.stat] + amount_in(tally, class->traits.modifiers));
    add(tally, SHARE_LEVEL, MSG("Levels"),
        amount_in(tally, class->per_level) * (hero->stats[STAT_LEVEL] - 1) +
            amount_in(tally, (ModifierList){hero->gifts.items, hero->gifts.count}));
    for (DisciplineRef ref = 1; ref <= content_count(content, KIND_DISCIPLINE); ref++) {
        const DisciplineDef *discipline = content_discipline(content, ref);
        int each = amount_in(tally, discipline->modifiers);
        add(tally, SHARE_DISCIPLINE, msg_data(discipline->head.name),
            each ? each * lasting_points(tally->world, ref) : 0);
    }
    add(tally, SHARE_SPECIALISATION, msg_data(path->head.name), amount_in(tally, path->traits.modifiers));
}

static StatView tally_up(const World *world, Stat stat, Card *card) {
    Tally tally = {world, stat_view_begin(world->content, stat), card};
    add_growth(&tally);
    add_gear(&tally);
    add_powers_and_statuses(&tally);
    int beyond_limit = tally.view.total = world_hero(world)->stats[stat];
    for (StatShare share = 0; share < SHARE_COUNT; share++)
        beyond_limit -= tally.view.shares[share];
    add(&tally, SHARE_LIMIT, MSG("Held to its limit"), beyond_limit);
    return tally.view;
}

int game_stats(const Game *game, StatView *stats, int capacity) {
    int count = 0;
    for (Stat stat = 0; stat < STAT_COUNT && count < capacity; stat++) {
        bool told_apart = stat == STAT_LEVEL || (stat >= STAT_DISCIPLINE && stat < STAT_AFFINITY);
        if (told_apart || !content_stat_name(game->world.content, stat))
            continue;
        stats[count] = tally_up(&game->world, stat, NULL);
        bool has_source = false;
        for (StatShare share = 0; share < SHARE_COUNT; share++)
            has_source |= stats[count].shares[share] != 0;
        count += has_source;
    }
    return count;
}

Card card_of_stat(const Game *game, Stat stat) {
    Card card = {.description = stat_meaning(stat)};
    int total = tally_up(&game->world, stat, &card).total;
    card.title = msg_ink(INK_GOLD, stat_title(&card.arena, game->world.content, stat));
    card.subtitle = MSG_IN(&card.arena, "{total} in all", stat_figure(&card.arena, stat, msg_int(total)));
    return card;
}
