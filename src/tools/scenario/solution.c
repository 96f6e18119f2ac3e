#include "tools/scenario/solution.h"

#include "base/text.h"
#include "tools/scenario/room.h"

// A creature goes by its letter if it has one, since a wind-up may follow it.
static const char *aim_text(const Room *room, ActorId target, Point at, Arena *arena) {
    const StatBlock *block = target ? level_find_actor(&room->game->world.level, target) : NULL;
    EACH (const ScenarioSpawn, spawn, room->def->spawns)
        if (block && room->letters[(unsigned char)spawn->letter].generation == target)
            return text_format(arena, "%c", spawn->letter);
    at = block ? block->at : at;
    return text_format(arena, "%d,%d", at.x, at.y);
}

static const char *item_step(const World *world, Command command, Arena *arena) {
    const Item *item = inventory_find(&world->items, world_hero(world)->inventory, command.item);
    const ItemDef *def = content_item(world->content, item ? item->def : 0);
    const char *verb = !def->slot ? "try" : item && item->worn ? "unequip" : "equip";
    if (command.kind != COMMAND_USE_ITEM)
        verb = command.kind == COMMAND_DROP ? "drop" : "throw";
    return text_format(arena, "%s %s", verb, def->head.id);
}

// What follows the word `use` or `begin`, for a power, and otherwise the whole line. NULL for a command that
// a solution does without.
static const char *step_text(const Room *room, Command command, Arena *arena) {
    const World *world = &room->game->world;
    const char *aim = aim_text(room, command.target, command.at, arena);
    for (int i = 0; command.kind == COMMAND_MOVE && i < DIRECTION_COUNT; i++)
        if (point_equal(DIRECTIONS[i], command.at))
            return text_format(arena, "move %s", DIRECTION_NAMES[i]);
    if (command.has_second)
        aim = text_format(arena, "%s then %s", aim,
                          aim_text(room, command.second_target, command.second_at, arena));
    switch (command.kind) {
    case COMMAND_USE:
        return text_format(arena, "%s %s",
                           command.item ? item_step(world, command, arena)
                                        : content_power(world->content, command.power)->head.id,
                           aim);
    case COMMAND_USE_ITEM:
    case COMMAND_DROP:
        return item_step(world, command, arena);
    case COMMAND_CONTINUE:
        return command.power ? text_format(arena, "continue %s", aim) : "continue";
    case COMMAND_CANCEL:
        return "cancel";
    case COMMAND_PICK_UP:
        return "pick_up";
    default:
        return command.kind == COMMAND_WAIT ? "wait" : NULL;
    }
}

// It is played again, since each step is worded from the room as it then was.
const char *solution_write(const Attempt *attempt, Arena *arena) {
    Attempt *again = attempt_start(game_content(attempt_game(attempt)), attempt_def(attempt));
    const char *text = "";
    Command command;
    for (int i = 0; attempt_command(attempt, i, &command); i++) {
        const char *step = step_text(attempt_room(again), command, arena);
        attempt_submit(again, command);
        const char *verb = game_prompt(attempt_game(again)).kind == PROMPT_CONJURE ? "begin " : "use ";
        if (step)
            text = text_format(arena, "%s%s%s;", text,
                               command.kind == COMMAND_USE && !command.item ? verb : "", step);
    }
    attempt_free(again);
    return text;
}
