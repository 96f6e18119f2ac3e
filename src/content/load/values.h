// Readers of single values (a number, a word, an id, a colour), and the pieces that field tables are built
// from. value_walk.h reads the values that are made of others.
#pragma once

#include "content/load/codec.h"

enum { MAX_AMOUNT = 1000000 };

// By FieldKind, for the kinds that hold a single value.
extern const Codec PLAIN_CODECS[FIELD_KIND_COUNT];
extern const Codec ASSET_CODEC, COLOUR_CODEC, CHARACTER_CODEC;
// For keys such as `id` and `base`, which are read while records are merged and fill no member.
extern const Codec IDENTITY_CODEC;
extern const Codec VARYING_CODEC;
extern const Field NO_PARTS[];

ValueReader value_read_int, value_read_bool, value_read_ref;

// The index of `word` among `names`, or -1. Unlike span_index, it lets an editor offer them.
int value_find_word(const Loader *loader, Span word, const char *const *names);
// The index of `word` among `names`; -1 after an error that lists them.
int value_choose(Loader *loader, const char *what, Span word, const char *const *names);
// The index of the form that `word` names; -1 after an error. `forms` ends with one that has no name.
int value_choose_form(Loader *loader, const char *what, Span word, const Form *forms);

// clang-format off
#define AS_ASSET(kind) {FIELD_CUSTOM, .table = (kind), .codec = &ASSET_CODEC}
#define AS_SPRITE AS_ASSET(ASSET_SPRITE)
#define AS_SOUND AS_ASSET(ASSET_SOUND)
#define AS_MUSIC AS_ASSET(ASSET_MUSIC)
#define AS_COLOUR AS_CUSTOM(COLOUR_CODEC)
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
