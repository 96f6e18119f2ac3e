// The inventory, the shop and the smith, by mouse alone and by keyboard alone.
#include "content/loot.h"
#include "game/game_state.h"
#include "menus/core/tooltip.h"
#include "support/trial.h"
#include "support/ui.h"
#include "text/tooltips/cards.h"
#include "text/tooltips/item.h"

enum { MOST_ITEMS = 16, STEPS_TO_SMITH = 2 };

static const char RECORDS[] =
    "[rules]\nsell_percent=25\n"
    "[power]\nkey=test_lob\ntype=thrown_flask\neffect=damage,physical,3\n"
    "[power]\nkey=test_hurl\ntype=thrown_flask\neffect=damage,physical,7\n"
    "[power]\nkey=test_sip\nuse=instant\ntarget=self\neffect=gold,5\n"
    "[item]\nid=test_weak\nunknown=test\nuse_power=test_sip\nthrow_power=test_lob\n"
    "[item]\nid=test_strong\nbase=test_weak\nthrow_power=test_hurl\n"
    "[item]\nid=test_look\ndisguises=test\nthrow_power=throw_unknown\n[item]\nid="
    "test_look_too\nbase=test_look\n"
    "[item]\nid=test_vest\nslot=body\nprice=80\nmodify=defense,4\n"
    "[item]\nid=test_purse\ngold=50\n"
    "[loot]\nid=test_brews\nalways=test_weak\nalways=test_strong\n"
    "[monster]\nid=test_smith\nside=neutral\nai=still\nstock=test_brews\nsmith=true\n";

static void start(Player *player) {
    scratch_write(&player->folder, "mod/data/zz_items.txt", RECORDS);
    player_start(player,
                 "legend=s,monster,test_smith\nlegend=g,item,test_purse\nlegend=v,item,test_vest\n" ROW(
                     "########") ROW("#sgv<a>#") ROW("########"));
    for (int step = 0; step < STEPS_TO_SMITH; step++)
        player_tap(player, SDL_SCANCODE_LEFT);
}

static void click(Player *player, Spot spot) {
    player_click(player, rect_centre(spot.rect), SDL_BUTTON_LEFT);
}

static void choose(Player *player, Spot spot) {
    player_focus(player, spot);
    player_tap(player, SDL_SCANCODE_RETURN);
}

static void drag(Player *player, Spot from, Spot to) {
    player_drag(player, rect_centre(from.rect), rect_centre(to.rect));
}

// The first cell of that kind that is for this slot, or with no slot the first that is empty.
static Spot item_place_spot(const Player *player, ItemPlaceKind kind, const char *slot) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->item_place.kind == kind &&
            (slot ? spot->item_place.slot == player_find(player, KIND_SLOT, slot) : !spot->item_place.item))
            return *spot;
    fail_msg("there is no such cell");
    return (Spot){0};
}

static int defense(const Player *player) {
    return player_hero(player).stats[STAT_DEFENSE];
}

static const char *id_at(const Player *player, int index) {
    ItemView bag[MOST_ITEMS];
    assert_true(game_bag(player_game(player), bag, MOST_ITEMS) > index);
    return content_item(game_content(player_game(player)), bag[index].item)->head.id;
}

static void open_shop(Player *player) {
    start(player);
    player_tap(player, SDL_SCANCODE_LEFT);
    assert_int_equal(player_screen(player), SCREEN_SHOP);
}

static void gear_is_dragged_on_and_off_its_own_slot(void **state) {
    Player *player = *state;
    start(player);
    player_tap(player, SDL_SCANCODE_I);
    drag(player, player_item_spot(player, "test_vest"), item_place_spot(player, ITEM_PLACE_WORN, "ring"));
    assert_int_equal(game_run(player_game(player)).turn, STEPS_TO_SMITH);
    drag(player, player_item_spot(player, "test_vest"), item_place_spot(player, ITEM_PLACE_WORN, "body"));
    assert_int_equal(defense(player), 4);
    player_click(player, rect_centre(player_item_spot(player, "test_ring").rect), SDL_BUTTON_RIGHT);
    assert_int_equal(defense(player), 13);
    drag(player, player_item_spot(player, "test_vest"), item_place_spot(player, ITEM_PLACE_BAG, NULL));
    assert_int_equal(defense(player), 9);
}

static void the_bag_is_arranged_and_sorted_in_no_time(void **state) {
    Player *player = *state;
    start(player);
    player_tap(player, SDL_SCANCODE_I);
    drag(player, player_item_spot(player, "test_potion"), player_item_spot(player, "test_ring"));
    assert_string_equal(id_at(player, 0), "test_ring");
    click(player, player_command_spot(player, COMMAND_SORT));
    assert_string_equal(id_at(player, 0), "test_vest");
    assert_string_equal(id_at(player, 2), "test_potion");
    drag(player, player_item_spot(player, "test_vest"), item_place_spot(player, ITEM_PLACE_BAG, NULL));
    assert_string_equal(id_at(player, 2), "test_vest");
    player_tap(player, SDL_SCANCODE_TAB);
    assert_string_equal(id_at(player, 0), "test_vest");
    assert_int_equal(game_run(player_game(player)).turn, STEPS_TO_SMITH);
}

static void an_items_actions_are_put_away_without_leaving_the_bag(void **state) {
    Player *player = *state;
    start(player);
    player_tap(player, SDL_SCANCODE_I);
    uint64_t before = game_hash(player_game(player));
    Spot vest = player_item_spot(player, "test_vest");
    choose(player, vest);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_true(spot_id_equal(player_ui(player)->pointed, vest.id));
    click(player, vest);
    click(player, player_slot_spot(player, 3));
    assert_int_equal(player_screen(player), SCREEN_INVENTORY);
    assert_true(game_hash(player_game(player)) == before);
    click(player, vest);
    click(player, player_command_spot(player, COMMAND_DROP));
    assert_int_equal(scene_cell(game_scene(player_game(player)), player_hero(player).at)->loot,
                     player_find(player, KIND_ITEM, "test_vest"));
}

static const char *look_of(const Player *player, const char *id) {
    const Content *content = game_content(player_game(player));
    return content_item(content, item_look(content, player_find(player, KIND_ITEM, id),
                                           game_run(player_game(player)).seed))
        ->head.id;
}

static void buy_unknown_potions_and_open_the_bag(Player *player) {
    open_shop(player);
    player_tap(player, SDL_SCANCODE_RETURN);
    player_tap(player, SDL_SCANCODE_RETURN);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_I);
}

static void the_unknown_potion_that_was_chosen_is_the_one_thrown(void **state) {
    Player *player = *state;
    const char *const ids[] = {"test_weak", "test_strong"};
    const Point foe = {5, 1};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        buy_unknown_potions_and_open_the_bag(player);
        int health = player_health_at(player, foe);
        choose(player, player_item_spot(player, look_of(player, ids[i])));
        choose(player,
               player_intent_spot(player, INTENT_FIRE, player_find(player, KIND_POWER, "throw_unknown")));
        assert_int_equal(player_screen(player), SCREEN_PLAY);
        player_tap(player, SDL_SCANCODE_RETURN);
        assert_int_equal(player_health_at(player, foe), health - (i ? 7 : 3));
    }
}

static void trying_a_potion_closes_the_bag_to_show_what_it_does(void **state) {
    Player *player = *state;
    buy_unknown_potions_and_open_the_bag(player);
    player_click(player, rect_centre(player_item_spot(player, look_of(player, "test_weak")).rect),
                 SDL_BUTTON_RIGHT);
    assert_int_equal(player_hero(player).gold, 55);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

static void selling_and_buying_back_by_dragging(void **state) {
    Player *player = *state;
    open_shop(player);
    drag(player, player_item_spot(player, "test_vest"), item_place_spot(player, ITEM_PLACE_WARES, NULL));
    assert_int_equal(player_hero(player).gold, 70);
    drag(player, item_place_spot(player, ITEM_PLACE_WARES, "body"),
         item_place_spot(player, ITEM_PLACE_BAG, NULL));
    assert_int_equal(player_hero(player).gold, 50);
    assert_string_equal(id_at(player, 2), "test_vest");
}

static void trade_with_the_smith(Player *player, void (*press)(Player *, Spot)) {
    open_shop(player);
    press(player, player_intent_spot(player, INTENT_DETAIL, 1));
    press(player, player_item_spot(player, "test_vest"));
    assert_int_equal(player_hero(player).gold, 10);
    press(player, player_intent_spot(player, INTENT_DETAIL, 0));
    press(player, player_item_spot(player, "test_vest"));
    assert_int_equal(player_hero(player).gold, 10 + (80 + 40) / 4);
    press(player, player_command_spot(player, COMMAND_CANCEL));
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

static void the_smith_upgrades_and_buys_by_mouse(void **state) {
    trade_with_the_smith(*state, click);
}

static void the_smith_upgrades_and_buys_by_keyboard(void **state) {
    trade_with_the_smith(*state, choose);
}

static ItemStack with_two_affixes(const Content *content, ItemRef ref, Rng *rng) {
    ItemStack item = {ref, 1, .make.upgrade = 1};
    for (AffixPlace place = 0; place < AFFIX_PLACES; place++)
        item.make.affixes[place] = loot_pick_affix(content, item, place, rng_between(rng, 1, 20), rng);
    return item;
}

static void the_longest_comparisons_fit_the_screen(void **state) {
    Player *player = *state;
    start(player);
    Ui ui = *player_ui(player);
    void *content = NULL;
    trial_setup(&content);
    Rng rng = rng_stream(1, "tooltips");
    int tallest = 0;
    for (ItemRef worn = 1; worn <= content_count(content, KIND_ITEM); worn++) {
        SlotRef slot = content_item(content, worn)->slot;
        Trial trial = trial_start(content);
        trial_wear(&trial, with_two_affixes(content, worn, &rng));
        for (ItemRef ref = 1; ref <= content_count(content, KIND_ITEM); ref++) {
            if (ref != worn && (!slot || content_item(content, ref)->slot != slot || rng_percent(&rng, 75)))
                continue;
            Item item = {.def = ref,
                         .count = 1,
                         .make = with_two_affixes(content, ref, &rng).make,
                         .worn = ref == worn};
            Card card = card_of_world_item(trial.game, &item);
            WordedCard worded = ui_word_card(&ui, &card);
            tallest = int_max(tallest, tooltip_height(&ui, &worded, ui.bounds.height - 2 * MARGIN));
            card_free(&card);
        }
        trial_free(&trial);
    }
    assert_in_range(tallest, 200, ui.bounds.height - MARGIN);
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(gear_is_dragged_on_and_off_its_own_slot),
        PLAYER_TEST(the_bag_is_arranged_and_sorted_in_no_time),
        PLAYER_TEST(an_items_actions_are_put_away_without_leaving_the_bag),
        PLAYER_TEST(the_unknown_potion_that_was_chosen_is_the_one_thrown),
        PLAYER_TEST(trying_a_potion_closes_the_bag_to_show_what_it_does),
        PLAYER_TEST(selling_and_buying_back_by_dragging),
        PLAYER_TEST(the_smith_upgrades_and_buys_by_mouse),
        PLAYER_TEST(the_smith_upgrades_and_buys_by_keyboard),
        PLAYER_TEST(the_longest_comparisons_fit_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
