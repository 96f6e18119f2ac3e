#include "rules/combat/blow_log.h"

#include "rules/combat/stats.h"
#include "rules/narration.h"

// A companion falls where anyone else dies. The hero's death has a line of its own.
typedef enum { BLOW_MISSES, BLOW_HURTS, BLOW_SLAYS, BLOW_FELLS, BLOW_RESULT_COUNT } BlowResult;

static const Message BY_YOU[BLOW_RESULT_COUNT] = {
    MSG_INIT("You miss {target}."), MSG_INIT("You hit {target} for {damage}."),
    MSG_INIT("You slay {target} with {damage} damage."), MSG_INIT("You fell {target} with {damage} damage.")};
static const Message ON_YOURSELF[BLOW_RESULT_COUNT] = {MSG_INIT("You miss yourself."),
                                                       MSG_INIT("You hit yourself for {damage}.")};
static const Message ON_YOU[BLOW_RESULT_COUNT] = {
    // Translators: {source} is a creature, or a power such as "your Fireball".
    MSG_INIT("{source:capital} misses you."), MSG_INIT("{source:capital} hits you for {damage}.")};
// The commonest lines of all are whole, so that a translation can reorder them freely.
static const Message NAMED_ON_YOU[BLOW_RESULT_COUNT] = {
    MSG_INIT("The {monster}'s {power} misses you."),
    MSG_INIT("The {monster}'s {power} hits you for {damage}.")};
static const Message ON_ANOTHER[BLOW_RESULT_COUNT] = {
    MSG_INIT("{source:capital} misses {target}."), MSG_INIT("{source:capital} hits {target} for {damage}."),
    MSG_INIT("{source:capital} slays {target} with {damage} damage."),
    MSG_INIT("{source:capital} fells {target} with {damage} damage.")};
static const Message SUFFERED[BLOW_RESULT_COUNT] = {
    // Translators: {source} is a condition or the ground, such as "Burning" or "Lava".
    [BLOW_HURTS] = MSG_INIT("{target:capital} takes {damage} damage ({source})."),
    [BLOW_SLAYS] = MSG_INIT("{target:capital} takes {damage} damage ({source}), and dies."),
    [BLOW_FELLS] = MSG_INIT("{target:capital} takes {damage} damage ({source}), and falls.")};

static bool has_common_name(const World *world, const StatBlock *block) {
    return !stat_block_is_hero(block) && !block->elite && !world_def(world, block)->proper &&
           !world_grave_of(world, block->monster);
}

static bool are_namesakes(const World *world, const StatBlock *user, const StatBlock *target) {
    return user && has_common_name(world, user) && has_common_name(world, target) &&
           side_is_heros(user->side) == side_is_heros(target->side) &&
           world_def(world, user) == world_def(world, target);
}

// `user` is NULL unless `source` names it.
static void tell_from(World *world, Message source, const StatBlock *user, const StatBlock *target,
                      BlowResult result, Message damage) {
    if (stat_block_is_hero(target))
        narration_add(world, MSG_WITH(ON_YOU[result], source, damage));
    else if (are_namesakes(world, user, target))
        narration_add(world, MSG_WITH(ON_ANOTHER[result], source,
                                      MSG("another {monster}", msg_data(world_def(world, target)->head.name)),
                                      damage));
    else
        narration_add(world, MSG_WITH(ON_ANOTHER[result], source, MSG_WHO(world, target), damage));
}

// A plain attack is told as its user's own deed, and any other power is named.
static void tell_blow(World *world, const StatBlock *target, Cause cause, BlowResult result, Message damage) {
    const StatBlock *user = level_creature(&world->level, cause.caster->creature);
    Message power = msg_data(content_power(world->content, cause.power)->head.name);
    bool is_named = user && cause.power && cause.power != known_powers_plain_attack(world, user);
    if (cause.in_hand && release_is_echo(cause.in_hand))
        tell_from(world, MSG("the echo of {power}", power), NULL, target, result, damage);
    else if (!cause.caster->creature.generation && cause.caster->side == SIDE_WILD && cause.power)
        tell_from(world, MSG("the {power}", power), NULL, target, result, damage); // a trap's or a room's
    else if (!user || !perception_shows(world, user))
        tell_from(world, cause.power ? MSG("something's {power}", power) : MSG("something"), NULL, target,
                  result, damage);
    else if (user == target && !stat_block_is_hero(user) && result != BLOW_MISSES)
        narration_add(world, MSG_WITH(SUFFERED[result], MSG_WHO(world, target), damage,
                                      cause.power ? power : MSG("self-inflicted")));
    else if (is_named && stat_block_is_hero(target) && has_common_name(world, user))
        narration_add(world, MSG_WITH(NAMED_ON_YOU[result], msg_data(world_def(world, user)->head.name),
                                      power, damage));
    else if (is_named)
        tell_from(world,
                  stat_block_is_hero(user) ? MSG("your {power}", power)
                                           : MSG("{who}'s {power}", MSG_WHO(world, user), power),
                  user, target, result, damage);
    else if (!stat_block_is_hero(user))
        tell_from(world, MSG_WHO(world, user), user, target, result, damage);
    else if (user == target)
        narration_add(world, MSG_WITH(ON_YOURSELF[result], damage));
    else
        narration_add(world, MSG_WITH(BY_YOU[result], MSG_WHO(world, target), damage));
}

void blow_log_damage(World *world, const StatBlock *target, int damage, Cause cause) {
    Message amount = msg_ink(side_is_heros(target->side) ? INK_BAD : INK_GOLD, msg_int(damage));
    BlowResult result = BLOW_HURTS;
    if (target->pools[POOL_HEALTH] == 0 && !stat_block_is_hero(target))
        result = target->side == SIDE_PARTY ? BLOW_FELLS : BLOW_SLAYS;
    if (!cause.status && !cause.terrain) {
        tell_blow(world, target, cause, result, amount);
        return;
    }
    Message source = msg_data(cause.status ? content_status(world->content, cause.status)->head.name
                                           : content_terrain(world->content, cause.terrain)->head.name);
    if (stat_block_is_hero(target))
        narration_add(world, MSG("You take {damage} damage ({source}).", amount, source));
    else
        narration_add(world, MSG_WITH(SUFFERED[result], MSG_WHO(world, target), amount, source));
}

void blow_log_miss(World *world, const StatBlock *target, Cause cause) {
    tell_blow(world, target, cause, BLOW_MISSES, (Message){0});
}
