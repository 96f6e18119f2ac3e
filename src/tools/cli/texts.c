// `sigildeep texts`: all that there is to translate, as [text] records or as a gettext template.
#include "text/placeholder.h"
#include "text/rewordings.h"
#include "text/template.h"
#include "tools/cli/commands.h"
#include "tools/cli/support.h"

#include <string.h>

typedef struct {
    Arena arena;
    NameMap known;
    int count, translated;
} Listing;

// Whether no record listed so far names it. A text with a capital has a record apart from one without.
static bool is_new(Listing *listing, const char *english) {
    const char *key = text_format(&listing->arena, "%d%s", *english != char_lower(*english),
                                  rewordings_key(english, &listing->arena));
    bool known = name_map_get(&listing->known, span_of(key));
    name_map_set(&listing->known, key, 1);
    return !known;
}

static void print_record(Listing *listing, const char *english, const char *text) {
    printf("\n[text]\nenglish=%s\ntext=%s\n", english, text);
    listing->count++;
    listing->translated += *text != '\0';
}

// A record needs words of its own, so a message that only arranges others cannot have one.
static bool has_words(const char *english, Arena *arena) {
    const char *key = rewordings_key(english, arena);
    bool found = false;
    for (const char *at = key; *at; at++)
        found |= char_is_letter(*at) || (*at & 0x80);
    return found && !strstr(key, "{}{}") && placeholder_count(english) <= MOST_PLACEHOLDERS;
}

static void print_lines(Listing *listing, const char *english) {
    while (english) {
        const char *line = rewordings_take_line(&english, &listing->arena);
        if (has_words(line, &listing->arena) && is_new(listing, line))
            print_record(listing, line, "");
    }
}

static int by_line(const void *left, const void *right) {
    return ((const CatalogueEntry *)left)->line - ((const CatalogueEntry *)right)->line;
}

// The loaded records, then what the template has beside them.
static CliStatus list(const CliOptions *options, const Content *content) {
    (void)options;
    Listing listing = {0};
    puts("# Fill in each `text`, and save this in a mod's data folder. See docs/modding/translating.md.");
    for (DefRef ref = 1; ref <= content_count(content, KIND_TEXT); ref++) {
        const TextDef *record = content_text(content, ref);
        is_new(&listing, record->english);
        print_record(&listing, record->english, record->text);
    }
    Catalogue all = template_of_all(content);
    qsort(all.entries.items, (size_t)all.entries.count, sizeof *all.entries.items, by_line);
    EACH (const CatalogueEntry, entry, all.entries) {
        print_lines(&listing, entry->english);
        print_lines(&listing, entry->plural);
    }
    fprintf(stderr, "%d of %d texts are translated\n", listing.translated, listing.count);
    catalogue_free(&all);
    name_map_free(&listing.known);
    arena_free(&listing.arena);
    return CLI_OK;
}

static CliStatus print_template(const CliOptions *options, const Content *content) {
    (void)options;
    char *template = template_write(content);
    fputs(template, stdout);
    free(template);
    return CLI_OK;
}

static CliStatus run(const CliOptions *options) {
    return cli_with_content(options, NULL, options->given[OPTION_POT] ? print_template : list);
}

const CliCommand CLI_TEXTS = {
    .name = "texts",
    .summary = "Print all that there is to translate, as a data file or a gettext template.",
    .options = OPTION_BIT(POT),
    .run = run,
};
