#include "tools/lsp/answers.h"

#include "base/platform/files.h"
#include "content/study/outline.h"
#include "tools/lsp/uri.h"
#include "tools/lsp/wire.h"

#include <string.h>

static Place on_line(const Question *question, int column) {
    return (Place){NULL, question->cursor.line, column};
}

static void add_markdown(cJSON *object, const char *key, const char *text) {
    cJSON *markup = cJSON_AddObjectToObject(object, key);
    cJSON_AddStringToObject(markup, "kind", "markdown");
    cJSON_AddStringToObject(markup, "value", text);
}

cJSON *answer_completion(const Question *question) {
    enum {
        FUNCTION = 3,
        VARIABLE = 6,
        CLASS = 7,
        PROPERTY = 10,
        FILE_NAME = 17,
        REFERENCE = 18,
        MEMBER = 20,
        EVENT = 23
    };
    static const int ICONS[] = {
        [AMONG_KINDS] = CLASS,     [AMONG_KEYS] = PROPERTY,    [AMONG_RECORDS] = REFERENCE,
        [AMONG_WORDS] = MEMBER,    [AMONG_FORMS] = FUNCTION,   [AMONG_ASSETS] = FILE_NAME,
        [AMONG_STATS] = VARIABLE,  [AMONG_SYMBOLS] = VARIABLE, [AMONG_FLAGS] = EVENT,
        [AMONG_OWN_FLAGS] = EVENT, [AMONG_NODES] = REFERENCE};
    Completions offers = cursor_complete(question->project->study, question->cursor, question->arena);
    cJSON *result = cJSON_CreateObject();
    cJSON_AddBoolToObject(result, "isIncomplete", offers.has_more);
    cJSON *items = cJSON_AddArrayToObject(result, "items");
    EACH (const Completion, offer, offers.list) {
        const Meaning *meaning = &offer->meaning;
        cJSON *item = json_append(items);
        cJSON_AddStringToObject(item, "label", meaning->word);
        cJSON_AddNumberToObject(item, "kind", ICONS[meaning->among]);
        if (*meaning->detail)
            cJSON_AddStringToObject(item, "detail", meaning->detail);
        if (*meaning->help)
            add_markdown(item, "documentation", meaning->help);
        cJSON *edit = cJSON_AddObjectToObject(item, "textEdit");
        cJSON_AddItemToObject(edit, "range",
                              lines_range(&question->document->lines, on_line(question, offer->column),
                                          on_line(question, question->cursor.column)));
        cJSON_AddStringToObject(edit, "newText",
                                text_format(question->arena, "%s%s", meaning->word, meaning->sequel));
    }
    VEC_FREE(offers.list);
    return result;
}

// From the last load that had no errors. False if that lacks the record, or its kind has no tooltip.
static bool add_tooltip(const Question *question, const Meaning *record, TextBuffer *markdown) {
    const Project *project = question->project;
    const Content *content = study_content(project->sound ? project->sound : project->study);
    DefRef ref = content ? content_find(content, record->kind, record->word) : 0;
    TextBuffer tooltip = {0};
    if (ref)
        question->workspace->setup.tooltip(content, record->kind, ref, &tooltip);
    bool has_one = tooltip.count > 0;
    EACH (const char, c, tooltip) // two spaces keep a line's end in Markdown
        text_add(markdown, "%s%s%c", strchr("*<`\\", *c) ? "\\" : "", *c == '\n' ? "  " : "", *c);
    VEC_FREE(tooltip);
    return has_one;
}

cJSON *answer_hover(const Question *question) {
    Explanation found = cursor_explain(question->project->study, question->cursor, question->arena);
    const Meaning *meaning = &found.meaning;
    if (!meaning->word)
        return NULL;
    TextBuffer text = {0};
    bool is_usage =
        meaning->among == AMONG_FORMS || strncmp(meaning->detail, meaning->word, strlen(meaning->word)) == 0;
    if (is_usage && meaning->among != AMONG_KEYS && meaning->among != AMONG_RECORDS)
        text_add(&text, "`%s`\n\n", meaning->detail);
    else
        text_add(&text, "`%s` (%s)\n\n", meaning->word, meaning->detail);
    if (meaning->among != AMONG_RECORDS || !add_tooltip(question, meaning, &text))
        text_add(&text, "%s", meaning->help);
    cJSON *result = cJSON_CreateObject();
    add_markdown(result, "contents", text.items);
    cJSON_AddItemToObject(
        result, "range",
        lines_range_of(&question->document->lines, on_line(question, found.column), found.length));
    VEC_FREE(text);
    return result;
}

// Those in one file, unless the editor could not open that, as in a zip.
static void add_locations(const Question *question, const Mention *first, const Mention *end, cJSON *list) {
    const char *file = first->place.file;
    const Document *open = workspace_document_at(question->workspace, file);
    if (!open && !files_exist(file))
        return;
    Lines closed = lines_of(open ? span_of("") : study_text(question->project->study, file));
    const char *uri = open ? open->uri : uri_of_path(file, question->arena);
    for (const Mention *mention = first; mention < end; mention++) {
        cJSON *location = json_append(list);
        cJSON_AddStringToObject(location, "uri", uri);
        cJSON_AddItemToObject(location, "range",
                              lines_range_of(open ? &open->lines : &closed, mention->place, mention->length));
    }
    lines_free(&closed);
}

static cJSON *list_mentions(const Question *question, bool declarations, bool uses, int most) {
    const Workspace *workspace = question->workspace;
    Study *study = question->project->study;
    DataTextList open = workspace_texts(workspace, question->project, question->arena);
    MentionVec all =
        study_mentions(study, cursor_explain(study, question->cursor, question->arena).referent, open);
    int count = 0;
    EACH (const Mention, mention, all)
        if (count < most && (mention->declares ? declarations : uses))
            all.items[count++] = *mention;
    cJSON *list = cJSON_CreateArray();
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && strcmp(all.items[end].place.file, all.items[first].place.file) == 0)
            end++;
        add_locations(question, &all.items[first], &all.items[end], list);
    }
    VEC_FREE(all);
    return list;
}

cJSON *answer_definition(const Question *question) {
    return list_mentions(question, true, false, 1);
}

cJSON *answer_references(const Question *question) {
    const cJSON *context = json_member(question->params, "context");
    return list_mentions(question, cJSON_IsTrue(json_member(context, "includeDeclaration")), true,
                         MOST_REFERENCES);
}

cJSON *answer_outline(const Question *question) {
    enum { STRUCT = 23 };
    const Lines *lines = &question->document->lines;
    Outline outline = outline_of(question->project->study, question->document->now, question->arena);
    cJSON *list = cJSON_CreateArray();
    EACH (const Heading, heading, outline) {
        Place start = {NULL, heading->line, heading->column};
        cJSON *item = json_append(list);
        cJSON_AddStringToObject(item, "name", heading->label);
        cJSON_AddStringToObject(item, "detail", heading->detail);
        cJSON_AddNumberToObject(item, "kind", STRUCT);
        cJSON_AddItemToObject(item, "range",
                              lines_range(lines, start, (Place){NULL, heading->last_line, LONGEST_DOCUMENT}));
        cJSON_AddItemToObject(item, "selectionRange", lines_range_of_word(lines, start));
    }
    VEC_FREE(outline);
    return list;
}
