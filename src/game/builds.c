#include "game/builds.h"

#include "game/game_state.h"
#include "rules/builds/boons.h"
#include "rules/builds/glyphs.h"
#include "rules/combat/progress.h"
#include "rules/powers/area.h"
#include "rules/powers/power_now.h"

BoonOffer game_boon_offer(const Game *game) {
    return boons_offer(&game->world);
}

void game_glyphs(const Game *game, GlyphList *glyphs) {
    const World *world = &game->world;
    glyphs->count = 0;
    EACH (const HeldGlyph, held, world_hero(world)->glyphs)
        if (glyphs->count < MOST_GLYPHS)
            glyphs->items[glyphs->count++] =
                (HeldGlyph){glyphs_is_bound(world, held) ? held->power : 0, held->glyph};
}

int game_pressed_powers(const Game *game, PowerRef powers[MAX_KNOWN_POWERS]) {
    PowerList pressed;
    progress_pressed_powers(&game->world, &pressed);
    memcpy(powers, pressed.items, (size_t)pressed.count * sizeof *powers);
    return pressed.count;
}

bool game_lacks_room_for(const Game *game, PowerRef power) {
    return progress_lacks_room_for(&game->world, power);
}

Refusal game_can_bind(const Game *game, PowerRef power, GlyphRef glyph) {
    return glyphs_can_bind(&game->world, power, glyph);
}

const PowerDef *game_power_with(const Game *game, PowerRef power, GlyphRef glyph) {
    StatBlock hero = glyphs_suppose(&game->world, power, glyph);
    const PowerDef *def =
        power_as(&game->world, &hero, power, power_has_empowering_glyph(&game->world, &hero, power));
    VEC_FREE(hero.glyphs);
    return def;
}

AreaSketch game_sketch_area(const Game *game, PowerRef power, GlyphRef glyph) {
    enum { FURTHEST_AIM = 6 };
    const World *world = &game->world;
    StatBlock hero = glyphs_suppose(world, power, glyph);
    Release release = {caster_of(world->content, &hero), power,
                       power_has_empowering_glyph(world, &hero, power)};
    const PowerDef *def = power_begun(world, &hero, power, release.empowered, hero.at, &release.form);
    VEC_FREE(hero.glyphs);
    // It is laid out on the floor's own cells, of which there may be fewer.
    Point last = {world->level.width - 1, world->level.height - 1};
    AreaSketch sketch = {
        {int_min(power_is_aimed(def) ? 2 : SKETCH_WIDTH / 2, last.x), int_min(SKETCH_HEIGHT / 2, last.y)}};
    int reach = power_is_aimed(def) ? int_min(def->range, FURTHEST_AIM) : 0;
    sketch.aim = (Point){int_min(sketch.user.x + reach, last.x), sketch.user.y};
    release.origin = sketch.user;
    release.aim.cell = sketch.aim;
    Plan plan;
    area_fill_open_ground(world, &release, &plan);
    EACH (const PlanCell, cell, plan.cells)
        if (rect_contains((Rect){0, 0, SKETCH_WIDTH, SKETCH_HEIGHT}, cell->at))
            sketch.is_hit[cell->at.y][cell->at.x] = true;
    return sketch;
}
