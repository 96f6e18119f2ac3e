#include "base/platform/files.h"
#include "content/mods/mod_info.h"
#include "tools/cli/commands.h"
#include "tools/cli/support.h"

#include <errno.h>
#include <string.h>

static void note_name(void *found, const char *name) {
    (void)name;
    *(bool *)found = true;
}

// The starter is content, so it is kept with the data, under mods/.starter.
static bool copy_file(const CliOptions *options, const char *name, const char *heading, Arena *arena) {
    const char *from = text_format(arena, "%s/mods/.starter/%s", options->base, name);
    const char *to = text_format(arena, "%s/%s", options->operands.items[0], name);
    char *body = files_read(from, 1 << 20, NULL);
    const char *text = text_format(arena, "%s%s", heading, body ? body : "");
    bool copied = body && files_make_folder(files_folder_of(to, arena)) &&
                  files_write_durably(to, NULL, text, strlen(text));
    if (!copied)
        cli_fail("cannot %s %s: %s", body ? "write" : "read", body ? to : from, strerror(errno));
    free(body);
    return copied;
}

static CliStatus run(const CliOptions *options) {
    const char *folder = options->operands.items[0];
    bool holds_files = false;
    files_list(folder, note_name, &holds_files);
    if (holds_files)
        return cli_fail("%s is not empty; name a new folder", folder);
    Arena arena = {0};
    const char *name = text_format(&arena, "name=%s\ngame=%s\n",
                                   span_copy_printable(mod_file_name(folder), &arena), options->version);
    bool made = copy_file(options, "mod.txt", name, &arena) &&
                copy_file(options, "data/powers.txt", "", &arena) &&
                copy_file(options, "tests/ember_dart.txt", "", &arena);
    arena_free(&arena);
    if (made)
        printf("Wrote a mod in %s. Try its power, and edit data/powers.txt there as you play:\n"
               "  sigildeep --mod %s --workshop\nRun its test:\n"
               "  sigildeep scenario --mod %s %s/tests/ember_dart.txt\n",
               folder, folder, folder, folder);
    return made ? CLI_OK : CLI_FAILED;
}

const CliCommand CLI_NEW_MOD = {
    .name = "new-mod",
    .operands = "DIR",
    .summary = "Write a small working mod to start from.",
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
