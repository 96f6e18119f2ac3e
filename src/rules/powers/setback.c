#include "rules/powers/setback.h"

#include "rules/narration.h"

static void tell(World *world, const StatBlock *block, const char *verb, const char *third_person) {
    narrate_deed(world, block, verb, third_person, INK_PLAIN, "", "");
}

void setback_report(World *world, const StatBlock *block, Setback setback) {
    world_note_outcome(world, block, OUTCOME_SETBACK, (int)setback);
    const char *conjure = content_power(world->content, block->conjure.power)->head.name;
    switch (setback) {
    case SETBACK_POISE:
        narrate_deed(world, block, "r ", "'s ", INK_GOLD, conjure, " has too much poise to be interrupted.");
        break;
    case SETBACK_IMMUNE:
        narrate_deed(world, block, " are immune, and go on with ", " is immune, and goes on with ", INK_GOLD,
                     conjure, ".");
        break;
    case SETBACK_RESOLUTE:
        narrate_deed(world, block, " are resolute, and go on with ", " is resolute, and goes on with ",
                     INK_GOLD, conjure, ".");
        break;
    case SETBACK_JUST_STUNNED:
        tell(world, block, " cannot be stunned again so soon.", " cannot be stunned again so soon.");
        break;
    case SETBACK_STEADY:
        tell(world, block, " cannot be moved.", " cannot be moved.");
        break;
    case SETBACK_BLOCKED:
        tell(world, block, " stop short: something is in the way.", " stops short: something is in the way.");
        break;
    case SETBACK_CAUGHT:
        tell(world, block, " stop short, on harmful ground.", " stops short, on harmful ground.");
        break;
    default:
        break;
    }
}
