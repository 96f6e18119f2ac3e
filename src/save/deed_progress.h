// The player's deeds: what runs add to their Progress, and what their past already proves.
#pragma once

#include "save/profile.h"

bool deed_progress_is_done(const Progress *progress, const DeedDef *deed);
// The nearest that it has come, which is its goal only if it is done.
int deed_progress_count(const Progress *progress, const DeedDef *deed);
// The list belongs to the arena.
RefList deed_progress_done(const Progress *progress, const Content *content, Arena *arena);

// Notes how a deed stands in a run, unless that is unscored. Returns whether it is done for the first time.
bool deed_progress_note(Progress *progress, const Game *game, DeedRef deed);
// These note the deeds that ask for nothing but a death that is in the codex, or a win with that class.
void deed_progress_note_codex(Profile *profile, const Content *content);
void deed_progress_note_win(Progress *progress, const Content *content, const char *class_id);
