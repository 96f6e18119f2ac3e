#include "menus/core/foresight.h"

static bool is_same(Command a, Command b) {
    return a.kind == b.kind && point_equal(a.at, b.at) && a.power == b.power && a.target == b.target &&
           a.item == b.item && a.has_second == b.has_second && point_equal(a.second_at, b.second_at) &&
           a.second_target == b.second_target;
}

void foresight_forget(Foresight *foresight) {
    foresight->has_plan = foresight->has_turn = foresight->has_peril = false;
}

const Plan *foresight_plan(Foresight *foresight, const Game *game, Command use) {
    if (!foresight->has_plan || !is_same(foresight->planned, use))
        game_plan_whole(game, use, &foresight->plan);
    foresight->has_plan = true;
    foresight->planned = use;
    return &foresight->plan;
}

const TurnPreview *foresight_turn(Foresight *foresight, const Game *game, Command command) {
    if (!foresight->has_turn || !is_same(foresight->previewed, command)) {
        game_preview_turn(game, command, &foresight->turn);
        foresight->turns_worked_out++;
    }
    foresight->has_turn = true;
    foresight->previewed = command;
    return foresight->turn.refusal ? NULL : &foresight->turn;
}

Peril foresight_peril(Foresight *foresight, const Game *game) {
    if (!foresight->has_peril)
        foresight->peril = game_peril(game);
    foresight->has_peril = true;
    return foresight->peril;
}
