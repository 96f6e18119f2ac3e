// Whole runs by the bot, with the world checked after every action. SIGILDEEP_SOAK sets how many.
#include "support/fixtures.h"
#include "support/invariants.h"
#include "tools/bot/autoplay.h"

static void no_run_breaks_an_invariant_or_hangs(void **state) {
    const Content *content = *state;
    for (int seed = fixture_repeats(2); seed > 0; seed--) {
        print_message("seed %d\n", seed);
        Autoplay autoplay;
        Diagnostics diagnostics = {0};
        RunSetup setup = {(uint64_t)seed, 1 + seed % content_count(content, KIND_CLASS)};
        autoplay_start(&autoplay, content, &setup, seed % 5 == 0 ? BOT_NAIVE : BOT_SKILLED, &diagnostics);
        fixture_expect_no_errors(&diagnostics);
        while (autoplay_step(&autoplay))
            invariants_check(autoplay.game);
        if (autoplay.stuck)
            fail_msg("seed %d is stuck", seed);
        autoplay_free(&autoplay);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_run_breaks_an_invariant_or_hangs)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
