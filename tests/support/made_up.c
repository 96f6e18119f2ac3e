#include "support/made_up.h"

#include "text/placeholder.h"
#include "text/template.h"

#include <string.h>

// The length of the escape, placeholder or `$a` that starts here; 0 if none does.
static int markup_length(const char *at) {
    const char *after = at;
    Placeholder place;
    if (*at == '{' && placeholder_next(&after, &place) && place.whole.start == at)
        return place.whole.length;
    return *at == '\\' || *at == '$' ? 2 : 0;
}

static void add_respelt(TextBuffer *out, const char *quoted, MadeUp language) {
    int owed = 50; // hundredths of a letter, rounded to the nearest
    for (const char *at = quoted; *at;) {
        int markup = markup_length(at);
        owed += markup || *at == '"' || char_continues(*at) ? 0 : language.growth;
        if (markup || !char_is_letter(*at)) {
            text_add(out, "%.*s", int_max(1, markup), at);
        } else {
            text_add(out, "%s", language.letter ? language.letter : (char[]){*at, 0});
            for (; owed >= 100; owed -= 100)
                text_add(out, "%s", language.letter ? language.letter : (char[]){char_lower(*at), 0});
        }
        at += int_max(1, markup);
    }
}

char *made_up_catalogue(const Content *content, MadeUp language) {
    char *template = template_write(content);
    TextBuffer out = {0};
    const char *english = "";
    for (char *line = strtok(template, "\n"); line; line = strtok(NULL, "\n")) {
        if (strncmp(line, "msgid", 5) == 0)
            english = strchr(line, '"');
        if (strstr(line, "\"Plural-Forms:") == line) {
            text_add(&out, "\"Plural-Forms: nplurals=2; plural=n != 1;\\n\"");
        } else if (strncmp(line, "msgstr", 6) == 0) {
            text_add(&out, "%.*s", (int)strcspn(line, "\""), line);
            add_respelt(&out, english, language);
        } else {
            text_add(&out, "%s", line);
        }
        text_add(&out, "\n");
    }
    free(template);
    return out.items;
}
