// The bot is given each power of the example mod in a fight that suits it, and must find a use for it.
#include "support/fixtures.h"
#include "tools/bot/bot.h"
#include "tools/scenario/scenario.h"

enum { COMMANDS = 14 };

static const char CAST[] =
    "[class]\nid=t_tester\nmax_hp=100\nmax_mana=90\nmax_stamina=90\nhit=100\np=6\nm=6\n"
    "[monster]\nid=t_brute\nmax_hp=150\np=6\nhit=100\nsleep_chance=0\n"
    "[monster]\nid=t_ogre\nbase=t_brute\nmax_hp=300\np=16\n"
    "[monster]\nid=t_post\nbase=t_brute\nrooted=1\n"
    "[monster]\nid=t_runt\nbase=t_post\nmax_hp=60\non_spawn=drain,health,59\n"
    "[power]\nkey=t_dart\ntype=missile\nrange=8\neffect=damage,spirit,8\n"
    "[monster]\nid=t_archer\nbase=t_post\nattack=t_dart\n"
    "[status]\nid=t_mighty\nharmful=false\nmodify=damage_dealt,80\n"
    "[monster]\nid=t_champion\nbase=t_brute\non_spawn=status,t_mighty,30\n"
    "[power]\nkey=t_blast\ncooldown=3\neffect=damage,spirit,40\n"
    "[power]\nkey=t_blunder\ntarget=self\neffect=damage,spirit,45\n";

// `row` is the middle of a room three cells deep, in which a, b and c are `foe` unless `more` says otherwise.
static const struct {
    const char *power, *row, *foe, *more;
} FIGHTS[] = {
    {"homing_crescent", "@..ab....", "t_post"},
    {"borrowed_will", "@...ab...", "t_ogre"},
    {"bowl_over", "@a...b...", "t_post"},
    {"carrion_burst", "@rab.....", "t_post", "spawn=r,t_runt\nknow=carrion_trade\ndo=move e\n"},
    {"closing_cut", "@a.......", "t_brute", "know=probing_cut\n"},
    {"daisy_mine", "@......a.", "t_brute"},
    {"daybreak", "@..ab....", "t_post"},
    {"nettle", "@...a....", "t_post"},
    {"nettle_bloom", "@...a....", "t_post", "know=nettle\ndo=use nettle a\ndo=wait 2\ndo=use nettle a\n"},
    {"frost_fork", "@.a......", "t_post"},
    {"light_fingers", "@...a....", "t_champion"},
    {"pond_life", "@...a....", "t_ogre"},
    {"boil_over", "@a.......", "t_brute"},
    {"rallying_post", "@.....a..", "t_ogre"},
    {"glass_wall", "@....ab..", "t_archer"},
    {"second_thoughts", "@......a.", "t_brute", "know=t_blunder\ndo=wait 4\ndo=use t_blunder\n"},
    {"second_voice", "@......a.", "t_ogre", "know=t_blast\n"},
    {"spitting_image", "@.....a..", "t_brute"},
    {"sweeping_ray", "@..ab....", "t_post"},
    {"spark_quiver", "@...a....", "t_post"},
    {"twin_doors", "@.......a", "t_post"},
};

static void write_fight(TextBuffer *text, int index) {
    text_add(text,
             "[scenario]\nclass=t_tester\nrow=\"###########\"\nrow=\"#.........#\"\nrow=\"#%s#\"\n"
             "row=\"#.........#\"\nrow=\"###########\"\nknow=%s\n",
             FIGHTS[index].row, FIGHTS[index].power);
    for (const char *cell = FIGHTS[index].row; *cell; cell++)
        if (*cell >= 'a' && *cell <= 'c')
            text_add(text, "spawn=%c,%s\n", *cell, FIGHTS[index].foe);
    text_add(text, "%s", FIGHTS[index].more ? FIGHTS[index].more : "");
}

static int load_fights(void **state) {
    TextBuffer text = {0};
    text_add(&text, "%s", CAST);
    for (int i = 0; i < COUNT_OF(FIGHTS); i++)
        write_fight(&text, i);
    text_add(&text, "[scenario]\nclass=t_tester\nrow=\"##########\"\nrow=\"#.@LLL.a.#\"\nrow=\"##########\"\n"
                    "legend=L,terrain,forge_lava\nspawn=a,t_runt\nknow=twin_doors\n");
    ScratchPath folder = scratch_make();
    ScratchPath file = scratch_write(&folder, "fights.txt", text.items);
    const char *mods[] = {SOURCE_DIR "/mods/twenty", file.text};
    *state = fixture_content_with_mods(mods, COUNT_OF(mods));
    scratch_remove(&folder);
    VEC_FREE(text);
    return 0;
}

typedef struct {
    int uses, kills, health;
} Played;

static Played play(const Content *content, int fight, const char *power) {
    ScenarioRun *run = scenario_start(content, (DefRef)(fight + 1));
    Diagnostics failures = {0};
    while (scenario_step(run, &failures))
        continue;
    fixture_expect_no_errors(&failures);
    Game *game = scenario_game(run);
    Bot *bot = bot_new(BOT_SKILLED);
    Played played = {0};
    Refusal refusal = REFUSAL_NONE;
    for (int i = 0; i < COMMANDS && game_run(game).state == RUN_PLAYING; i++) {
        Command command = bot_decide(bot, game, refusal);
        refusal = game_submit(game, command);
        played.uses += refusal == REFUSAL_NONE && command.power == fixture_find(content, KIND_POWER, power);
    }
    HeroView hero;
    game_hero(game, &hero);
    played.kills = game_run(game).kills;
    played.health = hero.pools[POOL_HEALTH].current;
    bot_free(bot);
    scenario_free(run);
    return played;
}

static void it_uses_each_of_the_twenty(void **state) {
    int unused = 0;
    for (int i = 0; i < COUNT_OF(FIGHTS); i++)
        if (!play(*state, i, FIGHTS[i].power).uses) {
            print_error("the bot never used %s\n", FIGHTS[i].power);
            unused++;
        }
    assert_int_equal(unused, 0);
}

static void it_crosses_lava_by_a_portal(void **state) {
    Played played = play(*state, COUNT_OF(FIGHTS), "twin_doors");
    assert_int_equal(played.uses, 1);
    assert_int_equal(played.kills, 1);
    assert_in_range(played.health, 90, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_uses_each_of_the_twenty),
                                       cmocka_unit_test(it_crosses_lava_by_a_portal)};
    return cmocka_run_group_tests(tests, load_fights, fixture_teardown);
}
