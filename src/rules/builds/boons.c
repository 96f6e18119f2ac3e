#include "rules/builds/boons.h"

#include "rules/builds/glyphs.h"
#include "rules/builds/lots.h"
#include "rules/combat/progress.h"
#include "rules/items/belongings.h"
#include "rules/items/prizes.h"
#include "rules/items/tomes.h"
#include "rules/report.h"

int boons_owed(const World *world) {
    int by_level = (world_hero(world)->stats[STAT_LEVEL] - 1) * world_rules(world)->level_boons;
    return int_max(0, by_level + world->avatar.boons_won - world->avatar.boons_taken);
}

// One from another class's tree needs no discipline, as in a tome.
static bool suits_as_power(const World *world, PowerRef power) {
    if (!tomes_can_teach(world, power) || REFS_INCLUDE(world_hero(world)->given_up, power))
        return false;
    Refusal refusal = progress_can_learn(world, power);
    return !refusal || refusal == REFUSAL_NO_POINTS || !progress_in_tree(world, power);
}

static bool suits_as_glyph(const World *world, GlyphRef glyph) {
    if (glyphs_find(world, glyph) || REFS_INCLUDE(world->deeds.locked_glyphs, glyph) ||
        content_glyph(world->content, glyph)->level > world_hero(world)->stats[STAT_LEVEL])
        return false;
    PowerList powers;
    progress_pressed_powers(world, &powers);
    EACH (const PowerRef, power, powers)
        if (!glyphs_can_bind(world, *power, glyph))
            return true;
    return false;
}

static bool suits_as_artifact(const World *world, ItemRef ref) {
    return prizes_can_offer(world, ref, int_max(1, world_deepest_loot(world)));
}

// Glyphs are paced, so that they still turn up late in a run.
static bool is_glyph_due(const World *world) {
    const RulesDef *rules = world_rules(world);
    int held = world_hero(world)->glyphs.count;
    return held < rules->most_glyphs && held * rules->boons_a_glyph <= world->avatar.boons_taken;
}

static uint64_t offer_seed(const World *world) {
    const Avatar *avatar = &world->avatar;
    Rng rng = rng_stream(world->seed + (uint64_t)(avatar->boons_taken + avatar->boons_redrawn) * HASH_START,
                         "boon");
    return rng_next(&rng);
}

static void add_best(const World *world, DefKind kind, BoonOffer *offer) {
    DefRef taken[BOON_CHOICES];
    Lottery lottery = {kind, offer_seed(world), .taken = taken};
    // Or the other classes' many powers would crowd out the hero's tree.
    lottery.wants_own = (lottery.seed >> 32) % 3 == 0;
    lottery.suits = kind == KIND_POWER   ? suits_as_power
                    : kind == KIND_GLYPH ? suits_as_glyph
                                         : suits_as_artifact;
    EACH (const Boon, other, *offer)
        if (other->kind == kind)
            taken[lottery.taken_count++] = other->ref;
    DefRef best = lots_draw(world, &lottery);
    if (best)
        offer->items[offer->count++] = (Boon){kind, best};
}

BoonOffer boons_offer(const World *world) {
    // The first three kinds that have something to give make the offer.
    static const DefKind HANDS[][2 * BOON_CHOICES] = {
        {KIND_GLYPH, KIND_POWER, KIND_ITEM, KIND_POWER, KIND_ITEM, KIND_GLYPH},
        {KIND_GLYPH, KIND_GLYPH, KIND_POWER, KIND_ITEM, KIND_ITEM, KIND_POWER},
        {KIND_GLYPH, KIND_GLYPH, KIND_ITEM, KIND_POWER, KIND_POWER, KIND_ITEM}};
    BoonOffer offer = {0};
    const DefKind *hand = HANDS[offer_seed(world) % COUNT_OF(HANDS)];
    for (int i = 0; i < COUNT_OF(HANDS[0]) && offer.count < BOON_CHOICES && boons_owed(world); i++)
        if (hand[i] != KIND_GLYPH || is_glyph_due(world))
            add_best(world, hand[i], &offer);
    return offer;
}

static Refusal grant(World *world, Boon boon, PowerRef power) {
    if (boon.kind == KIND_GLYPH)
        return glyphs_gain(world, boon.ref, power);
    Refusal refusal = boon.kind == KIND_POWER ? progress_make_room(world, boon.ref, power) : REFUSAL_NONE;
    if (refusal)
        return refusal;
    if (boon.kind == KIND_POWER)
        progress_grant(world, world_hero(world), boon.ref);
    else
        belongings_give(world, world_hero(world), (RefAmount){boon.ref, 1});
    report_rules_cue(world, CUE_LEVEL_UP, world_hero(world)->at);
    return REFUSAL_NONE;
}

Refusal boons_take(World *world, int index, PowerRef power) {
    BoonOffer offer = boons_offer(world);
    if (!boons_owed(world) || index < -1 || index >= offer.count)
        return REFUSAL_INVALID;
    if (world_hero(world)->guise.form)
        return REFUSAL_WRONG_FORM;
    Refusal refusal = index < 0 ? REFUSAL_NONE : grant(world, offer.items[index], power);
    world->avatar.boons_taken += !refusal;
    return refusal;
}

Refusal boons_redraw(World *world) {
    if (!boons_owed(world))
        return REFUSAL_INVALID;
    if (!world->avatar.redraws)
        return REFUSAL_NO_REDRAW;
    world->avatar.redraws--;
    world->avatar.boons_redrawn++;
    return REFUSAL_NONE;
}
