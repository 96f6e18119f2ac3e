// The data as an editor needs it: loaded whatever its errors, with the place of everything that names
// something.
//
// A Study takes a whole load to make, so keystrokes do not wait for one. Each question brings the file's text
// as it now is. Only the records in which that differs from the Study's are read again, as a draft (draft.h),
// and the rest of the answer is the Study's own, moved up or down. So what an edit does to *other* records is
// seen only by the next Study.
#pragma once

#include "content/load/load.h"
#include "content/load/lookup.h"

typedef struct Study Study;

// Never NULL. `unsaved` are read in place of the files of their names.
Study *study_load(const ContentSources *sources, DataTextList unsaved);
void study_free(Study *study);
// NULL if there were errors, since nothing may then be played or described.
const Content *study_content(const Study *study);
// Further checks may add to them.
Diagnostics *study_problems(Study *study);
// Whether the file is among the data of the base game or of a mod, even if it was not there to be read.
bool study_has_source_of(const Study *study, const char *file);
// The text that a file had; empty if it was not read.
Span study_text(const Study *study, const char *file);

// In what follows, a text is terminated and plain, as span_copy_plain leaves it.

// Adds the problems that the file now has.
void study_check(Study *study, DataText now, Diagnostics *problems);

// Stands for a thing that can be named, such as a record, a flag or an effect. 0 for nothing.
typedef uint64_t Referent;

typedef struct {
    Place place;
    int length; // in characters
    bool declares;
    Referent referent;
} Mention;

typedef VEC(Mention) MentionVec;

// Every place that names it, in order. `open` has the files that may have changed. The caller frees the list,
// whose files' names last as long as the Study and `open`.
MentionVec study_mentions(Study *study, Referent referent, DataTextList open);
