// Writes what outlasts a run (the profile, the talks and the bar layouts) in the background, as it changes.
#pragma once

#include "base/platform/background_write.h"
#include "save/bar_layout.h"
#include "save/profile.h"
#include "save/talk_memory.h"

typedef VEC(BarChange) BarChanges;

// A zeroed ProfileWriter writes nothing.
typedef struct {
    const char *folder;
    Profile *profile;
    TalkMemory *talks;
    BarChanges bars; // unsaved, oldest first
    bool has_failed;
    BackgroundWrite write;
    struct {
        Profile profile;
        Exchanges talks;
        BarChanges bars;
        SaveNotice notice;
    } lent; // the other thread's, while a write is under way
} Keeper;

// The arguments must outlive the writer.
void keeper_start(Keeper *keeper, const char *folder, Profile *profile, TalkMemory *talks);
void keeper_note_bar(Keeper *keeper, BarChange change);
// Starts writing whatever is unsaved, and tells of any trouble with the write before. It never waits.
void keeper_tend(Keeper *keeper, SaveNotice *notice);
// After a failure, keeper_tend writes no more until this is called.
void keeper_retry(Keeper *keeper);
// Writes whatever is unsaved, and waits for it.
void keeper_flush(Keeper *keeper, SaveNotice *notice);
// Flush the writer first.
void keeper_free(Keeper *keeper);
