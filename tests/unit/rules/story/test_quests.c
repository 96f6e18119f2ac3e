// What must hold of any quest: it cannot be lost by accident, paid twice or stuck in.
#include "rules/items/shop.h"
#include "support/english.h"
#include "support/yard.h"
#include "tools/bot/bot.h"
#include "tools/bot/outlook.h"

#define ROW(cells) "row=\"" cells "\"\n"
#define CAST                                                                                                 \
    "[rules]\nbag_size=1\n[item]\nid=relic\nquest=true\nprice=50\n[item]\nid=junk\nprice=100\n"              \
    "[loot]\nid=junk_stock\nrolls=0\nalways=junk\n"                                                          \
    "[power]\nkey=smite\ntarget=area\neffect=slay\n"                                                         \
    "[power]\nkey=shove\ntarget=area\neffect=push,2\n"                                                       \
    "[power]\nkey=blaze\ntarget=self\neffect=spawn,fire\neffect=damage,fire,1\neffect=steal\n"               \
    "[power]\nkey=spikes\ntarget=area\neffect=slay\n[hazard]\nid=spikes\npower=spikes\n"                     \
    "[class]\nid=yardling\nmax_hp=1000\ncarry=junk\npower=smite\npower=shove\npower=blaze\n"                 \
    "[monster]\nid=giver\nside=neutral\nai=still\nstock=junk_stock\n"                                        \
    "[monster]\nid=target\nmax_hp=2\nrooted=1\nsleep_chance=0\n[monster]\nid=pal\nside=party\np=3\n"         \
    "[floor]\nid=camp\nlegend=<,entry\nlegend=>,exit\nlegend=g,monster,giver\nlegend=t,monster,target\n"     \
    "legend=f,monster,pal\nlegend=^,hazard,spikes\nlegend=v,terrain,chasm\n"
#define ARENA(cells) CAST ROW("########") ROW(cells) ROW("#>.....#") ROW("########")

static const char ERRAND[] = "'flags': [{'id': 1, 'name': 'slain', 'on_set': ['give,relic']},"
                             " {'id': 2, 'name': 'paid', 'outcome': 'Paid.', 'on_set': ['gold,7']}],"
                             "'triggers': [{'on': 'death', 'of': ['target'], 'do': ['flag,slain']}],"
                             "'steps': [{'when': 'slain', 'text': 'Go back.', 'floor': 'camp'}],"
                             "'dialogue': [{'id': 'hub', 'speaker': 'giver', 'text': 'Yes?', 'choices': ["
                             " {'text': 'Trade.', 'do': ['markup,-25', 'shop']}, {'text': 'Bye.'}]},"
                             " {'id': 'done', 'speaker': 'giver', 'topic': 'Done.', 'when': 'slain', 'news': "
                             "true, 'text': 'Good.', 'do': ['flag,paid']}]";

static QuestView errand(const Yard *yard) {
    QuestView quests[8];
    int count = game_quests(yard->game, quests, COUNT_OF(quests));
    for (int i = 0; i < count; i++)
        if (quests[i].plot == fixture_find(yard->modded.content, KIND_PLOT, "777"))
            return quests[i];
    return (QuestView){0};
}

// 0 if it is not carried.
static ItemId relic(const Yard *yard) {
    ItemView bag[4];
    int count = game_bag(yard->game, bag, COUNT_OF(bag));
    for (int i = 0; i < count; i++)
        if (bag[i].item == fixture_find(yard->modded.content, KIND_ITEM, "relic"))
            return bag[i].id;
    return 0;
}

// Nobody has asked for it yet, and the bag is full.
static void a_target_counts_however_it_dies(void **state) {
    (void)state;
    static const struct {
        const char *records, *power;
    } DEATHS[] = {{ARENA("#g<t...#"), "smite"},
                  {ARENA("#g<t^..#"), "shove"},
                  {ARENA("#g<tvv.#"), "shove"},
                  {ARENA("#g<.tf.#")}};
    for (int i = 0; i < COUNT_OF(DEATHS); i++) {
        Yard yard = yard_start(DEATHS[i].records, ERRAND);
        assert_int_equal(errand(&yard).state, QUEST_UNKNOWN);
        if (DEATHS[i].power)
            yard_use(&yard, DEATHS[i].power, (Point){3, 1});
        yard_wait(&yard, 6);
        if (errand(&yard).state != QUEST_OPEN)
            fail_msg("death %d did not count", i);
        assert_string_equal(english(errand(&yard).words), "Go back.");
        assert_int_equal(errand(&yard).floor, fixture_find(yard.modded.content, KIND_FLOOR, "camp"));
        assert_int_not_equal(relic(&yard), 0);
        yard_free(&yard);
    }
}

static void a_quest_item_cannot_be_burnt_dropped_or_sold(void **state) {
    (void)state;
    Yard yard = yard_start(ARENA("#g<t...#"), ERRAND);
    yard_use(&yard, "smite", (Point){3, 1});
    yard_use(&yard, "blaze", (Point){2, 1});
    yard_wait(&yard, 3);
    assert_int_equal(game_submit(yard.game, (Command){COMMAND_DROP, .item = relic(&yard)}),
                     REFUSAL_QUEST_ITEM);
    yard_move(&yard, -1, 0);
    yard_do(&yard, (Command){COMMAND_CHOOSE});
    assert_int_equal(game_submit(yard.game, (Command){COMMAND_SELL, .item = relic(&yard)}),
                     REFUSAL_QUEST_ITEM);
    yard_free(&yard);
}

static bool giver_has_news(const Yard *yard) {
    return scene_actor_at(game_scene(yard->game), (Point){1, 1})->has_news;
}

static void a_topic_is_news_and_its_reward_is_paid_once(void **state) {
    (void)state;
    Yard yard = yard_start(ARENA("#g<t...#"), ERRAND);
    assert_false(giver_has_news(&yard));
    yard_use(&yard, "smite", (Point){3, 1});
    assert_true(giver_has_news(&yard));
    for (int visit = 0; visit < 3; visit++) {
        yard_move(&yard, -1, 0);
        assert_string_equal(english(game_prompt(yard.game).choices.items[1].words), "Done.");
        yard_do(&yard, (Command){COMMAND_CHOOSE, .index = 1});
        yard_do(&yard, (Command){COMMAND_CHOOSE});
    }
    assert_int_equal(yard.game->world.avatar.gold, 7);
    assert_int_equal(errand(&yard).state, QUEST_RESOLVED);
    yard_free(&yard);
}

static void coming_home_names_those_with_news(void **state) {
    (void)state;
    Yard yard = yard_start(ARENA("#g<t...#"), ERRAND);
    yard_use(&yard, "smite", (Point){3, 1});
    yard_move(&yard, -1, 1);
    yard_do(&yard, (Command){COMMAND_ASCEND});
    assert_string_equal(english(*scene_log_line(game_scene(yard.game), 0)), "The giver has news.");
    yard_free(&yard);
}

static void a_markup_changes_what_the_shop_asks(void **state) {
    (void)state;
    Yard yard = yard_start(ARENA("#g<....#"), ERRAND);
    yard_move(&yard, -1, 0);
    yard_do(&yard, (Command){COMMAND_CHOOSE});
    const World *world = &yard.game->world;
    assert_int_equal(
        shop_buying_offer(world, inventory_at(&world->items, shop_keeper(world)->wares, 0)).price, 75);
    yard_free(&yard);
}

// A speaker who can be killed must say what that does, and no talk may hang on what the hero lacks.
static void no_giver_dies_unnoticed_and_every_node_has_a_free_answer(void **state) {
    const Content *content = *state;
    for (PlotRef plot = 1; plot <= content_count(content, KIND_PLOT); plot++)
        EACH (const DialogueNode, node, content_plot(content, plot)->dialogue) {
            const CreatureDef *speaker = content_monster(content, node->speaker);
            if (node->speaker && speaker->side == SIDE_NEUTRAL && !speaker->essential)
                assert_non_null(effects_find(traits_hook(&speaker->traits, HOOK_DEATH), EFFECT_FLAG));
            bool has_free_choice = !node->choices.count;
            EACH (const DialogueChoice, choice, node->choices)
                has_free_choice |= !formula_given(&choice->when) && !formula_given(&choice->needs);
            assert_true(has_free_choice);
        }
}

static void each_seed_keeps_one_opening_and_half_of_the_side_quests(void **state) {
    enum { SEEDS = 200, MOST_PLOTS = 64 };
    const Content *content = *state;
    int times_kept[MOST_PLOTS] = {0};
    assert_true(content_count(content, KIND_PLOT) < MOST_PLOTS);
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        int balance = 0;
        int openings = 0;
        for (PlotRef plot = 1; plot <= content_count(content, KIND_PLOT); plot++) {
            bool kept = content_plot_in_play(content, plot, seed);
            times_kept[plot] += kept;
            if (*content_plot(content, plot)->draw)
                balance += kept ? 1 : -1;
            openings += kept && *content_plot(content, plot)->one_of;
        }
        assert_int_equal(openings, 1);
        assert_int_equal(balance, 0);
    }
    for (PlotRef plot = 1; plot <= content_count(content, KIND_PLOT); plot++)
        if (*content_plot(content, plot)->draw)
            assert_in_range(times_kept[plot], SEEDS / 3, SEEDS * 2 / 3);
        else if (*content_plot(content, plot)->one_of)
            assert_in_range(times_kept[plot], SEEDS / 6, SEEDS / 3);
        else
            assert_int_equal(times_kept[plot], SEEDS);
}

static void the_bot_gets_out_of_a_binding_maze(void **state) {
    (void)state;
    Yard yard = yard_start(
        ARENA("#g<....#"),
        "'dialogue': [{'id': 'maze', 'speaker': 'giver', 'text': '?', 'binding': true, 'choices': ["
        "{'text': 'a', 'next': 'maze'}, {'text': 'b', 'next': 'maze'}, {'text': 'c', 'needs': '0', 'why': "
        "'no'}, {'text': 'd', 'next': 'maze'}, {'text': 'e'}]}]");
    Bot *bot = bot_new(BOT_SKILLED);
    yard_move(&yard, -1, 0);
    Refusal last = REFUSAL_NONE;
    for (int step = 0; step < 400 && !game_run(yard.game).depth; step++)
        last = game_submit(yard.game, bot_decide(bot, yard.game, last));
    assert_int_equal(game_run(yard.game).depth, 1);
    bot_free(bot);
    yard_free(&yard);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_target_counts_however_it_dies),
        cmocka_unit_test(a_quest_item_cannot_be_burnt_dropped_or_sold),
        cmocka_unit_test(a_topic_is_news_and_its_reward_is_paid_once),
        cmocka_unit_test(coming_home_names_those_with_news),
        cmocka_unit_test(a_markup_changes_what_the_shop_asks),
        cmocka_unit_test(no_giver_dies_unnoticed_and_every_node_has_a_free_answer),
        cmocka_unit_test(each_seed_keeps_one_opening_and_half_of_the_side_quests),
        cmocka_unit_test(the_bot_gets_out_of_a_binding_maze)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
