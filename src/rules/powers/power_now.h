// A power as it stands for a user: plain or empowered, with its formulas worked out and the user's overlays
// laid over it. Where nothing varies this is the definition itself. Otherwise it lasts until the next
// Command.
#pragma once

#include "world/world.h"

// Whether a sigil under `at`, or a glyph, would empower the power.
bool power_is_empowered(const World *world, const StatBlock *user, PowerRef power, Point at);
bool power_has_empowering_glyph(const World *world, const StatBlock *user, PowerRef power);

// As the user would begin it now, from where they stand.
const PowerDef *power_now(const World *world, const StatBlock *user, PowerRef power);
// The same, on a sigil or off one.
const PowerDef *power_as(const World *world, const StatBlock *user, PowerRef power, bool empowered);
// As the user would begin it from `origin`. Fills in the form, for a Conjure or a Release to keep.
const PowerDef *power_begun(const World *world, const StatBlock *user, PowerRef power, bool empowered,
                            Point origin, PowerForm *form);
// Off a sigil, with no overlay but that one, if it fits and is not 0.
const PowerDef *power_under(const World *world, const StatBlock *user, PowerRef power, OverlayRef overlay);
// A worn wand or staff may have its own time for the category.
int power_base_conjure(const World *world, const StatBlock *user, ConjureTime conjure);
// What a creature is winding up, as it was begun, or the next repeat of its channel.
const PowerDef *power_conjured(const World *world, const StatBlock *block);

// Returns `release`, or a copy in `room` whose numbers can no longer change. The planner's are fixed already,
// but not those that hooks, hazards and other powers set off.
const Release *release_fixed(const World *world, const Release *release, Release *room);
const PowerDef *release_varied_power(const World *world, const Release *release);

static inline const PowerDef *release_power(const World *world, const Release *release) {
    const PowerDef *def = power_form(world->content, release->power, release->empowered);
    return def->varies || release->form.power ? release_varied_power(world, release) : def;
}
