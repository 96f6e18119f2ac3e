#include "app/trial_run.h"

static TrialRef find_trial(const ActiveRun *run) {
    return content_find(run->shown->content, KIND_TRIAL, attempt_def(run->attempt)->room.head.id);
}

// Tells the menus how it stands, and then keeps a new best.
static void follow(ActiveRun *run, const char *file) {
    const TrialDef *def = attempt_def(run->attempt);
    Progress *progress = &run->profile.progress;
    TrialView view = {def, attempt_state(run->attempt), attempt_moves(run->attempt),
                      file ? 0 : progress_best(progress, PROGRESS_TRIALS, def->room.head.id),
                      trial_after(run->shown->content, find_trial(run), file)};
    menu_manager_follow_trial(run->shown->menus, view);
    if (view.state == TRIAL_SOLVED && !file &&
        progress_note(progress, PROGRESS_TRIALS, def->room.head.id, view.moves))
        profile_writer_retry(&run->profile_writer);
}

static void show(ActiveRun *run, const char *file, Millis now) {
    attempt_retell(run->attempt);
    run->game = attempt_game(run->attempt);
    follow(run, file);
    presentation_enter_run(run->shown, run->game, now);
}

void trial_run_start(ActiveRun *run, TrialRef trial, const char *file, Millis now) {
    const Content *content = run->shown->content;
    active_run_leave(run, SCREEN_TRIALS);
    if (!trial || content_trial(content, trial)->is_spoilt) {
        menu_manager_notify(run->shown->menus, MSG("There is no such trial."));
        return;
    }
    run->attempt = attempt_start(content, content_trial(content, trial));
    show(run, file, now);
    if (trial_is_upset(content, trial))
        menu_manager_notify(run->shown->menus,
                            MSG("Your mods have changed this trial, and it may have no solution."));
}

bool trial_run_reopen(ActiveRun *run, const char *file, Millis now) {
    TrialRef trial = run->attempt ? find_trial(run) : 0;
    if (trial)
        trial_run_start(run, trial, file, now);
    return trial != 0;
}

void trial_run_submit(ActiveRun *run, Command command, const char *file, Millis now) {
    Refusal refusal = attempt_submit(run->attempt, command);
    if (!refusal) {
        playback_queue(run->shown->playback, game_events(run->game), now);
        follow(run, file);
    }
    menu_manager_answer(run->shown->menus, command, refusal);
}

void trial_run_take_back(ActiveRun *run, int moves, const char *file, Millis now) {
    if (!run->attempt)
        return;
    attempt_rewind(run->attempt, moves);
    show(run, file, now);
}
