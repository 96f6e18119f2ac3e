// Times the turn preview in a fight with 24 foes in view, some of them always winding up.
#include "bench/bench.h"
#include "game/aiming.h"
#include "game/turn_preview.h"
#include "support/skirmish.h"

enum { TURNS = 300, FOES = 24, FOE_REACH = 4, WIDTH = 80, HEIGHT = 50 };

// They do not die, so the load stays as stated.
static const char RECORDS[] = "[monster]\nid=bench_0\nbase=skeleton\nmax_hp=1000000\n"
                              "[monster]\nid=bench_1\nbase=skeleton_archer\nmax_hp=1000000\n"
                              "[monster]\nid=bench_2\nbase=skeleton\nmax_hp=1000000\npower=bench_blast\n"
                              "[monster]\nid=bench_3\nbase=ghoul\nmax_hp=1000000\n"
                              "[power]\nkey=bench_blast\ntarget=area\nrange=6\nradius=1\nconjure=15\n"
                              "affects=hostile\neffect=damage,fire,2d6\n";

static Game *fight(const Content *content, Rng *rng) {
    Blueprint room = skirmish_room(content, WIDTH, HEIGHT);
    while (room.placements.count < FOES)
        skirmish_add_monster(content, &room,
                             fixture_find(content, KIND_MONSTER, "bench_0") + room.placements.count % 4,
                             FOE_REACH, rng);
    Game *game = skirmish_start(content, &room, 1);
    skirmish_set_stat(game, STAT_MAX_HP, 1000000);
    return game;
}

// With a power goes its plan, as when the player points at it.
static void time_preview(Bench *bench, const Game *game, const char *row, Command command) {
    static TurnPreview preview;
    static Plan plan;
    double start = cpu_ms();
    game_preview_turn(game, command, &preview);
    if (command.kind == COMMAND_USE)
        game_plan_whole(game, command, &plan);
    if (!preview.refusal)
        bench_note(bench, row, 0, cpu_ms() - start);
}

static void run(Bench *bench) {
    Content *content = fixture_content(RECORDS);
    Rng rng = rng_stream(bench->seed, "previews");
    Game *game = fight(content, &rng);
    PowerRef fireball = fixture_find(content, KIND_POWER, "fireball");
    skirmish_teach(game, fireball);
    skirmish_set_stat(game, stat_pool_max(content_power(content, fireball)->cost.pool), 1000);
    for (int turn = 0; turn < TURNS; turn++) {
        assert_int_equal(game_foes(game).count, FOES);
        Command step = {COMMAND_MOVE, DIRECTIONS[rng_below(&rng, DIRECTION_COUNT)]};
        time_preview(bench, game, "A wait", (Command){COMMAND_WAIT});
        time_preview(bench, game, "A step or a blow", step);
        time_preview(bench, game, "A fireball, with its plan",
                     game_use_at(game, fireball, game_default_target(game, 0)->at));
        game_submit(game, (Command){COMMAND_WAIT});
    }
    game_free(game);
    content_free(content);
}

const Section BENCH_PREVIEWS = {
    "previews", "The turn preview, among 24 foes.", run, {{"Median", MEDIAN}, {"99%", SLOW}}};
