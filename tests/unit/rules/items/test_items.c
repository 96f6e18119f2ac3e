// Disguises, loot tables, shops' stock, wands between floors, and the bar.
#include "content/loot.h"
#include "rules/items/belongings.h"
#include "support/card_text.h"
#include "support/english.h"
#include "support/mods.h"
#include "support/skirmish.h"

#include <string.h>

enum { MOST_ITEMS = 64, SEEDS = 200 };

static const char RECORDS[] =
    "[power]\nkey=t_quaff\nname=Secret\nuse=instant\ntarget=self\neffect=heal,1\n"
    "[power]\nkey=t_splash\nname=Secret\ntype=thrown_flask\nradius=1\neffect=damage,fire,9\n"
    "[power]\nkey=t_zap\nuse=instant\ntarget=self\n"
    "[item]\nid=t_brew\nname=Secret "
    "A\nicon=health_potion\nunknown=t\nuse_power=t_quaff\nthrow_power=t_splash\nprice=400\n"
    "[item]\nid=t_other\nbase=t_brew\nname=Secret B\nicon=mana_potion\nprice=4\n"
    "[item]\nid=t_red\nname=Red\ndisguises=t\nthrow_power=throw_unknown\nprice=20\n"
    "[item]\nid=t_blue\nbase=t_red\nname=Blue\n[item]\nid=t_grey\nbase=t_red\nname=Grey\n"
    "[item]\nid=t_rod\ncharges=2\nuse_power=t_zap\n"
    "[slot]\nid=t_belt\n"
    "[item]\nid=t_cord\nslot=t_belt\ndepth=0,3\nsuits=mage\n[item]\nid=t_strap\nslot=t_belt\ndepth=0,"
    "3\nsuits=warden\n"
    "[item]\nid=t_girdle\nslot=t_belt\ndepth=4,9\n[item]\nid=t_relic\nslot=t_belt\nartifact=true\n"
    "[item]\nid=t_pike\nslot=weapon\nattack=attack_reach\n[item]\nid=t_club\nslot=weapon\n"
    "[affix]\nid=t_stout\nslot=t_belt\n[affix]\nid=t_late\nplace=suffix\nslot=t_belt\ndepth=4\n"
    "[loot]\nid=t_belts\nitem=t_cord\nitem=t_strap,9\nitem=t_girdle\nsuited=100\naffix_chance=100\n"
    "[loot]\nid=t_relics\nitem=t_relic\naffix_chance=100\n"
    "[loot]\nid=t_stock\nrolls=0\nalways=t_brew\nalways=t_other\nalso=t_belts\n"
    "[monster]\nid=t_keeper\nside=neutral\nai=still\nstock=t_stock\n"
    "[class]\nid=t_hero\ncarry=t_rod\ncarry=t_pike\ncarry=t_club\nbar=swing,11\n"
    "[floor]\nid=camp\nlegend=<,entry\nlegend=>,exit\nlegend=k,monster,t_keeper\n"
    "row=\"#####\"\nrow=\"#k<>#\"\nrow=\"#####\"\n";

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

static void obey(Game *game, Command command) {
    assert_int_equal(game_submit(game, command), REFUSAL_NONE);
}

static ItemRef item_named(const Game *game, const char *id) {
    return fixture_find(game_content(game), KIND_ITEM, id);
}

static Command use_of(const Game *game, const char *id) {
    const World *world = &game->world;
    return (Command){COMMAND_USE_ITEM, .item = inventory_find_def(&world->items, world_hero(world)->inventory,
                                                                  item_named(game, id))
                                                   ->self.generation};
}

static void looks_are_shuffled_by_seed_and_never_shared(void **state) {
    const Content *content = *state;
    ItemRef brew = fixture_find(content, KIND_ITEM, "t_brew");
    ItemRef red = fixture_find(content, KIND_ITEM, "t_red");
    int times[3] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        ItemRef look = item_look(content, brew, seed);
        assert_in_range(look, red, red + 2);
        assert_int_not_equal(look, item_look(content, brew + 1, seed));
        times[look - red]++;
    }
    for (int i = 0; i < COUNT_OF(times); i++)
        assert_true(times[i] > SEEDS / 5);
}

static uint64_t hash_card(uint64_t hash, Card card) {
    hash = hash_bytes(hash, &card.icon, sizeof card.icon);
    CardText shown = card_text(card);
    return hash_bytes(hash, shown.text, strlen(shown.text));
}

static uint64_t hash_shelf(uint64_t hash, const Game *game, int (*list)(const Game *, ItemView *, int)) {
    ItemView items[MOST_ITEMS];
    for (int i = 0, count = list(game, items, MOST_ITEMS); i < count; i++) {
        if (content_item(game_content(game), items[i].item)->slot)
            continue;
        const int shown[] = {items[i].item, items[i].count, items[i].price, (int)items[i].to_trade};
        hash = hash_card(hash_bytes(hash, shown, sizeof shown), card_of_stack(game, items[i].id));
    }
    return hash;
}

// Of the bag, the wares, the bar, the log and what lies underfoot.
static uint64_t hash_shown(uint64_t hash, const Game *game) {
    Point at = world_hero(&game->world)->at;
    hash = hash_shelf(hash_shelf(hash, game, game_bag), game, game_wares);
    hash = hash_bytes(hash, &scene_cell(game_scene(game), at)->loot, sizeof(ItemRef));
    for (int slot = 0; slot < BAR_SLOTS; slot++)
        hash = hash_bytes(hash, (PowerRef[]){game_bar_slot(game, slot).power}, sizeof(PowerRef));
    EACH (const Event, event, game_events(game))
        if (event->kind == EVENT_MESSAGE) {
            const char *text = english(event->said->message);
            hash = hash_bytes(hash, text, strlen(text));
        }
    return hash;
}

// Buys the red potion and the blue, whichever they are, then sorts, sells, drops and loses to a thief.
static uint64_t hash_of_handling(const Content *content, uint64_t seed) {
    Game *game = start(content, seed);
    World *world = &game->world;
    ItemView wares[MOST_ITEMS];
    world->avatar.gold = 1000;
    obey(game, (Command){COMMAND_MOVE, {-1, 0}});
    uint64_t hash = hash_shown(HASH_START, game);
    for (int i = game_wares(game, wares, MOST_ITEMS) - 1; i > 0; i--) {
        obey(game, (Command){COMMAND_BUY, .item = wares[i].id});
        hash = hash_shown(hash, game);
    }
    obey(game, (Command){COMMAND_SORT});
    int carried = game_bag(game, wares, MOST_ITEMS);
    const Command commands[] = {{COMMAND_SELL, .item = wares[carried - 1].id},
                                {COMMAND_CANCEL},
                                {COMMAND_DROP, .item = wares[carried - 2].id},
                                {COMMAND_PICK_UP}};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        obey(game, commands[i]);
        hash = hash_shown(hash, game);
    }
    assert_false(game_power(game, fixture_find(content, KIND_POWER, "t_quaff")).known);
    StatBlock *keeper = level_creature_at(&world->level, (Point){1, 1});
    for (int i = 0; i < carried; i++)
        belongings_steal(world, keeper, world_hero(world));
    EACH (const Event, event, game_events(game))
        assert_true(event->kind != EVENT_MESSAGE || !strstr(english(event->said->message), "Secret"));
    game_free(game);
    return hash;
}

static uint64_t seed_where(const Content *content, const char *brew_look, const char *other_look) {
    ItemRef brew = fixture_find(content, KIND_ITEM, "t_brew");
    uint64_t seed = 0;
    while (item_look(content, brew, seed) != fixture_find(content, KIND_ITEM, brew_look) ||
           item_look(content, brew + 1, seed) != fixture_find(content, KIND_ITEM, other_look))
        seed++;
    return seed;
}

static void two_runs_with_swapped_looks_cannot_be_told_apart(void **state) {
    const Content *content = *state;
    uint64_t shown = hash_of_handling(content, seed_where(content, "t_red", "t_blue"));
    assert_true(shown == hash_of_handling(content, seed_where(content, "t_blue", "t_red")));
    assert_true(shown != hash_of_handling(content, seed_where(content, "t_red", "t_grey")));
}

static ItemStack roll_one(const Content *content, const char *table, int depth, ClassRef hero_class,
                          Rng *rng) {
    LootDrop drop = loot_roll(content, fixture_find(content, KIND_LOOT, table), depth, rng);
    assert_int_equal(drop.count, 1);
    return loot_finish(content, drop.items[0], depth, hero_class, rng);
}

static void loot_follows_depth_and_class(void **state) {
    const Content *content = *state;
    ClassRef mage = fixture_find(content, KIND_CLASS, "mage");
    Rng rng = rng_stream(1, "loot");
    for (int i = 0; i < SEEDS; i++) {
        assert_string_equal(english_item(content, roll_one(content, "t_belts", 3, mage, &rng)),
                            "t_stout t_cord");
        assert_string_equal(english_item(content, roll_one(content, "t_belts", 4, mage, &rng)),
                            "t_stout t_girdle t_late");
        assert_int_not_equal(roll_one(content, "t_belts", 20, mage, &rng).def, 0);
        assert_string_equal(english_item(content, roll_one(content, "t_relics", 4, mage, &rng)), "t_relic");
    }
}

static void shops_restock_once_a_boss_and_for_the_depth_reached(void **state) {
    Game *game = start(*state, 1);
    ItemView wares[MOST_ITEMS];
    game->world.avatar.gold = 1000;
    obey(game, (Command){COMMAND_MOVE, {-1, 0}});
    assert_int_equal(game_wares(game, wares, MOST_ITEMS), 3);
    assert_int_not_equal(wares[0].item, item_named(game, "t_girdle"));
    obey(game, (Command){COMMAND_BUY, .item = wares[0].id});
    for (int bosses = 0; bosses < 2; bosses++) {
        obey(game, (Command){COMMAND_CANCEL});
        game->world.record.deepest = 3;
        game->world.record.bosses_slain = bosses;
        game = skirmish_reload(game);
        obey(game, (Command){COMMAND_MOVE, {-1, 0}});
        assert_int_equal(game_wares(game, wares, MOST_ITEMS), 2 + bosses);
    }
    assert_int_equal(wares[0].item, item_named(game, "t_girdle"));
    game_free(game);
}

static void charges_come_back_only_on_a_new_deepest_floor(void **state) {
    Game *game = start(*state, 1);
    PowerRef zap = fixture_find(*state, KIND_POWER, "t_zap");
    skirmish_set_stat(game, STAT_MAX_HP, 5000);
    obey(game, (Command){COMMAND_USE, .power = zap});
    obey(game, (Command){COMMAND_DESCEND});
    assert_int_equal(game_power(game, zap).count, 2);
    obey(game, (Command){COMMAND_USE, .power = zap});
    obey(game, (Command){COMMAND_ASCEND});
    assert_int_equal(game_run(game).depth, 0);
    obey(game, (Command){COMMAND_DESCEND});
    assert_int_equal(game_run(game).depth, 1);
    assert_int_equal(game_power(game, zap).count, 1);
    game_free(game);
}

static void the_attack_slot_follows_the_weapon_unless_locked(void **state) {
    Game *game = start(*state, 1);
    PowerRef swing = content_rules(*state)->attack;
    obey(game, use_of(game, "t_pike"));
    assert_int_equal(game_bar_slot(game, BAR_SLOT_M1).power,
                     fixture_find(*state, KIND_POWER, "attack_reach"));
    game = skirmish_reload(game);
    obey(game, use_of(game, "t_club"));
    assert_int_equal(game_bar_slot(game, BAR_SLOT_M1).power, swing);
    obey(game, (Command){COMMAND_LOCK, .index = BAR_SLOT_M1});
    obey(game, use_of(game, "t_pike"));
    assert_int_equal(game_bar_slot(game, BAR_SLOT_M1).power, swing);
    game_free(game);
}

static void a_new_power_takes_a_consumables_slot_on_a_full_bar(void **state) {
    Game *game = start(*state, 1);
    PowerRef fireball = fixture_find(*state, KIND_POWER, "fireball");
    assert_int_equal(game_bar_slot(game, 0).power, fixture_find(*state, KIND_POWER, "t_zap"));
    for (int slot = 1; slot < BAR_SLOTS; slot++)
        obey(game, (Command){COMMAND_LOCK, .index = slot});
    skirmish_teach(game, fireball);
    obey(game, (Command){COMMAND_WAIT});
    assert_int_equal(game_bar_slot(game, 0).power, fireball);
    game_free(game);
}

static void mistakes_in_item_data_are_located(void **state) {
    (void)state;
    static const struct {
        const char *text, *place, *cause;
    } MISTAKES[] = {
        {"[affix]\nid=x\n", "a.txt:1", "needs a 'slot'"},
        {"[item]\nid=x\ncharges=3\n", "a.txt:3", "need a 'use_power'"},
        {"[item]\nid=x\nattack=swing\n", "a.txt:3", "needs a 'slot'"},
        {"[item]\nid=x\ndepth=5,2\n", "a.txt:3", "is less than LEAST"},
        {"[item]\nid=x\nunknown=tea\nuse_power=mana_potion\n", "a.txt:3", "disguises=tea"},
        {"[item]\nid=x\nunknown=tea\nuse_power=fireball\n[item]\nid=y\ndisguises=tea\n", "a.txt:4",
         "must be instant"},
        {"[item]\nid=x\nunknown=tea\nuse_power=mana_potion\n[item]\nid=y\ndisguises=tea\nthrow_power=throw_"
         "unknown\n",
         "a.txt:1", "needs a 'throw_power'"},
        {"[loot]\nid=x\nalso=x\n", "a.txt:3", "a loop"},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Modded modded = modded_load(MISTAKES[i].text, NULL);
        modded_expect(&modded, MISTAKES[i].place, MISTAKES[i].cause);
        modded_free(&modded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looks_are_shuffled_by_seed_and_never_shared),
        cmocka_unit_test(two_runs_with_swapped_looks_cannot_be_told_apart),
        cmocka_unit_test(loot_follows_depth_and_class),
        cmocka_unit_test(shops_restock_once_a_boss_and_for_the_depth_reached),
        cmocka_unit_test(charges_come_back_only_on_a_new_deepest_floor),
        cmocka_unit_test(the_attack_slot_follows_the_weapon_unless_locked),
        cmocka_unit_test(a_new_power_takes_a_consumables_slot_on_a_full_bar),
        cmocka_unit_test(mistakes_in_item_data_are_located),
    };
    return cmocka_run_group_tests(tests, set_up, fixture_teardown);
}
