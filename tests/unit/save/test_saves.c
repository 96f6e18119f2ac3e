// A game as text: nothing is lost, and nothing that is read can crash it.
#include "save/snapshot.h"
#include "support/played.h"
#include "support/skirmish.h"

#include <string.h>

static void reloading_after_every_command_equals_unbroken_play(void **state) {
    const Content *content = *state;
    for (ClassRef hero_class = 1; hero_class <= content_count(content, KIND_CLASS); hero_class++) {
        Played unbroken = played_start(content, hero_class, (uint64_t)hero_class);
        Played broken = played_start(content, hero_class, (uint64_t)hero_class);
        for (int count = 0; count < 1000 && !played_is_over(&unbroken); count++) {
            assert_int_equal(game_submit(broken.game, played_step(&unbroken)), REFUSAL_NONE);
            broken.game = skirmish_reload(broken.game);
            if (game_hash(broken.game) != game_hash(unbroken.game))
                fail_msg("class %d differs after command %d", hero_class, count);
        }
        assert_true(game_run(broken.game).deepest >= 1);
        played_free(&unbroken);
        played_free(&broken);
    }
}

static void the_largest_seed_survives(void **state) {
    Played played = played_start(*state, 1, UINT64_MAX);
    played.game = skirmish_reload(played.game);
    assert_true(game_run(played.game).seed == UINT64_MAX);
    played_free(&played);
}

// For the caller to free.
static char *save_from_the_dungeon(const Content *content) {
    Played played = played_start(content, 1, 1);
    while (game_run(played.game).kills < 2 && !played_is_over(&played))
        played_step(&played);
    char *text = snapshot_write(played.game);
    played_free(&played);
    return text;
}

// Replaces what follows the first `marker`, up to any of `stops`.
static const char *edited(const char *text, const char *marker, const char *stops, const char *value,
                          Arena *arena) {
    const char *start = strstr(text, marker);
    assert_non_null(start);
    start += strlen(marker);
    return text_format(arena, "%.*s%s%s", (int)(start - text), text, value, start + strcspn(start, stops));
}

static void an_edited_save_gets_a_message_that_names_the_value(void **state) {
    static const struct {
        const char *marker, *stops, *value, *message;
    } EDITS[] = {{"\"format\":", ",", "3", "newer version"},
                 {"\"seed\":", ",", "1", "world.seed: expected a 64-bit number"},
                 {"\"clock\":", ",", "-5", "world.clock: expected a whole number from 0"},
                 {"\"clock\":", ",", "1900000000", "the clock does not fit"},
                 {"\"clock\":", ",", "1,\"clokc\":1", "\"clokc\" is unknown"},
                 {"\"width\":", ",", "7", "world.level.cells: row 0 is not 7 cells long"},
                 {"\"at\":[", "]", "199,199", "creature 0 is off the map"},
                 {"\"self\":[", ",", "5", "a handle that is not its own"},
                 {"\"inventory\":[", "]", "900,900", "an inventory that does not exist"},
                 {"\"stacks\":[[", "]", "900,900", "an item that does not exist"},
                 {"\"pools\":[", "]", "1,2,3,4", "creatures[0].pools: expected a list of at most 3"},
                 {"\"monster\":\"", "\"", "nobody", "needs the monster 'nobody'"},
                 {"\\\"height\\\":", ",", "0", "floors.camp: expected a whole number from 3"},
                 {"\"log\":", "", "", "cut short"}};
    char *text = save_from_the_dungeon(*state);
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        char error[400];
        const char *damaged = edited(text, EDITS[i].marker, EDITS[i].stops, EDITS[i].value, &arena);
        assert_null(snapshot_read(*state, damaged, error, sizeof error));
        if (!strstr(error, EDITS[i].message))
            fail_msg("%s%s gave: %s", EDITS[i].marker, EDITS[i].value, error);
    }
    arena_free(&arena);
    free(text);
}

static void a_save_with_a_wrong_digit_is_refused_or_playable(void **state) {
    char *text = save_from_the_dungeon(*state);
    Rng rng = rng_stream(1, "damage");
    int refused = 0;
    for (int attempt = 0; attempt < 400; attempt++) {
        char *digit = NULL;
        while (!digit)
            digit = strpbrk(text + rng_below(&rng, (int)strlen(text)), "0123456789");
        char was = *digit;
        *digit = (char)('0' + rng_below(&rng, 10));
        char error[400];
        Game *game = snapshot_read(*state, text, error, sizeof error);
        *digit = was;
        assert_true((game != NULL) == (error[0] == '\0'));
        for (int step = 0; game && step < 3; step++)
            game_submit(game, (Command){step ? COMMAND_WAIT : COMMAND_EXPLORE});
        refused += !game;
        if (game)
            game_free(game);
    }
    assert_in_range(refused, 1, 399);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(reloading_after_every_command_equals_unbroken_play),
                                       cmocka_unit_test(the_largest_seed_survives),
                                       cmocka_unit_test(an_edited_save_gets_a_message_that_names_the_value),
                                       cmocka_unit_test(a_save_with_a_wrong_digit_is_refused_or_playable)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
