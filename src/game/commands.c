// Declared in game.h: game_submit, the only way in which a player changes a run.
#include "game/floors.h"
#include "game/long_command.h"
#include "game/resolver.h"
#include "game/turn.h"
#include "rules/ai/orders.h"
#include "rules/avatar.h"
#include "rules/builds/boons.h"
#include "rules/builds/glyphs.h"
#include "rules/combat/progress.h"
#include "rules/combat/stats.h"
#include "rules/items/bag_order.h"
#include "rules/items/identification.h"
#include "rules/items/shop.h"
#include "rules/items/tomes.h"
#include "rules/map/reach.h"
#include "rules/powers/action_bar.h"
#include "rules/powers/conjure.h"
#include "rules/powers/powers.h"
#include "rules/powers/steering.h"
#include "rules/story/dialogue.h"
#include "rules/timeline.h"

static Refusal handle_move(Game *game, Command command) {
    if (command.at.x < -1 || command.at.x > 1 || command.at.y < -1 || command.at.y > 1 ||
        (!command.at.x && !command.at.y))
        return REFUSAL_INVALID;
    return turn_bump(game, point_add(world_hero(&game->world)->at, command.at));
}

// The player aims with the look's power. The item is named only once the throw is sure to happen.
static Refusal throw_unknown(Game *game, Command command) {
    World *world = &game->world;
    if (world->is_scratch) // a preview must not tell what it is
        return turn_use(game, command.power, game_aim_of(game, command));
    const Item *item = inventory_find(&world->items, world_hero(world)->inventory, command.item);
    if (!item ||
        content_item(world->content, world_apparent_item(world, item->def))->throw_power != command.power)
        item = known_powers_consumable(world, world_hero(world), command.power);
    Plan plan;
    game_plan(game, command, &plan);
    if (plan.refusal)
        return plan.refusal;
    identification_announce(world, item->def);
    return turn_use(game, content_item(world->content, item->def)->throw_power, game_aim_of(game, command));
}

static Refusal handle_use(Game *game, Command command) {
    if (identification_is_disguise(&game->world, command.power))
        return throw_unknown(game, command);
    return long_command_use(game, command.power, game_aim_of(game, command));
}

static Refusal handle_travel(Game *game, Command command) {
    return long_command_travel(game, command.at);
}

static Refusal handle_explore(Game *game, Command command) {
    (void)command;
    return long_command_explore(game);
}

static Refusal handle_stairs(Game *game, Command command) {
    return long_command_to_stairs(game, command.kind == COMMAND_DESCEND ? STAIRS_DOWN : STAIRS_UP);
}

static Refusal handle_rest(Game *game, Command command) {
    (void)command;
    return long_command_rest(game);
}

static Refusal handle_wait(Game *game, Command command) {
    (void)command;
    jobs_push_hook(&game->world.jobs, world_hero(&game->world), HOOK_WAIT, (CreatureHandle){0}, 0, 0);
    return avatar_wait(&game->world);
}

static Refusal handle_pick_up(Game *game, Command command) {
    (void)command;
    return avatar_pick_up(&game->world);
}

static Refusal handle_item(Game *game, Command command) {
    return (command.kind == COMMAND_DROP ? avatar_drop : avatar_use_item)(&game->world, command.item);
}

static Refusal handle_bind(Game *game, Command command) {
    return action_bar_bind(&game->world, command.index, command.power);
}

static Refusal handle_lock(Game *game, Command command) {
    return action_bar_toggle_lock(&game->world, command.index);
}

static Refusal handle_raise(Game *game, Command command) {
    return progress_raise(&game->world, command.index);
}

static Refusal handle_learn(Game *game, Command command) {
    return progress_learn(&game->world, command.power);
}

static Refusal handle_specialise(Game *game, Command command) {
    return progress_specialise(&game->world, command.index);
}

static Refusal handle_talk(Game *game, Command command) {
    World *world = &game->world;
    const StatBlock *companion = level_find_actor(&world->level, command.target);
    if (!companion || companion->side != SIDE_PARTY)
        return REFUSAL_INVALID;
    EACH_CREATURE (foe, &world->level)
        if (side_is_foes(foe->side) && perception_shows(world, foe) && !reach_is_kept_off(world, foe))
            return REFUSAL_FOES_NEAR;
    return dialogue_begin(world, companion->monster, companion) ? REFUSAL_NONE : REFUSAL_INVALID;
}

static Refusal handle_order(Game *game, Command command) {
    return orders_give(&game->world, command);
}

static Refusal handle_choose(Game *game, Command command) {
    World *world = &game->world;
    if (world->avatar.prompt.kind == PROMPT_FORK)
        return floors_choose_stair(game, command.index);
    return world->avatar.prompt.kind == PROMPT_TOME ? tomes_choose(world, command.index, command.power)
                                                    : dialogue_choose(world, command.index);
}

static Refusal handle_redraw(Game *game, Command command) {
    (void)command;
    return (game->world.avatar.prompt.kind == PROMPT_TOME ? tomes_redraw : boons_redraw)(&game->world);
}

static Refusal handle_take_boon(Game *game, Command command) {
    return boons_take(&game->world, command.index, command.power);
}

static Refusal handle_bind_glyph(Game *game, Command command) {
    return glyphs_bind(&game->world, command.index, command.power);
}

static Refusal handle_trade(Game *game, Command command) {
    return (command.kind == COMMAND_BUY ? shop_buy : shop_sell)(&game->world, command.item);
}

static Refusal handle_upgrade(Game *game, Command command) {
    return shop_upgrade(&game->world, command.item);
}

static Refusal handle_arrange(Game *game, Command command) {
    return bag_order_move(&game->world, command.item, command.index);
}

static Refusal handle_sort(Game *game, Command command) {
    (void)command;
    bag_order_sort(&game->world, world_hero(&game->world)->inventory);
    return REFUSAL_NONE;
}

static Refusal handle_continue(Game *game, Command command) {
    World *world = &game->world;
    if (command.power) {
        StatBlock *hero = world_hero(world);
        Refusal refusal = command.power == hero->conjure.power
                              ? steering_turn(world, VIEW_PLAYER, hero, game_aim_of(game, command))
                              : REFUSAL_INVALID;
        if (refusal)
            return refusal;
    }
    world->avatar.prompt = (Prompt){0};
    if (world_hero(world)->conjure.repeats)
        powers_finish_conjure(world, world_hero(world));
    return REFUSAL_NONE;
}

static Refusal handle_cancel(Game *game, Command command) {
    (void)command;
    World *world = &game->world;
    if (dialogue_is_binding(world))
        return REFUSAL_MUST_ANSWER;
    if (world->avatar.prompt.kind == PROMPT_CONJURE) {
        conjure_clear(world, world_hero(world));
        timeline_set_turn(world, world_hero(world), world->clock);
    }
    world->avatar.prompt = (Prompt){0};
    return REFUSAL_NONE;
}

// Sets of PromptKind.
enum {
    NO_PROMPT = 1U << PROMPT_NONE,
    IN_TALK = 1U << PROMPT_DIALOGUE,
    IN_SHOP = 1U << PROMPT_SHOP,
    IN_CONJURE = 1U << PROMPT_CONJURE,
    IN_TOME = 1U << PROMPT_TOME,
    AT_FORK = 1U << PROMPT_FORK,
    AT_PROMPT = AT_FORK | IN_TOME | IN_TALK | IN_SHOP | IN_CONJURE,
    ALWAYS = NO_PROMPT | AT_PROMPT
};

static const struct {
    Refusal (*handle)(Game *game, Command command);
    unsigned when;
    bool runs_time; // it finishes its own turns
} COMMANDS[COMMAND_KIND_COUNT] = {
    [COMMAND_MOVE] = {handle_move, NO_PROMPT, true},
    [COMMAND_WAIT] = {handle_wait, NO_PROMPT},
    [COMMAND_USE] = {handle_use, NO_PROMPT, true},
    [COMMAND_TRAVEL] = {handle_travel, NO_PROMPT, true},
    [COMMAND_EXPLORE] = {handle_explore, NO_PROMPT, true},
    [COMMAND_DESCEND] = {handle_stairs, NO_PROMPT, true},
    [COMMAND_ASCEND] = {handle_stairs, NO_PROMPT, true},
    [COMMAND_REST] = {handle_rest, NO_PROMPT, true},
    [COMMAND_PICK_UP] = {handle_pick_up, NO_PROMPT},
    [COMMAND_USE_ITEM] = {handle_item, NO_PROMPT},
    [COMMAND_DROP] = {handle_item, NO_PROMPT},
    [COMMAND_BIND] = {handle_bind, ALWAYS},
    [COMMAND_LOCK] = {handle_lock, ALWAYS},
    [COMMAND_RAISE] = {handle_raise, ALWAYS},
    [COMMAND_LEARN] = {handle_learn, ALWAYS},
    [COMMAND_SPECIALISE] = {handle_specialise, ALWAYS},
    [COMMAND_TALK] = {handle_talk, NO_PROMPT},
    [COMMAND_ORDER] = {handle_order, NO_PROMPT},
    [COMMAND_CHOOSE] = {handle_choose, AT_FORK | IN_TALK | IN_TOME},
    [COMMAND_REDRAW] = {handle_redraw, ALWAYS},
    [COMMAND_TAKE_BOON] = {handle_take_boon, ALWAYS},
    [COMMAND_BIND_GLYPH] = {handle_bind_glyph, ALWAYS},
    [COMMAND_BUY] = {handle_trade, IN_SHOP},
    [COMMAND_SELL] = {handle_trade, IN_SHOP},
    [COMMAND_UPGRADE] = {handle_upgrade, IN_SHOP},
    [COMMAND_ARRANGE] = {handle_arrange, ALWAYS},
    [COMMAND_SORT] = {handle_sort, ALWAYS},
    [COMMAND_CONTINUE] = {handle_continue, IN_CONJURE},
    [COMMAND_CANCEL] = {handle_cancel, AT_PROMPT},
};

static Refusal handle(Game *game, Command command) {
    World *world = &game->world;
    if (!(COMMANDS[command.kind].when & 1U << world->avatar.prompt.kind))
        return world->avatar.prompt.kind ? REFUSAL_PROMPT_OPEN : REFUSAL_INVALID;
    int order = world_hero(world)->acted_order;
    Refusal refusal = COMMANDS[command.kind].handle(game, command);
    if (!refusal && !COMMANDS[command.kind].runs_time)
        turn_finish(game, order);
    return refusal;
}

// Between the repeats of a channel, waiting keeps it up, using it again stops it, and any other action
// replaces it.
static Refusal handle_while_channelling(Game *game, Command command) {
    World *world = &game->world;
    StatBlock *hero = world_hero(world);
    if (command.kind == COMMAND_WAIT || (command.kind == COMMAND_USE && command.power == hero->conjure.power))
        return handle(game, (Command){command.kind == COMMAND_WAIT ? COMMAND_CONTINUE : COMMAND_CANCEL});
    if (COMMANDS[command.kind].when != NO_PROMPT)
        return handle(game, command);
    Conjure channel = hero->conjure;
    Prompt prompt = world->avatar.prompt;
    hero->conjure = (Conjure){0};
    world->avatar.prompt = (Prompt){0};
    Refusal refusal = handle(game, command);
    if (refusal) {
        hero->conjure = channel;
        world->avatar.prompt = prompt;
    }
    return refusal;
}

static bool is_well_formed(const Content *content, Command command) {
    const int farthest = 4 * MAX_FLOOR_SIDE;
    return (unsigned)command.kind < COMMAND_KIND_COUNT && command.power >= 0 &&
           command.power <= content_count(content, KIND_POWER) &&
           rect_contains((Rect){-farthest, -farthest, 2 * farthest, 2 * farthest}, command.at);
}

Refusal game_submit(Game *game, Command command) {
    World *world = &game->world;
    world_forget_events(world);
    if (!world->is_scratch) // which borrows its forms
        power_forms_trim(world->cache.forms);
    if (world->record.state != RUN_PLAYING)
        return REFUSAL_RUN_OVER;
    if (!is_well_formed(world->content, command))
        return REFUSAL_INVALID;
    const StatBlock *hero = world_hero(world);
    world_note_warnings(world, &world->avatar);
    Refusal refusal = hero->conjure.repeats ? handle_while_channelling(game, command) : handle(game, command);
    if (!refusal && !world->is_scratch)
        game_end_command(game);
    return refusal;
}
