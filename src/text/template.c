#include "text/template.h"

#include "content/describe.h"
#include "content/wordings.h"
#include "text/rewordings.h"

#include <string.h>

static const char HEADER[] = "# Sigildeep. See docs/modding/translating.md.\n"
                             "msgid \"\"\nmsgstr \"\"\n"
                             "\"Project-Id-Version: Sigildeep\\n\"\n"
                             "\"Language: \\n\"\n"
                             "\"MIME-Version: 1.0\\n\"\n"
                             "\"Content-Type: text/plain; charset=UTF-8\\n\"\n"
                             "\"Content-Transfer-Encoding: 8bit\\n\"\n"
                             "\"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\\n\"\n\n";

typedef struct {
    const char *text;
    DefKind kind;
    const DefHead *record;
    int order;
} DataWording;
typedef VEC(DataWording) DataWordings;

static void collect(void *context, DefKind kind, const DefHead *record, const char *text) {
    DataWordings *wordings = context;
    DataWording wording = {text, kind, record, wordings->count};
    VEC_PUSH(*wordings, wording);
}

static int by_order(const void *left, const void *right) {
    return ((const DataWording *)left)->order - ((const DataWording *)right)->order;
}

static int by_text(const void *left, const void *right) {
    int order = strcmp(((const DataWording *)left)->text, ((const DataWording *)right)->text);
    return order ? order : by_order(left, right);
}

// Each once, where it first appears.
static DataWordings data_wordings(const Content *content) {
    DataWordings all = {0};
    content_each_wording(content, collect, &all);
    if (!all.count)
        return all;
    qsort(all.items, (size_t)all.count, sizeof *all.items, by_text);
    int kept = 1;
    for (int i = 1; i < all.count; i++)
        if (strcmp(all.items[i].text, all.items[kept - 1].text) != 0)
            all.items[kept++] = all.items[i];
    all.count = kept;
    qsort(all.items, (size_t)all.count, sizeof *all.items, by_order);
    return all;
}

static void add_entry(TextBuffer *out, const DataWording *wording) {
    text_add(out, "\n#. [%s] %s\nmsgid \"", content_kind_name(wording->kind),
             wording->kind == KIND_RULES || !wording->record->id ? "" : wording->record->id);
    for (const char *at = wording->text; *at;) {
        int plain = (int)strcspn(at, "\"\\\n\t\r");
        text_add(out, "%.*s", plain, at);
        at += plain;
        if (*at) {
            text_add(out, "\\%c", *at == '\n' ? 'n' : *at == '\t' ? 't' : *at == '\r' ? 'r' : *at);
            at++;
        }
    }
    text_add(out, "\"\nmsgstr \"\"\n");
}

static Catalogue read_template(const char *text) {
    Diagnostics ignored = {0}; // a template has no translations to be wrong
    Catalogue catalogue = catalogue_read("", span_of(text), &ignored);
    diagnostics_free(&ignored);
    return catalogue;
}

static TextBuffer program_part(void) {
    TextBuffer out = {0};
    text_add(&out, "%s", HEADER);
    for (const char *const *line = PROGRAM_TEMPLATE; *line; line++)
        text_add(&out, "%s\n", *line);
    return out;
}

char *template_write(const Content *content) {
    TextBuffer out = program_part();
    Catalogue program = read_template(out.items);
    DataWordings data = data_wordings(content);
    EACH (const DataWording, wording, data)
        if (!catalogue_find(&program, NULL, wording->text))
            add_entry(&out, wording);
    VEC_FREE(data);
    catalogue_free(&program);
    return out.items;
}

Catalogue template_of_all(const Content *content) {
    char *text = template_write(content);
    Catalogue all = read_template(text);
    free(text);
    return all;
}

static void add_keys(NameMap *keys, const char *english, Arena *arena) {
    while (english)
        name_map_set(keys, rewordings_key(rewordings_take_line(&english, arena), arena), 1);
}

void template_check_rewordings(const Content *content, Diagnostics *diagnostics) {
    if (!content_count(content, KIND_TEXT))
        return;
    Catalogue all = template_of_all(content);
    NameMap keys = {0};
    EACH (const CatalogueEntry, entry, all.entries) {
        add_keys(&keys, entry->english, &all.arena);
        if (entry->plural)
            add_keys(&keys, entry->plural, &all.arena);
    }
    for (DefRef ref = 1; ref <= content_count(content, KIND_TEXT); ref++) {
        const TextDef *record = content_text(content, ref);
        if (*record->text && !name_map_get(&keys, span_of(rewordings_key(record->english, &all.arena))))
            diagnostics_add(diagnostics, SEVERITY_WARNING, record->head.place,
                            "'%.*s' is not a whole message, name or description, so it rewords nothing; "
                            "'sigildeep texts' lists them",
                            SPAN_SHOWN(span_of(record->english)));
    }
    name_map_free(&keys);
    catalogue_free(&all);
}
