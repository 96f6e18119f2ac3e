#include "support/mods.h"

#include "content/load/load.h"
#include "rules/effects/effect_types.h"

#include <stdio.h>
#include <string.h>

enum { MOST_MODS = 4 };

Modded modded_load(const char *first, const char *second) {
    static const char *const NAMES[] = {"first", "second"};
    const char *const texts[] = {first, second};
    Modded modded = {scratch_make()};
    int count = second ? 2 : 1;
    for (int i = 0; i < count; i++) {
        char name[64];
        snprintf(name, sizeof name, "%s/data/%s", NAMES[i], texts[i][0] == '{' ? "plots/777.json" : "a.txt");
        scratch_write(&modded.folder, name, texts[i]);
    }
    modded_reload(&modded, NAMES, count);
    return modded;
}

void modded_reload(Modded *modded, const char *const *names, int count) {
    ScratchPath paths[MOST_MODS];
    const char *mods[MOST_MODS];
    assert_in_range(count, 0, MOST_MODS);
    for (int i = 0; i < count; i++) {
        paths[i] = scratch_path(&modded->folder, names[i]);
        mods[i] = paths[i].text;
    }
    content_free(modded->content);
    diagnostics_free(&modded->diagnostics);
    modded->content = content_load(&(ContentSources){SOURCE_DIR, mods, count, .effects = &EFFECT_TYPES},
                                   &modded->diagnostics);
}

void modded_expect(const Modded *modded, const char *place, const char *cause) {
    char line[1024];
    EACH (const Problem, problem, modded->diagnostics.problems) {
        diagnostics_format(problem, line, sizeof line);
        if (strstr(line, place) && strstr(line, cause))
            return;
    }
    EACH (const Problem, problem, modded->diagnostics.problems) {
        diagnostics_format(problem, line, sizeof line);
        print_error("%s\n", line);
    }
    fail_msg("no problem has \"%s\" and \"%s\"", place, cause);
}

void modded_free(Modded *modded) {
    content_free(modded->content);
    diagnostics_free(&modded->diagnostics);
    scratch_remove(&modded->folder);
}
