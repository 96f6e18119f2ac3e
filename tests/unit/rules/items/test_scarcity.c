// Pouches and services, where a scenario cannot follow them: exploring, stairs, arenas, tomes and the bot.
#include "rules/items/belongings.h"
#include "rules/map/appearance.h"
#include "support/invariants.h"
#include "support/played.h"
#include "support/skirmish.h"

enum { SEEDS = 30, COMMANDS = 150, PURSE_SIZE = 3, GEM_SALE = 10 };

static const char RECORDS[] = "[rules]\nsell_percent=25\n"
                              "[item]\nid=s_pebble\nprice=4\n[item]\nid=s_gem\nprice=40\n"
                              "[pouch]\nid=s_purse\nsize=3\nitem=s_pebble\nitem=s_gem\nrefill=s_gem,2\n"
                              "[item]\nid=s_tome\noffers=2\n"
                              "[power]\nkey=s_smite\nuse=instant\nrange=9\neffect=slay\n"
                              "[power]\nkey=s_ward\ntarget=self\neffect=barrier,20\n"
                              "[power]\nkey=s_curse\ntarget=self\neffect=damage,spirit,20\n"
                              "[item]\nid=s_good\non_buy=prepare,s_ward\nprice=10\n"
                              "[item]\nid=s_bad\non_buy=prepare,s_curse\nprice=1\n"
                              "[loot]\nid=s_stock\nrolls=0\nalways=s_good\nalways=s_bad\n"
                              "[monster]\nid=s_keeper\nside=neutral\nai=still\nstock=s_stock\n"
                              "[monster]\nid=s_boss\nai=still\n";

static ItemRef item(const Game *game, const char *id) {
    return fixture_find(game_content(game), KIND_ITEM, id);
}

static int carried(const Game *game, const char *id) {
    return inventory_count(&game->world.items, world_hero(&game->world)->inventory, item(game, id));
}

static int lying(const Game *game, const char *id) {
    int count = 0;
    EACH (const Pile, pile, game->world.level.piles)
        count += inventory_count(&game->world.items, pile->inventory, item(game, id));
    return count;
}

static void give(Game *game, const char *id, int count) {
    belongings_give(&game->world, world_hero(&game->world), (RefAmount){item(game, id), count});
}

static void place(const Content *content, Blueprint *room, DefKind kind, const char *id, Point at,
                  int count) {
    VEC_PUSH(room->placements, (Placement){kind, fixture_find(content, kind, id), at, count});
}

static void obey(Game *game, Command command) {
    assert_int_equal(game_submit(game, command), REFUSAL_NONE);
}

static void explore_all(Game *game) {
    for (int presses = 0; game_submit(game, (Command){COMMAND_EXPLORE}) != REFUSAL_EXPLORED; presses++)
        assert_true(presses < 2);
}

static void exploring_neither_stops_nor_goes_back_for_what_had_no_room(void **state) {
    Blueprint hall = skirmish_room(*state, 61, 3);
    hall.entry = (Point){1, 1};
    for (int x = 4; x < 40; x += 5)
        place(*state, &hall, KIND_ITEM, "s_gem", (Point){x, 1}, 1);
    Game *game = skirmish_start(*state, &hall, 1);
    give(game, "s_pebble", PURSE_SIZE);
    explore_all(game);
    belongings_take(&game->world, world_hero(&game->world), (RefAmount){item(game, "s_pebble"), PURSE_SIZE});
    game = skirmish_reload(game);
    assert_int_equal(game_submit(game, (Command){COMMAND_EXPLORE}), REFUSAL_EXPLORED);
    assert_int_equal(lying(game, "s_gem"), 8);
    game_free(game);
}

static void going_deeper_sells_only_what_had_no_room(void **state) {
    Played played = played_start(*state, 1, 1);
    Game *game = played.game;
    World *world = &game->world;
    give(game, "s_pebble", PURSE_SIZE);
    Point here = world_hero(world)->at;
    belongings_put_down(world, here, (RefAmount){item(game, "s_gem"), 2});
    belongings_put_down(world, here, (RefAmount){item(game, "s_tome"), 1});
    level_remember(&world->level, world->content, here, appearance_as_remembered(world, here));
    int gold = world->avatar.gold;
    for (int tries = 0; !game_run(game).depth && tries < 9; tries++)
        obey(game, (Command){COMMAND_DESCEND});
    assert_int_equal(game_run(game).depth, 1);
    assert_int_equal(world->avatar.gold, gold + 2 * GEM_SALE);
    obey(game, (Command){COMMAND_ASCEND});
    assert_int_equal(game_run(game).depth, 0);
    assert_int_equal(lying(game, "s_gem"), 0);
    assert_int_equal(lying(game, "s_tome"), 1);
    assert_int_equal(carried(game, "s_pebble"), PURSE_SIZE);
    played_free(&played);
}

// The hero, with a keeper to the west and a gateway to the east, and a boss beyond it.
static Game *start_before_arena(const Content *content) {
    Blueprint hall = skirmish_room(content, 11, 3);
    hall.entry = (Point){2, 1};
    hall.props[hall.width + 4] = fixture_find(content, KIND_TERRAIN, "gateway");
    hall.arena = (Rect){5, 1, 5, 1};
    hall.boss = fixture_find(content, KIND_MONSTER, "s_boss");
    place(content, &hall, KIND_MONSTER, "s_keeper", (Point){1, 1}, 1);
    place(content, &hall, KIND_MONSTER, "s_boss", (Point){9, 1}, 1);
    Game *game = skirmish_start(content, &hall, 1);
    game->world.avatar.gold = 1000;
    return game;
}

static void the_bot_buys_only_what_helps_and_it_goes_off_as_the_arena_shuts(void **state) {
    Played played = {start_before_arena(*state), bot_new(BOT_SKILLED)};
    obey(played.game, (Command){COMMAND_MOVE, {-1, 0}});
    while (game_prompt(played.game).kind)
        played_step(&played);
    played.game = skirmish_reload(played.game);
    const World *world = &played.game->world;
    assert_int_equal(world->avatar.gold, 990);
    for (int step = 0; step < 3; step++) {
        assert_int_equal(world_hero(world)->barrier, 0);
        obey(played.game, (Command){COMMAND_MOVE, {1, 0}});
    }
    assert_in_range(world_hero(world)->barrier, 1, 20); // it has begun to fade
    assert_int_equal(game_provisions(played.game).prepared.count, 0);
    played_free(&played);
}

static void a_boss_refills_a_pouch_as_far_as_there_is_room(void **state) {
    static const int AFTER[] = {2, 3, 3, 3, 4};
    PowerRef smite = fixture_find(*state, KIND_POWER, "s_smite");
    for (int before = 0; before < COUNT_OF(AFTER); before++) {
        Game *game = start_before_arena(*state);
        skirmish_teach(game, smite);
        if (before)
            give(game, "s_gem", before);
        obey(game, (Command){COMMAND_USE, {9, 1}, smite});
        assert_int_equal(game_run(game).bosses_slain, 1);
        assert_int_equal(carried(game, "s_gem"), AFTER[before]);
        assert_int_equal(lying(game, "s_gem"), 0);
        game_free(game);
    }
}

static void redraws_never_offer_a_power_twice_and_are_kept_when_nothing_is_left(void **state) {
    for (ClassRef hero_class = 1; hero_class <= content_count(*state, KIND_CLASS); hero_class++) {
        Played played = played_start(*state, hero_class, (uint64_t)hero_class);
        Game *game = played.game;
        give(game, "s_tome", 1);
        game->world.avatar.redraws = 99;
        const Item *tome =
            inventory_find_def(&game->world.items, world_hero(&game->world)->inventory, item(game, "s_tome"));
        obey(game, (Command){COMMAND_USE_ITEM, .item = tome->self.generation});
        VEC(PowerRef) seen = {0};
        int pages = 0;
        Refusal refusal = REFUSAL_NONE;
        for (; !refusal; pages++, refusal = game_submit(game, (Command){COMMAND_REDRAW})) {
            PromptView prompt = game_prompt(game);
            assert_true(prompt.offers.count > 0);
            EACH (const PowerRef, power, prompt.offers) {
                assert_false(REFS_INCLUDE(seen, *power));
                VEC_PUSH(seen, *power);
            }
        }
        assert_int_equal(refusal, REFUSAL_NO_OTHER_OFFER);
        assert_true(pages > 1);
        assert_int_equal(game_provisions(game).redraws, 100 - pages);
        PowerRef shown = game_prompt(game).offers.items[0];
        obey(game, (Command){COMMAND_CHOOSE});
        assert_true(game_power(game, shown).known);
        VEC_FREE(seen);
        played_free(&played);
    }
}

// Some seeds begin over the limit, as a run from before there was one does.
static void nothing_is_lost_and_no_command_overfills_a_pouch(void **state) {
    static const CommandKind KINDS[] = {COMMAND_MOVE, COMMAND_MOVE, COMMAND_PICK_UP, COMMAND_DROP,
                                        COMMAND_EXPLORE};
    PouchRef purse = fixture_find(*state, KIND_POUCH, "s_purse");
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Rng rng = rng_stream(seed, "pouches");
        Blueprint room = skirmish_room(*state, 5, 5);
        for (int i = 0; i < 6; i++)
            place(*state, &room, KIND_ITEM, i % 2 ? "s_gem" : "s_pebble", (Point){1 + i % 3, 1 + i / 3 * 2},
                  2);
        Game *game = skirmish_start(*state, &room, seed);
        int gifts = 1 + (int)seed % 6;
        give(game, "s_gem", gifts);
        for (int i = 0; i < COMMANDS; i++) {
            ItemView bag[2] = {0};
            game_bag(game, bag, COUNT_OF(bag));
            Command command = {KINDS[rng_below(&rng, COUNT_OF(KINDS))]};
            command.at = DIRECTIONS[rng_below(&rng, DIRECTION_COUNT)];
            command.item = bag[rng_below(&rng, COUNT_OF(bag))].id;
            int before = game_pouch(game, purse).used;
            game_submit(game, command);
            assert_in_range(game_pouch(game, purse).used, int_max(0, before - (command.kind == COMMAND_DROP)),
                            int_max(before, PURSE_SIZE));
            assert_int_equal(carried(game, "s_gem") + lying(game, "s_gem"), 6 + gifts);
            assert_int_equal(carried(game, "s_pebble") + lying(game, "s_pebble"), 6);
        }
        invariants_check(game);
        game_free(game);
    }
}

static int load_content(void **state) {
    *state = fixture_content(RECORDS);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exploring_neither_stops_nor_goes_back_for_what_had_no_room),
        cmocka_unit_test(going_deeper_sells_only_what_had_no_room),
        cmocka_unit_test(the_bot_buys_only_what_helps_and_it_goes_off_as_the_arena_shuts),
        cmocka_unit_test(a_boss_refills_a_pouch_as_far_as_there_is_room),
        cmocka_unit_test(redraws_never_offer_a_power_twice_and_are_kept_when_nothing_is_left),
        cmocka_unit_test(nothing_is_lost_and_no_command_overfills_a_pouch)};
    return cmocka_run_group_tests(tests, load_content, fixture_teardown);
}
