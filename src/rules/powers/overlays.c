#include "rules/powers/overlays.h"

#include "content/schema/power_schema.h"
#include "rules/combat/stats.h"

static void change_numbers(Subjects subjects, const OverlayDef *overlay, PowerForm *form) {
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

static void lay(const Subjects *holding, OverlayRef ref, PowerForm *form) {
    const OverlayDef *overlay = content_overlay(holding->world->content, ref);
    if (!symbols_hold(&overlay->fits, holding) || !symbols_hold(&overlay->when, holding))
        return;
    if (form->glyphs.count + form->overlays.count == MAX_OVERLAYS) {
        form->overlays_left_out++;
        return;
    }
    form->overlays.items[form->overlays.count++] = ref;
    change_numbers(*holding, overlay, form);
}

// Formulas have the bare power in hand, so that one overlay never decides whether another fits.
static void hold_bare(Subjects *subjects, const PowerForm *form, Release *bare) {
    *bare = (Release){caster_of(subjects->world->content, subjects->user), form->power, form->empowered,
                      .form = *form};
    subjects->in_hand = bare;
}

// Whether it fits was settled as it was bound, so that a sigil cannot switch a glyph off.
static void lay_glyph(const Subjects *holding, GlyphRef glyph, PowerForm *form) {
    const OverlayDef *overlay = &content_glyph(holding->world->content, glyph)->overlay;
    if (form->glyphs.count == GLYPHS_A_POWER || !symbols_hold(&overlay->when, holding))
        return;
    form->glyphs.items[form->glyphs.count++] = glyph;
    change_numbers(*holding, overlay, form);
}

static void lay_carried(const Subjects *holding, CarriedOverlay carried, PowerForm *form) {
    if (!carried.power || carried.power == form->power)
        lay(holding, carried.overlay, form);
}

void overlays_lay(const Subjects *subjects, PowerForm *form) {
    const StatBlock *user = subjects->user;
    Subjects holding = *subjects;
    Release bare;
    hold_bare(&holding, form, &bare);
    EACH (const HeldGlyph, held, user->glyphs)
        if (held->power == form->power)
            lay_glyph(&holding, held->glyph, form);
    if (user->overlay_count <= KEPT_OVERLAYS) {
        for (int i = 0; i < user->overlay_count; i++)
            lay_carried(&holding, user->overlays[i], form);
        return;
    }
    HookSources sources;
    stats_hook_sources(subjects->world, user, TRAITS_HAVE_OVERLAYS, &sources);
    EACH (const HookSource, source, sources)
        EACH (const CarriedOverlay, carried, source->traits->overlays)
            lay_carried(&holding, *carried, form);
}

void overlays_lay_one(const Subjects *subjects, OverlayRef overlay, PowerForm *form) {
    Subjects holding = *subjects;
    Release bare;
    hold_bare(&holding, form, &bare);
    lay(&holding, overlay, form);
}
