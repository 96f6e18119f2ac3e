#include "content/schema/plot_schema.h"

#include "content/link/plot_link.h"
#include "content/load/formula_names.h"
#include "content/load/values.h"
#include "content/schema/effect_schema.h"

static bool read_guid(Loader *loader, const Field *field, Span text, void *value) {
    (void)field;
    static const char PATTERN[] = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
    bool valid = text.length == (int)sizeof PATTERN - 1;
    uint64_t digit = 0;
    for (int i = 0; valid && i < text.length; i++)
        valid = PATTERN[i] == '-' ? text.start[i] == '-'
                                  : span_to_unsigned((Span){text.start + i, 1}, 16, &digit);
    if (valid)
        *(Text *)value = span_copy_lower(text, loader->arena);
    else
        loader_error(loader, loader_place(loader, text), "'%.*s' is not a GUID: it needs hex digits as in %s",
                     SPAN_SHOWN(text), PATTERN);
    return valid;
}

static const Text NO_GUID = "";
static const Codec GUID_CODEC = {"GUID", read_guid, .blank = &NO_GUID,
                                 .pattern = "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$"};

static const char *const HOOK_NAMES[HOOK_COUNT] = {"hit",       "hurt",   "kill",  "death", "round",
                                                   "cast",      "move",   "spawn", "alert", "dodge",
                                                   "interrupt", "broken", "slam",  "seal"};

// clang-format off
#define RECORD FlagDef
static const Field FLAG_FIELDS[] = {
    {"id", AT(id), AS_INT(0, LAST_FLAG), REQUIRED, "0 to 255 is a main flag, which is stored; 256 up is defined by `when`."},
    {"name", AT(name), AS_TEXT, "", "A word that formulas and effects may use for it."},
    {"when", AT(when), AS_FORMULA, "", "A defined flag's condition."},
    {"on_set", LIST_AT(on_set), AS_EFFECT, "", "When a main flag is set."},
    {"on_clear", LIST_AT(on_clear), AS_EFFECT, "", "When it is cleared."},
    {"outcome", AT(outcome), AS_TEXT, "", "Makes a main flag one of the quest's resolutions. The journal shows this once it is set."},
    {0}};
#undef RECORD

#define RECORD DialogueChoice
static const Field CHOICE_FIELDS[] = {
    {"text", AT(text), AS_TEXT, REQUIRED, "What the hero says."},
    {"when", AT(when), AS_FORMULA, "", "It is on offer only while this is true."},
    {"needs", AT(needs), AS_FORMULA, "", "While this is false, it is shown but cannot be chosen."},
    {"why", AT(why), AS_TEXT, "", "What it needs, in a few words: `20 gold`."},
    {"do", LIST_AT(actions), AS_EFFECT, "", "On choosing it."},
    {"next", AT(next), AS_TEXT, "", "The id of the node that follows. With none, the talk ends."},
    {0}};
#undef RECORD

#define RECORD DialogueNode
static const Field NODE_FIELDS[] = {
    {"id", AT(id), AS_TEXT, REQUIRED, "A word for `next` to name."},
    {"text", AT(text), AS_TEXT, REQUIRED, "What the speaker says."},
    {"speaker", AT(speaker), AS_REF(KIND_MONSTER), "",
     "With one, this node can open a talk: the first whose `when` holds does, news before the rest."},
    {"topic", AT(topic), AS_TEXT, "", "With this it opens no talk, but is a choice of these words in the speaker's opening."},
    {"when", AT(when), AS_FORMULA, "", "Its condition for opening a talk, or for being a topic."},
    {"news", AT(news), AS_BOOL, "false", "The speaker is marked while this is its opening or a topic."},
    {"binding", AT(binding), AS_BOOL, "false", "The player cannot walk away without answering."},
    {"do", LIST_AT(actions), AS_EFFECT, "", "On arriving here."},
    {"choices", LIST_AT(choices), AS_RECORD(CHOICE_FIELDS), "", "At most 9. With none on offer, the player gets one way out."},
    {0}};
#undef RECORD

#define RECORD PlotTrigger
static const Field TRIGGER_FIELDS[] = {
    {"on", AT(hook), AS_ENUM(HOOK_NAMES), REQUIRED, "The hook."},
    {"of", LIST_AT(monsters), AS_REF(KIND_MONSTER), "", "The monsters that gain it."},
    {"do", LIST_AT(actions), AS_EFFECT, "", "Run after the monster's own."},
    {0}};
#undef RECORD

#define RECORD PlotText
#define TEXT_ROWS(help) {"when", AT(when), AS_FORMULA, "", "The first for which this holds is shown."}, \
                           {"text", AT(text), AS_TEXT, REQUIRED, help}
static const Field STEP_FIELDS[] = {
    TEXT_ROWS("What to do next."),
    {"floor", AT(floor), AS_REF(KIND_FLOOR), "", "Where."},
    {"face", AT(face), AS_REF(KIND_MONSTER), "", "Whom to look for."},
    {0}};
static const Field ENDING_FIELDS[] = {
    TEXT_ROWS("How the run ends."),
    {"name", AT(name), AS_TEXT, REQUIRED, "Its heading."},
    {"picture", AT(picture), AS_SPRITE, "picture_victory", "Behind it."},
    {0}};
static const Field EPILOGUE_FIELDS[] = {
    TEXT_ROWS("What came of it."),
    {"face", AT(face), AS_REF(KIND_MONSTER), "", "Whom it is about."},
    {0}};
#undef RECORD

#define RECORD PlotDef
static const Field PLOT_FIELDS[] = {
    {"id", AT(resource_id), AS_INT(1, INT32_MAX), REQUIRED, "The resource id, which is also the file's name."},
    {"guid", AT(guid), AS_CUSTOM(GUID_CODEC), REQUIRED, "Unique to this plot."},
    {"name", AT(head.name), AS_TEXT, "", "Shown to the player."},
    {"description", AT(head.description), AS_TEXT, "", "What it is about."},
    {"remove", {0}, AS_BOOL, "false", "Deletes the plot."},
    {"flags", LIST_AT(flags), AS_RECORD(FLAG_FIELDS), "", "Its state."},
    {"dialogue", LIST_AT(dialogue), AS_RECORD(NODE_FIELDS), "", "Its conversations."},
    {"draw", AT(draw), AS_TEXT, "", "Makes it a side quest. Of the plots that share this word, each seed keeps the rules' `side_quests`."},
    {"one_of", AT(one_of), AS_TEXT, "", "Each seed has exactly one of the plots that share this word."},
    {"usual", AT(usual), AS_BOOL, "false", "Of those, it is the one in a run that was saved by version 0.2.0."},
    {"triggers", LIST_AT(triggers), AS_RECORD(TRIGGER_FIELDS), "", "Effects that it adds to monsters' hooks."},
    {"steps", LIST_AT(steps), AS_RECORD(STEP_FIELDS), "", "For the journal, which lists the quest from when one holds."},
    {"lapses", AT(lapses), AS_FORMULA, "", "Once this holds, the journal shows an unresolved quest as too late."},
    {"passed_by", AT(passed_by), AS_TEXT, "", "What the journal says if the hero takes a way that misses the floor of its step."},
    {"endings", LIST_AT(endings), AS_RECORD(ENDING_FIELDS), "", "For a run that is won. Later plots come first."},
    {"epilogue", LIST_AT(epilogue), AS_RECORD(EPILOGUE_FIELDS), "", "Each plot adds at most one line to the ending."},
    {0}};
#undef RECORD

const KindInfo PLOT_KIND = {"plot", {PLOT_FIELDS, sizeof(PlotDef)}, 10000,
    "A quest, written as JSON in `data/plots/<id>.json`.", plot_link, plots_link_all};
// clang-format on
