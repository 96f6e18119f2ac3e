// The great moments of a run, and what creatures have just said. Each is begun by an Event and plays over the
// game, which never waits for it. The map and the HUD draw them as a function of the time.
#pragma once

#include "render/playback/motion.h"

typedef enum {
    CEREMONY_ENTRANCE,
    CEREMONY_BOSS_FALL,
    CEREMONY_PAGE, // what a boss's death wrote in the journal
    CEREMONY_UNIQUE_FALL,
    CEREMONY_LEVEL,
    CEREMONY_HERO_FALL,
    CEREMONY_COUNT
} CeremonyKind;

// Beats, in ms at the usual speed. Those named for music fall with the stings of the base game.
enum {
    ENTRANCE_CARD_MS = 450,
    ENTRANCE_CHORD_MS = 900,
    FALL_HELD_MS = 450,
    FALL_FANFARE_MS = 750,
    FALL_CHORD_MS = 1500,
    CEREMONY_FADE_MS = 250,
    TOSS_MS = 800
};

enum { PAGE_NOTES = 3, MOST_TOSSES = 8, MOST_SPEECHES = 4 };

// Zeroed has never begun.
typedef struct {
    Period period;
    int pace; // percent of the usual time that its motion takes; 0 has none
    ActorId actor;
    MonsterRef monster;
    Point at;
    int level;
} Ceremony;

typedef struct {
    const char *text;
    ActorId actor;
    Point at;   // where they stood, in case they are gone
    bool named; // the text opens with their name; otherwise it tells of them
    Period period;
} Speech;

// An item on its way from the slain to the ground.
typedef struct {
    ItemRef item;
    Rarity rarity;
    Point from, at;
    Period period;
} Toss;

// Zeroed is empty. Its texts belong to the Content.
typedef struct Ceremonies {
    Ceremony of[CEREMONY_COUNT];
    Speech speeches[MOST_SPEECHES];
    Speech boss_line; // the latest, which its entrance shows
    struct {
        Toss items[MOST_TOSSES];
        int count;
    } tosses;
    struct {
        const char *items[PAGE_NOTES];
        int count;
    } notes;
    PlotRef page_plot;
    Tick fell_at; // when the latest boss died
} Ceremonies;

// Call before the Event changes the Scene.
void ceremonies_note(Ceremonies *all, const struct Animator *animator, const Event *event, Millis now);
// Ends all that is under way, and brings on what was waiting for it. Speech stays, since it is in nobody's
// way.
void ceremonies_skip(Ceremonies *all, Millis now);
bool ceremonies_moving(const Ceremonies *all, Millis now);
// The moment of the map to draw. It stands still as a boss dies, and then catches up.
Millis ceremonies_time(const Ceremonies *all, Millis now);
// Whether the loot in a cell is still in the air.
bool ceremonies_withhold_loot(const Ceremonies *all, Point cell, Millis now);
// What was said, without the speaker's name. `text` is the Speech's, in the player's language.
const char *speech_words(const Speech *speech, const char *text);

// NULL unless it is under way.
static inline const Ceremony *ceremonies_find(const Ceremonies *all, CeremonyKind kind, Millis now) {
    return period_holds(all->of[kind].period, now) ? &all->of[kind] : NULL;
}

// 0 until the beat `from`, and 1 from the beat `to`.
float ceremony_stage(const Ceremony *ceremony, int from, int to, Millis now);
// 1, until it falls to 0 as the ceremony ends.
float ceremony_presence(const Ceremony *ceremony, Millis now);
