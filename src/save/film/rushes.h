// Rushes are a reel on its way into a film. Each step is appended to them before it is shown, so a kill loses
// none. They are numbered, in files named RUN.rushes-N.
#pragma once

#include "save/film/format.h"

typedef VEC(int) RushesNumbers;

const char *rushes_path(const char *stem, int number, Arena *arena);
// Those that a run has, in rising order, for the caller to free.
RushesNumbers rushes_list(const char *stem);

// Adds what the reel has beyond its first `written` bytes. If one of these fails, `errno` says why.
bool rushes_append(const char *path, const Reel *reel, int written);
// Replaces the file, which a failed append may have torn.
bool rushes_rewrite(const char *path, const Reel *reel);
// Fills an empty reel with the steps that are whole. False if the file must be left alone, because it cannot
// be read or is from a newer version.
bool rushes_read(const char *path, Reel *reel);
