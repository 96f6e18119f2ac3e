// Plays each file of tests/runs/walkthroughs/, saving and reloading after every line, and fails if any
// resolution of any quest or any ending was left out. docs/contributing/testing.md describes the lines.
#include "base/platform/files.h"
#include "rules/combat/progress.h"
#include "rules/symbols.h"
#include "support/english.h"
#include "support/walker.h"
#include "world/itinerary.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

enum { LARGEST_FILE = 1 << 20 };

// The texts of the outcomes and endings that have been seen.
typedef struct {
    Arena arena;
    NameMap reached;
} Coverage;

typedef struct {
    Walker walker;
    int line;
} Script;

static void do_say(Script *script, const char *words) {
    Walker *walker = &script->walker;
    Refusal refusal =
        game_submit(walker->game, (Command){COMMAND_CHOOSE, .index = walker_choice(walker, words)});
    walker_require(walker, !refusal, english(msg_refusal(refusal)));
}

static void do_closed(Script *script, const char *words) {
    Walker *walker = &script->walker;
    Refusal refusal =
        game_submit(walker->game, (Command){COMMAND_CHOOSE, .index = walker_choice(walker, words)});
    walker_require(walker, refusal == REFUSAL_CLOSED, "that choice is open");
}

static void do_use(Script *script, const char *power) {
    game_submit(script->walker.game, (Command){COMMAND_CANCEL});
    walker_use(&script->walker, power);
}

static void do_hear(Script *script, const char *words) {
    const char *text = english(game_prompt(script->walker.game).words);
    walker_require(&script->walker, strstr(text, words), text);
}

// Formulas and effects were loaded as powers that are named after their lines.
static PowerRef power_of_line(const Script *script) {
    char key[32];
    snprintf(key, sizeof key, "line_%d", script->line);
    return fixture_find(script->walker.content, KIND_POWER, key);
}

static void do_effect(Script *script, const char *effect) {
    (void)effect;
    World *world = &script->walker.game->world;
    progress_grant(world, world_hero(world), power_of_line(script));
    do_use(script, content_power(script->walker.content, power_of_line(script))->head.id);
}

static void do_expect(Script *script, const char *formula) {
    const World *world = &script->walker.game->world;
    PowerRef power = power_of_line(script);
    Subjects subjects =
        symbols_about(world, world_hero(world), level_living(&world->level, world->level.boss));
    walker_require(&script->walker, symbols_hold(&content_power(world->content, power)->when, &subjects),
                   formula);
}

static void do_boss(Script *script, const char *deed) {
    if (!strcmp(deed, "meet"))
        walker_meet_boss(&script->walker);
    else if (!strcmp(deed, "wound"))
        walker_wound_boss(&script->walker);
    else
        walker_slay_boss(&script->walker);
}

static void run_line(Script *script, Span verb, const char *rest) {
    static const struct {
        const char *verb;
        void (*walk)(Walker *, const char *);
        void (*run)(Script *, const char *);
    } VERBS[] = {{"go", walker_go},        {"talk", walker_talk},        {"slay", walker_slay},
                 {"use", .run = do_use},   {"boss", .run = do_boss},     {"say", .run = do_say},
                 {"hear", .run = do_hear}, {"closed", .run = do_closed}, {"expect", .run = do_expect},
                 {"do", .run = do_effect}};
    for (int i = 0; i < COUNT_OF(VERBS); i++) {
        if (!span_is(verb, VERBS[i].verb))
            continue;
        if (VERBS[i].walk)
            VERBS[i].walk(&script->walker, rest);
        else
            VERBS[i].run(script, rest);
        walker_reload(&script->walker);
        return;
    }
    walker_fail(&script->walker, "unknown verb");
}

static void note_reached(Coverage *coverage, const Game *game) {
    QuestView quests[MOST_QUESTS];
    int count = game_quests(game, quests, MOST_QUESTS);
    for (int i = 0; i < count; i++)
        if (quests[i].state == QUEST_RESOLVED)
            name_map_set(&coverage->reached, text_format(&coverage->arena, "%s", english(quests[i].words)),
                         1);
    if (game_ending(game))
        name_map_set(&coverage->reached, text_format(&coverage->arena, "%s", game_ending(game)->text), 1);
}

static bool next_line(Span *text, Span *line) {
    const char *end = memchr(text->start, '\n', (size_t)text->length);
    *line = span_between(text->start, end ? end : span_end(*text));
    *text = span_between(end ? end + 1 : span_end(*text), span_end(*text));
    return end || line->length;
}

static const char *powers_of_lines(Span text, Arena *arena) {
    const char *records = "";
    Span line;
    for (int number = 1; next_line(&text, &line); number++)
        if (!strncmp(line.start, "expect ", 7))
            records = text_format(arena, "%s[power]\nkey=line_%d\nwhen=%.*s\n", records, number,
                                  line.length - 7, line.start + 7);
        else if (!strncmp(line.start, "do ", 3))
            records =
                text_format(arena, "%s[power]\nkey=line_%d\nuse=instant\ntarget=self\ndelay=1\neffect=%.*s\n",
                            records, number, line.length - 3, line.start + 3);
    return records;
}

// `words` are a class, and perhaps a seed.
static Walker start_walk(const char *words, Span text, Arena *arena) {
    const char *seed = strchr(words, ' ');
    return walker_start(seed ? span_copy(span_between(words, seed), arena) : words,
                        seed ? strtoull(seed, NULL, 10) : 1, powers_of_lines(text, arena));
}

static void walk_file(Coverage *coverage, const char *path) {
    Arena *arena = &coverage->arena;
    char *bytes = files_read(path, LARGEST_FILE, NULL);
    assert_non_null(bytes);
    Span text = span_of(bytes);
    Script script = {0};
    Span line;
    for (script.line = 1; next_line(&text, &line); script.line++) {
        Span verb;
        Span rest;
        if (line.start[0] == '#' || !span_cut(line, ' ', &verb, &rest))
            continue;
        script.walker.place = text_format(arena, "%s:%d", path, script.line);
        const char *words = span_copy(rest, arena);
        if (script.walker.game)
            run_line(&script, verb, words);
        else
            script.walker = start_walk(words, span_of(bytes), arena);
        note_reached(coverage, script.walker.game);
    }
    walker_free(&script.walker);
    free(bytes);
}

static int count_unwalked(const Coverage *coverage, const PlotDef *plot, const char *text) {
    if (!*text || name_map_get(&coverage->reached, span_of(text)))
        return 0;
    print_error("No walkthrough reaches, in %s: %s\n", plot->head.name, text);
    return 1;
}

static void every_resolution_and_ending_is_walked(void **state) {
    const Content *content = *state;
    Coverage coverage = {0};
    glob_t files;
    assert_int_equal(glob(SOURCE_DIR "/tests/runs/walkthroughs/*.txt", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        walk_file(&coverage, files.gl_pathv[i]);
    globfree(&files);
    int unwalked = 0;
    for (PlotRef ref = 1; ref <= content_count(content, KIND_PLOT); ref++) {
        const PlotDef *plot = content_plot(content, ref);
        EACH (const FlagDef, flag, plot->flags)
            unwalked += count_unwalked(&coverage, plot, flag->outcome);
        EACH (const PlotText, ending, plot->endings)
            unwalked += count_unwalked(&coverage, plot, ending->text);
    }
    name_map_free(&coverage.reached);
    arena_free(&coverage.arena);
    assert_int_equal(unwalked, 0);
}

static void mark_open_ways(const Content *content, FloorRef floor, FloorSet set) {
    set[floor] = true;
    EACH (const Exit, exit, content_floor(content, floor)->exits) {
        const WayDef *way = content_way(content, exit->way);
        if (!set[exit->to] && !way->stairs && !way->key && !formula_given(&way->when))
            mark_open_ways(content, exit->to, set);
    }
}

// The shallowest of the set that the hero can still go down to, or else the floor that wins.
static FloorRef next_goal(const Walker *walker, const bool *unwalked) {
    const World *world = &walker->game->world;
    FloorSet below = routes_from(walker->content, world->level.floor);
    FloorRef goal = 0;
    for (int depth = world_floor(world)->depth + 1; !goal && content_floor_at(walker->content, depth);
         depth++)
        for (FloorRef ref = 1; ref <= content_count(walker->content, KIND_FLOOR); ref++) {
            const FloorDef *floor = content_floor(walker->content, ref);
            if (below[ref] && floor->depth == depth && (unwalked[ref] || floor->wins))
                goal = ref;
        }
    free(below);
    return goal;
}

static void expect_no_quest_stranded(const Walker *walker) {
    QuestView quests[MOST_QUESTS];
    for (int i = game_quests(walker->game, quests, MOST_QUESTS) - 1; i >= 0; i--) {
        const PlotDef *plot = content_plot(walker->content, quests[i].plot);
        walker_require(walker,
                       quests[i].state != QUEST_LAPSED || *plot->passed_by || formula_given(&plot->lapses),
                       plot->head.name);
    }
}

// The walkthroughs keep mostly to the usual route. One more walk takes the other region of every pair.
static void every_other_region_leads_to_the_end(void **state) {
    const Content *content = *state;
    FloorSet unwalked = floor_set_new(content);
    mark_open_ways(content, content_floor_at(content, 0), unwalked);
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++)
        unwalked[ref] &= !content_floor(content, ref)->is_usual;
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++) {
        if (!unwalked[ref])
            continue;
        Walker walker = walker_start("warden", (uint64_t)ref, "");
        for (FloorRef goal; (goal = next_goal(&walker, unwalked));) {
            walker_go(&walker, content_floor(content, goal)->head.id);
            unwalked[goal] = false;
            expect_no_quest_stranded(&walker);
        }
        assert_true(world_floor(&walker.game->world)->wins);
        walker_free(&walker);
    }
    assert_null(memchr(unwalked, true, (size_t)content_count(content, KIND_FLOOR) + 1));
    free(unwalked);
}

static void every_quest_has_two_resolutions(void **state) {
    const Content *content = *state;
    int quests = 0;
    for (PlotRef ref = 1; ref <= content_count(content, KIND_PLOT); ref++) {
        const PlotDef *plot = content_plot(content, ref);
        int outcomes = 0;
        EACH (const FlagDef, flag, plot->flags)
            outcomes += *flag->outcome != 0;
        if (plot->steps.count && outcomes < 2)
            fail_msg("%s has %d", plot->head.name, outcomes);
        quests += plot->steps.count > 0;
    }
    assert_true(quests >= 14);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_resolution_and_ending_is_walked),
                                       cmocka_unit_test(every_other_region_leads_to_the_end),
                                       cmocka_unit_test(every_quest_has_two_resolutions)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
