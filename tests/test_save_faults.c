// Saving under kills at random moments and under a failure at each step. The linker sends the game's file
// calls through the functions here.
#include "game/run_store.h"
#include "support/played.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static atomic_int calls_until_failure; // 0 for never

static bool fails_now(void) {
    if (atomic_load(&calls_until_failure) <= 0 || atomic_fetch_sub(&calls_until_failure, 1) != 1)
        return false;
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
    return fails_now() ? -1 : real_fsync(file);
}

int failing_rename(const char *from, const char *to) {
    return fails_now() ? -1 : real_rename(from, to);
}

static void expect_on_disk(const char *folder, const Game *game) {
    SaveNotice notice;
    Game *loaded = run_store_peek(folder, game_content(game), &notice);
    if (!loaded || game_hash(loaded) != game_hash(game))
        fail_msg("turn %d is not on the disk: %s", game_run(game).turn, notice.text);
    game_free(loaded);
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
    assert_int_equal(strstr(notice.text, strerror(ENOSPC)) != NULL, failed);
    expect_on_disk(folder.text, played.game);
    assert_true(run_store_record(store, played.game, played_step(&played), &notice));
    run_store_close(store);
    expect_on_disk(folder.text, played.game);
    played_free(&played);
    scratch_remove(&folder);
    return failed;
}

static void a_failure_at_any_step_is_told_and_loses_nothing(void **state) {
    int steps = 0;
    while (save_with_failure(*state, steps + 1))
        steps++;
    // The journal's open and write; the snapshot's open, write, sync and two renames; the folder's open and
    // sync.
    assert_int_equal(steps, 9);
}

// What the child reports before it saves each command, and again where the game would show it.
typedef struct {
    uint64_t hash;
    int is_shown, has_ended;
} Report;

static void report(int channel, const Game *game, bool is_shown) {
    Report report = {game_hash(game), is_shown, game_run(game).state != RUN_PLAYING};
    real_write(channel, &report, sizeof report);
}

static _Noreturn void play_until_killed(const Content *content, const char *folder, int channel,
                                        uint64_t seed) {
    SaveNotice notice;
    Played played =
        played_start(content, 1 + (int)(seed % (uint64_t)content_count(content, KIND_CLASS)), seed);
    Game *saved = NULL;
    RunStore *store = run_store_open(folder, content, &saved, &notice);
    played.game = store ? saved : played.game;
    store = store ? store : run_store_create(folder, played.game, &notice);
    report(channel, played.game, true);
    while (!played_is_over(&played)) {
        Command command = played_step(&played);
        report(channel, played.game, false);
        run_store_record(store, played.game, command, &notice);
        report(channel, played.game, true);
    }
    for (;;)
        pause();
}

static bool matches(const Game *loaded, Report report) {
    return loaded ? game_hash(loaded) == report.hash : report.has_ended;
}

static void kill_and_check(const Content *content, const char *folder, Rng *rng) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    uint64_t seed = rng_next(rng);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        play_until_killed(content, folder, ends[1], seed);
    close(ends[1]);
    Report shown;
    assert_int_equal(read(ends[0], &shown, sizeof shown), sizeof shown);
    nanosleep(&(struct timespec){0, rng_below(rng, 20000000)}, NULL);
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    Report last = shown;
    while (read(ends[0], &last, sizeof last) == sizeof last)
        shown = last.is_shown ? last : shown;
    close(ends[0]);
    SaveNotice notice;
    Game *loaded = run_store_peek(folder, content, &notice);
    if ((!matches(loaded, shown) && !matches(loaded, last)) || (loaded && notice.text[0]))
        fail_msg("a kill lost what had been shown: %s", notice.text);
    game_free(loaded);
}

static void a_kill_at_any_moment_loses_no_action_and_undoes_no_death(void **state) {
    ScratchPath folder = scratch_make();
    Rng rng = rng_stream(1, "kills");
    for (int kills = fixture_repeats(25); kills > 0; kills--)
        kill_and_check(*state, folder.text, &rng);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_at_any_step_is_told_and_loses_nothing),
        cmocka_unit_test(a_kill_at_any_moment_loses_no_action_and_undoes_no_death)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
