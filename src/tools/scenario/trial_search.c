#include "tools/scenario/trial_search.h"

#include "base/name_map.h"
#include "game/aiming.h"
#include "game/game_state.h"
#include "tools/scenario/attempt.h"

typedef VEC(Command) Commands;

// A Game cannot be copied, so a position is kept as the way to it.
typedef struct {
    int parent, moves;
    Command command;
} Position;

typedef struct {
    const Content *content;
    const TrialDef *def;
    SearchLimits limits;
    VEC(Position) positions; // the first is the start
    NameMap seen;
    Arena names;
    SearchResult result;
} Search;

#define HASH_NUMBERS(hash, ...) hash_bytes(hash, (int[]){__VA_ARGS__}, sizeof(int[]){__VA_ARGS__})

static uint64_t hash_creature(uint64_t hash, const StatBlock *block) {
    const Conjure *conjure = &block->conjure;
    hash = HASH_NUMBERS(hash, stat_block_id(block), block->monster, block->at.x, block->at.y, block->acts_at,
                        block->barrier, block->chipped, block->facing, block->sustained.count,
                        block->marks.count, block->stun_guard, block->delay_guard, block->drawn,
                        block->mind.just_struck, conjure->power, conjure->aim.cell.x, conjure->aim.cell.y,
                        conjure->turned);
    hash = hash_bytes(hash, block->pools, sizeof block->pools);
    EACH (const ActiveStatus, active, block->statuses)
        hash = HASH_NUMBERS(hash, active->status, active->ends_at, active->extra_stacks);
    EACH (const Cooldown, cooldown, block->cooldowns)
        hash = HASH_NUMBERS(hash, cooldown->power, cooldown->ready_at);
    return hash;
}

// Leaves out how the position came about, which game_hash does not, so that two ways to it are searched as
// one.
static uint64_t hash_position(const World *world) {
    const Level *level = &world->level;
    uint64_t hash = HASH_NUMBERS(HASH_START, world->clock, level->pulse_count);
    hash = hash_bytes(hash, level->cells, sizeof(Cell) * (size_t)(level->width * level->height));
    EACH_CREATURE (block, level)
        hash = hash_creature(hash, block);
    EACH (const Hazard, hazard, level->hazards)
        if (hazard->self.generation)
            hash = HASH_NUMBERS(hash, hazard->def, hazard->at.x, hazard->at.y, hazard->due_at,
                                hazard->release.aim.cell.x, hazard->release.aim.cell.y);
    return hash;
}

static bool is_new(Search *search, const Attempt *attempt) {
    const char *name =
        text_format(&search->names, "%llx", (unsigned long long)hash_position(&attempt_game(attempt)->world));
    bool is_known = name_map_get(&search->seen, span_of(name));
    name_map_set(&search->seen, name, 1);
    return !is_known;
}

static void add_if_possible(const Game *game, Command use, Commands *commands) {
    Plan plan;
    game_plan(game, use, &plan);
    if (plan.refusal || plan.walk.count)
        return;
    if (!plan.awaits_second) {
        VEC_PUSH(*commands, use);
        return;
    }
    EACH_POINT (at, level_bounds(&game->world.level)) {
        Command both = game_second_at(game, use, at);
        game_plan(game, both, &plan);
        if (!plan.refusal && level_inside(&game->world.level, at))
            VEC_PUSH(*commands, both);
    }
}

static void add_uses(const Game *game, PowerRef power, Commands *commands) {
    const Level *level = &game->world.level;
    if (game_power(game, power).refusal)
        return;
    if (game_needs_no_aim(game, power)) {
        add_if_possible(game, game_use_at(game, power, world_hero(&game->world)->at), commands);
        return;
    }
    EACH_POINT (at, level_bounds(level))
        if (level_inside(level, at))
            add_if_possible(game, game_use_at(game, power, at), commands);
}

static Commands all_commands(const Game *game) {
    Commands commands = {0};
    for (int i = 0; i < DIRECTION_COUNT; i++)
        VEC_PUSH(commands, (Command){COMMAND_MOVE, DIRECTIONS[i]});
    VEC_PUSH(commands, (Command){COMMAND_WAIT});
    PowerRef powers[MAX_KNOWN_POWERS];
    for (int i = 0, count = game_usable_powers(game, powers, COUNT_OF(powers)); i < count; i++)
        add_uses(game, powers[i], &commands);
    return commands;
}

static Commands plain_attacks(const Game *game) {
    Commands commands = {0};
    Targets foes = game_foes(game);
    EACH (const ActorId, foe, foes)
        VEC_PUSH(commands,
                 game_use_at(game, game->world.avatar.attack, scene_actor(game_scene(game), *foe)->at));
    return commands;
}

static Commands way_to(const Search *search, int index) {
    Commands way = {0};
    VEC_RESERVE(way, search->positions.items[index].moves + 1);
    way.count = search->positions.items[index].moves;
    for (const Position *at = &search->positions.items[index]; at->moves;
         at = &search->positions.items[at->parent])
        way.items[at->moves - 1] = at->command;
    return way;
}

static Attempt *replay(const Search *search, const Commands *way) {
    Attempt *attempt = attempt_start(search->content, search->def);
    EACH (const Command, command, *way) {
        attempt_submit(attempt, *command);
        attempt_go_on(attempt);
    }
    return attempt;
}

static void note_solution(SearchResult *result, const Commands *way, Command last) {
    if (result->ways++)
        return;
    EACH (const Command, command, *way)
        VEC_PUSH(result->solution, *command);
    VEC_PUSH(result->solution, last);
}

static void expand(Search *search, int index) {
    Commands way = way_to(search, index);
    Attempt *attempt = replay(search, &way);
    Commands commands = (search->limits.is_plain ? plain_attacks : all_commands)(attempt_game(attempt));
    EACH (const Command, command, commands) {
        attempt = attempt ? attempt : replay(search, &way);
        if (attempt_submit(attempt, *command))
            continue;
        attempt_go_on(attempt);
        search->result.positions++;
        if (attempt_state(attempt) == TRIAL_SOLVED && is_new(search, attempt))
            note_solution(&search->result, &way, *command);
        else if (attempt_state(attempt) == TRIAL_OPEN && is_new(search, attempt))
            VEC_PUSH(search->positions, (Position){index, way.count + 1, *command});
        attempt_free(attempt);
        attempt = NULL;
    }
    attempt_free(attempt);
    VEC_FREE(commands);
    VEC_FREE(way);
}

SearchResult trial_search(const Content *content, const TrialDef *def, SearchLimits limits) {
    Search search = {content, def, limits};
    SearchResult *result = &search.result;
    VEC_PUSH(search.positions, (Position){0});
    int next = 0;
    for (; next < search.positions.count && result->positions < limits.most_positions; next++) {
        if (search.positions.items[next].moves >= (result->ways ? result->solution.count : limits.most_moves))
            break;
        expand(&search, next);
    }
    result->ruled_out =
        next < search.positions.count ? search.positions.items[next].moves : limits.most_moves;
    if (result->ways)
        result->ruled_out = result->solution.count - 1;
    VEC_FREE(search.positions);
    name_map_free(&search.seen);
    arena_free(&search.names);
    return *result;
}

const char *trial_search_step_text(const Content *content, Command command, Arena *arena) {
    for (int i = 0; command.kind == COMMAND_MOVE && i < DIRECTION_COUNT; i++)
        if (point_equal(DIRECTIONS[i], command.at))
            return text_format(arena, "move %s", DIRECTION_NAMES[i]);
    if (command.kind != COMMAND_USE)
        return "wait";
    const char *use = text_format(arena, "use %s %d,%d", content_power(content, command.power)->head.id,
                                  command.at.x, command.at.y);
    return command.has_second
               ? text_format(arena, "%s then %d,%d", use, command.second_at.x, command.second_at.y)
               : use;
}
