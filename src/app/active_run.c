#include "app/active_run.h"

#include "app/wait.h"
#include "content/unlocks.h"
#include "save/deed_progress.h"
#include "save/graves.h"

#include <time.h>

enum { MOST_SKIPPED = 16 };

// Takes in what endings that were cut short, and other copies of the game, have added to the progress. Any
// trouble with its file was told when the profile was loaded.
static void refresh_progress(ActiveRun *run) {
    Progress written = {0};
    bool unsaved = run->profile.progress.unsaved;
    progress_load(&written, run->options->saves, NULL);
    progress_merge(&run->profile.progress, &written);
    run->profile.progress.unsaved = unsaved;
    progress_free(&written);
}

static void note_past_deeds(ActiveRun *run, const Content *content) {
    EACH (const PastRun, past, run->endings.history.runs)
        if (past->won)
            deed_progress_note_win(&run->profile.progress, content, past->class_id);
    deed_progress_note_codex(&run->profile, content);
}

void active_run_load_profile(ActiveRun *run, SaveNotice *notice) {
    const char *saves = run->options->saves;
    if (run->options->driver.step)
        return;
    profile_load(&run->profile, saves, notice);
    profile_writer_start(&run->profile_writer, saves, &run->profile, &run->talks);
    run->endings = history_find_endings(saves, notice);
}

void active_run_catch_up(ActiveRun *run, const Content *content, SaveNotice *notice) {
    if (content && !run->options->driver.step) {
        history_finish_found(&run->endings, run->options->saves, content, notice);
        refresh_progress(run);
        note_past_deeds(run, content);
    }
    history_free_endings(&run->endings);
}

static void save_profile(ActiveRun *run) {
    SaveNotice notice = {0};
    profile_writer_flush(&run->profile_writer, &notice);
    presentation_report(run->shown, &notice);
}

void active_run_save(ActiveRun *run) {
    SaveNotice notice = {0};
    if (run->store && run->data_changed)
        run_store_snapshot(run->store, run->game, &notice);
    else if (run->store)
        run_store_snapshot_if_changed(run->store, run->game, &notice);
    run->data_changed = false;
    presentation_report(run->shown, &notice);
    save_profile(run);
}

void active_run_save_due(ActiveRun *run, Millis now) {
    SaveNotice notice = {0};
    if (run->store)
        run_store_update(run->store, run->game, now, &notice);
    profile_writer_update(&run->profile_writer, &notice);
    presentation_report(run->shown, &notice);
}

int active_run_wait(const ActiveRun *run, Millis now) {
    return run->store ? run_store_wait(run->store, now) : -1;
}

static void close_run(ActiveRun *run) {
    if (!run->game || run->options->driver.step)
        return;
    active_run_save(run);
    SaveNotice notice = {0};
    film_recorder_finish(run->shown->recorder, &notice);
    presentation_report(run->shown, &notice);
    run_store_close(run->store);
    if (run->attempt)
        attempt_free(run->attempt);
    else
        game_free(run->game);
    run->attempt = NULL;
    VEC_FREE(run->talks.exchanges);
    run->store = NULL;
    run->game = NULL;
}

void active_run_free(ActiveRun *run) {
    close_run(run);
    save_profile(run);
    profile_writer_free(&run->profile_writer);
    talk_memory_free(&run->talks);
    profile_free(&run->profile);
    history_free_endings(&run->endings);
}

static void note_grave(ActiveRun *run) {
    const Grave *grave = game_grave_at_rest(run->game);
    if (!grave || run->grave_noted)
        return;
    SaveNotice notice = {0};
    history_lay_to_rest(run->options->saves, grave, &notice);
    presentation_report(run->shown, &notice);
    run->grave_noted = true;
}

// Adds what the hero has met to the codex, their deeds to the progress, and a run that has ended to the
// history.
static void note_progress(ActiveRun *run) {
    RunView view = game_run(run->game);
    if (view.terms.unscored || !run->store)
        return;
    profile_note(&run->profile, run->game);
    for (DeedRef deed = 1; deed <= content_count(run->shown->content, KIND_DEED); deed++)
        if (deed_progress_note(&run->profile.progress, run->game, deed))
            menu_manager_deed_done(run->shown->menus, deed);
    note_grave(run);
    if (view.state == RUN_PLAYING)
        return;
    save_profile(run);
    SaveNotice notice = {0};
    film_recorder_flush(run->shown->recorder, &notice);
    Film *film = film_recorder_film(run->shown->recorder, run->shown->content);
    history_record(run->options->saves, run_store_number(run->store), run->game, film, time(NULL), &notice);
    film_free(film);
    presentation_report(run->shown, &notice);
}

static void enter(ActiveRun *run, Millis now) {
    SaveNotice notice = {0};
    talk_memory_load(&run->talks, run->options->saves, &notice);
    film_recorder_open(run->shown->recorder, run->options->saves, run_store_number(run->store), &notice);
    presentation_report(run->shown, &notice);
    presentation_enter_run(run->shown, run->game, now);
    run->grave_noted = false;
    note_progress(run);
}

// Short enough to read off the screen and pass on.
static uint64_t draw_seed(void) {
    uint64_t moment[] = {(uint64_t)time(NULL), SDL_GetPerformanceCounter()};
    return hash_bytes(HASH_START, moment, sizeof moment) % 1000000000;
}

static RunSetup chosen_setup(ActiveRun *run, ClassRef hero_class, Arena *arena) {
    const PlayOptions *options = run->options;
    RunSetup setup = {.seed = options->has_seed ? options->seed : draw_seed(), .hero_class = hero_class};
    SaveNotice notice = {0};
    History history = {0};
    history_load(&history, options->saves, &notice);
    menu_manager_fill_setup(run->shown->menus, &history, &setup);
    if (!menus_next_run_has_seed(menu_manager_context(run->shown->menus)))
        setup.grave = graves_draw(&history, run->shown->content, setup.seed);
    history_free(&history);
    setup.deeds_done = deed_progress_done(&run->profile.progress, run->shown->content, arena);
    if (setup.has_locks &&
        unlocks_deed_needed(run->shown->content, setup.deeds_done, (Unlock){KIND_KIT, setup.terms.kit}))
        setup.terms.kit = 0;
    profile_keep_terms(&run->profile, run->shown->content, &setup.terms);
    bar_layout_load(options->saves, run->shown->content, setup.hero_class, setup.layout, &notice);
    presentation_report(run->shown, &notice);
    return setup;
}

void active_run_start(ActiveRun *run, ClassRef hero_class, Millis now) {
    Arena arena = {0};
    RunSetup setup = chosen_setup(run, hero_class, &arena);
    SaveNotice notice = {0};
    Diagnostics problems = {0};
    run->game = game_new(run->shown->content, &setup, &problems);
    if (run->game) {
        run->store = run_store_create(run->options->saves, run->game, &notice);
        enter(run, now);
    } else if (problems.problems.count) {
        char cause[1024];
        diagnostics_format(&problems.problems.items[0], cause, sizeof cause);
        save_notice_tell(&notice, msg_verbatim(cause));
    }
    presentation_report(run->shown, &notice);
    diagnostics_free(&problems);
    arena_free(&arena);
}

// The run that Continue opens: the newest, unless an older one was chosen after that began. False if there is
// none.
static bool find_last_played(const ActiveRun *run, SavedRun *summary) {
    const ProfileFacts *profile = &run->profile.now;
    if (!run_store_latest(run->options->saves, summary))
        return false;
    if (summary->number <= profile->resumed_over && summary->number != profile->resumed)
        run_store_describe(run->options->saves, profile->resumed, summary);
    return true;
}

static void note_last_played(ActiveRun *run) {
    SavedRun newest = {0};
    run_store_latest(run->options->saves, &newest);
    run->profile.now.resumed = run_store_number(run->store);
    run->profile.now.resumed_over = newest.number;
    run->profile.unsaved = true;
}

void active_run_continue(ActiveRun *run, int number, Millis now) {
    const char *saves = run->options->saves;
    SaveNotice notice = {0};
    SavedRun chosen = {.number = number};
    if (!number && run->profile.now.resumed)
        find_last_played(run, &chosen);
    run->store = run_store_open_run(saves, chosen.number, run->shown->content, &run->game, &notice);
    if (run->store && number)
        note_last_played(run);
    if (run->store)
        enter(run, now);
    else // it may have turned out to have ended
        history_finish_endings(saves, run->shown->content, &notice);
    presentation_report(run->shown, &notice);
}

void active_run_leave(ActiveRun *run, ScreenId screen) {
    SavedRun summary;
    close_run(run);
    menu_manager_leave_run(run->shown->menus, screen, find_last_played(run, &summary) ? &summary : NULL);
}

void active_run_replace_game(ActiveRun *run, Game *game, Millis now) {
    game_free(run->game);
    run->game = game;
    // A journal is replayed only with the data that it was played with, so what follows needs a snapshot.
    run->data_changed = true;
    presentation_enter_run(run->shown, game, now);
    note_progress(run);
}

// The film goes first, so that no kill leaves it short of the run.
static void record_film(ActiveRun *run) {
    SaveNotice notice = {0};
    film_recorder_note(run->shown->recorder, run->game, &notice);
    presentation_report(run->shown, &notice);
}

static void record(ActiveRun *run, Command command, Millis now) {
    SaveNotice notice = {0};
    run_store_record(run->store, run->game, command, &notice);
    run_store_update(run->store, run->game, now, &notice);
    presentation_report(run->shown, &notice);
    profile_writer_retry(&run->profile_writer);
}

void active_run_submit(ActiveRun *run, Command command, Millis now) {
    PromptView prompt = game_prompt(run->game);
    BarLayout bar = command.kind == COMMAND_BIND ? bar_layout_of(run->game) : (BarLayout){0};
    Refusal refusal = game_submit(run->game, command);
    if (refusal) {
        menu_manager_answer(run->shown->menus, command, refusal);
        return;
    }
    if (prompt.kind == PROMPT_DIALOGUE && command.kind == COMMAND_CHOOSE)
        talk_memory_note(&run->talks, &prompt, command.index);
    if (run->store && command.kind == COMMAND_BIND)
        profile_writer_note_bar(&run->profile_writer, bar_change_since(run->game, &bar));
    record_film(run);
    if (run->store)
        record(run, command, now);
    playback_queue(run->shown->playback, game_events(run->game), now);
    menu_manager_answer(run->shown->menus, command, REFUSAL_NONE);
    note_progress(run);
}

void active_run_skip_talk(ActiveRun *run, Millis now) {
    for (int skipped = 0; skipped < MOST_SKIPPED && !run->attempt; skipped++) {
        PromptView prompt = game_prompt(run->game);
        int choice = talk_memory_recall(&run->talks, &prompt);
        if (choice < 0 || (skipped && prompt.choices.count > 1 && prompt.choices.items[choice].weighty))
            return;
        active_run_submit(run, (Command){COMMAND_CHOOSE, .index = choice}, now);
    }
}
