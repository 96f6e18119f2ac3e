#include "content/study/study.h"

#include "content/mods/sources.h"
#include "content/study/draft.h"
#include "content/study/passage.h"
#include "content/study/referent.h"
#include "content/study/standing.h"

#include <string.h>

typedef struct {
    MentionVec *mentions;
    Referent wanted;  // 0 for all
    const char *file; // for a draft, a name that outlasts it
} Collector;

static void collect(void *context, const Loader *loader, const Lookup *lookup) {
    const Collector *collector = context;
    Referent referent = referent_of(loader, lookup);
    if (!referent || (collector->wanted && referent != collector->wanted))
        return;
    Place place = lookup->place;
    place.file = collector->file ? collector->file : place.file;
    VEC_PUSH(*collector->mentions,
             (Mention){place, span_characters(lookup->word), lookup->declares, referent});
}

Study *study_load(const ContentSources *sources, DataTextList unsaved) {
    Study *study = memory_alloc(1, sizeof *study);
    Collector collector = {&study->mentions};
    LookupListener listener = {collect, &collector};
    Loader *loader = &study->loader;
    *loader = (Loader){.diagnostics = &study->problems, .listener = &listener, unsaved, MOST_DRAFTED};
    content_load_stages(loader, sources);
    loader->listener = NULL;
    loader->unsaved = (DataTextList){0};
    loader->record = NULL;
    study->is_sound = !study->problems.error_count;
    return study;
}

void study_free(Study *study) {
    if (!study)
        return;
    content_load_end(&study->loader);
    content_free(study->loader.content);
    diagnostics_free(&study->problems);
    VEC_FREE(study->mentions);
    free(study);
}

const Content *study_content(const Study *study) {
    return study->is_sound ? study->loader.content : NULL;
}

Diagnostics *study_problems(Study *study) {
    return &study->problems;
}

bool study_has_source_of(const Study *study, const char *file) {
    return source_layer_of(study->loader.store, file) < study->loader.store->sources.count;
}

Span study_text(const Study *study, const char *file) {
    const ContentStore *store = study->loader.store;
    const DataText *found = data_text_find((DataTextList){store->texts.items, store->texts.count}, file);
    return found ? found->text : span_of("");
}

static Edit draft_edit(Study *study, DataText now, const DraftRequest *request) {
    Edit edit = passage_edited(study_text(study, now.file), now);
    Arena arena = {0};
    if (edit.now.end)
        draft_read(study, (DataText){now.file, passage_keep(now.text, edit.now, edit.now, &arena)}, request);
    arena_free(&arena);
    return edit;
}

void study_check(Study *study, DataText now, Diagnostics *problems) {
    Edit edit = draft_edit(study, now, &(DraftRequest){DRAFT_WHOLE, .problems = problems});
    EACH (const Problem, problem, study->problems.problems) {
        Place place = problem->place;
        place.line = passage_follow(edit, int_max(1, place.line));
        if (place.line && strcmp(place.file, now.file) == 0)
            diagnostics_add(problems, problem->severity, place, "%s", problem->message);
    }
}

// A declaration comes before a mere use at the same place.
static int compare_mentions(const void *left, const void *right) {
    const Mention *a = left;
    const Mention *b = right;
    int order = a->place.file == b->place.file ? 0 : strcmp(a->place.file, b->place.file);
    order = order ? order : a->place.line - b->place.line;
    order = order ? order : a->place.column - b->place.column;
    return order ? order : b->declares - a->declares;
}

// A line is read once for each record that inherits it.
static void sort_without_repeats(MentionVec *mentions) {
    if (!mentions->count)
        return;
    qsort(mentions->items, (size_t)mentions->count, sizeof(Mention), compare_mentions);
    int kept = 0;
    EACH (const Mention, mention, *mentions) {
        const Place *last = kept ? &mentions->items[kept - 1].place : NULL;
        bool repeats = last && last->line == mention->place.line && last->column == mention->place.column &&
                       strcmp(last->file, mention->place.file) == 0;
        if (mention->place.line && !repeats)
            mentions->items[kept++] = *mention;
    }
    mentions->count = kept;
}

MentionVec study_mentions(Study *study, Referent referent, DataTextList open) {
    MentionVec found = {0};
    if (!referent)
        return found;
    EACH (const Mention, mention, study->mentions)
        if (mention->referent == referent)
            VEC_PUSH(found, *mention);
    int standing = found.count;
    EACH (const DataText, now, open) {
        LookupListener listener = {collect, &(Collector){&found, referent, now->file}};
        Edit edit = draft_edit(study, *now, &(DraftRequest){DRAFT_LINES, &listener});
        for (int i = 0; i < standing && edit.now.end; i++)
            if (strcmp(found.items[i].place.file, now->file) == 0)
                found.items[i].place.line = passage_follow(edit, found.items[i].place.line);
    }
    sort_without_repeats(&found);
    return found;
}
