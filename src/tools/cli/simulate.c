#include "base/platform/files.h"
#include "base/platform/system.h"
#include "base/platform/task.h"
#include "content/routes.h"
#include "save/film/recorder.h"
#include "save/run_store.h"
#include "tools/bot/autoplay.h"
#include "tools/cli/commands.h"
#include "tools/cli/mods/compare.h"
#include "tools/cli/simulate_records.h"
#include "tools/cli/support.h"

#include <errno.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>

// Shared by the threads. Each takes the next run and writes only that outcome, so the result does not depend
// on how many there are.
typedef struct {
    const CliOptions *options;
    const Content *content;
    ClassRef hero_class;              // 0 lets each seed pick
    KitRef kit;                       // likewise
    SpecialisationRef specialisation; // likewise
    DifficultyRef difficulty;
    RunOutcome *outcomes;
    Batch *kept; // takes the runs in place of a report; may be NULL
    double began;
    atomic_int begun, finished;
    atomic_bool failed, arrived;
} Simulation;

static KitRef draw_kit(const Content *content, const RunSetup *setup) {
    Rng rng = rng_stream(setup->seed, "kit");
    KitRef drawn = 0;
    int count = 0;
    for (KitRef ref = 0; (ref = content_next_kit(content, setup->hero_class, ref));)
        drawn = rng_below(&rng, ++count) ? drawn : ref;
    return drawn;
}

static bool start_run(Simulation *simulation, int index, Autoplay *autoplay) {
    RunSetup setup = {.seed = simulation->options->seed + (uint64_t)index,
                      .hero_class = simulation->hero_class,
                      .terms = {simulation->difficulty, .revision = simulation->options->revision}};
    if (!setup.hero_class)
        setup.hero_class =
            1 + (int)((setup.seed - 1) % (uint64_t)content_count(simulation->content, KIND_CLASS));
    setup.terms.kit = simulation->kit ? simulation->kit : draw_kit(simulation->content, &setup);
    Diagnostics diagnostics = {0};
    bool started =
        autoplay_start(autoplay, simulation->content, &setup, simulation->options->policy, &diagnostics);
    cli_report(stderr, &diagnostics);
    if (!started) {
        simulation->failed = true;
        return false;
    }
    bot_prefer(autoplay->bot, simulation->specialisation);
    bot_prefer_ways(autoplay->bot, simulation->options->ways);
    return true;
}

static bool has_arrived(const Simulation *simulation, const Game *game) {
    const CliOptions *options = simulation->options;
    RunView run = game_run(game);
    return options->given[OPTION_UNTIL_DEPTH] && run.state == RUN_PLAYING &&
           content_stated_depth(simulation->content, run.depth) >= options->until_depth;
}

static bool is_past_last_depth(const Simulation *simulation, const Game *game) {
    return simulation->options->given[OPTION_LAST_DEPTH] &&
           content_stated_depth(simulation->content, game_run(game).depth) > simulation->options->last_depth;
}

// Plays the run again into a save, whose journal is then as whole as a player's.
static void save_arrival(Simulation *simulation, int index) {
    const CliOptions *options = simulation->options;
    Autoplay autoplay;
    if (!start_run(simulation, index, &autoplay))
        return;
    SaveNotice notice = {0};
    RunStore *store = run_store_create(options->saves, autoplay.game, &notice);
    while (!save_notice_english(&notice)[0] && !has_arrived(simulation, autoplay.game) &&
           autoplay_step(&autoplay))
        run_store_record(store, autoplay.game, autoplay.command, &notice);
    if (!save_notice_english(&notice)[0])
        run_store_snapshot(store, autoplay.game, &notice);
    run_store_close(store);
    simulation->arrived = true;
    simulation->failed = save_notice_english(&notice)[0] != '\0';
    if (simulation->failed)
        cli_fail("%s", save_notice_english(&notice));
    else
        fprintf(stderr, "Saved seed %" PRIu64 " in %s\n", game_run(autoplay.game).seed, options->saves);
    save_notice_clear(&notice);
    autoplay_free(&autoplay);
}

// Frees the recorder.
static void leave_film(Simulation *simulation, FilmRecorder *recorder, const Game *game) {
    Arena arena = {0};
    SaveNotice notice = {0};
    RunView run = game_run(game);
    const char *name = text_format(&arena, "seed-%" PRIu64, run.seed);
    if (!film_recorder_export(recorder, simulation->options->films, name, &notice))
        simulation->failed = cli_fail("%s", save_notice_english(&notice)) != CLI_OK;
    save_notice_clear(&notice);
    film_recorder_free(recorder);
    arena_free(&arena);
}

static void play_one(Simulation *simulation, int index) {
    Autoplay autoplay;
    if (!start_run(simulation, index, &autoplay))
        return;
    RunOutcome *outcome = &simulation->outcomes[index];
    tally_start(&outcome->tally, autoplay.game);
    FilmRecorder *recorder = simulation->options->films ? film_recorder_new() : NULL;
    if (recorder)
        film_recorder_cut(recorder, autoplay.game);
    while (!has_arrived(simulation, autoplay.game) && !is_past_last_depth(simulation, autoplay.game) &&
           autoplay_step(&autoplay)) {
        tally_note(&outcome->tally, autoplay.game);
        if (recorder)
            film_recorder_note(recorder, autoplay.game, NULL);
    }
    if (recorder)
        leave_film(simulation, recorder, autoplay.game);
    tally_finish(&outcome->tally, autoplay.game);
    if (has_arrived(simulation, autoplay.game))
        save_arrival(simulation, index);
    outcome->stuck = autoplay.stuck;
    outcome->hash = game_hash(autoplay.game);
    autoplay_free(&autoplay);
}

static void play_share(void *context) {
    Simulation *simulation = context;
    int runs = simulation->options->runs;
    for (int index = simulation->begun++; index < runs && !simulation->failed && !simulation->arrived;
         index = simulation->begun++) {
        play_one(simulation, index);
        cli_progress("runs", ++simulation->finished, runs, simulation->began);
    }
}

static void play_all(Simulation *simulation) {
    const CliOptions *options = simulation->options;
    int wanted = options->given[OPTION_JOBS] ? options->jobs : system_core_count();
    // The first run to arrive is only known by playing them in order.
    int jobs = options->given[OPTION_UNTIL_DEPTH] ? 1 : int_min(wanted, options->runs);
    task_run_together(jobs, play_share, simulation);
    cli_progress("runs", options->runs, options->runs, simulation->began);
}

static void report(const Batch *batch, bool as_json) {
    cJSON *figures = cli_batch_json(batch);
    if (as_json) {
        cli_print_json(figures);
        return;
    }
    cli_print_report(figures);
    cJSON_Delete(figures);
}

static CliStatus fail_to_record(const CliOptions *options) {
    return cli_fail("cannot write %s: %s", options->records, strerror(errno));
}

static CliStatus play_and_report(Simulation *simulation) {
    const CliOptions *options = simulation->options;
    // Tried first, so that a bad path does not waste the runs. Any older records stay until there are new
    // ones.
    if (options->records && !files_append(options->records, "", 0))
        return fail_to_record(options);
    if (options->films && !files_make_folder(options->films))
        return cli_fail("cannot make %s: %s", options->films, strerror(errno));
    simulation->outcomes = memory_alloc(options->runs, sizeof(RunOutcome));
    simulation->began = cli_seconds();
    play_all(simulation);
    Batch batch = {
        simulation->content, {simulation->outcomes, simulation->finished}, cli_seconds() - simulation->began};
    if (!simulation->failed && !simulation->kept)
        report(&batch, options->given[OPTION_JSON]);
    if (!simulation->failed && options->records && !cli_write_records(&batch, options->records))
        simulation->failed = fail_to_record(options) != CLI_OK;
    if (simulation->kept)
        *simulation->kept = batch;
    else
        cli_batch_free(&batch);
    if (simulation->failed)
        return CLI_FAILED;
    if (options->given[OPTION_UNTIL_DEPTH] && !simulation->arrived)
        return cli_fail("no run reached depth %d; try more --runs", options->until_depth);
    return CLI_OK;
}

typedef struct {
    Autoplay autoplay;
    bool begun;
} Watched;

static bool watched_step(void *context, Game **game, EventList *events) {
    Watched *watched = context;
    if (watched->begun && !autoplay_step(&watched->autoplay))
        return false;
    watched->begun = true;
    *game = watched->autoplay.game;
    *events = game_events(*game);
    return true;
}

static CliStatus watch(Simulation *simulation) {
    Watched watched = {0};
    if (!start_run(simulation, 0, &watched.autoplay))
        return CLI_FAILED;
    CliStatus status =
        cli_watch(simulation->options, (PlayDriver){watched_step, &watched, simulation->content});
    autoplay_free(&watched.autoplay);
    return status;
}

// Sets the class to `owner`, which has the kit or specialisation `id`. False if another class was asked for.
static bool settle_class(Simulation *simulation, ClassRef owner, DefKind kind, const char *id) {
    const Content *content = simulation->content;
    if (simulation->hero_class && simulation->hero_class != owner) {
        cli_bad_usage(simulation->options->command, "'%s' is a %s of %s, not of %s", id,
                      content_kind_name(kind), content_class(content, owner)->head.id,
                      content_class(content, simulation->hero_class)->head.id);
        return false;
    }
    simulation->hero_class = owner;
    return true;
}

static bool find_specialisation(Simulation *simulation) {
    const char *id = simulation->options->specialisation_id;
    if (!id)
        return true;
    simulation->specialisation =
        cli_find_choice(simulation->options, simulation->content, KIND_SPECIALISATION, id);
    ClassRef owner = content_specialisation(simulation->content, simulation->specialisation)->hero_class;
    return simulation->specialisation && settle_class(simulation, owner, KIND_SPECIALISATION, id);
}

static bool find_kit(Simulation *simulation) {
    const char *id = simulation->options->kit_id;
    if (!id)
        return true;
    simulation->kit = cli_find_choice(simulation->options, simulation->content, KIND_KIT, id);
    ClassRef owner = content_kit(simulation->content, simulation->kit)->hero_class;
    return simulation->kit && settle_class(simulation, owner, KIND_KIT, id);
}

static bool can_be_taken(const Content *content, const bool *reached, Span id) {
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++) {
        const FloorDef *floor = content_floor(content, ref);
        if (reached[ref] &&
            (span_is(id, floor->head.id) || span_is(id, content_theme(content, floor->theme)->head.id)))
            return true;
    }
    for (WagerRef ref = 1; ref <= content_count(content, KIND_WAGER); ref++)
        if (span_is(id, content_wager(content, ref)->head.id))
            return true;
    return false;
}

static bool check_ways(const CliOptions *options, const Content *content) {
    FloorSet reached = routes_from(content, content_floor_at(content, 0));
    Span rest = span_of(options->ways);
    bool are_known = true;
    for (Span id; are_known && span_next_piece(&rest, ",", &id);)
        if (!can_be_taken(content, reached, id)) {
            cli_bad_usage(options->command, "no stairs lead to a theme, floor or wager '%.*s'",
                          SPAN_SHOWN(id));
            are_known = false;
        }
    free(reached);
    return are_known;
}

static CliStatus simulate_into(const CliOptions *options, const Content *content, Batch *kept) {
    Simulation simulation = {options, content, options->class_id ? cli_find_class(options, content) : 0,
                             .kept = kept};
    if ((options->class_id && !simulation.hero_class) || !find_specialisation(&simulation) ||
        !find_kit(&simulation) || (options->ways && !check_ways(options, content)) ||
        !cli_find_floor(options, content, options->until_depth))
        return CLI_BAD_USAGE;
    if (options->difficulty_id) {
        simulation.difficulty = cli_find_choice(options, content, KIND_DIFFICULTY, options->difficulty_id);
        if (!simulation.difficulty)
            return CLI_BAD_USAGE;
    }
    if (options->revision > content_count(content, KIND_REVISION))
        return cli_bad_usage(options->command, "--revision is at most %d with this data",
                             content_count(content, KIND_REVISION));
    if (content_count(content, KIND_CLASS) == 0)
        return cli_fail("the data has no [class] to play");
    return options->given[OPTION_WATCH] ? watch(&simulation) : play_and_report(&simulation);
}

static CliStatus simulate(const CliOptions *options, const Content *content) {
    return simulate_into(options, content, NULL);
}

static CliStatus run(const CliOptions *options) {
    if (options->given[OPTION_WATCH] && options->runs > 1)
        return cli_bad_usage(options->command, "--watch shows one run, so --runs must be 1");
    if (options->given[OPTION_SAVES] && !options->given[OPTION_WATCH] && !options->given[OPTION_UNTIL_DEPTH])
        return cli_bad_usage(options->command, "--saves needs --until-depth or --watch");
    if (options->given[OPTION_COMPARE])
        return cli_compare(options, simulate_into);
    return cli_with_content(options, NULL, simulate);
}

const CliCommand CLI_SIMULATE = {
    .name = "simulate",
    .summary = "Let the bot play whole runs, and report how they went.",
    .options = OPTION_BIT(COMPARE) | OPTION_BIT(RUNS) | OPTION_BIT(SEED) | OPTION_BIT(CLASS) |
               OPTION_BIT(KIT) | OPTION_BIT(SPECIALISATION) | OPTION_BIT(DIFFICULTY) | OPTION_BIT(POLICY) |
               OPTION_BIT(WAY) | OPTION_BIT(JOBS) | OPTION_BIT(UNTIL_DEPTH) | OPTION_BIT(SAVES) |
               OPTION_BIT(WATCH) | OPTION_BIT(SIZE) | OPTION_BIT(JSON) | OPTION_BIT(LAST_DEPTH) |
               OPTION_BIT(RECORDS) | OPTION_BIT(FILMS) | OPTION_BIT(REVISION),
    .conflicts = {[OPTION_COMPARE] =
                      OPTION_BIT(WATCH) | OPTION_BIT(UNTIL_DEPTH) | OPTION_BIT(RECORDS) | OPTION_BIT(FILMS),
                  [OPTION_LAST_DEPTH] = OPTION_BIT(WATCH) | OPTION_BIT(UNTIL_DEPTH),
                  [OPTION_WATCH] =
                      OPTION_BIT(RECORDS) | OPTION_BIT(FILMS) | OPTION_BIT(JSON) | OPTION_BIT(UNTIL_DEPTH)},
    .needs = {[OPTION_COMPARE] = OPTION_BIT(MOD),
              [OPTION_UNTIL_DEPTH] = OPTION_BIT(SAVES),
              [OPTION_SIZE] = OPTION_BIT(WATCH)},
    .run = run,
};
