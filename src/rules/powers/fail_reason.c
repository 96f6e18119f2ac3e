#include "rules/powers/fail_reason.h"

#include "rules/narration.h"

// For the hero, and for anyone else. A reason that is not here is told where it happens.
static const struct {
    Message yours, theirs;
} SENTENCES[FAIL_COUNT] = {
    [FAIL_POISE] = {MSG_INIT("Your poise is chipped, but you go on with {power}."),
                    MSG_INIT("{who:capital}'s poise is chipped, but {power} goes on.")},
    [FAIL_IMMUNE] = {MSG_INIT("You are immune, and go on with {power}."),
                     MSG_INIT("{who:capital} is immune, and goes on with {power}.")},
    [FAIL_RESOLUTE] = {MSG_INIT("You are resolute, and go on with {power}."),
                       MSG_INIT("{who:capital} is resolute, and goes on with {power}.")},
    [FAIL_JUST_STUNNED] = {MSG_INIT("You cannot be stunned again so soon."),
                           MSG_INIT("{who:capital} cannot be stunned again so soon.")},
    [FAIL_STEADY] = {MSG_INIT("You cannot be moved."), MSG_INIT("{who:capital} cannot be moved.")},
    [FAIL_BLOCKED] = {MSG_INIT("You stop short: something is in the way."),
                      MSG_INIT("{who:capital} stops short: something is in the way.")},
    [FAIL_CAUGHT] = {MSG_INIT("You stop short, on harmful ground."),
                     MSG_INIT("{who:capital} stops short, on harmful ground.")},
};

void fail_reason_report(World *world, const StatBlock *block, FailReason fail_reason) {
    world_note_outcome(world, block, OUTCOME_FAILURE, (int)fail_reason);
    if (SENTENCES[fail_reason].yours.kind)
        NARRATE_DEED(world, block, SENTENCES[fail_reason].yours, SENTENCES[fail_reason].theirs,
                     msg_name(INK_GOLD, &content_power(world->content, block->conjure.power)->head));
}
