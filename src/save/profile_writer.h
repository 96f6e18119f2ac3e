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
} ProfileWriter;

// The arguments must outlive the writer.
void profile_writer_start(ProfileWriter *writer, const char *folder, Profile *profile, TalkMemory *talks);
void profile_writer_note_bar(ProfileWriter *writer, BarChange change);
// Starts writing whatever is unsaved, and tells of any trouble with the write before. It never waits.
void profile_writer_update(ProfileWriter *writer, SaveNotice *notice);
// After a failure, profile_writer_update writes no more until this is called.
void profile_writer_retry(ProfileWriter *writer);
// Writes whatever is unsaved, and waits for it.
void profile_writer_flush(ProfileWriter *writer, SaveNotice *notice);
// Flush the writer first.
void profile_writer_free(ProfileWriter *writer);
