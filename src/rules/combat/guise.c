#include "rules/combat/guise.h"

#include "rules/ai/awareness.h"
#include "rules/combat/known_powers.h"
#include "rules/narration.h"
#include "rules/powers/action_bar.h"
#include "rules/powers/conjure.h"
#include "rules/powers/sustain.h"
#include "world/status_guise.h"

static void settle_side(World *world, StatBlock *block) {
    level_set_side(&world->level, block, block->own_side); // to list it among its new friends
    block->mind.order = ORDER_FOLLOW;
    if (block->side != SIDE_NEUTRAL)
        awareness_hunt(world, block, block->at);
    sustain_settle_party(world);
    NARRATE_SEEN(world, block, side_is_foes(block->side) ? INK_BAD : INK_GOLD,
                 MSG_WITH(block->side == block->own_side ? MSG_PATTERN("{who:capital} comes to its senses.")
                          : side_is_heros(block->side)   ? MSG_PATTERN("{who:capital} takes your side.")
                          : side_is_foes(block->side)    ? MSG_PATTERN("{who:capital} turns on its friends.")
                                                         : MSG_PATTERN("{who:capital} stops fighting."),
                          MSG_WHO(world, block)));
}

// Takes off the bar what the old form put there. The plain attack's slot follows by itself.
static void withdraw_powers_of(World *world, const StatBlock *hero, MonsterRef form) {
    StatBlock formed = *hero;
    formed.guise.form = form;
    PowerList lent;
    known_powers_list(world, &formed, &lent);
    EACH (const PowerRef, power, lent)
        if (!known_powers_include(world, hero, *power) && !known_powers_is_suspended(world, hero, *power))
            action_bar_withdraw(world, *power);
}

static void settle_form(World *world, StatBlock *block, MonsterRef old_form) {
    if (old_form && stat_block_is_hero(block))
        withdraw_powers_of(world, block, old_form);
    if (block->guise.form)
        NARRATE_DEED(world, block, MSG_PATTERN("You take the form of the {monster}."),
                     MSG_PATTERN("{who:capital} takes the form of the {monster}."),
                     msg_name(INK_GOLD, &stat_block_body(world->content, block)->head));
    else
        NARRATE_SEEN(world, block, 0,
                     stat_block_is_hero(block)
                         ? MSG("You are yourself again.")
                         : MSG("{who:capital} returns to its own form.", MSG_WHO(world, block)));
}

void guise_settle(World *world, StatBlock *block) {
    GuiseChange change = block->guise_change;
    block->guise_change = (GuiseChange){0};
    if (change.of_side || change.of_form)
        conjure_lose(world, block);
    if (change.of_side)
        settle_side(world, block);
    if (change.of_form)
        settle_form(world, block, change.old_form);
    if (change.ended_sustained)
        NARRATE_SEEN(world, block, INK_SUSTAINED,
                     stat_block_is_hero(block)
                         ? MSG("The change of form ends all that you sustain.")
                         : MSG("The change of form ends all that {who} sustains.", MSG_WHO(world, block)));
}

bool guise_protects(const World *world, const StatBlock *user, const StatBlock *target) {
    if (!user->guise.has_side || !stat_block_is_hero(user) || !target || stat_block_is_hero(target))
        return false;
    EACH (const ActiveStatus, active, user->statuses)
        if (content_status(world->content, active->status)->guise.has_side &&
            active->source.generation == stat_block_id(target) &&
            !side_is_heros(status_guise_side(world->content, active)))
            return true;
    return false;
}
