// Reading values through field tables, and the pieces that schema files build their tables from.
#pragma once

#include "content/load/loader.h"

enum { MAX_AMOUNT = 1000000 };

// Reads `text` into `value`, the member that `field` describes. Returns false after reporting an error.
typedef bool ValueReader(Loader *loader, const Field *field, Span text, void *value);

// How one type of value is written.
typedef struct {
    const char *syntax; // for the reference
    ValueReader *read;
    // As a file would give it. If this is NULL, the line that was read is shown.
    const char *(*show)(const Content *content, const Field *field, const void *value, Arena *arena);
    const void *blank; // the value when none is given, if that is not all zero
    bool joins;        // a list may have several on a line, joined by commas
} Codec;

const Codec *value_codec(const Field *field);
ValueReader value_read, value_read_int, value_read_bool, value_read_ref;

// Reads pieces of `text`, split at any of `separators`, into the members that `parts` describes. `name` is
// what messages call the whole.
bool value_read_parts(Loader *loader, const char *name, const Field *parts, Span text, const char *separators,
                      void *record);
// Such as `ID,WEIGHT[,LEAST]`.
const char *value_parts_syntax(const Field *parts, const char *separator, Arena *arena);
// The index of `word` among `names`; -1 after an error that lists them.
int value_choose(Loader *loader, const char *what, Span word, const char *const *names);

// Gives every member its default. The struct must be zeroed.
void values_set_defaults(Loader *loader, const Field *fields, void *record);
// Reads the entries, except the empowered ones. A missing REQUIRED key is reported at `place`.
void values_read_entries(Loader *loader, const Field *fields, EntryList entries, Place place, void *record);
// Builds a whole definition from its kind's defaults and `entries`.
void values_read_def(Loader *loader, const Record *record, EntryList entries, void *def);

// One of the forms that a value may take, named by its first word: an effect, a legend line or a step.
typedef struct {
    const char *name;
    const Field *parts;
    const char *help;
} Form;

// The index of the form that `word` names; -1 after an error. `forms` ends with one that has no name.
int value_choose_form(Loader *loader, const char *what, Span word, const Form *forms);

extern const Codec IDENTITY_CODEC, ASSET_CODEC, COLOUR_CODEC, CHARACTER_CODEC, FORMULA_CODEC, STAT_CODEC,
    MAIN_FLAG_CODEC, CLEARED_FLAG_CODEC, EFFECT_CODEC, POWER_EFFECT_CODEC;
extern const Field HEAD_FIELDS[], NO_PARTS[], LIGHT_PARTS[], CUE_PARTS[], MODIFIER_PARTS[], TRAITS_FIELDS[],
    STAT_FIELDS[], DRAWING_FIELDS[], EFFECT_OPTIONS[];
extern const Codec LEGEND_CODEC;
extern const Form EFFECT_FORMS[], STEP_FORMS[];

// clang-format off
#define HEAD_ROWS {"", AT(head), AS_INLINE(HEAD_FIELDS)}
#define AS_ASSET(kind) {FIELD_CUSTOM, .table = (kind), .codec = &ASSET_CODEC}
#define AS_SPRITE AS_ASSET(ASSET_SPRITE)
#define AS_SOUND AS_ASSET(ASSET_SOUND)
#define AS_MUSIC AS_ASSET(ASSET_MUSIC)
#define AS_COLOUR AS_CUSTOM(COLOUR_CODEC)
#define AS_FORMULA AS_CUSTOM(FORMULA_CODEC)
#define AS_EFFECT AS_CUSTOM(EFFECT_CODEC)
#define LIGHT_HELP "The light it gives: strength in percent, radius in tenths of a cell."
#define AS_COUNT AS_INT(0, MAX_AMOUNT)
#define AS_SIGNED AS_INT(-MAX_AMOUNT, MAX_AMOUNT)
#define AS_PERCENT AS_INT(0, 100)
#define PARTS(...) ((const Field[]){__VA_ARGS__, {0}})
// A RefAmount, whose first part has the type `as_ref`.
#define AS_REF_AMOUNT(ref_name, as_ref, amount_name, least, most, initial) AS_TUPLE(PARTS( \
    {ref_name, {offsetof(RefAmount, ref), sizeof(DefRef)}, as_ref, REQUIRED}, \
    {amount_name, {offsetof(RefAmount, amount), sizeof(int)}, AS_INT(least, most), initial}))
#define AS_WEIGHTED(name, kind) AS_REF_AMOUNT(name, AS_REF(kind), "WEIGHT", 0, 10000, "1")
#define AS_STACK AS_REF_AMOUNT("ITEM", AS_REF(KIND_ITEM), "COUNT", 1, 10000, "1")
// clang-format on

// symbols.c

// A name that formulas may use besides the stats and pools.
typedef struct {
    const char *name;
    SymbolKind kind;
    const Field *arguments; // NULL if it takes no brackets
    const char *help;
} SymbolInfo;

extern const SymbolInfo SYMBOLS[]; // ends with one that has no name

void symbols_name_stats(Loader *loader);
// Resolves a name with no subject and no brackets.
bool symbols_find(Loader *loader, Span name, Symbol *symbol);

// Schema files

// Makes every flag's key and name known, before any formula is read.
void plots_declare_flags(Loader *loader);
// Adds the resistances and `extra` to the modifiers.
void traits_link(Loader *loader, Traits *traits, ModifierList extra);
// Reports uneven rows, and characters that neither a legend nor `also_known` explains.
void drawing_check(Loader *loader, const Record *record, const Drawing *drawing, ThemeRef theme,
                   const char *also_known);
