// Whatever a mod says either takes effect or is reported.
#include "content/load/idle.h"
#include "content/mods/mod_info.h"
#include "support/base_pools.h"
#include "support/mods.h"

#include <string.h>

#define ZAP "[class]\nid=mage\npower+=zap\n[power]\nkey=zap\n"
#define HEALING_ZAP ZAP "effect=heal,1\n"
#define GIVEN(kind) "[class]\nid=mage\ncarry+=ring\n[" kind "]\nid=ring\n"

static Modded load_and_check(const char *records) {
    Modded modded = modded_load(records, NULL);
    if (!modded.content)
        modded_expect(&modded, "no error in", records);
    idle_check(modded.content, &modded.diagnostics);
    return modded;
}

static void what_has_no_effect_is_reported_once(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {HEALING_ZAP "angle=45", ":7:1: warning", "without shape=cone"},
        {HEALING_ZAP "jumps=2", ":7:1: warning", "without shape=chain"},
        {HEALING_ZAP "shape=cone\nradius=2", ":8:1: warning", "its 'range'"},
        {HEALING_ZAP "on_cast=heal,1,if=power_is(attack)", ":7:", "hears_all=true"},
        {HEALING_ZAP "on_round=heal,1,if=kind(spell)", ":7:", "no power in hand"},
        {HEALING_ZAP "on_move=heal,target.hp", ":7:", "has no target"},
        {HEALING_ZAP "on_hit=status,in_hand,3", ":7:", "no status in hand"},
        {HEALING_ZAP "on_hit=damage,in_hand,3", ":7:", "no damage in hand"},
        {HEALING_ZAP "on_hurt=heal,1,if=cause(push)", ":7:", "not about a move"},
        {HEALING_ZAP "best=target.hp", ":7:", "without 'picks'"},
        {HEALING_ZAP "only=dealt>0", ":7:", "what the effects have done"},
        {HEALING_ZAP "handler=missile\nonly=index==0", ":8:", "cannot read 'index'"},
        {HEALING_ZAP "on_round=heal,resist(in_hand)", ":7:", "no power in hand"},
        {HEALING_ZAP "homing=true", ":7:1: warning", "is a missile"},
        {HEALING_ZAP "fuse=5", ":7:1: warning", "handler=timed"},
        {HEALING_ZAP "use=passive", ":4:1: warning", "never cast"},
        {ZAP "use=passive\ncooldown=3", ":7:1: warning", "never cast"},
        {ZAP "range=3", ":4:1: warning", "this power does nothing"},
        {"[power]\nkey=fireball\nchannel_rounds=3", ":3:1: warning", "use=channel"},
        {GIVEN("item") "modify=hit,1", ":6:1: warning", "without a 'slot'"},
        {"[floor]\nid=crypt_1\nboss_music=none\nhunter=\nhunter_rounds=5", ":5:1: warning", "'hunter'"},
        {"[reaction]\nid=water_conducts\nconducts=11\n[reaction]\nid=cistern_water_conducts\nconducts=4",
         ":3:10: warning", "stops at 512 cells"},
        {ZAP "effect=damage,lightning,1\nradius=10", ":4:1: note", "its area stops at 512 cells"},
        {"[monster]\nid=skeleton\nloot=heap\n[loot]\nid=heap\nitem=oil_flask,1\nrolls=40\nalso=pile\n"
         "[loot]\nid=pile\nitem=oil_flask,1\nrolls=25",
         ":4:1: warning", "can give 65 stacks"},
        {"[status]\nid=giddy\nname=Giddy", ":1:1: warning", "nothing uses the new status 'giddy'"},
        {"[vault]\nid=nook\nrow=\"#.#\"", ":1:1: warning", "add it to a floor's 'vault'"},
        {"[power]\nid=7001\neffect=heal,1", ":1:1: warning", "nothing uses the new power '7001'"},
        {"[monster]\nid=skeletn\nname=Bones", ":1:1: note", "did you mean to change 'skeleton'?"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Modded modded = load_and_check(CASES[i][0]);
        modded_expect(&modded, CASES[i][1], CASES[i][2]);
        if (modded.diagnostics.problems.count != 1)
            modded_expect(&modded, "only one problem for", CASES[i][0]);
        modded_free(&modded);
    }
}

static void what_has_an_effect_is_not_reported(void **state) {
    (void)state;
    static const char *const CASES[] = {
        "[power]\nkey=charge\nradius=1",
        "[trial]\nid=mine\nrow=\"###\"\nrow=\"#@#\"\nrow=\"###\"\npar=1\ndo=wait",
        "[deed]\nid=mine\nname=Mine\ndescription=Die.\non=death",
        "[revision]\nid=mine\nline=More.\ndescription=More.",
        HEALING_ZAP "empowered_shape=chain\njumps=2",
        ZAP "base=stem\neffect=heal,1\nshape=cone\n[power]\nkey=stem\nangle=30",
        ZAP "effect=damage,fire,0\neffect=heal,9/(1d2-1d2)\neffect=heal,9/(hp-mana)",
        ZAP "effect=spawn,rats\n[monster]\nid=rats",
        HEALING_ZAP "name=Zap # a comment"};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Modded modded = load_and_check(CASES[i]);
        if (modded.diagnostics.problems.count)
            modded_expect(&modded, "no problem for", CASES[i]);
        modded_free(&modded);
    }
}

static void a_hash_in_a_colour_or_before_a_number_is_no_comment(void **state) {
    (void)state;
    Modded modded = load_and_check("[damage_type]\nid = fire\ncolour = #00ff00 # green\n"
                                   "[item]\nid=health_potion\nname=Potion #9\n"
                                   "description=The #1 choice, and the #2 # of wizards\n");
    const Content *content = modded.content;
    const ItemDef *potion = content_item(content, fixture_find(content, KIND_ITEM, "health_potion"));
    assert_int_equal(modded.diagnostics.problems.count, 0);
    assert_int_equal(content_damage_type(content, fixture_find(content, KIND_DAMAGE_TYPE, "fire"))->colour,
                     0x00ff00);
    assert_string_equal(potion->head.name, "Potion #9");
    assert_string_equal(potion->head.description, "The #1 choice, and the #2");
    modded_free(&modded);
}

static void files_are_read_or_reported_wherever_they_lie(void **state) {
    (void)state;
    Modded modded = modded_load("", NULL);
    scratch_write(&modded.folder, "outer/mod.txt", "name=Outer");
    scratch_write(&modded.folder, "outer/inner/data/a.txt", HEALING_ZAP);
    scratch_write(&modded.folder, "outer/inner/plots/1.json", "");
    scratch_write(&modded.folder, "outer/inner/assets/sprite/a.png", "");
    scratch_write(&modded.folder, "outer/inner/assets/b.png", "");
    scratch_write(&modded.folder, "outer/inner/assets/drafts/c.png", "");
    modded_reload(&modded, (const char *[]){"outer"}, 1);
    assert_int_not_equal(content_find(modded.content, KIND_POWER, "zap"), 0);
    assert_string_equal(content_mod(modded.content, 0)->name, "Outer");
    modded_expect(&modded, "inner/plots:1:1: warning", "goes in data/");
    modded_expect(&modded, "assets/sprite:1:1: warning", "assets/sprites/");
    modded_expect(&modded, "assets/b.png:1:1: warning", "assets/sprites/");
    assert_int_equal(modded.diagnostics.problems.count, 3);
    modded_free(&modded);
}

static void a_broken_plot_is_one_error(void **state) {
    (void)state;
    Modded modded = modded_load(ZAP "effect=flag,777:done,if=in_play(777) and flag(777:asked)", NULL);
    scratch_write(&modded.folder, "first/data/plots/777.json", "{\"id\": 777,}");
    modded_reload(&modded, (const char *[]){"first"}, 1);
    modded_expect(&modded, "777.json:1:11: error", "no comma");
    assert_int_equal(modded.diagnostics.problems.count, 1);
    modded_free(&modded);
}

static void too_many_tables_in_one_roll_are_reported(void **state) {
    (void)state;
    TextBuffer text = {0};
    for (int i = 0; i < 8; i++)
        text_add(&text, "[loot]\nid=t%d\nalso=t%d,t%d\n", i, i + 1, i + 1);
    text_add(&text, "[loot]\nid=t8\nitem=health_potion");
    Modded modded = modded_load(text.items, NULL);
    modded_expect(&modded, "a.txt:3:6: warning", "more than 256 tables");
    assert_int_equal(modded.diagnostics.problems.count, 1);
    VEC_FREE(text);
    modded_free(&modded);
}

static void more_powers_than_a_creature_can_know_are_reported(void **state) {
    (void)state;
    TextBuffer text = {0};
    text_add(&text, "[monster]\nid=rat\n");
    for (int i = 0; i <= MAX_KNOWN_POWERS; i++)
        text_add(&text, "power=fireball\n");
    Modded modded = modded_load(text.items, NULL);
    modded_expect(&modded, "a.txt:259:7: warning", "at most 256 powers");
    VEC_FREE(text);
    modded_free(&modded);
}

static void any_value_may_be_in_quotes(void **state) {
    (void)state;
    Modded modded =
        load_and_check(ZAP "cost=\"stamina,5\"\neffect=\"push,2\"\naffects=\"self,party\"\nsfx=\"\"");
    const PowerDef *zap = content_power(modded.content, fixture_find(modded.content, KIND_POWER, "zap"));
    assert_int_equal(zap->cost.pool, POOL_STAMINA);
    assert_int_equal(zap->effects.items[0].kind, EFFECT_PUSH);
    assert_int_equal(zap->affects, WHO_SELF | WHO_PARTY);
    modded_free(&modded);
}

static void more_hints_than_can_be_shown_are_reported(void **state) {
    (void)state;
    TextBuffer text = {0};
    for (int i = 0; i < MOST_HINTS; i++)
        text_add(&text, "[hint]\nid=tip_%d\ndescription=Duck.\n", i);
    Modded modded = load_and_check(text.items);
    modded_expect(&modded, "warning", "only 256 hints");
    VEC_FREE(text);
    modded_free(&modded);
}

static void more_topics_than_a_talk_can_offer_are_reported(void **state) {
    (void)state;
    Arena arena = {0};
    const char *plot = "{\"id\": 777, \"guid\": \"00000000-0000-0000-0000-000000000777\", \"dialogue\": [\n"
                       "{\"id\": \"hello\", \"speaker\": \"skeleton\", \"text\": \"Hello.\"}";
    for (int i = 0; i < MAX_CHOICES; i++)
        plot = text_format(
            &arena,
            "%s,\n{\"topic\": \"Ask\", \"id\": \"n%d\", \"speaker\": \"skeleton\", \"text\": \"No.\"}", plot,
            i);
    Modded modded = modded_load("", NULL);
    scratch_write(&modded.folder, "first/data/plots/777.json", text_format(&arena, "%s]}", plot));
    modded_reload(&modded, (const char *[]){"first"}, 1);
    idle_check(modded.content, &modded.diagnostics);
    modded_expect(&modded, "777.json:11:12: note", "topic 9 of 'skeleton'");
    assert_int_equal(modded.diagnostics.problems.count, 1);
    modded_free(&modded);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(what_has_no_effect_is_reported_once),
                                       cmocka_unit_test(what_has_an_effect_is_not_reported),
                                       cmocka_unit_test(a_hash_in_a_colour_or_before_a_number_is_no_comment),
                                       cmocka_unit_test(files_are_read_or_reported_wherever_they_lie),
                                       cmocka_unit_test(more_powers_than_a_creature_can_know_are_reported),
                                       cmocka_unit_test(any_value_may_be_in_quotes),
                                       cmocka_unit_test(more_hints_than_can_be_shown_are_reported),
                                       cmocka_unit_test(more_topics_than_a_talk_can_offer_are_reported),
                                       cmocka_unit_test(a_broken_plot_is_one_error),
                                       cmocka_unit_test(too_many_tables_in_one_roll_are_reported)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
