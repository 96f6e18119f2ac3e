#include "content/schema/specialisation_schema.h"

#include "content/load/values.h"
#include "content/schema/effect_schema.h"
#include "content/schema/head_schema.h"

static void link_specialisation(Loader *loader, const Record *record, void *def) {
    (void)record;
    traits_link(loader, &((SpecialisationDef *)def)->traits, (ModifierList){0});
}

// clang-format off
#define RECORD SpecialisationDef
static const Field SPECIALISATION_FIELDS[] = {
    HEAD_ROWS,
    {"class", AT(hero_class), AS_REF(KIND_CLASS), REQUIRED, "Who may choose it."},
    {"icon", AT(icon), AS_SPRITE, "unknown_power", "Its picture."},
    {"power", LIST_AT(powers), AS_REF(KIND_POWER), "", "Granted on choosing it."},
    {"", AT(traits), AS_INLINE(TRAITS_FIELDS)},
    {0}};
#undef RECORD

const KindInfo SPECIALISATION_KIND = {"specialisation", {SPECIALISATION_FIELDS, sizeof(SpecialisationDef)}, MAX_RECORDS,
    "A path that a hero chooses after the rules' `specialise_after` bosses.", link_specialisation};
// clang-format on
