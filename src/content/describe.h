// Content explained from its field tables.
#pragma once

#include "content/content.h"

#include <cJSON.h>
#include <stdio.h>

// Ignores letter case. KIND_COUNT if there is none.
DefKind content_kind_named(const char *name);
// The nearest valid word to a wrong one, or NULL if none is near.
const char *content_nearest_kind(const char *name);
const char *content_nearest_id(const Content *content, DefKind kind, const char *id);

// A record after all mods, with a member for each key, defaults included. Numbers and truth values keep their
// types, list keys are arrays and the rest are strings as a data file would give them. The caller deletes it.
cJSON *content_describe(const Content *content, DefKind kind, DefRef ref);

// Where the line is that gave a key its value, or the element numbered `index` of a list. It may be in the
// record's base or type. No file if the value is a default.
Place content_origin(const Content *content, DefKind kind, DefRef ref, const char *key, int index);
