#include "protocol/command.h"

static const char *const REFUSAL_TEXTS[REFUSAL_COUNT] = {
    [REFUSAL_NONE] = "",
    [REFUSAL_INVALID] = "You cannot do that.",
    [REFUSAL_RUN_OVER] = "This run is over.",
    [REFUSAL_PROMPT_OPEN] = "Answer first.",
    [REFUSAL_BLOCKED] = "The way is blocked.",
    [REFUSAL_LOCKED] = "It is locked, and you have no key for it.",
    [REFUSAL_ROOTED] = "You are held fast.",
    [REFUSAL_UNKNOWN_POWER] = "You do not have that power.",
    [REFUSAL_PASSIVE] = "That power works by itself.",
    [REFUSAL_NONE_LEFT] = "You have none left.",
    [REFUSAL_COOLDOWN] = "It is not ready yet.",
    [REFUSAL_SILENCED] = "You are silenced.",
    [REFUSAL_NO_HEALTH] = "Not enough health.",
    [REFUSAL_NO_MANA] = "Not enough mana.",
    [REFUSAL_NO_STAMINA] = "Not enough stamina.",
    [REFUSAL_NEEDS_SIGIL] = "A ritual needs a sigil underfoot.",
    [REFUSAL_NO_TARGET] = "There is no target.",
    [REFUSAL_BAD_TARGET] = "It cannot be aimed at that.",
    [REFUSAL_UNSEEN] = "You cannot see there.",
    [REFUSAL_OUT_OF_RANGE] = "Out of range.",
    [REFUSAL_NO_ROOM] = "There is no room there.",
    [REFUSAL_NO_ROUTE] = "You know no safe way there.",
    [REFUSAL_FOES_NEAR] = "Not with foes about.",
    [REFUSAL_EXPLORED] = "Nothing is left to explore here.",
    [REFUSAL_NO_STAIRS] = "You have not found those stairs.",
    [REFUSAL_RESTED] = "You are as rested as you can be.",
    [REFUSAL_NOTHING_HERE] = "There is nothing here.",
    [REFUSAL_BAG_FULL] = "Your bag is full.",
    [REFUSAL_NOT_USABLE] = "That cannot be used.",
    [REFUSAL_QUEST_ITEM] = "Someone is waiting for that.",
    [REFUSAL_SLOT_LOCKED] = "That slot is locked.",
    [REFUSAL_NO_POINTS] = "You have no points to spend.",
    [REFUSAL_REQUIREMENT] = "You do not meet its requirement.",
    [REFUSAL_ALREADY_KNOWN] = "You know that already.",
    [REFUSAL_NO_GOLD] = "Not enough gold.",
};

const char *refusal_text(Refusal refusal) {
    return REFUSAL_TEXTS[refusal];
}
