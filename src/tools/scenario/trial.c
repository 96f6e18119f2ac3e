#include "tools/scenario/trial.h"

#include "content/mods/mod_info.h"
#include "tools/scenario/attempt.h"
#include "tools/scenario/refused_step.h"
#include "tools/scenario/room.h"

static bool comes_before(const Content *content, TrialRef one, TrialRef other) {
    return content_trial(content, one)->order < content_trial(content, other)->order + (one < other);
}

// A file that has the id of one of the game's trials changes that record, which keeps its own place.
static bool is_from(const TrialDef *def, const char *file) {
    return strcmp(def->room.head.place.file, file) == 0 ||
           strcmp(def->room.steps.items[0].place.file, file) == 0;
}

TrialRef trial_after(const Content *content, TrialRef after, const char *file) {
    TrialRef next = 0;
    for (TrialRef ref = 1; ref <= content_count(content, KIND_TRIAL); ref++)
        if ((!after || comes_before(content, after, ref)) && (!next || comes_before(content, ref, next)) &&
            !content_trial(content, ref)->is_spoilt && (!file || is_from(content_trial(content, ref), file)))
            next = ref;
    return next;
}

static void report_refusal(const Attempt *attempt, const ScenarioStep *step, Refusal refusal,
                           Diagnostics *failures) {
    Arena arena = {0};
    if (attempt_state(attempt))
        diagnostics_add(failures, SEVERITY_ERROR, step->place, "the trial is over before '%s'", step->text);
    else
        diagnostics_add(failures, SEVERITY_ERROR, step->place, "%s",
                        refused_step_text(game_content(attempt_game(attempt)), step, refusal, &arena));
    arena_free(&arena);
}

static void play_solution(Attempt *attempt, Diagnostics *failures) {
    const TrialDef *def = attempt_def(attempt);
    Place place = def->room.head.place;
    EACH (const ScenarioStep, step, def->room.steps) {
        place = step->place;
        Refusal refusal = attempt_play_step(attempt, step);
        if (refusal) {
            report_refusal(attempt, step, refusal, failures);
            return;
        }
        if (attempt_state(attempt) == TRIAL_FAILED)
            break;
    }
    if (attempt_state(attempt) != TRIAL_SOLVED)
        diagnostics_add(failures, SEVERITY_ERROR, place, "the solution %s",
                        attempt_state(attempt) ? "fails the trial here"
                                               : "ends here without reaching the goal");
    else if (attempt_moves(attempt) > def->par)
        diagnostics_add(failures, SEVERITY_ERROR, place, "the solution takes %d moves, but 'par' is %d",
                        attempt_moves(attempt), def->par);
}

int trial_check(const Content *content, const TrialDef *def, Diagnostics *failures) {
    int errors = failures->error_count;
    Attempt *attempt = attempt_start(content, def);
    room_report(attempt_room(attempt), failures);
    play_solution(attempt, failures);
    int moves = failures->error_count == errors ? attempt_moves(attempt) : 0;
    attempt_free(attempt);
    return moves;
}

bool trial_is_upset(const Content *content, TrialRef ref) {
    if (!*content_mod_names(content) || content_is_modded(content, KIND_TRIAL, ref))
        return false;
    Diagnostics ignored = {0};
    const TrialDef *def = content_trial(content, ref);
    bool holds = !def->is_spoilt && trial_check(content, def, &ignored);
    diagnostics_free(&ignored);
    return !holds;
}
