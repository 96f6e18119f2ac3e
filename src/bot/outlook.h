// What the bot remembers, and what it sees when it has to decide. For this folder only.
#pragma once

#include "base/path.h"
#include "game/game.h"

enum { BOT_MOST_POWERS = 128, BOT_MOST_ITEMS = 256, BOT_MOST_FOES = 24 };

typedef struct {
    ActorId actor;
    int talks;
    bool shopped;
} Acquaintance;

// Zeroed is a blank mind.
typedef struct {
    bool skilled;
    SpecialisationRef specialisation; // preferred
    Command last;
    VEC(Command) refused; // since the last command that was accepted
    VEC(Acquaintance) met;
    int answers; // in this talk

    // Of the current floor:
    FloorRef floor;
    Grid grid;        // kept up to date only by route.c
    uint8_t *visited; // cells whose lever, shrine or sigil has been tried
    bool has_quarry;  // a foe has gone out of sight, at `quarry`
    Point quarry;
    bool has_patrol; // there is no way on, so it is searching toward `patrol`
    Point patrol;
    Rng rng;

    int waits;      // turns in a row spent waiting for a foe to come
    Tick dodged_at; // when the attack that it last stepped clear of lands
    DistanceMap distances;
    Plan plan;
} BotMemory;

// Lasts for one decision.
typedef struct {
    BotMemory *memory;
    const Game *game;
    const Content *content;
    const Scene *scene;
    HeroView hero;
    struct {
        ActorView items[BOT_MOST_FOES];
        int count;
    } foes; // in sight, nearest first
    struct {
        PowerRef items[BOT_MOST_POWERS];
        int count;
    } powers; // known, granted or carried
    struct {
        ItemView items[BOT_MOST_ITEMS];
        int count;
    } bag;
    bool mapped; // memory->grid matches the scene
    Command choice;
} Outlook;

// One concern of the bot. Returns whether it made a choice.
typedef bool Behaviour(Outlook *outlook);

void outlook_take(Outlook *outlook, BotMemory *memory, const Game *game);
void bot_memory_free(BotMemory *memory);

// Makes it the choice, unless the game has just refused it.
bool outlook_choose(Outlook *outlook, Command command);
bool outlook_step(Outlook *outlook, Point neighbour);
// The plan lasts until the next call. NULL if the use would be refused or needs a walk first.
const Plan *outlook_plan(Outlook *outlook, Command use);
// The use of a power on the hero.
Command outlook_on_self(const Outlook *outlook, PowerRef power);

int outlook_pool_percent(const Outlook *outlook, Pool pool);
bool outlook_has_status(const ActorView *actor, StatusRef status);
uint8_t *outlook_visited(const Outlook *outlook, Point at);
