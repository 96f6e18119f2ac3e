// Every painted attack of every boss has an answer that earns a sigil: it can be turned, or one stun breaks
// it.
#include "game/game_state.h"
#include "game/turn.h"
#include "rules/map/terrain.h"
#include "rules/powers/conjure.h"
#include "rules/powers/powers.h"
#include "support/fixtures.h"
#include "tools/scenario/scenario.h"

enum { STUN = 2, FURTHEST_DECOY = 3, MOST_WAITS = 5, BOSS_X = 3, BOSS_Y = 3 };

static const char SCENE[] =
    "[scenario]\nid=t_%d_%d\nrow=\"#########\"\nrow=\"#...@...#\"\nrow=\"#.......#\"\n"
    "row=\"#..a%.*sb%.*s#\"\nrow=\"#.......#\"\nrow=\"#########\"\n"
    "spawn=a,%s\nspawn=b,t_decoy\nhero=max_hp,9000\nhero=hp,9000\n";

// A scene for each boss with one of its own side at each distance.
static Content *content_with_scenes(void) {
    Arena arena = {0};
    Content *base = fixture_content(NULL);
    const char *text = "[monster]\nid=t_decoy\nai=still\nmax_hp=9000\n";
    for (MonsterRef boss = 1; boss <= content_count(base, KIND_MONSTER); boss++)
        for (int gap = 0; content_is_boss(base, content_monster(base, boss)) && gap < FURTHEST_DECOY; gap++)
            text = text_format(&arena, "%s%s", text,
                               text_format(&arena, SCENE, boss, gap, gap, "...", FURTHEST_DECOY - gap, "...",
                                           content_monster(base, boss)->head.id));
    Content *content = fixture_content(text);
    content_free(base);
    arena_free(&arena);
    return content;
}

static bool has_event(const Game *game, EventKind kind, PowerRef power) {
    EventList events = game_events(game);
    EACH (const Event, event, events)
        if (event->kind == kind && event->power == power)
            return true;
    return false;
}

static bool is_answered(Game *game, PowerRef power, int gap) {
    World *world = &game->world;
    StatBlock *boss = level_creature_at(&world->level, (Point){BOSS_X, BOSS_Y});
    const StatBlock *hero = world_hero(world);
    bool follows = content_power(world->content, power)->target == TARGET_ENTITY;
    Aim aim = follows ? (Aim){hero->self, hero->at} : (Aim){.cell = {BOSS_X + 1 + gap, BOSS_Y}};
    if (powers_activate(world, boss, power, aim) != REFUSAL_NONE)
        return false;
    if (conjure_breaks_at(world, boss, STUN))
        return true;
    turn_finish(game, hero->acted_order);
    game_end_command(game);
    for (int waits = 0; waits < MOST_WAITS; waits++) {
        game_submit(game, (Command){COMMAND_WAIT});
        if (has_event(game, EVENT_TURNED, power))
            return has_event(game, EVENT_SIGIL_EARNED, 0);
    }
    return false;
}

static bool has_an_answer(const Content *content, MonsterRef boss, PowerRef power) {
    bool answered = false;
    Arena arena = {0};
    for (int gap = 0; gap < FURTHEST_DECOY && !answered; gap++) {
        DefRef scene = fixture_find(content, KIND_SCENARIO, text_format(&arena, "t_%d_%d", boss, gap));
        ScenarioRun *run = scenario_start(content, scene);
        answered = is_answered(scenario_game(run), power, gap);
        scenario_free(run);
    }
    arena_free(&arena);
    return answered;
}

static void every_boss_attack_can_be_turned_or_broken(void **state) {
    (void)state;
    Content *content = content_with_scenes();
    Caster anyone = caster_wild(content);
    int attacks = 0;
    for (MonsterRef boss = 1; boss <= content_count(content, KIND_MONSTER); boss++) {
        const CreatureDef *def = content_monster(content, boss);
        EACH (const PowerRef, ref, def->powers) {
            const PowerDef *power = content_power(content, *ref);
            if (!content_is_boss(content, def) || !power_winds_up(power) ||
                !terrain_damage_of(power, &anyone))
                continue;
            attacks++;
            if (!has_an_answer(content, boss, *ref))
                fail_msg("%s of %s can only be walked away from", power->head.id, def->head.id);
        }
    }
    assert_true(attacks >= 40);
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_boss_attack_can_be_turned_or_broken)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
