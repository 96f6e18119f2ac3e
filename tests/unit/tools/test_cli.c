// Runs the real program, from a folder outside the checkout.
#include "support/fixtures.h"

#include <cJSON.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    ScratchPath folder;
    char *out, *err; // of the latest run
    cJSON *json;
} Shell;

static int open_shell(void **state) {
    Shell *shell = memory_alloc(1, sizeof *shell);
    shell->folder = scratch_make();
    *state = shell;
    return 0;
}

static int close_shell(void **state) {
    Shell *shell = *state;
    scratch_remove(&shell->folder);
    free(shell->out);
    free(shell->err);
    cJSON_Delete(shell->json);
    free(shell);
    return 0;
}

static void read_into(char **text, const Shell *shell, const char *name) {
    enum { MOST_BYTES = 1 << 20 };
    FILE *file = fopen(scratch_path(&shell->folder, name).text, "rb");
    assert_non_null(file);
    free(*text);
    *text = memory_alloc(MOST_BYTES + 1, 1);
    assert_in_range(fread(*text, 1, MOST_BYTES, file), 0, MOST_BYTES - 1);
    fclose(file);
}

// `line` holds the arguments, split at spaces.
static void run(Shell *shell, int expected_status, const char *line) {
    char words[512];
    snprintf(words, sizeof words, "sigildeep %s", line);
    char *arguments[32] = {strtok(words, " ")};
    for (int i = 1; i + 1 < COUNT_OF(arguments) && arguments[i - 1]; i++)
        arguments[i] = strtok(NULL, " ");
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        if (chdir(shell->folder.text) == 0 && freopen("out", "w", stdout) && freopen("err", "w", stderr))
            execv(PROGRAM, arguments);
        _exit(127);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    read_into(&shell->out, shell, "out");
    read_into(&shell->err, shell, "err");
    cJSON_Delete(shell->json);
    shell->json = cJSON_Parse(shell->out);
    if (!WIFEXITED(status) || WEXITSTATUS(status) != expected_status)
        fail_msg("'%s' ended with wait status %d, not exit status %d:\n%s%s", line, status, expected_status,
                 shell->out, shell->err);
}

static void assert_has(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("expected '%s' in:\n%s", part, text);
}

static cJSON *member(const cJSON *object, const char *key) {
    cJSON *found = cJSON_GetObjectItemCaseSensitive(object, key);
    assert_non_null(found);
    return found;
}

static void assert_keys(const cJSON *object, const char *expected) {
    char keys[512] = "";
    assert_true(cJSON_IsObject(object));
    for (const cJSON *each = object->child; each; each = each->next)
        snprintf(keys + strlen(keys), sizeof keys - strlen(keys), "%s%s", each->string,
                 each->next ? " " : "");
    assert_string_equal(keys, expected);
}

static void every_command_has_help_and_takes_mods(void **state) {
    Shell *shell = *state;
    const char *const commands[] = {"play",  "check",    "describe", "reference",
                                    "floor", "scenario", "simulate", "inspect"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        run(shell, 0, "--help");
        assert_has(shell->out, commands[i]);
        char line[64];
        snprintf(line, sizeof line, "%s --help", commands[i]);
        run(shell, 0, line);
        assert_has(shell->out, "--mod PATH");
    }
}

static void bad_usage_is_named(void **state) {
    Shell *shell = *state;
    const char *const cases[][2] = {
        {"chekc", "no command 'chekc'"},
        {"check --seed 1", "check has no option '--seed'"},
        {"check extra", "unexpected 'extra'"},
        {"check --json=1", "--json takes no value"},
        {"check --mod", "--mod needs a value"},
        {"floor --seed --depth 1", "--seed needs a value"},
        {"floor --seed 1", "floor needs --depth"},
        {"floor --seed -1 --depth 1", "not '-1'"},
        {"floor --seed 18446744073709551616 --depth 1", "--seed takes a whole number"},
        {"floor --seed 1 --depth 999", "no floor at depth 999"},
        {"floor --seed 1 --depth 1 --count 2 --png a.png", "--png draws one floor"},
        {"describe power", "describe needs KIND ID"},
        {"describe powr 1", "did you mean 'power'"},
        {"scenario", "scenario needs FILE"},
        {"simulate --runs 0", "from 1 to"},
        {"simulate --runs 2.5", "not '2.5'"},
        {"simulate --policy %s", "lure or one-power, not '%s'"},
        {"simulate --class bard", "no class 'bard'"},
        {"simulate --until-depth 1", "--until-depth needs --saves"},
        {"--size 1280", "a size such as 1280x720"},
        {"--continue --class mage", "--continue cannot go with --class"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        run(shell, 2, cases[i][0]);
        assert_has(shell->err, cases[i][1]);
        assert_string_equal(shell->out, "");
    }
}

static void check_counts_the_base_game(void **state) {
    Shell *shell = *state;
    run(shell, 0, "check --json --strict");
    assert_keys(shell->json, "ok counts problems");
    assert_true(cJSON_IsTrue(member(shell->json, "ok")));
    const cJSON *counts = member(shell->json, "counts");
    assert_keys(counts, "power hero_power monster item affix floor theme class status vault plot kit glyph "
                        "deed trial revision");
    assert_in_range(member(counts, "hero_power")->valueint, 1, member(counts, "power")->valueint - 1);
}

static void check_counts_the_errors_that_it_does_not_list(void **state) {
    Shell *shell = *state;
    TextBuffer items = {0};
    for (int i = 0; i < 900; i++)
        text_add(&items, "[item]\nid=z%d\nprice=dear\n", i);
    scratch_write(&shell->folder, "many/data/a.txt", items.items);
    VEC_FREE(items);
    run(shell, 1, "check --mod many");
    assert_has(shell->out, "No more than 500 problems are listed.\n900 errors, 0 warnings\n");
}

static void check_locates_a_mistake_in_a_mod(void **state) {
    Shell *shell = *state;
    scratch_write(&shell->folder, "typo/data/a.txt", "[power]\nid=8\ncooldwon=2\n");
    run(shell, 1, "check --mod typo");
    assert_has(shell->out, "a.txt:3:1: error: ");
    run(shell, 1, "check --mod=typo --json");
    assert_true(cJSON_IsFalse(member(shell->json, "ok")));
    const cJSON *problem = member(shell->json, "problems")->child;
    assert_keys(problem, "severity file line column message text");
    assert_string_equal(member(problem, "text")->valuestring, "cooldwon=2");
    assert_int_equal(member(problem, "line")->valueint, 3);
    assert_has(member(problem, "message")->valuestring, "cooldown");
    run(shell, 1, "simulate --mod typo");
    assert_has(shell->err, "a.txt:3:1: error: ");
    run(shell, 1, "check --mod absent");
    assert_has(shell->out, "absent");
}

static void the_later_mod_wins_with_a_warning(void **state) {
    Shell *shell = *state;
    scratch_write(&shell->folder, "one/data/a.txt", "[power]\nid=8\nname=Mend\n");
    scratch_write(&shell->folder, "two/data/a.txt", "[power]\nid=8\nname=Knit\n");
    run(shell, 0, "describe power 8 --json --mod one --mod two");
    assert_string_equal(member(shell->json, "name")->valuestring, "Knit");
    run(shell, 0, "check --mod one --mod two");
    assert_has(shell->out, "warning: ");
    run(shell, 1, "check --mod one --mod two --strict");
}

static void describe_shows_the_tooltip_and_the_keys(void **state) {
    Shell *shell = *state;
    run(shell, 0, "describe power fireball");
    assert_has(shell->out, "Evocation spell");
    assert_has(shell->out, "\nkey=fireball ");
    assert_has(shell->out, " # data/powers.txt:");
    run(shell, 1, "describe power firebal");
    assert_has(shell->err, "did you mean 'fireball'");
    run(shell, 0, "reference");
    assert_has(shell->out, "cooldown");
}

static char cell_at(const cJSON *floor, const cJSON *point) {
    const cJSON *row = cJSON_GetArrayItem(member(floor, "rows"), cJSON_GetArrayItem(point, 1)->valueint);
    return row->valuestring[point->child->valueint];
}

static void floor_prints_a_line_for_each_seed(void **state) {
    Shell *shell = *state;
    run(shell, 0, "floor --seed 18446744073709551614 --depth 1 --count 2 --json");
    assert_keys(shell->json, "seed depth theme rows entry exit monsters");
    assert_string_equal(member(shell->json, "seed")->valuestring, "18446744073709551614");
    assert_has(shell->out, "}\n{\"seed\":\"18446744073709551615\"");
    assert_int_equal(cell_at(shell->json, member(shell->json, "entry")), '<');
    assert_int_equal(cell_at(shell->json, member(shell->json, "exit")), '>');
    assert_keys(member(shell->json, "monsters")->child, "id rank at");

    run(shell, 0, "floor --seed 1 --json --depth 21");
    assert_true(cJSON_IsNull(member(shell->json, "exit")));
    assert_has(shell->out, "\"rank\":\"boss\"");
}

static void floor_draws_a_picture(void **state) {
    Shell *shell = *state;
    run(shell, 0, "floor --seed 1 --depth 1 --png floor.png");
    read_into(&shell->out, shell, "floor.png");
    assert_memory_equal(shell->out, "\x89PNG", 4);
    run(shell, 1, "floor --seed 1 --depth 1 --png absent/floor.png");
    assert_has(shell->err, "cannot write absent/floor.png");
}

#define CORRIDOR "[scenario]\nrow=\"####\"\nrow=\"#@.#\"\nrow=\"####\"\ndo=move e\n"

static void scenario_names_what_failed(void **state) {
    Shell *shell = *state;
    scratch_write(&shell->folder, "good.txt", CORRIDOR "expect=hero.x == 2\n");
    scratch_write(&shell->folder, "bad.txt", CORRIDOR "expect=clock == 7\n");
    run(shell, 0, "scenario good.txt");
    run(shell, 1, "scenario bad.txt good.txt");
    assert_has(shell->out, "bad.txt:6:");
    assert_has(shell->out, "50");
    assert_has(shell->out, "good.txt: passed");
    run(shell, 0, "scenario good.txt --json");
    assert_true(cJSON_IsArray(shell->json));
    assert_has(shell->out, "{\"event\":\"turn\",\"clock\":50}");
}

static void scenario_tells_of_a_refusal_that_it_does_not_expect(void **state) {
    Shell *shell = *state;
#define DRAINED                                                                                              \
    "[scenario]\nrow=\"######\"\nrow=\"#@..a#\"\nrow=\"######\"\nspawn=a,rat\nknow=fireball\nhero=mana,"     \
    "0\ndo=use fireball a\n"
    scratch_write(&shell->folder, "blind.txt", DRAINED "expect=hp>0\n");
    scratch_write(&shell->folder, "bad.txt", DRAINED "do=wait\nexpect=not a.alive\n");
    scratch_write(&shell->folder, "meant.txt", DRAINED "expect=hp>0\nexpect=refused\n");
    run(shell, 0, "scenario blind.txt");
    assert_has(shell->out, "blind.txt:8:1: warning: the game refuses 'use fireball a' (Not enough mana.)");
    run(shell, 1, "scenario bad.txt");
    assert_has(shell->out, "; on line 8, the game refuses 'use fireball a' (Not enough mana.)");
    run(shell, 0, "scenario meant.txt");
    assert_null(strstr(shell->out, "warning"));
}

static void a_scenario_that_checks_nothing_fails(void **state) {
    Shell *shell = *state;
    scratch_write(&shell->folder, "idle.txt", CORRIDOR);
    scratch_write(&shell->folder, "empty.txt", "# nothing\n");
    run(shell, 1, "scenario idle.txt");
    assert_has(shell->out, "no 'expect'");
    run(shell, 1, "scenario empty.txt");
    assert_has(shell->out, "no [scenario]");
    run(shell, 1, "scenario absent.txt");
    assert_has(shell->err, "absent.txt");
}

static cJSON *simulated(Shell *shell, const char *line) {
    run(shell, 0, line);
    assert_keys(shell->json,
                "deaths_by_killer stuck_runs unwarned_deaths runs wins stuck turns close_calls "
                "most_foe_turns_in_a_win seconds "
                "hash classes kits specialisations themes depths deaths_by_depth bosses power_uses "
                "powers_never_used powers_never_learnt fights telegraphs boss_attacks largest_blows "
                "heavy_blows most_pressed");
    cJSON_DeleteItemFromObject(shell->json, "seconds");
    return cJSON_Duplicate(shell->json, true);
}

static void simulate_is_the_same_for_any_jobs(void **state) {
    Shell *shell = *state;
    cJSON *alone = simulated(shell, "simulate --runs 4 --json --policy naive --jobs 1");
    cJSON *shared = simulated(shell, "simulate --runs 4 --json --policy naive --jobs 3");
    cJSON *other = simulated(shell, "simulate --runs 4 --json --policy naive --seed 2");
    assert_int_equal(member(alone, "runs")->valueint, 4);
    assert_non_null(member(alone, "power_uses")->child);
    assert_true(cJSON_Compare(alone, shared, true));
    assert_string_not_equal(member(alone, "hash")->valuestring, member(other, "hash")->valuestring);
    cJSON_Delete(alone);
    cJSON_Delete(shared);
    cJSON_Delete(other);
    run(shell, 0, "simulate --runs 2 --class warden");
    assert_has(shell->out, "\nwarden ");
    assert_has(shell->out, "\ncrypt ");
}

static void records_are_the_same_for_any_jobs(void **state) {
    Shell *shell = *state;
    char *alone = NULL;
    run(shell, 0, "simulate --runs 3 --last-depth 1 --policy fallible --jobs 1 --records runs.jsonl");
    read_into(&alone, shell, "runs.jsonl");
    run(shell, 0, "simulate --runs 3 --last-depth 1 --policy fallible --jobs 3 --records runs.jsonl");
    read_into(&shell->out, shell, "runs.jsonl");
    assert_string_equal(alone, shell->out);
    int lines = 0;
    for (char *line = strtok(alone, "\n"); line; line = strtok(NULL, "\n"), lines++) {
        cJSON *record = cJSON_Parse(line);
        assert_keys(
            record,
            "seed class specialisation kit revision won stuck floors themes uniques foe_turns presses "
            "casts empowered telegraphs foe_damage turned_damage fights glyphs worn deeds "
            "consumables gold death");
        assert_keys(member(member(record, "telegraphs"), "boss"), "moved broken turned killed blocked hit");
        assert_keys(member(record, "fights")->child, "depth boss most_windups health_lost");
        for (const cJSON *fight = member(record, "fights")->child; fight; fight = fight->next)
            assert_int_equal(member(fight, "depth")->valueint, 1);
        cJSON_Delete(record);
    }
    assert_int_equal(lines, 3);
    free(alone);
    run(shell, 1, "simulate --records absent/runs.jsonl");
    assert_has(shell->err, "cannot write absent/runs.jsonl");
}

static void a_simulated_save_can_be_inspected(void **state) {
    Shell *shell = *state;
    run(shell, 1, "inspect --saves kept");
    assert_has(shell->err, "kept");
    run(shell, 0, "simulate --runs 5 --class mage --until-depth 2 --saves kept");
    run(shell, 0, "inspect --saves kept --json");
    assert_keys(shell->json, "seed class depth turn position bar flags");
    assert_true(cJSON_IsString(member(shell->json, "seed")));
    assert_string_equal(member(shell->json, "class")->valuestring, "mage");
    assert_int_equal(member(shell->json, "depth")->valueint, 2);
    assert_int_equal(cJSON_GetArraySize(member(shell->json, "bar")), 12);
    assert_true(member(shell->json, "turn")->valueint > 0);
    int turn = member(shell->json, "turn")->valueint;
    run(shell, 0, "replay kept/run-1.journal --json");
    assert_int_equal(member(shell->json, "turns")->valueint, turn);
}

static void check_reports_text_that_no_font_can_draw(void **state) {
    Shell *shell = *state;
    // A private-use character, which is in no font. Comments are never drawn.
    scratch_write(&shell->folder, "m/mod.txt", "name=\xf4\x80\x80\x80");
    scratch_write(&shell->folder, "m/data/a.txt",
                  "[power]\nkey=fireball # \xf4\x80\x80\x80\nname=Caf\xc3\xa9\n"
                  "description=\xc3\xa9\xf4\x80\x80\x80\xf4\x80\x80\x81");
    scratch_write(&shell->folder, "m/locale/ja.po",
                  "# \xf4\x80\x80\x80\nmsgid \"New run\"\nmsgstr \"\xf4\x80\x80\x80\"\n");
    run(shell, 0, "check --mod m");
    assert_has(shell->out, "ja.po:3:9: warning: no font has");
    assert_has(shell->out, "a.txt:4:14: warning: no font has");
    assert_has(shell->out, "mod.txt:1:6: warning: no font has");
    assert_has(shell->out, "0 errors, 3 warnings");
}

// Poedit leaves a compiled .mo and a backup beside the catalogue.
static void check_passes_a_catalogue_that_is_out_of_date(void **state) {
    Shell *shell = *state;
    scratch_write(&shell->folder, "m/data/a.txt", "[power]\nkey=fireball\ndescription=Newly reworded.\n");
    scratch_write(&shell->folder, "m/locale/ru.po", "msgid \"No longer {said}\"\nmsgstr \"Уже не {said}\"\n");
    scratch_write(&shell->folder, "m/locale/ru.mo", "\xde\x12\x04\x95");
    scratch_write(&shell->folder, "m/locale/ru.po~", "msgid");
    run(shell, 0, "check --strict --mod m");
    run(shell, 0, "describe power fireball --mod m --language ru");
    assert_has(shell->out, "Newly reworded.");
}

static void check_reports_fonts_that_cannot_be_used(void **state) {
    Shell *shell = *state;
    scratch_write(&shell->folder, "m/assets/fonts/OFL.txt", "A licence");
    scratch_write(&shell->folder, "m/assets/fonts/cut.otf", "OTTO and no more");
    run(shell, 1, "check --mod m");
    assert_has(shell->out, "cut.otf:1:1: error: this font cannot be used");
    assert_has(shell->out, "1 error, 0 warnings");
    scratch_write(&shell->folder, "m/assets/fonts/page.ttf", "<html>");
    assert_int_equal(
        truncate(scratch_write(&shell->folder, "m/assets/fonts/vast.ttf", "true").text, 33 << 20), 0);
    run(shell, 1, "check --mod m");
    assert_has(shell->out, "page.ttf:1:1: error: this is not a TrueType or OpenType font");
    assert_has(shell->out, "vast.ttf:1:1: error: cannot read this file: a font may be at most 32 MiB");
}

static void words_that_are_echoed_cannot_act_on_the_terminal(void **state) {
    static const struct {
        int status;
        const char *line;
    } CASES[] = {
        {1, "describe power \x1b[2J"}, {2, "describe \x1b[2J x"}, {2, "check --\x1b[2J"}, {2, "\x1b[2J"}};
    Shell *shell = *state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run(shell, CASES[i].status, CASES[i].line);
        assert_has(shell->err, "?[2J");
        assert_null(strchr(shell->err, '\x1b'));
    }
}

static void an_inserted_floor_moves_no_other_depth(void **state) {
    Shell *shell = *state;
    scratch_write(&shell->folder, "m.txt", "[floor]\nid=one\nafter=crypt_1\n[floor]\nid=two\nafter=one");
    run(shell, 0, "floor --seed 1 --depth 13");
    char *plain = strdup(shell->out);
    run(shell, 0, "floor --seed 1 --depth 13 --mod m.txt");
    assert_string_equal(shell->out, plain);
    free(plain);
    run(shell, 0, "floor --seed 1 --id two --mod m.txt --json");
    assert_int_equal(member(shell->json, "depth")->valueint, 2);
}

// The class is looked up only once the options have passed, and before any window opens.
static void a_watched_simulation_takes_a_saves_folder(void **state) {
    Shell *shell = *state;
    run(shell, 2, "simulate --watch --saves here --class nobody");
    assert_has(shell->err, "there is no class 'nobody'");
}

static void texts_lists_a_mods_work_and_then_what_is_new(void **state) {
    Shell *shell = *state;
    scratch_write(&shell->folder, "m/data/a.txt", "[text]\nenglish=Depth {#1}\ntext=Tiefe {#1}\n");
    run(shell, 0, "texts --mod m");
    assert_has(shell->out, "docs/modding/translating.md.\n\n[text]\nenglish=Depth {#1}\ntext=Tiefe {#1}\n");
    assert_has(shell->out, "english=Cannot be moved\ntext=\n");
    assert_null(strstr(shell->out, "english=Depth {depth}\n"));
    scratch_write(&shell->folder, "m/data/a.txt", shell->out);
    run(shell, 0, "check --strict --mod m");
}

static void trial_says_whether_a_solution_holds(void **state) {
    Shell *shell = *state;
#define WALK "[trial]\nid=walk\nrow=\"#####\"\nrow=\"#@..#\"\nrow=\"#####\"\ngoal=x==3\ntask=Go.\npar=3\n"
    scratch_write(&shell->folder, "good.txt", WALK "do=wait\ndo=move e\ndo=move e\n");
    scratch_write(&shell->folder, "bad.txt", WALK "do=move e\n");
    run(shell, 0, "trial good.txt --check --search 100");
    assert_has(shell->out, "walk: the solution holds, in 3 of par 3");
    assert_has(shell->out, "the shortest solution takes 2");
    run(shell, 1, "trial bad.txt --check");
    assert_has(shell->out, "bad.txt:9:1: error: the solution ends here without reaching the goal");
    run(shell, 1, "check --mod bad.txt");
    assert_has(shell->out, "bad.txt:9:1: error");
    run(shell, 0, "trial step_aside --check");
    run(shell, 2, "trial no_such --check");
    run(shell, 1, "trial no_such.txt");
}

static void a_mods_own_class_serves_its_trials_and_its_cards(void **state) {
    Shell *shell = *state;
    scratch_write(&shell->folder, "kiln/mod.txt", "name=Kiln\n");
    scratch_write(&shell->folder, "kiln/data/stoker.txt",
                  "[resource]\nid=t_heat\nname=Heat\n[class]\nid=stoker\nname=Stoker\nresource=t_heat\n");
    scratch_write(&shell->folder, "kiln/data/trial.txt",
                  WALK "mode=add\nclass=stoker\ndo=move e\ndo=move e\n");
    run(shell, 0, "trial kiln/data/trial.txt --check");
    assert_string_equal(shell->out, "walk: the solution holds, in 2 of par 3\n");
    run(shell, 0, "trial kiln/data/trial.txt --check --mod kiln");
    assert_string_equal(shell->out, "walk: the solution holds, in 2 of par 3\n");
    run(shell, 0, "describe resource t_heat --mod kiln");
    assert_has(shell->out, "(for a new Stoker)");
}

#define SHELL_TEST(test) cmocka_unit_test_setup_teardown(test, open_shell, close_shell)

static void simulate_leaves_films_that_watch_reads(void **state) {
    Shell *shell = *state;
    for (int i = 0; i < 2; i++)
        run(shell, 0, "simulate --runs 2 --last-depth 1 --films films");
    run(shell, 0, "watch --json films/seed-2-2.film"); // the second batch replaced nothing
    assert_true(cJSON_IsTrue(member(shell->json, "ok")) && member(shell->json, "turns")->valueint > 50);
    scratch_write(&shell->folder, "bad.film", "a letter");
    run(shell, 1, "watch --json bad.film");
    assert_true(cJSON_IsFalse(member(shell->json, "ok")));
    run(shell, 1, "watch bad.film");
    assert_has(shell->err, "bad.film cannot be watched. It is not a film.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(every_command_has_help_and_takes_mods),
        SHELL_TEST(simulate_leaves_films_that_watch_reads),
        SHELL_TEST(bad_usage_is_named),
        SHELL_TEST(check_counts_the_base_game),
        SHELL_TEST(check_locates_a_mistake_in_a_mod),
        SHELL_TEST(check_counts_the_errors_that_it_does_not_list),
        SHELL_TEST(check_reports_text_that_no_font_can_draw),
        SHELL_TEST(check_passes_a_catalogue_that_is_out_of_date),
        SHELL_TEST(check_reports_fonts_that_cannot_be_used),
        SHELL_TEST(words_that_are_echoed_cannot_act_on_the_terminal),
        SHELL_TEST(an_inserted_floor_moves_no_other_depth),
        SHELL_TEST(a_watched_simulation_takes_a_saves_folder),
        SHELL_TEST(the_later_mod_wins_with_a_warning),
        SHELL_TEST(texts_lists_a_mods_work_and_then_what_is_new),
        SHELL_TEST(describe_shows_the_tooltip_and_the_keys),
        SHELL_TEST(floor_prints_a_line_for_each_seed),
        SHELL_TEST(floor_draws_a_picture),
        SHELL_TEST(scenario_names_what_failed),
        SHELL_TEST(trial_says_whether_a_solution_holds),
        SHELL_TEST(scenario_tells_of_a_refusal_that_it_does_not_expect),
        SHELL_TEST(a_mods_own_class_serves_its_trials_and_its_cards),
        SHELL_TEST(a_scenario_that_checks_nothing_fails),
        SHELL_TEST(simulate_is_the_same_for_any_jobs),
        SHELL_TEST(records_are_the_same_for_any_jobs),
        SHELL_TEST(a_simulated_save_can_be_inspected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
