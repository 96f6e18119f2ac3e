#include "support/fixtures.h"

#include "content/load/load.h"
#include "rules/effects/effect_types.h"

void fixture_expect_no_errors(Diagnostics *diagnostics) {
    int errors = diagnostics->error_count;
    if (errors)
        EACH (const Problem, problem, diagnostics->problems) {
            char text[1024];
            diagnostics_format(problem, text, sizeof text);
            print_error("%s\n", text);
        }
    diagnostics_free(diagnostics);
    assert_int_equal(errors, 0);
}

static Content *load(const ContentSources *sources) {
    Diagnostics diagnostics = {0};
    Content *content = content_load(sources, &diagnostics);
    fixture_expect_no_errors(&diagnostics);
    return content;
}

Content *fixture_content_with_file(const char *path) {
    return load(&(ContentSources){.base = SOURCE_DIR, .extra_file = path, .effects = &EFFECT_TYPES});
}

Content *fixture_content(const char *records) {
    if (!records)
        return load(&(ContentSources){.base = SOURCE_DIR, .effects = &EFFECT_TYPES});
    ScratchPath folder = scratch_make();
    ScratchPath file = scratch_write(&folder, "records.txt", records);
    Content *content = fixture_content_with_file(file.text);
    scratch_remove(&folder);
    return content;
}

Content *fixture_content_with_mods(const char *const *mods, int count) {
    return load(
        &(ContentSources){.base = SOURCE_DIR, .mods = mods, .mod_count = count, .effects = &EFFECT_TYPES});
}

Content *fixture_content_with_mod(const char *mod) {
    return fixture_content_with_mods(&mod, 1);
}

DefRef fixture_find(const Content *content, DefKind kind, const char *id) {
    DefRef ref = content_find(content, kind, id);
    if (!ref)
        fail_msg("there is no %s '%s'", content_kind_name(kind), id);
    return ref;
}

int fixture_setup(void **state) {
    *state = fixture_content(NULL);
    return 0;
}

int fixture_teardown(void **state) {
    content_free(*state);
    return 0;
}

int fixture_repeats(int quick) {
    const char *asked = getenv("SIGILDEEP_SOAK");
    return asked ? (int)strtol(asked, NULL, 10) : quick;
}
