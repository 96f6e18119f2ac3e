// No sequence of commands loses or duplicates an item, an affix, an upgrade or a coin.
#include "support/invariants.h"
#include "support/skirmish.h"

#include <string.h>

enum { SEEDS = 40, COMMANDS = 300, MOST_ITEMS = 64, KINDS = 8, START_GOLD = 600 };

static const char RECORDS[] =
    "[rules]\nbag_size=5\nupgrade_price=5\n"
    "[item]\nid=l_blade\nslot=weapon\nprice=40\n[item]\nid=l_vest\nslot=body\nprice=20\n"
    "[item]\nid=l_gem\nprice=12\n[item]\nid=l_letter\nquest=true\n"
    "[item]\nid=l_rod\ncharges=3\nuse_power=l_zap\nprice=30\n"
    "[item]\nid=l_brew\nunknown=l\nuse_power=l_quaff\nthrow_power=l_splash\nprice=50\n"
    "[item]\nid=l_look\ndisguises=l\nthrow_power=throw_unknown\nprice=8\n"
    "[affix]\nid=l_keen\nslot=weapon\nslot=body\nweight=10000\nprice=8\n"
    "[affix]\nid=l_warm\nplace=suffix\nslot=weapon\nweight=10000\nprice=16\n"
    "[power]\nkey=l_zap\nuse=instant\ntarget=area\n[power]\nkey=l_quaff\nuse=instant\ntarget=self\n"
    "[power]\nkey=l_splash\ntype=thrown_flask\n"
    "[power]\nkey=l_filch\nrange=1\neffect=steal\neffect=steal_gold,7\neffect=damage,physical,3\n"
    "[power]\nkey=l_smite\neffect=slay,chance=40\n"
    "[power]\nkey=l_melt\ntarget=area\nneeds_room=true\neffect=terrain,lava\n"
    "[loot]\nid=l_stock\nrolls=5\naffix_chance=50\nitem=l_blade\nitem=l_vest\nitem=l_rod\n"
    "always=l_gem,4\nalways=l_brew,9\nalways=l_letter\n"
    "[monster]\nid=l_smith\nside=neutral\nai=still\nessential=true\nsmith=true\nstock=l_stock\n"
    "[monster]\nid=l_thief\nattack=l_filch\ncarry=l_gem,2\ncarry=l_blade\ncarry=l_letter\n";

// Totals over everything that can be reached: bags, piles and wares.
typedef struct {
    int counts[KINDS];
    int affix_marks; // a sum that changes if any affix goes, or moves to another kind of item
    int upgrades, spent, gold;
} Ledger;

static int kind_of(const Content *content, ItemRef item) {
    return item - fixture_find(content, KIND_ITEM, "l_blade");
}

static int enter(const World *world, InventoryHandle inventory, Ledger *ledger) {
    int size = inventory_size(&world->items, inventory);
    for (int i = 0; i < size; i++) {
        const Item *item = inventory_at(&world->items, inventory, i);
        if (item->def == world_rules(world)->coin) {
            ledger->gold += item->count;
            continue;
        }
        assert_in_range(kind_of(world->content, item->def), 0, KINDS - 1);
        ledger->counts[kind_of(world->content, item->def)] += item->count;
        ledger->affix_marks +=
            item->def * (item->make.affixes[AFFIX_PREFIX] + 3 * item->make.affixes[AFFIX_SUFFIX]);
        ledger->upgrades += item->make.upgrade;
        ledger->spent += item->make.spent;
    }
    return size;
}

static Ledger ledger_of(const Game *game) {
    const World *world = &game->world;
    Ledger ledger = {.gold = world->avatar.gold};
    int stacks = 0;
    EACH (const StatBlock, block, world->level.creatures)
        if (block->self.generation)
            stacks += enter(world, block->inventory, &ledger) + enter(world, block->wares, &ledger);
    EACH (const Pile, pile, world->level.piles)
        stacks += enter(world, pile->inventory, &ledger);
    EACH (const Item, item, world->items.items)
        stacks -= item->self.generation != 0;
    assert_int_equal(stacks, 0);
    return ledger;
}

static Game *start(const Content *content, uint64_t seed, Rng *rng) {
    Blueprint room = skirmish_room(content, 9, 7);
    VEC_PUSH(room.placements, (Placement){KIND_MONSTER,
                                          fixture_find(content, KIND_MONSTER, "l_smith"),
                                          {room.entry.x + 1, room.entry.y},
                                          1});
    for (int i = 0; i < 3; i++)
        skirmish_add_monster(content, &room, fixture_find(content, KIND_MONSTER, "l_thief"), 4, rng);
    Game *game = skirmish_start(content, &room, seed);
    skirmish_set_stat(game, STAT_MAX_HP, seed % 2 ? 60 : 5000);
    skirmish_teach(game, fixture_find(content, KIND_POWER, "l_smite"));
    skirmish_teach(game, fixture_find(content, KIND_POWER, "l_melt"));
    game->world.avatar.gold = START_GOLD;
    game->world.record.bosses_slain = 2;
    assert_int_equal(game_submit(game, (Command){COMMAND_MOVE, {1, 0}}), REFUSAL_NONE);
    return game;
}

// Now and then nothing at all.
static ItemView any_of(const Game *game, int (*list)(const Game *, ItemView *, int), Rng *rng) {
    ItemView items[MOST_ITEMS + 1] = {0};
    return items[rng_below(rng, list(game, items, MOST_ITEMS) + 1)];
}

static Command random_command(const Game *game, ItemView item, Rng *rng) {
    static const CommandKind trading[] = {COMMAND_BUY,     COMMAND_BUY,  COMMAND_BUY,
                                          COMMAND_SELL,    COMMAND_SELL, COMMAND_UPGRADE,
                                          COMMAND_ARRANGE, COMMAND_SORT, COMMAND_CANCEL};
    static const CommandKind roaming[] = {COMMAND_MOVE,     COMMAND_TRAVEL,   COMMAND_USE,  COMMAND_USE,
                                          COMMAND_USE_ITEM, COMMAND_USE_ITEM, COMMAND_DROP, COMMAND_PICK_UP,
                                          COMMAND_ARRANGE,  COMMAND_EXPLORE};
    const Content *content = game_content(game);
    const ItemDef *def = content_item(content, item.item);
    CommandKind kind = game_prompt(game).kind ? trading[rng_below(rng, COUNT_OF(trading))]
                                              : roaming[rng_below(rng, COUNT_OF(roaming))];
    Command command = {kind, DIRECTIONS[rng_below(rng, DIRECTION_COUNT)]};
    if (kind == COMMAND_TRAVEL)
        command.at = (Point){5, 3};
    if (kind == COMMAND_USE) {
        const PowerRef powers[] = {def->use_power, def->throw_power,
                                   fixture_find(content, KIND_POWER, "l_smite"),
                                   fixture_find(content, KIND_POWER, "l_melt")};
        command = skirmish_random_use(game, powers[rng_below(rng, COUNT_OF(powers))], rng);
    }
    command.item = item.id;
    command.index = any_of(game, game_bag, rng).id;
    return command;
}

// What the command that was just obeyed should have done to the totals.
static void book(const Game *game, Command command, ItemView item, Ledger *ledger) {
    const Content *content = game_content(game);
    ledger->gold += command.kind == COMMAND_SELL ? item.price : 0;
    ledger->gold -= command.kind == COMMAND_BUY ? item.price : 0;
    ledger->gold -= command.kind == COMMAND_UPGRADE ? item.upgrade_price : 0;
    ledger->upgrades += command.kind == COMMAND_UPGRADE;
    ItemRef brew = fixture_find(content, KIND_ITEM, "l_brew");
    EACH (const Event, event, game_events(game)) {
        if (event->kind != EVENT_CAST)
            continue;
        ledger->spent += event->power == fixture_find(content, KIND_POWER, "l_zap");
        ledger->counts[kind_of(content, brew)] -= event->power == content_item(content, brew)->use_power ||
                                                  event->power == content_item(content, brew)->throw_power;
    }
}

static void nothing_is_lost_or_duplicated(void **state) {
    (void)state;
    Content *content = fixture_content(RECORDS);
    int obeyed[COMMAND_KIND_COUNT] = {0};
    int refused[REFUSAL_COUNT] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Rng rng = rng_stream(seed, "ledger");
        Game *game = start(content, seed, &rng);
        Ledger expected = ledger_of(game);
        for (int i = 0; i < COMMANDS; i++) {
            ItemView item = any_of(game, game_bag, &rng);
            Command command = random_command(game, item, &rng);
            if (command.kind == COMMAND_BUY) {
                item = any_of(game, game_wares, &rng);
                command.item = item.id;
            }
            Refusal refusal = game_submit(game, command);
            refused[refusal]++;
            obeyed[command.kind] += !refusal;
            if (!refusal)
                book(game, command, item, &expected);
            if (rng_percent(&rng, 5)) {
                game = skirmish_reload(game);
                invariants_check(game);
            }
            Ledger found = ledger_of(game);
            if (memcmp(&found, &expected, sizeof found) != 0)
                fail_msg("seed %d, command %d of kind %d", (int)seed, i, command.kind);
        }
        game_free(game);
    }
    const int seen[] = {obeyed[COMMAND_BUY],      obeyed[COMMAND_SELL],      obeyed[COMMAND_UPGRADE],
                        obeyed[COMMAND_DROP],     obeyed[COMMAND_PICK_UP],   obeyed[COMMAND_USE_ITEM],
                        obeyed[COMMAND_ARRANGE],  refused[REFUSAL_BAG_FULL], refused[REFUSAL_QUEST_ITEM],
                        refused[REFUSAL_RUN_OVER]};
    for (int i = 0; i < COUNT_OF(seen); i++)
        assert_true(seen[i] >= 20);
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(nothing_is_lost_or_duplicated)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
