// The modding reference, written from the same tables that the loader reads with.
#pragma once

#include "content/load/formula_names.h"

#include <stdio.h>

// Writes docs/reference.md.
void content_write_reference(FILE *out, const EffectTypes *effects);

// How these are written, in the reference's words. The first is Markdown.
const char *reference_value_syntax(const Field *field, Arena *arena);
const char *reference_form_syntax(const Form *forms, int index, Arena *arena);
const char *reference_symbol_syntax(const SymbolInfo *info, Arena *arena);
