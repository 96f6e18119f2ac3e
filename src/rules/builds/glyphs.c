#include "rules/builds/glyphs.h"

#include "rules/combat/progress.h"
#include "rules/narration.h"
#include "rules/powers/sustain.h"
#include "rules/report.h"
#include "rules/symbols.h"

bool glyphs_fit(const World *world, const StatBlock *user, PowerRef power, GlyphRef glyph) {
    PowerUse use = content_power(world->content, power)->use;
    Release in_hand = {caster_of(world->content, user), power};
    Subjects subjects = symbols_about(world, user, NULL);
    subjects.in_hand = &in_hand;
    return use != USE_PASSIVE && use != USE_SUSTAINED &&
           symbols_hold(&content_glyph(world->content, glyph)->overlay.fits, &subjects);
}

void glyphs_outfit(const World *world, StatBlock *block, HeldGlyph held) {
    if (block->glyphs.count < MOST_GLYPHS && glyphs_fit(world, block, held.power, held.glyph))
        VEC_PUSH(block->glyphs, held);
}

Refusal glyphs_can_bind(const World *world, PowerRef power, GlyphRef glyph) {
    const StatBlock *hero = world_hero(world);
    if (!power || !progress_has_for_good(world, hero, power))
        return REFUSAL_UNKNOWN_POWER;
    if (!glyphs_fit(world, hero, power, glyph))
        return REFUSAL_GLYPH_UNFIT;
    int filled = 0;
    EACH (const HeldGlyph, held, hero->glyphs) {
        if (held->power != power)
            continue;
        if (glyphs_clash(content_glyph(world->content, glyph), content_glyph(world->content, held->glyph)))
            return REFUSAL_GLYPHS_CLASH;
        filled++;
    }
    return filled < GLYPHS_A_POWER ? REFUSAL_NONE : REFUSAL_GLYPHS_FULL;
}

HeldGlyph *glyphs_find(const World *world, GlyphRef glyph) {
    EACH (HeldGlyph, held, world_hero(world)->glyphs)
        if (held->glyph == glyph)
            return held;
    return NULL;
}

bool glyphs_is_bound(const World *world, const HeldGlyph *held) {
    return held->power && progress_has_for_good(world, world_hero(world), held->power);
}

static void announce(World *world, HeldGlyph held) {
    Message glyph = msg_name(INK_SIGIL, &content_glyph(world->content, held.glyph)->overlay.head);
    NARRATE(world, 0,
            held.power ? MSG("You bind {glyph} into {power}.", glyph,
                             msg_name(INK_GOOD, &content_power(world->content, held.power)->head))
                       : MSG("You keep {glyph} for later.", glyph));
    report_rules_cue(world, CUE_SIGIL_EARNED, world_hero(world)->at);
    sustain_settle(world, world_hero(world));
}

Refusal glyphs_gain(World *world, GlyphRef glyph, PowerRef power) {
    Refusal refusal = power ? glyphs_can_bind(world, power, glyph) : REFUSAL_NONE;
    if (refusal)
        return refusal;
    if (glyphs_find(world, glyph) || world_hero(world)->glyphs.count >= MOST_GLYPHS)
        return REFUSAL_ALREADY_KNOWN;
    VEC_PUSH(world_hero(world)->glyphs, (HeldGlyph){power, glyph});
    announce(world, (HeldGlyph){power, glyph});
    return REFUSAL_NONE;
}

Refusal glyphs_bind(World *world, GlyphRef glyph, PowerRef power) {
    HeldGlyph *held = glyphs_find(world, glyph);
    if (!held)
        return REFUSAL_INVALID;
    bool moves = glyphs_is_bound(world, held);
    Refusal refusal =
        moves && !world->avatar.chisels ? REFUSAL_NO_CHISEL : glyphs_can_bind(world, power, glyph);
    if (refusal)
        return refusal;
    world->avatar.chisels -= moves;
    held->power = power;
    announce(world, *held);
    return REFUSAL_NONE;
}

StatBlock glyphs_suppose(const World *world, PowerRef power, GlyphRef glyph) {
    const StatBlock *hero = world_hero(world);
    StatBlock copy = *hero;
    copy.glyphs.items = NULL;
    copy.glyphs.count = copy.glyphs.capacity = 0;
    EACH (const HeldGlyph, held, hero->glyphs)
        if (held->power == power && held->glyph != glyph)
            VEC_PUSH(copy.glyphs, *held);
    if (glyph)
        VEC_PUSH(copy.glyphs, (HeldGlyph){power, glyph});
    return copy;
}
