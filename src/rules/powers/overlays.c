#include "rules/powers/overlays.h"

#include "content/schema/power_schema.h"
#include "rules/combat/stats.h"

// Formulas have the bare power in hand, so that one overlay never decides whether another fits.
static bool applies(Subjects subjects, const Release *bare, const OverlayDef *overlay) {
    subjects.in_hand = bare;
    return symbols_hold(&overlay->fits, &subjects) && symbols_hold(&overlay->when, &subjects);
}

static void change_numbers(Subjects subjects, const Release *bare, const OverlayDef *overlay,
                           PowerForm *form) {
    subjects.in_hand = bare;
    for (PowerNumber number = 0; number < NUMBER_COUNT; number++) {
        if (!formula_given(&overlay->numbers[number]))
            continue;
        const FieldType *limits = &power_number_field(number)->type;
        subjects.amount = form->numbers[number];
        form->numbers[number] =
            int_clamp(symbols_value(&overlay->numbers[number], &subjects), limits->low, limits->high);
    }
    const World *world = subjects.world;
    if (overlay->takes_ground_type && level_contains(&world->level, subjects.user->at))
        form->ground_type =
            content_terrain(world->content, level_cell(&world->level, subjects.user->at)->ground)->element;
}

static void lay(const Subjects *subjects, const Release *bare, OverlayRef ref, PowerForm *form) {
    const OverlayDef *overlay = content_overlay(subjects->world->content, ref);
    if (!applies(*subjects, bare, overlay))
        return;
    if (form->glyphs.count + form->overlays.count == MAX_OVERLAYS) {
        form->overlays_left_out++;
        return;
    }
    form->overlays.items[form->overlays.count++] = ref;
    change_numbers(*subjects, bare, overlay, form);
}

static Release bare_release(const Subjects *subjects, const PowerForm *form) {
    return (Release){caster_of(subjects->world->content, subjects->user), form->power, form->empowered,
                     .form = *form};
}

// Whether it fits was settled as it was bound, so that a sigil cannot switch a glyph off.
static void lay_glyph(const Subjects *subjects, const Release *bare, GlyphRef glyph, PowerForm *form) {
    const OverlayDef *overlay = &content_glyph(subjects->world->content, glyph)->overlay;
    Subjects holding = *subjects;
    holding.in_hand = bare;
    if (form->glyphs.count == GLYPHS_A_POWER || !symbols_hold(&overlay->when, &holding))
        return;
    form->glyphs.items[form->glyphs.count++] = glyph;
    change_numbers(*subjects, bare, overlay, form);
}

static void lay_carried(const Subjects *subjects, const Release *bare, CarriedOverlay carried,
                        PowerForm *form) {
    if (!carried.power || carried.power == form->power)
        lay(subjects, bare, carried.overlay, form);
}

void overlays_lay(const Subjects *subjects, PowerForm *form) {
    const StatBlock *user = subjects->user;
    Release bare = bare_release(subjects, form);
    EACH (const HeldGlyph, held, user->glyphs)
        if (held->power == form->power)
            lay_glyph(subjects, &bare, held->glyph, form);
    if (user->overlay_count <= KEPT_OVERLAYS) {
        for (int i = 0; i < user->overlay_count; i++)
            lay_carried(subjects, &bare, user->overlays[i], form);
        return;
    }
    TraitList sources;
    stats_trait_sources(subjects->world, user, &sources);
    EACH (const TraitSource, source, sources)
        EACH (const CarriedOverlay, carried, source->traits->overlays)
            lay_carried(subjects, &bare, *carried, form);
}

void overlays_lay_one(const Subjects *subjects, OverlayRef overlay, PowerForm *form) {
    Release bare = bare_release(subjects, form);
    lay(subjects, &bare, overlay, form);
}
