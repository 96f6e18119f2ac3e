// Every command that needs no window, as a process of its own.
#include "bench/inputs.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REPEATS = 3 };
enum { PROCESSOR, ELAPSED };

// They run in the player's folder. Saving comes before what reads the save.
static const char *const COMMANDS[] = {
    "check",
    "describe power fireball",
    "reference",
    "texts",
    "floor --depth 5 --seed $SEED",
    "floor --depth 5 --seed $SEED --png floor.png",
    "scenario scenario.txt",
    "simulate --class warden --seed $SEED --runs 50 --until-depth 4 --saves $NEW",
    "inspect --saves $NEW",
    "replay $NEW/run-1.journal",
    "new-mod mod$NEW"};

static const char SCENARIO[] = "[scenario]\nrow=\"####\"\nrow=\"#@a#\"\nrow=\"####\"\nspawn=a,skeleton\n"
                               "know=fireball\ndo=wait\nexpect=a.hp > 0\n";

static double children_ms(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

// The shell that splits the line is timed too, and takes under a millisecond.
static void time_command(Bench *bench, const Player *player, const char *command, int repeat) {
    const char *line =
        text_format(&bench->arena, "SEED=%llu NEW=new%d; exec \"$0\" %s %s >out 2>&1",
                    (unsigned long long)bench->seed, repeat, command, bench->scale > 1 ? "--mod mod" : "");
    const char *row = text_format(&bench->arena, "`%s`", command);
    double used = children_ms();
    double start = clock_ms(CLOCK_MONOTONIC);
    pid_t child = fork();
    if (child == 0) {
        if (chdir(player->folder.text) == 0)
            execl("/bin/sh", "sh", "-c", line, PROGRAM, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    if (waitpid(child, &status, 0) != child || status != 0)
        fail_msg("%s failed: see %s/out", row, player->folder.text);
    bench_note(bench, row, ELAPSED, clock_ms(CLOCK_MONOTONIC) - start);
    bench_note(bench, row, PROCESSOR, children_ms() - used);
}

static void run(Bench *bench) {
    Player *player = bench_player(bench, "");
    bench_multiply_data(bench, player);
    scratch_write(&player->folder, "scenario.txt", SCENARIO);
    for (int i = 0; i < REPEATS * COUNT_OF(COMMANDS); i++)
        time_command(bench, player, COMMANDS[i / REPEATS], i % REPEATS);
    bench_player_free(player);
}

const Section BENCH_COMMANDS = {
    "commands",
    "Medians of whole processes. Tenfold adds a mod that makes the data ten times "
    "as large.",
    run,
    {{"Processor", MEDIAN, PROCESSOR}, {"Elapsed", MEDIAN, ELAPSED}},
    "Tenfold"};
