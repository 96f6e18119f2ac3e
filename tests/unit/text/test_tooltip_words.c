// Formulas, sub-powers, hazards and summons in words.
#include "support/card_text.h"
#include "support/english.h"
#include "support/fixtures.h"
#include "text/placeholder.h"
#include "text/rich_text.h"
#include "tools/scenario/scenario.h"

#include <stdio.h>
#include <string.h>

static const char PROPS[] =
    "[rules]\nresolve_rounds=8\n[status]\nid=t_soaked\nname=Soaked\nmodify=speed,2\n"
    "[status]\nid=t_doomed\nname=Doomed\non_end=damage,spirit,max_hp/4+hero.m\n"
    "[power]\nkey=t_burst\nname=Burst\ntarget=none\nradius=2\naffects=hostile\neffect=damage,fire,m\n"
    "[power]\nkey=t_nip\nname=Nip\neffect=damage,ice,level+hero.m\n"
    "[hazard]\nid=t_mine\nname=Mine\naffects=hostile\npower=t_burst\nduration=9\n"
    "[monster]\nid=t_pup\nname=Pup\nmax_hp=10\nper_level=max_hp,3\nlifetime=6\nattack=t_nip\n"
    "[monster]\nid=t_wind\nname=Wind\nmax_hp=9\nai=still\nreflect=1\n"
    "[hazard]\nid=t_fence\nname=Fence\nharmful=false\nbars=crossing\nlasts_while=t_soaked\n"
    "[hazard]\nid=t_ink\nname=Ink\naffects=self\naura=t_soaked\naura=t_doomed,foes\n"
    "[power]\nkey=t_skewer\nname=Skewer\nshape=between\naffects=hostile\neffect=damage,ice,3\n"
    "[mark]\nid=t_end\nname=End\nfrom=target\nahead=9\nwhile=target.is_foe\n"
    "[status]\nid=t_loaded\nname=Loaded\nmodify=step_time,-50\n"
    "[status]\nid=t_mired\nname=Mired\nbars=in(t_fence)\n"
    "[scenario]\nrow=\"###\"\nrow=\"#@#\"\nrow=\"###\"\nhero=m,8\nhero=level,5\n";

// The keys of a power, and a sentence that its tooltip must have.
static const struct {
    const char *keys, *sentence;
} CASES[] = {
    {"effect=damage,fire,1d4+m+(max_hp-hp)/2",
     "Deals 9–12 fire damage to the target, plus half of your missing health."},
    {"effect=damage,fire,(m+2)*(3+distance)/2",
     "Deals 15 fire damage to the target, plus 5 for each cell to the target."},
    {"effect=damage,fire,m-target.armour",
     "Deals 8 fire damage to the target, less the target's damage reduction."},
    {"effect=damage,fire,min(target.max_hp/10,3*m)",
     "Deals fire damage to the target equal to 10% of the target's full health, up to 24."},
    {"effect=damage,fire,2+m*target.asleep",
     "Deals 2 fire damage to the target, plus 8 if the target is asleep."},
    {"effect=damage,fire,target.hp*target.hp",
     "Deals fire damage to the target equal to the target's health times the target's health."},
    {"effect=damage,fire,3,if=target.conjuring\neffect=damage,fire,5",
     "Also deals 3 fire damage to the target if the target is winding up."},
    {"target=self\neffect=barrier,4*foes(2)",
     "Gives you a barrier equal to 4 times the number of foes within 2 cells."},
    {"use=passive\nbefore_hurt=set_damage,amount-amount/3", "Before you are hurt: Lowers the damage by 33%."},
    {"use=passive\nbefore_hurt=set_damage,min(amount,9)",
     "Before you are hurt: Changes the damage to the blow's damage, up to 9."},
    {"effect=slay,if=target.hp*4<=target.max_hp",
     "Kills the target if the target is at or below 25% health."},
    {"effect=slay,if=not (target.hp<target.max_hp/3) and on_sigil",
     "Kills the target if the target is at or above 33% health and you are on a sigil."},
    {"effect=slay,if=not (target.asleep or target.flying)",
     "Kills the target unless the target is asleep or flying."},
    {"effect=slay,if=target.has(t_soaked) and (steps>=2 or not allies(3))",
     "Kills the target if the target has Soaked and (the number of steps just taken is at least 2 or there "
     "are no allies within 3 cells)."},
    {"use=passive\non_hurt=damage,ice,2*amount,to=attacker,if=distance==1",
     "When you are hurt and survive: Deals ice damage to the attacker equal to 2 times the blow's damage if "
     "the attacker "
     "is adjacent."},
    {"use=passive\non_kill=hasten,25\non_kill=recharge,2",
     "When you kill: Brings your next action forward by 0.5 rounds and shortens your cooldowns by 2 rounds."},
    {"target=self\neffect=recharge,2", "Shortens your other cooldowns by 2 rounds."},
    {"target=area\neffect=spawn,t_fence",
     "Fence: Creatures cannot step into it or out of it. Lasts while its owner has Soaked."},
    {"effect=status,t_mired,3",
     "Mired: Forbids a step if the bearer is in Fence. This is judged where the move would end."},
    {"hears_all=true\neffect=heal,1\non_cast=heal,2", "When you use a power: Heals you for 2."},
    {"effect=slay,if=target.is_source", "Kills the target if the target is its source."},
    {"effect=recharge,-2", "Lengthens the target's cooldowns by 2 rounds."},
    {"effect=damage,fire,1\non_kill=heal,2", "When this kills: Heals you for 2."},
    {"effect=status,t_soaked,3", "Soaked: +2 turn time (slower)."},
    {"effect=status,t_soaked,forever", "Puts Soaked on the target with no time limit."},
    {"effect=status,t_soaked,999", "Puts Soaked on the target for 999 rounds."},
    {"effect=stacks,t_soaked,2", "Adds 2 stacks of Soaked to the target."},
    {"effect=stacks,t_soaked,-1", "Takes 1 stack of Soaked from the target."},
    {"effect=status,t_doomed,3", "Doomed: When it runs out: Deals 8 spirit damage to the bearer, plus a "
                                 "quarter of the bearer's full health."},
    {"use=passive\non_hit=power,t_burst,to=target",
     "Burst: Deals 8 fire damage to each foe hit. Reaches 2 cells."},
    {"effect=spawn,t_mine",
     "Mine: When a foe steps in: Deals 8 fire damage to each foe hit. Reaches 2 cells. Lasts 9 rounds."},
    {"effect=spawn,t_pup,2", "Pup: Has 22 health. Lasts 6 rounds. Nip: Deals 13 ice damage to the target."},
    {"target=area\neffect=spawn,t_wind", "Wind: Has 9 health. Reflecting missiles."},
    {"effect=heal,m,says=knits $a bones for $5", "Knits 8 bones for $5."},
    {"effect=heal,1\nempowered_effect=push,2", "On a sigil: Pushes the target back 2 cells."},
    {"effect=heal,1\nempowered_effect=push,2\nsigil_text=a gale",
     "On a sigil: a gale. Pushes the target back 2 cells."},
    {"use=passive\non_round=heal,5,if=round-round/4*4==0",
     "Each round: Heals you for 5, but only every 4th round."},
    {"effect=heal,5,if=round==round/2*2", "Heals the target for 5, but only every 2nd round."},
    {"effect=heal,5,if=round==round/13*13", "Heals the target for 5, but only every 13th round."},
    {"effect=slay,if=(target.x-x)*(target.x-x)+(target.y-y)*(target.y-y)==5",
     "Kills the target if the target is 2 cells away in one direction and 1 to the side."},
    {"effect=slay,if=(y-target.y)*(y-target.y)+(x-target.x)*(x-target.x)<=2",
     "Kills the target if the target is 1 cell away in a row or column or 1 cell away diagonally."},
    {"effect=slay,if=distance>2", "Kills the target if the target is at least 3 cells away."},
    {"effect=slay,if=on_sigil and not (distance>=4)",
     "Kills the target if you are on a sigil and the target is at most 3 cells away."},
    {"effect=slay,if=foes(5)==1", "Kills the target if there is exactly 1 foe within 5 cells."},
    {"effect=slay,if=foes(5)<3", "Kills the target if there are at most 2 foes within 5 cells."},
    {"effect=slay,if=near(t_pup,3)", "Kills the target if there is any Pup within 3 cells."},
    {"effect=slay,if=not hostile", "Kills the target."},
    {"effect=spawn,t_mine,if=not target.alive", "Creates Mine where no living creature stands."},
    {"use=passive\non_hurt=heal,1,if=amount*5>=hp and hp>0",
     "When you are hurt and survive: Heals you for 1 if the blow's damage is at least a fifth of your health "
     "and you are "
     "still alive."},
    {"target=none\nradius=1\neffect=heal,2,to=cell", "Heals anyone in its area for 2."},
    {"target=area\nradius=1\neffect=heal,2,to=cell", "Heals anyone in its area for 2."},
    {"target=area\nradius=1\neffect=heal,2,to=self", "Heals you for 2, once for each creature hit."},
    {"target=area\nradius=1\neffect=heal,2,to=self,order=once", "Heals you for 2."},
    {"radius=1\nonly=not target.asleep\neffect=slay", "Hits a creature only if that creature is not asleep."},
    {"target=area\nneeds=not target.alive\neffect=siege", "Can be used unless a creature is there."},
    {"effect=damage,fire,2,pure=true,if=target.asleep",
     "If the target is asleep, deals 2 fire damage to the target, ignoring resistance and armour."},
    {"effect=cast,attack", "Strikes the target with your plain attack."},
    {"effect=recharge,-3,target.last", "Lengthens the cooldown of the target's last power by 3 rounds."},
    {"effect=slay,if=target.faces(away)", "Kills the target if the target is facing away from you."},
    {"effect=teleport,at=t_past,if=t_past.free\n[mark]\nid=t_past\nfrom=target\nahead=1",
     "Teleports you to the cell 1 beyond the target if the cell 1 beyond the target is free."},
    {"effect=status,t_soaked,target.rounds(t_soaked)*2",
     "Puts Soaked on the target for as many rounds as 2 times the number of rounds of Soaked left on the "
     "target."},
    {"effect=slay,if=(target.x-x)*(target.y-y)==2",
     "Kills the target if (the target's column, less your column) times (the target's row, less your row) is "
     "exactly 2."},
    {"effect=side,t_pup,ally", "Makes every Pup on this floor your ally."},
    {"effect=side,t_pup,hostile", "Turns every Pup on this floor against you."},
    {"use=passive\non_hurt=cure,t_soaked,if=target.alive,quiet=true",
     "When you are hurt and survive: Ends Soaked on you if the attacker is still alive."},
    {"effect=heal,1\neffect=drain,mana,3,to=self,quiet=true", "Drains 3 mana from you."},
    {"effect=damage,fire,target.hp/1000",
     "Deals fire damage to the target equal to 1/1000 of the target's health."},
    {"effect=heal,2+m*(max_hp-hp)/max_hp",
     "Heals the target for 2, plus 8 times the fraction of your health that is missing."},
    {"effect=damage,fire,max(5,30-5*distance)",
     "Deals 30 fire damage to the target, less 5 for each cell to the target, but at least 5."},
    {"effect=heal,if(target.asleep,9,1)",
     "Heals the target for 9 if the target is asleep; otherwise heals the target for 1."},
    {"effect=heal,1+stacks(t_soaked)/3+target.foes(1)",
     "Heals the target for 1, plus 1 for every 3 stacks of Soaked on you, plus 1 for each foe within 1 cell "
     "(from the target's point of view)."},
    {"effect=stacks,t_soaked,-foes(2)",
     "Takes stacks of Soaked from the target equal to the number of foes within 2 cells."},
    {"effect=stacks,t_soaked,-1-foes(2)",
     "Takes 1 stack of Soaked from the target, plus 1 for each foe within 2 cells."},
    {"effect=slay,if=distance>0", "Kills the target if the target is at least 1 cell away."},
    {"effect=slay,if=target.hp*2<target.max_hp+30",
     "Kills the target if 2 times the target's health is less than (30, plus the target's full health)."},
    {"effect=slay,if=hp==max_hp", "Kills the target if you are at full health."},
    {"effect=heal,3+distance,says=knits $a", "Knits 3, plus 1 for each cell to the target."},
    {"effect=slay\ncost=health,hp/10", "Its cost is 10% of your health."},
    {"effect=slay\nradius=2\nfalloff=40",
     "Each cell from the centre takes off another 40% of the full damage."},
    {"effect=heal,2+distance,if=on_sigil",
     "If you are on a sigil, heals the target for 2, plus 1 for each cell to the target."},
    {"effect=heal,2,to=self,if=not target.alive", "Heals you for 2 unless the target is still alive."},
    {"effect=heal,3+9*(1d6==6)", "Heals the target for 3, plus 9 if a roll of 1d6 is exactly 6."},
    {"effect=heal,1+target.near(t_pup,2)",
     "Heals the target for 1, plus 1 for each Pup within 2 cells of the target."},
    {"effect=break\nneeds=target.threatens(self)",
     "Can be used if the target is winding up a power that covers you."},
    {"effect=slay,if=target.resist(in_hand)<0",
     "Kills the target if the target's resistance to that type of damage is less than 0."},
    {"effect=dismiss", "Sends the target away for good, with no death (never you, a companion or a boss)."},
    {"target=self\neffect=banish,2", "Tries to banish you, which always fails."},
    {"effect=spawn,t_ink",
     "Ink: Gives Soaked to its owner while in it. Gives Doomed to its owner's foes while in it."},
    {"effect=power,t_skewer",
     "Skewer: Deals 3 ice damage to each foe hit. Covers the line from its start to its aim."},
    {"effect=cast,last,to=self",
     "Casts your last power at you for free, if it can be aimed at its own user."},
    {"effect=slay,to=t_end", "End: The last cell reached on the way to 9 beyond the target. The way goes on "
                             "to the next cell only if that creature is a foe."},
    {"effect=status,t_loaded,2,counts=turns", "Loaded: Steps take 50% less time."},
    {"effect=slay,if=target.rounds(t_loaded)==1",
     "Kills the target if there is exactly 1 turn of Loaded left on the target."},
    {"effect=delay,50",
     "Strong foes have resolve: once disabled or delayed a few times, they ignore both for 8 rounds."},
};

static int load_cases(void **state) {
    char records[16384];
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
    const Game *game = scenario_game(run);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char key[32];
        snprintf(key, sizeof key, "t_case%d", i);
        card_expect_line(card_of_power(game, fixture_find(*state, KIND_POWER, key)), CASES[i].sentence);
    }
    assert_null(
        strstr(card_text(card_of_power(game, fixture_find(*state, KIND_POWER, "t_hushed"))).text, "Heals"));
    scenario_free(run);
}

// Every name in a message has an argument, none is empty, and no formula is shown as it was written.
// NOLINTNEXTLINE(misc-no-recursion): as deep as messages nest
static bool is_whole(Message message) {
    bool whole = message.kind != MESSAGE_VERBATIM;
    if (message.kind == MESSAGE_WORDS)
        whole = placeholder_count(message.plural ? message.plural : message.text) == message.arguments.count;
    EACH (const Message, argument, message.arguments)
        whole &= is_whole(*argument) && (message.kind != MESSAGE_WORDS || !message_is_empty(*argument));
    return whole;
}

static void check_card(Card card, const char *id) {
    static const char *const faults[] = {
        "_",         "<",          ">",       "*",      "$",     "{",         "..",
        "  ",        " .",         ",.",      "999",    "1000",  " 1 rounds", " 1 cells",
        " 0 rounds", "+0 ",        "Armour=", "Speed=", "Lost:", " without ", "% damage taken",
        "is right",  "that varies"};
    bool whole = is_whole(card.title) && is_whole(card.subtitle);
    EACH (const CardLine, line, card.lines) {
        const char *text = rich_text(NULL, line->text, &card.arena).text;
        if (strstr(text, "●")) // the picture of a drawn area
            continue;
        whole &= is_whole(line->text) && strchr(".:!?\"", text[strlen(text) - 1]) &&
                 !(*text >= 'a' && *text <= 'z');
    }
    CardText shown = card_text(card);
    if (!whole)
        fail_msg("%s has a broken sentence:\n%s", id, shown.text);
    for (int i = 0; i < COUNT_OF(faults); i++)
        if (strstr(strchr(shown.text, '\n'), faults[i]))
            fail_msg("%s shows '%s':\n%s", id, faults[i], shown.text);
}

static void every_card_is_made_of_whole_plain_sentences(void **state) {
    static Card (*const writers[KIND_COUNT])(const Game *,
                                             DefRef) = {[KIND_POWER] = card_of_power,
                                                        [KIND_ITEM] = card_of_item,
                                                        [KIND_STATUS] = card_of_status,
                                                        [KIND_MONSTER] = card_of_monster,
                                                        [KIND_DISCIPLINE] = card_of_discipline,
                                                        [KIND_SPECIALISATION] = card_of_specialisation,
                                                        [KIND_AFFIX] = card_of_affix};
    const Content *content = *state;
    for (ClassRef hero = 1; hero <= content_count(content, KIND_CLASS); hero++) {
        Game *game = game_new(content, &(RunSetup){1, hero}, &(Diagnostics){0});
        for (DefKind kind = 0; kind < KIND_COUNT; kind++)
            for (DefRef ref = 1; writers[kind] && ref <= content_count(content, kind); ref++)
                check_card(writers[kind](game, ref), content_head(content, kind, ref)->id);
        game_free(game);
    }
}

static void a_sigil_text_never_stands_alone(void **state) {
    const Content *content = *state;
    Game *game = game_new(content, &(RunSetup){1, 1}, &(Diagnostics){0});
    for (PowerRef ref = 1; ref <= content_count(content, KIND_POWER); ref++) {
        const PowerDef *power = content_power(content, ref);
        char alone[256];
        snprintf(alone, sizeof alone, "On a sigil: %s.\n", power->empowered_text);
        if (strstr(card_text(card_of_power(game, ref)).text, alone))
            fail_msg("%s gives no facts after its sigil_text", power->head.id);
    }
    game_free(game);
}

static void a_boss_page_explains_resolve_and_hides_the_plot(void **state) {
    const Content *content = *state;
    Game *game = game_new(content, &(RunSetup){1, 1}, &(Diagnostics){0});
    int bosses = 0;
    for (MonsterRef ref = 1; ref <= content_count(content, KIND_MONSTER); ref++) {
        if (!content_is_boss(content, content_monster(content, ref)))
            continue;
        CardText page = card_text(card_of_monster(game, ref));
        assert_non_null(strstr(page.text, "Resolve: "));
        assert_null(strstr(page.text, "leave this floor"));
        assert_null(strstr(page.text, "Forewarned"));
        bosses++;
    }
    assert_true(bosses > 0);
    game_free(game);
}

static void the_log_makes_no_verb_or_status_a_subject(void **state) {
    (void)state;
    Content *content = fixture_content(
        "[status]\nid=t_rot\nname=Rotting\non_round=damage,spirit,2\n"
        "[power]\nkey=t_shoot\nname=Shoot\neffect=damage,spirit,3\neffect=status,t_rot,5\n"
        "[power]\nkey=t_stones\nname=Stones\ncooldown=9\neffect=damage,spirit,4\n"
        "[power]\nkey=t_dust\nname=Dust\neffect=damage,spirit,0\n"
        "[monster]\nid=t_archer\nname=Archer\nattack=t_shoot\npower=t_stones\nsleep_chance=0\nmax_hp=50\n"
        "[scenario]\nrow=\"####\"\nrow=\"#@a#\"\nrow=\"####\"\nspawn=a,t_archer\n"
        "know=t_stones\nknow=t_dust\ndo=use t_stones a\ndo=use t_dust a\n"
        "do=wait\ndo=wait\ndo=wait\ndo=wait\n");
    ScenarioRun *run = scenario_start(content, 1);
    Diagnostics failures = {0};
    TextBuffer log = {0};
    text_add(&log, "\n");
    while (scenario_step(run, &failures))
        EACH (const Event, event, game_events(scenario_game(run)))
            if (event->kind == EVENT_MESSAGE)
                text_add(&log, "%s\n", english(event->said->message));
    assert_non_null(strstr(log.items, "\nThe Archer hits you for 3.\n"));
    assert_non_null(strstr(log.items, "\nThe Archer hits you with Stones for 4.\n"));
    assert_non_null(strstr(log.items, "\nYou hit the Archer with Stones for 4.\n"));
    assert_non_null(strstr(log.items, "\nThe Archer takes no damage (Dust).\n"));
    assert_non_null(strstr(log.items, "\nYou take 2 damage (Rotting).\n"));
    VEC_FREE(log);
    diagnostics_free(&failures);
    scenario_free(run);
    content_free(content);
}

#define OF_THE_BASE_GAME(test) cmocka_unit_test_setup_teardown(test, fixture_setup, fixture_teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(keys_become_sentences, load_cases, fixture_teardown),
        OF_THE_BASE_GAME(every_card_is_made_of_whole_plain_sentences),
        cmocka_unit_test(the_log_makes_no_verb_or_status_a_subject),
        OF_THE_BASE_GAME(a_sigil_text_never_stands_alone),
        OF_THE_BASE_GAME(a_boss_page_explains_resolve_and_hides_the_plot)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
