// What outlives a run: the profile and the history.
#include "app/game_engine_state.h"
#include "game/history.h"

void engine_load_profile(GameEngine *engine, SaveNotice *notice) {
    if (!engine->options->driver.step)
        profile_load(&engine->profile, engine->options->saves, notice);
}

void engine_save_profile(GameEngine *engine) {
    SaveNotice notice = {0};
    profile_save(&engine->profile, engine->options->saves, &notice);
    engine_report(engine, &notice);
}

static bool has_changed_floor(const Game *game) {
    EACH (const Event, event, game_events(game))
        if (event->kind == EVENT_FLOOR)
            return true;
    return false;
}

void engine_remember(GameEngine *engine) {
    RunView run = game_run(engine->game);
    if (run.terms.unscored || !engine->store)
        return;
    profile_note(&engine->profile, engine->game);
    if (run.state != RUN_PLAYING || has_changed_floor(engine->game))
        engine_save_profile(engine);
    if (run.state == RUN_PLAYING)
        return;
    SaveNotice notice = {0};
    history_record(engine->options->saves, run_store_number(engine->store), engine->game,
                   menu_manager_recap(engine->menus), time(NULL), &notice);
    engine_report(engine, &notice);
}

bool engine_current_run(const GameEngine *engine, SavedRun *summary) {
    const Profile *profile = &engine->profile;
    if (!run_store_latest(engine->options->saves, summary))
        return false;
    if (summary->number <= profile->resumed_over && summary->number != profile->resumed)
        run_store_describe(engine->options->saves, profile->resumed, summary);
    return true;
}

void engine_note_resumed(GameEngine *engine) {
    Profile *profile = &engine->profile;
    SavedRun newest = {0};
    run_store_latest(engine->options->saves, &newest);
    profile->resumed = run_store_number(engine->store);
    profile->resumed_over = newest.number;
    profile->unsaved = true;
}
