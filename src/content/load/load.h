// Loads the base game and its mods into a Content, in stages:
//   1. Files become entries (mods/sources, record_text, record_json).
//   2. Entries merge into records (record_merge), which inherit from their bases (record_inherit).
//   3. Each record is read through its kind's field table (value_walk, schema/).
//   4. Each kind's link functions derive and check the rest (link/).
// Every stage runs whatever errors came before, so that one load reports them all.
#pragma once

#include "content/content.h"
#include "content/defs/effect_type.h"
#include "content/load/data_text.h"

typedef struct {
    const char *base;        // the folder that holds data/ and assets/
    const char *const *mods; // folders or zips; later wins
    int mod_count;
    const char *extra_file;     // one more data file on top, such as a scenario; may be NULL
    const EffectTypes *effects; // &EFFECT_TYPES, which the rules define; loading needs it
} ContentSources;

// Returns NULL if there was any error. Errors and warnings are added to `diagnostics`.
Content *content_load(const ContentSources *sources, Diagnostics *diagnostics);
// Reads each mod.txt and nothing else, passing over mistakes. Never NULL, and good only for content_mod and
// content_free.
Content *content_survey_mods(const char *const *paths, int count);
// The same, reading `unsaved` in place of the files of their names.
Content *content_survey_unsaved(const char *const *paths, int count, DataTextList unsaved);

// Runs every stage. It needs `loader->diagnostics`, and leaves `loader->content` whatever the errors.
void content_load_stages(Loader *loader, const ContentSources *sources);
// Frees what the loader holds besides the Content.
void content_load_end(Loader *loader);
