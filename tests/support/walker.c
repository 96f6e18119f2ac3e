#include "support/walker.h"

#include "content/routes.h"
#include "save/snapshot.h"
#include "support/english.h"
#include "support/yard.h"

#include <string.h>

enum { MOST_STEPS = 600 };

static const char POWERS[] =
    "[rules]\nside_quests=100\n"
    "[power]\nkey=walk_map\nuse=instant\ntarget=self\ndelay=1\neffect=reveal,200\n"
    "[power]\nkey=walk_betray\nuse=instant\ntarget=none\nradius=10\naffects=party\neffect=slay,if=distance\n"
    "[power]\nkey=walk_bide\nuse=instant\ntarget=self\ndelay=20\n"
    "[power]\nkey=walk_fund\nuse=instant\ntarget=self\ndelay=1\neffect=gold,2000\n"
    "[power]\nkey=walk_doom\nuse=instant\ntarget=none\nradius=10\ndelay=1\naffects=hostile\neffect=slay\n"
    "[power]\nkey=walk_wound\nuse=instant\ntarget=none\nradius=10\ndelay=1\naffects=hostile\neffect=damage,"
    "spirit,50,if=target.rank(boss)\n"
    "[power]\nkey=walk_cull\nuse=instant\ntarget=none\nradius=10\ndelay=1\naffects=hostile\neffect=slay,if="
    "not target.rank(boss)\n";
static const char UNHARMED[] = "damage_taken=-100\nmax_hp=100000\nsteady=1\nflying=1\n";

void walker_fail(const Walker *walker, const char *what) {
    fail_msg("%s, at depth %d: %s", walker->place, game_run(walker->game).depth, what);
}

static const char *unharmed_party(const Content *base, const char *hero_class, Arena *arena) {
    const char *text = text_format(arena,
                                   "[class]\nid=%s\n%spower+=walk_map\npower+=walk_fund\npower+=walk_"
                                   "bide\npower+=walk_betray\npower+=walk_"
                                   "doom\npower+=walk_cull\npower+=walk_wound\n",
                                   hero_class, UNHARMED);
    for (MonsterRef ref = 1; ref <= content_count(base, KIND_MONSTER); ref++)
        if (content_monster(base, ref)->side == SIDE_PARTY)
            text = text_format(arena, "%s[monster]\nid=%s\n%s", text, content_monster(base, ref)->head.id,
                               UNHARMED);
    return text;
}

Walker walker_start(const char *hero_class, uint64_t seed, const char *records) {
    Arena arena = {0};
    Content *base = fixture_content(NULL);
    Content *content = fixture_content(
        text_format(&arena, "%s%s%s", POWERS, unharmed_party(base, hero_class, &arena), records));
    content_free(base);
    arena_free(&arena);
    Diagnostics problems = {0};
    Game *game =
        game_new(content, &(RunSetup){seed, fixture_find(content, KIND_CLASS, hero_class)}, &problems);
    fixture_expect_no_errors(&problems);
    return (Walker){content, game, "the walk"};
}

void walker_free(Walker *walker) {
    game_free(walker->game);
    content_free(walker->content);
}

void walker_reload(Walker *walker) {
    char error[400] = "";
    char *text = snapshot_write(walker->game);
    Game *loaded = snapshot_read(walker->content, text, error, sizeof error);
    free(text);
    walker_require(walker, loaded, error);
    walker_require(walker, game_hash(loaded) == game_hash(walker->game), "reloading changed the state");
    game_free(walker->game);
    walker->game = loaded;
}

void walker_use(Walker *walker, const char *power) {
    Command use = {COMMAND_USE, world_hero(&walker->game->world)->at,
                   fixture_find(walker->content, KIND_POWER, power)};
    game_submit(walker->game, use);
}

static bool is_talking(const Walker *walker) {
    return game_prompt(walker->game).kind == PROMPT_DIALOGUE;
}

static void leave_any_talk(Walker *walker) {
    if (game_prompt(walker->game).kind)
        walker_require(walker, !game_submit(walker->game, (Command){COMMAND_CANCEL}),
                       "a talk needs an answer");
}

// One leg of a journey: kills with `power` if there are foes about, then moves.
static void advance(Walker *walker, Point to, const char *power) {
    ActorId foe = 0;
    if (game_targets(walker->game, 0, &foe, 1))
        walker_use(walker, power);
    if (game_submit(walker->game, (Command){COMMAND_TRAVEL, to}))
        walker_use(walker, "walk_map");
}

static void hunt(Walker *walker, CreatureHandle prey, const char *power) {
    const Level *level = &walker->game->world.level;
    for (int step = 0; level_living(level, prey); step++) {
        walker_require(walker, step < MOST_STEPS, "the prey cannot be reached");
        leave_any_talk(walker);
        advance(walker, level_living(level, prey)->at, power);
    }
}

void walker_slay(Walker *walker, const char *monster) {
    const StatBlock *prey = find_creature(walker->game, monster);
    if (prey)
        hunt(walker, prey->self, "walk_cull");
}

void walker_slay_boss(Walker *walker) {
    hunt(walker, walker->game->world.level.boss, "walk_doom");
}

void walker_meet_boss(Walker *walker) {
    const Level *level = &walker->game->world.level;
    leave_any_talk(walker);
    for (int step = 0; !level->seals.count && !is_talking(walker); step++) {
        const StatBlock *boss = level_living(level, level->boss);
        walker_require(walker, boss && step < MOST_STEPS, "the boss cannot be reached");
        advance(walker, boss->at, "walk_cull");
    }
}

void walker_wound_boss(Walker *walker) {
    const Level *level = &walker->game->world.level;
    const StatBlock *boss = level_living(level, level->boss);
    int phase = boss ? boss->phase : 0;
    for (int step = 0; boss && boss->phase == phase; step++) {
        walker_require(walker, step < MOST_STEPS, "the boss has no further phase");
        leave_any_talk(walker);
        boss = level_living(level, level->boss); // an answer may bring creatures, which moves the others
        if (scene_actor(game_scene(walker->game), stat_block_id(boss)))
            walker_use(walker, "walk_wound");
        else
            advance(walker, boss->at, "walk_wound");
        boss = level_living(level, level->boss);
    }
}

void walker_talk(Walker *walker, const char *monster) {
    leave_any_talk(walker);
    for (int step = 0; !is_talking(walker); step++) {
        const StatBlock *speaker = find_creature(walker->game, monster);
        walker_require(walker, speaker && step < MOST_STEPS,
                       "the speaker is missing, silent or out of reach");
        if (speaker->side != SIDE_PARTY)
            advance(walker, speaker->at, "walk_cull");
        else if (game_submit(walker->game, (Command){COMMAND_TALK, .target = stat_block_id(speaker)}))
            walker_use(walker, "walk_cull");
    }
}

static Point find_waystone(const World *world, Point otherwise) {
    EACH_POINT (at, level_bounds(&world->level))
        if (content_terrain(world->content, level_cell(&world->level, at)->prop)->stairs == STAIRS_WAYSTONE)
            return at;
    return otherwise;
}

static Point way_toward(const World *world, int depth) {
    int here = world_floor(world)->depth;
    FloorRef linked = world->record.waystone;
    if (depth < here)
        return depth ? world->level.entry : find_waystone(world, world->level.entry);
    bool takes_waystone = !here && linked && content_floor(world->content, linked)->depth <= depth;
    return takes_waystone ? find_waystone(world, world->level.exit) : world->level.exit;
}

// Toward the goal, and then with the floor's own unique and no wager, as quests were written for.
static void choose_stair(Walker *walker, FloorRef goal) {
    ForkView fork = game_fork(walker->game);
    int best = 0;
    int most = -1;
    for (int i = 0; i < fork.count; i++) {
        const StairView *stair = &fork.items[i];
        FloorSet below = routes_from(walker->content, stair->floor);
        int merit =
            4 * below[goal] + !stair->promise.wager +
            2 * (!fork.parts_ways &&
                 REFS_INCLUDE(content_floor(walker->content, stair->floor)->uniques, stair->promise.unique));
        free(below);
        best = merit > most ? i : best;
        most = int_max(most, merit);
    }
    walker_require(walker, !game_submit(walker->game, (Command){COMMAND_CHOOSE, .index = best}),
                   "a stair is refused");
}

static void leave_floor(Walker *walker, FloorRef goal) {
    int depth = content_floor(walker->content, goal)->depth;
    const World *world = &walker->game->world;
    FloorRef floor = world->level.floor;
    Point way = way_toward(world, depth);
    if (depth > world_floor(world)->depth || !point_equal(way, world->level.entry))
        walker_slay_boss(walker);
    for (int step = 0; world->level.floor == floor; step++) {
        walker_require(walker, step < MOST_STEPS, "the way out cannot be reached");
        leave_any_talk(walker);
        if (point_equal(world_hero(world)->at, way))
            game_submit(walker->game, (Command){COMMAND_MOVE, DIRECTIONS[step % DIRECTION_COUNT]});
        else
            advance(walker, way, "walk_cull");
        if (game_prompt(walker->game).kind == PROMPT_FORK)
            choose_stair(walker, goal);
    }
}

// The hero is set down on the side way's stairs, which may lie behind a lock or a secret.
static void take_side_way(Walker *walker, FloorRef goal) {
    World *world = &walker->game->world;
    leave_any_talk(walker);
    EACH_POINT (at, level_bounds(&world->level)) {
        const Exit *exit = routes_exit_by(world_floor(world), level_cell(&world->level, at)->prop);
        if (!exit || exit->to != goal)
            continue;
        level_move_creature(&world->level, world_hero(world), at);
        walker_use(walker, "walk_map");
        game_submit(walker->game, (Command){COMMAND_DESCEND});
        walker_reload(walker);
        return;
    }
}

void walker_go(Walker *walker, const char *floor) {
    FloorRef goal = fixture_find(walker->content, KIND_FLOOR, floor);
    while (game_run(walker->game).depth != content_floor(walker->content, goal)->depth) {
        leave_floor(walker, goal);
        walker_reload(walker);
    }
    if (walker->game->world.level.floor != goal)
        take_side_way(walker, goal);
    walker_require(walker, walker->game->world.level.floor == goal, "the route has passed that floor by");
}

int walker_choice(const Walker *walker, const char *words) {
    PromptView prompt = game_prompt(walker->game);
    for (int i = 0; i < prompt.choices.count; i++)
        if (!strncmp(english(prompt.choices.items[i].words), words, strlen(words)))
            return i;
    fail_msg("%s: no such choice after \"%s\"", walker->place, english(prompt.words));
    return -1;
}
