#include "rules/map/appearance.h"

#include "content/defs/effect_type.h"
#include "rules/map/perception.h"
#include "rules/powers/poise.h"
#include "rules/powers/power_now.h"
#include "rules/story/conversations.h"
#include "rules/timeline.h"

#include <string.h>

// A harmful hazard is never hidden by a harmless one, since routes go by what is remembered.
static const Hazard *uppermost_hazard(const World *world, Point at) {
    const Level *level = &world->level;
    const Hazard *top = NULL;
    EACH_HAZARD_AT (const Hazard, hazard, level, at)
        if (hazard->def && hazard_is_apparent(world->content, hazard) &&
            (!top || content_hazard(world->content, hazard->def)->harmful >=
                         content_hazard(world->content, top->def)->harmful))
            top = hazard;
    return top;
}

RememberedCell appearance_as_remembered(const World *world, Point at) {
    const Level *level = &world->level;
    const Cell *cell = level_cell(level, at);
    RememberedCell seen = {cell->ground, cell->prop, .charges = cell->charges};
    const Hazard *hazard = level_first_hazard(level, at) ? uppermost_hazard(world, at) : NULL;
    seen.hazard = hazard ? hazard->def : 0;
    InventoryHandle pile = level_pile(level, at);
    int stacks = pile.generation ? inventory_size(&world->items, pile) : 0;
    if (stacks && !terrain_hides_loot(content_terrain(world->content, cell->prop))) {
        const Item *top = inventory_at(&world->items, pile, stacks - 1);
        seen.loot = world_apparent_item(world, top->def);
        seen.rarity = item_rarity(world->content, item_as_stack(top));
    }
    return seen;
}

// A timer is painted instead. The hero's own ground is taken to keep its conditional harm for foes.
static bool hurts_hero(const World *world, const Hazard *hazard) {
    const HazardDef *def = content_hazard(world->content, hazard->def);
    if (!hazard->def || !hazard->release.power || def->trigger == TRIGGER_TIMER ||
        !hazard_is_apparent(world->content, hazard))
        return false;
    const Caster *owner = &hazard->release.caster;
    const PowerDef *power = release_power(world, &hazard->release);
    if (!relation_affected(def->affects & power->affects,
                           relation_to(owner->creature, owner->side, world_hero(world))))
        return false;
    EACH (const Effect, effect, power->effects) {
        bool harms = effect_has_fact(effect, FACT_HARMS) ||
                     (effect->kind == EFFECT_STATUS && content_status(world->content, effect->ref)->harmful);
        if (harms && effect->to != TO_SELF &&
            !(side_is_heros(owner->side) && formula_given(&effect->condition)))
            return true;
    }
    return false;
}

CellView appearance_of_cell(const World *world, Point at) {
    const Level *level = &world->level;
    const RememberedCell *seen = level_remembered(level, at);
    CellView view = {seen->ground ? SIGHT_REMEMBERED : SIGHT_UNSEEN,
                     seen->ground,
                     seen->prop,
                     seen->hazard,
                     seen->loot,
                     seen->charges,
                     .rarity = seen->rarity};
    if (!perception_in_view(world, at))
        return view;
    const Threat *threat = &world->cache.threats[level_cell_index(level, at)];
    view.sight = SIGHT_VISIBLE;
    view.danger_at = threat->by_foes;
    view.marked_at = threat->by_friends;
    memcpy(view.blows, threat->blows, sizeof view.blows);
    view.charges = level_charges(level, world->content, at);
    EACH_HAZARD_AT (const Hazard, hazard, level, at) {
        view.hurts |= hurts_hero(world, hazard);
        if (hazard->form == HAZARD_MISSILE)
            view.missile = hazard->release.power;
        else if (content_hazard(world->content, hazard->def)->sigil)
            view.fades_at = hazard->due_at;
        else if (hazard->def && hazard->def == view.hazard &&
                 content_hazard(world->content, hazard->def)->trigger == TRIGGER_TIMER)
            view.timer_at = hazard->due_at;
    }
    return view;
}

bool appearance_is_shown(const World *world, const StatBlock *block) {
    return stat_block_is_hero(block) || (!block->dead && perception_shows(world, block));
}

static ItemRef worn_outfit(const World *world, const StatBlock *block) {
    int size = stat_block_is_hero(block) ? inventory_size(&world->items, block->inventory) : 0;
    for (int i = 0; i < size; i++) {
        const Item *item = inventory_at(&world->items, block->inventory, i);
        if (item->worn && content_item(world->content, item->def)->outfit[0])
            return item->def;
    }
    return 0;
}

ActorView appearance_of_actor(const World *world, const StatBlock *block) {
    Conversations talk =
        stat_block_is_bystander(block) ? conversations_of(world, block->monster, block) : (Conversations){0};
    int max_resolve = content_rank(world->content, world_def(world, block)->rank)->resolve;
    ActorView view = {
        .id = stat_block_id(block),
        .monster = block->monster,
        .elite = block->elite,
        .turned = block->side != block->own_side,
        .form = block->guise.form,
        .sprite = stat_block_borrowed_sprite(world->content, block),
        .at = block->at,
        .awareness = block->mind.awareness,
        .hp = block->pools[POOL_HEALTH],
        .max_hp = stat_block_max(block, POOL_HEALTH),
        .barrier = block->barrier,
        .resolve = block->resolute_until > world->clock ? max_resolve : block->resolve,
        .max_resolve = max_resolve,
        .conjuring = block->conjure.power,
        .lands_at = block->conjure.power ? timeline_next_turn(block) : 0,
        .poise = block->conjure.power ? poise_left(world, block) : 0,
        .chipped = block->chipped,
        .armour = worn_outfit(world, block),
        .weapon = block->weapon,
        .drawn = block->drawn,
        .talks = talk.opening.plot != 0,
        .has_news = talk.has_news,
    };
    actor_view_set_side(&view, block->side);
    const Grave *grave = world_grave_of(world, block->monster);
    if (grave) {
        view.armour = grave->armour;
        view.weapon = grave->weapon;
        view.drawn = true;
    }
    _Static_assert((int)VIEW_STATUSES >= (int)MAX_STATUSES, "every status is shown");
    for (int i = 0; i < block->statuses.count; i++) {
        view.statuses[i] = block->statuses.items[i].status;
        view.extra_stacks[i] = (uint16_t)(active_stacks(world->content, &block->statuses.items[i]) - 1);
    }
    return view;
}

FloorView appearance_of_floor(const World *world) {
    const Level *level = &world->level;
    const StatBlock *hero = world_hero(world);
    return (FloorView){level->floor, level->theme,  hero->hero_class, stat_block_id(hero),
                       level->width, level->height, level->twist};
}
