#include "rules/combat/blow_log.h"

#include "rules/combat/stats.h"
#include "rules/narration.h"

// A companion falls where anyone else dies. The hero's death has a line of its own.
typedef enum { BLOW_MISSES, BLOW_HURTS, BLOW_SLAYS, BLOW_FELLS, BLOW_RESULT_COUNT } BlowResult;

// A power's name may be a plural or a verb, so it is never the subject. Each table has the sentences for a
// plain attack, and then those that name the power.
typedef Message Sentences[2][BLOW_RESULT_COUNT];

static const Sentences BY_YOU = {{MSG_INIT("You miss {target}."), MSG_INIT("You hit {target} for {damage}."),
                                  MSG_INIT("You slay {target} with {damage} damage."),
                                  MSG_INIT("You fell {target} with {damage} damage.")},
                                 {MSG_INIT("You miss {target} with {power}."),
                                  MSG_INIT("You hit {target} with {power} for {damage}."),
                                  MSG_INIT("You slay {target} with {power} for {damage}."),
                                  MSG_INIT("You fell {target} with {power} for {damage}.")}};
static const Sentences ON_YOU = {
    // Translators: {source} is a creature, "something" or an echo.
    {MSG_INIT("{source:capital} misses you."), MSG_INIT("{source:capital} hits you for {damage}.")},
    {MSG_INIT("{source:capital} misses you with {power}."),
     MSG_INIT("{source:capital} hits you with {power} for {damage}.")}};
// The commonest lines of all are whole, so that a translation can reorder them freely.
static const Message NAMED_ON_YOU[BLOW_RESULT_COUNT] = {
    MSG_INIT("The {monster} misses you with {power}."),
    MSG_INIT("The {monster} hits you with {power} for {damage}.")};
static const Sentences ON_ANOTHER = {
    {MSG_INIT("{source:capital} misses {target}."), MSG_INIT("{source:capital} hits {target} for {damage}."),
     MSG_INIT("{source:capital} slays {target} with {damage} damage."),
     MSG_INIT("{source:capital} fells {target} with {damage} damage.")},
    {MSG_INIT("{source:capital} misses {target} with {power}."),
     MSG_INIT("{source:capital} hits {target} with {power} for {damage}."),
     MSG_INIT("{source:capital} slays {target} with {power} for {damage}."),
     MSG_INIT("{source:capital} fells {target} with {power} for {damage}.")}};
static const Message SUFFERED[BLOW_RESULT_COUNT] = {
    // Translators: {source} is a condition, the ground or a power, such as "Burning" or "Lava".
    [BLOW_HURTS] = MSG_INIT("{target:capital} takes {damage} damage ({source})."),
    [BLOW_SLAYS] = MSG_INIT("{target:capital} takes {damage} damage ({source}), and dies."),
    [BLOW_FELLS] = MSG_INIT("{target:capital} takes {damage} damage ({source}), and falls.")};

typedef struct {
    const StatBlock *target;
    BlowResult result;
    Message damage;
    Message power; // empty if it goes unnamed
} Telling;

static bool has_common_name(const World *world, const StatBlock *block) {
    return !stat_block_is_hero(block) && !block->elite && !world_def(world, block)->proper &&
           !world_grave_of(world, block->monster);
}

static bool are_namesakes(const World *world, const StatBlock *user, const StatBlock *target) {
    return user && has_common_name(world, user) && has_common_name(world, target) &&
           side_is_heros(user->side) == side_is_heros(target->side) &&
           world_def(world, user) == world_def(world, target);
}

// `first` and `second` are whom the sentence names before the power and the damage. `second` may be empty.
static void tell(World *world, const Sentences sentences, const Telling *blow, Message first,
                 Message second) {
    const Message given[] = {first, second, blow->power, blow->damage};
    Message arguments[COUNT_OF(given)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(given); i++)
        if (given[i].kind)
            arguments[count++] = given[i];
    narration_add(world,
                  message_with(sentences[blow->power.kind != MESSAGE_NONE][blow->result], arguments, count));
}

// `user` is NULL unless `source` names it.
static void tell_from(World *world, Message source, const StatBlock *user, const Telling *blow) {
    const StatBlock *target = blow->target;
    if (stat_block_is_hero(target))
        tell(world, ON_YOU, blow, source, (Message){0});
    else if (are_namesakes(world, user, target))
        tell(world, ON_ANOTHER, blow, source,
             MSG("another {monster}", msg_data(world_def(world, target)->head.name)));
    else
        tell(world, ON_ANOTHER, blow, source, MSG_WHO(world, target));
}

// For harm that nobody else is seen to do.
static void tell_suffered(World *world, const Telling *blow, Message source) {
    if (stat_block_is_hero(blow->target))
        narration_add(world, MSG("You take {damage} damage ({source}).", blow->damage, source));
    else
        narration_add(world,
                      MSG_WITH(SUFFERED[blow->result], MSG_WHO(world, blow->target), blow->damage, source));
}

static Message power_name(const World *world, Cause cause) {
    return msg_data(content_power(world->content, cause.power)->head.name);
}

// A plain attack is told as its user's own deed, and any other power is named.
static void tell_deed(World *world, const StatBlock *user, Cause cause, Telling blow) {
    if (cause.power && cause.power != known_powers_plain_attack(world, user))
        blow.power = power_name(world, cause);
    if (stat_block_is_hero(user))
        tell(world, BY_YOU, &blow, MSG_WHO(world, blow.target), (Message){0});
    else if (blow.power.kind && stat_block_is_hero(blow.target) && has_common_name(world, user))
        narration_add(world, MSG_WITH(NAMED_ON_YOU[blow.result], msg_data(world_def(world, user)->head.name),
                                      blow.power, blow.damage));
    else
        tell_from(world, MSG_WHO(world, user), user, &blow);
}

static void tell_blow(World *world, Cause cause, const Telling *blow) {
    const StatBlock *user = level_creature(&world->level, cause.caster->creature);
    bool is_own = user && user == blow->target;
    if (cause.in_hand && release_is_echo(cause.in_hand))
        tell_from(world, MSG("the echo of {power}", power_name(world, cause)), NULL, blow);
    else if (user && !is_own && perception_shows(world, user))
        tell_deed(world, user, cause, *blow);
    else if (blow->result != BLOW_MISSES && (cause.power || is_own))
        tell_suffered(world, blow, cause.power ? power_name(world, cause) : MSG("self-inflicted"));
    else if (!is_own)
        tell_from(world, MSG("something"), NULL, blow);
}

// A hook that adds nothing to a blow is not worth a line.
static void tell_harmless(World *world, const StatBlock *target, Cause cause) {
    if (cause.power)
        narration_add(world, stat_block_is_hero(target)
                                 ? MSG("You take no damage ({source}).", power_name(world, cause))
                                 : MSG("{target:capital} takes no damage ({source}).", MSG_WHO(world, target),
                                       power_name(world, cause)));
}

void blow_log_damage(World *world, const StatBlock *target, int damage, Cause cause) {
    Telling blow = {target, BLOW_HURTS,
                    msg_ink(side_is_heros(target->side) ? INK_BAD : INK_GOLD, msg_int(damage))};
    if (target->pools[POOL_HEALTH] == 0 && !stat_block_is_hero(target))
        blow.result = target->side == SIDE_PARTY ? BLOW_FELLS : BLOW_SLAYS;
    if (!damage)
        tell_harmless(world, target, cause);
    else if (cause.status)
        tell_suffered(world, &blow, msg_data(content_status(world->content, cause.status)->head.name));
    else if (cause.terrain)
        tell_suffered(world, &blow, msg_data(content_terrain(world->content, cause.terrain)->head.name));
    else
        tell_blow(world, cause, &blow);
}

void blow_log_miss(World *world, const StatBlock *target, Cause cause) {
    tell_blow(world, cause, &(Telling){target, BLOW_MISSES});
}
