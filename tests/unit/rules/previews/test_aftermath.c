// The preview of where fire will spread, against what then happens.
#include "base/rng.h"
#include "game/game_state.h"
#include "support/fixtures.h"
#include "tools/scenario/scenario.h"

enum { WIDTH = 11, HEIGHT = 9, ROOMS = 60, ROUNDS = 40 };

// Small and open enough that the hero, in its middle, sees it all.
static char *draw_rooms(Arena *arena) {
    static const char THINGS[] = "......,,,,ooB~";
    TextBuffer text = {0};
    Rng rng = rng_stream(1, "rooms");
    for (int room = 0; room < ROOMS; room++) {
        text_add(&text,
                 "[scenario]\nid=room_%d\nknow=fireball\nhero=max_hp,100000\nlegend=o,terrain,oil\n"
                 "legend=B,terrain,oil_barrel\n",
                 room);
        Rect whole = {0, 0, WIDTH, HEIGHT};
        EACH_POINT (at, whole) {
            char thing = THINGS[rng_below(&rng, sizeof THINGS - 1)];
            if (point_equal(at, (Point){WIDTH / 2, HEIGHT / 2}))
                thing = '@';
            else if (!rect_contains((Rect){1, 1, WIDTH - 2, HEIGHT - 2}, at))
                thing = '#';
            text_add(&text, "%s%c%s", at.x ? "" : "row=\"", thing, at.x == WIDTH - 1 ? "\"\n" : "");
        }
    }
    char *records = text_format(arena, "%s", text.items);
    free(text.items);
    return records;
}

static ReactionRef foretold_at(const Plan *plan, Point at) {
    EACH (const AftermathCell, cell, plan->aftermath)
        if (point_equal(cell->at, at))
            return cell->reaction;
    EACH (const PlanCell, cell, plan->cells)
        if (point_equal(cell->at, at))
            return cell->reaction;
    return 0;
}

// Returns how many barrels were to blow up later.
static int check_room(Game *game, int room) {
    const Content *content = game_content(game);
    const Level *level = &game->world.level;
    Command use = {COMMAND_USE, {2, 2}, fixture_find(content, KIND_POWER, "fireball")};
    Plan plan;
    game_plan(game, use, &plan);
    game_plan_aftermath(game, &plan);
    Cell before[WIDTH * HEIGHT];
    memcpy(before, level->cells, sizeof before);
    assert_int_equal(game_submit(game, use), REFUSAL_NONE);
    for (int round = 0; round < ROUNDS; round++)
        game_submit(game, (Command){COMMAND_WAIT});
    EACH_POINT (at, level_bounds(level)) {
        const ReactionDef *reaction = content_reaction(content, foretold_at(&plan, at));
        bool changed = memcmp(level_cell(level, at), &before[level_cell_index(level, at)], sizeof(Cell)) != 0;
        if (changed != (reaction->becomes || reaction->removes))
            fail_msg("room %d: %d,%d %s", room, at.x, at.y, changed ? "burnt unforetold" : "did not burn");
    }
    int barrels = 0;
    EACH (const AftermathCell, cell, plan.aftermath)
        barrels += cell->later && content_reaction(content, cell->reaction)->power;
    return barrels;
}

static void exactly_what_is_marked_burns_or_blows_up(void **state) {
    (void)state;
    Arena arena = {0};
    Content *content = fixture_content(draw_rooms(&arena));
    int barrels = 0;
    for (int room = 0; room < ROOMS; room++) {
        ScenarioRun *run = scenario_start(content, room + 1);
        barrels += check_room(scenario_game(run), room);
        scenario_free(run);
    }
    assert_true(barrels > ROOMS);
    content_free(content);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(exactly_what_is_marked_burns_or_blows_up)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
