#include "content/study/editor_files.h"

#include "base/formula_words.h"
#include "content/load/formula_names.h"
#include "content/load/value_walk.h"
#include "content/schema/effect_schema.h"
#include "content/schema/floor_schema.h"
#include "content/schema/kinds.h"
#include "content/schema/scenario_schema.h"
#include "content/schema/stats_schema.h"

// Words for a regular expression to choose among.
typedef struct {
    const char *joined;
    NameMap seen;
    Arena *arena;
} Choice;

static void choice_add(Choice *choice, const char *word) {
    if (name_map_get(&choice->seen, span_of(word)))
        return;
    name_map_set(&choice->seen, word, 1);
    choice->joined = choice->joined ? text_format(choice->arena, "%s|%s", choice->joined, word) : word;
}

static const char *choice_end(Choice *choice) {
    name_map_free(&choice->seen);
    return choice->joined;
}

static const char *join_forms(const Form *forms, Arena *arena) {
    Choice choice = {.arena = arena};
    for (; forms->name; forms++)
        choice_add(&choice, forms->name);
    return choice_end(&choice);
}

static bool is_effect(const Field *field) {
    return value_codec(field)->blank == EFFECT_CODEC.blank;
}

static bool is_prose(const Field *field) {
    return field->type.kind == FIELD_TEXT || field->type.codec == &ROW_CODEC;
}

static bool is_any(const Field *field) {
    return field->key;
}

static const char *join_keys(bool (*counts)(const Field *field), Arena *arena) {
    Choice choice = {.arena = arena};
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        FieldVec fields = {0};
        field_flatten(KINDS[kind]->schema.fields, &fields);
        EACH (const Field, field, fields)
            if (kind != KIND_PLOT && counts(field))
                choice_add(&choice, field->key);
        VEC_FREE(fields);
    }
    return choice_end(&choice);
}

// `scopes` are those of the match's groups, in order.
static void add_rule(cJSON *rules, const char *match, const char *const *scopes) {
    cJSON *rule = cJSON_CreateObject();
    cJSON_AddItemToArray(rules, rule);
    cJSON_AddStringToObject(rule, "match", match);
    cJSON *captures = cJSON_AddObjectToObject(rule, "captures");
    for (int i = 0; scopes[i]; i++) {
        char scope[64];
        snprintf(scope, sizeof scope, "%s.sigildeep", scopes[i]);
        cJSON_AddStringToObject(cJSON_AddObjectToObject(captures, (char[]){(char)('1' + i), '\0'}), "name",
                                scope);
    }
}

static void add_line_rules(cJSON *rules, const EffectTypes *effects, Arena *arena) {
    static const char KEY[] = "support.type.property-name";
    static const char SIGN[] = "keyword.operator.assignment";
    Choice kinds = {.arena = arena};
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++)
        if (kind != KIND_PLOT)
            choice_add(&kinds, KINDS[kind]->name);
    add_rule(rules, text_format(arena, "(?i)^\\s*(\\[\\s*(?:%s)\\s*\\])", choice_end(&kinds)),
             NAMES("entity.name.type"));
#define LINE_OF(value) "(?i)^\\s*((?:empowered_)?(?:%s))\\s*([+~]?=)" value
    add_rule(rules,
             text_format(arena, LINE_OF("\\s*(%s)\\b"), join_keys(is_effect, arena),
                         join_forms(effect_forms(effects).items, arena)),
             NAMES(KEY, SIGN, "support.function"));
    add_rule(rules, text_format(arena, LINE_OF("\\s*(%s)\\b"), "do", join_forms(STEP_FORMS, arena)),
             NAMES(KEY, SIGN, "support.function"));
    add_rule(rules, text_format(arena, LINE_OF("((?:\"[^\"]*\"|(?!\\s#\\D).)*)"), join_keys(is_prose, arena)),
             NAMES(KEY, SIGN, "string.unquoted"));
    add_rule(rules,
             text_format(arena, LINE_OF(""),
                         text_format(arena, "%s|(?:max|regen|cost)_\\w+", join_keys(is_any, arena))),
             NAMES(KEY, SIGN));
#undef LINE_OF
}

static void add_value_rules(cJSON *rules, Arena *arena) {
    Choice options = {.arena = arena};
    Choice words = {.arena = arena};
    Choice names = {.arena = arena};
    for (const Field *option = EFFECT_OPTIONS; option->key; option++)
        choice_add(&options, option->key);
    for (const FormulaWord *word = FORMULA_WORDS; word->word; word++)
        choice_add(&words, word->word);
    for (const char *const *subject = SUBJECT_NAMES; *subject; subject++)
        choice_add(&names, *subject);
    for (const SymbolInfo *info = SYMBOLS; info->name; info++)
        choice_add(&names, info->name);
    for (const Field *stat = STAT_FIELDS; stat->key; stat++)
        choice_add(&names, stat->key);
    choice_add(&names, "hp");
    add_rule(rules, "(?i)(?<=[=,]|[=,] )(#[0-9a-f]{6})\\b", NAMES("constant.other.color"));
    add_rule(rules, "((?:^|(?<=\\s))#(?!,).*)", NAMES("comment.line.number-sign"));
    add_rule(rules, "(\"[^\"]*\")", NAMES("string.quoted.double"));
    add_rule(rules, text_format(arena, "(?i),\\s*(%s)\\s*=(?!=)", choice_end(&options)),
             NAMES("variable.parameter"));
    add_rule(rules, text_format(arena, "(?i)\\b(%s)\\b", choice_end(&words)), NAMES("keyword.control"));
    add_rule(rules, text_format(arena, "(?i)\\b(%s)\\b", choice_end(&names)), NAMES("variable.language"));
    add_rule(rules, "(?i)\\b(\\d*d\\d+|\\d+)\\b", NAMES("constant.numeric"));
    add_rule(rules, "([<>=!]=|[-+*/%<>])", NAMES("keyword.operator"));
}

cJSON *editor_files_grammar(const EffectTypes *effects) {
    Arena arena = {0};
    cJSON *grammar = cJSON_CreateObject();
    cJSON_AddStringToObject(grammar, "comment", "Written by `sigildeep reference grammar`.");
    cJSON_AddStringToObject(grammar, "name", "Sigildeep data");
    cJSON_AddStringToObject(grammar, "scopeName", "source.sigildeep");
    cJSON *rules = cJSON_AddArrayToObject(grammar, "patterns");
    add_line_rules(rules, effects, &arena);
    add_value_rules(rules, &arena);
    arena_free(&arena);
    return grammar;
}

static void describe_object(cJSON *schema, const Field *fields);

static void describe_value(cJSON *schema, const Field *field) {
    FieldType type = field->type;
    if (type.kind == FIELD_RECORD) {
        describe_object(schema, type.fields);
    } else if (is_effect(field)) {
        cJSON_AddStringToObject(schema, "$ref", "#/definitions/effect");
    } else if (type.kind == FIELD_INT) {
        cJSON_AddStringToObject(schema, "type", "integer");
        cJSON_AddNumberToObject(schema, "minimum", type.low);
        cJSON_AddNumberToObject(schema, "maximum", type.high);
    } else if (type.kind == FIELD_ENUM) {
        cJSON *names = cJSON_AddArrayToObject(schema, "enum");
        for (const char *const *name = type.names; *name; name++)
            cJSON_AddItemToArray(names, cJSON_CreateString(*name));
    } else {
        cJSON_AddStringToObject(schema, "type", type.kind == FIELD_BOOL ? "boolean" : "string");
        if (value_codec(field)->pattern)
            cJSON_AddStringToObject(schema, "pattern", value_codec(field)->pattern);
    }
}

static void describe_object(cJSON *schema, const Field *fields) {
    cJSON_AddStringToObject(schema, "type", "object");
    cJSON_AddFalseToObject(schema, "additionalProperties");
    cJSON *required = cJSON_AddArrayToObject(schema, "required");
    cJSON *members = cJSON_AddObjectToObject(schema, "properties");
    for (const Field *field = fields; field->key; field++) {
        // A mod changes a plot by its id alone.
        if (!field->initial && (fields != KINDS[KIND_PLOT]->schema.fields || strcmp(field->key, "id") == 0))
            cJSON_AddItemToArray(required, cJSON_CreateString(field->key));
        cJSON *member = cJSON_AddObjectToObject(members, field->key);
        cJSON_AddStringToObject(member, "description", field->help);
        if (field->slot.shape == SHAPE_OF_LIST) {
            cJSON_AddStringToObject(member, "type", "array");
            member = cJSON_AddObjectToObject(member, "items");
        }
        describe_value(member, field);
    }
}

cJSON *editor_files_plot_schema(const EffectTypes *effects) {
    Arena arena = {0};
    cJSON *schema = cJSON_CreateObject();
    cJSON_AddStringToObject(schema, "$schema", "http://json-schema.org/draft-07/schema#");
    cJSON_AddStringToObject(schema, "$comment", "Written by `sigildeep reference plot-schema`.");
    cJSON_AddStringToObject(schema, "title", "Sigildeep plot");
    cJSON_AddStringToObject(schema, "description", KINDS[KIND_PLOT]->help);
    describe_object(schema, KINDS[KIND_PLOT]->schema.fields);
    cJSON *effect = cJSON_AddObjectToObject(cJSON_AddObjectToObject(schema, "definitions"), "effect");
    cJSON_AddStringToObject(effect, "type", "string");
    cJSON_AddStringToObject(
        effect, "pattern",
        text_format(&arena, "^\\s*(none|%s)\\s*(,|$)", join_forms(effect_forms(effects).items, &arena)));
    arena_free(&arena);
    return schema;
}
