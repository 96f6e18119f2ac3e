// What several commands share: loading content, reporting and JSON.
#pragma once

#include "app/play.h"
#include "content/load/load.h"
#include "tools/cli/options.h"

#include <cJSON.h>
#include <stdio.h>

// Prints the message to stderr and returns CLI_FAILED.
__attribute__((format(printf, 1, 2))) CliStatus cli_fail(const char *format, ...);
// Prints every problem, then frees them.
void cli_report(FILE *stream, Diagnostics *diagnostics);
// Keeps a bar up to date on a terminal, and clears it once `done` reaches `total`. `began` is in cli_seconds.
void cli_progress(const char *what, int done, int total, double began);

// Since some fixed moment.
double cli_seconds(void);

ContentSources cli_sources(const CliOptions *options);
// Loads the content, with `extra_file` on top if it is not NULL, and lends it to `work`. Problems go to
// stderr.
CliStatus cli_with_content(const CliOptions *options, const char *extra_file,
                           CliStatus (*work)(const CliOptions *options, const Content *content));
// These two print the choices and return 0 if there is no such thing.
DefRef cli_find_choice(const CliOptions *options, const Content *content, DefKind kind, const char *id);
ClassRef cli_find_class(const CliOptions *options, const Content *content);
FloorRef cli_find_floor(const CliOptions *options, const Content *content, int depth);

// Returns once the window has closed.
CliStatus cli_open_window(const PlayOptions *play);
// Shows a driver's game until the window is closed.
CliStatus cli_watch(const CliOptions *options, PlayDriver driver);

// Prints it on one line, then deletes it.
void cli_print_json(cJSON *json);
// Prints an object for people, a member to a line, then deletes it.
void cli_print_members(cJSON *object);
void cli_add_point(cJSON *object, const char *key, Point point);
// As a decimal string, since JSON's numbers are too narrow.
void cli_add_wide(cJSON *object, const char *key, uint64_t number);
