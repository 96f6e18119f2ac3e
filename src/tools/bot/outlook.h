// The Outlook: what the bot can see when it has to decide, gathered once a decision. Only the bot includes
// this.
#pragma once

#include "content/defs/effect_type.h"
#include "tools/bot/memory.h"

enum { BOT_MOST_POWERS = 128, BOT_MOST_ITEMS = 256, BOT_MOST_FOES = 24 };

// The rates at which damage, health and time trade against each other just now.
typedef struct {
    double blow;     // the damage that the hero deals in a round
    double incoming; // and takes
    double pressing; // the share of `incoming` that can land within a round
    double rounds;   // that the fight should last
    int foes;        // awake, and at least 1
    Worth health;    // of one point not lost
    double urgency;  // the share of `health` that a point healed or spent is worth, since rest is free
    bool usual;      // these are the rates of an ordinary fight, rather than of this one
    bool hard;       // the fight calls for potions, bombs and other consumables
    double near;     // the damage a round of foes who are in reach, or a step short of it
} Stakes;

// What the painted attacks come to, if the hero gives a command and then stands still.
typedef struct {
    Worth others;   // of what they do to everyone else, and of any sigil earned
    Worth harm;     // the price of what they do to the hero
    Point at;       // where the command leaves the hero
    Tick struck_at; // when the first lands there; 0 for never
    bool has_way_out, is_refused;
} Prospect;

struct Impact;

// An Outlook lasts for one decision.
typedef struct {
    BotMemory *memory;
    const Game *game;
    const Content *content;
    const Scene *scene;
    RunView run;
    HeroView hero;
    ActorView self;
    PromptView prompt;
    Peril peril;
    struct {
        ActorView items[BOT_MOST_FOES];
        int count;
    } foes;    // in sight and not given up on, nearest first
    bool calm; // none of them is awake
    struct {
        PowerRef items[BOT_MOST_POWERS];
        int count;
    } powers; // known, granted or carried
    struct {
        ItemView items[BOT_MOST_ITEMS];
        int count;
    } bag;                // read it through outlook_bag
    Prospect staying;     // read it through prospect_of_staying
    Prospect steps[3][3]; // by the step's y and x, plus one; prospect_of works each out once
    bool knows_step[3][3];
    bool knows_staying, knows_telegraphs;
    Stakes stakes;
    Worth (*price)(const struct Impact *impact); // of one effect: see judging/worth.h
    bool mapped;                                 // the memory's grid matches the scene
    Command choice;
} Outlook;

// One concern of the bot. Returns whether it made a choice.
typedef bool Behaviour(Outlook *outlook);

// Fills in everything but `stakes`, which stakes_assess sets, and `price`.
void outlook_take(Outlook *outlook, BotMemory *memory, const Game *game);
void bot_memory_free(BotMemory *memory);

// Makes the command the bot's choice, unless the game has just refused it.
bool outlook_choose(Outlook *outlook, Command command);
bool outlook_step(Outlook *outlook, Point neighbour);
// It gives up on a place that it has set out for many times, such as loot that someone stands on.
bool outlook_travel(Outlook *outlook, Point to);
// The plan lasts until the next call. NULL if the use would be refused or needs a walk first.
const Plan *outlook_plan(Outlook *outlook, Command use);
// The use of a power on the hero.
Command outlook_on_self(const Outlook *outlook, PowerRef power);
// The power as it would be cast from where the hero stands.
const PowerDef *outlook_form(const Outlook *outlook, PowerRef power);

// Those that the fallible policy overlooks are among them: see oversight_hides.
const Telegraphs *outlook_telegraphs(Outlook *outlook);

typedef LIST(ItemView) ItemList;
ItemList outlook_bag(Outlook *outlook);

// Adds to the decisions spent on a foe since its health last fell, and returns the total. Past a limit, the
// bot gives up on that foe.
int outlook_spend_on_foe(Outlook *outlook, ActorId foe, int decisions);

double outlook_fill(const Outlook *outlook, Pool pool); // from 0 to 1
bool outlook_has_status(const ActorView *actor, StatusRef status);
uint8_t *outlook_visited(const Outlook *outlook, Point at);
Rect outlook_around(const Outlook *outlook, Point centre, int radius);
int outlook_steps_to_foe(const Outlook *outlook, Point from); // the nearest, as the crow flies

static inline bool outlook_is_skilled(const Outlook *outlook) {
    return outlook->memory->policy != BOT_NAIVE;
}
static inline double real_min(double a, double b) {
    return a < b ? a : b;
}
static inline double real_max(double a, double b) {
    return a > b ? a : b;
}
static inline double real_clamp(double value, double low, double high) {
    return real_max(low, real_min(value, high));
}
