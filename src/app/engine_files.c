#include "app/engine_files.h"

#include "app/settings_file.h"
#include "app/trial_run.h"
#include "base/platform/system.h"

static void apply_settings(GameEngine *engine, SaveNotice *notice) {
    const int *of = engine->settings.of;
    presentation_report(&engine->shown, notice);
    display_set_style(&engine->display, of[SETTING_FULL_SCREEN], of[SETTING_HIGH_DPI]);
    presentation_apply_settings(&engine->shown, &engine->settings);
    language_apply(&engine->language, engine->shown.canvas, engine->data.content, engine->settings.language);
}

static void load_settings(GameEngine *engine) {
    SaveNotice notice = {0};
    if (engine->options->saves)
        settings_load(engine->options->saves, &engine->settings, &notice);
    else
        settings_reset(&engine->settings);
    engine->saved_settings = engine->settings;
    apply_settings(engine, &notice);
}

void engine_keep_settings(GameEngine *engine, Setting changed) {
    SaveNotice notice = {0};
    if (engine->options->saves)
        settings_save(engine->options->saves, &engine->settings, &engine->saved_settings, &notice);
    apply_settings(engine, &notice);
    if (engine->shown.audio && changed != SETTING_ZOOM) // after the change, so that a volume can be judged
        audio_play_named(engine->shown.audio, "ui_move");
}

MenuManager *engine_present_data(GameEngine *engine, Canvas *canvas) {
    engine->language.canvas = NULL; // a new one may have the address of an old one
    MenuSetup setup = {.content = engine->data.content,
                       .problems = &engine->data.problems,
                       .data_state = &engine->data.state,
                       .mods = &engine->data.mods,
                       .canvas = canvas,
                       .talks = &engine->run.talks,
                       .profile = &engine->run.profile,
                       .saves = engine->options->saves,
                       .settings = &engine->settings,
                       .asked_language = &engine->language.asked,
                       .easel = &engine->workshop.easel,
                       .has_seed = engine->options->has_seed,
                       .watching = engine->options->driver.step != NULL};
    mouse_cursor_free(&engine->cursors);
    MenuManager *old_menus = presentation_open(&engine->shown, setup);
    load_settings(engine);
    return old_menus;
}

// Takes over all three. `game` is the run in play under the new data, or NULL. A trial starts again.
static void take_data(GameEngine *engine, Content *fresh, Canvas *canvas, Game *game) {
    Content *old = live_data_replace(&engine->data, fresh);
    MenuManager *old_menus = engine_present_data(engine, canvas);
    if (game)
        active_run_replace_game(&engine->run, game, engine->now);
    else if (!trial_run_reopen(&engine->run, engine->data.trial_file, engine->now))
        active_run_leave(&engine->run, SCREEN_TITLE);
    menu_manager_return_to(engine->shown.menus, old_menus);
    menu_manager_free(old_menus);
    content_free(old);
    engine->has_new_data = true;
}

// Plays on with `fresh`, which it takes over. False, changing nothing but the list of problems, if it cannot.
static bool swap_data(GameEngine *engine, Content *fresh) {
    SaveNotice notice = {0};
    bool carries_over = engine->run.game && !engine->run.attempt;
    Game *game = carries_over ? run_carry_over(engine->run.game, fresh, &notice) : NULL;
    if (carries_over && !game)
        diagnostics_add(&engine->data.problems, SEVERITY_ERROR, (Place){"The run in progress"},
                        "it cannot go on with the new data: %s", save_notice_english(&notice));
    save_notice_clear(&notice);
    Canvas *canvas = engine->data.problems.error_count ? NULL : canvas_new(fresh);
    if (!canvas) {
        game_free(game);
        content_free(fresh);
        return false;
    }
    take_data(engine, fresh, canvas, game);
    return true;
}

// `notice` may be NULL.
static bool open_trial(GameEngine *engine, const char *path, SaveNotice *notice) {
    if (engine->options->driver.step || !engine->data.content)
        return false;
    Content *fresh = live_data_read_trial(&engine->data, path, notice);
    engine->stale = true;
    Canvas *canvas = fresh ? canvas_new(fresh) : NULL;
    if (!canvas) {
        content_free(fresh);
        return false;
    }
    active_run_leave(&engine->run, SCREEN_TITLE);
    take_data(engine, fresh, canvas, NULL);
    const char *file = engine->data.trial_file;
    engine->workshop.easel.is_on_trial = false;
    trial_run_start(&engine->run, trial_after(fresh, 0, file), file, engine->now);
    return true;
}

bool game_engine_open_trial(GameEngine *engine, const char *path) {
    SaveNotice notice = {0};
    bool is_open = open_trial(engine, path, &notice);
    presentation_report(&engine->shown, &notice);
    return is_open;
}

void engine_forget_trial_file(GameEngine *engine) {
    if (!engine->data.trial_file || engine->run.attempt)
        return;
    engine->workshop.easel.is_on_trial = false;
    Content *before = live_data_drop_trial(&engine->data);
    Canvas *canvas = before ? canvas_new(before) : NULL;
    if (canvas) {
        take_data(engine, before, canvas, NULL);
    } else if (before) {
        content_free(before);
        engine->quitting = true;
    }
}

bool engine_reload_if_due(GameEngine *engine) {
    const Game *game = engine->run.game;
    if (!engine->data.reload_due || (game && !engine->run.attempt && game_run(game).state != RUN_PLAYING))
        return false;
    Content *fresh = live_data_read(&engine->data, game ? game_run(game).seed : 1);
    if (!fresh || !swap_data(engine, fresh))
        live_data_keep_last_good(&engine->data);
    diagnostics_print(&engine->data.problems, stderr);
    menu_manager_reloaded(engine->shown.menus, engine->now);
    return true;
}

// A run is not changed under the player, so a mod that is dropped on one stays off.
static void install_mod(GameEngine *engine, const char *path) {
    SaveNotice notice = {0};
    if (!live_data_install_mod(&engine->data, path, !engine->run.game, &notice))
        menu_manager_mod_refused(engine->shown.menus, &engine->data.refused);
    engine_reload_if_due(engine);
    presentation_report(&engine->shown, &notice);
}

void engine_take_drop(GameEngine *engine, char *path) {
    system_use_slashes(path);
    Span stem = span_of(path);
    bool takes_files = engine->options->saves && !engine->options->driver.step;
    if (takes_files && engine->data.content && span_take_suffix(&stem, ".film")) {
        active_run_leave(&engine->run, SCREEN_TITLE);
        engine_forget_trial_file(engine);
        menu_manager_watch(engine->shown.menus, path);
    } else if (takes_files && !(span_take_suffix(&stem, ".txt") && open_trial(engine, path, NULL))) {
        install_mod(engine, path);
    }
    engine->stale = true;
    SDL_free(path);
}
