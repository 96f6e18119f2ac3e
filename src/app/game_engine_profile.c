// What outlives a run: the profile and the history.
#include "app/game_engine_state.h"
#include "game/history.h"

void engine_load_profile(GameEngine *engine, SaveNotice *notice) {
    const char *saves = engine->options->saves;
    if (engine->options->driver.step)
        return;
    profile_load(&engine->profile, saves, notice);
    keeper_start(&engine->keeper, saves, &engine->profile, &engine->talks);
    if (engine->content)
        history_make_good(saves, engine->content, notice);
}

void engine_save_profile(GameEngine *engine) {
    SaveNotice notice = {0};
    keeper_flush(&engine->keeper, &notice);
    engine_report(engine, &notice);
}

void engine_remember(GameEngine *engine) {
    RunView run = game_run(engine->game);
    if (run.terms.unscored || !engine->store)
        return;
    profile_note(&engine->profile, engine->game);
    if (run.state == RUN_PLAYING)
        return;
    engine_save_profile(engine);
    SaveNotice notice = {0};
    history_record(engine->options->saves, run_store_number(engine->store), engine->game,
                   menu_manager_recap(engine->menus), time(NULL), &notice);
    engine_report(engine, &notice);
}

bool engine_current_run(const GameEngine *engine, SavedRun *summary) {
    const ProfileFacts *profile = &engine->profile.now;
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
    profile->now.resumed = run_store_number(engine->store);
    profile->now.resumed_over = newest.number;
    profile->unsaved = true;
}
