// Luck has limits: whatever the seed, each theme holds healing, a tome, and gear for the hero's class.
#include "game/game_state.h"
#include "support/fixtures.h"

enum { SEEDS = 3, MOST_THEMES = 32 };

typedef struct {
    int floors, healing, tomes, gear;
} Haul;

static bool heals(const PowerDef *power) {
    EACH (const Effect, effect, power->effects)
        if (effect->kind == EFFECT_MEND)
            return true;
    return false;
}

static bool is_meant_for(const ItemDef *item, ClassRef hero_class, int depth) {
    return item->slot && item_suits(item, hero_class) && depth >= item->depths.least &&
           depth <= item->depths.most;
}

// Only what lies about counts, not what monsters may drop.
static void take_stock(const World *world, Haul *haul) {
    haul->floors++;
    EACH (const Pile, pile, world->level.piles)
        for (int i = 0; i < inventory_size(&world->items, pile->inventory); i++) {
            const ItemDef *item =
                content_item(world->content, inventory_at(&world->items, pile->inventory, i)->def);
            haul->healing += !*item->unknown && heals(content_power(world->content, item->use_power));
            haul->tomes += item->teaches || item->offers;
            haul->gear += is_meant_for(item, world_hero(world)->hero_class, world_floor(world)->depth);
        }
}

static void check_seed(const Content *content, uint64_t seed, ClassRef hero_class) {
    Haul hauls[MOST_THEMES] = {0};
    for (int depth = 1; content_floor_at(content, depth); depth++) {
        Blueprint blueprint = {0};
        Diagnostics diagnostics = {0};
        dungeon_generate(content, content_floor_at(content, depth), seed, &blueprint, &diagnostics);
        fixture_expect_no_errors(&diagnostics);
        Game *game =
            game_create(content, &(RunSetup){seed, hero_class}, content_floor_at(content, depth), &blueprint);
        assert_in_range(blueprint.theme, 1, MOST_THEMES - 1);
        take_stock(&game->world, &hauls[blueprint.theme]);
        game_free(game);
        blueprint_free(&blueprint);
    }
    for (ThemeRef theme = 1; theme < MOST_THEMES; theme++) {
        const Haul *haul = &hauls[theme];
        if (haul->floors && (haul->healing < 2 || haul->tomes < 1 || haul->gear < 2))
            fail_msg("%s, seed %d, %s: %d healing, %d tomes, %d gear", content_theme(content, theme)->head.id,
                     (int)seed, content_class(content, hero_class)->head.id, haul->healing, haul->tomes,
                     haul->gear);
    }
}

static void every_theme_keeps_its_guarantees(void **state) {
    const Content *content = *state;
    uint64_t seed = 0;
    for (ClassRef hero_class = 1; hero_class <= content_count(content, KIND_CLASS); hero_class++)
        for (int i = 0; i < SEEDS; i++)
            check_seed(content, ++seed, hero_class);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_theme_keeps_its_guarantees)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
