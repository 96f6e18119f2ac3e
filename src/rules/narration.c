#include "rules/narration.h"

#include "protocol/hero_name.h"
#include "rules/report.h"

void narration_add(World *world, Message message) {
    if (world->log.count == LOG_LINES) {
        message_release(world->log.items[0]);
        REMOVE_AT(world->log, 0);
    }
    world->log.items[world->log.count] = message_keep(message);
    report_said(world, world->log.items[world->log.count++]);
}

Message narration_who(const World *world, const StatBlock *block, NameParts *parts) {
    const CreatureDef *def = world_def(world, block);
    const Grave *grave = world_grave_of(world, block->monster);
    if (grave) {
        parts->name = msg_hero_name(world->content, grave->name);
        // Translators: an earlier hero of the player's, who has risen as a foe.
        return message_with(MSG_PATTERN("the late {name}"), &parts->name, 1);
    }
    parts->name = msg_data(def->head.name);
    if (block->elite) {
        parts->elite[0] = msg_data(content_elite(world->content, block->elite)->head.name);
        parts->elite[1] = parts->name;
        // Translators: "Swift Rat". {elite:monster} agrees with the monster's gender.
        parts->name = message_with(MSG_PATTERN("{elite} {monster}"), parts->elite, 2);
    }
    // Translators: a creature in a sentence of the log, unless it has a name of its own.
    return def->proper ? parts->name : message_with(MSG_PATTERN("the {monster}"), &parts->name, 1);
}

Message narration_stack(const World *world, ItemStack stack, StackParts *parts) {
    ItemStack shown = world_apparent_stack(world, stack);
    parts->counted[0] = msg_ink(rarity_ink(item_rarity(world->content, shown)),
                                msg_item_from(&parts->item, world->content, shown));
    parts->counted[1] = msg_int(stack.count);
    return stack.count > 1 ? message_with(MSG_PATTERN("{item} ({count})"), parts->counted, 2)
                           : parts->counted[0];
}
