#include "support/yard.h"

#include "support/english.h"

#include <string.h>

Yard yard_start(const char *records, const char *members) {
    Arena arena = {0};
    char *plot = strdup(
        text_format(&arena, "{'id': 777, 'guid': '00000000-0000-4000-8000-000000000777', %s}", members));
    for (char *quote = strchr(plot, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    Yard yard = {modded_load(records, plot)};
    free(plot);
    arena_free(&arena);
    fixture_expect_no_errors(&yard.modded.diagnostics);
    Diagnostics problems = {0};
    yard.game =
        game_new(yard.modded.content,
                 &(RunSetup){1, fixture_find(yard.modded.content, KIND_CLASS, "yardling")}, &problems);
    fixture_expect_no_errors(&problems);
    return yard;
}

void yard_free(Yard *yard) {
    game_free(yard->game);
    modded_free(&yard->modded);
}

void yard_do(Yard *yard, Command command) {
    assert_string_equal(english(msg_refusal(game_submit(yard->game, command))), "");
}

void yard_move(Yard *yard, int x, int y) {
    yard_do(yard, (Command){COMMAND_MOVE, {x, y}});
}

void yard_wait(Yard *yard, int turns) {
    for (int turn = 0; turn < turns; turn++)
        yard_do(yard, (Command){COMMAND_WAIT});
}

void yard_use(Yard *yard, const char *power, Point at) {
    yard_do(yard, (Command){COMMAND_USE, at, fixture_find(yard->modded.content, KIND_POWER, power)});
}

StatBlock *find_creature(const Game *game, const char *monster) {
    MonsterRef ref = fixture_find(game_content(game), KIND_MONSTER, monster);
    EACH_CREATURE (block, &game->world.level)
        if (block->monster == ref)
            return block;
    return NULL;
}
