// Quests: flags, conversations, journal steps and endings, read from data/plots/<resource id>.json.
#pragma once

#include "content/defs/effect_def.h"

// The most plots that the journal and the epilogue show at once.
enum { MOST_QUESTS = 256 };
enum { FIRST_DEFINED_FLAG = 256, LAST_FLAG = 511, MAX_CHOICES = 9 };

typedef struct {
    int id;
    FlagKey key; // linked
    const char *name;
    Formula when; // a defined flag's condition
    EffectList on_set, on_clear;
    const char *outcome; // with one, setting the flag resolves the quest
    Place place;
} FlagDef;

typedef struct {
    const char *text;
    Formula when;
    Formula needs; // while this is false it is shown, but closed
    const char *why;
    EffectList actions;
    const char *next; // a node's id; "" ends the talk
    int next_node;    // linked index; -1 ends the talk
} DialogueChoice;

typedef struct {
    const char *id;
    const char *text;
    MonsterRef speaker; // with one, this node can open a talk
    const char *topic;  // or, with this too, it is a choice in whichever node does
    Formula when;
    bool news;                    // the speaker is marked while this is its opening
    bool binding;                 // the player cannot leave without answering
    EffectList actions;           // on arriving
    LIST(DialogueChoice) choices; // with none on offer, the player can only leave
} DialogueNode;

// Effects that a plot adds to a hook of some monsters.
typedef struct {
    Hook hook;
    RefList monsters;
    EffectList actions;
} PlotTrigger;

// Words that apply while a condition holds: a journal step, an ending or a line of the epilogue.
typedef struct {
    Formula when;
    const char *text;
    const char *name;  // of an ending
    SpriteRef picture; // likewise
    FloorRef floor;    // where a step leads
    MonsterRef face;   // shown beside it
} PlotText;
typedef LIST(PlotText) PlotTextList;

typedef struct {
    DefHead head; // head.id is the resource id in decimal
    int resource_id;
    const char *guid;
    uint64_t guid_hash; // linked
    LIST(FlagDef) flags;
    LIST(DialogueNode) dialogue;
    const char *draw;   // plots that share this word compete for a place in each seed
    const char *one_of; // each seed has exactly one of the plots that share this word
    bool usual;         // among those
    Formula lapses;
    const char *passed_by; // for the journal, once the route has left its step behind
    LIST(PlotTrigger) triggers;
    PlotTextList steps, endings, epilogue;
} PlotDef;
