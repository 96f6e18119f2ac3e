// Every kind of effect is complete: it has every part, is in the reference, reads well and has a scenario.
#include "base/platform/files.h"
#include "content/load/load.h"
#include "content/schema/effect_schema.h"
#include "game/game_state.h"
#include "rules/effects/effect_call.h"
#include "rules/effects/effect_types.h"
#include "support/fixtures.h"
#include "text/rich_text.h"
#include "text/tooltips/effect_words.h"
#include "tools/scenario/scenario.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 1 << 20 };

#define NAME_OF(kind) #kind,
static const char *const KIND_NAMES[] = {EFFECT_LIST(NAME_OF)};

static void require(bool holds, EffectKind kind, const char *what) {
    if (!holds)
        fail_msg("%s needs %s", KIND_NAMES[kind], what);
}

static void every_effect_has_every_part(void **state) {
    (void)state;
    for (EffectKind kind = 0; kind < EFFECT_KIND_COUNT; kind++) {
        const EffectType *type = EFFECT_TYPES.of[kind];
        require(type->name && *type->name, kind, ".name");
        require(type->parts, kind, ".parts, or NO_PARTS");
        require(type->help && *type->help, kind, ".help");
        require(type->stage != STAGE_UNSET, kind, ".stage");
        require(type->needs != NEEDS_UNSET, kind, ".needs");
        require(!type->apply == (type->stage == STAGE_NEVER), kind, "either .apply or STAGE_NEVER");
        require(!type->words == !!(type->facts & FACT_UNTOLD), kind, "either .words or FACT_UNTOLD");
        require(type->monster_worth != WANTED_UNSET, kind, ".monster_worth");
        require(type->monster_worth != WANTED_IF_NEEDED || type->is_needed, kind, ".is_needed");
        require(type->bot_worth != WORTH_UNSET, kind, ".bot_worth");
        for (EffectKind other = 0; type->name && other < kind; other++)
            require(strcmp(type->name, EFFECT_TYPES.of[other]->name) != 0, kind, "a name of its own");
    }
}

static void every_effect_is_in_the_reference(void **state) {
    (void)state;
    char *page = files_read(SOURCE_DIR "/docs/reference.md", LARGEST_FILE, NULL);
    assert_non_null(page);
    const char *section = strstr(page, "\n## Effects\n");
    assert_non_null(section);
    Arena arena = {0};
    for (EffectKind kind = 0; kind < EFFECT_KIND_COUNT; kind++) {
        const EffectType *type = EFFECT_TYPES.of[kind];
        const char *end = strstr(section, text_format(&arena, "` | %s |\n", type->help));
        const char *row = end;
        while (row && row[-1] != '\n')
            row--;
        const char *start = text_format(&arena, "| `%s", type->name);
        require(row && strncmp(row, start, strlen(start)) == 0, kind,
                "a row: run `sigildeep reference > docs/reference.md`");
    }
    arena_free(&arena);
    free(page);
}

// Reading

static const char FORMULAS[] =
    "[mark]\nid=t_mark\nname=Here\n[pouch]\nid=t_pouch\nname=Belt\n"
    "[power]\nkey=t_amounts\neffect=heal,3\neffect=heal,1d4+1\neffect=heal,target.hp/2\n"
    "[scenario]\nrow=\"###\"\nrow=\"#@#\"\nrow=\"###\"\n";

// An effect of that kind, which names the first record of whatever sort it asks for.
static Effect example_of(EffectKind kind, const Effect *amount) {
    Effect effect = *amount;
    effect.kind = kind;
    effect.type = EFFECT_TYPES.of[kind];
    for (const Field *part = effect.type->parts; part->key; part++) {
        bool is_spawned = part->type.codec == &SPAWNED_CODEC;
        if (is_spawned || part->slot.offset == offsetof(Effect, ref)) {
            effect.ref_kind = is_spawned ? KIND_MONSTER : (DefKind)part->type.table;
            effect.ref = 1;
        }
    }
    effect.replacement = 1;
    return effect;
}

static void expect_sentence(const Perspective *perspective, const Effect *effect) {
    Message clause = effect_words(perspective, effect);
    require(!message_is_empty(clause), effect->kind, "words that are not empty");
    const char *bare = rich_text(NULL, clause, perspective->arena).text;
    const char *text = rich_text(NULL, sentence_of(perspective->arena, clause), perspective->arena).text;
    bool is_clause =
        *bare >= 'a' && *bare <= 'z' && strchr(bare, ' ') && !strchr(" .", bare[strlen(bare) - 1]);
    if (!is_clause || strpbrk(text, "{}$_") || strstr(text, "  ") || strstr(text, " ,") ||
        text[strlen(text) - 1] != '.')
        fail_msg("%s needs a whole lower-case clause, but reads \"%s\"", KIND_NAMES[effect->kind], bare);
}

// With a number, a range and an amount that is not known yet, for the hero and for a monster.
static void every_effect_reads_as_a_sentence(void **state) {
    (void)state;
    Content *content = fixture_content(FORMULAS);
    ScenarioRun *run = scenario_start(content, 1);
    const World *world = &scenario_game(run)->world;
    const PowerDef *power = content_power(content, fixture_find(content, KIND_POWER, "t_amounts"));
    Arena arena = {0};
    for (Role user = ROLE_YOU; user <= ROLE_IT; user++) {
        Perspective perspective = perspective_for_power(
            perspective_of(&arena, symbols_about(world, world_hero(world), NULL), user), power);
        for (EffectKind kind = 0; kind < EFFECT_KIND_COUNT; kind++)
            EACH (const Effect, amount, power->effects) {
                Effect effect = example_of(kind, amount);
                if (effect_has_fact(&effect, FACT_UNTOLD)) {
                    assert_true(message_is_empty(effect_words(&perspective, &effect)));
                    effect.says = "does as its author says";
                }
                expect_sentence(&perspective, &effect);
            }
    }
    arena_free(&arena);
    scenario_free(run);
    content_free(content);
}

// Scenarios

static bool has_run[EFFECT_KIND_COUNT];

static void apply_and_note(const EffectCall *call) {
    has_run[call->effect->kind] |= !call->world->is_scratch;
    EFFECT_TYPES.of[call->effect->kind]->apply(call);
}

static void play_file(const char *path, const EffectTypes *types) {
    Diagnostics problems = {0};
    Content *content =
        content_load(&(ContentSources){SOURCE_DIR, .extra_file = path, .effects = types}, &problems);
    fixture_expect_no_errors(&problems);
    for (DefRef ref = 1; ref <= content_count(content, KIND_SCENARIO); ref++) {
        Diagnostics failures = {0};
        ScenarioRun *run = scenario_start(content, ref);
        while (scenario_step(run, &failures))
            continue;
        fixture_expect_no_errors(&failures);
        scenario_free(run);
    }
    content_free(content);
}

// Whether the file itself writes an effect that no scenario has run so far.
static bool writes_new_effect(const char *path) {
    char *text = files_read(path, LARGEST_FILE, NULL);
    assert_non_null(text);
    bool is_new = false;
    for (EffectKind kind = 0; kind < EFFECT_KIND_COUNT; kind++) {
        const EffectType *type = EFFECT_TYPES.of[kind];
        char line[64];
        snprintf(line, sizeof line, "\neffect=%s", type->name);
        if (has_run[kind] || !strstr(text, line))
            continue;
        is_new = true;
        has_run[kind] = type->stage == STAGE_NEVER; // which cannot be watched, so writing it must do
    }
    free(text);
    return is_new;
}

// For speed, it plays all of scenarios/effects, but only those other files that promise something new.
static void every_effect_is_run_by_a_scenario(void **state) {
    (void)state;
    EffectType watched[EFFECT_KIND_COUNT];
    EffectTypes types;
    for (EffectKind kind = 0; kind < EFFECT_KIND_COUNT; kind++) {
        watched[kind] = *EFFECT_TYPES.of[kind];
        watched[kind].apply = apply_and_note;
        types.of[kind] = &watched[kind];
    }
    glob_t files;
    assert_int_equal(glob(SOURCE_DIR "/tests/scenarios/effects/*.txt", 0, NULL, &files), 0);
    size_t own_count = files.gl_pathc;
    assert_int_equal(glob(SOURCE_DIR "/tests/scenarios/*/*.txt", GLOB_APPEND, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        if (i < own_count || writes_new_effect(files.gl_pathv[i]))
            play_file(files.gl_pathv[i], &types);
    globfree(&files);
    int missing = 0;
    for (EffectKind kind = 0; kind < EFFECT_KIND_COUNT; kind++) {
        if (!has_run[kind])
            print_error("no scenario runs %s: add one to tests/scenarios/effects\n", KIND_NAMES[kind]);
        missing += !has_run[kind];
    }
    assert_int_equal(missing, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_effect_has_every_part),
                                       cmocka_unit_test(every_effect_is_in_the_reference),
                                       cmocka_unit_test(every_effect_reads_as_a_sentence),
                                       cmocka_unit_test(every_effect_is_run_by_a_scenario)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
