#include "world/serial/state_prune.h"

#include <inttypes.h>
#include <stdio.h>

void level_prune(const Content *content, Level *level) {
    for (int slot = 0; slot < level->creatures.count; slot++) {
        StatBlock *block = &level->creatures.items[slot];
        if (!block->conjure.power)
            block->conjure = (Conjure){0};
        if (slot > 0 && block->self.generation && !block->monster) {
            stat_block_free(block);
            SLOTS_RELEASE(level->creatures, slot);
        }
    }
    for (int slot = 0; slot < level->hazards.count; slot++) {
        const Hazard *hazard = &level->hazards.items[slot];
        if (hazard->self.generation &&
            !(hazard->form == HAZARD_LINGERING ? hazard->def : hazard->release.power))
            SLOTS_RELEASE(level->hazards, slot);
    }
    for (int i = 0; i < level->width * level->height; i++)
        if (!content_cell_charges(content, level->cells[i].ground, level->cells[i].prop))
            level->cells[i].charges = 0;
}

static void prune_items(World *world) {
    EACH (Inventory, inventory, world->items.inventories) {
        int kept = 0;
        EACH (const ItemHandle, stack, inventory->stacks)
            if (SLOTS_FIND(world->items.items, *stack))
                inventory->stacks.items[kept++] = *stack;
        inventory->stacks.count = kept;
    }
}

static void prune_flags(StateReader *reader, World *world) {
    int kept = 0;
    EACH (const FlagKey, key, world->flags) {
        char digits[24];
        snprintf(digits, sizeof digits, "%" PRId64, *key);
        if (content_flag(reader->content, *key))
            world->flags.items[kept++] = *key;
        else
            state_drop_missing(reader, "plot flag", digits);
    }
    world->flags.count = kept;
}

static bool prompt_stands(const World *world) {
    const Prompt *prompt = &world->avatar.prompt;
    switch (prompt->kind) {
    case PROMPT_DIALOGUE:
        return prompt->plot && prompt->voice;
    case PROMPT_SHOP:
        return level_living(&world->level, prompt->speaker) != NULL;
    case PROMPT_CONJURE:
        return world_hero(world)->conjure.power != 0;
    case PROMPT_TOME:
        return inventory_find(&world->items, world_hero(world)->inventory, prompt->tome) != NULL;
    default:
        return true;
    }
}

static int saved_count(const cJSON *avatar, const char *key) {
    return cJSON_GetArraySize(cJSON_GetObjectItemCaseSensitive(avatar, key));
}

void world_prune(StateReader *reader, World *world, const cJSON *json) {
    level_prune(reader->content, &world->level);
    prune_items(world);
    prune_flags(reader, world);
    Avatar *avatar = &world->avatar;
    if (world->level.creatures.count && !prompt_stands(world))
        avatar->prompt = (Prompt){0};
    // Points that were spent on what is gone can be spent again.
    const cJSON *saved = cJSON_GetObjectItemCaseSensitive(json, "avatar");
    avatar->discipline_points += saved_count(saved, "raised") - avatar->raised.count;
    avatar->power_points += saved_count(saved, "bought") - avatar->bought.count;
}
