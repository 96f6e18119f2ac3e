// What menus are told of talks, quests, companions and the ending. Text belongs to the Content.
#pragma once

#include "content/content.h"
#include "protocol/command.h"
#include "protocol/message.h"

enum { MOST_COMPANIONS = 8 };

typedef struct {
    Message words;
    const char *why; // what it needs, in the data's words; "" for nothing
    bool closed;
    bool news;
    bool weighty; // choosing it has effects
} ChoiceView;

typedef struct {
    ChoiceView items[MAX_CHOICES];
    int count;
} ChoiceViews;

// Someone to talk or trade with, where the hero last saw them.
typedef struct {
    ActorId id;
    MonsterRef monster;
    Point at;
} Person;

typedef LIST(Person) People;

typedef enum { QUEST_UNKNOWN, QUEST_OPEN, QUEST_RESOLVED, QUEST_LAPSED } QuestState;

typedef struct {
    PlotRef plot;
    QuestState state;
    Message words;  // what to do next, or the outcome
    FloorRef floor; // where, while it is open
    MonsterRef face;
} QuestView;

typedef struct {
    ActorId id;
    MonsterRef monster;
    Point at;
    int hp, max_hp;
    Order order;
    bool has_news;
} CompanionView;

typedef struct {
    CompanionView items[MOST_COMPANIONS];
    int count;
} PartyView;
