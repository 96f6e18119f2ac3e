// The life of a run: starting it, submitting and recording its commands, and putting it away.
#include "app/game_engine_state.h"
#include "game/history.h"

#include <stdio.h>
#include <time.h>

enum { MOST_SKIPPED = 16, WATCH_STEP_TIME = 140, WATCH_PROMPT_TIME = 900 };

void engine_report(GameEngine *engine, const SaveNotice *notice) {
    if (!notice->text[0])
        return;
    fprintf(stderr, "%s\n", notice->text);
    menu_manager_notify(engine->menus, notice->text);
}

void engine_show_run(GameEngine *engine) {
    playback_clear(engine->playback);
    playback_queue(engine->playback, game_events(engine->game), engine->now);
    playback_finish(engine->playback, engine->now);
    menu_manager_enter_run(engine->menus, engine->game);
    engine_remember(engine);
}

static void enter_run(GameEngine *engine) {
    SaveNotice notice = {0};
    talk_memory_load(&engine->talks, engine->options->saves, &notice);
    engine_report(engine, &notice);
    engine_show_run(engine);
}

// Short enough to read off the screen and pass on.
static uint64_t draw_seed(void) {
    uint64_t moment[] = {(uint64_t)time(NULL), SDL_GetPerformanceCounter()};
    return hash_bytes(HASH_START, moment, sizeof moment) % 1000000000;
}

static void start_run(GameEngine *engine, Intent request) {
    const PlayOptions *options = engine->options;
    RunSetup setup = {.seed = options->has_seed ? options->seed : draw_seed(), .hero_class = request.value};
    SaveNotice notice = {0};
    Diagnostics problems = {0};
    menu_manager_fill_setup(engine->menus, &setup);
    profile_keep_terms(&engine->profile, engine->content, &setup.terms);
    bar_layout_load(options->saves, engine->content, setup.hero_class, setup.layout, &notice);
    engine_report(engine, &notice);
    notice = (SaveNotice){0};
    engine->game = game_new(engine->content, &setup, &problems);
    if (engine->game) {
        engine->store = run_store_create(options->saves, engine->game, &notice);
        enter_run(engine);
    } else if (problems.problems.count) {
        diagnostics_format(&problems.problems.items[0], notice.text, sizeof notice.text);
    }
    engine_report(engine, &notice);
    diagnostics_free(&problems);
}

static void continue_run(GameEngine *engine, Intent request) {
    SaveNotice notice = {0};
    SavedRun current = {.number = request.value};
    if (!request.value && engine->profile.now.resumed)
        engine_current_run(engine, &current);
    engine->store =
        run_store_open_run(engine->options->saves, current.number, engine->content, &engine->game, &notice);
    if (engine->store && request.value)
        engine_note_resumed(engine);
    if (engine->store)
        enter_run(engine);
    else // it may have turned out to have ended
        history_make_good(engine->options->saves, engine->content, &notice);
    engine_report(engine, &notice);
}

static void record(GameEngine *engine, Command command) {
    SaveNotice notice = {0};
    run_store_recall(engine->store, engine->game, menu_manager_recap(engine->menus));
    run_store_record(engine->store, engine->game, command, &notice);
    run_store_tend(engine->store, engine->game, engine->now, &notice);
    engine_report(engine, &notice);
    keeper_retry(&engine->keeper);
}

static void submit(GameEngine *engine, Intent request) {
    Command command = request.command;
    PromptView prompt = game_prompt(engine->game);
    BarLayout bar = command.kind == COMMAND_BIND ? bar_layout_of(engine->game) : (BarLayout){0};
    Refusal refusal = game_submit(engine->game, command);
    if (!refusal && prompt.kind == PROMPT_DIALOGUE && command.kind == COMMAND_CHOOSE)
        talk_memory_note(&engine->talks, &prompt, command.index);
    if (!refusal && engine->store && command.kind == COMMAND_BIND)
        keeper_note_bar(&engine->keeper, bar_change_since(engine->game, &bar));
    if (!refusal && engine->store)
        record(engine, command);
    if (!refusal)
        playback_queue(engine->playback, game_events(engine->game), engine->now);
    menu_manager_answer(engine->menus, command, refusal);
    if (!refusal)
        engine_remember(engine);
}

// Gives the answers of last time, and stops at anything new or at a second one that has effects.
static void skip_talk(GameEngine *engine, Intent request) {
    (void)request;
    for (int skipped = 0; skipped < MOST_SKIPPED; skipped++) {
        PromptView prompt = game_prompt(engine->game);
        int choice = talk_memory_recall(&engine->talks, &prompt);
        if (choice < 0 || (skipped && prompt.choices.count > 1 && prompt.choices.items[choice].weighty))
            return;
        submit(engine, intent_command((Command){COMMAND_CHOOSE, .index = choice}));
    }
}

static void leave_run(GameEngine *engine, Intent request) {
    engine_leave_run(engine, (ScreenId)request.value);
}

static void quit(GameEngine *engine, Intent request) {
    (void)request;
    engine->quitting = true;
}

void engine_serve(GameEngine *engine, Intent request) {
    static void (*const handlers[INTENT_KIND_COUNT])(GameEngine *, Intent) = {
        [INTENT_COMMAND] = submit,
        [INTENT_MOD] = engine_change_mod,
        [INTENT_WORKSHOP] = engine_open_workshop,
        [INTENT_EDIT] = engine_edit,
        [INTENT_REWIND] = engine_rewind,
        [INTENT_SAVE_SCENARIO] = engine_save_scenario,
        [INTENT_SKIP_TALK] = skip_talk,
        [INTENT_NEW_RUN] = start_run,
        [INTENT_CONTINUE] = continue_run,
        [INTENT_LEAVE_RUN] = leave_run,
        [INTENT_PERFORM] = engine_perform,
        [INTENT_QUIT] = quit,
        [INTENT_KEEP_SETTINGS] = engine_keep_settings};
    handlers[request.kind](engine, request);
}

void engine_snapshot(GameEngine *engine) {
    if (!engine->store)
        return;
    SaveNotice notice = {0};
    if (engine->reloaded_run)
        run_store_snapshot(engine->store, engine->game, &notice);
    else
        run_store_put_away(engine->store, engine->game, &notice);
    engine->reloaded_run = false;
    engine_report(engine, &notice);
}

void engine_tend_saves(GameEngine *engine) {
    SaveNotice notice = {0};
    if (engine->store)
        run_store_tend(engine->store, engine->game, engine->now, &notice);
    keeper_tend(&engine->keeper, &notice);
    engine_report(engine, &notice);
}

int engine_saves_wait(const GameEngine *engine, Millis now) {
    return engine->store ? run_store_wait(engine->store, now) : -1;
}

void engine_close_run(GameEngine *engine) {
    if (!engine->game || engine->options->driver.step)
        return;
    engine_snapshot(engine);
    engine_save_profile(engine);
    run_store_close(engine->store);
    game_free(engine->game);
    VEC_FREE(engine->talks.exchanges);
    engine->store = NULL;
    engine->game = NULL;
}

void engine_leave_run(GameEngine *engine, ScreenId screen) {
    SavedRun summary;
    engine_close_run(engine);
    menu_manager_leave_run(engine->menus, screen, engine_current_run(engine, &summary) ? &summary : NULL);
}

void engine_step_driver(GameEngine *engine) {
    const PlayDriver *driver = &engine->options->driver;
    if (engine->game) {
        Millis pause = game_prompt(engine->game).kind ? WATCH_PROMPT_TIME : WATCH_STEP_TIME;
        if (playback_waiting(engine->playback) || engine->now - engine->last_step < pause)
            return;
    }
    EventList events = {0};
    engine->watch_over = !driver->step(driver->context, &engine->game, &events);
    if (engine->watch_over)
        return;
    engine->last_step = engine->last_input = engine->now;
    playback_queue(engine->playback, events, engine->now);
    menu_manager_enter_run(engine->menus, engine->game);
}
