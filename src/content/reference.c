#include "content/reference.h"

#include "content/load/formula_names.h"
#include "content/load/value_walk.h"
#include "content/load/values.h"
#include "content/schema/effect_schema.h"
#include "content/schema/floor_schema.h"
#include "content/schema/head_schema.h"
#include "content/schema/kinds.h"
#include "content/schema/scenario_schema.h"
#include "content/schema/stats_schema.h"

// Tables that many kinds include are printed once, under these titles.
static const struct {
    const Field *fields;
    const char *title, *help;
} SHARED[] = {
    {HEAD_FIELDS, "Common keys", "Every record of a data file has these."},
    {STAT_FIELDS, "Stats",
     "Keys of a creature, and names for formulas and `modify`. Each other [resource](#resource) has three "
     "like health's, such as `max_mana`, `regen_mana` and `cost_mana`."},
    {TRAITS_FIELDS, "Traits", "What a power, status, item or creature does to whoever has it."},
    {ROOM_FIELDS, "Room", "How a [scenario](#scenario) or a [trial](#trial) is set up."},
    {DRAWING_FIELDS, "Drawing", "A map drawn as text."}};

const char *reference_value_syntax(const Field *field, Arena *arena) {
    FieldType type = field->type;
    if (type.kind == FIELD_INT)
        return text_format(arena, "%d to %d%s", type.low, type.high, type.codec ? ", or a formula" : "");
    if (type.kind == FIELD_REF)
        return text_format(arena, "[%s](#%s)", KINDS[type.table]->name, KINDS[type.table]->name);
    if (type.codec == &ASSET_CODEC)
        return ASSET_KIND_NAMES[type.table];
    if (type.fields && type.kind != FIELD_RECORD)
        return text_format(arena, "`%s`", value_parts_syntax(type.fields, ",", arena));
    if (!type.names)
        return value_codec(field)->syntax;
    const char *list = type.names[0];
    for (int i = 1; type.names[i]; i++)
        list = text_format(arena, "%s, %s", list, type.names[i]);
    return list;
}

static const char *shared_title(const Field *fields) {
    for (int i = 0; i < COUNT_OF(SHARED); i++)
        if (SHARED[i].fields == fields)
            return SHARED[i].title;
    return NULL;
}

static void write_rows(FILE *out, const Field *fields, const char *prefix, Arena *arena) {
    for (const Field *field = fields; field->key; field++) {
        const Field *inner = field->type.fields;
        if (field->type.kind != FIELD_INLINE)
            fprintf(out, "| `%s%s` | %s%s | %s | %s |\n", prefix, field->key,
                    reference_value_syntax(field, arena), field->slot.shape == SHAPE_OF_LIST ? " (list)" : "",
                    field->initial ? field->initial : "required", field->help);
        if (field->type.kind == FIELD_RECORD)
            write_rows(out, inner, text_format(arena, "%s%s.", prefix, field->key), arena);
        else if (field->type.kind == FIELD_INLINE && !shared_title(inner))
            write_rows(out, inner, prefix, arena);
        else if (field->type.kind == FIELD_INLINE && inner != HEAD_FIELDS)
            fprintf(out, "| ... | | | The keys under [%s](#%s). |\n", shared_title(inner),
                    span_copy_lower(span_of(shared_title(inner)), arena));
    }
}

static void write_table(FILE *out, const Field *fields, Arena *arena) {
    fputs("\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n", out);
    write_rows(out, fields, "", arena);
}

const char *reference_form_syntax(const Form *forms, int index, Arena *arena) {
    const char *separator = forms == STEP_FORMS ? " " : ",";
    const char *parts = value_parts_syntax(forms[index].parts, separator, arena);
    bool optional = parts[0] == '[';
    return text_format(arena, "%s%s%s%s", forms[index].name, optional ? "[" : "", *parts ? separator : "",
                       parts + optional);
}

const char *reference_symbol_syntax(const SymbolInfo *info, Arena *arena) {
    return info->arguments
               ? text_format(arena, "%s(%s)", info->name, value_parts_syntax(info->arguments, ",", arena))
               : info->name;
}

static void write_forms(FILE *out, const char *title, const Form *forms, Arena *arena) {
    fprintf(out, "\n## %s\n\n| Form | Meaning |\n|---|---|\n", title);
    for (int i = 0; forms[i].name; i++)
        fprintf(out, "| `%s` | %s |\n", reference_form_syntax(forms, i, arena), forms[i].help);
}

static void write_symbols(FILE *out, Arena *arena) {
    fputs("\n## Names in formulas\n\nAny stat, `hp`, the id of any resource, and these. A name is "
          "about the user "
          "unless it follows `target.`, `hero.` or, in a scenario or a trial, a creature's letter and a "
          "dot.\n\n"
          "| Name | Meaning |\n|---|---|\n",
          out);
    for (const SymbolInfo *info = SYMBOLS; info->name; info++)
        fprintf(out, "| `%s` | %s |\n", reference_symbol_syntax(info, arena), info->help);
}

void content_write_reference(FILE *out, const EffectTypes *effects) {
    Arena arena = {0};
    fputs("# Data reference\n\nEvery key, effect and name that data files can use. "
          "[Data files](modding/data.md) "
          "explains the "
          "formats.\n`sigildeep reference` writes this page from the loader's own tables.\n",
          out);
    for (int i = 0; i < COUNT_OF(SHARED); i++) {
        fprintf(out, "\n## %s\n\n%s\n", SHARED[i].title, SHARED[i].help);
        write_table(out, SHARED[i].fields, &arena);
    }
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        const KindInfo *info = KINDS[kind];
        fprintf(out, "\n## %s\n\n%s", info->name, info->help);
        fputs(info->most > 1 && info->most < MAX_RECORDS ? text_format(&arena, " At most %d.\n", info->most)
                                                         : "\n",
              out);
        if (kind != KIND_TYPE && !shared_title(info->schema.fields))
            write_table(out, info->schema.fields, &arena);
    }
    EffectForms forms = effect_forms(effects);
    write_forms(out, "Effects", forms.items, &arena);
    fputs("\nAny effect may end with these, as in `damage,fire,5,chance=50`.\n", out);
    write_table(out, EFFECT_OPTIONS, &arena);
    write_symbols(out, &arena);
    write_forms(out, "Scenario commands", STEP_FORMS, &arena);
    arena_free(&arena);
}
