// Powers whose numbers have been worked out. A PowerForm is the small value that is saved, and the store
// makes a whole PowerDef of it, so that the rules read any power in one way.
#pragma once

#include "content/content.h"

// It is compared as bytes, so it must have no padding.
typedef struct {
    PowerRef power; // 0 if the definition stands as it is written
    int empowered;
    int numbers[NUMBER_COUNT];
    struct {
        OverlayRef items[MAX_OVERLAYS];
        int count;
    } overlays;            // in order; `numbers` already has their changes
    int overlays_left_out; // for want of room
    struct {
        GlyphRef items[GLYPHS_A_POWER];
        int count;
    } glyphs;                  // laid before the overlays
    DamageTypeRef ground_type; // of all its blows; 0 leaves them as they are
} PowerForm;

static inline bool power_form_is_of(const PowerForm *form, PowerRef power, bool empowered) {
    return form->power && form->power == power && form->empowered == empowered;
}

typedef struct PowerForms PowerForms;

PowerForms *power_forms_new(void);
void power_forms_free(PowerForms *forms);
// The definition with the form's numbers, each held to its key's range. It lasts until the store is trimmed.
const PowerDef *power_forms_get(PowerForms *forms, const Content *content, const PowerForm *form);
// Empties the store if it has grown large.
void power_forms_trim(PowerForms *forms);

// The power as it is written, or as a sigil changes it. Its formulas are not worked out: see
// rules/powers/power_now.h.
static inline const PowerDef *power_form(const Content *content, PowerRef power, bool empowered) {
    const PowerDef *def = content_power(content, power);
    return empowered && def->empowered ? def->empowered : def;
}
