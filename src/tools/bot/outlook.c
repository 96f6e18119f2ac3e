#include "tools/bot/outlook.h"

#include <string.h>

enum { PATIENCE_WITH_A_FOE = 30, PATIENCE_AT_CLOSE_QUARTERS = 80, PATIENCE_WITH_MINIONS = 60 };
static const double HEALTHY = 0.5; // of the hero's health

static void forget_floor(FloorMemory *here) {
    free(here->grid.cells);
    free(here->visited);
    VEC_FREE(here->foe_progress);
    VEC_FREE(here->met);
    VEC_FREE(here->trips);
    VEC_FREE(here->wind_ups);
    VEC_FREE(here->sustained);
}

static void enter_floor(Outlook *outlook) {
    const Scene *scene = outlook->scene;
    BotMemory *memory = outlook->memory;
    int area = scene->width * scene->height;
    if (!memory->here.visited)
        memory->rng = rng_stream(outlook->run.seed, "bot");
    forget_floor(&memory->here);
    memory->here = (FloorMemory){scene->floor,
                                 outlook->run.turn,
                                 {scene->width, scene->height, memory_alloc(area, 1)},
                                 memory_alloc(area, 1),
                                 .explored = outlook->run.depth < outlook->run.deepest};
}

static FoeProgress *progress_against(FloorMemory *here, ActorId foe) {
    EACH (FoeProgress, progress, here->foe_progress)
        if (progress->actor == foe)
            return progress;
    VEC_PUSH(here->foe_progress, (FoeProgress){foe, INT32_MAX});
    return &here->foe_progress.items[here->foe_progress.count - 1];
}

int outlook_spend_on_foe(Outlook *outlook, ActorId foe, int decisions) {
    return progress_against(&outlook->memory->here, foe)->decisions_spent += decisions;
}

static bool is_worth_fighting(Outlook *outlook, const ActorView *foe) {
    FoeProgress *progress = progress_against(&outlook->memory->here, foe->id);
    if (foe->hp < progress->least_hp)
        *progress = (FoeProgress){foe->id, foe->hp};
    bool is_close = point_steps(foe->at, outlook->hero.at) <= 1;
    return outlook->hero.sealed ||
           progress->decisions_spent < (is_close ? PATIENCE_AT_CLOSE_QUARTERS : PATIENCE_WITH_A_FOE);
}

// Foes that give no experience may never run out, so in the end the bot ignores them and goes for their
// summoner, or moves on.
static bool is_distraction(const Outlook *outlook, const ActorView *foe) {
    return outlook->memory->here.decisions_without_xp > PATIENCE_WITH_MINIONS && !outlook->hero.sealed &&
           !content_monster(outlook->content, foe->monster)->xp &&
           outlook_fill(outlook, POOL_HEALTH) > HEALTHY;
}

static void list_foes(Outlook *outlook) {
    ActorId ids[BOT_MOST_FOES];
    int count = game_targets(outlook->game, 0, ids, BOT_MOST_FOES);
    FloorMemory *here = &outlook->memory->here;
    here->decisions_without_xp = outlook->hero.xp == here->xp ? here->decisions_without_xp + (count > 0) : 0;
    if (outlook->hero.xp != here->xp)
        here->sustained.count = 0;
    here->xp = outlook->hero.xp;
    outlook->foes.count = 0;
    outlook->calm = true;
    for (int i = 0; i < count; i++) {
        const ActorView *foe = scene_actor(outlook->scene, ids[i]);
        if (!is_worth_fighting(outlook, foe) || is_distraction(outlook, foe))
            continue;
        outlook->foes.items[outlook->foes.count++] = *foe;
        outlook->calm &= foe->awareness == AWARE_ASLEEP;
    }
}

void outlook_take(Outlook *outlook, BotMemory *memory, const Game *game) {
    memory->decisions++;
    outlook->memory = memory;
    outlook->game = game;
    outlook->content = game_content(game);
    outlook->scene =
        memory->policy == BOT_FALLIBLE ? oversight_look(&memory->oversight, game) : game_scene(game);
    outlook->run = game_run(game);
    outlook->prompt = game_prompt(game);
    outlook->mapped = outlook->knows_staying = outlook->knows_telegraphs = false;
    memset(outlook->knows_step, 0, sizeof outlook->knows_step);
    outlook->bag.count = -1;
    if (!memory->here.visited || memory->here.floor != outlook->scene->floor)
        enter_floor(outlook);
    game_hero(game, &outlook->hero);
    outlook->self = *scene_actor(outlook->scene, outlook->scene->hero);
    const CellView *here = scene_cell(outlook->scene, outlook->hero.at);
    bool is_exposed = here->danger_at || content_terrain(outlook->content, here->ground)->carries;
    outlook->peril = is_exposed ? game_peril(game) : (Peril){0};
    outlook->powers.count = game_usable_powers(game, outlook->powers.items, BOT_MOST_POWERS);
    list_foes(outlook);
}

void bot_memory_free(BotMemory *memory) {
    forget_floor(&memory->here);
    VEC_FREE(memory->refused);
    VEC_FREE(memory->habits);
    VEC_FREE(memory->spurned_tomes);
    VEC_FREE(memory->rejected_gear);
    VEC_FREE(memory->monster_facts);
    VEC_FREE(memory->forms);
    VEC_FREE(memory->terrain_flags);
    oversight_free(&memory->oversight);
    free(memory->preview);
    telegraphs_free(&memory->painted);
    path_free(&memory->distances);
}

static bool same_command(const Command *a, const Command *b) {
    return a->kind == b->kind && point_equal(a->at, b->at) && a->power == b->power &&
           a->target == b->target && a->item == b->item && a->index == b->index &&
           point_equal(a->second_at, b->second_at);
}

bool outlook_choose(Outlook *outlook, Command command) {
    EACH (const Command, refused, outlook->memory->refused)
        if (same_command(refused, &command))
            return false;
    outlook->choice = command;
    return true;
}

bool outlook_step(Outlook *outlook, Point neighbour) {
    return !point_equal(neighbour, outlook->hero.at) &&
           outlook_choose(outlook, (Command){COMMAND_MOVE, point_subtract(neighbour, outlook->hero.at)});
}

bool outlook_travel(Outlook *outlook, Point to) {
    enum { MOST_TRIPS = 20 };
    FloorMemory *here = &outlook->memory->here;
    int trips = 0;
    EACH (const Point, earlier, here->trips)
        trips += point_equal(*earlier, to);
    if (trips == MOST_TRIPS || !outlook_choose(outlook, (Command){COMMAND_TRAVEL, to}))
        return false;
    VEC_PUSH(here->trips, to);
    return true;
}

const Plan *outlook_plan(Outlook *outlook, Command use) {
    Plan *plan = &outlook->memory->plan;
    game_plan(outlook->game, use, plan);
    return plan->refusal == REFUSAL_NONE && plan->walk.count == 0 && !plan->awaits_second ? plan : NULL;
}

Command outlook_on_self(const Outlook *outlook, PowerRef power) {
    return (Command){COMMAND_USE, outlook->hero.at, power, outlook->scene->hero};
}

const PowerDef *outlook_form(const Outlook *outlook, PowerRef power) {
    BotMemory *memory = outlook->memory;
    while (memory->forms.count <= power)
        VEC_PUSH(memory->forms, (KnownForm){0});
    KnownForm *form = &memory->forms.items[power];
    if (!form->def || form->decision != memory->decisions)
        *form = (KnownForm){game_power_now(outlook->game, 0, power), memory->decisions};
    return form->def;
}

const Telegraphs *outlook_telegraphs(Outlook *outlook) {
    if (!outlook->knows_telegraphs)
        game_telegraphs(outlook->game, &outlook->memory->painted);
    outlook->knows_telegraphs = true;
    return &outlook->memory->painted;
}

ItemList outlook_bag(Outlook *outlook) {
    if (outlook->bag.count < 0)
        outlook->bag.count = game_bag(outlook->game, outlook->bag.items, BOT_MOST_ITEMS);
    return (ItemList){outlook->bag.items, outlook->bag.count};
}

double outlook_fill(const Outlook *outlook, Pool pool) {
    const PoolView *view = &outlook->hero.pools[pool];
    return view->max > 0 ? (double)view->current / view->max : 1;
}

bool outlook_has_status(const ActorView *actor, StatusRef status) {
    for (int i = 0; i < VIEW_STATUSES; i++)
        if (actor->statuses[i] == status)
            return true;
    return false;
}

uint8_t *outlook_visited(const Outlook *outlook, Point at) {
    return &outlook->memory->here.visited[grid_index(&outlook->memory->here.grid, at)];
}

Rect outlook_around(const Outlook *outlook, Point centre, int radius) {
    return rect_around(centre, radius, outlook->scene->width, outlook->scene->height);
}

int outlook_steps_to_foe(const Outlook *outlook, Point from) {
    int least = MAX_RANGE;
    EACH (const ActorView, foe, outlook->foes)
        least = int_min(least, point_steps(from, foe->at));
    return least;
}
