#include "save/deed_progress.h"

bool deed_progress_is_done(const Progress *progress, const DeedDef *deed) {
    return progress_best(progress, PROGRESS_DEEDS, deed->head.id) > 0;
}

int deed_progress_count(const Progress *progress, const DeedDef *deed) {
    return deed_progress_is_done(progress, deed)
               ? deed->goal
               : int_min(deed->goal - 1, progress_best(progress, PROGRESS_DEED_COUNTS, deed->head.id));
}

RefList deed_progress_done(const Progress *progress, const Content *content, Arena *arena) {
    DeedRef *done = arena_alloc(arena, (size_t)content_count(content, KIND_DEED) * sizeof *done);
    int count = 0;
    for (DeedRef ref = 1; ref <= content_count(content, KIND_DEED); ref++)
        if (deed_progress_is_done(progress, content_deed(content, ref)))
            done[count++] = ref;
    return (RefList){done, count};
}

bool deed_progress_note(Progress *progress, const Game *game, DeedRef deed) {
    const char *id = content_deed(game_content(game), deed)->head.id;
    DeedView view = game_deed(game, deed);
    if (!view.best || view.was_done || game_run(game).terms.unscored)
        return false;
    progress_note(progress, PROGRESS_DEED_COUNTS, id, view.best);
    return view.is_done && progress_note(progress, PROGRESS_DEEDS, id, 1);
}

static bool asks_only_for(const DeedDef *deed, FeatKind feat) {
    return deed->on == feat && deed->goal == 1 && !deed->unless && !formula_given(&deed->when) &&
           !formula_given(&deed->adds);
}

void deed_progress_note_codex(Profile *profile, const Content *content) {
    for (DeedRef ref = 1; ref <= content_count(content, KIND_DEED); ref++) {
        const DeedDef *deed = content_deed(content, ref);
        EACH (const MonsterRef, target, deed->targets) {
            const MetRecord *met = profile_find(profile, content, KIND_MONSTER, *target);
            if (met && met->slain && asks_only_for(deed, FEAT_DEATH) && !deed->hero_class)
                progress_note(&profile->progress, PROGRESS_DEEDS, deed->head.id, 1);
        }
    }
}

void deed_progress_note_win(Progress *progress, const Content *content, const char *class_id) {
    ClassRef winner = content_find(content, KIND_CLASS, class_id);
    for (DeedRef ref = 1; ref <= content_count(content, KIND_DEED); ref++) {
        const DeedDef *deed = content_deed(content, ref);
        if (asks_only_for(deed, FEAT_WIN) && (!deed->hero_class || deed->hero_class == winner))
            progress_note(progress, PROGRESS_DEEDS, deed->head.id, 1);
    }
}
