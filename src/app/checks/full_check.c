#include "app/checks/full_check.h"

#include "app/checks/asset_decoding.h"
#include "app/checks/glyph_check.h"
#include "content/describe.h"
#include "content/load/idle.h"
#include "content/mods/mod_info.h"
#include "dungeon/dungeon.h"
#include "text/template.h"
#include "text/translator.h"
#include "tools/scenario/trial.h"

static void check_trials(const Content *content, Diagnostics *diagnostics) {
    TrialRef first_upset = 0;
    int upset = 0;
    for (TrialRef ref = 1; ref <= content_count(content, KIND_TRIAL); ref++) {
        if (!*content_mod_names(content) || content_is_modded(content, KIND_TRIAL, ref))
            trial_check(content, content_trial(content, ref), diagnostics);
        else if (trial_is_upset(content, ref) && !upset++)
            first_upset = ref;
    }
    if (upset)
        diagnostics_add(
            diagnostics, SEVERITY_NOTE, content_head(content, KIND_TRIAL, first_upset)->place,
            "with these mods, the solutions of %d of the game's trials do not hold; this is the first",
            upset);
}

Content *full_check_load(const ContentSources *sources, uint64_t seed, bool base_assets_too,
                         Diagnostics *diagnostics) {
    Content *content = content_load(sources, diagnostics);
    if (!content)
        return NULL;
    dungeon_check(content, seed, diagnostics);
    asset_decoding_check(content, base_assets_too, diagnostics);
    idle_check(content, diagnostics);
    glyph_check(content, diagnostics);
    check_trials(content, diagnostics);
    translator_check_all(content, diagnostics);
    template_check_rewordings(content, diagnostics);
    content_quote(content, diagnostics);
    return content;
}
