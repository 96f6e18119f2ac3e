#include "protocol/refusals.h"

#include "protocol/phrases.h"

static const Message REASONS[REFUSAL_COUNT] = {

    [REFUSAL_INVALID] = MSG_INIT("You cannot do that."),
    [REFUSAL_RUN_OVER] = MSG_INIT("This run is over."),
    [REFUSAL_PROMPT_OPEN] = MSG_INIT("Answer first."),
    [REFUSAL_BLOCKED] = MSG_INIT("The way is blocked."),
    [REFUSAL_LOCKED] = MSG_INIT("It is locked, and you have no key for it."),
    [REFUSAL_WRONG_FORM] = MSG_INIT("You cannot use that in this form."),
    [REFUSAL_CHARMED] = MSG_INIT("You cannot bring yourself to aim at it."),
    [REFUSAL_ROOTED] = MSG_INIT("You are held fast."),
    [REFUSAL_UNKNOWN_POWER] = MSG_INIT("You do not have that power."),
    [REFUSAL_PASSIVE] = MSG_INIT("That power works by itself."),
    [REFUSAL_NONE_LEFT] = MSG_INIT("You have none left."),
    [REFUSAL_COOLDOWN] = MSG_INIT("It is not ready yet."),
    [REFUSAL_FORBIDDEN] = MSG_INIT("A status of yours forbids that."),
    [REFUSAL_SILENCED] = MSG_INIT("You are silenced."),
    [REFUSAL_NEEDS] = MSG_INIT("That cannot be used just now."),
    [REFUSAL_NEEDS_SIGIL] = MSG_INIT("A ritual needs a sigil underfoot."),
    [REFUSAL_NO_TARGET] = MSG_INIT("There is no target."),
    [REFUSAL_BAD_TARGET] = MSG_INIT("It cannot be aimed at that."),
    [REFUSAL_UNSEEN] = MSG_INIT("You cannot see there."),
    [REFUSAL_OUT_OF_RANGE] = MSG_INIT("Out of range."),
    [REFUSAL_TOO_CLOSE] = MSG_INIT("That is too close."),
    [REFUSAL_NOT_IN_LINE] = MSG_INIT("That is not in line with you."),
    [REFUSAL_NO_ROOM] = MSG_INIT("There is no room there."),
    [REFUSAL_NO_ROUTE] = MSG_INIT("You know no safe way there."),
    [REFUSAL_FOES_NEAR] = MSG_INIT("Not with foes about."),
    [REFUSAL_EXPLORED] = MSG_INIT("Nothing is left to explore here."),
    [REFUSAL_NO_STAIRS] = MSG_INIT("You have not found those stairs."),
    [REFUSAL_WAGERED_REST] = MSG_INIT("Your wager allows no more rest until you reach a new floor."),
    [REFUSAL_RESTED] = MSG_INIT("You are as rested as you can be."),
    [REFUSAL_NOTHING_HERE] = MSG_INIT("There is nothing here."),
    [REFUSAL_BAG_FULL] = MSG_INIT("Your bag is full."),
    [REFUSAL_NOT_USABLE] = MSG_INIT("That cannot be used."),
    [REFUSAL_CLOSED] = MSG_INIT("You lack what that answer needs."),
    [REFUSAL_MUST_ANSWER] = MSG_INIT("This needs an answer."),
    [REFUSAL_ALONE] = MSG_INIT("Nobody travels with you."),
    [REFUSAL_QUEST_ITEM] = MSG_INIT("Someone is waiting for that."),
    [REFUSAL_SLOT_LOCKED] = MSG_INIT("That slot is locked."),
    [REFUSAL_NO_POINTS] = MSG_INIT("You have no points to spend on that."),
    [REFUSAL_REQUIREMENT] = MSG_INIT("You do not meet its requirement."),
    [REFUSAL_SPECIALISATION] = MSG_INIT("That belongs to a specialisation that you have not taken."),
    [REFUSAL_NOTHING_TO_LEARN] = MSG_INIT("It has nothing to teach you yet."),
    [REFUSAL_ALREADY_KNOWN] = MSG_INIT("You know that already."),
    [REFUSAL_NO_GOLD] = MSG_INIT("Not enough gold."),
    [REFUSAL_WORN] = MSG_INIT("Take it off first."),
    [REFUSAL_WRONG_SLOT] = MSG_INIT("It is not worn there."),
    [REFUSAL_NOT_WANTED] = MSG_INIT("Nobody would pay for that."),
    [REFUSAL_NOT_IMPROVABLE] = MSG_INIT("That cannot be improved."),
    [REFUSAL_BEYOND_SMITH] = MSG_INIT("The smith can do no more until another boss falls."),
    [REFUSAL_POUCH_FULL] = MSG_INIT("You carry as many of that sort as you can. Use or drop one first."),
    [REFUSAL_NO_USE] = MSG_INIT("That would do nothing for you just now."),
    [REFUSAL_POWERS_FULL] = MSG_INIT("You must give up a power to make room."),
    [REFUSAL_GLYPH_UNFIT] = MSG_INIT("The glyph does not fit this power."),
    [REFUSAL_GLYPHS_FULL] = MSG_INIT("This power has two glyphs already."),
    [REFUSAL_GLYPHS_CLASH] = MSG_INIT("It clashes with the glyph that is there."),
    [REFUSAL_NO_CHISEL] = MSG_INIT("Moving a glyph takes a chisel, which the camp sells."),
    [REFUSAL_IN_TRIAL] = MSG_INIT("Not in a trial."),
    [REFUSAL_NO_REDRAW] = MSG_INIT("You have no redraws."),
    [REFUSAL_NO_OTHER_OFFER] = MSG_INIT("It has nothing else to offer."),
};

Message msg_refusal(Refusal refusal) {
    return refusal_is_shortage(refusal) ? MSG("You cannot pay for it.") : REASONS[refusal];
}

Message msg_power_refusal(Arena *arena, const Content *content, Refusal refusal, const PowerDef *power) {
    if (refusal == REFUSAL_NEEDS && power->why && *power->why)
        return msg_data(power->why);
    if (!refusal_is_shortage(refusal))
        return msg_refusal(refusal);
    Text why = content_pool(content, refusal_pool(refusal))->why;
    return *why ? msg_data(why)
                : MSG_IN(arena, "Not enough {pool}.", msg_ink(0, msg_pool(content, refusal_pool(refusal))));
}
