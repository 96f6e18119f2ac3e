// The timeline shows a wind-up by its icon alone, so no boss or unique shares one with another threat.
#include "support/fixtures.h"

#include <string.h>

static bool winds_up(const PowerDef *power) {
    return power->conjure.base || power->handler == HANDLER_TIMED;
}

static void expect_own_icon(const Content *content, const PowerDef *threat) {
    for (MonsterRef ref = 1; ref <= content_count(content, KIND_MONSTER); ref++) {
        EACH (const DefRef, power, content_monster(content, ref)->powers) {
            const PowerDef *other = content_power(content, *power);
            if (winds_up(other) && other->icon == threat->icon &&
                strcmp(other->head.name, threat->head.name) != 0)
                fail_msg("%s has the icon of %s", threat->head.id, other->head.id);
        }
    }
}

static void bosses_and_uniques_have_their_own_icons(void **state) {
    const Content *content = *state;
    int threats = 0;
    for (MonsterRef ref = 1; ref <= content_count(content, KIND_MONSTER); ref++) {
        const CreatureDef *monster = content_monster(content, ref);
        if (monster->rank != fixture_find(content, KIND_RANK, "boss") &&
            monster->rank != fixture_find(content, KIND_RANK, "unique"))
            continue;
        EACH (const DefRef, power, monster->powers) {
            if (!winds_up(content_power(content, *power)))
                continue;
            expect_own_icon(content, content_power(content, *power));
            threats++;
        }
    }
    assert_true(threats > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(bosses_and_uniques_have_their_own_icons)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
