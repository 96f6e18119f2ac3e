// Saving under kills at random moments and under a failure at each step. The linker sends the game's file
// calls through the functions here.
#include "base/platform/files.h"
#include "save/history.h"
#include "save/profile.h"
#include "support/played.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static atomic_int calls_until_failure; // 0 for never
static bool failure_is_fatal;
static atomic_int sync_error; // that every fsync gives; 0 for none
static atomic_bool disk_is_stuck;

enum { DIED = 9 };
static const char OTHER_DATA[] = "[power]\nid=8\ncooldown=9\n";

static bool fails_now(void) {
    if (atomic_load(&calls_until_failure) <= 0 || atomic_fetch_sub(&calls_until_failure, 1) != 1)
        return false;
    if (failure_is_fatal)
        _exit(DIED);
    errno = ENOSPC;
    return true;
}

int real_open(const char *path, int flags, ...) __asm__("__real_open");
ssize_t real_write(int file, const void *bytes, size_t size) __asm__("__real_write");
int real_fsync(int file) __asm__("__real_fsync");
int real_rename(const char *from, const char *to) __asm__("__real_rename");
int failing_open(const char *path, int flags, ...) __asm__("__wrap_open");
ssize_t failing_write(int file, const void *bytes, size_t size) __asm__("__wrap_write");
int failing_fsync(int file) __asm__("__wrap_fsync");
int failing_rename(const char *from, const char *to) __asm__("__wrap_rename");

int failing_open(const char *path, int flags, ...) {
    return fails_now() ? -1 : real_open(path, flags, 0666);
}

// A full disk takes a part first.
ssize_t failing_write(int file, const void *bytes, size_t size) {
    if (!fails_now())
        return real_write(file, bytes, size);
    real_write(file, bytes, size / 2);
    errno = ENOSPC;
    return -1;
}

int failing_fsync(int file) {
    while (atomic_load(&disk_is_stuck))
        nanosleep(&(struct timespec){0, 1000000}, NULL);
    errno = atomic_load(&sync_error);
    return errno || fails_now() ? -1 : real_fsync(file);
}

int failing_rename(const char *from, const char *to) {
    return fails_now() ? -1 : real_rename(from, to);
}

static void expect_on_disk(const char *folder, const Game *game) {
    SaveNotice notice = {0};
    Game *loaded = run_store_peek(folder, game_content(game), &notice);
    if (!loaded || game_hash(loaded) != game_hash(game))
        fail_msg("turn %d is not on the disk: %s", game_run(game).turn, save_notice_english(&notice));
    game_free(loaded);
    save_notice_clear(&notice);
}

// The first command after opening is journalled and then takes a snapshot. Returns whether a call failed.
static bool save_with_failure(const Content *content, int step) {
    ScratchPath folder = scratch_make();
    SaveNotice notice = {0};
    Played played = played_start(content, 1, 1);
    run_store_close(run_store_create(folder.text, played.game, &notice));
    game_free(played.game);
    RunStore *store = run_store_open(folder.text, content, &played.game, &notice);
    Command command = played_step(&played);
    atomic_store(&calls_until_failure, step);
    bool saved = run_store_record(store, played.game, command, &notice);
    saved &= run_store_flush(store, &notice);
    bool failed = atomic_exchange(&calls_until_failure, 0) == 0;
    assert_int_equal(saved, !failed);
    assert_int_equal(strstr(save_notice_english(&notice), strerror(ENOSPC)) != NULL, failed);
    expect_on_disk(folder.text, played.game);
    assert_true(run_store_record(store, played.game, played_step(&played), &notice));
    run_store_close(store);
    expect_on_disk(folder.text, played.game);
    played_free(&played);
    scratch_remove(&folder);
    save_notice_clear(&notice);
    return failed;
}

static void a_failure_at_any_step_is_told_and_loses_nothing(void **state) {
    int steps = 0;
    while (save_with_failure(*state, steps + 1))
        steps++;
    // The journal's open and write; the draft's open and write; its open, sync and two renames; the folder's
    // open and sync.
    assert_int_equal(steps, 10);
}

static void a_folder_that_cannot_sync_saves_all_the_same(void **state) {
    ScratchPath folder = scratch_make();
    SaveNotice notice = {0};
    Played played = played_start(*state, 1, 1);
    atomic_store(&sync_error, EINVAL);
    RunStore *store = run_store_create(folder.text, played.game, &notice);
    run_store_record(store, played.game, played_step(&played), &notice);
    run_store_snapshot_if_changed(store, played.game, &notice);
    run_store_close(store);
    atomic_store(&sync_error, 0);
    assert_string_equal(save_notice_english(&notice), "");
    assert_int_equal(run_replay(scratch_path(&folder, "run-1.journal").text, *state, &notice).turn,
                     game_run(played.game).turn);
    played_free(&played);
    scratch_remove(&folder);
}

// If play waited for the disk, this would hang.
static void a_stuck_disk_neither_holds_up_play_nor_loses_a_fight(void **state) {
    ScratchPath folder = scratch_make();
    SaveNotice notice = {0};
    Content *other = fixture_content(OTHER_DATA);
    Played played = played_start(*state, 1, 1);
    RunStore *store = run_store_create(folder.text, played.game, &notice);
    atomic_store(&disk_is_stuck, true);
    for (int kills = 0; kills < 5;) {
        assert_true(run_store_record(store, played.game, played_step(&played), &notice));
        if (game_run(played.game).kills == kills)
            continue;
        kills = game_run(played.game).kills;
        Game *loaded = run_store_peek(folder.text, other, &notice);
        assert_true(game_hash(loaded) == game_hash(played.game));
        game_free(loaded);
        SavedRun summary;
        assert_true(run_store_latest(folder.text, &summary));
        assert_int_equal(summary.turn, game_run(played.game).turn);
    }
    atomic_store(&disk_is_stuck, false);
    run_store_close(store);
    expect_on_disk(folder.text, played.game);
    played_free(&played);
    content_free(other);
    scratch_remove(&folder);
    save_notice_clear(&notice);
}

// Runs `work` in a process that dies at that file call. Returns whether it did.
static bool dies_at(int step, void (*work)(const Content *, const char *, int), const Content *content,
                    const char *folder) {
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        failure_is_fatal = true;
        work(content, folder, step);
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFEXITED(status) && (WEXITSTATUS(status) == DIED || WEXITSTATUS(status) == 0));
    return WEXITSTATUS(status) == DIED;
}

static void end_a_run(const Content *content, const char *folder, int step) {
    const Command wait = {COMMAND_WAIT};
    SaveNotice notice = {0};
    Played played = played_start(content, fixture_find(content, KIND_CLASS, "doomed"), 1);
    RunStore *store = run_store_create(folder, played.game, &notice);
    while (!played_is_over(&played)) {
        game_submit(played.game, wait);
        run_store_flush(store, &notice);
        atomic_store(&calls_until_failure, played_is_over(&played) ? step : 0);
        run_store_record(store, played.game, wait, &notice);
    }
    history_record(folder, 1, played.game, NULL, 0, &notice);
    save_notice_clear(&notice);
}

static void expect_ending_whole(const Content *content, const ScratchPath *folder) {
    SaveNotice notice = {0};
    History history = {0};
    history_load(&history, folder->text, &notice);
    assert_int_equal(history.runs.count, 1);
    history_free(&history);
    free(history_summary(folder->text, 1, &notice));
    assert_int_equal(run_replay(scratch_path(folder, "run-1.journal").text, content, &notice).state,
                     RUN_LOST);
    assert_string_equal(save_notice_english(&notice), "");
    assert_false(files_exist(scratch_path(folder, "run-1.json").text));
}

static void an_ending_cut_short_at_any_step_is_made_good(void **state) {
    (void)state;
    Content *content = fixture_content("[class]\nid=doomed\non_round=slay,if=round>=3\n");
    int made_good = 0;
    bool died = true;
    for (int step = 1; died; step++) {
        ScratchPath folder = scratch_make();
        SaveNotice notice = {0};
        died = dies_at(step, end_a_run, content, folder.text);
        bool has_ended = run_store_count(folder.text) == 0; // or else the death had not been shown
        for (int launch = 0; has_ended && launch < 2; launch++) {
            history_finish_endings(folder.text, content, &notice);
            expect_ending_whole(content, &folder);
        }
        made_good += has_ended && died;
        assert_string_equal(save_notice_english(&notice), "");
        scratch_remove(&folder);
    }
    assert_true(made_good > 10);
    content_free(content);
}

static void meet_three(const Content *content, const char *folder, int step) {
    Profile profile = {0};
    for (MonsterRef monster = 1; monster <= 3; monster++) {
        profile_meet(&profile, content, KIND_MONSTER, monster);
        atomic_store(&calls_until_failure, monster == 3 ? step : 0);
        profile_save(&profile, folder, NULL);
    }
}

static void a_shared_file_is_never_left_at_its_backup_between_two_renames(void **state) {
    int between = 0;
    bool died = true;
    for (int step = 1; died; step++) {
        ScratchPath folder = scratch_make();
        SaveNotice notice = {0};
        Profile profile = {0};
        died = dies_at(step, meet_three, *state, folder.text);
        bool is_between = !files_exist(scratch_path(&folder, "profile.json").text);
        profile_load(&profile, folder.text, &notice);
        assert_string_equal(save_notice_english(&notice), "");
        assert_in_range(profile.now.met.count, is_between || !died ? 3 : 2, 3);
        between += is_between;
        profile_free(&profile);
        scratch_remove(&folder);
    }
    assert_int_equal(between, 1);
}

// What the child reports before it saves each command, and again where the game would show it.
typedef struct {
    uint64_t hash;
    int is_shown, has_ended, turn, fights;
    uint32_t now;
} Report;

typedef struct {
    Played played;
    RunStore *store;
    int channel, fights;
    uint32_t now; // on the player's clock, which runs far faster than the real one
} Session;

static void report(const Session *session, bool is_shown) {
    const Game *game = session->played.game;
    RunView run = game_run(game);
    Report report = {game_hash(game), is_shown,        run.state != RUN_PLAYING,
                     run.turn,        session->fights, session->now};
    real_write(session->channel, &report, sizeof report);
}

// A brisk player, who seldom pauses. Time passes as in the main loop, which wakes only when it is asked to.
static void think(Session *session, Rng *rng) {
    uint32_t until = session->now + (uint32_t)(rng_below(rng, 20) ? 100 + rng_below(rng, 500) : 6000);
    for (int wait; (wait = run_store_wait(session->store, session->now)) >= 0 &&
                   session->now + (uint32_t)wait <= until;) {
        session->now += (uint32_t)wait;
        run_store_update(session->store, session->played.game, session->now, NULL);
    }
    session->now = until;
}

static bool is_hunted(const Game *game) {
    HeroView hero;
    game_hero(game, &hero);
    return hero.hunted;
}

static _Noreturn void play_until_killed(const Content *content, const char *folder, int channel, Rng rng) {
    SaveNotice notice = {0};
    ClassRef hero_class = 1 + rng_below(&rng, content_count(content, KIND_CLASS));
    Session session = {played_start(content, hero_class, rng_next(&rng)), .channel = channel};
    Game *game = NULL;
    session.store = run_store_open(folder, content, &game, &notice);
    game = session.played.game = game ? game : session.played.game;
    session.store = session.store ? session.store : run_store_create(folder, game, &notice);
    report(&session, true);
    while (!played_is_over(&session.played)) {
        think(&session, &rng);
        bool was_hunted = is_hunted(game);
        int kills = game_run(game).kills;
        Command command = played_step(&session.played);
        session.fights += game_run(game).kills > kills || (was_hunted && !is_hunted(game));
        report(&session, false);
        run_store_record(session.store, game, command, &notice);
        run_store_update(session.store, game, session.now, &notice);
        report(&session, true);
    }
    for (;;)
        pause();
    save_notice_clear(&notice);
}

typedef VEC(Report) Reports;

// Adds to `reports`, and returns whether any command was shown.
static bool play_and_kill(const Content *content, const char *folder, Rng *rng, Reports *reports) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    Rng childs = rng_stream(rng_next(rng), "player");
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        play_until_killed(content, folder, ends[1], childs);
    close(ends[1]);
    Report report;
    assert_int_equal(read(ends[0], &report, sizeof report), sizeof report);
    nanosleep(&(struct timespec){0, rng_below(rng, 60000000)}, NULL);
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    int before = reports->count;
    do
        VEC_PUSH(*reports, report);
    while (read(ends[0], &report, sizeof report) == sizeof report);
    close(ends[0]);
    return reports->count - before > 2;
}

typedef struct {
    int turns, milliseconds;
} Loss;

static const Report *find_state(const Reports *reports, const Game *loaded, const SaveNotice *notice) {
    int kept = reports->count - 1;
    while (kept >= 0 &&
           !(loaded ? game_hash(loaded) == reports->items[kept].hash : reports->items[kept].has_ended))
        kept--;
    if (kept < 0)
        fail_msg("the run is in a state that was never played: %s", save_notice_english(notice));
    return &reports->items[kept];
}

static Loss find_loss(const Reports *reports, const Report *resumed, const SaveNotice *notice) {
    const Report *last = &reports->items[reports->count - 1];
    const Report *shown = last->is_shown ? last : last - 1;
    if (resumed >= shown)
        return (Loss){0};
    assert_false(shown->has_ended);
    assert_int_equal(resumed->fights, shown->fights);
    assert_non_null(strstr(save_notice_english(notice), " lost"));
    return (Loss){shown->turn - resumed->turn, int_max(1, (int)(last->now - resumed[1].now))};
}

static int compare_turns(const void *a, const void *b) {
    return ((const Loss *)a)->turns - ((const Loss *)b)->turns;
}

static void a_kill_loses_nothing_or_with_other_data_five_seconds_and_no_fight(void **state) {
    ScratchPath folder = scratch_make();
    Content *contents[] = {*state, fixture_content(OTHER_DATA)};
    Rng rng = rng_stream(1, "kills");
    VEC(Loss) losses = {0};
    Reports reports = {0};
    int longest = 0;
    for (int kill = 0, data = 0, kills = int_max(2, fixture_repeats(30)); kill < kills; kill++) {
        bool has_played = play_and_kill(contents[data], folder.text, &rng, &reports);
        bool changes = kill % 2;
        data ^= changes;
        SaveNotice notice = {0};
        Game *loaded = run_store_peek(folder.text, contents[data], &notice);
        const Report *resumed = find_state(&reports, loaded, &notice);
        Loss loss = has_played ? find_loss(&reports, resumed, &notice) : (Loss){0};
        assert_in_range(loss.milliseconds, 0, changes ? 5000 : 0);
        if (changes)
            VEC_PUSH(losses, loss);
        else if (loaded && has_played) // or else an earlier loss may be told of again
            assert_string_equal(save_notice_english(&notice), "");
        longest = int_max(longest, loss.milliseconds);
        game_free(loaded);
        save_notice_clear(&notice);
    }
    qsort(losses.items, (size_t)losses.count, sizeof(Loss), compare_turns);
    printf(
        "%d kills with a change of data lost a median of %d turns, at worst %d, and at most %d ms of play\n",
        losses.count, losses.items[losses.count / 2].turns, losses.items[losses.count - 1].turns, longest);
    VEC_FREE(reports);
    VEC_FREE(losses);
    content_free(contents[1]);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_at_any_step_is_told_and_loses_nothing),
        cmocka_unit_test(a_folder_that_cannot_sync_saves_all_the_same),
        cmocka_unit_test(a_stuck_disk_neither_holds_up_play_nor_loses_a_fight),
        cmocka_unit_test(an_ending_cut_short_at_any_step_is_made_good),
        cmocka_unit_test(a_shared_file_is_never_left_at_its_backup_between_two_renames),
        cmocka_unit_test(a_kill_loses_nothing_or_with_other_data_five_seconds_and_no_fight)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
