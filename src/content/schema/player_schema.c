
#include "content/schema/player_schema.h"

#include "content/load/formula_names.h"
#include "content/load/values.h"
#include "content/schema/effect_schema.h"
#include "content/schema/head_schema.h"
#include "content/schema/stats_schema.h"

#include <string.h>

int text_placeholder_length(const char *text) {
    if (*text != '{')
        return 0;
    const char *word = text + 1 + (text[1] == '#');
    const char *end = word;
    while (char_is_word(*end))
        end++;
    return end > word && *end == '}' ? (int)(end - text) + 1 : 0;
}

static void check_english(Loader *loader, const Record *record, const char *english) {
    int placeholders = 0;
    bool has_words = false;
    bool touching = false;
    for (const char *at = english; *at; at += int_max(1, text_placeholder_length(at))) {
        int length = text_placeholder_length(at);
        placeholders += length > 0;
        has_words |= !length && *at != ' ';
        touching |= length && text_placeholder_length(at + length);
    }
    if (!has_words || touching || placeholders > MOST_PLACEHOLDERS)
        loader_error(
            loader, record_place(record, "english"),
            "this needs some words of its own, and at most %d placeholders with something between them",
            MOST_PLACEHOLDERS);
}

static void link_text(Loader *loader, const Record *record, void *def) {
    const TextDef *text = def;
    if (!text->english)
        return;
    check_english(loader, record, text->english);
    for (const char *at = text->text; *at; at++) {
        Span name = {at, text_placeholder_length(at)};
        if (name.length && !strstr(text->english, span_copy(name, loader->arena)))
            loader_error(loader, record_place(record, "text"), "the English has no %.*s", SPAN_SHOWN(name));
    }
}

static void link_revision(Loader *loader, const Record *record, void *def) {
    RevisionDef *revision = def;
    traits_link(loader, &revision->traits, (ModifierList){0});
    if (!record_gives(record, "description"))
        loader_error(loader, record->place, "a revision needs a 'description', which cards show as its rule");
    if (revision->binds == BINDS_HERO && (revision->ranks.count || revision->seeks_sigils))
        loader_error(loader, record_place(record, "binds"), "'rank' and 'seeks_sigils' need binds=foes");
}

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

#define RECORD RevisionDef
static const Field REVISION_FIELDS[] = {
    HEAD_ROWS,
    {"line", AT(line), AS_TEXT, REQUIRED, "What the Scribe wrote. The `description` is the rule in plain words."},
    {"icon", AT(icon), AS_SPRITE, "unknown_power", "Its picture."},
    {"binds", AT(binds), AS_ENUM(NAMES("foes", "hero")), "foes", "Who has its traits. `foes` leaves out stakes and those with `ai=still`."},
    {"rank", LIST_AT(ranks), AS_REF(KIND_RANK), "", "It binds only foes of these ranks. By default, all."},
    {"", AT(traits), AS_INLINE(TRAITS_FIELDS)},
    {"seeks_sigils", AT(seeks_sigils), AS_BOOL, "false", "The foes that it binds walk to sigils, and do not spoil the hero's."},
    {"keeps_wounds", AT(keeps_wounds), AS_BOOL, "false", "A new floor does not cure the wounds of those whom it binds."},
    {"score", AT(score), AS_INT(0, 1000), "10", "Percent added to the score."},
    {0}};
#undef RECORD

const KindInfo REVISION_KIND = {"revision", {REVISION_FIELDS, sizeof(RevisionDef)}, MOST_REVISIONS,
    "A change of rule that a win opens. They are rungs in the order loaded, and a run has every one up to its own.", link_revision};

#define RECORD HintDef
static const Field HINT_FIELDS[] = {
    HEAD_ROWS,
    {"icon", AT(icon), AS_SPRITE, "", "Its picture."},
    {"notices", AT(notices), AS_ENUM(NAMES("anything", "foe", "sleeper", "wind_up", "elite", "boss", "news", "companion",
        "danger", "hazard", "loot", "points", "paths", "hunter", "ailment", "sustained", "unknown_item", "spare_gear",
        "protect", "stop", "flanker")),
        "anything", "What must be in sight, or true of the hero."},
    {"terrain", LIST_AT(terrain), AS_REF(KIND_TERRAIN), "", "One of these must be in sight too."},
    {"when", AT(when), AS_FORMULA, "", "And this must hold of the hero."},
    {"urgent", AT(urgent), AS_BOOL, "false", "It does not wait for the hint on show to be read."},
    {0}};
#undef RECORD

const KindInfo HINT_KIND = {"hint", {HINT_FIELDS, sizeof(HintDef)}, MAX_RECORDS,
    "Shown once, when it first applies, and kept in the guide. In its `description`, an action's name in braces becomes its key."};

#define RECORD TextDef
static const Field TEXT_FIELDS[] = {
    HEAD_ROWS,
    {"english", AT(english), AS_TEXT, REQUIRED, "A whole message, name or description, which names the record. `{1}`, `{2}` and so on stand for words that vary, and `{#1}` for a number."},
    {"text", AT(text), AS_TEXT, "", "Shown in their place, with the placeholders in any order. Empty leaves the English."},
    {0}};
#undef RECORD

const KindInfo TEXT_KIND = {"text", {TEXT_FIELDS, sizeof(TextDef)}, MAX_RECORDS,
    "A translation, or another wording. `sigildeep texts` lists what there is to translate.", link_text};
// clang-format on

DifficultyRef content_usual_difficulty(const Content *content) {
    DifficultyRef ref = content_count(content, KIND_DIFFICULTY);
    while (ref > 1 && !content_difficulty(content, ref)->usual)
        ref--;
    return ref;
}
