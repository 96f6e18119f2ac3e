#include "content/schema/head_schema.h"

#include "content/load/values.h"

// clang-format off
// Rows without a member are read while records are merged.
#define RECORD DefHead
const Field HEAD_FIELDS[] = {
    {"id", {0}, AS_CUSTOM(IDENTITY_CODEC), "", "A word; for a power, a number. A record whose id exists changes it."},
    {"name", AT(name), AS_TEXT, "", "Shown to the player. The id by default."},
    {"description", AT(description), AS_TEXT, "", "Shown in tooltips."},
    {"base", {0}, AS_CUSTOM(IDENTITY_CODEC), "", "The id of a record of the same kind to inherit from."},
    {"mode", {0}, AS_CUSTOM(IDENTITY_CODEC), "",
     "`add`: a record of its own, even if the id is taken. `change`: the id must exist. `change_if_present`: skipped if it does not."},
    {"formerly", {0}, AS_CUSTOM(IDENTITY_CODEC), "", "Its earlier ids, joined by commas. Saved runs and references that use one get this record."},
    {"remove", {0}, AS_CUSTOM(IDENTITY_CODEC), "", "`true` deletes the record."},
    {0}};
#undef RECORD
// clang-format on
