// Times a hero's turn on a floor crowded with hunting monsters and fires.
#include "bench/bench.h"
#include "rules/powers/hazard_manager.h"
#include "support/skirmish.h"

enum { TURNS = 300, CREATURES = 200, FIRES = 1000 };

// They neither die nor go out, so the load stays as stated.
static const char RECORDS[] = "[monster]\nid=bench_0\nbase=skeleton\nmax_hp=1000000\n"
                              "[monster]\nid=bench_1\nbase=skeleton_archer\nmax_hp=1000000\n"
                              "[monster]\nid=bench_2\nbase=bat\nmax_hp=1000000\n"
                              "[monster]\nid=bench_3\nbase=ghoul\nmax_hp=1000000\n"
                              "[hazard]\nid=bench_fire\nbase=fire\nduration=0\n"
                              "[rules]\nforget_rounds=100000\n";

static Game *crowded_floor(const Content *content, int scale, Rng *rng) {
    Blueprint room = skirmish_room(content, scale > 1 ? 200 : 80, scale > 1 ? 200 : 50);
    for (int i = 0; i < CREATURES * scale - 1; i++)
        skirmish_add_monster(content, &room, fixture_find(content, KIND_MONSTER, "bench_0") + i % 4,
                             room.width, rng);
    Game *game = skirmish_start(content, &room, 1);
    World *world = &game->world;
    Caster wild = caster_wild(content);
    while (world->level.hazards.count < FIRES * scale) {
        int x = rng_below(rng, world->level.width);
        hazard_manager_place(world, fixture_find(content, KIND_HAZARD, "bench_fire"),
                             (Point){x, rng_below(rng, world->level.height)}, &wild);
    }
    skirmish_set_stat(game, STAT_MAX_HP, 1000000);
    return game;
}

static void run(Bench *bench) {
    Content *content = fixture_content(RECORDS);
    Rng rng = rng_stream(bench->seed, "crowd");
    Game *game = crowded_floor(content, bench->scale, &rng);
    for (int turn = 0; turn < TURNS; turn++) {
        double start = cpu_ms();
        if (game_submit(game, (Command){COMMAND_MOVE, DIRECTIONS[rng_below(&rng, DIRECTION_COUNT)]}))
            game_submit(game, (Command){COMMAND_WAIT});
        bench_note(bench, "Among 200 hunting creatures and 1,000 fires", 0, cpu_ms() - start);
    }
    game_free(game);
    content_free(content);
}

const Section BENCH_TURNS = {"turns",
                             "One of the hero's turns, without drawing.",
                             run,
                             {{"Median", MEDIAN}, {"99%", SLOW}},
                             "Tenfold"};
