#include "rules/ai/flank.h"

#include "rules/ai/awareness.h"
#include "rules/ai/band.h"
#include "rules/ai/enemy_motion.h"
#include "rules/map/perception.h"
#include "rules/powers/powers.h"

enum {
    ENGAGED = 2,     // steps from the hero, within which one of the band holds the front
    SHOOTER_GAP = 3, // steps from the hero at which a shooter likes to land
};

static bool may_flank(const World *world, const StatBlock *self, PowerRef flank) {
    const CreatureDef *def = world_def(world, self);
    return flank && self->band && self->side == SIDE_HOSTILE && !world->avatar.fleeing && !def->confined &&
           !content_rank(world->content, def->rank)->resolve && !stat_block_is(self, STAT_ROOTED) &&
           !stat_block_cooldown_rounds(self, flank, world->clock) &&
           !awareness_leaves_no_trail(world_hero(world)) &&
           point_within(self->at, world_hero(world)->at, content_power(world->content, flank)->range);
}

// Whoever is ahead of it and at the hero. NULL if there is none, or if half of the band has gone round
// already.
static const StatBlock *holder_of_front(const World *world, const StatBlock *self, PowerRef flank) {
    Point hero_at = world_hero(world)->at;
    const StatBlock *front = NULL;
    int nearest = int_min(ENGAGED + 1, point_steps(self->at, hero_at));
    int staying = 0;
    EACH_IN_BAND (other, &world->level, self) {
        if (other == self || other->side != self->side || world_def(world, other)->stake)
            continue;
        bool has_gone =
            other->conjure.power == flank || stat_block_cooldown_rounds(other, flank, world->clock);
        staying += has_gone ? -1 : 1;
        if (!has_gone && point_steps(other->at, hero_at) < nearest) {
            nearest = point_steps(other->at, hero_at);
            front = other;
        }
    }
    return staying > 0 ? front : NULL;
}

static bool is_claimed(const World *world, const StatBlock *self, PowerRef flank, Point at) {
    EACH_IN_BAND (other, &world->level, self)
        if (other->conjure.power == flank && point_equal(other->conjure.aim.cell, at))
            return true;
    return false;
}

// The cell must be in the hero's view, so that the wind-up is seen wherever its user is. Returns the hero's
// own cell if there is none.
static Point far_side(const World *world, const StatBlock *self, PowerRef flank, Point front_at) {
    Point hero_at = world_hero(world)->at;
    int gap = stat_block_ai(world->content, self) == AI_RANGED ? SHOOTER_GAP : 1;
    Point best = hero_at;
    Rect around = level_around(&world->level, hero_at, gap);
    EACH_POINT (at, around)
        if (point_distance_squared(at, front_at) > point_distance_squared(best, front_at) &&
            point_steps(at, front_at) > point_steps(at, hero_at) && perception_in_view(world, at) &&
            level_is_free(&world->level, at) && enemy_would_stand(world, self, at) &&
            !is_claimed(world, self, flank, at))
            best = at;
    return best;
}

bool flank_begin(World *world, StatBlock *self) {
    PowerRef flank = world_rules(world)->band_flank;
    const StatBlock *front = may_flank(world, self, flank) ? holder_of_front(world, self, flank) : NULL;
    if (!front || !enemy_must_file(world, self, content_power(world->content, flank)->range))
        return false;
    Point to = far_side(world, self, flank, front->at);
    if (point_equal(to, world_hero(world)->at))
        return false;
    self->lent_power = flank;
    return powers_activate(world, self, flank, (Aim){.cell = to}) == REFUSAL_NONE;
}
