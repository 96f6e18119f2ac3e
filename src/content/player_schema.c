#include "content/kinds.h"

// clang-format off
#define RECORD DifficultyDef
static const Field DIFFICULTY_FIELDS[] = {
    HEAD_ROWS,
    {"usual", AT(usual), AS_BOOL, "false", "The last that has this is chosen unless the player says otherwise."},
    {"foe_health", AT(foe_health), AS_INT(1, 1000), "100", "Percent, for every monster whose `side` is hostile."},
    {"foe", LIST_AT(foe_modifiers), AS_TUPLE(MODIFIER_PARTS), "", "Adds to a stat of each of those."},
    {"score", AT(score), AS_INT(0, 1000), "100", "Percent."},
    {"toll", AT(toll), AS_PERCENT, "50", "The percent of gold lost by a hero who dies and returns to a waystone."},
    {0}};
#undef RECORD

const KindInfo DIFFICULTY_KIND = {"difficulty", {DIFFICULTY_FIELDS, sizeof(DifficultyDef)}, MAX_RECORDS,
    "Chosen with the class, for the whole run."};

#define RECORD HintDef
static const Field HINT_FIELDS[] = {
    HEAD_ROWS,
    {"icon", AT(icon), AS_SPRITE, "", "Its picture."},
    {"notices", AT(notices), AS_ENUM(NAMES("anything", "foe", "sleeper", "wind_up", "elite", "boss", "news", "companion",
        "danger", "hazard", "loot", "points", "paths", "hunter", "ailment", "sustained", "unknown_item", "spare_gear")),
        "anything", "What must be in sight, or true of the hero."},
    {"terrain", LIST_AT(terrain), AS_REF(KIND_TERRAIN), "", "One of these must be in sight too."},
    {"when", AT(when), AS_FORMULA, "", "And this must hold of the hero."},
    {"urgent", AT(urgent), AS_BOOL, "false", "It does not wait for the hint on show to be read."},
    {0}};
#undef RECORD

const KindInfo HINT_KIND = {"hint", {HINT_FIELDS, sizeof(HintDef)}, MAX_RECORDS,
    "Shown once, when it first applies, and kept in the guide. In its `description`, an action's name in braces becomes its key."};
// clang-format on

DifficultyRef content_usual_difficulty(const Content *content) {
    DifficultyRef ref = content_count(content, KIND_DIFFICULTY);
    while (ref > 1 && !content_difficulty(content, ref)->usual)
        ref--;
    return ref;
}
