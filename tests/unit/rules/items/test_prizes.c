// Gear that the hero has or has worn does not come again as a prize, and the game's artifacts cover a run.
#include "rules/builds/boons.h"
#include "rules/combat/population.h"
#include "rules/items/belongings.h"
#include "rules/items/prizes.h"
#include "support/skirmish.h"

enum { SEEDS = 40, MOST_WARES = 16, LEAST_RIVALS = 4 };

static const char RECORDS[] =
    "[item]\nid=t_hat\nslot=head\nprice=40\n[item]\nid=t_cap\nslot=head\nprice=40\n"
    "[item]\nid=t_crown\nslot=head\nprice=40\nartifact=true\n[item]\nid=t_orb\nbase=t_crown\ndrop_chance=50\n"
    "[loot]\nid=t_hats\nitem=t_hat,9\nitem=t_cap\n"
    "[monster]\nid=t_hoarder\nloot=t_hats\n[monster]\nid=t_dandy\ngear=t_hat\n"
    "[monster]\nid=t_king\nrank=boss\ndrop=t_crown\n[monster]\nid=t_queen\nrank=unique\ndrop=t_orb\n"
    "[monster]\nid=t_keeper\nside=neutral\nai=still\nstock=t_hats\n"
    "[rules]\ngear_drop_chance=100\nsell_percent=25\n"
    "[class]\nid=t_hero\ngear=t_hat\n"
    "[floor]\nid=camp\nlegend=<,entry\nlegend=>,exit\nlegend=k,monster,t_keeper\n"
    "row=\"########\"\nrow=\"#k<>...#\"\nrow=\"########\"\n"
    "[floor]\nid=t_below\nafter=camp\nlegend=<,entry\nlegend=>,exit\nlegend=$,loot,t_hats\n"
    "row=\"########\"\nrow=\"#<.$$.>#\"\nrow=\"########\"\n";

static int set_up(void **state) {
    *state = fixture_content(RECORDS);
    return 0;
}

static Game *start(const Content *content, uint64_t seed) {
    Diagnostics diagnostics = {0};
    Game *game =
        game_new(content, &(RunSetup){seed, fixture_find(content, KIND_CLASS, "t_hero")}, &diagnostics);
    fixture_expect_no_errors(&diagnostics);
    return game;
}

static ItemRef named(const Game *game, const char *id) {
    return fixture_find(game_content(game), KIND_ITEM, id);
}

static void obey(Game *game, Command command) {
    assert_int_equal(game_submit(game, command), REFUSAL_NONE);
}

static void do_with(Game *game, CommandKind kind, const char *id) {
    const World *world = &game->world;
    const Item *item = inventory_find_def(&world->items, world_hero(world)->inventory, named(game, id));
    obey(game, (Command){kind, .item = item->self.generation});
}

static void give(Game *game, const char *id) {
    belongings_give(&game->world, world_hero(&game->world), (RefAmount){named(game, id), 1});
}

// Returns what lay on top there, or 0.
static ItemRef sweep(Game *game, Point at) {
    ItemSystem *items = &game->world.items;
    InventoryHandle pile = level_pile(&game->world.level, at);
    Item *top = inventory_size(items, pile) ? inventory_at(items, pile, 0) : NULL;
    return top ? inventory_remove(items, pile, top, top->count).def : 0;
}

static void throw_away(Game *game, const char *id) {
    do_with(game, COMMAND_DROP, id);
    assert_int_equal(sweep(game, world_hero(&game->world)->at), named(game, id));
}

static ItemRef spoils_of(Game *game, const char *monster) {
    World *world = &game->world;
    Point at = {5, 1};
    StatBlock *block =
        population_add(world, fixture_find(world->content, KIND_MONSTER, monster), 0, at, AWARE_ASLEEP);
    belongings_drop_all(world, block);
    return sweep(game, at);
}

static void what_is_worn_or_was_is_not_dropped(void **state) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Game *game = start(*state, seed);
        if (seed % 4 == 1)
            do_with(game, COMMAND_USE_ITEM, "t_hat");
        if (seed % 4)
            throw_away(game, "t_hat");
        if (seed % 4 == 3)
            game = skirmish_reload(game);
        assert_int_equal(spoils_of(game, seed < SEEDS / 2 ? "t_hoarder" : "t_dandy"),
                         seed < SEEDS / 2 ? named(game, "t_cap") : 0);
        game_free(game);
    }
}

static void plain_gear_that_was_only_carried_can_come_again(void **state) {
    Game *game = start(*state, 1);
    give(game, "t_cap");
    throw_away(game, "t_cap");
    assert_int_equal(spoils_of(game, "t_hoarder"), named(game, "t_cap"));
    game_free(game);
}

static void a_floor_repeats_nothing_and_pays_gold_when_its_table_is_spent(void **state) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Game *game = start(*state, seed);
        obey(game, (Command){COMMAND_MOVE, {1, 0}});
        ItemRef finds[] = {sweep(game, (Point){3, 1}), sweep(game, (Point){4, 1})};
        int cap = finds[1] == named(game, "t_cap");
        assert_int_equal(finds[cap], named(game, "t_cap"));
        assert_int_equal(finds[!cap], world_rules(&game->world)->coin);
        game_free(game);
    }
}

static void a_shop_does_not_stock_what_is_worn(void **state) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Game *game = start(*state, seed);
        ItemView wares[MOST_WARES];
        obey(game, (Command){COMMAND_MOVE, {-1, 0}});
        assert_int_equal(game_wares(game, wares, MOST_WARES), 1);
        assert_int_equal(wares[0].item, named(game, "t_cap"));
        give(game, "t_crown");
        do_with(game, COMMAND_SELL, "t_crown");
        assert_true(prizes_was_had(&game->world, named(game, "t_crown")));
        game_free(game);
    }
}

static void a_bosss_trophy_that_was_had_gives_way_to_another_artifact(void **state) {
    for (int had = 0; had < 2; had++) {
        Game *game = start(*state, 1);
        if (had) {
            give(game, "t_crown");
            throw_away(game, "t_crown");
        }
        ItemRef prize = spoils_of(game, "t_king");
        assert_true(content_item(*state, prize)->artifact);
        assert_int_equal(prize == named(game, "t_crown"), !had);
        game_free(game);
    }
}

static void a_trophy_is_its_own_in_its_share_of_seeds(void **state) {
    int own = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Game *game = start(*state, seed);
        ItemRef prize = spoils_of(game, "t_queen");
        assert_true(prize == named(game, "t_orb") || prize == world_rules(&game->world)->coin);
        own += prize == named(game, "t_orb");
        game_free(game);
    }
    assert_in_range(own, SEEDS / 4, 3 * SEEDS / 4);
}

static void a_boon_never_offers_an_artifact_that_was_had(void **state) {
    int offered = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Game *game = start(*state, seed);
        game->world.avatar.boons_won++;
        BoonOffer first = boons_offer(&game->world);
        EACH (const Boon, had, first) {
            if (had->kind != KIND_ITEM)
                continue;
            offered++;
            give(game, content_item(*state, had->ref)->head.id);
            throw_away(game, content_item(*state, had->ref)->head.id);
            BoonOffer later = boons_offer(&game->world);
            EACH (const Boon, boon, later)
                assert_false(boon->kind == KIND_ITEM && boon->ref == had->ref);
        }
        game_free(game);
    }
    assert_true(offered > 0);
}

static void every_slot_has_rival_artifacts_from_the_second_region_on(void **state) {
    const Content *content = *state;
    for (int depth = 4; depth <= 21; depth++)
        for (SlotRef slot = 1; slot <= content_count(content, KIND_SLOT); slot++) {
            int rivals = 0;
            for (ItemRef ref = 1; ref <= content_count(content, KIND_ITEM); ref++) {
                const ItemDef *item = content_item(content, ref);
                rivals += item->boon && item->slot == slot && depth >= item->depths.least &&
                          depth <= item->depths.most;
            }
            if (rivals < LEAST_RIVALS)
                fail_msg("%s has %d at depth %d", content_slot(content, slot)->head.id, rivals, depth);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_worn_or_was_is_not_dropped),
        cmocka_unit_test(plain_gear_that_was_only_carried_can_come_again),
        cmocka_unit_test(a_floor_repeats_nothing_and_pays_gold_when_its_table_is_spent),
        cmocka_unit_test(a_shop_does_not_stock_what_is_worn),
        cmocka_unit_test(a_bosss_trophy_that_was_had_gives_way_to_another_artifact),
        cmocka_unit_test(a_trophy_is_its_own_in_its_share_of_seeds),
        cmocka_unit_test(a_boon_never_offers_an_artifact_that_was_had),
        cmocka_unit_test(every_slot_has_rival_artifacts_from_the_second_region_on),
    };
    return cmocka_run_group_tests(tests, set_up, fixture_teardown);
}
