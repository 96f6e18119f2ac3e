#include "rules/dialogue.h"

#include "content/loot.h"
#include "rules/belongings.h"
#include "rules/effects.h"
#include "rules/plots.h"
#include "rules/report.h"
#include "rules/symbols.h"

static StatBlock *speaker_of(const World *world) {
    return level_living(&world->level, world->avatar.prompt.speaker);
}

// Shops restock once for each boss slain.
static void stock_wares(World *world, StatBlock *keeper) {
    if (keeper->wares.generation && keeper->wares_season == world->record.bosses_slain)
        return;
    inventory_destroy(&world->items, keeper->wares);
    keeper->wares = inventory_create(&world->items, 0);
    keeper->wares_season = world->record.bosses_slain;
    LootDrop stock = loot_roll(content_loot(world->content, world_def(world, keeper)->stock), &world->loot);
    EACH (const RefAmount, stack, stock)
        inventory_add(&world->items, world->content, keeper->wares, *stack);
}

static void run_actions(World *world, EffectList actions) {
    StatBlock *speaker = speaker_of(world);
    effects_run_list(world, actions, world_hero(world), speaker, 0);
    if (speaker && world->avatar.prompt.kind == PROMPT_SHOP)
        stock_wares(world, speaker);
}

static void arrive_at(World *world, int node) {
    world->avatar.prompt.node = node;
    run_actions(world, plots_node(world, world->avatar.prompt.plot, node)->actions);
}

bool dialogue_begin(World *world, const StatBlock *speaker) {
    Opening opening = plots_opening(world, speaker);
    if (!opening.plot)
        return false;
    world->avatar.prompt = (Prompt){PROMPT_DIALOGUE, speaker->self, opening.plot};
    report_rules_cue(world, CUE_TALK, speaker->at);
    arrive_at(world, opening.node);
    return true;
}

int dialogue_choices(const World *world, const DialogueChoice *choices[MAX_CHOICES]) {
    const Prompt *prompt = &world->avatar.prompt;
    Subjects subjects = symbols_about(world, world_hero(world), speaker_of(world));
    int count = 0;
    EACH (const DialogueChoice, choice, plots_node(world, prompt->plot, prompt->node)->choices)
        if (count < MAX_CHOICES && symbols_hold(&choice->when, &subjects))
            choices[count++] = choice;
    return count;
}

Refusal dialogue_choose(World *world, int index) {
    const DialogueChoice *choices[MAX_CHOICES];
    int count = dialogue_choices(world, choices);
    if (index < 0 || index >= int_max(1, count))
        return REFUSAL_INVALID;
    if (count)
        run_actions(world, choices[index]->actions);
    if (world->avatar.prompt.kind != PROMPT_DIALOGUE)
        return REFUSAL_NONE;
    if (count && choices[index]->next_node >= 0)
        arrive_at(world, choices[index]->next_node);
    else
        world->avatar.prompt = (Prompt){0};
    return REFUSAL_NONE;
}

Refusal dialogue_buy(World *world, ItemId id) {
    const StatBlock *keeper = speaker_of(world);
    Item *item = keeper ? inventory_find(&world->items, keeper->wares, id) : NULL;
    if (!item)
        return REFUSAL_INVALID;
    RefAmount bought = {item->def, 1};
    int price = content_item(world->content, item->def)->price;
    if (world->avatar.gold < price)
        return REFUSAL_NO_GOLD;
    if (!inventory_fits(&world->items, world->content, world_hero(world)->inventory, item->def))
        return REFUSAL_BAG_FULL;
    inventory_remove(&world->items, keeper->wares, item, 1);
    belongings_add_gold(world, -price);
    belongings_give(world, world_hero(world), bought);
    return REFUSAL_NONE;
}
