#include "tools/cli/support.h"

#include "rules/effects/effect_types.h"

#include <inttypes.h>
#include <stdarg.h>
#include <time.h>
#include <unistd.h>

CliStatus cli_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    cli_complain(format, arguments);
    va_end(arguments);
    return CLI_FAILED;
}

void cli_report(FILE *stream, Diagnostics *diagnostics) {
    diagnostics_print(diagnostics, stream);
    diagnostics_free(diagnostics);
}

void cli_progress(const char *what, int done, int total, double began) {
    enum { MOST_UPDATES = 200, BAR_WIDTH = 24, LINE_WIDTH = 78 };
    if ((done < total && done % int_divide_up(total, MOST_UPDATES) != 0) || !isatty(STDERR_FILENO))
        return;
    char line[LINE_WIDTH + 1] = "";
    int left = (int)((cli_seconds() - began) * (total - done) / int_max(1, done));
    if (done < total)
        snprintf(line, sizeof line, "[%-*.*s] %d of %d %s, %d:%02d left", BAR_WIDTH, BAR_WIDTH * done / total,
                 "########################", done, total, what, left / 60, left % 60);
    fprintf(stderr, "\r%-*s\r", LINE_WIDTH, line);
}

ContentSources cli_sources(const CliOptions *options) {
    return (ContentSources){.base = options->base,
                            .mods = options->mods.items,
                            .mod_count = options->mods.count,
                            .effects = &EFFECT_TYPES};
}

CliStatus cli_with_content(const CliOptions *options, const char *extra_file,
                           CliStatus (*work)(const CliOptions *options, const Content *content)) {
    ContentSources sources = cli_sources(options);
    sources.extra_file = extra_file;
    Diagnostics diagnostics = {0};
    Content *content = content_load(&sources, &diagnostics);
    cli_report(stderr, &diagnostics);
    if (!content)
        return CLI_FAILED;
    CliStatus status = work(options, content);
    content_free(content);
    return status;
}

DefRef cli_find_choice(const CliOptions *options, const Content *content, DefKind kind, const char *id) {
    DefRef found = content_find(content, kind, id);
    if (found)
        return found;

    TextBuffer choices = {0};
    for (DefRef ref = 1; ref <= content_count(content, kind); ref++)
        text_add(&choices, "%s%s", ref > 1 ? ", " : "", content_head(content, kind, ref)->id);
    cli_bad_usage(options->command, "there is no %s '%s'; choose from %s", content_kind_name(kind), id,
                  choices.count ? choices.items : "");
    VEC_FREE(choices);
    return 0;
}

ClassRef cli_find_class(const CliOptions *options, const Content *content) {
    return cli_find_choice(options, content, KIND_CLASS, options->class_id);
}

FloorRef cli_find_floor(const CliOptions *options, const Content *content, int depth) {
    FloorRef found = content_floor_stated_at(content, depth);
    int last = 0;
    while (content_floor_at(content, last + 1))
        last++;
    if (!found)
        cli_bad_usage(options->command, "there is no floor at depth %d; the deepest is %d", depth,
                      content_stated_depth(content, last));
    return found;
}

CliStatus cli_open_window(const PlayOptions *play) {
    return play_in_window(play) ? CLI_OK : CLI_FAILED;
}

CliStatus cli_watch(const CliOptions *options, PlayDriver driver) {
    PlayOptions play = {.sources = cli_sources(options),
                        .saves = options->saves,
                        .width = options->size.width,
                        .height = options->size.height,
                        .driver = driver};
    return cli_open_window(&play);
}

void cli_print_json(cJSON *json) {
    char *text = cJSON_PrintUnformatted(json);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(json);
}

void cli_add_point(cJSON *object, const char *key, Point point) {
    cJSON_AddItemToObject(object, key, cJSON_CreateIntArray((int[]){point.x, point.y}, 2));
}

void cli_add_wide(cJSON *object, const char *key, uint64_t number) {
    char text[24];
    snprintf(text, sizeof text, "%" PRIu64, number);
    cJSON_AddStringToObject(object, key, text);
}

void cli_print_members(cJSON *object) {
    for (const cJSON *member = object->child; member; member = member->next) {
        char *text = cJSON_PrintUnformatted(member);
        printf("%-10s%s\n", member->string, cJSON_IsString(member) ? member->valuestring : text);
        cJSON_free(text);
    }
    cJSON_Delete(object);
}

double cli_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
