#include "app/game_engine_state.h"

#include "app/language.h"
#include "app/typed_text.h"

enum { FLICKER_FRAME = 140, IDLE_TIME = 30000 };
// A frame can fail for a moment, as when Direct3D loses its device on a resize.
enum { MOST_FAILED_FRAMES = 60 };

static void play_sound(void *audio, SoundRef sound, Point offset) {
    audio_play(audio, sound, offset);
}

void engine_assemble(GameEngine *engine) {
    if (engine->content) {
        engine->audio = engine->audio ? engine->audio : audio_new(engine->content);
        engine->playback = playback_new(engine->content, (SoundSink){play_sound, engine->audio});
        engine->renderer = renderer_new(engine->content);
    }
    engine->menus = menu_manager_new(&(MenuSetup){.content = engine->content,
                                                  .problems = &engine->problems,
                                                  .data_state = &engine->data_state,
                                                  .mods = &engine->mods,
                                                  .canvas = engine->canvas,
                                                  .audio = engine->audio,
                                                  .playback = engine->playback,
                                                  .renderer = engine->renderer,
                                                  .talks = &engine->talks,
                                                  .profile = &engine->profile,
                                                  .saves = engine->options->saves,
                                                  .settings = &engine->settings,
                                                  .watching = engine->options->driver.step != NULL});
    engine_load_settings(engine);
}

// Mistakes in the data come before any run that the options ask for.
static bool open_first_screen(GameEngine *engine) {
    const PlayOptions *options = engine->options;
    if (options->driver.step || !engine->content)
        return true;
    engine_leave_run(engine, menu_manager_screen(engine->menus));
    if (engine->problems.error_count)
        return true;
    if (options->class_id) {
        ClassRef class = content_find(engine->content, KIND_CLASS, options->class_id);
        if (!class) {
            SDL_SetError("there is no class \"%s\"", options->class_id);
            return false;
        }
        engine_serve(engine, (Intent){options->workshop ? INTENT_WORKSHOP : INTENT_NEW_RUN, class});
    } else if (options->workshop) {
        engine_serve(engine, (Intent){INTENT_WORKSHOP});
    } else if (options->resume) {
        engine_serve(engine, (Intent){INTENT_CONTINUE});
    }
    return true;
}

GameEngine *game_engine_new(const PlayOptions *options, PlayData data) {
    GameEngine *engine = memory_alloc(1, sizeof *engine);
    engine->options = options;
    engine->stale = true;
    engine->mods = data.mods;
    engine->own_content = data.content;
    engine->content = options->driver.step ? options->driver.content : data.content;
    engine->problems = data.problems;
    engine->data_state = data.without_mods ? DATA_WITHOUT_MODS : DATA_CURRENT;
    diagnostics_print(&engine->problems, stderr);
    return engine;
}

bool game_engine_open(GameEngine *engine, SDL_Window *window) {
    engine->display.window = window;
    engine->canvas = canvas_new(engine->content);
    if (!engine->canvas)
        return false;
    language_apply(engine->canvas, engine->content, engine->options->language);
    SaveNotice notice = {0};
    engine_load_profile(engine, &notice);
    engine_assemble(engine);
    engine_report(engine, &notice);
    return open_first_screen(engine);
}

void game_engine_free(GameEngine *engine) {
    folder_watch_stop(engine->watch);
    engine_close_run(engine);
    engine_save_profile(engine);
    keeper_free(&engine->keeper);
    talk_memory_free(&engine->talks);
    profile_free(&engine->profile);
    menu_manager_free(engine->menus);
    gamepad_free(&engine->input.pad);
    display_free(&engine->display);
    if (engine->playback) {
        renderer_free(engine->renderer);
        playback_free(engine->playback);
        audio_free(engine->audio);
    }
    if (engine->canvas)
        canvas_free(engine->canvas);
    if (engine->own_content)
        content_free(engine->own_content);
    diagnostics_free(&engine->problems);
    mod_list_free(&engine->mods);
    free(engine->last_set_up);
    SDL_free(engine->failure);
    free(engine);
}

void game_engine_warm_up(GameEngine *engine, Millis now) {
    engine->now = engine->last_input = now;
    engine_watch_data(engine);
    gamepad_start(&engine->input.pad);
    if (!engine->content)
        return;
    audio_start(engine->audio);
    engine->stale = true;
}

static void handle_input(GameEngine *engine, Input input) {
    // The menus answer to what they last drew. Only the pointer's motion may go by an older frame.
    if (engine->stale && input.kind != INPUT_POINT)
        game_engine_draw(engine, engine->now);
    input.at = canvas_from_pixels(engine->canvas, display_pixel(&engine->display, input.at));
    menu_manager_handle(engine->menus, &input);
    for (Intent request; menu_manager_next_request(engine->menus, &request);)
        engine_serve(engine, request);
    typed_text_allow(menu_manager_typing(engine->menus));
    if (input.on_pad)
        gamepad_note_use(&engine->input.pad, engine->now);
    engine->last_input = engine->now;
    engine->stale = true;
}

void engine_perform(GameEngine *engine, Intent request) {
    engine->stale = true;
    handle_input(engine, (Input){INPUT_PRESS, (Action)request.value, .time = engine->now});
}

static void handle_window(GameEngine *engine, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        engine->unfocused = true;
        gamepad_let_go(&engine->input.pad);
        engine_snapshot(engine);
        engine_save_profile(engine);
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
    const char *text = menu_manager_typing(engine->menus) ? typed_text(event) : NULL;
    if (!text)
        return false;
    menu_manager_type(engine->menus, text);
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
    else if (event->type == GAME_ENGINE_DATA_CHANGED)
        engine->reload_due = engine->stale = true;
    else if (event->type == SDL_WINDOWEVENT)
        handle_window(engine, &event->window);
    else if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET)
        remake_display(engine);
    else if (event->type == SDL_AUDIODEVICEREMOVED && engine->audio && event->adevice.which)
        audio_device_lost(engine->audio); // `which` is 0 for a device that we had not opened
    else if (event->type == SDL_KEYMAPCHANGED)
        engine->stale = true;
    else if (input_translate(&engine->input, &engine->settings.bindings, event, &input))
        handle_input(engine, input);
}

static MusicRef due_music(const GameEngine *engine) {
    if (!engine->game)
        return content_rules(engine->content)->title_music;
    if (game_run(engine->game).state != RUN_PLAYING)
        return game_run(engine->game).state == RUN_WON ? content_rules(engine->content)->victory_music : 0;
    const Scene *scene = playback_scene(engine->playback);
    const FloorDef *floor = content_floor(engine->content, scene->floor);
    if (floor->boss_music && menu_manager_ui(engine->menus)->hero.sealed)
        return floor->boss_music;
    return floor->music ? floor->music : content_theme(engine->content, scene->theme)->music;
}

static bool is_watching(const GameEngine *engine) {
    return engine->options->driver.step && !engine->watch_over;
}

static void show_frame(GameEngine *engine) {
    SDL_Surface *frame = display_begin(&engine->display);
    if (frame) {
        canvas_begin(engine->canvas, frame);
        menu_manager_draw(engine->menus, engine->now);
    }
    engine->failed_frames = frame && display_show(&engine->display) ? 0 : engine->failed_frames + 1;
    if (engine->failed_frames == MOST_FAILED_FRAMES) {
        engine->failure = SDL_strdup(SDL_GetError());
        engine->quitting = true;
    }
}

// The notice waits its turn, so that it never hides one about a save.
static void keep_sound(GameEngine *engine) {
    engine->silence_untold |= audio_reconnect(engine->audio, engine->now);
    engine->silence_untold &= audio_wait(engine->audio, engine->now) >= 0;
    if (engine->silence_untold && !menu_manager_notifying(engine->menus, engine->now)) {
        menu_manager_notify(engine->menus, "There is no sound device. Sound will return when there is one.");
        engine->silence_untold = false;
    }
}

void game_engine_draw(GameEngine *engine, Millis now) {
    Input held;
    engine->now = engine->last_frame = now;
    if (gamepad_next(&engine->input.pad, now, &held))
        handle_input(engine, held);
    engine->stale = false;
    bool reloaded = engine_reload_if_due(engine);
    if (is_watching(engine))
        engine_step_driver(engine);
    if (engine->content) {
        keep_sound(engine);
        playback_advance(engine->playback, now);
    }
    show_frame(engine);
    if (reloaded)
        engine_finish_reload(engine);
    engine_tend_saves(engine);
    if (engine->content) {
        bool fading = audio_music(engine->audio, due_music(engine));
        engine->moving = playback_moving(engine->playback, now) || menu_manager_moving(engine->menus, now) ||
                         is_watching(engine) || fading;
    }
}

int game_engine_frame_wait(const GameEngine *engine, Millis now) {
    if (engine->stale)
        return 0;
    int timer_wait = wait_sooner(gamepad_wait(&engine->input.pad, now),
                                 engine->audio ? audio_wait(engine->audio, now) : -1);
    timer_wait = wait_sooner(timer_wait, engine_saves_wait(engine, now));
    bool moving = engine->moving || engine->failed_frames;
    if (!moving && (engine->unfocused || now - engine->last_input >= IDLE_TIME))
        return timer_wait;
    Millis interval = moving ? (Millis)display_frame_time(&engine->display) : FLICKER_FRAME;
    Millis since = now - engine->last_frame;
    int wait = since >= interval ? 0 : (int)(interval - since);
    return wait_sooner(wait, timer_wait);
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

const char *game_engine_failure(const GameEngine *engine) {
    return engine->failure;
}

const SDL_Surface *game_engine_frame(const GameEngine *engine) {
    return engine->display.frame;
}

bool game_engine_running(const GameEngine *engine) {
    return !engine->quitting;
}

const Game *game_engine_game(const GameEngine *engine) {
    return engine->game;
}

const MenuManager *game_engine_menus(const GameEngine *engine) {
    return engine->menus;
}

const Renderer *game_engine_renderer(const GameEngine *engine) {
    return engine->renderer;
}
