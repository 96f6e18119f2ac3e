#include "rules/powers/overlays.h"

#include "content/schema/power_schema.h"
#include "rules/combat/stats.h"

// Formulas have the bare power in hand, so that one overlay never decides whether another fits.
static void lay(Subjects subjects, const Release *bare, OverlayRef ref, PowerForm *form) {
    subjects.in_hand = bare;
    const OverlayDef *overlay = content_overlay(subjects.world->content, ref);
    if (!symbols_hold(&overlay->fits, &subjects))
        return;
    if (form->overlays.count == MAX_OVERLAYS) {
        form->overlays_left_out++;
        return;
    }
    form->overlays.items[form->overlays.count++] = ref;
    for (PowerNumber number = 0; number < NUMBER_COUNT; number++) {
        if (!formula_given(&overlay->numbers[number]))
            continue;
        const FieldType *limits = &power_number_field(number)->type;
        subjects.amount = form->numbers[number];
        form->numbers[number] =
            int_clamp(symbols_value(&overlay->numbers[number], &subjects), limits->low, limits->high);
    }
}

static Release bare_release(const Subjects *subjects, const PowerForm *form) {
    return (Release){caster_of(subjects->world->content, subjects->user), form->power, form->empowered,
                     .form = *form};
}

static void lay_carried(const Subjects *subjects, const Release *bare, CarriedOverlay carried,
                        PowerForm *form) {
    if (!carried.power || carried.power == form->power)
        lay(*subjects, bare, carried.overlay, form);
}

void overlays_lay(const Subjects *subjects, PowerForm *form) {
    const StatBlock *user = subjects->user;
    Release bare = bare_release(subjects, form);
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
    lay(*subjects, &bare, overlay, form);
}
