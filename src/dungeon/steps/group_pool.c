#include "dungeon/steps/group_pool.h"

#include "content/loot.h"

#include <limits.h>

enum {
    WEIGHT_SCALE = 100,   // so that a weight can be divided
    STAND_IN_DIVISOR = 4, // of a pack's weight, for each member that must be replaced
    REPEAT_DIVISOR = 50,  // likewise, each time that it is used
};

static bool lists(RefAmountList list, DefRef ref) {
    EACH (const RefAmount, entry, list)
        if (entry->ref == ref)
            return true;
    return false;
}

// A monster that the theme does not list, such as the second of a pair, comes wherever its pack does.
static bool is_lacking(const GroupPool *pool, MonsterRef monster) {
    return !lists(weights_list(pool->monsters), monster) && lists(pool->site->theme->monsters, monster);
}

static bool is_composed_here(const Site *site, const PackDef *pack) {
    return pack->members.count && pack_is_composed_on(pack, site->floor_ref, site->floor);
}

static bool has_member(const PackDef *pack, MonsterRef monster) {
    EACH (const Posted, member, pack->members)
        if (member->ref == monster)
            return true;
    return false;
}

static bool is_in_composed_pack(const Site *site, MonsterRef monster) {
    for (PackRef ref = 1; ref <= content_count(site->content, KIND_PACK); ref++)
        if (is_composed_here(site, content_pack(site->content, ref)) &&
            has_member(content_pack(site->content, ref), monster))
            return true;
    return false;
}

static void empty_lairs(GroupPool *pool) {
    Site *site = pool->site;
    int kept = 0;
    EACH (const Placement, thing, site->blueprint->placements) {
        if (!thing->is_lair) {
            site->blueprint->placements.items[kept++] = *thing;
            continue;
        }
        VEC_PUSH(pool->lairs, *thing);
        site->marks.cells[grid_index(&site->marks, thing->at)] &= (uint8_t)~MARK_TAKEN;
        site_room(site, thing->at)->monsters--;
    }
    site->blueprint->placements.count = kept;
}

static void gather_composed(GroupPool *pool) {
    const Site *site = pool->site;
    for (PackRef ref = 1; ref <= content_count(site->content, KIND_PACK); ref++) {
        const PackDef *pack = content_pack(site->content, ref);
        if (!pack->weight || !is_composed_here(site, pack) ||
            !lists(weights_list(pool->monsters), pack->members.items[0].ref))
            continue;
        int weight = pack->weight * WEIGHT_SCALE;
        EACH (const Posted, member, pack->members)
            weight = is_lacking(pool, member->ref) ? int_divide_up(weight, STAND_IN_DIVISOR) : weight;
        VEC_PUSH(pool->composed, (RefAmount){ref, weight});
    }
    if (pool->composed.count)
        EACH (const RefAmount, group, pool->groups)
            if (group->ref < 0 ? !content_pack(site->content, -group->ref)->floors.count
                               : !is_in_composed_pack(site, group->ref))
                VEC_PUSH(pool->strays, *group);
}

GroupPool group_pool_gather(Site *site) {
    const FloorDef *floor = site->floor;
    GroupPool pool = {site, .elites_left = floor->elites, .rivals_left = site_twist(site)->rivals};
    RefAmountList monsters = floor->monsters.count ? floor->monsters : site->theme->monsters;
    RefAmountList packs = floor->monsters.count || floor->packs.count ? floor->packs : site->theme->packs;
    EACH (const RefAmount, monster, monsters)
        if (site_keeps_monster(site, monster->ref))
            VEC_PUSH(pool.monsters, *monster);
    if (!pool.monsters.count) // the seed left out every one, so all are used
        EACH (const RefAmount, monster, monsters)
            VEC_PUSH(pool.monsters, *monster);
    EACH (const RefAmount, monster, pool.monsters)
        VEC_PUSH(pool.groups, *monster);
    EACH (const RefAmount, pack, packs) {
        PostedList members = content_pack(site->content, pack->ref)->members;
        if (members.count && site_keeps_monster(site, members.items[0].ref))
            VEC_PUSH(pool.groups, (RefAmount){-pack->ref, pack->amount});
    }
    gather_composed(&pool);
    if (pool.composed.count)
        empty_lairs(&pool);
    return pool;
}

void group_pool_free(GroupPool *pool) {
    VEC_FREE(pool->monsters);
    VEC_FREE(pool->groups);
    VEC_FREE(pool->composed);
    VEC_FREE(pool->strays);
    VEC_FREE(pool->lairs);
}

static int total_of(Weights weights) {
    int total = 0;
    EACH (const RefAmount, entry, weights)
        total += entry->amount;
    return total;
}

bool group_pool_draws_stray(GroupPool *pool) {
    int strays = total_of(pool->strays);
    return strays && rng_below(pool->site->rng, total_of(pool->groups)) < strays;
}

PackRef group_pool_draw_pack(GroupPool *pool, MonsterRef member) {
    Weights fitting = {0};
    EACH (const RefAmount, entry, pool->composed)
        if (!member || has_member(content_pack(pool->site->content, entry->ref), member))
            VEC_PUSH(fitting, *entry);
    PackRef pack = weighted_pick(weights_list(fitting), pool->site->rng);
    VEC_FREE(fitting);
    EACH (RefAmount, entry, pool->composed)
        if (entry->ref == pack)
            entry->amount = int_divide_up(entry->amount, REPEAT_DIVISOR);
    return pack;
}

// Whether one of the floor's composed packs has the monster at that post.
static bool holds_post(const GroupPool *pool, MonsterRef monster, Post post) {
    EACH (const RefAmount, pack, pool->composed)
        EACH (const Posted, member, content_pack(pool->site->content, pack->ref)->members)
            if (member->ref == monster && member->post == post)
                return true;
    return false;
}

MonsterRef group_pool_cast(GroupPool *pool, const Posted *member) {
    if (!is_lacking(pool, member->ref))
        return member->ref;
    const Content *content = pool->site->content;
    const CreatureDef *meant = content_monster(content, member->ref);
    int xp = meant->xp;
    MonsterRef chosen = 0;
    int least = INT_MAX;
    int ties = 0;
    EACH (const RefAmount, monster, pool->monsters) {
        const CreatureDef *creature = content_monster(content, monster->ref);
        bool is_peer = 2 * creature->xp <= 3 * xp && 2 * xp <= 3 * creature->xp;
        int likeness = holds_post(pool, monster->ref, member->post) +
                       (ai_closes_in(creature->ai) == ai_closes_in(meant->ai));
        int gap = is_peer ? -likeness : abs(creature->xp - xp);
        if (gap > least || creature->confined || !monster->amount)
            continue;
        ties = gap < least ? 1 : ties + 1;
        least = gap;
        chosen = rng_below(pool->site->rng, ties) ? chosen : monster->ref;
    }
    return chosen;
}

void group_pool_promote(GroupPool *pool, Placement *leader) {
    Site *site = pool->site;
    bool is_ordinary =
        content_monster(site->content, leader->ref)->rank == content_monster(site->content, 0)->rank;
    if (pool->elites_left > 0 && is_ordinary) {
        leader->elite = weighted_pick(site->theme->elites, site->rng);
        pool->elites_left--;
    }
}
