// Quests: flags and conversations, read from data/plots/<resource id>.json.
#pragma once

#include "content/effect_def.h"

enum { FIRST_DEFINED_FLAG = 256, LAST_FLAG = 511, MAX_CHOICES = 9 };

typedef struct {
    int id;
    FlagKey key; // linked
    const char *name;
    Formula when; // a defined flag's condition
    EffectList on_set, on_clear;
    Place place;
} FlagDef;

typedef struct {
    const char *text;
    Formula when;
    EffectList actions;
    const char *next; // a node's id; "" ends the talk
    int next_node;    // linked index; -1 ends the talk
} DialogueChoice;

typedef struct {
    const char *id;
    const char *text;
    // With a speaker, this node can open a talk: the first in file order whose `when` holds does.
    MonsterRef speaker;
    Formula when;
    bool news;                    // the speaker is marked while this is its opening
    EffectList actions;           // on arriving
    LIST(DialogueChoice) choices; // with none on offer, the player gets one way out
} DialogueNode;

typedef struct {
    DefHead head; // head.id is the resource id in decimal
    int resource_id;
    const char *guid;
    uint64_t guid_hash; // linked
    LIST(FlagDef) flags;
    LIST(DialogueNode) dialogue;
} PlotDef;
