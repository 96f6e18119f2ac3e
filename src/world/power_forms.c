#include "world/power_forms.h"

#include "content/schema/power_schema.h"
#include "world/overlaid_power.h"

#include <string.h>

enum { BUCKETS = 256, MOST_KEPT = 1024 };

typedef struct Built {
    PowerForm form;
    PowerDef def;
    const struct Built *next;
} Built;

struct PowerForms {
    Arena arena;
    const Built *buckets[BUCKETS];
    const Built *last; // a power is asked for many times as it lands
    int count;
};

PowerForms *power_forms_new(void) {
    return memory_alloc(1, sizeof(PowerForms));
}

void power_forms_free(PowerForms *forms) {
    if (forms)
        arena_free(&forms->arena);
    free(forms);
}

static void build(const Content *content, const PowerForm *form, PowerDef *def, Arena *arena) {
    *def = *power_form(content, form->power, form->empowered);
    def->overlays = (RefList){form->overlays.items, form->overlays.count};
    def->glyphs = (RefList){form->glyphs.items, form->glyphs.count};
    EACH (const GlyphRef, glyph, form->glyphs)
        overlaid_power_change(def, &content_glyph(content, *glyph)->overlay, arena);
    EACH (const OverlayRef, overlay, form->overlays)
        overlaid_power_change(def, content_overlay(content, *overlay), arena);
    if (form->ground_type)
        overlaid_power_change(def, &(OverlayDef){.damage_type = form->ground_type}, arena);
    for (PowerNumber number = 0; number < NUMBER_COUNT; number++) {
        const Field *field = power_number_field(number);
        *(int *)((char *)def + field->slot.offset) =
            int_clamp(form->numbers[number], field->type.low, field->type.high);
    }
    EACH (const OverlayRef, overlay, form->overlays)
        if (content_overlay(content, *overlay)->telegraphed)
            overlaid_power_telegraph(def);
}

// Every use of a power comes here, so it is a plain sum: the forms of one power seldom differ otherwise.
static unsigned bucket_of(const PowerForm *form) {
    unsigned sum = 31U * (unsigned)form->power +
                   (unsigned)(form->empowered + 2 * form->overlays.count + 7 * form->glyphs.items[0]);
    for (PowerNumber number = 0; number < NUMBER_COUNT; number++)
        sum += (unsigned)form->numbers[number];
    return sum % BUCKETS;
}

static const Built *find_or_build(PowerForms *forms, const Content *content, const PowerForm *form) {
    const Built **bucket = &forms->buckets[bucket_of(form)];
    for (const Built *built = *bucket; built; built = built->next)
        if (memcmp(&built->form, form, sizeof *form) == 0)
            return built;
    Built *built = arena_alloc(&forms->arena, sizeof *built);
    built->form = *form;
    built->next = *bucket;
    build(content, &built->form, &built->def, &forms->arena);
    *bucket = built;
    forms->count++;
    return built;
}

const PowerDef *power_forms_get(PowerForms *forms, const Content *content, const PowerForm *form) {
    if (!forms->last || memcmp(&forms->last->form, form, sizeof *form) != 0)
        forms->last = find_or_build(forms, content, form);
    return &forms->last->def;
}

void power_forms_trim(PowerForms *forms) {
    if (forms->count <= MOST_KEPT)
        return;
    arena_free(&forms->arena);
    *forms = (PowerForms){0};
}
