#include "app/game_engine.h"

#include "app/engine_files.h"
#include "app/trial_run.h"
#include "app/typed_text.h"
#include "app/wait.h"
#include "base/platform/system.h"

enum { FLICKER_FRAME = 140, IDLE_TIME = 30000, DRIVER_STEP_TIME = 140, DRIVER_PROMPT_TIME = 900 };
// A frame can fail for a moment, as when Direct3D loses its device on a resize.
enum { MOST_FAILED_FRAMES = 60 };

// Mistakes in the data come before any run that the options ask for.
static bool open_first_screen(GameEngine *engine) {
    const PlayOptions *options = engine->options;
    if (options->driver.step || !engine->data.content)
        return true;
    active_run_leave(&engine->run, menu_manager_screen(engine->shown.menus));
    if (engine->data.problems.error_count)
        return true;
    ClassRef class =
        options->class_id ? content_find(engine->data.content, KIND_CLASS, options->class_id) : 0;
    if (options->class_id && !class) {
        SDL_SetError("there is no class \"%s\"", options->class_id);
        return false;
    }
    if (options->film)
        menu_manager_watch(engine->shown.menus, options->film);
    else if (options->trial_file)
        game_engine_open_trial(engine, options->trial_file);
    else if (options->trial_id)
        trial_run_start(&engine->run, content_find(engine->data.content, KIND_TRIAL, options->trial_id), NULL,
                        engine->now);
    else if (options->workshop)
        workshop_run_start(&engine->workshop, class, engine->now);
    else if (class)
        active_run_start(&engine->run, class, engine->now);
    else if (options->resume)
        active_run_continue(&engine->run, 0, engine->now);
    return true;
}

GameEngine *game_engine_new(const PlayOptions *options) {
    GameEngine *engine = memory_alloc(1, sizeof *engine);
    engine->language.asked = options->language;
    engine->options = engine->data.options = options;
    engine->run = (ActiveRun){options, &engine->shown};
    engine->workshop = (WorkshopRun){&engine->run};
    engine->stale = true;
    return engine;
}

bool game_engine_open(GameEngine *engine, SDL_Window *window, PlayDataReading *reading) {
    SaveNotice notice = {0};
    engine->display.window = window;
    display_clear(&engine->display);
    active_run_load_profile(&engine->run, &notice);
    live_data_take(&engine->data, play_data_take(reading));
    Canvas *canvas = canvas_new(engine->data.content);
    if (!canvas) {
        save_notice_clear(&notice);
        return false;
    }
    active_run_catch_up(&engine->run, engine->data.content, &notice);
    engine_present_data(engine, canvas);
    presentation_report(&engine->shown, &notice);
    return open_first_screen(engine);
}

void game_engine_free(GameEngine *engine) {
    active_run_free(&engine->run);
    workshop_run_free(&engine->workshop);
    presentation_free(&engine->shown);
    gamepad_free(&engine->input.pad);
    mouse_cursor_free(&engine->cursors);
    display_free(&engine->display);
    live_data_free(&engine->data);
    SDL_free(engine->failure);
    free(engine);
}

void game_engine_warm_up(GameEngine *engine, Millis now) {
    engine->now = engine->last_input = now;
    live_data_watch(&engine->data);
    gamepad_start(&engine->input.pad);
    if (!engine->shown.audio)
        return;
    audio_start(engine->shown.audio);
    engine->stale = true;
}

static void watch_past_run(GameEngine *engine, int number) {
    Arena arena = {0};
    menu_manager_watch(engine->shown.menus, film_path(engine->options->saves, number, &arena));
    arena_free(&arena);
}

static void handle_input(GameEngine *engine, Input input);

static void open_painter(GameEngine *engine) {
    workshop_run_start(&engine->workshop, 0, engine->now);
    menu_manager_open(engine->shown.menus, SCREEN_PAINTER);
}

static void play_painting(GameEngine *engine, ScreenId screen) {
    Easel *easel = &engine->workshop.easel;
    if (easel->painting.label.kind != KIND_TRIAL) {
        workshop_run_fight(&engine->workshop, screen, engine->now);
        return;
    }
    Arena arena = {0};
    const char *path = workshop_run_write_trial(&engine->workshop, &arena);
    easel->is_on_trial = path && game_engine_open_trial(engine, path);
    arena_free(&arena);
}

// A painted trial leads back to the painter.
static void leave_run(GameEngine *engine, ScreenId screen) {
    active_run_leave(&engine->run, screen);
    if (!engine->workshop.easel.is_on_trial)
        return;
    engine_forget_trial_file(engine);
    open_painter(engine);
}

static void submit(GameEngine *engine, Command command) {
    if (!engine->run.attempt) {
        active_run_submit(&engine->run, command, engine->now);
        return;
    }
    trial_run_submit(&engine->run, command, engine->data.trial_file, engine->now);
    workshop_run_note_attempt(&engine->workshop);
}

// Carries out what the menus have asked for.
static void serve(GameEngine *engine, Intent request) {
    SaveNotice notice = {0};
    switch (request.kind) {
    case INTENT_COMMAND:
        submit(engine, request.command);
        break;
    case INTENT_TRIAL:
        trial_run_start(&engine->run, request.value, engine->data.trial_file, engine->now);
        break;
    case INTENT_TAKE_BACK:
        trial_run_take_back(&engine->run, request.value, engine->data.trial_file, engine->now);
        break;
    case INTENT_SKIP_TALK:
        active_run_skip_talk(&engine->run, engine->now);
        break;
    case INTENT_NEW_RUN:
        active_run_start(&engine->run, request.value, engine->now);
        break;
    case INTENT_CONTINUE:
        active_run_continue(&engine->run, request.value, engine->now);
        break;
    case INTENT_LEAVE_RUN:
        leave_run(engine, (ScreenId)request.value);
        break;
    case INTENT_WORKSHOP:
        open_painter(engine);
        break;
    case INTENT_FIGHT:
        play_painting(engine, (ScreenId)request.value);
        break;
    case INTENT_SAVE_PAINTING:
        workshop_run_save_painting(&engine->workshop, &engine->data);
        break;
    case INTENT_EDIT:
        workshop_run_edit(&engine->workshop, request.edit, engine->now);
        break;
    case INTENT_REWIND:
        workshop_run_rewind(&engine->workshop, engine->now);
        break;
    case INTENT_SAVE_SCENARIO:
        workshop_run_save_scenario(&engine->workshop);
        break;
    case INTENT_WATCH:
        watch_past_run(engine, request.value);
        break;
    case INTENT_MOD:
        live_data_change_mod(&engine->data, request.value, (ModChange)request.command.index, &notice);
        presentation_report(&engine->shown, &notice);
        break;
    case INTENT_KEEP_SETTINGS:
        engine_keep_settings(engine, (Setting)request.value);
        break;
    case INTENT_PERFORM: // an action, as if its key had been pressed
        engine->stale = true;
        handle_input(engine, (Input){INPUT_PRESS, (Action)request.value, .time = engine->now});
        break;
    case INTENT_QUIT:
        engine->quitting = true;
        break;
    default: // the menus serve the rest themselves
        break;
    }
}

static void handle_input(GameEngine *engine, Input input) {
    // The menus answer to what they last drew. Only the pointer's motion may go by an older frame.
    if (engine->stale && input.kind != INPUT_POINT)
        game_engine_draw(engine, engine->now);
    input.at = canvas_from_pixels(engine->shown.canvas, display_pixel(&engine->display, input.at));
    menu_manager_handle(engine->shown.menus, &input);
    for (Intent request; menu_manager_next_request(engine->shown.menus, &request);)
        serve(engine, request);
    engine_forget_trial_file(engine);
    typed_text_allow(menu_manager_typing(engine->shown.menus));
    if (input.on_pad)
        gamepad_note_use(&engine->input.pad, engine->now);
    engine->last_input = engine->now;
    engine->stale = true;
}

static void handle_window(GameEngine *engine, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        engine->unfocused = true;
        gamepad_let_go(&engine->input.pad);
        active_run_save(&engine->run);
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        engine->unfocused = false;
        engine->last_input = engine->now;
    }
    engine->stale = true;
}

static void remake_display(GameEngine *engine) {
    display_free(&engine->display);
    engine->stale = true;
}

// Returns whether the event was writing, and so has no other meaning.
static bool handle_typing(GameEngine *engine, const SDL_Event *event) {
    const char *text = menu_manager_typing(engine->shown.menus) ? typed_text(event) : NULL;
    if (!text)
        return false;
    menu_manager_type(engine->shown.menus, text);
    engine->last_input = engine->now;
    engine->stale = true;
    return true;
}

void game_engine_handle(GameEngine *engine, const SDL_Event *event, Millis now) {
    Input input = {.time = now};
    engine->now = now;
    if (handle_typing(engine, event))
        return;
    if (event->type == SDL_QUIT)
        engine->quitting = true;
    else if (event->type == LIVE_DATA_CHANGED)
        engine->data.reload_due = engine->stale = true;
    else if (event->type == SDL_WINDOWEVENT)
        handle_window(engine, &event->window);
    else if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET)
        remake_display(engine);
    else if (event->type == SDL_AUDIODEVICEREMOVED && engine->shown.audio && event->adevice.which)
        audio_device_lost(engine->shown.audio); // `which` is 0 for a device that we had not opened
    else if (event->type == SDL_DROPFILE)
        engine_take_drop(engine, event->drop.file);
    else if (event->type == SDL_KEYMAPCHANGED)
        engine->stale = true;
    else if (input_translate(&engine->input, &engine->settings.bindings, event, &input))
        handle_input(engine, input);
}

static bool is_driven(const GameEngine *engine) {
    return engine->options->driver.step && !engine->driver_done;
}

// Has the driver take its next step, once the last has been seen.
static void step_driver(GameEngine *engine) {
    const PlayDriver *driver = &engine->options->driver;
    if (engine->run.game) {
        Millis pause = game_prompt(engine->run.game).kind ? DRIVER_PROMPT_TIME : DRIVER_STEP_TIME;
        if (playback_waiting(engine->shown.playback) || engine->now - engine->last_driver_step < pause)
            return;
    }
    EventList events = {0};
    engine->driver_done = !driver->step(driver->context, &engine->run.game, &events);
    if (engine->driver_done)
        return;
    engine->last_driver_step = engine->last_input = engine->now;
    playback_queue(engine->shown.playback, events, engine->now);
    menu_manager_enter_run(engine->shown.menus, engine->run.game);
}

static void show_frame(GameEngine *engine) {
    SDL_Surface *frame = display_begin(&engine->display);
    if (frame)
        presentation_draw(&engine->shown, frame, engine->now);
    engine->failed_frames = frame && display_show(&engine->display) ? 0 : engine->failed_frames + 1;
    mouse_cursor_show(&engine->cursors, menu_manager_ui(engine->shown.menus), engine->display.window);
    if (engine->failed_frames == MOST_FAILED_FRAMES) {
        engine->failure = SDL_strdup(SDL_GetError());
        engine->quitting = true;
    }
}

void game_engine_draw(GameEngine *engine, Millis now) {
    Input held;
    engine->now = engine->last_frame = now;
    if (gamepad_next(&engine->input.pad, now, &held))
        handle_input(engine, held);
    engine->stale = false;
    bool reloaded = engine_reload_if_due(engine) || engine->has_new_data;
    engine_forget_trial_file(engine); // whose trial a reload may have removed
    engine->has_new_data = false;
    if (is_driven(engine))
        step_driver(engine);
    show_frame(engine);
    // The slow part of a reload comes after its first frame.
    if (reloaded) {
        active_run_save(&engine->run);
        system_release_memory();
    }
    if (reloaded && engine->shown.audio)
        audio_start(engine->shown.audio);
    active_run_save_due(&engine->run, now);
    engine->moving = presentation_follow(&engine->shown, engine->run.game, now) || is_driven(engine);
}

int game_engine_frame_wait(const GameEngine *engine, Millis now) {
    if (engine->stale)
        return 0;
    int timer_wait =
        wait_sooner(gamepad_wait(&engine->input.pad, now),
                    wait_sooner(presentation_wait(&engine->shown, now), active_run_wait(&engine->run, now)));
    bool moving = engine->moving || engine->failed_frames;
    if (!moving && (engine->unfocused || now - engine->last_input >= IDLE_TIME))
        return timer_wait;
    Millis interval = moving ? (Millis)display_frame_time(&engine->display) : FLICKER_FRAME;
    Millis since = now - engine->last_frame;
    return wait_sooner(since >= interval ? 0 : (int)(interval - since), timer_wait);
}

int game_engine_wait(const GameEngine *engine, Millis now) {
    return wait_sooner(game_engine_frame_wait(engine, now), gamepad_poll_wait(&engine->input.pad, now));
}

void game_engine_wake(GameEngine *engine, Millis now) {
    if (gamepad_poll_wait(&engine->input.pad, now) == 0)
        gamepad_poll(&engine->input.pad, now, !engine->unfocused);
    if (game_engine_frame_wait(engine, now) == 0)
        game_engine_draw(engine, now);
}

bool game_engine_running(const GameEngine *engine) {
    return !engine->quitting;
}

const char *game_engine_failure(const GameEngine *engine) {
    return engine->failure;
}

const SDL_Surface *game_engine_frame(const GameEngine *engine) {
    return engine->display.frame;
}

const Game *game_engine_game(const GameEngine *engine) {
    return engine->run.game;
}

const MenuManager *game_engine_menus(const GameEngine *engine) {
    return engine->shown.menus;
}

const Renderer *game_engine_renderer(const GameEngine *engine) {
    return engine->shown.renderer;
}
