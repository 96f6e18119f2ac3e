// What editors can use without the language server, made from the field tables. The caller deletes each.
#pragma once

#include "content/defs/effect_type.h"

#include <cJSON.h>

// A TextMate grammar for data files.
cJSON *editor_files_grammar(const EffectTypes *effects);
// A JSON Schema for plots.
cJSON *editor_files_plot_schema(const EffectTypes *effects);
