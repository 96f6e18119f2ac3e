#include "content/kinds.h"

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
static const Codec GUID_CODEC = {"GUID", read_guid, .blank = &NO_GUID};

// clang-format off
#define RECORD FlagDef
static const Field FLAG_FIELDS[] = {
    {"id", AT(id), AS_INT(0, LAST_FLAG), REQUIRED, "0 to 255 is a main flag, which is stored; 256 up is defined by `when`."},
    {"name", AT(name), AS_TEXT, "", "A word that formulas and effects may use for it."},
    {"when", AT(when), AS_FORMULA, "", "A defined flag's condition."},
    {"on_set", LIST_AT(on_set), AS_EFFECT, "", "When a main flag is set."},
    {"on_clear", LIST_AT(on_clear), AS_EFFECT, "", "When it is cleared."},
    {0}};
#undef RECORD

#define RECORD DialogueChoice
static const Field CHOICE_FIELDS[] = {
    {"text", AT(text), AS_TEXT, REQUIRED, "What the hero says."},
    {"when", AT(when), AS_FORMULA, "", "It is on offer only while this is true."},
    {"do", LIST_AT(actions), AS_EFFECT, "", "On choosing it."},
    {"next", AT(next), AS_TEXT, "", "The id of the node that follows. With none, the talk ends."},
    {0}};
#undef RECORD

#define RECORD DialogueNode
static const Field NODE_FIELDS[] = {
    {"id", AT(id), AS_TEXT, REQUIRED, "A word for `next` to name."},
    {"text", AT(text), AS_TEXT, REQUIRED, "What the speaker says."},
    {"speaker", AT(speaker), AS_REF(KIND_MONSTER), "",
     "With one, this node can open a talk: the first in file order whose `when` holds does."},
    {"when", AT(when), AS_FORMULA, "", "Its condition for opening a talk."},
    {"news", AT(news), AS_BOOL, "false", "The speaker is marked while this is its opening."},
    {"do", LIST_AT(actions), AS_EFFECT, "", "On arriving here."},
    {"choices", LIST_AT(choices), AS_RECORD(CHOICE_FIELDS), "", "At most 9. With none on offer, the player gets one way out."},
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
    {0}};
#undef RECORD

const KindInfo PLOT_KIND = {"plot", {PLOT_FIELDS, sizeof(PlotDef)}, 10000,
    "A quest, written as JSON in `data/plots/<id>.json`.", plot_link, plots_link_all};
// clang-format on
