#include "game/turn_preview.h"

#include "game/game_state.h"
#include "rules/items/identification.h"
#include "rules/powers/powers.h"
#include "rules/preview/known_world.h"
#include "rules/preview/staying.h"
#include "rules/preview/threats.h"
#include "rules/preview/turn_results.h"

static bool is_one_action(CommandKind kind) {
    return kind == COMMAND_MOVE || kind == COMMAND_WAIT || kind == COMMAND_USE || kind == COMMAND_CONTINUE ||
           kind == COMMAND_PICK_UP;
}

// A World has no pointers into itself, so it can move into a Game and back.
static Refusal submit_to(World *scratch, Command command) {
    Game rehearsal = {*scratch};
    Refusal refusal = game_submit(&rehearsal, command);
    *scratch = rehearsal.world;
    return refusal;
}

static void leave_out(World *scratch, ActorId caster) {
    StatBlock *block = level_find_actor(&scratch->level, caster);
    if (block)
        block->conjure = (Conjure){0};
    EACH (Hazard, hazard, scratch->level.hazards)
        if (hazard->self.generation && hazard->release.caster.creature.generation == caster &&
            threats_foes_hazard(scratch, hazard))
            level_remove_hazard(&scratch->level, scratch->content, hazard);
}

static bool step_clear(World *scratch) {
    enum { FURTHEST = 2 };
    Level *level = &scratch->level;
    StatBlock *hero = world_hero(scratch);
    threats_repaint(scratch);
    for (int steps = 1; steps <= FURTHEST; steps++) {
        Rect near = level_around(level, hero->at, steps);
        EACH_POINT (at, near) {
            if (grid_has(&level->grid, at, CELL_SOLID | CELL_BARRIER | CELL_HARMFUL) ||
                level_creature_at(level, at) || threats_at(scratch, at)->by_foes)
                continue;
            level_move_creature(level, hero, at);
            return true;
        }
    }
    return false;
}

// The player is not shown a foe's cooldowns, so the power is taken to be ready.
static bool lay_bait(World *scratch, Bait bait) {
    Level *level = &scratch->level;
    StatBlock *hero = world_hero(scratch);
    StatBlock *caster = level_find_actor(level, bait.caster);
    if (!caster || !level_inside(level, bait.at))
        return false;
    if (!point_equal(hero->at, bait.at) && level_creature_at(level, bait.at))
        return false;
    level_move_creature(level, hero, bait.at);
    caster->cooldowns.count = 0;
    return !powers_activate(scratch, caster, bait.power, (Aim){.cell = bait.at}) && step_clear(scratch);
}

static Refusal run_pass(World *scratch, Command command, PreviewScope scope) {
    EACH (const ActorId, id, scope.left_out)
        leave_out(scratch, *id);
    if (scope.bait.caster && !lay_bait(scratch, scope.bait))
        return REFUSAL_INVALID;
    if (scope.one_pass) {
        scratch->notes.user = stat_block_id(world_hero(scratch));
        scratch->notes.power = command.power;
    }
    Refusal refusal = submit_to(scratch, command);
    if (refusal || !scope.until_paint_lands)
        return refusal;
    Tick horizon = int_max(scope.until, staying_horizon(scratch));
    while (!world_hero(scratch)->dead && staying_step(scratch, horizon))
        continue;
    threats_repaint(scratch);
    return REFUSAL_NONE;
}

static Refusal run_passes(const World *world, Command command, PreviewScope scope, TurnPreview *preview) {
    TurnResults results;
    turn_results_init(&results, world, preview);
    Refusal refusal = REFUSAL_NONE;
    for (Dice dice; !refusal && turn_results_next_dice(&results, &dice);) {
        World *scratch = known_world_live(world, &PLAYERS_KNOWLEDGE,
                                          scope.one_pass ? (Dice){LUCK_LEAST, LUCK_MOST} : dice);
        turn_results_begin(&results, scratch);
        refusal = run_pass(scratch, command, scope);
        turn_results_end(&results, scratch);
        if (scope.one_pass)
            break;
    }
    turn_results_finish(&results);
    return refusal;
}

static Refusal preview_command(const Game *game, Command command, PreviewScope scope, TurnPreview *preview) {
    const World *world = &game->world;
    if (command.kind == COMMAND_TRAVEL) {
        Point step;
        if (!game_route(game, command.at, &step, 1))
            return REFUSAL_NO_ROUTE;
        command = (Command){COMMAND_MOVE, point_subtract(step, world_hero(world)->at)};
    }
    if (!is_one_action(command.kind))
        return REFUSAL_INVALID;
    Refusal refusal = run_passes(world, command, scope, preview);
    preview->has_unknown |= command.kind == COMMAND_USE && identification_is_disguise(world, command.power);
    return refusal;
}

static void clear(TurnPreview *preview) {
    memset(preview, 0, offsetof(TurnPreview, fates));
    preview->fates.count = preview->cells.count = 0;
}

void game_preview_scoped(const Game *game, Command command, PreviewScope scope, TurnPreview *preview) {
    clear(preview);
    Refusal refusal = preview_command(game, command, scope, preview);
    if (refusal)
        clear(preview);
    preview->refusal = refusal;
}

void game_preview_turn(const Game *game, Command command, TurnPreview *preview) {
    game_preview_scoped(game, command, (PreviewScope){0}, preview);
}
