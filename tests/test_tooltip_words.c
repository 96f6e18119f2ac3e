// Formulas, sub-powers, hazards and summons in words.
#include "game/scenario.h"
#include "support/fixtures.h"

#include <stdio.h>
#include <string.h>

static const char PROPS[] =
    "[status]\nid=t_soaked\nname=Soaked\nmodify=speed,2\n"
    "[status]\nid=t_doomed\nname=Doomed\non_end=damage,spirit,max_hp/4+hero.m\n"
    "[power]\nkey=t_burst\nname=Burst\ntarget=none\nradius=2\naffects=hostile\neffect=damage,fire,m\n"
    "[power]\nkey=t_nip\neffect=damage,ice,level+hero.m\n"
    "[hazard]\nid=t_mine\nname=Mine\naffects=hostile\npower=t_burst\nduration=9\n"
    "[monster]\nid=t_pup\nname=Pup\nmax_hp=10\nper_level=max_hp,3\nlifetime=6\nattack=t_nip\n"
    "[scenario]\nrow=\"###\"\nrow=\"#@#\"\nrow=\"###\"\nhero=m,8\nhero=level,5\n";

// The keys of a power, and a sentence that its tooltip must have.
static const struct {
    const char *keys, *sentence;
} CASES[] = {
    {"effect=damage,fire,1d4+m+(max_hp-hp)/2", "9–12 fire damage, plus half of your missing health."},
    {"effect=damage,fire,(m+2)*(3+distance)/2", "15 fire damage, plus 5 for each cell of distance."},
    {"effect=damage,fire,m-target.armour", "8 fire damage, less the target's armour."},
    {"effect=damage,fire,min(target.max_hp/10,3*m)",
     "Fire damage equal to 10% of the target's full health, up to 24."},
    {"effect=damage,fire,2+m*target.asleep", "2 fire damage, plus 8 if the target is asleep."},
    {"effect=damage,fire,target.hp*target.hp", "Fire damage equal to an amount that varies."},
    {"effect=damage,fire,3,if=target.conjuring\neffect=damage,fire,5",
     "Also 3 fire damage if the target is winding up."},
    {"effect=barrier,4*foes(2)", "A barrier that absorbs 4 for each foe within 2 cells."},
    {"effect=slay,if=target.hp*4<=target.max_hp", "Kills if the target is below 25% health."},
    {"effect=slay,if=not (target.hp<target.max_hp/3) and on_sigil",
     "Kills if the target is at or above 33% health and you are on a sigil."},
    {"effect=slay,if=not (target.has(t_soaked) or target.flying)",
     "Kills unless the target is Soaked or flying."},
    {"effect=slay,if=target.stunned and (steps>=2 or not allies(3))",
     "Kills if the target is stunned and (there are at least 2 steps just taken or there is no friend within "
     "3 cells)."},
    {"on_hurt=damage,ice,2*amount,to=attacker,if=distance==1",
     "When hurt: ice damage to the attacker equal to 2 times the blow's damage if adjacent."},
    {"on_kill=hasten,25\non_kill=recharge,2",
     "On a kill: hastens you by 0.5 rounds, shortens cooldowns by 2 rounds."},
    {"effect=status,t_soaked,3", "Soaked for 3 rounds (slower by 2)."},
    {"effect=status,t_doomed,3",
     "Doomed: when it runs out, 8 spirit damage, plus a quarter of its full health."},
    {"on_hit=power,t_burst,to=target", "Burst: to foes within 2 cells, 8 fire damage."},
    {"effect=spawn,t_mine",
     "Mine: when a foe steps in, to foes within 2 cells, 8 fire damage; lasts 9 rounds."},
    {"effect=spawn,t_pup,2", "Pup: 22 health; lasts 6 rounds; attacks for 13 ice damage."},
    {"effect=heal,m,says=knits $a bones for $5", "Knits 8 bones for $5."},
    {"effect=heal,1\nempowered_effect=push,2", "On a sigil: pushes 2 cells."},
};

static bool has_text(const Tooltip *tooltip, const char *text, bool whole) {
    EACH (const Line, line, tooltip->lines)
        if (whole ? strcmp(line->text, text) == 0 : strstr(line->text, text) != NULL)
            return true;
    return false;
}

static void fail_showing(const Tooltip *tooltip, const char *fault, const char *text) {
    EACH (const Line, line, tooltip->lines)
        print_error("  %s\n", line->text);
    fail_msg("%s %s '%s'", tooltip->title, fault, text);
}

static int load_cases(void **state) {
    char records[8192];
    int length =
        snprintf(records, sizeof records, "%s[power]\nkey=t_hushed\neffect=heal,1,quiet=true\n", PROPS);
    for (int i = 0; i < COUNT_OF(CASES); i++)
        length += snprintf(records + length, sizeof records - (size_t)length, "[power]\nkey=t_case%d\n%s\n",
                           i, CASES[i].keys);
    *state = fixture_content(records);
    return 0;
}

static void keys_become_sentences(void **state) {
    ScenarioRun *run = scenario_start(*state, 1);
    Tooltip tooltip;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char key[32];
        snprintf(key, sizeof key, "t_case%d", i);
        game_power_tooltip(scenario_game(run), fixture_find(*state, KIND_POWER, key), &tooltip);
        if (!has_text(&tooltip, CASES[i].sentence, true))
            fail_showing(&tooltip, "does not say", CASES[i].sentence);
    }
    game_power_tooltip(scenario_game(run), fixture_find(*state, KIND_POWER, "t_hushed"), &tooltip);
    assert_int_equal(tooltip.lines.count, 0);
    scenario_free(run);
}

static void every_learnable_power_reads_as_english(void **state) {
    static const char *const signs_of_formulas[] = {
        "_", "=", "<", ">", "*", "/", "$", "target.h", "that varies", "moment is", "And more"};
    const Content *content = *state;
    ScenarioRun *run = scenario_start(content, 1);
    for (PowerRef power = 1; power <= content_count(content, KIND_POWER); power++) {
        if (!content_power(content, power)->requirement.ref)
            continue;
        Tooltip tooltip;
        game_power_tooltip(scenario_game(run), power, &tooltip);
        assert_true(tooltip.lines.count > 0);
        for (int i = 0; i < COUNT_OF(signs_of_formulas); i++)
            if (has_text(&tooltip, signs_of_formulas[i], false))
                fail_showing(&tooltip, "shows", signs_of_formulas[i]);
        EACH (const Line, line, tooltip.lines)
            if (strlen(line->text) > LINE_BYTES - 5)
                fail_showing(&tooltip, "cuts short", line->text);
    }
    scenario_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(keys_become_sentences),
                                       cmocka_unit_test(every_learnable_power_reads_as_english)};
    return cmocka_run_group_tests(tests, load_cases, fixture_teardown);
}
