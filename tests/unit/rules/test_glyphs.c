// Every glyph, in every power of a hero's that it fits.
#include "game/builds.h"
#include "rules/builds/glyphs.h"
#include "support/card_text.h"
#include "support/english.h"
#include "support/preview_trial.h"

enum { SCENES_A_GLYPH = 2, PAIRS_A_POWER = 12, CASTS_IN_A_ROW = 12, LEAST_GLYPHS = 48, LEAST_HOSTS = 3 };

typedef VEC(GlyphRef) GlyphVec;

static bool is_pressed_by_heroes(const Content *content, PowerRef power) {
    const PowerDef *def = content_power(content, power);
    bool is_theirs = def->requirement.ref;
    for (ClassRef ref = 1; ref <= content_count(content, KIND_CLASS); ref++)
        is_theirs |= REFS_INCLUDE(content_class(content, ref)->powers, power);
    return is_theirs && def->use != USE_PASSIVE && def->use != USE_SUSTAINED;
}

static Game *scene_for(const Content *content, PowerRef power, int seed) {
    Rng rng = rng_stream((uint64_t)seed, content_power(content, power)->head.id);
    return preview_scene(content, power, false, &rng);
}

// Only there does the card give both forms of the power.
static Game *scene_off_sigils(const Content *content, PowerRef power) {
    for (int seed = 0;; seed++) {
        Game *game = scene_for(content, power, seed);
        if (!level_charges(&game->world.level, content, world_hero(&game->world)->at))
            return game;
        game_free(game);
    }
}

static GlyphVec fitting(const Game *game, PowerRef power) {
    GlyphVec glyphs = {0};
    for (GlyphRef glyph = 1; glyph <= content_count(game->world.content, KIND_GLYPH); glyph++)
        if (!game_can_bind(game, power, glyph))
            VEC_PUSH(glyphs, glyph);
    return glyphs;
}

// Without the line that only names the glyph.
static CardText rules_on_card(const Game *game, PowerRef power, GlyphRef glyph) {
    CardText card = card_text(card_of_power_with(game, power, glyph));
    const char *description = content_head(game->world.content, KIND_GLYPH, glyph)->description;
    char *start = strstr(card.text, description);
    assert_non_null(start);
    const char *rest = start + strlen(description) + 1;
    while (start[-1] != '\n')
        start--;
    memmove(start, rest, strlen(rest) + 1);
    return card;
}

static void a_new_shape_drops_the_words_written_for_the_old(void **state) {
    const Content *content = *state;
    PowerRef trip = fixture_find(content, KIND_POWER, "dervish_trip");
    const char *words = content_power(content, trip)->empowered_text;
    Game *game = scene_off_sigils(content, trip);
    assert_non_null(
        strstr(rules_on_card(game, trip, fixture_find(content, KIND_GLYPH, "kindling")).text, words));
    assert_null(strstr(rules_on_card(game, trip, fixture_find(content, KIND_GLYPH, "fanned")).text, words));
    card_expect_line(
        card_of_glyph(game, fixture_find(content, KIND_GLYPH, "echo")),
        "Changes powers that act on foes, but not those that move you, are channelled or take two aims.");
    game_free(game);
}

static void every_glyph_changes_the_card_of_all_that_it_fits(void **state) {
    const Content *content = *state;
    int *hosts = memory_alloc(content_count(content, KIND_GLYPH) + 1, sizeof *hosts);
    for (PowerRef power = 1; power <= content_count(content, KIND_POWER); power++) {
        if (!is_pressed_by_heroes(content, power))
            continue;
        Game *game = scene_off_sigils(content, power);
        CardText bare = card_text(card_of_power(game, power));
        GlyphVec glyphs = fitting(game, power);
        EACH (const GlyphRef, glyph, glyphs) {
            CardText changed = rules_on_card(game, power, *glyph);
            if (strcmp(changed.text, bare.text) == 0 || strpbrk(changed.text, "{}$_"))
                fail_msg("with %s:\n%s", content_head(content, KIND_GLYPH, *glyph)->id, changed.text);
            hosts[*glyph]++;
        }
        if (!glyphs.count)
            fail_msg("no glyph fits %s", content_power(content, power)->head.id);
        VEC_FREE(glyphs);
        game_free(game);
    }
    assert_true(content_count(content, KIND_GLYPH) >= LEAST_GLYPHS);
    for (GlyphRef glyph = 1; glyph <= content_count(content, KIND_GLYPH); glyph++)
        if (hosts[glyph] < LEAST_HOSTS)
            fail_msg("%s fits %d powers", content_head(content, KIND_GLYPH, glyph)->id, hosts[glyph]);
    free(hosts);
}

// Casts for as long as the game lets it. That must take time, and set off no runaway.
static void cast_in_a_row(const Content *content, PowerRef power, Dressing dressing, Rng *rng) {
    Game *game = scene_for(content, power, rng_below(rng, 1000));
    for (int i = 0; i < GLYPHS_A_POWER && dressing.glyphs[i]; i++)
        glyphs_gain(&game->world, dressing.glyphs[i], power);
    Tick began = game->world.clock;
    int casts = 0;
    for (int i = 0; i < CASTS_IN_A_ROW; i++) {
        bool is_asked = game_prompt(game).kind;
        Refusal refusal =
            game_submit(game, is_asked ? (Command){COMMAND_CONTINUE} : skirmish_random_use(game, power, rng));
        casts += !is_asked && !refusal;
        EventList events = game_events(game);
        EACH (const Event, event, events)
            if (event->kind == EVENT_MESSAGE && strstr(english(event->said->message), "cut short"))
                fail_msg("%s loops with %s", content_power(content, power)->head.id,
                         content_head(content, KIND_GLYPH, dressing.glyphs[0])->id);
    }
    if (casts > 3 && game->world.clock == began)
        fail_msg("%s is free with %s", content_power(content, power)->head.id,
                 content_head(content, KIND_GLYPH, dressing.glyphs[0])->id);
    game_free(game);
}

static void try_glyphs_of(const Content *content, PowerRef power, Rng *rng, Coverage *coverage) {
    Game *game = scene_for(content, power, 0);
    GlyphVec glyphs = fitting(game, power);
    game_free(game);
    EACH (const GlyphRef, glyph, glyphs) {
        for (int scene = 0; scene < SCENES_A_GLYPH; scene++)
            preview_try(content, power, (Dressing){.glyphs = {*glyph}},
                        preview_loaded_seed(2 * *glyph + scene), coverage);
        cast_in_a_row(content, power, (Dressing){.glyphs = {*glyph}}, rng);
    }
    for (int i = 0; glyphs.count && i < fixture_repeats(PAIRS_A_POWER); i++) {
        Dressing pair = {.glyphs = {glyphs.items[rng_below(rng, glyphs.count)],
                                    glyphs.items[rng_below(rng, glyphs.count)]}};
        if (glyphs_clash(content_glyph(content, pair.glyphs[0]), content_glyph(content, pair.glyphs[1])))
            continue;
        preview_try(content, power, pair, preview_loaded_seed(i), coverage);
        cast_in_a_row(content, power, pair, rng);
    }
    VEC_FREE(glyphs);
}

static void the_preview_equals_the_result_and_nothing_loops(void **state) {
    const Content *content = *state;
    Rng rng = rng_stream(1, "glyphs");
    Coverage all = {0};
    for (PowerRef power = 1; power <= content_count(content, KIND_POWER); power++)
        if (is_pressed_by_heroes(content, power))
            try_glyphs_of(content, power, &rng, &all);
    print_message("%d casts\n", all.casts);
    assert_true(all.casts >= 3000 && all.empowered >= 500 && all.interrupts >= 100);
}

static int load_content(void **state) {
    *state = fixture_content(PREVIEW_RECORDS);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_new_shape_drops_the_words_written_for_the_old),
                                       cmocka_unit_test(every_glyph_changes_the_card_of_all_that_it_fits),
                                       cmocka_unit_test(the_preview_equals_the_result_and_nothing_loops)};
    return cmocka_run_group_tests(tests, load_content, fixture_teardown);
}
