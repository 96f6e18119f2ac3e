// Makes a film of what a game shows, a step for each command.
#pragma once

#include "game/game.h"
#include "save/film/film.h"

typedef struct FilmRecorder FilmRecorder;

// Its film is only in memory, and only since the last cut, until it is given a run.
FilmRecorder *film_recorder_new(void);
void film_recorder_free(FilmRecorder *recorder); // finishes any film first; accepts NULL

// Goes on with the film of a saved run, or starts one. The caller holds the run's lock until it is finished.
void film_recorder_open(FilmRecorder *recorder, const char *folder, int number, SaveNotice *notice);
// Waits until all of the film is on the disk, and lets go of the run.
void film_recorder_finish(FilmRecorder *recorder, SaveNotice *notice);
// Waits likewise, and goes on recording.
void film_recorder_flush(FilmRecorder *recorder, SaveNotice *notice);

// Call at the start, and whenever the game or its Content is replaced or edited. It writes nothing by itself.
void film_recorder_cut(FilmRecorder *recorder, const Game *game);
// Call after each accepted command, before that is saved. Once this returns, a kill cannot lose the step.
void film_recorder_note(FilmRecorder *recorder, const Game *game, SaveNotice *notice);

// The film so far, for the caller to free; NULL if it has no step yet.
Film *film_recorder_film(FilmRecorder *recorder, const Content *content);
// Writes it to a new file in the folder, named NAME.film unless that is taken.
bool film_recorder_export(FilmRecorder *recorder, const char *folder, const char *name, SaveNotice *notice);

// Where a saved run's film is.
const char *film_path(const char *folder, int number, Arena *arena);
