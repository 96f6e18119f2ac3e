// `key~=value` changes the numbers of one line, and nothing else.
#include "support/mods.h"

#define ZAP "[power]\nkey=zap\ncooldown=2\neffect=damage,fire,1d4+m\neffect=push,1\neffect=damage,fire,m/2\n"
#define CHANGE "[power]\nkey=zap\n"

static const PowerDef *power(const Modded *modded, const char *key) {
    assert_non_null(modded->content);
    return content_power(modded->content, fixture_find(modded->content, KIND_POWER, key));
}

static void the_matching_lines_change_in_order_and_the_rest_stay(void **state) {
    (void)state;
    Modded modded =
        modded_load(ZAP, CHANGE "Effect ~= Damage, fire, (m+d6)*2\neffect~=damage,fire,m\ncooldown~=9");
    const PowerDef *zap = power(&modded, "zap");
    assert_int_equal(zap->cooldown, 9);
    assert_int_equal(zap->effects.count, 3);
    assert_string_equal(zap->effects.items[0].amount.text, "(m+d6)*2");
    assert_string_equal(zap->effects.items[1].amount.text, "1");
    assert_string_equal(zap->effects.items[2].amount.text, "m");
    modded_free(&modded);
}

static void heirs_and_sigils_follow_but_a_base_does_not(void **state) {
    (void)state;
    Modded modded = modded_load(ZAP "empowered_effect=push,2\n[power]\nkey=heir\nbase=zap",
                                CHANGE "effect~=push,3\nempowered_effect~=push,4\n"
                                       "[power]\nkey=heir\neffect~=damage,fire,m+7");
    const PowerDef *zap = power(&modded, "zap");
    assert_string_equal(zap->effects.items[0].amount.text, "1d4+m");
    assert_int_equal(zap->empowered->effects.count, 4);
    assert_string_equal(zap->empowered->effects.items[1].amount.text, "3");
    assert_string_equal(zap->empowered->effects.items[3].amount.text, "4");
    assert_string_equal(power(&modded, "heir")->effects.items[0].amount.text, "m+7");
    assert_string_equal(power(&modded, "heir")->effects.items[1].amount.text, "3");
    modded_free(&modded);
}

// Linking rearranges a power's effects where they lie.
static void heirs_read_the_lines_as_they_were_written(void **state) {
    (void)state;
    Modded modded = modded_load("[power]\nkey=zap\nuse=sustained\neffect=modify,defense,2\neffect=heal,1\n"
                                "empowered_effect=heal,2\n[power]\nkey=heir\nbase=zap\neffect+=heal,3",
                                "[power]\nkey=heir\nempowered_effect~=heal,4");
    const PowerDef *heir = power(&modded, "heir");
    assert_int_equal(power(&modded, "zap")->effects.count, 1);
    assert_string_equal(power(&modded, "zap")->empowered->effects.items[1].amount.text, "2");
    assert_int_equal(heir->empowered->traits.modifiers.count, 1);
    assert_int_equal(heir->empowered->effects.count, 3);
    assert_string_equal(heir->empowered->effects.items[0].amount.text, "1");
    assert_string_equal(heir->empowered->effects.items[1].amount.text, "3");
    assert_string_equal(heir->empowered->effects.items[2].amount.text, "4");
    modded_free(&modded);
}

static void the_wording_may_change_with_the_numbers(void **state) {
    (void)state;
    Modded modded = modded_load(CHANGE "effect=heal,m/2", CHANGE "effect~=heal,m/3,says=a third");
    assert_string_equal(power(&modded, "zap")->effects.items[0].says, "a third");
    modded_free(&modded);
}

static void more_than_a_change_of_numbers_is_an_error(void **state) {
    (void)state;
    static const char *const CHANGES[] = {CHANGE "effect~=damage,ice,1d4+m",
                                          CHANGE "effect~=damage,fire,1d4+p",
                                          CHANGE "effect~=damage,fire,4",
                                          CHANGE "effect~=damage,fire,m,if=has(wet)",
                                          CHANGE "effect~=push,-1",
                                          CHANGE "effect~=",
                                          CHANGE "effect~=push,1,says=a,to=self",
                                          CHANGE "empowered_effect~=push,1",
                                          CHANGE "cost~=mana,3"};
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        Modded modded = modded_load(ZAP, CHANGES[i]);
        assert_null(modded.content);
        modded_expect(&modded,
                      "second/data/a.txt:3:", "'~=' changes only numbers, and the power 'zap' has no");
        modded_free(&modded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_matching_lines_change_in_order_and_the_rest_stay),
                                       cmocka_unit_test(heirs_and_sigils_follow_but_a_base_does_not),
                                       cmocka_unit_test(heirs_read_the_lines_as_they_were_written),
                                       cmocka_unit_test(the_wording_may_change_with_the_numbers),
                                       cmocka_unit_test(more_than_a_change_of_numbers_is_an_error)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
