#include "rules/powers/release_aim.h"

// A steered channel goes only where it is steered, unless it is aimed at a creature.
Aim release_kept_aim(const World *world, const Release *release, Aim asked) {
    const PowerDef *power = release_power(world, release);
    Aim aim = release->aim;
    if (power->target != TARGET_ENTITY)
        aim.target = power->steered && power->use == USE_CHANNEL ? (CreatureHandle){0} : asked.target;
    if (power->second.target == SECOND_DIRECTION)
        aim.second_cell = asked.second_cell;
    return aim;
}

Release release_set_off(const World *world, const Release *release, PowerRef power, Point centre, Aim aim) {
    Release next = *release;
    next.power = power;
    next.aim = aim;
    next.root = release->indirect ? 0 : release_root(release);
    next.pierced = 0;
    next.starts_apart = false;
    if (!power_is_aimed(content_power(world->content, power)))
        next.origin = aim.cell;
    else if (!point_equal(centre, aim.cell))
        next.origin = centre;
    return next;
}

Point release_second_cell(const World *world, const Release *release) {
    const StatBlock *followed = level_living(&world->level, release->aim.second_target);
    if (followed)
        return followed->at;
    return level_contains(&world->level, release->aim.second_cell) ? release->aim.second_cell
                                                                   : release->origin;
}
