// A card about a creature, an item or an affix tells all that its stats and powers do.
#include "support/card_text.h"
#include "support/fixtures.h"
#include "tools/scenario/scenario.h"

#include <string.h>

static const char RECORDS[] =
    "[status]\nid=t_soaked\nname=Soaked\nmodify=speed,2\n"
    "[status]\nid=t_dry\nname=Dry\ncure=t_soaked\n"
    "[power]\nkey=t_print\nname=Print\nhandler=timed\nfuse=100\ntarget=area\naffects=hostile\n"
    "effect=damage,ice,4\n"
    "[power]\nkey=t_roar\nname=Roar\ntarget=direction\nshape=cone\nangle=90\nrange=3\nconjure=20\npoise=3\n"
    "affects=hostile\neffect=push,1\nempowered_effect=delay,50\n"
    "[power]\nkey=t_rally\ntarget=self\neffect=spawn,t_wind,if=is(t_ogre)\neffect=heal,5,if=is(t_wind)\n"
    "[power]\nkey=t_douse\nname=Douse\nrange=4\ncooldown=7\neffect=status,t_soaked,2\n"
    "[monster]\nid=t_wind\nname=Wind\nai=still\nreflect=1\n"
    "[monster]\nid=t_ogre\nname=Ogre\narmour=4\nsteady=1\npower=t_roar\nphase=40,t_rally\n"
    "on_move=power,t_print\n"
    "[item]\nid=t_horn\nname=Horn\nslot=ring\ngrants=t_douse\n"
    "[power]\nkey=t_share\ntarget=none\nradius=2\naffects=self,friendly\neffect=heal,2\n"
    "[item]\nid=t_bell\nslot=ring\ngrants=t_share\non_hurt=heal,1,if=amount*4>=max_hp\n"
    "[item]\nid=t_flask\nthrow_power=t_douse\n"
    "[affix]\nid=t_quick\nname=Quick\nslot=ring\nmodify=speed,-1\n"
    "[scenario]\nrow=\"###\"\nrow=\"#@#\"\nrow=\"###\"\n";

static const struct {
    DefKind kind;
    const char *id, *line;
} CASES[] = {
    {KIND_MONSTER, "t_ogre", "Immovable, +4 damage reduction."},
    {KIND_MONSTER, "t_ogre", "Range 3, 90° cone, winds up for 2 rounds, poise 3."},
    {KIND_MONSTER, "t_ogre", "On a sigil: Pushes its foes back 1 cell and delays its foes by 1 round."},
    {KIND_MONSTER, "t_ogre", "Phase 2, at 40% health: Summons Wind."},
    {KIND_MONSTER, "t_ogre", "Print: After 2 rounds: Deals 4 ice damage to any foe there."},
    {KIND_MONSTER, "t_wind", "Reflecting missiles."},
    {KIND_MONSTER, "t_wind", "Never moves or attacks."},
    {KIND_ITEM, "t_horn", "Range 4, cooldown 7 rounds."},
    {KIND_ITEM, "t_horn", "Soaked: +2 turn time (slower)."},
    {KIND_ITEM, "t_bell", "Heals you and each ally in reach for 2."},
    {KIND_ITEM, "t_bell",
     "When you are hurt and survive: Heals you for 1 if the blow's damage is at least a quarter of your full "
     "health."},
    {KIND_ITEM, "t_flask",
     "When thrown: Puts Soaked on the target for 2 rounds. Range 4, cooldown 7 rounds."},
    {KIND_STATUS, "t_dry", "Gaining it ends Soaked."},
    {KIND_AFFIX, "t_quick", "-1 turn time (faster)."}};

static void keys_become_lines(void **state) {
    static Card (*const writers[KIND_COUNT])(const Game *, DefRef) = {[KIND_MONSTER] = card_of_monster,
                                                                      [KIND_ITEM] = card_of_item,
                                                                      [KIND_STATUS] = card_of_status,
                                                                      [KIND_AFFIX] = card_of_affix};
    ScenarioRun *run = scenario_start(*state, 1);
    const Game *game = scenario_game(run);
    for (int i = 0; i < COUNT_OF(CASES); i++)
        card_expect_line(writers[CASES[i].kind](game, fixture_find(*state, CASES[i].kind, CASES[i].id)),
                         CASES[i].line);
    assert_null(
        strstr(card_text(card_of_monster(game, fixture_find(*state, KIND_MONSTER, "t_wind"))).text, "Deals"));
    scenario_free(run);
}

static int load_records(void **state) {
    *state = fixture_content(RECORDS);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(keys_become_lines, load_records, fixture_teardown)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
